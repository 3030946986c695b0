//! Simulation in slices. An experiment is written as if it ran at once; each slice replays the runs that are
//! remembered, and adds a few.

use airtoll_model::job::{Budget, Progress};
use airtoll_model::metric::Metric;
use airtoll_model::scenario::Scenario;
use airtoll_network::simulate::Simulation;
use airtoll_recent::Recent;

use crate::trial::Trial;

pub const SEED: u32 = 1;
/// About what the ZigBee paper's 1,000 seconds hold at its highest rate.
pub const PACKETS: u32 = 20_000;
/// Several times the runs of all experiments together.
const REMEMBERED_RUNS: usize = 1024;

thread_local! {
    static RUNS: Recent<Scenario, Run> = const { Recent::new(REMEMBERED_RUNS) };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub delivery: f64,
    /// Half the width of its 95% interval.
    pub delivery_interval: f64,
    pub throughput_per_node: f64,
}

impl Run {
    pub(crate) fn of(trial: &Trial) -> Self {
        let setup = trial.setup();
        let link = setup.link();
        let simulation = Simulation::new(&link, SEED.into(), PACKETS.into());
        let estimate = simulation.expect("the star is within the simulator's limits").run();
        let (delivery, delivery_interval) = (estimate.outcome.delivery, estimate.delivery_interval());
        let throughput = setup.solved_as(link, estimate.outcome).values().get(Metric::ThroughputPerNode);
        Self {
            delivery,
            delivery_interval: delivery_interval.unwrap_or_default(),
            throughput_per_node: throughput.unwrap_or_default(),
        }
    }
}

/// The runs that one slice asks for.
pub struct Runs {
    limit: usize,
    asked: usize,
    answered: usize,
    /// Those that were not remembered.
    pub simulated: usize,
}

impl Runs {
    pub fn within(budget: Budget) -> Self {
        Self { limit: budget.limit(), asked: 0, answered: 0, simulated: 0 }
    }

    /// `None` if it must wait for a later slice.
    pub fn simulate(&mut self, trial: &Trial) -> Option<Run> {
        let afresh = || {
            if self.simulated == self.limit {
                return Err(());
            }
            self.simulated += 1;
            Ok(Run::of(trial))
        };
        let run = RUNS.with(|runs| runs.try_get(trial.0.clone(), afresh)).ok();
        self.asked += 1;
        self.answered += usize::from(run.is_some());
        run
    }

    pub fn progress(&self) -> Progress {
        Progress::new(self.answered, self.asked)
    }
}
