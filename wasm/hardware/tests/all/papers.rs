//! The profiles against figures printed in the papers.

use airtoll_hardware::{Battery, Bound, Duty, End, Energy, Radio, energy};
use airtoll_suites::work::Op;

use crate::support::{NO_WORK, assert_near, cost, end, lanes, lossless};

#[test]
fn a_ccm_block_costs_what_hamalainen_found() {
    for (id, joules) in [("ds80c323", 42.7e-6), ("arm9", 1.12e-6), ("fpga", 0.222e-6), ("asic", 25.6e-9)] {
        assert_near(cost(&lanes(&[&[(Op::CcmBlock, 1)]]), &end(id)).joules, joules, 0.04);
    }
}

#[test]
fn ccm_on_1500_bytes_takes_hayajnehs_times() {
    for (id, seconds) in [("host-i5", 87e-6), ("host-i7", 82e-6), ("host-amd", 72e-6), ("fpga-cyclone2", 2830e-9)] {
        assert_near(cost(&lanes(&[&[(Op::CcmBlock, 94)]]), &end(id)).seconds, seconds, 0.005);
    }
}

#[test]
fn the_cards_delay_does_not_hold_its_processor() {
    let card = end("wlan-card");
    let frame = cost(&lanes(&[&[(Op::CcmBlock, 94)]]), &card);
    assert!((0.010..=0.050).contains(&frame.delay_seconds));
    assert!(8.0 * 1500.0 / frame.seconds > 10e6, "the card must carry high-definition video");
    assert_eq!(cost(&NO_WORK, &card).delay_seconds, 0.0);
}

fn kilavi(payload: u32, secured: bool, rate: f64, clock_mhz: f64) -> Energy<f64> {
    let node = End { clock_mhz, ..end("atmega644") };
    let rc5 = lanes(&[&[(Op::Rc5Block { word_bits: 16, rounds: 12 }, payload / 2), (Op::Rc5Message, 1)]]);
    let (work, bytes) = if secured { (&rc5, payload + 4) } else { (&NO_WORK, payload) };
    let duty = lossless(cost(work, &node), bytes, 1.33e-3 + 0.16e-3 * f64::from(bytes), rate);
    let duty = Duty { transfer_seconds: node.transfer_seconds(bytes, Bound::Nominal), ..duty };
    energy(&duty, &node, Radio::find("nrf905").unwrap(), &Battery::all()[0], Bound::Nominal)
}

#[test]
fn kilavi_spends_what_soini_found() {
    for (payload, plain, each_second, each_minute) in [(4, 53e-6, 0.33, 0.015), (32, 177e-6, 0.45, 0.047)] {
        let active = |secured| kilavi(payload, secured, 1.0, 8.0).active_joules_per_packet;
        let overhead = |rate| {
            kilavi(payload, true, rate, 8.0).average_watts / kilavi(payload, false, rate, 8.0).average_watts - 1.0
        };
        assert_near(active(false), plain, 0.01);
        assert_near(active(true) / active(false) - 1.0, 0.52, 0.01);
        assert_near(overhead(1.0), each_second, 0.02);
        assert_near(overhead(1.0 / 60.0), each_minute, 0.02);
    }
}

#[test]
fn a_faster_clock_saves_kilavis_crypto_42_percent() {
    let crypto = |clock_mhz| kilavi(16, true, 1.0, clock_mhz).parts.crypto;
    assert_near(1.0 - crypto(8.0) / crypto(1.0), 0.42, 0.015);
}
