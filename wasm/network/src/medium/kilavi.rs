//! KILAVI: pure ALOHA, with no carrier sense and no acknowledgement.

use super::Network;
use crate::analytic::regimes::{self, Regime};
use crate::analytic::stages::{CarriedTraffic, OfferedTraffic};
use crate::analytic::{self, ErrorClass, StatedError};
use crate::link::Link;
use crate::outcome::{Caution, CautionKind, Outcome, Unsolved};
use crate::simulate::mac::{Mac, kilavi::Aloha};
use crate::timing::kilavi::{FRAME_BYTES, START_UP_SECONDS, Timing};

/// KILAVI's nRF905 sensors, reporting to a master through relays that do not decrypt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kilavi {
    pub hops: u32,
    /// Split what exceeds the radio's 32 bytes into a second frame. The paper sends one frame regardless.
    pub two_frames: bool,
    /// Time to move the frame between processor and radio over SPI, spent before each transmission.
    pub transfer_seconds: f64,
}

impl Network for Kilavi {
    fn air_bytes(&self, mac_bytes: u32) -> u32 {
        Timing::new(self, mac_bytes).air_bits.div_ceil(8)
    }

    fn air_seconds(&self, mac_bytes: u32) -> f64 {
        Timing::new(self, mac_bytes).air_seconds
    }

    fn ack_air_bytes(&self) -> u32 {
        0
    }

    fn lead_seconds(&self) -> f64 {
        START_UP_SECONDS
    }

    fn hops_to_peer(&self) -> u32 {
        self.hops
    }

    fn acknowledges(&self) -> bool {
        false
    }

    fn listens_first(&self) -> bool {
        false
    }

    fn relays(&self) -> bool {
        self.hops > 1
    }

    fn transfer_seconds_mut(&mut self) -> Option<&mut f64> {
        Some(&mut self.transfer_seconds)
    }

    fn solve(&self, link: &Link, traffic: &OfferedTraffic) -> Result<CarriedTraffic, Unsolved> {
        Ok(analytic::kilavi::solve(link, self, traffic))
    }

    fn stated_error(&self, _link: &Link) -> StatedError {
        ErrorClass::Kilavi.error()
    }

    fn cautions(&self, link: &Link) -> Vec<Caution> {
        if self.two_frames || link.mac_bytes <= FRAME_BYTES {
            return Vec::new();
        }
        let message = format!(
            "These {} bytes are sent as one frame, as the paper counts them, but an nRF905 frame holds only \
             {FRAME_BYTES}. Switch to two frames to see what a real radio would pay.",
            link.mac_bytes
        );
        vec![Caution { kind: CautionKind::PaperAccounting, message }]
    }

    fn regime(&self, link: &Link, outcome: &Outcome) -> Option<Regime> {
        regimes::kilavi(link, self, outcome)
    }

    fn mac(&self, link: &Link) -> Box<dyn Mac> {
        Box::new(Aloha::new(link, *self))
    }
}
