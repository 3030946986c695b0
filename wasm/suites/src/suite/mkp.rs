//! MKP-AES with DMAC: the blocks form one group for each key, each group has its own CBC-MAC, and the tag is their
//! XOR. As published it can be forged, and its encryption is ECB. See docs/suites.md for our resolutions.

use super::{PAPERS_FAMILY, Setup, Suite, SuiteInfo, wpan};
use crate::format::Envelope;
use crate::frame::{Frame, Guard, Part};
use crate::primitives::aes::{Aes, BLOCK_BYTES, Block, EXPANDED_KEY_BYTES, bytes_of, pad_to_blocks};
use crate::primitives::ccm::{Ccm, Pass, header_blocks};
use crate::primitives::key_chain::{SECRET_BYTES, derive_keys};
use crate::primitives::{BlockCipher, cbc_mac, ctr, little_endian, near_equal_runs, xor};
use crate::session::{Binding, Chain, Counter, KeyExhausted, Opened, Refusal, Session, require, split_body};
use crate::work::{Lane, Work};
use crate::{MAX_LANES, MacFormat, Protection, Status, SuiteConfig, SuiteOption};
use std::ops::Range;
use std::rc::Rc;

const COUNTER_BYTES: usize = 4;

pub const SUITE: Suite = Suite {
    info: SuiteInfo {
        name: "Multi-key AES (MKP-AES, DMAC)",
        plain_name: "DMAC",
        short_name: "DMAC",
        family: PAPERS_FAMILY,
        help: "Multiple keys, distributed MAC: each key authenticates one group of blocks, so groups can run on separate cores.",
        options: &[SuiteOption::Keys, SuiteOption::Encrypt, SuiteOption::SendTag, SuiteOption::Repaired],
    },
    formats: &[MacFormat::Wpan],
    key_bytes: |_| SECRET_BYTES,
    protection,
    start,
};

fn protection(config: &SuiteConfig) -> Protection {
    let hides = config.encrypt && config.repaired;
    let broken =
        |tag_bits, reason| Protection { confidentiality: hides, ..Protection::broken(tag_bits, "alalak", reason) };
    if !config.send_tag {
        return broken(0, "The MIC is computed but not sent, so the receiver has nothing to check.");
    }
    if config.repaired {
        let reason = "Binding each chain stops the known forgeries, but the design is ours and has no proof.";
        return Protection { confidentiality: hides, status: Status::Weak, ..Protection::sound(128, "alalak", reason) };
    }
    broken(
        128,
        match (config.keys, config.encrypt) {
            (..=1, false) => "A bare CBC-MAC can be extended into a forgery, and nothing stops a replay.",
            (..=1, true) => "A bare CBC-MAC can be extended into a forgery, equal blocks show, and replays pass.",
            (_, false) => "Three genuine tags XOR into a forged one, and nothing stops a replay.",
            (_, true) => "Three genuine tags XOR into a forged one, equal blocks show, and replays pass.",
        },
    )
}

fn start(setup: &Setup, work: &mut Work) -> Box<dyn Session> {
    let keys = derive_keys(&setup.keying.key, setup.config.keys.clamp(1, MAX_LANES).into(), work);
    let lane = work.serial("Key schedules");
    Box::new(Mkp {
        ciphers: keys.iter().map(|key| Aes::new(key, lane)).collect(),
        config: setup.config.clone(),
        counter: Counter { next: setup.keying.first_counter, limit: 1 << (8 * COUNTER_BYTES) },
    })
}

#[derive(Clone)]
struct Mkp {
    ciphers: Rc<[Aes]>,
    config: SuiteConfig,
    /// Used only when repaired.
    counter: Counter,
}

/// One key's share of a message.
struct Group<'a> {
    aes: &'a Aes,
    /// The repaired form's nonce and header. The published form binds nothing.
    binding: Option<(Ccm<'a>, Vec<u8>)>,
}

impl Group<'_> {
    fn crypt(&self, pass: Pass, data: &mut [u8], lane: &mut Lane) {
        match (&self.binding, pass) {
            (Some((ccm, _)), _) => ctr(self.aes, ccm.counter(1), data, lane),
            (None, Pass::Seal) => data.chunks_mut(BLOCK_BYTES).for_each(|block| self.aes.encrypt(block, lane)),
            (None, Pass::Open) => data.chunks_mut(BLOCK_BYTES).for_each(|block| self.aes.decrypt(block, lane)),
        }
    }

    fn mac(&self, data: &[u8], lane: &mut Lane) -> Block {
        let mut mac = Block::default();
        match &self.binding {
            Some((_, lead)) => cbc_mac(self.aes, &mut mac, lead, lane),
            // An empty message is padded to one block, so that its tag still depends on the key.
            None if data.is_empty() => self.aes.encrypt(&mut mac, lane),
            None => {}
        }
        cbc_mac(self.aes, &mut mac, data, lane);
        mac
    }
}

