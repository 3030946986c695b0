//! Processors, radios and batteries, each a named table of constants read from a data file.

mod constant;
mod custom;
mod file;
mod key;
mod parts;
mod registry;

use std::ops::{Deref, DerefMut};

pub use constant::{Bound, Constant, Origin, Prices};
pub use custom::{Custom, FieldError, LONGEST_NAME};
pub use key::{Group, Key};
pub use parts::{Board, EngineModes, ProcessorKind};

use crate::Number;

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// A custom profile keeps the id of its base.
    pub id: &'static str,
    pub name: String,
    /// One line for a student.
    pub about: &'static str,
    pub engine: Option<&'static EngineModes>,
    /// Indexed by key.
    constants: Vec<Option<Constant>>,
    /// The cycle counts that take precedence under [`Prices::Papers`].
    papers: Vec<Constant>,
    /// Those that do under [`Prices::Best`].
    best: Vec<Constant>,
}

impl Profile {
    pub fn constant(&self, key: Key, prices: Prices) -> Option<&Constant> {
        let preferred: &[Constant] = match prices {
            Prices::Papers => &self.papers,
            Prices::PlainC => &[],
            Prices::Best => &self.best,
        };
        preferred.iter().find(|constant| constant.key == key).or(self.constants[key as usize].as_ref())
    }

    pub fn constants(&self, prices: Prices) -> impl Iterator<Item = &Constant> {
        Key::ALL.iter().filter_map(move |&key| self.constant(key, prices))
    }

    /// Whether the choice of prices changes anything here.
    pub fn has_two_prices(&self) -> bool {
        !(self.papers.is_empty() && self.best.is_empty())
    }

    pub(crate) fn optional<N: Number>(&self, key: Key, prices: Prices, bound: Bound) -> Option<N> {
        self.constant(key, prices).map(|constant| N::constant(&self.name, constant, bound))
    }

    /// One that neither the choice of prices nor an estimate's range moves, in its base unit.
    pub fn nominal(&self, key: Key) -> Option<f64> {
        self.optional(key, Prices::Papers, Bound::Nominal)
    }

    pub(crate) fn required<N: Number>(&self, key: Key, prices: Prices, bound: Bound) -> N {
        self.optional(key, prices, bound).expect("every profile has its required constants")
    }

    /// Gives a constant another value, and leaves all that is known about it.
    pub fn hold(&mut self, key: Key, value: f64) {
        let tables = self.papers.iter_mut().chain(&mut self.best).chain(&mut self.constants[key as usize]);
        tables.filter(|constant| constant.key == key).for_each(|constant| constant.value = value);
    }

    fn set(&mut self, constant: Constant) {
        self.papers.retain(|other| other.key != constant.key);
        self.best.retain(|other| other.key != constant.key);
        let index = constant.key as usize;
        self.constants[index] = Some(constant);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Processor {
    profile: Profile,
    pub kind: ProcessorKind,
    clock_range_mhz: [f64; 2],
    /// How many it is sold with, where that is fixed.
    pub cores: Option<u32>,
    /// Where a 3 V battery cannot run it at every clock in its range.
    pub fastest_mhz_at_3_volts: Option<f64>,
    pub board: Option<&'static Board>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Radio(Profile, &'static [u32]);

#[derive(Clone, Debug, PartialEq)]
pub struct Battery(Profile);

macro_rules! registered {
    ($($kind:ident . $profile:tt in $list:ident),*) => {$(
        impl $kind {
            pub fn all() -> &'static [Self] {
                &registry::$list
            }

            pub fn find(id: &str) -> Option<&'static Self> {
                Self::all().iter().find(|candidate| candidate.id == id)
            }
        }

        impl Deref for $kind {
            type Target = Profile;

            fn deref(&self) -> &Profile {
                &self.$profile
            }
        }

        impl DerefMut for $kind {
            fn deref_mut(&mut self) -> &mut Profile {
                &mut self.$profile
            }
        }
    )*};
}

registered!(Processor.profile in PROCESSORS, Radio.0 in RADIOS, Battery.0 in BATTERIES);

impl Processor {
    /// The clock at which the profile's power is stated.
    pub fn default_clock_mhz(&self) -> f64 {
        self.constant(Key::Clock, Prices::Papers).expect("every processor has a clock").value
    }

    /// The clocks worth offering on a slider. Others are priced all the same.
    pub fn clock_range_mhz(&self) -> [f64; 2] {
        let [slowest, fastest] = self.clock_range_mhz;
        [slowest.min(self.default_clock_mhz()), fastest.max(self.default_clock_mhz())]
    }
}

impl Radio {
    /// Empty where its network has only one band.
    pub fn bands_mhz(&self) -> &'static [u32] {
        self.1
    }
}

impl Battery {
    /// A 3 V battery of a typed capacity.
    pub fn of_capacity(milliamp_hours: f64) -> Self {
        let mut profile = Self::all()[0].0.clone();
        profile.name = "Your battery".into();
        profile.set(Constant::yours(Key::Capacity, milliamp_hours));
        // It ages as the coin cell does, but nothing is known of the load that it can bear.
        for key in [Key::SteadyCurrent, Key::PulseCurrent] {
            profile.constants[key as usize] = None;
        }
        Self(profile)
    }
}
