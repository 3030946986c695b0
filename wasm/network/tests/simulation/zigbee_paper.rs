//! The candidate explanation of the ZigBee paper's loss: a coordinator that acknowledges a frame and then drops it
//! if it is still busy, and senders whose eight flows fire together.

use crate::comparison::simulate;
use crate::{quiet_link, stage};
use airtoll_network::link::{Arrivals, Link, Medium, Superframe, Wpan};
use airtoll_network::outcome::Outcome;

fn outcome(arrivals: Arrivals, crypto_seconds: f64, receiver_queue: u32) -> Outcome {
    let superframe = Some(Superframe { beacon_order: 3, superframe_order: 3 });
    let star = Link {
        nodes: 14,
        packets_per_second: 0.8,
        arrivals,
        mac_bytes: 81,
        mac_queue: 50,
        receiver: stage(crypto_seconds, receiver_queue),
        ..quiet_link(Medium::Wpan(Wpan { superframe, ..Wpan::default() }))
    };
    simulate(&star, 1, 50_000).outcome
}

fn delivery(arrivals: Arrivals, crypto_seconds: f64, receiver_queue: u32) -> f64 {
    outcome(arrivals, crypto_seconds, receiver_queue).delivery
}

const TOGETHER: Arrivals = Arrivals::Bursty { flows: 8 };
/// Just longer than the shortest gap between two frames of one sender, which is 5.12 ms.
const SLOW_MAC_SECONDS: f64 = 5.3e-3;

#[test]
fn a_mac_that_is_two_fifths_faster_removes_the_loss() {
    let without_crypto = delivery(TOGETHER, 0.0, 1);
    assert!(without_crypto - delivery(TOGETHER, SLOW_MAC_SECONDS, 1) > 0.1);
    assert_eq!(outcome(TOGETHER, 0.6 * SLOW_MAC_SECONDS, 1).losses.receiver_queue, 0.0);
}

#[test]
fn the_loss_needs_both_the_bursts_and_the_lack_of_a_queue() {
    assert!(delivery(Arrivals::Periodic { flows: 8 }, SLOW_MAC_SECONDS, 1) > 0.97);
    assert!(delivery(TOGETHER, SLOW_MAC_SECONDS, 8) > 0.98);
}
