//! A chain on the number of frames in all stations, looked at whenever a frame leaves.
//! The symbols are those of step 2 of docs/models/wifi.md.

use super::cell::Cell;
use super::occupancy::Occupancy;
use super::step::{Step, Steps};
use crate::analytic::maths::{Moments, PoissonArrivals, Weights};
use crate::analytic::stages::Bistability;
use crate::outcome::CellState;

/// More arrivals than this in one step happen only when the cell is full anyway.
const MOST_ARRIVALS: usize = 64;
const NEGLIGIBLE: f64 = 1e-9;
const OUT_OF_REACH: f64 = 1e20;
/// A state is stable if the way out of it is this much less likely than the state itself.
const STABLE: f64 = 1e-2;
/// A calm state with a way out this unlikely lasts for hours.
const LASTING: f64 = 1e-7;

pub struct Stations<'a> {
    pub cell: &'a Cell,
    pub occupancies: &'a [Occupancy],
    pub steps: &'a Steps,
    /// Probability that the access point has a backlog, by the number of frames. The last holds for any more.
    pub access_point_backlog: &'a [f64],
}

pub struct Levels {
    /// Of each number of frames.
    pub probabilities: Vec<f64>,
    /// From each level that can be reached.
    pub steps: Vec<Followed>,
    pub bistability: Option<Bistability>,
}

impl Stations<'_> {
    pub fn levels(&self) -> Levels {
        let is_never_calm = self.cell.offered() * self.steps.quickest() > 1.0;
        self.levels_from(if is_never_calm { self.lowest_in_reach() } else { 0 }, ValleyFinder::default())
    }

    fn highest(&self) -> usize {
        self.occupancies.len() - if self.cell.relays || self.cell.stays > 0.0 { 1 } else { 2 }
    }

    /// Balances the flows across each cut, from the `lowest` level upward.
    fn levels_from(&self, lowest: usize, mut finder: ValleyFinder) -> Levels {
        let (highest, mut may_skip) = (self.highest(), lowest == 0);
        let slowest = self.steps.slowest_from(self.cell.relays);
        let mut flow_up = vec![0.0; highest + MOST_ARRIVALS + 2];
        let mut weights = Weights::starting_at(lowest);
        let mut followed = Vec::with_capacity((highest - lowest + 1).min(512));
        for frames in lowest..=highest {
            let mut transitions = self.transitions(frames);
            if frames > lowest {
                let probability_down = transitions.iter().flatten().map(Transition::probability_down).sum();
                // π(j) · P(down from j) = the flow up across the cut below j
                let rescaled = weights.balance(flow_up[frames], probability_down);
                if rescaled < 1.0 {
                    flow_up[frames + 1..=frames + MOST_ARRIVALS].iter_mut().for_each(|flow| *flow *= rescaled);
                    finder.peak *= rescaled;
                }
            }
            let weight = weights.so_far()[frames];
            for transition in transitions.iter_mut().flatten() {
                followed.push(transition.follow(weight, &mut flow_up));
            }
            finder.visit(frames, weight);
            let Occupancy { backlogged, with_room } = self.occupancies[frames];
            // Full stations take no frames, which counts only where the levels are too unlikely to matter.
            let sending = if weight * OUT_OF_REACH < finder.peak { with_room } else { self.cell.stations as f64 };
            let drains = sending * self.cell.rate * slowest[backlogged as usize] < 1.0 - self.cell.stays;
            let exhausted = weight == 0.0 || (drains && weight < NEGLIGIBLE * finder.peak);
            if finder.state(self.cell.state) == Some(CellState::Calm) || (exhausted && frames > 1) {
                break;
            }
            if weight > OUT_OF_REACH && std::mem::take(&mut may_skip) {
                let in_reach = self.lowest_in_reach();
                if in_reach > frames {
                    return self.levels_from(in_reach, ValleyFinder { peak: 0.0, valley: 0.0, ..finder });
                }
            }
        }
        match finder.state(self.cell.state) {
            Some(CellState::Calm) => weights.keep(..=finder.valley_at),
            Some(CellState::Congested) => weights.keep(finder.valley_at..),
            None => {}
        }
        Levels { probabilities: weights.normalised(), steps: followed, bistability: finder.bistability }
    }

    /// Where frames arrive faster than they leave, each level is that much less likely than the next. So an
    /// overloaded cell need be solved only near its top.
    fn lowest_in_reach(&self) -> usize {
        let mut odds = 1.0;
        let out_of_reach = |level: &usize| {
            let Occupancy { backlogged, with_room } = self.occupancies[*level];
            let [idle, busy] = [false, self.cell.relays].map(|busy| self.steps.at(busy, backlogged).seconds);
            // π(j + 1) / π(j) is about λ(N − full(j)) · t, or more
            odds *= (self.cell.rate * with_room * idle.min(busy)).max(1.0);
            odds > OUT_OF_REACH
        };
        (0..self.highest()).rev().find(out_of_reach).unwrap_or(0)
    }

    /// The step from this level with the access point idle, and with it backlogged, where each can happen.
    fn transitions(&self, frames: usize) -> [Option<Transition>; 2] {
        let backlog = self.access_point_backlog[frames.min(self.access_point_backlog.len() - 1)];
        let transition = |chance, backlogged| {
            let step = self.steps.at(backlogged, self.occupancies[frames].backlogged);
            let present = present(frames, &step);
            let arrivals = self.cell.arrivals(self.occupancies[present].with_room, step.duration());
            let room = (self.occupancies.len() - 1 - present).min(MOST_ARRIVALS);
            let falls = (1.0 - step.access_point_share) * (1.0 - self.cell.stays);
            Transition {
                start: Start { frames, chance, access_point_backlogged: backlogged, present },
                falls,
                arrivals,
                room,
            }
        };
        [(backlog < 1.0).then(|| transition(1.0 - backlog, false)), (backlog > 0.0).then(|| transition(backlog, true))]
    }
}

