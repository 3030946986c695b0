//! Calls about the five papers: their ledgers, and their experiments in slices.

use airtoll_boundary::Problem;
use airtoll_papers::{Claim, Paper};

airtoll_boundary::calls! {
    evidence => |()| airtoll_papers::evidence::evidence(),
    paperLedger => ledger,
    rerunExperiment => airtoll_papers::rerun,
}

/// One paper's rows; or all papers', given null.
fn ledger(paper: Option<Paper>) -> Result<Vec<Claim>, Problem> {
    let wanted = |candidate: &Paper| paper.is_none_or(|paper| paper == *candidate);
    Ok(Paper::ALL.into_iter().filter(wanted).flat_map(airtoll_papers::ledger).collect())
}
