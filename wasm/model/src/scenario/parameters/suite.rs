//! The cipher suite and its options.

use airtoll_suites::{Edition, Framing, MAX_LANES, SuiteConfig, SuiteId, SuiteOption};

use super::keys::{KEY_EXCHANGE, PACKETS_PER_KEY, REKEY_HOURS};
use crate::scenario::parameter::{always, choices, unless};
use crate::scenario::{Choice, Domain, Parameter, Scenario, Setting};

pub static ALL: &[&Parameter] = &[
    &ID,
    &KEYS,
    &CHAINS,
    &WORD_BITS,
    &ROUNDS,
    &ENCRYPT,
    &SEND_TAG,
    &REPAIRED,
    &EDITION,
    &KEY_BITS,
    &INITIAL_OFFSET,
    &TAG_BITS,
    &FRAMING,
    &KEY_EXCHANGE,
    &PACKETS_PER_KEY,
    &REKEY_HOURS,
];

pub static ID: Parameter = Parameter {
    path: "suite.id",
    label: "Suite",
    unit: "",
    help: "How each frame is encrypted and authenticated.",
    domain: Domain::Choice(suites),
    default: |_| Setting::Choice(SuiteId::None.id()),
    unused: always,
};

pub static KEYS: Parameter = Parameter {
    path: "suite.keys",
    label: "Keys",
    unit: "",
    help: "DMAC cuts a message into one group of blocks per key, and cores can work on the groups side by side.",
    domain: Domain::whole(1, MAX_LANES as u32),
    default: |scenario| Setting::Number(published(scenario).keys.into()),
    unused: |scenario| unless(reads(scenario, SuiteOption::Keys), "Only MKP-AES with DMAC has several keys."),
};

pub static CHAINS: Parameter = Parameter {
    path: "suite.chains",
    label: "Chains",
    unit: "",
    help: "The number of parts that the tag's computation is cut into, for cores to work on side by side.",
    domain: Domain::whole(1, MAX_LANES as u32),
    default: |scenario| Setting::Number(published(scenario).chains.into()),
    unused: |scenario| unless(reads(scenario, SuiteOption::Chains), "Only split CCMP has chains."),
};

pub static WORD_BITS: Parameter = Parameter {
    path: "suite.wordBits",
    label: "Word size",
    unit: "bits",
    help: "RC5 works on two words at a time, so its block is twice this long.",
    domain: Domain::Listed(&[16, 32, 64]),
    default: |scenario| Setting::Number(published(scenario).word_bits.into()),
    unused: |scenario| unless(reads(scenario, SuiteOption::WordBits), "Only RC5 has a choice of word size."),
};

pub static ROUNDS: Parameter = Parameter {
    path: "suite.rounds",
    label: "Rounds",
    unit: "",
    help: "More rounds make RC5 stronger and slower.",
    domain: Domain::whole(1, 255).usually(|_| (4.0, 32.0)),
    default: |scenario| Setting::Number(published(scenario).rounds.into()),
    unused: |scenario| unless(reads(scenario, SuiteOption::Rounds), "Only RC5 has a choice of rounds."),
};

pub static ENCRYPT: Parameter = Parameter {
    path: "suite.encrypt",
    label: "Encrypt too",
    unit: "",
    help: "Encrypt each group under its key, as well as authenticating it.",
    domain: Domain::Flag,
    default: |scenario| Setting::Flag(published(scenario).encrypt),
    unused: |scenario| unless(reads(scenario, SuiteOption::Encrypt), "Encryption is an option only of MKP-AES."),
};

pub static SEND_TAG: Parameter = Parameter {
    path: "suite.sendTag",
    label: "Send the tag",
    unit: "",
    help: "The ZigBee paper's simulation spends the tag's time, but does not send its 16 bytes.",
    domain: Domain::Flag,
    default: |scenario| Setting::Flag(published(scenario).send_tag),
    unused: |scenario| unless(reads(scenario, SuiteOption::SendTag), "Only DMAC's tag can be left unsent."),
};

pub static REPAIRED: Parameter = Parameter {
    path: "suite.repaired",
    label: "Repaired",
    unit: "",
    help: "Bind into the tag what the paper leaves out, and pay for it.",
    domain: Domain::Flag,
    default: |scenario| Setting::Flag(published(scenario).repaired),
    unused: |scenario| {
        unless(reads(scenario, SuiteOption::Repaired), "Only DMAC, split CCMP and KILAVI have a repair.")
    },
};

