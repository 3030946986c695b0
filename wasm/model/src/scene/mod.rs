//! What the page shows of a scene: the reading at the current point, and the curves through it.

pub mod axis;
mod controls;
pub mod crossover;
mod headline;
pub mod locks;
pub mod names;
mod notices;
mod plot;
mod reading;
pub mod rules;

pub use plot::{MOST_POINTS, PlotRequest, ScenePlot, needs_search, plot};
pub use reading::{DesignReading, SceneReading, read_scene, read_scene_by};

use crate::document::Scene;
use crate::problem::Problem;
use crate::scenario::Scenario;

impl Scene {
    /// Each design's whole scenario.
    pub fn scenarios(&self) -> Result<Vec<Scenario>, Problem> {
        self.check()?;
        let shared = self.scenario.read()?;
        self.designs.iter().map(|design| Ok(shared.overridden_by(&design.overrides.read()?))).collect()
    }
}
