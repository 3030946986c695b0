//! Follows one packet through its backoffs and retries.
//! The symbols are those of step 2 of docs/models/wpan.md.

use super::channel::Channel;
use super::setting::Setting;
use crate::analytic::maths::{Moments, at_least_one};
use crate::analytic::queues::ServiceTimes;
use crate::analytic::sender::Preparation;
use crate::timing::wpan::{ASSESSMENT, BACKOFF_PERIOD, SLOTTED_ASSESSMENTS, TURNAROUND, backoff_window};

/// Means for one packet, from the start of its first backoff. Times are in seconds.
#[derive(Clone, Copy, Default)]
pub struct PacketStats {
    /// Until the MAC lets go of it.
    pub service: Moments,
    /// Until its first intact frame ends, if one does.
    pub reception: Moments,
    /// Probability that its sender counts it a success, so that an interframe spacing follows.
    pub spaced: f64,
    pub backoffs: f64,
    pub backoff_seconds: f64,
    pub transmissions: f64,
    pub intact_frames: f64,
    pub listening: f64,
    pub lost_to_access: f64,
    pub lost_to_collision: f64,
    pub lost_to_bit_errors: f64,
}

impl PacketStats {
    pub fn new(setting: &Setting, channel: &Channel) -> Self {
        let Setting { network, timing, .. } = setting;
        let attempt = Attempt::new(setting, channel);
        // P(intact) = P(frame clean) · P(no bit error)
        let intact = channel.data_clean * setting.data_intact;
        // P(confirmed) = P(intact) · P(ACK clean) · P(no bit error in the ACK)
        let confirmed = if network.acknowledged { intact * channel.ack_clean * setting.ack_intact } else { 1.0 };
        let (confirmation, timeout) = (setting.duration(setting.confirmation()), setting.duration(setting.retry_gap()));

        let mut packet = Self::default();
        // The sender retries until it is confirmed; the receiver has the packet from its first intact frame.
        let (mut unconfirmed, mut unreceived) = (Moments::AT_ONCE, Moments::AT_ONCE);
        let (mut attempts, mut last_sent) = (0.0, 0.0);
        for _ in 0..=if network.acknowledged { network.max_retries } else { 0 } {
            attempts += unconfirmed.probability;
            let sent = unconfirmed.then(attempt.sent);
            packet.service += unconfirmed.then(attempt.abandoned) + sent.then(confirmation) * confirmed;
            unconfirmed = sent.then(timeout) * (1.0 - confirmed);

            packet.lost_to_access += unreceived.probability * attempt.abandoned.probability;
            let sent = unreceived.then(attempt.sent);
            packet.reception += sent * intact;
            unreceived = sent.then(timeout) * (1.0 - intact);
            last_sent = sent.probability;
        }
        packet.service += unconfirmed;
        packet.lost_to_collision = last_sent * (1.0 - channel.data_clean);
        packet.lost_to_bit_errors = last_sent * (channel.data_clean - intact);
        packet.backoffs = attempts * attempt.backoffs;
        packet.backoff_seconds = attempts * attempt.backoff_seconds;
        packet.transmissions = attempts * attempt.sent.probability;
        packet.intact_frames = packet.transmissions * intact;
        packet.spaced = packet.transmissions * confirmed;
        packet.listening = attempts * attempt.assessments * timing.seconds(ASSESSMENT)
            + packet.spaced * confirmation.mean()
            + (packet.transmissions - packet.spaced) * timing.seconds(timing.ack_timeout);
        packet
    }

    pub fn add(&mut self, other: &Self, weight: f64) {
        self.service += other.service * weight;
        self.reception += other.reception * weight;
        self.spaced += other.spaced * weight;
        self.backoffs += other.backoffs * weight;
        self.backoff_seconds += other.backoff_seconds * weight;
        self.transmissions += other.transmissions * weight;
        self.intact_frames += other.intact_frames * weight;
        self.listening += other.listening * weight;
        self.lost_to_access += other.lost_to_access * weight;
        self.lost_to_collision += other.lost_to_collision * weight;
        self.lost_to_bit_errors += other.lost_to_bit_errors * weight;
    }

    /// Turns a weighted sum into a mean.
    pub fn averaged(&self) -> Self {
        let mut mean = Self::default();
        mean.add(self, 1.0 / self.service.probability);
        mean
    }

