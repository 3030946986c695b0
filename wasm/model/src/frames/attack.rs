//! A scene's attack: the student's moves, played against its selected design.

use airtoll_suites::Endpoint;
use airtoll_suites::experiments::{Move, Played, play};
use airtoll_suites::work::Work;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::choice::{Contents, TypedPayload};
use super::sealed::{FrameField, fields_of};
use crate::document::Scene;
use crate::limits::{LIMITS, check_count};
use crate::problem::Problem;
use crate::scenario::Scenario;

/// One flipped bit opens the door.
const EXAMPLE: &str = "DOOR=7;OPEN=0";

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    /// What the sender means to say. Left out, an example.
    pub message: String,
    pub moves: Vec<Move>,
    /// The index of the move on show. Left out, the last.
    pub shown: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
pub struct AttackReading {
    pub message: String,
    /// The frame as it was sent.
    pub fields: Vec<FrameField>,
    pub moves: Vec<Played>,
}

pub fn play_attack(scene: &Scene) -> Result<AttackReading, Problem> {
    attack_design(scene, &scene.scenarios()?[scene.selected])
}

impl Attack {
    pub fn of(scene: &Scene) -> Result<Self, Problem> {
        let attack: Self = scene.attack.read("attack")?.unwrap_or_default();
        check_count("attack.moves", attack.moves.len(), 0..=LIMITS.moves)?;
        let texts = attack.moves.iter().filter_map(|played| match played {
            Move::Rewrite { text, .. } | Move::RepeatNonce { text } => Some(text),
            _ => None,
        });
        if texts.chain([&attack.message]).any(|text| text.len() > LIMITS.message_bytes) {
            return Err(Problem::new("attack", format!("A message can have at most {} bytes.", LIMITS.message_bytes)));
        }
        Ok(attack)
    }
}

pub fn attack_design(scene: &Scene, scenario: &Scenario) -> Result<AttackReading, Problem> {
    let Attack { message, moves, .. } = Attack::of(scene)?;
    let message = if message.is_empty() { EXAMPLE.into() } else { message };
    let Contents { suite, format, keying, payload, .. } =
        Contents::new(scenario, None, &TypedPayload::Text { text: message.clone() })?;
    let (mut sender, _) = Endpoint::new(&suite, format, &keying)?;
    let frame = sender.seal(&payload, &mut Work::default()).expect("the key is new");
    Ok(AttackReading { message, fields: fields_of(&frame), moves: play(&suite, format, &keying, &payload, &moves)? })
}
