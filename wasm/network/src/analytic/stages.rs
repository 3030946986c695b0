//! What each stage hands to the next.

use super::maths::Moments;
use super::queues::{self, Burst, InterarrivalTime, PeriodicQueue, PoissonQueue, QueueResult, Served, ServiceTimes};
use super::sender::Preparation;
use crate::link::{Arrivals, CryptoStage, Link};
use crate::outcome::{Bottleneck, LatencyParts, Losses, RadioUse};

/// The packets that reach one sender's MAC queue. Without overlap that is its only queue, and they are not yet sealed.
pub struct OfferedTraffic {
    pub rate: f64,
    pub interarrival: InterarrivalTime,
    /// Every gap is 1/`rate`.
    pub periodic: bool,
    pub sealing: QueueResult,
    /// Places in that queue.
    pub capacity: u32,
    pub preparation: Preparation,
}

impl OfferedTraffic {
    pub fn new(link: &Link) -> Self {
        let processor = link.sender_processor();
        let (seconds, capacity, preparation) = if link.overlap {
            (processor.service_seconds, link.mac_queue, Preparation::default())
        } else {
            let seconds = processor.service_seconds + processor.delay_seconds;
            (0.0, processor.queue, Preparation { seconds, waking_seconds: link.waking_seconds })
        };
        let (offered, periodic) = (link.packets_per_second, link.arrivals != Arrivals::Poisson);
        let sealing = if periodic {
            PeriodicQueue { period: 1.0 / offered, capacity: processor.queue, waking_seconds: 0.0 }
                .fixed(seconds)
                .queued
        } else {
            poisson_stage(offered, seconds, processor.queue)
        };
        let rate = offered * sealing.accepted;
        let interarrival = if periodic {
            InterarrivalTime::fixed(1.0 / rate)
        } else {
            InterarrivalTime::after_fixed_server(offered, rate, seconds)
        };
        Self { rate, interarrival, periodic, sealing, capacity, preparation }
    }

    /// Poisson packets, ready to send, for a MAC with one place.
    pub fn one_place(rate: f64) -> Self {
        let interarrival = InterarrivalTime::after_fixed_server(rate, rate, 0.0);
        let (sealing, preparation) = (QueueResult::NO_QUEUE, Preparation::default());
        Self { rate, interarrival, periodic: false, sealing, capacity: 1, preparation }
    }

    /// These packets in front of a MAC that takes `service` for each, and frees its place `early_release` seconds
    /// sooner. The wait runs until the MAC starts.
    pub fn queue(&self, service: Moments, early_release: f64) -> Served {
        let Self { rate, capacity, preparation, .. } = *self;
        if self.periodic {
            let queue = PeriodicQueue { period: 1.0 / rate, capacity, waking_seconds: preparation.waking_seconds };
            let preparing = Moments::fixed(preparation.seconds);
            let mut served = queue.variable(preparing.then(service), early_release);
            served.queued.wait = served.queued.wait.then(preparing);
            served
        } else if self.interarrival.minimum > 0.0 {
            Served::new(queues::variable_service(&self.interarrival, service, capacity, early_release))
        } else {
            let queue = preparation.queue(rate, capacity, service);
            let queued = preparation.queued(&queue);
            Served { queued, found_idle: queued.accepted * queue.empty_probability() }
        }
    }
}

/// M/D/1/K. A time of zero means that there is no stage.
pub fn poisson_stage(rate: f64, seconds: f64, capacity: u32) -> QueueResult {
    if seconds > 0.0 {
        PoissonQueue::new(rate, capacity, ServiceTimes::always(Moments::fixed(seconds))).queued()
    } else {
        QueueResult::NO_QUEUE
    }
}

/// What the medium does with the offered traffic. Shares and radio use are per sealed packet.
pub struct CarriedTraffic {
    pub received: f64,
    /// Share that find the MAC's queue empty.
    pub found_idle: f64,
    pub losses: Losses,
    pub latency: LatencyParts,
    pub latency_variance: f64,
    pub sender_radio: RadioUse,
    pub receiver_radio: RadioUse,
    pub departures: DepartureProcess,
    /// Offered traffic over capacity for each of the medium's stages.
    pub loads: Vec<(Bottleneck, f64)>,
    pub bistability: Option<Bistability>,
}

/// How the packets that leave the medium are spaced.
pub struct DepartureProcess {
    pub min_gap: f64,
    /// The mean gap while the senders have a backlog.
    pub saturated_gap: f64,
    /// Ways in which packets bunch because they waited for the same active period.
    pub bursts: Vec<Burst>,
}

impl DepartureProcess {
    /// Solves a crypto stage that receives `rate` packets a second, spaced like this.
    pub fn through(&self, link: &Link, stage: &CryptoStage, rate: f64) -> QueueResult {
        if rate * stage.service_seconds < 1e-12 {
            return QueueResult::NO_QUEUE;
        }
        let interarrival = InterarrivalTime::leaving(rate, self.min_gap, self.saturated_gap);
        let mut usual = queues::fixed_service(&interarrival, stage.service_seconds, stage.queue);
        if link.arrivals != Arrivals::Poisson {
            let even = PeriodicQueue { period: 1.0 / rate, capacity: stage.queue, waking_seconds: 0.0 };
            let randomness = queues::randomness(link.nodes, rate * stage.service_seconds, stage.queue);
            usual = even.fixed(stage.service_seconds).queued.mix(usual, randomness);
        }
        let in_bursts = self.bursts.iter().map(|burst| burst.worsen(usual, stage.service_seconds, stage.queue));
        in_bursts.fold(usual, QueueResult::or_worse)
    }
}

/// What is reported of a cell that can stay either calm or congested.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bistability {
    /// The calm state, which lasts for hours.
    Calm,
    /// The long-run average of both.
    Averaged,
}