/// One step from a level, with the access point either idle or backlogged.
#[derive(Clone, Copy)]
pub struct Start {
    pub frames: usize,
    pub chance: f64,
    pub access_point_backlogged: bool,
    /// Frames in the stations as the step begins.
    pub present: usize,
}

impl Start {
    /// The cell was empty, and the step begins when a frame arrives.
    pub fn is_idle(&self) -> bool {
        self.present > self.frames
    }
}

struct Transition {
    start: Start,
    /// The chance that the stations then hold one frame less, arrivals apart.
    falls: f64,
    arrivals: PoissonArrivals,
    /// How many arrivals they can still take.
    room: usize,
}

/// A step, with what became of its arrivals.
pub struct Followed {
    pub start: Start,
    /// Summed over those that found room, each timed by its age.
    pub admitted: Moments,
    pub overflow: f64,
}

impl Transition {
    fn probability_down(&self) -> f64 {
        // P(down) = P(a station's frame leaves) · P(A = 0)
        self.start.chance * self.falls * if self.room == 0 { 1.0 } else { self.arrivals.none }
    }

    /// `flow_up[level]` is the flow from below that level to it or any above it.
    fn follow(&mut self, weight: f64, flow_up: &mut [f64]) -> Followed {
        let Self { start, falls, ref mut arrivals, room } = *self;
        let (weight, mut admitted) = (weight * start.chance, Moments::NEVER);
        if start.is_idle() {
            flow_up[1] += weight * (1.0 - falls);
        }
        // The m-th arrival reaches level j + m, or the one below if a frame leaves.
        let (lower, upper) = (weight * falls, weight * (1.0 - falls));
        let (mut cut, mut carried) = (start.present, 0.0);
        for nth in arrivals.by_ref().take(room) {
            flow_up[cut] += carried + lower * nth.probability;
            (cut, carried) = (cut + 1, upper * nth.probability);
            admitted += nth;
        }
        flow_up[cut] += carried;
        Followed { start, admitted, overflow: arrivals.remaining() }
    }
}

/// The frames in the stations while a step lasts. An idle cell first waits for one.
pub fn present(frames: usize, step: &Step) -> usize {
    if frames == 0 && step.access_point_share == 0.0 { 1 } else { frames }
}

/// Watches the weights for a second peak beyond a deep valley.
#[derive(Default)]
struct ValleyFinder {
    peak: f64,
    valley: f64,
    valley_at: usize,
    bistability: Option<Bistability>,
}

impl ValleyFinder {
    /// The one state to describe, once there are two. Unless one is `wanted`, it is a calm that lasts.
    fn state(&self, wanted: Option<CellState>) -> Option<CellState> {
        let lasting = (self.bistability? == Bistability::Calm).then_some(CellState::Calm);
        wanted.or(lasting)
    }

    fn visit(&mut self, frames: usize, weight: f64) {
        if self.bistability.is_some() {
            self.peak = self.peak.max(weight);
        } else if self.valley < STABLE * self.peak.min(weight) {
            let lasts = self.valley < LASTING * self.peak;
            self.bistability = Some(if lasts { Bistability::Calm } else { Bistability::Averaged });
        } else if weight > self.peak {
            (self.peak, self.valley, self.valley_at) = (weight, weight, frames);
        } else if weight < self.valley {
            (self.valley, self.valley_at) = (weight, frames);
        }
    }
}