impl Mkp {
    /// ECB needs whole blocks, and so a byte that says how much is padding.
    fn pads(&self) -> bool {
        self.config.encrypt && !self.config.repaired
    }

    fn counter_bytes(&self) -> usize {
        if self.config.repaired { COUNTER_BYTES } else { 0 }
    }

    fn tag_bytes(&self) -> usize {
        if self.config.send_tag { BLOCK_BYTES } else { 0 }
    }

    fn groups(&self, length: usize) -> Vec<Range<usize>> {
        near_equal_runs(length.div_ceil(BLOCK_BYTES), self.ciphers.len()).map(|run| bytes_of(&run, length)).collect()
    }

    /// Encrypts or decrypts each group if asked to, and gives the DMAC of the bytes as they are sent.
    fn apply(&self, pass: Pass, envelope: &Envelope, counter: u64, data: &mut [u8], work: &mut Work) -> Vec<u8> {
        let step = work.step(if self.config.encrypt { "Encryption and DMAC" } else { "DMAC" });
        let (length, groups) = (data.len(), self.groups(data.len()));
        let mut tag = Block::default();
        for (index, (aes, bytes)) in self.ciphers.iter().zip(&groups).enumerate() {
            let binding = self.config.repaired.then(|| {
                let ccm = Ccm { aes, nonce: wpan::nonce(envelope, counter, index as u8), tag_bytes: BLOCK_BYTES };
                // The last group is never the longer one, so the header goes there.
                let aad = if index + 1 == groups.len() { &envelope.aad[..] } else { &[] };
                let lead = [&ccm.first_block(aad, length)[..], &header_blocks(aad)].concat();
                (ccm, lead)
            });
            let (group, data, lane) = (Group { aes, binding }, &mut data[bytes.clone()], step.numbered_lane("Key"));
            if self.config.encrypt && pass == Pass::Seal {
                group.crypt(pass, data, lane);
            }
            xor(&mut tag, &group.mac(data, lane));
            if self.config.encrypt && pass == Pass::Open {
                group.crypt(pass, data, lane);
            }
        }
        tag[..self.tag_bytes()].to_vec()
    }
}

impl Session for Mkp {
    fn seal(
        &mut self,
        envelope: &Envelope,
        message: &[u8],
        frame: &mut Frame,
        work: &mut Work,
    ) -> Result<(), KeyExhausted> {
        let guard = if self.config.send_tag { Guard::Tag } else { Guard::Nothing };
        let counter = if self.config.repaired { self.counter.take(1)? } else { 0 };
        frame.push_clear("Frame counter", Part::Counter, &counter.to_le_bytes()[..self.counter_bytes()], guard);
        let mut data = message.to_vec();
        if self.pads() {
            pad_to_blocks(&mut data);
            frame.push_clear("Padding length", Part::Control, &[(data.len() - message.len()) as u8], Guard::Nothing);
        }
        let tag = self.apply(Pass::Seal, envelope, counter, &mut data, work);
        frame.push_payload(&data[..message.len()], self.config.encrypt, guard);
        frame.push("Padding", Part::Padding, &data[message.len()..], true, guard);
        frame.push_tag(&tag);
        Ok(())
    }

    fn open(&mut self, envelope: &Envelope, body: &[u8], work: &mut Work) -> Result<Opened, Refusal> {
        let [header, data, tag] = split_body(body, self.counter_bytes() + usize::from(self.pads()), self.tag_bytes())?;
        let (counter, padding) = header.split_at(self.counter_bytes());
        let (counter, padding) = (little_endian(counter), little_endian(padding) as usize);
        if self.config.repaired {
            self.counter.accept(counter)?;
        }
        let whole_blocks = data.len().is_multiple_of(BLOCK_BYTES) && padding < BLOCK_BYTES;
        require(!self.pads() || (whole_blocks && padding <= data.len()), Refusal::Malformed)?;
        let mut data = data.to_vec();
        require(tag == self.apply(Pass::Open, envelope, counter, &mut data, work), Refusal::BadTag)?;
        data.truncate(data.len() - padding);
        Ok(Opened::Message(data))
    }

    fn binding(&self) -> Binding {
        if self.config.repaired && self.config.send_tag { Binding::Header } else { Binding::Nothing }
    }

    fn state_bytes(&self) -> usize {
        self.ciphers.len() * EXPANDED_KEY_BYTES + self.counter_bytes()
    }

    fn chains(&self, _: &Envelope, message_bytes: usize) -> Vec<Chain> {
        self.groups(message_bytes).into_iter().map(|message| Chain { lead: Vec::new(), message }).collect()
    }
}
