//! Maps of two parameters, and choosing among candidates. The rules are written out in docs/choosing.md.

mod candidates;
mod defaults;
mod map;
mod needs;
mod pareto;
mod settings;
mod survey;
mod verdict;

pub use candidates::{CandidateRequest, MOST_CANDIDATES, candidate_design};
pub use defaults::{ViewSettings, view_settings};
pub use map::{MapCell, MapGrid, MapPlan, SceneMap, plan_map, solve_map};
pub use needs::Need;
pub use pareto::pareto_front;
pub use settings::{ChooseSettings, MapSettings, Needs, OpenChoice};
pub use verdict::{Verdict, judge};
