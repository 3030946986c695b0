//! Queues whose packets come on a timer. See docs/models/periodic.md.

use super::{InterarrivalTime, QueueResult, Served, variable_service};
use crate::analytic::error::SHORT_QUEUE;
use crate::analytic::maths::Moments;

/// A longer busy period is judged by its start.
const LONGEST_BUSY_PERIOD: u32 = 2000;
const MOST_SHORTENING: f64 = 100.0;
const MOST_PLACES: u32 = 128;

/// A server that takes a packet every `period`, and must wake for the first of each busy period.
#[derive(Clone, Copy)]
pub struct PeriodicQueue {
    pub period: f64,
    pub capacity: u32,
    pub waking_seconds: f64,
}

impl PeriodicQueue {
    /// D/D/1/K, which is exact.
    pub fn fixed(self, seconds: f64) -> Served {
        if seconds > self.period && self.capacity > 1 {
            // A freed place is taken half a period later, on average: wait = (K − 1)D − T/2
            let wait = f64::from(self.capacity - 1) * seconds - self.period / 2.0;
            let wait = Moments::new(wait, self.period.powi(2) / 12.0);
            return Served {
                queued: QueueResult::from_counts(self.period, seconds - self.period, wait),
                found_idle: 0.0,
            };
        }
        // Every busy period is the same, so one is followed to its end.
        let (mut wait, mut next) = (Moments::NEVER, 0.0);
        for _ in 0..LONGEST_BUSY_PERIOD {
            let start = self.waking_seconds + wait.probability * seconds;
            wait += Moments::fixed(start - next * self.period);
            // The next packet that is taken comes once the one K places before it has left.
            let leaving = wait.probability + 1.0 - f64::from(self.capacity);
            let room_at = if leaving > 0.0 { self.waking_seconds + leaving * seconds } else { 0.0 };
            next = (room_at / self.period).ceil().max(next + 1.0);
            if next * self.period >= start + seconds {
                break;
            }
        }
        let queued = QueueResult::from_counts(wait.probability, next - wait.probability, wait.conditional());
        Served { queued, found_idle: 1.0 / next }
    }

    /// D/G/1/K. A packet gives up its place `early_release` seconds before its service ends.
    pub fn variable(self, service: Moments, early_release: f64) -> Served {
        // Where waking outlasts the slack, one waking delays several packets, as it would if service were fixed.
        let in_time = self.waking_seconds + service.mean() < self.period || self.capacity == 1;
        let waking = Moments::fixed(if in_time { self.waking_seconds } else { 0.0 });
        let Served { queued, found_idle } = Served::new(self.chain(waking.then(service), early_release));
        let queued = QueueResult { wait: queued.wait.then(waking), ..queued };
        if in_time || service.mean() >= self.period {
            return Served { queued, found_idle };
        }
        let fixed = self.fixed(service.mean());
        Served { queued: queued.or_worse(fixed.queued), found_idle: found_idle.min(fixed.found_idle) }
    }

    fn chain(self, service: Moments, early_release: f64) -> QueueResult {
        // A long queue's chain has few phases to a packet, so it cannot be nearly regular. But waits depend only on
        // service less period, so both are shortened until c² = 1/4, and the same work takes more places.
        let shortened = (2.0 * service.variance().sqrt()).max(service.mean() / MOST_SHORTENING);
        let can_shorten = self.capacity > SHORT_QUEUE && shortened < service.mean() && service.mean() < self.period;
        let mean = if can_shorten { shortened } else { service.mean() };
        let places = (f64::from(self.capacity - 1) * (service.mean() / mean)) as u32 + 1;
        let interarrival = InterarrivalTime::fixed(self.period - (service.mean() - mean));
        variable_service(&interarrival, Moments::new(mean, service.variance()), places.min(MOST_PLACES), early_release)
    }
}

/// How much of a Poisson stream's queueing is left when `senders` periodic ones at random phases bring this `load`.
pub fn randomness(senders: u32, load: f64, capacity: u32) -> f64 {
    // The mean wait of N·D/D/1 over that of M/D/1, each cut off where the queue is: Σ ρᵏ Π (1 − i/N) / Σ ρᵏ
    let (mut periodic, mut poisson, mut power, mut others) = (0.0, 0.0, 1.0, 1.0);
    for ahead in 1..=capacity {
        others *= (1.0 - f64::from(ahead) / f64::from(senders)).max(0.0);
        (periodic, poisson) = (periodic + power * others, poisson + power);
        power *= load.min(1.0);
    }
    periodic / poisson
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fixed(waking_seconds: f64, seconds: f64, capacity: u32) -> [f64; 3] {
        let Served { queued, found_idle } = PeriodicQueue { period: 1.0, capacity, waking_seconds }.fixed(seconds);
        [queued.lost, queued.wait.mean(), found_idle]
    }

    #[test]
    fn fixed_service_is_as_counted_by_hand() {
        assert_eq!(fixed(0.0, 0.99, 8), [0.0, 0.0, 1.0]);
        assert_eq!(fixed(0.0, 1.5, 1), [0.5, 0.0, 0.5]);
        assert_eq!(fixed(0.0, 4.0, 3), [0.75, 7.5, 0.0]);
        // Four packets wait 2, 1.5, 1 and 0.5.
        assert_eq!(fixed(2.0, 0.5, 8), [0.0, 1.25, 0.25]);
    }

    #[test]
    fn a_full_queue_keeps_every_place_whatever_the_unit_of_time() {
        let services_waited = |seconds: f64| {
            let queue = PeriodicQueue { period: seconds / 10.0, capacity: 50, waking_seconds: 0.0 };
            queue.variable(Moments::new(1.0, 0.25).scaled(seconds), 0.0).queued.wait.mean() / seconds
        };
        for milliseconds in 1..200 {
            assert!((services_waited(f64::from(milliseconds) / 1e3) - 48.9).abs() < 0.1, "{milliseconds} ms");
        }
    }
}
