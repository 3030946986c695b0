//! The hardware of the sender, the receiver and a relaying access point.

use airtoll_hardware::{Battery, Processor};

use super::network::{MAX_QUEUE, RADIO};
use crate::scenario::parameter::{always, choices, unless};
use crate::scenario::{Choice, Domain, Parameter, Scenario, Setting};

pub struct EndParameters {
    /// Its field in a scenario.
    pub name: &'static str,
    pub title: &'static str,
    /// The end whose hardware this one has, unless it is given its own.
    follows: Option<&'static EndParameters>,
    pub hardware: Parameter,
    pub cores: Parameter,
    pub clock_mhz: Parameter,
    pub queue: Parameter,
    pub crypto_ms: Parameter,
    pub power_gating: Parameter,
    pub radio: Parameter,
}

macro_rules! end {
    ($end:ident, $name:literal, $title:literal, follows: $follows:expr, unused: $unused:expr) => {
        pub static $end: EndParameters = EndParameters {
            name: $name,
            title: $title,
            follows: $follows,
            hardware: Parameter {
                path: concat!($name, ".hardware"),
                label: "Hardware",
                unit: "",
                help: "What runs the cryptography.",
                domain: Domain::Processor,
                default: |scenario| $end.default_hardware(scenario),
                unused: $unused,
            },
            cores: Parameter {
                path: concat!($name, ".cores"),
                label: "Cores",
                unit: "",
                help: "Cores share whatever part of a frame's work can run side by side. Each draws power.",
                domain: Domain::whole(1, 8),
                default: |scenario| $end.inherited(scenario, |end| &end.cores).unwrap_or(Setting::Number(1.0)),
                unused: $unused,
            },
            clock_mhz: Parameter {
                path: concat!($name, ".clockMhz"),
                label: "Clock",
                unit: "MHz",
                help: "A faster clock finishes sooner, and draws more power meanwhile.",
                domain: Domain::real(0.001, 10_000.0)
                    .log()
                    .usually(|scenario| $end.base(scenario).clock_range_mhz().into()),
                default: |scenario| $end.default_clock(scenario),
                unused: $unused,
            },
            queue: Parameter {
                path: concat!($name, ".queue"),
                label: "Crypto queue",
                unit: "packets",
                help: "How many packets can wait for crypto, counting the one in hand.",
                domain: Domain::whole(1, MAX_QUEUE),
                default: |scenario| {
                    $end.inherited(scenario, |end| &end.queue)
                        .unwrap_or(Setting::Number(scenario.network().defaults.queue))
                },
                unused: $unused,
            },
            crypto_ms: Parameter {
                path: concat!($name, ".cryptoMs"),
                label: "Crypto time",
                unit: "ms",
                help: "What if a frame's crypto took exactly this long? Leave it empty for the computed time.",
                domain: Domain::real(0.0, 100_000.0).usually(|_| (0.0, 50.0)),
                default: |scenario| $end.inherited(scenario, |end| &end.crypto_ms).unwrap_or(Setting::Unset),
                unused: $unused,
            },
            power_gating: Parameter {
                path: concat!($name, ".powerGating"),
                label: "Power gating",
                unit: "",
                help: "Switch the hardware off between packets, and pay to wake it for each.",
                domain: Domain::Flag,
                default: |scenario| $end.inherited(scenario, |end| &end.power_gating).unwrap_or(Setting::Flag(false)),
                unused: $unused,
            },
            radio: Parameter {
                path: concat!($name, ".radio"),
                label: "Radio",
                unit: "",
                help: "This end's own radio, which sets its currents.",
                domain: Domain::Radio,
                default: |scenario| $end.inherited(scenario, |end| &end.radio).unwrap_or(scenario.setting(&RADIO)),
                unused: $unused,
            },
        };
    };
}

end!(SENDER, "sender", "Sender", follows: None, unused: always);
end!(RECEIVER, "receiver", "Receiver", follows: Some(&SENDER), unused: always);
end!(ACCESS_POINT, "accessPoint", "Access point", follows: Some(&RECEIVER), unused: only_relaying);

