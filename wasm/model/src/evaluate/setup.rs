//! A scenario made ready: its frame sealed, its hardware found, its network laid out as stages.

use std::borrow::Cow;
use std::rc::Rc;

use airtoll_hardware::{Battery, Bound, Key, Number, Prices, Waking, WifiSleep, waking};
use airtoll_network::link::{CryptoStage, Link, Overheads, ReceiverCrypto};
use airtoll_suites::Measured;
use airtoll_suites::SuiteId;
use airtoll_suites::work::Work;

use super::{EndSetup, FrameCost};
use crate::problem::Problem;
use crate::scenario::Scenario;
use crate::scenario::parameters::ends::{ACCESS_POINT, RECEIVER, SENDER};
use crate::scenario::parameters::keys::{Counted, PACKETS_PER_KEY, REKEY_HOURS};
use crate::scenario::parameters::{network, traffic};

#[derive(Clone)]
pub struct Setup {
    pub scenario: Scenario,
    pub frame: Rc<Measured>,
    pub payload_bytes: u32,
    pub exchange: Option<&'static Counted>,
    pub battery: Cow<'static, Battery>,
    pub sender: EndSetup,
    pub receiver: EndSetup,
    /// An access point or a KILAVI relay, where there is one.
    pub relay: Option<EndSetup>,
    /// Without its times at the ends, which depend on the bound at which estimates are held.
    unpriced: Link,
}

/// One frame's work at each end.
#[derive(Clone, Copy)]
pub struct Costs<N> {
    pub sender: FrameCost<N>,
    pub receiver: FrameCost<N>,
    /// Its crypto is opening and resealing, or nothing where it only forwards.
    pub relay: Option<FrameCost<N>>,
    pub waking: Option<Waking<N>>,
}

impl Setup {
    pub fn new(scenario: &Scenario) -> Result<Self, Problem> {
        let frame = super::frame::fitting(scenario)?;
        let (unpriced, sender) = (unpriced_link(scenario, &frame)?, EndSetup::new(scenario, &SENDER));
        let relay = || if scenario.relays() { EndSetup::new(scenario, &ACCESS_POINT) } else { sender.forwarding() };
        Ok(Self {
            scenario: scenario.clone(),
            frame,
            payload_bytes: scenario.whole(&traffic::PAYLOAD_BYTES),
            exchange: scenario.key_exchange(),
            battery: scenario.battery(),
            receiver: EndSetup::new(scenario, &RECEIVER),
            relay: unpriced.medium.relays().then(relay),
            sender,
            unpriced,
        })
    }

    pub fn ends(&self) -> impl Iterator<Item = &EndSetup> {
        [&self.sender, &self.receiver].into_iter().chain(&self.relay)
    }

    /// Whether the network itself times a frame's way from the sender's processor to its radio.
    pub fn waits_for_transfer(&self) -> bool {
        { self.unpriced.medium }.transfer_seconds_mut().is_some()
    }

    /// At `rate` packets a second.
    pub fn wifi_sleep(&self, rate: f64, bound: Bound) -> Option<WifiSleep> {
        (SENDER.wifi_sleep.unused)(&self.scenario).is_none().then(|| match self.scenario.choice(&SENDER.wifi_sleep) {
            "light" => {
                let linger = self.sender.radio.constant(Key::Linger, Prices::Papers).map(|it| it.in_base_unit(bound));
                let (dozing_share, waking_share) = self.unpriced.arrivals.quiet_shares(rate, linger.unwrap_or(0.0));
                WifiSleep::Light { dozing_share, waking_share }
            }
            "deep" => WifiSleep::Deep { secured: self.scenario.suite_id() != SuiteId::None },
            _ => WifiSleep::Awake,
        })
    }

    /// Whichever of a key's two lives ends first. A key is made only for a packet that needs one.
    pub fn packets_per_key<N: Number>(&self, rate: N) -> N {
        let most = N::input(PACKETS_PER_KEY.label, self.scenario.number(&PACKETS_PER_KEY), "");
        self.scenario.optional_number(&REKEY_HOURS).map_or(most, |hours| {
            let in_time = rate * N::input(REKEY_HOURS.label, 3600.0 * hours, "s");
            most.smaller(in_time.larger(N::literal(1.0))).named("Packets in a key's life", "")
        })
    }

    pub fn costs<N: Number>(&self, rate: f64, bound: Bound) -> Costs<N> {
        let Measured { seal, open, .. } = &*self.frame;
        let bytes = self.unpriced.mac_bytes;
        let relay = |relay: &EndSetup| {
            let steps = open.steps.iter().chain(&seal.steps).filter(|_| self.unpriced.medium.reseals());
            relay.cost("Relaying", &Work { steps: steps.cloned().collect() }, bytes, bound)
        };
        Costs {
            sender: self.sender.cost("Sealing", seal, bytes, bound),
            receiver: self.receiver.cost("Opening", open, bytes, bound),
            relay: self.relay.as_ref().map(relay),
            waking: waking(&self.sender.end(), &self.sender.radio, self.wifi_sleep(rate, bound), bound),
        }
    }

    /// The stages that the analytical model and the simulator both read.
    pub fn link(&self) -> Link {
        self.link_at(Bound::Nominal)
    }

    pub(super) fn link_at(&self, bound: Bound) -> Link {
        let costs = self.costs::<f64>(self.unpriced.packets_per_second, bound);
        let stage = |end: &EndSetup, cost: FrameCost<f64>| CryptoStage {
            service_seconds: cost.crypto.seconds,
            queue: end.queue,
            delay_seconds: cost.crypto.delay_seconds,
        };
        let overheads = |cost: FrameCost<f64>, counted_apart| Overheads {
            bus_seconds: cost.bus_seconds(counted_apart).unwrap_or(0.0),
            stack_seconds: cost.stack_seconds.unwrap_or(0.0),
        };
        let mut link = Link {
            sender: stage(&self.sender, costs.sender),
            receiver: stage(&self.receiver, costs.receiver),
            sender_overheads: overheads(costs.sender, self.waits_for_transfer()),
            receiver_overheads: overheads(costs.receiver, false),
            waking_seconds: costs.waking.map_or(0.0, |waking| waking.seconds),
            ..self.unpriced.clone()
        };
        if let Some((end, cost)) = self.relay.as_ref().zip(costs.relay).filter(|_| link.medium.reseals()) {
            // A frame passes its bus and stack on the way in, and again on the way out.
            let each_way = overheads(cost, false);
            link.access_point = stage(end, cost).with(each_way).with(each_way);
        }
        if let Some(seconds) = link.medium.transfer_seconds_mut() {
            *seconds = costs.sender.transfer_seconds;
        }
        link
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
        overlap: scenario.flag(&SENDER.overlap),
        ..Link::plain(scenario.medium(), frame.mac_bytes as u32)
    })
}
