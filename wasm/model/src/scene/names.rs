//! Words for what designs have in common, and for what sets them apart.

use crate::document::Scene;
use crate::networks::wifi;
use crate::scenario::parameters::ends::{ENDS, EndParameters, RECEIVER, SENDER};
use crate::scenario::parameters::{self, network, suite, traffic};
use crate::scenario::{Domain, Parameter, Scenario, Setting};
use crate::words::{counted, plain_number};

/// The suite, and the hardware of both ends.
pub fn summary(scenario: &Scenario) -> String {
    let options = suite::ALL[1..].iter().copied().filter(|option| is_notable(option, scenario));
    let phrases: Vec<_> =
        [&suite::ID].into_iter().chain(options).filter_map(|option| phrase(option, scenario)).collect();
    let (sender, receiver) = (hardware(&SENDER, scenario), hardware(&RECEIVER, scenario));
    let far_end = if sender == receiver { String::new() } else { format!("; receiver {receiver}") };
    format!("{} on {sender}{far_end}", phrases.join(", "))
}

fn hardware(end: &EndParameters, scenario: &Scenario) -> String {
    let (clock, cores) = (plain_number(scenario.number(&end.clock_mhz)), counted(scenario.whole(&end.cores), "core"));
    format!("{}, {clock} MHz, {cores}", scenario.processor(end).name)
}

/// Each design's own name, or else its suite and what sets it apart from the others with that suite.
pub fn of_designs(scene: &Scene, scenarios: &[Scenario]) -> Vec<String> {
    let one_suite = scenarios.iter().all(|scenario| scenario.suite_id() == scenarios[0].suite_id());
    let made_up = |scenario: &Scenario| {
        let rivals: Vec<_> = scenarios.iter().filter(|other| other.suite_id() == scenario.suite_id()).collect();
        let differs = |parameter: &Parameter| {
            let among = if [&SENDER.hardware, &SENDER.radio].contains(&parameter) {
                scenarios.iter().collect()
            } else {
                rivals.clone()
            };
            among.iter().any(|other| other.setting(parameter) != scenario.setting(parameter))
        };
        let apart = parameters::all().filter(|parameter| differs(parameter) && is_worth_saying(parameter, scenario));
        let mut phrases: Vec<String> = apart.filter_map(|parameter| phrase(parameter, scenario)).collect();
        if !one_suite || phrases.is_empty() {
            phrases.insert(0, scenario.suite_id().info().short_name.into());
        }
        phrases.join(", ")
    };
    let mut names: Vec<String> = Vec::new();
    for (design, scenario) in scene.designs.iter().zip(scenarios) {
        let own = design.name.trim();
        let name = if own.is_empty() { made_up(scenario) } else { own.into() };
        let twin = own.is_empty() && names.contains(&name);
        names.push(if twin { format!("{name} ({})", names.len() + 1) } else { name });
    }
    names
}

/// What a reader needs in order to repeat a figure: the main parameters, and any other that is not at its default.
pub fn assumptions(scenarios: &[&Scenario], along_x: &str) -> Vec<String> {
    let Some(first) = scenarios.first() else { return Vec::new() };
    let shared = |parameter: &Parameter| {
        scenarios
            .iter()
            .all(|other| (parameter.unused)(other).is_some() || other.setting(parameter) == first.setting(parameter))
    };
    let main = [&network::KIND, &network::NODES, &traffic::PAYLOAD_BYTES, &traffic::PACKETS_PER_SECOND, &suite::ID];
    let always = [&wifi::RATE_MBPS, &network::RADIO, &SENDER.hardware, &SENDER.clock_mhz];
    let rest = parameters::all().filter(|parameter| !main.contains(parameter)).filter(|parameter| {
        always.contains(parameter) || (is_notable(parameter, first) && is_worth_saying(parameter, first))
    });
    let is_replaced = |parameter: &Parameter| {
        *parameter == network::RADIO && scenarios.iter().any(|one| one.setting(&SENDER.radio) != one.setting(parameter))
    };
    let said = main.into_iter().chain(rest);
    let said = said.filter(|parameter| parameter.path != along_x && shared(parameter) && !is_replaced(parameter));
    said.filter_map(|parameter| phrase(parameter, first)).collect()
}

