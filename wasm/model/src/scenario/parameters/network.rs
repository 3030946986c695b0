//! The parameters that every network has. Those of one network are in its file of `networks`.

use airtoll_network::link::Medium;

use super::ends::SENDER;
use crate::networks::{NETWORKS, Network};
use crate::scenario::parameter::{always, choices, unless};
use crate::scenario::{Choice, Domain, Parameter, Scenario, Setting};

pub static ALL: &[&Parameter] = &[&KIND, &NODES, &RADIO, &MAC_QUEUE, &BIT_ERROR_RATE, &RECEIVER_CRYPTO];

pub const MAX_NODES: u32 = 100;
pub const MAX_QUEUE: u32 = 100;

pub static KIND: Parameter = Parameter {
    path: "network.kind",
    label: "Network",
    unit: "",
    help: "The radio link and its rules for sharing the channel.",
    domain: Domain::Choice(|| {
        let choice =
            |network: &&Network| Choice { value: network.id, label: network.name, group: "", help: network.about };
        NETWORKS.iter().map(choice).collect()
    }),
    default: |_| Setting::Choice(NETWORKS[0].id),
    unused: always,
};

pub static NODES: Parameter = Parameter {
    path: "network.nodes",
    label: "Nodes",
    unit: "",
    help: "The number of identical senders that share the channel.",
    domain: Domain::whole(1, MAX_NODES).usually(|_| (1.0, 50.0)),
    default: |scenario| Setting::Number(scenario.network().defaults.nodes),
    unused: always,
};

pub static RADIO: Parameter = Parameter {
    path: "network.radio",
    label: "Shared radio",
    unit: "",
    help: "The radio of every end. Left alone, a board has its own. It sets the currents; the network, the timing.",
    domain: Domain::Radio,
    default: |scenario| Setting::Choice(SENDER.own_radio(scenario)),
    unused: always,
};

pub static MAC_QUEUE: Parameter = Parameter {
    path: "network.macQueue",
    label: "MAC queue",
    unit: "packets",
    help: "How many frames a node holds for the channel, counting the one being sent.",
    domain: Domain::whole(1, MAX_QUEUE),
    default: |scenario| Setting::Number(scenario.network().defaults.queue),
    unused: always,
};

pub static BIT_ERROR_RATE: Parameter = Parameter {
    path: "network.bitErrorRate",
    label: "Bit error rate",
    unit: "",
    help: "The chance that any one bit is corrupted. A longer frame is hit more often.",
    domain: Domain::real(0.0, 0.01).log().usually(|_| (1e-6, 0.01)),
    default: |_| Setting::Number(0.0),
    unused: always,
};

pub static RECEIVER_CRYPTO: Parameter = Parameter {
    path: "network.receiverCrypto",
    label: "Receiver's crypto",
    unit: "",
    help: "Whether the acknowledgement (ACK) waits for the frame to be opened. Only the simulation follows this.",
    domain: Domain::Choice(|| {
        choices(&[
            ["after-ack", "After the ACK", "The frame is acknowledged at once, and then queues for crypto."],
            ["before-ack", "Before the ACK", "A slow receiver misses the sender's deadline, and causes retries."],
        ])
    }),
    default: |_| Setting::Choice("after-ack"),
    unused: |scenario| unless(scenario.medium().acknowledges(), "This network sends no acknowledgements."),
};

impl Scenario {
    pub fn network(&self) -> &'static Network {
        let kind = self.choice(&KIND);
        NETWORKS.iter().find(|network| network.id == kind).expect("the kind is checked as it is accepted")
    }

    pub fn medium(&self) -> Medium {
        (self.network().medium)(self)
    }

    /// Whether an access point stands between the ends, and does crypto of its own.
    pub fn relays(&self) -> bool {
        self.medium().reseals()
    }
}
