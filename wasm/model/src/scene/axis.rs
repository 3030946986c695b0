//! Where along a parameter a curve is computed.

use schemars::JsonSchema;
use serde::Serialize;

use super::rules::DEFAULT_X;
use crate::document::{Overlay, ParameterAxis, Scale, Scene, numeric_parameter};
use crate::problem::Problem;
use crate::scenario::{Domain, Parameter, ParameterPath, Scenario};
use crate::words::to_digits;

/// A parameter's axis, with everything that the scene left open decided.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ResolvedAxis {
    #[serde(serialize_with = "path_of")]
    #[schemars(with = "ParameterPath")]
    pub parameter: &'static Parameter,
    pub scale: Scale,
    pub min: f64,
    pub max: f64,
    /// Only whole numbers exist along it.
    pub whole: bool,
    pub values: Vec<f64>,
}

fn path_of<S: serde::Serializer>(parameter: &&'static Parameter, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(parameter.path)
}

impl Scene {
    pub fn x_axis(&self, scenarios: &[Scenario], points: usize) -> Result<ResolvedAxis, Problem> {
        // Behind bars, a scene's read-out and simulation still have curves, along the usual x.
        if self.x.has_bars() {
            let usual = ParameterAxis { parameter: DEFAULT_X.path.into(), ..ParameterAxis::default() };
            return usual.resolve(&scenarios.iter().collect::<Vec<_>>(), &[], points);
        }
        let is_plotted = |overlay: &&Overlay| {
            overlay.parameter == self.x.parameter && self.figures.iter().any(|figure| figure.metric == overlay.metric)
        };
        let measured: Vec<f64> =
            self.overlays.iter().filter(is_plotted).flat_map(|it| &it.points).map(|[x, _]| *x).collect();
        self.x.resolve(&scenarios.iter().collect::<Vec<_>>(), &measured, points)
    }
}

impl ParameterAxis {
    /// About `points` values. An end that is not locked takes in the usual range and every design's own value.
    /// It also takes in the `measured` values.
    pub fn resolve(&self, scenarios: &[&Scenario], measured: &[f64], points: usize) -> Result<ResolvedAxis, Problem> {
        self.check()?;
        let (parameter, range) = numeric_parameter(&self.parameter)?;
        let usual_scale = if range.log && self.min != Some(0.0) { Scale::Log } else { Scale::Linear };
        let scale = self.scale.unwrap_or(usual_scale);
        let (mut low, mut high) = (f64::INFINITY, 0.0f64);
        for scenario in scenarios {
            let (usual_low, usual_high) = range.usual_in(scenario);
            let own = scenario.optional_number(parameter).filter(|own| *own > 0.0).unwrap_or(usual_low);
            (low, high) = (low.min(usual_low).min(own), high.max(usual_high).max(own));
        }
        for &x in measured.iter().filter(|x| (0.0..=range.max).contains(*x) && (**x > 0.0 || scale == Scale::Linear)) {
            (low, high) = (low.min(x), high.max(x));
        }
        if scale == Scale::Log && low <= 0.0 {
            low = if range.whole { 1.0 } else { high / 1000.0 };
        }
        // With one end locked beyond the other's usual place, the free end makes room.
        let min = self.min.unwrap_or_else(|| self.max.filter(|max| *max <= low).map_or(low, |max| max / 10.0));
        let max = self.max.filter(|max| *max > min).unwrap_or(if high > min { high } else { (2.0 * min).max(1.0) });

        let mut axis = ResolvedAxis { parameter, scale, min, max, whole: range.whole, values: Vec::new() };
        axis.values = match parameter.domain {
            Domain::Listed(listed) => {
                listed.iter().map(|value| f64::from(*value)).filter(|x| (min..=max).contains(x)).collect()
            }
            _ => axis.spread(min.max(range.min), max.min(range.max), points.max(2)),
        };
        Ok(axis)
    }
}

impl ResolvedAxis {
    fn spread(&self, first: f64, last: f64, points: usize) -> Vec<f64> {
        let (first, last) = if self.whole { (first.ceil(), last.floor()) } else { (first, last) };
        if first > last {
            return Vec::new();
        }
        // Every whole number, where that is affordable, so that the staircase of cipher blocks shows.
        if self.whole && last - first <= 2.0 * points as f64 {
            return (first as u32..=last as u32).map(f64::from).collect();
        }
        let at = |index: usize| self.between(first, last, index as f64 / (points - 1) as f64);
        // Short enough to be typed back in from a table, with more digits only on a narrow axis.
        let digits = 3 + (last / (last - first)).log10().min(12.0) as i32;
        let tidy = |x: f64| if self.whole { x.round() } else { to_digits(x, digits).max(first).min(last) };
        let mut values: Vec<f64> = (0..points).map(at).map(tidy).collect();
        values.dedup();
        values
    }

    /// The value that lies `share` of the way from `from` to `to`, as the eye sees it on this axis.
    pub fn between(&self, from: f64, to: f64, share: f64) -> f64 {
        let value = match self.scale {
            _ if share == 1.0 => to,
            Scale::Linear => from + share * (to - from),
            Scale::Log => from * (to / from).powf(share),
        };
        value.max(from).min(to)
    }

    /// How much of the axis lies between two values.
    pub fn share_between(&self, from: f64, to: f64) -> f64 {
        match self.scale {
            Scale::Linear => (to - from) / (self.max - self.min),
            Scale::Log => (to / from).ln() / (self.max / self.min).ln(),
        }
    }
}
