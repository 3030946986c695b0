//! The register of networks. Each is one file here, and everything else learns of it from this list.

pub mod kilavi;
mod page;
pub mod wifi;
pub mod wpan;

use airtoll_network::link::Medium;
use airtoll_suites::{MacFormat, SuiteId};
use schemars::JsonSchema;
use serde::Serialize;

pub use page::ModelPage;

use crate::problem::Problem;
use crate::scenario::{Parameter, Scenario};

/// The first is the default.
pub static NETWORKS: &[&Network] = &[&wpan::WPAN, &wifi::WIFI, &kilavi::KILAVI];
/// What each model assumes, and how far it has been checked. Listed apart, so that the first chart loads without it.
pub static MODEL_PAGES: &[&[ModelPage]] = &[wpan::PAGES, wifi::PAGES, kilavi::PAGES];

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "NetworkInfo")]
pub struct Network {
    /// Its value of `network.kind`.
    pub id: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    pub format: MacFormat,
    /// The radios that can join it. The first is the default.
    pub radios: &'static [&'static str],
    /// The suites most worth comparing on it: its own, then what one would choose today.
    pub suites: &'static [SuiteId],
    /// Its users think of traffic in Mb/s rather than in packets.
    pub rates_in_bits: bool,
    #[serde(skip)]
    pub defaults: Defaults,
    /// Those that only it has.
    #[serde(skip)]
    pub parameters: &'static [&'static Parameter],
    /// Refuses parameters that contradict each other.
    #[serde(skip)]
    pub check: fn(&Scenario) -> Result<(), Problem>,
    /// The medium brings the timing, the analytical model and the simulator.
    #[serde(skip)]
    pub medium: fn(&Scenario) -> Medium,
    /// The id of the model that answers for a scenario.
    #[serde(skip)]
    pub model: fn(&Scenario) -> &'static str,
}

/// What a scenario on this network has unless it says otherwise, and the stretches that its sliders cover.
pub struct Defaults {
    pub hardware: &'static str,
    pub nodes: f64,
    pub queue: f64,
    pub payload_bytes: f64,
    pub usual_payload_bytes: f64,
    pub packets_per_second: f64,
    pub usual_rates: (f64, f64),
}

impl Network {
    pub fn carries(&self, scenario: &Scenario) -> bool {
        scenario.network().id == self.id
    }
}
