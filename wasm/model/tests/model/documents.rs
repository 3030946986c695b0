use airtoll_model::document::open;
use serde_json::{Value, json};

use crate::support::opening_json;

fn document(edit: impl FnOnce(&mut Value)) -> Value {
    let mut json = json!({ "format": 1, "model": 2, "scenes": [opening_json()] });
    edit(&mut json);
    json
}

#[test]
fn what_is_opened_saves_and_opens_the_same() {
    let opened = open(&document(|_| {})).unwrap();
    assert!(opened.notices.is_empty());
    assert_eq!(open(&json!(opened.document)).unwrap().document, opened.document);
}

#[test]
fn a_bare_scenario_gets_four_plots_against_packet_rate() {
    let scene = open(&json!({ "version": 1 })).unwrap().document.scenes.remove(0);
    assert_eq!((scene.figures.len(), scene.x.parameter.as_str()), (4, "traffic.packetsPerSecond"));
}

#[test]
fn another_model_version_opens_with_a_notice() {
    assert!(open(&document(|json| json["model"] = json!(7))).unwrap().notices[0].contains("version 7"));
}

#[test]
fn faults_are_named_by_their_path() {
    let cases = [
        ("/format", json!(2), "format", "newer"),
        ("/scenes", json!([]), "scenes", "from 1 to 100"),
        ("/scenes/0/selected", json!(3), "scenes[0].selected", "less than 3"),
        ("/scenes/0/selected", json!("one"), "scenes[0].selected", "whole number"),
        ("/scenes/0/figures/0/metric", json!("latncy"), "scenes[0].figures[0].metric", "\"latency\""),
        ("/scenes/0/figures/0", json!({ "metric": "latency", "mni": 1 }), "scenes[0].figures[0].mni", "\"min\""),
        ("/scenes/0/x/parameter", json!("network.kind"), "scenes[0].x.parameter", "not a number"),
        ("/scenes/0/x/max", json!(0.1), "scenes[0].x.max", "above"),
        ("/scenes/0/designs/1/overrides", json!({ "traffic": {} }), "scenes[0].designs[1].overrides.traffic", "share"),
        ("/scenes/0/scenario/sender/clockMhz", json!(-1), "scenes[0].scenario.sender.clockMhz", "from 0.001"),
    ];
    for (pointer, value, field, words) in cases {
        let problem = open(&document(|json| *json.pointer_mut(pointer).unwrap() = value)).unwrap_err();
        assert!(problem.field == field && problem.message.contains(words), "{problem:?}");
    }
}
