//! Analytical models: fast enough to redraw a curve during a drag. The equations are in docs/models/.
//!
//! Every network is solved as three stages in a row: the sender's crypto, the medium (MAC queue,
//! channel and any relay), and the receiver's crypto.

mod cautions;
mod error;
pub(crate) mod kilavi;
pub(crate) mod maths;
pub(crate) mod queues;
mod sender;
pub(crate) mod stages;
pub(crate) mod wifi;
pub(crate) mod wpan;

pub use error::{ErrorClass, SHORT_QUEUE_ERROR, StatedError, stated_error};

use crate::link::Link;
use crate::outcome::{Bottleneck, LatencyParts, Losses, Outcome, RadioUse, Unsolved};
use queues::QueueResult;
use sender::Sending;

/// The long-run averages of a link with Poisson arrivals.
pub fn solve(link: &Link) -> Result<Outcome, Unsolved> {
    let mut sending = sender::solve(link)?;
    let Sending { traffic, carried, .. } = &mut sending;
    if link.nodes == 1 {
        // With no other sender to fill the gaps, the spacing of its crypto reaches the receiver.
        carried.departures.min_gap = carried.departures.min_gap.max(traffic.interarrival.minimum);
    }
    let arriving = f64::from(link.nodes) * traffic.rate * carried.received;
    let opening = carried.departures.through(&link.receiver_processor(), arriving);
    let outcome = combine(link, sending, &opening);
    let sound = (outcome.delivery + outcome.latency.total() + outcome.jitter_seconds + outcome.load).is_finite();
    if sound { Ok(outcome) } else { Err(Unsolved::no_convergence()) }
}

fn combine(link: &Link, sending: Sending, opening: &QueueResult) -> Outcome {
    let Sending { traffic, carried, sealed_share, wake_ups } = sending;
    let sealed = traffic.sealing.accepted;
    let received = sealed * carried.received.min(1.0);
    // delivery = P(sealed) · P(received | sealed) · P(opened | received)
    let delivery = received * opening.accepted;
    // ρ = λD
    let sender_load = link.packets_per_second * link.sender_processor().service_seconds;
    let receiver_load =
        f64::from(link.nodes) * link.packets_per_second * received * link.receiver_processor().service_seconds;
    let loads =
        [&[(Bottleneck::SenderCrypto, sender_load)], &*carried.loads, &[(Bottleneck::ReceiverCrypto, receiver_load)]];
    let (bottleneck, load) = bottleneck(&loads.concat());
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
        latency: LatencyParts {
            sender_crypto: link.sender.service_seconds + link.sender.delay_seconds,
            receiver_queue: opening.wait.mean(),
            receiver_crypto: link.receiver.service_seconds + link.receiver.delay_seconds,
            bus: link.sender_overheads.bus_seconds + link.receiver_overheads.bus_seconds,
            stack: link.sender_overheads.stack_seconds + link.receiver_overheads.stack_seconds,
            ..carried.latency
        },
        // jitter = √(Σ variances), with the stages taken as independent
        jitter_seconds: (traffic.sealing.wait.variance() + carried.latency_variance + opening.wait.variance()).sqrt(),
        sealed_share,
        opened_share: delivery,
        sender_radio: RadioUse { wake_ups, ..carried.sender_radio.times(sealed) },
        receiver_radio: carried.receiver_radio.times(sealed),
        bottleneck,
        load,
        cautions: cautions::of(link, carried.bistability),
    }
}

/// The stage that is offered the largest share of its capacity.
fn bottleneck(loads: &[(Bottleneck, f64)]) -> (Bottleneck, f64) {
    loads.iter().fold((Bottleneck::Channel, 0.0), |busiest, &stage| if stage.1 > busiest.1 { stage } else { busiest })
}
