//! A suite with its options.

use crate::{MacFormat, SuiteId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most keys or chains that a message is split over.
pub const MAX_LANES: u8 = 8;

/// Which 802.15.4 standard frames a secured payload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Edition {
    #[default]
    #[serde(rename = "2006")]
    Of2006,
    #[serde(rename = "2003")]
    Of2003,
}

/// Whose security header an authenticated cipher sends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    /// CCMP's eight bytes, with a 48-bit packet number.
    #[default]
    Wifi,
    /// The five bytes of 802.15.4-2006, with a 32-bit frame counter.
    Wpan,
}

/// A field of [`SuiteConfig`]. Each suite lists those that it reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum SuiteOption {
    Keys,
    Chains,
    WordBits,
    Rounds,
    Encrypt,
    SendTag,
    Repaired,
    Edition,
    KeyBits,
    InitialOffset,
    TagBits,
    Framing,
}

/// A suite and its options. An option that the suite does not read has no effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SuiteConfig {
    pub id: SuiteId,
    /// MKP-AES: 1 to 8 keys.
    pub keys: u8,
    /// Split CCMP: 1 to 8 chains.
    pub chains: u8,
    /// RC5: 16, 32 or 64.
    pub word_bits: u8,
    pub rounds: u8,
    /// MKP-AES: encrypt each group as well as authenticating it.
    pub encrypt: bool,
    /// MKP-AES: put the MIC on the air. The paper's simulation adds its time but not its bytes.
    pub send_tag: bool,
    /// Bind what the paper leaves out of the tag.
    pub repaired: bool,
    pub edition: Edition,
    /// WEP: 40 or 104.
    pub key_bits: u16,
    /// SBKH: keystream bytes discarded after a key change.
    pub initial_offset: u32,
    /// CCM, GCM, Ascon and ChaCha20-Poly1305: 32, 64 or 128.
    pub tag_bits: u16,
    pub framing: Framing,
}

impl SuiteConfig {
    /// The suite in its paper's or standard's form.
    pub const fn new(id: SuiteId) -> Self {
        Self {
            id,
            keys: 2,
            chains: 2,
            word_bits: 16,
            rounds: 12,
            encrypt: false,
            send_tag: true,
            repaired: false,
            edition: Edition::Of2006,
            key_bits: 104,
            initial_offset: 5000,
            tag_bits: if matches!(id, SuiteId::Ccmp) { 64 } else { 128 },
            framing: Framing::Wifi,
        }
    }

    pub fn reads(&self, option: SuiteOption) -> bool {
        self.id.info().options.contains(&option)
    }

    /// Whether its tag or its header is other than the suite's own.
    pub fn is_reframed(&self) -> bool {
        let own = Self::new(self.id);
        self.reads(SuiteOption::TagBits) && (self.tag_bits, self.framing) != (own.tag_bits, own.framing)
    }

    /// Whether a standard or the suite's paper defines these frames on `format`. Others are hypothetical.
    pub fn is_standard_on(&self, format: MacFormat) -> bool {
        match (self.id, self.framing) {
            // These are 802.15.4's own ENC-MIC levels.
            (SuiteId::Ccmp, Framing::Wpan) => format == MacFormat::Wpan,
            _ => !self.is_reframed() && self.id.standard_formats().contains(&format),
        }
    }

    pub fn key_bytes(&self) -> usize {
        (self.id.suite().key_bytes)(self)
    }

    /// The key that frames are measured with, and that the Frame page starts from: c0 c1 c2 …
    pub fn example_key(&self) -> Vec<u8> {
        (0xc0..=0xff).take(self.key_bytes()).collect()
    }
}
