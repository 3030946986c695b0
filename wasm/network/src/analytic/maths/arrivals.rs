//! The number A of arrivals at a rate λ during a time T. See docs/models/queues.md.

use std::f64::consts::LN_2;

use super::{Moments, at_least_one};

/// Arrivals this much rarer than the first are left out.
const NEGLIGIBLE: f64 = 1e-9;

/// The Poisson arrivals during a random interval, first to last.
///
/// The interval is taken as gamma distributed with the right mean and variance, which makes their
/// number negative binomial. The m-th item is the event that an m-th packet arrives, timed by that
/// packet's age when the interval ends.
#[derive(Clone)]
pub struct PoissonArrivals {
    /// Probability that nothing arrives.
    pub none: f64,
    mean_gap: f64,
    cut_off: f64,
    /// The number of items given so far. Below it is m, and the number of arrivals is A.
    yielded: f64,
    /// P(A = m).
    exactly: f64,
    /// P(A = m + 1) / P(A = m) is `(ratio_base + m × ratio_growth) / (m + 1)`.
    ratio_base: f64,
    ratio_growth: f64,
    /// P(A > m).
    more: f64,
    /// E[max(A - m, 0)].
    surplus: f64,
    /// The sum of `surplus` over all later m.
    later_surplus: f64,
}

impl PoissonArrivals {
    pub fn during(interval: Moments, rate: f64) -> Self {
        // μ = E[A] = λE[T]
        let mean = rate * interval.mean();
        // d = Var[A]/μ − 1 = λ²Var[T] / μ
        let overdispersion = (rate * rate * interval.variance() / mean).max(1e-30);
        // P(A = 0) = (1 + d)^(−μ/d)
        let log_none = -mean / overdispersion * overdispersion.ln_1p();
        // Only the smaller of the two chances needs digits of its own.
        let smaller = if log_none < -LN_2 { log_none.exp() } else { at_least_one(-log_none) };
        let (none, more) = if log_none < -LN_2 { (smaller, 1.0 - smaller) } else { (1.0 - smaller, smaller) };
        Self {
            none,
            mean_gap: 1.0 / rate,
            cut_off: NEGLIGIBLE * more,
            yielded: 0.0,
            exactly: none,
            ratio_base: mean / (1.0 + overdispersion),
            ratio_growth: overdispersion / (1.0 + overdispersion),
            more,
            surplus: mean,
            // E[A(A − 1)]/2 = μ(μ + d)/2
            later_surplus: mean * (mean + overdispersion) / 2.0,
        }
    }

    /// The mean number of arrivals that have not been given yet.
    pub fn remaining(&self) -> f64 {
        if self.more > self.cut_off { self.surplus.max(0.0) } else { 0.0 }
    }
}

impl Iterator for PoissonArrivals {
    type Item = Moments;

    fn next(&mut self) -> Option<Moments> {
        if self.more <= self.cut_off {
            return None;
        }
        let probability = self.more;
        self.surplus -= probability;
        self.later_surplus -= self.surplus;
        // P(A = m + 1) = P(A = m) · (μ + md) / ((1 + d)(m + 1))
        self.exactly *= (self.ratio_base + self.yielded * self.ratio_growth) / (self.yielded + 1.0);
        self.more -= self.exactly;
        self.yielded += 1.0;
        // Each later arrival stands for one mean gap of this packet's age.
        Some(Moments {
            probability,
            // E[age; A ≥ m] = E[max(A − m, 0)] / λ
            first: positive_part(self.surplus) * self.mean_gap,
            second: 2.0 * positive_part(self.later_surplus) * self.mean_gap * self.mean_gap,
        })
    }
}

/// max(x, 0) with no branch, which rounding errors of either sign would make unpredictable.
fn positive_part(x: f64) -> f64 {
    (x + x.abs()) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrivals_in_a_fixed_interval_are_uniform_over_it() {
        let all = PoissonArrivals::during(Moments::fixed(3.0), 2.0).fold(Moments::NEVER, |sum, arrival| sum + arrival);
        assert!((all.probability - 6.0).abs() < 1e-6);
        assert!((all.mean() - 1.5).abs() < 1e-6);
        assert!((all.variance() - 0.75).abs() < 1e-6);
    }

    #[test]
    fn arrivals_in_an_exponential_interval_are_geometric() {
        for (index, arrival) in PoissonArrivals::during(Moments::new(1.0, 1.0), 1.0).take(10).enumerate() {
            assert!((arrival.probability - 0.5_f64.powi(index as i32 + 1)).abs() < 1e-12);
        }
    }
}
