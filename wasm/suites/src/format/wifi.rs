//! An 802.11 data frame between a station and its access point: 24 bytes of header, then LLC/SNAP.

use super::{Direction, Envelope, Heading};
use crate::frame::{Frame, Guard, Part};

/// With the EtherType that is set aside for experiments.
pub const LLC_SNAP: [u8; 8] = [0xaa, 0xaa, 0x03, 0x00, 0x00, 0x00, 0x88, 0xb5];

pub const MAX_MSDU_BYTES: usize = 2304;
pub const MAX_PAYLOAD_BYTES: usize = MAX_MSDU_BYTES - LLC_SNAP.len();

pub const ACCESS_POINT: [u8; 6] = [0x02, 0, 0, 0, 0, 0xa0];
pub const STATION: [u8; 6] = [0x02, 0, 0, 0, 0, 0x01];
/// The station's peer beyond the access point.
const PEER: [u8; 6] = [0x02, 0, 0, 0, 0, 0x02];

// The first byte of frame control.
const DATA: u8 = 0x08;
const ACK: u8 = 0xd4;
const QOS: u8 = 0x80;
const OTHER_SUBTYPE_BITS: u8 = 0x70;
// Its second byte.
const TO_DS: u8 = 0x01;
const FROM_DS: u8 = 0x02;
const BOTH_DS: u8 = TO_DS | FROM_DS;
const RETRY_POWER_AND_MORE_DATA: u8 = 0x38;
const PROTECTED: u8 = 0x40;

pub(super) fn header(heading: Heading) -> Frame {
    let protected = if heading.secured.is_some() { PROTECTED } else { 0 };
    let (access_point, station) = (("Access point", Part::Header, ACCESS_POINT), STATION);
    let (way, addresses) = match heading.direction {
        Direction::Up => {
            (TO_DS, [access_point, ("Source", Part::Address, station), ("Destination", Part::Address, PEER)])
        }
        Direction::Down => {
            (FROM_DS, [("Destination", Part::Address, station), access_point, ("Source", Part::Address, PEER)])
        }
    };
    let mut frame = Frame::default();
    frame.push_clear("Frame control", Part::Header, &[DATA, way | protected], Guard::PartOfTag);
    frame.push_clear("Duration", Part::Header, &heading.acknowledgement.microseconds.to_le_bytes(), Guard::Nothing);
    for (name, part, address) in addresses {
        frame.push_clear(name, part, &address, Guard::Tag);
    }
    frame.push_clear("Sequence control", Part::Header, &(heading.sequence << 4).to_le_bytes(), Guard::PartOfTag);
    frame
}

/// Frame control, a duration of zero, and the transmitter of the frame that it answers.
pub(super) fn acknowledgement(frame: &[u8]) -> Vec<u8> {
    [&[ACK, 0, 0, 0], &frame[10..16]].concat()
}

pub(super) fn envelope(header: &[u8]) -> Envelope {
    let (fixed, optional) = header.split_at(24);
    let way = fixed[1] & BOTH_DS;
    let (fourth, qos_control) = optional.split_at(if way == BOTH_DS { optional.len().min(6) } else { 0 });
    let priority = qos_control.first().filter(|_| fixed[0] & QOS != 0).map(|control| control & 0x0f);

    // Whatever may change when a frame is sent again is masked out.
    let control = [fixed[0] & !OTHER_SUBTYPE_BITS, fixed[1] & !RETRY_POWER_AND_MORE_DATA | PROTECTED];
    let fragment_number = [fixed[22] & 0x0f, 0];
    let mut aad = [&control, &fixed[4..22], &fragment_number, fourth].concat();
    aad.extend(priority.iter().flat_map(|priority| [*priority, 0]));

    let (first, second, third) = (&fixed[4..10], &fixed[10..16], &fixed[16..22]);
    let addresses = match way {
        0 => [first, second],
        TO_DS => [third, second],
        FROM_DS => [first, third],
        _ => [third, fourth],
    };
    let mut transmitter = [0; 8];
    transmitter[2..].copy_from_slice(second);
    Envelope { aad, transmitter, addresses: addresses.concat(), priority: priority.unwrap_or(0) }
}

/// A key exchange's message, which is for the access point itself. It lacks its FCS, as does a beacon.
pub fn eapol_frame(heading: Heading, message: &[u8]) -> Vec<u8> {
    const EAPOL: [u8; 2] = [0x88, 0x8e];
    let mut header = header(heading).bytes;
    header[16..22].copy_from_slice(&ACCESS_POINT);
    [&header, &LLC_SNAP[..6], &EAPOL, message].concat()
}

/// It holds no more than the network's name, which WPA2 mixes with the passphrase.
pub fn beacon(ssid: &str) -> Vec<u8> {
    const BEACON: u8 = 0x80;
    // A timestamp, an interval of 100 time units, and the bits for infrastructure and privacy.
    const FIXED_FIELDS: [u8; 12] = [0, 0, 0, 0, 0, 0, 0, 0, 100, 0, 0x11, 0];
    let header = [&[BEACON, 0, 0, 0][..], &[0xff; 6], &ACCESS_POINT, &ACCESS_POINT, &[0, 0]].concat();
    [&header[..], &FIXED_FIELDS, &[0, ssid.len() as u8], ssid.as_bytes()].concat()
}
