//! One channel, and which frames overlap on it.

use crate::simulate::clock::Ticks;
use std::ops::Range;

/// A station has at most one frame here: its data, or the acknowledgement of it.
pub struct Transmission {
    pub time: Range<Ticks>,
    /// The parts of that time that it shares with each other frame.
    overlaps: Vec<Range<Ticks>>,
    station: usize,
}

impl Transmission {
    pub fn overlapped(&self) -> bool {
        !self.overlaps.is_empty()
    }

    /// The number of other frames on the air, and for how long, in each stretch in which it stays the same.
    pub fn interference(&self) -> Vec<(usize, Ticks)> {
        let mut edges: Vec<Ticks> = self.overlaps.iter().flat_map(|time| [time.start, time.end]).collect();
        edges.sort_unstable();
        edges.dedup();
        let interferers = |at: &Ticks| self.overlaps.iter().filter(|time| time.contains(at)).count();
        edges.windows(2).map(|stretch| (interferers(&stretch[0]), stretch[1] - stretch[0])).collect()
    }
}

/// The frames that are on the air, or whose senders are already committed to them.
#[derive(Default)]
pub struct Air(Vec<Transmission>);

impl Air {
    pub fn commit(&mut self, station: usize, time: Range<Ticks>) {
        let mut overlaps = Vec::new();
        for other in &mut self.0 {
            let shared = time.start.max(other.time.start)..time.end.min(other.time.end);
            if !shared.is_empty() {
                other.overlaps.push(shared.clone());
                overlaps.push(shared);
            }
        }
        self.0.push(Transmission { time, overlaps, station });
    }

    pub fn is_busy(&self, now: Ticks) -> bool {
        self.0.iter().any(|frame| frame.time.contains(&now))
    }

    pub fn end(&mut self, station: usize) -> Transmission {
        let index = self.0.iter().position(|frame| frame.station == station);
        self.0.swap_remove(index.expect("only a committed frame ends"))
    }
}
