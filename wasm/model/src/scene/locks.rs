//! The gate that an edit passes, so that a locked or hidden control keeps its value by every route.
//!
//! It compares the values in force before and after, and so need not know what kind of edit it was. An edit that
//! sets a fixed control is refused. One that would move it on the side, by dropping its value or changing its default,
//! is admitted with the old value written down.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::document::{Controls, Scene};
use crate::problem::Problem;
use crate::scenario::parameters::ends::{ENDS, RECEIVER, SENDER, linked_to};
use crate::scenario::parameters::{self, network, suite};
use crate::scenario::{Domain, Overrides, Parameter, Scenario, Scope};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SceneEdit {
    /// Its `controls` say what is fixed.
    pub before: Scene,
    pub after: Scene,
    /// For each design of `after`, the place in `before` of the design that it is, or was copied from.
    pub origins: Vec<usize>,
}

/// Which controls a reader cannot move.
#[derive(Clone, PartialEq)]
pub struct Locks {
    controls: Controls,
    linked: bool,
}

impl Locks {
    pub fn of(scene: &Scene) -> Self {
        Self { controls: scene.controls.clone(), linked: scene.link_ends }
    }

    /// The parameter whose control sets this one.
    fn control<'a>(&self, parameter: &'a Parameter) -> &'a Parameter {
        let leader = SENDER.linked().into_iter().find(|leader| self.linked && linked_to(leader) == Some(parameter));
        leader.unwrap_or(parameter)
    }

    pub fn is_locked(&self, parameter: &Parameter) -> bool {
        let mut holders = [parameter, self.control(parameter)].into_iter().chain(replaced_by(parameter));
        holders.any(|holder| self.controls.locked.iter().any(|path| path == holder.path))
    }

    pub fn is_fixed(&self, parameter: &Parameter) -> bool {
        let is_named = |path: &String| [parameter.path, self.control(parameter).path].contains(&path.as_str());
        let is_left_out = self.controls.shown.as_ref().is_some_and(|shown| !shown.iter().any(is_named));
        self.is_locked(parameter) || is_left_out || self.controls.hidden.iter().any(is_named)
    }

    /// Whether the value in `old` must be written down, for `new` to have it too.
    pub fn has_drifted(&self, parameter: &Parameter, old: &Scenario, new: &Scenario) -> bool {
        let is_at_work = || [old, new].iter().all(|scenario| (parameter.unused)(scenario).is_none());
        let is_singled_out = self.controls.hidden.iter().any(|path| path == self.control(parameter).path);
        let is_chosen = self.is_locked(parameter) || is_singled_out || old.given(parameter).is_some();
        self.is_fixed(parameter)
            && (is_chosen || (!is_detail(parameter) && is_at_work()))
            && old.setting(parameter) != new.setting(parameter)
    }

    fn refusal(&self, parameter: &Parameter) -> Problem {
        let end = ENDS[1..].iter().find(|end| end.name == parameter.group());
        let whose = end.map(|end| format!("the {}'s ", end.title.to_ascii_lowercase())).unwrap_or_default();
        let how = if self.is_locked(parameter) { "locked" } else { "hidden" };
        let why = format!("it would move {whose}{}, which the author of this scene has {how}", parameter.label);
        Problem::new(parameter.path, format!("That change was not made: {why}."))
    }
}

/// The shared parameter that this one of an end's takes the place of, and whose lock therefore holds it too.
pub fn replaced_by(parameter: &Parameter) -> Option<&'static Parameter> {
    ENDS.iter().any(|end| end.radio == *parameter).then_some(&network::RADIO)
}

/// Part of what a processor, a suite or a network is. Hidden and never set, its value is "their own": otherwise a
/// scene that shows only Hardware would run every processor at the clock of the first.
fn is_detail(parameter: &Parameter) -> bool {
    let is_main = [&suite::ID, &network::KIND, &network::NODES].contains(&parameter);
    ENDS.iter().any(|end| end.brought_by_hardware().contains(&parameter) || end.brought_by_board().contains(&parameter))
        || matches!(parameter.domain, Domain::Radio)
        || (["suite", "network"].contains(&parameter.group()) && !is_main)
}

/// What the designs share, and what each overrides.
struct Layers {
    shared: Scenario,
    own: Vec<Scenario>,
}

impl Layers {
    fn of(scene: &Scene) -> Result<Self, Problem> {
        scene.check()?;
        let own = scene.designs.iter().map(|design| design.overrides.read()).collect::<Result<_, _>>()?;
        Ok(Self { shared: scene.scenario.read()?, own })
    }

    fn whole(&self, design: usize) -> Scenario {
        self.shared.overridden_by(&self.own[design])
    }
}

/// The scene to use in place of `after`, if that needs mending. A refusal names the control in the way.
pub fn admit_edit(SceneEdit { before, after, origins }: &SceneEdit) -> Result<Option<Scene>, Problem> {
    let (locks, old, mut new) = (Locks::of(before), Layers::of(before)?, Layers::of(after)?);
    if origins.len() != new.own.len() || origins.iter().any(|origin| *origin >= old.own.len()) {
        return Err(Problem::new("origins", "Each design needs the place of one in the scene before."));
    }
    // Parting the ends would free the receiver's half of a locked control, and joining them would move it.
    let mut at_both_ends = SENDER.linked().into_iter().chain(RECEIVER.linked());
    if let Some(locked) = at_both_ends.find(|linked| before.link_ends != after.link_ends && locks.is_locked(linked)) {
        return Err(locks.refusal(locked));
    }

    // Shared parameters come first, since the defaults of the ends' own follow them.
    let fixed = parameters::all().filter(|parameter| locks.is_fixed(parameter));
    let (shared, own): (Vec<_>, Vec<_>) = fixed.partition(|parameter| parameter.scope() == Scope::Shared);
    let mut is_mended = false;
    for parameter in shared.into_iter().chain(own) {
        let is_set =
            |was: &Scenario, is: &Scenario| is.given(parameter).is_some_and(|v| was.given(parameter) != Some(v));
        let is_set_for_all = is_set(&old.shared, &new.shared);
        for (design, &origin) in origins.iter().enumerate() {
            let (was, is) = (old.whole(origin), new.whole(design));
            let value = was.setting(parameter);
            if value != is.setting(parameter) && (is_set_for_all || is_set(&old.own[origin], &new.own[design])) {
                return Err(locks.refusal(parameter));
            }
            if !locks.has_drifted(parameter, &was, &is) {
                continue;
            }
            is_mended = true;
            let was_shared = parameter.scope() != Scope::Design && old.shared.setting(parameter) == value;
            if was_shared && new.shared.setting(parameter) != value {
                new.shared.set(parameter, value.clone());
            }
            if new.whole(design).setting(parameter) != value {
                new.own[design].set(parameter, value);
            }
        }
    }
    Ok(is_mended.then(|| {
        let mut mended = Scene { scenario: new.shared.to_json(), ..after.clone() };
        for (design, own) in mended.designs.iter_mut().zip(&new.own) {
            design.overrides = Overrides::of(own);
        }
        mended
    }))
}
