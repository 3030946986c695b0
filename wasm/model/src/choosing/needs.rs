//! Whether a candidate meets each need, and by how much it misses.

use airtoll_suites::{Protection, Status};
use schemars::JsonSchema;
use serde::Serialize;

use super::Needs;
use crate::metric::{Better, Metric, MetricValues};

const SECONDS_PER_DAY: f64 = 86_400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Need {
    Confidentiality,
    Integrity,
    Replay,
    Sound,
    TagBits,
    FreshKeys,
    ForwardSecrecy,
    ResistsGuessing,
    PostQuantum,
    BatteryLife,
    Latency,
    Deadline,
    Delivery,
}

/// How far a candidate is from qualifying. Any loss of protection is worse than any shortfall in a number.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) struct Distance {
    protections_missed: u32,
    /// The sum of 1 − smaller / larger over the limits that are missed.
    shortfall: f64,
}

impl Need {
    pub const ALL: [Self; 13] = [
        Self::Confidentiality,
        Self::Integrity,
        Self::Replay,
        Self::Sound,
        Self::TagBits,
        Self::FreshKeys,
        Self::ForwardSecrecy,
        Self::ResistsGuessing,
        Self::PostQuantum,
        Self::BatteryLife,
        Self::Latency,
        Self::Deadline,
        Self::Delivery,
    ];
}

impl Needs {
    pub fn concern_keys(&self) -> bool {
        self.fresh_keys || self.forward_secrecy || self.resists_guessing || self.post_quantum
    }

    /// The metric that a need bounds, and the bound in the metric's unit.
    pub(super) fn limit(&self, need: Need) -> Option<(Metric, f64)> {
        match need {
            Need::BatteryLife => Some((Metric::BatteryLife, self.min_battery_days? * SECONDS_PER_DAY)),
            Need::Latency => Some((Metric::Latency, self.max_latency_ms? / 1000.0)),
            Need::Deadline => Some((Metric::LatencyP95, self.max_latency_p95_ms? / 1000.0)),
            Need::Delivery => Some((Metric::Delivery, self.min_delivery_percent? / 100.0)),
            _ => None,
        }
    }

    /// From 0 for a need that is met or not stated, to 1 for one that is missed altogether.
    fn shortfall(&self, need: Need, protection: &Protection, values: &MetricValues) -> f64 {
        let missed = match need {
            Need::Confidentiality => self.confidentiality && !protection.confidentiality,
            Need::Integrity => self.integrity && !protection.integrity,
            Need::Replay => self.replay && !protection.replay,
            Need::Sound => self.sound && protection.status != Status::Sound,
            Need::TagBits => usize::from(protection.tag_bits) < self.min_tag_bits,
            Need::FreshKeys => self.fresh_keys && !protection.of_keys().fresh,
            Need::ForwardSecrecy => self.forward_secrecy && !protection.of_keys().forward_secrecy,
            Need::ResistsGuessing => self.resists_guessing && !protection.of_keys().resists_guessing,
            Need::PostQuantum => self.post_quantum && !protection.of_keys().post_quantum,
            _ => return self.limit(need).map_or(0.0, |(metric, limit)| short_of(limit, metric, values)),
        };
        f64::from(missed)
    }

    pub fn missed(&self, protection: &Protection, values: &MetricValues) -> Vec<Need> {
        Need::ALL.into_iter().filter(|need| self.shortfall(*need, protection, values) > 0.0).collect()
    }

    pub(super) fn distance(&self, protection: &Protection, values: &MetricValues) -> Distance {
        let mut distance = Distance::default();
        for need in self.missed(protection, values) {
            match self.limit(need) {
                Some(_) => distance.shortfall += self.shortfall(need, protection, values),
                None => distance.protections_missed += 1,
            }
        }
        distance
    }
}

fn short_of(limit: f64, metric: Metric, values: &MetricValues) -> f64 {
    let Some(value) = values.get(metric) else { return 1.0 };
    let (should_be_less, should_be_more) =
        if metric.info().better == Better::Lower { (value, limit) } else { (limit, value) };
    if should_be_less <= should_be_more { 0.0 } else { 1.0 - should_be_more / should_be_less }
}
