//! One 802.11 cell, uplink or relayed through its access point. See docs/models/wifi.md.

mod access_point;
mod cell;
mod first_hop;
mod occupancy;
mod resting;
mod saturation;
mod stations;
mod step;
mod waits;

use super::maths::{Moments, lerp};
use super::queues::QueueResult;
use super::stages::{CarriedTraffic, DepartureProcess, OfferedTraffic};
use crate::link::{Link, Wifi};
use crate::outcome::{Bottleneck, LatencyParts, Losses, RadioUse, Unsolved};
use access_point::{PHASES, SecondHop};
use cell::Cell;
use first_hop::FirstHop;
use occupancy::Occupancy;
use stations::Stations;
use step::{Step, Steps};
use waits::{after_spacing, with_variance};

/// The two chains of a relaying cell are solved in turn until delay and throughput move by less than this share.
const TOLERANCE: f64 = 1e-3;
const MAX_ITERATIONS: u32 = 200;
/// After this many iterations they are oscillating, and each moves only part of the way.
const UNDAMPED_ITERATIONS: u32 = 10;

/// What the access point does with the frames that it receives.
struct Relay {
    crypto: QueueResult,
    hop: SecondHop,
}

pub fn solve(link: &Link, network: &Wifi, traffic: &OfferedTraffic) -> Result<CarriedTraffic, Unsolved> {
    if resting::applies(traffic) {
        return resting::solve(link, network, traffic);
    }
    solve_cell(link, &Cell::new(link, network, traffic), traffic).map(|(carried, _)| carried)
}

fn solve_cell(link: &Link, cell: &Cell, traffic: &OfferedTraffic) -> Result<(CarriedTraffic, FirstHop), Unsolved> {
    let table = Step::table(cell)?;
    let occupancies = occupancy::occupancies(cell.noise, link.nodes, traffic.capacity)?;
    let contended = &table[1..=cell.stations + usize::from(cell.relays)];
    let quickest =
        |share: fn(&Step) -> f64| contended.iter().map(|step| step.seconds / share(step)).fold(f64::MAX, f64::min);
    let departures = DepartureProcess {
        min_gap: cell.success_time,
        saturated_gap: quickest(|step| step.stats.received),
        bursts: Vec::new(),
    };
    let hops = if cell.relays { 1.0 + table[0].stats.received } else { 1.0 };
    // load = Nλ · hops / the best rate of departures that do not end in a collision
    let channel_load = cell.offered() * hops * quickest(|step| 1.0 - step.stats.lost_to_collision);

    if !cell.relays {
        let steps = Steps::new(&table, 0.0);
        let stations = Stations { cell, occupancies: &occupancies, steps: &steps, access_point_backlog: &[0.0] };
        let first = FirstHop::solve(&stations);
        return Ok((uplink(cell, traffic, &first, departures, channel_load), first));
    }
    let (first, relay) = solve_relay(link, cell, &occupancies, &table, &departures)?;
    let departures = DepartureProcess {
        min_gap: cell.success_time.max(link.access_point.service_seconds),
        saturated_gap: hops * departures.saturated_gap,
        ..departures
    };
    Ok((relayed(link, cell, uplink(cell, traffic, &first, departures, channel_load), &relay), first))
}

/// The stations' chain needs to know when the access point contends, and its chain how backlogged they are.
fn solve_relay(
    link: &Link,
    cell: &Cell,
    occupancies: &[Occupancy],
    table: &[Step],
    departures: &DepartureProcess,
) -> Result<(FirstHop, Relay), Unsolved> {
    let opening = |received_share: f64| departures.through(link, &link.access_point, cell.offered() * received_share);
    let mut crypto = opening(table[0].stats.received);
    let first_guess = (2.0 * cell.offered() * crypto.accepted * table[2].seconds).min(1.0);
    let mut backlog = vec![first_guess; PHASES.min(occupancies.len())];
    let (mut last_delay, mut last_share) = (0.0, 0.0);
    for iteration in 0..MAX_ITERATIONS {
        let steps = Steps::new(table, crypto.accepted);
        let stations = Stations { cell, occupancies, steps: &steps, access_point_backlog: &backlog };
        let first = FirstHop::solve(&stations);
        let received_share = first.mac.accepted * first.stats.received;
        let relaxation = if iteration < UNDAMPED_ITERATIONS {
            1.0
        } else {
            f64::from(UNDAMPED_ITERATIONS) / f64::from(2 * iteration)
        };
        crypto = crypto.mix(opening(received_share), relaxation);
        let hop = access_point::solve(&stations, &first.levels, &table[0], crypto.accepted);

        let delay = first.mac.wait.mean() + first.reception.mean() + hop.mac.wait.mean();
        let share = received_share * crypto.accepted * hop.mac.accepted;
        if (delay - last_delay).abs() <= TOLERANCE * delay && (share - last_share).abs() <= TOLERANCE * share {
            return Ok((first, Relay { crypto, hop }));
        }
        (last_delay, last_share) = (delay, share);
        backlog.iter_mut().zip(&hop.backlog).for_each(|(old, &new)| *old = lerp(*old, new, relaxation));
    }
    Err(Unsolved::no_convergence())
}

