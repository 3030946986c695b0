//! The register of networks. Each has one file here, which implements [`Network`], and one line in the list below.

use crate::analytic::StatedError;
use crate::analytic::regimes::Regime;
use crate::analytic::stages::{CarriedTraffic, OfferedTraffic};
use crate::link::Link;
use crate::outcome::{Caution, Outcome, Unsolved};
use crate::simulate::mac::Mac;

// `register!` cannot declare these, since rustfmt would then not find their files.
pub mod kilavi;
pub mod wifi;
pub mod wpan;

macro_rules! register {
    ($($variant:ident($settings:ty),)+) => {
        /// One network, with its settings.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Medium {
            $($variant($settings),)+
        }

        // A match, where `dyn Network` would link the simulator into every module that only solves the models.
        macro_rules! dispatch {
            ($medium:expr, $network:ident => $call:expr) => {
                match $medium {
                    $(Medium::$variant($network) => $call,)+
                }
            };
        }
    };
}

register! {
    Wpan(wpan::Wpan),
    Wifi(wifi::Wifi),
    Kilavi(kilavi::Kilavi),
}

/// All that differs between networks. It is implemented by a network's settings.
pub(crate) trait Network {
    /// Bytes of one packet on the air: the MAC frame and what the physical layer adds to it.
    fn air_bytes(&self, mac_bytes: u32) -> u32;

    /// How long one transmission of a packet occupies the channel.
    fn air_seconds(&self, mac_bytes: u32) -> f64;

    /// Bytes of an acknowledgement on the air, or zero if the protocol has none.
    fn ack_air_bytes(&self) -> u32;

    /// The time at transmit current before a frame is on the air.
    fn lead_seconds(&self) -> f64 {
        0.0
    }

    /// From a sender to the node that shares its key.
    fn hops_to_peer(&self) -> u32 {
        1
    }

    fn acknowledges(&self) -> bool;

    fn listens_first(&self) -> bool;

    fn gives_up_on_busy_channel(&self) -> bool {
        false
    }

    fn relays(&self) -> bool {
        false
    }

    /// Whether what relays a frame also opens and reseals it, in [`Link::access_point`].
    fn reseals(&self) -> bool {
        false
    }

    fn transfer_seconds_mut(&mut self) -> Option<&mut f64> {
        None
    }

    /// The analytical model of the MAC queue, the channel and any relay.
    fn solve(&self, link: &Link, traffic: &OfferedTraffic) -> Result<CarriedTraffic, Unsolved>;

    /// How far that model may be from the simulator on this link.
    fn stated_error(&self, link: &Link) -> StatedError;

    /// Why it is further off than that here, if it is.
    fn regime(&self, link: &Link, outcome: &Outcome) -> Option<Regime>;

    /// Cautions that only this network gives.
    fn cautions(&self, _link: &Link) -> Vec<Caution> {
        Vec::new()
    }

    /// The simulator's medium access.
    fn mac(&self, link: &Link) -> Box<dyn Mac>;

    /// Refuses a link that this network's MAC cannot simulate.
    fn check_simulation(&self, _link: &Link) -> Result<(), Unsolved> {
        Ok(())
    }
}

/// Gives [`Medium`] the methods of [`Network`].
macro_rules! delegate {
    ($($(#[$doc:meta])* $visibility:vis fn $method:ident(&self $(, $argument:ident: $type:ty)*) -> $result:ty;)+) => {
        $($(#[$doc])* $visibility fn $method(&self $(, $argument: $type)*) -> $result {
            dispatch!(self, network => network.$method($($argument),*))
        })+
    };
}

impl Medium {
    delegate! {
        /// Whether the next node acknowledges each frame.
        pub fn acknowledges(&self) -> bool;
        /// Whether a sender backs off or senses the carrier before it transmits.
        pub fn listens_first(&self) -> bool;
        /// Whether a sender drops a packet when it finds the channel busy too often.
        pub fn gives_up_on_busy_channel(&self) -> bool;
        /// Whether an access point or a relay forwards each frame.
        pub fn relays(&self) -> bool;
        /// Whether what relays a frame also opens and reseals it.
        pub fn reseals(&self) -> bool;
        pub(crate) fn air_bytes(&self, mac_bytes: u32) -> u32;
        pub(crate) fn air_seconds(&self, mac_bytes: u32) -> f64;
        pub(crate) fn lead_seconds(&self) -> f64;
        pub(crate) fn hops_to_peer(&self) -> u32;
        pub(crate) fn ack_air_bytes(&self) -> u32;
        pub(crate) fn solve(&self, link: &Link, traffic: &OfferedTraffic) -> Result<CarriedTraffic, Unsolved>;
        pub(crate) fn stated_error(&self, link: &Link) -> StatedError;
        pub(crate) fn regime(&self, link: &Link, outcome: &Outcome) -> Option<Regime>;
        pub(crate) fn cautions(&self, link: &Link) -> Vec<Caution>;
        pub(crate) fn mac(&self, link: &Link) -> Box<dyn Mac>;
        pub(crate) fn check_simulation(&self, link: &Link) -> Result<(), Unsolved>;
    }

    /// The time to move a frame from processor to radio, on a network where that holds the frame back.
    pub fn transfer_seconds_mut(&mut self) -> Option<&mut f64> {
        dispatch!(self, network => network.transfer_seconds_mut())
    }
}
