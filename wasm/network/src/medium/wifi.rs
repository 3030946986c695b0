//! IEEE 802.11a: one cell, uplink or relayed through its access point.

use super::Network;
use crate::analytic::regimes::{self, Regime};
use crate::analytic::stages::{CarriedTraffic, OfferedTraffic};
use crate::analytic::{self, ErrorClass, StatedError};
use crate::link::Link;
use crate::outcome::{Outcome, Unsolved};
use crate::simulate::mac::{Mac, wifi::Dcf};
use crate::timing::wifi::{ACK_BYTES, MICROSECOND, PHY_BYTES, Timing};

/// One 802.11a cell under the distributed coordination function.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wifi {
    /// The access point forwards every frame to one further station.
    pub relay: bool,
    /// An OFDM rate: 6, 9, 12, 18, 24, 36, 48 or 54.
    pub rate_mbps: u32,
}

impl Network for Wifi {
    fn air_bytes(&self, mac_bytes: u32) -> u32 {
        mac_bytes + PHY_BYTES
    }

    fn air_seconds(&self, mac_bytes: u32) -> f64 {
        f64::from(Timing::new(self, mac_bytes).data) * MICROSECOND
    }

    fn ack_air_bytes(&self) -> u32 {
        ACK_BYTES + PHY_BYTES
    }

    fn acknowledges(&self) -> bool {
        true
    }

    fn listens_first(&self) -> bool {
        true
    }

    fn relays(&self) -> bool {
        self.relay
    }

    fn reseals(&self) -> bool {
        self.relay
    }

    fn solve(&self, link: &Link, traffic: &OfferedTraffic) -> Result<CarriedTraffic, Unsolved> {
        analytic::wifi::solve(link, self, traffic)
    }

    fn stated_error(&self, link: &Link) -> StatedError {
        let relayed_or_noisy = self.relay || link.bit_error_rate > 0.0;
        if relayed_or_noisy { ErrorClass::WifiRelayedOrNoisy.error() } else { ErrorClass::WifiUplink.error() }
    }

    fn regime(&self, link: &Link, outcome: &Outcome) -> Option<Regime> {
        regimes::wifi(link, self, outcome)
    }

    fn mac(&self, link: &Link) -> Box<dyn Mac> {
        Box::new(Dcf::new(link, *self))
    }
}
