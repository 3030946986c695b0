//! What a reader might misread in a scene, said before they do.

use airtoll_hardware::Basis;
use airtoll_network::outcome::{Bottleneck, CautionKind};
use schemars::JsonSchema;
use serde::Serialize;

use super::DesignReading;
use crate::document::Scene;
use crate::evaluate::Solved;
use crate::metric::Metric;
use crate::problem::Problem;
use crate::words::{list, quantity, rounded};

/// Deliveries are alike if the lowest is within this share of the highest.
const SAME_DELIVERY: f64 = 0.01;

#[derive(Serialize, JsonSchema)]
pub struct SceneNotice {
    pub kind: SceneNoticeKind,
    pub message: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SceneNoticeKind {
    /// Standby outweighs what the energy plot shows.
    Standby,
    /// The designs deliver alike, because the channel is the limit.
    CurvesCoincide,
    /// The papers' cycle counts stand beside ours.
    MixedPrices,
    Hypothetical,
    TwoStableStates,
    NeedsSimulation,
    PaperAccounting,
}

pub fn notices(scene: &Scene, designs: &[DesignReading], solved: &[Result<Solved, Problem>]) -> Vec<SceneNotice> {
    let shown: Vec<(&str, &Solved)> = (0..designs.len())
        .filter(|design| !scene.designs[*design].hidden)
        .filter_map(|design| Some((designs[design].name.as_str(), solved[design].as_ref().ok()?)))
        .collect();
    let selected = solved[scene.selected].as_ref().ok();
    let of_scene = [
        (SceneNoticeKind::CurvesCoincide, coinciding(scene, &shown)),
        (SceneNoticeKind::Standby, selected.and_then(|selected| standby(scene, selected))),
        (SceneNoticeKind::MixedPrices, mixed_prices(&shown)),
        (SceneNoticeKind::Hypothetical, hypothetical(&shown)),
    ];
    let cautions = selected.iter().flat_map(|selected| &selected.outcome.cautions).map(|caution| {
        let kind = match caution.kind {
            CautionKind::TwoStableStates => SceneNoticeKind::TwoStableStates,
            CautionKind::NeedsSimulation => SceneNoticeKind::NeedsSimulation,
            CautionKind::PaperAccounting => SceneNoticeKind::PaperAccounting,
        };
        (kind, Some(caution.message.clone()))
    });
    cautions.chain(of_scene).filter_map(|(kind, message)| Some(SceneNotice { kind, message: message? })).collect()
}

fn standby(scene: &Scene, selected: &Solved) -> Option<String> {
    let left_out = scene.figures.iter().any(|figure| matches!(figure.metric, Metric::Energy | Metric::EnergyPerBit));
    let energy = &selected.account.sender;
    let times = energy.total_joules_per_packet.value / energy.active_joules_per_packet.value - 1.0;
    (left_out && times > 1.0).then(|| {
        format!("Standby and sleep, which the energy plot leaves out, cost {} times what it shows.", rounded(times))
    })
}

fn coinciding(scene: &Scene, shown: &[(&str, &Solved)]) -> Option<String> {
    let of_delivery = [Metric::Delivery, Metric::Throughput, Metric::ThroughputPerNode];
    let is_plotted = scene.figures.iter().any(|figure| of_delivery.contains(&figure.metric));
    let highest = shown.iter().map(|(_, design)| design.outcome.delivery).fold(0.0, f64::max);
    let alike = shown.iter().all(|(_, design)| {
        design.outcome.bottleneck == Bottleneck::Channel && design.outcome.delivery >= (1.0 - SAME_DELIVERY) * highest
    });
    let slowest = shown.iter().map(|(_, design)| design.link.sender.service_seconds).fold(0.0, f64::max);
    (is_plotted && shown.len() > 1 && alike && slowest > 0.0).then(|| {
        format!(
            "These designs deliver alike, because the channel fills before crypto does: sealing takes {} at most.",
            quantity(slowest, "s")
        )
    })
}

fn mixed_prices(shown: &[(&str, &Solved)]) -> Option<String> {
    let basis = shown.iter().fold(Basis::default(), |basis, (_, design)| basis | design.basis(Metric::CryptoTime));
    (shown.len() > 1 && basis.mixes_prices()).then(|| {
        "This comparison mixes the papers' cycle counts with our own, so coding style is part of the difference.".into()
    })
}

fn hypothetical(shown: &[(&str, &Solved)]) -> Option<String> {
    let names: Vec<String> =
        shown.iter().filter(|(_, design)| !design.setup.frame.standard).map(|(name, _)| (*name).into()).collect();
    let suites = if names.len() == 1 { "the suite of" } else { "the suites of" };
    (!names.is_empty())
        .then(|| format!("Hypothetical: no standard or paper puts {suites} {} on this network.", list(&names, "and")))
}
