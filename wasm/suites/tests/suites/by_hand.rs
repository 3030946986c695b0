use airtoll_suites::experiments::{Move, Outcome, Played, play};
use airtoll_suites::frame::{Guard, Part};
use airtoll_suites::session::Keying;
use airtoll_suites::work::Work;
use airtoll_suites::{Endpoint, MacFormat, Status, SuiteConfig, SuiteId, protection};

const MESSAGE: &[u8] = b"DOOR=7;OPEN=0";

fn played(id: &str, format: MacFormat, one: Move) -> Played {
    let config = SuiteConfig::new(SuiteId::find(id).unwrap());
    play(&config, format, &Keying::with_key(config.example_key()), MESSAGE, &[one]).unwrap().remove(0)
}

fn open_door(mend: bool) -> Move {
    Move::Rewrite { text: "DOOR=7;OPEN=1".into(), mend }
}

#[test]
fn wep_takes_a_changed_message_once_its_checksum_is_mended() {
    assert_eq!(played("wep", MacFormat::Wifi, open_door(false)).outcome, Some(Outcome::Refused));
    assert_eq!(played("wep", MacFormat::Wifi, open_door(true)).obtained.unwrap(), b"DOOR=7;OPEN=1");
    for id in ["tkip", "ccmp"] {
        assert_eq!(played(id, MacFormat::Wifi, open_door(true)).outcome, Some(Outcome::Refused));
    }
}

#[test]
fn a_repeated_nonce_gives_away_the_second_message_of_a_stream() {
    for id in ["wep", "ccmp", "gcmp", "chacha20-poly1305"] {
        let found = played(id, MacFormat::Wifi, Move::RepeatNonce { text: "PIN=4711".into() });
        assert_eq!(
            (found.outcome, found.obtained.unwrap()),
            (Some(Outcome::Revealed), b"PIN=4711     ".into()),
            "{id}"
        );
    }
}

#[test]
fn a_repeated_nonce_gives_away_the_rest_of_ascons_first_block() {
    // The 16-byte block starts with 8 bytes of LLC header.
    let found = played("ascon", MacFormat::Wifi, Move::RepeatNonce { text: "PIN=4711;OK=1".into() });
    assert_eq!((found.outcome, found.obtained.unwrap()), (Some(Outcome::Revealed), b"PIN=4711".into()));
}

#[test]
fn a_refused_replay_says_if_a_new_counter_would_get_through() {
    let warns = |id| played(id, MacFormat::Wpan, Move::Replay {}).why.contains("a higher one");
    assert_eq!((warns("wpan-enc"), warns("wpan-enc-mic-64")), (true, false));
}

#[test]
fn every_suite_takes_a_forged_acknowledgement() {
    for id in SuiteId::ALL {
        let outcomes = MacFormat::ALL.map(|format| played(id.id(), format, Move::ForgeAck {}).outcome);
        assert_eq!(outcomes, [Some(Outcome::Accepted), Some(Outcome::Accepted), None], "{id:?}");
    }
}

/// tshark dissects these as acknowledgements with a correct FCS.
#[test]
fn acknowledgements_are_those_of_the_standards() {
    let forged = |format| hex::encode(&played("none", format, Move::ForgeAck {}).rows[0].bytes);
    assert_eq!([forged(MacFormat::Wpan), forged(MacFormat::Wifi)], ["02000131a4", "d4000000020000000001d8d6bf8f"]);
}

#[test]
fn any_bit_can_be_flipped_and_a_sound_suite_refuses_all_that_its_tag_covers() {
    for (id, format) in SuiteId::ALL.iter().flat_map(|id| MacFormat::ALL.map(|format| (id, format))) {
        let config = SuiteConfig::new(*id);
        let frame = Endpoint::example(&config, format).0.seal(MESSAGE, &mut Work::default()).unwrap();
        let flips = |part: Part| {
            let guards = frame.fields_of(part).flat_map(|field| field.bytes.clone().map(|_| field.guard));
            guards
                .enumerate()
                .flat_map(move |(byte, guard)| (0..8).map(move |bit| (Move::Flip { part, byte, bit }, guard)))
        };
        let parts = [
            Part::Header,
            Part::Address,
            Part::Prefix,
            Part::Control,
            Part::Counter,
            Part::Payload,
            Part::Checksum,
            Part::Tag,
            Part::Fcs,
        ];
        let (moves, guards): (Vec<_>, Vec<_>) = parts.into_iter().flat_map(flips).unzip();
        let all = play(&config, format, &Keying::with_key(config.example_key()), MESSAGE, &moves).unwrap();
        for (found, guard) in all.into_iter().zip(guards) {
            let must_refuse = guard == Guard::Tag && protection(&config).status == Status::Sound;
            assert!(
                found.outcome == Some(Outcome::Refused) || (found.outcome.is_some() && !must_refuse),
                "{id:?} {format:?} {found:?}"
            );
        }
    }
    let beyond = played("wep", MacFormat::Wifi, Move::Flip { part: Part::Tag, byte: 0, bit: 0 });
    assert_eq!(beyond.outcome, None);
}
