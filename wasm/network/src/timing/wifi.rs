//! IEEE 802.11a OFDM with the distributed coordination function, in microseconds.

use crate::link::Wifi;

pub const MICROSECOND: f64 = 1e-6;
pub const SLOT: u32 = 9;
pub const SIFS: u32 = 16;
pub const DIFS: u32 = SIFS + 2 * SLOT;
/// Frames that start closer together than this collide.
pub const CARRIER_SENSE: u32 = 4;
/// From the end of a data frame until its sender knows that no acknowledgement has begun.
pub const ACK_TIMEOUT: u32 = SIFS + SLOT + PREAMBLE;
/// Transmissions of one frame on one hop before it is dropped.
pub const MAX_ATTEMPTS: u32 = 7;
/// The SIGNAL and SERVICE fields and the tail, in whole bytes. Training symbols and padding carry no bits that matter.
pub const PHY_BYTES: u32 = 6;
pub const ACK_BYTES: u32 = 14;

/// Training symbols and the SIGNAL field.
const PREAMBLE: u32 = 20;
const SYMBOL: u32 = 4;
const SERVICE_AND_TAIL_BITS: u32 = 22;
const FIRST_WINDOW: u32 = 16;
/// An acknowledgement uses the fastest of these that is no faster than its data frame.
const BASIC_RATES_MBPS: [u32; 3] = [24, 12, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub data: u32,
    pub ack: u32,
}

impl Timing {
    pub fn new(network: &Wifi, mac_bytes: u32) -> Self {
        let ack_rate = BASIC_RATES_MBPS.into_iter().find(|&rate| rate <= network.rate_mbps).unwrap_or(6);
        Self { data: airtime(mac_bytes, network.rate_mbps), ack: airtime(ACK_BYTES, ack_rate) }
    }
}

/// Attempt 0 to 6 backs off for 0 to `window - 1` idle slots.
pub fn backoff_window(attempt: u32) -> u32 {
    // W(i) = 16 · 2^i
    FIRST_WINDOW << attempt
}

fn airtime(bytes: u32, rate_mbps: u32) -> u32 {
    // airtime = 20 + 4 · ⌈(22 + 8 · bytes) / 4R⌉
    PREAMBLE + SYMBOL * (SERVICE_AND_TAIL_BITS + 8 * bytes).div_ceil(SYMBOL * rate_mbps)
}
