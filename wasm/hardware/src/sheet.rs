//! A profile laid out as a form: each constant with its origin, and a blank for each that could be added.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Constant, Group, Key, Origin, Prices, Profile, Source};

/// Constants that most profiles go without, and that a user may well want to give.
const OFFERED: [Key; 5] = [Key::Delay, Key::FrameCycles, Key::StaticPower, Key::CcmBlock, Key::IdleCurrent];

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "ProfileSheet")]
pub struct Sheet {
    pub name: String,
    pub about: &'static str,
    pub has_two_prices: bool,
    pub sections: Vec<SheetSection>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SheetSection {
    pub title: &'static str,
    pub help: &'static str,
    pub rows: Vec<SheetRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SheetRow {
    /// As in a custom profile's `constants`.
    pub name: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    /// In `unit`, as is the range. Absent, with its origin and source, where the profile goes without.
    pub value: Option<f64>,
    pub range: Option<[f64; 2]>,
    pub origin: Option<Origin>,
    pub source: Option<Source>,
    pub note: &'static str,
}

impl Profile {
    pub fn sheet(&self, groups: &[Group], prices: Prices) -> Sheet {
        let section = |&group: &Group| {
            let keys = Key::ALL.iter().filter(|key| key.group() == group);
            let rows: Vec<_> = keys.filter_map(|&key| self.row(key, prices)).collect();
            let (title, help) = heading(group);
            (!rows.is_empty()).then_some(SheetSection { title, help, rows })
        };
        let sections = groups.iter().filter_map(section).collect();
        Sheet { name: self.name.clone(), about: self.about, has_two_prices: self.has_two_prices(), sections }
    }

    fn row(&self, key: Key, prices: Prices) -> Option<SheetRow> {
        let constant = self.constant(key, prices);
        let without = if key == Key::CcmBlock { "Two AES blocks, unless given." } else { "None, unless given." };
        let without = if key == Key::IdleCurrent { "The listening current, unless given." } else { without };
        (constant.is_some() || OFFERED.contains(&key)).then(|| SheetRow {
            name: key.name(),
            label: key.label(),
            unit: key.unit(),
            value: constant.map(|constant| constant.value),
            range: constant.and_then(|constant| constant.range),
            origin: constant.map(|constant| constant.origin),
            source: constant.map(|constant| constant.source()),
            note: constant.map_or(without, Constant::note),
        })
    }
}

fn heading(group: Group) -> (&'static str, &'static str) {
    match group {
        Group::Timing => ("Timing", "The serial share is the part of parallel work that more cores cannot speed up."),
        Group::Power => {
            ("Power", "A busy core draws static plus dynamic power. Only the dynamic part follows the clock.")
        }
        Group::Cycles => ("Operations", "Clock cycles for one of each."),
        Group::Activity => ("Circuits", "Each circuit's dynamic power, as a multiple of the AES core's."),
        Group::Engine => {
            ("AES engine", "A block takes the engine's time, the processor's work and the bus's, in turn.")
        }
        Group::WifiSleep => ("Wi-Fi sleep", "Light sleep stays associated. Deep sleep boots and joins again."),
        Group::Radio => ("Currents", "The network sets the radio's speed; the radio sets what that time costs."),
        Group::Battery => ("Battery", ""),
        Group::Memory => ("Memory", "What the chip has, and what a key exchange needs beside its keys and messages."),
        Group::Code => ("Code size", "Each primitive's code and constant tables, without the mode around it."),
        Group::Area => ("Area", "Logic cells of each circuit. Every core has its own."),
    }
}
