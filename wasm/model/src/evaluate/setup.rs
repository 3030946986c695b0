//! A scenario made ready: its frame sealed, its hardware found, its network laid out as stages.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use airtoll_hardware::{Battery, Bound, Key, Number, Prices, Sourced, Waking, WifiSleep, waking};
use airtoll_network::link::{CryptoStage, Link, Overheads, ReceiverCrypto};
use airtoll_recent::Recent;
use airtoll_suites::{Measured, SuiteId};

use super::{Costs, EndSetup, FrameCost};
use crate::limits::LIMITS;
use crate::problem::Problem;
use crate::scenario::Scenario;
use crate::scenario::parameters::ends::{ACCESS_POINT, RECEIVER, SENDER};
use crate::scenario::parameters::keys::{Counted, PACKETS_PER_KEY, REKEY_HOURS};
use crate::scenario::parameters::{network, traffic};

#[derive(Clone)]
pub struct Setup {
    pub scenario: Scenario,
    equipment: Rc<Equipment>,
}

/// All of a set-up that neither the packet rate nor the number of nodes changes.
#[derive(Clone)]
pub struct Equipment {
    pub frame: Rc<Measured>,
    pub payload_bytes: u32,
    pub exchange: Option<&'static Counted>,
    pub battery: Cow<'static, Battery>,
    pub sender: EndSetup,
    pub receiver: EndSetup,
    /// An access point or a KILAVI relay, where there is one.
    pub relay: Option<EndSetup>,
    wifi_sleep: Option<&'static str>,
    /// Without its load, and without its times at the ends, which depend on the bound at which estimates are held.
    unpriced: Link,
    /// By bound.
    pub(super) costs: [OnceCell<Rc<Costs<Sourced>>>; 3],
}

thread_local! {
    /// Most curves run along the packet rate, and so price their equipment once.
    static EQUIPMENT: Recent<Scenario, Rc<Equipment>> = const { Recent::new(LIMITS.designs) };
}

impl Equipment {
    fn new(scenario: &Scenario) -> Result<Self, Problem> {
        let frame = super::frame::fitting(scenario)?;
        let (unpriced, sender) = (unpriced_link(scenario, &frame)?, EndSetup::new(scenario, &SENDER));
        let relay = || if scenario.relays() { EndSetup::new(scenario, &ACCESS_POINT) } else { sender.forwarding() };
        Ok(Self {
            frame,
            payload_bytes: scenario.whole(&traffic::PAYLOAD_BYTES),
            exchange: scenario.key_exchange(),
            battery: scenario.battery(),
            receiver: EndSetup::new(scenario, &RECEIVER),
            relay: unpriced.medium.relays().then(relay),
            sender,
            wifi_sleep: (SENDER.wifi_sleep.unused)(scenario).is_none().then(|| scenario.choice(&SENDER.wifi_sleep)),
            unpriced,
            costs: Default::default(),
        })
    }
}

impl Deref for Setup {
    type Target = Equipment;

    fn deref(&self) -> &Equipment {
        &self.equipment
    }
}

impl Setup {
    pub fn new(scenario: &Scenario) -> Result<Self, Problem> {
        let mut unloaded = scenario.clone();
        unloaded.clear(&traffic::PACKETS_PER_SECOND);
        unloaded.clear(&network::NODES);
        let equipment = EQUIPMENT.with(|known| known.try_get(unloaded, || Equipment::new(scenario).map(Rc::new)))?;
        Ok(Self { scenario: scenario.clone(), equipment })
    }

    /// For a change of its constants, after which it is priced anew.
    pub fn equipment_mut(&mut self) -> &mut Equipment {
        let equipment = Rc::make_mut(&mut self.equipment);
        equipment.costs = Default::default();
        equipment
    }

