//! The energy story beyond a report: the packet rate at which two designs break even.

use airtoll_hardware::Bound;
use airtoll_network::analytic;
use airtoll_network::link::Link;
use schemars::JsonSchema;
use serde::Serialize;

use crate::document::Scene;
use crate::evaluate::{Setup, Solved};
use crate::problem::Problem;
use crate::scenario::parameters::traffic::PACKETS_PER_SECOND;
use crate::scenario::{Scenario, Setting};

/// Packets a second at which nothing queues or collides, and from which the search starts.
const IDLE_RATE: f64 = 1e-4;
const DECADES_SEARCHED: i32 = 10;
const HALVINGS: usize = 32;
/// Powers closer than this share are the same to three digits.
const SAME_POWER: f64 = 1e-4;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Spending {
    /// The selected design against each other one on show.
    pub rivals: Vec<Rivalry>,
}

/// Two designs' average power at a sender, if every packet were sent as on an idle network.
#[derive(Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rivalry {
    /// The design that draws less when packets are rare. Designs are given by their index in the scene.
    pub frugal: usize,
    pub other: usize,
    /// The two draw the same at every rate.
    pub tied: bool,
    /// The rate per node above which the other draws less, if there is one.
    pub break_even: Option<f64>,
    /// What stops the two from ever reaching that rate.
    pub ceiling: Option<RateCeiling>,
}

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RateCeiling {
    pub packets_per_second: f64,
    /// The design whose sender cannot seal more. Absent when it is the channel that is full.
    pub design: Option<usize>,
}

pub fn spending(scene: &Scene) -> Result<Spending, Problem> {
    let scenarios = scene.scenarios()?;
    let on_show = || (0..scenarios.len()).filter(|&design| !scene.designs[design].hidden || design == scene.selected);
    let idle: Vec<Idle> = on_show().filter_map(|design| Idle::new(design, &scenarios[design])).collect();

    let selected = idle.iter().find(|idle| idle.design == scene.selected);
    let others = idle.iter().filter(|idle| idle.design != scene.selected);
    let rivals = others.filter_map(|other| Some(rivalry(selected?, other))).collect();

    Ok(Spending { rivals })
}

/// A design on an idle network.
struct Idle {
    design: usize,
    solved: Solved,
}

impl Idle {
    fn new(design: usize, scenario: &Scenario) -> Option<Self> {
        let mut scenario = scenario.clone();
        scenario.set(&PACKETS_PER_SECOND, Setting::Number(IDLE_RATE));
        Some(Self { design, solved: Setup::new(&scenario).and_then(Setup::solve).ok()? })
    }

    fn watts_at(&self, packets_per_second: f64) -> f64 {
        let Solved { setup, link, outcome, .. } = &self.solved;
        let link = Link { packets_per_second, ..link.clone() };
        // Packets that come close together share one waking. The sender is alone, so that nothing collides.
        let alone = Link { nodes: 1, ..link.clone() };
        let loaded = (link.waking_seconds > 0.0).then(|| analytic::solve(&alone).ok()).flatten();
        setup.account(&link, loaded.as_ref().unwrap_or(outcome), Bound::Nominal).sender.average_watts.value
    }

    /// The rates at which the sender's crypto, and the channel with no processor in its way, would be fully loaded.
    fn ceilings(&self) -> impl Iterator<Item = RateCeiling> {
        let link = &self.solved.link;
        let bare = Link {
            nodes: link.nodes,
            packets_per_second: IDLE_RATE,
            bit_error_rate: link.bit_error_rate,
            ..Link::plain(link.medium, link.mac_bytes)
        };
        let of_channel = analytic::solve(&bare).ok().map(|outcome| (IDLE_RATE / outcome.load, None));
        let of_sender = (link.sender_processor().service_seconds.recip(), Some(self.design));
        [of_sender]
            .into_iter()
            .chain(of_channel)
            .map(|(packets_per_second, design)| RateCeiling { packets_per_second, design })
    }
}

fn rivalry(first: &Idle, second: &Idle) -> Rivalry {
    let excess = |rate: f64| (first.watts_at(rate) / second.watts_at(rate)).ln();
    // A power is a line in the rate, or two with gating, so one look in each decade finds where they cross.
    let decades = (0..=DECADES_SEARCHED).map(|decade| IDLE_RATE * 10f64.powi(decade));
    let mut apart = decades.map(|rate| (rate, excess(rate))).filter(|(_, excess)| excess.abs() > SAME_POWER);
    let Some((rare, when_rare)) = apart.next() else {
        return Rivalry { frugal: first.design, other: second.design, tied: true, break_even: None, ceiling: None };
    };
    let has_crossed = |excess: f64| excess * when_rare < 0.0;
    let break_even = apart.find(|&(_, excess)| has_crossed(excess)).map(|(crossed, _)| {
        let halve = |(below, above): (f64, f64), _| {
            let middle = (below * above).sqrt();
            if has_crossed(excess(middle)) { (below, middle) } else { (middle, above) }
        };
        (0..HALVINGS).fold((rare, crossed), halve).1
    });
    let ceilings = first.ceilings().chain(second.ceilings());
    let lowest = ceilings.min_by(|a, b| a.packets_per_second.total_cmp(&b.packets_per_second));
    let (frugal, other) = if when_rare < 0.0 { (first, second) } else { (second, first) };
    Rivalry {
        frugal: frugal.design,
        other: other.design,
        tied: false,
        break_even,
        ceiling: lowest.filter(|ceiling| break_even.is_some_and(|rate| rate > ceiling.packets_per_second)),
    }
}
