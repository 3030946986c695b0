//! GCM, ChaCha20-Poly1305 and Ascon from RustCrypto. Each call is tallied beside it, from the lengths passed.

use super::{little_endian, xor};
use crate::work::{Lane, Op};
use aes_gcm::aead::AeadInOut;
use ascon::State;

pub const TAG_BYTES: usize = 16;

/// A keyed authenticated cipher with a 16-byte tag. Callers pass a nonce of the cipher's own length.
pub trait LibraryCipher {
    fn seal(&self, nonce: &[u8], aad: &[u8], data: &mut [u8]) -> Vec<u8>;
}

impl<Cipher: AeadInOut> LibraryCipher for Cipher {
    fn seal(&self, nonce: &[u8], aad: &[u8], data: &mut [u8]) -> Vec<u8> {
        let nonce = nonce.try_into().expect("nonce lengths are checked on entry");
        self.encrypt_inout_detached(nonce, aad, data.into()).expect("far below the length limit").to_vec()
    }
}

/// Ascon-AEAD128's decryption without its check (SP 800-232), since the library opens only under a whole tag.
pub fn ascon_decrypt(key: &[u8], nonce: &[u8], aad: &[u8], data: &mut [u8]) {
    const IV: u64 = 0x0000_1000_808c_0001;
    const RATE: usize = 16;
    let words = |bytes: &[u8]| [little_endian(&bytes[..8]), little_endian(&bytes[8..])];
    let absorb = |state: &mut State, block: &[u8]| {
        let [first, second] = words(block);
        state[0] ^= first;
        state[1] ^= second;
        state.permute_8();
    };
    let ([k0, k1], [n0, n1]) = (words(key), words(nonce));
    let mut state = State::new(IV, k0, k1, n0, n1);
    state.permute_12();
    state[3] ^= k0;
    state[4] ^= k1;
    if !aad.is_empty() {
        let padded = [aad, &[1], &[0; RATE - 1]].concat();
        padded.as_chunks::<RATE>().0.iter().for_each(|block| absorb(&mut state, block));
    }
    state[4] ^= 1 << 63;
    for block in data.chunks_mut(RATE) {
        xor(block, &[state[0].to_le_bytes(), state[1].to_le_bytes()].concat());
        if block.len() == RATE {
            absorb(&mut state, block);
        }
    }
}

/// GHASH and Poly1305 both take the padded header, the padded data and a block of lengths.
fn hashed_blocks(aad_bytes: usize, data_bytes: usize) -> usize {
    aad_bytes.div_ceil(16) + data_bytes.div_ceil(16) + 1
}

pub fn tally_gcm(aad_bytes: usize, data_bytes: usize, lane: &mut Lane) {
    // One block more masks the tag.
    lane.add(Op::AesEncrypt, data_bytes.div_ceil(16) + 1);
    lane.add(Op::GhashBlock, hashed_blocks(aad_bytes, data_bytes));
}

pub fn tally_chacha20_poly1305(aad_bytes: usize, data_bytes: usize, lane: &mut Lane) {
    // One block more makes Poly1305's key.
    lane.add(Op::ChaCha20Block, data_bytes.div_ceil(64) + 1);
    lane.add(Op::Poly1305Block, hashed_blocks(aad_bytes, data_bytes));
}

pub fn tally_ascon(aad_bytes: usize, data_bytes: usize, lane: &mut Lane) {
    // Twelve rounds start and twelve finish. Eight follow each padded header block, and each data block but the last.
    let header_blocks = if aad_bytes == 0 { 0 } else { aad_bytes / 16 + 1 };
    lane.add(Op::AsconRound, 12 + 8 * (header_blocks + data_bytes / 16) + 12);
}
