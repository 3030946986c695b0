//! An AES engine: which operations it takes from software, and what they then cost. See "Engines" in the docs.

use airtoll_suites::work::{Op, Work};
use airtoll_suites::{MacFormat, SuiteConfig};

use super::Pricer;
use super::operation::keys;
use crate::{EngineModes, Key, Number, Processor, Profile, Radio};

/// An engine, as one suite uses it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Engine<'a> {
    /// The processor or the radio that has it.
    pub holder: &'a Profile,
    pub modes: &'static EngineModes,
    /// False for an in-line engine whose standard lacks the suite.
    knows_suite: bool,
    pipelined: bool,
}

impl<'a> Engine<'a> {
    /// The radio's in-line engine if it knows the suite; else the processor's; else whatever the radio has.
    pub fn of(processor: &'a Processor, radio: &'a Radio, suite: &SuiteConfig, format: MacFormat) -> Option<Self> {
        let engine = |holder: &'a Profile| {
            let modes = holder.engine?;
            let knows_suite = modes.frames.as_ref().is_none_or(|frames| {
                frames.format == format && frames.suites.contains(&suite.id) && suite.is_standard_on(format)
            });
            Some(Self { holder, modes, knows_suite, pipelined: modes.pipelines.contains(&suite.id) })
        };
        let in_line = engine(radio).filter(|engine| engine.modes.frames.is_some() && engine.knows_suite);
        in_line.or_else(|| engine(processor)).or_else(|| engine(radio))
    }

    pub fn takes(&self, op: Op) -> bool {
        self.knows_suite && self.modes.operations.iter().any(|name| name == keys(op).0.name())
    }

    pub fn takes_any(&self, work: &Work) -> bool {
        work.ops().any(|(op, _)| self.takes(op))
    }
}

impl Pricer<'_> {
    pub(crate) fn engine_for(&self, work: &Work) -> Option<&Engine<'_>> {
        self.end.engine.as_ref().filter(|engine| engine.takes_any(work))
    }

    pub(crate) fn of_engine<N: Number>(&self, engine: &Engine, key: Key) -> Option<N> {
        engine.holder.optional(key, self.end.prices, self.bound)
    }

    /// The cycles for which one operation on the engine holds the processor. Loading a key costs a block.
    pub(super) fn engine_cycles<N: Number>(&self, engine: &Engine, op: Op) -> N {
        let own_price = match op {
            Op::CcmBlock => self.of_engine(engine, Key::EngineCcmCycles),
            Op::GhashBlock => self.of_engine(engine, Key::EngineGhashCycles),
            Op::AesEncrypt if engine.pipelined => self.of_engine(engine, Key::EnginePipelinedCycles),
            _ => None,
        };
        own_price.unwrap_or_else(|| {
            // block = engine's time × clock + processor's cycles + bus bytes × cycles per byte
            let parts = [
                self.of_engine(engine, Key::EngineBlockTime).map(|seconds: N| seconds * self.clock()),
                self.of_engine(engine, Key::EngineBlockCycles),
                self.of_engine(engine, Key::EngineBlockBytes)
                    .map(|bytes: N| bytes * self.required(Key::TransferCycles)),
            ];
            let block = N::total(parts.into_iter().flatten()).named("AES block on the engine", "cycles");
            if op == Op::CcmBlock { N::literal(2.0) * block } else { block }
        })
    }

    /// What the engine itself draws, beside the processor that waits for it.
    pub(super) fn engine_joules<N: Number>(&self, what: &str, work: &Work) -> Option<N> {
        let engine = self.engine_for(work)?;
        let taken = work.ops().filter(|&(op, _)| engine.takes(op));
        let blocks: u32 = taken.map(|(op, count)| if op == Op::CcmBlock { 2 * count } else { count }).sum();
        let seconds = N::literal(blocks.into()) * self.of_engine(engine, Key::EngineBlockTime)?;
        Some((seconds * self.of_engine(engine, Key::EnginePower)?).named(format_args!("{what}: the engine"), "J"))
    }
}
