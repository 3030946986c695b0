//! One sender's MAC queue as it changes through a beacon interval: how long it is, and how old its packets are.

use super::steady::SteadyState;
use crate::analytic::maths::{Moments, PoissonArrivals};

/// Places this much less likely to be taken than the first are left out.
const NEGLIGIBLE: f64 = 1e-10;

#[derive(Clone)]
pub struct Backlog {
    capacity: usize,
    /// From the head backwards: the event that a place is taken, timed by the age of its packet.
    places: Vec<Moments>,
}

/// A stretch of time, and the packets that arrive in it.
pub struct Period {
    duration: Moments,
    arrivals: Vec<Moments>,
    /// Mean number that find no room, for each number of free places.
    overflow: Vec<f64>,
}

impl Period {
    pub fn new(duration: Moments, steady: &SteadyState) -> Self {
        let mut source = PoissonArrivals::during(duration, steady.traffic.rate);
        let room = steady.capacity as usize;
        let mut period = Self { duration, arrivals: Vec::with_capacity(room), overflow: Vec::with_capacity(room + 1) };
        period.overflow.push(source.remaining());
        while let Some(arrival) = source.next().filter(|_| period.arrivals.len() < room) {
            period.arrivals.push(arrival);
            period.overflow.push(source.remaining());
        }
        period
    }
}

impl Backlog {
    /// A queue with these chances of each length, filled at `rate` packets a second.
    pub fn new(lengths: &[f64], rate: f64) -> Self {
        let mut places = vec![Moments::NEVER; lengths.len()];
        let mut behind = Moments::NEVER;
        for (place, &exactly) in places.iter_mut().zip(&lengths[1..]).rev() {
            // P(place i is taken) = P(length > i). Its packet is one mean gap older than the one behind it.
            behind = (behind + Moments::AT_ONCE * exactly).then(Moments::fixed(1.0 / rate));
            *place = behind;
        }
        Self { capacity: lengths.len(), places }.trimmed()
    }

    pub fn head(&self) -> Moments {
        self.place(0)
    }

    pub fn longer_than(&self, length: usize) -> f64 {
        self.place(length).probability
    }

    pub fn exactly(&self, length: usize) -> f64 {
        let at_least = if length == 0 { 1.0 } else { self.longer_than(length - 1) };
        (at_least - self.longer_than(length)).max(0.0)
    }

    pub fn mean_length(&self) -> f64 {
        self.places.iter().map(|place| place.probability).sum()
    }

    /// The queue after a period with no service, and the packets lost in it.
    pub fn after(&self, period: &Period) -> (Self, f64) {
        let mut next = self.aged(period, period.arrivals.len());
        let lost = next.admit(period, 0, &self.lengths());
        (next.trimmed(), lost)
    }

    /// The queue after its head has been served, and the packets lost meanwhile. An empty queue
    /// `wakes` with some probability, and serves a `fresh` packet instead.
    pub fn after_service(&self, queued: &Period, fresh: &Period, wakes: f64) -> (Self, f64) {
        let mut next = self.aged(queued, queued.arrivals.len().max(fresh.arrivals.len() + 1));
        let lengths = self.lengths();
        let lost = next.admit(fresh, 1, &[lengths[0] * wakes]) + next.admit(queued, 1, &lengths[1..]);
        next.places.remove(0);
        (next.trimmed(), lost)
    }

    pub fn mix_in(&mut self, other: &Self, share: f64) {
        self.places.resize(self.places.len().max(other.places.len()), Moments::NEVER);
        for (index, place) in self.places.iter_mut().enumerate() {
            *place = *place * (1.0 - share) + other.place(index) * share;
        }
    }

    /// How far apart two queues are in length, place by place.
    pub fn length_distance(&self, other: &Self) -> f64 {
        self.differences(other)[0]
    }

    /// The same in length and in age.
    pub fn distance(&self, other: &Self) -> f64 {
        self.differences(other).iter().sum()
    }

    fn differences(&self, other: &Self) -> [f64; 2] {
        let (mut in_length, mut in_age, mut total_age) = (0.0, 0.0, f64::MIN_POSITIVE);
        for index in 0..self.places.len().max(other.places.len()) {
            let (own, theirs) = (self.place(index), other.place(index));
            in_length += (own.probability - theirs.probability).abs();
            in_age += (own.first - theirs.first).abs();
            total_age += own.first;
        }
        [in_length, in_age / total_age]
    }

    fn place(&self, index: usize) -> Moments {
        self.places.get(index).copied().unwrap_or_default()
    }

    /// With places for so many `arrivals`, if there is room.
    fn aged(&self, period: &Period, arrivals: usize) -> Self {
        let mut places = vec![Moments::NEVER; self.capacity.min(self.places.len() + arrivals)];
        places.iter_mut().zip(&self.places).for_each(|(aged, place)| *aged = place.then(period.duration));
        Self { capacity: self.capacity, places }
    }

    /// The chance of each length, from zero.
    fn lengths(&self) -> Vec<f64> {
        (0..self.places.len() + 1).map(|length| self.exactly(length)).collect()
    }

    /// Lines up a period's arrivals behind a queue with these `chances` of each length from `shortest`. Returns those lost.
    fn admit(&mut self, period: &Period, shortest: usize, chances: &[f64]) -> f64 {
        let places = self.places[shortest..].iter_mut().take(chances.len() + period.arrivals.len());
        for (index, place) in places.enumerate() {
            // Place i takes arrival m behind a queue of i − m
            let (ahead, first) = (&chances[..chances.len().min(index + 1)], (index + 1).saturating_sub(chances.len()));
            let pairs = period.arrivals[first..].iter().zip(ahead.iter().rev());
            *place += pairs.fold(Moments::NEVER, |sum, (&arrival, &chance)| sum + arrival * chance);
        }
        let overflow = |length: usize| period.overflow.get(self.capacity - length).unwrap_or(&0.0);
        (shortest..).zip(chances).map(|(length, chance)| chance * overflow(length)).sum()
    }

    fn trimmed(mut self) -> Self {
        let least = NEGLIGIBLE * self.head().probability;
        self.places.truncate(self.places.iter().take_while(|place| place.probability > least).count());
        self
    }
}
