//! A scenario made ready: its frame sealed, its hardware found, its network laid out as stages.

use std::borrow::Cow;
use std::rc::Rc;

use airtoll_hardware::{Battery, Bound, Cost, End, Number, Prices, Processor, Radio, Sourced, price};
use airtoll_network::link::{CryptoStage, Link, ReceiverCrypto};
use airtoll_suites::Measured;
use airtoll_suites::work::Work;

use crate::problem::Problem;
use crate::scenario::Scenario;
use crate::scenario::parameters::ends::{ACCESS_POINT, EndParameters, RECEIVER, SENDER};
use crate::scenario::parameters::{network, suite, traffic};

#[derive(Clone)]
pub struct Setup {
    pub scenario: Scenario,
    pub frame: Rc<Measured>,
    pub payload_bytes: u32,
    pub packets_per_key: f64,
    pub battery: Cow<'static, Battery>,
    sender: EndSetup,
    receiver: EndSetup,
    access_point: Option<EndSetup>,
    /// Without its crypto and transfer times, which depend on the bound at which estimates are held.
    unpriced: Link,
}

#[derive(Clone)]
struct EndSetup {
    title: &'static str,
    processor: Cow<'static, Processor>,
    radio: Cow<'static, Radio>,
    clock_mhz: f64,
    cores: u32,
    queue: u32,
    power_gating: bool,
    prices: Prices,
    crypto_seconds: Option<f64>,
}

/// One frame's work at each end.
#[derive(Clone, Copy)]
pub struct Costs<N> {
    pub sender: Cost<N>,
    pub receiver: Cost<N>,
    /// Opening and resealing, when relaying.
    pub access_point: Option<Cost<N>>,
    /// From the sender's processor to its radio, on a network where that holds the frame back.
    pub transfer_seconds: Option<N>,
}

impl Setup {
    pub fn new(scenario: &Scenario) -> Result<Self, Problem> {
        let frame = super::frame::fitting(scenario)?;
        Ok(Self {
            unpriced: unpriced_link(scenario, &frame)?,
            scenario: scenario.clone(),
            frame,
            payload_bytes: scenario.whole(&traffic::PAYLOAD_BYTES),
            packets_per_key: scenario.number(&suite::PACKETS_PER_KEY),
            battery: scenario.battery(),
            sender: EndSetup::new(scenario, &SENDER),
            receiver: EndSetup::new(scenario, &RECEIVER),
            access_point: scenario.relays().then(|| EndSetup::new(scenario, &ACCESS_POINT)),
        })
    }

    pub fn sender(&self) -> End<'_> {
        self.sender.end()
    }

    pub fn receiver(&self) -> End<'_> {
        self.receiver.end()
    }

    /// The sender's, then the receiver's.
    pub fn radios(&self) -> [&Radio; 2] {
        [&self.sender.radio, &self.receiver.radio]
    }

    fn waits_for_transfer(&self) -> bool {
        { self.unpriced.medium }.transfer_seconds_mut().is_some()
    }

    pub fn costs<N: Number>(&self, bound: Bound) -> Costs<N> {
        let relay = |access_point: &EndSetup| {
            let steps = self.frame.open.steps.iter().chain(&self.frame.seal.steps).cloned().collect();
            price("Relaying", &Work { steps }, &access_point.end(), bound)
        };
        Costs {
            sender: price("Sealing", &self.frame.seal, &self.sender(), bound),
            receiver: price("Opening", &self.frame.open, &self.receiver(), bound),
            access_point: self.access_point.as_ref().map(relay),
            transfer_seconds: self
                .waits_for_transfer()
                .then(|| self.sender().transfer_seconds(self.unpriced.mac_bytes, bound)),
        }
    }

    /// The stages that the analytical model and the simulator both read.
    pub fn link(&self) -> Link {
        self.link_at(Bound::Nominal)
    }

    pub(super) fn link_at(&self, bound: Bound) -> Link {
        let costs = self.costs::<Sourced>(bound);
        let stage = |end: &EndSetup, cost: Cost<Sourced>| CryptoStage {
            service_seconds: cost.seconds.value,
            queue: end.queue,
            delay_seconds: cost.delay_seconds.value,
        };
        let mut link = self.unpriced.clone();
        link.sender = stage(&self.sender, costs.sender);
        link.receiver = stage(&self.receiver, costs.receiver);
        if let Some((end, cost)) = self.access_point.as_ref().zip(costs.access_point) {
            link.access_point = stage(end, cost);
        }
        if let Some((seconds, transfer)) = link.medium.transfer_seconds_mut().zip(costs.transfer_seconds) {
            *seconds = transfer.value;
        }
        link
    }
}

impl EndSetup {
    fn new(scenario: &Scenario, end: &EndParameters) -> Self {
        Self {
            title: end.title,
            processor: scenario.processor(end),
            radio: scenario.radio(&end.radio),
            clock_mhz: scenario.number(&end.clock_mhz),
            cores: scenario.whole(&end.cores),
            queue: scenario.whole(&end.queue),
            power_gating: scenario.flag(&end.power_gating),
            prices: scenario.prices(),
            crypto_seconds: scenario.optional_number(&end.crypto_ms).map(|milliseconds| milliseconds / 1000.0),
        }
    }

    fn end(&self) -> End<'_> {
        let Self { title: name, clock_mhz, cores, power_gating, prices, crypto_seconds, .. } = *self;
        End { name, processor: &self.processor, clock_mhz, cores, power_gating, prices, crypto_seconds }
    }
}

fn unpriced_link(scenario: &Scenario, frame: &Measured) -> Result<Link, Problem> {
    (scenario.network().check)(scenario)?;
    let timing = &network::RECEIVER_CRYPTO;
    let before_ack = scenario.choice(timing) == "before-ack" && (timing.unused)(scenario).is_none();
    Ok(Link {
        nodes: scenario.whole(&network::NODES),
        packets_per_second: scenario.number(&traffic::PACKETS_PER_SECOND),
        arrivals: scenario.arrivals(),
        mac_queue: scenario.whole(&network::MAC_QUEUE),
        bit_error_rate: scenario.number(&network::BIT_ERROR_RATE),
        receiver_crypto: if before_ack { ReceiverCrypto::BeforeAck } else { ReceiverCrypto::AfterAck },
        ..Link::plain(scenario.medium(), frame.mac_bytes as u32)
    })
}
