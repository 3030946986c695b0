//! What a reader might misread in a scene, said before they do.

use airtoll_network::outcome::Bottleneck;
use schemars::JsonSchema;
use serde::Serialize;

use super::DesignReading;
use crate::cautions::{Caution, CautionKind, Cautions};
use crate::document::Scene;
use crate::evaluate::Solved;
use crate::metric::Metric;
use crate::problem::Problem;
use crate::words::{quantity, rounded};

/// Deliveries are alike if the lowest is within this share of the highest.
const SAME_DELIVERY: f64 = 0.01;

#[derive(Serialize, JsonSchema)]
pub struct SceneNotice {
    /// Absent for a remark on how to read the plots.
    pub kind: Option<CautionKind>,
    /// It explains a result, and casts no doubt on it.
    pub quiet: bool,
    pub message: String,
}

/// The cautions of the designs on show at the current point, then remarks.
pub fn notices(scene: &Scene, designs: &[DesignReading], solved: &[Result<Solved, Problem>]) -> Vec<SceneNotice> {
    let is_shown = |design: &usize| !scene.designs[*design].hidden || *design == scene.selected;
    let shown: Vec<(usize, &Solved)> = (0..designs.len())
        .filter(is_shown)
        .filter_map(|design| Some((design, solved[design].as_ref().ok()?)))
        .collect();
    let mut cautions = Cautions::default();
    shown.iter().for_each(|(design, solved)| cautions.add(*design, None, &solved.point()));
    let names: Vec<String> = designs.iter().map(|design| design.name.clone()).collect();
    // Battery life is among them, since the headline always gives it.
    let cautions = cautions.said(&[Metric::BatteryLife], &names, None).into_iter();
    let cautions = cautions.map(|Caution { kind, message, quiet }| SceneNotice { kind: Some(kind), quiet, message });

    let selected = solved[scene.selected].as_ref().ok();
    let remarks = [coinciding(scene, &shown), selected.and_then(|selected| standby(scene, selected))];
    cautions
        .chain(remarks.into_iter().flatten().map(|message| SceneNotice { kind: None, quiet: true, message }))
        .collect()
}

fn standby(scene: &Scene, selected: &Solved) -> Option<String> {
    let left_out = scene.figures.iter().any(|figure| matches!(figure.metric, Metric::Energy | Metric::EnergyPerBit));
    let energy = &selected.account.sender;
    let times = energy.total_joules_per_packet.value / energy.active_joules_per_packet.value - 1.0;
    (left_out && times > 1.0).then(|| {
        format!(
            "Standby, sleep and idle listening, which the energy plot leaves out, cost {} times what it shows.",
            rounded(times)
        )
    })
}

fn coinciding(scene: &Scene, shown: &[(usize, &Solved)]) -> Option<String> {
    let of_delivery = [Metric::Delivery, Metric::Throughput, Metric::ThroughputPerNode];
    let is_plotted = scene.figures.iter().any(|figure| of_delivery.contains(&figure.metric));
    let highest = shown.iter().map(|(_, design)| design.outcome.delivery).fold(0.0, f64::max);
    let alike = shown.iter().all(|(_, design)| {
        design.outcome.bottleneck == Bottleneck::Channel && design.outcome.delivery >= (1.0 - SAME_DELIVERY) * highest
    });
    let slowest = shown.iter().map(|(_, design)| design.link.sender.service_seconds).fold(0.0, f64::max);
    (is_plotted && shown.len() > 1 && alike && slowest > 0.0).then(|| {
        format!(
            "These designs deliver alike. As traffic grows, the channel fills before crypto does: sealing takes {} at most.",
            quantity(slowest, "s")
        )
    })
}
