//! The seven secured levels of 802.15.4: CCM* in the 2006 edition; CTR, CBC-MAC and CCM in that of 2003.

use super::numbered::PacketCipher;
use super::{Setup, Suite, SuiteInfo, WPAN_FAMILY};
use crate::format::Envelope;
use crate::frame::{Frame, Guard, Part};
use crate::primitives::aes::{Aes, BLOCK_BYTES, EXPANDED_KEY_BYTES};
use crate::primitives::ccm::{Ccm, Nonce, Pass};
use crate::primitives::{cbc_mac, ctr, little_endian};
use crate::session::{Binding, Counter, KeyExhausted, Keying, Opened, Refusal, Session, require, split_body};
use crate::work::{Lane, Work};
use crate::{Edition, MacFormat, Protection, Status, SuiteOption};
use std::rc::Rc;

pub const MIC_32: Suite = suite::<1>("AES 4-byte tag only (MIC-32)", "4-byte tag only", "MIC-32");
pub const MIC_64: Suite = suite::<2>("AES 8-byte tag only (MIC-64)", "8-byte tag only", "MIC-64");
pub const MIC_128: Suite = suite::<3>("AES 16-byte tag only (MIC-128)", "16-byte tag only", "MIC-128");
pub const ENC: Suite = suite::<4>("AES encryption only (ENC)", "Encryption only", "ENC");
pub const ENC_MIC_32: Suite = suite::<5>("AES-CCM, 4-byte tag (ENC-MIC-32)", "AES-CCM, 4-byte tag", "ENC-MIC-32");
pub const ENC_MIC_64: Suite = suite::<6>("AES-CCM, 8-byte tag (ENC-MIC-64)", "AES-CCM, 8-byte tag", "ENC-MIC-64");
pub const ENC_MIC_128: Suite = suite::<7>("AES-CCM, 16-byte tag (ENC-MIC-128)", "AES-CCM, 16-byte tag", "ENC-MIC-128");

const COUNTER_BYTES: usize = 4;
/// Key identifier mode 1, in the security control byte: a key index follows the counter.
const INDEXED_KEY: u8 = 0x08;
/// The first byte of a counter block in 2003's AES-CTR, which keeps it apart from CCM's (CC2420 datasheet, figure 26).
const CTR_FLAGS_2003: u8 = 0x82;

const fn suite<const LEVEL: u8>(name: &'static str, plain_name: &'static str, short_name: &'static str) -> Suite {
    let help = match LEVEL {
        ..4 => "AES-CCM* authenticates the frame with a MIC (message integrity code), and leaves it readable.",
        4 => "AES in counter mode hides the payload, and nothing checks it.",
        _ => "AES-CCM* hides the payload, and authenticates the frame with a MIC (message integrity code).",
    };
    Suite {
        info: SuiteInfo { name, plain_name, short_name, family: WPAN_FAMILY, help, options: &[SuiteOption::Edition] },
        formats: &[MacFormat::Wpan],
        key_bytes: |_| 16,
        protection: |config| Level(LEVEL).protection(config.edition),
        start: |setup, work| start(Level(LEVEL), setup.config.edition, Cipher::aes(setup, work), setup),
    }
}

#[derive(Clone, Copy)]
struct Level(u8);

impl Level {
    /// ENC-MIC-32, -64 or -128.
    fn encrypting_with(tag_bytes: usize) -> Self {
        Self(3 + tag_bytes.ilog2() as u8)
    }

    fn encrypts(self) -> bool {
        self.0 & 4 != 0
    }

    fn tag_bytes(self) -> usize {
        [0, 4, 8, 16][usize::from(self.0 & 3)]
    }

    fn protection(self, edition: Edition) -> Protection {
        let tag_bits = 8 * self.tag_bytes() as u16;
        let source = if edition == Edition::Of2003 { "hamalainen" } else { "ieee802154" };
        let sound =
            |reason| Protection { confidentiality: self.encrypts(), ..Protection::sound(tag_bits, source, reason) };
        match (tag_bits, self.encrypts(), edition) {
            (0, ..) => Protection {
                confidentiality: true,
                ..Protection::broken(
                    0,
                    source,
                    "With no MIC, a flipped bit flips the plaintext, and anyone can rewrite the counter.",
                )
            },
            (_, false, Edition::Of2003) => Protection {
                replay: false,
                status: Status::Weak,
                ..sound("The 2003 MIC suites send no counter, so a recorded frame is accepted again.")
            },
            (32, ..) => sound("CCM is sound while no nonce repeats, though one guess in 2³² passes a MIC this short."),
            (_, false, _) => sound("CCM is sound while no nonce repeats. This level leaves the payload readable."),
            _ => sound("CCM is sound while no nonce repeats."),
        }
    }
}

