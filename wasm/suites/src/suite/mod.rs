//! The suites, and their register.

mod ccmp;
mod ctr_pmac;
mod kilavi;
mod library;
mod mkp;
mod none;
mod numbered;
mod sbkh;
mod split_ccmp;
mod tkip;
mod wep;
mod wpan;

use crate::format::Envelope;
use crate::session::{Keying, Session};
use crate::work::Work;
use crate::{MacFormat, Protection, SuiteConfig, SuiteOption};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a suite is named and offered.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SuiteInfo {
    /// What it is, and then what its standard or paper calls it.
    pub name: &'static str,
    /// For a label on a line.
    pub plain_name: &'static str,
    /// The standard's or the paper's own.
    pub short_name: &'static str,
    /// The group that lists it.
    pub family: &'static str,
    pub help: &'static str,
    pub options: &'static [SuiteOption],
}

const WPAN_FAMILY: &str = "Standard for sensors (IEEE 802.15.4)";
const WIFI_FAMILY: &str = "Standard for Wi-Fi (IEEE 802.11)";
const PAPERS_FAMILY: &str = "Proposed in the papers";
const MODERN_FAMILY: &str = "What one would choose today";

/// With these alike, the cipher is all that differs between the suites that read them.
const FRAME_OPTIONS: &[SuiteOption] = &[SuiteOption::TagBits, SuiteOption::Framing];

/// All that the rest of the project knows of a suite.
pub(crate) struct Suite {
    pub info: SuiteInfo,
    /// The formats that its standard or paper puts it on.
    pub formats: &'static [MacFormat],
    pub key_bytes: fn(&SuiteConfig) -> usize,
    pub protection: fn(&SuiteConfig) -> Protection,
    /// Keys one end, counting the work.
    pub start: fn(&Setup, &mut Work) -> Box<dyn Session>,
}

/// What a suite starts from. The key has the length that the suite asked for.
pub(crate) struct Setup<'a> {
    pub config: &'a SuiteConfig,
    pub keying: &'a Keying,
    /// The envelope of the link's first frame.
    pub envelope: &'a Envelope,
}

macro_rules! register {
    ($($variant:ident $id:literal => $suite:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        pub enum SuiteId {
            $(#[serde(rename = $id)] $variant,)*
        }

        impl SuiteId {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                }
            }

            pub(crate) const fn suite(self) -> &'static Suite {
                match self {
                    $(Self::$variant => &$suite,)*
                }
            }
        }
    };
}

register! {
    None "none" => none::SUITE,
    WpanMic32 "wpan-mic-32" => wpan::MIC_32,
    WpanMic64 "wpan-mic-64" => wpan::MIC_64,
    WpanMic128 "wpan-mic-128" => wpan::MIC_128,
    WpanEnc "wpan-enc" => wpan::ENC,
    WpanEncMic32 "wpan-enc-mic-32" => wpan::ENC_MIC_32,
    WpanEncMic64 "wpan-enc-mic-64" => wpan::ENC_MIC_64,
    WpanEncMic128 "wpan-enc-mic-128" => wpan::ENC_MIC_128,
    Wep "wep" => wep::SUITE,
    Tkip "tkip" => tkip::SUITE,
    Ccmp "ccmp" => ccmp::SUITE,
    MkpDmac "mkp-dmac" => mkp::SUITE,
    CcmpSplit "ccmp-split" => split_ccmp::SUITE,
    Sbkh "sbkh" => sbkh::SUITE,
    Rc5Cmac "rc5-cmac" => kilavi::SUITE,
    Gcmp "gcmp" => library::GCMP,
    Ascon "ascon" => library::ASCON,
    ChaCha20Poly1305 "chacha20-poly1305" => library::CHACHA20_POLY1305,
    CtrPmac "ctr-pmac" => ctr_pmac::SUITE,
}

impl SuiteId {
    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|suite| suite.id() == id)
    }

    pub const fn info(self) -> &'static SuiteInfo {
        &self.suite().info
    }

    /// The formats that a standard or the suite's paper puts it on. Other pairings are hypothetical.
    pub const fn standard_formats(self) -> &'static [MacFormat] {
        self.suite().formats
    }
}
