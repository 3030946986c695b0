//! An IEEE 802.15.4 star. Its parameters' names and ranges follow the 2006 standard's MAC attributes.

use airtoll_network::analytic::ErrorClass;
use airtoll_network::link::{Band, Medium, Superframe, Wpan};
use airtoll_suites::{MacFormat, SuiteId};

use super::page::{ModelPage, ONE_ROOM, Witness};
use super::{Defaults, Network};
use crate::problem::Problem;
use crate::scenario::{Domain, Parameter, Scenario, Setting, unless};

pub static WPAN: Network = Network {
    id: "wpan",
    name: "802.15.4",
    about: "A star of sensors around a coordinator, as in ZigBee.",
    format: MacFormat::Wpan,
    radios: &["cc2420", "nrf52840", "at86rf233"],
    suites: &[
        SuiteId::None,
        SuiteId::WpanMic128,
        SuiteId::WpanEnc,
        SuiteId::WpanEncMic128,
        SuiteId::MkpDmac,
        SuiteId::Ascon,
        SuiteId::ChaCha20Poly1305,
        SuiteId::CtrPmac,
    ],
    rates_in_bits: false,
    defaults: Defaults {
        hardware: "atmega644",
        nodes: 14.0,
        queue: 8.0,
        payload_bytes: 70.0,
        usual_payload_bytes: 120.0,
        packets_per_second: 0.8,
        usual_rates: (0.01, 100.0),
    },
    parameters: &[
        &BAND_MHZ,
        &ACKNOWLEDGED,
        &CAPTURE,
        &BEACONS,
        &BEACON_ORDER,
        &SUPERFRAME_ORDER,
        &MIN_BACKOFF_EXPONENT,
        &MAX_BACKOFF_EXPONENT,
        &MAX_BACKOFFS,
        &MAX_RETRIES,
    ],
    check,
    medium,
    model: |scenario| if scenario.flag(&BEACONS) { SLOTTED.id } else { UNSLOTTED.id },
};

pub static BAND_MHZ: Parameter = Parameter {
    path: "network.bandMhz",
    label: "Band",
    unit: "MHz",
    help: "868 MHz carries 20 kb/s, 915 MHz 40 kb/s, and 2450 MHz 250 kb/s.",
    domain: Domain::Listed(&[868, 915, 2450]),
    default: |_| Setting::Number(2450.0),
    unused: only_wpan,
};

static ACKNOWLEDGED: Parameter = Parameter {
    path: "network.acknowledged",
    label: "Acknowledgements",
    unit: "",
    help: "The coordinator confirms each frame with an ACK, and the sender tries again without one.",
    domain: Domain::Flag,
    default: |_| Setting::Flag(Wpan::default().acknowledged),
    unused: only_wpan,
};

static CAPTURE: Parameter = Parameter {
    path: "network.capture",
    label: "Capture",
    unit: "",
    help: "The first of two colliding frames may survive, as on most real radios. Switch it on to match stock ns-3.",
    domain: Domain::Flag,
    default: |_| Setting::Flag(Wpan::default().capture),
    unused: only_wpan,
};

static BEACONS: Parameter = Parameter {
    path: "network.beacons",
    label: "Beacons",
    unit: "",
    help: "Beacons divide time into slots, and let every radio sleep between active periods.",
    domain: Domain::Flag,
    default: |scenario| Setting::Flag(scenario.given(&BEACON_ORDER).is_some()),
    unused: only_wpan,
};

static BEACON_ORDER: Parameter = Parameter {
    path: "network.beaconOrder",
    label: "Beacon order",
    unit: "",
    help: "Each step doubles the time between beacons, from 15.36 ms at 2450 MHz.",
    domain: Domain::whole(0, 14),
    default: |_| Setting::Number(3.0),
    unused: only_with_beacons,
};

static SUPERFRAME_ORDER: Parameter = Parameter {
    path: "network.superframeOrder",
    label: "Superframe order",
    unit: "",
    help: "Each step doubles the active period after a beacon. At the beacon order, the network never sleeps.",
    domain: Domain::whole(0, 14),
    default: |scenario| Setting::Number(scenario.number(&BEACON_ORDER).min(3.0)),
    unused: only_with_beacons,
};

static MIN_BACKOFF_EXPONENT: Parameter = Parameter {
    path: "network.minBackoffExponent",
    label: "First backoff exponent",
    unit: "",
    help: "The first backoff is drawn from 2 to this power slots: the standard’s minimum BE.",
    domain: Domain::whole(0, 8),
    default: |_| Setting::Number(Wpan::default().min_backoff_exponent.into()),
    unused: only_wpan,
};

static MAX_BACKOFF_EXPONENT: Parameter = Parameter {
    path: "network.maxBackoffExponent",
    label: "Largest backoff exponent",
    unit: "",
    help: "Each busy channel doubles the backoff, up to 2 to this power slots: the standard’s maximum BE.",
    domain: Domain::whole(3, 8),
    default: |_| Setting::Number(Wpan::default().max_backoff_exponent.into()),
    unused: only_wpan,
};

static MAX_BACKOFFS: Parameter = Parameter {
    path: "network.maxBackoffs",
    label: "Further backoffs",
    unit: "",
    help: "How often a busy clear channel assessment (CCA) is followed by another, before the packet is dropped.",
    domain: Domain::whole(0, 5),
    default: |_| Setting::Number(Wpan::default().max_backoffs.into()),
    unused: only_wpan,
};

