//! Scenarios answered by simulation, through the same pricing and energy as the analytical model.

mod check;
mod curves;
mod point;
mod progress;

pub use check::SceneCheck;
pub use curves::{Sharpness, SimulatedSceneJob, method, simulate_scene};
pub use point::SimulatedReport;
pub use progress::{check_scene, simulate_in_slices};

use airtoll_network::simulate::{self, DEFAULT_PACKETS, Timeline};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::document::{Scene, SimulationSettings};
use crate::evaluate::Setup;
use crate::limits::check_packets;
use crate::problem::Problem;
use crate::scenario::ScenarioJson;
use point::Run;

const DEFAULT_SEED: u32 = 1;

/// With a scenario, these decide every number of a run.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Trial {
    seed: u32,
    packets: u64,
}

impl Trial {
    fn new(seed: Option<u32>, packets: Option<u32>) -> Result<Self, Problem> {
        let packets = packets.map_or(DEFAULT_PACKETS, u64::from);
        check_packets("packets", packets as usize)?;
        Ok(Self { seed: seed.unwrap_or(DEFAULT_SEED), packets })
    }

    fn of(scene: &Scene) -> Result<Self, Problem> {
        let (seed, packets) = scene.simulation.map(|SimulationSettings { seed, packets }| (seed, packets)).unzip();
        Self::new(seed, packets.flatten()).map_err(|problem| problem.within("simulation"))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SimulationRequest {
    pub scenario: ScenarioJson,
    #[serde(default)]
    pub seed: Option<u32>,
    /// Packets to measure after the warm-up.
    #[serde(default)]
    pub packets: Option<u32>,
}

pub fn simulate_scenario(request: &SimulationRequest) -> Result<SimulatedReport, Problem> {
    let trial = Trial::new(request.seed, request.packets)?;
    let point = Run::new(&request.scenario.read()?, trial)?.advance(u64::MAX);
    Ok(point.expect("every run is shorter than that").report)
}

/// A few packets of the selected design.
pub fn scene_timeline(scene: &Scene) -> Result<Timeline, Problem> {
    let link = Setup::new(&scene.scenarios()?[scene.selected])?.link();
    let seed = u64::from(scene.sample) << u32::BITS | u64::from(Trial::of(scene)?.seed);
    simulate::timeline(&link, seed).map_err(point::refusal)
}
