//! SBKH, state-based key hop: WEP's frame, with one RC4 keystream that runs on from packet to packet.
//! Like WEP it has no MIC. Its hopping and resynchronisation are our resolutions (docs/suites.md).

use super::wep::{HEADER_BYTES, IV_BYTES, open_with_icv, push_icv, seal_with_icv};
use super::{PAPERS_FAMILY, Setup, Suite, SuiteInfo};
use crate::format::Envelope;
use crate::frame::{Frame, Guard, Part};
use crate::primitives::checksum::ICV_BYTES;
use crate::primitives::little_endian;
use crate::primitives::rc4::{self, Rc4};
use crate::primitives::sha256::sha256;
use crate::session::{Binding, KeyExhausted, Opened, Refusal, Session, require, split_body};
use crate::work::{Lane, Work};
use crate::{MacFormat, Protection, SuiteOption};
use std::cmp::Ordering;

const KEY_BYTES: usize = 16;
/// The sequence counter (SSC) has this many bits, and the key hops when it would wrap.
const SEQUENCE_BITS: u32 = 24;
/// S-Offset: how far beyond its furthest position the sender resumes.
const RESYNC_OFFSET: usize = 256;
/// In the key ID byte, marks a frame that announces a position.
const ANNOUNCEMENT: u8 = 0x01;
const ANNOUNCEMENT_TAG_BYTES: usize = 8;

pub const SUITE: Suite = Suite {
    info: SuiteInfo {
        name: "Running RC4 stream (SBKH)",
        plain_name: "SBKH",
        short_name: "SBKH",
        family: PAPERS_FAMILY,
        help: "State-based key hop: RC4 runs on across packets, which saves WEP’s key schedule. It has no MIC.",
        options: &[SuiteOption::InitialOffset],
    },
    formats: &[MacFormat::Wifi],
    key_bytes: |_| KEY_BYTES,
    protection: |_| Protection {
        confidentiality: true,
        replay: true,
        ..Protection::broken(0, "srinivasan", "As in WEP, an attacker can flip bits and mend the CRC without the key.")
    },
    start,
};

fn start(setup: &Setup, work: &mut Work) -> Box<dyn Session> {
    let keys = Keys {
        secret: [&setup.keying.key[..], &setup.envelope.addresses, &[setup.keying.direction as u8]].concat(),
        initial_offset: setup.config.initial_offset as usize,
    };
    let place = Place { packet: setup.keying.first_counter, offset: 0 };
    Box::new(Sbkh { rc4: keys.keystream(place.epoch(), work), keys, place })
}

#[derive(Clone)]
struct Keys {
    /// The master key, the pair's addresses and the direction: no two links share a keystream.
    secret: Vec<u8>,
    initial_offset: usize,
}

impl Keys {
    fn keystream(&self, epoch: u64, work: &mut Work) -> Rc4 {
        let lane = work.serial("Key hop");
        let key = sha256(&[b"key", &self.secret, &epoch.to_le_bytes()], lane);
        let mut rc4 = Rc4::new(&key[..KEY_BYTES], lane);
        rc4.discard(self.initial_offset, lane);
        rc4
    }

    /// The input has one length, so a plain keyed hash cannot be extended.
    fn announcement_tag(&self, place: &[u8], lane: &mut Lane) -> Vec<u8> {
        sha256(&[b"tag", &self.secret, place], lane)[..ANNOUNCEMENT_TAG_BYTES].to_vec()
    }
}

/// Where an end is: packets since the first key, and keystream bytes since this key's initial offset.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    packet: u64,
    offset: u64,
}

impl Place {
    const BYTES: usize = 16;

    fn epoch(self) -> u64 {
        self.packet >> SEQUENCE_BITS
    }
}

/// The SSC where WEP has its IV, and the epoch's last two bits where WEP names its key.
fn header(packet: u64) -> [u8; HEADER_BYTES] {
    let [.., epoch, high, middle, low] = packet.to_be_bytes();
    [high, middle, low, epoch << 6]
}

