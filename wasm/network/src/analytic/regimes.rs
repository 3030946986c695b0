//! Where the equations cannot be trusted, and curves are simulated instead. See docs/models/accuracy.md.

use super::error::SHORT_QUEUE;
use crate::link::{Arrivals, Kilavi, Link, ReceiverCrypto, Superframe, Wifi, Wpan};
use crate::outcome::Outcome;
use crate::timing;

/// Completes "The equations are rough with…".
pub type Regime = &'static str;

const CANNOT_QUEUE: Regime = "a receiver that cannot queue";
const LONG_QUEUE: u32 = 16;
/// Wi-Fi's spaces and ACK, roughly.
const EXCHANGE_BEYOND_FRAME: f64 = 90e-6;

fn first<const N: usize>(regimes: [(bool, Regime); N]) -> Option<Regime> {
    regimes.into_iter().find_map(|(applies, regime)| applies.then_some(regime))
}

/// What the equations leave out altogether, so that their error has no known bound.
pub fn unmodelled(link: &Link) -> Option<Regime> {
    let opens_first = link.receiver_crypto == ReceiverCrypto::BeforeAck && link.receiver.service_seconds > 0.0;
    first([
        (matches!(link.arrivals, Arrivals::Bursty { flows: 2.. }), "bursty traffic"),
        (opens_first && link.medium.acknowledges(), "crypto before the acknowledgement"),
    ])
}

pub fn wpan(link: &Link, network: &Wpan, outcome: &Outcome) -> Option<Regime> {
    let Outcome { losses, load, .. } = *outcome;
    let drops = link.receiver_processor().queue == 1
        && losses.receiver_queue > 0.12
        && (link.nodes <= 3 || !network.acknowledged);
    let elsewise = || first([(drops, CANNOT_QUEUE)]).or(few_senders(link, outcome));
    let Some(Superframe { beacon_order, superframe_order }) = network.superframe else {
        let short_backoffs = network.min_backoff_exponent <= 2 || network.max_backoff_exponent <= 3;
        let collides = !network.acknowledged && losses.retries > 0.04 && load < 1.15;
        return first([(short_backoffs && collides, "short backoffs and no ACKs")]).or_else(elsewise);
    };
    let sleeps = beacon_order > superframe_order;
    let overflows = link.mac_queue <= SHORT_QUEUE && losses.sender_queue - (1.0 - outcome.sealed_share) > 0.06;
    let timing = timing::wpan::Timing::new(network, link.mac_bytes);
    let interval = timing.superframe.map_or(0.0, |frame| timing.seconds(frame.interval));
    let is_paced = if link.arrivals == Arrivals::Poisson {
        !link.overlap && sender_load(link) > 0.1
    } else {
        link.packets_per_second * interval > 1.0
    };
    let is_crowded = match (superframe_order, sleeps) {
        (0 | 1, true) => load > 0.75,
        (0, false) => load > if link.nodes <= 3 { 0.8 } else { 1.05 },
        _ => false,
    };
    first([
        (is_crowded, "a crowded superframe of order 0 or 1"),
        (
            (sleeps && link.receiver.queue <= 4 && losses.receiver_queue > 0.03)
                || (overflows && (sender_load(link) > 0.15 || (sleeps && link.nodes >= 30))),
            "short queues between beacons",
        ),
        (sleeps && is_paced, "paced senders and an inactive period"),
    ])
    .or_else(elsewise)
}

pub fn wifi(link: &Link, network: &Wifi, outcome: &Outcome) -> Option<Regime> {
    let Outcome { losses, load, .. } = *outcome;
    let exchange = timing::air_seconds(link) + EXCHANGE_BEYOND_FRAME;
    let (resealing, receiver) = (link.access_point.service_seconds, link.receiver_processor());
    let reseals_quickly = resealing > 0.0 && resealing < 5.0 * exchange;
    let overtaken = link.mac_queue == 1 && ((reseals_quickly && load > 0.13) || (link.nodes <= 3 && load > 0.23));
    // Its loss turns on whether two frames in a row are further apart than its crypto takes.
    let is_near_spacing = (0.9..if network.relay { 3.0 } else { 1.5 }).contains(&(receiver.service_seconds / exchange));
    let receiver_load = f64::from(link.nodes) * link.packets_per_second * receiver.service_seconds;
    let intact = timing::data_intact(link);
    let is_noisy = if network.relay {
        (intact < 0.8 && link.nodes <= 3 && load > 0.85) || (intact < 0.55 && (0.45..1.1).contains(&load))
    } else {
        intact < 0.8 && link.mac_queue == 1 && load > 0.5
    };
    let collapses = if network.relay { load > 20.0 && losses.relay_queue > 0.5 } else { (0.76..0.96).contains(&load) };
    first([
        (network.relay && overtaken, "a relay and a queue of one"),
        (receiver.queue == 1 && is_near_spacing && receiver_load > 0.25, CANNOT_QUEUE),
        (is_noisy, "many bit errors under load"),
        (link.nodes >= 14 && link.mac_queue > 1 && collapses, "a large cell near collapse"),
        (link.nodes == 1 && sender_load(link) > 0.5 && (0.75..1.2).contains(&load), "a lone station near its limit"),
        (link.arrivals != Arrivals::Poisson && load > 0.8, "periodic stations near or past capacity"),
    ])
    .or(few_senders(link, outcome))
}

pub fn kilavi(link: &Link, network: &Kilavi, outcome: &Outcome) -> Option<Regime> {
    let is_paced = link.arrivals != Arrivals::Poisson || sender_load(link) > 0.8;
    let meet = network.hops > 1 && (2..=3).contains(&link.nodes) && outcome.losses.relay_queue > 0.03;
    let drops = link.nodes == 1 && link.receiver_processor().queue == 1 && outcome.losses.receiver_queue > 0.12;
    first([(is_paced && meet, "two or three paced sensors and a relay"), (drops, CANNOT_QUEUE)])
}

/// Successive services are alike there, and a long queue magnifies that.
fn few_senders(link: &Link, outcome: &Outcome) -> Option<Regime> {
    let air_share = f64::from(link.nodes) * link.packets_per_second * timing::air_seconds(link);
    let is_on_edge = (0.87..1.05).contains(&outcome.load) && link.nodes > 1;
    let is_paced = sender_load(link) > 0.4 && outcome.load > 0.85 && air_share > 0.35;
    let takes_turns = link.nodes == 2 && air_share > 1.1;
    let applies = link.nodes <= 3 && link.mac_queue >= LONG_QUEUE && (is_on_edge || is_paced || takes_turns);
    first([(applies, "up to three senders whose long queues are filling")])
}

fn sender_load(link: &Link) -> f64 {
    link.packets_per_second * link.sender_processor().service_seconds
}
