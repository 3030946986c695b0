//! The few distributions that the simulator draws from.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A stream that will never meet this one.
    pub fn split(&mut self) -> Self {
        let stream = self.clone();
        self.0.jump();
        stream
    }

    /// Uniform on `0..count`.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    /// Uniform on [0, 1).
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn exponential(&mut self, mean: f64) -> f64 {
        // Inverse transform: −mean · ln(1 − U)
        -mean * (1.0 - self.fraction()).ln()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        probability >= 1.0 || self.fraction() < probability
    }
}