pub static ENDS: [&EndParameters; 3] = [&SENDER, &RECEIVER, &ACCESS_POINT];
pub static SHARED: &[&Parameter] = &[&PRICES, &BATTERY, &BATTERY_MAH];

pub static PRICES: Parameter = Parameter {
    path: "prices",
    label: "Cycle counts",
    unit: "",
    help: "Coding style alone moves an 8-bit count severalfold, so only plain C compares like with like.",
    domain: Domain::Choice(|| {
        choices(&[
            ["papers", "The papers' figures", "A paper's own count where there is one, and ours elsewhere."],
            ["plain-c", "Plain C", "Our own C kernels for every operation, timed on CPU simulators."],
        ])
    }),
    default: |_| Setting::Choice("papers"),
    unused: always,
};

/// The battery whose capacity is typed.
const TYPED: &str = "custom";

pub static BATTERY: Parameter = Parameter {
    path: "battery.kind",
    label: "Battery",
    unit: "",
    help: "What powers each sender. Self-discharge is not counted.",
    domain: Domain::Choice(|| {
        let typed = choices(&[[TYPED, "Another capacity", "A 3 V battery of the capacity that you type."]]);
        Battery::all().iter().map(|battery| Choice::of(battery)).chain(typed).collect()
    }),
    default: |scenario| Setting::Choice(if scenario.given(&BATTERY_MAH).is_some() { TYPED } else { "cr2032" }),
    unused: always,
};

pub static BATTERY_MAH: Parameter = Parameter {
    path: "battery.capacityMah",
    label: "Battery capacity",
    unit: "mAh",
    help: "The charge of a 3 V battery.",
    domain: Domain::real(0.001, 1e7).log().usually(|_| (10.0, 20_000.0)),
    default: |_| Setting::Number(1000.0),
    unused: |scenario| unless(scenario.choice(&BATTERY) == TYPED, "This battery has a capacity of its own."),
};

impl EndParameters {
    pub const fn all(&self) -> [&Parameter; 7] {
        [&self.hardware, &self.cores, &self.clock_mhz, &self.queue, &self.crypto_ms, &self.power_gating, &self.radio]
    }

    /// What the sender and the receiver share while a scene links the ends.
    pub const fn linked(&self) -> [&Parameter; 3] {
        [&self.hardware, &self.cores, &self.clock_mhz]
    }

    /// What comes with the hardware, so that picking other hardware sets it aside.
    pub const fn brought_by_hardware(&self) -> [&Parameter; 1] {
        [&self.clock_mhz]
    }

    fn default_hardware(&self, scenario: &Scenario) -> Setting {
        self.follows
            .map_or(Setting::Choice(scenario.network().defaults.hardware), |end| scenario.setting(&end.hardware))
    }

    /// An access point without hardware of its own is a copy of the receiver.
    fn inherited(&self, scenario: &Scenario, parameter: fn(&Self) -> &Parameter) -> Option<Setting> {
        let copies = std::ptr::eq(self, &ACCESS_POINT) && scenario.given(&self.hardware).is_none();
        copies.then(|| scenario.setting(parameter(&RECEIVER)))
    }

    fn default_clock(&self, scenario: &Scenario) -> Setting {
        let rated = || Setting::Number(scenario.processor(self).default_clock_mhz());
        self.inherited(scenario, |end| &end.clock_mhz).unwrap_or_else(rated)
    }

    fn base(&self, scenario: &Scenario) -> &'static Processor {
        Processor::find(scenario.processor(self).id).expect("a custom profile keeps its base's id")
    }
}

/// The receiver's parameter that moves with this one of the sender's, while the ends are linked.
pub fn linked_to(parameter: &Parameter) -> Option<&'static Parameter> {
    let mut pairs = SENDER.linked().into_iter().zip(RECEIVER.linked());
    pairs.find(|(of_sender, _)| *of_sender == parameter).map(|(_, of_receiver)| of_receiver)
}

fn only_relaying(scenario: &Scenario) -> Option<&'static str> {
    unless(scenario.relays(), "An access point does crypto of its own only when Wi-Fi is relayed.")
}