fn uplink(
    cell: &Cell,
    traffic: &OfferedTraffic,
    first: &FirstHop,
    departures: DepartureProcess,
    channel_load: f64,
) -> CarriedTraffic {
    let FirstHop { mac, stats, reception, .. } = first;
    let wait = with_variance(mac.wait.mean(), first.service, cell.capacity);
    // A crypto stage with no room to wait spaces its packets too, by dropping those that would have waited.
    // saving = max(the wait for crypto, λD²/2)
    let saving = traffic.sealing.wait.mean().max(traffic.rate * traffic.interarrival.minimum.powi(2) / 2.0);
    // A queue that stays full holds its frames just as long, however evenly they arrive.
    // fullness = E[Q] / ((K − 1) · E[S])
    let fullness = (wait.mean() / (first.service.mean() * (cell.capacity as f64 - 1.0).max(1.0))).min(1.0);
    let wait = after_spacing(wait, wait.mean(), saving * (1.0 - fullness));
    let access = reception.mean() - first.forwarding_seconds - cell.confirmation() - cell.data;
    let sending = stats.transmissions * cell.data;
    CarriedTraffic {
        received: mac.accepted * stats.received,
        found_idle: (1.0 - cell.rate * mac.accepted * (first.service.mean() - first.forwarding_seconds)).max(0.0),
        losses: Losses {
            sender_queue: mac.lost,
            retries: mac.accepted * stats.lost_to_collision,
            bit_errors: mac.accepted * stats.lost_to_bit_errors,
            ..Losses::default()
        },
        latency: LatencyParts {
            mac_queue: wait.mean(),
            channel_access: access.max(0.0),
            transmission: cell.data,
            ..LatencyParts::default()
        },
        latency_variance: wait.variance() + reception.variance() + first.shared_variance(wait),
        sender_radio: RadioUse {
            transfers: mac.accepted,
            sending_seconds: mac.accepted * sending,
            listening_seconds: mac.accepted * (first.service.mean() - first.forwarding_seconds - sending).max(0.0),
            ..RadioUse::default()
        },
        receiver_radio: receiver_radio(cell, &stats.times(mac.accepted)),
        departures,
        loads: vec![(Bottleneck::Channel, channel_load)],
        bistability: first.bistability,
    }
}

fn relayed(link: &Link, cell: &Cell, mut carried: CarriedTraffic, Relay { crypto, hop }: &Relay) -> CarriedTraffic {
    let stage = &link.access_point;
    let (arriving, resealed) = (carried.received, carried.received * crypto.accepted);
    let stats = hop.stats.times(resealed * hop.mac.accepted);
    // Crypto runs while the access point acknowledges.
    let processing = (stage.service_seconds + stage.delay_seconds - cell.confirmation()).max(0.0);
    let forwarding = after_spacing(hop.mac.wait, hop.queueing_seconds, crypto.wait.mean());
    let relay = crypto.wait.then(Moments::fixed(processing)).then(forwarding);

    carried.received = stats.received;
    carried.losses.relay_queue = arriving * crypto.lost + resealed * hop.mac.lost;
    carried.losses.retries += stats.lost_to_collision;
    carried.losses.bit_errors += stats.lost_to_bit_errors;
    carried.latency.relay = relay.mean();
    // Var[X + Y] = Var[X] + Var[Y] + 2Cov[X, Y]
    carried.latency_variance += relay.variance() + 2.0 * hop.covariance.max(0.0);
    carried.receiver_radio = receiver_radio(cell, &stats);
    carried.loads.push((Bottleneck::AccessPointCrypto, cell.offered() * arriving * stage.service_seconds));
    carried.loads.push((Bottleneck::AccessPoint, cell.offered() * resealed * hop.service_seconds));
    carried
}

fn receiver_radio(cell: &Cell, last_hop: &step::FrameStats) -> RadioUse {
    RadioUse {
        transfers: last_hop.received,
        sending_seconds: last_hop.intact_frames * cell.ack,
        listening_seconds: last_hop.intact_frames * cell.data,
        idle_listening_share: 1.0,
        ..RadioUse::default()
    }
}
