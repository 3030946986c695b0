//! The one way from a scenario to its numbers:
//!
//! ```text
//! scenario → suite → (frame bytes, work) → hardware → stages → network → account → report
//! ```

mod account;
mod costs;
mod end;
mod exchange;
mod frame;
mod reporting;
mod setup;
mod solved;

pub use account::Account;
pub use costs::Costs;
pub use end::{EndSetup, FrameCost};
pub use exchange::{ExchangeCost, PricedTurn};
pub use frame::measured;
pub use setup::Setup;
pub use solved::{Method, Solved, VISIBLE_SPREAD, values_of};

use crate::problem::Problem;
use crate::report::Report;
use crate::scenario::ScenarioJson;

pub fn evaluate(scenario: &ScenarioJson) -> Result<Report, Problem> {
    Ok(Setup::new(&scenario.read()?)?.solve()?.report())
}
