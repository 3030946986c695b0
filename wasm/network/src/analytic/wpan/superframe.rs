//! With beacons the channel closes once in every interval, and senders then wake together with a backlog.
//! One sender's queue is followed through the interval, a packet at a time, until each interval repeats the last.
//! The symbols are those of docs/models/beacons.md.

use std::cell::OnceCell;
use std::ops::Range;

use super::backlog::{Backlog, Period};
use super::packet::PacketStats;
use super::schedule::Schedule;
use super::steady::{MacResult, SteadyState};
use crate::analytic::maths::{Moments, PoissonArrivals, lerp, root};
use crate::analytic::queues::{Burst, QueueResult};
use crate::outcome::Unsolved;

/// Rounds whose queues differ by less than this are taken to repeat.
const SAME_ROUND: f64 = 1e-4;
/// Likewise for the delays of two intervals.
const SAME_INTERVAL: f64 = 1e-3;
/// A queue near its capacity drifts for a long time. Once the rounds are spent, this much drift is accepted.
const SLOW_DRIFT: f64 = 2e-2;
const ROUNDS_PER_PLACE: u32 = 10;
const SPARE_ROUNDS: u32 = 100;

pub fn solve(steady: &SteadyState, schedule: &Schedule) -> Result<MacResult, Unsolved> {
    // Start from the queue that the same traffic would build if it all came while the channel was open.
    let compressed_rate = steady.traffic.rate / schedule.usable_share();
    let (log_idle, packet) = steady.poisson_fixed_point(compressed_rate)?;
    let open = schedule.open(steady.setting, &packet);
    let queue = steady.poisson_queue(&packet, compressed_rate);
    let backlog = Backlog::new(queue.departure_distribution(), steady.traffic.rate * queue.queued().accepted);
    let budget = SPARE_ROUNDS + ROUNDS_PER_PLACE * steady.capacity;
    let mut sender =
        TaggedSender { steady, schedule, open, backlog, log_idle, rounds: 0, budget, start: None, tail: None };

    let mut last = sender.follow_interval()?;
    loop {
        let next = sender.follow_interval()?;
        let drift =
            (next.reception.mean() / last.reception.mean() - 1.0).abs() + (next.lost_share() - last.lost_share()).abs();
        let turnover = (next.served.service.probability / sender.backlog.mean_length()).min(1.0);
        let spent = sender.rounds > 3 * budget;
        if drift <= SAME_INTERVAL * turnover || (spent && drift < SLOW_DRIFT) {
            return Ok(next.into_result(schedule, steady.contention.nodes()));
        }
        if sender.rounds > 10 * budget || drift.is_nan() {
            return Err(Unsolved::no_convergence());
        }
        last = next;
    }
}

struct TaggedSender<'a> {
    steady: &'a SteadyState<'a>,
    schedule: &'a Schedule,
    open: f64,
    backlog: Backlog,
    /// The last round's contention, from which the next is sought.
    log_idle: f64,
    rounds: u32,
    /// The most rounds that are followed in one interval.
    budget: u32,
    /// The last round's, which often serves the next too.
    start: Option<RoundStart>,
    tail: Option<Tail>,
}

/// The end of a long interval. The packets that waited for the beacon have left by then, and their ages with them, so
/// it is the same in every interval that opens with the same lengths.
struct Tail {
    at_opening: Backlog,
    sums: IntervalSums,
    at_closing: Backlog,
}

