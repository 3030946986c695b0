//! Solved designs, evaluated again with other values of their constants.

use airtoll_hardware::{Bound, Constant, Profile, Traced, keys_read};
use airtoll_network::analytic;
use airtoll_network::link::Link;
use airtoll_network::outcome::Outcome;

use crate::evaluate::{Setup, Solved, values_of};
use crate::metric::MetricValues;

/// One constant of one kind of part, wherever that part is used.
pub struct Varied {
    /// Such as `CC2420 radio`.
    pub owner: String,
    pub constant: Constant,
    part: (Part, &'static str),
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Processor,
    Radio,
    Battery,
}

/// Some designs, and the constants that they read.
pub struct Varying<'a> {
    pub constants: Vec<Varied>,
    designs: Vec<Design<'a>>,
}

struct Design<'a> {
    solved: &'a Solved,
    setup: Setup,
    /// A place among `profiles`, and the index of one of its constants.
    places: Vec<(usize, usize)>,
    /// Most constants move only energy, so few choices need the network solved.
    outcomes: Vec<(Link, Option<Outcome>)>,
    /// By the values at `places`.
    known: Vec<(Vec<f64>, MetricValues)>,
}

fn profiles(setup: &mut Setup) -> Vec<(Part, &mut Profile)> {
    let setup = setup.equipment_mut();
    let mut profiles: Vec<(Part, &mut Profile)> = vec![(Part::Battery, setup.battery.to_mut())];
    for end in [&mut setup.sender, &mut setup.receiver].into_iter().chain(&mut setup.relay) {
        profiles.push((Part::Processor, end.processor.to_mut()));
        profiles.push((Part::Radio, end.radio.to_mut()));
    }
    profiles
}

impl<'a> Varying<'a> {
    /// Over the constants that have a range.
    pub fn new(designs: &[&'a Solved]) -> Self {
        Self::over(designs, |constant| constant.range.is_some())
    }

    pub fn over(designs: &[&'a Solved], is_varied: fn(&Constant) -> bool) -> Self {
        let mut constants: Vec<Varied> = Vec::new();
        let design = |&solved: &&'a Solved| {
            let read = keys_read(|| solved.account_in::<Traced>());
            let (mut setup, mut places) = (solved.setup.clone(), Vec::new());
            let prices = setup.scenario.prices();
            for (place, (kind, profile)) in profiles(&mut setup).into_iter().enumerate() {
                for constant in profile.constants(prices).filter(|it| read.contains(&it.key) && is_varied(it)) {
                    let part = (kind, profile.id);
                    let known = constants.iter().position(|known| known.part == part && known.constant == *constant);
                    places.push((place, known.unwrap_or(constants.len())));
                    if known.is_none() {
                        let owner = profile.name.clone() + if kind == Part::Radio { " radio" } else { "" };
                        constants.push(Varied { owner, constant: constant.clone(), part });
                    }
                }
            }
            Design { solved, setup, places, outcomes: Vec::new(), known: Vec::new() }
        };
        let designs = designs.iter().map(design).collect();
        Self { constants, designs }
    }

    pub fn nominal(&self) -> Vec<f64> {
        self.constants.iter().map(|varied| varied.constant.value).collect()
    }

    /// `choice` has a value for each of `constants`, in its written unit.
    pub fn values(&mut self, design: usize, choice: &[f64]) -> MetricValues {
        let Design { solved, setup, places, outcomes, known } = &mut self.designs[design];
        let own: Vec<f64> = places.iter().map(|(_, constant)| choice[*constant]).collect();
        if let Some((_, values)) = known.iter().find(|(at, _)| *at == own) {
            return *values;
        }
        let mut profiles = profiles(setup);
        for &(place, constant) in places.iter() {
            profiles[place].1.hold(self.constants[constant].constant.key, choice[constant]);
        }
        let link = setup.link();
        let outcome = if solved.outcome_holds_for(&link) {
            Some(&solved.outcome)
        } else {
            let at = outcomes.iter().position(|(solved, _)| *solved == link).unwrap_or_else(|| {
                outcomes.push((link.clone(), analytic::solve(&link).ok()));
                outcomes.len() - 1
            });
            outcomes[at].1.as_ref()
        };
        let values = outcome.map(|outcome| values_of(&setup.account(&link, outcome, Bound::Nominal)));
        known.push((own, values.unwrap_or_default()));
        values.unwrap_or_default()
    }
}
