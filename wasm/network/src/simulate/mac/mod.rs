//! How each network gets a frame across its channel.

pub mod air;
pub mod kilavi;
mod superframe;
pub mod wifi;
pub mod wpan;

use super::clock::{Event, Ticks};
use super::tally::IdleListening;
use super::world::World;

/// The medium access of all stations at once.
pub trait Mac {
    /// A packet has reached a station whose MAC was idle.
    fn wake(&mut self, world: &mut World, station: usize);

    /// An event that this MAC put in the event queue is due.
    fn handle(&mut self, world: &mut World, event: Event, station: usize);

    /// A sender's time for a frame, where that never varies.
    fn fixed_service(&self) -> Option<Ticks> {
        None
    }

    fn idle_listening(&self) -> IdleListening {
        IdleListening { sender: 0.0, receiver: 1.0 }
    }
}
