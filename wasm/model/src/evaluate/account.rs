//! Every metric of a solved link, written once over any kind of number, so that the working is the computation.

use std::rc::Rc;

use airtoll_hardware::{Bound, Duty, Energy, Number, energy};
use airtoll_network::link::Link;
use airtoll_network::outcome::{Outcome, RadioUse};
use airtoll_network::timing;

use super::{Costs, EndSetup, ExchangeCost, FrameCost, Setup};
use crate::metric::Metric;

/// Below this, the means over delivered packets describe nothing that anyone would see.
const LEAST_DELIVERY: f64 = 1e-12;

pub struct Account<N> {
    pub costs: Rc<Costs<N>>,
    pub exchange: Option<ExchangeCost<N>>,
    /// Those sealed under one key, and those created meanwhile.
    pub packets_per_key: N,
    pub created_per_key: N,
    pub sender: Energy<N>,
    pub receiver: Energy<N>,
    pub relay: Option<Energy<N>>,
    pub delivery: N,
    pub latency: N,
    pub jitter: N,
    pub latency_p95: N,
    pub throughput_per_node: N,
    pub throughput: N,
    payload_bytes: N,
    security_bytes: N,
    mac_bytes: N,
    air_bytes: N,
    state_bytes: N,
}

impl<N: Number> Account<N> {
    /// `outcome` must be that of `link`, and `link` and `costs` those of `setup` at `bound`.
    pub fn new(setup: &Setup, costs: &Rc<Costs<N>>, link: &Link, outcome: &Outcome, bound: Bound) -> Self {
        let waking = setup.waking::<N>(link.packets_per_second, bound);
        let (transfer, [buses, stacks]) = overheads(setup, costs);
        let [resealing, relay_bus, relay_stack] = match costs.relay.as_ref().filter(|_| setup.reseals()) {
            Some(cost) => [Some(cost.crypto.seconds), cost.bus_seconds(false), cost.stack_seconds],
            None => [None; 3],
        };
        let mut solver_inputs = Vec::with_capacity(9);
        solver_inputs.extend([costs.sender.crypto.seconds, costs.receiver.crypto.seconds]);
        for time in [resealing, relay_bus, relay_stack, transfer, buses, stacks, waking.map(|waking| waking.seconds)] {
            solver_inputs.extend(time);
        }
        let solved = N::solver(&solver_inputs);

        let delivery = solved("Delivery", outcome.delivery, "");
        let rate = N::input("Packet rate", link.packets_per_second, "packets/s");
        let nodes = N::input("Nodes", link.nodes.into(), "");
        let exchange = setup.exchange_cost(costs, link, outcome, bound);
        // A packet that is dropped unsealed uses up no key.
        let sealed = solved("Share of packets that are sealed", outcome.sealed_share, "");
        let packets_per_key = setup.packets_per_key(rate * sealed);
        let created_per_key = (packets_per_key / sealed).named("Packets created in a key's life", "");
        let spend = |end: &EndSetup, cost: &FrameCost<N>, share: f64, rate: N, usage: &RadioUse| {
            let is_sender = std::ptr::eq(end, &setup.sender);
            let duty = Duty {
                crypto: cost.crypto,
                crypto_share: solved("Share of packets that reach crypto", share, ""),
                key_setup_joules: cost.key_setup.joules,
                exchange: exchange
                    .as_ref()
                    .filter(|_| is_sender || std::ptr::eq(end, setup.peer()))
                    .map(|exchange| exchange.duties[usize::from(!is_sender)]),
                packets_per_key: created_per_key,
                packets_per_second: rate,
                delivery,
                payload_bytes: setup.payload_bytes,
                transfer_seconds: cost.transfer_seconds.plus(cost.engine_bus_seconds),
                transfers: solved("Transfers per packet", usage.transfers, ""),
                sending_seconds: solved("Sending time per packet", usage.sending_seconds, "s"),
                listening_seconds: solved("Listening time per packet", usage.listening_seconds, "s"),
                backoff_seconds: solved("Backoff time per packet", usage.backoff_seconds, "s"),
                wake_ups: solved("Wake-ups per packet", usage.wake_ups, ""),
                waking: waking.filter(|_| is_sender),
                wifi_sleep: is_sender.then(|| setup.wifi_sleep(link.packets_per_second, bound)).flatten(),
                idle_listening_share: N::input(
                    "Share of time that the radio must listen",
                    usage.idle_listening_share,
                    "",
                ),
            };
            energy(&duty, &end.end(), &end.radio, &setup.battery, bound)
        };
        let total_rate = (nodes * rate).named("Packet rate of all nodes", "packets/s");

        let bytes = |name: &str, count: usize| N::input(name, count as f64, "bytes");
        let (payload, security) = (setup.payload_bytes as usize, setup.frame.security_bytes);
        let (payload_bytes, security_bytes) = (bytes("Payload", payload), bytes("Security bytes", security));
        let framing = bytes("MAC header and check", setup.frame.mac_bytes - security - payload);
        let mac_bytes = (payload_bytes + security_bytes + framing).named("MAC frame", "bytes");
        let preamble = bytes("The radio's own bytes", (timing::air_bytes(link) - link.mac_bytes) as usize);
        let throughput_per_node =
            (rate * delivery * N::literal(8.0) * payload_bytes).named("Throughput per node", "b/s");
        let relay = |(end, cost)| {
            let forwarded = outcome.delivery + outcome.losses.receiver_queue;
            spend(end, cost, forwarded, total_rate, &outcome.relay_radio())
        };
        Self {
            sender: spend(&setup.sender, &costs.sender, outcome.sealed_share, rate, &outcome.sender_radio),
            receiver: spend(
                &setup.receiver,
                &costs.receiver,
                outcome.opened_share,
                total_rate,
                &outcome.receiver_radio,
            ),
            relay: setup.relay.as_ref().zip(costs.relay.as_ref()).map(relay),
            delivery,
            latency: latency(setup, costs, outcome, &solved),
            jitter: solved("Jitter", outcome.jitter_seconds, "s"),
            latency_p95: solved(Metric::LatencyP95.info().label, outcome.p95_seconds, "s"),
            throughput_per_node,
            throughput: (nodes * throughput_per_node).named("Throughput", "b/s"),
            payload_bytes,
            security_bytes,
            mac_bytes,
            air_bytes: (mac_bytes + preamble).named("Bytes on air", "bytes"),
            state_bytes: bytes("RAM per peer", setup.frame.state_bytes),
            costs: costs.clone(),
            exchange,
            packets_per_key,
            created_per_key,
        }
    }

