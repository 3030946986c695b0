//! Calls behind the map and the choice.

use airtoll_model::choosing::{candidate_design, judge, solve_map};

airtoll_boundary::calls! {
    solveMap => |job| solve_map(&job),
    judgeCandidates => |job| judge(&job),
    candidateDesign => |request| candidate_design(&request),
}
