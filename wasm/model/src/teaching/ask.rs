//! A lab's questions, and each student's own variant of their inputs.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::choosing::Needs;
use crate::document::{Document, Scene, numeric_parameter};
use crate::limits::{LIMITS, check_count, check_text};
use crate::problem::Problem;
use crate::scenario::parameters::{self, ends::SENDER, ends::linked_to, keys::KEY_EXCHANGE, suite};
use crate::scenario::{Overrides, Parameter, ParameterPath, Setting};
use crate::words::to_digits;

/// What a student may change of a design, unless the author says.
static DESIGN_CONTROLS: [&Parameter; 4] = [&suite::ID, &SENDER.hardware, &SENDER.clock_mhz, &SENDER.cores];

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lab {
    /// Tells this lab's answer files from those of any other.
    pub id: String,
    /// For its instructor. The student's copy has none.
    #[serde(default)]
    pub notes: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum AskKind {
    Choice,
    Number,
    Sentence,
    Design,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    /// Ties an answer to its question, wherever that is moved.
    pub id: String,
    pub kind: AskKind,
    pub question: String,
    /// Left out, one.
    #[serde(default)]
    pub marks: Option<f64>,
    #[serde(default)]
    pub choices: Vec<String>,
    /// That of a number typed without one, such as `ms` or `%`.
    #[serde(default)]
    pub unit: String,
    /// What a design must meet, with the controls that the scene leaves free.
    #[serde(default)]
    pub needs: Option<Needs>,
    /// The inputs that differ from student to student.
    #[serde(default)]
    pub vary: Vec<Varied>,
    /// The student's copy has none.
    #[serde(default)]
    pub key: Option<AnswerKey>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "VariedInput")]
pub struct Varied {
    #[schemars(with = "ParameterPath")]
    pub parameter: String,
    pub min: f64,
    pub max: f64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct AnswerKey {
    /// What the core computes: a placeholder without its braces, such as `latency 2` or `lowest energy`.
    pub formula: String,
    /// The index of the right choice, where no formula gives it.
    pub choice: Option<usize>,
    /// As a share of the right number. Left out, 0.02.
    pub tolerance: Option<f64>,
    /// For the marker, with placeholders.
    pub explanation: String,
}

impl Ask {
    pub fn of(scene: &Scene) -> Result<Option<Self>, Problem> {
        let ask: Option<Self> = scene.ask.read("ask")?;
        ask.iter().try_for_each(Self::check).map_err(|problem| problem.within("ask"))?;
        Ok(ask)
    }

