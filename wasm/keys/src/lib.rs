//! Key exchanges that run on both sides, and count their work. For teaching, not for protecting data.
//!
//! Each is one file, registered in [`EXCHANGES`]. See docs/keys.md.

pub mod edhoc;
mod hashing;
mod ml_kem;
mod wire;
pub mod wpa2;

use airtoll_suites::{KeyProtection, MacFormat};

pub use wire::{Refused, Side, Transcript, Turn, Wire};

pub static EXCHANGES: &[&Exchange] = &[&wpa2::WPA2_PSK, &edhoc::EDHOC, &ml_kem::ML_KEM_768];

pub struct Exchange {
    pub info: Info,
    /// With example secrets, and the same random numbers every time.
    pub run: fn(Wire) -> Result<Transcript, Refused>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Info {
    /// Its value of `suite.keyExchange`.
    pub id: &'static str,
    pub name: &'static str,
    pub help: &'static str,
    /// The network that it was made for, if any.
    pub format: Option<MacFormat>,
    pub buys: KeyProtection,
}

impl Exchange {
    pub fn find(id: &str) -> Option<&'static Self> {
        EXCHANGES.iter().copied().find(|exchange| exchange.info.id == id)
    }

    pub fn transcript(&self) -> Transcript {
        (self.run)(Wire::default()).expect("nothing alters its messages")
    }
}
