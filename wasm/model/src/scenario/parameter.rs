//! The declaration of one parameter. Controls, validation, axes and the schema all come from it.

use std::rc::Rc;

use airtoll_hardware::{Custom, Processor, ProcessorKind, Profile, Radio};
use schemars::JsonSchema;
use serde::Serialize;

use super::Scenario;
use super::parameters::{ends::ENDS, keys};

pub struct Parameter {
    /// Where it sits in a scenario's JSON, such as `traffic.payloadBytes`.
    pub path: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub help: &'static str,
    pub domain: Domain,
    /// Frozen for each scenario version.
    pub default: fn(&Scenario) -> Setting,
    /// Why the parameter has no effect in this scenario, if it has none.
    pub unused: fn(&Scenario) -> Option<&'static str>,
}

impl Parameter {
    /// Whether it may be left without a value.
    pub fn is_optional(&self) -> bool {
        (self.default)(&Scenario::default()) == Setting::Unset
    }

    /// The part of a scenario that holds it, such as `traffic`.
    pub fn group(&self) -> &'static str {
        self.path.split_once('.').map_or(self.path, |(group, _)| group)
    }

    pub fn scope(&self) -> Scope {
        match ENDS.iter().find(|end| end.name == self.group()) {
            Some(end) if [&end.cores, &end.crypto_ms].contains(&self) => Scope::Design,
            Some(_) => Scope::Either,
            None if keys::LIVES.contains(&self) => Scope::Either,
            None if self.group() == "suite" => Scope::Design,
            None => Scope::Shared,
        }
    }
}

/// Whose value a control sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "ParameterScope")]
pub enum Scope {
    /// That of all designs: none may override it.
    Shared,
    /// That of all designs, unless one has its own.
    Either,
    /// The selected design's, since this is what makes a design.
    Design,
}

impl PartialEq for Parameter {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The values that a parameter accepts.
#[derive(Clone, Copy)]
pub enum Domain {
    Number(Range),
    /// One of a few numbers.
    Listed(&'static [u32]),
    Flag,
    Choice(fn() -> Vec<Choice>),
    Processor,
    Radio,
}

#[derive(Clone, Copy)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    pub whole: bool,
    /// Sliders and axes are logarithmic unless told otherwise.
    pub log: bool,
    /// The stretch that a slider or an axis covers, where that is less than all of the range.
    pub usual: Option<UsualRange>,
}

pub type UsualRange = fn(&Scenario) -> (f64, f64);

impl Domain {
    pub const fn whole(min: u32, max: u32) -> Self {
        Self::Number(Range { min: min as f64, max: max as f64, whole: true, log: false, usual: None })
    }

    pub const fn real(min: f64, max: f64) -> Self {
        Self::Number(Range { min, max, whole: false, log: false, usual: None })
    }

    pub const fn log(self) -> Self {
        let Self::Number(range) = self else { panic!("only numbers have a scale") };
        Self::Number(Range { log: true, ..range })
    }

    pub const fn usually(self, usual: UsualRange) -> Self {
        let Self::Number(range) = self else { panic!("only numbers have a range") };
        Self::Number(Range { usual: Some(usual), ..range })
    }

    /// The span of a parameter that can lie along an axis.
    pub fn range(self) -> Option<Range> {
        match self {
            Self::Number(range) => Some(range),
            Self::Listed(values) => Self::whole(values[0], values[values.len() - 1]).range(),
            _ => None,
        }
    }

    /// The named values on offer.
    pub fn choices(self) -> Vec<Choice> {
        match self {
            Self::Choice(choices) => choices(),
            Self::Processor => {
                let of_kind = |kind: ProcessorKind| {
                    let processors = Processor::all().iter().filter(move |processor| processor.kind == kind);
                    processors.map(move |processor| Choice { group: kind.heading(), ..Choice::of(processor) })
                };
                ProcessorKind::ALL.into_iter().flat_map(of_kind).collect()
            }
            Self::Radio => Radio::all().iter().map(|radio| Choice::of(radio)).collect(),
            _ => Vec::new(),
        }
    }
}

impl Range {
    pub fn usual_in(&self, scenario: &Scenario) -> (f64, f64) {
        self.usual.map_or((self.min, self.max), |usual| usual(scenario))
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ParameterChoice")]
pub struct Choice {
    pub value: &'static str,
    pub label: &'static str,
    /// A heading to list it under; may be empty.
    pub group: &'static str,
    pub help: &'static str,
}

impl Choice {
    pub fn of(profile: &'static Profile) -> Self {
        Self { value: profile.id, label: &profile.name, group: "", help: profile.about }
    }
}

/// Choices from rows of value, label and help line.
pub fn choices(rows: &[[&'static str; 3]]) -> Vec<Choice> {
    rows.iter().map(|&[value, label, help]| Choice { value, label, group: "", help }).collect()
}

/// The value of a parameter.
#[derive(Clone, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Setting {
    /// An optional number that is left out.
    Unset,
    Number(f64),
    Flag(bool),
    Choice(&'static str),
    /// A processor or a radio with changed constants.
    Custom(
        #[serde(serialize_with = "serialize_custom")]
        #[schemars(with = "Custom")]
        Rc<Custom>,
    ),
}

fn serialize_custom<S: serde::Serializer>(custom: &Rc<Custom>, serializer: S) -> Result<S::Ok, S::Error> {
    custom.as_ref().serialize(serializer)
}

/// For a parameter that always applies.
pub fn always(_: &Scenario) -> Option<&'static str> {
    None
}

/// The `reason` why a parameter is unused, unless it `applies`.
pub fn unless(applies: bool, reason: &'static str) -> Option<&'static str> {
    (!applies).then_some(reason)
}
