//! What each node sends, and when.

use airtoll_network::link::Arrivals;

use crate::scenario::parameter::{always, choices, unless};
use crate::scenario::{Domain, Parameter, Scenario, Setting};

pub static ALL: &[&Parameter] = &[&PAYLOAD_BYTES, &PACKETS_PER_SECOND, &ARRIVALS, &FLOWS];

pub static PAYLOAD_BYTES: Parameter = Parameter {
    path: "traffic.payloadBytes",
    label: "Payload",
    unit: "B",
    help: "The application's bytes in each packet, before headers and security.",
    // Wider than any frame, so that the refusal can name the largest payload that fits.
    domain: Domain::whole(1, 65_535).usually(|scenario| (1.0, scenario.network().defaults.usual_payload_bytes)),
    default: |scenario| Setting::Number(scenario.network().defaults.payload_bytes),
    unused: always,
};

pub static PACKETS_PER_SECOND: Parameter = Parameter {
    path: "traffic.packetsPerSecond",
    label: "Packet rate",
    unit: "packets/s",
    help: "How many packets each node creates in a second, on average.",
    domain: Domain::real(1e-5, 1e5).log().usually(|scenario| scenario.network().defaults.usual_rates),
    default: |scenario| Setting::Number(scenario.network().defaults.packets_per_second),
    unused: always,
};

pub static ARRIVALS: Parameter = Parameter {
    path: "traffic.arrivals",
    label: "Arrivals",
    unit: "",
    help: "When packets are created. The curves assume Poisson arrivals; the simulation follows this choice.",
    domain: Domain::Choice(|| {
        choices(&[
            ["poisson", "Poisson", "At random, each packet independent of the last."],
            ["periodic", "Periodic", "Evenly spaced in each flow, with each flow at a phase of its own."],
            ["bursty", "Bursty", "Periodic, with all of a node's flows firing together."],
        ])
    }),
    default: |_| Setting::Choice("poisson"),
    unused: always,
};

pub static FLOWS: Parameter = Parameter {
    path: "traffic.flows",
    label: "Flows per node",
    unit: "",
    help: "A node's packet rate is shared equally among its flows.",
    domain: Domain::whole(1, 32),
    default: |scenario| Setting::Number(if scenario.choice(&ARRIVALS) == "bursty" { 8.0 } else { 1.0 }),
    unused: |scenario| unless(scenario.choice(&ARRIVALS) != "poisson", "Poisson flows add up to one Poisson flow."),
};

impl Scenario {
    pub fn arrivals(&self) -> Arrivals {
        let flows = self.whole(&FLOWS);
        match self.choice(&ARRIVALS) {
            "periodic" => Arrivals::Periodic { flows },
            "bursty" => Arrivals::Bursty { flows },
            _ => Arrivals::Poisson,
        }
    }
}
