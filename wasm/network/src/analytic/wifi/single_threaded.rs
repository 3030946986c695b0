//! Stations that prepare each frame only once the last has gone. The cell sees stations with one place, which rest
//! between frames; each station's queue sees the cell's service time. See docs/models/overheads.md.

use super::cell::Cell;
use super::first_hop::FirstHop;
use super::solve_cell;
use crate::analytic::maths::{Moments, root};
use crate::analytic::queues::{InterarrivalTime, PoissonQueue};
use crate::analytic::sender::Preparation;
use crate::analytic::stages::{CarriedTraffic, OfferedTraffic};
use crate::link::{Link, Wifi};
use crate::outcome::{LatencyParts, Losses, Unsolved};

/// On the logarithm of the rest.
const TOLERANCE: f64 = 1e-4;
/// Far below a slot: such a station is as good as saturated.
const SHORTEST_REST: f64 = 1e-6;

pub fn solve(link: &Link, network: &Wifi, traffic: &OfferedTraffic) -> Result<CarriedTraffic, Unsolved> {
    let Preparation { seconds, waking_seconds } = traffic.preparation;
    let longest = 1.0 / traffic.rate + waking_seconds + seconds + SHORTEST_REST;
    let mut solved = Err(Unsolved::no_convergence());
    root(SHORTEST_REST.ln()..=longest.ln(), longest.ln(), TOLERANCE, &mut |log_rest| {
        solved = Resting::new(link, network, traffic, log_rest.exp());
        solved.as_ref().map_or(f64::NAN, |resting| resting.rest_seconds.max(SHORTEST_REST).ln() - log_rest)
    })?;
    Ok(solved?.into_carried(&Cell::new(link, network, traffic), traffic))
}

/// The cell under one guess at the rest R, and the rest that its queues give back.
struct Resting {
    carried: CarriedTraffic,
    first: FirstHop,
    queue: PoissonQueue,
    /// 1/R.
    rate: f64,
    rest_seconds: f64,
}

impl Resting {
    fn new(link: &Link, network: &Wifi, traffic: &OfferedTraffic, rest_seconds: f64) -> Result<Self, Unsolved> {
        let rate = 1.0 / rest_seconds;
        let interarrival = InterarrivalTime::after_fixed_server(rate, rate, 0.0);
        let one_place = OfferedTraffic { rate, interarrival, capacity: 1, ..*traffic };
        let (carried, first) = solve_cell(link, network, &one_place)?;
        // A station prepares its next frame while the access point forwards the last.
        let Preparation { seconds, waking_seconds } = traffic.preparation;
        let hidden = first.forwarding_seconds.min(seconds);
        let service = Moments::new(first.service.mean() - hidden, first.service.variance());
        let queue = traffic.preparation.queue(traffic.rate, traffic.capacity, service);
        // R = P + π(0) · (1/λ + W)
        let rest_seconds = seconds - hidden + queue.empty_probability() * (1.0 / traffic.rate + waking_seconds);
        Ok(Self { carried, first, queue, rate, rest_seconds })
    }

    fn into_carried(self, cell: &Cell, traffic: &OfferedTraffic) -> CarriedTraffic {
        let Self { mut carried, first, queue, rate, .. } = self;
        let queued = traffic.preparation.queued(&queue);
        let share = queued.accepted / first.mac.accepted;
        carried.loads[0].1 *= traffic.rate / rate;
        carried.loads.extend(traffic.preparation.load(traffic.rate, cell.success_time));
        if cell.stations == 1 && !cell.relays {
            carried.departures.min_gap += traffic.preparation.seconds;
        }
        CarriedTraffic {
            received: share * carried.received,
            found_idle: queued.accepted * queue.empty_probability(),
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
