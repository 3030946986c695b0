//! A frame's work as bars on cores. Every length comes from the hardware's own prices.

use airtoll_hardware::{Bound, End, price};
use airtoll_suites::work::{Lane, Op, Step, Work};
use schemars::JsonSchema;
use serde::Serialize;

use crate::words::{counted, list, quantity};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "WorkTimeline")]
pub struct Timeline {
    pub cores: u32,
    pub seconds: f64,
    pub joules: f64,
    pub bars: Vec<Bar>,
    pub steps: Vec<StepSummary>,
    /// How the cores are used, in a sentence or two.
    pub summary: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "WorkBar")]
pub struct Bar {
    /// From 0.
    pub core: usize,
    pub start_seconds: f64,
    pub seconds: f64,
    pub label: String,
    /// The index of its step. The profile's serial share and its fixed cost per frame have none.
    pub step: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "WorkStepSummary")]
pub struct StepSummary {
    pub label: String,
    /// Such as "6 AES blocks in 2 lanes".
    pub operations: String,
}

pub fn timeline(work: &Work, end: &End) -> Timeline {
    // The work itself is on show here, not a "what if" time put in its place.
    let end = End { crypto_seconds: None, ..*end };
    let cost = price::<f64>("", work, &end, Bound::Nominal);
    let mut bars = Bars { end, bars: Vec::new(), now: 0.0, least: cost.seconds * 1e-9 };
    for (index, step) in work.steps.iter().enumerate() {
        bars.add_step(index, step);
    }
    bars.add_shared("Fixed cost of a frame", cost.seconds);
    Timeline {
        cores: end.cores,
        seconds: cost.seconds,
        joules: cost.joules,
        bars: bars.bars,
        steps: work
            .steps
            .iter()
            .map(|step| StepSummary { label: step.label.clone(), operations: operations(step) })
            .collect(),
        summary: summary(work, &end, cost.seconds),
    }
}

struct Bars<'a> {
    end: End<'a>,
    bars: Vec<Bar>,
    now: f64,
    /// Anything shorter is rounding.
    least: f64,
}

impl Bars<'_> {
    /// What a step adds to a frame's time. Pricing it once and twice leaves out the frame's fixed cost.
    fn added_seconds(&self, lanes: &[Lane]) -> f64 {
        let step = Step { label: String::new(), lanes: lanes.to_vec() };
        let seconds =
            |times| price::<f64>("", &Work { steps: vec![step.clone(); times] }, &self.end, Bound::Nominal).seconds;
        seconds(2) - seconds(1)
    }

    fn add_step(&mut self, index: usize, step: &Step) {
        let finish = self.now + self.added_seconds(&step.lanes);
        let mut free_at = vec![self.now; self.end.cores as usize];
        for (lane, core) in step.lanes.iter().zip((0..free_at.len()).cycle()) {
            let seconds = self.added_seconds(std::slice::from_ref(lane));
            self.bars.push(Bar {
                core,
                start_seconds: free_at[core],
                seconds,
                label: lane.label.clone(),
                step: Some(index),
            });
            free_at[core] += seconds;
        }
        self.now = free_at.into_iter().fold(self.now, f64::max);
        self.add_shared("Serial share", finish);
    }

    /// Fills the time until `finish` with work that no second core can take.
    fn add_shared(&mut self, label: &str, finish: f64) {
        if finish - self.now > self.least {
            self.bars.push(Bar {
                core: 0,
                start_seconds: self.now,
                seconds: finish - self.now,
                label: label.into(),
                step: None,
            });
            self.now = finish;
        }
    }
}

