//! The five papers, rerun with the model. See `docs/papers.md`.
//!
//! Each paper has a folder: its set-up and printed figures, its rows of the [`ledger()`], and its experiments.
//! Nothing here is a constant of the model, so no comparison can tune it.

mod alalak;
pub mod evidence;
mod experiment;
mod hamalainen;
mod hayajneh;
mod ledger;
mod soini;
mod srinivasan;
mod trial;

use airtoll_model::job::Slice;
use airtoll_model::problem::Problem;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use experiment::{Chart, Experiment, Rerun, RerunRequest};
pub use ledger::{Claim, Role, Verdict};

/// A paper, by its first author. The name is also its id in the bibliography.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "PaperId")]
pub enum Paper {
    Alalak,
    Hayajneh,
    Hamalainen,
    Soini,
    Srinivasan,
}

impl Paper {
    pub const ALL: [Self; 5] = [Self::Alalak, Self::Hayajneh, Self::Hamalainen, Self::Soini, Self::Srinivasan];

    pub fn id(self) -> &'static str {
        ["alalak", "hayajneh", "hamalainen", "soini", "srinivasan"][self as usize]
    }
}

/// What a paper prints, beside what the core computes now.
pub fn ledger(paper: Paper) -> Vec<Claim> {
    let entries = match paper {
        Paper::Alalak => alalak::entries(),
        Paper::Hayajneh => hayajneh::entries(),
        Paper::Hamalainen => hamalainen::entries(),
        Paper::Soini => soini::entries(),
        Paper::Srinivasan => srinivasan::entries(),
    };
    entries.into_iter().map(|entry| entry.judged(paper)).collect()
}

/// One slice of an experiment. Only those that simulate need more than one.
pub fn rerun(request: RerunRequest) -> Result<Slice<Rerun>, Problem> {
    let mut runs = experiment::Runs::within(request.budget);
    let (paper, findings) = match request.experiment {
        Experiment::KeysAndCores => (Paper::Alalak, alalak::keys_and_cores()),
        Experiment::Star { check_ms } => (Paper::Alalak, alalak::star(check_ms, &mut runs)?),
        Experiment::LossThreshold => (Paper::Alalak, alalak::loss_threshold(&mut runs)),
        Experiment::Offload => (Paper::Hayajneh, hayajneh::offload()),
        Experiment::Chains => (Paper::Hayajneh, hayajneh::chains()),
        Experiment::AccessPointFpga => (Paper::Hayajneh, hayajneh::access_point_fpga()),
        Experiment::Platforms => (Paper::Hamalainen, hamalainen::platforms()),
        Experiment::WholeFrames => (Paper::Hamalainen, hamalainen::whole_frames()),
        Experiment::MessageSplit => (Paper::Soini, soini::message_split()),
        Experiment::Rc5Parameters => (Paper::Soini, soini::rc5_parameters()),
        Experiment::ReportingInterval => (Paper::Soini, soini::reporting_interval()),
        Experiment::FittedCosts => (Paper::Srinivasan, srinivasan::fitted_costs()),
        Experiment::CostsOn { hardware } => (Paper::Srinivasan, srinivasan::costs_on(hardware)?),
    };
    let progress = runs.progress();
    request.budget.answer(progress, runs.simulated, || Ok(Rerun::new(paper, findings, progress)))
}
