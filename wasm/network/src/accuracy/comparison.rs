//! The analytical models beside ns-3.

use schemars::JsonSchema;
use serde::Serialize;

use super::{ErrorSpread, ReferencePoint};
use crate::analytic;
use crate::outcome::Unsolved;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ModelAccuracy {
    pub points: Vec<AccuracyPoint>,
    /// Differences of delivery ratios: 0.01 is one point.
    pub delivery: ErrorSpread,
    /// Shares of ns-3's value, as are those of `jitter`.
    pub latency: ErrorSpread,
    pub jitter: ErrorSpread,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AccuracyPoint {
    pub id: &'static str,
    pub nodes: u32,
    pub mac_bytes: u32,
    pub packets_per_second: f64,
    pub relayed: bool,
    pub has_crypto: bool,
    pub delivery: AccuracyPair,
    pub latency: AccuracyPair,
    pub jitter: AccuracyPair,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct AccuracyPair {
    pub ns3: f64,
    pub model: f64,
    /// The model's excess: a difference for delivery, and a share of ns-3's value otherwise.
    pub error: f64,
}

impl AccuracyPair {
    fn relative(ns3: f64, model: f64) -> Self {
        Self { ns3, model, error: model / ns3 - 1.0 }
    }
}

/// Solves every point afresh.
pub fn compare_model(reference: &[ReferencePoint]) -> Result<ModelAccuracy, Unsolved> {
    let points = reference.iter().map(compare_point).collect::<Result<Vec<_>, _>>()?;
    let spread =
        |pair: fn(&AccuracyPoint) -> AccuracyPair| ErrorSpread::of(points.iter().map(|point| pair(point).error));
    let (delivery, latency) = (spread(|point| point.delivery), spread(|point| point.latency));
    Ok(ModelAccuracy { delivery, latency, jitter: spread(|point| point.jitter), points })
}

fn compare_point(point: &ReferencePoint) -> Result<AccuracyPoint, Unsolved> {
    let link = &point.link;
    let outcome = analytic::solve(link)?;
    Ok(AccuracyPoint {
        id: point.id,
        nodes: link.nodes,
        mac_bytes: link.mac_bytes,
        packets_per_second: link.packets_per_second,
        relayed: link.medium.relays(),
        has_crypto: link.sender.service_seconds + link.receiver.service_seconds > 0.0,
        delivery: AccuracyPair {
            ns3: point.delivery,
            model: outcome.delivery,
            error: outcome.delivery - point.delivery,
        },
        latency: AccuracyPair::relative(point.delay_seconds, outcome.latency.total()),
        jitter: AccuracyPair::relative(point.jitter_seconds, outcome.jitter_seconds),
    })
}
