//! A paper's experiment, rerun: its charts, a finding in words, and a document for the explorer.

mod chart;
mod runs;
mod study;

use airtoll_hardware::{Origin, Source};
use airtoll_model::document::Document;
use airtoll_model::job::{Budget, Progress};
use airtoll_model::words::list;
use airtoll_suites::{Protection, Status, protection};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Paper;
pub use chart::{Axis, BarChart, Chart, LineChart, Point, Series};
pub use runs::{Run, Runs};
pub use study::Study;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "id", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[schemars(rename = "PaperExperiment")]
pub enum Experiment {
    KeysAndCores,
    /// As the paper describes it; or, given the coordinator's time to check one frame, the candidate explanation.
    Star {
        check_ms: Option<f64>,
    },
    LossThreshold,
    Offload,
    Chains,
    AccessPointFpga,
    Platforms,
    WholeFrames,
    MessageSplit,
    Rc5Parameters,
    ReportingInterval,
    FittedCosts,
    /// A processor's id or a custom profile, as in a scenario.
    CostsOn {
        hardware: Value,
    },
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct RerunRequest {
    pub experiment: Experiment,
    /// In simulated runs.
    #[serde(default)]
    pub budget: Budget,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PaperRerun")]
pub struct Rerun {
    /// Empty until the job is finished.
    pub finding: String,
    pub charts: Vec<Chart>,
    pub table: Option<Table>,
    /// What the costs buy, where suites are compared.
    pub suites: Vec<ComparedSuite>,
    /// The kinds of constant that our values rest on.
    pub basis: String,
    pub document: Document,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PaperSuite")]
pub struct ComparedSuite {
    pub name: &'static str,
    pub protection: Protection,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PaperTable")]
pub struct Table {
    pub title: &'static str,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PaperTableRow")]
pub struct Row {
    pub label: String,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PaperTableCell")]
pub struct Cell {
    pub unit: &'static str,
    /// Null while it is being simulated.
    pub ours: Option<f64>,
    pub published: Option<f64>,
}

/// What a paper's own code gives; `Rerun` adds what all experiments share.
pub struct Findings {
    pub study: Study,
    pub finding: String,
    pub charts: Vec<Chart>,
    pub table: Option<Table>,
}

impl Rerun {
    pub(crate) fn new(paper: Paper, findings: Findings, progress: Progress) -> Self {
        let Findings { study, finding, mut charts, table } = findings;
        let suites = compared_suites(&study);
        let (basis, sources) = provenance(&study, paper);
        for captions in charts.iter_mut().map(Chart::captions) {
            captions.assumptions = study.caption().into();
            captions.notes = std::iter::once(basis.clone()).chain(unsound(&suites)).collect();
            captions.source = sources.iter().map(|source| source.short).collect::<Vec<_>>().join("; ");
            captions.source_ids = sources.iter().map(|source| source.id).collect();
        }
        let finding = if progress.is_finished() { finding } else { String::new() };
        Self { finding, charts, table, suites, basis, document: study.document() }
    }
}

fn compared_suites(study: &Study) -> Vec<ComparedSuite> {
    let mut suites: Vec<ComparedSuite> = Vec::new();
    for suite in study.trials().iter().map(|trial| trial.0.suite()) {
        let (name, protection) = (suite.id.info().name, protection(&suite));
        let is_new = suites.iter().all(|known| (known.name, known.protection.status) != (name, protection.status));
        if is_new && protection.status != Status::Unprotected {
            suites.push(ComparedSuite { name, protection });
        }
    }
    suites
}

/// A sentence for each status short of sound.
fn unsound(suites: &[ComparedSuite]) -> impl Iterator<Item = String> {
    [(Status::Broken, "Broken"), (Status::Weak, "Weak")].into_iter().filter_map(|(status, word)| {
        let names: Vec<String> =
            suites.iter().filter(|suite| suite.protection.status == status).map(|suite| suite.name.into()).collect();
        (!names.is_empty()).then(|| format!("{word}: {}.", list(&names, "and")))
    })
}

/// The origins, in a sentence, and the sources of the constants behind a study's figures.
fn provenance(study: &Study, paper: Paper) -> (String, Vec<Source>) {
    let bases = study.bases();
    let used = |origin: &Origin| bases.iter().any(|basis| basis.origins().any(|known| known == *origin));
    let word = |origin: Origin| if origin == Origin::Yours { "your own" } else { origin.name() }.into();
    let origins: Vec<String> = Origin::ALL.into_iter().filter(used).map(word).collect();
    let cited = |source: &Source| {
        source.id == paper.id() || bases.iter().any(|basis| basis.sources().any(|known| known == *source))
    };
    let sources = Source::all().iter().copied().filter(cited).collect();
    (format!("Our values rest on {} constants.", list(&origins, "and")), sources)
}
