//! The distribution of latency, in a fixed amount of memory.

use super::clock::{Ticks, seconds};
use schemars::JsonSchema;
use serde::Serialize;

/// Each doubling of latency is cut into 2^8 buckets, so that none is wider than 0.4% of its value.
const PRECISION_BITS: u32 = 8;
const BUCKETS: usize = ((Ticks::BITS - PRECISION_BITS + 1) << PRECISION_BITS) as usize;
const BARS: usize = 40;
/// The bars stop here, or a few slow packets would squeeze all the others into the first bar.
const SHOWN_SHARE: f64 = 0.99;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct LatencyDistribution {
    pub median_seconds: f64,
    pub p95_seconds: f64,
    pub p99_seconds: f64,
    pub longest_seconds: f64,
    /// Equally wide, from the shortest latency to the 99th percentile.
    pub bars: Vec<LatencyBar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct LatencyBar {
    pub from_seconds: f64,
    pub to_seconds: f64,
    /// Of delivered packets.
    pub share: f64,
}

#[derive(Clone)]
pub struct Histogram {
    counts: Vec<u32>,
    total: u64,
    shortest: Ticks,
    longest: Ticks,
}

impl Default for Histogram {
    fn default() -> Self {
        Self { counts: vec![0; BUCKETS], total: 0, shortest: Ticks::MAX, longest: 0 }
    }
}

impl Histogram {
    pub fn add(&mut self, latency: Ticks) {
        let shift = (latency | 1).ilog2().saturating_sub(PRECISION_BITS);
        self.counts[(shift << PRECISION_BITS) as usize + (latency >> shift) as usize] += 1;
        self.total += 1;
        self.shortest = self.shortest.min(latency);
        self.longest = self.longest.max(latency);
    }

    /// The 95th percentile of what has been added since it was like `earlier`.
    pub fn p95_since(&self, earlier: &Self) -> f64 {
        let counts = self.counts.iter().zip(&earlier.counts).map(|(now, then)| now - then).collect();
        Self { counts, total: self.total - earlier.total, ..*self }.quantile(0.95)
    }

    /// `None` when nothing was delivered.
    pub fn distribution(&self) -> Option<LatencyDistribution> {
        (self.total > 0).then(|| LatencyDistribution {
            median_seconds: self.quantile(0.5),
            p95_seconds: self.quantile(0.95),
            p99_seconds: self.quantile(0.99),
            longest_seconds: seconds(self.longest as f64),
            bars: self.bars(),
        })
    }

    /// The occupied buckets, cut to the latencies that were seen.
    fn buckets(&self) -> impl Iterator<Item = LatencyBar> {
        let edge = |index: usize| {
            let shift = (index >> PRECISION_BITS).saturating_sub(1);
            let leading_bits = (index - (shift << PRECISION_BITS)) as Ticks;
            seconds((leading_bits << shift).clamp(self.shortest, self.longest) as f64)
        };
        self.counts.iter().enumerate().filter(|(_, count)| **count > 0).map(move |(index, &count)| LatencyBar {
            from_seconds: edge(index),
            to_seconds: edge(index + 1),
            share: f64::from(count) / self.total as f64,
        })
    }

    fn quantile(&self, share: f64) -> f64 {
        let mut left = share;
        for bucket in self.buckets() {
            if left <= bucket.share {
                return bucket.from_seconds + (bucket.to_seconds - bucket.from_seconds) * left / bucket.share;
            }
            left -= bucket.share;
        }
        seconds(self.longest as f64)
    }

    fn share_below(&self, latency_seconds: f64) -> f64 {
        let part = |bucket: LatencyBar| match bucket.to_seconds - bucket.from_seconds {
            0.0 => bucket.share,
            width => bucket.share * ((latency_seconds - bucket.from_seconds) / width).min(1.0),
        };
        self.buckets().take_while(|bucket| bucket.from_seconds < latency_seconds).map(part).sum()
    }

    fn bars(&self) -> Vec<LatencyBar> {
        let shortest = seconds(self.shortest as f64);
        // Where nearly all packets take the same time, the first bar still has to be wider than their bucket.
        let narrowest = shortest / f64::from(1 << PRECISION_BITS);
        let width = ((self.quantile(SHOWN_SHARE) - shortest) / BARS as f64).max(narrowest);
        let bar = |index: usize| {
            let [from_seconds, to_seconds] = [index, index + 1].map(|edge| shortest + width * edge as f64);
            LatencyBar {
                from_seconds,
                to_seconds,
                share: self.share_below(to_seconds) - self.share_below(from_seconds),
            }
        };
        (0..BARS).map(bar).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_percentiles_of_a_uniform_distribution() {
        let mut histogram = Histogram::default();
        (1..=100_000).for_each(|microseconds| histogram.add(microseconds * 1000));
        let distribution = histogram.distribution().unwrap();
        assert!((distribution.median_seconds - 0.050).abs() < 1e-5);
        assert!((distribution.p95_seconds - 0.095).abs() < 1e-5);
        assert!(distribution.bars.iter().all(|bar| (bar.share - SHOWN_SHARE / BARS as f64).abs() < 1e-4));
    }

    #[test]
    fn a_constant_latency_fills_one_bar() {
        let mut histogram = Histogram::default();
        (0..100).for_each(|_| histogram.add(6_700_000));
        let distribution = histogram.distribution().unwrap();
        assert_eq!(distribution.p95_seconds, 0.0067);
        assert_eq!(distribution.bars[0].share, 1.0);
        assert!(distribution.bars[1..].iter().all(|bar| bar.share == 0.0));
    }
}
