//! TKIP, the cipher of WPA: WEP under a mixed key for each packet, with Michael and a sequence counter.

use super::numbered::{HEADER_BYTES, NUMBER_BYTES, NUMBER_LIMIT, extended_key_id};
use super::wep::{open_with_icv, push_icv, seal_with_icv};
use super::{Setup, Suite, SuiteInfo, WIFI_FAMILY};
use crate::format::{Direction, Envelope};
use crate::frame::{Frame, Guard, Part};
use crate::primitives::little_endian;
use crate::primitives::michael::{KEY_BYTES, TAG_BYTES, michael};
use crate::primitives::rc4::Rc4;
use crate::primitives::tkip_mix::{MixedAddress, TemporalKey, phase1, phase2, wep_iv};
use crate::session::{Binding, Counter, KeyExhausted, Opened, Refusal, Session, require, split_body};
use crate::work::Work;
use crate::{MacFormat, Protection};

pub const SUITE: Suite = Suite {
    info: SuiteInfo {
        name: "RC4, a key per packet (TKIP, WPA)",
        plain_name: "TKIP",
        short_name: "TKIP",
        family: WIFI_FAMILY,
        help: "A stopgap for WEP’s hardware: a fresh RC4 key for each packet, a counter, and the Michael MIC.",
        options: &[],
    },
    formats: &[MacFormat::Wifi],
    // The temporal key, then Michael's keys for down and for up.
    key_bytes: |_| 32,
    protection: |_| Protection {
        confidentiality: true,
        replay: true,
        ..Protection::broken(
            64,
            "ieee80211",
            "It stops WEP’s simple attacks, but Michael can be run backwards to its key. Practical forgeries are \
             published (Beck and Tews; Ohigashi and Morii).",
        )
    },
    start,
};

fn start(setup: &Setup, work: &mut Work) -> Box<dyn Session> {
    let keying = setup.keying;
    let (temporal_key, michael_keys) = keying.key.split_first_chunk().expect("key lengths are checked on entry");
    let transmitter = setup.envelope.transmitter_48();
    Box::new(Tkip {
        temporal_key: *temporal_key,
        michael_key: michael_keys.as_chunks().0[usize::from(keying.direction == Direction::Up)],
        key_field: extended_key_id(keying.key_id),
        counter: Counter { next: keying.first_counter, limit: NUMBER_LIMIT },
        mixed_for: (transmitter, keying.first_counter >> 16),
        mixed: phase1(temporal_key, &transmitter, keying.first_counter, work.serial("Phase 1")),
    })
}

#[derive(Clone)]
struct Tkip {
    temporal_key: TemporalKey,
    michael_key: [u8; KEY_BYTES],
    key_field: u8,
    counter: Counter,
    /// The transmitter and the upper counter that `mixed` holds phase 1 for.
    mixed_for: ([u8; 6], u64),
    mixed: MixedAddress,
}

impl Tkip {
    fn keystream(&mut self, envelope: &Envelope, sequence: u64, work: &mut Work) -> Rc4 {
        let lane = work.serial("Key mixing and schedule");
        let needed = (envelope.transmitter_48(), sequence >> 16);
        if self.mixed_for != needed {
            (self.mixed_for, self.mixed) = (needed, phase1(&self.temporal_key, &needed.0, sequence, lane));
        }
        Rc4::new(&phase2(&self.temporal_key, &self.mixed, sequence, lane), lane)
    }

    fn tag(&self, envelope: &Envelope, message: &[u8], work: &mut Work) -> [u8; TAG_BYTES] {
        michael(&self.michael_key, &envelope.michael_input(message), work.serial("Michael"))
    }
}

impl Session for Tkip {
    fn seal(
        &mut self,
        envelope: &Envelope,
        message: &[u8],
        frame: &mut Frame,
        work: &mut Work,
    ) -> Result<(), KeyExhausted> {
        let sequence = self.counter.take(1)?;
        let tagged = [message, &self.tag(envelope, message, work)].concat();
        let mut rc4 = self.keystream(envelope, sequence, work);
        let (data, check) = seal_with_icv(&mut rc4, &tagged, work.serial("CRC and RC4"));
        // The counter picks the keystream, so changing it garbles the MIC.
        frame.push_clear("Sequence counter, low", Part::Counter, &wep_iv(sequence), Guard::Tag);
        frame.push_clear("Key ID", Part::Control, &[self.key_field], Guard::Nothing);
        frame.push_clear("Sequence counter, high", Part::Counter, &sequence.to_le_bytes()[2..NUMBER_BYTES], Guard::Tag);
        frame.push_payload(&data[..message.len()], true, Guard::Tag);
        frame.push("Michael MIC", Part::Tag, &data[message.len()..], true, Guard::Tag);
        push_icv(&check, frame);
        Ok(())
    }

    fn open(&mut self, envelope: &Envelope, body: &[u8], work: &mut Work) -> Result<Opened, Refusal> {
        let [header, ciphertext, _] = split_body(body, HEADER_BYTES, 0)?;
        let sequence = little_endian(&header[4..]) << 16 | little_endian(&[header[2], header[0]]);
        require(header[..3] == wep_iv(sequence) && header[3] == self.key_field, Refusal::Malformed)?;
        self.counter.accept(sequence)?;
        let mut rc4 = self.keystream(envelope, sequence, work);
        let tagged = open_with_icv(&mut rc4, ciphertext, work.serial("RC4 and CRC"))?;
        let [_, message, tag] = split_body(&tagged, 0, TAG_BYTES)?;
        require(tag == self.tag(envelope, message, work), Refusal::BadTag)?;
        Ok(Opened::Message(message.to_vec()))
    }

    fn binding(&self) -> Binding {
        Binding::Addresses
    }

    fn state_bytes(&self) -> usize {
        size_of::<TemporalKey>() + KEY_BYTES + size_of::<MixedAddress>() + NUMBER_BYTES
    }
}