fn summary(work: &Work, end: &End, seconds: f64) -> String {
    let lanes = work.steps.iter().map(|step| step.lanes.len() as u32).max().unwrap_or(0);
    let on = |cores| quantity(price::<f64>("", work, &End { cores, ..*end }, Bound::Nominal).seconds, "s");
    let idle = |spare: u32| {
        format!("{} nothing to do", if spare == 1 { "one core has".into() } else { format!("{spare} cores have") })
    };
    match (lanes, end.cores) {
        _ if seconds == 0.0 => "There is no work to do.".into(),
        (2.., _) if end.engine.is_some() && on(1) == on(2) => {
            format!("The {lanes} lanes take turns on the one AES engine.")
        }
        (1, 1) => "The work is one lane, which must run in order. A second core would not help.".into(),
        (1, cores) => format!("The work is one lane, which must run in order, so {}.", idle(cores - 1)),
        (_, 1) => format!("The {lanes} lanes take turns on one core. Two cores would take {}.", on(2)),
        (_, cores) if cores > lanes => {
            format!("There are only {lanes} lanes, so {}. One core would take {}.", idle(cores - lanes), on(1))
        }
        (_, cores) if cores == lanes => format!(
            "Each of the {lanes} lanes has a core, and another core would have nothing to do. One core would take {}.",
            on(1)
        ),
        (_, cores) => format!(
            "The {lanes} lanes share {cores} cores, and the busiest sets the pace. One core would take {}.",
            on(1)
        ),
    }
}

fn operations(step: &Step) -> String {
    let mut all = Lane::default();
    step.lanes.iter().flat_map(|lane| &lane.ops).for_each(|&(op, count)| all.add(op, count as usize));
    let counts: Vec<String> = all.ops.iter().map(|&(op, count)| counted(count, noun(op))).collect();
    let lanes = if step.lanes.len() > 1 { format!(" in {} lanes", step.lanes.len()) } else { String::new() };
    list(&counts, "and") + &lanes
}

fn noun(op: Op) -> &'static str {
    match op {
        Op::AesEncrypt => "AES block",
        Op::AesDecrypt => "inverse AES block",
        Op::AesKeySchedule => "AES key schedule",
        Op::CcmBlock => "CCM payload block",
        Op::Rc4KeySchedule => "RC4 key schedule",
        Op::Rc4Byte => "RC4 byte",
        Op::Crc32Byte => "CRC byte",
        Op::MichaelWord => "Michael word",
        Op::TkipPhase1 => "address mix",
        Op::TkipPhase2 => "packet key mix",
        Op::Rc5Block { .. } => "RC5 block",
        Op::Rc5KeyExpansion { .. } => "RC5 key expansion",
        Op::Rc5Message => "message set-up",
        Op::Sha256Block => "SHA-256 block",
        Op::GhashBlock => "GHASH block",
        Op::ChaCha20Block => "ChaCha20 block",
        Op::Poly1305Block => "Poly1305 block",
        Op::AsconRound => "Ascon round",
        Op::P256Multiply => "curve multiplication",
        Op::Sha1Block => "SHA-1 block",
        Op::MlKemKeyGen | Op::MlKemEncapsulate | Op::MlKemDecapsulate => "ML-KEM operation",
    }
}

#[cfg(test)]
mod tests {
    use airtoll_hardware::Processor;
    use airtoll_suites::{MacFormat, SuiteConfig, SuiteId, measure};

    use super::*;

    #[test]
    fn the_bars_end_when_the_priced_work_does_and_never_overlap() {
        for (processor, id) in
            Processor::all().iter().flat_map(|processor| SuiteId::ALL.iter().map(move |id| (processor, id)))
        {
            let work = measure(&SuiteConfig::new(*id), MacFormat::Wifi, 500).seal;
            let drawn = timeline(&work, &End { cores: 3, ..End::new("Sender", processor) });
            let mut free_at = [0.0; 3];
            for bar in &drawn.bars {
                assert!(bar.start_seconds >= free_at[bar.core] && bar.seconds > 0.0, "{id:?}");
                free_at[bar.core] = bar.start_seconds + bar.seconds * (1.0 - 1e-9);
            }
            let finish = free_at.into_iter().fold(0.0, f64::max);
            assert!((finish - drawn.seconds).abs() <= 1e-6 * drawn.seconds, "{id:?}");
        }
    }

    #[test]
    fn a_third_core_has_nothing_to_do_for_two_keys() {
        let work = measure(&SuiteConfig::new(SuiteId::MkpDmac), MacFormat::Wpan, 90).seal;
        let drawn = timeline(&work, &End { cores: 3, ..End::new("Sender", &Processor::all()[0]) });
        assert_eq!(drawn.bars.iter().map(|bar| bar.core).max(), Some(1));
        assert_eq!(drawn.steps[0].operations, "6 AES blocks in 2 lanes");
        assert!(drawn.summary.starts_with("There are only 2 lanes, so one core has nothing to do."));
    }
}
