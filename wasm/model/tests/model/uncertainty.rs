//! Bands, rankings and influences, against profiles whose constants were drawn at random and typed in.

use std::collections::BTreeMap;

use airtoll_hardware::{Prices, Processor, Profile, Radio};
use airtoll_model::document::Scene;
use airtoll_model::job::Budget;
use airtoll_model::metric::Metric;
use airtoll_model::read;
use airtoll_model::scenario::ScenarioJson;
use airtoll_model::scene::{DesignReading, read_scene};
use airtoll_model::uncertainty::{BandsJob, InfluenceRequest, RankingRequest, influences, ranking, scene_bands};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use crate::support::{assert_near, try_report};

const SAMPLES: usize = 150;

fn thesis() -> Value {
    serde_json::from_str(include_str!("relative-bands.json")).unwrap()
}

/// Two suites, with the hardware and the radio of both ends named.
fn pair(hardware: &str, radio: &str, rate: f64) -> Value {
    let end = json!({ "hardware": hardware });
    let design = |style: usize, id: &str| json!({ "style": style, "overrides": { "suite": { "id": id } } });
    json!({
        "scenario": { "version": 1, "sender": end, "receiver": end, "prices": "plain-c",
            "network": { "nodes": 3, "radio": radio }, "traffic": { "payloadBytes": 90, "packetsPerSecond": rate } },
        "designs": [design(0, "none"), design(1, "wpan-enc-mic-64"), design(2, "ascon")],
        "relative": true,
        "x": { "parameter": "traffic.payloadBytes", "min": 90, "max": 91 },
        "figures": [{ "metric": "energy" }, { "metric": "batteryLife" }, { "metric": "latency" }],
    })
}

/// One draw of every constant that has a range. Half of them go to an end, where the extremes lie.
struct Draw<'a>(BTreeMap<String, f64>, &'a mut TestRng);

impl Draw<'_> {
    fn apply(&mut self, json: &mut Value) {
        for (field, value) in json.as_object_mut().into_iter().flatten() {
            let base = value.get("base").unwrap_or(value).as_str().unwrap_or_default().to_string();
            match field.as_str() {
                "hardware" => self.customise(value, field, Processor::find(&base).unwrap()),
                "radio" => self.customise(value, field, Radio::find(&base).unwrap()),
                _ => self.apply(value),
            }
        }
        json.as_array_mut().into_iter().flatten().for_each(|item| self.apply(item));
    }

    fn customise(&mut self, value: &mut Value, kind: &str, profile: &Profile) {
        if value.is_string() {
            *value = json!({ "base": profile.id, "constants": {} });
        }
        for constant in profile.constants(Prices::PlainC) {
            let Some([low, high]) = constant.range else { continue };
            let share = (2.0 * f64::from(self.1.next_u32()) / f64::from(u32::MAX) - 0.5).clamp(0.0, 1.0);
            let name = constant.key.name();
            let drawn = *self.0.entry(format!("{kind} {} {name}", profile.id)).or_insert(low + share * (high - low));
            value["constants"].as_object_mut().unwrap().entry(name).or_insert(json!(drawn.max(1e-9)));
        }
    }
}

fn designs_of(json: &Value) -> Vec<DesignReading> {
    read_scene(&read::typed(json).unwrap()).unwrap().designs
}

fn samples(json: &Value) -> Vec<Vec<DesignReading>> {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let sample = |_| {
        let mut drawn = json.clone();
        Draw(BTreeMap::new(), &mut random).apply(&mut drawn);
        designs_of(&drawn)
    };
    (0..SAMPLES).map(sample).collect()
}

/// At the first x, which must be the scene's own.
fn assert_bands_match_samples(json: &Value) {
    let scene: Scene = read::typed(json).unwrap();
    let job = BandsJob { scene: scene.clone(), points: 2, budget: Budget::default() };
    let reaches = scene_bands(&job).unwrap().result.unwrap().reaches.remove(0);
    let (nominal, samples) = (designs_of(json), samples(json));
    let shown = |design: &DesignReading| if scene.relative { design.over_baseline } else { design.values };
    for (figure, reaches) in scene.figures.iter().zip(reaches) {
        for (design, reach) in reaches.into_iter().enumerate() {
            let Some(value) = shown(&nominal[design]).get(figure.metric) else { continue };
            let drawn = samples.iter().map(|sample| shown(&sample[design]).get(figure.metric).unwrap() - value);
            let (least, most) = drawn.fold((0.0f64, 0.0f64), |(low, high), one| (low.min(one), high.max(one)));
            let what = format!("{:?} of {design}: {value} {reach:?} against {least} to {most}", figure.metric);
            let slack = 0.003 * value.abs() + 0.01 * (most - least);
            assert!(reach[0] <= least + slack && reach[1] >= most - slack, "too narrow: {what}");
            assert!(reach[1] - reach[0] <= 2.0 * (most - least) + 1e-12, "too wide: {what}");
            assert_eq!(value + reach[0] < 0.0, value + least < 0.0, "a gain that no sample has: {what}");
            assert_eq!(value + reach[1] > 0.0, value + most > 0.0, "a gain that no sample has: {what}");
        }
    }
}

