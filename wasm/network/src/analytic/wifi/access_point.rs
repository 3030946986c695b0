//! The relaying access point: a chain on its queue and on the frames in the stations, which feed it.
//! The symbols are those of step 3 of docs/models/wifi.md.

use super::stations::{Stations, present};
use super::step::{FrameStats, Step};
use crate::analytic::maths::{BandedChain, Moments, lerp};
use crate::analytic::queues::QueueResult;

/// The stations' frames are told apart up to one less than this; the last phase stands for any more.
pub const PHASES: usize = 8;

/// The second hop of the frames that reach the access point's MAC.
pub struct SecondHop {
    /// Its wait runs to the end of the exchange that delivers the frame.
    pub mac: QueueResult,
    /// The part of that wait spent behind other frames.
    pub queueing_seconds: f64,
    pub stats: FrameStats,
    /// A frame's time at the head of the queue.
    pub service_seconds: f64,
    /// Of a frame's times on its two hops: a crowded channel slows both.
    pub covariance: f64,
    /// Probability that it has a backlog, in each phase.
    pub backlog: Vec<f64>,
}

/// One step from one phase, with the access point either idle or backlogged.
struct PhaseTransition {
    step: Step,
    /// Probability that a station's frame leaves, by the phase that follows.
    station_sends: [f64; PHASES],
    access_point_sends: [f64; PHASES],
}

/// `levels` is the stations' solution, and `forwarded` the share of received frames that get past the crypto stage.
pub fn solve(stations: &Stations, levels: &[f64], immediate: &Step, forwarded: f64) -> SecondHop {
    let phases = PHASES.min(stations.occupancies.len());
    let capacity = stations.cell.access_point_capacity;
    let transitions: Vec<_> = (0..phases)
        .map(|phase| [false, true].map(|busy| PhaseTransition::new(stations, levels, phase, busy)))
        .collect();
    let transition_from = |state: usize| &transitions[state % phases][usize::from(state >= phases)];

    let states = (capacity + 1) * phases;
    // While the access point sends, the stations' frames can only grow in number.
    let mut chain = BandedChain::new(states, phases, 2 * phases - 1);
    for state in 0..states {
        let (queue, PhaseTransition { step, station_sends, access_point_sends }) =
            (state / phases, transition_from(state));
        // P(joins the queue) = P(received) · P(passes the crypto) · (1 − P(forwards at once))
        let joins = step.stats.received * forwarded * (1.0 - step.forwards_at_once);
        let (phase, fewest) = (state % phases, (state % phases).saturating_sub(1));
        let station_sends = &station_sends[fewest..phases];
        chain.add_each(state, (queue + 1).min(capacity) * phases + fewest, station_sends, joins);
        chain.add_each(state, queue * phases + fewest, station_sends, 1.0 - joins);
        chain.add_each(state, queue.saturating_sub(1) * phases + phase, &access_point_sends[phase..phases], 1.0);
    }

    let mut sums = SecondHopSums::default();
    let mut hops = HopTimes::default();
    let mut by_phase = vec![[0.0; 2]; phases];
    for (state, probability) in chain.stationary().into_iter().enumerate() {
        let (queue, phase, step) = (state / phases, state % phases, &transition_from(state).step);
        by_phase[phase][usize::from(queue > 0)] += probability;
        let arriving = probability * (1.0 - step.access_point_share) * step.stats.received;
        sums.count(queue, capacity, step, probability, arriving * forwarded);
        if queue < capacity && arriving > 0.0 {
            let contending = &transitions[phase][1].step;
            let first = present(phase, step) as f64 * step.seconds / (1.0 - step.access_point_share);
            // It leaves after queue + 1 wins, each of which takes n + 1 steps
            let queued = (queue + 1) as f64 * contending.seconds / contending.access_point_share;
            hops.count(arriving, first, lerp(queued, immediate.seconds, step.forwards_at_once));
        }
    }
    let backlog = by_phase.iter().map(|[idle, busy]| if *busy > 0.0 { busy / (idle + busy) } else { 0.0 }).collect();
    sums.into_hop(immediate, hops.covariance(), backlog)
}

