//! Scenarios as users write them, checked against the declared parameters.

use std::rc::Rc;

use airtoll_hardware::{Custom, Key, Processor, Radio};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Domain, Parameter, Scenario, Scope, Setting, parameters};
use crate::problem::{Problem, unknown_name};
use crate::read;
use crate::words::{list, plain_number};

pub const SCENARIO_VERSION: u32 = 1;
/// Fields that set no parameter. An editor reads `$schema`.
const ABOUT_THE_FILE: [&str; 2] = ["version", "$schema"];

/// A scenario's JSON, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ScenarioJson(pub Value);

/// The part of a scenario's JSON that a design may replace: the suite and the ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Overrides(pub Map<String, Value>);

impl ScenarioJson {
    pub fn read(&self) -> Result<Scenario, Problem> {
        let Value::Object(fields) = &self.0 else {
            return Err(Problem::new("", "A scenario is an object, such as {\"version\": 1}."));
        };
        match fields.get("version").map(Value::as_f64) {
            Some(Some(version)) if version == f64::from(SCENARIO_VERSION) => read_fields(fields, "", Whose::Scenario),
            Some(Some(version)) if version > f64::from(SCENARIO_VERSION) => Err(Problem::new(
                "version",
                format!(
                    "This scenario is version {}, from a newer Airtoll. This one reads version 1.",
                    plain_number(version)
                ),
            )),
            Some(_) => Err(Problem::new("version", "The version must be the number 1.")),
            None => read_fields(fields, "", Whose::Scenario)
                .and(Err(Problem::new("version", "The version is missing. Add \"version\": 1."))),
        }
    }
}

impl Overrides {
    pub fn of(given: &Scenario) -> Self {
        Self(given.written_into(serde_json::json!({})).as_object().cloned().unwrap_or_default())
    }

    pub fn read(&self) -> Result<Scenario, Problem> {
        read_fields(&self.0, "", Whose::Design)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Whose {
    Scenario,
    Design,
}

fn read_fields(fields: &Map<String, Value>, prefix: &str, whose: Whose) -> Result<Scenario, Problem> {
    let names = || {
        let is_whole = whose == Whose::Scenario;
        let allowed = parameters::all().filter(move |parameter| is_whole || parameter.scope() != Scope::Shared);
        let paths = allowed.map(|parameter| parameter.path).chain(ABOUT_THE_FILE.into_iter().filter(move |_| is_whole));
        paths.filter_map(|path| path.strip_prefix(prefix)?.split('.').next())
    };
    let mut scenario = Scenario::default();
    for (name, value) in fields {
        let path = format!("{prefix}{name}");
        if !names().any(|known| known == name) {
            let mut paths = parameters::all().map(|parameter| parameter.path);
            let message = if parameters::is_group(&path) {
                format!("All designs share \"{name}\": set it in the scene's scenario.")
            } else if let Some(place) = paths.find(|known| known.rsplit('.').next() == Some(name)) {
                format!("\"{name}\" does not belong here. Did you mean \"{place}\"?")
            } else {
                unknown_name("field", name, &mut names())
            };
            return Err(Problem::new(path.chars().take(80).collect::<String>(), message));
        }
        match (parameters::all().find(|parameter| parameter.path == path), value) {
            (Some(parameter), _) => scenario.set(parameter, parameter.accept(value)?),
            (None, _) if ABOUT_THE_FILE.contains(&path.as_str()) => {}
            (None, Value::Object(inner)) => {
                scenario.given.extend(read_fields(inner, &format!("{path}."), whose)?.given)
            }
            (None, _) => {
                return Err(Problem::new(path, format!("\"{name}\" must be an object with fields of its own.")));
            }
        }
    }
    Ok(scenario)
}

impl Parameter {
    /// The setting that a user's value stands for, or what would work instead.
    pub fn accept(&self, value: &Value) -> Result<Setting, Problem> {
        let refuse = |wanted: String| Problem::new(self.path, format!("{} must be {wanted}.", self.label));
        let number = value.as_f64();
        match (self.domain, value) {
            (Domain::Number(_), Value::Null) if self.is_optional() => Ok(Setting::Unset),
            (Domain::Number(range), _) => number
                .filter(|number| (range.min..=range.max).contains(number) && (!range.whole || number.fract() == 0.0))
                .map(Setting::Number)
                .ok_or_else(|| {
                    let kind = if range.whole { "a whole number" } else { "a number" };
                    let span =
                        format!("{kind} from {} to {} {}", plain_number(range.min), plain_number(range.max), self.unit);
                    refuse(span.trim_end().into())
                }),
            (Domain::Listed(values), _) => number
                .filter(|number| values.iter().any(|listed| f64::from(*listed) == *number))
                .map(Setting::Number)
                .ok_or_else(|| refuse(list(&values.iter().map(u32::to_string).collect::<Vec<_>>(), "or"))),
            (Domain::Flag, _) => value.as_bool().map(Setting::Flag).ok_or_else(|| refuse("true or false".into())),
            (Domain::Processor | Domain::Radio, Value::Object(_)) => {
                self.accept_custom(value).map_err(|problem| problem.within(self.path))
            }
            _ => {
                let names: Vec<_> = self.domain.choices().iter().map(|choice| choice.value).collect();
                let Some(name) = value.as_str() else {
                    return Err(refuse(list(
                        &names.iter().map(|name| format!("\"{name}\"")).collect::<Vec<_>>(),
                        "or",
                    )));
                };
                let known = names.iter().find(|known| **known == name).map(|known| Setting::Choice(known));
                known.ok_or_else(|| Problem::new(self.path, unknown_name("value", name, &mut names.iter().copied())))
            }
        }
    }

    fn accept_custom(&self, value: &Value) -> Result<Setting, Problem> {
        let custom: Custom = read::typed(value)?;
        let (groups, customised) = match self.domain {
            Domain::Radio => (Radio::GROUPS, Radio::customise(&custom).map(drop)),
            _ => (Processor::GROUPS, Processor::customise(&custom).map(drop)),
        };
        let known = || Key::ALL.iter().filter(|key| groups.contains(&key.group())).map(|key| key.name());
        let constants = custom.constants.keys().map(|name| ("constants", name));
        let mut names = constants.chain(custom.ranges.keys().map(|name| ("ranges", name)));
        if let Some((table, name)) = names.find(|(_, name)| !known().any(|known| known == *name)) {
            return Err(Problem::new(name.as_str(), unknown_name("constant", name, &mut known())).within(table));
        }
        customised?;
        Ok(Setting::Custom(Rc::new(custom)))
    }
}

impl Scenario {
    /// What was given, as JSON that `ScenarioJson::read` reads back.
    pub fn to_json(&self) -> ScenarioJson {
        ScenarioJson(self.written_into(serde_json::json!({ "version": SCENARIO_VERSION })))
    }

    fn written_into(&self, mut json: Value) -> Value {
        for (parameter, setting) in &self.given {
            let place = parameter.path.split('.').fold(&mut json, |object, name| &mut object[name]);
            *place = serde_json::to_value(setting).unwrap_or_default();
        }
        json
    }
}
