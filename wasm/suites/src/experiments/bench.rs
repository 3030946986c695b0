//! A link to experiment on, and the attacker's tools.

use super::{Finding, Outcome};
use crate::frame::{Frame, Part};
use crate::primitives::checksum::crc32;
use crate::primitives::xor;
use crate::session::{Keying, Opened, Refusal};
use crate::work::Work;
use crate::{Endpoint, InputError, MacFormat, SuiteConfig};
use std::cell::Cell;
use std::ops::Range;

pub struct Bench {
    config: SuiteConfig,
    keying: Keying,
    start: Endpoint,
    pub payload: Vec<u8>,
    /// The length that the last experiment gave the payload, if not its own.
    pub resized_to: Cell<Option<usize>>,
}

impl Bench {
    pub fn new(config: &SuiteConfig, format: MacFormat, keying: Keying, payload: &[u8]) -> Result<Self, InputError> {
        if payload.is_empty() {
            return Err(InputError::new("payload", "The payload must have at least one byte."));
        }
        let (start, _) = Endpoint::new(config, format, &keying)?;
        Ok(Self { config: config.clone(), keying, start, payload: payload.to_vec(), resized_to: Cell::new(None) })
    }

    /// Both ends, before their first frame.
    pub fn link(&self) -> Link {
        Link { sender: self.start.clone(), receiver: self.start.clone() }
    }

    /// Both ends, under the same key, once their counter has stepped `steps` times.
    pub fn link_after(&self, steps: u64) -> Link {
        let keying = Keying { first_counter: self.keying.first_counter + steps, ..self.keying.clone() };
        let (end, _) = Endpoint::new(&self.config, self.start.format(), &keying).expect("the key was accepted before");
        Link { sender: end.clone(), receiver: end }
    }

    /// The payload, repeated or cut to `length`.
    pub fn payload_of(&self, length: usize) -> Vec<u8> {
        self.resized_to.set((length != self.payload.len()).then_some(length));
        self.payload.iter().copied().cycle().take(length).collect()
    }

    pub fn prefix_bytes(&self) -> usize {
        self.start.prefix_bytes()
    }
}

pub struct Link {
    pub sender: Endpoint,
    receiver: Endpoint,
}

impl Link {
    pub fn seal(&mut self, payload: &[u8]) -> Frame {
        self.sender.seal(payload, &mut Work::default()).expect("the key is far from worn out")
    }

    /// Hands `bytes` to the receiver, with a valid FCS in place of their last bytes.
    pub fn send(&mut self, mut bytes: Vec<u8>) -> Attempt {
        let format = self.receiver.format();
        bytes.truncate(bytes.len() - format.fcs_bytes());
        bytes.extend(format.fcs(&bytes));
        self.send_as_it_is(bytes)
    }

    pub fn send_as_it_is(&mut self, bytes: Vec<u8>) -> Attempt {
        let result = self.receiver.open(&bytes, &mut Work::default()).map(|opened| match opened {
            Opened::Message(payload) => payload,
            Opened::Resynchronised => Vec::new(),
        });
        Attempt { bytes, result }
    }
}

/// A frame that was sent, and what the receiver made of it.
pub struct Attempt {
    pub bytes: Vec<u8>,
    pub result: Result<Vec<u8>, Refusal>,
}

impl Attempt {
    pub fn accepted(&self) -> bool {
        self.result.is_ok()
    }

    /// The finding of an attack that wins by being accepted. What differs from `original` is marked.
    pub fn finding(self, original: &Frame, action: impl Into<String>, why: impl Into<String>) -> Finding {
        let fcs_bytes = original.fields_of(Part::Fcs).map(|field| field.bytes.len()).sum::<usize>();
        let differs = |index: &usize| original.bytes.get(*index) != self.bytes.get(*index);
        Finding {
            action: action.into(),
            outcome: if self.accepted() { Outcome::Accepted } else { Outcome::Refused },
            held: !self.accepted(),
            why: why.into(),
            marked: (0..self.bytes.len() - fcs_bytes).filter(differs).collect(),
            frame: self.bytes,
            delivered: self.result.ok(),
        }
    }
}

impl Frame {
    pub(super) fn has(&self, part: Part) -> bool {
        self.fields_of(part).next().is_some()
    }

    pub(super) fn is_encrypted(&self) -> bool {
        self.fields_of(Part::Payload).any(|field| field.encrypted)
    }

    /// Where the prefix and the payload lie.
    pub(super) fn message(&self) -> Range<usize> {
        let mut fields = self.fields.iter().filter(|field| matches!(field.part, Part::Prefix | Part::Payload));
        let first = fields.next().expect("a bench's payload is not empty").bytes.clone();
        first.start..fields.next().map_or(first.end, |payload| payload.bytes.end)
    }

    /// The frame with `change` XORed into its message.
    pub(super) fn changed(&self, change: &[u8]) -> Vec<u8> {
        let mut bytes = self.bytes.clone();
        xor(&mut bytes[self.message()], change);
        bytes
    }

    /// The same, with any encrypted CRC mended: crc(M ⊕ Δ) = crc(M) ⊕ crc(Δ) ⊕ crc(0…0).
    pub(super) fn changed_and_mended(&self, change: &[u8]) -> Vec<u8> {
        let mut bytes = self.changed(change);
        for checksum in self.fields_of(Part::Checksum) {
            let mut covered = vec![0; checksum.bytes.start - self.message().start];
            xor(&mut bytes[checksum.bytes.clone()], &crc32(&covered));
            xor(&mut covered, change);
            xor(&mut bytes[checksum.bytes.clone()], &crc32(&covered));
        }
        bytes
    }

    /// Why a change was accepted, when the frame has no keyed tag to notice it.
    pub(super) fn why_unguarded(&self) -> Option<&'static str> {
        match (self.has(Part::Tag), self.has(Part::Checksum), self.is_encrypted()) {
            (true, ..) => None,
            (_, true, _) => Some(
                "A CRC is linear and needs no key, so its change follows from the payload’s change alone. \
                 RC4 lets both changes straight through.",
            ),
            (.., true) => Some(
                "Encryption hides the payload but does not guard it. With no MIC to check, the receiver decrypts \
                 whatever arrives.",
            ),
            _ => Some("The frame carries no MIC. The receiver has no way to tell the attacker from the sender."),
        }
    }
}

/// Why a forgery fell to the encrypted CRC, before any MIC was looked at.
pub const CHECKSUM_NOTICED: &str = "The decrypted CRC no longer matches the decrypted payload. \
    That stops noise and this clumsy attacker, but not one who mends the CRC.";
