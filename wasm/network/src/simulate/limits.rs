//! What the simulator refuses, before it starts.

use super::traffic::packets_per_period;
use crate::link::Link;
use crate::outcome::Unsolved;
use std::ops::RangeInclusive;

/// The lengths that a run may have.
pub const PACKETS: RangeInclusive<u64> = 1_000..=100_000_000;

/// These keep simulated time within its 64 bits of nanoseconds.
const SLOWEST_PACKETS_PER_SECOND: f64 = 1e-6;
const LONGEST_STAY_SECONDS: f64 = 1e8;

pub fn check(link: &Link) -> Result<(), Unsolved> {
    let refuse = |reason: &str| Err(Unsolved(reason.into()));
    if link.nodes == 0 || link.mac_queue == 0 || packets_per_period(link) == Some(0) {
        return refuse("A simulation needs at least one node, one flow and one place in the MAC queue.");
    }
    if !(SLOWEST_PACKETS_PER_SECOND..f64::INFINITY).contains(&link.packets_per_second) {
        return refuse("A simulation needs at least one packet per million seconds from each node.");
    }
    let stays = [link.sender_processor(), link.access_point, link.receiver_processor()]
        .map(|stage| stage.service_seconds * f64::from(stage.queue.max(1)) + stage.delay_seconds);
    if !stays.iter().chain([&link.waking_seconds]).all(|stay| (0.0..LONGEST_STAY_SECONDS).contains(stay)) {
        return refuse("A full crypto queue would take years to empty, which is too long to simulate.");
    }
    link.medium.check_simulation(link)
}
