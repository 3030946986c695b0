//! Stations that all have a backlog, in Bianchi's manner but counting idle slots only.
//! The symbols are those of step 1 of docs/models/wifi.md.

use crate::analytic::maths::{Moments, root};
use crate::outcome::Unsolved;
use crate::timing::wifi::{ACK_TIMEOUT, MAX_ATTEMPTS, SLOT, backoff_window};

/// The chance that a frame escapes bit errors.
#[derive(Clone, Copy, PartialEq)]
pub struct Noise {
    pub data_intact: f64,
    pub ack_intact: f64,
}

/// What one of several saturated stations meets. Counts are per frame of its own.
#[derive(Clone, Copy)]
pub struct Saturation {
    noise: Noise,
    collision_probability: f64,
    /// Idle slots that pass while a station waits in vain for an acknowledgement.
    timeout_slots: f64,
    /// b: its backoff slots, with mean B, summed over all attempts.
    pub slots: Moments,
    /// Its transmissions that overlap no other.
    pub lone_transmissions: f64,
    /// Collisions on the channel, shared out among the stations.
    pub collisions: f64,
}

/// One frame, from its first backoff.
#[derive(Clone, Copy, Default)]
pub struct FrameService {
    /// Until it is acknowledged or given up.
    pub service: Moments,
    /// Until the end of its first intact exchange, if there is one.
    pub reception: Moments,
    pub transmissions: f64,
    pub lost_to_collision: f64,
    pub lost_to_bit_errors: f64,
}

/// A station that draws no backoff after its own frame sends again before any other can.
fn unopposed() -> f64 {
    1.0 / f64::from(backoff_window(0))
}

impl Saturation {
    /// One entry for each number of contenders from one to `most`.
    pub fn table(noise: Noise, most: u32) -> Result<Vec<Self>, Unsolved> {
        let mut log_tau = -2.0;
        let mut table = Vec::with_capacity(most as usize);
        for contenders in 1..=most as i32 {
            log_tau = root(-10.0..=-1.0, log_tau, 1e-8, &mut |log_tau| {
                let frame = Self::with_tau(noise, contenders, log_tau.exp()).frame(1.0, 0.0, 0.0);
                // τ = (Σ w(i) − 1/16) / B, solved for ln τ
                ((frame.transmissions - unopposed()) / frame.service.mean()).ln() - log_tau
            })?;
            table.push(Self::with_tau(noise, contenders, log_tau.exp()).with_counts(contenders, log_tau.exp()));
        }
        Ok(table)
    }

    /// When each station starts a contested attempt in `tau` of the idle slots.
    fn with_tau(noise: Noise, contenders: i32, tau: f64) -> Self {
        let bystanders_silent = (1.0 - tau).powi((contenders - 2).max(0));
        Self {
            noise,
            // p = 1 − (1 − τ)^(n−1)
            collision_probability: 1.0 - (1.0 - tau).powi(contenders - 1),
            // Σ (1 − τ)^((n−2)k), over the k = 0 … 4 slots of the ACK timeout
            timeout_slots: (0..ACK_TIMEOUT / SLOT).fold(0.0, |slots, _| 1.0 + bystanders_silent * slots),
            slots: Moments::NEVER,
            lone_transmissions: 0.0,
            collisions: 0.0,
        }
    }

    fn with_counts(self, contenders: i32, tau: f64) -> Self {
        let frame = self.frame(1.0, 0.0, 0.0);
        let (stations, clear) = (f64::from(contenders), 1.0 - self.collision_probability);
        // P(two or more start) = 1 − (1 − τ)^n − nτ(1 − τ)^(n−1)
        let collisions_per_slot = (1.0 - (1.0 - tau) * clear - stations * tau * clear).max(0.0);
        Self {
            slots: frame.service,
            // (Σ w(i) − 1/16)(1 − p) + 1/16
            lone_transmissions: (frame.transmissions - unopposed()) * clear + unopposed(),
            // c = P(two or more start) · B/n
            collisions: collisions_per_slot * frame.service.mean() / stations,
            ..self
        }
    }

    /// Follows a frame through its attempts, given how long a backoff slot and an attempt take with and
    /// without an acknowledgement.
    pub fn frame(&self, slot: f64, answered: f64, unanswered: f64) -> FrameService {
        let (answered, unanswered) = (Moments::fixed(answered), Moments::fixed(unanswered));
        let timeout = Moments::fixed(self.timeout_slots * slot);
        let mut frame = FrameService::default();
        let (mut unconfirmed, mut unreceived) = (Moments::AT_ONCE, Moments::AT_ONCE);
        for attempt in 0..MAX_ATTEMPTS {
            let collides = self.collision_probability * if attempt == 0 { 1.0 - unopposed() } else { 1.0 };
            let intact = (1.0 - collides) * self.noise.data_intact;
            let backoff = Moments::backoff(backoff_window(attempt), slot);
            let backoff = if attempt == 0 { backoff } else { timeout.then(backoff) };
            let (success, failure) = (backoff.then(answered) * intact, backoff.then(unanswered) * (1.0 - intact));

            // Σ w(i)
            frame.transmissions += unconfirmed.probability;
            frame.service += unconfirmed.then(success) * self.noise.ack_intact;
            // w(i + 1) = w(i) · P(attempt i fails)
            unconfirmed = unconfirmed.then(failure + success * (1.0 - self.noise.ack_intact));

            frame.lost_to_collision = unreceived.probability * collides;
            frame.lost_to_bit_errors = unreceived.probability * (1.0 - collides - intact);
            frame.reception += unreceived.then(success);
            unreceived = unreceived.then(failure);
        }
        frame.service += unconfirmed;
        frame
    }

    /// Mean backoff left at a random moment, over a frame's mean backoff. Above one, queues fill unevenly.
    pub fn residual_ratio(&self) -> f64 {
        // κ = E[b²] / 2E[b]²
        self.slots.second / (2.0 * self.slots.first.powi(2))
    }
}
