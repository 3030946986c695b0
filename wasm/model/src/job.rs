//! Long work as many short calls. A call takes a [`Budget`] and answers with a [`Slice`]. The core remembers what it
//! has solved, so the same request carries on from there, and a job is cancelled by not asking again.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::document::Scene;
use crate::problem::Problem;

/// What one call may do. Left out, it does the whole job.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Budget {
    /// In the job's own unit: points, cells, candidates, packets or runs.
    pub work: Option<usize>,
    /// Leave out the result unless the job is finished.
    pub skip_partial: bool,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[schemars(rename = "JobProgress")]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "{T}Slice")]
pub struct Slice<T> {
    pub progress: Progress,
    /// How much of its budget this call used.
    pub worked: usize,
    /// All that is known so far. A finished job always has it.
    pub result: Option<T>,
}

/// The request of a job that needs nothing but a scene.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SceneJob {
    pub scene: Scene,
    #[serde(default)]
    pub budget: Budget,
}

impl Budget {
    pub fn of(work: usize) -> Self {
        Self { work: Some(work), skip_partial: false }
    }

    /// At least one, so that every call makes headway.
    pub fn limit(self) -> usize {
        self.work.unwrap_or(usize::MAX).max(1)
    }

    /// The answer to a call with this budget. The result is made only if it is wanted.
    pub fn answer<T>(
        self,
        progress: Progress,
        worked: usize,
        result: impl FnOnce() -> Result<T, Problem>,
    ) -> Result<Slice<T>, Problem> {
        let result = (progress.is_finished() || !self.skip_partial).then(result).transpose()?;
        Ok(Slice { progress, worked, result })
    }
}

impl Progress {
    pub fn new(done: usize, total: usize) -> Self {
        Self { done: done as u64, total: total as u64 }
    }

    pub fn is_finished(self) -> bool {
        self.done == self.total
    }
}
