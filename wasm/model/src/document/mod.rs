//! What users save and share. Presets, lessons, lectures, embeds and the papers' experiments are all documents.

mod changes;
mod check;
mod deferred;
mod open;
mod scene;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use check::numeric_parameter;
pub use deferred::Deferred;
pub use open::{Opened, open};
pub use scene::*;

/// The version of the saved format. A change of shape raises it, and adds a migration to `open`.
pub const FORMAT_VERSION: u32 = 1;
/// Raised whenever the same scenario would give other numbers, with an entry in `changes`.
pub const MODEL_VERSION: u32 = 2;

/// A list of scenes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "AirtollDocument")]
pub struct Document {
    /// For editors that check JSON as it is typed. Airtoll keeps it and does not read it.
    #[serde(rename = "$schema", default, skip_serializing_if = "Option::is_none")]
    pub schema: Option<String>,
    /// The version of this format: 1.
    pub format: u32,
    /// The version of the model that the author saw.
    pub model: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    pub scenes: Vec<Scene>,
    /// The index of the scene on show.
    #[serde(default, skip_serializing_if = "is_default")]
    pub current: usize,
    /// Present while a reader has changed the scene on show: that scene as its author saved it. Reset returns to it,
    /// and a step's explanation speaks of it. What is drawn is always in `scenes`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub saved: Option<Scene>,
    /// It came from a paper or a measurement, so its caption is no user's work, and goes when another set-up is opened.
    #[serde(default, skip_serializing_if = "is_default")]
    pub example: bool,
    /// Present if the scenes are the steps of a lab.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lab: Deferred<crate::teaching::Lab>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
