//! The tables of `docs/constants.md`, made from the data files. `AIRTOLL_UPDATE=1` rewrites them.

use airtoll_hardware::ProcessorKind::{self, *};
use airtoll_hardware::{Constant, Group, Key, Prices, Processor, Profile, Radio};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/constants.md");
const START: &str = "<!-- Generated from the data files -->\n";
const END: &str = "<!-- End of generated tables -->\n";
/// Those that share most of their constants stand in one table.
const FAMILIES: [&[ProcessorKind]; 3] = [&[Mcu, Board], &[Arm9, Fpga, Asic], &[Host]];

fn number(value: f64) -> String {
    let (size, suffix) = if value >= 1e6 { (1e6, " M") } else { (1.0, "") };
    let digits = if value >= 1e6 { 3 } else { 5 };
    let rounded: f64 = format!("{:.*e}", digits, value / size).parse().unwrap();
    format!("{rounded}{suffix}")
}

fn figure(constant: &Constant) -> String {
    let range = constant.range.map(|[low, high]| format!(" ({}–{})", number(low), number(high)));
    let letter = constant.origin.name()[..1].to_uppercase();
    format!("{} {letter}{}", number(constant.value), range.unwrap_or_default())
}

fn cell(profile: &Profile, key: Key) -> String {
    let [papers, plain, best] =
        [Prices::Papers, Prices::PlainC, Prices::Best].map(|prices| profile.constant(key, prices));
    let marked = [(papers.filter(|_| papers != plain), "**"), (plain, ""), (best.filter(|_| best != plain), "*")];
    let cells = marked.into_iter().filter_map(|(constant, mark)| Some(format!("{mark}{}{mark}", figure(constant?))));
    cells.collect::<Vec<_>>().join("; ")
}

/// It leaves out the profiles that have no constant of these groups, and the constants that none has.
fn table(profiles: &[&Profile], groups: &[Group]) -> String {
    let keys = || Key::ALL.iter().copied().filter(|key| groups.contains(&key.group()));
    let profiles: Vec<_> = profiles.iter().filter(|profile| keys().any(|key| !cell(profile, key).is_empty())).collect();
    let line = |first: &str, cells: Vec<String>| format!("| {first} | {} |\n", cells.join(" | "));
    let mut text = line("", profiles.iter().map(|profile| format!("`{}`", profile.id)).collect());
    text += &format!("|{}\n", "---|".repeat(profiles.len() + 1));
    for key in keys() {
        let cells: Vec<_> = profiles.iter().map(|profile| cell(profile, key)).collect();
        let repeats = |at: usize| at > 0 && !cells[at].is_empty() && cells[at] == cells[at - 1];
        if cells.iter().any(|cell| !cell.is_empty()) {
            let shown = (0..cells.len()).map(|at| if repeats(at) { "″".into() } else { cells[at].clone() });
            text += &line(&format!("{} `{}`", key.label(), key.name()), shown.collect());
        }
    }
    text
}

fn of_kinds(kinds: &[ProcessorKind]) -> Vec<&'static Profile> {
    let of_kind = |&kind| Processor::all().iter().filter(move |processor| processor.kind == kind);
    kinds.iter().flat_map(of_kind).map(|processor| &**processor).collect()
}

fn tables() -> String {
    let (all, radios) = (of_kinds(&FAMILIES.concat()), Radio::all().iter().map(|radio| &**radio).collect::<Vec<_>>());
    let by_family = |groups: &[Group]| FAMILIES.map(|kinds| table(&of_kinds(kinds), groups)).join("\n");
    let sections = [
        ("Cycles per operation", by_family(&[Group::Cycles])),
        ("Timing and power", by_family(&[Group::Timing, Group::Power])),
        ("Circuits", table(&all, &[Group::Activity, Group::Area])),
        ("Engines", [&all, &radios].map(|holders| table(holders, &[Group::Engine])).join("\n")),
        ("Memory and code", [table(&of_kinds(FAMILIES[0]), &[Group::Memory]), table(&all, &[Group::Code])].join("\n")),
        ("Radios", [Group::Radio, Group::WifiSleep].map(|group| table(&radios, &[group])).join("\n")),
    ];
    sections.map(|(title, tables)| format!("\n## {title}\n\n{tables}")).concat() + "\n"
}

#[test]
fn the_docs_show_the_data_files() {
    let page = std::fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (before, rest) = page.split_once(START).unwrap();
    let (shown, after) = rest.split_once(END).unwrap();
    if std::env::var_os("AIRTOLL_UPDATE").is_some() {
        return std::fs::write(PAGE, [before, START, &tables(), END, after].concat()).unwrap();
    }
    assert!(shown == tables(), "stale: run AIRTOLL_UPDATE=1 cargo test -p airtoll-hardware matrix");
}
