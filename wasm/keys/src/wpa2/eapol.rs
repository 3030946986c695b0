//! EAPOL-Key frames (IEEE 802.11, 12.7.2).

use std::ops::Range;

use aes_kw::{KeyInit, KwAes128};
use airtoll_suites::primitives::rc4::Rc4;
use airtoll_suites::work::{Lane, Op};
use md5::Md5;
use sha1::Sha1;

use super::Cipher;
use crate::Refused;
use crate::hashing::hmac;
use crate::wire::require;

// The bits of the Key Information field.
pub const INSTALL: u16 = 0x0040;
pub const ACK: u16 = 0x0080;
pub const MIC: u16 = 0x0100;
pub const SECURE: u16 = 0x0200;
pub const ENCRYPTED: u16 = 0x1000;
const PAIRWISE: u16 = 0x0008;

const NONCE_AT: Range<usize> = 17..49;
const MIC_AT: Range<usize> = 81..97;
const DATA_AT: usize = 99;

/// The parts of the pairwise transient key.
pub struct Ptk {
    /// KCK, KEK and TK.
    pub confirming: Vec<u8>,
    pub wrapping: Vec<u8>,
    pub temporal: Vec<u8>,
}

/// All but the MIC and the key data.
#[derive(Clone, Copy)]
pub struct Header {
    pub cipher: Cipher,
    pub flags: u16,
    pub replay_counter: u64,
    pub nonce: [u8; 32],
}

impl Header {
    /// The MIC is left as zeros without `ptk`.
    pub fn frame(&self, data: &[u8], ptk: Option<&Ptk>, work: &mut Lane) -> Vec<u8> {
        const VERSION_2_KEY: [u8; 2] = [2, 3];
        const RSN_DESCRIPTOR: u8 = 2;
        let version = if self.cipher == Cipher::Tkip { 1 } else { 2 };
        let key_length = if self.flags & ACK == 0 { 0 } else { self.cipher.key_bytes() };
        let length = |bytes: usize| (bytes as u16).to_be_bytes();
        let mut frame = [
            &VERSION_2_KEY[..],
            &length(DATA_AT - 4 + data.len()),
            &[RSN_DESCRIPTOR],
            &(self.flags | PAIRWISE | version).to_be_bytes(),
            &length(key_length),
            &self.replay_counter.to_be_bytes(),
            &self.nonce,
            // The IV, the group's sequence counter, a reserved field and the MIC.
            &[0; 48],
            &length(data.len()),
            data,
        ]
        .concat();
        if let Some(Ptk { confirming, .. }) = ptk {
            let mic = match self.cipher {
                // MD5 has no price of its own.
                Cipher::Tkip => hmac::<Md5>(Op::Sha1Block, confirming, &[&frame], work),
                _ => hmac::<Sha1>(Op::Sha1Block, confirming, &[&frame], work),
            };
            frame[MIC_AT].copy_from_slice(&mic[..MIC_AT.len()]);
        }
        frame
    }

    /// Gives the key data of a frame that has this header and the right MIC.
    pub fn open<'a>(&self, frame: &'a [u8], ptk: Option<&Ptk>, work: &mut Lane) -> Result<&'a [u8], Refused> {
        require(frame == self.frame(&frame[DATA_AT..], ptk, work))?;
        Ok(&frame[DATA_AT..])
    }
}

pub fn nonce_of(frame: &[u8]) -> [u8; 32] {
    frame[NONCE_AT].try_into().expect("32 bytes")
}

/// RFC 3394 takes six AES blocks for every 8 bytes.
const WRAP_ROUNDS: usize = 6;

pub fn wrap(cipher: Cipher, ptk: &Ptk, data: &[u8], work: &mut Lane) -> Vec<u8> {
    if cipher == Cipher::Tkip {
        return rc4(ptk, data, work);
    }
    let mut padded = data.to_vec();
    if !padded.len().is_multiple_of(8) {
        padded.push(0xdd);
        padded.resize(padded.len().next_multiple_of(8), 0);
    }
    work.add(Op::AesEncrypt, WRAP_ROUNDS * padded.len() / 8);
    wrapper(ptk, work).wrap_key(&padded, &mut vec![0; padded.len() + 8]).expect("whole blocks").to_vec()
}

pub fn unwrap(cipher: Cipher, ptk: &Ptk, data: &[u8], work: &mut Lane) -> Result<Vec<u8>, Refused> {
    if cipher == Cipher::Tkip {
        return Ok(rc4(ptk, data, work));
    }
    work.add(Op::AesDecrypt, WRAP_ROUNDS * (data.len() / 8 - 1));
    wrapper(ptk, work).unwrap_key(data, &mut vec![0; data.len()]).map(<[u8]>::to_vec).map_err(|_| Refused)
}

fn wrapper(ptk: &Ptk, work: &mut Lane) -> KwAes128 {
    work.add(Op::AesKeySchedule, 1);
    KwAes128::new_from_slice(&ptk.wrapping).expect("16 bytes")
}

/// Keyed by the IV and the KEK, with the first 256 bytes thrown away.
fn rc4(ptk: &Ptk, data: &[u8], work: &mut Lane) -> Vec<u8> {
    let (mut stream, mut data) = (Rc4::new(&[&[0; 16], &ptk.wrapping[..]].concat(), work), data.to_vec());
    stream.discard(256, work);
    stream.apply(&mut data, work);
    data
}
