//! One scenario, simulated, priced, and set beside the analytical model's answer.

use airtoll_network::analytic::{self, StatedError};
use airtoll_network::link::Link;
use airtoll_network::outcome::{CautionKind, Outcome, Unsolved};
use airtoll_network::simulate::{Estimate, LatencyDistribution, PacketCounts, Simulation, half_width};
use schemars::JsonSchema;
use serde::Serialize;

use super::Trial;
use crate::evaluate::{Setup, Solved};
use crate::metric::{Metric, MetricValues};
use crate::problem::Problem;
use crate::report::Report;
use crate::scenario::Scenario;

/// A report as the analytical model gives it, and what only a simulation knows.
#[derive(Clone, Serialize, JsonSchema)]
pub struct SimulatedReport {
    #[serde(flatten)]
    pub report: Report,
    pub simulation: SimulationDetails,
}

#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SimulationDetails {
    pub seed: u32,
    pub packets: PacketCounts,
    /// False when the queues were still filling at the end of the warm-up, so that latency is too low.
    pub settled: bool,
    /// Half the width of each metric's 95% interval. Null where too few packets were delivered to tell.
    pub half_widths: MetricValues,
    /// Null when nothing is delivered.
    pub latency: Option<LatencyDistribution>,
}

pub struct SimulatedPoint {
    pub report: SimulatedReport,
    pub values: MetricValues,
    /// Absent where the analytical model has no answer.
    pub model: Option<ModelPoint>,
}

pub struct ModelPoint {
    pub values: MetricValues,
    pub error: StatedError,
}

pub struct Run {
    setup: Setup,
    seed: u32,
    link: Link,
    simulation: Simulation,
}

pub fn refusal(Unsolved(reason): Unsolved) -> Problem {
    Problem::new("network", reason)
}

impl Run {
    pub fn new(scenario: &Scenario, Trial { seed, packets }: Trial) -> Result<Self, Problem> {
        let setup = Setup::new(scenario)?;
        let link = setup.link();
        let simulation = Simulation::new(&link, seed.into(), packets).map_err(refusal)?;
        Ok(Self { setup, seed, link, simulation })
    }

    pub fn progress(&self) -> f64 {
        self.simulation.progress()
    }

    /// Simulates up to `packets` more, and gives the point if that ends the run.
    pub fn advance(&mut self, packets: u64) -> Option<SimulatedPoint> {
        self.simulation.advance(packets).map(|estimate| self.price(estimate))
    }

    pub fn finish(mut self) -> Solved {
        let estimate = self.simulation.advance(u64::MAX).expect("every run is shorter than that");
        let modelled = analytic::solve(&self.link).ok();
        let mut solved = self.priced(with_diagnosis(estimate.outcome.clone(), modelled.as_ref()));
        solved.half_widths = Some(self.half_widths(&estimate));
        solved
    }

    fn priced(&self, outcome: Outcome) -> Solved {
        self.setup.clone().solved_as(self.link.clone(), outcome)
    }

    fn half_widths(&self, estimate: &Estimate) -> MetricValues {
        let batches: Vec<_> = estimate.batches.iter().map(|batch| self.priced(batch.clone()).values()).collect();
        MetricValues::from_fn(|metric| interval(&batches, metric))
    }

    fn price(&self, estimate: Estimate) -> SimulatedPoint {
        let (modelled, half_widths) = (analytic::solve(&self.link).ok(), self.half_widths(&estimate));
        let Estimate { outcome, packets, settled, latency, .. } = estimate;
        let solved = self.priced(with_diagnosis(outcome, modelled.as_ref()));
        let simulation = SimulationDetails { seed: self.seed, packets, settled, half_widths, latency };
        let model = |outcome: Outcome| ModelPoint {
            error: analytic::stated_error(&self.link, &outcome),
            values: self.priced(outcome).values(),
        };
        SimulatedPoint {
            values: solved.values(),
            report: SimulatedReport { report: solved.report(), simulation },
            model: modelled.map(model),
        }
    }
}

/// Which stage would fill first is a matter of capacities, which no single run shows, so that is the model's word.
fn with_diagnosis(simulated: Outcome, modelled: Option<&Outcome>) -> Outcome {
    let Some(Outcome { bottleneck, load, regime, cautions, .. }) = modelled else { return simulated };
    let cautions = cautions.iter().filter(|caution| caution.kind != CautionKind::NeedsSimulation).cloned().collect();
    Outcome { bottleneck: *bottleneck, load: *load, regime: *regime, cautions, ..simulated }
}

fn interval(batches: &[MetricValues], metric: Metric) -> Option<f64> {
    half_width(batches.iter().filter_map(|batch| batch.get(metric)))
}
