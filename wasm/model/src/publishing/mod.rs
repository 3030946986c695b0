//! What an exported figure or table says of a scene, beyond its numbers.

mod deviation;

pub use deviation::{Deviation, compare_overlays};

use crate::document::Scene;
use crate::problem::Problem;
use crate::scene::names::assumptions;

/// What the designs on show have in common, a phrase each. A table has no axis, so the parameter along x is among them.
pub fn table_conditions(scene: &Scene) -> Result<Vec<String>, Problem> {
    let scenarios = scene.scenarios()?;
    let shown = scenarios.iter().zip(&scene.designs).filter(|(_, design)| !design.hidden);
    Ok(assumptions(&shown.map(|(scenario, _)| scenario).collect::<Vec<_>>(), &[]))
}
