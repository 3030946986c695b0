//! The calls behind lessons and labs.

use airtoll_model::teaching;

airtoll_boundary::calls! {
    checkRanges => |scene| teaching::check_ranges(&scene),
    explainStep => |request| teaching::explain(&request),
    labVariants => |request| teaching::variants(&request),
    solveQuestion => |request| teaching::solve_question(&request),
}
