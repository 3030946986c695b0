//! Which scenario each bar stands for.
//!
//! A design is cut in two: its value along x with all that comes with that, and the rest. The first parts make the
//! groups, and the rests make the series. Designs that all differ along x are left whole, in one series.

use airtoll_hardware::{Processor, ProcessorKind};

use crate::document::{Design, Scene};
use crate::problem::Problem;
use crate::scenario::parameters::ends::{SENDER, linked_to};
use crate::scenario::parameters::{self, keys, suite};
use crate::scenario::{Parameter, Scenario, Setting};
use crate::scene::names::Names;

pub struct Grid {
    /// Absent where the groups are the designs.
    pub along: Option<&'static Parameter>,
    pub groups: Vec<String>,
    /// One unnamed series, unless the designs differ in more than what is along x.
    pub series: Vec<String>,
    /// By group, then by series.
    pub bars: Vec<Bar>,
    pub baseline: String,
    pub unsaid: Vec<String>,
}

pub struct Bar {
    /// That of its series or its design. A lone bar that is no design has none.
    pub style: Option<usize>,
    pub scenario: Scenario,
    /// What its change is taken over, in a relative scene.
    pub baseline: Scenario,
}

impl Grid {
    pub fn of(scene: &Scene) -> Result<Self, Problem> {
        let scenarios = scene.scenarios()?;
        if !scene.x.has_bars() {
            return Err(Problem::new("x", "Bars need the suite, the hardware or the designs along x."));
        }
        let shown: Vec<usize> = (0..scenarios.len()).filter(|design| !scene.designs[*design].hidden).collect();
        Ok(match parameters::find(&scene.x.parameter) {
            Ok(along) => Self::crossed(scene, &scenarios, &shown, along),
            Err(_) => Self::of_designs(scene, &scenarios, &shown),
        })
    }

    fn of_designs(scene: &Scene, scenarios: &[Scenario], shown: &[usize]) -> Self {
        let Names { names, unsaid, .. } = Names::of(scene, scenarios, &[]);
        let bar = |&design: &usize| Bar {
            style: Some(scene.designs[design].style),
            scenario: scenarios[design].clone(),
            baseline: scenarios[scene.baseline].clone(),
        };
        Self {
            along: None,
            groups: shown.iter().map(|design| names[*design].clone()).collect(),
            series: vec![String::new()],
            bars: shown.iter().map(bar).collect(),
            baseline: names[scene.baseline].clone(),
            unsaid,
        }
    }

    fn crossed(scene: &Scene, scenarios: &[Scenario], shown: &[usize], along: &'static Parameter) -> Self {
        let own = coming_with(along, scene.link_ends);
        let is_own = |parameter: &Parameter| own.contains(&parameter);
        let own_part = |design: usize| {
            let mut first = part(&scenarios[design], &is_own);
            first.set(along, scenarios[design].setting(along));
            first
        };
        let other_part = |design: usize| part(&scenarios[design], &|parameter| !is_own(parameter));
        let is_repeat = |at: usize| shown[..at].iter().any(|other| is_alike(&own_part(*other), &own_part(shown[at])));
        let is_cut = (0..shown.len()).any(is_repeat);
        let first_of = |design: usize| if is_cut { own_part(design) } else { scenarios[design].clone() };
        let rest_of = |design: usize| if is_cut { other_part(design) } else { Scenario::default() };
        let mut rests: Vec<(Scenario, usize)> = Vec::new();
        for &design in shown {
            let rest = rest_of(design);
            if rests.iter().all(|(known, _)| parameters::all().any(|it| known.setting(it) != rest.setting(it))) {
                rests.push((rest, scene.designs[design].style));
            }
        }
        let of_designs: Vec<Scenario> = shown.iter().map(|design| first_of(*design)).collect();
        let beside = if is_cut { Scenario::default() } else { other_part(scene.baseline) };
        let firsts = firsts(scene, along, &of_designs, &beside);
        let design_style =
            |first: &Scenario| Some(scene.designs[shown[of_designs.iter().position(|own| own == first)?]].style);

        // A suite is set against the baseline's on the same hardware, and a design against the baseline on any.
        let (its_first, its_rest) = (first_of(scene.baseline), rest_of(scene.baseline));
        let is_over_group = *along == suite::ID || rests.len() == 1;
        let joined = |first: &Scenario, rest: &Scenario| rest.overridden_by(first);
        let bars = firsts.iter().flat_map(|first| rests.iter().map(move |rest| (first, rest)));
        let bars = bars.map(|(first, (rest, style))| Bar {
            style: if rests.len() > 1 { Some(*style) } else { design_style(first) },
            scenario: joined(first, rest),
            baseline: if is_over_group { joined(&its_first, rest) } else { joined(first, &its_rest) },
        });

        let with_baseline = |mut all: Vec<Scenario>, baseline: Scenario| {
            let (count, at) = (all.len(), all.iter().position(|known| is_alike(known, &baseline)));
            all.extend(at.is_none().then_some(baseline));
            let mut names = names(scene, &all, along);
            let baseline = names[at.unwrap_or(count)].clone();
            names.truncate(count);
            (names, baseline)
        };
        let in_groups = firsts.iter().map(|first| joined(first, &its_rest)).collect();
        let in_series = rests.iter().map(|(rest, _)| joined(&its_first, rest)).collect();
        let (groups, as_group) = with_baseline(in_groups, joined(&its_first, &its_rest));
        let (series, as_series) = with_baseline(in_series, joined(&its_first, &its_rest));
        Self {
            along: Some(along),
            groups,
            series: if series.len() > 1 { series } else { vec![String::new()] },
            bars: bars.collect(),
            baseline: if is_over_group { as_group } else { as_series },
            unsaid: Vec::new(),
        }
    }
}

