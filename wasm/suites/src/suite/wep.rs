//! WEP is broken. RC4 restarts on every packet, from a 24-bit IV and the key, and hides the payload and its CRC.

use super::{Suite, SuiteInfo, WIFI_FAMILY};
use crate::format::Envelope;
use crate::frame::{Frame, Guard, Part};
use crate::primitives::checksum::{ICV_BYTES, icv};
use crate::primitives::rc4::Rc4;
use crate::session::{Binding, KeyExhausted, Opened, Refusal, Session, require, split_body};
use crate::work::{Lane, Work};
use crate::{MacFormat, Protection, SuiteOption};

pub const IV_BYTES: usize = 3;
pub const HEADER_BYTES: usize = IV_BYTES + 1;

pub const SUITE: Suite = Suite {
    info: SuiteInfo {
        name: "RC4 with a checksum (WEP)",
        plain_name: "WEP",
        short_name: "WEP",
        family: WIFI_FAMILY,
        help: "Wi-Fi’s first cipher: RC4 restarted on every packet, with a CRC in place of a MIC.",
        options: &[SuiteOption::KeyBits],
    },
    formats: &[MacFormat::Wifi],
    key_bytes: |config| if config.key_bits == 40 { 5 } else { 13 },
    protection: |_| {
        Protection::broken(
            0,
            "ieee80211",
            "Its keystream repeats, its CRC can be mended without the key, and replays pass.",
        )
    },
    start: |setup, _| {
        let keying = setup.keying;
        Box::new(Wep { key: keying.key.clone(), key_id: keying.key_id, next_iv: keying.first_counter as u32 })
    },
};

/// Encrypts `message` and its CRC-32, as WEP, TKIP and SBKH all do. Gives the two ciphertexts.
pub fn seal_with_icv(rc4: &mut Rc4, message: &[u8], lane: &mut Lane) -> (Vec<u8>, [u8; ICV_BYTES]) {
    let (mut data, mut check) = (message.to_vec(), icv(message, lane));
    rc4.apply(&mut data, lane);
    rc4.apply(&mut check, lane);
    (data, check)
}

pub fn open_with_icv(rc4: &mut Rc4, ciphertext: &[u8], lane: &mut Lane) -> Result<Vec<u8>, Refusal> {
    let mut plaintext = ciphertext.to_vec();
    rc4.apply(&mut plaintext, lane);
    let [_, message, check] = split_body(&plaintext, 0, ICV_BYTES)?;
    require(check == icv(message, lane), Refusal::BadChecksum)?;
    Ok(message.to_vec())
}

pub fn push_icv(check: &[u8], frame: &mut Frame) {
    frame.push("ICV", Part::Checksum, check, true, Guard::Checksum);
}

#[derive(Clone)]
struct Wep {
    key: Vec<u8>,
    key_id: u8,
    /// Only its low 24 bits are sent, so it wraps under the same key.
    next_iv: u32,
}

impl Wep {
    fn keystream(&self, iv: &[u8], work: &mut Work) -> Rc4 {
        Rc4::new(&[iv, &self.key].concat(), work.serial("Key schedule"))
    }
}

impl Session for Wep {
    fn seal(&mut self, _: &Envelope, message: &[u8], frame: &mut Frame, work: &mut Work) -> Result<(), KeyExhausted> {
        let iv = &self.next_iv.to_be_bytes()[1..];
        self.next_iv = self.next_iv.wrapping_add(1);
        let (data, check) = seal_with_icv(&mut self.keystream(iv, work), message, work.serial("CRC and RC4"));
        frame.push_clear("IV", Part::Counter, iv, Guard::Checksum);
        frame.push_clear("Key ID", Part::Control, &[self.key_id << 6], Guard::Nothing);
        frame.push_payload(&data, true, Guard::Checksum);
        push_icv(&check, frame);
        Ok(())
    }

    fn open(&mut self, _: &Envelope, body: &[u8], work: &mut Work) -> Result<Opened, Refusal> {
        let [header, ciphertext, _] = split_body(body, HEADER_BYTES, 0)?;
        require(header[IV_BYTES] == self.key_id << 6, Refusal::Malformed)?;
        let mut rc4 = self.keystream(&header[..IV_BYTES], work);
        open_with_icv(&mut rc4, ciphertext, work.serial("RC4 and CRC")).map(Opened::Message)
    }

    fn binding(&self) -> Binding {
        Binding::Nothing
    }

    fn state_bytes(&self) -> usize {
        self.key.len() + IV_BYTES
    }
}
