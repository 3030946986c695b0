//! Lessons and labs: what a scene saves of them, and the numbers that fill explanations and answers.

mod ask;
mod explain;
mod marking;
mod term;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use ask::{Ask, Lab, VariantRequest, variants};
pub use explain::{ExplainRequest, TextPiece, explain};
pub use marking::{KeyRequest, Solution, check_ranges, solve_question};

use crate::document::is_default;
use crate::limits::{LIMITS, check_count, check_text};
use crate::problem::Problem;
use crate::scenario::{ParameterPath, Setting, parameters};

/// A question to predict, a control to move, and an explanation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LessonStep {
    pub question: String,
    /// The predictions on offer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub choices: Vec<String>,
    /// The index of the prediction that comes true.
    #[serde(default, skip_serializing_if = "is_default")]
    pub right: Option<usize>,
    /// What to do, and what to watch meanwhile.
    #[serde(default, skip_serializing_if = "is_default")]
    pub task: String,
    /// The path of the parameter to move.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(schema_with = "path_or_empty")]
    pub control: String,
    /// Where the control should end up. Left out, that is its default.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Setting")]
    pub target: Value,
    /// The core fills in what stands in braces, such as `{latency 2 after}`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub explanation: String,
}

fn path_or_empty(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({ "anyOf": [generator.subschema_for::<ParameterPath>(), { "const": "" }] })
}

impl LessonStep {
    pub fn check(&self) -> Result<(), Problem> {
        for (field, text) in [("question", &self.question), ("task", &self.task), ("explanation", &self.explanation)] {
            check_text(field, text, LIMITS.text_characters)?;
        }
        check_count("choices", self.choices.len(), 0..=LIMITS.choices)?;
        if self.right.is_some_and(|right| right >= self.choices.len()) {
            return Err(Problem::new("right", "This counts from 0, and must name one of the choices."));
        }
        for choice in &self.choices {
            check_text("choices", choice, LIMITS.name_characters)?;
        }
        if self.control.is_empty() {
            let refusal = || Problem::new("control", "A step with a target must name the control to move.");
            return self.target.is_null().then_some(()).ok_or_else(refusal);
        }
        let parameter = parameters::find(&self.control).map_err(|problem| problem.within("control"))?;
        if self.target.is_null() {
            return Ok(());
        }
        parameter.accept(&self.target).map(drop).map_err(|problem| Problem::new("target", problem.message))
    }
}
