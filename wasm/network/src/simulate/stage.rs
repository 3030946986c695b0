//! A processor. Its service time is fixed, so a packet's start and end are known as it arrives.

use super::clock::{Ticks, ticks};
use crate::link::CryptoStage;

#[derive(Clone, Copy)]
pub struct Processor {
    /// The overheads on either side of the crypto.
    before: Ticks,
    after: Ticks,
    /// Crypto and both overheads.
    service: Ticks,
    delay: Ticks,
    /// The work ahead of a packet that takes the last place in the queue.
    longest_wait: Ticks,
    /// Its last arrival, which KILAVI's relays announce ahead of time, or the end of its waking.
    working_from: Ticks,
    free_at: Ticks,
}

/// When a processor takes up a packet, when its crypto starts and ends, and when the packet leaves.
#[derive(Clone, Copy, Default)]
pub struct ServicePeriod {
    pub start: Ticks,
    pub crypto_start: Ticks,
    pub crypto_end: Ticks,
    pub end: Ticks,
}

impl Processor {
    pub fn new(before_seconds: f64, stage: &CryptoStage, after_seconds: f64) -> Self {
        let (before, after) = (ticks(before_seconds), ticks(after_seconds));
        let service = before + ticks(stage.service_seconds) + after;
        let longest_wait = service * Ticks::from(stage.queue.saturating_sub(1));
        let delay = ticks(stage.delay_seconds);
        Self { before, after, service, delay, longest_wait, working_from: 0, free_at: 0 }
    }

    /// An idle processor starts no work before `time`.
    pub fn wake_at(&mut self, time: Ticks) {
        self.working_from = self.working_from.max(time);
    }

    /// `None` when the queue is full.
    pub fn admit(&mut self, now: Ticks) -> Option<ServicePeriod> {
        self.working_from = self.working_from.max(now);
        let start = self.free_at.max(self.working_from);
        (start - self.working_from <= self.longest_wait).then(|| {
            self.free_at = start + self.service;
            let end = self.free_at + self.delay;
            ServicePeriod { start, crypto_start: start + self.before, crypto_end: end - self.after, end }
        })
    }

    /// Packets queued or in service.
    pub fn backlog(&self, now: Ticks) -> u64 {
        self.free_at.saturating_sub(now.max(self.working_from)).div_ceil(self.service.max(1))
    }
}
