//! A number that records how it was computed. The record lies on a tape beside it, so that the number stays `Copy`.

use std::cell::RefCell;
use std::fmt::Display;
use std::ops::{Add, Div, Mul, Sub};

use super::{Number, Working};
use crate::{Bound, Constant, Key};

/// Meaningful only inside [`trace`].
#[derive(Clone, Copy, Debug)]
pub struct Traced {
    value: f64,
    pub(super) index: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    Larger,
    Smaller,
}

pub(super) struct Label {
    pub name: String,
    pub unit: &'static str,
}

pub(super) enum Node {
    Literal,
    Input(Label),
    Constant { owner: String, constant: Constant },
    Solved(Label, Vec<Traced>),
    Named(Label, Traced),
    Operation(Operator, Traced, Traced),
}

thread_local! {
    static TAPE: RefCell<Vec<Node>> = const { RefCell::new(Vec::new()) };
}

/// Runs `compute`, and sets out the steps that its result depends on.
pub fn trace<Error>(compute: impl FnOnce() -> Result<Traced, Error>) -> Result<Working, Error> {
    let outer = TAPE.take();
    let result = compute();
    let tape = TAPE.replace(outer);
    Ok(Working::of(result?, &tape))
}

/// The keys of the constants that `compute` reads, with repeats.
pub fn keys_read<T>(compute: impl FnOnce() -> T) -> Vec<Key> {
    let outer = TAPE.take();
    compute();
    let key = |node| if let Node::Constant { constant, .. } = node { Some(constant.key) } else { None };
    TAPE.replace(outer).into_iter().filter_map(key).collect()
}

fn record(value: f64, node: Node) -> Traced {
    TAPE.with_borrow_mut(|tape| {
        tape.push(node);
        Traced { value, index: tape.len() - 1 }
    })
}

fn label(name: impl Display, unit: &'static str) -> Label {
    Label { name: name.to_string(), unit }
}

impl Number for Traced {
    fn literal(value: f64) -> Self {
        record(value, Node::Literal)
    }

    fn constant(owner: &str, constant: &Constant, bound: Bound) -> Self {
        record(constant.in_base_unit(bound), Node::Constant { owner: owner.into(), constant: constant.clone() })
    }

    fn value(self) -> f64 {
        self.value
    }

    fn input(name: impl Display, value: f64, unit: &'static str) -> Self {
        record(value, Node::Input(label(name, unit)))
    }

    fn solved(name: impl Display, value: f64, unit: &'static str, from: &[Self]) -> Self {
        record(value, Node::Solved(label(name, unit), from.to_vec()))
    }

    fn named(self, name: impl Display, unit: &'static str) -> Self {
        record(self.value, Node::Named(label(name, unit), self))
    }

    fn larger(self, other: Self) -> Self {
        record(self.value.max(other.value), Node::Operation(Operator::Larger, self, other))
    }

    fn smaller(self, other: Self) -> Self {
        record(self.value.min(other.value), Node::Operation(Operator::Smaller, self, other))
    }
}

macro_rules! recorded {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Traced {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                record(self.value.$method(other.value), Node::Operation(Operator::$operator, self, other))
            }
        }
    )*};
}

recorded!(Add add, Sub sub, Mul mul, Div div);
