//! What the ranges of the constants do to a result. Designs that share a constant share its value, so that it
//! cancels where it should. See docs/hardware.md.

mod bands;
mod influence;
mod ranking;
mod search;
mod varied;

pub use bands::{BandsJob, SceneBands, scene_bands};
pub use influence::{InfluenceRequest, Influences, influences};
pub use ranking::{RankingRequest, ranking};
pub use search::{Quantity, extremes};
pub use varied::{Varied, Varying};
