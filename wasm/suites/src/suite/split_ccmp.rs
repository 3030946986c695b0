//! CCMP with its CBC-MAC cut into chains whose outputs are XORed, and its counter blocks spread as widely.

use super::ccmp::{self, Split};
use super::{PAPERS_FAMILY, Suite, SuiteInfo};
use crate::primitives::aes::{BLOCK_BYTES, Block, bytes_of};
use crate::primitives::ccm::{Ccm, Pass, header_blocks};
use crate::primitives::{cbc_mac, ctr, near_equal_runs, xor};
use crate::session::Chain;
use crate::work::Work;
use crate::{MAX_LANES, MacFormat, Protection, Status, SuiteConfig, SuiteOption};

const TAG_BYTES: usize = 8;

pub const SUITE: Suite = Suite {
    info: SuiteInfo {
        name: "AES-CCM in chains (split CCMP)",
        plain_name: "Split CCMP",
        short_name: "Split CCMP",
        family: PAPERS_FAMILY,
        help: "CCMP with its MIC cut into chains that run side by side. Only one chain is compatible with WPA2.",
        options: &[SuiteOption::Chains, SuiteOption::Repaired],
    },
    formats: &[MacFormat::Wifi],
    key_bytes: |_| 16,
    protection,
    start: |setup, work| {
        let chains = Chains { count: setup.config.chains.min(MAX_LANES).into(), repaired: setup.config.repaired };
        ccmp::start(setup, TAG_BYTES, (chains.count > 1).then(|| Box::new(chains) as _), work)
    },
};

fn protection(config: &SuiteConfig) -> Protection {
    let sound = |reason| Protection::sound(64, "hayajneh", reason);
    match (config.chains, config.repaired) {
        (..=1, _) => sound("One chain is standard CCMP, which is sound while no packet number repeats."),
        (_, true) => Protection {
            status: Status::Weak,
            ..sound("Binding each chain stops the known forgeries, but CCM’s proof does not cover the result.")
        },
        (_, false) => Protection {
            integrity: false,
            status: Status::Broken,
            ..sound("Two equal chains cancel in the XOR, so both can be changed under the same MIC.")
        },
    }
}

struct Chains {
    count: usize,
    repaired: bool,
}

impl Chains {
    /// The XOR of the chains' outputs, before it is masked.
    fn mac(&self, ccm: &Ccm, aad: &[u8], plaintext: &[u8], work: &mut Work) -> Block {
        let step = work.step("CBC-MAC chains");
        let mut sum = Block::default();
        for (index, chain) in self.chains(ccm, aad, plaintext.len()).into_iter().enumerate() {
            let lane = step.numbered_lane("Chain");
            let mut mac = Block::default();
            if self.repaired {
                // B₀ has the nonce and the length. The index takes three bits that CCMP's nonce reserves.
                let mut first = ccm.first_block(aad, plaintext.len());
                first[1] |= (index as u8) << 5;
                cbc_mac(ccm.aes, &mut mac, &first, lane);
            }
            cbc_mac(ccm.aes, &mut mac, &chain.lead, lane);
            cbc_mac(ccm.aes, &mut mac, &plaintext[chain.message], lane);
            xor(&mut sum, &mac);
        }
        sum
    }

    /// Applies the keystream to `data`, and gives the block that masks the MIC.
    fn keystream(&self, ccm: &Ccm, data: &mut [u8], work: &mut Work) -> Block {
        let step = work.step("CTR");
        let mut stream = [&Block::default(), &*data].concat();
        let length = stream.len();
        for run in near_equal_runs(length.div_ceil(BLOCK_BYTES), self.count) {
            ctr(ccm.aes, ccm.counter(run.start), &mut stream[bytes_of(&run, length)], step.numbered_lane("Share"));
        }
        let (mask, applied) = stream.split_first_chunk().expect("the mask comes first");
        data.copy_from_slice(applied);
        *mask
    }
}

impl Split for Chains {
    fn apply(&self, ccm: &Ccm, pass: Pass, aad: &[u8], data: &mut [u8], work: &mut Work) -> Vec<u8> {
        // The MIC is of the plaintext, so it comes first when sealing and last when opening.
        let (mut tag, other) = match pass {
            Pass::Seal => (self.mac(ccm, aad, data, work), self.keystream(ccm, data, work)),
            Pass::Open => (self.keystream(ccm, data, work), self.mac(ccm, aad, data, work)),
        };
        xor(&mut tag, &other);
        tag[..TAG_BYTES].to_vec()
    }

    /// Near-equal parts of CCM's formatted input. Unless repaired, B₀ is in the first alone.
    fn chains(&self, ccm: &Ccm, aad: &[u8], message_bytes: usize) -> Vec<Chain> {
        let first = ccm.first_block(aad, message_bytes);
        let lead = [if self.repaired { &[][..] } else { &first }, &header_blocks(aad)].concat();
        let length = lead.len() + message_bytes;
        let chain = |run| {
            let in_input = bytes_of(&run, length);
            let message = in_input.start.saturating_sub(lead.len())..in_input.end.saturating_sub(lead.len());
            Chain { lead: lead[bytes_of(&run, lead.len())].to_vec(), message }
        };
        near_equal_runs(length.div_ceil(BLOCK_BYTES), self.count).map(chain).collect()
    }
}
