//! An IEEE 802.15.4 star, with or without beacons. See docs/models/wpan.md and docs/models/beacons.md.

mod backlog;
mod channel;
mod contention;
mod packet;
mod schedule;
mod setting;
mod slow_sender;
mod steady;
mod superframe;

use super::stages::{CarriedTraffic, DepartureProcess, OfferedTraffic};
use crate::link::{Link, Wpan};
use crate::outcome::{Bottleneck, LatencyParts, Losses, RadioUse, Unsolved};
use crate::timing::wpan::{TURNAROUND, Timing};
use crate::timing::{ack_intact, data_intact};
use contention::Contention;
use schedule::Schedule;
use setting::Setting;
use steady::{MacResult, SteadyState};

pub fn solve(link: &Link, network: &Wpan, traffic: &OfferedTraffic) -> Result<CarriedTraffic, Unsolved> {
    let timing = Timing::new(network, link.mac_bytes);
    let setting = Setting { network: *network, timing, data_intact: data_intact(link), ack_intact: ack_intact(link) };
    let schedule = timing.superframe.map(|superframe| Schedule::new(&setting, &superframe)).transpose()?;
    let contention = Contention::new(&setting, link.nodes)?;
    let steady = SteadyState { setting: &setting, contention: &contention, traffic, capacity: traffic.capacity };
    let served = match &schedule {
        Some(schedule) if slow_sender::applies(traffic, schedule) => slow_sender::solve(&steady, schedule)?,
        Some(schedule) => superframe::solve(&steady, schedule)?,
        None => steady.solve()?,
    };
    let open_share = schedule.map_or(1.0, |schedule| schedule.usable_share());
    let capacity = open_share * contention.best_rate(|packet| packet.reception.probability + packet.lost_to_bit_errors);
    // No sender is quicker than its own preparation and exchange
    let preparation = traffic.preparation.seconds;
    let senders_gap = if preparation > 0.0 { preparation + contention.alone().service.mean() } else { 0.0 };
    let departures = DepartureProcess {
        min_gap: setting.min_gap()
            + if link.nodes == 1 { preparation.max(timing.seconds(timing.spacing)) } else { 0.0 },
        saturated_gap: (1.0 / contention.best_rate(|packet| packet.reception.probability))
            .max(senders_gap / f64::from(link.nodes)),
        bursts: served.bursts.clone(),
    };
    let mut carried = report(&setting, &served, departures, f64::from(link.nodes) * traffic.rate / capacity);
    // A sender prepares one packet while the channel is closed.
    let closed = schedule.map_or(0.0, |schedule| schedule.interval - schedule.serving);
    let service = contention.alone().service.mean();
    let stretch = (1.0 / open_share).min(1.0 + closed / (preparation + service));
    carried.loads.extend(traffic.preparation.load(traffic.rate * stretch, service));
    Ok(carried)
}

fn report(setting: &Setting, served: &MacResult, departures: DepartureProcess, load: f64) -> CarriedTraffic {
    let MacResult { mac, packet, reception, .. } = served;
    let timing = &setting.timing;
    let transmission = timing.seconds(timing.data);
    let received = mac.accepted * packet.reception.probability;
    let intact_frames = mac.accepted * packet.intact_frames;
    let acknowledgements = if setting.network.acknowledged { intact_frames } else { 0.0 };
    let share_of_interval = |symbols, interval| f64::from(symbols) / f64::from(interval);
    CarriedTraffic {
        received,
        found_idle: served.found_idle,
        losses: Losses {
            sender_queue: mac.lost,
            channel_access: mac.accepted * packet.lost_to_access,
            retries: mac.accepted * packet.lost_to_collision,
            bit_errors: mac.accepted * packet.lost_to_bit_errors,
            ..Losses::default()
        },
        latency: LatencyParts {
            mac_queue: mac.wait.mean(),
            channel_access: (reception.mean() - mac.wait.mean() - transmission).max(0.0),
            transmission,
            ..LatencyParts::default()
        },
        latency_variance: reception.variance(),
        sender_radio: RadioUse {
            transfers: mac.accepted,
            sending_seconds: mac.accepted * packet.transmissions * timing.seconds(TURNAROUND + timing.data),
            listening_seconds: mac.accepted * packet.listening,
            backoff_seconds: mac.accepted * packet.backoff_seconds,
            wake_ups: 0.0,
            idle_listening_share: timing
                .superframe
                .map_or(0.0, |frame| share_of_interval(frame.beacon, frame.interval)),
        },
        receiver_radio: RadioUse {
            transfers: received,
            sending_seconds: acknowledgements * timing.seconds(timing.ack),
            listening_seconds: intact_frames * transmission,
            idle_listening_share: timing
                .superframe
                .map_or(1.0, |frame| share_of_interval(frame.active, frame.interval)),
            ..RadioUse::default()
        },
        departures,
        loads: vec![(Bottleneck::Channel, load)],
        bistability: None,
    }
}
