//! One channel without capture: frames that overlap at all are all lost.

use crate::simulate::clock::Ticks;
use std::ops::Range;

/// A station has at most one frame here: its data, or the acknowledgement of it.
pub struct Transmission {
    pub time: Range<Ticks>,
    pub overlapped: bool,
    station: usize,
}

/// The frames that are on the air, or whose senders are already committed to them.
#[derive(Default)]
pub struct Air(Vec<Transmission>);

impl Air {
    pub fn commit(&mut self, station: usize, time: Range<Ticks>) {
        let mut overlapped = false;
        for other in self.0.iter_mut().filter(|other| other.time.start < time.end && time.start < other.time.end) {
            (other.overlapped, overlapped) = (true, true);
        }
        self.0.push(Transmission { time, overlapped, station });
    }

    pub fn is_busy(&self, now: Ticks) -> bool {
        self.0.iter().any(|frame| frame.time.contains(&now))
    }

    pub fn end(&mut self, station: usize) -> Transmission {
        let index = self.0.iter().position(|frame| frame.station == station);
        self.0.swap_remove(index.expect("only a committed frame ends"))
    }
}
