//! The bands that a low and a high run cannot give: those of changes over the baseline, and of shares.

use airtoll_recent::Recent;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Quantity, Varying, extremes};
use crate::document::Scene;
use crate::evaluate::{Method, Solved, VISIBLE_SPREAD};
use crate::job::{Budget, Progress, Slice};
use crate::limits::check_count;
use crate::metric::Metric;
use crate::problem::Problem;
use crate::scene::{MOST_POINTS, needs_search};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BandsJob {
    pub scene: Scene,
    /// As in the request for its curves.
    pub points: usize,
    /// In values of x.
    #[serde(default)]
    pub budget: Budget,
}

/// How far below and above its value a band reaches.
type Reach = [f64; 2];

#[derive(Serialize, JsonSchema)]
pub struct SceneBands {
    /// By x, then by figure, then by curve. Zero for a figure whose band came with its curves.
    pub reaches: Vec<Vec<Vec<Reach>>>,
}

/// By figure, then by curve.
type Column = Vec<Vec<Reach>>;

thread_local! {
    static BANDS: Recent<(Scene, usize), Vec<Column>> = const { Recent::new(2) };
}

pub fn scene_bands(BandsJob { scene, points, budget }: &BandsJob) -> Result<Slice<SceneBands>, Problem> {
    check_count("points", *points, 2..=MOST_POINTS)?;
    let scenarios = scene.scenarios()?;
    let x = scene.x_axis(&scenarios, *points)?;
    let shown: Vec<usize> = (0..scenarios.len()).filter(|design| !scene.designs[*design].hidden).collect();
    let metrics: Vec<Metric> = scene.figures.iter().map(|figure| figure.metric).collect();
    let baseline = scene.relative.then_some(scene.baseline);

    let column = |at: f64| {
        let solve =
            |design: usize| Method::EQUATIONS.solve(&scenarios[design].at(x.parameter, at, scene.link_ends).ok()?).ok();
        let of_baseline = baseline.map(solve);
        let reaches = |&design: &usize| match (solve(design), &of_baseline) {
            (Some(own), None) => reaches(&[&own], &metrics),
            (Some(own), Some(Some(its))) if Some(design) != baseline => reaches(&[&own, its], &metrics),
            _ => vec![[0.0; 2]; metrics.len()],
        };
        let by_curve: Vec<Vec<Reach>> = shown.iter().map(reaches).collect();
        (0..metrics.len()).map(|figure| by_curve.iter().map(|curve| curve[figure]).collect()).collect()
    };
    let carry_on = |known: &mut Vec<Column>| {
        let before = known.len();
        known.extend(x.values[before..].iter().take(budget.limit()).map(|at| column(*at)));
        let progress = Progress::new(known.len(), x.values.len());
        let whole = Budget { skip_partial: true, ..*budget };
        whole.answer(progress, known.len() - before, || Ok(SceneBands { reaches: known.clone() }))
    };
    // Selecting another design moves no band.
    let key = (Scene { selected: 0, focus: None, ..scene.clone() }, *points);
    BANDS.with(|bands| bands.visit(key, Vec::new, carry_on))
}

/// Of the first design; or, given two, of its change over the second.
fn reaches(designs: &[&Solved], metrics: &[Metric]) -> Vec<Reach> {
    let (mut varying, over) = (Varying::new(designs), (designs.len() > 1).then_some(1));
    let nominal = varying.nominal();
    let mut reach = |metric: Metric| {
        let quantity = Quantity { metric, design: 0, over };
        let value = quantity.at(&mut varying, &nominal).filter(|_| needs_search(metric, over.is_some()))?;
        let reach = extremes(&mut varying, quantity)?.map(|edge| edge - value);
        (reach[1] - reach[0] > VISIBLE_SPREAD * value.abs()).then_some(reach)
    };
    metrics.iter().map(|metric| reach(*metric).unwrap_or_default()).collect()
}
