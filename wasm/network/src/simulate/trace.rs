//! A record of what each node did with each packet, kept only for a timeline.

use super::clock::Ticks;
use super::tally::LossCause;
use schemars::JsonSchema;
use serde::Serialize;
use std::ops::Range;

/// Senders and relays are numbered from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Node {
    Sender(usize),
    AccessPoint,
    Relay(u32),
    Receiver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PacketActivity {
    Created,
    Waking,
    CryptoQueue,
    Stack,
    Sealing,
    /// Between processor and radio, at either end.
    Bus,
    MacQueue,
    /// Processor to radio, and the radio's start-up.
    Transfer,
    /// Any wait for the channel, the inactive period included.
    Backoff,
    ChannelClear,
    ChannelBusy,
    Sending,
    Collision,
    BitError,
    Ack,
    AckLost,
    AckTimeout,
    Resealing,
    Opening,
    Delivered,
    Dropped,
}

impl PacketActivity {
    pub(super) fn is_on_air(self) -> bool {
        matches!(self, Self::Sending | Self::Collision | Self::BitError | Self::Ack | Self::AckLost)
    }

    fn is_instant(self) -> bool {
        matches!(self, Self::Created | Self::Delivered | Self::Dropped)
    }
}

#[derive(Clone)]
pub struct Span {
    pub packet: u64,
    pub node: Node,
    pub activity: PacketActivity,
    pub time: Range<Ticks>,
    pub cause: Option<LossCause>,
}

/// Keeps nothing unless it has been switched on.
#[derive(Default)]
pub struct Trace {
    pub on: bool,
    pub spans: Vec<Span>,
}

impl Trace {
    pub fn note(&mut self, packet: u64, node: Node, activity: PacketActivity, time: Range<Ticks>) {
        if self.on && (activity.is_instant() || !time.is_empty()) {
            self.spans.push(Span { packet, node, activity, time, cause: None });
        }
    }

    pub fn note_loss(&mut self, packet: u64, node: Node, cause: LossCause, time: Ticks) {
        if self.on {
            self.spans.push(Span {
                packet,
                node,
                activity: PacketActivity::Dropped,
                time: time..time,
                cause: Some(cause),
            });
        }
    }
}
