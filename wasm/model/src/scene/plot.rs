//! A scene's curves.

use std::rc::Rc;

use airtoll_network::outcome::Bottleneck;
use airtoll_recent::Recent;
use airtoll_suites::Protection;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::axis::ResolvedAxis;
use super::crossover::{Crossover, crossovers};
use super::names::{Names, assumptions};
use super::reading::sources;
use crate::cautions::{Caution, Cautions};
use crate::document::Scene;
use crate::evaluate::{self, Method};
use crate::job::{Budget, Progress, Slice};
use crate::limits::{LIMITS, check_count};
use crate::metric::{METRICS, Metric, change};
use crate::problem::Problem;
use crate::scenario::parameters::ends::linked_to;
use crate::scenario::{Parameter, Scenario};
use crate::sweep::Point;

pub const MOST_POINTS: usize = 2049;
const COARSEST_POINTS: usize = 5;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlotRequest {
    pub scene: Scene,
    /// About how many values of x.
    pub points: usize,
    /// In points. With a limit, coarser grids are solved first.
    #[serde(default)]
    pub budget: Budget,
}

#[derive(Serialize, JsonSchema)]
pub struct ScenePlot {
    pub x: ResolvedAxis,
    /// One for each design that is not hidden.
    pub curves: Vec<DesignCurve>,
    pub figures: Vec<FigureData>,
    /// What a typed name leaves unsaid of how its design differs, a sentence each.
    pub unsaid: Vec<String>,
    /// The baseline's name: for a reader, and for the heading of a CSV file.
    pub baseline: [String; 2],
    /// As in the scene's reading, which a plot does not wait for.
    pub assumptions: Vec<String>,
    pub sources: Vec<&'static str>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DesignCurve {
    /// An index into the scene's designs.
    pub design: usize,
    /// It leaves out the parameter along x, which is the same for all curves.
    pub name: String,
    /// The design's own value of the parameter, where it has one.
    pub current_x: Option<f64>,
    /// Why the parameter does nothing to this design, if so.
    pub unused: Option<&'static str>,
    /// What limits it at each x, and last at its own point.
    pub limits: Vec<Vec<Bottleneck>>,
    /// Why its own point has no result.
    pub problem: Option<Problem>,
    pub protection: Protection,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FigureData {
    pub metric: Metric,
    /// Values are changes over the baseline, as fractions.
    pub relative: bool,
    /// The estimates' part of its bands is still to be found, by `sceneBands`.
    pub needs_search: bool,
    /// In the order of the plot's curves.
    pub series: Vec<SeriesData>,
    pub crossovers: Vec<Crossover>,
    /// Of every point of every curve.
    pub cautions: Vec<Caution>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SeriesData {
    pub values: Vec<Option<f64>>,
    /// The low and the high edge, where the values rest on an estimate or were simulated.
    pub band: Option<[Vec<Option<f64>>; 2]>,
    pub estimated: bool,
    pub simulated: bool,
    /// The calm and the congested values, where a cell has two stable states and they differ from `values`.
    pub states: [Vec<Option<f64>>; 2],
    /// The value at the design's own point.
    pub current: Option<f64>,
    /// Its low and high edge, unless those take a search.
    pub current_band: Option<[f64; 2]>,
    /// The index of each missing value, and the reason.
    pub gaps: Vec<(usize, String)>,
}

type Solved = Rc<Result<Point, Problem>>;

/// One design along the axis, and last at its own point.
struct Curve(Vec<Solved>);

/// A scenario without its x, the parameter along x, whether that moves both ends, the method's packets, and the metrics
/// that need bands.
type CurveKey = (Scenario, &'static Parameter, bool, u32, Vec<Metric>);

thread_local! {
    /// Dragging x, or editing one design, leaves most points as they were.
    static CURVES: Recent<CurveKey, Vec<(f64, Solved)>> = const { Recent::new(2 * LIMITS.designs) };
}

/// The curves on the finest grid that has been solved so far, if any has.
pub fn plot(request: &PlotRequest, method: Method) -> Result<Slice<ScenePlot>, Problem> {
    let scene = &request.scene;
    check_count("points", request.points, 2..=MOST_POINTS)?;
    let scenarios = scene.scenarios()?;
    let shown: Vec<usize> = (0..scenarios.len()).filter(|design| !scene.designs[*design].hidden).collect();
    let wanted = || shown.iter().chain(scene.relative.then_some(&scene.baseline)).map(|design| &scenarios[*design]);

    let allowance = request.budget.limit();
    let mut left = allowance;
    let (mut finest, mut done) = (None, 0);
    for points in grids(request) {
        let x = scene.x_axis(&scenarios, points)?;
        let solved = wanted().map(|scenario| solve_curve(scenario, &x, scene, method, &mut left));
        let Some(curves) = solved.collect::<Option<Vec<_>>>() else { break };
        (finest, done) = (Some((x, curves)), points);
    }
    let (progress, worked) = (Progress::new(done, request.points), allowance - left);
    let Some((x, mut curves)) = finest else { return Ok(Slice { progress, worked, result: None }) };
    let own: Vec<_> = wanted().map(|scenario| method.solve(scenario)).collect();
    let metrics = metrics_of(scene);
    for (curve, solved) in curves.iter_mut().zip(&own) {
        curve.0.push(Rc::new(solved.as_ref().map(|solved| solved.plotted_point(&metrics)).map_err(Problem::clone)));
    }
    let mut cautions = Cautions::default();
    for (&design, curve) in shown.iter().chain([&scene.baseline]).zip(&curves) {
        for (at, point) in x.values.iter().zip(&curve.0).filter_map(|(at, solved)| Some((*at, found(solved)?))) {
            cautions.add(design, Some(at), point);
        }
    }
    let Names { names, formal, unsaid } = Names::of(scene, &scenarios, &[x.parameter]);
    let baseline = if scene.relative { curves.pop() } else { None };

    let figure = |metric: Metric| {
        let series: Vec<_> = curves.iter().map(|curve| curve.series(metric, baseline.as_ref())).collect();
        let pairs = (0..shown.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        let between =
            |pair: [usize; 2]| crossovers(&x, pair.map(|at| shown[at]), pair.map(|at| &series[at].values[..]));
        let cautions = cautions.said(&[metric], &names, Some(x.parameter));
        let needs_search = needs_search(metric, scene.relative) && series.iter().any(|one| one.estimated);
        let crossovers = pairs.flat_map(between).collect();
        FigureData { metric, relative: scene.relative, needs_search, crossovers, series, cautions }
    };
    let figures = scene.figures.iter().map(|asked| figure(asked.metric)).collect();
    let describe = |((&design, curve), own): ((&usize, &Curve), &Result<evaluate::Solved, Problem>)| DesignCurve {
        design,
        name: names[design].clone(),
        current_x: scenarios[design].optional_number(x.parameter),
        unused: (x.parameter.unused)(&scenarios[design]),
        limits: curve.0.iter().map(|solved| found(solved).map_or(Vec::new(), |point| point.limits.clone())).collect(),
        problem: own.as_ref().err().cloned(),
        protection: scenarios[design].protection(),
    };
    let curves = shown.iter().zip(&curves).zip(&own).map(describe).collect();
    let baseline = [&names, &formal].map(|names| names[scene.baseline].clone());
    let on_show: Vec<&Scenario> = wanted().take(shown.len()).collect();
    let (assumptions, sources) = (assumptions(&on_show, &[x.parameter]), sources(&on_show, &mut own.iter()));
    let plot = ScenePlot { x, curves, figures, unsaid, baseline, assumptions, sources };
    request.budget.answer(progress, worked, || Ok(plot))
}

/// With all constants low or all high, a quotient of two results reaches neither its least nor its most.
pub fn needs_search(metric: Metric, relative: bool) -> bool {
    relative || metric == Metric::CryptoShare
}

/// From coarse to fine. Each grid holds the one before it, so no point is solved twice.
fn grids(request: &PlotRequest) -> Vec<usize> {
    let mut grids = vec![request.points];
    while request.budget.work.is_some() && grids[0] > COARSEST_POINTS {
        grids.insert(0, grids[0] / 2 + 1);
    }
    grids
}

/// `None` when the allowance of new points runs out first.
fn solve_curve(
    scenario: &Scenario,
    x: &ResolvedAxis,
    scene: &Scene,
    method: Method,
    allowance: &mut usize,
) -> Option<Curve> {
    // A simulated curve has every band, so that a change of metric does not run it again.
    let metrics: Vec<Metric> = match method.packets {
        0 => metrics_of(scene),
        _ => METRICS.iter().map(|metric| metric.id).collect(),
    };
    let (mut without_x, linked) = (scenario.clone(), scene.link_ends);
    without_x.clear(x.parameter);
    if let Some(twin) = linked_to(x.parameter).filter(|_| linked) {
        without_x.clear(twin);
    }
    let complete = |known: &mut Vec<(f64, Solved)>| {
        // Kept in order of x, and only while they lie on some grid of this axis.
        if known.len() > x.values.len().max(256) {
            known.retain(|(at, _)| x.values.contains(at));
        }
        let solve = |&at: &f64| {
            let place = known.partition_point(|(known, _)| *known < at);
            if known.get(place).is_none_or(|(known, _)| *known != at) {
                *allowance = allowance.checked_sub(1)?;
                let solved = scenario
                    .at(x.parameter, at, linked)
                    .and_then(|moved| Ok(method.solve(&moved)?.plotted_point(&metrics)));
                known.insert(place, (at, Rc::new(solved)));
            }
            Some(known[place].1.clone())
        };
        x.values.iter().map(solve).collect::<Option<Vec<_>>>()
    };
    let key = (without_x, x.parameter, linked, method.packets, metrics.clone());
    CURVES.with(|curves| curves.visit(key, Vec::new, complete)).map(Curve)
}

fn metrics_of(scene: &Scene) -> Vec<Metric> {
    scene.figures.iter().map(|figure| figure.metric).collect()
}

fn found(solved: &Solved) -> Option<&Point> {
    solved.as_ref().as_ref().ok()
}

impl Curve {
    fn series(&self, metric: Metric, baseline: Option<&Self>) -> SeriesData {
        let own_point = self.0.len() - 1;
        let read = |index: usize, value: &dyn Fn(&Point) -> Option<f64>| {
            let value = value(found(&self.0[index])?)?;
            baseline.map_or(Some(value), |baseline| change(value, found(&baseline.0[index])?.values.get(metric)?))
        };
        let column =
            |value: &dyn Fn(&Point) -> Option<f64>| (0..own_point).map(|index| read(index, value)).collect::<Vec<_>>();
        let nominal = |point: &Point| point.values.get(metric);
        let estimate = |point: &Point, edge: usize| point.band.map_or(point.values, |band| band[edge]).get(metric);
        let spread = |point: &Point| point.half_widths.and_then(|widths| widths.get(metric)).unwrap_or(0.0);
        let most = if metric.info().unit == "ratio" { 1.0 } else { f64::MAX };
        let of_baseline = |index: usize| found(&baseline?.0[index]);
        let is_baseline = baseline.is_some_and(|its| own_point > 0 && Rc::ptr_eq(&self.0[0], &its.0[0]));
        let is_searched = needs_search(metric, baseline.is_some());
        let edge = |edge: usize, index: usize| {
            // Two runs err independently: s² = s_own² + (own × s_baseline / baseline)²
            let of_baseline = of_baseline(index).and_then(|its| Some(spread(its) / nominal(its)?));
            let of_baseline = of_baseline.filter(|share| share.is_finite()).unwrap_or(0.0);
            read(index, &|point| {
                let value = if is_searched { nominal(point) } else { estimate(point, edge) }?;
                let spread =
                    if is_baseline { 0.0 } else { (spread(point).powi(2) + (value * of_baseline).powi(2)).sqrt() };
                Some((value + [-spread, spread][edge]).clamp(0.0, most))
            })
        };
        let edges = |side: usize| (0..own_point).map(|index| edge(side, index)).collect::<Vec<_>>();
        let state = |state: usize| {
            column(&|point| point.states?[state].get(metric).filter(|value| Some(*value) != nominal(point)))
        };
        let is_estimate = |point: &Point| estimate(point, 0) != estimate(point, 1);
        let points = || self.0.iter().filter_map(found);
        let is_simulated = |point: &Point| point.half_widths.is_some();
        let bearing = || points().chain((0..own_point).filter_map(of_baseline));
        let (values, estimated) = (column(&nominal), bearing().any(is_estimate));
        let band =
            (estimated || bearing().any(is_simulated)).then(|| [edges(0), edges(1)]).filter(|[low, high]| low != high);
        let has_states = points().any(|point| point.states.is_some());
        let gap = |index: usize| match self.0[index].as_ref() {
            Err(problem) => problem.message.clone(),
            Ok(point) if point.values.get(metric).is_none() => metric.gap().into(),
            Ok(_) => "The baseline has no value here to take a percentage of.".into(),
        };
        SeriesData {
            gaps: (0..own_point).filter(|index| values[*index].is_none()).map(|index| (index, gap(index))).collect(),
            current_band: band
                .as_ref()
                .filter(|_| !is_searched)
                .and_then(|_| Some([edge(0, own_point)?, edge(1, own_point)?])),
            band,
            estimated: estimated && !is_baseline,
            simulated: points().any(is_simulated),
            states: if has_states { [state(0), state(1)] } else { Default::default() },
            current: read(own_point, &nominal),
            values,
        }
    }
}
