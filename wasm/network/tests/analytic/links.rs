//! Links to test on: a plain one to vary, and random ones from the whole allowed range.

use std::ops::RangeInclusive;

use airtoll_network::link::{Arrivals, Band, CryptoStage, Kilavi, Link, Medium, Superframe, Wifi, Wpan};
use proptest::prelude::*;
use proptest::sample::select;

/// One nearly idle sender, with no crypto.
pub fn quiet(medium: Medium, mac_bytes: u32) -> Link {
    Link { packets_per_second: 1e-4, ..Link::plain(medium, mac_bytes) }
}

pub fn wpan() -> impl Strategy<Value = Link> {
    any_link(csma().prop_map(Medium::Wpan), 11..=127)
}

pub fn beacons() -> impl Strategy<Value = Link> {
    let medium = (csma(), ordered(14)).prop_map(|(network, (superframe_order, beacon_order))| {
        Medium::Wpan(Wpan { superframe: Some(Superframe { beacon_order, superframe_order }), ..network })
    });
    any_link(medium, 11..=127)
}

pub fn wifi() -> impl Strategy<Value = Link> {
    let cell = (any::<bool>(), select(&[6, 9, 12, 18, 24, 36, 48, 54][..]));
    any_link(cell.prop_map(|(relay, rate_mbps)| Medium::Wifi(Wifi { relay, rate_mbps })), 36..=2346)
}

pub fn kilavi() -> impl Strategy<Value = Link> {
    let network = (1..=8_u32, any::<bool>(), log_uniform(1e-6, 1e-1));
    let medium = |(hops, two_frames, transfer_seconds)| Medium::Kilavi(Kilavi { hops, two_frames, transfer_seconds });
    any_link(network.prop_map(medium), 1..=96)
}

fn any_link(medium: impl Strategy<Value = Medium>, mac_bytes: RangeInclusive<u32>) -> impl Strategy<Value = Link> {
    let bit_error_rate = prop_oneof![2 => Just(0.0), 1 => log_uniform(1e-9, 1e-2), 1 => log_uniform(1e-4, 1e-2)];
    let traffic = (count(100), log_uniform(1e-4, 1e5), count(128), bit_error_rate);
    (medium, mac_bytes, traffic, [stage(), stage(), stage()]).prop_map(|(medium, mac_bytes, traffic, stages)| {
        let ((nodes, packets_per_second, mac_queue, bit_error_rate), [sender, access_point, receiver]) =
            (traffic, stages);
        let plain = quiet(medium, mac_bytes);
        Link { nodes, packets_per_second, mac_queue, bit_error_rate, sender, access_point, receiver, ..plain }
    })
}

fn csma() -> impl Strategy<Value = Wpan> {
    let band = select(&[Band::Mhz2450, Band::Mhz915, Band::Mhz868][..]);
    let any_constants = (band, any::<[bool; 2]>(), ordered(8), 0..=5_u32, 0..=7_u32).prop_map(
        |(band, [acknowledged, capture], (min_backoff_exponent, max_backoff_exponent), max_backoffs, max_retries)| {
            Wpan {
                band,
                acknowledged,
                capture,
                superframe: None,
                min_backoff_exponent,
                max_backoff_exponent,
                max_backoffs,
                max_retries,
            }
        },
    );
    prop_oneof![Just(Wpan::default()), any_constants]
}

/// The same links on boards, or with senders on a timer.
pub fn paced(links: impl Strategy<Value = Link>) -> impl Strategy<Value = Link> {
    let arrivals = select(&[Arrivals::Poisson, Arrivals::Periodic { flows: 1 }, Arrivals::Periodic { flows: 3 }][..]);
    let waking = prop_oneof![Just(0.0), log_uniform(1e-6, 2.0)];
    (links, arrivals, waking, any::<bool>()).prop_map(|(link, arrivals, waking_seconds, overlap)| Link {
        arrivals,
        waking_seconds,
        overlap,
        ..link
    })
}

fn stage() -> impl Strategy<Value = CryptoStage> {
    let seconds = prop_oneof![2 => Just(0.0), 2 => log_uniform(1e-8, 1e-1), 1 => log_uniform(1e-3, 600.0)];
    (seconds, count(128)).prop_map(|(service_seconds, queue)| CryptoStage {
        service_seconds,
        queue,
        delay_seconds: 0.0,
    })
}

fn ordered(most: u32) -> impl Strategy<Value = (u32, u32)> {
    (0..=most, 0..=most).prop_map(|(one, other)| (one.min(other), one.max(other)))
}

fn count(most: u32) -> impl Strategy<Value = u32> {
    log_uniform(1.0, 1.5 * f64::from(most)).prop_map(move |count| most.min(count as u32))
}

fn log_uniform(low: f64, high: f64) -> impl Strategy<Value = f64> {
    (low.ln()..high.ln()).prop_map(f64::exp)
}