fn is_notable(parameter: &Parameter, scenario: &Scenario) -> bool {
    *parameter == suite::KEYS
        || *parameter == suite::CHAINS
        || scenario.setting(parameter) != (parameter.default)(scenario)
        || sets_receiver_apart(parameter, scenario)
}

/// Even at its default, since a reader takes an unnamed receiver to be like the sender.
fn sets_receiver_apart(parameter: &Parameter, scenario: &Scenario) -> bool {
    let differ = |own: &Parameter, senders: &Parameter| scenario.setting(own) != scenario.setting(senders);
    let other_hardware = differ(&RECEIVER.hardware, &SENDER.hardware);
    (*parameter == RECEIVER.hardware && other_hardware)
        || (*parameter == RECEIVER.clock_mhz && !other_hardware && differ(parameter, &SENDER.clock_mhz))
        || (*parameter == RECEIVER.radio && differ(parameter, &SENDER.radio))
        || (*parameter == RECEIVER.cores && differ(parameter, &SENDER.cores))
}

/// Not a clock that merely came with the hardware, nor a far end's setting that repeats the sender's.
fn is_worth_saying(parameter: &Parameter, scenario: &Scenario) -> bool {
    let Some((end, place)) = end_of(parameter) else { return true };
    let repeats = end.name != SENDER.name && scenario.setting(parameter) == scenario.setting(SENDER.all()[place]);
    !repeats && (*parameter != end.clock_mhz || is_notable(parameter, scenario))
}

fn end_of(parameter: &Parameter) -> Option<(&'static EndParameters, usize)> {
    ENDS.iter().find_map(|end| Some((*end, end.all().iter().position(|own| *own == parameter)?)))
}

/// Such as `14 nodes`, `receiver ARM9` or `beacon order 3`.
pub fn phrase(parameter: &Parameter, scenario: &Scenario) -> Option<String> {
    if (parameter.unused)(scenario).is_some() {
        return None;
    }
    let end = end_of(parameter).map(|(end, _)| end);
    let label =
        if parameter.label.starts_with("MAC") { parameter.label.into() } else { parameter.label.to_ascii_lowercase() };
    let words = match (parameter.domain, scenario.setting(parameter)) {
        (_, Setting::Unset) => return None,
        (Domain::Processor, _) => scenario.processor(end?).name.clone(),
        (Domain::Radio, _) => format!("{} radio", scenario.radio(parameter).name),
        (_, Setting::Flag(on)) => {
            if on {
                label
            } else {
                format!("{label} off")
            }
        }
        (_, Setting::Number(number)) => number_phrase(parameter, &label, number),
        _ if *parameter == suite::ID => scenario.suite_id().info().short_name.into(),
        _ if *parameter == network::KIND => scenario.network().name.into(),
        (domain, _) => {
            let chosen = domain.choices().into_iter().find(|choice| choice.value == scenario.choice(parameter))?;
            format!("{label}: {}", chosen.label)
        }
    };
    Some(match end.filter(|end| end.name != SENDER.name) {
        Some(end) => format!("{} {words}", end.title.to_ascii_lowercase()),
        None => words,
    })
}

fn number_phrase(parameter: &Parameter, label: &str, number: f64) -> String {
    let amount = format!("{} {}", plain_number(number), parameter.unit);
    match label {
        "keys" | "chains" | "rounds" | "cores" | "nodes" | "hops" => {
            counted(number as u32, label.trim_end_matches('s'))
        }
        "clock" | "data rate" | "band" => amount,
        "payload" => format!("{amount} payload"),
        "packet rate" if number == 1.0 => "1 packet/s per node".into(),
        "packet rate" => format!("{amount} per node"),
        _ => format!("{label} {}", amount.trim_end()),
    }
}
