//! Calls that answer by packet-level simulation.

use airtoll_model::simulation::{SimulationRequest, check_scene, scene_timeline, simulate_scenario};

airtoll_boundary::calls! {
    simulateScenario => |request: SimulationRequest| simulate_scenario(&request),
    simulateInSlices => |job| airtoll_model::simulation::simulate_in_slices(&job),
    simulateScene => airtoll_model::simulation::simulate_scene,
    checkScene => |job| check_scene(&job),
    simulateTimeline => |scene| scene_timeline(&scene),
}
