//! How much input is accepted. Each limit lies well above what a course needs.

use airtoll_network::simulate::PACKETS;
use schemars::JsonSchema;
use serde::Serialize;

use crate::problem::Problem;

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    pub scenes: usize,
    pub designs: usize,
    pub figures: usize,
    pub overlays: usize,
    pub overlay_points: usize,
    /// Characters in a name or a title.
    pub name_characters: usize,
    /// Characters in a name that is typed for a design. More would crowd the curves out of a plot.
    pub typed_name_characters: usize,
    /// Characters in the name of a hardware profile.
    pub profile_name_characters: usize,
    /// Characters in a student's name. Answer files that have been handed in need it never to fall.
    pub student_characters: usize,
    /// Characters in a caption, a question or an explanation.
    pub text_characters: usize,
    /// A question's choices.
    pub choices: usize,
    /// Its inputs that differ from student to student.
    pub varied_inputs: usize,
    /// Its marks.
    pub marks: usize,
    /// Moves in an attack.
    pub moves: usize,
    /// Bytes in an attack's message.
    pub message_bytes: usize,
    /// Points in one sweep: scenarios times the values of each axis.
    pub sweep_points: usize,
    /// Packets that a simulation follows at one point.
    pub simulated_packets: usize,
}

pub const LIMITS: Limits = Limits {
    scenes: 100,
    designs: 8,
    figures: 4,
    overlays: 16,
    overlay_points: 10_000,
    name_characters: 200,
    typed_name_characters: 80,
    profile_name_characters: airtoll_hardware::LONGEST_NAME,
    student_characters: 80,
    text_characters: 5_000,
    choices: 8,
    varied_inputs: 4,
    marks: 100,
    moves: 12,
    message_bytes: 24,
    sweep_points: 100_000,
    simulated_packets: *PACKETS.end() as usize,
};

pub fn check_count(field: &str, count: usize, allowed: std::ops::RangeInclusive<usize>) -> Result<(), Problem> {
    let (least, most) = (allowed.start(), allowed.end());
    let refusal = || Problem::new(field, format!("There must be from {least} to {most} of these, not {count}."));
    allowed.contains(&count).then_some(()).ok_or_else(refusal)
}

pub fn check_packets(field: &str, packets: usize) -> Result<(), Problem> {
    check_count(field, packets, *PACKETS.start() as usize..=LIMITS.simulated_packets)
}

pub fn check_text(field: &str, text: &str, most: usize) -> Result<(), Problem> {
    let refusal = || Problem::new(field, format!("This text is too long: the limit is {most} characters."));
    text.chars().nth(most).is_none().then_some(()).ok_or_else(refusal)
}
