//! Everything that one end spends, awake and asleep. See "The energy of an end" in the docs.

use crate::price::Pricer;
use crate::{Battery, Bound, Cost, End, Key, Number, Prices, Radio, Waking, WifiSleep};

const SECONDS_PER_YEAR: f64 = 365.25 * 86_400.0;

/// What the traffic asks of one end. "Per packet" means per packet created, whether or not it arrives.
#[derive(Clone, Copy, Debug)]
pub struct Duty<N> {
    /// One frame's crypto at this end.
    pub crypto: Cost<N>,
    /// The share of packets that reach this end's crypto.
    pub crypto_share: N,
    pub key_setup_joules: N,
    pub exchange: Option<ExchangeDuty<N>>,
    pub packets_per_key: N,
    /// One sender's rate; for the receiver, that of all senders together.
    pub packets_per_second: N,
    pub delivery: N,
    pub payload_bytes: u32,
    /// One frame's time on the bus between processor and radio.
    pub transfer_seconds: N,
    /// Frames moved over it, per packet. Each also passes through the stack.
    pub transfers: N,
    /// Per packet, as are the next three.
    pub sending_seconds: N,
    pub listening_seconds: N,
    pub backoff_seconds: N,
    pub wake_ups: N,
    pub waking: Option<Waking<N>>,
    /// Only a Wi-Fi sender has one.
    pub wifi_sleep: Option<WifiSleep>,
    /// The share of all time spent listening whatever the traffic.
    pub idle_listening_share: N,
}

/// What one key exchange asks of one end.
#[derive(Clone, Copy, Debug)]
pub struct ExchangeDuty<N> {
    pub computing_joules: N,
    pub core_seconds: N,
    pub transfer_seconds: N,
    pub stack_seconds: N,
    pub sending_seconds: N,
    pub listening_seconds: N,
}

/// Joules per packet created. The last three are spent while time passes; a packet causes the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EnergyParts<N> {
    pub crypto: N,
    pub key_setup: N,
    pub key_exchange: N,
    pub transfer: N,
    pub sending: N,
    pub listening: N,
    pub waking: N,
    pub stack: N,
    /// The radio's current between assessments of the channel.
    pub backoff: N,
    pub idle_listening: N,
    /// The radio's.
    pub sleep: N,
    /// The processor's.
    pub standby: N,
}

/// The figures per delivered packet and bit are infinite when nothing is delivered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Energy<N> {
    pub parts: EnergyParts<N>,
    /// Of one key exchange.
    pub exchange_joules: Option<N>,
    pub active_joules_per_packet: N,
    /// The sum of all parts.
    pub total_joules_per_packet: N,
    /// Idle listening, sleep and standby together.
    pub idle_watts: N,
    pub average_watts: N,
    pub active_joules_per_delivered_packet: N,
    pub total_joules_per_delivered_packet: N,
    pub active_joules_per_delivered_bit: N,
    pub total_joules_per_delivered_bit: N,
    pub battery_seconds: N,
}

