//! The candidates held against the needs: which qualify, which of those are unbeaten, and why none does.

use std::cmp::{Ordering, Reverse};

use airtoll_suites::Protection;
use schemars::JsonSchema;
use serde::Serialize;

use super::defaults::choice_of;
use super::survey::{Survey, with_survey};
use super::{ChooseSettings, Need, pareto_front};
use crate::cautions::{Caution, CautionKind, Cautions};
use crate::evaluate::Setup;
use crate::job::{Progress, SceneJob, Slice};
use crate::metric::{Better, Metric, MetricValues, loses_most};
use crate::problem::Problem;
use crate::scene::names::assumptions;
use crate::sweep::point;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "ChoiceVerdict")]
pub struct Verdict {
    /// The question that this answers.
    pub settings: ChooseSettings,
    /// How many of the candidates it rests on.
    pub progress: Progress,
    /// Those solved so far that have a value on both axes.
    pub candidates: Vec<JudgedCandidate>,
    /// Each distinct protection among the candidates.
    pub protections: Vec<Protection>,
    /// How many meet every need.
    pub qualified: usize,
    /// The qualified candidates that no other beats on both axes, the best along x first.
    pub front: Vec<Finalist>,
    /// The needs that exclude any candidate, the one that excludes most first.
    pub exclusions: Vec<Exclusion>,
    /// Present when nothing qualifies.
    pub nearest_miss: Option<Finalist>,
    /// The needs that bound a metric, in its own unit.
    pub limits: Vec<NeedLimit>,
    /// How many candidates have no value, and why the first has none.
    pub impossible: Option<(usize, String)>,
    pub broken_suites_left_out: usize,
    /// What the candidates have in common, a phrase each.
    pub assumptions: Vec<String>,
    /// Of the finalists, and of the comparison as a whole.
    pub cautions: Vec<Caution>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct JudgedCandidate {
    pub id: usize,
    pub name: String,
    pub x: f64,
    pub y: f64,
    /// An index into the verdict's protections.
    pub protection: usize,
    pub missed: Vec<Need>,
}

/// A candidate that is shown in full.
#[derive(Serialize, JsonSchema)]
pub struct Finalist {
    pub candidate: JudgedCandidate,
    pub values: MetricValues,
    /// An estimate could move one of its two plotted values.
    pub estimated: bool,
    /// No standard puts this suite or key exchange on this network.
    pub hypothetical: bool,
    /// It loses most of its packets.
    pub lossy: bool,
    pub sources: Vec<&'static str>,
}

#[derive(Serialize, JsonSchema)]
pub struct Exclusion {
    pub need: Need,
    pub count: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct NeedLimit {
    pub need: Need,
    pub metric: Metric,
    pub limit: f64,
}

/// Solves more of the scene's candidates, and judges all that are solved.
pub fn judge(SceneJob { scene, budget }: &SceneJob) -> Result<Slice<Verdict>, Problem> {
    let settings = &choice_of(scene);
    with_survey(scene, |survey| {
        let worked = survey.advance(budget.limit());
        budget.answer(survey.progress(), worked, || Judge { survey, settings }.verdict())
    })?
}

struct Judge<'a> {
    survey: &'a Survey,
    settings: &'a ChooseSettings,
}

impl Judge<'_> {
    fn verdict(&self) -> Result<Verdict, Problem> {
        let mut protections = Vec::new();
        let (mut candidates, mut impossible) = (Vec::new(), None);
        for id in 0..self.survey.results.len() {
            match self.judged(id, &mut protections) {
                Ok(candidate) => candidates.push(candidate),
                Err(reason) => impossible.get_or_insert_with(|| (0, reason.to_string())).0 += 1,
            }
        }
        let qualified: Vec<_> = candidates.iter().filter(|candidate| candidate.missed.is_empty()).collect();
        let costs: Vec<_> = qualified.iter().map(|candidate| self.costs(candidate)).collect();
        let nearest = if qualified.is_empty() { self.nearest_miss(&candidates) } else { None };
        let limit = |need| self.settings.needs.limit(need).map(|(metric, limit)| NeedLimit { need, metric, limit });
        let front: Vec<_> = pareto_front(&costs).into_iter().map(|at| qualified[at]).collect();
        Ok(Verdict {
            cautions: self.cautions(front.iter().copied().chain(nearest))?,
            settings: self.settings.clone(),
            progress: self.survey.progress(),
            protections,
            qualified: qualified.len(),
            front: front.iter().map(|candidate| self.finalist(candidate)).collect::<Result<_, _>>()?,
            exclusions: exclusions(&candidates),
            nearest_miss: nearest.map(|candidate| self.finalist(candidate)).transpose()?,
            limits: Need::ALL.into_iter().filter_map(limit).collect(),
            impossible,
            broken_suites_left_out: self.survey.broken_suites,
            assumptions: self.assumptions(),
            candidates,
        })
    }

