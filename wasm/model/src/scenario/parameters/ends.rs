//! The hardware of the sender, the receiver and a relaying access point.

use airtoll_hardware::{Battery, Board, Processor, Radio};

use super::network::{MAX_QUEUE, RADIO};
use crate::networks::wifi::WIFI;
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
    pub engine: Parameter,
    pub overheads: Parameter,
    pub overlap: Parameter,
    pub wifi_sleep: Parameter,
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
                default: |scenario| $end.default_radio(scenario),
                unused: $unused,
            },
            engine: Parameter {
                path: concat!($name, ".engine"),
                label: "AES engine",
                unit: "",
                help: "Use the AES hardware of the processor or its radio. What it cannot do stays in software.",
                domain: Domain::Flag,
                default: |scenario| $end.by_board(scenario, |end| &end.engine, |board| board.is_some_and(|it| it.engine)),
                unused: |scenario| $unused(scenario).or_else(|| $end.lacks_engine(scenario)),
            },
            overheads: Parameter {
                path: concat!($name, ".overheads"),
                label: "Overheads",
                unit: "",
                help: "Count what the papers leave out: waking, the bus to the radio, the stack, and backoff's current.",
                domain: Domain::Flag,
                default: |scenario| $end.by_board(scenario, |end| &end.overheads, |board| board.is_some()),
                unused: $unused,
            },
            overlap: Parameter {
                path: concat!($name, ".overlap"),
                label: "Seal while sending",
                unit: "",
                help: "Seal the next frame while the last is on the air. A single-threaded sender does not.",
                domain: Domain::Flag,
                default: |scenario| $end.by_board(scenario, |end| &end.overlap, |board| board.is_none_or(|it| it.overlap)),
                unused: |_| $end.only_sender(),
            },
            wifi_sleep: Parameter {
                path: concat!($name, ".wifiSleep"),
                label: "Between packets",
                unit: "",
                help: "What a Wi-Fi sender does between packets, which decides its battery's life.",
                domain: Domain::Choice(wifi_sleeps),
                default: |_| Setting::Choice("awake"),
                unused: |scenario| $end.only_sender().or(unless(WIFI.carries(scenario), "This applies only to Wi-Fi.")),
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
            ["papers", "The papers' figures", "A paper's count, or that of a board's usual library; ours elsewhere."],
            ["plain-c", "Plain C", "Our own C kernels for every operation, timed on CPU simulators."],
            ["best", "Fastest published", "The fastest published code, often assembly, where it beats our plain C."],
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
    help: "What powers each sender. It also discharges by itself.",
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
    pub const fn all(&self) -> [&Parameter; 11] {
        let Self { hardware, cores, clock_mhz, queue, crypto_ms, power_gating, radio, .. } = self;
        let Self { engine, overheads, overlap, wifi_sleep, .. } = self;
        [hardware, cores, clock_mhz, queue, crypto_ms, power_gating, radio, engine, overheads, overlap, wifi_sleep]
    }

    /// What the sender and the receiver share while a scene links the ends.
    pub const fn linked(&self) -> [&Parameter; 5] {
        [&self.hardware, &self.cores, &self.clock_mhz, &self.engine, &self.overheads]
    }

    /// What a board has of its own. Picking one on the page sets other values aside.
    pub const fn brought_by_board(&self) -> [&Parameter; 4] {
        [&self.radio, &self.engine, &self.overheads, &self.overlap]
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

    fn default_radio(&self, scenario: &Scenario) -> Setting {
        let chosen = self.inherited(scenario, |end| &end.radio).or_else(|| scenario.given(&RADIO).cloned());
        chosen.unwrap_or_else(|| Setting::Choice(self.own_radio(scenario)))
    }

    /// The board's, or else the network's.
    pub fn own_radio(&self, scenario: &Scenario) -> &'static str {
        self.base(scenario).board.map_or(scenario.network().radios[0], |board| &board.radio)
    }

    fn by_board(
        &self,
        scenario: &Scenario,
        flag: fn(&Self) -> &Parameter,
        is_on: fn(Option<&Board>) -> bool,
    ) -> Setting {
        self.inherited(scenario, flag).unwrap_or_else(|| Setting::Flag(is_on(self.base(scenario).board)))
    }

    fn lacks_engine(&self, scenario: &Scenario) -> Option<&'static str> {
        let radio = Radio::find(scenario.profile_id(&self.radio).as_ref());
        let has_one = self.base(scenario).engine.is_some() || radio.is_some_and(|radio| radio.engine.is_some());
        unless(has_one, "Neither this processor nor its radio has an AES engine.")
    }

    fn only_sender(&self) -> Option<&'static str> {
        unless(self.follows.is_none(), "This applies only to a sender.")
    }

    /// The built-in processor that this end's is, or was copied from.
    pub fn base(&self, scenario: &Scenario) -> &'static Processor {
        Processor::find(&scenario.profile_id(&self.hardware)).expect("profiles are checked as they are accepted")
    }
}

fn wifi_sleeps() -> Vec<Choice> {
    choices(&[
        ["awake", "Stay awake", "The radio listens all the time."],
        ["light", "Light sleep", "It stays associated, wakes for beacons, and lingers after each packet."],
        ["deep", "Deep sleep", "It switches off, and boots and joins the network again to send."],
    ])
}

/// The receiver's parameter that moves with this one of the sender's, while the ends are linked.
pub fn linked_to(parameter: &Parameter) -> Option<&'static Parameter> {
    let mut pairs = SENDER.linked().into_iter().zip(RECEIVER.linked());
    pairs.find(|(of_sender, _)| *of_sender == parameter).map(|(_, of_receiver)| of_receiver)
}

fn only_relaying(scenario: &Scenario) -> Option<&'static str> {
    unless(scenario.relays(), "An access point does crypto of its own only when Wi-Fi is relayed.")
}
