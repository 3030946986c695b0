//! Scenarios, reports, sweeps and documents: everything between a user's JSON and the numbers on a plot.
//!
//! ```text
//! document → scene → scenario → evaluate → report
//!                             ↘ sweep → curves, maps, choices
//! ```

pub mod bars;
pub mod catalog;
pub mod cautions;
pub mod choosing;
pub mod document;
pub mod evaluate;
pub mod frames;
pub mod job;
pub mod limits;
pub mod metric;
pub mod networks;
pub mod problem;
pub mod publishing;
pub mod read;
pub mod report;
pub mod scenario;
pub mod scene;
pub mod simulation;
pub mod spending;
pub mod sweep;
pub mod teaching;
pub mod uncertainty;
pub mod words;
pub mod working;
