//! Counts and sums over a stretch of a run, and the outcome that they amount to.

use super::clock::{Ticks, seconds};
use super::stage::ServicePeriod;
use crate::outcome::{LatencyParts, Losses, Outcome, RadioUse};
use schemars::JsonSchema;
use serde::Serialize;

/// Why a packet never arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum LossCause {
    SenderCryptoQueue,
    MacQueue,
    ChannelAccess,
    Collision,
    BitErrors,
    RelayQueue,
    ReceiverQueue,
}

const LOSS_CAUSES: usize = LossCause::ReceiverQueue as usize + 1;

/// When a delivered packet reached each point.
#[derive(Clone, Copy, Default)]
pub struct Timestamps {
    pub created: Ticks,
    /// Later than its creation if it had to wake its sender.
    pub awake: Ticks,
    pub sealing: ServicePeriod,
    pub first_in_queue: Ticks,
    pub in_radio: Ticks,
    pub sent: Ticks,
    pub first_hop_end: Ticks,
    pub last_hop_end: Ticks,
    pub opening: ServicePeriod,
}

const LATENCY_PARTS: usize = 12;

impl Timestamps {
    /// In the order in which [`Tally::latency`] names them.
    fn parts(&self) -> [Ticks; LATENCY_PARTS] {
        let Self { sealing, opening, .. } = self;
        [
            sealing.start - self.awake,
            sealing.crypto_end - sealing.crypto_start,
            self.first_in_queue - sealing.end,
            self.in_radio - self.first_in_queue,
            self.sent - self.in_radio,
            self.first_hop_end - self.sent,
            self.last_hop_end - self.first_hop_end,
            opening.start - self.last_hop_end,
            opening.crypto_end - opening.crypto_start,
            self.awake - self.created,
            (sealing.end - sealing.crypto_end) + (opening.crypto_start - opening.start),
            (sealing.crypto_start - sealing.start) + (opening.end - opening.crypto_end),
        ]
    }
}

/// Ticks that a radio was in use, and how often it had to wake.
#[derive(Clone, Copy, Default)]
pub struct RadioTime {
    pub sending: Ticks,
    pub listening: Ticks,
    pub backoff: Ticks,
    pub wake_ups: u64,
}

/// Shares of all time that a sender and the receiver listen, whatever the traffic.
#[derive(Clone, Copy)]
pub struct IdleListening {
    pub sender: f64,
    pub receiver: f64,
}

/// A packet is counted once it is delivered or lost.
#[derive(Clone, Default)]
pub struct Tally {
    pub delivered: u64,
    lost: [u64; LOSS_CAUSES],
    latency_parts: [f64; LATENCY_PARTS],
    latency_squares: f64,
    pub senders: RadioTime,
    pub receiver: RadioTime,
}

impl Tally {
    pub fn lose(&mut self, cause: LossCause) {
        self.lost[cause as usize] += 1;
    }

    pub fn deliver(&mut self, timestamps: &Timestamps) {
        self.delivered += 1;
        for (sum, part) in self.latency_parts.iter_mut().zip(timestamps.parts()) {
            *sum += part as f64;
        }
        self.latency_squares += ((timestamps.opening.end - timestamps.created) as f64).powi(2);
    }

    pub fn add(&mut self, other: &Self) {
        self.delivered += other.delivered;
        self.lost.iter_mut().zip(other.lost).for_each(|(sum, count)| *sum += count);
        self.latency_parts.iter_mut().zip(other.latency_parts).for_each(|(sum, part)| *sum += part);
        self.latency_squares += other.latency_squares;
        for (sum, time) in [(&mut self.senders, other.senders), (&mut self.receiver, other.receiver)] {
            sum.sending += time.sending;
            sum.listening += time.listening;
            sum.backoff += time.backoff;
            sum.wake_ups += time.wake_ups;
        }
    }

    pub fn packets(&self) -> u64 {
        self.delivered + self.lost.iter().sum::<u64>()
    }

    /// Packets that their own sender had no room for.
    pub fn refused(&self) -> u64 {
        self.lost[LossCause::SenderCryptoQueue as usize] + self.lost[LossCause::MacQueue as usize]
    }

    pub fn outcome(&self, idle: IdleListening) -> Outcome {
        let (delivery, losses, latency) = (self.per_packet(self.delivered), self.losses(), self.latency());
        let mean_square = seconds(seconds(self.latency_squares)) / self.delivered.max(1) as f64;
        Outcome {
            delivery,
            losses,
            latency,
            // √(E[T²] − E[T]²)
            jitter_seconds: (mean_square - latency.total().powi(2)).max(0.0).sqrt(),
            sealed_share: 1.0 - self.share(LossCause::SenderCryptoQueue),
            opened_share: delivery,
            sender_radio: self.radio_use(self.senders, 1.0 - losses.sender_queue, idle.sender),
            receiver_radio: self.radio_use(self.receiver, delivery + losses.receiver_queue, idle.receiver),
            ..Outcome::default()
        }
    }

    fn losses(&self) -> Losses {
        Losses {
            sender_queue: self.per_packet(self.refused()),
            channel_access: self.share(LossCause::ChannelAccess),
            retries: self.share(LossCause::Collision),
            bit_errors: self.share(LossCause::BitErrors),
            relay_queue: self.share(LossCause::RelayQueue),
            receiver_queue: self.share(LossCause::ReceiverQueue),
        }
    }

    fn latency(&self) -> LatencyParts {
        let mean = |part: usize| seconds(self.latency_parts[part]) / self.delivered.max(1) as f64;
        LatencyParts {
            sender_queue: mean(0),
            sender_crypto: mean(1),
            mac_queue: mean(2),
            transfer: mean(3),
            channel_access: mean(4),
            transmission: mean(5),
            relay: mean(6),
            receiver_queue: mean(7),
            receiver_crypto: mean(8),
            waking: mean(9),
            bus: mean(10),
            stack: mean(11),
        }
    }

    fn radio_use(&self, time: RadioTime, transfers: f64, idle_listening_share: f64) -> RadioUse {
        RadioUse {
            transfers,
            sending_seconds: seconds(self.per_packet(time.sending)),
            listening_seconds: seconds(self.per_packet(time.listening)),
            backoff_seconds: seconds(self.per_packet(time.backoff)),
            wake_ups: self.per_packet(time.wake_ups),
            idle_listening_share,
        }
    }

    fn share(&self, cause: LossCause) -> f64 {
        self.per_packet(self.lost[cause as usize])
    }

    fn per_packet(&self, sum: u64) -> f64 {
        sum as f64 / self.packets().max(1) as f64
    }
}
