//! How one number of a report comes about.

use airtoll_hardware::{Traced, Working, trace};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::metric::Metric;
use crate::problem::Problem;
use crate::scenario::ScenarioJson;
use crate::simulation::{Sharpness, method};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WorkingRequest {
    pub scenario: ScenarioJson,
    pub metric: Metric,
}

/// Runs the report's own formulas again, in numbers that keep their steps.
pub fn working(request: &WorkingRequest) -> Result<Working, Problem> {
    let solved = method(Sharpness::Final).solve(&request.scenario.read()?)?;
    let undefined = || Problem::new("metric", format!("{} has no value here.", request.metric.info().label));
    solved.values().get(request.metric).ok_or_else(undefined)?;
    trace(|| solved.account_in::<Traced>().metric(request.metric).ok_or_else(undefined))
}
