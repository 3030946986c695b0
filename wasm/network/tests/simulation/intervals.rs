use crate::comparison::{REGIMES, simulate};
use crate::{quiet_link, stage};
use airtoll_network::link::{Arrivals, Kilavi, Link, Medium, Wpan};
use airtoll_network::simulate::Estimate;
use airtoll_network::timing;

#[test]
fn intervals_cover_the_truth_about_nineteen_times_in_twenty() {
    // M/D/1/1 at a load of one accepts exactly half, and a lone sender's delay is known.
    let link = Link { packets_per_second: 10.0, sender: stage(0.1, 1), ..quiet_link(Medium::Wpan(Wpan::default())) };
    let covers = |seed| {
        let run = simulate(&link, seed, 4_000);
        let delivery = (run.outcome.delivery - 0.5).abs() <= run.delivery_interval().unwrap();
        let latency = (run.outcome.latency.total() - 0.103232).abs() <= run.latency_interval_seconds().unwrap();
        usize::from(delivery) + usize::from(latency)
    };
    let covered: usize = (0..200).map(covers).sum();
    assert!((368..=392).contains(&covered), "{covered} of 400");
}

/// Whether two runs' deliveries, and their latencies, differ by no more than their intervals allow.
fn agree(a: &Estimate, b: &Estimate) -> [bool; 2] {
    let within = |value: fn(&Estimate) -> f64, interval: fn(&Estimate) -> Option<f64>| {
        let allowed = interval(a).zip(interval(b)).map_or(f64::INFINITY, |(a, b)| a.hypot(b));
        (value(a) - value(b)).abs() <= allowed + 1e-9
    };
    [
        within(|run| run.outcome.delivery, Estimate::delivery_interval),
        within(|run| run.outcome.latency.total(), Estimate::latency_interval_seconds),
    ]
}

#[test]
fn two_seeds_agree_within_their_intervals_in_every_regime_and_under_every_traffic() {
    type Variant = fn(Link) -> Link;
    let variants: [(&str, Variant); 4] = [
        ("Poisson", |link| link),
        ("periodic", |link| Link { arrivals: Arrivals::Periodic { flows: 1 }, ..link }),
        ("bursty", |link| Link { arrivals: Arrivals::Bursty { flows: 4 }, ..link }),
        ("overloaded crypto", |link| Link { sender: stage(1.5 / link.packets_per_second, 8), ..link }),
    ];
    let mut by_variant = [const { Vec::new() }; 4];
    for regime in &REGIMES {
        let mut of_regime = Vec::new();
        for (index, link) in regime.links(0, false).filter(|link| link.nodes <= 14).take(24).enumerate() {
            let link = variants[index % 4].1(link);
            let agreed = agree(&simulate(&link, 1, 6_000), &simulate(&link, 2, 6_000));
            of_regime.extend(agreed);
            by_variant[index % 4].extend(agreed);
        }
        assert_covered(regime.name, &of_regime);
    }
    variants.iter().zip(by_variant).for_each(|((name, _), agreed)| assert_covered(name, &agreed));
}

/// Misses may exceed one in twenty by three standard deviations.
fn assert_covered(name: &str, agreed: &[bool]) {
    let (misses, expected) = (agreed.iter().filter(|agreed| !**agreed).count(), 0.05 * agreed.len() as f64);
    println!("{name}: {misses} of {} miss", agreed.len());
    assert!(misses as f64 <= expected + 3.0 * (0.95 * expected).sqrt(), "{name}");
}

#[test]
fn senders_that_keep_their_phases_are_averaged_over_them() {
    let network = Kilavi { hops: 1, two_frames: false, transfer_seconds: 0.05 };
    let link = Link { nodes: 5, ..Link::plain(Medium::Kilavi(network), 20) };
    let timing = timing::kilavi::Timing::new(&network, 20);
    let hop = network.transfer_seconds + timing.sending_seconds;
    let paced = [
        (0.1, Link { packets_per_second: 10.0, arrivals: Arrivals::Periodic { flows: 1 }, ..link.clone() }),
        (0.1, Link { packets_per_second: 20.0, sender: stage(0.1, 8), ..link.clone() }),
        (hop, Link { packets_per_second: 2.0 / hop, ..link }),
    ];
    for (cycle, link) in paced {
        // Pure ALOHA over uniform phases: (1 − 2A/T)^(N − 1) of the frames that are sent
        let clean = (1.0 - 2.0 * (timing.sending_seconds - timing::kilavi::START_UP_SECONDS) / cycle).powi(4);
        let truth = clean / (cycle * link.packets_per_second);
        let covers = |seed: &u64| {
            let run = simulate(&link, *seed, 20_000);
            (run.outcome.delivery - truth).abs() <= run.delivery_interval().unwrap()
        };
        let covered = (0..20).filter(covers).count();
        assert!(covered >= 17, "{covered} of 20 on {link:?}");
    }
}
