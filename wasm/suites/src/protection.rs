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
    /// What a key exchange adds, where there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key_exchange: Option<KeyProtection>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct KeyProtection {
    /// Each exchange gives a key that has not been used before.
    pub fresh: bool,
    /// Recorded frames stay secret even if the long-term secrets are stolen later.
    pub forward_secrecy: bool,
    /// There is no passphrase to guess from a recording.
    pub resists_guessing: bool,
    /// It rests on nothing that a quantum computer is known to break.
    pub post_quantum: bool,
}

const OPEN_ACKS: &str =
    "Acknowledgements (ACKs) are not authenticated: a forged one tells the sender that a lost frame arrived.";

pub fn protection(config: &SuiteConfig) -> Protection {
    (config.id.suite().protection)(config)
}

impl Protection {
    /// Without an exchange, the key is random and shared beforehand.
    pub fn of_keys(&self) -> KeyProtection {
        let has_key = self.status != Status::Unprotected;
        let pre_shared = KeyProtection { resists_guessing: has_key, post_quantum: has_key, ..Default::default() };
        self.key_exchange.unwrap_or(pre_shared)
    }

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
            key_exchange: None,
        }
    }
}
