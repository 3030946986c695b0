//! One 802.11a cell.

use airtoll_network::analytic::ErrorClass;
use airtoll_network::link::{Medium, Wifi};
use airtoll_suites::{MacFormat, SuiteId};

use super::page::{ModelPage, NO_CAPTURE, ONE_ROOM, Witness};
use super::{Defaults, Network};
use crate::scenario::{Domain, Parameter, Scenario, Setting, choices, unless};

pub static WIFI: Network = Network {
    id: "wifi",
    name: "Wi-Fi",
    about: "One 802.11a cell of stations around an access point.",
    format: MacFormat::Wifi,
    radios: &["wifi-card", "esp32"],
    suites: &[
        SuiteId::None,
        SuiteId::Wep,
        SuiteId::Tkip,
        SuiteId::Ccmp,
        SuiteId::CcmpSplit,
        SuiteId::Sbkh,
        SuiteId::Gcmp,
        SuiteId::ChaCha20Poly1305,
    ],
    rates_in_bits: true,
    defaults: Defaults {
        hardware: "host-i7",
        nodes: 10.0,
        queue: 20.0,
        payload_bytes: 1500.0,
        usual_payload_bytes: 2296.0,
        packets_per_second: 100.0,
        usual_rates: (10.0, 2000.0),
    },
    parameters: &[&TOPOLOGY, &RATE_MBPS],
    check: |_| Ok(()),
    medium,
    model: |_| DCF.id,
};

static TOPOLOGY: Parameter = Parameter {
    path: "network.topology",
    label: "Topology",
    unit: "",
    help: "Whether packets end at the access point, or pass through it.",
    domain: Domain::Choice(|| {
        choices(&[
            ["uplink", "Uplink", "Stations send to the access point."],
            ["relay", "Relayed", "The access point opens and reseals each frame, and sends it on to another station."],
        ])
    }),
    default: |_| Setting::Choice("uplink"),
    unused: only_wifi,
};

pub static RATE_MBPS: Parameter = Parameter {
    path: "network.rateMbps",
    label: "Data rate",
    unit: "Mb/s",
    help: "The OFDM rate at which every station sends.",
    domain: Domain::Listed(&[6, 9, 12, 18, 24, 36, 48, 54]),
    default: |_| Setting::Number(54.0),
    unused: only_wifi,
};

fn medium(scenario: &Scenario) -> Medium {
    Medium::Wifi(Wifi { relay: scenario.choice(&TOPOLOGY) == "relay", rate_mbps: scenario.whole(&RATE_MBPS) })
}

fn only_wifi(scenario: &Scenario) -> Option<&'static str> {
    unless(WIFI.carries(scenario), "This applies only to Wi-Fi.")
}

pub static PAGES: &[ModelPage] = &[DCF];

const DCF: ModelPage = ModelPage {
    id: "wifi",
    name: "Wi-Fi",
    title: "One 802.11 cell",
    summary: "Stations send to an access point, which may open, reseal and relay each frame. They count down a \
              random backoff while the channel is idle, and double it after every failure.",
    steps: &[
        "For each number of backlogged stations, find the time from one frame's departure to the next.",
        "Track the number of frames in all stations together, since stations tend to be backlogged at the same \
         time.",
        "A frame that finds the cell idle is sent at once, with no backoff.",
        "A relaying access point carries every flow on one contender's share of the channel, so it has a queue of \
         its own.",
    ],
    limits: &[
        ONE_ROOM,
        NO_CAPTURE,
        "802.11a at one fixed rate, with no RTS/CTS, aggregation, priorities or beacons.",
        "Between 80% and 100% of capacity, latency can be up to a quarter too low.",
        "A large cell near collapse has two stable states. The plots then say so, and which one they show.",
    ],
    checks: &[
        ("Uplink, with crypto at both ends, at 6, 24 and 54 Mb/s", Witness::Ns3),
        ("Relaying, without crypto", Witness::Ns3),
        ("Crypto at a relaying access point, and the other rates", Witness::Simulator),
        ("Bit errors", Witness::Simulator),
    ],
    measured: true,
    errors: &[(ErrorClass::WifiUplink, "Uplink"), (ErrorClass::WifiRelayedOrNoisy, "Relayed, or with bit errors")],
};
