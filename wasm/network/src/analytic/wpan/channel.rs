//! What one sender meets on a channel where others assess it at a given rate. Times are in symbols.
//! The symbols are those of step 1 of docs/models/wpan.md and, where slotted, of beacons.md.

use super::setting::Setting;
use crate::analytic::maths::at_least_one;
use crate::timing::wpan::{BACKOFF_PERIOD, TURNAROUND};

#[derive(Clone, Copy)]
pub struct Channel {
    /// Probability that the assessment after a backoff finds the channel clear.
    pub first_clear: f64,
    /// Probability that the frame is then sent: slotted access needs a second clear assessment.
    pub clear: f64,
    /// Probability that a frame, once sent, overlaps no other.
    pub data_clean: f64,
    pub ack_clean: f64,
}

impl Channel {
    pub fn new(setting: &Setting, others: u32, cca_rate: f64) -> Self {
        if others == 0 {
            Self { first_clear: 1.0, clear: 1.0, data_clean: 1.0, ack_clean: 1.0 }
        } else if setting.timing.superframe.is_some() {
            Self::slotted(setting, f64::from(others), cca_rate)
        } else {
            Self::unslotted(setting, f64::from(others), cca_rate)
        }
    }

    /// The channel looks idle while a sender turns around, and in the gap before an acknowledgement.
    fn unslotted(setting: &Setting, others: f64, cca_rate: f64) -> Self {
        let (turnaround, data) = (f64::from(TURNAROUND), f64::from(setting.timing.data));
        // g = mτ
        let total_cca_rate = others * cca_rate;
        // g′ = (m − 1)τ
        let rival_cca_rate = ((others - 1.0) * cca_rate).max(1e-9);
        // 1 − s, with s = exp(−12g′)
        let joined = at_least_one(turnaround * rival_cca_rate);
        let alone = 1.0 - joined;
        // Y = 12/(1 − s) − 1/g′
        let last_collider_lag = turnaround / joined - 1.0 / rival_cca_rate;
        let collision = data + last_collider_lag;
        // a = s · P(no bit error)
        let answered = alone * setting.answered_if_clean();
        // sA + (1 − s)(L + Y)
        let answer = alone * f64::from(setting.timing.ack) + joined * collision;

        // I = 1/g + 12 + 12a
        let apparent_idle_time = 1.0 / total_cca_rate + turnaround + answered * turnaround;
        // B = sL + (1 − s)(L + Y) + a(sA + (1 − s)(L + Y))
        let apparent_busy_time = alone * data + joined * collision + answered * answer;
        // P(CCA clear) = I / (I + B)
        let clear = apparent_idle_time / (apparent_idle_time + apparent_busy_time);
        // P(ACK clean) = exp(−12g)
        let undisturbed = (-turnaround * total_cca_rate).exp();
        // P(frame clean, once sent) = exp(−12g) / (gI)
        Self {
            first_clear: clear,
            clear,
            data_clean: undisturbed / (total_cca_rate * apparent_idle_time),
            ack_clean: undisturbed,
        }
    }

    /// Counted in backoff periods. Only senders that assess in the same period collide.
    fn slotted(setting: &Setting, others: f64, cca_rate: f64) -> Self {
        let timing = &setting.timing;
        let periods = |symbols: u32| f64::from(symbols.div_ceil(BACKOFF_PERIOD));
        let cca_probability = (cca_rate * f64::from(BACKOFF_PERIOD)).min(1.0);
        // q = (1 − τ)^m, with τ per backoff period
        let nobody_starts = (1.0 - cca_probability).powf(others);
        // a = mτ(1 − τ)^(m−1) / (1 − q) · P(no bit error)
        let alone = others * cca_probability * (1.0 - cca_probability).powf(others - 1.0) / (1.0 - nobody_starts);
        let answered = alone * setting.answered_if_clean();

        // O = 1 / (1 − q)
        let open = 1.0 / (1.0 - nobody_starts);
        // The winner's second assessment, and any whole period before the acknowledgement.
        // F = 1 + a · (whole periods before the ACK)
        let deceptively_idle = 1.0 + answered * (periods(timing.data + timing.ack_gap) - periods(timing.data));
        // T = O + F + frame + a · ACK
        let cycle = open + deceptively_idle + periods(timing.data) + answered * periods(timing.ack);
        Self {
            // P(first CCA clear) = (O + F) / T
            first_clear: (open + deceptively_idle) / cycle,
            // P(both clear) = O / T
            clear: open / cycle,
            data_clean: nobody_starts,
            ack_clean: 1.0,
        }
    }
}
