//! How exact the analytical models are.

use std::collections::BTreeMap;

use airtoll_boundary::Problem;
use airtoll_network::accuracy::{ModelAccuracy, ReferencePoint, compare_model, wifi_points, wpan_points};
use airtoll_network::analytic::{ErrorClass, SHORT_QUEUE_ERROR, StatedError};
use schemars::JsonSchema;
use serde::Serialize;

airtoll_boundary::calls! {
    accuracy => accuracy_report,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct AccuracyReport {
    /// By the id of the model, for those that ns-3 has too.
    against_ns3: BTreeMap<&'static str, ModelAccuracy>,
    stated_errors: Vec<(ErrorClass, StatedError)>,
    /// What a queue of one or two adds to each.
    short_queue_error: StatedError,
}

fn accuracy_report((): ()) -> Result<AccuracyReport, Problem> {
    let compare = |points: Vec<ReferencePoint>| compare_model(&points).map_err(|unsolved| Problem::new("", unsolved.0));
    Ok(AccuracyReport {
        against_ns3: [("wpan", compare(wpan_points())?), ("wifi", compare(wifi_points())?)].into(),
        stated_errors: ErrorClass::ALL.map(|class| (class, class.error())).to_vec(),
        short_queue_error: SHORT_QUEUE_ERROR,
    })
}
