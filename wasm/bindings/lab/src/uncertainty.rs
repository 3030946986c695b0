//! Calls about what the ranges of the constants do to a result.

use airtoll_model::uncertainty;

airtoll_boundary::calls! {
    sceneBands => |job| uncertainty::scene_bands(&job),
    influences => |request| uncertainty::influences(&request),
    ranking => |request| uncertainty::ranking(&request),
}
