//! One step of the embedded Markov chain: the time between two departures, and the frame that departs.
//! The symbols are those of step 1 of docs/models/wifi.md.

use airtoll_recent::Recent;

use super::cell::Cell;
use super::occupancy::saturation;
use super::saturation::{Noise, Saturation};
use crate::analytic::maths::{Moments, PoissonArrivals};
use crate::outcome::Unsolved;
use crate::timing::wifi::{MICROSECOND, SLOT, backoff_window};

const SLOT_SECONDS: f64 = SLOT as f64 * MICROSECOND;

thread_local! {
    /// By noise, stations, Ts and Tc: they do not depend on the traffic.
    static CONTENDED: Recent<(Noise, usize, f64, f64), Vec<Step>> = const { Recent::new(8) };
}

#[derive(Clone, Copy, Default)]
pub struct Step {
    /// t(n).
    pub seconds: f64,
    /// v(n).
    pub variance: f64,
    /// Probability that the frame is the access point's.
    pub access_point_share: f64,
    /// Probability that an idle access point, if given the frame, sends it on before anyone else can.
    pub forwards_at_once: f64,
    pub stats: FrameStats,
}

/// Means for one frame on one hop.
#[derive(Clone, Copy, Default)]
pub struct FrameStats {
    pub received: f64,
    pub lost_to_collision: f64,
    pub lost_to_bit_errors: f64,
    pub transmissions: f64,
    pub intact_frames: f64,
    /// A received frame's time at the head of its queue until then, over that of all frames until they leave.
    pub reception_share: f64,
    /// The squared coefficient of variation, variance / mean², of a received frame's time at the head.
    pub scv: f64,
}

impl FrameStats {
    pub fn add(&mut self, other: &Self, weight: f64) {
        self.received += weight * other.received;
        self.lost_to_collision += weight * other.lost_to_collision;
        self.lost_to_bit_errors += weight * other.lost_to_bit_errors;
        self.transmissions += weight * other.transmissions;
        self.intact_frames += weight * other.intact_frames;
        self.reception_share += weight * other.reception_share;
        self.scv += weight * other.scv;
    }

    pub fn times(&self, weight: f64) -> Self {
        let mut scaled = Self::default();
        scaled.add(self, weight);
        scaled
    }
}

impl Step {
    pub fn add(&mut self, other: &Self, weight: f64) {
        self.seconds += weight * other.seconds;
        self.variance += weight * other.variance;
        self.access_point_share += weight * other.access_point_share;
        self.forwards_at_once += weight * other.forwards_at_once;
        self.stats.add(&other.stats, weight);
    }

    pub fn duration(&self) -> Moments {
        Moments::new(self.seconds, self.variance)
    }

    /// One step for each number of contenders. With none, a frame has just reached an idle cell.
    pub fn table(cell: &Cell) -> Result<Vec<Self>, Unsolved> {
        let make = || {
            let saturation = saturation(cell.noise, cell.stations as u32)?;
            Ok((1..=cell.stations + 1).map(|contenders| Self::contended(cell, &saturation, contenders)).collect())
        };
        let with_immediate =
            |contended: &mut Vec<Self>| [&[Self::immediate(cell, contended[0])], &contended[..]].concat();
        let key = (cell.noise, cell.stations, cell.success_time, cell.collision_time);
        let mut table = CONTENDED.with(|known| known.try_visit(key, make, with_immediate))?;
        // After a failed attempt the access point backs off, and others can cut in.
        let at_first_attempt = cell.noise.data_intact * cell.noise.ack_intact;
        table.iter_mut().for_each(|step| step.forwards_at_once *= at_first_attempt);
        Ok(table)
    }

    fn contended(cell: &Cell, saturation: &[Saturation], contenders: usize) -> Self {
        let (state, stations) = (&saturation[contenders - 1], contenders as f64);
        let intact_frames = state.lone_transmissions * cell.noise.data_intact;
        let unanswered = state.lone_transmissions - intact_frames + state.collisions;
        // 9B/n
        let idle = state.slots.mean() * SLOT_SECONDS / stations;
        // t(n) = Ts · (intact frames) + Tc · (collisions and corrupt frames) + 9B/n
        let seconds = intact_frames * cell.success_time + unanswered * cell.collision_time + idle;

        let shared_slot = SLOT_SECONDS / stations;
        // X: the variance of a lone station's service in slots of 9/n, less that of its first backoff
        let from_bit_errors =
            saturation[0].frame(shared_slot, cell.success_time, cell.collision_time).service.variance()
                - Moments::backoff(backoff_window(0), shared_slot).variance();
        // I = 9B/n · 7.5/B(1): the idle time without the backoffs that bit errors add
        let undisturbed_idle = idle * (Moments::backoff(backoff_window(0), 1.0).mean() / saturation[0].slots.mean());
        // The number of collisions is taken as geometric with mean c: c(1 + c) · Tc²
        let collision_variance = state.collisions * (1.0 + state.collisions) * cell.collision_time.powi(2);
        // The idle time is taken as uniform from 0 to 2I: I²/3
        let idle_variance = undisturbed_idle.powi(2) / 3.0;
        // Retries after bit errors count by the share of stations that contend: X · min(n/N, 1)
        let retry_variance = from_bit_errors.max(0.0) * (stations / cell.stations as f64).min(1.0);
        // v(n) = c(1 + c) · Tc² + I²/3 + X · min(n/N, 1)
        let variance = collision_variance + idle_variance + retry_variance;

        // Seen from one station, the others' frames stretch its backoff slots.
        let own_frames = state.frame(0.0, cell.success_time, cell.collision_time).service.mean();
        // slot = (n · t(n) − the time of its own frames) / B
        let slot = (stations * seconds - own_frames) / state.slots.mean();
        let frame = state.frame(slot, cell.success_time, cell.collision_time);
        let stats = FrameStats {
            received: frame.reception.probability,
            lost_to_collision: frame.lost_to_collision,
            lost_to_bit_errors: frame.lost_to_bit_errors,
            transmissions: frame.transmissions,
            intact_frames,
            reception_share: frame.reception.mean() / frame.service.mean(),
            scv: frame.reception.variance() / frame.reception.mean().powi(2),
        };
        Self { seconds, variance, access_point_share: 0.0, forwards_at_once: 1.0 / (stations + 1.0), stats }
    }

