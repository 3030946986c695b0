//! One end of a link, as its scenario sets it up.

use std::borrow::Cow;

use airtoll_hardware::{Bound, Cost, End, Engine, Number, Prices, Processor, Radio, price};
use airtoll_suites::work::Work;
use airtoll_suites::{MacFormat, SuiteConfig};

use crate::scenario::Scenario;
use crate::scenario::parameters::ends::EndParameters;

#[derive(Clone)]
pub struct EndSetup {
    pub title: &'static str,
    pub processor: Cow<'static, Processor>,
    pub radio: Cow<'static, Radio>,
    pub queue: u32,
    clock_mhz: f64,
    cores: u32,
    power_gating: bool,
    prices: Prices,
    /// What the engine is asked for, while it is switched on.
    engine_serves: Option<(SuiteConfig, MacFormat)>,
    overheads: bool,
    crypto_seconds: Option<f64>,
}

/// All that one frame takes of an end's processor.
#[derive(Clone, Copy)]
pub struct FrameCost<N> {
    pub crypto: Cost<N>,
    /// The frame's own time on the bus. It always costs energy, and holds the frame back where overheads are counted.
    pub transfer_seconds: N,
    /// The bus's time to set up an engine in the radio, which always holds the frame back.
    pub engine_bus_seconds: Option<N>,
    /// Present where overheads are counted.
    pub stack_seconds: Option<N>,
    /// What a change of key takes, which many frames share.
    pub key_setup: Cost<N>,
}

impl EndSetup {
    pub fn new(scenario: &Scenario, end: &EndParameters) -> Self {
        Self {
            title: end.title,
            processor: scenario.processor(end),
            radio: scenario.radio(&end.radio),
            queue: scenario.whole(&end.queue),
            clock_mhz: scenario.number(&end.clock_mhz),
            cores: scenario.whole(&end.cores),
            power_gating: scenario.flag(&end.power_gating),
            prices: scenario.prices(),
            engine_serves: scenario.flag(&end.engine).then(|| (scenario.suite(), scenario.network().format)),
            overheads: scenario.flag(&end.overheads),
            crypto_seconds: scenario.optional_number(&end.crypto_ms).map(|milliseconds| milliseconds / 1000.0),
        }
    }

    pub fn end(&self) -> End<'_> {
        let Self { title: name, clock_mhz, cores, power_gating, prices, overheads, crypto_seconds, .. } = *self;
        let processor = &self.processor;
        let engine =
            self.engine_serves.as_ref().and_then(|(suite, format)| Engine::of(processor, &self.radio, suite, *format));
        End { name, processor, clock_mhz, cores, power_gating, prices, engine, overheads, crypto_seconds }
    }

    /// A KILAVI relay: a node like this one, which forwards a frame as it is.
    pub fn forwarding(&self) -> Self {
        Self { title: "Relay", crypto_seconds: None, ..self.clone() }
    }

    pub fn cost<N: Number>(
        &self,
        what: &str,
        [work, key_setup]: [&Work; 2],
        frame_bytes: u32,
        bound: Bound,
    ) -> FrameCost<N> {
        let end = self.end();
        FrameCost {
            crypto: price(what, work, &end, bound),
            transfer_seconds: end.transfer_seconds(frame_bytes, bound),
            engine_bus_seconds: end.engine_bus_seconds(work, bound).filter(|_| end.crypto_seconds.is_none()),
            stack_seconds: end.stack_seconds(bound),
            key_setup: end.key_setup(key_setup, bound),
        }
    }
}

impl<N: Number> FrameCost<N> {
    /// The bus's share of latency. `counted_apart` says that the network times the frame's own transfer.
    pub fn bus_seconds(&self, counted_apart: bool) -> Option<N> {
        let transfer = self.stack_seconds.filter(|_| !counted_apart).map(|_| self.transfer_seconds);
        N::either(transfer, self.engine_bus_seconds)
    }
}
