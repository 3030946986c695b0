//! The durations that the standards and data sheets fix.

pub mod kilavi;
pub mod wifi;
pub mod wpan;

use crate::link::Link;

/// Bytes of one packet on the air: the MAC frame and what the physical layer adds to it.
pub fn air_bytes(link: &Link) -> u32 {
    link.medium.air_bytes(link.mac_bytes)
}

/// How long one transmission of a packet occupies the channel.
pub fn air_seconds(link: &Link) -> f64 {
    link.medium.air_seconds(link.mac_bytes)
}

/// Probability that one transmission of a packet meets no bit error.
pub fn data_intact(link: &Link) -> f64 {
    frame_success(link.bit_error_rate, air_bytes(link))
}

/// Probability that an acknowledgement meets no bit error.
pub fn ack_intact(link: &Link) -> f64 {
    frame_success(link.bit_error_rate, link.medium.ack_air_bytes())
}

/// `(1 - bit_error_rate)^bits`: errors are independent, and none is corrected.
pub fn frame_success(bit_error_rate: f64, bytes: u32) -> f64 {
    (8.0 * f64::from(bytes) * (-bit_error_rate).ln_1p()).exp()
}
