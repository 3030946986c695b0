//! What every data file must hold.

use airtoll_hardware::{Battery, Group, Key, Origin, Prices, Processor, Profile, Radio, Source, bibliography};
use airtoll_suites::{SuiteConfig, SuiteId, protection};

use crate::support::ALL_PRICES;

fn profiles() -> impl Iterator<Item = &'static Profile> {
    let processors = Processor::all().iter().map(|processor| &**processor);
    processors.chain(Radio::all().iter().map(|radio| &**radio)).chain(Battery::all().iter().map(|battery| &**battery))
}

#[test]
fn every_data_file_is_registered() {
    for folder in ["processors", "radios", "batteries"] {
        for file in std::fs::read_dir(format!("{}/data/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
            let name = file.unwrap().file_name();
            assert!(profiles().any(|profile| name == *format!("{}.json", profile.id)), "{name:?}");
        }
    }
}

#[test]
fn every_constant_is_positive_has_an_origin_and_if_estimated_a_range() {
    for (profile, prices) in profiles().flat_map(|profile| ALL_PRICES.map(|prices| (profile, prices))) {
        for constant in profile.constants(prices) {
            let place = format!("{} {}", profile.id, constant.key.name());
            assert!(constant.value > 0.0, "{place}");
            assert_ne!(constant.origin, Origin::Yours, "{place}");
            assert_eq!(constant.origin == Origin::Estimated, constant.range.is_some(), "{place}");
            let [low, high] = constant.range.unwrap_or([constant.value; 2]);
            assert!(0.0 < low && low <= constant.value && constant.value <= high, "{place}");
            let guessed = constant.source().id == "airtoll-estimate";
            assert!(!guessed || constant.origin == Origin::Estimated, "{place}");
        }
    }
}

#[test]
fn every_processor_prices_every_operation_and_its_idle_time() {
    let others = [Key::Clock, Key::SerialShare, Key::TransferCycles, Key::DynamicPower];
    let idle = [Key::StandbyPower, Key::GatedPower, Key::WakeEnergy];
    let operations = Key::ALL.iter().filter(|key| key.group() == Group::Cycles && **key != Key::CcmBlock);
    for &key in operations.chain(&others).chain(&idle) {
        for processor in Processor::all() {
            assert!(processor.constant(key, Prices::PlainC).is_some(), "{} lacks {}", processor.id, key.name());
        }
    }
}

#[test]
fn every_radio_has_its_currents() {
    for key in [Key::Supply, Key::SendCurrent, Key::ListenCurrent, Key::SleepCurrent] {
        assert!(Radio::all().iter().all(|radio| radio.constant(key, Prices::Papers).is_some()), "{}", key.name());
    }
}

#[test]
fn every_source_has_a_reference_that_classic_bibtex_can_read() {
    let references = bibliography();
    let protections = SuiteId::ALL.iter().map(|&id| protection(&SuiteConfig::new(id)).source);
    for id in Source::all().iter().map(|source| source.id).chain(protections).filter(|id| !id.is_empty()) {
        assert_eq!(references.iter().filter(|reference| reference.id == id).count(), 1, "{id}");
    }
    for reference in references {
        let mut text = reference.bibtex.lines().filter(|line| !line.starts_with("  url")).flat_map(str::chars);
        assert!(text.all(|letter| letter.is_ascii() && !"%&#$^~".contains(letter)), "{}", reference.bibtex);
    }
}

#[test]
fn the_fastest_published_code_is_never_slower_than_our_plain_c() {
    for (processor, key) in Processor::all().iter().flat_map(|it| Key::ALL.iter().map(move |key| (it, *key))) {
        let [best, plain] =
            [Prices::Best, Prices::PlainC].map(|prices| processor.constant(key, prices).map(|it| it.value));
        assert!(best <= plain, "{} {}", processor.id, key.name());
    }
}
