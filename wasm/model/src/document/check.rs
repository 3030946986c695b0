//! What a scene must satisfy beyond its shape. A design that cannot run still opens, and explains itself.

use super::{Design, Figure, Overlay, ParameterAxis, Scale, Scene};
use crate::limits::{LIMITS, check_count, check_packets, check_text};
use crate::metric::{METRICS, Metric};
use crate::problem::Problem;
use crate::read;
use crate::scenario::{Parameter, Range, parameters};
use crate::scene::rules::BAR_AXES;
use crate::words::plain_number;

const TEXT_POINTS: std::ops::RangeInclusive<f64> = 4.0..=48.0;
const WIDTH_MM: std::ops::RangeInclusive<f64> = 40.0..=500.0;

impl Scene {
    pub fn check(&self) -> Result<(), Problem> {
        check_text("caption", &self.caption, LIMITS.text_characters)?;
        inside("scenario", self.scenario.read().map(drop))?;
        check_count("designs", self.designs.len(), 1..=LIMITS.designs)?;
        each("designs", &self.designs, &check_design)?;
        index("selected", self.selected, self.designs.len())?;
        index("baseline", self.baseline, self.designs.len())?;
        inside("x", if self.x.has_bars() { self.x.check_bars() } else { self.x.check() })?;
        check_count("figures", self.figures.len(), 1..=LIMITS.figures)?;
        each("figures", &self.figures, &|figure: &Figure| check_bounds(figure.min, figure.max))?;
        index("focus", self.focus.unwrap_or(0), self.figures.len())?;
        let controls = &self.controls;
        for (field, paths) in [
            ("controls.shown", controls.shown.as_deref().unwrap_or_default()),
            ("controls.hidden", &controls.hidden),
            ("controls.locked", &controls.locked),
            ("controls.embedded", controls.embedded.as_deref().unwrap_or_default()),
        ] {
            check_count(field, paths.len(), 0..=parameters::all().count())?;
            each(field, paths, &|path: &String| parameters::find(path).map(drop))?;
        }
        check_count("overlays", self.overlays.len(), 0..=LIMITS.overlays)?;
        each("overlays", &self.overlays, &check_overlay)?;
        inside("map", self.map.as_ref().map_or(Ok(()), |map| map.check()))?;
        inside("choose", self.choose.as_ref().map_or(Ok(()), |choose| choose.check()))?;
        inside("step", self.step.as_ref().map_or(Ok(()), |step| step.check()))?;
        let metric = |id: &String| read::typed::<Metric>(&id.as_str().into()).map(drop);
        if let Some(sort) = self.sort.as_ref().filter(|sort| !["name", "protection"].contains(&sort.column.as_str())) {
            inside("sort.column", metric(&sort.column))?;
        }
        check_count("columns", self.columns.len(), 0..=METRICS.len())?;
        each("columns", &self.columns, &metric)?;
        if let Some(packets) = self.simulation.and_then(|simulation| simulation.packets) {
            check_packets("simulation.packets", packets as usize)?;
        }
        if self.export.is_some_and(|export| !TEXT_POINTS.contains(&export.text_points)) {
            return Err(Problem::new("export.textPoints", "Text must be from 4 to 48 points high."));
        }
        if self.export.and_then(|export| export.width_mm).is_some_and(|width| !WIDTH_MM.contains(&width)) {
            return Err(Problem::new("export.widthMm", "This must be from 40 to 500."));
        }
        Ok(())
    }
}

impl ParameterAxis {
    pub fn has_bars(&self) -> bool {
        BAR_AXES.contains(&self.parameter.as_str())
    }

    fn check_bars(&self) -> Result<(), Problem> {
        let Ok(parameter) = parameters::find(&self.parameter) else {
            return check_count("values", self.values.len(), 0..=0);
        };
        check_count("values", self.values.len(), 0..=parameter.domain.choices().len())?;
        each("values", &self.values, &|id: &String| parameter.accept(&id.as_str().into()).map(drop))
    }

    pub fn check(&self) -> Result<(), Problem> {
        let (parameter, range) = inside("parameter", numeric_parameter(&self.parameter))?;
        check_count("values", self.values.len(), 0..=0)?;
        for (field, bound) in [("min", self.min), ("max", self.max)] {
            if bound.is_some_and(|bound| bound < 0.0 || bound > range.max) {
                let message = format!("The axis of {} lies from 0 to {}.", parameter.label, plain_number(range.max));
                return Err(Problem::new(field, message));
            }
            if self.scale == Some(Scale::Log) && bound == Some(0.0) {
                return Err(Problem::new(field, "A logarithmic axis cannot reach zero."));
            }
        }
        check_bounds(self.min, self.max)
    }
}

/// The parameter at `path`, if it can lie along an axis.
pub fn numeric_parameter(path: &str) -> Result<(&'static Parameter, Range), Problem> {
    let parameter = parameters::find(path)?;
    let refusal = || Problem::new("", format!("{} is not a number, so it cannot lie along an axis.", parameter.label));
    Ok((parameter, parameter.domain.range().ok_or_else(refusal)?))
}

fn check_design(design: &Design) -> Result<(), Problem> {
    check_text("name", &design.name, LIMITS.name_characters)?;
    index("style", design.style, LIMITS.designs)?;
    inside("overrides", design.overrides.read().map(drop))
}

fn check_overlay(overlay: &Overlay) -> Result<(), Problem> {
    check_text("name", &overlay.name, LIMITS.name_characters)?;
    inside("parameter", numeric_parameter(&overlay.parameter))?;
    check_text("spread", &overlay.spread, LIMITS.name_characters)?;
    index("style", overlay.style.unwrap_or(0), LIMITS.designs)?;
    let (points, bars) = (&overlay.points, &overlay.error_bars);
    let held = points.iter().zip(bars).filter(|([_, y], [low, high])| low <= y && y <= high).count();
    if !bars.is_empty() && held != points.len().max(bars.len()) {
        return Err(Problem::new("errorBars", "Each point must have one, from below it to above it."));
    }
    check_count("points", points.len(), 1..=LIMITS.overlay_points)
}

fn check_bounds(min: Option<f64>, max: Option<f64>) -> Result<(), Problem> {
    match (min, max) {
        (Some(min), Some(max)) if min >= max => Err(Problem::new("max", "An axis must end above where it starts.")),
        _ => Ok(()),
    }
}

pub(super) fn index(field: &str, index: usize, count: usize) -> Result<(), Problem> {
    let refusal = || Problem::new(field, format!("This counts from 0, and must be less than {count}."));
    (index < count).then_some(()).ok_or_else(refusal)
}

pub(super) fn each<T>(field: &str, items: &[T], check: &dyn Fn(&T) -> Result<(), Problem>) -> Result<(), Problem> {
    items.iter().enumerate().try_for_each(|(at, item)| inside(&format!("{field}[{at}]"), check(item)))
}

fn inside<T>(field: &str, result: Result<T, Problem>) -> Result<T, Problem> {
    result.map_err(|problem| problem.within(field))
}
