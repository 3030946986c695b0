//! Solving the candidates, a slice at a time. The last field is remembered, so changing a need solves nothing anew.

use std::cell::RefCell;

use super::candidates::{Candidate, Field};
use crate::cautions::{Comparison, DISQUALIFYING};
use crate::document::Scene;
use crate::job::Progress;
use crate::metric::MetricValues;
use crate::problem::Problem;
use crate::sweep::point;

pub(super) struct Survey {
    pub field: Field,
    pub candidates: Vec<Candidate>,
    pub broken_suites: usize,
    /// For the first candidates, as far as they have been solved. One that could not be built has no values.
    pub results: Vec<Result<MetricValues, Problem>>,
    pub comparison: Comparison,
}

thread_local! {
    static LAST: RefCell<Option<Survey>> = const { RefCell::new(None) };
}

pub(super) fn with_survey<T>(scene: &Scene, read: impl FnOnce(&mut Survey) -> T) -> Result<T, Problem> {
    let field = Field::of(scene)?;
    let mut survey = match LAST.take().filter(|last| last.field == field) {
        Some(last) => last,
        None => {
            let (candidates, broken_suites) = field.candidates()?;
            Survey { field, candidates, broken_suites, results: Vec::new(), comparison: Comparison::default() }
        }
    };
    let answer = read(&mut survey);
    LAST.set(Some(survey));
    Ok(answer)
}

impl Survey {
    /// Solves up to `limit` more candidates, and says how many.
    pub fn advance(&mut self, limit: usize) -> usize {
        let before = self.results.len();
        let solve = |candidate: &Candidate| {
            let point = point(&self.field.scenario(&candidate.overrides))?.unless(&DISQUALIFYING)?;
            self.comparison = self.comparison.with(point.comparison);
            Ok(point.values)
        };
        self.results.extend(self.candidates.iter().skip(before).take(limit).map(solve));
        self.results.len() - before
    }

    pub fn progress(&self) -> Progress {
        Progress::new(self.results.len(), self.candidates.len())
    }
}
