//! The constants that move one result most, and so are worth measuring.

use airtoll_hardware::{Constant, Key, Origin};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Quantity, Varied, Varying, extremes};
use crate::evaluate::Solved;
use crate::metric::Metric;
use crate::problem::Problem;
use crate::scenario::ScenarioJson;
use crate::simulation::{Sharpness, method};

const MOST_SHOWN: usize = 3;
/// How far a constant without a range is moved, either way. It is a yardstick, and no claim about its accuracy.
const NUDGE: f64 = 0.1;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InfluenceRequest {
    pub scenario: ScenarioJson,
    /// With one, the result is the change over it, as a fraction.
    #[serde(default)]
    pub baseline: Option<ScenarioJson>,
    pub metric: Metric,
}

#[derive(Serialize, JsonSchema)]
pub struct Influences {
    pub value: f64,
    /// With all the constants that have a range moving together.
    pub range: [f64; 2],
    pub constants: Vec<Influence>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Influence {
    pub label: &'static str,
    pub owner: String,
    pub origin: Origin,
    pub unit: &'static str,
    /// Its range, or else its value less and more a tenth.
    pub tried: [f64; 2],
    pub has_range: bool,
    /// The result at each of `tried`, with the other constants unmoved.
    pub results: [f64; 2],
}

pub fn influences(request: &InfluenceRequest) -> Result<Influences, Problem> {
    let solve = |scenario: &ScenarioJson| method(Sharpness::Final).solve(&scenario.read()?);
    let solved = [&request.scenario].into_iter().chain(&request.baseline).map(solve).collect::<Result<Vec<_>, _>>()?;
    let designs: Vec<&Solved> = solved.iter().collect();
    let quantity = Quantity { metric: request.metric, design: 0, over: request.baseline.as_ref().map(|_| 1) };
    let undefined = || Problem::new("metric", format!("{} has no value here.", request.metric.info().label));

    // The rated clock only says where the power is stated.
    let mut varying = Varying::over(&designs, |constant| constant.key != Key::Clock);
    let nominal = varying.nominal();
    let value = quantity.at(&mut varying, &nominal).ok_or_else(undefined)?;
    let mut constants: Vec<Influence> =
        (0..nominal.len()).map(|at| influence(&mut varying, quantity, at, value)).collect();
    let swing = |Influence { results: [low, high], .. }: &Influence| (high - low).abs();
    constants.retain(|constant| swing(constant) > 1e-9 * value.abs());
    constants.sort_by(|a, b| swing(b).total_cmp(&swing(a)));
    constants.truncate(MOST_SHOWN);
    let range = extremes(&mut Varying::new(&designs), quantity).ok_or_else(undefined)?;
    Ok(Influences { value, range, constants })
}

pub(super) fn influence(varying: &mut Varying, quantity: Quantity, at: usize, value: f64) -> Influence {
    let Varied { owner, constant: Constant { key, range, origin, .. }, .. } = &varying.constants[at];
    let (mut choice, (owner, key, range, origin)) = (varying.nominal(), (owner.clone(), *key, *range, *origin));
    let tried = range.unwrap_or([1.0 - NUDGE, 1.0 + NUDGE].map(|factor| factor * choice[at]));
    let results = tried.map(|end| {
        choice[at] = end;
        quantity.at(varying, &choice).unwrap_or(value)
    });
    Influence { label: key.label(), owner, origin, unit: key.unit(), tried, has_range: range.is_some(), results }
}
