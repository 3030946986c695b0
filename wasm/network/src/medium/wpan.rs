//! IEEE 802.15.4: CSMA/CA, unslotted or within a superframe.

use super::Network;
use crate::analytic::regimes::{self, Regime};
use crate::analytic::stages::{CarriedTraffic, OfferedTraffic};
use crate::analytic::{self, ErrorClass, StatedError};
use crate::link::Link;
use crate::outcome::{Outcome, Unsolved};
use crate::simulate::mac::{Mac, wpan::Csma};
use crate::timing::wpan::{ACK_BYTES, PHY_BYTES, Timing};

/// An IEEE 802.15.4 star.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wpan {
    pub band: Band,
    pub acknowledged: bool,
    /// The first of two colliding frames may survive.
    pub capture: bool,
    /// With a superframe, CSMA/CA is slotted.
    pub superframe: Option<Superframe>,
    pub min_backoff_exponent: u32,
    pub max_backoff_exponent: u32,
    /// `macMaxCSMABackoffs`: one more busy assessment than this drops the packet.
    pub max_backoffs: u32,
    /// `macMaxFrameRetries`.
    pub max_retries: u32,
}

impl Default for Wpan {
    fn default() -> Self {
        Self {
            band: Band::Mhz2450,
            acknowledged: true,
            capture: false,
            superframe: None,
            min_backoff_exponent: 3,
            max_backoff_exponent: 5,
            max_backoffs: 4,
            max_retries: 3,
        }
    }
}

/// 250 kb/s O-QPSK, or BPSK at 40 and 20 kb/s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    Mhz2450,
    Mhz915,
    Mhz868,
}

/// `superframe_order <= beacon_order <= 14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Superframe {
    pub beacon_order: u32,
    pub superframe_order: u32,
}

impl Superframe {
    /// In the two shortest superframes the beacon and the unusable end are a large part of the interval.
    fn is_often_closed(self) -> bool {
        self.beacon_order > self.superframe_order || self.superframe_order < 2
    }
}

impl Network for Wpan {
    fn air_bytes(&self, mac_bytes: u32) -> u32 {
        mac_bytes + PHY_BYTES
    }

    fn air_seconds(&self, mac_bytes: u32) -> f64 {
        let timing = Timing::new(self, mac_bytes);
        timing.seconds(timing.data)
    }

    fn ack_air_bytes(&self) -> u32 {
        ACK_BYTES + PHY_BYTES
    }

    fn lead_seconds(&self) -> f64 {
        Timing::new(self, 0).seconds(crate::timing::wpan::TURNAROUND)
    }

    fn acknowledges(&self) -> bool {
        self.acknowledged
    }

    fn listens_first(&self) -> bool {
        true
    }

    fn gives_up_on_busy_channel(&self) -> bool {
        true
    }

    fn solve(&self, link: &Link, traffic: &OfferedTraffic) -> Result<CarriedTraffic, Unsolved> {
        analytic::wpan::solve(link, self, traffic)
    }

    fn stated_error(&self, _link: &Link) -> StatedError {
        let class = match self.superframe {
            Some(superframe) if superframe.is_often_closed() => ErrorClass::BeaconsOftenClosed,
            superframe if *self != (Self { superframe, capture: self.capture, ..Self::default() }) => {
                ErrorClass::WpanOtherConstants
            }
            Some(_) => ErrorClass::BeaconsAlwaysActive,
            None => ErrorClass::WpanStandard,
        };
        class.error()
    }

    fn regime(&self, link: &Link, outcome: &Outcome) -> Option<Regime> {
        regimes::wpan(link, self, outcome)
    }

    fn mac(&self, link: &Link) -> Box<dyn Mac> {
        Box::new(Csma::new(link, *self))
    }

    fn check_simulation(&self, link: &Link) -> Result<(), Unsolved> {
        if Timing::new(self, link.mac_bytes).superframe.is_some_and(|superframe| !superframe.fits_a_frame()) {
            let reason =
                "The frame does not fit in the active period. Raise the superframe order, or shorten the frame.";
            return Err(Unsolved(reason.into()));
        }
        Ok(())
    }
}