#[derive(Clone)]
struct Sbkh {
    keys: Keys,
    rc4: Rc4,
    place: Place,
}

impl Sbkh {
    fn finish_packet(&mut self, message_bytes: usize, work: &mut Work) {
        self.place.offset += (message_bytes + ICV_BYTES) as u64;
        self.go_to_packet(self.place.packet.wrapping_add(1), work);
    }

    fn go_to_packet(&mut self, packet: u64, work: &mut Work) {
        let epoch = self.place.epoch();
        self.place.packet = packet;
        if self.place.epoch() != epoch {
            self.rc4 = self.keys.keystream(self.place.epoch(), work);
            self.place.offset = 0;
        }
    }

    fn skip(&mut self, bytes: usize, work: &mut Work) {
        self.rc4.discard(bytes, work.serial("Skip ahead"));
        self.place.offset += bytes as u64;
    }

    fn resynchronise(&mut self, announcement: &[u8], work: &mut Work) -> Result<Opened, Refusal> {
        let [_, place, tag] = split_body(announcement, 0, ANNOUNCEMENT_TAG_BYTES)?;
        require(place.len() == Place::BYTES, Refusal::Malformed)?;
        require(tag == self.keys.announcement_tag(place, work.serial("Check the announcement")), Refusal::BadTag)?;
        let announced = Place { packet: little_endian(&place[..8]), offset: little_endian(&place[8..]) };
        match announced.cmp(&self.place) {
            Ordering::Less => return Err(Refusal::Replayed),
            Ordering::Equal => return Err(Refusal::Duplicate),
            Ordering::Greater => self.go_to_packet(announced.packet, work),
        }
        let ahead = announced.offset.checked_sub(self.place.offset).ok_or(Refusal::OutOfStep)?;
        self.skip(ahead as usize, work);
        Ok(Opened::Resynchronised)
    }
}

impl Session for Sbkh {
    fn seal(&mut self, _: &Envelope, message: &[u8], frame: &mut Frame, work: &mut Work) -> Result<(), KeyExhausted> {
        let header = header(self.place.packet);
        let (data, check) = seal_with_icv(&mut self.rc4, message, work.serial("CRC and RC4"));
        self.finish_packet(message.len(), work);
        frame.push_clear("Sequence counter", Part::Counter, &header[..IV_BYTES], Guard::Checksum);
        frame.push_clear("Key ID", Part::Control, &header[IV_BYTES..], Guard::Nothing);
        frame.push_payload(&data, true, Guard::Checksum);
        push_icv(&check, frame);
        Ok(())
    }

    fn open(&mut self, _: &Envelope, body: &[u8], work: &mut Work) -> Result<Opened, Refusal> {
        let [received, rest, _] = split_body(body, HEADER_BYTES, 0)?;
        if received[IV_BYTES] & ANNOUNCEMENT != 0 {
            return self.resynchronise(rest, work);
        }
        require(received != header(self.place.packet.wrapping_sub(1)), Refusal::Duplicate)?;
        require(received == header(self.place.packet), Refusal::OutOfStep)?;
        let message = open_with_icv(&mut self.rc4, rest, work.serial("RC4 and CRC"))?;
        self.finish_packet(message.len(), work);
        Ok(Opened::Message(message))
    }

    fn binding(&self) -> Binding {
        Binding::Nothing
    }

    fn state_bytes(&self) -> usize {
        KEY_BYTES + rc4::STATE_BYTES + Place::BYTES
    }

    fn announce_position(&mut self, frame: &mut Frame, work: &mut Work) -> bool {
        self.skip(RESYNC_OFFSET, work);
        let place = [self.place.packet.to_le_bytes(), self.place.offset.to_le_bytes()].concat();
        frame.push_clear("Announcement", Part::Control, &[0, 0, 0, ANNOUNCEMENT], Guard::Nothing);
        frame.push_clear("Position", Part::Counter, &place, Guard::Tag);
        frame.push_tag(&self.keys.announcement_tag(&place, work.serial("Sign the announcement")));
        true
    }
}
