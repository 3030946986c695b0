//! KILAVI's building sensors, on nRF905 radios.

use airtoll_network::analytic::ErrorClass;
use airtoll_network::link::{Kilavi, Medium};
use airtoll_suites::{MacFormat, SuiteId};

use super::page::{ModelPage, Witness};
use super::{Defaults, Network};
use crate::scenario::{Domain, Parameter, Scenario, Setting, choices, unless};

pub static KILAVI: Network = Network {
    id: "kilavi",
    name: "KILAVI",
    about: "Building sensors that send short reports without listening first.",
    format: MacFormat::Kilavi,
    radios: &["nrf905"],
    suites: &[
        SuiteId::None,
        SuiteId::Rc5Cmac,
        SuiteId::WpanEncMic32,
        SuiteId::Sbkh,
        SuiteId::MkpDmac,
        SuiteId::Ascon,
        SuiteId::ChaCha20Poly1305,
        SuiteId::CtrPmac,
    ],
    rates_in_bits: false,
    defaults: Defaults {
        hardware: "atmega644",
        nodes: 5.0,
        queue: 8.0,
        // Small enough for every suite's frame to fit.
        payload_bytes: 8.0,
        usual_payload_bytes: 36.0,
        packets_per_second: 1.0,
        usual_rates: (0.0002, 50.0),
    },
    parameters: &[&HOPS, &FRAMING],
    check: |_| Ok(()),
    medium,
    model: |_| ALOHA.id,
};

static HOPS: Parameter = Parameter {
    path: "network.hops",
    label: "Hops",
    unit: "",
    help: "Transmissions from sensor to master. The relays between them do not decrypt.",
    domain: Domain::whole(1, 8),
    default: |_| Setting::Number(1.0),
    unused: only_kilavi,
};

static FRAMING: Parameter = Parameter {
    path: "network.framing",
    label: "Framing",
    unit: "",
    help: "The nRF905 carries 32 bytes in a frame, which is less than the paper's longest message and its tag.",
    domain: Domain::Choice(|| {
        choices(&[
            ["paper", "One frame, as in the paper", "Count one frame, whatever its length."],
            ["two-frame", "Two frames when needed", "Send what exceeds 32 bytes in a second frame."],
        ])
    }),
    default: |_| Setting::Choice("paper"),
    unused: only_kilavi,
};

fn medium(scenario: &Scenario) -> Medium {
    let two_frames = scenario.choice(&FRAMING) == "two-frame";
    Medium::Kilavi(Kilavi { hops: scenario.whole(&HOPS), two_frames, transfer_seconds: 0.0 })
}

fn only_kilavi(scenario: &Scenario) -> Option<&'static str> {
    unless(KILAVI.carries(scenario), "This applies only to KILAVI.")
}

pub static PAGES: &[ModelPage] = &[ALOHA];

const ALOHA: ModelPage = ModelPage {
    id: "kilavi",
    name: "KILAVI",
    title: "KILAVI's sensors and relays",
    summary: "Sensors report to a master over a 50 kb/s radio, through relays that do not decrypt. The paper times \
              one message on one hop; what happens when messages meet is our choice.",
    steps: &[
        "A message costs its crypto, its transfer to the radio, and 1.33 ms plus 0.16 ms a byte of sending.",
        "A sensor sends without listening. Its message survives if no other starts within one message's length of \
         it.",
        "A relay is deaf while it forwards, so the first one misses what arrives meanwhile.",
        "Bit errors can strike on every hop, and nothing is sent again.",
    ],
    limits: &[
        "No carrier sense, ACK or retry: the paper mentions none, so this is pure ALOHA.",
        "All sensors share one chain of relays, and each hop is heard only by the next node.",
        "The paper's 32 bytes and their tag do not fit the radio's frame. We follow the paper unless you choose two \
         frames.",
        "As in the paper, waking the radio from power-down costs nothing.",
    ],
    checks: &[
        ("Collisions among sensors", Witness::Simulator),
        ("Several hops, two frames, bit errors", Witness::Simulator),
    ],
    measured: false,
    errors: &[(ErrorClass::Kilavi, "Any number of hops")],
};