impl TaggedSender<'_> {
    fn follow_interval(&mut self) -> Result<IntervalSums, Unsolved> {
        let closed = Period::new(Moments::fixed(self.schedule.interval - self.open), self.steady);
        let (at_opening, lost) = self.backlog.after(&closed);
        let mut sums = IntervalSums {
            lost,
            found_idle: self.backlog.exactly(0) - at_opening.exactly(0),
            ..IntervalSums::default()
        };
        let waiting_at_head = at_opening.head().first - self.backlog.head().first;
        self.backlog = at_opening.clone();

        let (mut time_left, head) = (self.schedule.serving, SPARE_ROUNDS + self.steady.capacity);
        let mut served = |sender: &mut Self, rounds: Range<u32>, sums: &mut IntervalSums| {
            for index in rounds {
                let round = sender.round(index == 0, time_left)?;
                let rounds_left = time_left / round.seconds;
                let repeats =
                    index >= sender.budget || (index > 0 && round.backlog.distance(&sender.backlog) < SAME_ROUND);
                let weight = if repeats { rounds_left } else { rounds_left.min(1.0) };
                if index == 0 {
                    sums.waiting_for_beacon = waiting_at_head * round.packet.reception.probability;
                }
                let from_backlog = sender.steady.contention.nodes() * at_opening.longer_than(index as usize);
                sums.add(&round, weight, from_backlog);
                sender.backlog.mix_in(&round.backlog, weight.min(1.0));
                time_left -= round.seconds;
                if repeats || time_left <= 0.0 {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        if served(self, 0..head, &mut sums)? {
            return Ok(sums);
        }
        let tail = match self.tail.take().filter(|tail| tail.at_opening.length_distance(&at_opening) < SAME_ROUND) {
            Some(tail) => tail,
            None => {
                let mut sums = IntervalSums::default();
                served(self, head..u32::MAX, &mut sums)?;
                Tail { at_opening: at_opening.clone(), sums, at_closing: self.backlog.clone() }
            }
        };
        sums.join(&tail.sums);
        self.backlog = self.tail.insert(tail).at_closing.clone();
        Ok(sums)
    }

    /// Serves the head of the queue, or else a packet that has just been created.
    fn round(&mut self, opens: bool, time_left: f64) -> Result<Round, Unsolved> {
        self.rounds += 1;
        let mut last = self.start.take();
        self.log_idle = root(-30.0..=30.0, self.log_idle, 1e-3, &mut |log_idle| {
            last.take_if(|last| (last.log_idle, last.opens) != (log_idle, opens));
            let start = last.get_or_insert_with(|| self.start(log_idle, opens));
            let busy = start.busy_share(&self.backlog, time_left).clamp(1e-9, 1.0 - 1e-6);
            // b = S / (S + R), so R = S(1 − b)/b, solved for ln R
            (start.contending_seconds * (1.0 - busy) / busy).ln() - log_idle
        })?;
        let start = self.start.insert(last.ok_or_else(Unsolved::no_convergence)?);
        let periods = || [start.queued_service, start.fresh_service].map(|service| Period::new(service, self.steady));
        let [queued, fresh] = start.periods.get_or_init(periods);
        let (backlog, lost) = self.backlog.after_service(queued, fresh, start.wakes);
        let turned_away = self.backlog.exactly(0) * start.beyond_waking;
        let fresh_share = self.backlog.exactly(0) * start.wakes;
        Ok(Round {
            seconds: start.seconds,
            found_idle: fresh_share,
            wait: self.backlog.head().then(start.queued_setup) + start.fresh_setup * fresh_share,
            packet: start.packet,
            lost: lost + turned_away,
            backlog,
        })
    }

    fn start(&self, log_idle: f64, opens: bool) -> RoundStart {
        let SteadyState { setting, contention, traffic, .. } = self.steady;
        let packet = contention.mean_packet(log_idle.exp());
        // Rounds fill `serving`, while packets arrive and age for only `open`.
        let clock = self.open / self.schedule.serving;
        let service = packet.queue_service(setting, traffic.rate, traffic.preparation);
        let (queued_service, fresh_service) = (service.later.scaled(clock), service.first.scaled(clock));
        // An idle sender wakes just often enough to meet as many packets in a round as a busy one.
        let per_waking = 1.0 + traffic.rate * fresh_service.mean();
        // P(wakes) = λS / (1 + λS′), with S′ the service of a packet that finds the MAC empty
        let wakes = traffic.rate * queued_service.mean() / per_waking;
        let quiet =
            |service| if self.steady.capacity == 1 { 1.0 } else { PoissonArrivals::during(service, traffic.rate).none };
        RoundStart {
            log_idle,
            periods: OnceCell::new(),
            quiet: [queued_service, fresh_service].map(quiet),
            seconds: service.later.mean(),
            contending_seconds: packet.cycle(setting).mean(),
            waking_seconds: traffic.preparation.waking_seconds * clock,
            opens,
            queued_setup: if opens { Moments::AT_ONCE } else { packet.pause(setting, traffic.preparation) },
            fresh_setup: packet.setup_time(setting, traffic.rate, traffic.preparation),
            wakes: wakes.min(1.0),
            beyond_waking: (wakes - 1.0).max(0.0) * per_waking,
            packet,
            queued_service,
            fresh_service,
        }
    }
}

/// A round under one guess at its contention.
struct RoundStart {
    log_idle: f64,
    packet: PacketStats,
    seconds: f64,
    /// S: the part of them that is not spent preparing the packet.
    contending_seconds: f64,
    waking_seconds: f64,
    /// It is the first of its interval, so its packet has been prepared while the channel was closed.
    opens: bool,
    /// Of a queued packet's service and of a fresh one's: the chance that nothing joins the queue, and what does.
    quiet: [f64; 2],
    periods: OnceCell<[Period; 2]>,
    queued_setup: Moments,
    fresh_setup: Moments,
    queued_service: Moments,
    fresh_service: Moments,
    /// Probability that an idle sender gets a packet to serve.
    wakes: f64,
    /// Packets that reach an idle sender and that no waking accounts for, in deep overload.
    beyond_waking: f64,
}

impl RoundStart {
    /// How much of this round another sender contends for. Of two services that start together, one
    /// outlasts the other by the Gini coefficient of their length, and meanwhile meets the next round.
    fn busy_share(&self, backlog: &Backlog, time_left: f64) -> f64 {
        let ([queued_quiet, fresh_quiet], idle_now) = (self.quiet, backlog.exactly(0));
        let idle_next = idle_now * lerp(1.0, fresh_quiet, self.wakes) + backlog.exactly(1) * queued_quiet;
        let scv = self.queued_service.variance() / self.queued_service.mean().powi(2);
        // Gini ≈ √(c² / (π + (4 − π)c²)): c/√π for a normal time, and 1/2 for an exponential one
        let gini = (scv / lerp(std::f64::consts::PI, 4.0, scv)).sqrt();
        let fresh_length = (self.fresh_service.mean() - self.waking_seconds) / self.queued_service.mean();
        let completed = (time_left / self.seconds).min(1.0);
        let contending = if self.opens { 1.0 } else { self.contending_seconds / self.seconds };
        // b = 1 − P(idle) · (1 − P(wakes) · S′/S), less the share spent preparing
        contending * (1.0 - lerp(idle_now, idle_next, gini * completed) * (1.0 - self.wakes * fresh_length))
    }
}

struct Round {
    seconds: f64,
    packet: PacketStats,
    /// The packet served, if there is one, and its age at its first backoff.
    wait: Moments,
    found_idle: f64,
    lost: f64,
    backlog: Backlog,
}

/// One sender's sums over one interval.
#[derive(Default)]
struct IntervalSums {
    served: PacketStats,
    found_idle: f64,
    lost: f64,
    wait: Moments,
    reception: Moments,
    /// The part of `wait` spent at the head of the queue while the channel was closed.
    waiting_for_beacon: f64,
    /// What the receiver gets from all senders' backlogs when the channel opens.
    opening_packets: f64,
    opening_seconds: f64,
}

impl IntervalSums {
    fn add(&mut self, round: &Round, weight: f64, from_backlog: f64) {
        let received = round.packet.reception.probability;
        self.served.add(&round.packet, round.wait.probability * weight);
        self.found_idle += round.found_idle * weight;
        self.lost += round.lost * weight;
        self.wait += round.wait * (received * weight);
        self.reception += round.wait.then(round.packet.reception) * weight;
        self.opening_packets += from_backlog * received * weight.min(1.0);
        self.opening_seconds += from_backlog.min(1.0) * round.seconds * weight.min(1.0);
    }

    /// Adds rounds that come after the opening's backlog has been served.
    fn join(&mut self, later: &Self) {
        self.served.add(&later.served, 1.0);
        self.found_idle += later.found_idle;
        self.lost += later.lost;
        self.wait += later.wait;
        self.reception += later.reception;
    }

    fn lost_share(&self) -> f64 {
        self.lost / (self.lost + self.served.service.probability)
    }

    fn into_result(self, schedule: &Schedule, nodes: f64) -> MacResult {
        let received = nodes * self.reception.probability;
        let queueing = (self.wait.first - self.waiting_for_beacon).max(0.0) / self.wait.probability;
        MacResult {
            mac: QueueResult::from_counts(self.served.service.probability, self.lost, Moments::fixed(queueing)),
            found_idle: self.found_idle / (self.served.service.probability + self.lost),
            packet: self.served.averaged(),
            reception: self.reception.conditional(),
            bursts: vec![
                Burst {
                    packets: self.opening_packets,
                    seconds: self.opening_seconds,
                    share: self.opening_packets / received,
                },
                Burst { packets: received, seconds: schedule.serving, share: 1.0 },
            ],
        }
    }
}
