//! What passes between the two sides, and what each computed for it.

use airtoll_suites::work::Lane;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The sensor or station.
    Sender,
    /// Its coordinator, master or access point.
    Peer,
}

/// One side computes, and then sends a message. The last turn sends none.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub by: Side,
    /// Its label says what is computed.
    pub work: Lane,
    /// What the message holds.
    pub holds: &'static str,
    pub message: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub turns: Vec<Turn>,
    /// As the sender and as its peer derived it.
    pub keys: [Vec<u8>; 2],
    /// Work that a side does once, whatever the number of exchanges.
    pub once: Lane,
    /// The secrets that the sender keeps meanwhile.
    pub secret_bytes: usize,
}

/// A side noticed that a message was not what the other had sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

pub(crate) fn require(holds: bool) -> Result<(), Refused> {
    holds.then_some(()).ok_or(Refused)
}

pub struct Wire {
    turns: Vec<Turn>,
    random: Xoshiro256PlusPlus,
    /// The message, and the bit of it, that is flipped on its way.
    flipped: Option<(usize, usize)>,
}

impl Default for Wire {
    fn default() -> Self {
        Self { turns: Vec::new(), random: Xoshiro256PlusPlus::seed_from_u64(1), flipped: None }
    }
}

impl Wire {
    pub fn flipping(message: usize, bit: usize) -> Self {
        Self { flipped: Some((message, bit)), ..Self::default() }
    }

    pub(crate) fn random<const BYTES: usize>(&mut self) -> [u8; BYTES] {
        let mut bytes = [0; BYTES];
        self.random.fill_bytes(&mut bytes);
        bytes
    }

    /// Gives the message as it arrives.
    pub(crate) fn send(&mut self, by: Side, work: Lane, holds: &'static str, message: &[u8]) -> Vec<u8> {
        let mut arrived = message.to_vec();
        if let Some((_, bit)) = self.flipped.filter(|(place, _)| *place == self.turns.len()) {
            arrived[bit / 8] ^= 1 << (bit % 8);
        }
        self.turns.push(Turn { by, work, holds, message: message.to_vec() });
        arrived
    }

    /// Every exchange here ends with the peer's check of the last message.
    pub(crate) fn finish(mut self, work: Lane, keys: [Vec<u8>; 2], secret_bytes: usize) -> Transcript {
        self.turns.push(Turn { by: Side::Peer, work, holds: "", message: Vec::new() });
        Transcript { turns: self.turns, keys, once: Lane::default(), secret_bytes }
    }
}

pub(crate) fn lane(label: &str) -> Lane {
    Lane { label: label.into(), ops: Vec::new() }
}
