//! The constants of one cell, in the symbols of docs/models/wifi.md.

use super::saturation::Noise;
use crate::analytic::maths::{Moments, PoissonArrivals};
use crate::analytic::stages::OfferedTraffic;
use crate::link::{Link, Wifi};
use crate::outcome::CellState;
use crate::timing::wifi::{DIFS, MICROSECOND, SIFS, Timing};
use crate::timing::{ack_intact, data_intact};

/// Times are in seconds.
pub struct Cell {
    /// N.
    pub stations: usize,
    /// K, of each station's MAC queue.
    pub capacity: usize,
    pub access_point_capacity: usize,
    /// λ, of each station.
    pub rate: f64,
    /// The chance that a station of one place has its next frame as the last leaves.
    pub stays: f64,
    pub state: Option<CellState>,
    pub relays: bool,
    pub noise: Noise,
    pub data: f64,
    pub ack: f64,
    /// Ts = DIFS + data + SIFS + ACK: the channel's time for an acknowledged frame.
    pub success_time: f64,
    /// Tc = DIFS + data: its time for one that goes unanswered.
    pub collision_time: f64,
}

impl Cell {
    pub fn new(link: &Link, network: &Wifi, traffic: &OfferedTraffic) -> Self {
        let Timing { data, ack } = Timing::new(network, link.mac_bytes);
        let seconds = |microseconds: u32| f64::from(microseconds) * MICROSECOND;
        Self {
            stations: link.nodes as usize,
            capacity: traffic.capacity as usize,
            access_point_capacity: link.mac_queue as usize,
            rate: traffic.rate,
            stays: 0.0,
            state: link.state,
            relays: network.relay,
            noise: Noise { data_intact: data_intact(link), ack_intact: ack_intact(link) },
            data: seconds(data),
            ack: seconds(ack),
            success_time: seconds(DIFS + data + SIFS + ack),
            collision_time: seconds(DIFS + data),
        }
    }

    pub fn offered(&self) -> f64 {
        self.stations as f64 * self.rate
    }

    /// From the end of a data frame to the end of its acknowledgement.
    pub fn confirmation(&self) -> f64 {
        self.success_time - self.collision_time
    }

    pub fn arrivals(&self, stations_with_room: f64, duration: Moments) -> PoissonArrivals {
        PoissonArrivals::during(duration, self.rate * stations_with_room.max(1e-12))
    }
}
