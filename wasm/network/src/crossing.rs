//! A message that is no packet of the traffic, sent frame by frame until all of it is through. See docs/keys.md.

use crate::link::Link;
use crate::outcome::Outcome;
use crate::timing::{data_intact, frame_success};

/// On a channel that carries nothing, a message takes long rather than for ever.
const LEAST_SUCCESS: f64 = 1e-6;

/// Mean seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Crossing {
    /// From the first backoff to the last acknowledgement, while the network is active.
    pub active_seconds: f64,
    /// Waiting for the next beacon, asleep.
    pub inactive_seconds: f64,
    /// Of the end that sends the message.
    pub sending_seconds: f64,
    /// Of the end that hears it.
    pub acknowledging_seconds: f64,
}

/// Each try meets what a try of `link`'s own packets meets in `outcome`, and the message adds nothing to that.
pub fn cross(link: &Link, outcome: &Outcome, frames: &[usize]) -> Crossing {
    let Outcome { sender_radio: sender, receiver_radio: receiver, losses, .. } = outcome;
    let (medium, hops) = (link.medium, f64::from(link.medium.hops_to_peer()));
    let sending = |mac_bytes| medium.lead_seconds() + medium.air_seconds(mac_bytes);
    let tries = (sender.sending_seconds / sending(link.mac_bytes)).max(f64::MIN_POSITIVE);
    let arrived = outcome.delivery + losses.receiver_queue + if medium.reseals() { losses.relay_queue } else { 0.0 };
    let waiting = (sender.listening_seconds + sender.backoff_seconds) / tries;
    let acknowledging = receiver.sending_seconds / receiver.transfers.max(f64::MIN_POSITIVE);

    let mut crossing = Crossing::default();
    for &mac_bytes in frames {
        let intact = frame_success(link.bit_error_rate, medium.air_bytes(mac_bytes as u32));
        // s = (a packet's successes / its tries) · (intact / a packet's intact)^hops
        let success = arrived / tries * (intact / data_intact(link)).powf(hops);
        let success = if success.is_nan() { LEAST_SUCCESS } else { success.clamp(LEAST_SUCCESS, 1.0) };
        crossing.active_seconds += (hops * sending(mac_bytes as u32) + waiting) / success;
        crossing.sending_seconds += sending(mac_bytes as u32) / success;
        crossing.acknowledging_seconds += acknowledging;
    }
    let active_share = receiver.idle_listening_share;
    if active_share < 1.0 && !frames.is_empty() {
        // It waits for the channel as a packet does, and a long one outlasts the active period.
        crossing.inactive_seconds =
            outcome.latency.channel_access.max(crossing.active_seconds * (1.0 / active_share - 1.0));
    }
    crossing
}
