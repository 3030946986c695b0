//! HMAC and HKDF from RustCrypto, counted. SHA-1 and SHA-256 both take 64 bytes a block.

use airtoll_suites::work::{Lane, Op};
use hkdf::Hkdf;
use hmac::{EagerHash, Hmac, KeyInit, Mac};
use sha2::Sha256;

/// The key's two padded blocks, the message with at least 9 bytes of padding, and the outer hash's last block.
fn hmac_blocks(message_bytes: usize) -> usize {
    2 + (message_bytes + 9).div_ceil(64) + 1
}

pub fn hmac<Hash: EagerHash>(op: Op, key: &[u8], parts: &[&[u8]], lane: &mut Lane) -> Vec<u8> {
    let message = parts.concat();
    lane.add(op, hmac_blocks(message.len()));
    let mac = Hmac::<Hash>::new_from_slice(key).expect("HMAC takes a key of any length");
    mac.chain_update(message).finalize().into_bytes().to_vec()
}

pub fn extract(salt: &[u8], secret: &[u8], lane: &mut Lane) -> [u8; 32] {
    lane.add(Op::Sha256Block, hmac_blocks(secret.len()));
    Hkdf::<Sha256>::extract(Some(salt), secret).0.into()
}

pub fn expand(key: &[u8; 32], info: &[u8], output: &mut [u8], lane: &mut Lane) {
    // T(i) = HMAC(key, T(i − 1) ‖ info ‖ i), and T(0) is empty
    for block in 0..output.len().div_ceil(32) {
        lane.add(Op::Sha256Block, hmac_blocks(block.min(1) * 32 + info.len() + 1));
    }
    Hkdf::<Sha256>::from_prk(key).expect("32 bytes").expand(info, output).expect("far below 255 blocks");
}
