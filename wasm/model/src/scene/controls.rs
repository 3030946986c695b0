//! What each control shows for one design, and why moving it may not help.

use airtoll_suites::work::Work;
use schemars::JsonSchema;
use serde::Serialize;

use crate::evaluate::Solved;
use crate::scenario::parameters::ends::{ACCESS_POINT, EndParameters, PRICES, RECEIVER, SENDER};
use crate::scenario::parameters::keys::{KEY_EXCHANGE, LIVES, PACKETS_PER_KEY, REKEY_HOURS};
use crate::scenario::parameters::suite::{CHAINS, KEYS};
use crate::scenario::{Parameter, Scenario, Setting, parameters};
use crate::words::{counted, quantity, spelt};

const AES_BLOCK_BYTES: u32 = 16;

#[derive(Serialize, JsonSchema)]
pub struct ControlState {
    /// As given, or else the default.
    pub value: Setting,
    /// The stretch that its slider covers.
    pub slider: Option<[f64; 2]>,
    /// Why it has no effect on this design.
    pub unused: Option<&'static str>,
    /// Why more of it cannot help.
    pub hint: Option<String>,
}

/// By parameter path.
pub struct ControlStates(Vec<(&'static str, ControlState)>);

impl Serialize for ControlStates {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(path, state)| (path, state)))
    }
}

pub fn controls(scenario: &Scenario, solved: Option<&Solved>) -> ControlStates {
    let state = |parameter: &Parameter| {
        let unused = (parameter.unused)(scenario);
        ControlState {
            value: scenario.setting(parameter),
            slider: parameter.domain.range().map(|range| range.usual_in(scenario).into()),
            hint: solved.filter(|_| unused.is_none()).and_then(|solved| hint(parameter, scenario, solved)),
            unused,
        }
    };
    ControlStates(parameters::all().map(|parameter| (parameter.path, state(parameter))).collect())
}

fn hint(parameter: &Parameter, scenario: &Scenario, solved: &Solved) -> Option<String> {
    let frame = &solved.setup.frame;
    if *parameter == KEYS || *parameter == CHAINS {
        return split_hint(parameter, scenario, solved);
    }
    if LIVES.contains(&parameter) {
        return life_hint(parameter, scenario, solved);
    }
    if *parameter == KEY_EXCHANGE {
        let advice = "Cycle counts, under More, can be those of the fastest code. That can reorder the exchanges.";
        return scenario.key_exchange().filter(|_| scenario.choice(&PRICES) != "best").map(|_| advice.into());
    }
    if *parameter == SENDER.engine {
        let bus = quantity(solved.account.costs.sender.engine_bus_seconds?.value, "s");
        return Some(format!("This engine is in the radio, and setting it up over the bus adds {bus} a frame."));
    }
    let ends = [(&SENDER, &frame.seal), (&RECEIVER, &frame.open), (&ACCESS_POINT, &frame.open)];
    let (end, work) = ends.into_iter().find(|(end, _)| end.cores == *parameter)?;
    cores_hint(end, work, scenario)
}

fn life_hint(parameter: &Parameter, scenario: &Scenario, solved: &Solved) -> Option<String> {
    scenario.optional_number(&REKEY_HOURS)?;
    let packets = solved.account.packets_per_key.value;
    let first = if packets < scenario.number(&PACKETS_PER_KEY) { &REKEY_HOURS } else { &PACKETS_PER_KEY };
    (parameter != first).then(|| format!("{} ends the key first.", first.label))
}

fn widest(work: &Work) -> u32 {
    work.steps.iter().map(|step| step.lanes.len() as u32).max().unwrap_or(0)
}

fn split_hint(parameter: &Parameter, scenario: &Scenario, solved: &Solved) -> Option<String> {
    let (noun, asked) = (if *parameter == KEYS { "key" } else { "chain" }, scenario.whole(parameter));
    let (lanes, cores) = (widest(&solved.setup.frame.seal), scenario.whole(&SENDER.cores));
    let payload = solved.setup.payload_bytes;
    let blocks = payload.div_ceil(AES_BLOCK_BYTES);
    let size =
        format!("{} {} {}", counted(payload, "byte"), if payload == 1 { "is" } else { "are" }, spelt(blocks, "block"));
    if asked > lanes {
        Some(format!("{size}, so only {} can be used.", counted(lanes, noun)))
    } else if asked > cores {
        Some(format!("With {}, {} must take turns.", counted(cores, "core"), counted(asked, noun)))
    } else if *parameter == KEYS && asked > 1 && blocks.div_ceil(asked) == blocks.div_ceil(asked - 1) {
        let longest = counted(blocks.div_ceil(asked), "block");
        Some(format!("{size}: the longest group is {longest}, as with {}.", counted(asked - 1, noun)))
    } else {
        None
    }
}

fn cores_hint(end: &EndParameters, work: &Work, scenario: &Scenario) -> Option<String> {
    let (cores, lanes) = (scenario.whole(&end.cores), widest(work));
    if scenario.optional_number(&end.crypto_ms).is_some() {
        return Some("The crypto time is set by hand, so cores do not change it.".into());
    }
    let keyed = (KEYS.unused)(scenario).is_none() && scenario.whole(&KEYS) == lanes;
    let is_short =
        [&KEYS, &CHAINS].iter().any(|split| (split.unused)(scenario).is_none() && scenario.whole(split) > lanes);
    (cores > lanes.max(1)).then(|| match lanes {
        0 => "Without security the cores have nothing to do.".into(),
        _ if is_short => format!("So short a payload has work for only {}.", counted(lanes, "core")),
        _ if keyed => {
            format!("With {}, only {} can work; the rest wait.", counted(lanes, "key"), counted(lanes, "core"))
        }
        1 => "This suite's work runs in order, so a second core cannot help.".into(),
        _ => format!("The work splits {lanes} ways, so only {lanes} cores can help."),
    })
}
