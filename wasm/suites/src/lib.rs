//! Cipher suites that seal and open real frames, and count their work. For teaching, not for protecting data.
//!
//! The layers depend one way: [`primitives`], then the suites and MAC [`mod@format`]s, then an [`Endpoint`] that joins
//! one of each. [`measure()`], the [`experiments`] and a [`capture`] drive endpoints. Nothing here knows seconds or joules.

pub mod calculator;
pub mod capture;
mod config;
mod endpoint;
pub mod experiments;
pub mod format;
pub mod frame;
mod input;
mod measure;
pub mod primitives;
mod protection;
pub mod session;
mod suite;
pub mod work;

pub use config::{Edition, Framing, MAX_LANES, SuiteConfig, SuiteOption};
pub use endpoint::Endpoint;
pub use format::MacFormat;
pub use input::{InputError, parse_hex};
pub use measure::{Measured, measure};
pub use protection::{KeyProtection, Protection, Status, protection};
pub use suite::{SuiteId, SuiteInfo};
