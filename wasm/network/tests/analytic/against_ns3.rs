//! The analytical models against ns-3.

use airtoll_network::accuracy::{
    ErrorSpread, capture_points, compare_model, periodic_points, wifi_points, wpan_points,
};

#[track_caller]
fn assert_within(found: ErrorSpread, percent: [f64; 3]) {
    let sizes = [found.median, found.ninetieth_percentile, found.worst];
    assert!(sizes.iter().zip(percent).all(|(size, bound)| 100.0 * size <= bound), "{found:?} exceeds {percent:?}%");
}

#[test]
fn the_unslotted_star_follows_ns3() {
    let accuracy = compare_model(&wpan_points()).unwrap();
    assert_eq!(accuracy.points.len(), 72);
    assert_within(accuracy.delivery, [1.0, 3.0, 5.0]);
    assert_within(accuracy.latency, [3.0, 10.0, 20.0]);
    assert!(accuracy.jitter.median <= 0.15, "{:?}", accuracy.jitter);
}

#[test]
fn the_wifi_cell_follows_ns3() {
    let accuracy = compare_model(&wifi_points()).unwrap();
    assert_eq!(accuracy.points.len(), 48);
    assert_within(accuracy.delivery, [0.5, 1.5, 4.0]);
    assert_within(accuracy.latency, [3.0, 15.0, 30.0]);
    assert!(accuracy.jitter.median <= 0.15, "{:?}", accuracy.jitter);
}

#[test]
fn capture_follows_stock_ns3() {
    let accuracy = compare_model(&capture_points()).unwrap();
    assert_within(accuracy.delivery, [1.5, 3.5, 5.0]);
    assert_within(accuracy.latency, [4.0, 10.0, 20.0]);
}

#[test]
fn periodic_senders_follow_ns3() {
    let accuracy = compare_model(&periodic_points()).unwrap();
    assert_within(accuracy.delivery, [1.5, 5.0, 8.0]);
    assert_within(accuracy.latency, [6.0, 18.0, 30.0]);
}

#[test]
fn no_point_of_the_802_15_4_variants_is_left_to_simulation_for_its_capture_or_its_timer() {
    for point in capture_points().into_iter().chain(periodic_points()).filter(|point| point.link.nodes > 3) {
        assert_eq!(airtoll_network::analytic::solve(&point.link).unwrap().regime, None, "{}", point.id);
    }
}
