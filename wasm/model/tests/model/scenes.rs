use airtoll_model::document::Scene;
use airtoll_model::evaluate::Method;
use airtoll_model::job::Budget;
use airtoll_model::metric::Metric;
use airtoll_model::read;
use airtoll_model::scene::{PlotRequest, ScenePlot, plot, read_scene};
use airtoll_model::sweep::sweep;
use airtoll_model::uncertainty::{RankingRequest, ranking};
use serde_json::json;

use crate::support::{assert_near, opening, report};

fn plotted(scene: Scene) -> ScenePlot {
    plot(&PlotRequest { scene, points: 65, budget: Budget::default() }, Method::EQUATIONS).unwrap().result.unwrap()
}

#[test]
fn designs_are_named_by_what_sets_them_apart() {
    let names: Vec<_> = read_scene(&opening(|_| {})).unwrap().designs.into_iter().map(|design| design.name).collect();
    assert_eq!(names, ["No security", "DMAC, 1 key, 1 core", "DMAC, 2 keys, 2 cores"]);
}

#[test]
fn a_board_is_named_without_its_own_radio() {
    let scene = opening(|json| {
        json["scenario"]["sender"] = json!({ "hardware": "nrf52840" });
        json["designs"][1]["overrides"] = json!({ "suite": { "id": "none" }, "sender": { "hardware": "esp32" } });
    });
    let designs = read_scene(&scene).unwrap().designs;
    assert!(designs[0].name.starts_with("No security, nRF52840") && designs[1].name.starts_with("No security, ESP32"));
    for design in designs {
        assert!(!design.name.contains("radio"), "{}", design.name);
    }
}

#[test]
fn hints_say_why_more_cannot_help() {
    let hint = |path: &str, keys: u32, cores: u32| {
        let scene = opening(|json| {
            json["designs"][2]["overrides"] =
                json!({ "suite": { "id": "mkp-dmac", "keys": keys }, "sender": { "cores": cores } });
        });
        json!(read_scene(&scene).unwrap().controls)[path]["hint"].as_str().unwrap_or_default().to_owned()
    };
    assert!(hint("suite.keys", 8, 8).starts_with("90 bytes are six blocks"));
    assert!(hint("suite.keys", 4, 4).contains("as with 3 keys"));
    assert!(hint("sender.cores", 2, 3).contains("only 2 cores"));
    assert_eq!(hint("sender.cores", 8, 8), "So short a payload has work for only 6 cores.");
    assert_eq!(hint("suite.keys", 2, 2) + &hint("sender.cores", 2, 2), "");
}

#[test]
fn overriding_hardware_sets_the_shared_clock_aside() {
    let scene = opening(|json| json["designs"][2]["overrides"]["sender"] = json!({ "hardware": "fpga" }));
    assert_eq!(json!(read_scene(&scene).unwrap().controls)["sender.clockMhz"]["value"], json!(50.0));
}

#[test]
fn the_reading_and_the_curves_agree_exactly() {
    let scene = opening(|json| json["x"] = json!({ "parameter": "network.nodes" }));
    let (reading, plot) = (read_scene(&scene).unwrap(), plotted(scene));
    let at = plot.x.values.iter().position(|nodes| *nodes == 14.0).unwrap();
    for (design, series) in reading.designs.iter().zip(&plot.figures[0].series) {
        assert_eq!(series.values[at], design.values.get(Metric::Latency));
        assert_eq!(series.current, series.values[at]);
    }
}

#[test]
fn slices_go_from_coarse_to_the_same_plot() {
    let scene = opening(|json| json["scenario"]["network"] = json!({ "nodes": 9 }));
    let request = PlotRequest { scene: scene.clone(), points: 65, budget: Budget::of(10) };
    let unfinished = std::iter::repeat_with(|| plot(&request, Method::EQUATIONS).unwrap())
        .take_while(|slice| !slice.progress.is_finished());
    let mut sizes: Vec<_> = unfinished.map(|slice| slice.result.map(|plot| plot.x.values.len())).collect();
    assert_eq!(sizes.len(), 3 * 65 / 10);
    sizes.dedup();
    assert_eq!(sizes, [None, Some(5), Some(9), Some(17), Some(33)]);
    let afresh = std::thread::spawn(move || json!(plotted(scene))).join().unwrap();
    assert_eq!(json!(plot(&request, Method::EQUATIONS).unwrap().result), afresh);
}

