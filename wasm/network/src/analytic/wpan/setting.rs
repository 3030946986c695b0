//! The protocol's constants and the durations that follow from them.

use crate::analytic::maths::Moments;
use crate::link::Wpan;
use crate::timing::wpan::{BACKOFF_PERIOD, SLOTTED_ASSESSMENTS, TURNAROUND, Timing, next_boundary};

/// Everything that shapes contention but the number of senders and their traffic.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    pub network: Wpan,
    pub timing: Timing,
    pub data_intact: f64,
    pub ack_intact: f64,
}

impl Setting {
    /// Probability that an acknowledgement follows a frame that overlapped no other.
    pub fn answered_if_clean(&self) -> f64 {
        if self.network.acknowledged { self.data_intact } else { 0.0 }
    }

    /// The chance that the first of two frames survives so many symbols of the second.
    pub fn captured(&self, symbols: u32) -> f64 {
        if self.network.capture { self.timing.survival(1, symbols.into()) } else { 0.0 }
    }

    /// The least time from the end of one received frame to the end of the next.
    pub fn min_gap(&self) -> f64 {
        let exchange = self.timing.data + self.confirmation();
        self.timing.seconds(match self.timing.superframe {
            Some(_) => next_boundary(exchange) + SLOTTED_ASSESSMENTS * BACKOFF_PERIOD,
            None => exchange + TURNAROUND,
        })
    }

    pub fn duration(&self, symbols: u32) -> Moments {
        Moments::fixed(self.timing.seconds(symbols))
    }

    /// Symbols from the end of a frame to the end of its acknowledgement.
    pub fn confirmation(&self) -> u32 {
        if self.network.acknowledged { self.timing.ack_gap + self.timing.ack } else { 0 }
    }

    /// Symbols from the end of an unanswered frame to the next backoff.
    pub fn retry_gap(&self) -> u32 {
        self.until_backoff(self.timing.data, self.timing.ack_timeout)
    }

    /// Symbols from the end of an exchange to the next packet's backoff.
    pub fn spacing(&self) -> u32 {
        self.until_backoff(self.timing.data + self.confirmation(), self.timing.spacing)
    }

    /// A slotted backoff starts on a boundary, as the frame did `elapsed` symbols ago.
    fn until_backoff(&self, elapsed: u32, pause: u32) -> u32 {
        if self.timing.superframe.is_some() { next_boundary(elapsed + pause) - elapsed } else { pause }
    }
}
