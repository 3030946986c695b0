//! A network model in words, for the Models page. Its equations are in docs/models/.

use airtoll_network::analytic::ErrorClass;
use schemars::JsonSchema;
use serde::Serialize;

pub const ONE_ROOM: &str =
    "Every node hears every other, at the same power. There are no hidden nodes, fading or interference.";
pub const NO_CAPTURE: &str = "Frames that overlap are all lost. Real receivers often capture the stronger one, so \
                              under load the model is the pessimistic case.";

#[derive(Serialize, JsonSchema)]
pub struct ModelPage {
    /// Its part of the page's address.
    pub id: &'static str,
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// The reasoning, a step at a time.
    pub steps: &'static [&'static str],
    pub limits: &'static [&'static str],
    /// Each part of the model, and the best thing that it has been compared with.
    pub checks: &'static [(&'static str, Witness)],
    /// Whether any measurement of real radios bears on it.
    pub measured: bool,
    /// Each class of stated error, with its label.
    pub errors: &'static [(ErrorClass, &'static str)],
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Witness {
    #[serde(rename = "ns-3")]
    Ns3,
    Simulator,
}
