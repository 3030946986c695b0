//! What every suite implements: one keyed end of one direction of a link.

use crate::format::{Acknowledgement, Direction, Envelope};
use crate::frame::Frame;
use crate::work::Work;
use schemars::JsonSchema;
use serde::Serialize;
use std::ops::Range;

/// What both ends agree on before the first frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keying {
    pub key: Vec<u8>,
    /// 0 to 3. On 802.15.4, 0 is the implicit key, whose index is not sent.
    pub key_id: u8,
    pub first_counter: u64,
    pub direction: Direction,
    pub acknowledgement: Acknowledgement,
}

impl Keying {
    /// The first frames up a link. Counting starts at 1, as 802.11 has it.
    pub fn with_key(key: Vec<u8>) -> Self {
        Self { key, first_counter: 1, ..Self::default() }
    }
}

/// Why a receiver delivers nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    /// Too short, or not this suite's layout.
    Malformed,
    BadFcs,
    BadTag,
    BadChecksum,
    /// The counter has been passed.
    Replayed,
    /// The frame before, sent again: to be acknowledged but not delivered.
    Duplicate,
    /// From a place in the keystream where the receiver is not.
    OutOfStep,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    Message(Vec<u8>),
    /// The sender announced its position, and the receiver has moved there.
    Resynchronised,
}

/// The counter has run out. Another frame would repeat a nonce, so the ends need a new key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyExhausted;

/// How much of the MAC header a suite's tag covers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    Nothing,
    Addresses,
    Header,
}

/// One of the CBC chains whose outputs are XORed into a tag.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    /// Blocks from the header that come before this chain's share of the message.
    pub lead: Vec<u8>,
    pub message: Range<usize>,
}

pub trait Session: CloneSession {
    /// Appends the sealed `message` to `frame`.
    fn seal(
        &mut self,
        envelope: &Envelope,
        message: &[u8],
        frame: &mut Frame,
        work: &mut Work,
    ) -> Result<(), KeyExhausted>;

    /// May leave `self` in any state when it refuses: [`crate::Endpoint`] opens on a copy.
    fn open(&mut self, envelope: &Envelope, body: &[u8], work: &mut Work) -> Result<Opened, Refusal>;

    fn binding(&self) -> Binding;

    /// Expanded keys, cipher state and counters, as a small device would store them.
    fn state_bytes(&self) -> usize;

    /// Appends an announcement of the sender's position, if the ends can fall out of step.
    fn announce_position(&mut self, _frame: &mut Frame, _work: &mut Work) -> bool {
        false
    }

    /// How the next message's tag would be split, if this suite splits it. This much is public knowledge.
    fn chains(&self, _envelope: &Envelope, _message_bytes: usize) -> Vec<Chain> {
        Vec::new()
    }
}

pub trait CloneSession {
    fn clone_session(&self) -> Box<dyn Session>;
}

impl<Suite: Session + Clone + 'static> CloneSession for Suite {
    fn clone_session(&self) -> Box<dyn Session> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Session> {
    fn clone(&self) -> Self {
        self.clone_session()
    }
}

/// At a sender, the next number to use. At a receiver, the lowest that is still fresh.
#[derive(Clone, Copy)]
pub(crate) struct Counter {
    pub next: u64,
    pub limit: u64,
}

impl Counter {
    /// Reserves `count` numbers and gives the first.
    pub fn take(&mut self, count: u64) -> Result<u64, KeyExhausted> {
        let first = self.next;
        self.next = first.checked_add(count).filter(|end| *end <= self.limit).ok_or(KeyExhausted)?;
        Ok(first)
    }

    pub fn accept(&mut self, received: u64) -> Result<(), Refusal> {
        if !(self.next..self.limit).contains(&received) {
            return Err(Refusal::Replayed);
        }
        self.next = received + 1;
        Ok(())
    }
}

/// Cuts a body into a suite's header, its message and its trailer.
pub(crate) fn split_body(body: &[u8], header: usize, trailer: usize) -> Result<[&[u8]; 3], Refusal> {
    let message = body.len().checked_sub(header + trailer).ok_or(Refusal::Malformed)?;
    Ok([&body[..header], &body[header..header + message], &body[header + message..]])
}

pub(crate) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
