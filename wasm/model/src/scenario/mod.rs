//! A scenario: one suite, on given hardware, on one network, under given traffic.

mod json;
mod parameter;
pub mod parameters;
mod profiles;
mod schema;

pub use json::{Overrides, SCENARIO_VERSION, ScenarioJson};
pub use parameter::{Choice, Domain, Parameter, Range, Scope, Setting, choices, unless};
pub use schema::ParameterPath;

use parameters::ends::ENDS;

/// The parameters that were given, each within its domain. The rest take their defaults.
#[derive(Clone, Default, PartialEq)]
pub struct Scenario {
    given: Vec<(&'static Parameter, Setting)>,
}

impl Scenario {
    pub fn given(&self, parameter: &Parameter) -> Option<&Setting> {
        self.given.iter().find(|(known, _)| *known == parameter).map(|(_, setting)| setting)
    }

    pub fn setting(&self, parameter: &Parameter) -> Setting {
        self.given(parameter).cloned().unwrap_or_else(|| (parameter.default)(self))
    }

    pub fn optional_number(&self, parameter: &Parameter) -> Option<f64> {
        match self.setting(parameter) {
            Setting::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn number(&self, parameter: &Parameter) -> f64 {
        self.optional_number(parameter).unwrap_or_default()
    }

    pub fn whole(&self, parameter: &Parameter) -> u32 {
        self.number(parameter) as u32
    }

    pub fn flag(&self, parameter: &Parameter) -> bool {
        self.setting(parameter) == Setting::Flag(true)
    }

    pub fn choice(&self, parameter: &Parameter) -> &'static str {
        match self.setting(parameter) {
            Setting::Choice(value) => value,
            _ => "",
        }
    }

    /// The caller vouches for the setting: `Parameter::accept` makes one from a user's value.
    pub fn set(&mut self, parameter: &'static Parameter, setting: Setting) {
        self.clear(parameter);
        self.given.push((parameter, setting));
    }

    pub fn clear(&mut self, parameter: &Parameter) {
        self.given.retain(|(known, _)| *known != parameter);
    }

    /// This scenario with what `overrides` gives. New hardware brings its own clock.
    pub fn overridden_by(&self, overrides: &Self) -> Self {
        let mut merged = self.clone();
        for end in ENDS.iter().filter(|end| overrides.given(&end.hardware).is_some()) {
            end.brought_by_hardware().into_iter().for_each(|brought| merged.clear(brought));
        }
        for (parameter, setting) in &overrides.given {
            merged.set(parameter, setting.clone());
        }
        merged
    }
}
