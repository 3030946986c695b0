//! A network as a list of stages, which the analytical models and the simulator both read:
//!
//! ```text
//! arrivals → sender crypto → MAC queue → channel → [access point: open, reseal → channel] → receiver crypto
//! ```

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use crate::medium::{
    Medium,
    kilavi::Kilavi,
    wifi::Wifi,
    wpan::{Band, Superframe, Wpan},
};

use crate::outcome::CellState;

/// Identical senders, one receiver, and what lies between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub nodes: u32,
    /// Mean rate of each sender.
    pub packets_per_second: f64,
    pub arrivals: Arrivals,
    /// The whole sealed MAC frame: header, security, payload and FCS. For KILAVI, payload and tag.
    pub mac_bytes: u32,
    /// Capacity of each MAC, counting the frame in service.
    pub mac_queue: u32,
    pub bit_error_rate: f64,
    pub medium: Medium,
    pub sender: CryptoStage,
    /// Opens and reseals each frame. Read only when Wi-Fi relays.
    pub access_point: CryptoStage,
    pub receiver: CryptoStage,
    pub receiver_crypto: ReceiverCrypto,
    /// Whether a sender prepares the next frame while its MAC sends the last. If not, it handles one packet at a
    /// time, and the others wait unsealed in the queue of `sender`.
    pub overlap: bool,
    /// Starting processor, crystal and radio. It is paid by a packet that finds its sender with no other.
    pub waking_seconds: f64,
    pub sender_overheads: Overheads,
    pub receiver_overheads: Overheads,
    /// Where there are two stable states, the one that the equations are to describe.
    pub state: Option<CellState>,
}

impl Link {
    /// One sender of one packet a second, with a MAC queue of eight, no crypto and no noise: a link to vary.
    pub fn plain(medium: Medium, mac_bytes: u32) -> Self {
        Self {
            nodes: 1,
            packets_per_second: 1.0,
            arrivals: Arrivals::Poisson,
            mac_bytes,
            mac_queue: 8,
            bit_error_rate: 0.0,
            medium,
            sender: CryptoStage::default(),
            access_point: CryptoStage::default(),
            receiver: CryptoStage::default(),
            receiver_crypto: ReceiverCrypto::AfterAck,
            overlap: true,
            waking_seconds: 0.0,
            sender_overheads: Overheads::default(),
            receiver_overheads: Overheads::default(),
            state: None,
        }
    }

    /// All that a sender's processor does for a packet: stack, sealing and bus.
    pub fn sender_processor(&self) -> CryptoStage {
        self.sender.with(self.sender_overheads)
    }

    /// All that the receiver's does: bus, opening and stack.
    pub fn receiver_processor(&self) -> CryptoStage {
        self.receiver.with(self.receiver_overheads)
    }
}

/// What occupies an end's processor for each packet, besides crypto.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overheads {
    /// Moving the frame to or from the radio. KILAVI's sender already has [`Kilavi::transfer_seconds`].
    pub bus_seconds: f64,
    pub stack_seconds: f64,
}

/// One server with a fixed service time behind a drop-tail queue.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CryptoStage {
    /// Zero means that there is no server and no queue.
    pub service_seconds: f64,
    /// Capacity, counting the packet in service.
    pub queue: u32,
    /// Added to every packet without occupying the server.
    pub delay_seconds: f64,
}

impl CryptoStage {
    pub fn with(self, overheads: Overheads) -> Self {
        let service_seconds = self.service_seconds + overheads.bus_seconds + overheads.stack_seconds;
        Self { service_seconds, queue: self.queue.max(1), ..self }
    }
}

/// When a sender creates packets. Each sender starts at a random phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrivals {
    Poisson,
    /// Evenly spaced packets in each of `flows` flows, each flow with a phase of its own.
    Periodic {
        flows: u32,
    },
    /// A sender's `flows` periodic flows all fire together.
    Bursty {
        flows: u32,
    },
}

impl Arrivals {
    /// The shares of time, and of packets, that come more than `seconds` after a sender's last packet.
    pub fn quiet_shares(self, rate: f64, seconds: f64) -> (f64, f64) {
        // A flow of period T has fired within the last t with chance t/T
        let silent = |flows: u32| (1.0 - rate * seconds / f64::from(flows)).max(0.0);
        let begins_gap = |flows: u32| if silent(flows) > 0.0 { 1.0 } else { 0.0 };
        match self {
            Self::Poisson => ((-rate * seconds).exp(), (-rate * seconds).exp()),
            Self::Periodic { flows } => {
                let others = silent(flows).powi(flows as i32 - 1);
                (others * silent(flows), others * begins_gap(flows))
            }
            Self::Bursty { flows } => (silent(flows), begins_gap(flows) / f64::from(flows)),
        }
    }
}

/// Where the receiver's crypto sits relative to its acknowledgement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ReceiverCrypto {
    /// The MAC acknowledges at once, and the packet then queues for crypto.
    #[default]
    AfterAck,
    /// The acknowledgement waits until the frame has been opened.
    BeforeAck,
}
