//! A number that knows the origins and sources of the constants in it.

use std::ops::{Add, BitOr, Div, Mul, Sub};

use super::Number;
use crate::{Bound, Constant, Group, Key, Origin, Source};

/// What a result rests on. `a | b` is what two results rest on together.
///
/// One word, since every operation joins two: a bit for each source, then for each origin, and then for each origin of
/// a cycle count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Basis(u64);

pub(crate) const MOST_SOURCES: usize = u64::BITS as usize - 2 * Origin::ALL.len();

const fn bit(origin: Origin) -> u64 {
    1 << (MOST_SOURCES + origin as usize)
}

const fn price_bit(origin: Origin) -> u64 {
    bit(origin) << Origin::ALL.len()
}

impl Basis {
    pub(crate) fn of(key: Key, origin: Origin, source_index: usize) -> Self {
        Self(1 << source_index | bit(origin) | if key.group() == Group::Cycles { price_bit(origin) } else { 0 })
    }

    fn has(self, bits: u64) -> bool {
        self.0 & bits != 0
    }

    /// From the strongest to the weakest.
    pub fn origins(self) -> impl Iterator<Item = Origin> {
        Origin::ALL.into_iter().filter(move |&origin| self.has(bit(origin)))
    }

    /// `None` when no hardware constant entered the result.
    pub fn weakest(self) -> Option<Origin> {
        self.origins().last()
    }

    /// Whether the low and high bounds can differ from the nominal result.
    pub fn is_estimate(self) -> bool {
        self.has(bit(Origin::Estimated))
    }

    /// Whether other people's cycle counts stand beside ours, so that coding style is part of any difference.
    /// Ask this of the crypto times under comparison: an energy also holds a sliver of key set-up.
    pub fn mixes_prices(self) -> bool {
        self.has(price_bit(Origin::Published) | price_bit(Origin::Fitted))
            && self.has(price_bit(Origin::Simulated) | price_bit(Origin::Estimated))
    }

    pub fn sources(self) -> impl Iterator<Item = Source> {
        let cited = move |(index, source): (usize, &Source)| self.has(1 << index).then_some(*source);
        Source::all().iter().enumerate().filter_map(cited)
    }
}

impl BitOr for Basis {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sourced {
    pub value: f64,
    pub basis: Basis,
}

impl Number for Sourced {
    fn literal(value: f64) -> Self {
        Self { value, basis: Basis::default() }
    }

    fn constant(_owner: &str, constant: &Constant, bound: Bound) -> Self {
        Self { value: constant.in_base_unit(bound), basis: constant.basis }
    }

    fn value(self) -> f64 {
        self.value
    }

    fn solved(_name: impl std::fmt::Display, value: f64, _unit: &'static str, from: &[Self]) -> Self {
        Self { value, basis: from.iter().fold(Basis::default(), |basis, given| basis | given.basis) }
    }

    fn solver(from: &[Self]) -> impl Fn(&str, f64, &'static str) -> Self {
        let Self { basis, .. } = Self::solved("", 0.0, "", from);
        move |_, value, _| Self { value, basis }
    }

    // The choice between two numbers rests on both.
    fn larger(self, other: Self) -> Self {
        Self { value: self.value.max(other.value), basis: self.basis | other.basis }
    }

    fn smaller(self, other: Self) -> Self {
        Self { value: self.value.min(other.value), basis: self.basis | other.basis }
    }
}

macro_rules! arithmetic {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Sourced {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { value: self.value.$method(other.value), basis: self.basis.bitor(other.basis) }
            }
        }
    )*};
}

arithmetic!(Add add, Sub sub, Mul mul, Div div);
