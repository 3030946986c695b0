//! A sender's processor, which either works ahead of its MAC or takes turns with it. See docs/models/overheads.md.

use super::maths::Moments;
use super::queues::{InterarrivalTime, PeriodicQueue, PoissonQueue, QueueResult, ServiceTimes};
use super::stages::{CarriedTraffic, OfferedTraffic};
use crate::link::Link;
use crate::outcome::{Bottleneck, LatencyParts, Unsolved};

/// What a sender without overlap does for a packet before its MAC can start. With overlap, both times are zero.
#[derive(Clone, Copy, Default)]
pub struct Preparation {
    /// P: stack, sealing and bus.
    pub seconds: f64,
    /// W: added for a packet that finds the sender idle.
    pub waking_seconds: f64,
}

impl Preparation {
    /// The sender's one queue, in front of a MAC that takes `service` for a frame.
    pub fn queue(self, rate: f64, capacity: u32, service: Moments) -> PoissonQueue {
        let later = Moments::fixed(self.seconds).then(service);
        PoissonQueue::new(
            rate,
            capacity,
            ServiceTimes { first: Moments::fixed(self.waking_seconds).then(later), later },
        )
    }

    /// The same queue's result, with the wait running until the MAC starts.
    pub fn queued(self, queue: &PoissonQueue) -> QueueResult {
        let (queued, idle) = (queue.queued(), queue.empty_probability());
        // Only a packet that does not wait has to wake the sender
        let waking = Moments::fixed(self.waking_seconds) * idle;
        let wait = Moments { probability: 1.0, ..queued.wait + waking };
        QueueResult { wait: wait.then(Moments::fixed(self.seconds)), ..queued }
    }

    /// ρ = λ(P + S), with S the MAC's time on an empty channel, under the name of the longer of the two.
    pub fn load(self, rate: f64, mac_seconds: f64) -> Option<(Bottleneck, f64)> {
        let stage = if self.seconds > mac_seconds { Bottleneck::SenderCrypto } else { Bottleneck::Channel };
        (self.seconds > 0.0).then_some((stage, rate * (self.seconds + mac_seconds)))
    }
}

/// A sender and the medium that it feeds, solved together.
pub struct Sending {
    pub traffic: OfferedTraffic,
    /// Its latency has the sender's queue and waking too.
    pub carried: CarriedTraffic,
    /// Shares of the packets created.
    pub sealed_share: f64,
    pub wake_ups: f64,
}

pub fn solve(link: &Link) -> Result<Sending, Unsolved> {
    if link.overlap { with_overlap(link) } else { without_overlap(link) }
}

fn with_overlap(link: &Link) -> Result<Sending, Unsolved> {
    let mut traffic = OfferedTraffic::new(link);
    let mut carried = link.medium.solve(link, &traffic)?;
    // 1 − ρ
    let mut processor_idle = (1.0 - traffic.rate * link.sender_processor().service_seconds).max(0.0);
    if traffic.periodic {
        processor_idle = if traffic.sealing.wait.mean() > 0.0 { 0.0 } else { traffic.sealing.accepted };
    }
    let mac_idle = carried.found_idle;
    if link.waking_seconds > 0.0 {
        // A late start delays the MAC's packets until its queue next empties, unless it overflows first.
        let lasting = mac_idle / (mac_idle + carried.losses.sender_queue).max(f64::MIN_POSITIVE);
        (traffic, processor_idle) =
            if traffic.periodic { periodic_after_waking(link, mac_idle) } else { after_waking(link, lasting) };
        carried = link.medium.solve(link, &traffic)?;
    }
    let (sealed_share, wake_ups) = (traffic.sealing.accepted, processor_idle * mac_idle);
    let waking = link.waking_seconds * wake_ups / sealed_share;
    let sender_queue = (traffic.sealing.wait.mean() - waking).max(0.0);
    carried.latency = LatencyParts { sender_queue, waking, ..carried.latency };
    Ok(Sending { traffic, carried, sealed_share, wake_ups })
}

/// What leaves a processor that must wake for a `share` of its busy periods, and the share of time that it is idle.
fn after_waking(link: &Link, share: f64) -> (OfferedTraffic, f64) {
    let (offered, processor) = (link.packets_per_second, link.sender_processor());
    let later = Moments::fixed(processor.service_seconds);
    let waking = Moments::fixed(link.waking_seconds) * share + Moments::AT_ONCE * (1.0 - share);
    // With no work for the processor, what gathers meanwhile is held by the MAC's queue.
    let capacity = if later.mean() > 0.0 { processor.queue } else { link.mac_queue };
    let later = if later.mean() > 0.0 { later } else { Moments::fixed(1e-9) };
    let queue = PoissonQueue::new(offered, capacity, ServiceTimes { first: waking.then(later), later });
    let (queued, idle) = (queue.queued(), queue.empty_probability());
    let sealing = QueueResult { wait: Moments { probability: 1.0, ..queued.wait + waking * idle }, ..queued };
    let rate = offered * sealing.accepted;
    // A gap is D, or D and the time to the next packet and its waking
    let pause = 1.0 / offered + waking.mean();
    let interarrival = InterarrivalTime::after_fixed_server(1.0 / pause, rate, processor.service_seconds);
    (OfferedTraffic { rate, interarrival, sealing, ..OfferedTraffic::new(link) }, sealing.accepted * idle)
}

/// The same for packets on a timer, of which a `share` find the MAC idle.
fn periodic_after_waking(link: &Link, share: f64) -> (OfferedTraffic, f64) {
    let (period, processor) = (1.0 / link.packets_per_second, link.sender_processor());
    let capacity = if processor.service_seconds > 0.0 { processor.queue } else { link.mac_queue };
    let served = PeriodicQueue { period, capacity, waking_seconds: share * link.waking_seconds }
        .fixed(processor.service_seconds);
    let rate = served.queued.accepted / period;
    let interarrival = InterarrivalTime::fixed(1.0 / rate);
    (OfferedTraffic { rate, interarrival, sealing: served.queued, ..OfferedTraffic::new(link) }, served.found_idle)
}

fn without_overlap(link: &Link) -> Result<Sending, Unsolved> {
    let traffic = OfferedTraffic::new(link);
    let mut carried = link.medium.solve(link, &traffic)?;
    let (sealed_share, wake_ups) = (carried.sender_radio.transfers, carried.found_idle);
    let waking = link.waking_seconds * wake_ups / sealed_share;
    // The medium has counted the preparation among its waits, and some may have passed in an inactive period.
    let LatencyParts { mac_queue, channel_access, .. } = carried.latency;
    let queueing = mac_queue - traffic.preparation.seconds - waking;
    let channel_access = (channel_access + queueing.min(0.0)).max(0.0);
    carried.latency =
        LatencyParts { sender_queue: queueing.max(0.0), waking, mac_queue: 0.0, channel_access, ..carried.latency };
    Ok(Sending { traffic, carried, sealed_share, wake_ups })
}
