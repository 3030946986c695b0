//! What a suite's cost buys. The classroom experiments hold each summary to what the receiver really does.

use crate::SuiteConfig;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "ProtectionStatus")]
pub enum Status {
    /// Claims nothing.
    Unprotected,
    /// No practical attack is known on what it claims.
    Sound,
    /// Withstands the simple attacks on what it claims, with a thin margin or a dangerous omission.
    Weak,
    /// Fails at something that it claims.
    Broken,
}

/// Each flag says what holds against an attacker, which may be less than the suite claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Protection {
    /// The frames show neither the payload nor its repetitions.
    pub confidentiality: bool,
    /// Changed and forged frames are refused.
    pub integrity: bool,
    /// A recorded frame is refused when sent again, even with its counter rewritten.
    pub replay: bool,
    /// Length of the keyed tag. A CRC is not one.
    pub tag_bits: u16,
    pub status: Status,
    pub reason: &'static str,
    /// What none of the flags covers.
    pub caveat: &'static str,
    /// The id of the source that defines the mechanism.
    pub source: &'static str,
}

const OPEN_ACKS: &str =
    "Acknowledgements (ACKs) are not authenticated: a forged one tells the sender that a lost frame arrived.";

pub fn protection(config: &SuiteConfig) -> Protection {
    (config.id.suite().protection)(config)
}

impl Protection {
    /// An authenticated cipher under a fresh nonce.
    pub(crate) const fn sound(tag_bits: u16, source: &'static str, reason: &'static str) -> Self {
        Self {
            confidentiality: true,
            integrity: true,
            replay: true,
            status: Status::Sound,
            ..Self::broken(tag_bits, source, reason)
        }
    }

    /// Nothing holds.
    pub(crate) const fn broken(tag_bits: u16, source: &'static str, reason: &'static str) -> Self {
        let status = Status::Broken;
        Self {
            confidentiality: false,
            integrity: false,
            replay: false,
            tag_bits,
            status,
            reason,
            caveat: OPEN_ACKS,
            source,
        }
    }
}
