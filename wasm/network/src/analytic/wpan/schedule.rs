//! How much of a beacon interval the senders can use.

use super::packet::PacketStats;
use super::setting::Setting;
use crate::analytic::maths::Moments;
use crate::outcome::Unsolved;
use crate::timing::wpan::{BACKOFF_PERIOD, SLOTTED_ASSESSMENTS, SuperframeTiming, backoff_window};

/// One beacon interval, in seconds.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub interval: f64,
    /// The part of it in which a backoff may end: late enough for the beacon, early enough for the exchange.
    starting: f64,
    /// The service that a sender with a backlog gets. The last exchange runs on after the last chance to start.
    pub serving: f64,
}

impl Schedule {
    pub fn new(setting: &Setting, superframe: &SuperframeTiming) -> Result<Self, Unsolved> {
        if !superframe.fits_a_frame() {
            let reason =
                "This frame does not fit in the active period. Raise the superframe order or send fewer bytes.";
            return Err(Unsolved(reason.into()));
        }
        let timing = &setting.timing;
        let starting = superframe.active - superframe.contention_start - superframe.transaction + BACKOFF_PERIOD;
        let window = backoff_window(&setting.network, 0);
        let backoff_in_time = (f64::from(starting) / f64::from(window * BACKOFF_PERIOD)).min(1.0);
        let backoff = Moments::backoff(window, timing.seconds(BACKOFF_PERIOD)).mean();
        // On average half of one exchange, less a backoff, runs on after the last start
        let overhang = (timing.seconds(superframe.transaction) - backoff).max(0.0) / 2.0;
        let starting = timing.seconds(starting);
        Ok(Self {
            interval: timing.seconds(superframe.interval),
            starting,
            serving: starting + backoff_in_time * overhang,
        })
    }

    /// The channel's capacity as a share of what it would be if it never closed.
    pub fn usable_share(&self) -> f64 {
        self.serving / self.interval
    }

    /// A packet created in this much of the interval gets through before the channel closes, if the time
    /// that it needs to gain the channel is spread evenly about its mean.
    pub fn open(&self, setting: &Setting, packet: &PacketStats) -> f64 {
        let timing = &setting.timing;
        let access = packet.reception.mean() - timing.seconds(SLOTTED_ASSESSMENTS * BACKOFF_PERIOD + timing.data);
        let longest = 2.0 * access.max(0.0) + timing.seconds(BACKOFF_PERIOD);
        let in_time = longest.min(self.starting);
        // E[max(starting − X, 0)] for X uniform from 0 to U: (y/U)(starting − y/2), with y = min(U, starting)
        in_time / longest * (self.starting - in_time / 2.0)
    }
}