    /// Whether a relay opens each frame, and seals it again.
    pub fn reseals(&self) -> bool {
        self.unpriced.medium.reseals()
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
        self.wifi_sleep.map(|choice| match choice {
            "light" => {
                let linger = self.sender.radio.constant(Key::Linger, Prices::Papers).map(|it| it.in_base_unit(bound));
                let (dozing_share, waking_share) = self.unpriced.arrivals.quiet_shares(rate, linger.unwrap_or(0.0));
                WifiSleep::Light { dozing_share, waking_share }
            }
            "deep" => WifiSleep::Deep { secured: self.scenario.suite_id() != SuiteId::None },
            _ => WifiSleep::Awake,
        })
    }

    /// Whichever of a key's two lives ends first, with `rate` packets sealed a second.
    /// A key is made only for a packet that needs one.
    pub fn packets_per_key<N: Number>(&self, rate: N) -> N {
        let most = N::input(PACKETS_PER_KEY.label, self.scenario.number(&PACKETS_PER_KEY), "");
        self.scenario.optional_number(&REKEY_HOURS).map_or(most, |hours| {
            let in_time = rate * N::input(REKEY_HOURS.label, 3600.0 * hours, "s");
            most.smaller(in_time.larger(N::literal(1.0))).named("Packets sealed in a key's life", "")
        })
    }

    pub fn waking<N: Number>(&self, rate: f64, bound: Bound) -> Option<Waking<N>> {
        waking(&self.sender.end(), &self.sender.radio, self.wifi_sleep(rate, bound), bound)
    }

    /// The stages that the analytical model and the simulator both read.
    pub fn link(&self) -> Link {
        self.link_at(Bound::Nominal)
    }

    pub(super) fn link_at(&self, bound: Bound) -> Link {
        let (costs, rate) = (self.costs(bound), self.scenario.number(&traffic::PACKETS_PER_SECOND));
        let stage = |end: &EndSetup, cost: &FrameCost<Sourced>| CryptoStage {
            service_seconds: cost.crypto.seconds.value,
            queue: end.queue,
            delay_seconds: cost.crypto.delay_seconds.value,
        };
        let overheads = |cost: &FrameCost<Sourced>, counted_apart| Overheads {
            bus_seconds: cost.bus_seconds(counted_apart).map_or(0.0, Number::value),
            stack_seconds: cost.stack_seconds.map_or(0.0, Number::value),
        };
        let mut link = Link {
            nodes: self.scenario.whole(&network::NODES),
            packets_per_second: rate,
            sender: stage(&self.sender, &costs.sender),
            receiver: stage(&self.receiver, &costs.receiver),
            sender_overheads: overheads(&costs.sender, self.waits_for_transfer()),
            receiver_overheads: overheads(&costs.receiver, false),
            waking_seconds: self.waking::<Sourced>(rate, bound).map_or(0.0, |waking| waking.seconds.value),
            ..self.unpriced.clone()
        };
        if let Some((end, cost)) = self.relay.as_ref().zip(costs.relay.as_ref()).filter(|_| link.medium.reseals()) {
            // A frame passes its bus and stack on the way in, and again on the way out.
            let each_way = overheads(cost, false);
            link.access_point = stage(end, cost).with(each_way).with(each_way);
        }
        if let Some(seconds) = link.medium.transfer_seconds_mut() {
            *seconds = costs.sender.transfer_seconds.value;
        }
        link
    }
}

fn unpriced_link(scenario: &Scenario, frame: &Measured) -> Result<Link, Problem> {
    (scenario.network().check)(scenario)?;
    let timing = &network::RECEIVER_CRYPTO;
    let before_ack = scenario.choice(timing) == "before-ack" && (timing.unused)(scenario).is_none();
    Ok(Link {
        arrivals: scenario.arrivals(),
        mac_queue: scenario.whole(&network::MAC_QUEUE),
        bit_error_rate: scenario.number(&network::BIT_ERROR_RATE),
        receiver_crypto: if before_ack { ReceiverCrypto::BeforeAck } else { ReceiverCrypto::AfterAck },
        overlap: scenario.flag(&SENDER.overlap),
        ..Link::plain(scenario.medium(), frame.mac_bytes as u32)
    })
}
