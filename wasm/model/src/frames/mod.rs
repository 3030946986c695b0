//! One real frame of a design, taken apart: its fields, its work on the cores, and what attackers can do to it.

mod attack;
mod capture;
mod choice;
mod exchange;
mod sealed;
mod timeline;

pub use attack::{Attack, AttackReading, attack_design, play_attack};
pub use capture::{CaptureRequest, FrameCapture, capture};
pub use exchange::{ExchangeReading, inspect_exchange};

use std::collections::BTreeMap;

use airtoll_hardware::Source;
use airtoll_suites::calculator::{self, Calculation};
use airtoll_suites::{InputError, Protection, SuiteInfo};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::document::Scene;
use crate::problem::Problem;
use crate::scenario::{Parameter, ScenarioJson, Setting};
use choice::{Contents, TypedPayload};
use sealed::SealedFrame;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FrameRequest {
    /// Its selected design is the starting point.
    pub scene: Scene,
    /// Parameters changed since, by path.
    pub changes: BTreeMap<String, Value>,
    /// In hex. Left out, the suite's example.
    pub key: Option<String>,
    /// Left out, an example as long as the design's payload, or as long as fits.
    pub payload: Option<TypedPayload>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FrameReading {
    pub scenario: ScenarioJson,
    /// The parameters that bear on the frame and its work.
    pub settings: Vec<FrameSetting>,
    pub suite: SuiteInfo,
    pub protection: Protection,
    /// The short citation of the protection summary's source.
    pub source: &'static str,
    /// Says so when no standard or paper puts this suite on this network.
    pub hypothetical: Option<String>,
    pub example_key: String,
    pub example_payload: String,
    /// There is either a frame, or a problem with the key or the payload.
    pub frame: Option<SealedFrame>,
    pub problem: Option<Problem>,
}

#[derive(Serialize, JsonSchema)]
pub struct FrameSetting {
    #[schemars(with = "crate::scenario::ParameterPath")]
    pub path: &'static str,
    pub value: Setting,
}

pub fn inspect(request: FrameRequest) -> Result<FrameReading, Problem> {
    let scenario = choice::scenario(&request.scene, &request.changes)?;
    let (suite, network) = (scenario.suite(), scenario.network());
    let protection = scenario.protection();
    let example_payload = choice::example_payload(choice::fitting_payload_bytes(&scenario));
    let payload = request.payload.unwrap_or_else(|| TypedPayload::Text { text: example_payload.clone() });
    let sealed =
        Contents::new(&scenario, request.key.as_deref(), &payload).and_then(|contents| sealed::seal(&contents));
    let form = if suite.is_reframed() { ", with this tag and header," } else { "" };
    let setting = |parameter: &Parameter| FrameSetting { path: parameter.path, value: scenario.setting(parameter) };
    Ok(FrameReading {
        settings: choice::parameters_of(&scenario).map(setting).collect(),
        scenario: scenario.to_json(),
        suite: *suite.id.info(),
        source: Source::find(protection.source).map_or(protection.source, |source| source.short),
        protection,
        hypothetical: (!suite.is_standard_on(network.format)).then(|| {
            format!("Hypothetical: no standard or paper puts {}{form} on {}.", suite.id.info().name, network.name)
        }),
        example_key: hex::encode(suite.example_key()),
        example_payload,
        problem: sealed.as_ref().err().cloned(),
        frame: sealed.ok(),
    })
}

pub fn calculate(calculation: Calculation) -> Result<String, Problem> {
    Ok(calculator::calculate(&calculation)?)
}

impl From<InputError> for Problem {
    fn from(error: InputError) -> Self {
        Self::new(error.field, error.message)
    }
}
