use airtoll_hardware::Processor;
use airtoll_model::evaluate::evaluate;
use airtoll_model::metric::Metric;
use airtoll_model::report::Report;
use airtoll_model::scenario::ScenarioJson;
use airtoll_model::scenario::parameters::keys::COUNTED;
use airtoll_model::working::{WorkingRequest, working};
use serde_json::{Value, json};

fn scenario(exchange: &str, hardware: &str, network: Value) -> Value {
    let id = if network["kind"] == "wifi" { "ccmp" } else { "wpan-enc-mic-32" };
    let (suite, end) = (json!({ "id": id, "keyExchange": exchange }), json!({ "hardware": hardware }));
    let traffic = json!({ "payloadBytes": 20, "packetsPerSecond": 0.01 });
    json!({ "version": 1, "suite": suite, "sender": end, "receiver": end, "network": network, "traffic": traffic })
}

fn lone(exchange: &str, hardware: &str) -> Value {
    scenario(exchange, hardware, json!({ "nodes": 1 }))
}

fn report(json: &Value) -> Report {
    evaluate(&ScenarioJson(json.clone())).unwrap()
}

fn assert_near(value: f64, expected: f64, share: f64) {
    assert!((value / expected - 1.0).abs() <= share, "{value} is not {expected}");
}

#[test]
fn every_exchange_has_a_price_and_a_working_everywhere() {
    for (exchange, processor) in COUNTED.iter().flat_map(|one| Processor::all().iter().map(move |on| (one, on))) {
        for network in [
            json!({ "beaconOrder": 5, "superframeOrder": 3 }),
            json!({ "kind": "wifi", "topology": "relay" }),
            json!({ "kind": "kilavi", "hops": 2 }),
        ] {
            let json = scenario(exchange.info.id, processor.id, network);
            let priced = report(&json).key_exchange.unwrap();
            assert!(priced.joules > 0.0 && priced.seconds > 0.0 && priced.frames >= priced.messages, "{json}");
            let request = WorkingRequest { scenario: ScenarioJson(json), metric: Metric::KeyExchangeEnergy };
            assert_near(working(&request).unwrap().steps.last().unwrap().value, priced.joules, 1e-12);
        }
    }
}

#[test]
fn edhoc_on_an_avr_is_eight_multiplications_and_four_spent_listening() {
    let priced = report(&lone("edhoc", "atmega644")).key_exchange.unwrap();
    let four = 4.0 * 35.5e6 / 8e6;
    assert!((2.0 * four..2.0 * four + 1.0).contains(&priced.seconds), "{}", priced.seconds);
    let mut quick_peer = lone("edhoc", "atmega644");
    quick_peer["receiver"] = json!({ "hardware": "host-i7" });
    // The CC2420 listens at 18.8 mA and 3 V.
    assert_near(priced.joules - report(&quick_peer).key_exchange.unwrap().joules, four * 18.8e-3 * 3.0, 0.03);
}

#[test]
fn long_messages_are_fragmented_and_bit_errors_repeat_them() {
    let [clean, noisy] = [0.0, 1e-3].map(|rate| {
        report(&scenario("ml-kem-768", "asic", json!({ "nodes": 1, "bitErrorRate": rate }))).key_exchange.unwrap()
    });
    // 104 bytes fit a fragment.
    assert_eq!((clean.bytes, clean.frames), (2320, 12 + 11 + 1));
    // A fragment of 126 bytes on the air is intact 36% of the time, and its ACK 92%.
    assert_near(noisy.seconds / clean.seconds, 1.0 / (0.365 * 0.916), 0.12);
}

#[test]
fn an_exchange_is_spread_over_the_life_that_ends_first() {
    let plain = report(&lone("pre-shared", "nrf52840"));
    for (packets, hours, life) in [(100.0, 10.0, 100.0), (1e6, 10.0, 360.0), (1e6, 0.001, 1.0)] {
        let mut json = lone("edhoc", "nrf52840");
        (json["suite"]["packetsPerKey"], json["suite"]["rekeyHours"]) = (json!(packets), json!(hours));
        let Report { energy, key_exchange, .. } = report(&json);
        let each = key_exchange.unwrap().joules / life;
        assert_near(energy.parts.key_exchange, each, 1e-12);
        assert_near(energy.active_joules_per_packet - plain.energy.active_joules_per_packet, each, 1e-3);
        assert!(energy.battery_seconds < plain.energy.battery_seconds);
    }
    assert!(plain.key_exchange.is_none());
}

#[test]
fn a_packet_that_is_dropped_unsealed_uses_up_no_key() {
    let watts = |rate: f64, life: Value| {
        let mut json = lone("edhoc", "ds80c323");
        json["traffic"]["packetsPerSecond"] = json!(rate);
        json["sender"]["cryptoMs"] = json!(100);
        (json["suite"]["packetsPerKey"], json["suite"]["rekeyHours"]) = (life[0].clone(), life[1].clone());
        let Report { energy, key_exchange, .. } = report(&json);
        (energy.parts.key_exchange * rate, key_exchange.unwrap().joules)
    };
    // Ten packets a second are sealed, however many are offered.
    for rate in [100.0, 1000.0] {
        for (life, keys_a_second) in [(json!([500, 10]), 10.0 / 500.0), (json!([1e6, 1]), 1.0 / 3600.0)] {
            let (watts, joules) = watts(rate, life);
            assert_near(watts, joules * keys_a_second, 1e-6);
        }
    }
}

#[test]
fn what_does_not_fit_or_belong_gets_a_caution() {
    let said = |json: Value| report(&json).cautions.into_iter().map(|caution| caution.message).collect::<String>();
    assert!(said(lone("ml-kem-768", "atmega644")).contains("of RAM, and the ATmega644 has"));
    assert!(said(lone("ml-kem-768", "nrf52840")).starts_with("Hypothetical"));
    assert!(said(lone("wpa2-psk", "nrf52840")).contains("WPA2 passphrase with 802.15.4"));
    assert!(!said(lone("edhoc", "nrf52840")).contains("Hypothetical"));
    let mut often = lone("edhoc", "atmega644");
    // An exchange takes 36 s, and a packet comes every 100 s.
    often["suite"]["packetsPerKey"] = json!(1);
    assert!(said(often.clone()).contains("Keys change so often"));
    often["traffic"]["packetsPerSecond"] = json!(0.04);
    assert!(said(often.clone()).contains("Keys end faster than") && !said(often.clone()).contains("so often"));
    let mut set_up = lone("pre-shared", "ds80c323");
    (set_up["suite"], set_up["traffic"]) = (json!({ "id": "mkp-dmac" }), json!({ "packetsPerSecond": 1 }));
    assert!(!said(set_up.clone()).contains("Keys"));
    set_up["suite"]["rekeyHours"] = json!(0.01);
    assert!(said(set_up.clone()).contains("Keys end faster than"));
    // A quick sender does not help a slow receiver.
    set_up["sender"]["hardware"] = json!("host-i7");
    assert!(said(set_up.clone()).contains("Keys end faster than"));
    set_up["receiver"]["hardware"] = json!("host-i7");
    assert!(!said(set_up).contains("Keys"));
    often["suite"]["rekeyHours"] = json!(0);
    assert_eq!(evaluate(&ScenarioJson(often)).unwrap_err().field, "suite.rekeyHours");
}
