//! Queues behind a smoothed stream, as a chain on the work that an arrival finds, in whole units.

use super::{InterarrivalTime, QueueResult};
use crate::analytic::maths::{BandedChain, Moments, lerp};

/// A loss or a gap this unlikely changes nothing that is shown.
const NEGLIGIBLE: f64 = 1e-9;

/// GI/D/1/K. Each gap is split between the two nearest whole numbers of units.
pub fn fixed_service(interarrival: &InterarrivalTime, seconds: f64, capacity: u32) -> QueueResult {
    if seconds <= interarrival.minimum {
        return QueueResult::NO_QUEUE;
    }
    let units_per_packet = finest_grid(capacity);
    // δ = D/k
    let unit = seconds / units_per_packet as f64;
    let mut shortfall = 0.0;
    let mut removes_more_than = |units: usize| {
        let before = std::mem::replace(&mut shortfall, interarrival.shortfall((units + 1) as f64 * unit));
        // P(removes more than u units) = 1 − (F((u + 1)δ) − F(uδ)) / δ, with F(t) = E[max(t − gap, 0)]
        1.0 - (shortfall - before) / unit
    };
    // Work that lands on the limit is as often just below it as just above, unless the limit is zero.
    let margin = if capacity == 1 { 1.0 } else { 0.5 };
    let found = work_found(&mut removes_more_than, seconds / interarrival.mean(), units_per_packet, capacity, margin);
    QueueResult { wait: found.wait.scaled(unit), ..found }
}

/// GI/G/1/K behind one fixed-time server, with service taken as the two nearest Erlang distributions.
/// A packet gives up its place `early_release` seconds before its service ends.
pub fn variable_service(
    interarrival: &InterarrivalTime,
    service: Moments,
    capacity: u32,
    early_release: f64,
) -> QueueResult {
    let scv = (service.variance() / service.mean().powi(2)).max(1.0 / finest_grid(capacity) as f64).min(1.0);
    // k = ⌊1/c²⌋, with c² = variance / mean²
    let phases = (1.0 / scv + NEGLIGIBLE).floor();
    let erlang =
        |phases: f64| erlang_service(interarrival, service.mean() / phases, phases as usize, capacity, early_release);
    // The weight of Erlang-(k + 1) that gives this c²: (1/k − c²) / (1/k − 1/(k + 1))
    let finer_share = (1.0 / phases - scv) * phases * (phases + 1.0);
    if finer_share < NEGLIGIBLE { erlang(phases) } else { erlang(phases).mix(erlang(phases + 1.0), finer_share) }
}

/// Phases end as a Poisson process: a Poisson number in the gap's fixed part, and a geometric number in its idle time.
fn erlang_service(
    interarrival: &InterarrivalTime,
    phase: f64,
    phases: usize,
    capacity: u32,
    early_release: f64,
) -> QueueResult {
    let mean_in_fixed_part = interarrival.minimum / phase;
    let outlasts_a_phase = interarrival.idle / (interarrival.idle + phase);
    let (mut without_idle, mut with_idle, mut more) = ((-mean_in_fixed_part).exp(), 0.0, 1.0);
    let mut removes_more_than = |units: usize| {
        with_idle = lerp(without_idle, with_idle, outlasts_a_phase);
        more -= lerp(without_idle, with_idle, interarrival.idle_probability);
        without_idle *= mean_in_fixed_part / (units + 1) as f64;
        more
    };
    let load = phase * phases as f64 / interarrival.mean();
    let found = work_found(&mut removes_more_than, load, phases, capacity, 1.0 + early_release / phase);
    // U exponential phases have mean E[U] and variance Var[U] + E[U]
    let wait = Moments::new(found.wait.mean(), found.wait.variance() + found.wait.mean());
    QueueResult { wait: wait.scaled(phase), ..found }
}

/// Units to a packet: enough for a short queue, where they matter, and few enough for a long one to be quick.
fn finest_grid(capacity: u32) -> usize {
    (64 / capacity as usize).clamp(4, 32)
}

