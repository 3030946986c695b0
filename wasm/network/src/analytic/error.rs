//! How far the models may be from the truth of their own assumptions. See docs/models/accuracy.md.

use schemars::JsonSchema;
use serde::Serialize;

use crate::link::{Arrivals, CryptoStage, Link};
use crate::outcome::Outcome;

/// A queue this short feels the exact spacing of its arrivals, which the models only approximate.
pub const SHORT_QUEUE: u32 = 2;
pub const SHORT_QUEUE_ERROR: StatedError = StatedError { delivery: 0.03, delay: 0.02 };
pub const PERIODIC_ERROR: StatedError = StatedError { delivery: 0.02, delay: 0.1 };
/// In the named regimes, in place of all the others.
pub const ROUGH_ERROR: StatedError = StatedError { delivery: 0.15, delay: 0.6 };

/// Round figures that about nineteen in twenty comparisons with the simulator keep within.
/// A larger disagreement is news.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct StatedError {
    /// A difference of delivery ratios: 0.03 is three points.
    pub delivery: f64,
    /// A share of the mean latency.
    pub delay: f64,
}

/// Kinds of link on which the models are differently exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorClass {
    WpanStandard,
    WpanOtherConstants,
    BeaconsAlwaysActive,
    BeaconsOftenClosed,
    WifiUplink,
    WifiRelayedOrNoisy,
    Kilavi,
}

impl ErrorClass {
    pub const ALL: [Self; 7] = [
        Self::WpanStandard,
        Self::WpanOtherConstants,
        Self::BeaconsAlwaysActive,
        Self::BeaconsOftenClosed,
        Self::WifiUplink,
        Self::WifiRelayedOrNoisy,
        Self::Kilavi,
    ];

    pub fn error(self) -> StatedError {
        let (delivery, delay) = match self {
            Self::WpanStandard => (0.03, 0.10),
            Self::WpanOtherConstants => (0.06, 0.12),
            Self::BeaconsAlwaysActive => (0.04, 0.12),
            Self::BeaconsOftenClosed => (0.07, 0.25),
            Self::WifiUplink => (0.015, 0.15),
            Self::WifiRelayedOrNoisy => (0.03, 0.18),
            Self::Kilavi => (0.015, 0.05),
        };
        StatedError { delivery, delay }
    }
}

pub fn stated_error(link: &Link, outcome: &Outcome) -> StatedError {
    if outcome.regime.is_some() {
        return ROUGH_ERROR;
    }
    let mut error = link.medium.stated_error(link);
    for (applies, more) in
        [(has_short_queue(link), SHORT_QUEUE_ERROR), (link.arrivals != Arrivals::Poisson, PERIODIC_ERROR)]
    {
        if applies {
            error = StatedError { delivery: error.delivery + more.delivery, delay: error.delay + more.delay };
        }
    }
    error
}

fn has_short_queue(link: &Link) -> bool {
    let short = |stage: &CryptoStage| stage.service_seconds > 0.0 && stage.queue <= SHORT_QUEUE;
    let sender_places = if link.overlap { link.mac_queue } else { link.sender.queue };
    sender_places <= SHORT_QUEUE
        || short(&link.receiver_processor())
        || (link.medium.reseals() && short(&link.access_point))
}
