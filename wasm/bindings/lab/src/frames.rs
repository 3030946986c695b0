use airtoll_model::frames;

airtoll_boundary::calls! {
    inspectFrame => frames::inspect,
    inspectExchange => frames::inspect_exchange,
    captureFrames => frames::capture,
    calculate => frames::calculate,
}
