//! Cases whose answers follow from the standards, the papers or a textbook.

use airtoll_network::analytic::solve;
use airtoll_network::link::{
    Arrivals, Band, CryptoStage, Kilavi, Link, Medium, ReceiverCrypto, Superframe, Wifi, Wpan,
};
use airtoll_network::outcome::{Bottleneck, CautionKind};

use crate::links::quiet;

#[track_caller]
fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found / expected - 1.0).abs() <= share, "{found} is not {expected}");
}

fn latency(link: &Link) -> f64 {
    solve(link).unwrap().latency.total()
}

fn delivered_per_second(link: &Link) -> f64 {
    f64::from(link.nodes) * link.packets_per_second * solve(link).unwrap().delivery
}

fn cautions(link: &Link) -> Vec<CautionKind> {
    solve(link).unwrap().cautions.iter().map(|caution| caution.kind).collect()
}

fn star(network: Wpan) -> Link {
    quiet(Medium::Wpan(network), 50)
}

fn beacons(beacon_order: u32, superframe_order: u32) -> Wpan {
    Wpan { superframe: Some(Superframe { beacon_order, superframe_order }), ..Wpan::default() }
}

fn cell(relay: bool) -> Link {
    quiet(Medium::Wifi(Wifi { relay, rate_mbps: 54 }), 1536)
}

fn sensor(hops: u32, two_frames: bool, bytes: u32) -> Link {
    quiet(Medium::Kilavi(Kilavi { hops, two_frames, transfer_seconds: 250e-6 }), bytes)
}

fn stage(service_seconds: f64) -> CryptoStage {
    CryptoStage { service_seconds, queue: 8, delay_seconds: 0.0 }
}

#[test]
fn a_lone_wpan_frame_takes_backoff_assessment_turnaround_and_air_time() {
    assert_near(latency(&star(Wpan::default())), (70.0 + 8.0 + 12.0 + 112.0) * 16e-6, 1e-5);
    assert_near(latency(&star(Wpan { band: Band::Mhz868, ..Wpan::default() })), (90.0 + 448.0) * 50e-6, 1e-5);
}

#[test]
fn a_saturated_wpan_sender_adds_the_acknowledgement_and_the_spacing() {
    let saturated = |network| delivered_per_second(&Link { packets_per_second: 1e4, ..star(network) });
    assert_near(saturated(Wpan::default()), 1.0 / ((202.0 + 34.0 + 40.0) * 16e-6), 1e-6);
    assert_near(saturated(Wpan { acknowledged: false, ..Wpan::default() }), 1.0 / ((202.0 + 40.0) * 16e-6), 1e-6);
}

#[test]
fn bit_errors_must_hit_all_four_transmissions() {
    let outcome = solve(&Link { bit_error_rate: 1e-3, ..star(Wpan::default()) }).unwrap();
    assert_near(outcome.losses.bit_errors, (1.0 - 0.999_f64.powi(8 * 56)).powi(4), 1e-6);
}

#[test]
fn a_longer_tag_costs_delivery_on_every_noisy_network() {
    for link in [star(Wpan::default()), star(beacons(3, 3)), cell(false), cell(true), sensor(2, false, 16)] {
        let noisy = |tag| Link { bit_error_rate: 2e-4, mac_bytes: link.mac_bytes + tag, ..link.clone() };
        assert!(solve(&noisy(16)).unwrap().delivery < solve(&noisy(4)).unwrap().delivery);
    }
}

#[test]
fn an_inactive_period_costs_its_square_over_twice_the_interval() {
    let (interval, inactive): (f64, f64) = (0.01536 * 1024.0, 0.01536 * 768.0);
    assert_near(latency(&star(beacons(10, 8))), inactive.powi(2) / (2.0 * interval), 0.01);
}

#[test]
fn a_frame_longer_than_the_active_period_is_refused_with_the_remedy() {
    let link = Link { mac_bytes: 127, ..star(Wpan { band: Band::Mhz868, ..beacons(0, 0) }) };
    assert!(solve(&link).unwrap_err().0.contains("superframe order"));
}

#[test]
fn an_idle_wifi_cell_sends_without_backoff() {
    assert_near(latency(&cell(false)), (34.0 + 248.0) * 1e-6, 1e-5);
    assert_near(latency(&cell(true)), (2.0 * (34.0 + 248.0) + 16.0 + 28.0) * 1e-6, 1e-5);
}

#[test]
fn a_saturated_station_backs_off_for_seven_and_a_half_slots() {
    let saturated = Link { packets_per_second: 1e5, ..cell(false) };
    assert_near(delivered_per_second(&saturated), 1e6 / (34.0 + 67.5 + 248.0 + 16.0 + 28.0), 1e-4);
}

