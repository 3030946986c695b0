//! IEEE 802.15.4-2006, in symbols. The standard's name for each constant is given beside it.

use crate::link::{Band, Superframe, Wpan};

/// `aUnitBackoffPeriod`. Slotted CSMA/CA acts only at multiples of it, counted from the beacon's start.
pub const BACKOFF_PERIOD: u32 = 20;
/// One clear channel assessment.
pub const ASSESSMENT: u32 = 8;
/// `aTurnaroundTime`: from receiving to sending, and the gap before an acknowledgement.
pub const TURNAROUND: u32 = 12;
/// The contention window: slotted CSMA/CA needs this many clear assessments in a row.
pub const SLOTTED_ASSESSMENTS: u32 = 2;
/// Preamble, start delimiter and length.
pub const PHY_BYTES: u32 = 6;
pub const ACK_BYTES: u32 = 5;
/// A beacon with a short address, and no guaranteed slots, pending addresses or payload.
pub const BEACON_BYTES: u32 = 13;

/// `macMinSIFSPeriod`, which follows frames of up to `aMaxSIFSFrameSize` bytes, and `macMinLIFSPeriod`.
const SHORT_SPACING: u32 = 12;
const SHORT_FRAME_BYTES: u32 = 18;
const LONG_SPACING: u32 = 40;
/// `aBaseSuperframeDuration`.
const BASE_SUPERFRAME: u32 = 960;

/// By the number of interferers of equal power, from the standard's formula for O-QPSK. Under more, nothing survives.
const BIT_ERROR_RATES: [f64; 3] = [0.0, 1.6e-4, 1.6e-2];

/// The durations that depend on band and frame length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub symbol_seconds: f64,
    symbols_per_byte: u32,
    pub data: u32,
    /// From the end of the data frame to the start of its acknowledgement, which a superframe
    /// holds back to a backoff boundary.
    pub ack_gap: u32,
    pub ack: u32,
    /// `macAckWaitDuration`, from the end of the data frame.
    pub ack_timeout: u32,
    /// From the end of a finished exchange to the next packet's backoff.
    pub spacing: u32,
    pub superframe: Option<SuperframeTiming>,
}

/// Each is a whole number of backoff periods but `beacon`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SuperframeTiming {
    /// From one beacon's start to the next.
    pub interval: u32,
    /// From the beacon's start to the end of the contention access period.
    pub active: u32,
    pub beacon: u32,
    /// The first backoff boundary after the beacon and its spacing.
    pub contention_start: u32,
    /// What must be left of the active period when a backoff ends: assessments, frame, acknowledgement, spacing.
    pub transaction: u32,
}

impl Timing {
    pub fn new(network: &Wpan, mac_bytes: u32) -> Self {
        let (symbol_seconds, symbols_per_byte) = match network.band {
            Band::Mhz2450 => (16e-6, 2),
            Band::Mhz915 => (25e-6, 8),
            Band::Mhz868 => (50e-6, 8),
        };
        let on_air = |bytes: u32| (bytes + PHY_BYTES) * symbols_per_byte;
        let (data, ack) = (on_air(mac_bytes), on_air(ACK_BYTES));
        let ack_gap = if network.superframe.is_some() { next_boundary(data + TURNAROUND) - data } else { TURNAROUND };
        let spacing = if mac_bytes <= SHORT_FRAME_BYTES { SHORT_SPACING } else { LONG_SPACING };
        let exchange = data + if network.acknowledged { ack_gap + ack } else { 0 };
        let superframe = network.superframe.map(|Superframe { beacon_order, superframe_order }| SuperframeTiming {
            interval: BASE_SUPERFRAME << beacon_order,
            active: BASE_SUPERFRAME << superframe_order,
            beacon: on_air(BEACON_BYTES),
            contention_start: next_boundary(on_air(BEACON_BYTES) + SHORT_SPACING),
            transaction: next_boundary(SLOTTED_ASSESSMENTS * BACKOFF_PERIOD + exchange + spacing),
        });
        let ack_timeout = BACKOFF_PERIOD + TURNAROUND + ack;
        Self { symbol_seconds, symbols_per_byte, data, ack_gap, ack, ack_timeout, spacing, superframe }
    }

    /// The chance that a frame on which a receiver has locked comes through so many symbols of interference.
    pub fn survival(&self, interferers: usize, symbols: f64) -> f64 {
        let bits = 8.0 * symbols / f64::from(self.symbols_per_byte);
        // (1 − BER)^bits
        BIT_ERROR_RATES.get(interferers).map_or(0.0, |rate| (1.0 - rate).powf(bits))
    }

    pub fn seconds(&self, symbols: u32) -> f64 {
        f64::from(symbols) * self.symbol_seconds
    }
}

impl SuperframeTiming {
    /// Whether one exchange fits between the beacon and the end of the active period.
    pub fn fits_a_frame(&self) -> bool {
        self.contention_start + self.transaction <= self.active
    }
}

/// The first backoff boundary at or after `symbols`.
pub fn next_boundary(symbols: u32) -> u32 {
    symbols.next_multiple_of(BACKOFF_PERIOD)
}

/// A backoff lasts 0 to `window - 1` periods, once the channel has been found busy `busy_assessments` times.
pub fn backoff_window(network: &Wpan, busy_assessments: u32) -> u32 {
    // 2^BE, with BE = min(macMinBE + NB, macMaxBE)
    1 << (network.min_backoff_exponent + busy_assessments).min(network.max_backoff_exponent)
}
