//! The least and the most that a result can be, with every constant anywhere in its range.

use super::Varying;
use crate::metric::{Metric, change};

/// One design's value of a metric, or its change over another's. Both are indices among the varying designs.
#[derive(Clone, Copy)]
pub struct Quantity {
    pub metric: Metric,
    pub design: usize,
    pub over: Option<usize>,
}

impl Quantity {
    pub fn at(self, varying: &mut Varying, choice: &[f64]) -> Option<f64> {
        let value = varying.values(self.design, choice).get(self.metric)?;
        self.over.map_or(Some(value), |over| change(value, varying.values(over, choice).get(self.metric)?))
    }
}

/// Differences below this share are left by floating-point sums.
const DUST: f64 = 1e-12;

/// Each edge is reached by some choice of constants. `None` where the quantity has no value.
///
/// Along one constant a result nearly always moves one way, though which way can depend on the others. So each
/// constant in turn goes to its better end, until none gains.
pub fn extremes(varying: &mut Varying, quantity: Quantity) -> Option<[f64; 2]> {
    let nominal = varying.nominal();
    let start = quantity.at(varying, &nominal)?;
    Some([-1.0, 1.0].map(|sign| {
        let (mut choice, mut best, mut has_gained) = (nominal.clone(), start, true);
        while std::mem::take(&mut has_gained) {
            for at in 0..choice.len() {
                let [low, high] = varying.constants[at].constant.range.unwrap_or([nominal[at]; 2]);
                for value in [low, high, nominal[at]] {
                    let before = std::mem::replace(&mut choice[at], value);
                    match quantity.at(varying, &choice) {
                        Some(found) if sign * (found - best) > DUST * best.abs() => (best, has_gained) = (found, true),
                        _ => choice[at] = before,
                    }
                }
            }
        }
        best
    }))
}