pub fn energy<N: Number>(duty: &Duty<N>, end: &End, radio: &Radio, battery: &Battery, bound: Bound) -> Energy<N> {
    let meter = Meter { duty, pricer: Pricer { end, bound }, radio };
    let ([crypto, key_setup, transfer, standby_watts], stack) = meter.processor();
    let ([sending, listening, idle_listening_watts, sleep_watts], backoff) = meter.radio();
    let waking = duty.waking.map(|waking| (duty.wake_ups * waking.joules).named("Waking per packet", "J"));
    let rate = duty.packets_per_second;

    let exchange_joules = duty.exchange.map(|exchange| meter.exchange(&exchange));
    let key_exchange =
        exchange_joules.map(|joules| (joules / duty.packets_per_key).named("Key exchange per packet", "J"));
    let active = (crypto + key_setup + transfer + sending + listening)
        .plus(waking)
        .plus(stack)
        .plus(backoff)
        .plus(key_exchange)
        .named("Active energy per packet", "J");
    let zero = N::literal(0.0);
    let idle_watts = (idle_listening_watts + sleep_watts + standby_watts).named("Idle power", "W");
    let total = (active + idle_watts / rate).named("Energy per packet, with standby", "J");
    let average_watts = (active * rate + idle_watts).named("Average power", "W");

    let active_delivered = (active / duty.delivery).named("Energy per delivered packet", "J");
    let total_delivered = (total / duty.delivery).named("Energy per delivered packet, with standby", "J");
    let bits = N::literal(8.0) * N::input("Payload", duty.payload_bytes.into(), "bytes");
    Energy {
        parts: EnergyParts {
            crypto,
            key_setup,
            key_exchange: key_exchange.unwrap_or(zero),
            transfer,
            sending,
            listening,
            waking: waking.unwrap_or(zero),
            stack: stack.unwrap_or(zero),
            backoff: backoff.unwrap_or(zero),
            idle_listening: (idle_listening_watts / rate).named("Idle listening per packet", "J"),
            sleep: (sleep_watts / rate).named("Radio sleep per packet", "J"),
            standby: (standby_watts / rate).named("Standby per packet", "J"),
        },
        exchange_joules,
        active_joules_per_packet: active,
        total_joules_per_packet: total,
        idle_watts,
        average_watts,
        active_joules_per_delivered_packet: active_delivered,
        total_joules_per_delivered_packet: total_delivered,
        active_joules_per_delivered_bit: (active_delivered / bits).named("Energy per delivered bit", "J/b"),
        total_joules_per_delivered_bit: (total_delivered / bits).named("Energy per delivered bit, with standby", "J/b"),
        battery_seconds: battery_seconds(battery, average_watts, bound),
    }
}

/// life = E / (P + d·E), for a battery that loses the share d of its full charge in unit time
fn battery_seconds<N: Number>(battery: &Battery, watts: N, bound: Bound) -> N {
    let constant = |key, bound| battery.required::<N>(key, Prices::Papers, bound);
    let (capacity, volts) =
        (constant(Key::Capacity, bound.reversed()), constant(Key::BatteryVoltage, bound.reversed()));
    let stored = (capacity * volts * N::input("Seconds in an hour", 3600.0, "")).named("Energy in the battery", "J");
    let year = N::input("Seconds in a year", SECONDS_PER_YEAR, "");
    let leak = (constant(Key::SelfDischarge, bound) * stored / year).named("Self-discharge", "W");
    (stored / (watts + leak)).named("Battery life", "s")
}

struct Meter<'a, N> {
    duty: &'a Duty<N>,
    pricer: Pricer<'a>,
    radio: &'a Radio,
}

