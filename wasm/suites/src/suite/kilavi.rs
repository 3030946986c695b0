//! KILAVI: RC5 in counter mode, then a 32-bit CMAC. The counter is held at both ends and never sent.
//! How it steps and recovers are our resolutions (docs/suites.md).

use super::{PAPERS_FAMILY, Setup, Suite, SuiteInfo};
use crate::format::{Direction, Envelope};
use crate::frame::{Frame, Guard, Part};
use crate::primitives::cmac::Cmac;
use crate::primitives::rc5::{Rc5, WORD_BITS};
use crate::primitives::{BlockCipher, ctr, little_endian};
use crate::session::{Binding, Counter, KeyExhausted, Opened, Refusal, Session, require, split_body};
use crate::work::{Lane, Op, Work};
use crate::{MacFormat, Protection, Status, SuiteConfig, SuiteOption};

const KEY_BYTES: usize = 16;
const TAG_BYTES: usize = 4;
const COUNTER_BYTES: usize = 4;
/// Each direction has half of the 32-bit counter.
const COUNTERS_EACH_WAY: u64 = 1 << 31;
/// How many blocks a repaired receiver looks ahead: four of the paper's longest messages.
const LOOK_AHEAD_BLOCKS: u64 = 32;
/// Below this we call RC5 broken. The line is our judgement; the paper uses 12.
const FEWEST_USEFUL_ROUNDS: u8 = 8;

pub const SUITE: Suite = Suite {
    info: SuiteInfo {
        name: "RC5, 4-byte tag (KILAVI’s RC5-CMAC)",
        plain_name: "RC5-CMAC",
        short_name: "RC5-CMAC",
        family: PAPERS_FAMILY,
        help: "A small block cipher for 8-bit sensors. The counter is never sent, so only a 4-byte MIC is added.",
        options: &[SuiteOption::WordBits, SuiteOption::Rounds, SuiteOption::Repaired],
    },
    formats: &[MacFormat::Kilavi],
    // One key to encrypt and one to authenticate.
    key_bytes: |_| 2 * KEY_BYTES,
    protection,
    start,
};

fn protection(config: &SuiteConfig) -> Protection {
    if config.rounds < FEWEST_USEFUL_ROUNDS {
        return Protection::broken(32, "soini", "So few rounds leave RC5 far from random. The paper uses twelve.");
    }
    let reason = match (config.repaired, config.word_bits) {
        (false, _) => "The MIC leaves out the counter, so an old frame passes and decrypts to rubbish.",
        (true, 16) => "Replays fail, but 32-bit blocks start to collide after about 2¹⁶ of them.",
        (true, _) => "Replays fail, but looking ahead gives a forger 33 tries a frame at a 32-bit MIC.",
    };
    Protection { replay: config.repaired, status: Status::Weak, ..Protection::sound(32, "soini", reason) }
}

fn start(setup: &Setup, work: &mut Work) -> Box<dyn Session> {
    let Setup { config, keying, .. } = setup;
    let word_bits = if WORD_BITS.contains(&config.word_bits) { config.word_bits } else { WORD_BITS[0] };
    let lane = work.serial("Key expansion and subkeys");
    let [cipher, mac_cipher] =
        [0, KEY_BYTES].map(|start| Rc5::new(word_bits, config.rounds, &keying.key[start..][..KEY_BYTES], lane));
    let base = if keying.direction == Direction::Up { 0 } else { COUNTERS_EACH_WAY };
    Box::new(Kilavi {
        cmac: Cmac::new(&mac_cipher, lane),
        cipher,
        mac_cipher,
        repaired: config.repaired,
        counter: Counter { next: base.saturating_add(keying.first_counter), limit: base + COUNTERS_EACH_WAY },
        last_tag: Vec::new(),
    })
}

#[derive(Clone)]
struct Kilavi {
    cipher: Rc5,
    mac_cipher: Rc5,
    cmac: Cmac,
    repaired: bool,
    /// Steps once a block, so that no two messages share keystream.
    counter: Counter,
    /// The tag last accepted. With no counter on the air, it is how a retransmission is known.
    last_tag: Vec<u8>,
}

