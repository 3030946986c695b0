//! What a set-up's work costs, whatever its packet rate and its number of nodes.

use std::rc::Rc;

use airtoll_hardware::{Bound, Cost, Number, Sourced, area, code_bytes};
use airtoll_suites::Measured;
use airtoll_suites::work::Work;

use super::{EndSetup, FrameCost, Setup};

pub struct Costs<N> {
    pub sender: FrameCost<N>,
    pub receiver: FrameCost<N>,
    /// Its crypto is opening and resealing, or nothing where it only forwards.
    pub relay: Option<FrameCost<N>>,
    /// The sender's, as is the next.
    pub code_bytes: Option<N>,
    pub area: Option<N>,
    /// The computing in each turn of a key exchange.
    pub turns: Vec<Cost<N>>,
}

impl<N: Number> Costs<N> {
    pub fn new(setup: &Setup, bound: Bound) -> Self {
        let Measured { seal, open, key_setup, mac_bytes, .. } = &*setup.frame;
        let bytes = *mac_bytes as u32;
        let relay = |relay: &EndSetup| {
            let (nothing, both) = (Work::default(), Work { steps: [&open.steps[..], &seal.steps].concat() });
            relay.cost("Relaying", if setup.reseals() { [&both, key_setup] } else { [&nothing; 2] }, bytes, bound)
        };
        let ops = || [seal, key_setup].into_iter().flat_map(Work::ops).map(|(op, _)| op);
        Self {
            sender: setup.sender.cost("Sealing", [seal, key_setup], bytes, bound),
            receiver: setup.receiver.cost("Opening", [open, key_setup], bytes, bound),
            relay: setup.relay.as_ref().map(relay),
            code_bytes: code_bytes(ops(), &setup.sender.end(), bound),
            area: area(ops(), &setup.sender.end(), bound),
            turns: setup.price_turns(bound),
        }
    }
}

impl Setup {
    pub fn costs(&self, bound: Bound) -> &Rc<Costs<Sourced>> {
        self.costs[bound as usize].get_or_init(|| Rc::new(Costs::new(self, bound)))
    }
}
