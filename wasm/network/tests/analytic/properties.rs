//! What must hold of every link in the allowed range.

use airtoll_network::analytic::solve;
use airtoll_network::link::{Link, Medium};
use airtoll_network::outcome::Outcome;
use airtoll_network::timing::{self, air_seconds};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::links;

/// `PROPTEST_CASES` asks for a longer search.
fn check(cases: u32, links: impl Strategy<Value = Link>, property: fn(&Link) -> Result<(), TestCaseError>) {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let sendable = links.prop_filter("the frame fits in the active period", fits);
    if let Err(failure) = runner.run(&sendable, |link| property(&link)) {
        panic!("{failure}");
    }
}

fn fits(link: &Link) -> bool {
    let Medium::Wpan(network) = link.medium else { return true };
    timing::wpan::Timing::new(&network, link.mac_bytes).superframe.is_none_or(|frame| frame.fits_a_frame())
}

fn solved(link: &Link) -> Result<Outcome, TestCaseError> {
    solve(link)
        .map_err(|unsolved| TestCaseError::fail(format!("{} at {} packets/s", unsolved.0, link.packets_per_second)))
}

fn is_sound(link: &Link) -> Result<(), TestCaseError> {
    let outcome = solved(link)?;
    let Outcome { losses, latency, sender_radio, receiver_radio, .. } = &outcome;
    let shares = [
        [outcome.delivery, outcome.sealed_share, outcome.opened_share],
        [losses.sender_queue, losses.channel_access, losses.retries],
        [losses.bit_errors, losses.relay_queue, losses.receiver_queue],
    ];
    prop_assert!(shares.as_flattened().iter().all(|share| (0.0..=1.0 + 1e-12).contains(share)), "{outcome:?}");
    prop_assert!(outcome.delivery <= 1.0, "{outcome:?}");
    prop_assert!((outcome.delivery + losses.total() - 1.0).abs() < 1e-9, "{outcome:?}");

    let amounts = [
        [latency.sender_queue, latency.mac_queue, latency.channel_access, latency.relay],
        [latency.receiver_queue, outcome.jitter_seconds, outcome.load, sender_radio.transfers],
        [
            sender_radio.sending_seconds,
            sender_radio.listening_seconds,
            receiver_radio.sending_seconds,
            receiver_radio.listening_seconds,
        ],
    ];
    prop_assert!(amounts.as_flattened().iter().all(|amount| amount.is_finite() && *amount >= 0.0), "{outcome:?}");
    prop_assert!(
        latency.total() >= air_seconds(link) + link.sender.service_seconds + link.receiver.service_seconds - 1e-9
    );

    let delivered = f64::from(link.nodes) * link.packets_per_second * outcome.delivery;
    let per_node = delivered / f64::from(link.nodes);
    let busy = [
        delivered * air_seconds(link),
        delivered * link.receiver.service_seconds,
        per_node * link.sender.service_seconds,
    ];
    prop_assert!(busy.iter().all(|&share| share <= 1.0 + 1e-6), "busy {busy:?}: {outcome:?}");
    Ok(())
}

/// A point on a curve over packet rate lies between its neighbours, give or take a gentle peak.
fn has_no_spike(link: &Link) -> Result<(), TestCaseError> {
    let at =
        |step| solved(&Link { packets_per_second: link.packets_per_second * 1.002_f64.powi(step), ..link.clone() });
    let curve = (0..6).map(at).collect::<Result<Vec<_>, _>>()?;
    for three in curve.windows(3) {
        let stands_out = |value: fn(&Outcome) -> f64| {
            let [before, here, after] = [0, 1, 2].map(|index| value(&three[index]));
            (here - before.max(after)).max(before.min(after) - here)
        };
        prop_assert!(stands_out(|point| point.delivery) < 0.002, "delivery {three:?}");
        prop_assert!(stands_out(|point| point.latency.total().ln()) < 0.02, "latency {three:?}");
        prop_assert!(
            stands_out(|point| (point.jitter_seconds + 0.05 * point.latency.total()).ln()) < 0.1,
            "jitter {three:?}"
        );
    }
    Ok(())
}

/// The caches belong to a thread, so a new thread starts with none.
fn forgets_what_came_before(link: &Link) -> Result<(), TestCaseError> {
    solved(&Link { nodes: link.nodes / 2 + 1, ..link.clone() })?;
    let fresh = std::thread::scope(|scope| scope.spawn(|| solve(link)).join().unwrap());
    prop_assert_eq!(solve(link), fresh);
    Ok(())
}

macro_rules! properties_of {
    ($($network:ident),*) => {$(
        mod $network {
            use super::*;

            #[test]
            fn results_are_finite_sum_to_their_totals_and_fit_the_channel() {
                check(400, links::$network(), is_sound);
                check(400, links::paced(links::$network()), is_sound);
            }

            #[test]
            fn curves_have_no_spikes() {
                check(60, links::$network(), has_no_spike);
            }

            #[test]
            fn results_do_not_depend_on_the_cache() {
                check(20, links::$network(), forgets_what_came_before);
            }
        }
    )*};
}

properties_of!(wpan, beacons, wifi, kilavi);
