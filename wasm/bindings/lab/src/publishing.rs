//! Calls behind exported figures and tables.

use airtoll_model::publishing::{compare_overlays, table_conditions};

airtoll_boundary::calls! {
    compareOverlays => |scene| compare_overlays(&scene),
    tableConditions => |scene| table_conditions(&scene),
}