#[test]
fn payload_is_a_staircase_that_ends_in_an_explained_gap() {
    let plot = plotted(opening(|json| {
        json["x"] = json!({ "parameter": "traffic.payloadBytes" });
        json["figures"] = json!([{ "metric": "cryptoTime" }]);
    }));
    let series = &plot.figures[0].series[1];
    let at = |payload: usize| series.values[payload - 1];
    assert!(at(17) == at(32) && at(33) > at(32));
    assert!(at(120).is_none() && series.gaps[0].1.contains("largest payload"));
}

#[test]
fn a_crossover_lies_where_the_two_designs_are_equal() {
    let plot = plotted(opening(|json| {
        let fixed = json!({ "sender": { "cryptoMs": 10 } });
        json["designs"][0]["overrides"] = fixed;
        json["x"] = json!({ "parameter": "sender.clockMhz", "min": 1, "max": 16 });
        json["figures"] = json!([{ "metric": "cryptoTime" }]);
    }));
    let crossing = plot.figures[0].crossovers.iter().find(|crossing| crossing.designs == [0, 1]).unwrap();
    let at_one_megahertz = plot.figures[0].series[1].current.unwrap();
    assert_near(crossing.from, at_one_megahertz / 0.010, 0.001);
}

#[test]
fn relative_curves_are_changes_over_the_baseline() {
    let (absolute, relative) = (plotted(opening(|_| {})), plotted(opening(|json| json["relative"] = json!(true))));
    let value = |plot: &ScenePlot, design: usize| plot.figures[0].series[design].values[10].unwrap();
    assert_eq!(value(&relative, 0), 0.0);
    assert_near(value(&relative, 2), value(&absolute, 2) / value(&absolute, 0) - 1.0, 1e-12);
}

#[test]
fn an_estimate_has_a_band_around_its_curve() {
    let plot = plotted(opening(|json| {
        json["designs"][2]["overrides"] = json!({ "suite": { "id": "ascon" }, "sender": { "hardware": "asic" } });
        json["scenario"]["traffic"]["payloadBytes"] = json!(40);
        json["figures"] = json!([{ "metric": "cryptoEnergy" }]);
    }));
    let [measured, estimated] = [1, 2].map(|design| &plot.figures[0].series[design]);
    let [low, high] = estimated.band.as_ref().unwrap();
    assert!(measured.band.is_none() && low[0] < estimated.values[0] && estimated.values[0] < high[0]);
}

#[test]
fn a_sweep_is_evaluation_row_by_row_with_a_reason_for_each_gap() {
    let request = json!({
        "scenarios": [{ "version": 1 }],
        "axes": [{ "parameter": "network.nodes", "values": [2, 30] }, { "parameter": "traffic.payloadBytes", "values": [20, 200] }],
        "metrics": ["delivery"],
    });
    let swept = sweep(&read::typed(&request).unwrap()).unwrap();
    let alone = report(json!({ "network": { "nodes": 30 }, "traffic": { "payloadBytes": 20 } }));
    assert_eq!(swept.columns[0][2], Some(alone.delivery_ratio));
    assert_eq!(swept.gaps.iter().map(Option::is_some).collect::<Vec<_>>(), [false, true, false, true]);
}

