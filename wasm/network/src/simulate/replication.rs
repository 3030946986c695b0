//! One history of the network, from empty queues: the event loop, and the warm-up that precedes measuring.

use super::clock::Event;
use super::mac::Mac;
use super::random::Random;
use super::tally::{IdleListening, Tally};
use super::traffic::{Traffic, packets_per_period};
use super::world::World;
use crate::link::Link;

/// The queues have forgotten their empty start once this many times their contents have passed through them.
const TURNOVERS: u64 = 50;
/// With fewer than this when the warm-up has to stop, the result is marked as unsettled.
const FEWEST_TURNOVERS: u64 = 3;
/// Poisson traffic warms up in rounds of this fraction of the run.
const ROUNDS_PER_RUN: u64 = 10;
/// Periodic senders keep their phases, so a replication measures for only this many times its warm-up,
/// and the next draws new phases.
const PERIODIC_WARM_UPS: u64 = 5;
/// A replication stops after about 30 years, well before its nanoseconds overflow.
const HORIZON_SECONDS: f64 = 1e9;
/// A packet that its own sender refuses costs almost nothing to simulate and tells nothing of latency,
/// so it takes this many of them to count as one towards a run's length.
const REFUSALS_PER_PACKET: u64 = 16;

/// How much of a run's length the packets of a tally make up.
pub fn length(tally: &Tally) -> u64 {
    tally.packets() - tally.refused() + tally.refused() / REFUSALS_PER_PACKET
}

pub struct Replication {
    pub world: World,
    traffic: Traffic,
    mac: Box<dyn Mac>,
    periodic: bool,
    /// The warm-up may end after each round of this many packets.
    round: u64,
    longest_warm_up: u64,
    /// The number of packets created at which this history ends.
    last_packet: u64,
}

/// How a warm-up ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WarmUp {
    Settled,
    StillFilling,
}

impl Replication {
    /// `packets` is the length of the whole run, which bounds the warm-up.
    pub fn new(link: &Link, random: &mut Random, packets: u64) -> Self {
        let horizon = (f64::from(link.nodes) * link.packets_per_second * HORIZON_SECONDS) as u64;
        let period = packets_per_period(link);
        Self {
            // Traffic has a stream of its own, so that designs with one seed meet the same arrivals.
            traffic: Traffic::new(link, random.split()),
            world: World::new(link, random.split()),
            mac: link.medium.mac(link),
            periodic: period.is_some(),
            round: period.map_or(packets.min(horizon) / ROUNDS_PER_RUN, |period| 2 * period).max(1),
            longest_warm_up: packets,
            last_packet: horizon,
        }
    }

    /// Runs up to and including the next packet's creation.
    pub fn step(&mut self) {
        let (world, arrival) = (&mut self.world, self.traffic.next);
        while let Some((time, event, station)) = world.events.take_until(arrival.time) {
            world.now = time;
            match event {
                Event::Sealed if world.leave_crypto(station) => self.mac.wake(world, station),
                Event::Sealed => {}
                _ => self.mac.handle(world, event, station),
            }
        }
        world.now = arrival.time;
        if world.create(arrival.sender) {
            self.mac.wake(world, arrival.sender);
        }
        self.traffic.advance();
    }

    /// One step of the warm-up, and whether that ends it. The world's tally holds the warm-up so far.
    pub fn warm_up(&mut self) -> Option<WarmUp> {
        self.step();
        let world = &self.world;
        if !world.created.is_multiple_of(self.round) {
            return None;
        }
        let (passed, backlog) = (world.tally.packets() - world.tally.refused(), world.backlog());
        let out_of_time = length(&world.tally) + world.unfinished() >= self.longest_warm_up;
        if passed < TURNOVERS * backlog && !out_of_time {
            return None;
        }
        let whole_periods = world.created * (1 + PERIODIC_WARM_UPS);
        self.last_packet = if self.periodic { whole_periods } else { world.created + self.last_packet };
        Some(if passed < FEWEST_TURNOVERS * backlog { WarmUp::StillFilling } else { WarmUp::Settled })
    }

    pub fn is_over(&self) -> bool {
        self.world.created >= self.last_packet
    }

    pub fn idle_listening(&self) -> IdleListening {
        self.mac.idle_listening()
    }
}
