//! Analytical models: fast enough to redraw a curve during a drag. The equations are in docs/models/.
//!
//! Every network is solved as three stages in a row: the sender's crypto, the medium (MAC queue,
//! channel and any relay), and the receiver's crypto.

mod cautions;
mod error;
pub(crate) mod kilavi;
pub(crate) mod maths;
pub(crate) mod queues;
pub(crate) mod regimes;
mod sender;
pub(crate) mod stages;
pub(crate) mod wifi;
pub(crate) mod wpan;

pub use error::{ErrorClass, PERIODIC_ERROR, ROUGH_ERROR, SHORT_QUEUE_ERROR, StatedError, stated_error};
pub use regimes::unmodelled;

use crate::link::{Arrivals, Link};
use crate::outcome::{Bottleneck, LatencyParts, Losses, Outcome, RadioUse, Unsolved};
use maths::Moments;
use queues::QueueResult;
use sender::Sending;

/// Below this a share soon loses its digits.
const NOTHING: f64 = 1e-200;

/// The long-run averages of a link. For periodic senders they are means over all phases.
pub fn solve(link: &Link) -> Result<Outcome, Unsolved> {
    let as_if = |arrivals| solve_stages(&Link { arrivals, ..link.clone() });
    let mut outcome = match link.arrivals {
        Arrivals::Poisson | Arrivals::Periodic { flows: 1 } | Arrivals::Bursty { flows: 1 } => solve_stages(link)?,
        // A packet can meet those of the other flows, which are a share 1 − 1/f of its sender's.
        Arrivals::Periodic { flows } => {
            as_if(Arrivals::Periodic { flows: 1 })?.mix(&as_if(Arrivals::Poisson)?, 1.0 - 1.0 / f64::from(flows))
        }
        Arrivals::Bursty { .. } => as_if(Arrivals::Poisson)?,
    };
    cautions::add(link, &mut outcome);
    Ok(outcome)
}

/// Arrivals that are not Poisson are here one periodic flow.
fn solve_stages(link: &Link) -> Result<Outcome, Unsolved> {
    let mut sending = sender::solve(link)?;
    let Sending { traffic, carried, .. } = &mut sending;
    if link.nodes == 1 && !traffic.periodic {
        // With no other sender to fill the gaps, the spacing of its crypto reaches the receiver.
        carried.departures.min_gap = carried.departures.min_gap.max(traffic.interarrival.minimum);
    }
    let arriving = f64::from(link.nodes) * traffic.rate * carried.received;
    let opening = carried.departures.through(link, &link.receiver_processor(), arriving);
    let outcome = combine(link, sending, &opening);
    let sound = (outcome.delivery + outcome.latency.total() + outcome.jitter_seconds + outcome.load).is_finite();
    if sound { Ok(outcome) } else { Err(Unsolved::no_convergence()) }
}

fn combine(link: &Link, sending: Sending, opening: &QueueResult) -> Outcome {
    let Sending { traffic, carried, sealed_share, wake_ups } = sending;
    let sealed = traffic.sealing.accepted;
    let received = if carried.received < NOTHING { 0.0 } else { sealed * carried.received.min(1.0) };
    // delivery = P(sealed) · P(received | sealed) · P(opened | received)
    let delivery = received * opening.accepted;
    // ρ = λD
    let sender_load = link.packets_per_second * link.sender_processor().service_seconds;
    let receiver_load =
        f64::from(link.nodes) * link.packets_per_second * received * link.receiver_processor().service_seconds;
    let loads =
        [&[(Bottleneck::SenderCrypto, sender_load)], &*carried.loads, &[(Bottleneck::ReceiverCrypto, receiver_load)]];
    let (bottleneck, load) = bottleneck(&loads.concat());
    // Variances add, with the stages taken as independent
    let variance = traffic.sealing.wait.variance() + carried.latency_variance + opening.wait.variance();
    let latency = LatencyParts {
        sender_crypto: link.sender.service_seconds + link.sender.delay_seconds,
        receiver_queue: opening.wait.mean(),
        receiver_crypto: link.receiver.service_seconds + link.receiver.delay_seconds,
        bus: link.sender_overheads.bus_seconds + link.receiver_overheads.bus_seconds,
        stack: link.sender_overheads.stack_seconds + link.receiver_overheads.stack_seconds,
        ..carried.latency
    };
    Outcome {
        delivery,
        losses: Losses {
            sender_queue: traffic.sealing.lost + sealed * carried.losses.sender_queue,
            channel_access: sealed * carried.losses.channel_access,
            retries: sealed * carried.losses.retries,
            bit_errors: sealed * carried.losses.bit_errors,
            relay_queue: sealed * carried.losses.relay_queue,
            receiver_queue: received * opening.lost,
        },
        latency,
        jitter_seconds: variance.sqrt(),
        p95_seconds: Moments::new(latency.total(), variance).p95(latency.unavoidable()),
        sealed_share,
        opened_share: delivery,
        sender_radio: RadioUse { wake_ups, ..carried.sender_radio.times(sealed) },
        receiver_radio: carried.receiver_radio.times(sealed),
        bottleneck,
        load,
        regime: None,
        cautions: carried.bistability.map(cautions::two_states).into_iter().collect(),
    }
}

/// The stage that is offered the largest share of its capacity.
fn bottleneck(loads: &[(Bottleneck, f64)]) -> (Bottleneck, f64) {
    loads.iter().fold((Bottleneck::Channel, 0.0), |busiest, &stage| if stage.1 > busiest.1 { stage } else { busiest })
}
