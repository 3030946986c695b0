//! Where a key comes from, and how long it lasts.

use airtoll_keys::Info;
use airtoll_keys::Side::{self, *};
use airtoll_suites::MacFormat::*;
use airtoll_suites::work::Op::{self, *};
use airtoll_suites::{KeyProtection, Protection, SuiteId, protection};

use crate::scenario::parameter::unless;
use crate::scenario::{Choice, Domain, Parameter, Scenario, Setting};

/// They stay as they are when the suite changes.
pub static ALL: [&Parameter; 3] = [&KEY_EXCHANGE, &PACKETS_PER_KEY, &REKEY_HOURS];
pub static LIVES: [&Parameter; 2] = [&PACKETS_PER_KEY, &REKEY_HOURS];

/// An exchange as `build.rs` ran it.
pub struct Counted {
    pub info: Info,
    pub turns: &'static [CountedTurn],
    pub once: &'static [(Op, u32)],
    pub secret_bytes: usize,
}

pub struct CountedTurn {
    pub by: Side,
    pub label: &'static str,
    pub ops: &'static [(Op, u32)],
    /// Of the message that it ends with, if any.
    pub bytes: usize,
}

pub static COUNTED: &[Counted] = include!(concat!(env!("OUT_DIR"), "/exchanges.rs"));

const PRE_SHARED: Choice = Choice {
    value: "pre-shared",
    label: "Pre-shared key",
    group: "",
    help: "A random key that both ends were given beforehand. It costs no messages.",
};

fn without_security(scenario: &Scenario) -> Option<&'static str> {
    unless(scenario.suite_id() != SuiteId::None, "Without security there is no key.")
}

pub static KEY_EXCHANGE: Parameter = Parameter {
    path: "suite.keyExchange",
    label: "Key exchange",
    unit: "",
    help: "How the two ends agree each new key.",
    domain: Domain::Choice(|| {
        let choice =
            |Counted { info, .. }: &Counted| Choice { value: info.id, label: info.name, group: "", help: info.help };
        [PRE_SHARED].into_iter().chain(COUNTED.iter().map(choice)).collect()
    }),
    default: |_| Setting::Choice(PRE_SHARED.value),
    unused: without_security,
};

pub static PACKETS_PER_KEY: Parameter = Parameter {
    path: "suite.packetsPerKey",
    label: "Packets per key",
    unit: "",
    help: "The energy of getting and setting up a key is spread over this many packets.",
    domain: Domain::real(1.0, 1e15).log().usually(|_| (1.0, 1e9)),
    default: |_| Setting::Number(1e6),
    unused: without_security,
};

pub static REKEY_HOURS: Parameter = Parameter {
    path: "suite.rekeyHours",
    label: "Key life",
    unit: "h",
    help: "A key ends after this long, unless its packets run out first. Leave it empty for no limit.",
    domain: Domain::real(1e-4, 1e7).log().usually(|_| (0.1, 1e4)),
    default: |_| Setting::Unset,
    unused: without_security,
};

impl Scenario {
    pub fn key_exchange(&self) -> Option<&'static Counted> {
        let id = self.choice(&KEY_EXCHANGE);
        COUNTED.iter().find(|exchange| exchange.info.id == id).filter(|_| without_security(self).is_none())
    }

    /// The suite's, with what its key exchange adds.
    pub fn protection(&self) -> Protection {
        Protection { key_exchange: self.key_exchange().map(|exchange| exchange.info.buys), ..protection(&self.suite()) }
    }
}
