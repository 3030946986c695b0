//! The tables of `docs/constants.md`, made from the data files. `AIRTOLL_UPDATE=1` rewrites them.

use airtoll_hardware::{Constant, Group, Key, Prices, Processor, Profile, Radio};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/constants.md");
const START: &str = "<!-- Generated from the data files -->\n";
const END: &str = "<!-- End of generated tables -->\n";
/// More would not fit a page.
const MOST_COLUMNS: usize = 6;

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

fn table(profiles: &[&Profile], groups: &[Group]) -> String {
    let line = |first: &str, cells: Vec<String>| format!("| {first} | {} |\n", cells.join(" | "));
    let mut text = line("", profiles.iter().map(|profile| format!("`{}`", profile.id)).collect());
    text += &line("---", vec!["---".into(); profiles.len()]);
    for &key in Key::ALL.iter().filter(|key| groups.contains(&key.group())) {
        let cells: Vec<_> = profiles.iter().map(|profile| cell(profile, key)).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            text += &line(&format!("{} `{}`", key.label(), key.name()), cells);
        }
    }
    text
}

fn tables() -> String {
    let processors: Vec<&Profile> = Processor::all().iter().map(|processor| &**processor).collect();
    let radios: Vec<&Profile> = Radio::all().iter().map(|radio| &**radio).collect();
    let has_sizes = |profile: &&Profile| profile.nominal(Key::AesCode).or(profile.nominal(Key::AesArea)).is_some();
    let sized: Vec<&Profile> = processors.iter().copied().filter(has_sizes).collect();
    let of_processors = |groups: &[Group]| {
        processors.chunks(MOST_COLUMNS).map(|some| table(some, groups)).collect::<Vec<_>>().join("\n")
    };
    format!(
        "\n## Cycles per operation\n\n{}\n## Timing and power\n\n{}\n## Code and area\n\n{}\n## Radios\n\n{}\n",
        of_processors(&[Group::Cycles]),
        of_processors(&[Group::Timing, Group::Power, Group::Engine, Group::Activity]),
        table(&sized, &[Group::Memory, Group::Code, Group::Area]),
        table(&radios, Radio::GROUPS),
    )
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
