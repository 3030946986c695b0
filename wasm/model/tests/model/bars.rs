use airtoll_model::bars::{SceneBars, scene_bars};
use airtoll_model::job::{Budget, SceneJob};
use airtoll_model::scene::read_scene;
use serde_json::{Value, json};

use crate::support::{assert_near, opening, report};

fn bars(edit: impl FnOnce(&mut Value)) -> SceneBars {
    scene_bars(&SceneJob { scene: opening(edit), budget: Budget::default() }).unwrap().result.unwrap()
}

fn latency(bars: &SceneBars, group: &str, series: usize) -> Option<f64> {
    let at = bars.groups.iter().position(|name| name == group).unwrap_or_else(|| panic!("{:?}", bars.groups));
    bars.bars[at * bars.series.len() + series].values[0].value
}

#[test]
fn the_designs_bars_are_the_read_out_and_their_parts_add_up() {
    let metrics = ["latency", "energy", "averagePower", "energyPerBit"];
    let edit = |json: &mut Value| {
        (json["x"], json["figures"]) =
            (json!({ "parameter": "design" }), metrics.map(|it| json!({ "metric": it })).into());
    };
    let (scene, bars) = (opening(edit), bars(edit));
    for (design, bar) in read_scene(&scene).unwrap().designs.iter().zip(&bars.bars) {
        for (figure, value) in scene.figures.iter().zip(&bar.values) {
            assert_eq!(value.value, design.values.get(figure.metric));
            assert_near(value.parts.iter().map(|(_, part)| part).sum(), value.value.unwrap(), 1e-12);
        }
        let report = design.report.as_ref().unwrap();
        assert_near(bar.values[0].parts[0].1, report.crypto.sender.seconds, 1e-9);
        assert_near(bar.values[1].parts[0].1, report.energy.parts.crypto / report.delivery_ratio, 1e-9);
    }
}

#[test]
fn suites_make_the_groups_and_what_else_differs_the_series() {
    let x = json!({ "parameter": "suite.id", "values": ["none", "ascon", "mkp-dmac"] });
    let whole = bars(|json| json["x"] = x.clone());
    assert_eq!(whole.groups, ["No security", "DMAC, 1 key, 1 core", "DMAC, 2 keys, 2 cores", "Ascon"]);
    assert_eq!(whole.bars.iter().map(|bar| bar.selected).collect::<Vec<_>>(), [false, false, true, false]);

    let bars = bars(|json| (json["x"], json["designs"][1]["overrides"]["suite"]["keys"]) = (x, json!(2)));
    assert_eq!(bars.groups, ["No security", "DMAC", "Ascon"]);
    assert_eq!(bars.series, ["1 core", "2 cores"]);
    let end = json!({ "hardware": "atmega644", "clockMhz": 1, "cores": 2 });
    let traffic = json!({ "payloadBytes": 90, "packetsPerSecond": 5 });
    let alone = report(json!({ "suite": { "id": "ascon" }, "sender": end, "receiver": end, "traffic": traffic }));
    assert_eq!(latency(&bars, "Ascon", 1), alone.latency.mean_seconds);
}

#[test]
fn other_hardware_runs_at_its_own_clock_and_against_the_baseline_on_the_same() {
    let bars = bars(|json| (json["x"], json["relative"]) = (json!({ "parameter": "sender.hardware" }), json!(true)));
    assert_eq!(bars.baseline, "No security");
    let on_arm = |suite: Value| {
        let (end, traffic) = (json!({ "hardware": "arm9" }), json!({ "payloadBytes": 90, "packetsPerSecond": 5 }));
        report(json!({ "suite": suite, "sender": end, "receiver": end, "traffic": traffic }))
            .latency
            .mean_seconds
            .unwrap()
    };
    let change = on_arm(json!({ "id": "mkp-dmac", "keys": 1 })) / on_arm(json!({})) - 1.0;
    assert_near(latency(&bars, "ARM9, CC2420 radio", 1).unwrap(), change, 1e-12);
    assert_eq!(latency(&bars, "ATmega644, 1 MHz, CC2420 radio", 0), Some(0.0));
    assert!(bars.bars.iter().step_by(3).all(|bar| bar.values[0].range.is_none()));
}

#[test]
fn a_frame_that_does_not_fit_is_a_gap_with_its_reason() {
    let bars = bars(|json| {
        (json["x"], json["scenario"]["traffic"]["payloadBytes"]) = (json!({ "parameter": "suite.id" }), json!(110));
    });
    assert!(latency(&bars, "No security", 0).is_some() && latency(&bars, "Ascon", 0).is_none());
    assert!(bars.bars.iter().filter_map(|bar| bar.values[0].gap.as_ref()).all(|gap| gap.contains("127")));
}
