use airtoll_hardware::{Battery, Bound, Duty, End, EnergyParts, Processor, Radio, energy};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{assert_near, cost, end, lossless, measured, spend};

const DAY: f64 = 86_400.0;

fn battery_days(end: &End, rate: f64) -> f64 {
    let crypto = cost(&measured("wpan-enc-mic-64", 70).seal, end);
    spend(&lossless(crypto, 95, 3.2e-3, rate), end).battery_seconds / DAY
}

#[test]
fn the_efficient_fpga_empties_its_battery_long_before_a_sleeping_8051() {
    // 225 mAh × 3 V over 60 mW is 11¼ hours.
    assert_near(battery_days(&end("fpga"), 1.0), 11.25 / 24.0, 0.01);
    assert!(battery_days(&end("ds80c323"), 1.0) > 50.0 * battery_days(&end("fpga"), 1.0));
}

#[test]
fn gating_pays_when_packets_are_rare_and_is_left_unused_when_they_are_not() {
    let (on, gated) = (end("fpga"), End { power_gating: true, ..end("fpga") });
    assert!(battery_days(&gated, 0.01) > 100.0 * battery_days(&on, 0.01));
    assert_eq!(battery_days(&gated, 100.0), battery_days(&on, 100.0));
}

#[test]
fn key_set_up_is_spread_over_the_keys_life() {
    let (frame, node) = (measured("mkp-dmac", 70), end("atmega644"));
    let duty = lossless(cost(&frame.seal, &node), 97, 3e-3, 1.0);
    let duty = Duty {
        key_setup_joules: node.key_setup(&frame.key_setup, Bound::Nominal).joules,
        packets_per_key: 1000.0,
        ..duty
    };
    assert_near(spend(&duty, &node).parts.key_setup, cost(&frame.key_setup, &node).joules / 1000.0, 1e-12);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn the_parts_sum_to_the_total(
        processor in proptest::sample::select(Processor::all()),
        radio in proptest::sample::select(Radio::all()),
        (cores, power_gating) in (1..=8u32, any::<bool>()),
        (decades, idle_listening_share) in (-4.0..4.0f64, 0.0..=1.0),
    ) {
        let end = End { cores, power_gating, ..End::new("Sender", &processor) };
        let (frame, rate) = (measured("mkp-dmac", 70), 10f64.powf(decades));
        let duty = lossless(cost(&frame.seal, &end), 97, 3e-3, rate);
        let duty = Duty { key_setup_joules: end.key_setup(&frame.key_setup, Bound::Nominal).joules, listening_seconds: 1e-3, idle_listening_share, ..duty };
        let spent = energy(&duty, &end, &radio, &Battery::of_capacity(1000.0), Bound::Nominal);

        let EnergyParts { crypto, key_setup, transfer, sending, listening, idle_listening, sleep, standby, .. } = spent.parts;
        let parts = [crypto, key_setup, transfer, sending, listening, idle_listening, sleep, standby];
        prop_assert!(parts.iter().all(|&joules| joules >= 0.0));
        assert_near(parts[..5].iter().sum(), spent.active_joules_per_packet, 1e-12);
        assert_near(parts.iter().sum(), spent.total_joules_per_packet, 1e-12);
        assert_near(spent.total_joules_per_packet * rate, spent.average_watts, 1e-12);
        let self_discharge = 0.015 * 3.0 * 3600.0 / (365.25 * DAY);
        assert_near(spent.battery_seconds * (spent.average_watts + self_discharge), 3.0 * 3600.0, 1e-12);
    }
}
