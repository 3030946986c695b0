//! Each protection summary, held to what the experiments find.

use crate::support::{bytes, pairings, seeded};
use airtoll_suites::experiments::{Experiment, Outcome, Property, Trial, run_all};
use airtoll_suites::frame::Part;
use airtoll_suites::session::Keying;
use airtoll_suites::work::Work;
use airtoll_suites::{Endpoint, MacFormat, Status, SuiteConfig, SuiteId, protection};
use proptest::prelude::*;

fn trials(config: &SuiteConfig, format: MacFormat, payload: &[u8]) -> Vec<Trial> {
    run_all(config, format, &Keying::with_key(config.example_key()), payload).unwrap()
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_property_is_claimed_exactly_when_no_experiment_defeats_it(payload in bytes(1..90)) {
        for (config, format) in pairings() {
            let (claimed, trials) = (protection(&config), trials(&config, format, &payload));
            let held = |property| trials.iter().all(|trial| trial.property != property || trial.finding.held);
            prop_assert_eq!(
                [claimed.confidentiality, claimed.integrity, claimed.replay],
                [Property::Confidentiality, Property::Integrity, Property::Replay].map(held),
                "{:?} on {:?}", config, format
            );
        }
    }
}

#[test]
fn status_and_tag_length_follow_from_the_frame_and_the_flags() {
    for (config, format) in pairings() {
        let claimed = protection(&config);
        let frame = Endpoint::example(&config, format).0.seal(b"payload", &mut Work::default()).unwrap();
        let tag_bits: usize = frame.fields_of(Part::Tag).map(|tag| 8 * tag.bytes.len()).sum();
        assert_eq!(usize::from(claimed.tag_bits), tag_bits, "{config:?}");
        assert_eq!(claimed.status == Status::Unprotected, config.id == SuiteId::None);
        assert_eq!(matches!(claimed.status, Status::Sound | Status::Weak), claimed.integrity, "{config:?}");
        assert!(claimed.caveat.contains("ACKs) are not authenticated"));
        assert!(claimed.status != Status::Sound || claimed.replay, "{config:?}");
    }
}

#[test]
fn every_finding_is_explained_in_two_sentences() {
    let barely_mixing = SuiteConfig { rounds: 1, word_bits: 64, ..SuiteConfig::new(SuiteId::Rc5Cmac) };
    for (config, format) in pairings().chain([(barely_mixing, MacFormat::Kilavi)]) {
        for trial in trials(&config, format, b"x") {
            assert_eq!(trial.finding.why.split(". ").count(), 2, "{}", trial.finding.why);
        }
    }
}

fn defeats(config: SuiteConfig, format: MacFormat) -> Vec<Experiment> {
    let trials = trials(&config, format, b"valve 7: OPEN=0");
    trials.iter().filter(|trial| !trial.finding.held).map(|trial| trial.experiment).collect()
}

#[test]
fn each_paper_s_suite_falls_to_its_own_attacks() {
    use Experiment::*;
    let mkp = |keys| SuiteConfig { keys, encrypt: true, ..SuiteConfig::new(SuiteId::MkpDmac) };
    let always = [Replay, ReplayRenumbered, RepeatedBlocks, RepeatedKeystream];
    assert_eq!(defeats(mkp(1), MacFormat::Wpan), [&[Extend][..], &always].concat());
    assert_eq!(defeats(mkp(2), MacFormat::Wpan), [&[CombineTags][..], &always].concat());

    let split = |chains| SuiteConfig { chains, ..SuiteConfig::new(SuiteId::CcmpSplit) };
    assert_eq!(defeats(split(2), MacFormat::Wifi), [CancelChains]);
    assert_eq!(defeats(split(4), MacFormat::Wifi), [SwapChains, CancelChains]);

    assert_eq!(
        defeats(SuiteConfig::new(SuiteId::Sbkh), MacFormat::Wifi),
        [MendCrc, InvertMichael, SwapChains, CancelChains]
    );
    assert_eq!(defeats(SuiteConfig::new(SuiteId::Tkip), MacFormat::Wifi), [InvertMichael]);
    assert_eq!(defeats(SuiteConfig::new(SuiteId::Rc5Cmac), MacFormat::Kilavi), [Replay, ReplayRenumbered, LoseFrame]);
}

#[test]
fn a_forgery_that_passes_delivers_what_the_attacker_chose() {
    for (id, format, experiment) in [
        (SuiteId::WpanEnc, MacFormat::Wpan, Experiment::FlipBit),
        (SuiteId::Wep, MacFormat::Wifi, Experiment::MendCrc),
        (SuiteId::Tkip, MacFormat::Wifi, Experiment::InvertMichael),
    ] {
        let trials = trials(&SuiteConfig::new(id), format, b"valve 17: OPEN=0");
        let finding = &trials.iter().find(|trial| trial.experiment == experiment).unwrap().finding;
        assert_eq!(
            (finding.outcome, finding.delivered.as_deref()),
            (Outcome::Accepted, Some(&b"valve 17: OPEN=1"[..]))
        );
    }
}
