//! The working and the break-even rate, against the reports that they explain.

use airtoll_model::evaluate::{Setup, evaluate};
use airtoll_model::metric::{METRICS, Metric};
use airtoll_model::scenario::ScenarioJson;
use airtoll_model::spending::{Rivalry, spending};
use airtoll_model::working::{WorkingRequest, working};
use serde_json::{Value, json};

fn value_of(scenario: &Value, metric: Metric) -> f64 {
    let scenario = ScenarioJson(scenario.clone()).read().unwrap();
    Setup::new(&scenario).unwrap().solve().unwrap().values().get(metric).unwrap()
}

#[test]
fn every_working_ends_in_the_reported_value() {
    let networks = [json!({}), json!({ "kind": "wifi", "topology": "relay" }), json!({ "kind": "kilavi", "hops": 2 })];
    for network in networks {
        let scenario = json!({
            "version": 1,
            "suite": { "id": "rc5-cmac", "rounds": 16, "keyExchange": "edhoc", "rekeyHours": 2 },
            "sender": { "cores": 2, "powerGating": true },
            "network": network,
        });
        let lacks = |metric| match metric {
            Metric::RelayPower => network == json!({}),
            Metric::CodeBytes => network["kind"] == "wifi",
            _ => metric == Metric::Area,
        };
        for info in METRICS.iter().filter(|info| !lacks(info.id)) {
            let steps = working(&WorkingRequest { scenario: ScenarioJson(scenario.clone()), metric: info.id }).unwrap();
            let value = value_of(&scenario, info.id);
            match steps.steps.last() {
                Some(last) => assert_eq!(last.value, value, "{}", info.label),
                None => assert_eq!(steps.given[0].shown, format!("{value} bytes"), "{}", info.label),
            }
        }
    }
}

fn one_node(sender: &Value, rate: f64) -> Value {
    json!({
        "version": 1,
        "suite": { "id": "wpan-enc-mic-64" },
        "sender": sender,
        "receiver": { "hardware": "asic" },
        "network": { "nodes": 1 },
        "traffic": { "payloadBytes": 70, "packetsPerSecond": rate },
    })
}

fn rivalry(first: &Value, second: &Value) -> Rivalry {
    let scene = json!({
        "scenario": one_node(&json!({}), 1.0),
        "designs": [{ "style": 0, "overrides": { "sender": first } }, { "style": 1, "overrides": { "sender": second } }],
        "x": { "parameter": "traffic.packetsPerSecond" },
        "figures": [{ "metric": "averagePower" }],
    });
    spending(&serde_json::from_value(scene).unwrap()).unwrap().rivals.remove(0)
}

#[test]
fn at_the_break_even_rate_the_reports_give_the_same_power() {
    let (arm9, mcs51) = (json!({ "hardware": "arm9" }), json!({ "hardware": "ds80c323" }));
    let Rivalry { frugal, break_even, ceiling, .. } = rivalry(&arm9, &mcs51);
    assert_eq!((frugal, ceiling), (1, None));
    let [first, second] =
        [arm9, mcs51].map(|sender| value_of(&one_node(&sender, break_even.unwrap()), Metric::AveragePower));
    assert!((first / second - 1.0).abs() < 1e-3, "{first} against {second}");
}

#[test]
fn the_fpga_would_beat_the_8051_only_at_a_rate_that_the_8051_cannot_seal() {
    let Rivalry { frugal, break_even, ceiling, .. } =
        rivalry(&json!({ "hardware": "fpga" }), &json!({ "hardware": "ds80c323" }));
    assert_eq!(frugal, 1);
    // 60 mW of standby, against some 14 blocks of 21 µJ.
    assert!((150.0..250.0).contains(&break_even.unwrap()), "{break_even:?}");
    assert_eq!(ceiling.unwrap().design, Some(1));
}

#[test]
fn the_channel_is_full_at_its_ceiling_by_the_report_too() {
    let mut scenario = one_node(&json!({}), 1.0);
    (scenario["network"], scenario["traffic"]) =
        (json!({ "kind": "kilavi", "nodes": 100 }), json!({ "payloadBytes": 8 }));
    let design = |style: u32, id: &str| json!({ "style": style, "overrides": { "sender": { "hardware": id } } });
    let scene = json!({
        "scenario": scenario,
        "designs": [design(0, "fpga"), design(1, "ds80c323")],
        "x": { "parameter": "traffic.packetsPerSecond" },
        "figures": [{ "metric": "averagePower" }],
    });
    let ceiling = spending(&serde_json::from_value(scene).unwrap()).unwrap().rivals.remove(0).ceiling.unwrap();
    scenario["traffic"]["packetsPerSecond"] = json!(ceiling.packets_per_second);
    let load = evaluate(&ScenarioJson(scenario)).unwrap().load;
    assert!(ceiling.design.is_none() && (load - 1.0).abs() < 0.01, "{ceiling:?}, at a load of {load}");
}

#[test]
fn some_designs_never_break_even() {
    let (one, two) = (json!({ "hardware": "arm9" }), json!({ "hardware": "arm9", "cores": 2 }));
    assert!(rivalry(&one, &one).tied);
    assert_eq!(rivalry(&two, &one), Rivalry { frugal: 1, other: 0, tied: false, break_even: None, ceiling: None });
}

#[test]
fn other_nodes_do_not_move_the_break_even_rate_of_boards() {
    let break_even = |nodes: u32| {
        let design = |style: u32, id: &str| json!({ "style": style, "overrides": { "suite": { "keyExchange": id } } });
        let scene = json!({
            "scenario": {
                "version": 1,
                "suite": { "id": "wpan-enc-mic-32", "rekeyHours": 24 },
                "sender": { "hardware": "nrf52840" },
                "receiver": { "hardware": "nrf52840" },
                "network": { "nodes": nodes, "capture": true },
                "traffic": { "payloadBytes": 60 },
            },
            "designs": [design(0, "edhoc"), design(1, "ml-kem-768")],
            "x": { "parameter": "traffic.packetsPerSecond" },
            "figures": [{ "metric": "averagePower" }],
        });
        spending(&serde_json::from_value(scene).unwrap()).unwrap().rivals[0].break_even
    };
    assert_eq!(break_even(10), break_even(1));
}
