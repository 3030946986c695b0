//! Calls behind the bars, the map and the choice.

use airtoll_model::choosing::{candidate_design, judge, solve_map, view_settings};

airtoll_boundary::calls! {
    sceneBars => |job| airtoll_model::bars::scene_bars(&job),
    viewSettings => |scene| Ok(view_settings(&scene)),
    solveMap => |job| solve_map(&job),
    judgeCandidates => |job| judge(&job),
    candidateDesign => |request| candidate_design(&request),
}
