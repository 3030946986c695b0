//! A fixed-time server that gets its packets in bursts, with time to empty between them.
//! The symbols are those of docs/models/beacons.md.

use super::QueueResult;
use crate::analytic::maths::{Moments, PoissonArrivals};

/// Larger bursts are solved in groups of packets, since their size hardly varies.
const MOST_GROUPS: f64 = 100.0;

/// A Poisson number of evenly spaced packets.
#[derive(Clone, Copy)]
pub struct Burst {
    pub packets: f64,
    pub seconds: f64,
    /// Of all the packets that the server gets.
    pub share: f64,
}

impl Burst {
    /// Each packet finds more work than the last, until the queue is full; from then on the excess is lost.
    /// A packet in a burst fares no better than `usual`, which is what the others meet.
    pub fn worsen(&self, usual: QueueResult, service_seconds: f64, capacity: u32) -> QueueResult {
        // D − G
        let falls_behind = service_seconds - self.seconds / self.packets;
        if falls_behind.is_nan() || falls_behind <= 0.0 {
            return usual;
        }
        let group = (self.packets / MOST_GROUPS).max(1.0);
        let most_work = f64::from(capacity - 1) * service_seconds;
        let (mut wait, mut lost) = (Moments::NEVER, 0.0);
        for (ahead, nth) in PoissonArrivals::during(Moments::fixed(1.0), self.packets / group).enumerate() {
            // The m-th packet finds (m − 1)(D − G) of work; a group is taken at its middle
            let work = ((ahead as f64 + 0.5) * group - 0.5) * falls_behind;
            // Beyond (K − 1)D of work, up to a share 1 − G/D is lost
            let dropped = ((work - most_work) / service_seconds).max(0.0).min(falls_behind / service_seconds);
            lost += nth.probability * dropped;
            wait += Moments::fixed(work.min(most_work)) * (nth.probability * (1.0 - dropped));
        }
        let in_burst = QueueResult::from_counts(wait.probability, lost, wait.conditional());
        usual.mix(in_burst.or_worse(usual), self.share.min(1.0))
    }
}
