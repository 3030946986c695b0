//! Turns the stations' chain into what a frame meets on its way to the access point, by Little's law.
//! The symbols are those of step 2 of docs/models/wifi.md.

use super::occupancy::Occupancy;
use super::stations::{Followed, Levels, Start, Stations};
use super::step::FrameStats;
use crate::analytic::maths::Moments;
use crate::analytic::queues::QueueResult;
use crate::analytic::stages::Bistability;

pub struct FirstHop {
    /// Of its wait Q, only the mean is known.
    pub mac: QueueResult,
    pub stats: FrameStats,
    /// S: the time at the head of the queue, whether received or not.
    pub service: Moments,
    /// At the head of the queue, until the end of the exchange that delivers the frame.
    pub reception: Moments,
    /// What the two times above include of the frame's own second hop.
    pub forwarding_seconds: f64,
    /// The squared coefficient of variation of the mean S from level to level.
    congestion_scv: f64,
    /// Probability of each number of frames.
    pub levels: Vec<f64>,
    pub bistability: Option<Bistability>,
}

impl FirstHop {
    pub fn solve(stations: &Stations) -> Self {
        let Levels { probabilities, steps, bistability } = stations.levels();
        let mut sums = FirstHopSums::default();
        for followed in steps.iter().filter(|followed| probabilities[followed.start.frames] > 1e-18) {
            sums.count(stations, followed, probabilities[followed.start.frames]);
        }
        sums.into_hop(probabilities, bistability)
    }

    /// Congestion outlasts a frame, so it stretches a frame's wait and its own service alike.
    pub fn shared_variance(&self, wait: Moments) -> f64 {
        // scv · (E[Q²] + E[Q] · E[S])
        self.congestion_scv * (wait.second + wait.first * self.service.mean())
    }
}

/// Means per step.
#[derive(Default)]
struct FirstHopSums {
    offered: f64,
    /// Frames that take the place of one that leaves, and are not among those offered.
    stayed: f64,
    lost: f64,
    frame_seconds: f64,
    forwarding: f64,
    stats: FrameStats,
    /// Frames that find the cell idle, and the others.
    immediate: ServiceSums,
    contended: ServiceSums,
    /// Frames that reach an empty station during a step, and wait at its head for the rest of that step.
    joining: Moments,
}

/// Times at the head of a queue, summed over the frames that leave.
#[derive(Default)]
struct ServiceSums {
    /// Each taken as its level's mean.
    typical: Moments,
    service: Moments,
    reception: Moments,
}

impl FirstHopSums {
    fn count(&mut self, stations: &Stations, followed: &Followed, level_probability: f64) {
        let Followed { start, admitted, overflow } = *followed;
        let (Start { frames, chance, access_point_backlogged, present }, from_idle) = (start, start.is_idle());
        let step = stations.steps.at(access_point_backlogged, stations.occupancies[frames].backlogged);
        let (cell, probability) = (stations.cell, level_probability * chance);
        let Occupancy { backlogged, with_room } = stations.occupancies[present];
        let full = (cell.stations as f64 - with_room).max(0.0);
        let empty = (cell.stations as f64 - backlogged).max(0.0);
        self.stayed += probability * (1.0 - step.access_point_share) * cell.stays;
        self.offered += probability * (f64::from(from_idle) + cell.offered() * step.seconds);
        // λ · full(j) · t, and the arrivals that overflow the others
        self.lost += probability * (full * cell.rate * step.seconds + overflow);
        // ∫ j dt over the step: j · t, and the ages of the frames that arrive in it
        self.frame_seconds += probability * (present as f64 * step.seconds + admitted.first);
        self.joining += admitted * (probability * (empty / with_room).min(1.0));

        let station_share = 1.0 - step.access_point_share;
        if station_share > 0.0 {
            let (departures, stats) = (probability * station_share, &step.stats);
            // Little's law at the heads of the queues: S = n(j) · t / P(a station's frame leaves)
            let seconds = backlogged * step.seconds / station_share;
            let service = Moments::new(seconds, stats.scv * seconds * seconds);
            let services = if from_idle { &mut self.immediate } else { &mut self.contended };
            services.typical += Moments::fixed(seconds) * departures;
            services.service += service * departures;
            services.reception += service.scaled(stats.reception_share) * (departures * stats.received);
            self.stats.add(stats, departures);
            self.forwarding += departures * step.forwards_at_once * stats.received * stations.steps.forwarding_seconds;
        }
    }

    fn into_hop(self, levels: Vec<f64>, bistability: Option<Bistability>) -> FirstHop {
        let Self { immediate, contended, .. } = &self;
        let departures = immediate.service.probability + contended.service.probability;
        let joining = self.joining * (1.0 / contended.service.probability.max(f64::MIN_POSITIVE));
        let joining = Moments { probability: 1.0, ..joining };
        let service = (immediate.service + contended.service.then(joining)).conditional();
        // Little's law in the whole cell: E[Q] = ∫ j dt / departures − E[S]
        let wait = (self.frame_seconds / departures - service.mean()).max(0.0);
        let mut mac = QueueResult::from_counts(
            (departures - self.stayed) / self.offered,
            self.lost / self.offered,
            Moments::fixed(wait),
        );
        mac.accepted *= departures / (departures - self.stayed);
        FirstHop {
            mac,
            stats: self.stats.times(1.0 / departures),
            service,
            reception: (immediate.reception + contended.reception.then(joining)).conditional(),
            forwarding_seconds: self.forwarding / departures,
            congestion_scv: contended.typical.variance() / contended.typical.mean().powi(2).max(f64::MIN_POSITIVE),
            levels,
            bistability,
        }
    }
}
