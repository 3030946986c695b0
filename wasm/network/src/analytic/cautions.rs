//! Tells the reader where a point steps outside what the models assume.

use super::stages::Bistability;
use crate::link::{Arrivals, Link, ReceiverCrypto};
use crate::outcome::{Caution, CautionKind};

pub fn of(link: &Link, bistability: Option<Bistability>) -> Vec<Caution> {
    let mut cautions = Vec::new();
    let mut add = |kind, message: String| cautions.push(Caution { kind, message });
    if let Some(shown) = bistability {
        let cause = "This cell has two stable states: calm, or congested with full queues and far higher latency. ";
        let reading = match shown {
            Bistability::Calm => "The curves show the calm one, which can last for hours; a burst of traffic ends it.",
            Bistability::Averaged => {
                "The curves show the long-run average; a cell that starts empty may stay calm a while."
            }
        };
        add(CautionKind::TwoStableStates, [cause, reading].concat());
    }
    if link.arrivals != Arrivals::Poisson {
        let message = "The curves assume that packets are created at random (Poisson). \
                       Check by simulation to see periodic or bursty traffic.";
        add(CautionKind::NeedsSimulation, message.into());
    }
    if link.receiver_crypto == ReceiverCrypto::BeforeAck
        && link.receiver.service_seconds > 0.0
        && link.medium.acknowledges()
    {
        let message = "The curves assume that the receiver acknowledges a frame before it opens it. \
                       Check by simulation to see what crypto before the acknowledgement does.";
        add(CautionKind::NeedsSimulation, message.into());
    }
    cautions.extend(link.medium.cautions(link));
    cautions
}