/// Most queues never come near their capacity, so shorter ones are tried first. `removes_more_than` is
/// called for 0, 1, 2… units in turn.
fn work_found(
    removes_more_than: &mut dyn FnMut(usize) -> f64,
    load: f64,
    units_per_packet: usize,
    capacity: u32,
    margin: f64,
) -> QueueResult {
    let mut removes_at_least = vec![1.0];
    // An overloaded queue loses 1 − 1/ρ or more, however long it is.
    let mut places = if load > 1.001 { capacity } else { capacity.min(6) };
    loop {
        let limit = (places as usize - 1) as f64 * units_per_packet as f64 + margin;
        let states = limit.ceil() as usize + units_per_packet;
        while removes_at_least.len() < states && removes_at_least.last() != Some(&0.0) {
            let chance = removes_more_than(removes_at_least.len() - 1);
            removes_at_least.push(if chance > NEGLIGIBLE * 1e-3 { chance } else { 0.0 });
        }
        let found = solve_chain(&removes_at_least, units_per_packet, limit, states);
        if places == capacity || found.lost < NEGLIGIBLE {
            return found;
        }
        places = if 8 * places > capacity { capacity } else { 4 * places };
    }
}

/// An arrival that finds less work than `limit` adds its own; the gap then removes some.
fn solve_chain(removes_at_least: &[f64], units_per_packet: usize, limit: f64, states: usize) -> QueueResult {
    let acceptance = |work: usize| (limit - work as f64).clamp(0.0, 1.0);
    // From the most units down to none.
    let removes: Vec<f64> = removes_at_least.windows(2).rev().map(|pair| (pair[0] - pair[1]).max(0.0)).collect();
    let mut chain = BandedChain::new(states, removes_at_least.len(), units_per_packet);
    for work in 0..states {
        // Lindley's recursion: next = max(work + k · [accepted] − gap, 0)
        let outcomes = [(acceptance(work), work + units_per_packet), (1.0 - acceptance(work), work)];
        for (chance, total) in outcomes.into_iter().filter(|&(chance, _)| chance > 0.0) {
            let leave_some = &removes[removes.len().saturating_sub(total)..];
            chain.add_each(work, total + 1 - leave_some.len(), leave_some, chance);
            if let Some(all_removed) = removes_at_least.get(total) {
                chain.add(work, 0, chance * all_removed);
            }
        }
    }
    let (mut wait, mut lost) = (Moments::NEVER, 0.0);
    for (work, probability) in chain.stationary().into_iter().enumerate() {
        wait += Moments::fixed(work as f64) * (probability * acceptance(work));
        lost += probability * (1.0 - acceptance(work));
    }
    QueueResult::from_counts(wait.probability, lost, wait.conditional())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analytic::queues::{PoissonQueue, ServiceTimes};

    #[test]
    fn unsmoothed_input_gives_the_poisson_answers() {
        for (load, capacity) in [(0.3, 2), (0.9, 8), (0.7, 100), (2.0, 4)] {
            let interarrival = InterarrivalTime::leaving(load, 0.0, 0.0);
            let exponential = Moments::new(1.0, 1.0);
            for (service, found) in [
                (Moments::fixed(1.0), fixed_service(&interarrival, 1.0, capacity)),
                (exponential, variable_service(&interarrival, exponential, capacity, 0.0)),
            ] {
                let exact = PoissonQueue::new(load, capacity, ServiceTimes::always(service)).queued();
                // The grid can misjudge only arrivals within half a unit of the limit, and half of those.
                let resolution = load.min(1.0) / (4 * finest_grid(capacity)) as f64;
                assert!((found.lost - exact.lost).abs() < resolution, "{found:?} against {exact:?}");
                assert!((found.wait.mean() / exact.wait.mean() - 1.0).abs() < 0.05, "{found:?} against {exact:?}");
            }
        }
    }
}
