//! GCMP, Ascon-AEAD128 and ChaCha20-Poly1305: RustCrypto's ciphers in CCMP's framing, or in 802.15.4's.

use super::numbered::{self, PacketCipher};
use super::{FRAME_OPTIONS, MODERN_FAMILY, Setup, Suite, SuiteInfo, wpan};
use crate::primitives::aead::{
    LibraryCipher, TAG_BYTES, ascon_decrypt, tally_ascon, tally_chacha20_poly1305, tally_gcm,
};
use crate::primitives::aes::{BLOCK_BYTES, EXPANDED_KEY_BYTES};
use crate::primitives::ccm::Nonce;
use crate::session::Session;
use crate::work::{Lane, Op, Work};
use crate::{Framing, MacFormat, Protection, Status, SuiteConfig};
use aes_gcm::{Aes128Gcm, KeyInit};
use ascon_aead128::AsconAead128;
use chacha20poly1305::ChaCha20Poly1305;
use std::rc::Rc;

pub const GCMP: Suite = Suite {
    info: SuiteInfo {
        name: "AES-GCM for Wi-Fi (GCMP)",
        plain_name: "GCMP",
        short_name: "GCMP",
        family: MODERN_FAMILY,
        help: "AES-GCM in 802.11 frames: one AES call a block, and a field multiplication for the tag.",
        options: FRAME_OPTIONS,
    },
    formats: &[MacFormat::Wifi],
    key_bytes: |_| 16,
    protection: |config| {
        let whole = Protection::sound(config.tag_bits, "ieee80211", "GCM is sound while no packet number repeats.");
        weak_if_cut(
            config,
            whole,
            "A cut GCM tag is easier to forge than its length says, and each forgery leaks the hash key.",
        )
    },
    start: |setup, work| {
        // GHASH's key is the encryption of zero.
        let lane = work.serial("Key schedule and hash key");
        lane.add(Op::AesKeySchedule, 1);
        lane.add(Op::AesEncrypt, 1);
        let cipher = keyed::<Aes128Gcm>(&setup.keying.key);
        let key_state_bytes = EXPANDED_KEY_BYTES + BLOCK_BYTES;
        start(
            setup,
            Algorithm {
                cipher,
                label: "CTR and GHASH",
                nonce_bytes: 12,
                key_state_bytes,
                tally: tally_gcm,
                decrypt: reapply,
            },
        )
    },
};

pub const ASCON: Suite = Suite {
    info: SuiteInfo {
        name: "Lightweight cipher (Ascon-AEAD128)",
        plain_name: "Ascon",
        short_name: "Ascon",
        family: MODERN_FAMILY,
        help: "NIST’s lightweight cipher: one permutation both encrypts and authenticates, with no key schedule.",
        options: FRAME_OPTIONS,
    },
    formats: &[],
    key_bytes: |_| 16,
    protection: |config| {
        Protection::sound(config.tag_bits, "sp800-232", "Ascon is sound while no packet number repeats.")
    },
    start: |setup, _| {
        let cipher = keyed::<AsconAead128>(&setup.keying.key);
        let decrypt: Decrypt = |library, nonce, aad, data| ascon_decrypt(&library.key, nonce, aad, data);
        start(
            setup,
            Algorithm { cipher, label: "Ascon", nonce_bytes: 16, key_state_bytes: 16, tally: tally_ascon, decrypt },
        )
    },
};

pub const CHACHA20_POLY1305: Suite = Suite {
    info: SuiteInfo {
        name: "Stream cipher (ChaCha20-Poly1305)",
        plain_name: "ChaCha20",
        short_name: "ChaCha20",
        family: MODERN_FAMILY,
        help: "A stream cipher and a one-time tag, made for processors without AES instructions.",
        options: FRAME_OPTIONS,
    },
    formats: &[],
    key_bytes: |_| 32,
    protection: |config| {
        let reason = "ChaCha20-Poly1305 is sound while no packet number repeats.";
        let whole = Protection::sound(config.tag_bits, "rfc8439", reason);
        weak_if_cut(config, whole, "Poly1305’s proof is for the whole tag, and its standard forbids cutting it.")
    },
    start: |setup, _| {
        let (cipher, tally) = (keyed::<ChaCha20Poly1305>(&setup.keying.key), tally_chacha20_poly1305);
        start(
            setup,
            Algorithm {
                cipher,
                label: "ChaCha20 and Poly1305",
                nonce_bytes: 12,
                key_state_bytes: 32,
                tally,
                decrypt: reapply,
            },
        )
    },
};

fn keyed<Cipher: KeyInit + LibraryCipher + 'static>(key: &[u8]) -> Box<dyn LibraryCipher> {
    Box::new(Cipher::new_from_slice(key).expect("key lengths are checked on entry"))
}

fn weak_if_cut(config: &SuiteConfig, whole: Protection, reason: &'static str) -> Protection {
    let is_cut = usize::from(config.tag_bits) < 8 * TAG_BYTES;
    if is_cut { Protection { status: Status::Weak, reason, ..whole } } else { whole }
}

fn start(setup: &Setup, algorithm: Algorithm) -> Box<dyn Session> {
    let tag_bytes = usize::from(setup.config.tag_bits / 8);
    let library = Rc::new(Library { algorithm, key: setup.keying.key.clone(), tag_bytes });
    match setup.config.framing {
        Framing::Wifi => numbered::start(setup, library),
        Framing::Wpan => wpan::start_with(setup, library),
    }
}

/// Takes the nonce, the header and the ciphertext, and checks nothing.
type Decrypt = fn(&Library, &[u8], &[u8], &mut [u8]);

/// A stream cipher undoes itself.
fn reapply(library: &Library, nonce: &[u8], aad: &[u8], data: &mut [u8]) {
    library.algorithm.cipher.seal(nonce, aad, data);
}

struct Algorithm {
    cipher: Box<dyn LibraryCipher>,
    label: &'static str,
    nonce_bytes: usize,
    key_state_bytes: usize,
    tally: fn(usize, usize, &mut Lane),
    decrypt: Decrypt,
}

struct Library {
    algorithm: Algorithm,
    key: Vec<u8>,
    tag_bytes: usize,
}

impl Library {
    /// The address and the packet number, as in GCMP, with zeros after them if the cipher wants more.
    fn nonce(&self, nonce: Nonce) -> Vec<u8> {
        let mut own = nonce[1..].to_vec();
        own.resize(self.algorithm.nonce_bytes, 0);
        own
    }
}

impl PacketCipher for Library {
    fn tag_bytes(&self) -> usize {
        self.tag_bytes
    }

    fn key_state_bytes(&self) -> usize {
        self.algorithm.key_state_bytes
    }

    fn seal(&self, nonce: Nonce, aad: &[u8], data: &mut [u8], work: &mut Work) -> Vec<u8> {
        let Algorithm { cipher, label, tally, .. } = &self.algorithm;
        tally(aad.len(), data.len(), work.serial(label));
        cipher.seal(&self.nonce(nonce), aad, data)[..self.tag_bytes].to_vec()
    }

    /// The libraries check only whole tags, so the plaintext is sealed again. One pass is tallied, as a device makes.
    fn open(&self, nonce: Nonce, aad: &[u8], data: &mut [u8], tag: &[u8], work: &mut Work) -> bool {
        (self.algorithm.decrypt)(self, &self.nonce(nonce), aad, data);
        self.seal(nonce, aad, &mut data.to_vec(), work) == tag
    }
}
