//! Every design of a scene at the current point.

use std::collections::BTreeMap;

use airtoll_hardware::Origin;
use airtoll_suites::Protection;
use schemars::JsonSchema;
use serde::Serialize;

use super::controls::{ControlState, ControlStates, controls};
use super::notices::{SceneNotice, notices};
use super::{headline::headline, names};
use crate::document::{Scene, numeric_parameter};
use crate::evaluate::{Method, Solved};
use crate::metric::{Metric, MetricValues};
use crate::problem::Problem;
use crate::report::Report;
use crate::scenario::parameters::traffic::PAYLOAD_BYTES;
use crate::scenario::{ParameterPath, Scenario, ScenarioJson};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SceneReading {
    /// In the scene's order, hidden ones too.
    pub designs: Vec<DesignReading>,
    /// The selected design's parameters, by path.
    #[schemars(with = "BTreeMap<ParameterPath, ControlState>")]
    pub controls: ControlStates,
    pub network: NetworkReading,
    /// One node's payload at one packet a second, in Mb/s: the factor between the two ways to give traffic.
    pub megabits_per_packet: f64,
    /// Two sentences: what the selected design costs against the baseline, and what limits it.
    pub headline: String,
    /// The headline's words before the design's name, if it names the design.
    pub headline_opening: Option<String>,
    pub notices: Vec<SceneNotice>,
    /// What the designs on show have in common, a phrase each, leaving out the parameter along x.
    pub assumptions: Vec<String>,
    /// What a typed name leaves unsaid of how its design differs, a sentence each.
    pub unsaid: Vec<String>,
    /// The ids of the sources that the designs on show rest on.
    pub sources: Vec<&'static str>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DesignReading {
    /// The design's own name, or one made of what sets it apart.
    pub name: String,
    /// Its suite and hardware in a line.
    pub summary: String,
    /// The shared scenario with the design's overrides.
    pub scenario: ScenarioJson,
    pub protection: Protection,
    /// Absent when there is a problem.
    pub report: Option<Report>,
    pub problem: Option<Problem>,
    pub values: MetricValues,
    /// The change over the baseline, as a fraction.
    pub over_baseline: MetricValues,
    /// The low and the high edge of each value, where something is estimated.
    pub band: Option<[MetricValues; 2]>,
    /// The weakest origin among the constants that each value rests on.
    pub origins: Vec<(Metric, Origin)>,
}

/// The scene's network, and which losses and delays it can have.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct NetworkReading {
    pub id: &'static str,
    /// The id of the model that answers.
    pub model: &'static str,
    pub relays: bool,
    pub listens_first: bool,
    pub gives_up_on_busy_channel: bool,
    pub waits_for_transfer: bool,
}

impl NetworkReading {
    fn of(scenario: &Scenario) -> Self {
        let (network, mut medium) = (scenario.network(), scenario.medium());
        Self {
            id: network.id,
            model: (network.model)(scenario),
            relays: medium.relays(),
            listens_first: medium.listens_first(),
            gives_up_on_busy_channel: medium.gives_up_on_busy_channel(),
            waits_for_transfer: medium.transfer_seconds_mut().is_some(),
        }
    }
}

/// By the equations.
pub fn read_scene(scene: &Scene) -> Result<SceneReading, Problem> {
    read_scene_by(scene, Method::EQUATIONS)
}

pub fn read_scene_by(scene: &Scene, method: Method) -> Result<SceneReading, Problem> {
    let scenarios = scene.scenarios()?;
    let solved: Vec<Result<Solved, Problem>> = scenarios.iter().map(|scenario| method.solve(scenario)).collect();
    let values = |design: usize| solved[design].as_ref().map(Solved::values).unwrap_or_default();
    let baseline = values(scene.baseline);

    let names::Names { names, unsaid, .. } = names::Names::of(scene, &scenarios, &[]);
    let read = |(design, name): (usize, String)| DesignReading {
        name,
        summary: names::summary(&scenarios[design]),
        scenario: scenarios[design].to_json(),
        protection: scenarios[design].protection(),
        report: solved[design].as_ref().ok().map(Solved::report),
        problem: solved[design].as_ref().err().cloned(),
        values: values(design),
        over_baseline: values(design).over(&baseline),
        band: solved[design].as_ref().ok().and_then(Solved::band),
        origins: solved[design].as_ref().map(Solved::origins).unwrap_or_default(),
    };
    let designs: Vec<_> = names.into_iter().enumerate().map(read).collect();

    let on_show = || (0..designs.len()).filter(|design| !scene.designs[*design].hidden);
    let shown_scenarios: Vec<&Scenario> = on_show().map(|design| &scenarios[design]).collect();
    let (selected, selected_solved) = (&scenarios[scene.selected], solved[scene.selected].as_ref());
    let headline = headline(scene, &designs, &solved, method);
    Ok(SceneReading {
        controls: controls(selected, selected_solved.ok()),
        network: NetworkReading::of(selected),
        megabits_per_packet: 8e-6 * selected.number(&PAYLOAD_BYTES),
        headline: headline.text,
        headline_opening: headline.opening,
        notices: notices(scene, &designs, &solved),
        assumptions: names::assumptions(
            &shown_scenarios,
            numeric_parameter(&scene.x.parameter).ok().map(|(along, _)| along).as_slice(),
        ),
        unsaid,
        sources: sources(&shown_scenarios, &mut on_show().map(|design| &solved[design])),
        designs,
    })
}

/// Of each design's protection and prices, once each.
pub(super) fn sources(
    scenarios: &[&Scenario],
    solved: &mut dyn Iterator<Item = &Result<Solved, Problem>>,
) -> Vec<&'static str> {
    let mut sources = Vec::new();
    for (scenario, solved) in scenarios.iter().zip(solved) {
        let priced_by = solved.as_ref().map(Solved::sources).unwrap_or_default();
        for source in [scenario.protection().source].into_iter().chain(priced_by) {
            if !source.is_empty() && !sources.contains(&source) {
                sources.push(source);
            }
        }
    }
    sources
}
