//! AES-CTR, then PMAC over the ciphertext: every block but the last can go to a core of its own.

use super::numbered::{self, PacketCipher};
use super::{MODERN_FAMILY, Suite, SuiteInfo};
use crate::Protection;
use crate::primitives::aes::{Aes, BLOCK_BYTES, EXPANDED_KEY_BYTES};
use crate::primitives::ccm::{Ccm, Nonce};
use crate::primitives::ctr;
use crate::work::{Lane, Op, Step, Work};
use aes::Aes128;
use pmac::{KeyInit, Mac, Pmac};
use std::rc::Rc;

/// Blocks are dealt round this many lanes, which 1, 2, 3, 4, 6 and 8 cores share evenly.
const LANES: usize = 24;

pub const SUITE: Suite = Suite {
    info: SuiteInfo {
        name: "Parallel AES (CTR with PMAC)",
        plain_name: "CTR-PMAC",
        short_name: "CTR-PMAC",
        family: MODERN_FAMILY,
        help: "PMAC (parallelisable MAC) masks each block by its place and encrypts their sum: the sound way to use many cores.",
        options: &[],
    },
    formats: &[],
    key_bytes: |_| 32,
    protection: |_| Protection::sound(128, "pmac", "PMAC encrypts the sum of its blocks, so tags cannot be combined."),
    start: |setup, work| {
        let (cipher_key, mac_key) = setup.keying.key.split_at(16);
        let lane = work.serial("Key schedules");
        let aes = Aes::new(cipher_key, lane);
        // PMAC's masks come from the encryption of zero.
        lane.add(Op::AesKeySchedule, 1);
        lane.add(Op::AesEncrypt, 1);
        let pmac = Pmac::new_from_slice(mac_key).expect("key lengths are checked on entry");
        numbered::start(setup, Rc::new(CtrPmac { aes, pmac }))
    },
};

struct CtrPmac {
    aes: Aes,
    pmac: Pmac<Aes128>,
}

fn lane_for(block: usize, step: &mut Step) -> &mut Lane {
    if block < LANES { step.numbered_lane("Share") } else { &mut step.lanes[block % LANES] }
}

impl CtrPmac {
    fn keystream(&self, nonce: Nonce, data: &mut [u8], work: &mut Work) {
        let counters = Ccm { aes: &self.aes, nonce, tag_bytes: 0 };
        let step = work.step("CTR");
        for (index, block) in data.chunks_mut(BLOCK_BYTES).enumerate() {
            ctr(&self.aes, counters.counter(index + 1), block, lane_for(index, step));
        }
    }

    fn tag(&self, nonce: Nonce, aad: &[u8], ciphertext: &[u8], work: &mut Work) -> Vec<u8> {
        let input = [&nonce[..], &[aad.len() as u8], aad, ciphertext].concat();
        let step = work.step("PMAC blocks");
        for block in 0..input.len().div_ceil(BLOCK_BYTES) - 1 {
            lane_for(block, step).add(Op::AesEncrypt, 1);
        }
        work.serial("Encrypt the sum").add(Op::AesEncrypt, 1);
        self.pmac.clone().chain_update(input).finalize().into_bytes().to_vec()
    }
}

impl PacketCipher for CtrPmac {
    fn tag_bytes(&self) -> usize {
        BLOCK_BYTES
    }

    fn key_state_bytes(&self) -> usize {
        2 * EXPANDED_KEY_BYTES + BLOCK_BYTES
    }

    fn seal(&self, nonce: Nonce, aad: &[u8], data: &mut [u8], work: &mut Work) -> Vec<u8> {
        self.keystream(nonce, data, work);
        self.tag(nonce, aad, data, work)
    }

    fn open(&self, nonce: Nonce, aad: &[u8], data: &mut [u8], tag: &[u8], work: &mut Work) -> bool {
        let genuine = self.tag(nonce, aad, data, work) == tag;
        self.keystream(nonce, data, work);
        genuine
    }
}
