//! Choosing among candidates, held to brute force and to the designs that the candidates become.

use airtoll_model::choosing::{CandidateRequest, Need, Verdict};
use airtoll_model::choosing::{candidate_design, judge, pareto_front};
use airtoll_model::document::{Design, Scene};
use airtoll_model::job::{Budget, SceneJob};
use airtoll_model::metric::Metric;
use airtoll_model::scene::read_scene;
use airtoll_suites::Status;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::opening;

fn scene_with(mut choose: Value) -> Scene {
    choose["x"] = json!("batteryLife");
    choose["y"] = json!("latency");
    opening(|scene| scene["choose"] = choose)
}

fn verdict_on(scene: &Scene) -> Verdict {
    judge(&SceneJob { scene: scene.clone(), budget: Budget::default() }).unwrap().result.unwrap()
}

#[test]
fn a_partial_result_can_be_skipped_but_not_the_last() {
    let job = SceneJob { scene: opening(|_| {}), budget: Budget { work: Some(50), skip_partial: true } };
    for call in 1.. {
        let slice = judge(&job).unwrap();
        assert_eq!(slice.progress.done, slice.progress.total.min(50 * call));
        assert_eq!(slice.result.is_some(), slice.progress.is_finished());
        if slice.progress.is_finished() {
            return assert!(call > 1);
        }
    }
}

fn undominated(points: &[[f64; 2]]) -> Vec<usize> {
    let beats = |a: &[f64; 2], b: &[f64; 2]| a[0] <= b[0] && a[1] <= b[1] && (a[0] < b[0] || a[1] < b[1]);
    (0..points.len()).filter(|at| !points.iter().any(|other| beats(other, &points[*at]))).collect()
}

/// Small whole numbers make ties and repeated points common.
fn coordinate() -> impl Strategy<Value = f64> {
    prop_oneof![(-3..4).prop_map(f64::from), Just(-0.0), -4.0..4.0]
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(2000) }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_front_is_what_brute_force_finds(points in prop::collection::vec([coordinate(), coordinate()], 0..60)) {
        let mut front = pareto_front(&points);
        prop_assert!(front.is_sorted_by(|a, b| points[*a][0] <= points[*b][0]));
        front.sort_unstable();
        prop_assert_eq!(front, undominated(&points));
    }
}

#[test]
fn a_scenes_front_holds_only_qualified_candidates_and_knows_which_way_is_better() {
    let needs = json!({ "confidentiality": true, "minTagBits": 64, "minDeliveryPercent": 90 });
    let verdict = verdict_on(&scene_with(json!({ "needs": needs, "open": ["suite", "hardware", "clock"] })));
    let qualified: Vec<_> = verdict.candidates.iter().filter(|candidate| candidate.missed.is_empty()).collect();
    let costs: Vec<_> = qualified.iter().map(|candidate| [-candidate.x, candidate.y]).collect();
    let expected: Vec<_> = undominated(&costs).into_iter().map(|at| qualified[at].id).collect();
    let mut front: Vec<_> = verdict.front.iter().map(|finalist| finalist.candidate.id).collect();
    front.sort_unstable();
    assert_eq!(front, expected);
    assert!(front.len() > 1 && qualified.len() < verdict.candidates.len());
    for finalist in &verdict.front {
        let protection = verdict.protections[finalist.candidate.protection];
        assert!(protection.confidentiality && protection.tag_bits >= 64);
        assert!(finalist.values.get(Metric::Delivery).unwrap() >= 0.9);
    }
}

#[test]
fn a_candidate_opened_as_a_design_has_the_candidates_numbers() {
    let scene = scene_with(json!({ "open": ["suite", "hardware", "clock", "keys", "cores"], "includeBroken": true }));
    let verdict = judge(&SceneJob { scene: scene.clone(), budget: Budget::of(1500) }).unwrap().result.unwrap();
    assert_eq!(verdict.progress.done, 1500);
    for candidate in verdict.candidates.iter().step_by(97) {
        let mut opened = scene.clone();
        let overrides = candidate_design(&CandidateRequest { scene: scene.clone(), id: candidate.id }).unwrap();
        opened.designs = vec![Design { overrides, ..Design::default() }];
        opened.selected = 0;
        let values = read_scene(&opened).unwrap().designs[0].values;
        assert_eq!(
            [values.get(Metric::BatteryLife), values.get(Metric::Latency)],
            [candidate.x, candidate.y].map(Some)
        );
    }
    let mut names: Vec<_> = verdict.candidates.iter().map(|candidate| &candidate.name).collect();
    names.sort();
    names.dedup();
    assert_eq!(names.len(), verdict.candidates.len(), "names tell the candidates apart");
}

#[test]
fn broken_suites_are_left_out_unless_asked_for() {
    let has_broken =
        |verdict: &Verdict| verdict.protections.iter().any(|protection| protection.status == Status::Broken);
    let usual = verdict_on(&scene_with(json!({ "open": ["suite"] })));
    assert!(!has_broken(&usual) && usual.broken_suites_left_out > 0);
    let all = verdict_on(&scene_with(json!({ "open": ["suite"], "includeBroken": true })));
    assert!(has_broken(&all) && all.broken_suites_left_out == 0);
}

#[test]
fn when_nothing_qualifies_the_strictest_need_and_the_nearest_miss_are_named() {
    let needs = json!({ "integrity": true, "maxLatencyMs": 1 });
    let verdict = verdict_on(&scene_with(json!({ "needs": needs, "open": ["suite"] })));
    assert!(verdict.front.is_empty());
    assert_eq!((verdict.exclusions[0].need, verdict.exclusions[0].count), (Need::Latency, verdict.candidates.len()));

    // No security is quicker still, but giving up protection is the greater miss.
    let protected = verdict.candidates.iter().filter(|candidate| verdict.protections[candidate.protection].integrity);
    let quickest = protected.map(|candidate| candidate.y).fold(f64::INFINITY, f64::min);
    let nearest = verdict.nearest_miss.unwrap().candidate;
    assert_eq!((nearest.y, nearest.missed), (quickest, vec![Need::Latency]));
    assert!(verdict.candidates.iter().any(|candidate| candidate.y < quickest));
}

#[test]
fn candidates_whose_frame_does_not_fit_are_counted_with_the_reason() {
    let mut scene = scene_with(json!({ "open": ["suite"] }));
    scene.scenario.0["traffic"]["payloadBytes"] = json!(110);
    let verdict = verdict_on(&scene);
    let (count, reason) = verdict.impossible.unwrap();
    assert_eq!(count + verdict.candidates.len(), verdict.progress.total as usize);
    assert!(reason.contains("largest payload that fits"), "{reason}");
}

#[test]
fn an_impossible_need_is_refused_by_name() {
    let scene = scene_with(json!({ "needs": { "minDeliveryPercent": 101 } }));
    assert_eq!(scene.check().unwrap_err().field, "choose.needs.minDeliveryPercent");
}

#[test]
fn an_exchange_that_outgrows_its_chip_is_not_recommended() {
    let verdict = verdict_on(&scene_with(json!({ "open": ["key-exchange"], "needs": { "postQuantum": true } })));
    assert!(verdict.candidates.iter().all(|candidate| !candidate.name.contains("ML-KEM")));
    assert!(verdict.impossible.unwrap().1.contains("of RAM, and the ATmega644 has"));
}
