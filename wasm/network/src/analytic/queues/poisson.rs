//! M/G/1/K, solved at the moments when a packet leaves.

use super::QueueResult;
use crate::analytic::maths::{Moments, PoissonArrivals, Weights};

/// A server whose first packet after an idle period may take a different time from the rest.
#[derive(Clone, Copy, Debug)]
pub struct ServiceTimes {
    pub first: Moments,
    pub later: Moments,
}

impl ServiceTimes {
    pub fn always(time: Moments) -> Self {
        Self { first: time, later: time }
    }
}

pub struct PoissonQueue {
    rate: f64,
    service: ServiceTimes,
    /// π(j): the probability that a departure leaves each number of packets behind.
    departure_distribution: Vec<f64>,
}

impl PoissonQueue {
    /// As many departures raise the queue past each level as bring it back down.
    pub fn new(rate: f64, capacity: u32, service: ServiceTimes) -> Self {
        let capacity = capacity as usize;
        let chances =
            |arrivals: PoissonArrivals| arrivals.take(capacity).map(|nth| nth.probability).collect::<Vec<_>>();
        let during_later = PoissonArrivals::during(service.later, rate);
        let quiet_service = during_later.none;
        let (first, later) = (chances(PoissonArrivals::during(service.first, rate)), chances(during_later));
        let mut weights = Weights::starting_at(0);
        for level in 1..capacity {
            let below = weights.so_far();
            let from_empty = below[0] * first.get(level - 1).unwrap_or(&0.0);
            let from_busy: f64 = below[1..].iter().rev().zip(later.iter().skip(1)).map(|(w, chance)| w * chance).sum();
            // π(j) · P(A = 0) = π(0) · P(A ≥ j) + Σ π(i) · P(A ≥ j − i + 1), over i = 1 … j − 1
            weights.balance(from_empty + from_busy, quiet_service);
        }
        Self { rate, service, departure_distribution: weights.normalised() }
    }

    pub fn departure_distribution(&self) -> &[f64] {
        &self.departure_distribution
    }

    /// Probability that a departure leaves the queue empty.
    pub fn empty_probability(&self) -> f64 {
        self.departure_distribution[0]
    }

    /// A packet that arrives during a service waits for the rest of it, and for every packet ahead.
    pub fn queued(&self) -> QueueResult {
        let capacity = self.departure_distribution.len();
        let after_empty = self.admissions(self.service.first)[capacity - 1];
        let mut wait = (Moments::AT_ONCE + after_empty.wait) * self.empty_probability();
        let mut lost = after_empty.lost * self.empty_probability();
        let by_room = self.admissions(self.service.later);
        let mut already_waiting = Moments::AT_ONCE;
        for (present, &probability) in self.departure_distribution.iter().enumerate().skip(1) {
            let admitted = by_room[capacity - present];
            // The m-th arrival waits for the rest of this service, and for i + m − 2 whole ones
            wait += already_waiting.then(admitted.wait) * probability;
            lost += admitted.lost * probability;
            already_waiting = already_waiting.then(self.service.later);
        }
        // Each service accepts one packet, so P(loss) = lost / (1 + lost)
        QueueResult::from_counts(1.0, lost, wait.conditional())
    }

    /// The arrivals during one service, for each amount of free room.
    fn admissions(&self, service: Moments) -> Vec<Admitted> {
        let mut arrivals = PoissonArrivals::during(service, self.rate);
        let (mut wait, mut ahead) = (Moments::NEVER, Moments::AT_ONCE);
        let with_one_more_place = |_| {
            let admitted = Admitted { wait, lost: arrivals.remaining() };
            wait += arrivals.next().unwrap_or_default().then(ahead);
            ahead = ahead.then(self.service.later);
            admitted
        };
        self.departure_distribution.iter().map(with_one_more_place).collect()
    }
}

#[derive(Clone, Copy)]
struct Admitted {
    /// Summed over those admitted: the wait for this service and for each other.
    wait: Moments,
    lost: f64,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solve(load: f64, capacity: u32, service: Moments) -> QueueResult {
        PoissonQueue::new(load, capacity, ServiceTimes::always(service)).queued()
    }

    #[test]
    fn a_deep_queue_follows_pollaczek_and_khinchine() {
        for load in [1e-9, 0.5, 0.8] {
            let wait = solve(load, 100, Moments::fixed(1.0)).wait;
            let mean = load / (2.0 * (1.0 - load));
            assert!((wait.mean() / mean - 1.0).abs() < 1e-5);
            assert!((wait.variance() - mean * mean - load / (3.0 * (1.0 - load))).abs() < 1e-5);
        }
    }

    #[test]
    fn exponential_service_loses_what_the_textbook_says() {
        for (load, capacity) in [(0.5_f64, 1), (0.9, 4), (3.0, 8), (1e6, 20)] {
            let full = (1.0 - load) * load.powi(capacity) / (1.0 - load.powi(capacity + 1));
            assert!((solve(load, capacity as u32, Moments::new(1.0, 1.0)).lost - full).abs() < 1e-8);
        }
    }
}
