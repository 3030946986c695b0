//! The answer to one scenario. Its field names are a contract with users' programs.

use airtoll_hardware::Origin;
use airtoll_network::outcome::{Bottleneck, LatencyParts, Losses};
use schemars::JsonSchema;
use serde::Serialize;

use crate::cautions::Caution;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub frame: FrameSizes,
    /// One frame's work, with keys ready.
    pub crypto: CryptoCosts,
    /// One sender's.
    pub energy: EnergyReport,
    pub receiver_energy: EnergyReport,
    /// That of the access point or of the first KILAVI relay, where frames are relayed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relay_energy: Option<EnergyReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key_exchange: Option<ExchangeReport>,
    pub latency: LatencyReport,
    /// Delivered payload, for the whole network.
    pub throughput_bits_per_second: f64,
    pub delivery_ratio: f64,
    /// Shares of created packets. With the delivery ratio they sum to one.
    pub losses: Losses,
    pub bottleneck: Bottleneck,
    /// How much of its capacity the bottleneck is offered.
    pub load: f64,
    /// Where most lost packets are lost; else the stage that is near its limit. Null when neither applies.
    pub limited_by: Option<Bottleneck>,
    /// That stage and every other that is overloaded, as a packet meets them.
    pub limits: Vec<Bottleneck>,
    /// Of a Wi-Fi cell that can stay in either.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub states: Option<TwoStates>,
    pub cautions: Vec<Caution>,
    /// The weakest origin among the constants behind the energy of a packet.
    pub origin: Option<Origin>,
    /// The ids of the sources of those constants.
    pub sources: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FrameSizes {
    pub payload_bytes: u32,
    pub security_bytes: usize,
    pub mac_bytes: usize,
    pub air_bytes: u32,
    pub air_seconds: f64,
    /// No standard or paper puts this suite on this network.
    pub hypothetical: bool,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CryptoCosts {
    pub sender: CryptoCost,
    pub receiver: CryptoCost,
    /// Opening and resealing, when Wi-Fi is relayed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub access_point: Option<CryptoCost>,
    /// What an end keeps in RAM for each peer.
    pub state_bytes: usize,
    /// The sender's code and, in logic, its cells. Null where unknown.
    pub code_bytes: Option<f64>,
    pub area: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CryptoCost {
    pub seconds: f64,
    pub joules: f64,
    /// Added to latency without holding the hardware.
    pub delay_seconds: f64,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EnergyReport {
    /// What an offered packet causes: all parts but idle listening, sleep and standby.
    pub active_joules_per_packet: f64,
    /// The same, over the delivery ratio. Null when nothing is delivered.
    pub joules_per_delivered_packet: Option<f64>,
    pub joules_per_delivered_bit: Option<f64>,
    /// With sleep and standby, as is all that follows.
    pub average_watts: f64,
    pub battery_seconds: f64,
    pub total_joules_per_packet: f64,
    /// They sum to `totalJoulesPerPacket`.
    pub parts: JoulesPerPacket,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct JoulesPerPacket {
    pub crypto: f64,
    pub key_setup: f64,
    pub key_exchange: f64,
    pub transfer: f64,
    pub sending: f64,
    pub listening: f64,
    pub waking: f64,
    pub stack: f64,
    /// The radio's current between assessments of the channel.
    pub backoff: f64,
    pub idle_listening: f64,
    /// The radio's.
    pub sleep: f64,
    /// The processor's.
    pub standby: f64,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct LatencyReport {
    /// Null when nothing is delivered.
    pub mean_seconds: Option<f64>,
    pub jitter_seconds: Option<f64>,
    pub p95_seconds: Option<f64>,
    /// They sum to `meanSeconds`.
    pub parts: LatencyParts,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct TwoStates {
    pub calm: StateReport,
    pub congested: StateReport,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StateReport {
    pub delivery_ratio: Option<f64>,
    pub latency_seconds: Option<f64>,
}

/// One exchange.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExchangeReport {
    pub messages: usize,
    pub bytes: usize,
    /// Without retries.
    pub frames: usize,
    /// From its start until both ends have the key.
    pub seconds: f64,
    /// Until the first packet under that key is delivered.
    pub first_packet_seconds: Option<f64>,
    /// The sender's, as are the next two.
    pub joules: f64,
    pub ram_bytes: f64,
    /// Deriving a master key from a passphrase. It is done once, and is part of no other figure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub once: Option<CryptoCost>,
    /// The packets that are sealed under its key.
    pub packets_per_key: f64,
}
