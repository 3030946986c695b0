//! Fills the placeholders of a step's text. Their grammar is in docs/teaching.md.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::term::Moment;
use crate::document::Scene;
use crate::evaluate::Method;
use crate::limits::{LIMITS, check_text};
use crate::metric::change;
use crate::problem::Problem;
use crate::scene::locks::{SceneEdit, admit_edit};

#[derive(Deserialize, JsonSchema)]
pub struct ExplainRequest {
    pub text: String,
    /// The scene as the step starts, and with its control moved. A reader's other changes are in neither.
    pub before: Scene,
    pub after: Scene,
}

/// A stretch of a filled text. Numbers stay numbers, so that the page writes them as its read-out does.
#[derive(Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TextPiece {
    Words {
        text: String,
    },
    Quantity {
        value: f64,
        unit: &'static str,
    },
    /// An input, to be written as it was typed.
    Setting {
        value: f64,
        unit: &'static str,
    },
    /// One result over another, as a fraction: 0.5 is 50% more.
    Change {
        value: f64,
    },
    /// A placeholder that has no value, and why. The rest of the text still reads.
    Unfilled {
        text: String,
        reason: String,
    },
}

pub fn explain(request: &ExplainRequest) -> Result<Vec<TextPiece>, Problem> {
    check_text("text", &request.text, LIMITS.text_characters)?;
    let origins = (0..request.after.designs.len()).collect();
    let edit = SceneEdit { before: request.before.clone(), after: request.after.clone(), origins };
    // The reader's move passes the gate, which may write down a hidden value.
    let after = admit_edit(&edit).ok().flatten().unwrap_or(edit.after);
    let moments = [Moment::by(&request.before, Method::EQUATIONS)?, Moment::by(&after, Method::EQUATIONS)?];
    let mut pieces = Vec::new();
    let mut rest = request.text.as_str();
    while let Some((words, placeholder, beyond)) = next_placeholder(rest) {
        let unfilled = |reason| TextPiece::Unfilled { text: placeholder.into(), reason };
        pieces.push(TextPiece::Words { text: words.into() });
        pieces.push(fill(placeholder, moments.each_ref()).unwrap_or_else(unfilled));
        rest = beyond;
    }
    pieces.push(TextPiece::Words { text: rest.into() });
    Ok(pieces)
}

/// What stands before, between and beyond the first pair of braces. A lone brace is a word.
fn next_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    let first = text.find('{')?;
    let end = first + text[first..].find('}')?;
    let (words, placeholder) = text[..end].rsplit_once('{')?;
    Some((words, placeholder, &text[end + 1..]))
}

pub(super) fn fill(placeholder: &str, moments: [&Moment; 2]) -> Result<TextPiece, String> {
    let number = |text: &str| match term(text, moments)? {
        TextPiece::Quantity { value, .. } | TextPiece::Setting { value, .. } => Ok(value),
        _ => Err(format!("\"{}\" is not a number.", text.trim())),
    };
    if let Some((value, baseline)) = placeholder.split_once('/') {
        let ratio = Some(number(value)? / number(baseline)?).filter(|ratio| ratio.is_finite());
        Ok(TextPiece::Quantity { value: ratio.ok_or("Nothing can be divided by zero.")?, unit: "" })
    } else if let Some((value, baseline)) = placeholder.split_once(" vs ") {
        let change = change(number(value)?, number(baseline)?);
        Ok(TextPiece::Change { value: change.ok_or("Nothing can be compared with zero.")? })
    } else {
        term(placeholder, moments)
    }
}

fn term(text: &str, [before, after]: [&Moment; 2]) -> Result<TextPiece, String> {
    let malformed = || String::from("Write a name and a design's number, as in {latency 2} or {latency 2 after}.");
    let (name, design, moment) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [name, design] => (name, design, before),
        [name, design, "after"] => (name, design, after),
        _ => return Err(malformed()),
    };
    moment.read(name, design.parse().map_err(|_| malformed())?)
}
