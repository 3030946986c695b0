//! Tells the reader where a point steps outside what the models assume.

use super::error::ROUGH_ERROR;
use super::regimes;
use super::stages::Bistability;
use crate::link::{Arrivals, Link};
use crate::outcome::{Caution, CautionKind, Outcome};

pub fn two_states(shown: Bistability) -> Caution {
    let cause = "This cell has two stable states: calm, or congested with full queues and far higher latency. ";
    let reading = match shown {
        Bistability::Calm => "These results are of the calm one, which can last for hours; a burst of traffic ends it.",
        Bistability::Averaged => {
            "These results are the long-run average; a cell that starts empty may stay calm a while."
        }
    };
    Caution { kind: CautionKind::TwoStableStates, message: [cause, reading].concat() }
}

/// Names the outcome's regime, if it lies in one, and adds the cautions that follow from its link.
pub fn add(link: &Link, outcome: &mut Outcome) {
    let unmodelled = regimes::unmodelled(link);
    // A run would show only the state that it happened to be in.
    let has_one_state = outcome.cautions.is_empty();
    outcome.regime = unmodelled.or_else(|| link.medium.regime(link, outcome).filter(|_| has_one_state));
    if let Some(regime) = outcome.regime {
        let (points, percent) = ((100.0 * ROUGH_ERROR.delivery) as u32, (100.0 * ROUGH_ERROR.delay) as u32);
        let message = match unmodelled {
            Some(_) => format!("The equations leave out {regime}, and can be far off. Simulate to see it."),
            None => format!(
                "With {regime}, the equations can be off by {points} points of delivery and {percent}% of latency."
            ),
        };
        outcome.cautions.push(Caution { kind: CautionKind::NeedsSimulation, message });
    }
    if link.arrivals != Arrivals::Poisson && link.nodes > 1 {
        let message = "These are means over the senders' phases. One real network keeps its phases, and may fare far \
                       better or worse.";
        outcome.cautions.push(Caution { kind: CautionKind::MeanOverPhases, message: message.into() });
    }
    outcome.cautions.extend(link.medium.cautions(link));
}
