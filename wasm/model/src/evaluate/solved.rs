//! A set-up with the fate of its packets.

use airtoll_hardware::{Basis, Bound, Number, Origin, Sourced};
use airtoll_network::analytic;
use airtoll_network::link::{CryptoStage, Link};
use airtoll_network::outcome::{Bottleneck, CautionKind, CellState, Outcome};

use super::{Account, Costs, Setup};
use crate::metric::{METRICS, Metric, MetricValues};
use crate::problem::Problem;
use crate::scenario::Scenario;

/// An estimate that moves a value by less than this cannot be seen in three digits, and gets no band.
pub const VISIBLE_SPREAD: f64 = 0.002;
const UNSEEN_SHARE: f64 = VISIBLE_SPREAD / 4.0;
/// Below this load, a stage's mean wait is near that of M/D/1 at light load: load × service time / 2.
const LIGHT_LOAD: f64 = 0.05;

pub struct Solved {
    pub setup: Setup,
    pub link: Link,
    pub outcome: Outcome,
    pub account: Account<Sourced>,
    /// If it was simulated, half the width of each metric's 95% interval.
    pub half_widths: Option<MetricValues>,
}

/// How points are solved. The simulator is passed in, so that the first download need not hold it.
#[derive(Clone, Copy)]
pub struct Method {
    /// For a point where the equations are rough; zero for none.
    pub packets: u32,
    pub simulate: fn(Solved, u32) -> Solved,
}

impl Method {
    pub const EQUATIONS: Self = Self { packets: 0, simulate: |solved, _| solved };

    pub fn solve(self, scenario: &Scenario) -> Result<Solved, Problem> {
        let solved = Setup::new(scenario)?.solve()?;
        Ok(if solved.outcome.regime.is_some() { (self.simulate)(solved, self.packets) } else { solved })
    }
}

impl Setup {
    /// By the analytical model.
    pub fn solve(self) -> Result<Solved, Problem> {
        let link = self.link();
        let outcome = analytic::solve(&link).map_err(|unsolved| Problem::new("network", unsolved.0))?;
        Ok(self.solved_as(link, outcome))
    }

    /// With an outcome of `link` that was found in some other way.
    pub fn solved_as(self, link: Link, outcome: Outcome) -> Solved {
        let account = self.account(&link, &outcome, Bound::Nominal);
        Solved { setup: self, link, outcome, account, half_widths: None }
    }

    /// `outcome` must be that of `link`, and `link` this set-up's at `bound`.
    pub fn account(&self, link: &Link, outcome: &Outcome, bound: Bound) -> Account<Sourced> {
        Account::new(self, self.costs(bound), link, outcome, bound)
    }
}

impl Solved {
    pub fn values(&self) -> MetricValues {
        values_of(&self.account)
    }

    pub fn limited_by(&self) -> Option<Bottleneck> {
        self.outcome.limited_by(self.link.overlap).map(|stage| self.blamed(stage))
    }

    pub fn limits(&self) -> Vec<Bottleneck> {
        self.outcome.limits(self.link.overlap).into_iter().map(|stage| self.blamed(stage)).collect()
    }

    pub fn bottleneck(&self) -> Bottleneck {
        self.blamed(self.outcome.bottleneck)
    }

    /// A busy processor is put down to crypto only if that is most of its work.
    fn blamed(&self, stage: Bottleneck) -> Bottleneck {
        use Bottleneck::*;
        let Self { link, account, .. } = self;
        let (crypto, all, otherwise) = match stage {
            SenderCrypto => (
                link.sender.service_seconds,
                link.sender_processor().service_seconds + link.waking_seconds * self.outcome.sender_radio.wake_ups,
                SenderOverheads,
            ),
            ReceiverCrypto => {
                (link.receiver.service_seconds, link.receiver_processor().service_seconds, ReceiverOverheads)
            }
            AccessPointCrypto => (
                account.costs.relay.map_or(0.0, |relay| relay.crypto.seconds.value),
                link.access_point.service_seconds,
                AccessPointOverheads,
            ),
            _ => return stage,
        };
        if 2.0 * crypto < all { otherwise } else { stage }
    }

    /// The values while calm and while congested, of a cell that can stay in either state.
    pub fn states(&self) -> Option<[MetricValues; 2]> {
        self.outcome.cautions.iter().find(|caution| caution.kind == CautionKind::TwoStableStates)?;
        let values = |state| {
            let outcome = analytic::solve(&Link { state: Some(state), ..self.link.clone() }).ok()?;
            Some(values_of(&self.setup.account(&self.link, &outcome, Bound::Nominal)))
        };
        Some([values(CellState::Calm)?, values(CellState::Congested)?])
    }

