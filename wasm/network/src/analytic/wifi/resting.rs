//! Stations whose queue the cell's chain cannot follow: they send on a timer, behind a crypto stage, or prepare each
//! frame only once the last has gone. The cell sees stations with one place, which rest between busy periods; each
//! station's queue sees the cell's service time. See "Stations that rest" in docs/models/wifi.md.

use super::cell::Cell;
use super::first_hop::FirstHop;
use super::solve_cell;
use crate::analytic::error::SHORT_QUEUE;
use crate::analytic::maths::{Moments, root};
use crate::analytic::queues::Served;
use crate::analytic::stages::{CarriedTraffic, OfferedTraffic};
use crate::link::{Link, Wifi};
use crate::outcome::{LatencyParts, Losses, Unsolved};

/// On the logarithm of the service time.
const TOLERANCE: f64 = 1e-4;
/// Far below a slot: such a station is as good as saturated.
const SHORTEST_REST: f64 = 1e-6;
/// Below this load, the sender's crypto leaves its output as good as Poisson.
const SMOOTHING_LOAD: f64 = 0.02;
/// A station runs dry once in so many frames at least.
const LONGEST_RUN: f64 = 1e4;

pub fn applies(traffic: &OfferedTraffic) -> bool {
    // A short queue loses far less of a stream that a crypto stage has spaced out.
    let is_smoothed = traffic.capacity <= SHORT_QUEUE && traffic.rate * traffic.interarrival.minimum > SMOOTHING_LOAD;
    traffic.periodic || is_smoothed || traffic.preparation.seconds + traffic.preparation.waking_seconds > 0.0
}

pub fn solve(link: &Link, network: &Wifi, traffic: &OfferedTraffic) -> Result<CarriedTraffic, Unsolved> {
    let cell = Cell::new(link, network, traffic);
    let mut solved = Resting::new(link, network, traffic, Moments::fixed(cell.success_time), 0.0)?;
    let shortest = cell.collision_time.ln() - 1.0;
    root(shortest..=shortest + 20.0, solved.first.service.mean().ln(), TOLERANCE, &mut |log_service| {
        // The shape of the service time is that of the last guess.
        let FirstHop { service, forwarding_seconds, .. } = solved.first;
        let guess = service.scaled(log_service.exp() / service.mean());
        let Ok(next) = Resting::new(link, network, traffic, guess, forwarding_seconds) else { return f64::NAN };
        solved = next;
        solved.first.service.mean().ln() - log_service
    })?;
    Ok(solved.into_carried(&cell, traffic))
}

/// The queues under one guess at the service time S, and the cell that they give.
struct Resting {
    carried: CarriedTraffic,
    first: FirstHop,
    served: Served,
    /// Of a resting station's next frame.
    rate: f64,
}

impl Resting {
    fn new(
        link: &Link,
        network: &Wifi,
        traffic: &OfferedTraffic,
        service: Moments,
        forwarding: f64,
    ) -> Result<Self, Unsolved> {
        // While the access point forwards a frame, its station prepares the next, or has room for it.
        let preparation = traffic.preparation.seconds;
        let hidden = forwarding.min(preparation).min(service.mean() / 2.0);
        let served = traffic.queue(Moments::new(service.mean() - hidden, service.variance()), forwarding - hidden);
        let accepted = served.queued.accepted;
        // R = 1/throughput − S
        let rest = (1.0 / (traffic.rate * accepted) - service.mean()).max(SHORTEST_REST / LONGEST_RUN);
        // With nothing to prepare, a station rests only when its queue has run dry.
        let rests = if preparation > 0.0 { 1.0 } else { (served.found_idle / accepted).clamp(1.0 / LONGEST_RUN, 1.0) };
        let rate = (rests / rest).min(1.0 / SHORTEST_REST);
        let one_place = OfferedTraffic::one_place(rate);
        let cell = Cell { stays: 1.0 - rests, ..Cell::new(link, network, &one_place) };
        let (carried, first) = solve_cell(link, &cell, &one_place)?;
        Ok(Self { carried, first, served, rate })
    }

    fn into_carried(self, cell: &Cell, traffic: &OfferedTraffic) -> CarriedTraffic {
        let Self { mut carried, first, served: Served { queued, found_idle }, rate } = self;
        let share = queued.accepted / first.mac.accepted;
        carried.loads[0].1 *= traffic.rate / rate;
        carried.loads.extend(traffic.preparation.load(traffic.rate, cell.success_time));
        if cell.stations == 1 && !cell.relays {
            carried.departures.min_gap += traffic.preparation.seconds;
        }
        CarriedTraffic {
            received: share * carried.received,
            found_idle,
            losses: Losses {
                sender_queue: queued.lost,
                retries: share * carried.losses.retries,
                bit_errors: share * carried.losses.bit_errors,
                relay_queue: share * carried.losses.relay_queue,
                ..Losses::default()
            },
            latency: LatencyParts { mac_queue: queued.wait.mean() + carried.latency.mac_queue, ..carried.latency },
            latency_variance: queued.wait.variance() + carried.latency_variance,
            sender_radio: carried.sender_radio.times(share),
            receiver_radio: carried.receiver_radio.times(share),
            ..carried
        }
    }
}