#[test]
fn a_change_over_the_baseline_has_the_band_of_its_samples() {
    let mut json = thesis();
    json["x"] = json!({ "parameter": "traffic.payloadBytes", "min": 20, "max": 21 });
    assert_bands_match_samples(&json);
    assert_bands_match_samples(&pair("ds80c323", "cc2420", 35.0));
    assert_bands_match_samples(&pair("nrf52840", "nrf52840", 0.1));
}

#[test]
fn so_has_a_share() {
    let mut json = pair("samr21", "at86rf233", 1.0);
    (json["relative"], json["figures"]) = (json!(false), json!([{ "metric": "cryptoShare" }]));
    assert_bands_match_samples(&json);
}

#[test]
fn a_low_and_a_high_run_hold_every_sample_of_a_value() {
    for json in [pair("ds80c323", "cc2420", 35.0), pair("nrf52840", "nrf52840", 0.1)] {
        let nominal = designs_of(&json);
        for (design, drawn) in samples(&json).iter().flat_map(|sample| nominal.iter().zip(sample)) {
            for metric in [Metric::Energy, Metric::BatteryLife, Metric::Latency, Metric::Delivery] {
                let [low, high] = design.band.unwrap().map(|edge| edge.get(metric).unwrap());
                let value = drawn.values.get(metric).unwrap();
                assert!((0.997 * low..=1.003 * high).contains(&value), "{metric:?}: {value}, {low} to {high}");
            }
        }
    }
}

/// Two senders that differ only in a standby power, of which one has this range.
fn rivals(range: [f64; 2]) -> Scene {
    let mut json = pair("arm9", "cc2420", 0.1);
    let mut hardware = [0.02, 0.03].map(|mw| json!({ "base": "arm9", "constants": { "standbyMw": mw } }));
    (hardware[0]["name"], hardware[0]["ranges"]) = (json!("Mine"), json!({ "standbyMw": range }));
    let design = |at: usize| json!({ "name": (["A", "B"][at]), "style": at, "overrides": { "sender": { "hardware": hardware[at] } } });
    json["designs"] = json!([design(0), design(1)]);
    read::typed(&json).unwrap()
}

#[test]
fn a_ranking_holds_until_a_range_can_overturn_it_and_then_names_that_constant() {
    let lead =
        |range| ranking(&RankingRequest { scene: rivals(range), metric: Metric::BatteryLife }).unwrap().remove(0);
    let (narrow, wide) = (lead([0.01, 0.029]), lead([0.01, 0.031]));
    assert!(narrow.holds && narrow.sentence.starts_with("“A” beats “B” throughout"), "{}", narrow.sentence);
    assert_eq!(wide.sentence, "Whether “A” beats “B” depends on “Standby power per core” of the Mine.");
}

#[test]
fn an_influence_is_what_typing_that_constant_would_give() {
    let scenario =
        |radio: Value| json!({ "version": 1, "network": { "radio": radio }, "traffic": { "packetsPerSecond": 5 } });
    let request =
        InfluenceRequest { scenario: ScenarioJson(scenario(json!("cc2420"))), baseline: None, metric: Metric::Energy };
    let found = influences(&request).unwrap().constants;
    let swings: Vec<f64> = found.iter().map(|constant| (constant.results[1] - constant.results[0]).abs()).collect();
    assert!(found.len() == 3 && swings.is_sorted_by(|a, b| a >= b));
    let sending = found.iter().find(|constant| constant.label == "Sending current").unwrap();
    let typed = try_report(scenario(json!({ "base": "cc2420", "constants": { "sendMa": sending.tried[1] } }))).unwrap();
    assert_near(sending.results[1], typed.energy.joules_per_delivered_packet.unwrap(), 1e-12);
}

#[test]
fn a_bad_range_is_refused_with_its_cause() {
    for (ranges, cause) in [
        (json!({ "standbyMw": [2, 3] }), "value inside"),
        (json!({ "standbyMw": [2, 0.5] }), "low to high"),
        (json!({ "standbyMw": [0, 3] }), "above zero"),
        (json!({ "dynamicMw": [1, 3] }), "needs a value"),
    ] {
        let hardware = json!({ "base": "arm9", "constants": { "standbyMw": 1 }, "ranges": ranges });
        let problem = try_report(json!({ "sender": { "hardware": hardware } })).unwrap_err();
        assert!(problem.field.starts_with("sender.hardware.ranges.") && problem.message.contains(cause), "{problem:?}");
    }
}
