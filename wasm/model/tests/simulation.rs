//! Scenarios and scenes answered by simulation.

use airtoll_model::document::Scene;
use airtoll_model::evaluate::evaluate;
use airtoll_model::job::{Budget, SceneJob};
use airtoll_model::read::typed;
use airtoll_model::simulation::{check_scene, simulate_scenario};
use serde_json::{Value, json};

fn simulated(scenario: &Value, seed: u32) -> Value {
    let request = typed(&json!({ "scenario": scenario, "seed": seed, "packets": 20_000 })).unwrap();
    json!(simulate_scenario(&request).unwrap())
}

fn busy_receiver(arrivals: &str) -> Value {
    json!({
        "version": 1,
        "suite": { "id": "none" },
        "receiver": { "cryptoMs": 6, "queue": 1 },
        "network": { "nodes": 14 },
        "traffic": { "payloadBytes": 70, "packetsPerSecond": 1.5, "arrivals": arrivals, "flows": 8 }
    })
}

/// The finished check of a scene with these fields changed.
fn checked(scenario: &Value, changes: Value) -> Value {
    let mut scene = json!({
        "scenario": scenario,
        "designs": [{ "style": 0, "overrides": {} }, { "style": 1, "overrides": { "sender": { "cryptoMs": 10 } } }],
        "x": { "parameter": "traffic.packetsPerSecond", "min": 0.25, "max": 2 },
        "figures": [{ "metric": "latency" }],
        "simulation": { "seed": 5, "packets": 20_000 }
    });
    scene.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let scene: Scene = typed(&scene).unwrap();
    let job = SceneJob { scene, budget: Budget::of(7000) };
    let mut slices = std::iter::repeat_with(|| check_scene(&job).unwrap());
    json!(slices.find(|slice| slice.progress.is_finished()).unwrap().result)
}

fn number(value: &Value, pointer: &str) -> f64 {
    value.pointer(pointer).and_then(Value::as_f64).unwrap_or_else(|| panic!("{pointer} is missing"))
}

#[test]
fn a_quiet_network_costs_the_same_simulated_as_modelled() {
    for kind in ["wpan", "wifi", "kilavi"] {
        let scenario =
            json!({ "version": 1, "network": { "kind": kind, "nodes": 2 }, "traffic": { "packetsPerSecond": 0.1 } });
        let (modelled, simulated) = (json!(evaluate(&typed(&scenario).unwrap()).unwrap()), simulated(&scenario, 1));
        assert_eq!(modelled["crypto"], simulated["crypto"]);
        for pointer in [
            "/energy/activeJoulesPerPacket",
            "/energy/averageWatts",
            "/receiverEnergy/averageWatts",
            "/latency/meanSeconds",
            "/throughputBitsPerSecond",
        ] {
            let ratio = number(&simulated, pointer) / number(&modelled, pointer);
            assert!((ratio - 1.0).abs() < 0.01, "{kind} {pointer}: {ratio}");
        }
    }
}

#[test]
fn a_scene_gives_the_numbers_of_its_scenario_under_the_same_seed() {
    let scenario = busy_receiver("poisson");
    let check = checked(&scenario, json!({}));
    assert_eq!(check["current"]["details"], simulated(&scenario, 5)["simulation"]);
    assert_ne!(check["current"]["details"], simulated(&scenario, 6)["simulation"]);
    assert_eq!(check["compared"], 2 * 8);
    assert_eq!(check["disagreements"], json!([]));
}

#[test]
fn bursts_that_the_model_does_not_assume_are_a_disagreement() {
    let check = checked(&busy_receiver("bursty"), json!({}));
    assert!(check["disagreements"].as_array().unwrap().len() >= 8);
}

#[test]
fn a_relative_scene_gets_changes_over_the_simulated_baseline() {
    let scenario = busy_receiver("poisson");
    let (absolute, relative) = (checked(&scenario, json!({})), checked(&scenario, json!({ "relative": true })));
    let first =
        |check: &Value, design: usize, field: &str| number(check, &format!("/series/{design}/points/0/{field}"));
    assert_eq!(first(&relative, 0, "y"), 0.0);
    assert_eq!(first(&relative, 1, "y"), first(&absolute, 1, "y") / first(&absolute, 0, "y") - 1.0);
    assert!(first(&relative, 1, "low") < first(&relative, 1, "y"));
}

#[test]
fn frames_that_do_not_fit_leave_gaps() {
    let along_payload =
        json!({ "x": { "parameter": "traffic.payloadBytes", "scale": "linear", "min": 20, "max": 200 } });
    let check = checked(&busy_receiver("poisson"), along_payload);
    let xs: Vec<f64> =
        check["series"][0]["points"].as_array().unwrap().iter().map(|point| number(point, "/x")).collect();
    assert_eq!(xs, [20.0, 50.0, 70.0, 80.0, 110.0]);
}

#[test]
fn a_length_out_of_range_is_refused_by_name() {
    let request = typed(&json!({ "scenario": { "version": 1 }, "packets": 10 })).unwrap();
    assert_eq!(simulate_scenario(&request).err().unwrap().field, "packets");
}