impl Kilavi {
    fn take_counters(&mut self, message_bytes: usize) -> Result<u64, KeyExhausted> {
        self.counter.take(message_bytes.div_ceil(self.cipher.block_bytes()).max(1) as u64)
    }

    fn tag(&self, envelope: &Envelope, counter: u64, ciphertext: &[u8], lane: &mut Lane) -> Vec<u8> {
        let counter = (counter as u32).to_be_bytes();
        let input = if self.repaired { &[&counter, &envelope.addresses[..], ciphertext].concat() } else { ciphertext };
        self.cmac.tag(&self.mac_cipher, input, lane)[..TAG_BYTES].to_vec()
    }

    /// Encrypted once more, so that no message's tag can stand for an announcement's.
    fn announcement_tag(&self, counter: &[u8], lane: &mut Lane) -> Vec<u8> {
        let mut tag = self.cmac.tag(&self.mac_cipher, counter, lane);
        self.cipher.encrypt(&mut tag, lane);
        tag[..TAG_BYTES].to_vec()
    }

    fn resynchronise(&mut self, counter: &[u8], tag: &[u8], lane: &mut Lane) -> Result<Opened, Refusal> {
        require(counter.len() == COUNTER_BYTES && tag == self.announcement_tag(counter, lane), Refusal::BadTag)?;
        // An announcement uses up a counter value, so it cannot be played twice.
        self.counter.accept(little_endian(counter))?;
        Ok(Opened::Resynchronised)
    }
}

fn message_lane(work: &mut Work) -> &mut Lane {
    let lane = work.serial("CTR and CMAC");
    lane.add(Op::Rc5Message, 1);
    lane
}

impl Session for Kilavi {
    fn seal(
        &mut self,
        envelope: &Envelope,
        message: &[u8],
        frame: &mut Frame,
        work: &mut Work,
    ) -> Result<(), KeyExhausted> {
        let counter = self.take_counters(message.len())?;
        let lane = message_lane(work);
        let mut data = message.to_vec();
        ctr(&self.cipher, counter.into(), &mut data, lane);
        frame.push_payload(&data, true, Guard::Tag);
        frame.push_tag(&self.tag(envelope, counter, &data, lane));
        Ok(())
    }

    fn open(&mut self, envelope: &Envelope, body: &[u8], work: &mut Work) -> Result<Opened, Refusal> {
        let [_, ciphertext, tag] = split_body(body, 0, TAG_BYTES)?;
        let lane = message_lane(work);
        let repeated = std::mem::replace(&mut self.last_tag, tag.to_vec()) == tag;
        require(!repeated, Refusal::Duplicate)?;

        // A tag that leaves the counter out cannot tell which value is right, so there is nothing to look ahead with.
        let furthest = self.counter.next.saturating_add(if self.repaired { LOOK_AHEAD_BLOCKS } else { 0 });
        let fits = |counter: &u64| tag == self.tag(envelope, *counter, ciphertext, lane);
        let Some(counter) = (self.counter.next..=furthest).find(fits) else {
            return self.resynchronise(ciphertext, tag, lane);
        };
        self.counter.next = counter;
        self.take_counters(ciphertext.len()).map_err(|KeyExhausted| Refusal::OutOfStep)?;
        let mut data = ciphertext.to_vec();
        ctr(&self.cipher, counter.into(), &mut data, lane);
        Ok(Opened::Message(data))
    }

    fn binding(&self) -> Binding {
        if self.repaired { Binding::Addresses } else { Binding::Nothing }
    }

    fn state_bytes(&self) -> usize {
        2 * self.cipher.expanded_key_bytes() + 2 * self.cipher.block_bytes() + COUNTER_BYTES + TAG_BYTES
    }

    fn announce_position(&mut self, frame: &mut Frame, work: &mut Work) -> bool {
        let Ok(counter) = self.counter.take(1) else { return false };
        let counter = &counter.to_le_bytes()[..COUNTER_BYTES];
        frame.push_clear("Counter", Part::Counter, counter, Guard::Tag);
        frame.push_tag(&self.announcement_tag(counter, message_lane(work)));
        true
    }
}
