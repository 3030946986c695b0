//! The seconds and joules that a suite's work takes on a processor. See "Time and energy of a frame" in the docs.

mod engine;
pub(crate) mod operation;
mod schedule;

use airtoll_suites::work::Work;

pub use engine::Engine;

use crate::{Bound, Key, Number, Prices, Processor};

/// A processor, as one end of a link has it set up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct End<'a> {
    /// What the working calls this end: "Sender", "Receiver" or "Access point".
    pub name: &'static str,
    pub processor: &'a Processor,
    pub clock_mhz: f64,
    pub cores: u32,
    pub power_gating: bool,
    pub prices: Prices,
    /// Present while it is switched on.
    pub engine: Option<Engine<'a>>,
    /// Whether waking, the bus, the stack and backoff are counted.
    pub overheads: bool,
    /// "What if a frame's crypto took exactly this long?" One core is then busy for that time, and nothing is delayed.
    pub crypto_seconds: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost<N> {
    /// How long the work holds the processor: the service time of its queue.
    pub seconds: N,
    pub joules: N,
    /// Added to the frame's latency without holding the processor.
    pub delay_seconds: N,
    /// Time out of standby, summed over the cores.
    pub core_seconds: N,
}

impl<'a> End<'a> {
    /// One core at the rated clock, with the papers' prices.
    pub fn new(name: &'static str, processor: &'a Processor) -> Self {
        let clock_mhz = processor.default_clock_mhz();
        Self {
            name,
            processor,
            clock_mhz,
            cores: 1,
            power_gating: false,
            prices: Prices::Papers,
            engine: None,
            overheads: false,
            crypto_seconds: None,
        }
    }

    /// The time to move one frame between processor and radio.
    pub fn transfer_seconds<N: Number>(&self, frame_bytes: u32, bound: Bound) -> N {
        let pricer = Pricer { end: self, bound };
        let cycles = N::input("Frame length", frame_bytes.into(), "bytes") * pricer.required(Key::TransferCycles);
        (cycles / pricer.clock()).named(format_args!("{} transfer time", self.name), "s")
    }

    /// The time on the bus to tell an engine in the radio what to do with a frame.
    pub fn engine_bus_seconds<N: Number>(&self, work: &Work, bound: Bound) -> Option<N> {
        let pricer = Pricer { end: self, bound };
        let bytes: N = pricer.of_engine(pricer.engine_for(work)?, Key::EngineSetupBytes)?;
        let seconds = bytes * pricer.required(Key::TransferCycles) / pricer.clock();
        Some(seconds.named(format_args!("{} bus time for the engine", self.name), "s"))
    }

    pub fn key_setup<N: Number>(&self, work: &Work, bound: Bound) -> Cost<N> {
        Pricer { end: self, bound }.cost("Key set-up", work, None)
    }

    /// One frame's way through the protocol stack, where overheads are counted.
    pub fn stack_seconds<N: Number>(&self, bound: Bound) -> Option<N> {
        let pricer = Pricer { end: self, bound };
        let seconds = || pricer.required::<N>(Key::StackCycles) / pricer.clock();
        self.overheads.then(|| seconds().named(format_args!("{} stack time", self.name), "s"))
    }
}

/// The cost of one frame's work. `what` names it in the working: "Sealing", say.
pub fn price<N: Number>(what: &str, work: &Work, end: &End, bound: Bound) -> Cost<N> {
    let pricer = Pricer { end, bound };
    if let Some(seconds) = end.crypto_seconds {
        let seconds = N::input(format_args!("{what} time, as set"), seconds, "s");
        let joules = (pricer.busy_watts(what, None::<N>) * seconds).named(format_args!("{what} energy"), "J");
        return Cost { seconds, joules, delay_seconds: N::literal(0.0), core_seconds: seconds };
    }
    let engine_setup = pricer.engine_for(work).and_then(|engine| pricer.of_engine(engine, Key::EngineSetupCycles));
    let fixed = N::either(pricer.optional(Key::FrameCycles), engine_setup);
    let cost = pricer.cost::<N>(what, work, fixed);
    match pricer.optional(Key::Delay) {
        Some(delay_seconds) if cost.seconds.value() > 0.0 => Cost { delay_seconds, ..cost },
        _ => cost,
    }
}

/// An end, with its estimates held at one bound.
pub(crate) struct Pricer<'a> {
    pub end: &'a End<'a>,
    pub bound: Bound,
}

impl Pricer<'_> {
    pub fn optional<N: Number>(&self, key: Key) -> Option<N> {
        self.end.processor.optional(key, self.end.prices, self.bound)
    }

    pub fn required<N: Number>(&self, key: Key) -> N {
        self.end.processor.required(key, self.end.prices, self.bound)
    }

    fn cost<N: Number>(&self, what: &str, work: &Work, fixed_cycles: Option<N>) -> Cost<N> {
        let zero = N::literal(0.0);
        let (seconds, joules, core_seconds) = match self.schedule(what, work, fixed_cycles) {
            None => (zero.named(format_args!("{what} time"), "s"), zero, zero),
            Some(schedule) => {
                let clock: N = self.clock();
                let time = |cycles: N, name: &str| (cycles / clock).named(format_args!("{what} {name}"), "s");
                let seconds = time(schedule.elapsed, "time");
                let watts: N = self.busy_watts(what, self.mean_activity(what, work));
                match schedule.waited {
                    None => (seconds, watts * seconds, seconds),
                    Some(waited) => {
                        let (working, waiting) = (time(schedule.worked, "time on all cores"), time(waited, "wait"));
                        (seconds, watts * working + self.waiting_watts::<N>() * waiting, working + waiting)
                    }
                }
            }
        };
        let joules = self.engine_joules(what, work).map_or(joules, |of_engine: N| joules + of_engine);
        Cost { seconds, joules: joules.named(format_args!("{what} energy"), "J"), delay_seconds: zero, core_seconds }
    }

    pub fn transfer_watts<N: Number>(&self) -> N {
        let fixed = self.optional(Key::TransferStaticPower).or_else(|| self.optional(Key::StaticPower));
        let dynamic = self.optional(Key::TransferDynamicPower).unwrap_or_else(|| self.required(Key::DynamicPower));
        self.watts::<N>(fixed, dynamic).named(format_args!("{} transfer power", self.end.name), "W")
    }

    pub fn busy_watts<N: Number>(&self, what: &str, activity: Option<N>) -> N {
        let dynamic: N = self.required(Key::DynamicPower);
        let dynamic = activity.map_or(dynamic, |activity| dynamic * activity);
        self.watts(self.optional(Key::StaticPower), dynamic).named(format_args!("{what} power"), "W")
    }

    /// A core that waits for another is awake, but does not switch.
    fn waiting_watts<N: Number>(&self) -> N {
        self.optional(Key::StaticPower).unwrap_or_else(|| self.required(Key::StandbyPower))
    }

    /// Dynamic power follows the clock, at a constant voltage.
    fn watts<N: Number>(&self, fixed: Option<N>, rated_dynamic: N) -> N {
        let processor = self.end.processor;
        let dynamic = if self.end.clock_mhz == processor.default_clock_mhz() {
            rated_dynamic
        } else {
            rated_dynamic * self.clock() / processor.required(Key::Clock, self.end.prices, Bound::Nominal)
        };
        fixed.map_or(dynamic, |fixed| fixed + dynamic)
    }

    fn clock<N: Number>(&self) -> N {
        N::input(format_args!("{} clock", self.end.name), self.end.clock_mhz * 1e6, "Hz")
    }
}