/// The 2006 level that encrypts, and has a MIC of this length.
pub fn start_ccm(setup: &Setup, tag_bytes: usize, work: &mut Work) -> Box<dyn Session> {
    start(Level::encrypting_with(tag_bytes), Edition::Of2006, Cipher::aes(setup, work), setup)
}

/// The same frame around another cipher, which no standard defines.
pub fn start_with(setup: &Setup, cipher: Rc<dyn PacketCipher>) -> Box<dyn Session> {
    start(Level::encrypting_with(cipher.tag_bytes()), Edition::Of2006, Cipher::Other(cipher), setup)
}

fn start(level: Level, edition: Edition, cipher: Cipher, setup: &Setup) -> Box<dyn Session> {
    let Keying { key_id, first_counter, .. } = *setup.keying;
    Box::new(Secured {
        cipher,
        level,
        edition,
        key_id,
        // The standard reserves the counter's last value.
        counter: Counter { next: first_counter, limit: u32::MAX.into() },
    })
}

/// The source, the frame counter and one byte more: the level in 2006, the key sequence counter in 2003.
pub fn nonce(envelope: &Envelope, counter: u64, last: u8) -> Nonce {
    let mut nonce = [last; 13];
    nonce[..8].copy_from_slice(&envelope.transmitter);
    nonce[8..12].copy_from_slice(&(counter as u32).to_be_bytes());
    nonce
}

#[derive(Clone)]
enum Cipher {
    Aes(Box<Aes>),
    /// In CCM's place.
    Other(Rc<dyn PacketCipher>),
}

impl Cipher {
    fn aes(setup: &Setup, work: &mut Work) -> Self {
        Self::Aes(Box::new(Aes::new(&setup.keying.key, work.serial("Key schedule"))))
    }
}

#[derive(Clone)]
struct Secured {
    cipher: Cipher,
    level: Level,
    edition: Edition,
    key_id: u8,
    counter: Counter,
}

impl Secured {
    fn guard(&self) -> Guard {
        if self.level.tag_bytes() == 0 { Guard::Nothing } else { Guard::Tag }
    }

    /// The fields between the MAC header and the payload.
    fn push_auxiliary(&self, counter: u64, frame: &mut Frame) {
        let counter = &counter.to_le_bytes()[..COUNTER_BYTES];
        let mut push = |name, part, bytes: &[u8]| frame.push_clear(name, part, bytes, self.guard());
        match self.edition {
            Edition::Of2006 => {
                let indexed = self.key_id != 0;
                push("Security control", Part::Control, &[self.level.0 | if indexed { INDEXED_KEY } else { 0 }]);
                push("Frame counter", Part::Counter, counter);
                push("Key index", Part::Control, &[self.key_id][..usize::from(indexed)]);
            }
            Edition::Of2003 if self.level.encrypts() => {
                push("Frame counter", Part::Counter, counter);
                push("Key sequence counter", Part::Control, &[self.key_id]);
            }
            Edition::Of2003 => {}
        }
    }

    fn auxiliary(&self, counter: u64) -> Frame {
        let mut auxiliary = Frame::default();
        self.push_auxiliary(counter, &mut auxiliary);
        auxiliary
    }

    /// The MAC header and the auxiliary header, which 2006 authenticates together.
    fn headers(&self, envelope: &Envelope, counter: u64) -> Vec<u8> {
        [&envelope.aad[..], &self.auxiliary(counter).bytes].concat()
    }

    /// The level goes first, since that is the byte that a cipher with a shorter nonce drops.
    fn other_nonce(&self, envelope: &Envelope, counter: u64) -> Nonce {
        let mut nonce = nonce(envelope, counter, self.level.0);
        nonce.rotate_right(1);
        nonce
    }

