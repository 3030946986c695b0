//! Classroom experiments: what an attacker without the key can do to a link's frames, judged by the real receiver.
//!
//! The attacker hears every frame, may stop it from arriving, knows the payload, and always sends a valid FCS.

mod bench;
mod by_hand;
mod chains;
mod listening;
mod michael;
mod tampering;
mod timing;

use crate::session::Keying;
use crate::{InputError, MacFormat, SuiteConfig};
use bench::Bench;
pub use by_hand::{ByteRow, Move, Played, play};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "FrameExperiment")]
pub enum Experiment {
    FlipBit,
    MendCrc,
    InvertMichael,
    SwapChains,
    CancelChains,
    CombineTags,
    Extend,
    Replay,
    ReplayRenumbered,
    RepeatedBlocks,
    RepeatedKeystream,
    LoseFrame,
}

/// What an experiment puts to the test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "TestedProperty")]
pub enum Property {
    Integrity,
    Replay,
    Confidentiality,
    Recovery,
}

/// A receiver accepts or refuses. To a listener, something is revealed or stays hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "TrialOutcome")]
pub enum Outcome {
    Accepted,
    Refused,
    Revealed,
    Hidden,
}

/// What came of an experiment.
#[derive(Clone, Debug)]
pub struct Finding {
    /// What was done, in a sentence.
    pub action: String,
    pub outcome: Outcome,
    /// Whether the suite came through: nothing false was delivered, and nothing was revealed.
    pub held: bool,
    /// Two sentences.
    pub why: String,
    /// The frame that the experiment turns on.
    pub frame: Vec<u8>,
    /// The places in it that were changed, or that give something away.
    pub marked: Vec<usize>,
    /// The payload that the receiver passed on.
    pub delivered: Option<Vec<u8>>,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub experiment: Experiment,
    pub title: &'static str,
    pub property: Property,
    pub finding: Finding,
}

type Procedure = fn(&Bench) -> Finding;

const EXPERIMENTS: [(Experiment, &str, Property, Procedure); 12] = [
    (Experiment::FlipBit, "Flip a bit", Property::Integrity, tampering::flip_bit),
    (Experiment::MendCrc, "Flip a bit and mend the CRC", Property::Integrity, tampering::mend_crc),
    (Experiment::InvertMichael, "Run Michael backwards", Property::Integrity, michael::invert),
    (Experiment::SwapChains, "Swap two chains", Property::Integrity, chains::swap),
    (Experiment::CancelChains, "Cancel two chains", Property::Integrity, chains::cancel),
    (Experiment::CombineTags, "Combine three tags", Property::Integrity, chains::combine),
    (Experiment::Extend, "Extend a message", Property::Integrity, tampering::extend),
    (Experiment::Replay, "Replay a frame", Property::Replay, timing::replay),
    (Experiment::ReplayRenumbered, "Replay with a new counter", Property::Replay, timing::replay_renumbered),
    (Experiment::RepeatedBlocks, "Look for repeated blocks", Property::Confidentiality, listening::repeated_blocks),
    (Experiment::RepeatedKeystream, "Wait for the keystream to repeat", Property::Confidentiality, listening::wait),
    (Experiment::LoseFrame, "Lose a frame", Property::Recovery, timing::lose_frame),
];

/// Runs every experiment, each on a link of its own. Those that need whole blocks repeat or cut the payload.
pub fn run_all(
    config: &SuiteConfig,
    format: MacFormat,
    keying: &Keying,
    payload: &[u8],
) -> Result<Vec<Trial>, InputError> {
    let bench = Bench::new(config, format, keying.clone(), payload)?;
    let run = |(experiment, title, property, procedure): (_, _, _, Procedure)| {
        let mut finding = procedure(&bench);
        if let Some(length) = bench.resized_to.take() {
            let how = if length > payload.len() { "repeated to fill" } else { "cut to" };
            finding.action += &format!(" For this, the payload is {how} {length} bytes.");
        }
        Trial { experiment, title, property, finding }
    };
    Ok(EXPERIMENTS.into_iter().map(run).collect())
}
