//! A traced computation, set out as a student would write it down.

use schemars::JsonSchema;
use serde::Serialize;

use super::notation::quantity;
use super::traced::{Label, Node, Operator};
use super::{Number, Traced};
use crate::{Bound, Constant, Origin, Source};

#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "Derivation")]
pub struct Working {
    /// Each step uses only what is given and earlier steps. The last is the result, unless that is itself given.
    pub steps: Vec<WorkingStep>,
    pub given: Vec<Given>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct WorkingStep {
    pub name: String,
    /// In words: `Sealing cycles ÷ Clock`. For a solver's result, what the solver was given.
    pub formula: String,
    /// The formula with its numbers put in: `60,718 cycles ÷ 8 MHz`.
    pub numbers: String,
    /// In the base unit.
    pub value: f64,
    /// The value with its unit.
    pub result: String,
    /// Found by the network model, which a calculator cannot follow.
    pub solved: bool,
}

/// A constant of the hardware, or, without an origin, a setting of the scenario.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Given {
    pub name: String,
    /// The value with its unit.
    pub shown: String,
    /// The profile that holds the constant.
    pub owner: Option<String>,
    pub origin: Option<Origin>,
    pub source: Option<Source>,
    /// An estimate's range, with units.
    pub range: Option<String>,
    pub note: &'static str,
}

/// Part of a formula, both ways.
struct Phrase {
    words: String,
    numbers: String,
    /// The operator applied last, which decides on brackets.
    outermost: Option<Operator>,
}

impl Working {
    pub(super) fn of(result: Traced, tape: &[Node]) -> Self {
        let mut writer = Writer { tape, working: Self::default(), written: vec![false; tape.len()] };
        match &tape[result.index] {
            Node::Operation(..) => writer.step(&Label { name: "Result".into(), unit: "" }, result),
            _ => drop(writer.phrase(result)),
        }
        writer.working
    }
}

struct Writer<'a> {
    tape: &'a [Node],
    working: Working,
    /// By tape index, so that a step used in many places is walked once.
    written: Vec<bool>,
}

impl Writer<'_> {
    /// How `number` reads within a formula. Writes down whatever it refers to.
    fn phrase(&mut self, number: Traced) -> Phrase {
        let first_use = !std::mem::replace(&mut self.written[number.index], true);
        let value = number.value();
        let (name, unit) = match &self.tape[number.index] {
            Node::Literal => (quantity(value, ""), ""),
            Node::Operation(operator, left, right) => return join(*operator, self.phrase(*left), self.phrase(*right)),
            Node::Input(label) => {
                push_new(&mut self.working.given, setting(label, value));
                (label.name.clone(), label.unit)
            }
            Node::Constant { owner, constant } => {
                push_new(&mut self.working.given, sourced(owner, constant, value));
                (constant.key.label().into(), constant.key.base_unit().0)
            }
            Node::Solved(label, from) => {
                if first_use {
                    self.solution(label, value, from);
                }
                (label.name.clone(), label.unit)
            }
            // A second name for the same number would be a step that does nothing.
            Node::Named(_, inner) if matches!(self.tape[inner.index], Node::Named(..)) => return self.phrase(*inner),
            Node::Named(label, formula) => {
                if first_use {
                    self.step(label, *formula);
                }
                (label.name.clone(), label.unit)
            }
        };
        Phrase { words: name, numbers: quantity(value, unit), outermost: None }
    }

    fn step(&mut self, label: &Label, formula: Traced) {
        let phrase = self.phrase(formula);
        self.write(label, formula.value(), phrase, false);
    }

    fn solution(&mut self, label: &Label, value: f64, from: &[Traced]) {
        let (words, numbers): (Vec<_>, Vec<_>) =
            from.iter().map(|&given| self.phrase(given)).map(|phrase| (phrase.words, phrase.numbers)).unzip();
        self.write(
            label,
            value,
            Phrase { words: words.join("; "), numbers: numbers.join("; "), outermost: None },
            true,
        );
    }

    fn write(&mut self, label: &Label, value: f64, phrase: Phrase, solved: bool) {
        let result = quantity(value, label.unit);
        let name = label.name.clone();
        let step = WorkingStep { name, formula: phrase.words, numbers: phrase.numbers, value, result, solved };
        push_new(&mut self.working.steps, step);
    }
}

fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

fn setting(label: &Label, value: f64) -> Given {
    let shown = quantity(value, label.unit);
    Given { name: label.name.clone(), shown, owner: None, origin: None, source: None, range: None, note: "" }
}

fn sourced(owner: &str, constant: &Constant, value: f64) -> Given {
    let unit = constant.key.base_unit().0;
    let at = |bound| quantity(constant.in_base_unit(bound), unit);
    Given {
        name: constant.key.label().into(),
        shown: quantity(value, unit),
        owner: Some(owner.into()),
        origin: Some(constant.origin),
        source: Some(constant.source()),
        range: constant.range.map(|_| format!("{} to {}", at(Bound::Low), at(Bound::High))),
        note: constant.note(),
    }
}

fn join(operator: Operator, left: Phrase, right: Phrase) -> Phrase {
    use Operator::{Add, Div, Larger, Mul, Smaller, Sub};
    let is_sum = |phrase: &Phrase| matches!(phrase.outermost, Some(Add | Sub));
    let (opening, sign, closing, bracket_left, bracket_right) = match operator {
        Add => ("", " + ", "", false, false),
        Sub => ("", " − ", "", false, is_sum(&right)),
        Mul => ("", " × ", "", is_sum(&left), is_sum(&right)),
        Div => ("", " ÷ ", "", is_sum(&left), is_sum(&right) || matches!(right.outermost, Some(Mul | Div))),
        Larger => ("max(", "; ", ")", false, false),
        Smaller => ("min(", "; ", ")", false, false),
    };
    let bracketed = |text: String, needed: bool| if needed { format!("({text})") } else { text };
    let write = |left, right| {
        format!("{opening}{}{sign}{}{closing}", bracketed(left, bracket_left), bracketed(right, bracket_right))
    };
    Phrase {
        words: write(left.words, right.words),
        numbers: write(left.numbers, right.numbers),
        outermost: Some(operator),
    }
}
