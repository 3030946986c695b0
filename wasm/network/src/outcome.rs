//! What becomes of a link's packets, whether solved for or simulated.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// Delivered over created. With `losses` it sums to one.
    pub delivery: f64,
    pub losses: Losses,
    pub latency: LatencyParts,
    /// Standard deviation of latency.
    pub jitter_seconds: f64,
    /// One delivered packet in twenty takes longer.
    pub p95_seconds: f64,
    /// Share of created packets that the sender's crypto accepts, and so pays for.
    pub sealed_share: f64,
    /// Share of created packets that the receiver's crypto accepts.
    pub opened_share: f64,
    /// One sender's radio, per packet that it creates.
    pub sender_radio: RadioUse,
    /// The receiver's radio, per packet created anywhere.
    pub receiver_radio: RadioUse,
    pub bottleneck: Bottleneck,
    /// How much of its capacity the bottleneck is offered: above one it overflows.
    pub load: f64,
    /// The kind of link that this is, if the equations are rough on it.
    pub regime: Option<&'static str>,
    /// What the reader should know about this point, such as a second stable state.
    pub cautions: Vec<Caution>,
}

/// A smaller loss than this limits nobody.
const FELT_LOSS: f64 = 0.01;
/// Of the packets that reach a stage.
const OVERLOADED_LOSS: f64 = 0.1;
/// What is left of one after subtracting losses has no digits below this.
const NEGLIGIBLE_SHARE: f64 = 1e-9;
/// From this load on, a stage's queue shows in latency.
const BUSY_LOAD: f64 = 0.5;

impl Outcome {
    /// Where most of the lost packets are lost; without loss, the stage that is near its limit, if one is.
    pub fn limited_by(&self, overlap: bool) -> Option<Bottleneck> {
        if self.losses.total() < FELT_LOSS {
            return (self.load >= BUSY_LOAD).then_some(self.bottleneck);
        }
        self.losses_by_stage(overlap).into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(stage, _)| stage)
    }

    /// That stage and every other that is overloaded, as a packet meets them. Lifting one alone may gain nothing.
    pub fn limits(&self, overlap: bool) -> Vec<Bottleneck> {
        let limit = self.limited_by(overlap);
        if self.losses.total() < FELT_LOSS {
            return limit.into_iter().collect();
        }
        let (mut limits, mut reaching) = (Vec::new(), 1.0);
        for (stage, lost) in self.losses_by_stage(overlap) {
            if Some(stage) == limit || lost > OVERLOADED_LOSS * f64::max(reaching, NEGLIGIBLE_SHARE) {
                limits.push(stage);
            }
            reaching -= lost;
        }
        limits
    }

    /// Shares of all packets, in the order that a packet meets the stages.
    fn losses_by_stage(&self, overlap: bool) -> [(Bottleneck, f64); 4] {
        use Bottleneck::*;
        let Self { losses, bottleneck, .. } = *self;
        // Without overlap the sender has one queue, which fills for the slower of its processor and the channel.
        let at_processor = if overlap || bottleneck == SenderCrypto { 1.0 - self.sealed_share } else { 0.0 };
        let on_channel =
            losses.sender_queue - at_processor + losses.channel_access + losses.retries + losses.bit_errors;
        let relay = if bottleneck == AccessPointCrypto { AccessPointCrypto } else { AccessPoint };
        [
            (SenderCrypto, at_processor),
            (Channel, on_channel),
            (relay, losses.relay_queue),
            (ReceiverCrypto, losses.receiver_queue),
        ]
    }

    /// `share` of the way to another outcome of the same link.
    pub(crate) fn mix(self, other: &Self, share: f64) -> Self {
        let mut mixed = self;
        macro_rules! mix {
            ($($($field:ident).+),+) => { $(mixed.$($field).+ += share * (other.$($field).+ - mixed.$($field).+);)+ };
        }
        mix!(delivery, jitter_seconds, p95_seconds, sealed_share, opened_share);
        mix!(losses.sender_queue, losses.channel_access, losses.retries, losses.bit_errors);
        mix!(losses.relay_queue, losses.receiver_queue);
        mix!(latency.sender_queue, latency.mac_queue, latency.channel_access, latency.relay);
        mix!(latency.receiver_queue, latency.waking);
        mix!(sender_radio.transfers, sender_radio.sending_seconds, sender_radio.listening_seconds);
        mix!(sender_radio.backoff_seconds, sender_radio.wake_ups);
        mix!(receiver_radio.transfers, receiver_radio.sending_seconds, receiver_radio.listening_seconds);
        mixed
    }

    /// A relay's radio, per packet created anywhere: it hears a frame as the receiver does, and sends it as a sender does.
    pub fn relay_radio(&self) -> RadioUse {
        let forwarded = self.delivery + self.losses.receiver_queue;
        let sending = self.sender_radio.times(forwarded / self.sender_radio.transfers.max(f64::MIN_POSITIVE));
        RadioUse {
            transfers: 2.0 * forwarded + self.losses.relay_queue,
            sending_seconds: self.receiver_radio.sending_seconds + sending.sending_seconds,
            ..self.receiver_radio
        }
    }
}