    /// Encrypts or decrypts `data` if the level does, and gives its MIC.
    fn apply(
        &self,
        aes: &Aes,
        pass: Pass,
        envelope: &Envelope,
        counter: u64,
        data: &mut [u8],
        lane: &mut Lane,
    ) -> Vec<u8> {
        let nonce = nonce(envelope, counter, if self.edition == Edition::Of2006 { self.level.0 } else { self.key_id });
        let ccm = Ccm { aes, nonce, tag_bytes: self.level.tag_bytes() };
        let header = || self.headers(envelope, counter);
        match (self.edition, self.level.encrypts()) {
            (Edition::Of2006, true) => ccm.apply(pass, &header(), data, lane),
            (Edition::Of2006, false) => ccm.apply(pass, &[&header(), &*data].concat(), &mut [], lane),
            (Edition::Of2003, true) if ccm.tag_bytes > 0 => ccm.apply(pass, &envelope.aad, data, lane),
            (Edition::Of2003, true) => {
                let mut first = ccm.counter(0).to_be_bytes();
                first[0] = CTR_FLAGS_2003;
                ctr(aes, u128::from_be_bytes(first), data, lane);
                Vec::new()
            }
            (Edition::Of2003, false) => {
                let length = (envelope.aad.len() + data.len()) as u8;
                let mut mac = [0; BLOCK_BYTES];
                cbc_mac(aes, &mut mac, &[&[length], &envelope.aad[..], data].concat(), lane);
                mac[..ccm.tag_bytes].to_vec()
            }
        }
    }

    fn mode(&self) -> &'static str {
        match (self.level.encrypts(), self.level.tag_bytes()) {
            (false, _) => "CBC-MAC",
            (true, 0) => "CTR",
            (true, _) => "CBC-MAC and CTR",
        }
    }
}

impl Session for Secured {
    fn seal(
        &mut self,
        envelope: &Envelope,
        message: &[u8],
        frame: &mut Frame,
        work: &mut Work,
    ) -> Result<(), KeyExhausted> {
        let counter = self.counter.take(1)?;
        let mut data = message.to_vec();
        let tag = match &self.cipher {
            Cipher::Aes(aes) => self.apply(aes, Pass::Seal, envelope, counter, &mut data, work.serial(self.mode())),
            Cipher::Other(other) => {
                other.seal(self.other_nonce(envelope, counter), &self.headers(envelope, counter), &mut data, work)
            }
        };
        self.push_auxiliary(counter, frame);
        frame.push_payload(&data, self.level.encrypts(), self.guard());
        frame.push_tag(&tag);
        Ok(())
    }

    fn open(&mut self, envelope: &Envelope, body: &[u8], work: &mut Work) -> Result<Opened, Refusal> {
        let layout = self.auxiliary(0);
        let [auxiliary, data, tag] = split_body(body, layout.bytes.len(), self.level.tag_bytes())?;
        let counter =
            layout.fields_of(Part::Counter).next().map(|field| little_endian(&auxiliary[field.bytes.clone()]));
        if let Some(counter) = counter {
            require(auxiliary == self.auxiliary(counter).bytes, Refusal::Malformed)?;
            self.counter.accept(counter)?;
        }
        let (mut data, counter) = (data.to_vec(), counter.unwrap_or(0));
        let genuine = match &self.cipher {
            Cipher::Aes(aes) => {
                tag == self.apply(aes, Pass::Open, envelope, counter, &mut data, work.serial(self.mode()))
            }
            Cipher::Other(other) => {
                other.open(self.other_nonce(envelope, counter), &self.headers(envelope, counter), &mut data, tag, work)
            }
        };
        require(genuine, Refusal::BadTag)?;
        Ok(Opened::Message(data))
    }

    fn binding(&self) -> Binding {
        if self.level.tag_bytes() == 0 { Binding::Nothing } else { Binding::Header }
    }

    fn state_bytes(&self) -> usize {
        match &self.cipher {
            Cipher::Aes(_) => EXPANDED_KEY_BYTES + COUNTER_BYTES,
            Cipher::Other(other) => other.key_state_bytes() + COUNTER_BYTES,
        }
    }
}
