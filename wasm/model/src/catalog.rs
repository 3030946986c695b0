//! The declarations, as the page and the command line read them.

use airtoll_network::outcome::Bottleneck;
use airtoll_suites::{Protection, SuiteConfig, SuiteId, SuiteInfo, protection};
use schemars::JsonSchema;
use serde::Serialize;

use crate::document::{FORMAT_VERSION, MODEL_VERSION};
use crate::limits::{LIMITS, Limits};
use crate::metric::{METRICS, MetricInfo};
use crate::networks::{NETWORKS, Network};
use crate::scenario::{Choice, Domain, Parameter, ParameterPath, parameters};

pub const BOTTLENECKS: [(Bottleneck, &str); 8] = [
    (Bottleneck::SenderCrypto, "the sender's crypto"),
    (Bottleneck::Channel, "the channel"),
    (Bottleneck::AccessPointCrypto, "the access point's crypto"),
    (Bottleneck::AccessPoint, "the relay's share of the channel"),
    (Bottleneck::ReceiverCrypto, "the receiver's crypto"),
    (Bottleneck::SenderOverheads, "the sender's waking, bus and stack"),
    (Bottleneck::AccessPointOverheads, "the access point's bus and stack"),
    (Bottleneck::ReceiverOverheads, "the receiver's bus and stack"),
];

/// Completes "limited by…".
pub fn limit_words(stage: Bottleneck) -> &'static str {
    BOTTLENECKS.iter().find(|(known, _)| *known == stage).map_or("", |(_, words)| words)
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    pub format_version: u32,
    pub model_version: u32,
    pub parameters: Vec<ParameterInfo>,
    pub metrics: &'static [MetricInfo],
    pub suites: Vec<SuiteEntry>,
    pub networks: &'static [&'static Network],
    /// What each bottleneck is called in a sentence.
    pub bottlenecks: &'static [(Bottleneck, &'static str)],
    pub limits: Limits,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ParameterInfo {
    #[schemars(with = "ParameterPath")]
    pub path: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub help: &'static str,
    pub kind: ParameterKind,
    /// The allowed range of a parameter that can lie along an axis.
    pub range: Option<[f64; 2]>,
    /// Its slider is logarithmic.
    pub log: bool,
    /// It may be left empty.
    pub optional: bool,
    /// The only numbers allowed, for the kind `listed`.
    pub listed: &'static [u32],
    pub choices: Vec<Choice>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum ParameterKind {
    Whole,
    Real,
    Listed,
    Flag,
    Choice,
    Processor,
    Radio,
}

#[derive(Serialize, JsonSchema)]
pub struct SuiteEntry {
    pub id: SuiteId,
    pub info: SuiteInfo,
    /// With the suite's default options.
    pub protection: Protection,
}

pub fn catalog() -> Catalog {
    let suite = |&id: &SuiteId| SuiteEntry { id, info: *id.info(), protection: protection(&SuiteConfig::new(id)) };
    Catalog {
        format_version: FORMAT_VERSION,
        model_version: MODEL_VERSION,
        parameters: parameters::all().map(describe).collect(),
        metrics: METRICS,
        suites: SuiteId::ALL.iter().map(suite).collect(),
        networks: NETWORKS,
        bottlenecks: &BOTTLENECKS,
        limits: LIMITS,
    }
}

fn describe(parameter: &Parameter) -> ParameterInfo {
    let range = parameter.domain.range();
    ParameterInfo {
        path: parameter.path,
        label: parameter.label,
        unit: parameter.unit,
        help: parameter.help,
        kind: match parameter.domain {
            Domain::Number(range) if range.whole => ParameterKind::Whole,
            Domain::Number(_) => ParameterKind::Real,
            Domain::Listed(_) => ParameterKind::Listed,
            Domain::Flag => ParameterKind::Flag,
            Domain::Choice(_) => ParameterKind::Choice,
            Domain::Processor => ParameterKind::Processor,
            Domain::Radio => ParameterKind::Radio,
        },
        range: range.map(|range| [range.min, range.max]),
        log: range.is_some_and(|range| range.log),
        optional: parameter.is_optional(),
        listed: if let Domain::Listed(values) = parameter.domain { values } else { &[] },
        choices: parameter.domain.choices(),
    }
}
