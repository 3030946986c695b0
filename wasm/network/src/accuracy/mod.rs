//! Operating points simulated in ns-3 3.37, against which both the models and the simulator are held.
//! The tables and the programs that made them are in `reference/`.

mod comparison;
mod errors;
mod reference;

pub use comparison::{AccuracyPair, AccuracyPoint, ModelAccuracy, compare_model};
pub use errors::ErrorSpread;
pub use reference::{ReferencePoint, capture_points, periodic_points, wifi_points, wpan_points};
