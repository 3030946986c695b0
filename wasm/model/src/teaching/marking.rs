//! The right answer to one question of a lab, computed on a student's variant.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::TextPiece;
use super::ask::{Ask, AskKind, Varied, fix};
use super::explain::fill;
use super::term::Moment;
use crate::cautions::DISQUALIFYING;
use crate::choosing::Need;
use crate::document::Scene;
use crate::metric::Metric;
use crate::problem::Problem;
use crate::read;
use crate::scenario::{Scenario, Setting, parameters};
use crate::scene::locks::Locks;
use crate::scene::names::summary;
use crate::simulation::{Sharpness, method};
use crate::words::plain_number;

const USUAL_TOLERANCE: f64 = 0.02;
/// Values that differ by less than this share show alike in three digits, so either may be called the lowest.
const TIE: f64 = 0.001;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KeyRequest {
    /// The student's variant, as the step starts.
    pub scene: Scene,
    /// For a design: the scene as the student left it.
    #[serde(default)]
    pub submitted: Option<Scene>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Solution {
    /// Each of these is right.
    Choice { right: Vec<String> },
    /// In a base unit, where `ratio` is a share from 0 to 1.
    Number { value: f64, unit: &'static str, tolerance: f64 },
    /// A person marks it.
    Sentence,
    /// The design meets the needs if it misses none, and has no problem.
    Design { summary: String, missed: Vec<Need>, problem: Option<String> },
}

pub fn solve_question(KeyRequest { scene, submitted }: &KeyRequest) -> Result<Solution, Problem> {
    let ask = Ask::of(scene)?.ok_or_else(|| Problem::new("ask", "This scene asks nothing."))?;
    let key = ask.key.clone().unwrap_or_default();
    let refusal = |message: String| Problem::new("ask.key", message);
    let moment = || Moment::by(scene, method(Sharpness::Final));
    match ask.kind {
        AskKind::Sentence => Ok(Solution::Sentence),
        AskKind::Design => judge_design(scene, submitted.as_ref().unwrap_or(scene), &ask),
        AskKind::Choice if key.formula.trim().is_empty() => {
            let right = key.choice.and_then(|at| ask.choices.get(at));
            Ok(Solution::Choice {
                right: vec![right.ok_or_else(|| refusal("No choice is named as right.".into()))?.clone()],
            })
        }
        AskKind::Choice => {
            let computed = computed_words(&key.formula, &moment()?).map_err(refusal)?;
            let is_right = |choice: &&String| computed.iter().any(|words| words.eq_ignore_ascii_case(choice.trim()));
            let right: Vec<String> = ask.choices.iter().filter(is_right).cloned().collect();
            let absent = || {
                refusal(format!("The right answer is “{}”, which is not among the choices.", computed.join("” or “")))
            };
            if right.is_empty() { Err(absent()) } else { Ok(Solution::Choice { right }) }
        }
        AskKind::Number => {
            let (moment, tolerance) = (moment()?, key.tolerance.unwrap_or(USUAL_TOLERANCE));
            match fill(&key.formula, [&moment; 2]).map_err(refusal)? {
                TextPiece::Quantity { value, unit } | TextPiece::Setting { value, unit } => {
                    Ok(Solution::Number { value, unit, tolerance })
                }
                TextPiece::Change { value } => Ok(Solution::Number { value, unit: "ratio", tolerance }),
                _ => Err(refusal("This formula gives words, and the question asks for a number.".into())),
            }
        }
    }
}

/// Refuses a question that has no answer at some corner of the ranges from which students draw their inputs.
pub fn check_ranges(scene: &Scene) -> Result<(), Problem> {
    let vary = Ask::of(scene)?.map_or(Vec::new(), |ask| ask.vary);
    for corner in 0..1 << vary.len() {
        let (mut scene, mut inputs) = (scene.clone(), Vec::new());
        for (at, Varied { parameter, min, max }) in vary.iter().enumerate() {
            let (parameter, value) = (parameters::find(parameter)?, if corner >> at & 1 == 0 { *min } else { *max });
            fix(&mut scene, parameter, value)?;
            inputs
                .push(format!("{} {} {}", parameter.label, plain_number(value), parameter.unit).trim_end().to_owned());
        }
        if let Err(Problem { message, .. }) = solve_question(&KeyRequest { scene, submitted: None }) {
            let inputs = inputs.join(", ");
            return Err(Problem::new(
                "ask.vary",
                format!("A student who draws {inputs} would have no answer. {message}"),
            ));
        }
    }
    Ok(())
}

/// `lowest energy` and `highest batteryLife` give designs' names. Other formulas are placeholders.
fn computed_words(formula: &str, moment: &Moment) -> Result<Vec<String>, String> {
    let (sign, name) = match formula.split_whitespace().collect::<Vec<_>>()[..] {
        ["lowest", name] => (-1.0, name),
        ["highest", name] => (1.0, name),
        _ => {
            let TextPiece::Words { text } = fill(formula, [moment; 2])? else {
                return Err("This formula gives a number, and the question asks for a choice.".into());
            };
            return Ok(vec![text]);
        }
    };
    let metric: Metric = read::typed(&name.into()).map_err(|problem| problem.message)?;
    let values: Vec<_> =
        moment.shown().filter_map(|design| Some((design, sign * design.values.get(metric)?))).collect();
    let best = values.iter().map(|(_, value)| *value).reduce(f64::max).ok_or(metric.gap())?;
    Ok(values
        .iter()
        .filter(|(_, value)| best - value <= TIE * best.abs())
        .map(|(design, _)| design.name.clone())
        .collect())
}

/// Only what the scene leaves free is taken from the student, so an edited file cannot ease the task.
fn judge_design(scene: &Scene, submitted: &Scene, ask: &Ask) -> Result<Solution, Problem> {
    let theirs = submitted.scenarios().map_err(|problem| problem.within("submitted"))?.swap_remove(submitted.selected);
    let (given, locks) = (scene.scenarios()?.swap_remove(scene.selected), Locks::of(scene));
    let (mut design, mut chosen, mut problem) = (given.clone(), Scenario::default(), None);
    for parameter in parameters::all().filter(|parameter| !locks.is_fixed(parameter)) {
        match theirs.given(parameter) {
            own if own == given.given(parameter) => {}
            Some(Setting::Custom(_)) => problem = Some("Hardware with edited constants does not count.".into()),
            Some(setting) => chosen.set(parameter, setting.clone()),
            None => design.clear(parameter),
        }
    }
    let design = design.overridden_by(&chosen);
    let solved = method(Sharpness::Final).solve(&design);
    let values = solved.as_ref().map(|solved| solved.values()).unwrap_or_default();
    let refusal = solved.and_then(|solved| solved.point().unless(&DISQUALIFYING)).err();
    Ok(Solution::Design {
        summary: summary(&design),
        missed: ask.needs.unwrap_or_default().missed(&design.protection(), &values),
        problem: problem.or(refusal.map(|problem| problem.message)),
    })
}
