//! Opens whatever a user brings: a document of any released version, or a bare scenario.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::{Design, Document, FORMAT_VERSION, Figure, MODEL_VERSION, ParameterAxis, Scene};
use crate::limits::{LIMITS, check_count, check_text};
use crate::metric::Metric;
use crate::problem::Problem;
use crate::read;
use crate::scenario::ScenarioJson;
use crate::scene::rules::DEFAULT_X;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Opened {
    pub document: Document,
    /// What the user must be told, such as that the model has changed since the document was saved.
    pub notices: Vec<String>,
}

pub fn open(json: &Value) -> Result<Opened, Problem> {
    let Value::Object(fields) = json else {
        return Err(Problem::new("", "Expected an Airtoll document or scenario, which is a JSON object."));
    };
    if !fields.contains_key("format") && !fields.contains_key("scenes") {
        return around_scenario(ScenarioJson(json.clone())).map(|document| Opened { document, notices: Vec::new() });
    }
    // Before the fields are read: a newer format may well have fields that this one lacks.
    if let Some(format) =
        fields.get("format").and_then(Value::as_u64).filter(|format| *format != u64::from(FORMAT_VERSION))
    {
        let origin = if format == 0 { "which has never existed" } else { "from a newer Airtoll" };
        let message = format!("This document has format {format}, {origin}. This one reads format {FORMAT_VERSION}.");
        return Err(Problem::new("format", message));
    }
    let mut document: Document = read::typed(json)?;
    document.check()?;
    let saved_with = std::mem::replace(&mut document.model, MODEL_VERSION);
    let notice = (saved_with != MODEL_VERSION).then(|| super::changes::notice(&document, saved_with));
    Ok(Opened { document, notices: notice.into_iter().collect() })
}

/// The four plots of one design against packet rate.
fn around_scenario(scenario: ScenarioJson) -> Result<Document, Problem> {
    scenario.read()?;
    let metrics = [Metric::Energy, Metric::Latency, Metric::Throughput, Metric::Delivery];
    let scene = Scene {
        scenario,
        designs: vec![Design::default()],
        x: ParameterAxis { parameter: DEFAULT_X.path.into(), ..ParameterAxis::default() },
        figures: metrics.map(Figure::of).into(),
        ..Scene::default()
    };
    let (format, model) = (FORMAT_VERSION, MODEL_VERSION);
    Ok(Document {
        schema: None,
        format,
        model,
        title: String::new(),
        scenes: vec![scene],
        current: 0,
        saved: None,
        example: false,
        lab: Default::default(),
    })
}

impl Document {
    fn check(&self) -> Result<(), Problem> {
        check_text("title", &self.title, LIMITS.name_characters)?;
        check_count("scenes", self.scenes.len(), 1..=LIMITS.scenes)?;
        super::check::index("current", self.current, self.scenes.len())?;
        self.saved.as_ref().map_or(Ok(()), Scene::check).map_err(|problem| problem.within("saved"))?;
        super::check::each("scenes", &self.scenes, &Scene::check)
    }
}
