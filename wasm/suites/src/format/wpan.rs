//! An 802.15.4 data frame within one PAN, between short addresses: nine bytes of header.

use super::{Envelope, Heading};
use crate::Edition;
use crate::frame::{Frame, Guard, Part};

pub const PAN_ID: u16 = 0x4321;
pub const SENSOR_ADDRESS: u16 = 0x0001;
const COORDINATOR_ADDRESS: u16 = 0x0000;

const DATA: u16 = 0x0001;
const ACK: u16 = 0x0002;
const SECURITY_ENABLED: u16 = 0x0008;
const ACK_REQUEST: u16 = 0x0020;
const PAN_ID_COMPRESSION: u16 = 0x0040;
const SHORT_ADDRESSES: u16 = 0x8800;
const VERSION_2006: u16 = 0x1000;

/// The 64-bit address that a nonce needs. A real coordinator looks it up; our nodes' end in their short address.
pub fn extended_address(short: u16) -> [u8; 8] {
    (0xacde_4800_0000_0000 | u64::from(short)).to_be_bytes()
}

pub(super) fn header(heading: Heading) -> Frame {
    let security = match heading.secured {
        None => 0,
        Some(Edition::Of2003) => SECURITY_ENABLED,
        Some(Edition::Of2006) => SECURITY_ENABLED | VERSION_2006,
    };
    let ack_request = if heading.acknowledgement.requested { ACK_REQUEST } else { 0 };
    let control = DATA | ack_request | PAN_ID_COMPRESSION | SHORT_ADDRESSES | security;
    let [destination, source] = heading.direction.ends(COORDINATOR_ADDRESS, SENSOR_ADDRESS);
    let mut frame = Frame::default();
    frame.push_clear("Frame control", Part::Header, &control.to_le_bytes(), Guard::Tag);
    frame.push_clear("Sequence number", Part::Header, &[heading.sequence as u8], Guard::Tag);
    frame.push_clear("PAN", Part::Header, &PAN_ID.to_le_bytes(), Guard::Tag);
    frame.push_clear("Destination", Part::Address, &destination.to_le_bytes(), Guard::Tag);
    frame.push_clear("Source", Part::Address, &source.to_le_bytes(), Guard::Tag);
    frame
}

/// Frame control, and the sequence number of the frame that it answers.
pub(super) fn acknowledgement(frame: &[u8]) -> Vec<u8> {
    [&ACK.to_le_bytes()[..], &frame[2..3]].concat()
}

pub(super) fn envelope(header: &[u8]) -> Envelope {
    let source = u16::from_le_bytes([header[7], header[8]]);
    Envelope {
        aad: header.to_vec(),
        transmitter: extended_address(source),
        addresses: header[5..9].to_vec(),
        priority: 0,
    }
}