#[test]
fn a_large_cell_has_two_stable_states_only_near_its_collapse() {
    let at = |total: f64| Link { nodes: 50, mac_queue: 100, packets_per_second: total / 50.0, ..cell(false) };
    assert_eq!(cautions(&at(1000.0)), []);
    assert_eq!(cautions(&at(2150.0)), [CautionKind::TwoStableStates]);
    assert_eq!(cautions(&at(4000.0)), []);
}

#[test]
fn kilavi_spends_the_papers_radio_time_and_never_listens() {
    let outcome = solve(&sensor(1, false, 36)).unwrap();
    assert_near(outcome.sender_radio.sending_seconds, 1.33e-3 + 36.0 * 0.16e-3, 1e-9);
    assert_near(outcome.latency.total(), 250e-6 + 1.33e-3 + 36.0 * 0.16e-3, 1e-6);
    assert_eq!((outcome.sender_radio.listening_seconds, outcome.sender_radio.idle_listening_share), (0.0, 0.0));
}

#[test]
fn kilavi_owns_up_to_the_oversize_frame_and_prices_a_second_one() {
    assert_eq!(cautions(&sensor(1, false, 36)), [CautionKind::PaperAccounting]);
    assert_eq!(cautions(&sensor(1, false, 32)), []);
    assert_eq!(cautions(&sensor(1, true, 36)), []);
    assert_near(latency(&sensor(3, true, 36)) - latency(&sensor(3, false, 36)), 3.0 * 1.33e-3, 1e-4);
}

#[test]
fn many_kilavi_sensors_peak_like_pure_aloha() {
    let air = 680e-6 + 32.0 * 160e-6;
    let crowd = Link { nodes: 100, packets_per_second: 0.5 / air / 100.0, ..sensor(1, false, 32) };
    assert_near(delivered_per_second(&crowd) * air, 0.5 / std::f64::consts::E, 0.01);
}

#[test]
fn traffic_that_the_curves_do_not_model_points_to_the_simulation() {
    let link = Link { receiver: stage(1e-3), ..star(Wpan::default()) };
    assert_eq!(cautions(&link), []);
    assert_eq!(
        cautions(&Link { arrivals: Arrivals::Bursty { flows: 8 }, ..link.clone() }),
        [CautionKind::NeedsSimulation]
    );
    assert_eq!(cautions(&Link { receiver_crypto: ReceiverCrypto::BeforeAck, ..link }), [CautionKind::NeedsSimulation]);
}

#[test]
fn the_bottleneck_is_the_most_heavily_loaded_stage() {
    let busy = Link { nodes: 10, packets_per_second: 5.0, ..star(Wpan::default()) };
    let relayed = Link { nodes: 10, packets_per_second: 200.0, ..cell(true) };
    for (link, stage) in [
        (busy.clone(), Bottleneck::Channel),
        (Link { sender: stage(0.5), ..busy.clone() }, Bottleneck::SenderCrypto),
        (Link { sender: stage(0.5), receiver: stage(0.5), ..busy }, Bottleneck::ReceiverCrypto),
        (Link { access_point: stage(10e-3), ..relayed.clone() }, Bottleneck::AccessPointCrypto),
        (relayed, Bottleneck::AccessPoint),
    ] {
        assert_eq!(solve(&link).unwrap().bottleneck, stage);
    }
}

#[test]
fn a_cell_with_two_stable_states_can_be_solved_in_either() {
    use airtoll_network::outcome::CellState::{Calm, Congested};
    let cell = Link::plain(Medium::Wifi(Wifi { relay: false, rate_mbps: 54 }), 1536);
    let [calm, congested] = [Calm, Congested].map(|state| {
        solve(&Link { nodes: 50, packets_per_second: 41.0, mac_queue: 100, state: Some(state), ..cell.clone() })
            .unwrap()
    });
    assert!(calm.delivery > 0.999 && calm.latency.total() < 0.01, "{calm:?}");
    assert!(congested.delivery < 0.97 && congested.latency.total() > 1.0, "{congested:?}");
}

#[test]
fn a_lone_periodic_sender_loses_nothing_below_its_capacity() {
    let star = Link { packets_per_second: 100.0, mac_queue: 1, ..Link::plain(Medium::Wpan(Wpan::default()), 50) };
    assert!(solve(&star).unwrap().delivery < 0.75);
    assert!(solve(&Link { arrivals: Arrivals::Periodic { flows: 1 }, ..star }).unwrap().delivery > 0.999);
}
