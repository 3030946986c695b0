//! Every combination of the choices that are open, each a variation of the selected design.

use airtoll_hardware::Processor;
use airtoll_suites::{Protection, Status, SuiteId};
use schemars::JsonSchema;
use serde::Deserialize;

use super::OpenChoice;
use super::defaults::choice_of;
use crate::document::Scene;
use crate::problem::Problem;
use crate::scenario::parameters::ends::{SENDER, linked_to};
use crate::scenario::parameters::{self, keys, suite};
use crate::scenario::{Overrides, Parameter, Scenario, Setting};
use crate::scene::locks::Locks;
use crate::scene::names::phrase;
use crate::words::to_digits;

/// Above what every choice at once comes to with the suites and hardware that ship.
pub const MOST_CANDIDATES: usize = 20_000;
/// The numbers of keys, chains and cores that are tried, beside the design's own.
const WIDTHS: [f64; 5] = [1.0, 2.0, 3.0, 4.0, 8.0];

/// All that decides the candidates and their values. The needs and the axes only judge them.
#[derive(Clone, PartialEq)]
pub(super) struct Field {
    shared: Scenario,
    own: Scenario,
    linked: bool,
    locks: Locks,
    open: Vec<OpenChoice>,
    include_broken: bool,
}

pub(super) struct Candidate {
    /// What it would override as a design.
    pub overrides: Scenario,
    pub protection: Protection,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CandidateRequest {
    pub scene: Scene,
    /// The candidate's `id` in this scene's verdict.
    pub id: usize,
}

/// The overrides that make a candidate a design of the scene.
pub fn candidate_design(request: &CandidateRequest) -> Result<Overrides, Problem> {
    let (candidates, _) = Field::of(&request.scene)?.candidates()?;
    let candidate = candidates.get(request.id).ok_or_else(|| Problem::new("id", "There is no such candidate."))?;
    Ok(Overrides::of(&candidate.overrides))
}

impl Field {
    pub fn of(scene: &Scene) -> Result<Self, Problem> {
        scene.check()?;
        let settings = choice_of(scene);
        Ok(Self {
            shared: scene.scenario.read()?,
            own: scene.designs[scene.selected].overrides.read()?,
            linked: scene.link_ends,
            locks: Locks::of(scene),
            open: settings.open,
            include_broken: settings.include_broken,
        })
    }

    pub fn scenario(&self, overrides: &Scenario) -> Scenario {
        self.shared.overridden_by(overrides)
    }

    fn is_open(&self, choice: OpenChoice) -> bool {
        self.open.contains(&choice)
    }

    /// The candidates, and how many suites were left out as broken. Each suite on each kind of hardware comes before
    /// any other clock or number of cores, so that a partial answer already spans the field.
    pub fn candidates(&self) -> Result<(Vec<Candidate>, usize), Problem> {
        let (mut first, mut later, mut broken) = (Vec::new(), Vec::new(), Vec::new());
        let forms = self.suites().into_iter().flat_map(|suite| self.with_keys(&suite));
        for suite in forms.flat_map(|suite| self.with_exchanges(&suite)) {
            let protection = self.scenario(&suite).protection();
            if protection.status == Status::Broken && !self.include_broken && self.is_open(OpenChoice::Suite) {
                broken.push(self.scenario(&suite).suite_id());
                continue;
            }
            for hardware in self.with_hardware(&suite) {
                let clocks = self.with_clocks(&hardware);
                let variations = clocks.iter().flat_map(|clock| self.with_cores(clock));
                let mut variations =
                    variations.map(|overrides| Candidate { overrides: self.held(overrides), protection });
                first.extend(variations.next());
                later.extend(variations);
            }
            if first.len() + later.len() > MOST_CANDIDATES {
                let refusal = format!("That makes more than {MOST_CANDIDATES} candidates. Close one of the choices.");
                return Err(Problem::new("choose.open", refusal));
            }
        }
        first.append(&mut later);
        broken.dedup();
        Ok((first, broken.len()))
    }

    /// With the fixed values that it would keep as a design, such as a locked clock on other hardware.
    fn held(&self, mut overrides: Scenario) -> Scenario {
        for parameter in parameters::all().filter(|parameter| self.locks.is_fixed(parameter)) {
            if overrides.given(parameter).is_none() {
                let own = self.scenario(&self.own);
                if self.locks.has_drifted(parameter, &own, &self.scenario(&overrides)) {
                    overrides.set(parameter, own.setting(parameter));
                }
            }
        }
        overrides
    }

    /// Each suite as published; then repaired, and repaired and encrypting, where it has those options.
    fn suites(&self) -> Vec<Scenario> {
        if !self.is_open(OpenChoice::Suite) {
            return vec![self.own.clone()];
        }
        let own_id = self.scenario(&self.own).suite_id();
        let mut forms = Vec::new();
        for id in SuiteId::ALL.iter() {
            let mut form = self.own.clone();
            if *id != own_id {
                suite::ALL.iter().filter(|option| !keys::ALL.contains(option)).for_each(|option| form.clear(option));
                form.set(&suite::ID, Setting::Choice(id.id()));
            }
            forms.push(form.clone());
            for option in [&suite::REPAIRED, &suite::ENCRYPT] {
                let scenario = self.scenario(&form);
                if (option.unused)(&scenario).is_none() && !scenario.flag(option) {
                    form.set(option, Setting::Flag(true));
                    forms.push(form.clone());
                }
            }
        }
        forms
    }