impl<N: Number> Meter<'_, N> {
    /// Joules per packet of crypto, key set-up and transfer, and watts of standby; then joules of the stack.
    fn processor(&self) -> ([N; 4], Option<N>) {
        let Self { duty, pricer, .. } = self;
        let transfer_seconds = duty.transfers * duty.transfer_seconds;
        let stack_seconds = pricer.end.stack_seconds(pricer.bound).map(|seconds: N| duty.transfers * seconds);
        let awake = (duty.crypto_share * duty.crypto.core_seconds + transfer_seconds).plus(stack_seconds);
        let exchanging = duty.exchange.map(|exchange| exchange.core_seconds / duty.packets_per_key);
        let awake_seconds = awake.plus(exchanging).named("Core time per packet", "s");
        let stack = |seconds: N| (seconds * pricer.busy_watts("The stack's", None::<N>)).named("Stack per packet", "J");
        let parts = [
            (duty.crypto_share * duty.crypto.joules).named("Crypto per packet", "J"),
            (duty.key_setup_joules / duty.packets_per_key).named("Key set-up per packet", "J"),
            (transfer_seconds * pricer.transfer_watts()).named("Transfer per packet", "J"),
            self.standby_watts(awake_seconds).named("Standby power", "W"),
        ];
        (parts, stack_seconds.map(stack))
    }

    fn exchange(&self, exchange: &ExchangeDuty<N>) -> N {
        let Self { pricer, radio, .. } = self;
        let constant = |key| radio.required::<N>(key, Prices::Papers, pricer.bound);
        let moving = exchange.transfer_seconds * pricer.transfer_watts()
            + exchange.stack_seconds * pricer.busy_watts("The stack's", None::<N>);
        // E = V·I·t
        let of_radio = |current, seconds| constant(Key::Supply) * constant(current) * seconds;
        let parts = [
            exchange.computing_joules.named("Computing in the exchange", "J"),
            moving.named("Bus and stack in the exchange", "J"),
            of_radio(Key::SendCurrent, exchange.sending_seconds).named("Sending in the exchange", "J"),
            of_radio(Key::ListenCurrent, exchange.listening_seconds).named("Listening in the exchange", "J"),
        ];
        N::total(parts).named("Key exchange energy", "J")
    }

    fn standby_watts(&self, awake_seconds: N) -> N {
        let Self { duty, pricer, .. } = self;
        let cores = N::input(format_args!("{} cores", pricer.end.name), pricer.end.cores.into(), "");
        let idle_cores =
            (cores - duty.packets_per_second * awake_seconds).larger(N::literal(0.0)).named("Idle cores", "");
        let ungated = idle_cores * pricer.required(Key::StandbyPower);
        if !pricer.end.power_gating {
            return ungated;
        }
        // Every packet wakes every core, so under heavy traffic it is cheaper to stay on.
        let waking = cores * duty.packets_per_second * pricer.required(Key::WakeEnergy);
        let gated = idle_cores * pricer.required(Key::GatedPower) + waking;
        ungated.named("Standby power if left on", "W").smaller(gated.named("Standby power if gated", "W"))
    }

    /// Joules per packet of sending and listening, and watts of idle listening and sleep; then joules of backoff.
    fn radio(&self) -> ([N; 4], Option<N>) {
        let Self { duty, pricer, radio } = self;
        let constant = |key| radio.required::<N>(key, Prices::Papers, pricer.bound);
        let volts = constant(Key::Supply);
        let listening_amps = constant(Key::ListenCurrent);
        let idle_amps = self.of_radio(Key::IdleCurrent).unwrap_or(listening_amps);
        let backoff_amps = pricer.end.overheads.then(|| self.of_radio(Key::BackoffCurrent)).flatten();
        let dozes = matches!(duty.wifi_sleep, Some(WifiSleep::Light { .. }));
        let doze_amps = dozes.then(|| self.of_radio(Key::DozeCurrent)).flatten();
        let sleep_amps = doze_amps.unwrap_or_else(|| constant(Key::SleepCurrent));

        let busy = (duty.sending_seconds + duty.listening_seconds)
            .plus(backoff_amps.map(|_| duty.backoff_seconds))
            .plus(duty.waking.map(|it| duty.wake_ups * it.seconds));
        let exchanging = duty.exchange.map(|it| (it.sending_seconds + it.listening_seconds) / duty.packets_per_key);
        let busy_share = duty.packets_per_second * busy.plus(exchanging);
        let free_share = (N::literal(1.0) - busy_share).larger(N::literal(0.0)).named("Radio's free share of time", "");
        let idle_share = self.wanted_listening_share().smaller(free_share).named("Share of time listening idly", "");
        let parts = [
            (volts * constant(Key::SendCurrent) * duty.sending_seconds).named("Sending per packet", "J"),
            (volts * listening_amps * duty.listening_seconds).named("Listening per packet", "J"),
            (volts * idle_amps * idle_share).named("Idle listening power", "W"),
            (volts * sleep_amps * (free_share - idle_share)).named("Radio sleep power", "W"),
        ];
        (parts, backoff_amps.map(|amps| (volts * amps * duty.backoff_seconds).named("Backoff per packet", "J")))
    }

    fn wanted_listening_share(&self) -> N {
        match self.duty.wifi_sleep {
            None | Some(WifiSleep::Deep { .. }) => self.duty.idle_listening_share,
            Some(WifiSleep::Awake) => N::literal(1.0),
            Some(WifiSleep::Light { dozing_share, .. }) => {
                // listening = 1 − dozing × (1 − beacon / beacon period)
                let dozing = N::solved("Share of time in light sleep", dozing_share, "", &[]);
                let beacons = self.of_radio(Key::BeaconTime).zip(self.of_radio(Key::BeaconPeriod));
                let deaf = beacons.map_or(dozing, |(time, period)| dozing * (N::literal(1.0) - time / period));
                N::literal(1.0) - deaf
            }
        }
    }

    fn of_radio(&self, key: Key) -> Option<N> {
        // Beacons cost less, the further apart they are.
        let bound = if key == Key::BeaconPeriod { self.pricer.bound.reversed() } else { self.pricer.bound };
        self.radio.optional(key, Prices::Papers, bound)
    }
}