    /// The spacing owed to this packet, which the next one sits out.
    pub fn spacing(&self, setting: &Setting) -> Moments {
        let spaced = self.spaced.min(1.0);
        setting.duration(setting.spacing()) * spaced + Moments::AT_ONCE * (1.0 - spaced)
    }

    /// From the end of this packet to the first backoff of one that was waiting: spacing and preparation run together.
    pub fn pause(&self, setting: &Setting, preparation: Preparation) -> Moments {
        let spaced = self.spaced.min(1.0);
        Moments::fixed(setting.timing.seconds(setting.spacing()).max(preparation.seconds)) * spaced
            + Moments::fixed(preparation.seconds) * (1.0 - spaced)
    }

    /// Time per packet of a sender that always has another.
    pub fn cycle(&self, setting: &Setting) -> Moments {
        self.service.then(self.spacing(setting))
    }

    /// The set-up time of a packet that finds its MAC empty: any preparation, and then the rest of the spacing or
    /// of a backoff period.
    pub fn setup_time(&self, setting: &Setting, rate: f64, preparation: Preparation) -> Moments {
        let preparing = preparation.waking_seconds + preparation.seconds;
        let spacing = (setting.timing.seconds(setting.spacing()) - preparing).max(0.0);
        // P(arrives within the spacing z) = P(spaced) · (1 − exp(−λz))
        let early = self.spaced.min(1.0) * at_least_one(rate * spacing);
        // E[z − arrival | arrival < z] = z / (1 − exp(−λz)) − 1/λ, which tends to z/2
        let left =
            if rate * spacing < 1e-4 { spacing / 2.0 } else { spacing / at_least_one(rate * spacing) - 1.0 / rate };
        let period = if setting.timing.superframe.is_some() { setting.timing.seconds(BACKOFF_PERIOD) } else { 0.0 };
        // Both waits are given the variance of a uniform time: width²/12
        let rest = Moments::new(left, (spacing - left).powi(2) / 3.0) * early
            + Moments::new(period / 2.0, period * period / 12.0) * (1.0 - early);
        Moments::fixed(preparing).then(rest)
    }

    /// As the MAC queue sees it when packets arrive at `rate`.
    pub fn queue_service(&self, setting: &Setting, rate: f64, preparation: Preparation) -> ServiceTimes {
        ServiceTimes {
            first: self.setup_time(setting, rate, preparation).then(self.service),
            later: self.service.then(self.pause(setting, preparation)),
        }
    }
}

/// One run of CSMA/CA.
struct Attempt {
    /// Until the frame ends.
    sent: Moments,
    /// Until the last busy assessment.
    abandoned: Moments,
    backoffs: f64,
    backoff_seconds: f64,
    assessments: f64,
}

impl Attempt {
    fn new(setting: &Setting, channel: &Channel) -> Self {
        let Setting { network, timing, .. } = setting;
        let slotted = timing.superframe.is_some();
        let (one_cca, two_ccas, until_sending) = if slotted {
            (BACKOFF_PERIOD, SLOTTED_ASSESSMENTS * BACKOFF_PERIOD, SLOTTED_ASSESSMENTS * BACKOFF_PERIOD)
        } else {
            (ASSESSMENT, ASSESSMENT, ASSESSMENT + TURNAROUND)
        };
        let finds_busy = setting.duration(one_cca) * (1.0 - channel.first_clear)
            + setting.duration(two_ccas) * (channel.first_clear - channel.clear);
        let sends = setting.duration(until_sending + timing.data) * channel.clear;

        // Backoff stage i is reached with probability (1 − P(clear))^i
        let (mut trying, mut sent, mut backoffs) = (Moments::AT_ONCE, Moments::NEVER, 0.0);
        let mut backoff_seconds = 0.0;
        for busy_assessments in 0..=network.max_backoffs {
            backoffs += trying.probability;
            let window = backoff_window(network, busy_assessments);
            let backoff = Moments::backoff(window, timing.seconds(BACKOFF_PERIOD));
            backoff_seconds += trying.probability * backoff.mean();
            let backed_off = trying.then(backoff);
            sent += backed_off.then(sends);
            trying = backed_off.then(finds_busy);
        }
        let assessments = backoffs * if slotted { 1.0 + channel.first_clear } else { 1.0 };
        Self { sent, abandoned: trying, backoffs, backoff_seconds, assessments }
    }
}
