//! How far the model lies from a user's measurements. It is solved at each measured x, and never read off a curve.

use schemars::JsonSchema;
use serde::Serialize;

use crate::cautions::CautionKind;
use crate::document::{Overlay, Scene, numeric_parameter};
use crate::metric::change;
use crate::problem::Problem;
use crate::scenario::{Parameter, Scenario};
use crate::scene::names::Names;
use crate::sweep::point;

/// Of a longer log, this many points are taken at even steps.
const MOST_POINTS: usize = 200;

/// One design against one set of measurements. An error is `model / measured − 1`.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "OverlayDeviation")]
pub struct Deviation {
    /// An index into the scene's designs, and that design's name.
    pub design: usize,
    pub name: String,
    /// Nothing says which design was measured, so this is the nearest of several.
    pub nearest: bool,
    /// The points compared: those that are not zero, and where the model has a value.
    pub points: usize,
    pub mean_error: f64,
    pub mean_absolute_error: f64,
    /// The error that is farthest from zero, and its x.
    pub worst_error: f64,
    pub worst_at: f64,
    /// How many of the points have an error bar, and how many of those hold the model's value.
    pub bars: usize,
    pub within_bars: usize,
    /// The equations are rough at one of the points, where a plot shows simulated values.
    pub rough: bool,
}

/// One for each of the scene's overlays: `None` where no point can be compared.
pub fn compare_overlays(scene: &Scene) -> Result<Vec<Option<Deviation>>, Problem> {
    let scenarios = scene.scenarios()?;
    let compare = |overlay: &Overlay| {
        let (parameter, _) = numeric_parameter(&overlay.parameter)?;
        let names = Names::of(scene, &scenarios, &[parameter]).names;
        let candidates = measured_designs(scene, overlay, &names);
        let deviations = candidates.iter().filter_map(|&design| {
            let errors = errors(overlay, &scenarios[design], parameter, scene.link_ends);
            summary(&errors, design, &names[design], candidates.len() > 1)
        });
        Ok(deviations.min_by(|a, b| a.mean_absolute_error.total_cmp(&b.mean_absolute_error)))
    };
    scene.overlays.iter().map(compare).collect()
}

/// The design that has the overlay's style; else that or those named after its series; else all on show.
fn measured_designs(scene: &Scene, overlay: &Overlay, names: &[String]) -> Vec<usize> {
    // An imported set is called "file: series".
    let series = overlay.name.split_once(": ").map_or(&overlay.name[..], |(_, series)| series).to_lowercase();
    let name = |design: usize| names[design].to_lowercase();
    let is_shown = |design: usize| !scene.designs[design].hidden;
    let clues: [&dyn Fn(usize) -> bool; 4] = [
        &|design| Some(scene.designs[design].style) == overlay.style,
        &|design| name(design) == series,
        &|design| is_shown(design) && name(design).contains(&series),
        &is_shown,
    ];
    let mut fitting = clues.iter().map(|fits| (0..names.len()).filter(|design| fits(*design)).collect::<Vec<_>>());
    fitting.find(|designs| !designs.is_empty()).unwrap_or_default()
}

struct PointError {
    x: f64,
    error: f64,
    /// `None` for a point without an error bar.
    within_bar: Option<bool>,
    rough: bool,
}

fn errors(overlay: &Overlay, scenario: &Scenario, parameter: &'static Parameter, linked: bool) -> Vec<PointError> {
    let error = |(index, &[x, measured]): (usize, &[f64; 2])| {
        let solved = point(&scenario.at(parameter, x, linked).ok()?).ok()?;
        let modelled = solved.values.get(overlay.metric)?;
        let bar = overlay.error_bars.get(index).filter(|[low, high]| low < high);
        Some(PointError {
            x,
            error: change(modelled, measured)?,
            within_bar: bar.map(|&[low, high]| (low..=high).contains(&modelled)),
            rough: solved.cautions.iter().any(|caution| caution.kind == CautionKind::NeedsSimulation),
        })
    };
    overlay.points.iter().enumerate().step_by(overlay.points.len().div_ceil(MOST_POINTS)).filter_map(error).collect()
}

fn summary(errors: &[PointError], design: usize, name: &str, nearest: bool) -> Option<Deviation> {
    let worst = errors.iter().max_by(|a, b| a.error.abs().total_cmp(&b.error.abs()))?;
    let mean = |of: fn(f64) -> f64| errors.iter().map(|point| of(point.error)).sum::<f64>() / errors.len() as f64;
    Some(Deviation {
        design,
        name: name.into(),
        nearest,
        points: errors.len(),
        mean_error: mean(|error| error),
        mean_absolute_error: mean(f64::abs),
        worst_error: worst.error,
        worst_at: worst.x,
        bars: errors.iter().filter(|point| point.within_bar.is_some()).count(),
        within_bars: errors.iter().filter(|point| point.within_bar == Some(true)).count(),
        rough: errors.iter().any(|point| point.rough),
    })
}
