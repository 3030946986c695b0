use crate::comparison::{Error, simulate, spread};
use airtoll_network::accuracy::{ReferencePoint, capture_points, wifi_points, wpan_points};
use airtoll_network::simulate::DEFAULT_PACKETS;

/// Bounds are the median, 90th percentile and worst: delivery in points, delay in percent.
fn assert_matches(points: &[ReferencePoint], delivery_bounds: [f64; 3], delay_bounds: [f64; 3]) {
    // A third of the default length keeps the suite quick, and only makes the bounds harder to meet.
    let estimates: Vec<_> = points.iter().map(|point| simulate(&point.link, 1, DEFAULT_PACKETS / 3)).collect();
    let runs = || estimates.iter().zip(points);
    let errors: Vec<Error> = runs().map(|(run, point)| Error::against_ns3(&run.outcome, point)).collect();
    let within = |errors: [f64; 3], bounds: [f64; 3]| errors.iter().zip(bounds).all(|(error, bound)| *error <= bound);

    let delivery = spread(errors.iter().map(|error| error.delivery));
    assert!(within(delivery, delivery_bounds), "delivery is off by {delivery:?} points");
    let delay = spread(errors.iter().map(|error| error.delay));
    assert!(within(delay, delay_bounds), "delay is off by {delay:?}%");
    let [jitter, ..] = spread(errors.iter().map(|error| error.jitter));
    assert!(jitter < 5.0, "jitter is off by a median of {jitter}%");
    let [p95, ..] = spread(
        runs().map(|(run, point)| 100.0 * (run.latency.as_ref().unwrap().p95_seconds / point.delay_p95_seconds - 1.0)),
    );
    assert!(p95 < 3.0, "the 95th percentile is off by a median of {p95}%");
}

#[test]
fn the_802_15_4_star_matches_ns3() {
    assert_matches(&wpan_points(), [0.4, 1.0, 2.0], [2.0, 4.0, 8.0]);
}

#[test]
fn the_wifi_cell_matches_ns3() {
    assert_matches(&wifi_points(), [0.4, 1.5, 4.0], [3.0, 15.0, 35.0]);
}

#[test]
fn capture_matches_stock_ns3() {
    assert_matches(&capture_points(), [0.5, 1.2, 2.0], [2.0, 5.0, 10.0]);
}