    fn judged(&self, id: usize, protections: &mut Vec<Protection>) -> Result<JudgedCandidate, &str> {
        let candidate = &self.survey.candidates[id];
        let values = self.survey.results[id].as_ref().map_err(|problem| problem.message.as_str())?;
        let value = |metric: Metric| values.get(metric).ok_or(metric.gap());
        let (x, y) = (value(self.settings.x)?, value(self.settings.y)?);
        let protection = protections.iter().position(|known| *known == candidate.protection).unwrap_or_else(|| {
            protections.push(candidate.protection);
            protections.len() - 1
        });
        let missed = self.settings.needs.missed(&candidate.protection, values);
        Ok(JudgedCandidate { id, name: self.survey.field.name(candidate), x, y, protection, missed })
    }

    /// The two plotted values, signed so that lower is better.
    fn costs(&self, candidate: &JudgedCandidate) -> [f64; 2] {
        let cost = |metric: Metric, value: f64| if metric.info().better == Better::Lower { value } else { -value };
        [cost(self.settings.x, candidate.x), cost(self.settings.y, candidate.y)]
    }

    fn nearest_miss<'a>(&self, candidates: &'a [JudgedCandidate]) -> Option<&'a JudgedCandidate> {
        let ranked = candidates.iter().filter_map(|candidate| {
            let values = self.survey.results[candidate.id].as_ref().ok()?;
            let distance = self.settings.needs.distance(&self.survey.candidates[candidate.id].protection, values);
            Some(((distance, self.costs(candidate)), candidate))
        });
        ranked.min_by(|(a, _), (b, _)| a.partial_cmp(b).unwrap_or(Ordering::Equal)).map(|(_, candidate)| candidate)
    }

    fn finalist(&self, candidate: &JudgedCandidate) -> Result<Finalist, Problem> {
        let Survey { field, candidates, .. } = self.survey;
        let solved = Setup::new(&field.scenario(&candidates[candidate.id].overrides))?.solve()?;
        let band = solved.band();
        let is_estimated = |metric: Metric| band.is_some_and(|[low, high]| low.get(metric) != high.get(metric));
        let mut sources = solved.sources();
        sources.extend([candidates[candidate.id].protection.source].into_iter().filter(|source| !source.is_empty()));
        Ok(Finalist {
            candidate: candidate.clone(),
            values: solved.values(),
            estimated: is_estimated(self.settings.x) || is_estimated(self.settings.y),
            hypothetical: solved.cautions().iter().any(|caution| caution.kind == CautionKind::Hypothetical),
            lossy: loses_most(solved.outcome.delivery),
            sources,
        })
    }

    fn cautions<'a>(&self, finalists: impl Iterator<Item = &'a JudgedCandidate>) -> Result<Vec<Caution>, Problem> {
        let Survey { field, candidates, comparison, .. } = self.survey;
        let (mut cautions, mut names) = (Cautions::default(), Vec::new());
        for finalist in finalists {
            cautions.add(names.len(), None, &point(&field.scenario(&candidates[finalist.id].overrides))?);
            names.push(finalist.name.clone());
        }
        cautions.comparison = *comparison;
        let limited = Need::ALL.into_iter().filter_map(|need| Some(self.settings.needs.limit(need)?.0));
        let metrics: Vec<Metric> = limited.chain([self.settings.x, self.settings.y]).collect();
        Ok(cautions.said(&metrics, &names, None))
    }

    fn assumptions(&self) -> Vec<String> {
        let Survey { field, candidates, .. } = self.survey;
        let scenarios: Vec<_> = candidates.iter().map(|candidate| field.scenario(&candidate.overrides)).collect();
        assumptions(&scenarios.iter().collect::<Vec<_>>(), &[])
    }
}

fn exclusions(candidates: &[JudgedCandidate]) -> Vec<Exclusion> {
    let count = |need: Need| candidates.iter().filter(|candidate| candidate.missed.contains(&need)).count();
    let mut exclusions: Vec<_> = Need::ALL.into_iter().map(|need| Exclusion { need, count: count(need) }).collect();
    exclusions.retain(|exclusion| exclusion.count > 0);
    exclusions.sort_by_key(|exclusion| Reverse(exclusion.count));
    exclusions
}