    /// The same account in another kind of number, such as one that keeps its working.
    pub fn account_in<N: Number>(&self) -> Account<N> {
        Account::new(
            &self.setup,
            &Costs::new(&self.setup, Bound::Nominal).into(),
            &self.link,
            &self.outcome,
            Bound::Nominal,
        )
    }

    pub fn basis(&self, metric: Metric) -> Basis {
        self.account.metric(metric).map(|value| value.basis).unwrap_or_default()
    }

    pub fn origins(&self) -> Vec<(Metric, Origin)> {
        METRICS.iter().filter_map(|metric| Some((metric.id, self.basis(metric.id).weakest()?))).collect()
    }

    /// The envelope of a low and a high run. It is not a confidence interval.
    pub fn band(&self) -> Option<[MetricValues; 2]> {
        let run = |bound: Bound| {
            let link = self.setup.link_at(bound);
            let solved_anew = if self.outcome_holds_for(&link) { None } else { Some(analytic::solve(&link).ok()?) };
            Some(values_of(&self.setup.account(&link, solved_anew.as_ref().unwrap_or(&self.outcome), bound)))
        };
        let nominal = self.values();
        nominal.envelope([run(Bound::Low).unwrap_or(nominal), run(Bound::High).unwrap_or(nominal)], VISIBLE_SPREAD)
    }

    /// Whether a link with other constants needs no solving of its own. A simulation is never run again for that.
    pub fn outcome_holds_for(&self, other: &Link) -> bool {
        self.half_widths.is_some() || self.is_solved_alike(other)
    }

    /// Whether `other` differs only in ends whose crypto is too lightly loaded for a queue or a loss to show.
    /// The account adds the crypto times themselves, so the network need not be solved again.
    fn is_solved_alike(&self, other: &Link) -> bool {
        let Self { link, outcome, .. } = self;
        let is_idle = |stage: &CryptoStage, rate: f64| {
            let load = rate * stage.service_seconds;
            let (wait, loss) = (load * stage.service_seconds / 2.0, load.powi(stage.queue as i32));
            load < LIGHT_LOAD && wait.max(loss * outcome.latency.total()) < UNSEEN_SHARE * outcome.latency.total()
        };
        let alike = |own, other, rate| own == other || (is_idle(own, rate) && is_idle(other, rate));
        let received =
            f64::from(link.nodes) * link.packets_per_second * (outcome.delivery + outcome.losses.receiver_queue);
        *link == Link { sender: link.sender, receiver: link.receiver, ..other.clone() }
            && (link.overlap || link.sender == other.sender)
            && alike(&link.sender, &other.sender, link.packets_per_second)
            && alike(&link.receiver, &other.receiver, received)
    }
}

pub fn values_of(account: &Account<Sourced>) -> MetricValues {
    MetricValues::from_fn(|metric| account.metric(metric).map(Number::value))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::scenario::ScenarioJson;

    #[test]
    fn solving_again_would_not_have_shown() {
        let mut spared = 0;
        for (kind, hardware) in [("wifi", "host-i7"), ("wifi", "arm9"), ("wpan", "asic"), ("wpan", "arm9")] {
            for (queue, rate) in
                [1, 2, 8].into_iter().flat_map(|queue| [0.1, 3.0, 30.0, 200.0, 2e3].map(|rate| (queue, rate)))
            {
                let end = json!({ "hardware": hardware, "queue": queue });
                let (network, traffic) = (json!({ "kind": kind }), json!({ "packetsPerSecond": rate }));
                let json = json!({ "version": 1, "suite": { "id": "tkip" }, "sender": end, "receiver": end, "network": network, "traffic": traffic });
                let solved = Setup::new(&ScenarioJson(json).read().unwrap()).unwrap().solve().unwrap();
                let link = solved.setup.link_at(Bound::High);
                if link == solved.link || !solved.is_solved_alike(&link) {
                    continue;
                }
                spared += 1;
                let [kept, anew] = [&solved.outcome, &analytic::solve(&link).unwrap()]
                    .map(|outcome| values_of(&solved.setup.account(&link, outcome, Bound::High)));
                for metric in [Metric::Energy, Metric::Latency, Metric::Delivery] {
                    let change = kept.get(metric).unwrap() / anew.get(metric).unwrap() - 1.0;
                    assert!(
                        change.abs() < VISIBLE_SPREAD,
                        "{metric:?} {change} on {kind}, {hardware}, {queue}, {rate}"
                    );
                }
            }
        }
        assert!(spared > 15, "{spared}");
    }
}