impl PhaseTransition {
    fn new(stations: &Stations, levels: &[f64], phase: usize, backlogged: bool) -> Self {
        let top = PHASES.min(stations.occupancies.len()) - 1;
        let lumped = if phase == top { levels.get(top..).unwrap_or_default() } else { &[] };
        let total: f64 = lumped.iter().sum();
        let (lumped, total) = if total > 1e-200 { (lumped, total) } else { (&[1.0][..], 1.0) };
        let (mut step, mut with_room) = (Step::default(), 0.0);
        for (occupancy, probability) in
            stations.occupancies[phase..].iter().zip(lumped).filter(|(_, p)| **p > 1e-12 * total)
        {
            step.add(&stations.steps.at(backlogged, occupancy.backlogged), probability / total);
            with_room += occupancy.with_room * probability / total;
        }
        let present = present(phase, &step);
        let with_room = if present == phase { with_room } else { stations.occupancies[present].with_room };
        // The top phase is left only from its lowest level.
        let (can_fall, stays) = (lumped[0] / total, stations.cell.stays);

        let room = (stations.occupancies.len() - 1 - present).min(PHASES);
        let more =
            stations.cell.arrivals(with_room, step.duration()).take(room).map(|nth| nth.probability).chain([0.0]);
        let (mut station_sends, mut access_point_sends, mut at_least) = ([0.0; PHASES], [0.0; PHASES], 1.0);
        for (frames, more) in (present..).zip(more) {
            // P(A = m) = P(A ≥ m) − P(A ≥ m + 1)
            let exactly = std::mem::replace(&mut at_least, more) - more;
            access_point_sends[frames.min(top)] += exactly * step.access_point_share;
            let station = exactly * (1.0 - step.access_point_share);
            station_sends[frames.saturating_sub(1).min(top)] += station * can_fall * (1.0 - stays);
            station_sends[frames.min(top)] += station * can_fall * stays;
            station_sends[top] += station * (1.0 - can_fall);
        }
        Self { step, station_sends, access_point_sends }
    }
}

/// The times that a frame can expect on its two hops, given the state in which it passes between them.
#[derive(Default)]
struct HopTimes {
    first: Moments,
    second: Moments,
    both: Moments,
}

impl HopTimes {
    fn count(&mut self, probability: f64, first: f64, second: f64) {
        self.first += Moments::fixed(first) * probability;
        self.second += Moments::fixed(second) * probability;
        self.both += Moments::fixed(first + second) * probability;
    }

    fn covariance(&self) -> f64 {
        // Cov[X, Y] = (Var[X + Y] − Var[X] − Var[Y]) / 2
        (self.both.variance() - self.first.variance() - self.second.variance()) / 2.0
    }
}

/// Means per step.
#[derive(Default)]
struct SecondHopSums {
    sent_at_once: f64,
    sent_from_queue: f64,
    lost: f64,
    /// The frames that an accepted frame finds ahead of it.
    found: Moments,
    service_seconds: f64,
    queueing_seconds: f64,
    stats: FrameStats,
}

impl SecondHopSums {
    fn count(&mut self, queue: usize, capacity: usize, step: &Step, probability: f64, offered: f64) {
        if queue < capacity {
            self.found += Moments::fixed(queue as f64) * offered;
        } else {
            self.lost += offered;
        }
        self.sent_at_once += offered * step.forwards_at_once;
        if queue > 0 {
            self.sent_from_queue += probability * step.access_point_share;
            self.stats.add(&step.stats, probability * step.access_point_share);
            self.service_seconds += probability * step.seconds;
            self.queueing_seconds += probability * (queue - 1) as f64 * step.seconds;
        }
    }

    fn into_hop(self, immediate: &Step, covariance: f64, backlog: Vec<f64>) -> SecondHop {
        let sent = self.sent_at_once + self.sent_from_queue;
        let queued_share = self.sent_from_queue / sent;
        let queued_stats = self.stats.times(1.0 / self.sent_from_queue.max(f64::MIN_POSITIVE));
        let service = self.service_seconds / self.sent_from_queue.max(f64::MIN_POSITIVE);
        let service = Moments::new(service, queued_stats.scv * service * service);
        let at_once = Moments::new(immediate.seconds, immediate.stats.scv * immediate.seconds.powi(2));
        let reception = service.scaled(queued_stats.reception_share) * queued_share
            + at_once.scaled(immediate.stats.reception_share) * (1.0 - queued_share);

        // Little's law
        let queueing_seconds = self.queueing_seconds / sent;
        // A sum of L services, for the L frames found: Var[Q] = Var[L] · E[S]² + E[L] · Var[S]
        let queueing_variance = self.found.variance() * service.mean().powi(2) + self.found.mean() * service.variance();
        let mut stats = queued_stats.times(queued_share);
        stats.add(&immediate.stats, 1.0 - queued_share);
        SecondHop {
            mac: QueueResult::from_counts(
                sent,
                self.lost,
                reception.then(Moments::new(queueing_seconds, queueing_variance)),
            ),
            queueing_seconds,
            stats,
            service_seconds: queued_share * service.mean() + (1.0 - queued_share) * immediate.seconds,
            covariance,
            backlog,
        }
    }
}