/// Shares of created packets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Losses {
    /// The sender's crypto queue or its MAC queue was full.
    pub sender_queue: f64,
    /// The channel was found busy too often.
    pub channel_access: f64,
    /// The last allowed transmission collided.
    pub retries: f64,
    /// The last allowed transmission was hit by a bit error.
    pub bit_errors: f64,
    /// A queue of the access point or of a relay was full.
    pub relay_queue: f64,
    pub receiver_queue: f64,
}

/// Mean seconds of a delivered packet, from its creation to the end of the receiver's crypto.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct LatencyParts {
    /// Waiting for the sender's crypto.
    pub sender_queue: f64,
    pub sender_crypto: f64,
    /// Processor to radio, where that holds the frame back.
    pub transfer: f64,
    pub mac_queue: f64,
    /// Backoff, assessments, failed attempts, and waiting for the active period.
    pub channel_access: f64,
    /// The first hop's successful transmission.
    pub transmission: f64,
    /// Everything from the first hop's end to the last hop's end.
    pub relay: f64,
    pub receiver_queue: f64,
    pub receiver_crypto: f64,
    /// Starting the sender's processor, crystal and radio, averaged over packets that do and do not find it asleep.
    pub waking: f64,
    /// Between processor and radio, at both ends.
    pub bus: f64,
    /// The protocol stack, at both ends.
    pub stack: f64,
}

impl Losses {
    pub fn total(&self) -> f64 {
        self.sender_queue
            + self.channel_access
            + self.retries
            + self.bit_errors
            + self.relay_queue
            + self.receiver_queue
    }
}

impl LatencyParts {
    /// What a packet takes even if it never waits.
    pub fn unavoidable(&self) -> f64 {
        self.sender_crypto + self.transfer + self.transmission + self.receiver_crypto + self.bus + self.stack
    }

    pub fn total(&self) -> f64 {
        self.sender_queue
            + self.sender_crypto
            + self.transfer
            + self.mac_queue
            + self.channel_access
            + self.transmission
            + self.relay
            + self.receiver_queue
            + self.receiver_crypto
            + self.waking
            + self.bus
            + self.stack
    }
}

/// The time that a radio spends out of sleep.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RadioUse {
    /// Frames moved between processor and radio, per packet. A retry moves nothing.
    pub transfers: f64,
    /// Seconds per packet at transmit current, start-up and retries included.
    pub sending_seconds: f64,
    /// Seconds per packet at receive current: assessments, carrier sense, waiting for and receiving frames.
    pub listening_seconds: f64,
    /// Seconds per packet in backoffs that a radio may sleep through. Wi-Fi cannot, and counts its own as listening.
    pub backoff_seconds: f64,
    /// Packets that find the sender with no other, per packet. The receiver never sleeps.
    pub wake_ups: f64,
    /// Share of all time spent listening whatever the traffic: for beacons, or an always-on receiver.
    pub idle_listening_share: f64,
}

impl RadioUse {
    /// Per packet of a stream of which this was counted for only a `share`.
    pub(crate) fn times(self, share: f64) -> Self {
        Self {
            transfers: share * self.transfers,
            sending_seconds: share * self.sending_seconds,
            listening_seconds: share * self.listening_seconds,
            backoff_seconds: share * self.backoff_seconds,
            wake_ups: share * self.wake_ups,
            idle_listening_share: self.idle_listening_share,
        }
    }
}

/// The stage that limits the link, or that would do so first as traffic grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Bottleneck {
    SenderCrypto,
    #[default]
    Channel,
    AccessPointCrypto,
    /// The access point's single share of the channel.
    AccessPoint,
    ReceiverCrypto,
    /// An end's processor, where waking, the bus and the stack take more of it than crypto does.
    SenderOverheads,
    AccessPointOverheads,
    ReceiverOverheads,
}

/// One of the two stable states of a Wi-Fi cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellState {
    Calm,
    Congested,
}

/// A limit of the model that applies at one point.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Caution {
    pub kind: CautionKind,
    /// One or two sentences for a student.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CautionKind {
    /// A large cell near collapse can sit in either of two states.
    TwoStableStates,
    /// The equations are rough here; the simulation is not.
    NeedsSimulation,
    /// Periodic senders keep their phases, and this is the mean over all of them.
    MeanOverPhases,
    /// The paper's accounting, which real hardware could not follow.
    PaperAccounting,
}

/// Why a link has no outcome: a solver did not converge, or the frame can never be sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsolved(pub String);

impl Unsolved {
    pub(crate) fn no_convergence() -> Self {
        Self("The model's equations did not settle at this point. Check it by simulation.".into())
    }
}
