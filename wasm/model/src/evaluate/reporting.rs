//! A solved set-up, written out as a report.

use airtoll_hardware::{Bound, Cost, Energy, Sourced};
use airtoll_keys::Side;
use airtoll_network::timing;

use super::Solved;
use crate::metric::{Metric, MetricValues};
use crate::report::{
    CryptoCost, CryptoCosts, EnergyReport, ExchangeReport, FrameSizes, JoulesPerPacket, LatencyReport, Report,
    StateReport, TwoStates,
};

impl Solved {
    pub fn report(&self) -> Report {
        let Self { setup, link, outcome, account, .. } = self;
        let delivers = account.delivers();
        Report {
            frame: FrameSizes {
                payload_bytes: setup.payload_bytes,
                security_bytes: setup.frame.security_bytes,
                mac_bytes: setup.frame.mac_bytes,
                air_bytes: timing::air_bytes(link),
                air_seconds: timing::air_seconds(link),
                hypothetical: !setup.frame.standard,
            },
            crypto: CryptoCosts {
                sender: crypto_cost(account.costs.sender.crypto),
                receiver: crypto_cost(account.costs.receiver.crypto),
                access_point: account.costs.relay.filter(|_| link.medium.reseals()).map(|it| crypto_cost(it.crypto)),
                state_bytes: setup.frame.state_bytes,
                code_bytes: account.metric(Metric::CodeBytes).map(|size| size.value),
                area: account.metric(Metric::Area).map(|size| size.value),
            },
            energy: energy_report(&account.sender, delivers),
            receiver_energy: energy_report(&account.receiver, delivers),
            relay_energy: account.relay.map(|relay| energy_report(&relay, delivers)),
            key_exchange: self.exchange_report(),
            latency: LatencyReport {
                mean_seconds: delivers.then_some(account.latency.value),
                jitter_seconds: delivers.then_some(account.jitter.value),
                p95_seconds: delivers.then_some(account.latency_p95.value),
                parts: outcome.latency,
            },
            throughput_bits_per_second: account.throughput.value,
            delivery_ratio: outcome.delivery,
            losses: outcome.losses,
            bottleneck: self.bottleneck(),
            load: outcome.load,
            limited_by: self.limited_by(),
            limits: self.limits(),
            states: self.states().map(|[calm, congested]| TwoStates { calm: state(calm), congested: state(congested) }),
            cautions: self.cautions(),
            origin: self.basis(Metric::EnergyPerOfferedPacket).weakest(),
            sources: self.sources(),
        }
    }

    /// The ids of those that the sender's energy rests on.
    pub fn sources(&self) -> Vec<&'static str> {
        self.basis(Metric::EnergyPerOfferedPacket).sources().map(|source| source.id).collect()
    }

    pub fn exchange_report(&self) -> Option<ExchangeReport> {
        let Self { setup, account, .. } = self;
        let exchange = account.exchange?;
        let (turns, once, seconds) = (exchange.counted.turns, exchange.counted.once, exchange.seconds.value);
        Some(ExchangeReport {
            messages: turns.iter().filter(|turn| turn.bytes > 0).count(),
            bytes: turns.iter().map(|turn| turn.bytes).sum(),
            frames: exchange.frames,
            seconds,
            first_packet_seconds: account.delivers().then_some(seconds + account.latency.value),
            joules: account.sender.exchange_joules?.value,
            ram_bytes: setup.exchange_ram_bytes(Side::Sender)?,
            once: (!once.is_empty()).then(|| crypto_cost(setup.price_ops(Side::Sender, "Once", once, Bound::Nominal))),
            packets_per_key: account.packets_per_key.value,
        })
    }
}

fn state(values: MetricValues) -> StateReport {
    StateReport { delivery_ratio: values.get(Metric::Delivery), latency_seconds: values.get(Metric::Latency) }
}

fn crypto_cost(cost: Cost<Sourced>) -> CryptoCost {
    CryptoCost { seconds: cost.seconds.value, joules: cost.joules.value, delay_seconds: cost.delay_seconds.value }
}

fn energy_report(energy: &Energy<Sourced>, delivers: bool) -> EnergyReport {
    let parts = &energy.parts;
    EnergyReport {
        active_joules_per_packet: energy.active_joules_per_packet.value,
        joules_per_delivered_packet: delivers.then_some(energy.active_joules_per_delivered_packet.value),
        joules_per_delivered_bit: delivers.then_some(energy.active_joules_per_delivered_bit.value),
        average_watts: energy.average_watts.value,
        battery_seconds: energy.battery_seconds.value,
        total_joules_per_packet: energy.total_joules_per_packet.value,
        parts: JoulesPerPacket {
            crypto: parts.crypto.value,
            key_setup: parts.key_setup.value,
            key_exchange: parts.key_exchange.value,
            transfer: parts.transfer.value,
            sending: parts.sending.value,
            listening: parts.listening.value,
            waking: parts.waking.value,
            stack: parts.stack.value,
            backoff: parts.backoff.value,
            idle_listening: parts.idle_listening.value,
            sleep: parts.sleep.value,
            standby: parts.standby.value,
        },
    }
}
