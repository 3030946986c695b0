//! Every quantity that can be plotted, declared once.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Better {
    Lower,
    Higher,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct MetricInfo {
    pub id: Metric,
    pub label: &'static str,
    /// An SI unit, `B`, or `ratio` for a share from 0 to 1.
    pub unit: &'static str,
    pub better: Better,
    pub help: &'static str,
}

macro_rules! metrics {
    ($($name:ident: $label:literal, $unit:literal, $better:ident, $help:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "camelCase")]
        pub enum Metric {
            $($name,)*
        }

        pub const METRICS: &[MetricInfo] = &[
            $(MetricInfo { id: Metric::$name, label: $label, unit: $unit, better: Better::$better, help: $help },)*
        ];
    };
}

metrics! {
    Energy: "Energy", "J", Lower,
        "What a sender spends on crypto and radio, per delivered packet. Sleep and standby are left out.";
    Latency: "Latency", "s", Lower,
        "Mean time from a packet's creation to the end of the receiver's crypto, over delivered packets.";
    Throughput: "Throughput", "b/s", Higher, "Delivered payload, for the whole network.";
    Delivery: "Delivery", "ratio", Higher, "Packets delivered, out of those created.";
    Jitter: "Jitter", "s", Lower, "The standard deviation of latency.";
    ThroughputPerNode: "Throughput per node", "b/s", Higher, "Delivered payload of one sender.";
    EnergyWithStandby: "Energy with standby", "J", Lower,
        "All that a sender spends, sleep and standby included, per delivered packet.";
    EnergyPerOfferedPacket: "Energy per offered packet", "J", Lower,
        "What a packet costs its sender in crypto and radio, whether or not it arrives.";
    EnergyPerBit: "Energy per payload bit", "J/b", Lower,
        "What a sender spends on crypto and radio, per delivered bit of payload.";
    AveragePower: "Average power", "W", Lower, "One sender's power, with sleep and standby.";
    BatteryLife: "Battery life", "s", Higher, "How long a sender's battery lasts at its average power.";
    ReceiverPower: "Receiver's power", "W", Lower, "The receiver's average power, with its listening and standby.";
    CryptoTime: "Crypto time", "s", Lower, "The time that the sender takes to seal one frame.";
    CryptoEnergy: "Crypto energy", "J", Lower, "The energy that the sender takes to seal one frame.";
    CryptoEnergyPerBit: "Crypto energy per payload bit", "J/b", Lower,
        "The energy of sealing one frame, per bit of its payload.";
    CryptoShare: "Crypto's share of energy", "ratio", Lower,
        "Crypto, key set-up and key exchange, out of all that a packet costs its sender.";
    ReceiverCryptoTime: "Receiver's crypto time", "s", Lower, "The time that the receiver takes to open one frame.";
    ReceiverCryptoEnergy: "Receiver's crypto energy", "J", Lower,
        "The energy that the receiver takes to open one frame.";
    SecurityBytes: "Security bytes", "B", Lower, "What the suite adds to each frame.";
    MacBytes: "MAC frame", "B", Lower, "Header, security, payload and frame check.";
    AirBytes: "Bytes on air", "B", Lower, "The MAC frame with the radio's own preamble and header.";
    StateBytes: "RAM per peer", "B", Lower, "The keys, cipher state and counters that an end keeps for one link.";
    CodeBytes: "Code size", "B", Lower, "The sender's code and tables for the suite's primitives, in plain C.";
    Area: "Area", "cells", Lower, "The logic cells of the sender's crypto circuits, on all its cores.";
    RelayPower: "Relay's power", "W", Lower, "The average power of a relaying access point, or of KILAVI's first relay.";
    LatencyP95: "95th percentile of latency", "s", Lower,
        "One delivered packet in twenty takes longer than this. The equations estimate it from the mean and the jitter.";
    KeyExchangeEnergy: "Key exchange energy", "J", Lower, "What a sender spends on agreeing one key.";
    KeyExchangeTime: "Key exchange time", "s", Lower, "From the start of one key exchange until both ends have the key.";
}

impl Metric {
    pub fn info(self) -> &'static MetricInfo {
        &METRICS[self as usize]
    }

    /// Why it has no value at a point that was solved.
    pub fn gap(self) -> &'static str {
        match self {
            Self::CodeBytes => "No code size is known for this suite on this hardware.",
            Self::Area => "No area is known for this suite on this hardware.",
            Self::RelayPower => "Nothing is relayed here.",
            Self::KeyExchangeEnergy | Self::KeyExchangeTime => "No key is exchanged here.",
            _ => "Nothing is delivered here.",
        }
    }
}

/// A value for every metric, where it has one: nothing delivered means no latency.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MetricValues([f64; METRICS.len()]);

/// Stands for no value. Unlike NaN it equals itself, and unlike `None` it takes no more room than a number.
const GAP: f64 = f64::INFINITY;

impl Default for MetricValues {
    fn default() -> Self {
        Self([GAP; METRICS.len()])
    }
}

impl MetricValues {
    /// Anything that is not finite becomes a gap.
    pub fn from_fn(value: impl Fn(Metric) -> Option<f64>) -> Self {
        let mut values = Self::default();
        for metric in METRICS {
            values.0[metric.id as usize] = value(metric.id).filter(|value| value.is_finite()).unwrap_or(GAP);
        }
        values
    }

    pub fn get(&self, metric: Metric) -> Option<f64> {
        Some(self.0[metric as usize]).filter(|value| *value != GAP)
    }

    /// The least and the greatest among these values and two other runs, unless none lies further off than a `share`.
    pub fn envelope(&self, runs: [Self; 2], share: f64) -> Option<[Self; 2]> {
        let (mut band, mut is_wide) = ([*self; 2], false);
        for (at, &value) in self.0.iter().enumerate() {
            for other in [runs[0].0[at], runs[1].0[at]] {
                if other != GAP && (other - value).abs() > share * value {
                    (band[0].0[at], band[1].0[at], is_wide) =
                        (band[0].0[at].min(other), band[1].0[at].max(other), true);
                }
            }
        }
        is_wide.then_some(band)
    }

    /// Each value's change over the baseline's, as a fraction: 0.5 is 50% more.
    pub fn over(&self, baseline: &Self) -> Self {
        Self::from_fn(|metric| change(self.get(metric)?, baseline.get(metric)?))
    }
}

/// The change from `baseline` to `value`, as a fraction. Nothing is a fraction of zero, except zero itself.
pub fn change(value: f64, baseline: f64) -> Option<f64> {
    if value == baseline { Some(0.0) } else { Some(value / baseline - 1.0).filter(|change| change.is_finite()) }
}

/// By so much that no other lead may be stated without it: a battery lasts well on packets that are dropped unsent.
pub fn delivers_far_less(delivery: f64, other: f64) -> bool {
    delivery < 0.8 * other
}

pub fn loses_most(delivery: f64) -> bool {
    delivery < 0.5
}

impl Serialize for MetricValues {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(METRICS.iter().map(|metric| (metric.id, self.get(metric.id))))
    }
}

impl JsonSchema for MetricValues {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "MetricValues".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let names: Vec<_> = METRICS.iter().map(|metric| serde_json::json!(metric.id)).collect();
        let optional_number = serde_json::json!({ "type": ["number", "null"] });
        let properties: serde_json::Map<_, _> =
            names.iter().filter_map(|name| Some((name.as_str()?.into(), optional_number.clone()))).collect();
        schemars::json_schema!({ "type": "object", "properties": properties, "required": names })
    }
}
