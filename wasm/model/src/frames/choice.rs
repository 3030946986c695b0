//! What to seal: the scenario, the key and the payload.

use std::collections::BTreeMap;

use airtoll_network::link::Medium;
use airtoll_network::timing::wifi;
use airtoll_suites::format::Acknowledgement;
use airtoll_suites::session::Keying;
use airtoll_suites::{MacFormat, SuiteConfig, parse_hex};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::document::Scene;
use crate::evaluate::{Setup, measured};
use crate::networks::NETWORKS;
use crate::problem::Problem;
use crate::scenario::parameters::ends::{RECEIVER, SENDER, linked_to};
use crate::scenario::parameters::traffic::PAYLOAD_BYTES;
use crate::scenario::parameters::{self, keys, network, suite};
use crate::scenario::{Parameter, Scenario, Setting};

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "A payload is either text or hex.")]
pub enum TypedPayload {
    /// Sent as UTF-8.
    Text {
        text: String,
    },
    Hex {
        hex: String,
    },
}

/// A key and a payload that fits the scenario's frame.
pub struct Contents {
    pub suite: SuiteConfig,
    pub format: MacFormat,
    pub keying: Keying,
    pub payload: Vec<u8>,
    pub setup: Setup,
}

impl Contents {
    pub fn new(scenario: &Scenario, key: Option<&str>, payload: &TypedPayload) -> Result<Self, Problem> {
        let suite = scenario.suite();
        let key = key.filter(|_| suite.key_bytes() > 0).map_or(Ok(suite.example_key()), |key| parse_hex("key", key))?;
        let payload = match payload {
            TypedPayload::Text { text } => text.as_bytes().to_vec(),
            TypedPayload::Hex { hex } => parse_hex("payload", hex)?,
        };
        if payload.is_empty() {
            return Err(Problem::new("payload", "The payload must have at least one byte."));
        }
        let mut sized = scenario.clone();
        sized.set(&PAYLOAD_BYTES, Setting::Number(payload.len() as f64));
        let name_payload = |problem: Problem| match problem.field == PAYLOAD_BYTES.path {
            true => Problem::new("payload", problem.message),
            false => problem,
        };
        let setup = Setup::new(&sized).map_err(name_payload)?;
        let keying = Keying { acknowledgement: acknowledgement(scenario.medium()), ..Keying::with_key(key) };
        Ok(Self { suite, format: scenario.network().format, keying, payload, setup })
    }
}

fn acknowledgement(medium: Medium) -> Acknowledgement {
    let microseconds = match &medium {
        Medium::Wifi(cell) => wifi::SIFS + wifi::Timing::new(cell, 0).ack,
        _ => 0,
    };
    Acknowledgement { requested: medium.acknowledges(), microseconds: microseconds as u16 }
}

/// The scene's selected design, with `changes`. A change to the sender sets both ends.
pub fn scenario(scene: &Scene, changes: &BTreeMap<String, Value>) -> Result<Scenario, Problem> {
    let mut changed = Scenario::default();
    for (path, value) in changes {
        let parameter = parameters::find(path)?;
        let setting = parameter.accept(value)?;
        for parameter in [parameter].into_iter().chain(linked_to(parameter)) {
            changed.set(parameter, setting.clone());
        }
    }
    // A suite that is picked here brings its own network, until one is picked too.
    if let (Some(_), None, [own]) =
        (changed.given(&suite::ID), changed.given(&network::KIND), changed.suite_id().standard_formats())
    {
        let own = NETWORKS.iter().find(|network| network.format == *own).expect("every format has a network");
        changed.set(&network::KIND, Setting::Choice(own.id));
    }
    let mut design = scene.scenarios()?.swap_remove(scene.selected);
    // Another network has other default hardware, which must not inherit the design's clock.
    for hardware in [&SENDER.hardware, &RECEIVER.hardware] {
        design.set(hardware, design.setting(hardware));
    }
    Ok(design.overridden_by(&changed))
}

pub fn parameters_of(scenario: &Scenario) -> impl Iterator<Item = &'static Parameter> {
    let applies = |parameter: &&Parameter| !keys::LIVES.contains(parameter) && (parameter.unused)(scenario).is_none();
    suite::ALL
        .iter()
        .copied()
        .filter(applies)
        .chain([&network::KIND, &SENDER.hardware, &SENDER.clock_mhz, &SENDER.cores])
        .chain([&SENDER.engine].into_iter().filter(applies))
}

/// The scenario's payload length, or the largest below it that fits.
pub fn fitting_payload_bytes(scenario: &Scenario) -> usize {
    let (suite, format) = (scenario.suite(), scenario.network().format);
    let longest = (scenario.whole(&PAYLOAD_BYTES) as usize).min(format.max_mac_bytes(0));
    (1..=longest).rev().find(|bytes| measured(&suite, format, *bytes).fits()).unwrap_or(1)
}

/// A sensor's readings, ending in a setting that one flipped bit turns round.
pub fn example_payload(bytes: usize) -> String {
    const READINGS: &str = "temp=21.5;humidity=48;light=310;battery=2.9;pressure=1013;flow=0.4;level=77;rssi=-61;";
    const ENDING: &str = ";OPEN=0";
    let readings = READINGS.chars().cycle().take(bytes.saturating_sub(ENDING.len()));
    readings.chain(ENDING.chars().skip(ENDING.len().saturating_sub(bytes))).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn changed(changes: Value) -> Value {
        let scene = json!({
            "scenario": { "version": 1, "sender": { "clockMhz": 1 } },
            "designs": [{ "style": 0, "overrides": {} }],
            "x": { "parameter": "traffic.packetsPerSecond" },
            "figures": [{ "metric": "energy" }],
        });
        let (scene, changes) = (serde_json::from_value(scene).unwrap(), serde_json::from_value(changes).unwrap());
        scenario(&scene, &changes).ok().unwrap().to_json().0
    }

    #[test]
    fn a_picked_suite_brings_its_network_and_keeps_the_hardware() {
        let picked = changed(json!({ "suite.id": "wep" }));
        assert_eq!(picked["network"]["kind"], "wifi");
        assert_eq!(picked["sender"], json!({ "hardware": "atmega644", "clockMhz": 1.0 }));
        assert_eq!(changed(json!({ "suite.id": "wep", "network.kind": "wpan" }))["network"]["kind"], "wpan");
    }

    #[test]
    fn new_hardware_sets_both_ends_and_brings_its_own_clock() {
        let picked = changed(json!({ "sender.hardware": "arm9" }));
        assert_eq!([&picked["sender"], &picked["receiver"]], [&json!({ "hardware": "arm9" }); 2]);
    }

    #[test]
    fn the_example_has_the_length_asked_for() {
        assert!((1..200).all(|bytes| example_payload(bytes).len() == bytes));
    }
}
