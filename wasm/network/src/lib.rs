//! Three wireless networks, answered twice: by analytical models and by packet-level simulation.
//! The two share `link`, `outcome` and `timing`, and nothing else. `medium` registers each network with both.

pub mod accuracy;
pub mod analytic;
pub mod crossing;
pub mod link;
pub mod medium;
pub mod outcome;
pub mod simulate;
pub mod timing;
