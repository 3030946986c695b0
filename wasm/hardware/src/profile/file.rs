//! The format of a profile's data file. The files are compiled in, so a malformed one fails every test, under its id.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Board, Constant, EngineModes, Group, Key, Origin, Processor, ProcessorKind, Profile, Radio};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct File {
    name: String,
    about: String,
    /// Only a processor has these two.
    kind: Option<ProcessorKind>,
    clock_range_mhz: Option<[f64; 2]>,
    cores: Option<u32>,
    fastest_mhz_at_3_volts: Option<f64>,
    board: Option<Board>,
    engine: Option<EngineModes>,
    /// Only of a radio whose network has several bands.
    #[serde(default)]
    bands_mhz: Vec<u32>,
    constants: Table,
    #[serde(default)]
    cycles: Table,
    #[serde(default)]
    papers: Table,
    #[serde(default)]
    best: Table,
    borrows: Option<Loan>,
}

/// By [`Key::name`].
type Table = BTreeMap<String, Entry>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    value: f64,
    range: Option<[f64; 2]>,
    origin: Origin,
    source: String,
    #[serde(default)]
    note: usize,
}

/// Takes the lender's figure for each operation that the profile does not price itself.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Loan {
    from: String,
    /// With these, the figure is no more than an estimate for the borrower, between these multiples of it.
    factors: Option<[f64; 2]>,
    #[serde(default)]
    note: usize,
}

/// Each file is read once, and its profile refers to its text for good.
fn parse(id: &str, text: &str) -> &'static File {
    Box::leak(
        serde_json::from_str(text).and_then(serde_json::from_value).unwrap_or_else(|error| panic!("{id}: {error}")),
    )
}

pub fn plain(id: &'static str, text: &str) -> Profile {
    profile(id, parse(id, text))
}

pub fn radio(id: &'static str, text: &str) -> Radio {
    let file = parse(id, text);
    Radio(profile(id, file), &file.bands_mhz)
}

/// `usual` supplies the constants that the file leaves out.
pub fn processor(id: &'static str, text: &str, lenders: &[Processor], usual: &Profile) -> Processor {
    let file = parse(id, text);
    let mut profile = profile(id, file);
    if let Some(loan) = &file.borrows {
        let lender = lenders.iter().find(|lender| loan.from == lender.id);
        borrow(&mut profile, lender.unwrap_or_else(|| panic!("{id}: {} must be listed first", loan.from)), loan);
    }
    for constant in usual.constants.iter().flatten() {
        profile.constants[constant.key as usize].get_or_insert_with(|| constant.clone());
    }
    Processor {
        profile,
        kind: file.kind.unwrap_or_else(|| panic!("{id}: no kind")),
        clock_range_mhz: file.clock_range_mhz.unwrap_or_else(|| panic!("{id}: no clockRangeMhz")),
        cores: file.cores,
        fastest_mhz_at_3_volts: file.fastest_mhz_at_3_volts,
        board: file.board.as_ref(),
    }
}

fn profile(id: &'static str, file: &'static File) -> Profile {
    let read = |(name, entry): (&String, &'static Entry)| {
        constant(name, entry).unwrap_or_else(|| panic!("{id}: unknown constant {name} or source {}", entry.source))
    };
    let mut constants = vec![None; Key::ALL.len()];
    for constant in file.constants.iter().chain(&file.cycles).map(read) {
        let index = constant.key as usize;
        constants[index] = Some(constant);
    }
    let [papers, best] = [&file.papers, &file.best].map(|table| table.iter().map(read).collect());
    Profile { id, name: file.name.clone(), about: &file.about, engine: file.engine.as_ref(), constants, papers, best }
}

fn constant(name: &str, entry: &'static Entry) -> Option<Constant> {
    let mut constant = Constant::new(Key::find(name)?, entry.value, entry.origin, &entry.source)?;
    constant.range = entry.range;
    constant.note = entry.note;
    Some(constant)
}

fn borrow(profile: &mut Profile, lender: &Profile, loan: &'static Loan) {
    for lent in lender.constants.iter().flatten() {
        let slot = &mut profile.constants[lent.key as usize];
        if slot.is_some() || !matches!(lent.key.group(), Group::Cycles | Group::Activity) {
            continue;
        }
        let borrowed = slot.insert(lent.clone());
        if let Some([least, most]) = loan.factors {
            let [low, high] = lent.range.unwrap_or([lent.value; 2]);
            borrowed.estimate([low * least, high * most]);
            borrowed.note = loan.note;
        }
    }
}
