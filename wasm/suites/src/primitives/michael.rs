//! Michael, TKIP's tag. It was made to be cheap on WEP's hardware, and is far weaker than its 64 bits suggest.

use crate::work::{Lane, Op};

pub const KEY_BYTES: usize = 8;
pub const TAG_BYTES: usize = 8;

const MIXES: [fn(u32) -> u32; 4] = [
    |word| word.rotate_left(17),
    |word| word.swap_bytes().rotate_left(16),
    |word| word.rotate_left(3),
    |word| word.rotate_right(2),
];

pub fn michael(key: &[u8; KEY_BYTES], message: &[u8], lane: &mut Lane) -> [u8; TAG_BYTES] {
    let words = padded_words(message);
    lane.add(Op::MichaelWord, words.len());
    let (mut left, mut right) = halves(key);
    for word in words {
        left ^= word;
        for mix in MIXES {
            right ^= mix(left);
            left = left.wrapping_add(right);
        }
    }
    joined(left, right)
}

/// The key that gives `message` this tag. Every step of Michael can be undone.
pub fn invert(tag: &[u8; TAG_BYTES], message: &[u8]) -> [u8; KEY_BYTES] {
    let (mut left, mut right) = halves(tag);
    for word in padded_words(message).into_iter().rev() {
        for mix in MIXES.into_iter().rev() {
            left = left.wrapping_sub(right);
            right ^= mix(left);
        }
        left ^= word;
    }
    joined(left, right)
}

/// The message, 0x5a, then four to seven zeros.
fn padded_words(message: &[u8]) -> Vec<u32> {
    let mut padded = [message, &[0x5a]].concat();
    padded.resize((padded.len() + 4).next_multiple_of(4), 0);
    padded.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)).collect()
}

fn halves(bytes: &[u8; 8]) -> (u32, u32) {
    let whole = u64::from_le_bytes(*bytes);
    (whole as u32, (whole >> 32) as u32)
}

fn joined(left: u32, right: u32) -> [u8; 8] {
    (u64::from(right) << 32 | u64::from(left)).to_le_bytes()
}
