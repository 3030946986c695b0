//! Stationary distributions of Markov chains, found without subtraction.

use std::array::from_fn;

/// Weights are rescaled before they can overflow, and a way down is never taken as less likely than the inverse.
const HUGE: f64 = 1e100;
const USUAL_STATES: usize = 128;
/// Rows are added this many steps at a time, which compiles to vector instructions with no remainder.
const RUN: usize = 8;

/// Unnormalised probabilities, found from the lowest state upward. In overload each is many times the last.
pub struct Weights {
    values: Vec<f64>,
    /// Those below have been rescaled to zero.
    lowest_nonzero: usize,
}

impl Weights {
    /// The states below `lowest` are taken never to be reached.
    pub fn starting_at(lowest: usize) -> Self {
        let mut values = Vec::with_capacity(lowest + USUAL_STATES);
        values.resize(lowest + 1, 0.0);
        values[lowest] = 1.0;
        Self { values, lowest_nonzero: lowest }
    }

    pub fn so_far(&self) -> &[f64] {
        &self.values
    }

    /// Adds the state whose flow down balances `flow_up`. Returns the factor by which all weights were
    /// rescaled, which is usually one.
    pub fn balance(&mut self, flow_up: f64, probability_down: f64) -> f64 {
        // π(j) · P(down from j) = the flow up across the cut below j
        let weight = flow_up / probability_down.max(1.0 / HUGE);
        self.values.push(weight);
        if weight < HUGE {
            return 1.0;
        }
        self.values[self.lowest_nonzero..].iter_mut().for_each(|value| *value /= weight);
        self.lowest_nonzero += self.values[self.lowest_nonzero..].iter().take_while(|&&value| value == 0.0).count();
        1.0 / weight
    }

    /// As if the chain never left these states.
    pub fn keep(&mut self, states: impl std::ops::RangeBounds<usize>) {
        self.values
            .iter_mut()
            .enumerate()
            .filter(|(state, _)| !states.contains(state))
            .for_each(|(_, value)| *value = 0.0);
    }

    pub fn normalised(mut self) -> Vec<f64> {
        let total: f64 = self.values.iter().sum();
        self.values.iter_mut().for_each(|value| *value /= total);
        self.values
    }
}

/// A chain that moves at most `reach_up` states up and `reach_down` states down in a step.
pub struct BandedChain {
    states: usize,
    reach_down: usize,
    reach_up: usize,
    band: Vec<f64>,
}

impl BandedChain {
    pub fn new(states: usize, reach_down: usize, reach_up: usize) -> Self {
        Self { states, reach_down, reach_up, band: vec![0.0; states * (reach_down + 1 + reach_up) + RUN] }
    }

    pub fn add(&mut self, from: usize, to: usize, probability: f64) {
        let index = self.index(from, to);
        self.band[index] += probability;
    }

    /// Steps to a run of states, from `lowest` upward.
    pub fn add_each(&mut self, from: usize, lowest: usize, probabilities: &[f64], weight: f64) {
        let start = self.index(from, lowest);
        self.band[start..].iter_mut().zip(probabilities).for_each(|(step, probability)| *step += weight * probability);
    }

    /// Eliminates states from the top (Grassmann, Taksar and Heyman), then fills them in from the bottom.
    pub fn stationary(mut self) -> Vec<f64> {
        let mut probability_down = vec![0.0; self.states];
        let mut exits = Vec::with_capacity(self.reach_down + RUN);
        for state in (1..self.states).rev() {
            probability_down[state] = self.eliminate(state, &mut exits);
        }
        let mut weights = Weights::starting_at(0);
        for (state, &down) in probability_down.iter().enumerate().skip(1) {
            let sources = state.saturating_sub(self.reach_up)..state;
            weights
                .balance(sources.map(|from| weights.so_far()[from] * self.band[self.index(from, state)]).sum(), down);
        }
        weights.normalised()
    }

    /// Reroutes every step into the top `state` to where it leads next. Returns the chance of leaving it.
    fn eliminate(&mut self, state: usize, exits: &mut Vec<f64>) -> f64 {
        let lowest = state.saturating_sub(self.reach_down);
        exits.clear();
        exits.extend_from_slice(&self.band[self.index(state, lowest)..self.index(state, state)]);
        exits.extend([0.0; RUN - 1]);
        let (exits, _) = exits.as_chunks::<RUN>();
        let sums = exits.iter().fold([0.0; RUN], |sums, run| from_fn(|at| sums[at] + run[at]));
        let leaving = sums.iter().sum::<f64>().max(1.0 / HUGE);
        for from in state.saturating_sub(self.reach_up)..state {
            // P(i → k) += P(i → top) · P(top → k) / P(leaving top)
            let share = self.band[self.index(from, state)] / leaving;
            if share > 0.0 {
                let start = self.index(from, lowest);
                for (steps, run) in self.band[start..].as_chunks_mut::<RUN>().0.iter_mut().zip(exits) {
                    *steps = from_fn(|at| steps[at] + share * run[at]);
                }
            }
        }
        leaving
    }

    fn index(&self, from: usize, to: usize) -> usize {
        from * (self.reach_down + self.reach_up) + self.reach_down + to
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn random_walk(states: usize, up: f64) -> Vec<f64> {
        let mut chain = BandedChain::new(states, 1, 1);
        for state in 0..states {
            chain.add(state, (state + 1).min(states - 1), up);
            chain.add(state, state.saturating_sub(1), 1.0 - up);
        }
        chain.stationary()
    }

    #[test]
    fn a_random_walk_is_geometric() {
        for (found, weight) in random_walk(4, 1.0 / 3.0).iter().zip([8.0, 4.0, 2.0, 1.0]) {
            assert!((found - weight / 15.0).abs() < 1e-12);
        }
    }

    #[test]
    fn a_steep_walk_does_not_overflow() {
        assert!((random_walk(1000, 1.0 - 1e-6)[999] - 1.0).abs() < 2e-6);
    }
}
