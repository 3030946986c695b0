//! Contention comes in bursts: the number of senders with a packet rises and falls.
//! The symbols are those of step 3 of docs/models/wpan.md.

use std::rc::Rc;

use airtoll_recent::Recent;

use super::channel::Channel;
use super::packet::PacketStats;
use super::setting::Setting;
use crate::analytic::maths::{Weights, root};
use crate::outcome::Unsolved;
use crate::timing::wpan::{ASSESSMENT, TURNAROUND};

/// Tables are made for a multiple of this many senders, so that a sweep over nodes shares them.
const TABLE_STEP: u32 = 16;
/// A number of contenders this much less likely than one adds nothing, and larger numbers add less.
const NEGLIGIBLE: f64 = 1e-30;

thread_local! {
    /// Enough for a sweep over payload with several designs.
    static SATURATED: Recent<(Setting, u32), Rc<Vec<Saturated>>> = const { Recent::new(256) };
}

/// A packet among senders that all have a backlog.
struct Saturated {
    packet: PacketStats,
    /// Packets a second that they finish between them, delivered or not.
    departures: f64,
}

pub struct Contention {
    nodes: usize,
    /// For one contender, two, and so on.
    saturated: Rc<Vec<Saturated>>,
}

impl Contention {
    pub fn new(setting: &Setting, nodes: u32) -> Result<Self, Unsolved> {
        let most = nodes.next_multiple_of(TABLE_STEP);
        let saturated =
            SATURATED.with(|cache| cache.try_get((*setting, most), || saturate(setting, most).map(Rc::new)))?;
        Ok(Self { nodes: nodes as usize, saturated })
    }

    pub fn nodes(&self) -> f64 {
        self.nodes as f64
    }

    pub fn alone(&self) -> &PacketStats {
        &self.saturated[0].packet
    }

    /// The mean packet when each sender rests for `idle_seconds` per packet served. The number of
    /// contenders is a birth–death chain, and each number counts by the packets that leave under it.
    pub fn mean_packet(&self, idle_seconds: f64) -> PacketStats {
        let mut weights = Weights::starting_at(0);
        for (contenders, state) in self.states().iter().enumerate().skip(1) {
            // P(n + 1) · (n + 1)/S(n + 1) = P(n) · (N − n)/R
            let waking = (self.nodes - contenders) as f64 / idle_seconds;
            weights.balance(weights.so_far()[contenders - 1] * waking, state.departures);
            if weights.so_far()[contenders] < NEGLIGIBLE * weights.so_far()[0] {
                break;
            }
        }
        let mut sum = PacketStats::default();
        for (weight, state) in weights.so_far().iter().zip(self.states()) {
            // Each state counts by P(n) · n/S(n)
            sum.add(&state.packet, weight * state.departures);
        }
        sum.averaged()
    }

    /// The most packets a second that any number of contenders achieves, counting the `share` of each.
    pub fn best_rate(&self, share: fn(&PacketStats) -> f64) -> f64 {
        self.states().iter().map(|state| state.departures * share(&state.packet)).fold(0.0, f64::max)
    }

    fn states(&self) -> &[Saturated] {
        &self.saturated[..self.nodes]
    }
}

/// For each number of contenders, finds the rate of assessments that produces itself.
fn saturate(setting: &Setting, most: u32) -> Result<Vec<Saturated>, Unsolved> {
    let timing = &setting.timing;
    let on_air = timing.seconds(TURNAROUND + timing.data);
    let confirmation = timing.seconds(setting.confirmation());
    let log_rates = -10.0..=-f64::from(ASSESSMENT).ln();
    let mut log_rate = -5.0;
    let mut table = Vec::with_capacity(most as usize);
    for others in 0..most {
        let mut packet = PacketStats::default();
        log_rate = root(log_rates.clone(), log_rate, 1e-7, &mut |log_rate| {
            packet = PacketStats::new(setting, &Channel::new(setting, others, log_rate.exp()));
            let contending =
                packet.cycle(setting).mean() - packet.transmissions * on_air - packet.spaced * confirmation;
            // τ = backoffs per packet / (S(n) − time in its own exchanges), solved for ln τ
            (packet.backoffs * timing.symbol_seconds / contending).ln() - log_rate
        })?;
        table.push(Saturated { packet, departures: f64::from(others + 1) / packet.cycle(setting).mean() });
    }
    Ok(table)
}
