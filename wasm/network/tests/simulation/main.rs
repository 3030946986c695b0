//! The simulator, held to ns-3, to closed forms, and to its own books; and the models held to the simulator.

mod against_model;
mod against_ns3;
mod bookkeeping;
mod closed_forms;
mod comparison;
mod intervals;
mod timeline;
mod zigbee_paper;

use airtoll_network::link::{CryptoStage, Link, Medium};

/// One sender of 50-byte frames, once a second, without crypto.
fn quiet_link(medium: Medium) -> Link {
    Link::plain(medium, 50)
}

fn stage(service_seconds: f64, queue: u32) -> CryptoStage {
    CryptoStage { service_seconds, queue, delay_seconds: 0.0 }
}

#[track_caller]
fn assert_close(actual: f64, expected: f64, share: f64) {
    assert!((actual - expected).abs() <= share * expected, "{actual} is not within {share} of {expected}");
}
