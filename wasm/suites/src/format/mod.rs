//! MAC formats: the header, addresses, plaintext prefix and trailer that surround a suite's own bytes.

mod wifi;
mod wpan;

pub use wifi::{ACCESS_POINT, MAX_PAYLOAD_BYTES as MAX_WIFI_PAYLOAD_BYTES, STATION};
pub(crate) use wifi::{beacon, eapol_frame};
pub use wpan::{PAN_ID, SENSOR_ADDRESS, extended_address};

use crate::Edition;
use crate::frame::Frame;
use crate::primitives::checksum::{crc16, crc32};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum MacFormat {
    Wpan,
    Wifi,
    Kilavi,
}

/// Up is from a sensor or station to its coordinator, master or access point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    Up,
    Down,
}

impl Direction {
    /// The destination and the source, in that order.
    fn ends<Address>(self, hub: Address, node: Address) -> [Address; 2] {
        match self {
            Self::Up => [hub, node],
            Self::Down => [node, hub],
        }
    }
}

/// What a MAC header says of the frame's acknowledgement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Acknowledgement {
    /// 802.15.4's ACK request bit.
    pub requested: bool,
    /// 802.11's duration field: a SIFS and the ACK.
    pub microseconds: u16,
}

impl Default for Acknowledgement {
    /// As from 24 Mb/s up.
    fn default() -> Self {
        Self { requested: true, microseconds: 44 }
    }
}

/// What a MAC header is written from.
#[derive(Clone, Copy)]
pub(crate) struct Heading {
    pub direction: Direction,
    pub sequence: u16,
    pub acknowledgement: Acknowledgement,
    /// The edition that the frame is secured under, if it is secured.
    pub secured: Option<Edition>,
}

impl Heading {
    pub fn unsecured(direction: Direction, sequence: u16) -> Self {
        Self { direction, sequence, acknowledgement: Acknowledgement::default(), secured: None }
    }
}

/// What a suite needs to know of a frame's MAC header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Envelope {
    /// The header as the format has it authenticated.
    pub aad: Vec<u8>,
    /// The transmitter's address, for nonces. A shorter address fills the last bytes.
    pub transmitter: [u8; 8],
    /// The message's destination, then its source.
    pub addresses: Vec<u8>,
    pub priority: u8,
}

impl Envelope {
    /// What TKIP's MIC covers.
    pub fn michael_input(&self, message: &[u8]) -> Vec<u8> {
        [&self.addresses, &[self.priority, 0, 0, 0][..], message].concat()
    }

    pub fn transmitter_48(&self) -> [u8; 6] {
        *self.transmitter.last_chunk().expect("eight bytes")
    }
}

impl MacFormat {
    pub const ALL: [Self; 3] = [Self::Wpan, Self::Wifi, Self::Kilavi];

    /// The longest MAC frame, header and FCS included.
    pub fn max_mac_bytes(self, security_bytes: usize) -> usize {
        match self {
            Self::Wpan => 127,
            // 802.11 limits the MSDU, and security comes on top. What a suite leaves of TKIP's 20 bytes may hold
            // payload, beyond the standard.
            Self::Wifi => wifi::MAX_MSDU_BYTES + 24 + 4 + security_bytes.max(20),
            // The paper's longest message: 32 bytes and a 4-byte tag.
            Self::Kilavi => 36,
        }
    }

    /// The MAC frames that carry a message unsecured, by their lengths.
    pub fn fragments(self, message_bytes: usize) -> Vec<usize> {
        // 6LoWPAN's fragments have a header of up to 5 bytes, and whole eights. KILAVI's 2 bytes are our choice.
        let (longest, header, unit) = match self {
            Self::Wpan => (self.max_mac_bytes(0), 5, 8),
            Self::Wifi => (wifi::MAX_MSDU_BYTES + 24 + 4, 0, 1),
            Self::Kilavi => (32, 2, 1),
        };
        let framing =
            self.header(Heading::unsecured(Direction::Up, 0)).bytes.len() + self.prefix().1.len() + self.fcs_bytes();
        if framing + message_bytes <= longest {
            return vec![framing + message_bytes];
        }
        let room = (longest - framing - header) / unit * unit;
        (0..message_bytes).step_by(room).map(|start| framing + header + room.min(message_bytes - start)).collect()
    }

    /// The plaintext that precedes every payload, and its name.
    pub(crate) const fn prefix(self) -> (&'static str, &'static [u8]) {
        match self {
            Self::Wifi => ("LLC/SNAP", &wifi::LLC_SNAP),
            Self::Wpan | Self::Kilavi => ("", &[]),
        }
    }

    /// A frame that holds only its header. Each field's guard is what it would be if a tag covered the header.
    pub(crate) fn header(self, heading: Heading) -> Frame {
        match self {
            Self::Wpan => wpan::header(heading),
            Self::Wifi => wifi::header(heading),
            Self::Kilavi => Frame::default(),
        }
    }

    /// Reads a header as long as the one that this format writes, or any 802.11 data header.
    pub fn envelope(self, header: &[u8], direction: Direction) -> Envelope {
        match self {
            Self::Wpan => wpan::envelope(header),
            Self::Wifi => wifi::envelope(header),
            // The radio sends KILAVI's addresses outside the message, so both ends know them without a header.
            Self::Kilavi => {
                let [destination, source] = direction.ends(0u16, 1);
                Envelope {
                    aad: Vec::new(),
                    transmitter: u64::from(source).to_be_bytes(),
                    addresses: [destination.to_be_bytes(), source.to_be_bytes()].concat(),
                    priority: 0,
                }
            }
        }
    }

    /// The frame that acknowledges `frame`, where the format has one. All that it holds is in the clear in `frame`.
    pub fn acknowledgement(self, frame: &[u8]) -> Option<Vec<u8>> {
        let bare = match self {
            Self::Wpan => wpan::acknowledgement(frame),
            Self::Wifi => wifi::acknowledgement(frame),
            Self::Kilavi => return None,
        };
        Some([&bare[..], &self.fcs(&bare)].concat())
    }

    /// The frame check sequence that follows `frame`.
    pub fn fcs(self, frame: &[u8]) -> Vec<u8> {
        match self {
            Self::Wpan => crc16(frame).to_vec(),
            Self::Wifi => crc32(frame).to_vec(),
            Self::Kilavi => Vec::new(),
        }
    }

    pub fn fcs_bytes(self) -> usize {
        self.fcs(&[]).len()
    }
}
