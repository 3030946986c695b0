use airtoll_model::cautions::CautionKind;
use serde_json::{Value, json};

use crate::support::report;

fn kinds(scenario: Value) -> Vec<CautionKind> {
    report(scenario).cautions.iter().map(|caution| caution.kind).collect()
}

#[test]
fn a_pairing_that_no_standard_defines_is_hypothetical() {
    let wep_on = |kind| kinds(json!({ "suite": { "id": "wep" }, "network": { "kind": kind } }));
    assert!(wep_on("wpan").contains(&CautionKind::Hypothetical));
    assert!(!wep_on("wifi").contains(&CautionKind::Hypothetical));
}
