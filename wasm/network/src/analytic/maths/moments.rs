use std::ops::{Add, AddAssign, Mul};

/// An event and how long it takes: its probability, and the first two partial moments of its duration,
/// each counting zero when the event does not happen.
///
/// Alternatives add, a factor scales the probability, and [`Moments::then`] puts one event after
/// another, so a protocol's mean and variance can be written as the protocol is told.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    pub probability: f64,
    pub first: f64,
    pub second: f64,
}

impl Moments {
    pub const NEVER: Self = Self { probability: 0.0, first: 0.0, second: 0.0 };
    pub const AT_ONCE: Self = Self::fixed(0.0);

    pub const fn new(mean: f64, variance: f64) -> Self {
        Self { probability: 1.0, first: mean, second: variance + mean * mean }
    }

    pub const fn fixed(duration: f64) -> Self {
        Self::new(duration, 0.0)
    }

    /// A backoff of 0 to `window - 1` slots, each equally likely.
    pub fn backoff(window: u32, slot: f64) -> Self {
        let window = f64::from(window);
        // Discrete uniform: mean (W − 1)/2 and variance (W² − 1)/12, in slots
        Self::new(slot * (window - 1.0) / 2.0, slot * slot * (window * window - 1.0) / 12.0)
    }

    /// This event and then `next`, which is independent of it.
    pub fn then(self, next: Self) -> Self {
        Self {
            probability: self.probability * next.probability,
            // E[X + Y] = E[X] + E[Y]
            first: self.first * next.probability + self.probability * next.first,
            // E[(X + Y)²] = E[X²] + 2E[X]E[Y] + E[Y²]
            second: self.second * next.probability + 2.0 * self.first * next.first + self.probability * next.second,
        }
    }

    /// The same event, lasting `factor` times as long.
    pub fn scaled(self, factor: f64) -> Self {
        Self { probability: self.probability, first: self.first * factor, second: self.second * factor * factor }
    }

    /// The duration, given that the event happens.
    pub fn conditional(self) -> Self {
        Self::new(self.mean(), self.variance())
    }

    pub fn mean(self) -> f64 {
        if self.probability > 0.0 { self.first / self.probability } else { 0.0 }
    }

    /// The 95th percentile, taking what the duration has beyond `least` as gamma distributed.
    pub fn p95(self, least: f64) -> f64 {
        const NORMAL_P95: f64 = 1.645;
        let beyond = (self.mean() - least).max(f64::MIN_POSITIVE);
        // Wilson and Hilferty: mean · (1 − v + z√v)³, with v = variance / (9 · mean²)
        let v = (self.variance().sqrt() / (3.0 * beyond)).min(1e3).powi(2);
        least + beyond * (1.0 - v + NORMAL_P95 * v.sqrt()).max(0.0).powi(3)
    }

    pub fn variance(self) -> f64 {
        if self.probability > 0.0 { (self.second / self.probability - self.mean().powi(2)).max(0.0) } else { 0.0 }
    }
}

impl Add for Moments {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            probability: self.probability + other.probability,
            first: self.first + other.first,
            second: self.second + other.second,
        }
    }
}

impl AddAssign for Moments {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<f64> for Moments {
    type Output = Self;

    fn mul(self, chance: f64) -> Self {
        Self { probability: self.probability * chance, first: self.first * chance, second: self.second * chance }
    }
}
