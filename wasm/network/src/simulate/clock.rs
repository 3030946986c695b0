//! Simulated time, and the events that are waiting for it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Whole nanoseconds, so that two things which the standard puts at one instant compare equal.
pub type Ticks = u64;

const TICKS_PER_SECOND: f64 = 1e9;

pub fn ticks(seconds: f64) -> Ticks {
    (seconds * TICKS_PER_SECOND + 0.5) as Ticks
}

pub fn seconds(ticks: f64) -> f64 {
    ticks / TICKS_PER_SECOND
}

/// What is due. Events of one instant happen in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A packet leaves the crypto in front of a station's MAC.
    Sealed,
    /// A data frame ends.
    FrameEnd,
    /// An acknowledgement ends.
    AckEnd,
    /// A station stops waiting for an acknowledgement.
    AckTimeout,
    /// The channel is sampled: by one 802.15.4 station, or by a whole Wi-Fi cell.
    Sense,
}

impl Event {
    const ALL: [Self; 5] = [Self::Sealed, Self::FrameEnd, Self::AckEnd, Self::AckTimeout, Self::Sense];
}

/// Pending events, earliest first. Time, event and station share one integer, which compares without branching.
#[derive(Default)]
pub struct EventQueue(BinaryHeap<Reverse<u128>>);

impl EventQueue {
    pub fn add(&mut self, time: Ticks, event: Event, station: usize) {
        self.0.push(Reverse(u128::from(time) << 64 | (event as u128) << 32 | station as u128));
    }

    /// Takes the earliest event, unless it comes after `limit`.
    pub fn take_until(&mut self, limit: Ticks) -> Option<(Ticks, Event, usize)> {
        let Reverse(entry) = *self.0.peek()?;
        let time = (entry >> 64) as Ticks;
        (time <= limit).then(|| {
            self.0.pop();
            (time, Event::ALL[(entry >> 32) as u32 as usize], entry as u32 as usize)
        })
    }
}
