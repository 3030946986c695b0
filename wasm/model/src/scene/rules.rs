//! What an edit does to a scene. The page applies these rules as data, so that a control never waits for the core.

use std::collections::BTreeMap;

use airtoll_hardware::Processor;
use schemars::JsonSchema;
use serde::Serialize;

use super::locks::replaced_by;
use crate::limits::{LIMITS, Limits};
use crate::networks::NETWORKS;
use crate::scenario::parameters::ends::{ENDS, linked_to};
use crate::scenario::parameters::network::RADIO;
use crate::scenario::parameters::traffic::PACKETS_PER_SECOND;
use crate::scenario::{Domain, Parameter, ParameterPath, Scope, parameters};

/// What lies along x unless a scene says otherwise.
pub static DEFAULT_X: &Parameter = &PACKETS_PER_SECOND;
/// What can lie along x beside numbers.
pub const BAR_AXES: [&str; 3] = ["suite.id", "sender.hardware", "design"];

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SceneRules {
    #[schemars(with = "BTreeMap<ParameterPath, ParameterRule>")]
    parameters: BTreeMap<&'static str, ParameterRule>,
    #[schemars(with = "ParameterPath")]
    default_x: &'static str,
    bar_axes: &'static [&'static str],
    default_network: &'static str,
    /// The network that each board has, by the board's id.
    boards: BTreeMap<&'static str, &'static str>,
    /// The hardware of a scenario that names none, by its network's id.
    usual_hardware: BTreeMap<&'static str, &'static str>,
    limits: Limits,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct ParameterRule {
    scope: Scope,
    /// The sender's parameter whose control sets this one too, while the ends are linked.
    #[schemars(with = "Option<ParameterPath>")]
    follows: Option<&'static str>,
    /// The hardware that brings a value of this. Picking other hardware sets the old value aside.
    #[schemars(with = "Option<ParameterPath>")]
    comes_with: Option<&'static str>,
    /// The shared parameter that this one takes the place of, and whose lock holds it too.
    #[schemars(with = "Option<ParameterPath>")]
    replaces: Option<&'static str>,
    /// The hardware whose board brings a value of this. Picking a board sets the old value aside.
    #[schemars(with = "Option<ParameterPath>")]
    comes_with_board: Option<&'static str>,
    /// A value of this suits one network, and is forgotten when another is picked.
    suits_one_network: bool,
}

pub fn rules() -> SceneRules {
    SceneRules {
        parameters: parameters::all().map(|parameter| (parameter.path, rule(parameter))).collect(),
        default_x: DEFAULT_X.path,
        bar_axes: &BAR_AXES,
        default_network: NETWORKS[0].id,
        boards: Processor::all().iter().filter_map(network_of).collect(),
        usual_hardware: NETWORKS.iter().map(|network| (network.id, network.defaults.hardware)).collect(),
        limits: LIMITS,
    }
}

fn network_of(processor: &Processor) -> Option<(&'static str, &'static str)> {
    let radio = processor.board?.radio.as_str();
    Some((processor.id, NETWORKS.iter().find(|network| network.radios.contains(&radio))?.id))
}

fn rule(parameter: &Parameter) -> ParameterRule {
    let end = ENDS.iter().find(|end| end.brought_by_hardware().contains(&parameter));
    let board = ENDS.iter().find(|end| end.brought_by_board().contains(&parameter) || *parameter == RADIO);
    ParameterRule {
        comes_with_board: board.map(|end| end.hardware.path),
        scope: parameter.scope(),
        follows: parameters::all().find(|leader| linked_to(leader) == Some(parameter)).map(|leader| leader.path),
        comes_with: end.map(|end| end.hardware.path),
        replaces: replaced_by(parameter).map(|shared| shared.path),
        suits_one_network: ["network", "traffic"].contains(&parameter.group())
            || matches!(parameter.domain, Domain::Radio),
    }
}
