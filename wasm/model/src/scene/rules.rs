//! What an edit does to a scene. The page applies these rules as data, so that a control never waits for the core.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::limits::{LIMITS, Limits};
use crate::scenario::parameters::ends::{ENDS, linked_to};
use crate::scenario::parameters::traffic::PACKETS_PER_SECOND;
use crate::scenario::{Domain, Parameter, ParameterPath, Scope, parameters};

/// What lies along x unless a scene says otherwise.
pub static DEFAULT_X: &Parameter = &PACKETS_PER_SECOND;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SceneRules {
    #[schemars(with = "BTreeMap<ParameterPath, ParameterRule>")]
    parameters: BTreeMap<&'static str, ParameterRule>,
    #[schemars(with = "ParameterPath")]
    default_x: &'static str,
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
    /// A value of this suits one network, and is forgotten when another is picked.
    suits_one_network: bool,
}

pub fn rules() -> SceneRules {
    SceneRules {
        parameters: parameters::all().map(|parameter| (parameter.path, rule(parameter))).collect(),
        default_x: DEFAULT_X.path,
        limits: LIMITS,
    }
}

fn rule(parameter: &Parameter) -> ParameterRule {
    let end = ENDS.iter().find(|end| end.brought_by_hardware().contains(&parameter));
    ParameterRule {
        scope: parameter.scope(),
        follows: parameters::all().find(|leader| linked_to(leader) == Some(parameter)).map(|leader| leader.path),
        comes_with: end.map(|end| end.hardware.path),
        suits_one_network: ["network", "traffic"].contains(&parameter.group())
            || matches!(parameter.domain, Domain::Radio),
    }
}
