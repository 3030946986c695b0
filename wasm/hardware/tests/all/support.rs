use airtoll_hardware::{
    Battery, Bound, Cost, Custom, Duty, End, Energy, Number, Prices, Processor, Radio, energy, price,
};
use airtoll_suites::work::{Lane, Op, Step, Work};
use airtoll_suites::{MacFormat, Measured, SuiteConfig, SuiteId, measure};

pub const ALL_PRICES: [Prices; 3] = [Prices::Papers, Prices::PlainC, Prices::Best];
pub static NO_WORK: Work = Work { steps: Vec::new() };

pub fn end(id: &str) -> End<'static> {
    End::new("Sender", Processor::find(id).unwrap())
}

/// One step, with these lanes.
pub fn lanes(lanes: &[&[(Op, u32)]]) -> Work {
    let lane = |(index, ops): (usize, &&[_])| Lane { label: format!("lane {}", index + 1), ops: ops.to_vec() };
    Work { steps: vec![Step { label: "test".into(), lanes: lanes.iter().enumerate().map(lane).collect() }] }
}

pub fn cost(work: &Work, end: &End) -> Cost<f64> {
    price("Sealing", work, end, Bound::Nominal)
}

/// Every packet is sealed, sent once and delivered.
pub fn lossless<N: Number>(crypto: Cost<N>, frame_bytes: u32, sending_seconds: f64, rate: f64) -> Duty<N> {
    Duty {
        exchange: None,
        crypto,
        crypto_share: N::literal(1.0),
        key_setup_joules: N::literal(0.0),
        packets_per_key: N::input("Packets per key", 1e6, ""),
        packets_per_second: N::input("Packet rate", rate, "packets/s"),
        delivery: N::literal(1.0),
        payload_bytes: frame_bytes,
        transfer_seconds: N::literal(0.0),
        backoff_seconds: N::literal(0.0),
        wake_ups: N::literal(1.0),
        waking: None,
        wifi_sleep: None,
        transfers: N::literal(1.0),
        sending_seconds: N::solved("Sending time", sending_seconds, "s", &[crypto.seconds]),
        listening_seconds: N::literal(0.0),
        idle_listening_share: N::literal(0.0),
    }
}

#[track_caller]
pub fn assert_near(ours: f64, expected: f64, tolerance: f64) {
    assert!((ours - expected).abs() <= tolerance * expected.abs(), "{ours} is not within {tolerance} of {expected}");
}

pub fn measured(suite: &str, payload_bytes: usize) -> Measured {
    measure(&SuiteConfig::new(SuiteId::find(suite).unwrap()), MacFormat::Wpan, payload_bytes)
}

pub fn custom(base: &str, constants: &[(&str, Option<f64>)]) -> Custom {
    let constants = constants.iter().map(|&(name, value)| (name.into(), value)).collect();
    Custom { base: base.into(), constants, ..Custom::default() }
}

/// With a CC2420 and a coin cell.
pub fn spend<N: Number>(duty: &Duty<N>, end: &End) -> Energy<N> {
    energy(duty, end, Radio::find("cc2420").unwrap(), Battery::find("cr2032").unwrap(), Bound::Nominal)
}
