//! Processor and radio profiles, and the price of work on them. The equations are in `docs/hardware.md`.
//!
//! ```text
//! data files → profile → price (seconds and joules of one frame) → energy (one end, all told)
//! ```
//!
//! Each formula is written once, over a [`Number`]: a plain one for speed, or one that remembers where it came from.

mod bibliography;
mod energy;
mod number;
mod price;
mod profile;
mod sheet;
mod size;
mod source;
pub mod timing;
mod waking;

pub use bibliography::{Reference, bibliography};
pub use energy::{Duty, Energy, EnergyParts, ExchangeDuty, energy};
pub use number::{Basis, Given, Number, Sourced, Traced, Working, WorkingStep, keys_read, trace};
pub use price::{Cost, End, Engine, price};
pub use profile::{
    Battery, Board, Bound, Constant, Custom, EngineModes, FieldError, Group, Key, LONGEST_NAME, Origin, Prices,
    Processor, ProcessorKind, Profile, Radio,
};
pub use sheet::{Sheet, SheetRow, SheetSection};
pub use size::{area, code_bytes, working_memory_bytes};
pub use source::Source;
pub use waking::{Waking, WifiSleep, waking};
