//! What a scene maps and chooses until it says so itself, and the maps that people come for.
//!
//! A link may leave its map or its choice unsaid, so these defaults are part of the saved format.

use airtoll_suites::SuiteId;
use schemars::JsonSchema;
use serde::Serialize;

use super::{ChooseSettings, MapSettings, Needs, OpenChoice};
use crate::document::{ParameterAxis, Scene};
use crate::metric::Metric;
use crate::scenario::parameters::ends::SENDER;
use crate::scenario::parameters::keys::{KEY_EXCHANGE, REKEY_HOURS};
use crate::scenario::parameters::suite::{ID, KEYS};
use crate::scenario::parameters::traffic::{PACKETS_PER_SECOND, PAYLOAD_BYTES};
use crate::scenario::{Parameter, Scenario};
use crate::scene::locks::Locks;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ViewSettings {
    /// The scene's own, or what it means by having none.
    pub map: MapSettings,
    pub choose: ChooseSettings,
    pub keys_by_cores: MapSettings,
    pub delivery: MapSettings,
    pub winners: MapSettings,
    /// A design that has keys to map: the selected one if it has.
    pub dmac_design: Option<usize>,
}

pub fn view_settings(scene: &Scene) -> ViewSettings {
    let mut designs = std::iter::once(scene.selected).chain(0..scene.designs.len());
    ViewSettings {
        map: map_of(scene),
        choose: choice_of(scene),
        keys_by_cores: keys_by_cores(),
        delivery: payload_by_rate(scene, Metric::Delivery),
        winners: winners(scene),
        dmac_design: designs.find(|design| is_dmac(scene, *design)),
    }
}

pub(super) fn map_of(scene: &Scene) -> MapSettings {
    match &scene.map {
        Some(map) => map.clone(),
        None if exchanges_keys(scene) => {
            MapSettings { x: along(&REKEY_HOURS), ..payload_by_rate(scene, Metric::BatteryLife) }
        }
        None if is_dmac(scene, scene.selected) => keys_by_cores(),
        None => payload_by_rate(scene, Metric::Delivery),
    }
}

/// Unless the scene asks otherwise: full protection, from the hardware in hand.
/// What is locked is never open, and what is hidden only where the author saved it so.
pub(super) fn choice_of(scene: &Scene) -> ChooseSettings {
    let locks = Locks::of(scene);
    let is_closed = if scene.choose.is_some() { Locks::is_locked } else { Locks::is_fixed };
    let mut choice = scene.choose.clone().unwrap_or_else(|| ChooseSettings {
        x: Metric::BatteryLife,
        y: Metric::Latency,
        needs: Needs { confidentiality: true, integrity: true, replay: true, sound: true, ..Needs::default() },
        open: vec![OpenChoice::Suite, OpenChoice::Clock, OpenChoice::Cores],
        include_broken: false,
    });
    choice.open.retain(|open| !is_closed(&locks, parameter_of(*open)));
    choice
}

fn parameter_of(choice: OpenChoice) -> &'static Parameter {
    match choice {
        OpenChoice::Suite => &ID,
        OpenChoice::Hardware => &SENDER.hardware,
        OpenChoice::Clock => &SENDER.clock_mhz,
        OpenChoice::Keys => &KEYS,
        OpenChoice::KeyExchange => &KEY_EXCHANGE,
        OpenChoice::Cores => &SENDER.cores,
    }
}

fn keys_by_cores() -> MapSettings {
    let (x, y) = (along(&KEYS), along(&SENDER.cores));
    MapSettings { x, y, metric: Metric::Latency, winner: false, protected_only: false }
}

/// Over the plots' own range of rates, where they have one.
fn payload_by_rate(scene: &Scene, metric: Metric) -> MapSettings {
    let rate = along(&PACKETS_PER_SECOND);
    let y = if scene.x.parameter == rate.parameter { scene.x.clone() } else { rate };
    MapSettings { x: along(&PAYLOAD_BYTES), y, metric, winner: false, protected_only: false }
}

/// No security wins nearly everywhere, so it is left out wherever that still leaves a contest.
fn winners(scene: &Scene) -> MapSettings {
    let is_secured = |design: &usize| suite_of(scene, *design).is_some_and(|suite| suite != SuiteId::None);
    let secured = (0..scene.designs.len()).filter(|design| !scene.designs[*design].hidden).filter(is_secured);
    MapSettings { winner: true, protected_only: secured.count() > 1, ..payload_by_rate(scene, Metric::Energy) }
}

fn along(parameter: &Parameter) -> ParameterAxis {
    ParameterAxis { parameter: parameter.path.into(), ..ParameterAxis::default() }
}

fn is_dmac(scene: &Scene, design: usize) -> bool {
    suite_of(scene, design) == Some(SuiteId::MkpDmac)
}

fn exchanges_keys(scene: &Scene) -> bool {
    (0..scene.designs.len()).any(|design| scenario_of(scene, design).is_some_and(|its| its.key_exchange().is_some()))
}

fn suite_of(scene: &Scene, design: usize) -> Option<SuiteId> {
    Some(scenario_of(scene, design)?.suite_id())
}

/// The scene is not checked, because one that is refused still needs the controls that can mend it.
fn scenario_of(scene: &Scene, design: usize) -> Option<Scenario> {
    let own = scene.designs.get(design)?.overrides.read().ok()?;
    Some(scene.scenario.read().ok()?.overridden_by(&own))
}
