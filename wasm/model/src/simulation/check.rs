//! What a scene's simulated points say: where they lie on its plots, and where the model disagrees with them.

use std::rc::Rc;

use schemars::JsonSchema;
use serde::Serialize;

use super::point::{SimulatedPoint, SimulationDetails};
use crate::document::Scene;
use crate::metric::{Metric, change};

#[derive(Clone, Copy)]
pub struct Place {
    pub design: usize,
    /// Absent for a design's own point where that is not on the axis.
    pub x: Option<f64>,
    /// The design's own point, rather than one of those spread along the axis.
    pub current: bool,
}

type Placed = (Place, Rc<SimulatedPoint>);

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SceneCheck {
    pub series: Vec<SimulatedSeries>,
    /// The selected design at its own point, once that is finished.
    pub current: Option<CurrentCheck>,
    /// How many points have an answer from both the model and the simulation.
    pub compared: usize,
    /// The worst first.
    pub disagreements: Vec<Disagreement>,
    /// How many points ended their warm-up with queues still filling.
    pub unsettled: usize,
}

/// One design's points on one figure: changes over the baseline, as fractions, when the scene is relative.
#[derive(Serialize, JsonSchema)]
pub struct SimulatedSeries {
    pub metric: Metric,
    pub design: usize,
    pub points: Vec<IntervalPoint>,
}

/// `low` and `high` bound the 95% interval, where there is one.
#[derive(Serialize, JsonSchema)]
pub struct IntervalPoint {
    pub x: f64,
    pub y: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CurrentCheck {
    /// The scene's figures, then whichever of delivery, latency, jitter and the 95th percentile they leave out.
    pub rows: Vec<ComparedValue>,
    pub details: SimulationDetails,
    /// The model's stated error: a difference of delivery ratios, and a share of latency.
    pub stated_error: Option<[f64; 2]>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ComparedValue {
    pub metric: Metric,
    pub modelled: Option<f64>,
    pub simulated: Option<f64>,
    pub half_width: Option<f64>,
}

/// The model lies further from the simulation's interval than its stated error allows.
#[derive(Serialize, JsonSchema)]
pub struct Disagreement {
    pub design: usize,
    pub x: Option<f64>,
    pub value: ComparedValue,
    /// The difference, over what was allowed.
    #[serde(skip)]
    excess: f64,
}

impl SceneCheck {
    pub(super) fn new(scene: &Scene, all: Vec<Placed>) -> Self {
        let is_current = |(place, _): &&Placed| place.current && place.design == scene.selected;
        let current = all.iter().find(is_current).map(|(_, point)| current_check(scene, point));

        // A design's own point may also be one of those along the axis.
        let mut points = all;
        points
            .sort_by(|(a, _), (b, _)| a.design.cmp(&b.design).then(a.x.unwrap_or(0.0).total_cmp(&b.x.unwrap_or(0.0))));
        points.dedup_by_key(|(place, _)| (place.design, place.x));

        let shown = || points.iter().filter(|(place, _)| !scene.designs[place.design].hidden);
        let models = || shown().filter_map(|(_, point)| point.model.as_ref());
        let mut disagreements: Vec<_> = shown().filter_map(disagreement).collect();
        disagreements.sort_by(|a, b| b.excess.total_cmp(&a.excess));
        let designs = || (0..scene.designs.len()).filter(|design| !scene.designs[*design].hidden);
        let figures = scene.figures.iter().flat_map(|figure| designs().map(|design| (figure.metric, design)));
        Self {
            series: figures.map(|(metric, design)| series(scene, &points, metric, design)).collect(),
            current,
            compared: models().count(),
            disagreements,
            unsettled: shown().filter(|(_, point)| !point.report.simulation.settled).count(),
        }
    }
}

impl SimulatedPoint {
    fn compared(&self, metric: Metric) -> ComparedValue {
        ComparedValue {
            metric,
            modelled: self.model.as_ref().and_then(|model| model.values.get(metric)),
            simulated: self.values.get(metric),
            half_width: self.report.simulation.half_widths.get(metric),
        }
    }
}

fn current_check(scene: &Scene, point: &SimulatedPoint) -> CurrentCheck {
    let mut metrics: Vec<Metric> = Vec::new();
    let usual = [Metric::Delivery, Metric::Latency, Metric::Jitter, Metric::LatencyP95];
    for metric in scene.figures.iter().map(|figure| figure.metric).chain(usual) {
        if !metrics.contains(&metric) {
            metrics.push(metric);
        }
    }
    CurrentCheck {
        rows: metrics.into_iter().map(|metric| point.compared(metric)).collect(),
        details: point.report.simulation.clone(),
        stated_error: point.model.as_ref().map(|model| [model.error.delivery, model.error.delay]),
    }
}

/// Of delivery and latency, the one that is further beyond its allowance, if either is.
fn disagreement((place, point): &Placed) -> Option<Disagreement> {
    let error = point.model.as_ref()?.error;
    let judge = |metric: Metric| {
        let value = point.compared(metric);
        let simulated = value.simulated?;
        let stated = if metric == Metric::Delivery { error.delivery } else { error.delay * simulated };
        let excess = (value.modelled? - simulated).abs() / (stated + value.half_width?);
        // Queues that were still filling say nothing against the model's long-run latency.
        let trusted = point.report.simulation.settled;
        (trusted && excess > 1.0).then_some(Disagreement { design: place.design, x: place.x, value, excess })
    };
    [Metric::Delivery, Metric::Latency].into_iter().filter_map(judge).max_by(|a, b| a.excess.total_cmp(&b.excess))
}

fn series(scene: &Scene, points: &[Placed], metric: Metric, design: usize) -> SimulatedSeries {
    let of_design = |design: usize| points.iter().filter(move |(place, _)| place.design == design);
    let plotted = |(place, point): &Placed| {
        let value = point.compared(metric);
        let (y, half_width) = if scene.relative {
            let (_, baseline) = of_design(scene.baseline).find(|(other, _)| other.x == place.x)?;
            over_baseline(&value, &baseline.compared(metric), design == scene.baseline)?
        } else {
            (value.simulated?, value.half_width)
        };
        let most = if metric.info().unit == "ratio" && !scene.relative { 1.0 } else { f64::MAX };
        Some(IntervalPoint {
            x: place.x?,
            y,
            low: half_width.map(|half| y - half),
            high: half_width.map(|half| (y + half).min(most)),
        })
    };
    SimulatedSeries { metric, design, points: of_design(design).filter_map(plotted).collect() }
}

/// The change over the baseline, with the two runs' errors added as if independent. They share their arrivals,
/// so the interval errs on the wide side.
fn over_baseline(value: &ComparedValue, baseline: &ComparedValue, is_baseline: bool) -> Option<(f64, Option<f64>)> {
    let (own, base) = (value.simulated?, baseline.simulated?);
    let both = value.half_width.zip(baseline.half_width).filter(|_| !is_baseline && base > 0.0);
    Some((change(own, base)?, both.map(|(own_error, base_error)| own_error.hypot(base_error * own / base) / base)))
}
