//! Single first-in, first-out queues whose capacity counts the packet in service. See docs/models/queues.md.

mod burst;
mod interarrival;
mod periodic;
mod poisson;
mod work;

pub use burst::Burst;
pub use interarrival::InterarrivalTime;
pub use periodic::{PeriodicQueue, randomness};
pub use poisson::{PoissonQueue, ServiceTimes};
pub use work::{fixed_service, variable_service};

use super::maths::{Moments, lerp};

/// What a queue does to its arrivals.
#[derive(Clone, Copy, Debug)]
pub struct QueueResult {
    /// Share of arrivals that find room. It is kept beside `lost` because either may be tiny.
    pub accepted: f64,
    pub lost: f64,
    /// Of an accepted packet, until its service starts.
    pub wait: Moments,
}

impl QueueResult {
    pub const NO_QUEUE: Self = Self { accepted: 1.0, lost: 0.0, wait: Moments::AT_ONCE };

    pub fn from_counts(accepted: f64, lost: f64, wait: Moments) -> Self {
        Self { accepted: accepted / (accepted + lost), lost: lost / (accepted + lost), wait }
    }

    /// The larger loss and the longer wait.
    pub fn or_worse(self, other: Self) -> Self {
        let wait = if self.wait.mean() > other.wait.mean() { self.wait } else { other.wait };
        Self { wait, ..if self.lost > other.lost { self } else { other } }
    }

    pub fn mix(self, other: Self, share: f64) -> Self {
        Self {
            accepted: lerp(self.accepted, other.accepted, share),
            lost: lerp(self.lost, other.lost, share),
            wait: self.wait * (1.0 - share) + other.wait * share,
        }
    }
}

/// A sender's queue.
pub struct Served {
    /// Its wait includes any waking.
    pub queued: QueueResult,
    /// The share of arrivals that find no other packet.
    pub found_idle: f64,
}

impl Served {
    pub fn new(queued: QueueResult) -> Self {
        // P(waits) = 2E[Q]² / E[Q²], if the waits that do occur are exponential
        let waits = 2.0 * queued.wait.first.powi(2) / queued.wait.second.max(f64::MIN_POSITIVE);
        Self { queued, found_idle: queued.accepted * (1.0 - waits).max(0.0) }
    }
}
