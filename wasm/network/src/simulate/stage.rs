//! A crypto stage. Its service time is fixed, so a packet's start and end are known as it arrives.

use super::clock::{Ticks, ticks};
use crate::link::CryptoStage;

#[derive(Clone, Copy)]
pub struct CryptoServer {
    service: Ticks,
    delay: Ticks,
    /// The wait of a packet that takes the last place in the queue.
    longest_wait: Ticks,
    free_at: Ticks,
}

/// When a packet's crypto starts and ends.
#[derive(Clone, Copy)]
pub struct ServicePeriod {
    pub start: Ticks,
    pub end: Ticks,
}

impl CryptoServer {
    pub fn new(stage: &CryptoStage) -> Self {
        let service = ticks(stage.service_seconds);
        let longest_wait = service * Ticks::from(stage.queue.saturating_sub(1));
        Self { service, delay: ticks(stage.delay_seconds), longest_wait, free_at: 0 }
    }

    /// `None` when the queue is full.
    pub fn admit(&mut self, now: Ticks) -> Option<ServicePeriod> {
        let start = self.free_at.max(now);
        (start - now <= self.longest_wait).then(|| {
            self.free_at = start + self.service;
            ServicePeriod { start, end: self.free_at + self.delay }
        })
    }

    /// Packets queued or in service.
    pub fn backlog(&self, now: Ticks) -> u64 {
        self.free_at.saturating_sub(now).div_ceil(self.service.max(1))
    }
}