    /// Whether the means over delivered packets exist.
    pub fn delivers(&self) -> bool {
        self.delivery.value() > LEAST_DELIVERY
    }

    /// `None` for the reason that [`Metric::gap`] gives.
    pub fn metric(&self, metric: Metric) -> Option<N> {
        let delivered = |value: N| self.delivers().then_some(value);
        let (sender, sealing, opening) = (&self.sender, &self.costs.sender.crypto, &self.costs.receiver.crypto);
        match metric {
            Metric::Energy => delivered(sender.active_joules_per_delivered_packet),
            Metric::Latency => delivered(self.latency),
            Metric::Throughput => Some(self.throughput),
            Metric::Delivery => Some(self.delivery),
            Metric::Jitter => delivered(self.jitter),
            Metric::LatencyP95 => delivered(self.latency_p95),
            Metric::ThroughputPerNode => Some(self.throughput_per_node),
            Metric::EnergyWithStandby => delivered(sender.total_joules_per_delivered_packet),
            Metric::EnergyPerOfferedPacket => Some(sender.active_joules_per_packet),
            Metric::EnergyPerBit => delivered(sender.active_joules_per_delivered_bit),
            Metric::AveragePower => Some(sender.average_watts),
            Metric::BatteryLife => Some(sender.battery_seconds),
            Metric::ReceiverPower => Some(self.receiver.average_watts),
            Metric::RelayPower => self.relay.map(|relay| relay.average_watts),
            Metric::CryptoTime => Some(sealing.seconds),
            Metric::CryptoEnergy => Some(sealing.joules),
            Metric::CryptoEnergyPerBit => {
                Some((sealing.joules / (N::literal(8.0) * self.payload_bytes)).named(metric.info().label, "J/b"))
            }
            Metric::CryptoShare => {
                let crypto = sender.parts.crypto + sender.parts.key_setup + sender.parts.key_exchange;
                Some((crypto / sender.active_joules_per_packet).named(metric.info().label, ""))
            }
            Metric::ReceiverCryptoTime => Some(opening.seconds),
            Metric::ReceiverCryptoEnergy => Some(opening.joules),
            Metric::SecurityBytes => Some(self.security_bytes),
            Metric::MacBytes => Some(self.mac_bytes),
            Metric::AirBytes => Some(self.air_bytes),
            Metric::StateBytes => Some(self.state_bytes),
            Metric::CodeBytes => self.costs.code_bytes,
            Metric::Area => self.costs.area,
            Metric::KeyExchangeEnergy => sender.exchange_joules,
            Metric::KeyExchangeTime => self.exchange.map(|exchange| exchange.seconds),
        }
    }
}

/// The sender's transfer where the network times it; then the bus and the stack of both ends, where they count.
fn overheads<N: Number>(setup: &Setup, costs: &Costs<N>) -> (Option<N>, [Option<N>; 2]) {
    let (Costs { sender, receiver, .. }, apart) = (costs, setup.waits_for_transfer());
    let buses = N::either(sender.bus_seconds(apart), receiver.bus_seconds(false));
    (apart.then_some(sender.transfer_seconds), [buses, N::either(sender.stack_seconds, receiver.stack_seconds)])
}

/// The solver's waits, with the times that it was given standing as themselves.
fn latency<N: Number>(
    setup: &Setup,
    costs: &Costs<N>,
    outcome: &Outcome,
    solved: &dyn Fn(&str, f64, &'static str) -> N,
) -> N {
    let parts = &outcome.latency;
    let wait = |name: &str, seconds: f64| solved(name, seconds, "s");
    let (transfer, [buses, stacks]) = overheads(setup, costs);
    let terms = [
        wait("Waking, on average", parts.waking),
        wait("Wait for the sender's crypto", parts.sender_queue),
        costs.sender.crypto.seconds,
        costs.sender.crypto.delay_seconds,
        transfer.unwrap_or_else(|| wait("Transfer", parts.transfer)),
        wait("Wait in the MAC queue", parts.mac_queue),
        wait("Channel access", parts.channel_access),
        wait("Transmission", parts.transmission),
        wait("Relaying", parts.relay),
        wait("Wait for the receiver's crypto", parts.receiver_queue),
        costs.receiver.crypto.seconds,
        costs.receiver.crypto.delay_seconds,
        buses.unwrap_or(N::literal(0.0)),
        stacks.unwrap_or(N::literal(0.0)),
    ];
    N::total(terms.into_iter().filter(|term| term.value() != 0.0)).named("Latency", "s")
}
