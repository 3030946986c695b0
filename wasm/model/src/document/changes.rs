//! The results that each version of the model corrected, so that an old link can say what changed.

use super::{Document, MODEL_VERSION};
use crate::scenario::Scenario;
use crate::words::list;

struct Change {
    /// The first version to have it.
    version: u32,
    /// Follows "Since then,".
    phrase: &'static str,
    affects: fn(&Scenario) -> bool,
}

const CHANGES: &[Change] = &[];

/// What the reader of a document that was saved with another version of the model must be told.
pub fn notice(document: &Document, saved_with: u32) -> String {
    let scenarios: Vec<Scenario> = document.scenes.iter().flat_map(|scene| scene.scenarios()).flatten().collect();
    let matters = |change: &&Change| change.version > saved_with && scenarios.iter().any(change.affects);
    let phrases: Vec<String> = CHANGES.iter().filter(matters).map(|change| change.phrase.into()).collect();
    let since = if phrases.is_empty() { String::new() } else { format!(" Since then, {}.", list(&phrases, "and")) };
    format!(
        "This was saved with version {saved_with} of Airtoll's model, and is computed here with version \
         {MODEL_VERSION}. Its numbers may differ from those that its author saw.{since}"
    )
}
