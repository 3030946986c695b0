//! What one sender meets on a channel where others assess it at a given rate. Times are in symbols.
//! The symbols are those of step 1 of docs/models/wpan.md and, where slotted, of beacons.md.

use super::setting::Setting;
use crate::analytic::maths::{at_least_one, lerp};
use crate::timing::wpan::{BACKOFF_PERIOD, TURNAROUND};

#[derive(Clone, Copy)]
pub struct Channel {
    /// Probability that the assessment after a backoff finds the channel clear.
    pub first_clear: f64,
    /// Probability that the frame is then sent: slotted access needs a second clear assessment.
    pub clear: f64,
    /// Probability that a frame, once sent, overlaps no other or is captured.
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

        // q and q′: a collider starts 6 symbols late on average
        let [data_survives, ack_survives] =
            [setting.timing.data - TURNAROUND / 2, setting.timing.ack].map(|symbols| setting.captured(symbols));
        // c = 12g′ · s · q · P(no bit error): exactly one collider, whose tail covers half of the gap
        let captured = turnaround * rival_cca_rate * answered * data_survives;
        // h = exp(−6g′)
        let gap_unused = (-turnaround / 2.0 * rival_cca_rate).exp();
        // I = 1/g + 12 + 12a + 6c
        let apparent_idle_time = 1.0 / total_cca_rate + turnaround + (answered + captured / 2.0) * turnaround;
        // B = sL + (1 − s)(L + Y) + a(sA + (1 − s)(L + Y)) + c(hA + (1 − h)(L + Y))
        let apparent_busy_time = alone * data
            + joined * collision
            + answered * answer
            + captured * lerp(collision, setting.timing.ack.into(), gap_unused);
        // P(CCA clear) = I / (I + B)
        let clear = apparent_idle_time / (apparent_idle_time + apparent_busy_time);
        // P(ACK clean) = exp(−12g)(1 + 12g · q′)
        let undisturbed =
            |survives: f64| (-turnaround * total_cca_rate).exp() * (1.0 + turnaround * total_cca_rate * survives);
        // P(frame clean, once sent) = exp(−12g)(1 + 12g · q) / (gI)
        Self {
            first_clear: clear,
            clear,
            data_clean: undisturbed(data_survives) / (total_cca_rate * apparent_idle_time),
            ack_clean: undisturbed(ack_survives),
        }
    }

    /// Counted in backoff periods. Only senders that assess in the same period collide.
    fn slotted(setting: &Setting, others: f64, cca_rate: f64) -> Self {
        let timing = &setting.timing;
        let periods = |symbols: u32| f64::from(symbols.div_ceil(BACKOFF_PERIOD));
        let cca_probability = (cca_rate * f64::from(BACKOFF_PERIOD)).min(1.0);
        // q = (1 − τ)^m, with τ per backoff period
        let nobody_starts = (1.0 - cca_probability).powf(others);
        // p₁ = mτ(1 − τ)^(m−1), and p₂ = p₁ · (m − 1)τ / 2(1 − τ)
        let one_starts = others * cca_probability * (1.0 - cca_probability).powf(others - 1.0);
        let two_start = one_starts * (others - 1.0) * cca_probability / (2.0 * (1.0 - cca_probability).max(1e-9));
        let survives = setting.captured(timing.data);
        // a = (p₁ + p₂ · P(captured)) / (1 − q) · P(no bit error)
        let answered = (one_starts + two_start * survives) / (1.0 - nobody_starts) * setting.answered_if_clean();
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
            // Of two frames that start together, the receiver locks on either.
            data_clean: nobody_starts + one_starts * survives / 2.0,
            ack_clean: 1.0,
        }
    }
}