#[test]
fn designs_deliver_alike_only_if_their_deliveries_are_in_proportion() {
    let mut said = 0;
    for rate in [0.1, 1.0, 5.0, 20.0, 100.0, 200.0] {
        let scene = opening(|json| {
            let fast = json!({ "hardware": "fpga" });
            json["scenario"] = json!({
                "version": 1, "sender": fast, "receiver": fast,
                "network": { "nodes": 50 }, "traffic": { "payloadBytes": 20, "packetsPerSecond": rate },
            });
            json["designs"][2]["overrides"] = json!({ "suite": { "id": "wpan-enc-mic-128" } });
            json["figures"] = json!([{ "metric": "delivery" }]);
        });
        let reading = json!(read_scene(&scene).unwrap());
        if reading["notices"].to_string().contains("deliver alike") {
            let delivery = |design: usize| reading["designs"][design]["values"]["delivery"].as_f64().unwrap();
            assert_near(delivery(2), delivery(0), 0.01);
            said += 1;
        }
    }
    assert!(said > 0);
}

#[test]
fn a_dearer_packet_with_a_longer_life_says_both() {
    let sleeping = |style: u32, how: &str| json!({ "style": style, "overrides": { "sender": { "wifiSleep": how } } });
    let scene = opening(|json| {
        json["scenario"] = json!({
            "version": 1, "network": { "kind": "wifi" }, "suite": { "id": "ccmp" }, "sender": { "hardware": "esp32" },
            "traffic": { "packetsPerSecond": 0.1 },
        });
        json["designs"] = json!([sleeping(0, "awake"), sleeping(1, "light")]);
        json["selected"] = json!(1);
    });
    let headline = read_scene(&scene).unwrap().headline;
    assert!(headline.contains("more energy") && headline.contains("times the battery life"), "{headline}");
}

#[test]
fn a_life_that_is_longer_for_dropping_packets_is_not_put_down_to_standby() {
    let headline = |selected: usize| {
        let scene = opening(|json| {
            json["scenario"] = json!({
                "version": 1, "sender": { "clockMhz": 1 }, "network": { "nodes": 1 }, "traffic": { "packetsPerSecond": 60 },
            });
            json["designs"][1]["overrides"] = json!({ "suite": { "id": "wpan-enc-mic-128" } });
            (json["baseline"], json["selected"]) = (json!(1 - selected), json!(selected));
        });
        read_scene(&scene).unwrap().headline
    };
    assert!(headline(1).contains("lengthens") && headline(1).contains("by delivering less"), "{}", headline(1));
    assert!(headline(0).contains("cuts") && headline(0).contains("by delivering more"), "{}", headline(0));
}

/// Three senders at 1 MHz, each offered far more than it can seal.
fn swamped(receiver_mhz: u32) -> Scene {
    opening(|json| {
        json["scenario"] = json!({
            "version": 1, "sender": { "hardware": "ds80c323", "clockMhz": 1 },
            "receiver": { "hardware": "ds80c323", "clockMhz": receiver_mhz },
            "network": { "nodes": 3 }, "traffic": { "packetsPerSecond": 35 },
        });
        for (design, id) in [(1, "wpan-enc-mic-128"), (2, "wpan-mic-32")] {
            json["designs"][design]["overrides"] = json!({ "suite": { "id": id } });
        }
    })
}

#[test]
fn every_overloaded_stage_is_a_limit_whichever_loses_most() {
    let limits = |rate: u32, sender_ms: u32, receiver_ms: u32| {
        let json = json!({
            "version": 1, "suite": { "id": "wpan-enc-mic-64" },
            "sender": { "cryptoMs": sender_ms }, "receiver": { "cryptoMs": receiver_ms },
            "network": { "nodes": 3 }, "traffic": { "packetsPerSecond": rate, "payloadBytes": 90 },
        });
        let report = airtoll_model::evaluate::evaluate(&airtoll_model::scenario::ScenarioJson(json)).unwrap();
        json!([report.limited_by, report.limits])
    };
    // The channel carries about 145 such frames a second.
    assert_eq!(limits(2, 1, 1), json!([null, []]));
    assert_eq!(limits(200, 10, 10), json!(["sender-crypto", ["sender-crypto", "channel", "receiver-crypto"]]));
    assert_eq!(limits(30, 50, 100), json!(["receiver-crypto", ["sender-crypto", "receiver-crypto"]]));
}

