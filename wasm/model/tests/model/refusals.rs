use airtoll_model::document::Document;
use airtoll_model::evaluate::evaluate;
use airtoll_model::read;
use airtoll_model::scenario::ScenarioJson;
use serde_json::{Value, json};

use crate::support::{report, try_report};

#[track_caller]
fn assert_refused(scenario: Value, field: &str, words: &str) {
    let problem = try_report(scenario).unwrap_err();
    assert_eq!(problem.field, field);
    assert!(problem.message.contains(words), "{}", problem.message);
}

#[test]
fn a_misspelt_name_gets_the_nearest_valid_one() {
    assert_refused(json!({ "trafic": {} }), "trafic", "\"traffic\"");
    assert_refused(json!({ "traffic": { "payload": 3 } }), "traffic.payload", "\"payloadBytes\"");
    assert_refused(json!({ "sender": { "clockMHz": 3 } }), "sender.clockMHz", "\"clockMhz\"");
    assert_refused(json!({ "suite": { "id": "cmmp" } }), "suite.id", "\"ccmp\"");
    let custom = json!({ "sender": { "hardware": { "base": "arm9", "constants": { "aesEncrpyt": 3 } } } });
    assert_refused(custom, "sender.hardware.constants.aesEncrpyt", "\"aesEncrypt\"");
}

#[test]
fn a_scenario_may_name_its_schema() {
    assert_eq!(json!(report(json!({ "$schema": "scenario.json" }))), json!(report(json!({}))));
    assert_refused(json!({ "sender": { "$schema": "" } }), "sender.$schema", "Unknown field");
}

#[test]
fn a_misplaced_field_is_told_its_place() {
    assert_refused(json!({ "nodes": 3 }), "nodes", "\"network.nodes\"");
    assert_refused(json!({ "network": { "payloadBytes": 3 } }), "network.payloadBytes", "\"traffic.payloadBytes\"");
}

#[test]
fn a_bad_value_is_told_what_would_work() {
    assert_refused(json!({ "suite": { "keys": 9 } }), "suite.keys", "from 1 to 8");
    assert_refused(json!({ "network": { "nodes": 2.5 } }), "network.nodes", "whole number");
    assert_refused(json!({ "network": { "nodes": "14" } }), "network.nodes", "whole number");
    assert_refused(json!({ "network": { "rateMbps": 11 } }), "network.rateMbps", "48 or 54");
    assert_refused(json!({ "traffic": { "packetsPerSecond": 0 } }), "traffic.packetsPerSecond", "0.00001");
    assert_refused(json!({ "sender": 3 }), "sender", "object");
    assert_refused(
        json!({ "network": { "beaconOrder": 2, "superframeOrder": 3 } }),
        "network.superframeOrder",
        "2 or less",
    );
}

#[test]
fn a_document_in_the_wrong_shape_is_told_the_right_one() {
    let refusal = |scenes: Value| {
        let problem = read::typed::<Document>(&json!({ "version": 1, "scenes": scenes })).map(drop).unwrap_err();
        format!("{}: {}", problem.field, problem.message)
    };
    assert_eq!(refusal(json!({})), "scenes: This must be a list.");
    assert_eq!(refusal(json!([[]])), "scenes[0]: This must be an object.");
    assert_eq!(refusal(json!([{ "view": { "plots": null } }])), "scenes[0].view: This must be a name in quotes.");
    assert_eq!(refusal(json!([{ "view": "plts" }])), r#"scenes[0].view: Unknown value "plts". Did you mean "plots"?"#);
    assert_eq!(refusal(json!([{ "viwe": 1 }])), r#"scenes[0].viwe: Unknown field "viwe". Did you mean "view"?"#);
}

#[test]
fn one_byte_too_many_is_told_the_largest_payload_that_fits() {
    let sized = |payload: u32| json!({ "suite": { "id": "wpan-enc-mic-128" }, "traffic": { "payloadBytes": payload } });
    let largest = 127 - (report(sized(1)).frame.mac_bytes as u32 - 1);
    assert_eq!(report(sized(largest)).frame.mac_bytes, 127);
    for payload in [largest + 1, 5000] {
        assert_refused(sized(payload), "traffic.payloadBytes", &format!("fits is {largest} bytes"));
    }
    assert_refused(sized(200), "traffic.payloadBytes", "The payload alone is 200 bytes, but a frame");
}

#[test]
fn the_version_is_required_and_a_newer_one_is_named() {
    for (scenario, words) in [(json!({}), "missing"), (json!({ "version": 2, "novelty": 1 }), "newer")] {
        let problem = evaluate(&ScenarioJson(scenario)).unwrap_err();
        assert!(problem.field == "version" && problem.message.contains(words), "{problem:?}");
    }
}