static MAX_RETRIES: Parameter = Parameter {
    path: "network.maxRetries",
    label: "Retries",
    unit: "",
    help: "How often an unacknowledged frame is sent again.",
    domain: Domain::whole(0, 7),
    default: |_| Setting::Number(Wpan::default().max_retries.into()),
    unused: |scenario| {
        only_wpan(scenario).or(unless(scenario.flag(&ACKNOWLEDGED), "Without acknowledgements nothing is sent again."))
    },
};

fn check(scenario: &Scenario) -> Result<(), Problem> {
    if scenario.flag(&BEACONS) {
        check_order(scenario, &SUPERFRAME_ORDER, &BEACON_ORDER)?;
    }
    check_order(scenario, &MIN_BACKOFF_EXPONENT, &MAX_BACKOFF_EXPONENT)
}

fn check_order(scenario: &Scenario, lower: &Parameter, upper: &Parameter) -> Result<(), Problem> {
    let limit = scenario.whole(upper);
    if scenario.whole(lower) <= limit {
        return Ok(());
    }
    let (lower_name, upper_name) = (lower.label, upper.label.to_ascii_lowercase());
    Err(Problem::new(lower.path, format!("{lower_name} cannot exceed the {upper_name}. Use {limit} or less.")))
}

fn medium(scenario: &Scenario) -> Medium {
    Medium::Wpan(Wpan {
        band: match scenario.whole(&BAND_MHZ) {
            868 => Band::Mhz868,
            915 => Band::Mhz915,
            _ => Band::Mhz2450,
        },
        acknowledged: scenario.flag(&ACKNOWLEDGED),
        capture: scenario.flag(&CAPTURE),
        superframe: scenario.flag(&BEACONS).then(|| Superframe {
            beacon_order: scenario.whole(&BEACON_ORDER),
            superframe_order: scenario.whole(&SUPERFRAME_ORDER),
        }),
        min_backoff_exponent: scenario.whole(&MIN_BACKOFF_EXPONENT),
        max_backoff_exponent: scenario.whole(&MAX_BACKOFF_EXPONENT),
        max_backoffs: scenario.whole(&MAX_BACKOFFS),
        max_retries: scenario.whole(&MAX_RETRIES),
    })
}

fn only_wpan(scenario: &Scenario) -> Option<&'static str> {
    unless(WPAN.carries(scenario), "This applies only to 802.15.4.")
}

fn only_with_beacons(scenario: &Scenario) -> Option<&'static str> {
    only_wpan(scenario).or(unless(scenario.flag(&BEACONS), "This applies only with beacons."))
}

const ON_CAPTURE: &str =
    "Frames that overlap are all lost, unless Capture is on. Then the first usually survives one other.";

pub static PAGES: &[ModelPage] = &[UNSLOTTED, SLOTTED];

const UNSLOTTED: ModelPage = ModelPage {
    id: "wpan",
    name: "802.15.4",
    title: "An 802.15.4 star without beacons",
    summary: "Sensors send to one coordinator by unslotted CSMA/CA: back off at random, listen briefly, and send if \
              the channel is clear.",
    steps: &[
        "For each number of contending sensors, find how often a CCA meets a busy channel and how often a frame or \
         its ACK collides.",
        "Follow one packet through its backoffs and retries, for its chance of arriving and the time that it takes.",
        "Let the number of contenders rise and fall as packets come and go, and average over it.",
        "Solve the MAC queue with that service time, and repeat until the queue and the contention agree.",
    ],
    limits: &[
        ONE_ROOM,
        ON_CAPTURE,
        "A CCA senses only its last instant, as in ns-3, so the gap before an ACK looks idle.",
        "Successive CCAs are taken as independent. At moderate load this makes delivery up to three points too low.",
    ],
    checks: &[
        ("2.4 GHz, standard constants, ACKs on, crypto at both ends", Witness::Ns3),
        ("The same with capture, and with periodic senders", Witness::Ns3),
        ("868 and 915 MHz, other CSMA/CA constants, ACKs off", Witness::Simulator),
        ("Bit errors", Witness::Simulator),
    ],
    measured: true,
    errors: &[
        (ErrorClass::WpanStandard, "Standard constants"),
        (ErrorClass::WpanOtherConstants, "Another band, other constants, or no ACKs"),
    ],
};

const SLOTTED: ModelPage = ModelPage {
    id: "beacons",
    name: "With beacons",
    title: "An 802.15.4 star with beacons",
    summary: "A beacon opens each active period, in which sensors contend by slotted CSMA/CA. They then sleep until \
              the next, and wake together with whatever has piled up.",
    steps: &[
        "Solve contention as without beacons, but in backoff slots and with two CCAs before each frame.",
        "Fill one sensor's queue while the channel is closed.",
        "Serve it a packet at a time through the active period. Contention starts high and eases as the others \
         empty.",
        "Repeat until one beacon interval leaves the queue as it found it.",
    ],
    limits: &[
        ONE_ROOM,
        ON_CAPTURE,
        "Beacons are never lost, and there are no guaranteed time slots.",
        "With a crowded superframe of order 0 or 1, or short queues that overflow, the curves are simulated.",
    ],
    checks: &[
        ("Slotted CSMA/CA, always active", Witness::Simulator),
        ("An inactive period of up to seven eighths of the interval", Witness::Simulator),
    ],
    measured: false,
    errors: &[
        (ErrorClass::BeaconsAlwaysActive, "Always active"),
        (ErrorClass::WpanOtherConstants, "Another band, other constants, or no ACKs"),
        (ErrorClass::BeaconsOftenClosed, "An inactive period, or superframe order 0 or 1"),
    ],
};
