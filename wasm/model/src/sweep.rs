//! Many points at once. Curves, maps, tables and choosing all come through here.

use airtoll_network::outcome::Bottleneck;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cautions::{Caution, CautionKind, Comparison};
use crate::document::numeric_parameter;
use crate::evaluate::{Setup, Solved};
use crate::limits::{LIMITS, check_count};
use crate::metric::{Metric, MetricValues};
use crate::problem::Problem;
use crate::scenario::parameters::ends::linked_to;
use crate::scenario::{Parameter, Scenario, ScenarioJson};

/// Every metric of one scenario.
#[derive(Clone, Debug)]
pub struct Point {
    pub values: MetricValues,
    /// The least and the greatest of the nominal, low and high runs, where something is estimated.
    pub band: Option<[MetricValues; 2]>,
    pub half_widths: Option<MetricValues>,
    /// Calm and congested. Like the band, these are found only for a plot.
    pub states: Option<[MetricValues; 2]>,
    pub bottleneck: Bottleneck,
    pub limits: Vec<Bottleneck>,
    pub cautions: Vec<Caution>,
    pub comparison: Comparison,
}

impl Point {
    /// Refuses a point that has one of these cautions, in that caution's words.
    pub fn unless(self, kinds: &[CautionKind]) -> Result<Self, Problem> {
        match self.cautions.iter().find(|caution| kinds.contains(&caution.kind)) {
            Some(caution) => Err(Problem::new("", caution.message.clone())),
            None => Ok(self),
        }
    }
}

pub fn point(scenario: &Scenario) -> Result<Point, Problem> {
    Ok(Setup::new(scenario)?.solve()?.point())
}

impl Solved {
    /// With its states, and with its band if that could show in any of these metrics.
    pub fn plotted_point(&self, metrics: &[Metric]) -> Point {
        // Delivery rests on all that the network was given, which can also move a key exchange's time on the channel.
        let has_band = metrics.iter().chain([&Metric::Delivery]).any(|metric| self.basis(*metric).is_estimate());
        Point { band: if has_band { self.band() } else { None }, states: self.states(), ..self.point() }
    }

    pub fn point(&self) -> Point {
        let overheads = self.setup.sender.end().overheads;
        Point {
            values: self.values(),
            band: None,
            half_widths: self.half_widths,
            states: None,
            bottleneck: self.bottleneck(),
            limits: self.limits(),
            cautions: self.cautions(),
            comparison: Comparison {
                prices: self.basis(Metric::CryptoTime),
                with_overheads: overheads,
                without_overheads: !overheads,
            },
        }
    }
}

impl Scenario {
    /// This scenario with one number changed, at the receiver too if the ends are `linked`.
    pub fn at(&self, parameter: &'static Parameter, value: f64, linked: bool) -> Result<Self, Problem> {
        let setting = parameter.accept(&value.into())?;
        let mut moved = self.clone();
        if let Some(twin) = linked_to(parameter).filter(|_| linked) {
            moved.set(twin, setting.clone());
        }
        moved.set(parameter, setting);
        Ok(moved)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SweepRequest {
    pub scenarios: Vec<ScenarioJson>,
    #[serde(default)]
    pub axes: Vec<SweepAxis>,
    pub metrics: Vec<Metric>,
    /// An axis over the sender's clock or cores moves the receiver's too.
    #[serde(default)]
    pub link_ends: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SweepAxis {
    pub parameter: String,
    pub values: Vec<f64>,
}

/// One row for each scenario at each combination of the axes' values. The last axis changes fastest.
#[derive(Default, Serialize, JsonSchema)]
pub struct Sweep {
    /// One for each metric asked for.
    pub columns: Vec<Vec<Option<f64>>>,
    pub bottlenecks: Vec<Option<Bottleneck>>,
    /// Why a row lacks a value.
    pub gaps: Vec<Option<String>>,
    /// Those that bear on the metrics asked for.
    pub cautions: Vec<SweepCaution>,
}

#[derive(Serialize, JsonSchema)]
pub struct SweepCaution {
    #[serde(flatten)]
    pub caution: Caution,
    /// The indices of the rows that it applies to.
    pub rows: Vec<usize>,
}

pub fn sweep(request: &SweepRequest) -> Result<Sweep, Problem> {
    let rows_each = request.axes.iter().fold(1usize, |rows, axis| rows.saturating_mul(axis.values.len()));
    check_count("axes", rows_each.saturating_mul(request.scenarios.len()), 0..=LIMITS.sweep_points)?;
    check_count("metrics", request.metrics.len(), 1..=crate::metric::METRICS.len())?;
    let mut axes = Vec::new();
    for (index, axis) in request.axes.iter().enumerate() {
        let found =
            numeric_parameter(&axis.parameter).map_err(|problem| problem.within(&format!("axes[{index}].parameter")));
        axes.push((found?.0, &axis.values));
    }

    let mut sweep = Sweep { columns: vec![Vec::new(); request.metrics.len()], ..Sweep::default() };
    for (index, json) in request.scenarios.iter().enumerate() {
        let scenario = json.read().map_err(|problem| problem.within(&format!("scenarios[{index}]")))?;
        for row in 0..rows_each {
            let mut stride = rows_each;
            let moved = axes.iter().try_fold(scenario.clone(), |scenario, (parameter, values)| {
                stride /= values.len();
                scenario.at(parameter, values[row / stride % values.len()], request.link_ends)
            });
            sweep.push(&request.metrics, moved.and_then(|moved| point(&moved)));
        }
    }
    Ok(sweep)
}

impl Sweep {
    fn push(&mut self, metrics: &[Metric], point: Result<Point, Problem>) {
        let values = point.as_ref().map(|point| point.values).unwrap_or_default();
        for (column, metric) in self.columns.iter_mut().zip(metrics) {
            column.push(values.get(*metric));
        }
        let cautions = point.iter().flat_map(|point| &point.cautions);
        for caution in cautions.filter(|caution| metrics.iter().any(|metric| caution.kind.bears_on(*metric))) {
            match self.cautions.iter_mut().find(|known| known.caution == *caution) {
                Some(known) => known.rows.push(self.gaps.len()),
                None => self.cautions.push(SweepCaution { caution: caution.clone(), rows: vec![self.gaps.len()] }),
            }
        }
        self.bottlenecks.push(point.as_ref().ok().map(|point| point.bottleneck));
        self.gaps.push(match point {
            Err(problem) => Some(problem.message),
            Ok(_) => metrics.iter().find(|metric| values.get(**metric).is_none()).map(|metric| metric.gap().into()),
        });
    }
}
