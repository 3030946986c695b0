use airtoll_model::frames;

airtoll_boundary::calls! {
    inspectFrame => frames::inspect,
    inspectExchange => frames::inspect_exchange,
    playAttack => |scene| frames::play_attack(&scene),
    captureFrames => frames::capture,
    calculate => frames::calculate,
}
