//! A user's own processor or radio: a built-in one with some constants changed.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Constant, Group, Key, Processor, Profile, Radio};

/// The form in which a custom profile travels in scenarios, links and files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "CustomProfile")]
pub struct Custom {
    /// The id of the profile that supplies every constant not given here.
    pub base: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Each in the unit that its name gives; operations in cycles. They hold under every choice of prices.
    #[serde(default)]
    pub constants: BTreeMap<String, Option<f64>>,
    /// The least and the most that some of `constants` could be, in the same units.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub ranges: BTreeMap<String, [f64; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldError {
    /// A dotted path within the custom profile, such as `constants.standbyMw`.
    pub field: String,
    pub message: String,
}

pub const LONGEST_NAME: usize = 60;
/// Wide enough for any real part, and narrow enough that no product of constants overflows.
const SMALLEST: f64 = 1e-9;
const LARGEST: f64 = 1e12;

impl Processor {
    pub const GROUPS: &[Group] = &[
        Group::Timing,
        Group::Power,
        Group::Engine,
        Group::Cycles,
        Group::Activity,
        Group::Memory,
        Group::Code,
        Group::Area,
    ];

    pub fn customise(custom: &Custom) -> Result<Self, FieldError> {
        let mut processor = Self::find(&custom.base)
            .ok_or_else(|| unknown("base", "hardware", &mut Self::all().iter().map(|processor| processor.id)))?
            .clone();
        apply(custom, &mut processor.profile, Self::GROUPS)?;
        Ok(processor)
    }
}

impl Radio {
    pub const GROUPS: &[Group] = &[Group::Radio, Group::WifiSleep, Group::Engine];

    pub fn customise(custom: &Custom) -> Result<Self, FieldError> {
        let mut radio = Self::find(&custom.base)
            .ok_or_else(|| unknown("base", "radio", &mut Self::all().iter().map(|radio| radio.id)))?
            .clone();
        apply(custom, &mut radio.0, Self::GROUPS)?;
        check_at_most(custom, &radio, Key::BeaconTime, Key::BeaconPeriod)?;
        check_at_most(custom, &radio, Key::DozeCurrent, Key::ListenCurrent)?;
        Ok(radio)
    }
}

fn apply(custom: &Custom, profile: &mut Profile, groups: &[Group]) -> Result<(), FieldError> {
    let name = custom.name.trim();
    if name.chars().count() > LONGEST_NAME {
        let message = format!("A name can have at most {LONGEST_NAME} characters.");
        return Err(FieldError { field: "name".into(), message });
    }
    if !name.is_empty() {
        profile.name = name.into();
    } else if !custom.constants.is_empty() {
        profile.name += " (edited)";
    }

    let keys = || Key::ALL.iter().copied().filter(|key| groups.contains(&key.group()));
    for (name, &value) in &custom.constants {
        let field = format!("constants.{name}");
        let key = keys()
            .find(|key| key.name() == name)
            .ok_or_else(|| unknown(&field, "constant", &mut keys().map(Key::name)))?;
        let refuse = |reason| FieldError { field, message: format!("{} {reason}.", key.label()) };
        let value = match key.group() {
            Group::Engine if profile.engine.is_none() => Err("has no meaning here: this part has no AES engine"),
            Group::WifiSleep if profile.nominal(Key::JoinTime).is_none() => Err("applies only to a Wi-Fi radio"),
            _ => check(key, value),
        };
        let mut constant = Constant::yours(key, value.map_err(refuse)?);
        constant.range = custom.ranges.get(name).copied();
        check_range(&constant).map_err(|reason| FieldError {
            field: format!("ranges.{name}"),
            message: format!("The range of “{}” {reason}.", key.label()),
        })?;
        profile.set(constant);
    }
    match custom.ranges.keys().find(|name| !custom.constants.contains_key(*name)) {
        Some(name) => Err(FieldError {
            field: format!("ranges.{name}"),
            message: "A range needs a value of the same name among the constants.".into(),
        }),
        None => Ok(()),
    }
}

fn check_range(&Constant { key, value, range, .. }: &Constant) -> Result<(), &'static str> {
    let Some([low, high]) = range else { return Ok(()) };
    if key == Key::Clock {
        return Err("has no meaning: it only says at which clock the power is stated");
    }
    let ends = check(key, Some(low))?..=check(key, Some(high))?;
    if ends.contains(&value) { Ok(()) } else { Err("must run from low to high, with its value inside") }
}

/// Refuses a change to `lesser` that puts it above `greater`, and the reverse where both are of Wi-Fi's sleep.
fn check_at_most(custom: &Custom, profile: &Profile, lesser: Key, greater: Key) -> Result<(), FieldError> {
    let is_changed = |key: &Key| key.group() == Group::WifiSleep && custom.constants.contains_key(key.name());
    match [lesser, greater].into_iter().find(is_changed) {
        Some(key) if profile.nominal(lesser) > profile.nominal(greater) => Err(FieldError {
            field: format!("constants.{}", key.name()),
            message: format!("“{}” cannot exceed “{}”.", lesser.label(), greater.label()),
        }),
        _ => Ok(()),
    }
}

fn check(key: Key, value: Option<f64>) -> Result<f64, &'static str> {
    match value {
        None => Err("is missing: give a number above zero"),
        Some(value) if value <= 0.0 => Err("must be above zero"),
        Some(value) if key == Key::SerialShare && value > 1.0 => Err("can be at most 1"),
        Some(value) if !(SMALLEST..=LARGEST).contains(&value) => Err("must lie between 10⁻⁹ and 10¹²"),
        Some(value) => Ok(value),
    }
}

fn unknown(field: &str, kind: &str, known: &mut dyn Iterator<Item = &'static str>) -> FieldError {
    let known: Vec<_> = known.collect();
    FieldError { field: field.into(), message: format!("Unknown {kind}. Choose from {}.", known.join(", ")) }
}
