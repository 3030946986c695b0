//! A figure about hardware, with how far it can be trusted.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Key;
use crate::{Basis, Source};

/// From the strongest to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// Printed in a paper or a datasheet.
    Published,
    /// Chosen so that someone's measurements come out.
    Fitted,
    /// Counted by running our C kernels on a processor simulator.
    Simulated,
    /// A judgement, with a range.
    Estimated,
    /// Typed in or measured by the user.
    Yours,
}

impl Origin {
    pub const ALL: [Origin; 5] = [Self::Published, Self::Fitted, Self::Simulated, Self::Estimated, Self::Yours];

    pub fn name(self) -> &'static str {
        ["published", "fitted", "simulated", "estimated", "yours"][self as usize]
    }
}

/// Which cycle counts to use where there are several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Prices {
    #[default]
    Papers,
    PlainC,
    /// The fastest published code.
    Best,
}

/// Which end of its range every estimate takes. `Low` is the cheap end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Nominal,
    Low,
    High,
}

impl Bound {
    /// For a constant of which more is cheaper, such as a battery's capacity.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Nominal => Self::Nominal,
            Self::Low => Self::High,
            Self::High => Self::Low,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Constant {
    pub key: Key,
    /// In the key's unit, as is the range.
    pub value: f64,
    pub range: Option<[f64; 2]>,
    pub origin: Origin,
    /// Its place in the table that `build.rs` writes.
    pub(super) note: usize,
    source_index: usize,
    /// Kept, as is the next, because sweeps read constants far more often than profiles are made.
    unit_size: f64,
    pub(crate) basis: Basis,
}

impl Constant {
    pub(super) fn new(key: Key, value: f64, origin: Origin, source: &str) -> Option<Self> {
        let source_index = Source::position(source)?;
        let (unit_size, basis) = (key.base_unit().1, Basis::of(key, origin, source_index));
        Some(Self { key, value, range: None, origin, note: 0, source_index, unit_size, basis })
    }

    pub(super) fn yours(key: Key, value: f64) -> Self {
        Self::new(key, value, Origin::Yours, "yours").expect("the user is a source")
    }

    pub(super) fn estimate(&mut self, range: [f64; 2]) {
        (self.origin, self.range) = (Origin::Estimated, Some(range));
        self.basis = Basis::of(self.key, self.origin, self.source_index);
    }

    /// How the figure was arrived at, where the source does not simply print it.
    pub fn note(&self) -> &'static str {
        static NOTES: &[&str] = include!(concat!(env!("OUT_DIR"), "/notes.rs"));
        NOTES[self.note]
    }

    pub fn source(&self) -> Source {
        Source::all()[self.source_index]
    }

    /// In hertz, watts, seconds and the like.
    pub fn in_base_unit(&self, bound: Bound) -> f64 {
        let written = match (self.range, bound) {
            (Some([low, _]), Bound::Low) => low,
            (Some([_, high]), Bound::High) => high,
            _ => self.value,
        };
        written * self.unit_size
    }
}
