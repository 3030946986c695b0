//! KILAVI: sensors that send without listening, through relays with one buffer. See docs/models/kilavi.md.

use super::maths::{Moments, at_least_one, lerp};
use super::queues::{self, InterarrivalTime, PeriodicQueue, QueueResult, Served};
use super::sender::Preparation;
use super::stages::{CarriedTraffic, DepartureProcess, OfferedTraffic};
use crate::link::{Kilavi, Link};
use crate::outcome::{Bottleneck, LatencyParts, Losses, RadioUse};
use crate::timing;
use crate::timing::kilavi::{START_UP_SECONDS, Timing};

pub fn solve(link: &Link, network: &Kilavi, traffic: &OfferedTraffic) -> CarriedTraffic {
    let timing = Timing::new(network, link.mac_bytes);
    // H = transfer + start-up + A
    let hop = network.transfer_seconds + timing.sending_seconds;
    let preparation = traffic.preparation;
    let (mac, found_idle) = if traffic.periodic {
        let Preparation { seconds, waking_seconds } = preparation;
        let queue = PeriodicQueue { period: 1.0 / traffic.rate, capacity: traffic.capacity, waking_seconds };
        let Served { queued, found_idle } = queue.fixed(seconds + hop);
        (QueueResult { wait: queued.wait.then(Moments::fixed(seconds)), ..queued }, found_idle)
    } else if traffic.interarrival.minimum > 0.0 {
        let mac = queues::fixed_service(&traffic.interarrival, hop, traffic.capacity);
        (mac, (1.0 - traffic.rate * mac.accepted * hop).max(0.0))
    } else {
        let queue = preparation.queue(traffic.rate, traffic.capacity, Moments::fixed(hop));
        let mac = preparation.queued(&queue);
        (mac, mac.accepted * queue.empty_probability())
    };
    let spacing = (preparation.seconds + hop).max(traffic.interarrival.minimum);
    // After a pause, the next message waits for its creation and for the sensor to wake
    let resuming = link.packets_per_second / (1.0 + link.packets_per_second * link.waking_seconds);
    let channel = AlohaChannel {
        others: f64::from(link.nodes - 1),
        starts: if traffic.periodic {
            InterarrivalTime::fixed(1.0 / (traffic.rate * mac.accepted))
        } else {
            InterarrivalTime::after_fixed_server(resuming, traffic.rate * mac.accepted, spacing)
        },
        air_time: timing.sending_seconds - START_UP_SECONDS,
        hop,
    };
    let relays = network.hops - 1;
    let intact = timing::data_intact(link);
    // P(accepted) · c
    let clean = mac.accepted * channel.clear_of_others();
    // The first relay hears a share 1 / (1 + iM)
    let heard = if relays > 0 { clean / (1.0 + intact * channel.frames_missed_per_forward()) } else { clean };
    // c · i^h / (1 + iM)
    let received = heard * intact.powi(network.hops as i32);
    let min_gap = if relays > 0 { hop + channel.air_time } else { channel.air_time };
    let min_gap = if link.nodes == 1 { min_gap.max(preparation.seconds + hop) } else { min_gap };
    // Only a lone sensor's own queue sends frames back to back; otherwise they fall where they may.
    let saturated_gap = if link.nodes == 1 && relays == 0 { min_gap } else { f64::INFINITY };
    let channel_load = f64::from(link.nodes) * traffic.rate / channel.capacity(relays > 0);
    CarriedTraffic {
        received,
        found_idle,
        losses: Losses {
            sender_queue: mac.lost,
            retries: mac.accepted - clean,
            relay_queue: clean - heard,
            bit_errors: heard - received,
            ..Losses::default()
        },
        latency: LatencyParts {
            mac_queue: mac.wait.mean(),
            transfer: network.transfer_seconds,
            transmission: timing.sending_seconds,
            relay: f64::from(relays) * hop,
            ..LatencyParts::default()
        },
        latency_variance: mac.wait.variance(),
        sender_radio: RadioUse {
            transfers: mac.accepted,
            sending_seconds: mac.accepted * timing.sending_seconds,
            ..RadioUse::default()
        },
        receiver_radio: RadioUse {
            transfers: received,
            listening_seconds: received * timing.air_seconds,
            idle_listening_share: 1.0,
            ..RadioUse::default()
        },
        departures: DepartureProcess { min_gap, saturated_gap, bursts: Vec::new() },
        loads: [(Bottleneck::Channel, channel_load)].into_iter().chain(preparation.load(traffic.rate, hop)).collect(),
        bistability: None,
    }
}

/// The first hop, where the sensors' frames meet.
struct AlohaChannel {
    others: f64,
    /// Between the starts of one sensor's messages.
    starts: InterarrivalTime,
    /// A: from a message's first bit to its last.
    air_time: f64,
    /// H: how long a sensor or a relay is busy with one message.
    hop: f64,
}

impl AlohaChannel {
    /// Probability that no other sensor starts within one message's length either side of a start.
    fn clear_of_others(&self) -> f64 {
        let vulnerable_period = 2.0 * self.air_time;
        // x · E[min(gap, 2A)], where E[min(gap, 2A)] = 2A − E[max(2A − gap, 0)]
        let starts_in_window = (vulnerable_period - self.starts.shortfall(vulnerable_period)) / self.starts.mean();
        // c = (1 − x · E[min(gap, 2A)])^(N−1)
        (1.0 - starts_in_window).max(0.0).powf(self.others)
    }

    /// Mean number of clean frames that start while the first relay is forwarding.
    fn frames_missed_per_forward(&self) -> f64 {
        let clear = self.clear_of_others();
        // P(gap < H + A): the same sensor starts again before the relay has finished
        let idle_limit = self.hop + self.air_time - self.starts.minimum;
        let short_idle = at_least_one(idle_limit / self.starts.idle);
        let same_sensor = if idle_limit > 0.0 { lerp(1.0, short_idle, self.starts.idle_probability) } else { 0.0 };
        // A frame soon after a clean one shares some of the silence that it needs.
        let shared_silence = self.air_time / (4.0 * self.hop);
        // M = c · P(gap < H + A) + (N − 1) · xH · c^(1 − A/4H)
        same_sensor * clear + self.others * self.hop / self.starts.mean() * clear.powf(1.0 - shared_silence)
    }

    /// The most messages a second that can get through.
    fn capacity(&self, relayed: bool) -> f64 {
        let nodes = self.others + 1.0;
        let vulnerable_period = 2.0 * self.air_time;
        // x = 1 / max(H, 2NA), where Nxc peaks
        let best_rate = if self.others > 0.0 { 1.0 / self.hop.max(nodes * vulnerable_period) } else { 1.0 / self.hop };
        // Nx · (1 − 2Ax)^(N−1)
        let clean = nodes * best_rate * (1.0 - best_rate * vulnerable_period).powf(self.others);
        if relayed { clean.min(1.0 / (self.hop + self.air_time)) } else { clean }
    }
}
