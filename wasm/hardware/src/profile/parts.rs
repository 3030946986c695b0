//! What a profile says of a part beyond its constants.

use airtoll_suites::{MacFormat, SuiteId};
use serde::Deserialize;

/// What comes with a processor that is sold on a board.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    /// The id of its radio.
    pub radio: String,
    /// Whether its usual software uses the AES engine.
    pub engine: bool,
    /// Whether it seals the next frame while the last is being sent.
    pub overlap: bool,
}

/// What an AES engine can do. Its prices are among the constants of the profile that holds it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct EngineModes {
    pub name: String,
    /// Completes "It does…".
    pub does: String,
    /// The operations that it takes from software, by the names of their constants.
    pub(crate) operations: Vec<String>,
    /// An in-line engine secures whole frames of a standard. Any other serves whatever asks for a block.
    pub(crate) frames: Option<Frames>,
    /// It is a part of each core, rather than one that they share.
    #[serde(default)]
    pub(crate) per_core: bool,
    /// The suites whose AES blocks do not wait for each other, on an engine that overlaps such blocks.
    #[serde(default)]
    pub(crate) pipelines: Vec<SuiteId>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Frames {
    pub format: MacFormat,
    pub suites: Vec<SuiteId>,
}

/// In the order of menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProcessorKind {
    Board,
    Mcu,
    Arm9,
    Fpga,
    Asic,
    Host,
}

impl ProcessorKind {
    pub const ALL: [Self; 6] = [Self::Board, Self::Mcu, Self::Arm9, Self::Fpga, Self::Asic, Self::Host];

    pub fn heading(self) -> &'static str {
        match self {
            Self::Board => "Today's boards: processor and radio in one",
            Self::Mcu => "8-bit MCU: the smallest microcontrollers",
            Self::Arm9 => "ARM9: a 32-bit embedded processor",
            Self::Fpga => "FPGA: a circuit that can be rewired",
            Self::Asic => "ASIC: a chip made for the job",
            Self::Host => "Host CPU: a desktop or laptop",
        }
    }
}
