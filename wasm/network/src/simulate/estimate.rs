//! What a run measured, and how sure it is.

use super::histogram::LatencyDistribution;
use crate::outcome::Outcome;
use schemars::JsonSchema;
use serde::Serialize;

/// A run is measured in this many consecutive batches, whose spread gives its intervals.
pub const BATCHES: usize = 20;
/// The 97.5th percentile of Student's t with `BATCHES - 1` degrees of freedom.
const STUDENT_T: f64 = 2.093;

#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    /// Of all measured packets. A simulation names no bottleneck, and leaves that and `load` at their defaults.
    pub outcome: Outcome,
    pub batches: Vec<Outcome>,
    /// `None` when nothing was delivered.
    pub latency: Option<LatencyDistribution>,
    pub packets: PacketCounts,
    /// False when the queues were still filling as the warm-up had to stop, so that latency is too low.
    pub settled: bool,
}

/// `created = delivered + lost + unfinished`, warm-up included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PacketCounts {
    pub created: u64,
    pub delivered: u64,
    pub lost: u64,
    /// Still in a queue when the run ended.
    pub unfinished: u64,
    /// Delivered or lost after the warm-up: the packets that the results describe.
    pub measured: u64,
}

/// Half the width of the 95% interval of a quantity, from its value in each batch.
/// `None` unless every batch has a value.
pub fn half_width(batch_values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let values: Vec<f64> = batch_values.into_iter().filter(|value| value.is_finite()).collect();
    let count = BATCHES as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    // The method of batch means: t · √(s²/n)
    (values.len() == BATCHES).then(|| STUDENT_T * (variance / count).sqrt())
}

impl Estimate {
    /// Half the width of the 95% interval of `outcome.delivery`.
    pub fn delivery_interval(&self) -> Option<f64> {
        half_width(self.batches.iter().map(|batch| batch.delivery))
    }

    /// Likewise of mean latency. `None` when some batch delivered nothing.
    pub fn latency_interval_seconds(&self) -> Option<f64> {
        half_width(self.batches.iter().filter(|batch| batch.delivery > 0.0).map(|batch| batch.latency.total()))
    }
}
