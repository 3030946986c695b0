//! What a reader must know before trusting a result. Every report, curve, map and choice takes its cautions from here.

mod gather;
mod rules;

use airtoll_network::outcome;
use schemars::JsonSchema;
use serde::Serialize;

pub use gather::{Cautions, Comparison};

use crate::evaluate::Solved;
use crate::metric::Metric;

/// A reason to doubt a result, or to doubt that its set-up could be built.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Caution {
    pub kind: CautionKind,
    /// One or two sentences for a student.
    pub message: String,
    /// It explains a result, and casts no doubt on it.
    pub quiet: bool,
}

impl Caution {
    fn new(kind: CautionKind, message: String) -> Self {
        use CautionKind::*;
        Self { kind, message, quiet: matches!(kind, ExtraCores | InSoftware | Simulated | MeanOverPhases) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CautionKind {
    /// A large cell near collapse can sit in either of two states.
    TwoStableStates,
    /// The equations are rough here; the simulation is not.
    NeedsSimulation,
    /// So this was simulated.
    Simulated,
    /// Periodic senders keep their phases, and this is the mean over all of them.
    MeanOverPhases,
    /// The paper's accounting, which real hardware could not follow.
    PaperAccounting,
    /// No standard or paper puts this suite or key exchange on this network.
    Hypothetical,
    /// The battery cannot supply the load.
    BatteryOverloaded,
    BeyondShelfLife,
    /// A radio is on a network or a band that it does not have.
    UnsuitedRadio,
    /// A standard or a regulation forbids it.
    Forbidden,
    /// The processor cannot run so fast on the battery's voltage.
    Overclocked,
    /// A chip has too little RAM for the key exchange.
    TooLittleMemory,
    /// Making keys would take enough of the time to change what the packets meet.
    FrequentRekeying,
    /// It would take more than all of it.
    ImpossibleRekeying,
    /// More cores than the chip is sold with.
    ExtraCores,
    /// An engine is switched on, and some of the suite's work stays in software.
    InSoftware,
    /// Other people's cycle counts stand beside ours.
    MixedPrices,
    /// Some designs count overheads, and others do not.
    MixedOverheads,
}

impl CautionKind {
    pub fn bears_on(self, metric: Metric) -> bool {
        metric == Metric::BatteryLife || !matches!(self, Self::BatteryOverloaded | Self::BeyondShelfLife)
    }
}

/// A design with one of these meets no need, in Choose or in a lab.
pub const DISQUALIFYING: [CautionKind; 2] = [CautionKind::TooLittleMemory, CautionKind::ImpossibleRekeying];

impl Solved {
    /// The network model's own, then those of the set-up.
    pub fn cautions(&self) -> Vec<Caution> {
        let of_network = self.outcome.cautions.iter().map(Caution::from);
        let apply = |&(kind, rule): &(CautionKind, rules::Rule)| Some(Caution::new(kind, rule(self)?));
        of_network.chain(rules::RULES.iter().filter_map(apply)).collect()
    }
}

impl From<&outcome::Caution> for Caution {
    fn from(caution: &outcome::Caution) -> Self {
        let kind = match caution.kind {
            outcome::CautionKind::TwoStableStates => CautionKind::TwoStableStates,
            outcome::CautionKind::NeedsSimulation => CautionKind::NeedsSimulation,
            outcome::CautionKind::MeanOverPhases => CautionKind::MeanOverPhases,
            outcome::CautionKind::PaperAccounting => CautionKind::PaperAccounting,
        };
        Self::new(kind, caution.message.clone())
    }
}
