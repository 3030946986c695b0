//! Boards, engines, overheads and Wi-Fi's sleep.

use airtoll_model::evaluate::{Setup, evaluate};
use airtoll_model::metric::Metric;
use airtoll_model::scenario::ScenarioJson;
use serde_json::{Value, json};

/// The report, as JSON, of one sender with both ends alike.
fn report(end: Value, suite: &str, mut rest: Value) -> Value {
    (rest["version"], rest["suite"]["id"], rest["network"]["nodes"]) = (1.into(), suite.into(), 1.into());
    (rest["sender"], rest["receiver"]) = (end.clone(), end);
    json!(evaluate(&ScenarioJson(rest)).unwrap())
}

fn at(report: &Value, pointer: &str) -> f64 {
    report.pointer(pointer).and_then(Value::as_f64).unwrap_or_else(|| panic!("no {pointer}"))
}

fn kinds(report: &Value) -> Vec<&str> {
    report["cautions"].as_array().unwrap().iter().map(|caution| caution["kind"].as_str().unwrap()).collect()
}

const SEALING: &str = "/crypto/sender/seconds";

#[test]
fn an_engine_does_only_what_the_real_one_does() {
    let gain = |hardware: &str, suite: &str| {
        let [on, off] =
            [true, false].map(|engine| report(json!({ "hardware": hardware, "engine": engine }), suite, json!({})));
        (at(&off, SEALING) / at(&on, SEALING), kinds(&on).contains(&"in-software"))
    };
    assert!(matches!(gain("atmega644", "wpan-enc-mic-64"), (40.0..42.0, false)));
    assert_eq!(gain("atmega644", "mkp-dmac"), (1.0, true));
    assert_eq!(gain("nrf52840", "ascon"), (1.0, true));
    assert!(matches!(gain("nrf52840", "gcmp"), (1.1..1.6, true)));
    // Its bus costs more than the AT86RF233's engine saves.
    assert!(gain("samr21", "wpan-enc-mic-64").0 < 1.0);
}

#[test]
fn cores_take_turns_on_one_engine() {
    let on =
        |cores: u32| at(&report(json!({ "hardware": "nrf52840", "cores": cores }), "mkp-dmac", json!({})), SEALING);
    assert_eq!(on(1), on(2));
}

#[test]
fn overheads_are_named_parts_that_sum_to_their_totals() {
    for (hardware, kind) in [("nrf52840", "wpan"), ("samr21", "wpan"), ("esp32", "wifi"), ("atmega644", "kilavi")] {
        let [on, off] = [true, false].map(|overheads| {
            let rest = json!({ "network": { "kind": kind }, "traffic": { "packetsPerSecond": 1 } });
            report(json!({ "hardware": hardware, "overheads": overheads }), "wpan-enc-mic-32", rest)
        });
        for part in [
            "/latency/parts/waking",
            "/latency/parts/bus",
            "/latency/parts/stack",
            "/energy/parts/waking",
            "/energy/parts/stack",
        ] {
            assert!(at(&on, part) > 0.0 && at(&off, part) == 0.0, "{hardware} {part}");
        }
        for (whole, total) in [("latency", "meanSeconds"), ("energy", "totalJoulesPerPacket")] {
            let sum: f64 = on[whole]["parts"].as_object().unwrap().values().filter_map(Value::as_f64).sum();
            assert!((sum / on[whole][total].as_f64().unwrap() - 1.0).abs() < 1e-9, "{hardware} {whole}");
        }
    }
}

#[test]
fn each_way_to_sleep_wins_at_some_rate() {
    let best = |rate: f64| {
        let watts = |sleep: &&str| {
            let rest =
                json!({ "network": { "kind": "wifi" }, "traffic": { "packetsPerSecond": rate, "payloadBytes": 100 } });
            at(&report(json!({ "hardware": "esp32", "wifiSleep": sleep }), "ccmp", rest), "/energy/averageWatts")
        };
        ["awake", "light", "deep"].into_iter().min_by(|a, b| watts(a).total_cmp(&watts(b))).unwrap()
    };
    assert_eq!([best(0.001), best(1.0), best(500.0)], ["deep", "light", "awake"]);
}

#[test]
fn a_wifi_sender_idles_between_frames() {
    let rest = json!({ "network": { "kind": "wifi" }, "traffic": { "packetsPerSecond": 10 } });
    let watts = at(&report(json!({ "hardware": "arm9" }), "ccmp", rest), "/energy/averageWatts");
    assert!((0.815..0.83).contains(&watts), "{watts}");
}

