use airtoll_hardware::Radio;
use airtoll_model::networks::NETWORKS;
use airtoll_model::scene::read_scene;
use serde_json::json;

use crate::support::{opening, report};

#[test]
fn an_ends_own_radio_prices_that_end_alone() {
    let watts = |scenario| {
        let report = report(scenario);
        (report.energy.average_watts, report.receiver_energy.average_watts)
    };
    let (usual, other) = (watts(json!({})), watts(json!({ "network": { "radio": "nrf52840" } })));
    assert!(usual.0 != other.0 && usual.1 != other.1);
    assert_eq!(watts(json!({ "sender": { "radio": "nrf52840" } })), (other.0, usual.1));
    assert_eq!(
        watts(json!({ "network": { "radio": "nrf52840" }, "sender": { "radio": "cc2420" } })),
        (usual.0, other.1)
    );
}

#[test]
fn designs_that_differ_in_their_radio_say_so() {
    let scene = opening(|json| json["designs"][0]["overrides"]["sender"] = json!({ "radio": "nrf52840" }));
    let reading = read_scene(&scene).unwrap();
    assert!(reading.designs[0].name.contains("nRF52840"), "{}", reading.designs[0].name);
    let shared: Vec<_> = reading.assumptions.iter().filter(|phrase| phrase.contains("radio")).collect();
    assert_eq!(shared, ["receiver CC2420 radio"]);
}

#[test]
fn every_network_names_radios_that_exist_and_answers_with_its_defaults() {
    for network in NETWORKS {
        assert!(network.radios.iter().all(|id| Radio::find(id).is_some()), "{}", network.id);
        for suite in network.suites {
            let scenario = json!({ "suite": { "id": suite }, "network": { "kind": network.id } });
            assert!(report(scenario).delivery_ratio > 0.5, "{suite:?} on {}", network.id);
        }
    }
}
