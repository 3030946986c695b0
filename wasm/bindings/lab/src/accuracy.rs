//! How exact the analytical models are.

use std::collections::BTreeMap;

use airtoll_boundary::Problem;
use airtoll_model::networks::{MODEL_PAGES, ModelPage};
use airtoll_network::accuracy::{
    ModelAccuracy, ReferencePoint, capture_points, compare_model, periodic_points, wifi_points, wpan_points,
};
use airtoll_network::analytic::{ErrorClass, PERIODIC_ERROR, ROUGH_ERROR, SHORT_QUEUE_ERROR, StatedError};
use schemars::JsonSchema;
use serde::Serialize;

airtoll_boundary::calls! {
    accuracy => accuracy_report,
    modelPages => |()| Ok(MODEL_PAGES.iter().copied().flatten().collect::<Vec<&ModelPage>>()),
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct AccuracyReport {
    /// By the id of the model, for those that ns-3 has too, and then any variant's name.
    against_ns3: BTreeMap<&'static str, ModelAccuracy>,
    stated_errors: Vec<(ErrorClass, StatedError)>,
    /// What a queue of one or two adds to each.
    short_queue_error: StatedError,
    periodic_error: StatedError,
    /// That of the equations where curves are simulated instead.
    rough_error: StatedError,
}

fn accuracy_report((): ()) -> Result<AccuracyReport, Problem> {
    let compare = |points: Vec<ReferencePoint>| compare_model(&points).map_err(|unsolved| Problem::new("", unsolved.0));
    Ok(AccuracyReport {
        against_ns3: [
            ("wpan", compare(wpan_points())?),
            ("wpan-capture", compare(capture_points())?),
            ("wpan-periodic", compare(periodic_points())?),
            ("wifi", compare(wifi_points())?),
        ]
        .into(),
        stated_errors: ErrorClass::ALL.map(|class| (class, class.error())).to_vec(),
        short_queue_error: SHORT_QUEUE_ERROR,
        periodic_error: PERIODIC_ERROR,
        rough_error: ROUGH_ERROR,
    })
}