/// A suite's options, or the clock of some hardware, mean nothing to another.
fn coming_with(along: &'static Parameter, linked: bool) -> Vec<&'static Parameter> {
    if *along == suite::ID {
        return suite::ALL.iter().copied().filter(|option| !keys::ALL.contains(option)).collect();
    }
    let own = [along].into_iter().chain(SENDER.brought_by_hardware());
    own.flat_map(|own| [own].into_iter().chain(linked_to(own).filter(|_| linked))).collect()
}

/// In the order of declaration, so that equal parts compare equal.
fn part(scenario: &Scenario, keeps: &dyn Fn(&Parameter) -> bool) -> Scenario {
    let mut part = Scenario::default();
    for parameter in parameters::all().filter(|parameter| keeps(parameter)) {
        scenario.given(parameter).into_iter().for_each(|setting| part.set(parameter, setting.clone()));
    }
    part
}

pub fn is_alike(a: &Scenario, b: &Scenario) -> bool {
    parameters::all().all(|it| a.setting(it) == b.setting(it) || [a, b].iter().all(|one| (it.unused)(one).is_some()))
}

/// The designs' own values as they have them, and the others that are asked for as they come, `beside` some more.
fn firsts(scene: &Scene, along: &'static Parameter, of_designs: &[Scenario], beside: &Scenario) -> Vec<Scenario> {
    let usual = usual_values(scene, along);
    let mut firsts: Vec<Scenario> = Vec::new();
    let mut add = |first: &Scenario| {
        if !firsts.iter().any(|known| is_alike(known, first)) {
            firsts.push(first.clone());
        }
    };
    for id in along.domain.choices().into_iter().map(|choice| choice.value) {
        let theirs: Vec<&Scenario> = of_designs.iter().filter(|first| first.profile_id(along) == id).collect();
        let is_usual = scene.x.values.is_empty() && (usual.contains(&id) || !theirs.is_empty());
        if !is_usual && !scene.x.values.iter().any(|asked| asked == id) {
            continue;
        }
        if theirs.is_empty() {
            let mut plain = beside.clone();
            let ends = [along].into_iter().chain(linked_to(along).filter(|_| scene.link_ends));
            ends.for_each(|end| plain.set(end, Setting::Choice(id)));
            add(&plain);
        }
        theirs.into_iter().for_each(&mut add);
    }
    firsts
}

/// The network's suites, or one processor of each kind.
fn usual_values(scene: &Scene, along: &Parameter) -> Vec<&'static str> {
    if *along == suite::ID {
        return scene.scenario.read().unwrap_or_default().network().suites.iter().map(|suite| suite.id()).collect();
    }
    let first = |kind| Processor::all().iter().find(|processor| processor.kind == kind);
    ProcessorKind::ALL.into_iter().filter_map(first).map(|processor| processor.id).collect()
}

/// Typed names speak of whole designs, so parts of designs go without them.
fn names(scene: &Scene, scenarios: &[Scenario], along: &Parameter) -> Vec<String> {
    if let [only] = scenarios {
        return crate::scene::names::phrase(along, only).into_iter().collect();
    }
    let unnamed = Scene { designs: vec![Design::default(); scenarios.len()], ..scene.clone() };
    Names::of(&unnamed, scenarios, &[]).names
}
