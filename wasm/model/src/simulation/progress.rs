//! Simulates a scene's points a slice at a time, and remembers the finished ones.

use std::rc::Rc;

use airtoll_recent::Recent;
use schemars::JsonSchema;
use serde::Deserialize;

use super::check::{Place, SceneCheck};
use super::point::{Run, SimulatedPoint};
use super::{SimulatedReport, SimulationRequest, Trial};
use crate::document::Scene;
use crate::job::{Budget, Progress, SceneJob, Slice};
use crate::problem::Problem;
use crate::scenario::Scenario;

/// Along the axis, for each design.
const POINTS: usize = 7;
/// More than the points of a scene with every design, so that a change to one design reruns only that one.
const REMEMBERED_POINTS: usize = 256;

/// A point that cannot be simulated, such as a frame that does not fit, is a gap here as it is in the curve.
enum State {
    Waiting,
    Running(Box<Run>),
    Finished(Option<Rc<SimulatedPoint>>),
}

thread_local! {
    static STATES: Recent<(Scenario, Trial), State> = const { Recent::new(REMEMBERED_POINTS) };
}

/// The points that are finished so far. The budget is in packets, and a limited one goes to a single point.
pub fn check_scene(SceneJob { scene, budget }: &SceneJob) -> Result<Slice<SceneCheck>, Problem> {
    let (trial, places) = (Trial::of(scene)?, places(scene)?);
    let (mut finished, mut done, mut worked) = (Vec::new(), 0, 0);
    for (place, scenario) in &places {
        let step = |state: &mut State| {
            if (worked == 0 || budget.work.is_none()) && !matches!(state, State::Finished(_)) {
                worked = budget.limit();
                *state = advance(std::mem::replace(state, State::Waiting), scenario, trial, worked as u64);
            }
            if let State::Finished(Some(point)) = state {
                finished.push((*place, point.clone()));
            }
            state.packets_done(trial)
        };
        done += STATES.with(|states| states.visit((scenario.clone(), trial), || State::Waiting, step));
    }
    let progress = Progress { done, total: places.len() as u64 * trial.packets };
    budget.answer(progress, worked, || Ok(SceneCheck::new(scene, finished)))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SimulationJob {
    pub request: SimulationRequest,
    /// In packets.
    #[serde(default)]
    pub budget: Budget,
}

/// One scenario's report, for a caller that shows progress. Only the last slice has a result.
pub fn simulate_in_slices(
    SimulationJob { request, budget }: &SimulationJob,
) -> Result<Slice<SimulatedReport>, Problem> {
    let (trial, scenario) = (Trial::new(request.seed, request.packets)?, request.scenario.read()?);
    // A scenario that cannot be simulated is refused here, with its reason.
    let first = Box::new(Run::new(&scenario, trial)?);
    let step = |state: &mut State| {
        if !matches!(state, State::Finished(_)) {
            *state = advance(std::mem::replace(state, State::Waiting), &scenario, trial, budget.limit() as u64);
        }
        (
            state.packets_done(trial),
            if let State::Finished(Some(point)) = state { Some(point.report.clone()) } else { None },
        )
    };
    let (done, result) = STATES.with(|states| states.visit((scenario.clone(), trial), || State::Running(first), step));
    Ok(Slice { progress: Progress { done, total: trial.packets }, worked: budget.limit(), result })
}

impl State {
    /// Only a finished point counts in full.
    fn packets_done(&self, trial: Trial) -> u64 {
        match self {
            Self::Waiting => 0,
            Self::Running(run) => ((run.progress() * trial.packets as f64) as u64).min(trial.packets - 1),
            Self::Finished(_) => trial.packets,
        }
    }
}

fn advance(state: State, scenario: &Scenario, trial: Trial, packets: u64) -> State {
    let run = match state {
        State::Running(run) => Ok(run),
        _ => Run::new(scenario, trial).map(Box::new),
    };
    let Ok(mut run) = run else { return State::Finished(None) };
    match run.advance(packets) {
        Some(point) => State::Finished(Some(Rc::new(point))),
        None => State::Running(run),
    }
}

/// Every point to simulate, the most wanted first: each design's own point, then the axis from left to right.
fn places(scene: &Scene) -> Result<Vec<(Place, Scenario)>, Problem> {
    let scenarios = scene.scenarios()?;
    let axis = scene.x_axis(&scenarios, POINTS)?;
    let is_baseline = |design: usize| scene.relative && design == scene.baseline;
    let wanted = |design: &usize| !scene.designs[*design].hidden || *design == scene.selected || is_baseline(*design);
    let mut designs: Vec<usize> = (0..scenarios.len()).filter(wanted).collect();
    designs.sort_by_key(|design| *design != scene.selected);

    let own_point = |&design: &usize| {
        let x = scenarios[design].optional_number(axis.parameter).filter(|x| (axis.min..=axis.max).contains(x));
        (Place { design, x, current: true }, scenarios[design].clone())
    };
    let mut places: Vec<_> = designs.iter().map(own_point).collect();
    for &x in &axis.values {
        for &design in &designs {
            let moved = scenarios[design].at(axis.parameter, x, scene.link_ends).ok();
            places.extend(moved.map(|scenario| (Place { design, x: Some(x), current: false }, scenario)));
        }
    }
    Ok(places)
}
