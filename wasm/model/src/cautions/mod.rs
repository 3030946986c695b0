//! What a reader must know before trusting a result. Every report, curve, map and choice takes its cautions from here.
//!
//! To add one, give it a `CautionKind`, write a function like `hypothetical`, and list the two in `RULES`.

use airtoll_network::outcome;
use schemars::JsonSchema;
use serde::Serialize;

use crate::evaluate::Solved;
use crate::scenario::Scenario;

/// A reason to doubt a result, or to doubt that its set-up could be built.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Caution {
    pub kind: CautionKind,
    /// One or two sentences for a student.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CautionKind {
    /// A large cell near collapse can sit in either of two states.
    TwoStableStates,
    /// The curve assumes other traffic or timing than was asked for; the simulation does not.
    NeedsSimulation,
    /// The paper's accounting, which real hardware could not follow.
    PaperAccounting,
    /// No standard or paper puts this suite on this network.
    Hypothetical,
}

/// Gives the message where the caution applies. Messages that differ only in their numbers are said once for a figure.
type Rule = fn(&Scenario, &Solved) -> Option<String>;

const RULES: &[(CautionKind, Rule)] = &[(CautionKind::Hypothetical, hypothetical)];

impl Solved {
    /// The network model's own, then those of `RULES`.
    pub fn cautions(&self) -> Vec<Caution> {
        let of_network = self.outcome.cautions.iter().map(Caution::from);
        let apply =
            |&(kind, rule): &(CautionKind, Rule)| Some(Caution { kind, message: rule(&self.setup.scenario, self)? });
        of_network.chain(RULES.iter().filter_map(apply)).collect()
    }
}

impl From<&outcome::Caution> for Caution {
    fn from(caution: &outcome::Caution) -> Self {
        let kind = match caution.kind {
            outcome::CautionKind::TwoStableStates => CautionKind::TwoStableStates,
            outcome::CautionKind::NeedsSimulation => CautionKind::NeedsSimulation,
            outcome::CautionKind::PaperAccounting => CautionKind::PaperAccounting,
        };
        Self { kind, message: caution.message.clone() }
    }
}

fn hypothetical(scenario: &Scenario, solved: &Solved) -> Option<String> {
    let network = scenario.network().name;
    (!solved.setup.frame.standard).then(|| format!("Hypothetical: no standard or paper puts this suite on {network}."))
}
