//! A scene's curves and read-out, simulated wherever the equations are rough.

use airtoll_network::analytic::unmodelled;
use schemars::JsonSchema;
use serde::Deserialize;

use super::point::Run;
use super::{DEFAULT_SEED, Trial};
use crate::document::Scene;
use crate::evaluate::{Method, Solved};
use crate::job::{Budget, Slice};
use crate::problem::Problem;
use crate::scene::{PlotRequest, ScenePlot, SceneReading, plot, read_scene_by};

const FINAL_PACKETS: u32 = 20_000;

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Sharpness {
    /// While a slider moves.
    Rough,
    /// At rest, and in every export.
    Final,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SimulatedSceneJob {
    pub scene: Scene,
    pub points: usize,
    pub sharpness: Sharpness,
    /// In points.
    #[serde(default)]
    pub budget: Budget,
}

#[derive(serde::Serialize, JsonSchema)]
pub struct SimulatedScene {
    pub reading: SceneReading,
    pub plot: ScenePlot,
}

pub fn method(sharpness: Sharpness) -> Method {
    let packets = match sharpness {
        Sharpness::Rough => 1_000,
        Sharpness::Final => FINAL_PACKETS,
    };
    Method { packets, simulate }
}

/// A run starts empty, and would show overloaded queues on their way to full rather than as they end.
fn outlasts_a_run(Solved { link, outcome, .. }: &Solved) -> bool {
    // packets to fill them = places / share that overflows
    let overflow = outcome.losses.sender_queue;
    overflow > 0.02 && f64::from(link.nodes * link.mac_queue) / overflow > f64::from(FINAL_PACKETS) / 5.0
}

/// What no run can settle, or the simulator refuses, keeps the equations' answer and their caution.
fn simulate(modelled: Solved, packets: u32) -> Solved {
    if outlasts_a_run(&modelled) && unmodelled(&modelled.link).is_none() {
        return modelled;
    }
    let run = Run::new(&modelled.setup.scenario, Trial { seed: DEFAULT_SEED, packets: packets.into() });
    run.map_or(modelled, Run::finish)
}

/// Only the last slice has a result.
pub fn simulate_scene(job: SimulatedSceneJob) -> Result<Slice<SimulatedScene>, Problem> {
    let SimulatedSceneJob { scene, points, sharpness, budget } = job;
    let request = PlotRequest { scene, points, budget: Budget { skip_partial: true, ..budget } };
    let Slice { progress, worked, result } = plot(&request, method(sharpness))?;
    let read = |plot| read_scene_by(&request.scene, method(sharpness)).map(|reading| SimulatedScene { reading, plot });
    Ok(Slice { progress, worked, result: result.map(read).transpose()? })
}
