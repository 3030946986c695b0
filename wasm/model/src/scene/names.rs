//! Words for what designs have in common, and for what sets them apart.

use airtoll_hardware::Key;

use crate::document::Scene;
use crate::networks::wifi;
use crate::scenario::parameters::ends::{BATTERY, ENDS, EndParameters, RECEIVER, SENDER, linked_to};
use crate::scenario::parameters::{self, keys, network, suite, traffic};
use crate::scenario::{Domain, Parameter, Scenario, Setting};
use crate::words::{counted, list, plain_number, to_digits};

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

/// The one account of what differs between a scene's designs.
pub struct Names {
    /// Each design's typed name, or else all that sets it apart.
    pub names: Vec<String>,
    /// The same in the standards' own words, which the headings of CSV files have promised to keep.
    pub formal: Vec<String>,
    /// A sentence for each design on show whose typed name leaves out some of that.
    pub unsaid: Vec<String>,
}

impl Names {
    /// A figure sets its `axes` alike in every design, so they set none apart.
    pub fn of(scene: &Scene, scenarios: &[Scenario], axes: &[&'static Parameter]) -> Self {
        let twins = axes.iter().filter(|_| scene.link_ends).filter_map(|axis| linked_to(axis));
        let axes: Vec<_> = axes.iter().copied().chain(twins).collect();
        let is_shared = |parameter: &Parameter| {
            let first = scenarios[0].setting(parameter);
            parameter.group() != "suite" && scenarios[1..].iter().all(|other| other.setting(parameter) == first)
        };
        let varied: Vec<_> = parameters::all().filter(|it| !axes.contains(it) && !is_shared(it)).collect();
        let (mut names, mut formal, mut unsaid) = (Vec::new(), Vec::new(), Vec::new());
        for (design, scenario) in scene.designs.iter().zip(scenarios) {
            let (typed, phrases) = (design.name.trim(), differences(scenario, scenarios, &varied));
            let is_said = |phrase: &String| typed.to_ascii_lowercase().contains(&phrase.to_ascii_lowercase());
            if !typed.is_empty() && !design.hidden && !phrases.iter().all(is_said) {
                unsaid.push(format!("“{typed}” is {}.", phrases.join(", ")));
            }
            let phrases = if phrases.is_empty() { vec![scenario.suite_id().info().short_name.into()] } else { phrases };
            let [plain, exact] = [plainly(&phrases, scenario), phrases]
                .map(|phrases| if typed.is_empty() { phrases.join(", ") } else { typed.into() });
            let mut copies = (1..).map(|nth| match nth {
                1 => plain.clone(),
                2 if typed.is_empty() => format!("{plain} (copy)"),
                _ if typed.is_empty() => format!("{plain} (copy {})", nth - 1),
                _ => format!("{plain} ({nth})"),
            });
            names.extend(copies.find(|name| !names.contains(name)));
            formal.push(if formal.contains(&exact) { format!("{exact} ({})", formal.len() + 1) } else { exact });
        }
        Self { names, formal, unsaid }
    }
}

/// Says what the suite is, with its switches as an adjective: `Repaired DMAC`.
fn plainly(phrases: &[String], scenario: &Scenario) -> Vec<String> {
    let info = scenario.suite_id().info();
    let Some(rest) = phrases.strip_prefix(&[info.short_name.to_string()]) else { return phrases.into() };
    let switches = ["repaired", "encrypt too"];
    let (adjective, remark) = match switches.map(|switch| rest.iter().any(|phrase| phrase == switch)) {
        [true, _] if (suite::ENCRYPT.unused)(scenario).is_none() && !scenario.flag(&suite::ENCRYPT) => {
            ("Repaired ", ", tag only")
        }
        [true, _] => ("Repaired ", ""),
        [false, true] => ("Encrypting ", ""),
        [false, false] => ("", ""),
    };
    let others = rest.iter().filter(|phrase| !switches.contains(&phrase.as_str())).cloned();
    [format!("{adjective}{}{remark}", info.plain_name)].into_iter().chain(others).collect()
}

fn differences(scenario: &Scenario, all: &[Scenario], varied: &[&Parameter]) -> Vec<String> {
    let apart = varied.iter().filter(|parameter| sets_apart(parameter, scenario, all));
    apart.filter_map(|parameter| Some(phrase(parameter, scenario)? + &edits(parameter, scenario, all))).collect()
}

/// A value goes without saying where it is what a reader would assume: the usual one of its suite or hardware, a
/// switch that is left alone, one core, a board's own radio, or a receiver like its sender.
fn sets_apart(parameter: &Parameter, scenario: &Scenario, all: &[Scenario]) -> bool {
    let own = scenario.setting(parameter);
    let unlike = || all.iter().filter(|other| (parameter.unused)(other).is_none() && other.setting(parameter) != own);
    let among = |owner: &Parameter| unlike().any(|other| other.setting(owner) == scenario.setting(owner));
    let is_default = || own == (parameter.default)(scenario);
    let end = end_of(parameter).map(|(end, _)| end);
    if parameter.group() == "suite" && *parameter != suite::ID {
        let is_switch = matches!(own, Setting::Flag(_));
        return if is_default() {
            !is_switch && among(&suite::ID)
        } else {
            all.iter().any(|other| other.setting(parameter) != own || (parameter.unused)(other).is_some())
        };
    }
    if unlike().next().is_none() || repeats_sender(parameter, scenario) {
        return false;
    }
    match end {
        Some(_) if !is_default() => true,
        Some(end) if [&end.clock_mhz, &end.engine].contains(&parameter) => among(&end.hardware),
        Some(end) if *parameter == end.radio => {
            among(&end.hardware) || unlike().any(|other| other.given(parameter).is_some())
        }
        Some(end) if *parameter == end.cores => among(&suite::ID),
        Some(_) => !matches!(own, Setting::Flag(_)),
        None => *parameter != network::RADIO || scenario.processor(&SENDER).board.is_none(),
    }
}

/// The constants that tell this profile from another of the same name, such as ` with AES block 300 cycles`.
fn edits(parameter: &Parameter, scenario: &Scenario, all: &[Scenario]) -> String {
    let Setting::Custom(own) = scenario.setting(parameter) else { return String::new() };
    let namesakes = all.iter().filter(|other| phrase(parameter, other) == phrase(parameter, scenario));
    let differs = |name: &String| {
        namesakes.clone().any(|other| match other.setting(parameter) {
            Setting::Custom(other) => other.constants.get(name) != own.constants.get(name),
            _ => true,
        })
    };
    let say = |(name, value): (&String, &Option<f64>)| {
        let key = Key::find(name).filter(|_| differs(name))?;
        Some(format!("{} {} {}", key.label(), plain_number((*value)?), key.unit()).trim_end().to_string())
    };
    let edits: Vec<String> = own.constants.iter().filter_map(say).collect();
    if edits.is_empty() { String::new() } else { format!(" with {}", list(&edits, "and")) }
}

/// What a reader needs in order to repeat a figure: the main parameters, and any other that is not at its default.
pub fn assumptions(scenarios: &[&Scenario], axes: &[&Parameter]) -> Vec<String> {
    let main = [&network::KIND, &network::NODES, &traffic::PAYLOAD_BYTES, &traffic::PACKETS_PER_SECOND, &suite::ID];
    let always = [&SENDER.hardware, &SENDER.clock_mhz, &SENDER.radio, &wifi::RATE_MBPS, &BATTERY];
    let rest = parameters::all().filter(|parameter| !main.contains(parameter) && **parameter != network::RADIO);
    let say = |parameter: &Parameter| {
        let mut users = scenarios.iter().filter(|scenario| (parameter.unused)(scenario).is_none());
        let first = users.next()?;
        let is_shared = users.all(|other| other.setting(parameter) == first.setting(parameter));
        let is_of_all =
            || parameter.group() != "suite" || scenarios.iter().all(|other| (parameter.unused)(other).is_none());
        let matters = main.contains(&parameter)
            || always.contains(&parameter)
            || (is_notable(parameter, first) && !repeats_sender(parameter, first) && is_of_all());
        (is_shared && matters && !axes.contains(&parameter)).then(|| phrase(parameter, first))?
    };
    main.into_iter().chain(rest).filter_map(say).collect()
}

fn is_notable(parameter: &Parameter, scenario: &Scenario) -> bool {
    *parameter == suite::KEYS
        || *parameter == suite::CHAINS
        || (*parameter == SENDER.engine && scenario.flag(parameter))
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

fn repeats_sender(parameter: &Parameter, scenario: &Scenario) -> bool {
    end_of(parameter).is_some_and(|(end, place)| {
        end.name != SENDER.name && scenario.setting(parameter) == scenario.setting(SENDER.all()[place])
    })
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
        (_, Setting::Flag(on)) if end.is_some_and(|end| *parameter == end.engine) => {
            if on { "AES engine" } else { "software AES" }.into()
        }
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
            if *parameter == keys::KEY_EXCHANGE {
                chosen.label.into()
            } else if *parameter == SENDER.wifi_sleep {
                chosen.label.to_ascii_lowercase()
            } else {
                format!("{label}: {}", chosen.label)
            }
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
        "packet rate" if number < 1.0 && to_digits(number, 6) != number => {
            format!("a packet every {} s per node", plain_number(to_digits(1.0 / number, 6)))
        }
        "packet rate" => format!("{amount} per node"),
        _ if parameter.unit == "packets" => format!("{label} {}", counted(number as u32, "packet")),
        _ => format!("{label} {}", amount.trim_end()),
    }
}
