//! A channel that is always open: the MAC queue and the contention that it causes, solved together.
//! The symbols are those of step 4 of docs/models/wpan.md.

use super::contention::Contention;
use super::packet::PacketStats;
use super::setting::Setting;
use crate::analytic::maths::{Moments, root};
use crate::analytic::queues::{self, Burst, PoissonQueue, QueueResult, Served};
use crate::analytic::stages::OfferedTraffic;
use crate::outcome::Unsolved;

/// On the logarithm of the idle time.
const TOLERANCE: f64 = 1e-3;
/// Below this load the sender's crypto leaves its output as good as Poisson. Smoothing is full at twice it.
const SMOOTHING_LOAD: f64 = 0.01;

/// What one sender's MAC does with the offered traffic.
pub struct MacResult {
    /// Its wait is that of the packets that are received.
    pub mac: QueueResult,
    pub found_idle: f64,
    pub packet: PacketStats,
    /// From entering the MAC queue to the end of the first intact frame.
    pub reception: Moments,
    pub bursts: Vec<Burst>,
}

pub struct SteadyState<'a> {
    pub setting: &'a Setting,
    pub contention: &'a Contention,
    pub traffic: &'a OfferedTraffic,
    pub capacity: u32,
}

impl SteadyState<'_> {
    pub fn solve(&self) -> Result<MacResult, Unsolved> {
        if self.traffic.periodic {
            return self.solve_periodic();
        }
        let (log_idle, mut packet) = self.poisson_fixed_point(self.traffic.rate)?;
        let smoothing = self.smoothing();
        let mut mac = self.poisson(&packet);
        if smoothing > 0.0 {
            (_, packet) = self.fixed_point(log_idle, &mut |packet| {
                mac = self.smoothed(packet);
                if smoothing < 1.0 {
                    mac = self.poisson(packet).mix(mac, smoothing);
                }
                // R = 1/throughput − time per packet
                1.0 / (self.traffic.rate * mac.accepted) - packet.cycle(self.setting).mean()
            })?;
        }
        let reception = mac.wait.then(packet.reception.conditional());
        let found_idle = if smoothing > 0.0 {
            (1.0 - self.traffic.rate * mac.accepted * packet.service.mean()).max(0.0)
        } else {
            mac.accepted * self.poisson_queue(&packet, self.traffic.rate).empty_probability()
        };
        Ok(MacResult { mac, found_idle, packet, reception, bursts: Vec::new() })
    }

    fn solve_periodic(&self) -> Result<MacResult, Unsolved> {
        let queue = |packet: &PacketStats| {
            // Spacing and preparation run together.
            let spacing = (packet.pause(self.setting, self.traffic.preparation).mean()
                - self.traffic.preparation.seconds)
                .max(0.0);
            self.traffic.queue(packet.service.then(Moments::fixed(spacing)), spacing)
        };
        let (_, packet) = self.fixed_point(-self.traffic.rate.ln(), &mut |packet| {
            // R = 1/throughput − time per packet
            1.0 / (self.traffic.rate * queue(packet).queued.accepted) - packet.cycle(self.setting).mean()
        })?;
        let Served { queued: mac, found_idle } = queue(&packet);
        let reception = mac.wait.then(packet.reception.conditional());
        Ok(MacResult { mac, found_idle, packet, reception, bursts: Vec::new() })
    }

    fn smoothing(&self) -> f64 {
        // From 0 at ρ = 1% to 1 at ρ = 2%
        (self.traffic.rate * self.traffic.interarrival.minimum / SMOOTHING_LOAD - 1.0).clamp(0.0, 1.0)
    }

    pub fn poisson_fixed_point(&self, rate: f64) -> Result<(f64, PacketStats), Unsolved> {
        self.fixed_point(-rate.ln(), &mut |packet| {
            let service = packet.queue_service(self.setting, rate, self.traffic.preparation);
            let empty_probability = PoissonQueue::new(rate, self.capacity, service).empty_probability();
            let preparing = service.later.mean() - packet.cycle(self.setting).mean();
            // R = π(0) · (1/λ + E[first service] − E[later service]) + the preparation that outlasts the spacing
            empty_probability * (1.0 / rate + service.first.mean() - service.later.mean()) + preparing
        })
    }

    /// Finds the idle time per packet served that the queue gives back, and the mean packet under it.
    fn fixed_point(
        &self,
        guess: f64,
        idle_seconds: &mut dyn FnMut(&PacketStats) -> f64,
    ) -> Result<(f64, PacketStats), Unsolved> {
        let shortest = 1e-5 * self.contention.alone().service.mean();
        let preparing = self.traffic.preparation.seconds + self.traffic.preparation.waking_seconds;
        let longest = 2.0 / self.traffic.rate + self.contention.alone().service.mean() + preparing;
        let mut packet = PacketStats::default();
        let log_idle = root(shortest.ln() - 1.0..=longest.ln() + 1.0, guess, TOLERANCE, &mut |log_idle| {
            packet = self.contention.mean_packet(log_idle.exp());
            idle_seconds(&packet).max(shortest).min(longest).ln() - log_idle
        })?;
        Ok((log_idle, packet))
    }

    pub fn poisson_queue(&self, packet: &PacketStats, rate: f64) -> PoissonQueue {
        PoissonQueue::new(rate, self.capacity, packet.queue_service(self.setting, rate, self.traffic.preparation))
    }

    /// The wait includes whatever comes before the packet's first backoff.
    fn poisson(&self, packet: &PacketStats) -> QueueResult {
        let queue = self.poisson_queue(packet, self.traffic.rate);
        let preparation = self.traffic.preparation;
        let setup_time = packet.setup_time(self.setting, self.traffic.rate, preparation) * queue.empty_probability()
            + packet.pause(self.setting, preparation) * (1.0 - queue.empty_probability());
        let queued = queue.queued();
        QueueResult { wait: queued.wait.then(setup_time), ..queued }
    }

    fn smoothed(&self, packet: &PacketStats) -> QueueResult {
        let spacing = packet.spacing(self.setting).mean();
        queues::variable_service(&self.traffic.interarrival, packet.cycle(self.setting), self.capacity, spacing)
    }
}
