//! The four authenticated ciphers in one frame.

use crate::support::seal;
use airtoll_suites::MacFormat::{Wifi, Wpan};
use airtoll_suites::SuiteId::*;
use airtoll_suites::frame::Part;
use airtoll_suites::work::Work;
use airtoll_suites::{Endpoint, Framing, MacFormat, Status, SuiteConfig, SuiteId, measure, protection};

const CIPHERS: [SuiteId; 4] = [Ccmp, Gcmp, ChaCha20Poly1305, Ascon];

fn framed(id: SuiteId, framing: Framing, tag_bits: u16) -> SuiteConfig {
    SuiteConfig { framing, tag_bits, ..SuiteConfig::new(id) }
}

fn first_frame(config: &SuiteConfig, format: MacFormat) -> Vec<u8> {
    seal(&mut Endpoint::example(config, format).0, b"temp=21.5;humidity=48")
}

#[test]
fn only_the_ciphertext_and_the_tag_differ() {
    for (format, framing, header_bytes) in [(Wpan, Framing::Wpan, 5), (Wifi, Framing::Wifi, 8)] {
        for tag_bits in [32, 64, 128] {
            let layouts = CIPHERS.map(|id| {
                let mut sender = Endpoint::example(&framed(id, framing, tag_bits), format).0;
                let frame = sender.seal(b"payload", &mut Work::default()).unwrap();
                assert_eq!(frame.security_bytes(), header_bytes + usize::from(tag_bits / 8));
                let clear = frame.fields.iter().filter(|field| !field.encrypted);
                let clear = clear.filter(|field| !matches!(field.part, Part::Tag | Part::Fcs));
                clear.map(|field| (field.name, frame.bytes[field.bytes.clone()].to_vec())).collect::<Vec<_>>()
            });
            assert!(layouts.iter().all(|layout| *layout == layouts[0]), "{layouts:?}");
        }
    }
}

#[test]
fn ccm_in_the_802_15_4_frame_is_that_standard_s_own_level() {
    for (tag_bits, level) in [(32, WpanEncMic32), (64, WpanEncMic64), (128, WpanEncMic128)] {
        let (ccm, level) = (framed(Ccmp, Framing::Wpan, tag_bits), SuiteConfig::new(level));
        assert_eq!(first_frame(&ccm, Wpan), first_frame(&level, Wpan));
        assert_eq!(measure(&ccm, Wpan, 70), measure(&level, Wpan, 70));
    }
}

#[test]
fn a_cut_tag_is_the_start_of_the_whole_one() {
    for id in [Gcmp, ChaCha20Poly1305, Ascon] {
        let [cut, whole] = [32, 128].map(|bits| first_frame(&framed(id, Framing::Wifi, bits), MacFormat::Kilavi));
        assert_eq!(cut, whole[..whole.len() - 12]);
    }
}

#[test]
fn what_no_standard_defines_is_marked() {
    let standard = |format, framing, bits| CIPHERS.map(|id| measure(&framed(id, framing, bits), format, 20).standard);
    assert_eq!(standard(Wifi, Framing::Wifi, 64), [true, false, false, false]);
    assert_eq!(standard(Wifi, Framing::Wifi, 128), [false, true, false, false]);
    assert_eq!(standard(Wifi, Framing::Wpan, 64), [false; 4]);
    assert_eq!(standard(Wpan, Framing::Wpan, 32), [true, false, false, false]);
    let status = CIPHERS.map(|id| protection(&framed(id, Framing::Wifi, 64)).status);
    assert_eq!(status, [Status::Sound, Status::Weak, Status::Weak, Status::Sound]);
}

#[test]
fn ctr_of_2003_has_the_cc2420_s_flags_byte() {
    let config = SuiteConfig { edition: airtoll_suites::Edition::Of2003, ..SuiteConfig::new(WpanEnc) };
    let frame = seal(&mut Endpoint::example(&config, Wpan).0, b"temp=21.5;hum;OPEN=0");
    assert_eq!(hex::encode(&frame[14..18]), "8b1f061a");
}
