//! Short ways to ask the model about the papers' own set-ups, which are fixed and known to run.

use airtoll_hardware::{Bound, Cost, End, Key, Prices, Processor, price};
use airtoll_model::evaluate::{Setup, Solved};
use airtoll_model::metric::Metric;
use airtoll_model::problem::Problem;
use airtoll_model::report::Report;
use airtoll_model::scenario::{Parameter, Scenario, ScenarioJson, Setting};
use airtoll_suites::work::{Op, Work};
use serde_json::Value;

const RUNS: &str = "the papers' set-ups are valid, and tests run each";

#[derive(Clone)]
pub struct Trial(pub Scenario);

impl Trial {
    /// From a scenario's fields, without its version.
    pub fn new(mut fields: Value) -> Self {
        fields["version"] = 1.into();
        Self(ScenarioJson(fields).read().expect(RUNS))
    }

    pub fn and(&self, fields: Value) -> Self {
        Self(self.0.overridden_by(&Self::new(fields).0))
    }

    pub fn with(&self, parameter: &'static Parameter, value: impl Into<f64>) -> Self {
        let mut scenario = self.0.clone();
        scenario.set(parameter, Setting::Number(value.into()));
        Self(scenario)
    }

    pub fn setup(&self) -> Setup {
        Setup::new(&self.0).expect(RUNS)
    }

    /// For a set-up that holds a reader's own hardware.
    pub fn try_solve(&self) -> Result<Solved, Problem> {
        Setup::new(&self.0)?.solve()
    }

    pub fn report(&self) -> Report {
        self.try_solve().expect(RUNS).report()
    }

    pub fn value(&self, metric: Metric) -> f64 {
        self.try_solve().expect(RUNS).values().get(metric).expect(RUNS)
    }

    pub fn sealing(&self) -> Cost<f64> {
        let setup = self.setup();
        price("Sealing", &setup.frame.seal, &setup.sender.end(), Bound::Nominal)
    }

    pub fn key_setup(&self) -> Cost<f64> {
        let setup = self.setup();
        price("Key set-up", &setup.frame.key_setup, &setup.sender.end(), Bound::Nominal)
    }

    /// The cost to the sender of so many operations, with no frame round them.
    pub fn operations(&self, op: Op, count: usize) -> Cost<f64> {
        cost_on(&self.setup().sender.end(), op, count)
    }
}

pub fn cost_on(end: &End, op: Op, count: usize) -> Cost<f64> {
    let mut work = Work::default();
    work.serial("Operations").add(op, count);
    price("Operations", &work, end, Bound::Nominal)
}

pub fn processor(id: &str) -> &'static Processor {
    Processor::find(id).expect(RUNS)
}

/// A constant of a processor under the papers' prices, in its base unit.
pub fn constant(id: &str, key: Key, bound: Bound) -> f64 {
    processor(id).constant(key, Prices::Papers).expect(RUNS).in_base_unit(bound)
}

/// How much more `value` is than `baseline`, as a fraction.
pub fn increase(value: f64, baseline: f64) -> f64 {
    value / baseline - 1.0
}

/// How much less `value` is than `baseline`, as a fraction.
pub fn saving(value: f64, baseline: f64) -> f64 {
    1.0 - value / baseline
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The least and the greatest.
pub fn extremes(values: impl IntoIterator<Item = f64>) -> [f64; 2] {
    values.into_iter().fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], value| [low.min(value), high.max(value)])
}
