//! One history of the network, from empty queues: the event loop, and the warm-up that precedes measuring.

use super::clock::{Event, Ticks, seconds, ticks};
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
/// Where senders keep their phases, a replication measures for at most this many times its warm-up,
/// and the next draws new phases.
const PHASED_WARM_UPS: u64 = 5;
/// A stage of fixed time that is this busy seldom rests, so its sender keeps its phase as a periodic one does.
const LOCKING_LOAD: f64 = 0.95;
/// The queue of one that is 5% overloaded has filled after 1/0.05 turnovers. Nearer to full load it takes one a place.
const LOCKED_TURNOVERS: u64 = 20;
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
    /// Where senders keep their phases: the packets in which their pattern repeats.
    period: Option<u64>,
    turnovers: u64,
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
        let mut replication = Self {
            // Traffic has a stream of its own, so that designs with one seed meet the same arrivals.
            traffic: Traffic::new(link, random.split()),
            world: World::new(link, random.split()),
            mac: link.medium.mac(link),
            period,
            turnovers: TURNOVERS,
            round: period.map_or(packets.min(horizon) / ROUNDS_PER_RUN, |period| 2 * period).max(1),
            longest_warm_up: packets,
            last_packet: horizon,
        };
        if let Some((cycle, places)) = locked_cycle(link, replication.mac.fixed_service()) {
            replication.world.stagger(cycle);
            let is_overloaded = link.packets_per_second * seconds(cycle as f64) > 2.0 - LOCKING_LOAD;
            replication.turnovers = if is_overloaded { LOCKED_TURNOVERS } else { LOCKED_TURNOVERS.max(places.into()) };
            if period.is_none() {
                replication.period = Some(1);
                replication.round =
                    (replication.turnovers * u64::from(link.nodes * places)).min(packets.min(horizon)).max(1);
            }
        }
        replication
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
        if passed < self.turnovers * backlog && !out_of_time {
            return None;
        }
        let longest = self.period.map_or(u64::MAX, |_| world.created * PHASED_WARM_UPS);
        self.last_packet = world.created + self.last_packet.min(longest);
        Some(if passed < FEWEST_TURNOVERS * backlog { WarmUp::StillFilling } else { WarmUp::Settled })
    }

    pub fn is_over(&self) -> bool {
        self.world.created >= self.last_packet
    }

    /// Whether one set of phases would last for much of a batch of this length, and so show in the next too.
    pub fn keeps_phases_through(&self, batch: u64) -> bool {
        self.period.is_some() && self.last_packet > batch / 2
    }

    /// The packets of a period fare differently, so a history ends only between two.
    pub fn is_between_periods(&self) -> bool {
        self.world.created.is_multiple_of(self.period.unwrap_or(1))
    }

    pub fn idle_listening(&self) -> IdleListening {
        self.mac.idle_listening()
    }
}

/// The fixed time that paces each of several overloaded senders, and the places in the queue before it.
fn locked_cycle(link: &Link, mac: Option<Ticks>) -> Option<(Ticks, u32)> {
    let processor = link.sender_processor();
    let service = ticks(processor.service_seconds);
    let (cycle, places) = if link.overlap {
        (service, processor.queue).max((mac.unwrap_or(0), link.mac_queue))
    } else {
        (service + ticks(processor.delay_seconds) + mac.unwrap_or(0), processor.queue)
    };
    (link.nodes > 1 && link.packets_per_second * seconds(cycle as f64) > LOCKING_LOAD).then_some((cycle, places))
}
