//! Lanes on cores: how many cycles a piece of work takes, and how many it burns.

use airtoll_suites::work::{Lane, Step, Work};

use super::Pricer;
use crate::{Key, Number};

pub(super) struct Schedule<N> {
    /// From start to finish.
    pub elapsed: N,
    /// Summed over all cores.
    pub worked: N,
    /// Spent by cores that have a lane, waiting for the serial part or for a longer lane. `None` on one core.
    pub waited: Option<N>,
}

impl Pricer<'_> {
    /// `None` when there is nothing to do.
    pub(super) fn schedule<N: Number>(&self, what: &str, work: &Work, fixed: Option<N>) -> Option<Schedule<N>> {
        let mut steps: Vec<Schedule<N>> = work.steps.iter().filter_map(|step| self.step(what, step)).collect();
        if steps.is_empty() {
            return None;
        }
        steps.extend(fixed.map(|cycles| Schedule { elapsed: cycles, worked: cycles, waited: None }));
        let total = |part: fn(&Schedule<N>) -> Option<N>, name: &str| {
            N::total(steps.iter().filter_map(part)).named(format_args!("{what} {name}"), "cycles")
        };
        let elapsed = total(|step| Some(step.elapsed), "cycles");
        if steps.iter().all(|step| step.waited.is_none()) {
            return Some(Schedule { elapsed, worked: elapsed, waited: None });
        }
        let worked = total(|step| Some(step.worked), "cycles on all cores");
        Some(Schedule { elapsed, worked, waited: Some(total(|step| step.waited, "cycles spent waiting")) })
    }

    /// Amdahl's law: s × (all lanes) + (1 − s) × (the busiest core), with lane i on core i mod p.
    fn step<N: Number>(&self, what: &str, step: &Step) -> Option<Schedule<N>> {
        let has_work = |lane: &&Lane| lane.ops.iter().any(|&(_, count)| count > 0);
        let lanes: Vec<N> = step.lanes.iter().filter(has_work).map(|lane| self.lane(what, step, lane)).collect();
        let name = |cycles: N, part: &str| cycles.named(format_args!("{what}: {}{part}", step.label), "cycles");
        let worked = match lanes[..] {
            [] => return None,
            [only] => only,
            _ => name(N::total(lanes.iter().copied()), " in all lanes"),
        };
        let cores = lanes.len().min(self.end.cores as usize);
        let mut ops = step.lanes.iter().flat_map(|lane| &lane.ops);
        let takes_turns = self.end.engine.is_some_and(|it| !it.modes.per_core && ops.any(|&(op, _)| it.takes(op)));
        if cores <= 1 || takes_turns {
            return Some(Schedule { elapsed: worked, worked, waited: None });
        }
        let loads = (0..cores).map(|core| N::total(lanes.iter().copied().skip(core).step_by(cores)));
        let busiest = name(loads.reduce(N::larger)?, " on the busiest core");
        let serial: N = self.required(Key::SerialShare);
        let elapsed = name(serial * worked + (N::literal(1.0) - serial) * busiest, "");
        let waited = N::input("Cores with a lane", cores as f64, "") * elapsed - worked;
        Some(Schedule { elapsed, worked, waited: Some(waited) })
    }

    fn lane<N: Number>(&self, what: &str, step: &Step, lane: &Lane) -> N {
        let label = if step.lanes.len() > 1 { &lane.label } else { &step.label };
        let cycles = lane.ops.iter().filter(|&&(_, count)| count > 0).map(|&(op, count)| self.cycles(op, count));
        N::total(cycles).named(format_args!("{what}: {label}"), "cycles")
    }

    /// The mean of the circuits' activities, weighted by their cycles. `None` where they all draw alike.
    pub(super) fn mean_activity<N: Number>(&self, what: &str, work: &Work) -> Option<N> {
        work.ops().find(|&(op, _)| self.activity::<N>(op).is_some())?;
        let weighted = work.ops().map(|(op, count)| {
            let cycles: N = self.cycles(op, count);
            self.activity(op).map_or(cycles, |activity: N| cycles * activity)
        });
        let cycles = work.ops().map(|(op, count)| self.cycles(op, count));
        Some((N::total(weighted) / N::total(cycles)).named(format_args!("{what} activity against AES"), ""))
    }
}
