//! Times the suites' primitives wherever this code runs, and makes a profile of the result.
//!
//! It goes one short sample at a time, so that a caller can show progress and stop. The probes take turns, so that a
//! busy moment spoils one sample of several operations, and not several samples of one.

mod probes;

use airtoll_suites::work::{Lane, Op};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Custom;
use crate::Key;
use crate::price::operation::keys;
use probes::{PROBES, Probe};

/// Twenty ticks of the coarsest clock that browsers give by default.
const SAMPLE_SECONDS: f64 = 0.02;
/// A turn to let the compiler warm up, which is dropped, and then five.
const TURNS: usize = 6;
pub const SAMPLES: usize = TURNS * PROBES.len();

/// A page cannot learn its processor's clock. At this one, a cycle is a nanosecond.
const NOMINAL_CLOCK_MHZ: f64 = 1000.0;
/// Supplies what cannot be timed: power above all.
const BASE: &str = "host-i7";

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "BrowserTiming")]
pub struct Timing {
    pub profile: Custom,
    pub operations: Vec<TimedOperation>,
}

/// Seconds for one such operation.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct TimedOperation {
    /// As in a custom profile's `constants`.
    pub name: &'static str,
    pub label: &'static str,
    pub median: f64,
    pub fastest: f64,
    pub slowest: f64,
}

/// Takes sample number `index`: the seconds of one run of its probe. `now` reads a clock, in seconds.
pub fn sample(index: usize, now: &dyn Fn() -> f64) -> f64 {
    let probe = &PROBES[index % PROBES.len()];
    let (mut runs, start) = (0, now());
    loop {
        run(probe, u128::from(start.to_bits()) << 64 | runs);
        runs += 1;
        let elapsed = now() - start;
        if elapsed >= SAMPLE_SECONDS {
            return elapsed / runs as f64;
        }
    }
}

fn run(probe: &Probe, secret: u128) -> Lane {
    let mut lane = Lane::default();
    (probe.run)(probe.op, &secret.to_le_bytes(), &mut lane);
    lane
}

/// `None` until all [`SAMPLES`] have been taken.
pub fn summarise(name: &str, samples: &[f64]) -> Option<Timing> {
    let samples = samples.get(PROBES.len()..SAMPLES)?;
    let mut timed: Vec<(Op, TimedOperation)> = Vec::new();
    for (index, probe) in PROBES.iter().enumerate() {
        let runs = samples.iter().copied().skip(index).step_by(PROBES.len()).collect();
        timed.push((probe.op, operation(probe, runs, &timed)));
    }
    let mut operations: Vec<_> = timed.into_iter().map(|(_, operation)| operation).collect();
    operations.sort_by_key(|operation| Key::find(operation.name).map(|key| key as usize));

    let cycles =
        |operation: &TimedOperation| (operation.name, three_digits(operation.median * NOMINAL_CLOCK_MHZ * 1e6));
    let constants = operations.iter().map(cycles).chain([(Key::Clock.name(), NOMINAL_CLOCK_MHZ)]);
    let constants = constants.map(|(name, value)| (name.into(), Some(value))).collect();
    Some(Timing {
        profile: Custom { base: BASE.into(), name: name.into(), constants, ..Custom::default() },
        operations,
    })
}

fn operation(probe: &Probe, mut runs: Vec<f64>, earlier: &[(Op, TimedOperation)]) -> TimedOperation {
    let tally = run(probe, 0).ops;
    let count = |op: Op| tally.iter().find(|(counted, _)| *counted == op).map_or(0.0, |&(_, count)| count.into());
    let others: f64 = earlier.iter().map(|(op, timed)| count(*op) * timed.median).sum();
    // The others are well under half of a run, so more than that is noise in their samples.
    let one = |run: f64| (run - others).max(run / 2.0) / count(probe.op);
    runs.sort_by(f64::total_cmp);
    let (key, _) = keys(probe.op);
    let [fastest, median, slowest] = [0, runs.len() / 2, runs.len() - 1].map(|rank| one(runs[rank]));
    TimedOperation { name: key.name(), label: key.label(), median, fastest, slowest }
}

/// More would lengthen the link and claim too much.
fn three_digits(value: f64) -> f64 {
    format!("{value:.2e}").parse().unwrap_or(value)
}