    fn check(&self) -> Result<(), Problem> {
        let key = self.key.clone().unwrap_or_default();
        let (short, long) = (LIMITS.name_characters, LIMITS.text_characters);
        let texts = [("id", &self.id, short), ("unit", &self.unit, short), ("key.formula", &key.formula, short)];
        let texts =
            texts.into_iter().chain([("question", &self.question, long), ("key.explanation", &key.explanation, long)]);
        for (field, text, most) in texts.chain(self.choices.iter().map(|choice| ("choices", choice, short))) {
            check_text(field, text, most)?;
        }
        check_count("choices", self.choices.len(), 0..=LIMITS.choices)?;
        check_count("vary", self.vary.len(), 0..=LIMITS.varied_inputs)?;
        if !(0.0..=LIMITS.marks as f64).contains(&self.marks.unwrap_or(1.0)) {
            return Err(Problem::new("marks", format!("A question is worth from 0 to {} marks.", LIMITS.marks)));
        }
        if !(0.0..=1.0).contains(&key.tolerance.unwrap_or(0.0)) {
            return Err(Problem::new("key.tolerance", "This is a share, from 0 to 1."));
        }
        if key.choice.is_some_and(|choice| choice >= self.choices.len()) {
            return Err(Problem::new("key.choice", "This counts from 0, and must be one of the choices."));
        }
        self.needs.iter().try_for_each(Needs::check)?;
        for Varied { parameter, min, max } in &self.vary {
            let (parameter, _) = numeric_parameter(parameter).map_err(|problem| problem.within("vary"))?;
            for end in [min, max] {
                parameter.accept(&(*end).into()).map_err(|problem| Problem::new("vary", problem.message))?;
            }
            if min > max {
                return Err(Problem::new(
                    "vary",
                    format!("The range of {} must run from low to high.", parameter.label),
                ));
            }
        }
        Ok(())
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VariantRequest {
    pub document: Document,
    /// A name or a number.
    pub student: String,
}

/// Every scene of a lab as this student meets it, with the varied inputs set and locked.
pub fn variants(VariantRequest { document, student }: &VariantRequest) -> Result<Vec<Scene>, Problem> {
    let lab: Lab = document.lab.read("lab")?.ok_or_else(|| Problem::new("lab", "This document is not a lab."))?;
    check_text("lab.id", &lab.id, LIMITS.name_characters)?;
    check_text("lab.notes", &lab.notes, LIMITS.text_characters)?;
    check_text("student", student, LIMITS.student_characters)?;
    let mut ids = Vec::new();
    let mut variant = |(at, scene): (usize, &Scene)| {
        let mut scene = document.saved.as_ref().filter(|_| at == document.current).unwrap_or(scene).clone();
        let Some(ask) = Ask::of(&scene)? else { return Ok(scene) };
        if ids.contains(&ask.id) {
            return Err(Problem::new("ask.id", "An earlier question has the same id."));
        }
        ids.push(ask.id);
        if matches!(ask.kind, AskKind::Design) {
            let of_keys = ask.needs.is_some_and(|needs| needs.concern_keys()).then_some(&KEY_EXCHANGE);
            let usual = DESIGN_CONTROLS.into_iter().chain(of_keys);
            scene.controls.shown.get_or_insert_with(|| usual.map(|it| it.path.into()).collect());
        }
        for Varied { parameter, min, max } in &ask.vary {
            let parameter = parameters::find(parameter)?;
            let share = share_of(&format!("{}\n{student}\n{}", lab.id, parameter.path));
            fix(&mut scene, parameter, drawn(parameter, *min, *max, share))?;
        }
        Ok(scene)
    };
    let within = |at: usize| move |problem: Problem| problem.within(&format!("scenes[{at}]"));
    document.scenes.iter().enumerate().map(|scene| variant(scene).map_err(within(scene.0))).collect()
}

/// From 0 to 1. Frozen, as answers that were handed in depend on it: 64-bit FNV-1a, then SplitMix64's finaliser.
fn share_of(seed: &str) -> f64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let mut hash = seed.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    hash = (hash ^ hash >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    hash = (hash ^ hash >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    ((hash ^ hash >> 31) >> 11) as f64 / (1u64 << 53) as f64
}

/// A value that the parameter accepts, short enough to copy onto paper.
fn drawn(parameter: &Parameter, min: f64, max: f64, share: f64) -> f64 {
    match parameter.domain {
        crate::scenario::Domain::Listed(listed) => {
            let within: Vec<f64> =
                listed.iter().map(|it| f64::from(*it)).filter(|it| (min..=max).contains(it)).collect();
            within[(share * within.len() as f64) as usize]
        }
        domain if domain.range().is_some_and(|range| range.whole) => (min + share * (max - min + 1.0)).floor(),
        _ => to_digits(min + share * (max - min), 3).clamp(min, max),
    }
}

/// Gives every design this value, at both ends if they are linked, and locks it.
pub(super) fn fix(scene: &mut Scene, parameter: &'static Parameter, value: f64) -> Result<(), Problem> {
    let ends: Vec<_> = [parameter].into_iter().chain(linked_to(parameter).filter(|_| scene.link_ends)).collect();
    let mut shared = scene.scenario.read()?;
    ends.iter().for_each(|end| shared.set(end, Setting::Number(value)));
    scene.scenario = shared.to_json();
    for design in &mut scene.designs {
        let mut own = design.overrides.read()?;
        ends.iter().for_each(|end| own.clear(end));
        // Hardware of its own would set a shared clock aside.
        if shared.overridden_by(&own).given(parameter).is_none() {
            ends.iter().for_each(|end| own.set(end, Setting::Number(value)));
        }
        design.overrides = Overrides::of(&own);
    }
    if !scene.controls.locked.iter().any(|path| path == parameter.path) {
        scene.controls.locked.push(parameter.path.into());
    }
    Ok(())
}
