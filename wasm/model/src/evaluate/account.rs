//! Every metric of a solved link, written once over any kind of number, so that the working is the computation.

use airtoll_hardware::{Bound, Cost, Duty, End, Energy, Number, Radio, energy};
use airtoll_network::link::Link;
use airtoll_network::outcome::{Outcome, RadioUse};
use airtoll_network::timing;

use super::{Costs, Setup};
use crate::metric::Metric;

/// Below this, the means over delivered packets describe nothing that anyone would see.
const LEAST_DELIVERY: f64 = 1e-12;

#[derive(Clone, Copy)]
pub struct Account<N> {
    pub costs: Costs<N>,
    pub sender: Energy<N>,
    pub receiver: Energy<N>,
    pub delivery: N,
    pub latency: N,
    pub jitter: N,
    pub throughput_per_node: N,
    pub throughput: N,
    payload_bytes: N,
    security_bytes: N,
    mac_bytes: N,
    air_bytes: N,
    state_bytes: N,
}

impl<N: Number> Account<N> {
    /// `outcome` must be that of `link`, and `link` that of `setup` at `bound`.
    pub fn new(setup: &Setup, link: &Link, outcome: &Outcome, bound: Bound) -> Self {
        let costs = setup.costs::<N>(bound);
        let stages = [Some(costs.sender), Some(costs.receiver), costs.access_point];
        let solver_inputs: Vec<N> =
            stages.iter().flatten().map(|cost| cost.seconds).chain(costs.transfer_seconds).collect();
        let solved = |name: &str, value: f64, unit: &'static str| N::solved(name, value, unit, &solver_inputs);

        let delivery = solved("Delivery", outcome.delivery, "");
        let rate = N::input("Packet rate", link.packets_per_second, "packets/s");
        let nodes = N::input("Nodes", link.nodes.into(), "");
        let spend = |end: &End, radio: &Radio, crypto: Cost<N>, share: f64, rate: N, usage: &RadioUse| {
            let duty = Duty {
                crypto,
                crypto_share: solved("Share of packets that reach crypto", share, ""),
                key_setup: &setup.frame.key_setup,
                packets_per_key: N::input("Packets per key", setup.packets_per_key, ""),
                packets_per_second: rate,
                delivery,
                payload_bytes: setup.payload_bytes,
                frame_bytes: link.mac_bytes,
                transfers: solved("Transfers per packet", usage.transfers, ""),
                sending_seconds: solved("Sending time per packet", usage.sending_seconds, "s"),
                listening_seconds: solved("Listening time per packet", usage.listening_seconds, "s"),
                idle_listening_share: N::input(
                    "Share of time that the radio must listen",
                    usage.idle_listening_share,
                    "",
                ),
            };
            energy(&duty, end, radio, &setup.battery, bound)
        };
        let [senders_radio, receivers_radio] = setup.radios();
        let total_rate = (nodes * rate).named("Packet rate of all nodes", "packets/s");

        let bytes = |name: &str, count: usize| N::input(name, count as f64, "bytes");
        let (payload, security) = (setup.payload_bytes as usize, setup.frame.security_bytes);
        let (payload_bytes, security_bytes) = (bytes("Payload", payload), bytes("Security bytes", security));
        let framing = bytes("MAC header and check", setup.frame.mac_bytes - security - payload);
        let mac_bytes = (payload_bytes + security_bytes + framing).named("MAC frame", "bytes");
        let preamble = bytes("The radio's own bytes", (timing::air_bytes(link) - link.mac_bytes) as usize);
        let throughput_per_node =
            (rate * delivery * N::literal(8.0) * payload_bytes).named("Throughput per node", "b/s");
        Self {
            sender: spend(
                &setup.sender(),
                senders_radio,
                costs.sender,
                outcome.sealed_share,
                rate,
                &outcome.sender_radio,
            ),
            receiver: spend(
                &setup.receiver(),
                receivers_radio,
                costs.receiver,
                outcome.opened_share,
                total_rate,
                &outcome.receiver_radio,
            ),
            delivery,
            latency: latency(&costs, outcome, &solved),
            jitter: solved("Jitter", outcome.jitter_seconds, "s"),
            throughput_per_node,
            throughput: (nodes * throughput_per_node).named("Throughput", "b/s"),
            payload_bytes,
            security_bytes,
            mac_bytes,
            air_bytes: (mac_bytes + preamble).named("Bytes on air", "bytes"),
            state_bytes: bytes("RAM per peer", setup.frame.state_bytes),
            costs,
        }
    }

    /// `None` for a mean over delivered packets, when there are none.
    pub fn metric(&self, metric: Metric) -> Option<N> {
        let delivered = |value: N| (self.delivery.value() > LEAST_DELIVERY).then_some(value);
        let (sender, sealing, opening) = (&self.sender, &self.costs.sender, &self.costs.receiver);
        match metric {
            Metric::Energy => delivered(sender.active_joules_per_delivered_packet),
            Metric::Latency => delivered(self.latency),
            Metric::Throughput => Some(self.throughput),
            Metric::Delivery => Some(self.delivery),
            Metric::Jitter => delivered(self.jitter),
            Metric::ThroughputPerNode => Some(self.throughput_per_node),
            Metric::EnergyWithStandby => delivered(sender.total_joules_per_delivered_packet),
            Metric::EnergyPerOfferedPacket => Some(sender.active_joules_per_packet),
            Metric::EnergyPerBit => delivered(sender.active_joules_per_delivered_bit),
            Metric::AveragePower => Some(sender.average_watts),
            Metric::BatteryLife => Some(sender.battery_seconds),
            Metric::ReceiverPower => Some(self.receiver.average_watts),
            Metric::CryptoTime => Some(sealing.seconds),
            Metric::CryptoEnergy => Some(sealing.joules),
            Metric::CryptoEnergyPerBit => {
                Some((sealing.joules / (N::literal(8.0) * self.payload_bytes)).named(metric.info().label, "J/b"))
            }
            Metric::CryptoShare => {
                let crypto = sender.parts.crypto + sender.parts.key_setup;
                Some((crypto / sender.active_joules_per_packet).named(metric.info().label, ""))
            }
            Metric::ReceiverCryptoTime => Some(opening.seconds),
            Metric::ReceiverCryptoEnergy => Some(opening.joules),
            Metric::SecurityBytes => Some(self.security_bytes),
            Metric::MacBytes => Some(self.mac_bytes),
            Metric::AirBytes => Some(self.air_bytes),
            Metric::StateBytes => Some(self.state_bytes),
        }
    }
}

/// The solver's waits, with the crypto times that it was given standing as themselves.
fn latency<N: Number>(costs: &Costs<N>, outcome: &Outcome, solved: &dyn Fn(&str, f64, &'static str) -> N) -> N {
    let parts = &outcome.latency;
    let wait = |name: &str, seconds: f64| solved(name, seconds, "s");
    let terms = [
        wait("Wait for the sender's crypto", parts.sender_queue),
        costs.sender.seconds,
        costs.sender.delay_seconds,
        costs.transfer_seconds.unwrap_or_else(|| wait("Transfer", parts.transfer)),
        wait("Wait in the MAC queue", parts.mac_queue),
        wait("Channel access", parts.channel_access),
        wait("Transmission", parts.transmission),
        wait("Relaying", parts.relay),
        wait("Wait for the receiver's crypto", parts.receiver_queue),
        costs.receiver.seconds,
        costs.receiver.delay_seconds,
    ];
    N::total(terms.into_iter().filter(|term| term.value() != 0.0)).named("Latency", "s")
}
