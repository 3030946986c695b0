//! Maps, held to the read-out at the same points.

use airtoll_model::choosing::{MapCell, MapPlan, SceneMap, plan_map, solve_map};
use airtoll_model::document::Scene;
use airtoll_model::job::{Budget, SceneJob};
use airtoll_model::metric::Metric;
use airtoll_model::scene::read_scene;
use serde_json::{Value, json};

use crate::support::opening;

fn payload_by_rate(metric: &str, winner: bool) -> Value {
    let (x, y) = (json!({ "parameter": "traffic.payloadBytes" }), json!({ "parameter": "traffic.packetsPerSecond" }));
    json!({ "x": x, "y": y, "metric": metric, "winner": winner, "protectedOnly": winner })
}

/// After `count` more cells.
fn solved(scene: &Scene, count: usize) -> (MapPlan, Vec<MapCell>) {
    let slice = solve_map(&SceneJob { scene: scene.clone(), budget: Budget::of(count) }).unwrap();
    let SceneMap { plan, cells, .. } = slice.result.unwrap();
    (plan, cells)
}

fn moved_to(scene: &Scene, plan: &MapPlan, cell: &MapCell) -> Scene {
    let mut moved = scene.clone();
    moved.scenario.0["traffic"] =
        json!({ "payloadBytes": plan.x.values[cell.column], "packetsPerSecond": plan.y.values[cell.row] });
    moved
}

#[test]
fn slices_reach_every_cell_once_and_the_first_few_cover_the_map() {
    let scene = opening(|scene| scene["map"] = payload_by_rate("delivery", false));
    let (plan, cells) = solved(&scene, 16);
    let total = plan.x.values.len() * plan.y.values.len();
    assert!(cells.iter().map(|cell| cell.span * cell.span).sum::<usize>() >= total);
    let (_, cells) = solved(&scene, usize::MAX);
    let mut places: Vec<_> = cells.iter().map(|cell| cell.row * plan.x.values.len() + cell.column).collect();
    places.sort_unstable();
    assert_eq!(places, (0..total).collect::<Vec<_>>());
}

#[test]
fn a_cell_is_the_read_out_at_its_point_or_gives_the_read_outs_reason() {
    for relative in [false, true] {
        let scene = Scene { relative, ..opening(|scene| scene["map"] = payload_by_rate("latency", false)) };
        let (plan, cells) = solved(&scene, 64);
        assert!(cells.iter().any(|cell| cell.gap.is_some()));
        for cell in &cells {
            let design = read_scene(&moved_to(&scene, &plan, cell)).unwrap().designs.remove(scene.selected);
            let values = if relative { design.over_baseline } else { design.values };
            assert_eq!(cell.value, values.get(Metric::Latency));
            assert_eq!(cell.gap, design.problem.map(|problem| problem.message));
        }
    }
}

#[test]
fn the_winner_is_the_best_of_the_designs_that_may_win() {
    let scene = opening(|scene| scene["map"] = payload_by_rate("delivery", true));
    let (plan, cells) = solved(&scene, 64);
    assert_eq!(plan.designs, [1, 2]);
    for cell in cells.iter().filter(|cell| cell.value.is_some()) {
        let designs = read_scene(&moved_to(&scene, &plan, cell)).unwrap().designs;
        let [one_key, two_keys] = [1, 2].map(|design| designs[design].values.get(Metric::Delivery).unwrap());
        assert_eq!(cell.value, Some(one_key.max(two_keys)));
        assert_eq!(cell.best.len() == 2, one_key.min(two_keys) >= 0.995 * one_key.max(two_keys));
    }
    assert!(cells.iter().any(|cell| cell.best == [1]) && cells.iter().any(|cell| cell.best.len() == 2));
}

#[test]
fn a_winner_that_delivers_far_less_is_marked() {
    let cells_of = |metric| solved(&opening(|scene| scene["map"] = payload_by_rate(metric, true)), 256).1;
    let life = cells_of("batteryLife");
    assert!(life.iter().any(|cell| cell.lossy), "the slower design saves by dropping packets");
    assert!(!life.iter().any(|cell| cell.lossy && cell.row == 0), "at the lowest rate nothing is dropped");
    assert!(!cells_of("delivery").iter().any(|cell| cell.lossy));
}

#[test]
fn an_empty_cell_names_the_parameter_that_stops_every_design() {
    let scene = opening(|scene| {
        scene["map"] = payload_by_rate("delivery", true);
        (scene["map"]["x"]["max"], scene["map"]["protectedOnly"]) = (json!(120), json!(false));
    });
    let cells = solved(&scene, 1024).1;
    let gaps: Vec<_> = cells.iter().filter_map(|cell| cell.gap.as_deref()).collect();
    assert!(!gaps.is_empty() && gaps.iter().all(|gap| *gap == "No design can run with this payload."), "{gaps:?}");
}

#[test]
fn a_cell_is_empty_where_keys_end_before_they_are_made() {
    let scene = opening(|scene| {
        let life = json!({ "parameter": "suite.rekeyHours", "min": 1e-4, "max": 100, "scale": "log" });
        scene["map"] = payload_by_rate("batteryLife", false);
        (scene["map"]["x"], scene["selected"]) = (life, json!(1));
    });
    let (plan, cells) = solved(&scene, 1024);
    let at_top = |column: usize| cells.iter().find(|it| it.column == column && it.row + 1 == plan.grid.ys.len());
    assert!(at_top(0).unwrap().gap.as_ref().unwrap().starts_with("Keys end faster"));
    assert!(at_top(plan.grid.xs.len() - 1).unwrap().value.is_some());
}

#[test]
fn moving_the_current_point_leaves_the_grid_as_it_is() {
    let scene = opening(|scene| scene["map"] = payload_by_rate("delivery", false));
    let (plan, cells) = solved(&scene, 6);
    let moved = plan_map(&moved_to(&scene, &plan, &cells[5])).unwrap();
    assert_ne!(moved.current, plan.current);
    assert_eq!(json!(moved.grid), json!(plan.grid));
}

#[test]
fn a_map_needs_two_parameters() {
    let axis = json!({ "parameter": "suite.keys" });
    let scene = opening(|scene| scene["map"] = json!({ "x": axis, "y": axis, "metric": "latency" }));
    assert_eq!(scene.check().unwrap_err().field, "map.y.parameter");
}
