//! A seeded, event-driven simulator of single packets. It shares the protocols' timing with the analytical
//! models, and none of their mathematics. See docs/simulation.md.

pub(crate) mod clock;
mod estimate;
mod histogram;
mod limits;
pub(crate) mod mac;
mod random;
mod replication;
mod stage;
pub(crate) mod tally;
mod timeline;
pub(crate) mod trace;
mod traffic;
pub(crate) mod world;

pub use estimate::{Estimate, PacketCounts, half_width};
pub use histogram::{LatencyBar, LatencyDistribution};
pub use limits::PACKETS;
pub use tally::LossCause;
pub use timeline::{Timeline, TimelineLane, TimelineNode, TimelineStep, timeline};
pub use trace::PacketActivity;

use crate::link::Link;
use crate::outcome::{Outcome, Unsolved};
use estimate::BATCHES;
use histogram::Histogram;
use random::Random;
use replication::{Replication, WarmUp, length};
use std::mem::take;
use tally::Tally;

/// Enough that a run's own noise is smaller than that of the ns-3 points it is held to.
pub const DEFAULT_PACKETS: u64 = 300_000;

/// A run in progress. Its results depend on link, seed and length, and not on how it is sliced.
pub struct Simulation {
    link: Link,
    packets: u64,
    random: Random,
    replication: Replication,
    /// Here while a replication warms up, and lent to its world while it is measured.
    latencies: Option<Histogram>,
    /// Each with the 95th percentile of its latencies.
    batches: Vec<(Tally, f64)>,
    /// The latencies of those batches.
    batched_latencies: Histogram,
    /// What earlier replications put into the batch that is now being filled.
    open_batch: Tally,
    warm_ups: Tally,
    /// Of the replications that have ended.
    created: u64,
    unfinished: u64,
    settled: bool,
}

impl Simulation {
    /// A run that measures at least `packets` packets after its warm-up. The length is held within [`PACKETS`].
    pub fn new(link: &Link, seed: u64, packets: u64) -> Result<Self, Unsolved> {
        limits::check(link)?;
        let packets = packets.clamp(*PACKETS.start(), *PACKETS.end());
        let mut random = Random::new(seed);
        Ok(Self {
            link: link.clone(),
            packets,
            replication: Replication::new(link, &mut random, packets),
            random,
            latencies: Some(Histogram::default()),
            batches: Vec::with_capacity(BATCHES),
            batched_latencies: Histogram::default(),
            open_batch: Tally::default(),
            warm_ups: Tally::default(),
            created: 0,
            unfinished: 0,
            settled: true,
        })
    }

    /// Creates up to `packets` more packets, and gives the result if that ends the run.
    pub fn advance(&mut self, packets: u64) -> Option<Estimate> {
        for _ in 0..packets {
            if self.batches.len() == BATCHES {
                break;
            }
            if self.latencies.is_some() { self.warm_up() } else { self.measure() }
        }
        (self.batches.len() == BATCHES).then(|| self.estimate())
    }

    /// Runs to the end.
    pub fn run(mut self) -> Estimate {
        self.advance(u64::MAX).expect("every run is shorter than that")
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.batches.len() as f64 / BATCHES as f64
    }

    fn warm_up(&mut self) {
        if let Some(ending) = self.replication.warm_up() {
            self.settled &= ending == WarmUp::Settled;
            self.warm_ups.add(&take(&mut self.replication.world.tally));
            self.replication.world.latencies = self.latencies.take();
        }
    }

    fn measure(&mut self) {
        self.replication.step();
        let measured = length(&self.open_batch) + length(&self.replication.world.tally);
        let batch = self.packets.div_ceil(BATCHES as u64);
        // Batches that shared their phases would agree too well
        let starts_afresh = self.replication.keeps_phases_through(batch);
        if measured >= batch && (!starts_afresh || self.replication.is_between_periods()) {
            self.open_batch.add(&take(&mut self.replication.world.tally));
            let latencies = self.replication.world.latencies.clone().expect("a measured world has the histogram");
            self.batches.push((take(&mut self.open_batch), latencies.p95_since(&self.batched_latencies)));
            self.batched_latencies = latencies;
            if starts_afresh && self.batches.len() < BATCHES {
                self.replicate();
            }
        } else if self.replication.is_over() {
            self.replicate();
        }
    }

    fn replicate(&mut self) {
        let next = Replication::new(&self.link, &mut self.random, self.packets);
        let ended = std::mem::replace(&mut self.replication, next).world;
        self.open_batch.add(&ended.tally);
        self.created += ended.created;
        self.unfinished += ended.unfinished();
        self.latencies = ended.latencies;
    }

    fn estimate(&self) -> Estimate {
        let (world, idle) = (&self.replication.world, self.replication.idle_listening());
        let mut measured = Tally::default();
        self.batches.iter().for_each(|(batch, _)| measured.add(batch));
        let latency = self.batched_latencies.distribution();
        let outcome = |tally: &Tally, p95_seconds| Outcome { p95_seconds, ..tally.outcome(idle) };
        let delivered = self.warm_ups.delivered + measured.delivered;
        Estimate {
            outcome: outcome(&measured, latency.as_ref().map_or(0.0, |latency| latency.p95_seconds)),
            batches: self.batches.iter().map(|(batch, p95)| outcome(batch, *p95)).collect(),
            latency,
            packets: PacketCounts {
                created: self.created + world.created,
                delivered,
                lost: self.warm_ups.packets() + measured.packets() - delivered,
                unfinished: self.unfinished + world.unfinished(),
                measured: measured.packets(),
            },
            settled: self.settled,
        }
    }
}