#[test]
fn the_fastest_ascon_has_nists_slopes() {
    for (hardware, mhz, slope) in [("atmega644", 8e6, 6976.0), ("samr21", 48e6, 1916.0), ("nrf52840", 64e6, 710.0)] {
        let cycles = |bytes: u32| {
            let rest = json!({ "prices": "best", "traffic": { "payloadBytes": bytes } });
            mhz * at(&report(json!({ "hardware": hardware }), "ascon", rest), SEALING)
        };
        assert!(((cycles(80) - cycles(16)) / 4.0 / slope - 1.0).abs() < 0.01, "{hardware}");
    }
}

#[test]
fn an_unknown_size_is_a_gap() {
    let sizes = |hardware: &str, suite: &str| {
        let crypto = &report(json!({ "hardware": hardware }), suite, json!({}))["crypto"];
        (crypto["area"].as_f64(), crypto["codeBytes"].as_f64())
    };
    assert_eq!(sizes("fpga", "wpan-enc-mic-64"), (Some(1434.0), None));
    assert_eq!(sizes("fpga", "chacha20-poly1305"), (Some(4748.0 + 7938.0), None));
    assert_eq!(sizes("atmega644", "rc5-cmac"), (None, Some(716.0 + 366.0)));
    assert_eq!([sizes("fpga", "wep"), sizes("asic", "ccmp"), sizes("nrf52840", "ccmp")], [(None, None); 3]);
}

#[test]
fn a_relay_spends_more_than_the_receiver_on_sending() {
    for network in [json!({ "kind": "wifi", "topology": "relay" }), json!({ "kind": "kilavi", "hops": 2 })] {
        let relayed = report(json!({}), "none", json!({ "network": network }));
        assert!(at(&relayed, "/relayEnergy/parts/sending") > at(&relayed, "/receiverEnergy/parts/sending"));
    }
    assert!(report(json!({}), "none", json!({})).get("relayEnergy").is_none());
}

#[test]
fn an_impossible_set_up_is_priced_with_a_caution() {
    let slow = json!({ "packetsPerSecond": 1e-4 });
    for (end, suite, rest, kind) in [
        (json!({ "hardware": "fpga" }), "none", json!({}), "battery-overloaded"),
        (
            json!({ "hardware": "nrf52840" }),
            "none",
            json!({ "traffic": slow, "battery": { "kind": "two-aa" } }),
            "beyond-shelf-life",
        ),
        (json!({ "hardware": "esp32" }), "none", json!({}), "unsuited-radio"),
        (json!({}), "none", json!({ "network": { "bandMhz": 915 } }), "unsuited-radio"),
        (json!({}), "none", json!({ "network": { "bandMhz": 868 } }), "forbidden"),
        (json!({ "clockMhz": 20 }), "none", json!({}), "overclocked"),
        (json!({ "cores": 2 }), "mkp-dmac", json!({}), "extra-cores"),
        (json!({}), "none", json!({ "network": { "kind": "wifi" }, "traffic": { "payloadBytes": 2297 } }), "forbidden"),
        (
            json!({}),
            "wpan-enc",
            json!({ "suite": { "edition": 2003 }, "traffic": { "payloadBytes": 98 } }),
            "forbidden",
        ),
    ] {
        assert!(kinds(&report(end.clone(), suite, rest.clone())).contains(&kind), "{kind}: {end} {rest}");
    }
    assert!(kinds(&report(json!({}), "wpan-enc-mic-64", json!({}))).is_empty());
    let longest = json!({ "network": { "kind": "wifi" }, "traffic": { "payloadBytes": 2296 } });
    assert!(!kinds(&report(json!({}), "gcmp", longest)).contains(&"forbidden"));
}

#[test]
fn a_constant_that_makes_no_sense_is_refused() {
    for (end, field) in [
        (
            json!({ "hardware": { "base": "arm9", "constants": { "engineBlockUs": 3 } } }),
            "sender.hardware.constants.engineBlockUs",
        ),
        (json!({ "radio": { "base": "cc2420", "constants": { "bootMs": 3 } } }), "sender.radio.constants.bootMs"),
        (json!({ "radio": { "base": "esp32", "constants": { "beaconMs": 500 } } }), "sender.radio.constants.beaconMs"),
    ] {
        assert_eq!(evaluate(&ScenarioJson(json!({ "version": 1, "sender": end }))).unwrap_err().field, field);
    }
}

#[test]
fn an_access_points_estimated_overheads_make_latency_an_estimate() {
    let is_estimate = |overheads: bool| {
        let (network, access_point) =
            (json!({ "kind": "wifi", "topology": "relay" }), json!({ "overheads": overheads }));
        let json = json!({ "version": 1, "suite": { "id": "none" }, "network": network, "accessPoint": access_point });
        Setup::new(&ScenarioJson(json).read().unwrap()).unwrap().solve().unwrap().basis(Metric::Latency).is_estimate()
    };
    assert_eq!([false, true].map(is_estimate), [false, true]);
}
