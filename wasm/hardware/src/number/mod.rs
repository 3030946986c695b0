//! The three kinds of number over which formulas are written.
//!
//! | Type | Keeps |
//! |---|---|
//! | `f64` | the value |
//! | [`Sourced`] | also what it rests on, at next to no cost |
//! | [`Traced`] | also every step that led to it |

mod notation;
mod sourced;
mod traced;
mod working;

use std::fmt::Display;
use std::ops::{Add, Div, Mul, Sub};

pub(crate) use sourced::MOST_SOURCES;
pub use sourced::{Basis, Sourced};
pub use traced::{Traced, keys_read, trace};
pub use working::{Given, Working, WorkingStep};

use crate::{Bound, Constant};

/// Values are in base units: `"s"`, `"J"`, `"W"`, `"Hz"`. Pass a computed name as `format_args!`, which costs nothing
/// unless the number is traced.
pub trait Number: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self> {
    /// A number that needs no name, such as the 8 bits of a byte.
    fn literal(value: f64) -> Self;

    /// A constant of the profile called `owner`.
    fn constant(owner: &str, constant: &Constant, bound: Bound) -> Self;

    fn value(self) -> f64;

    /// A setting of the scenario, or a count of the suite's.
    fn input(_name: impl Display, value: f64, _unit: &'static str) -> Self {
        Self::literal(value)
    }

    /// A result of a solver that was given `from`, and so rests on whatever those rest on.
    fn solved(_name: impl Display, value: f64, _unit: &'static str, _from: &[Self]) -> Self {
        Self::literal(value)
    }

    /// The same for a solver with many results.
    fn solver(from: &[Self]) -> impl Fn(&str, f64, &'static str) -> Self {
        move |name, value, unit| Self::solved(name, value, unit, from)
    }

    /// Makes this a step of the working.
    fn named(self, _name: impl Display, _unit: &'static str) -> Self {
        self
    }

    fn larger(self, other: Self) -> Self {
        if other.value() > self.value() { other } else { self }
    }

    fn smaller(self, other: Self) -> Self {
        if other.value() < self.value() { other } else { self }
    }

    /// With a term that may not apply.
    fn plus(self, term: Option<Self>) -> Self {
        term.map_or(self, |term| self + term)
    }

    /// The sum of those that apply, if any does.
    fn either(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        first.map(|first| first.plus(second)).or(second)
    }

    /// A sum that does not begin with "0 +".
    fn total(terms: impl IntoIterator<Item = Self>) -> Self {
        terms.into_iter().reduce(Add::add).unwrap_or_else(|| Self::literal(0.0))
    }
}

impl Number for f64 {
    fn literal(value: f64) -> Self {
        value
    }

    fn constant(_owner: &str, constant: &Constant, bound: Bound) -> Self {
        constant.in_base_unit(bound)
    }

    fn value(self) -> f64 {
        self
    }
}