#[test]
fn a_receiver_that_would_take_over_as_the_limit_is_named_too() {
    let headline = |receiver_mhz| read_scene(&swamped(receiver_mhz)).unwrap().headline;
    assert!(headline(1).contains("both the sender's crypto and the receiver's crypto are limits"), "{}", headline(1));
    assert!(headline(16).contains("the sender's crypto is the limit"), "{}", headline(16));
}

#[test]
fn poor_delivery_that_beats_the_baseline_is_not_called_only() {
    let headline = |baseline, selected| read_scene(&Scene { baseline, selected, ..swamped(1) }).unwrap().headline;
    assert!(
        headline(2, 1).contains("delivers only") && !headline(1, 2).contains("delivers only"),
        "{}",
        headline(1, 2)
    );
}

#[test]
fn a_ranking_says_when_its_leader_delivers_far_less() {
    let last = |metric| ranking(&RankingRequest { scene: swamped(1), metric }).unwrap().pop().unwrap().sentence;
    let (life, delivery) = (last(Metric::BatteryLife), last(Metric::Delivery));
    assert!(life.contains("beats “No security”") && life.contains(" But "), "{life}");
    assert!(!delivery.contains(" But "), "{delivery}");
}

#[test]
fn the_headline_leads_with_delivery_where_that_is_poor_or_far_apart() {
    let read = |rate: f64, designs: &[&str], baseline: usize| {
        let design = |(style, id)| json!({ "style": style, "overrides": { "suite": { "id": id } } });
        let reading = read_scene(&opening(|json| {
            json["scenario"] =
                json!({ "version": 1, "network": { "nodes": 1 }, "traffic": { "packetsPerSecond": rate } });
            json["designs"] = designs.iter().enumerate().map(design).collect();
            (json["baseline"], json["selected"]) = (json!(baseline), json!(designs.len() - 1));
        }))
        .unwrap();
        let name = &reading.designs[designs.len() - 1].name;
        let named = reading.headline_opening.map(|opening| opening + name).unwrap_or_default();
        assert!(reading.headline.starts_with(&named), "{}", reading.headline);
        reading.headline.find("of packets") < reading.headline.find("battery")
    };
    let [plain, sealed] = ["none", "wpan-enc-mic-128"];
    assert!(!read(1.0, &[plain, sealed], 0) && !read(1.0, &[plain], 0));
    assert!(read(200.0, &[plain, sealed], 0), "the design drops packets");
    assert!(read(200.0, &[sealed, plain], 0), "its baseline does");
    assert!(read(2000.0, &[plain], 0), "it has no rival");
}

#[test]
fn an_hourly_sensor_with_a_daily_key_is_put_in_plain_words() {
    let reading = read_scene(&opening(|json| {
        json["scenario"]["suite"] = json!({ "id": "wpan-enc-mic-32", "rekeyHours": 24 });
        json["scenario"]["traffic"]["packetsPerSecond"] = json!(1.0 / 3600.0);
        json["x"] = json!({ "parameter": "traffic.payloadBytes" });
        for (design, exchange) in ["pre-shared", "ml-kem-768", "edhoc"].into_iter().enumerate() {
            json["designs"][design]["overrides"] = json!({ "suite": { "keyExchange": exchange } });
        }
    }))
    .unwrap();
    assert!(reading.headline.contains("energy and the same time."), "{}", reading.headline);
    assert!(reading.assumptions.contains(&"a packet every 3600 s per node".into()), "{:?}", reading.assumptions);
    let controls = json!(reading.controls);
    assert_eq!(controls["suite.packetsPerKey"]["hint"], "Key life ends the key first.");
    assert_eq!(controls["suite.rekeyHours"]["hint"], json!(null));
}
