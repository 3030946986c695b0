use airtoll_suites::calculator::calculate;
use airtoll_suites::session::{Opened, Refusal};
use airtoll_suites::work::Work;
use airtoll_suites::{Edition, Endpoint, Framing, InputError, MacFormat, SuiteConfig, SuiteId, SuiteOption};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use std::io::Write;
use std::path::Path;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn bytes(length: impl Into<prop::collection::SizeRange>) -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(any::<u8>(), length)
}

/// Every suite, with every combination of a few values of each option that it reads.
pub fn variants() -> Vec<SuiteConfig> {
    let of_suite = |id: &SuiteId| {
        let vary = |configs: Vec<SuiteConfig>, option: &SuiteOption| {
            configs.iter().flat_map(|config| with_each_value(config, *option)).collect()
        };
        id.info().options.iter().fold(vec![SuiteConfig::new(*id)], vary)
    };
    SuiteId::ALL.iter().flat_map(of_suite).collect()
}

fn with_each_value(config: &SuiteConfig, option: SuiteOption) -> Vec<SuiteConfig> {
    macro_rules! each {
        ($field:ident in $values:expr) => {
            $values.into_iter().map(|$field| SuiteConfig { $field, ..config.clone() }).collect()
        };
    }
    match option {
        SuiteOption::Keys => each!(keys in [1, 2, 3, 8]),
        SuiteOption::Chains => each!(chains in 1..=8),
        SuiteOption::WordBits => each!(word_bits in [16, 32, 64]),
        SuiteOption::Rounds => each!(rounds in [8, 12]),
        SuiteOption::Encrypt => each!(encrypt in [false, true]),
        SuiteOption::SendTag => each!(send_tag in [true, false]),
        SuiteOption::Repaired => each!(repaired in [false, true]),
        SuiteOption::Edition => each!(edition in [Edition::Of2006, Edition::Of2003]),
        SuiteOption::KeyBits => each!(key_bits in [40, 104]),
        SuiteOption::InitialOffset => each!(initial_offset in [0, 5000]),
        SuiteOption::TagBits => each!(tag_bits in [32, 64, 128]),
        SuiteOption::Framing => each!(framing in [Framing::Wifi, Framing::Wpan]),
    }
}

pub fn pairings() -> impl Iterator<Item = (SuiteConfig, MacFormat)> {
    variants().into_iter().flat_map(|config| MacFormat::ALL.map(|format| (config.clone(), format)))
}

pub fn seal(sender: &mut Endpoint, payload: &[u8]) -> Vec<u8> {
    sender.seal(payload, &mut Work::default()).unwrap().bytes
}

pub fn open(receiver: &mut Endpoint, frame: &[u8]) -> Result<Opened, Refusal> {
    receiver.open(frame, &mut Work::default())
}

/// The frame as an attacker's radio would send it.
pub fn with_valid_fcs(format: MacFormat, frame: &[u8]) -> Vec<u8> {
    let covered = &frame[..frame.len().saturating_sub(format.fcs_bytes())];
    [covered, &format.fcs(covered)].concat()
}

pub fn compute(calculation: Value) -> Result<String, InputError> {
    calculate(&serde_json::from_value(calculation).unwrap())
}

/// Written past the test harness's capture, so that it shows when the test passes.
pub fn announce(text: &str) {
    std::io::stderr().write_all(format!("{text}\n").as_bytes()).unwrap();
}

/// The cases of a file of published vectors, which are kept beside the checkout and not in it.
/// A test that calls this is ignored unless `cfg(vectors)`, which `build.rs` sets.
pub fn cases(file: &str) -> Vec<Value> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/vectors");
    let file: Value = serde_json::from_str(&std::fs::read_to_string(folder.join(file)).unwrap()).unwrap();
    let cases = file["cases"].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

/// A case's hex fields, joined. One that is absent counts as empty.
pub fn joined(case: &Value, fields: &[&str]) -> String {
    fields.iter().filter_map(|field| case[field].as_str()).collect()
}

pub fn field(case: &Value, name: &str) -> Vec<u8> {
    hex::decode(case[name].as_str().unwrap()).unwrap()
}
