//! What a scene saves of its map and of its choice.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::document::{ParameterAxis, is_default};
use crate::metric::Metric;
use crate::problem::Problem;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MapSettings {
    pub x: ParameterAxis,
    pub y: ParameterAxis,
    pub metric: Metric,
    /// Colour each cell by the design that is best there, instead of by the selected design's value.
    #[serde(default, skip_serializing_if = "is_default")]
    pub winner: bool,
    /// A design without security cannot win.
    #[serde(default, skip_serializing_if = "is_default")]
    pub protected_only: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ChooseSettings {
    pub x: Metric,
    pub y: Metric,
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Needs,
    /// Whatever is not open stays as the selected design has it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: Vec<OpenChoice>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub include_broken: bool,
}

/// What a candidate must do to qualify. Whatever is left out is not needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Needs {
    #[serde(default, skip_serializing_if = "is_default")]
    pub confidentiality: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub integrity: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub replay: bool,
    /// The suite has no known weakness.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sound: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fresh_keys: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub forward_secrecy: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub resists_guessing: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub post_quantum: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub min_tag_bits: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub min_battery_days: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub max_latency_ms: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub max_latency_p95_ms: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub min_delivery_percent: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum OpenChoice {
    Suite,
    Hardware,
    Clock,
    /// DMAC's keys, and split CCMP's chains.
    Keys,
    Cores,
    KeyExchange,
}

impl MapSettings {
    pub fn check(&self) -> Result<(), Problem> {
        self.x.check().map_err(|problem| problem.within("x"))?;
        self.y.check().map_err(|problem| problem.within("y"))?;
        if self.x.parameter == self.y.parameter {
            return Err(Problem::new("y.parameter", "A map needs two different parameters."));
        }
        Ok(())
    }
}

impl ChooseSettings {
    pub fn check(&self) -> Result<(), Problem> {
        self.needs.check()
    }
}

impl Needs {
    pub fn check(&self) -> Result<(), Problem> {
        const UP_TO_A_MILLION: &str = "This must be from 0 to 1000000.";
        let limits = [
            ("needs.minBatteryDays", self.min_battery_days, 1e6, UP_TO_A_MILLION),
            ("needs.maxLatencyMs", self.max_latency_ms, 1e6, UP_TO_A_MILLION),
            ("needs.maxLatencyP95Ms", self.max_latency_p95_ms, 1e6, UP_TO_A_MILLION),
            ("needs.minDeliveryPercent", self.min_delivery_percent, 100.0, "This must be from 0 to 100."),
        ];
        for (field, limit, most, refusal) in limits {
            if limit.is_some_and(|limit| !(0.0..=most).contains(&limit)) {
                return Err(Problem::new(field, refusal));
            }
        }
        Ok(())
    }
}
