//! CCMP, the cipher of WPA2: AES-CCM with a 64-bit MIC.

use super::numbered::{self, PacketCipher};
use super::{FRAME_OPTIONS, Setup, Suite, SuiteInfo, WIFI_FAMILY, wpan};
use crate::primitives::aes::{Aes, EXPANDED_KEY_BYTES};
use crate::primitives::ccm::{Ccm, Nonce, Pass};
use crate::session::{Chain, Session};
use crate::work::Work;
use crate::{Framing, MacFormat, Protection};
use std::rc::Rc;

pub const SUITE: Suite = Suite {
    info: SuiteInfo {
        name: "AES-CCM for Wi-Fi (CCMP, WPA2)",
        plain_name: "CCMP",
        short_name: "CCMP",
        family: WIFI_FAMILY,
        help: "AES in counter mode hides the payload, and one CBC-MAC chain authenticates the frame.",
        options: FRAME_OPTIONS,
    },
    formats: &[MacFormat::Wifi],
    key_bytes: |_| 16,
    protection: |config| {
        Protection::sound(config.tag_bits, "ieee80211", "CCM is sound while no packet number repeats.")
    },
    start: |setup, work| {
        let tag_bytes = usize::from(setup.config.tag_bits / 8);
        match setup.config.framing {
            Framing::Wifi => start(setup, tag_bytes, None, work),
            Framing::Wpan => wpan::start_ccm(setup, tag_bytes, work),
        }
    },
};

/// A way to compute CCM's MIC other than in one chain.
pub trait Split {
    fn apply(&self, ccm: &Ccm, pass: Pass, aad: &[u8], data: &mut [u8], work: &mut Work) -> Vec<u8>;
    fn chains(&self, ccm: &Ccm, aad: &[u8], message_bytes: usize) -> Vec<Chain>;
}

pub fn start(setup: &Setup, tag_bytes: usize, split: Option<Box<dyn Split>>, work: &mut Work) -> Box<dyn Session> {
    let aes = Aes::new(&setup.keying.key, work.serial("Key schedule"));
    numbered::start(setup, Rc::new(Ccmp { aes, tag_bytes, split }))
}

struct Ccmp {
    aes: Aes,
    tag_bytes: usize,
    split: Option<Box<dyn Split>>,
}

impl Ccmp {
    fn ccm(&self, nonce: Nonce) -> Ccm<'_> {
        Ccm { aes: &self.aes, nonce, tag_bytes: self.tag_bytes }
    }

    fn apply(&self, pass: Pass, nonce: Nonce, aad: &[u8], data: &mut [u8], work: &mut Work) -> Vec<u8> {
        match &self.split {
            Some(split) => split.apply(&self.ccm(nonce), pass, aad, data, work),
            None => self.ccm(nonce).apply(pass, aad, data, work.serial("CBC-MAC and CTR")),
        }
    }
}

impl PacketCipher for Ccmp {
    fn tag_bytes(&self) -> usize {
        self.tag_bytes
    }

    fn key_state_bytes(&self) -> usize {
        EXPANDED_KEY_BYTES
    }

    fn seal(&self, nonce: Nonce, aad: &[u8], data: &mut [u8], work: &mut Work) -> Vec<u8> {
        self.apply(Pass::Seal, nonce, aad, data, work)
    }

    fn open(&self, nonce: Nonce, aad: &[u8], data: &mut [u8], tag: &[u8], work: &mut Work) -> bool {
        self.apply(Pass::Open, nonce, aad, data, work) == tag
    }

    fn chains(&self, nonce: Nonce, aad: &[u8], message_bytes: usize) -> Vec<Chain> {
        self.split.as_ref().map_or(Vec::new(), |split| split.chains(&self.ccm(nonce), aad, message_bytes))
    }
}
