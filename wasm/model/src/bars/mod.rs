//! A scene with the suite, the hardware or its designs along x.

mod grid;
mod parts;

use airtoll_recent::Recent;
use airtoll_suites::Protection;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cautions::{Caution, Cautions};
use crate::document::Scene;
use crate::evaluate::{Solved, VISIBLE_SPREAD};
use crate::job::{Budget, Progress, SceneJob, Slice};
use crate::metric::{Metric, change};
use crate::problem::Problem;
use crate::scene::{names, needs_search};
use crate::simulation::{Sharpness, method};
use crate::sweep::Point;
use crate::uncertainty::{Quantity, Varying, extremes};
use grid::{Bar, Grid};

#[derive(Serialize, JsonSchema)]
pub struct SceneBars {
    pub groups: Vec<String>,
    /// The id of each group's suite or hardware.
    pub ids: Vec<String>,
    /// A single series has no name.
    pub series: Vec<String>,
    /// By group, then by series.
    pub bars: Vec<BarReading>,
    /// By figure.
    pub cautions: Vec<Vec<Caution>>,
    /// What a relative scene's changes are over.
    pub baseline: String,
    pub assumptions: Vec<String>,
    pub unsaid: Vec<String>,
    pub sources: Vec<&'static str>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct BarReading {
    pub style: Option<usize>,
    /// It is the selected design.
    pub selected: bool,
    pub protection: Protection,
    /// By figure.
    pub values: Vec<BarValue>,
    #[serde(skip)]
    point: Option<Point>,
    #[serde(skip)]
    sources: Vec<&'static str>,
}

#[derive(Clone, Default, Serialize, JsonSchema)]
pub struct BarValue {
    /// A change over the baseline, as a fraction, if the scene is relative.
    pub value: Option<f64>,
    /// Why there is none.
    pub gap: Option<String>,
    /// Within the ranges of the constants.
    pub range: Option<[f64; 2]>,
    pub parts: Vec<(&'static str, f64)>,
}

thread_local! {
    static SOLVED: Recent<Scene, Vec<BarReading>> = const { Recent::new(2) };
}

/// The budget counts bars. Only the last slice has a result.
pub fn scene_bars(SceneJob { scene, budget }: &SceneJob) -> Result<Slice<SceneBars>, Problem> {
    let grid = Grid::of(scene)?;
    let carry_on = |known: &mut Vec<BarReading>| {
        let before = known.len();
        known.extend(grid.bars[before..].iter().take(budget.limit()).map(|bar| read(scene, bar)));
        let progress = Progress::new(known.len(), grid.bars.len());
        let whole = Budget { skip_partial: true, ..*budget };
        whole.answer(progress, known.len() - before, || Ok(gathered(scene, &grid, known.clone())))
    };
    SOLVED.with(|solved| solved.visit(scene.clone(), Vec::new, carry_on))
}

fn read(scene: &Scene, Bar { style, scenario, baseline }: &Bar) -> BarReading {
    let solve = |scenario| method(Sharpness::Final).solve(scenario);
    let (solved, its) = (solve(scenario), scene.relative.then(|| solve(baseline)).transpose());
    let protection = scenario.protection();
    let mut sources = vec![protection.source];
    sources.extend(solved.iter().flat_map(|solved| solved.sources()));
    let value = |metric| match (&solved, &its) {
        (Ok(solved), Ok(its)) => value(metric, solved, its.as_ref()),
        (Err(problem), _) | (_, Err(problem)) => BarValue { gap: Some(problem.message.clone()), ..BarValue::default() },
    };
    let values = scene.figures.iter().map(|figure| value(figure.metric)).collect();
    let selected = scene.scenarios().is_ok_and(|all| grid::is_alike(&all[scene.selected], scenario));
    BarReading { selected, style: *style, protection, values, point: solved.ok().map(|solved| solved.point()), sources }
}

fn value(metric: Metric, solved: &Solved, baseline: Option<&Solved>) -> BarValue {
    let gap = |reason: &str| BarValue { gap: Some(reason.into()), ..BarValue::default() };
    let Some(own) = solved.values().get(metric) else { return gap(metric.gap()) };
    let Some(value) = baseline.map_or(Some(own), |its| change(own, its.values().get(metric)?)) else {
        return gap("The baseline has no value here to take a percentage of.");
    };
    let range = if needs_search(metric, baseline.is_some()) {
        let designs: Vec<&Solved> = [solved].into_iter().chain(baseline).collect();
        extremes(&mut Varying::new(&designs), Quantity { metric, design: 0, over: baseline.map(|_| 1) })
    } else {
        solved.band().and_then(|[low, high]| Some([low.get(metric)?, high.get(metric)?]))
    };
    BarValue {
        value: Some(value),
        gap: None,
        range: range.filter(|[low, high]| high - low > VISIBLE_SPREAD * value.abs()),
        parts: if baseline.is_some() { Vec::new() } else { parts::parts(metric, &solved.report(), value) },
    }
}

fn gathered(scene: &Scene, grid: &Grid, bars: Vec<BarReading>) -> SceneBars {
    let name = |at: usize| {
        let (group, series) = (&grid.groups[at / grid.series.len()], &grid.series[at % grid.series.len()]);
        if series.is_empty() { group.clone() } else { format!("{group}, {series}") }
    };
    let names: Vec<String> = (0..bars.len()).map(name).collect();
    let (mut cautions, mut sources) = (Cautions::default(), Vec::new());
    for (at, bar) in bars.iter().enumerate() {
        bar.point.iter().for_each(|point| cautions.add(at, None, point));
        for source in bar.sources.iter().filter(|source| !source.is_empty()) {
            if !sources.contains(source) {
                sources.push(*source);
            }
        }
    }
    let scenarios: Vec<_> = grid.bars.iter().map(|bar| &bar.scenario).collect();
    let id = |group: &[Bar]| Some(group[0].scenario.profile_id(grid.along?).into());
    SceneBars {
        groups: grid.groups.clone(),
        ids: grid.bars.chunks(grid.series.len()).filter_map(id).collect(),
        series: grid.series.clone(),
        cautions: scene.figures.iter().map(|figure| cautions.said(&[figure.metric], &names, None)).collect(),
        baseline: grid.baseline.clone(),
        assumptions: names::assumptions(&scenarios, grid.along.as_slice()),
        unsaid: grid.unsaid.clone(),
        sources,
        bars,
    }
}