    /// The frame needs no first backoff, unless its station sent the last frame and is still counting one down.
    fn immediate(cell: &Cell, alone: Self) -> Self {
        let (window, rate) = (backoff_window(0), cell.stations as f64 * cell.rate);
        // Over the 16 equally likely post-backoffs b: max(b − the wait for the next frame, 0)
        let (mut backoff_left, mut backoff_over) = (Moments::NEVER, 1.0 / f64::from(window));
        for slots in 1..window {
            let mut next_frames = PoissonArrivals::during(Moments::fixed(f64::from(slots) * SLOT_SECONDS), rate);
            backoff_over += next_frames.none / f64::from(window);
            backoff_left += next_frames.next().unwrap_or_default() * (1.0 / f64::from(window));
        }
        // The next frame is that same station's with probability 1/N
        let backoff_left = Moments { probability: 1.0, ..backoff_left * (1.0 / cell.stations as f64) };
        let backoff = Moments::backoff(window, SLOT_SECONDS);
        let saved = backoff.mean() - backoff_left.mean();
        let reception = alone.seconds * alone.stats.reception_share;
        let reception_variance = (alone.stats.scv * reception.powi(2) - backoff.variance()).max(0.0);
        Self {
            // t(0) = t(1) − 7.5 slots + E[post-backoff left]
            seconds: alone.seconds - saved,
            variance: (alone.variance - backoff.variance()).max(0.0),
            forwards_at_once: backoff_over,
            stats: FrameStats {
                reception_share: (reception - saved) / (alone.seconds - saved),
                scv: (reception_variance + backoff_left.variance()) / (reception - saved).powi(2),
                ..alone.stats
            },
            ..alone
        }
    }
}

/// The steps of a cell for each number of backlogged stations, with the access point idle and backlogged.
pub struct Steps {
    by_access_point: [Vec<Step>; 2],
    /// The time that forwarding at once takes, spread over the frames that are offered to an idle access point.
    pub forwarding_seconds: f64,
}

impl Steps {
    /// `forwarded` is the share of received frames that reach the access point's MAC: zero unless it relays.
    pub fn new(table: &[Step], forwarded: f64) -> Self {
        let forwarding_seconds = forwarded * table[0].seconds;
        let access_point_idle = |step: &Step| {
            // f = P(forwards at once) · P(received) · P(passes the crypto)
            let at_once = step.forwards_at_once * step.stats.received * forwarded;
            // t(n) + f · t(0)
            let seconds = step.seconds + at_once * table[0].seconds;
            // v(n) + f(1 − f) · t(0)² + f · v(0)
            let variance = step.variance + at_once * ((1.0 - at_once) * table[0].seconds.powi(2) + table[0].variance);
            Step { seconds, variance, ..*step }
        };
        let access_point_backlogged = |(contenders, step): (usize, &Step)| Step {
            // It wins one step in n + 1
            access_point_share: 1.0 / contenders as f64,
            forwards_at_once: 0.0,
            ..*step
        };
        let idle = table[..table.len() - 1].iter().map(access_point_idle).collect();
        let backlogged = table.iter().enumerate().skip(1).map(access_point_backlogged).collect();
        Self { by_access_point: [idle, backlogged], forwarding_seconds }
    }

    /// Interpolates between whole numbers of stations.
    #[inline(always)]
    pub fn at(&self, access_point_backlogged: bool, stations: f64) -> Step {
        let table = &self.by_access_point[usize::from(access_point_backlogged)];
        let below = (stations as usize).min(table.len() - 2);
        let above_share = stations - below as f64;
        let mut step = Step::default();
        step.add(&table[below], 1.0 - above_share);
        step.add(&table[below + 1], above_share);
        step
    }

    pub fn quickest(&self) -> f64 {
        self.by_access_point.iter().flat_map(|table| &table[1..]).map(|step| step.seconds).fold(f64::MAX, f64::min)
    }

    /// The longest mean time between the stations' departures with this many backlogged or more, for each number.
    pub fn slowest_from(&self, relaying: bool) -> Vec<f64> {
        let table = &self.by_access_point[usize::from(relaying)];
        let mut slowest: Vec<f64> = table.iter().map(|step| step.seconds / (1.0 - step.access_point_share)).collect();
        for stations in (1..slowest.len()).rev() {
            slowest[stations - 1] = slowest[stations - 1].max(slowest[stations]);
        }
        slowest
    }
}