    fn with_keys(&self, design: &Scenario) -> Vec<Scenario> {
        let scenario = self.scenario(design);
        match [&suite::KEYS, &suite::CHAINS].into_iter().find(|option| (option.unused)(&scenario).is_none()) {
            Some(option) => self.varied(design, OpenChoice::Keys, option, &WIDTHS),
            None => vec![design.clone()],
        }
    }

    fn with_exchanges(&self, design: &Scenario) -> Vec<Scenario> {
        let (exchange, scenario) = (&keys::KEY_EXCHANGE, self.scenario(design));
        let is_open = self.is_open(OpenChoice::KeyExchange) && (exchange.unused)(&scenario).is_none();
        let choices = exchange.domain.choices().into_iter().map(|choice| Setting::Choice(choice.value));
        let others = choices.filter(|other| is_open && *other != scenario.setting(exchange));
        [design.clone()].into_iter().chain(others.map(|other| self.with(design, exchange, other))).collect()
    }

    /// The design's own hardware keeps its clock, and any other brings its own. A board must have the network.
    fn with_hardware(&self, design: &Scenario) -> Vec<Scenario> {
        let own = self.scenario(design).setting(&SENDER.hardware);
        let radios = self.shared.network().radios;
        let can_join =
            |processor: &&Processor| processor.board.is_none_or(|board| radios.contains(&board.radio.as_str()));
        let others = Processor::all().iter().filter(can_join).map(|processor| Setting::Choice(processor.id));
        let others = others.filter(|other| *other != own && self.is_open(OpenChoice::Hardware)).map(|other| {
            let mut moved = self.with(design, &SENDER.hardware, other);
            self.reach(&SENDER.clock_mhz).for_each(|clock| moved.clear(clock));
            moved
        });
        [design.clone()].into_iter().chain(others).collect()
    }

    /// The slowest and the fastest clock, the one midway between them on a log scale, and the rated one.
    fn with_clocks(&self, design: &Scenario) -> Vec<Scenario> {
        let processor = self.scenario(design).processor(&SENDER);
        let [slowest, fastest] = processor.clock_range_mhz();
        let clocks = [slowest, to_digits((slowest * fastest).sqrt(), 1), processor.default_clock_mhz(), fastest];
        self.varied(design, OpenChoice::Clock, &SENDER.clock_mhz, &clocks)
    }

    fn with_cores(&self, design: &Scenario) -> Vec<Scenario> {
        self.varied(design, OpenChoice::Cores, &SENDER.cores, &WIDTHS)
    }

    /// The design as it is; then, if the choice is open, with each other value.
    fn varied(
        &self,
        design: &Scenario,
        choice: OpenChoice,
        parameter: &'static Parameter,
        values: &[f64],
    ) -> Vec<Scenario> {
        let mut tried = vec![self.scenario(design).number(parameter)];
        let mut designs = vec![design.clone()];
        for &value in values.iter().filter(|_| self.is_open(choice)) {
            if !tried.contains(&value) {
                tried.push(value);
                designs.push(self.with(design, parameter, Setting::Number(value)));
            }
        }
        designs
    }

    fn with(&self, design: &Scenario, parameter: &'static Parameter, setting: Setting) -> Scenario {
        let mut changed = design.clone();
        self.reach(parameter).for_each(|target| changed.set(target, setting.clone()));
        changed
    }

    /// The parameter, and the receiver's that moves with it while the ends are linked.
    fn reach(&self, parameter: &'static Parameter) -> impl Iterator<Item = &'static Parameter> {
        [parameter].into_iter().chain(linked_to(parameter).filter(|_| self.linked))
    }

    /// The suite, and what the open choices came to.
    pub fn name(&self, candidate: &Candidate) -> String {
        let scenario = self.scenario(&candidate.overrides);
        let said = [
            (&suite::ID, true),
            (&suite::REPAIRED, scenario.flag(&suite::REPAIRED)),
            (&suite::ENCRYPT, scenario.flag(&suite::ENCRYPT)),
            (&suite::KEYS, self.is_open(OpenChoice::Keys)),
            (&suite::CHAINS, self.is_open(OpenChoice::Keys)),
            (&keys::KEY_EXCHANGE, self.is_open(OpenChoice::KeyExchange)),
            (&SENDER.hardware, self.is_open(OpenChoice::Hardware)),
            (&SENDER.clock_mhz, self.is_open(OpenChoice::Clock)),
            (&SENDER.cores, self.is_open(OpenChoice::Cores)),
        ];
        let phrases =
            said.into_iter().filter(|(_, is_said)| *is_said).filter_map(|(parameter, _)| phrase(parameter, &scenario));
        phrases.collect::<Vec<_>>().join(", ")
    }
}
