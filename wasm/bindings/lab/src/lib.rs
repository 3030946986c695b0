//! The WASM module that loads on demand. It only translates.

mod accuracy;
mod choosing;
mod documents;
mod frames;
mod hardware;
mod papers;
mod publishing;
mod reports;
mod simulation;
mod teaching;
mod uncertainty;

pub fn describe(signatures: &mut airtoll_boundary::Signatures) {
    accuracy::describe(signatures);
    choosing::describe(signatures);
    documents::describe(signatures);
    frames::describe(signatures);
    hardware::describe(signatures);
    papers::describe(signatures);
    publishing::describe(signatures);
    reports::describe(signatures);
    simulation::describe(signatures);
    teaching::describe(signatures);
    uncertainty::describe(signatures);
}