pub static EDITION: Parameter = Parameter {
    path: "suite.edition",
    label: "Edition",
    unit: "",
    help: "The edition of 802.15.4 whose framing is used. The hardware paper uses 2003.",
    domain: Domain::Listed(&[2003, 2006]),
    default: |_| Setting::Number(2006.0),
    unused: |scenario| unless(reads(scenario, SuiteOption::Edition), "Only the 802.15.4 suites have editions."),
};

pub static KEY_BITS: Parameter = Parameter {
    path: "suite.keyBits",
    label: "Key size",
    unit: "bits",
    help: "The secret part of WEP's key. Both sizes cost the same, and both are broken.",
    domain: Domain::Listed(&[40, 104]),
    default: |scenario| Setting::Number(published(scenario).key_bits.into()),
    unused: |scenario| unless(reads(scenario, SuiteOption::KeyBits), "Only WEP has a choice of key size."),
};

pub static INITIAL_OFFSET: Parameter = Parameter {
    path: "suite.initialOffset",
    label: "Initial offset",
    unit: "B",
    help: "The keystream that SBKH throws away after each change of key.",
    domain: Domain::whole(0, 65_535).usually(|_| (0.0, 10_000.0)),
    default: |scenario| Setting::Number(published(scenario).initial_offset.into()),
    unused: |scenario| unless(reads(scenario, SuiteOption::InitialOffset), "Only SBKH has an initial offset."),
};

const FIXED_FRAME: &str = "Only CCMP, GCMP, Ascon and ChaCha20-Poly1305 can change their frame.";

pub static TAG_BITS: Parameter = Parameter {
    path: "suite.tagBits",
    label: "Tag length",
    unit: "bits",
    help: "A shorter tag saves bytes on the air, and is easier to guess. The standards fix its length.",
    domain: Domain::Listed(&[32, 64, 128]),
    default: |scenario| Setting::Number(published(scenario).tag_bits.into()),
    unused: |scenario| unless(reads(scenario, SuiteOption::TagBits), FIXED_FRAME),
};

pub static FRAMING: Parameter = Parameter {
    path: "suite.framing",
    label: "Security header",
    unit: "",
    help: "With the same header and tag length, the cipher is all that differs between two suites.",
    domain: Domain::Choice(|| {
        choices(&[
            ["wifi", "802.11", "Eight bytes, with a 48-bit packet number."],
            ["wpan", "802.15.4", "Five bytes, with a 32-bit frame counter."],
        ])
    }),
    default: |_| Setting::Choice("wifi"),
    unused: |scenario| unless(reads(scenario, SuiteOption::Framing), FIXED_FRAME),
};

impl Scenario {
    pub fn suite_id(&self) -> SuiteId {
        SuiteId::find(self.choice(&ID)).unwrap_or(SuiteId::None)
    }

    pub fn suite(&self) -> SuiteConfig {
        SuiteConfig {
            id: self.suite_id(),
            keys: self.whole(&KEYS) as u8,
            chains: self.whole(&CHAINS) as u8,
            word_bits: self.whole(&WORD_BITS) as u8,
            rounds: self.whole(&ROUNDS) as u8,
            encrypt: self.flag(&ENCRYPT),
            send_tag: self.flag(&SEND_TAG),
            repaired: self.flag(&REPAIRED),
            edition: if self.whole(&EDITION) == 2003 { Edition::Of2003 } else { Edition::Of2006 },
            key_bits: self.whole(&KEY_BITS) as u16,
            initial_offset: self.whole(&INITIAL_OFFSET),
            tag_bits: self.whole(&TAG_BITS) as u16,
            framing: if self.choice(&FRAMING) == "wpan" { Framing::Wpan } else { Framing::Wifi },
        }
    }
}

fn suites() -> Vec<Choice> {
    let choice = |suite: &SuiteId| {
        let info = suite.info();
        Choice { value: suite.id(), label: info.name, group: info.family, help: info.help }
    };
    SuiteId::ALL.iter().map(choice).collect()
}

fn published(scenario: &Scenario) -> SuiteConfig {
    SuiteConfig::new(scenario.suite_id())
}

fn reads(scenario: &Scenario, option: SuiteOption) -> bool {
    published(scenario).reads(option)
}
