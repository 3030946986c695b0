use airtoll_papers::evidence::evidence;

#[test]
fn the_calibration_points_hold() {
    let all = evidence().unwrap();
    for (id, tolerance) in [
        ("nrf52840-poll", 0.15),
        ("rtt-samr21", 0.15),
        ("cc2420-ccm", 0.10),
        ("aesni-ccm", 0.25),
        ("esp32-light-dtim1", 0.25),
        ("esp32-light-dtim3", 0.25),
        ("esp32-join-static-charge", 0.25),
    ] {
        let point = all.iter().find(|point| point.id == id).unwrap();
        assert!(point.calibrates && (point.ours / point.measured - 1.0).abs() <= tolerance, "{id}: {}", point.ours);
    }
}

#[test]
fn every_measurement_has_our_value_and_every_miss_a_reason() {
    let all = evidence().unwrap();
    for point in &all {
        println!("{} {}: {} against {:.4}, {}", point.calibrates, point.id, point.measured, point.ours, point.hit);
    }
    for point in all {
        assert!(point.ours.is_finite() && point.hit == point.reason.is_none(), "{}", point.id);
    }
}
