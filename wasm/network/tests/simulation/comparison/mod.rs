//! Measures the simulator against ns-3, and the analytical models against the simulator.
//! The tests assert on these errors, and the `compare` example prints them.

mod scenarios;

pub use scenarios::{NETWORKS, REGIMES, Regime};

use airtoll_network::accuracy::{ErrorSpread, ReferencePoint};
use airtoll_network::analytic::stated_error;
use airtoll_network::link::Link;
use airtoll_network::outcome::Outcome;
use airtoll_network::simulate::{Estimate, Simulation};

pub fn simulate(link: &Link, seed: u64, packets: u64) -> Estimate {
    Simulation::new(link, seed, packets).expect("the link can be simulated").run()
}

/// Whether the equations are further from a run than their stated error and the run's own interval.
pub fn is_beyond_stated_error(link: &Link, modelled: &Outcome, estimate: &Estimate) -> bool {
    let (allowed, latency) = (stated_error(link, modelled), estimate.outcome.latency.total());
    let delivery_margin = allowed.delivery + estimate.delivery_interval().unwrap_or(0.0);
    let latency_margin = allowed.delay * latency + estimate.latency_interval_seconds().unwrap_or(0.0);
    (modelled.delivery - estimate.outcome.delivery).abs() > delivery_margin
        || (modelled.latency.total() - latency).abs() > latency_margin
}

/// Signed: delivery in points, and the others in percent of the truth.
#[derive(Clone, Copy)]
pub struct Error {
    pub delivery: f64,
    pub delay: f64,
    pub jitter: f64,
    pub p95: f64,
}

impl Error {
    fn of(outcome: &Outcome, delivery: f64, delay_seconds: f64, jitter_seconds: f64, p95_seconds: f64) -> Self {
        // A jitter far below the delay, as when nothing ever queues, is not worth a percentage of its own.
        let jitter_scale = jitter_seconds.max(0.01 * delay_seconds);
        Self {
            delivery: 100.0 * (outcome.delivery - delivery),
            delay: 100.0 * (outcome.latency.total() / delay_seconds - 1.0),
            jitter: 100.0 * (outcome.jitter_seconds - jitter_seconds) / jitter_scale,
            p95: 100.0 * (outcome.p95_seconds / p95_seconds - 1.0),
        }
    }

    pub fn against_ns3(simulated: &Outcome, point: &ReferencePoint) -> Self {
        Self::of(simulated, point.delivery, point.delay_seconds, point.jitter_seconds, point.delay_p95_seconds)
    }

    pub fn against_simulation(modelled: &Outcome, simulated: &Outcome) -> Self {
        Self::of(
            modelled,
            simulated.delivery,
            simulated.latency.total(),
            simulated.jitter_seconds,
            simulated.p95_seconds,
        )
    }
}

/// The median, 90th percentile and worst of the values' sizes.
pub fn spread(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let ErrorSpread { median, ninetieth_percentile, worst } = ErrorSpread::of(values);
    [median, ninetieth_percentile, worst]
}
