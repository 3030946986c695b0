//! A student's own moves. Each names a place by what lies there, so that the same move can be played on any suite.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bench::{Attempt, Bench, CHECKSUM_NOTICED};
use super::tampering::TAG_NOTICED;
use super::{Outcome, timing};
use crate::frame::{Field, Frame, Guard, Part};
use crate::primitives::xor;
use crate::session::{Keying, Refusal};
use crate::{InputError, MacFormat, SuiteConfig};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
#[schemars(rename = "AttackMove")]
pub enum Move {
    /// `byte` counts from 0 through the fields of that part, and `bit` from the least significant.
    Flip {
        part: Part,
        byte: usize,
        bit: u8,
    },
    /// XORs the known message into this one, and mends any encrypted checksum if asked.
    Rewrite {
        text: String,
        #[serde(default)]
        mend: bool,
    },
    Replay {},
    /// The sender restarts, forgets its counter, and sends this.
    RepeatNonce {
        text: String,
    },
    ForgeAck {},
}

/// A move, and what came of it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PlayedMove")]
pub struct Played {
    pub title: String,
    /// Absent where the move cannot be made on this frame.
    pub outcome: Option<Outcome>,
    pub why: String,
    /// What the attacker does, in bytes.
    pub rows: Vec<ByteRow>,
    /// The payload that the receiver passed on, or that a listener worked out.
    pub obtained: Option<Vec<u8>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ByteRow {
    pub label: &'static str,
    pub bytes: Vec<u8>,
    /// The places that the attacker changed.
    pub marked: Vec<usize>,
}

/// Each move meets a link of its own, on which `message` is the next to be sent.
pub fn play(
    config: &SuiteConfig,
    format: MacFormat,
    keying: &Keying,
    message: &[u8],
    moves: &[Move],
) -> Result<Vec<Played>, InputError> {
    let bench = Bench::new(config, format, keying.clone(), message)?;
    let play = |played: &Move| match played {
        Move::Flip { part, byte, bit } => flip(&bench, *part, *byte, *bit),
        Move::Rewrite { text, mend } => rewrite(&bench, text, *mend),
        Move::Replay {} => replay(&bench),
        Move::RepeatNonce { text } => repeat_nonce(&bench, text),
        Move::ForgeAck {} => forge_acknowledgement(&bench),
    };
    Ok(moves.iter().map(play).collect())
}

fn row(label: &'static str, bytes: &[u8]) -> ByteRow {
    ByteRow { label, bytes: bytes.into(), marked: Vec::new() }
}

fn impossible(title: String, why: &str) -> Played {
    Played { title, outcome: None, why: why.into(), rows: Vec::new(), obtained: None }
}

/// `why_accepted` is said only if the frame was.
fn judged(title: String, sent: &Frame, Attempt { bytes, result }: Attempt, why_accepted: &str) -> Played {
    let why = match result {
        Ok(_) => why_accepted,
        Err(Refusal::BadFcs) => {
            "The FCS no longer fits, so the radio drops the frame as noise. An attacker who sends a valid FCS gets past this check."
        }
        Err(Refusal::BadChecksum) => CHECKSUM_NOTICED,
        Err(Refusal::BadTag) => TAG_NOTICED,
        Err(Refusal::Malformed) => {
            "The security header no longer names what the receiver expects, so it refuses the frame unread."
        }
        Err(Refusal::Replayed | Refusal::Duplicate) => {
            "The counter is now one that the receiver takes for old, so it refuses the frame as a replay."
        }
        Err(Refusal::OutOfStep) => {
            "The frame no longer decrypts at the receiver’s place in the keystream, so it is refused."
        }
    };
    let marked = (0..bytes.len()).filter(|at| sent.bytes.get(*at) != bytes.get(*at)).collect();
    Played {
        title,
        outcome: Some(if result.is_ok() { Outcome::Accepted } else { Outcome::Refused }),
        why: why.into(),
        rows: vec![ByteRow { label: "The frame that arrives", bytes, marked }],
        obtained: result.ok(),
    }
}

fn flip(bench: &Bench, part: Part, byte: usize, bit: u8) -> Played {
    let mut link = bench.link();
    let frame = link.seal(&bench.payload);
    let mut places = frame.fields_of(part).flat_map(|field| field.bytes.clone().map(move |at| (field, at)));
    let Some((Field { name, guard, bytes: span, .. }, at)) = places.nth(byte).filter(|_| bit < 8) else {
        return impossible("Flip a bit".into(), "This suite’s frame has no such bit.");
    };
    let mut bytes = frame.bytes.clone();
    bytes[at] ^= 1 << bit;
    let attempt = if part == Part::Fcs { link.send_as_it_is(bytes) } else { link.send(bytes) };
    let why = match (part, guard) {
        (Part::Payload | Part::Prefix, _) => {
            frame.why_unguarded().unwrap_or("The tag did not change with the payload.")
        }
        (_, Guard::PartOfTag) => "The tag leaves this bit out, since it may change when a frame is sent again.",
        (Part::Header | Part::Address, _) => {
            "No tag covers this field. The MAC layer may still drop a frame that is no longer a data frame for it."
        }
        _ => "No tag covers this field, so the receiver takes it as it comes.",
    };
    judged(format!("Flip bit {bit} of “{name}”, byte {}", at - span.start + 1), &frame, attempt, why)
}

/// XOR needs two texts of one length, so spaces fill a short one.
fn fitted(bench: &Bench, text: &str) -> Vec<u8> {
    text.bytes().chain(std::iter::repeat(b' ')).take(bench.payload.len()).collect()
}

fn rewrite(bench: &Bench, text: &str, mend: bool) -> Played {
    let title = format!("Change it to “{text}”{}", if mend { ", and mend the checksum" } else { "" });
    let (mut link, mut change) = (bench.link(), fitted(bench, text));
    xor(&mut change, &bench.payload);
    if change.iter().all(|byte| *byte == 0) {
        return impossible(title, "That is the message as it was sent.");
    }
    let frame = link.seal(&bench.payload);
    let change = [vec![0; bench.prefix_bytes()], change].concat();
    let attempt = link.send(if mend { frame.changed_and_mended(&change) } else { frame.changed(&change) });
    let passed_checksum = mend && frame.has(Part::Checksum) && attempt.result == Err(Refusal::BadTag);
    let why = frame.why_unguarded().unwrap_or("The tag did not change with the payload.");
    let mut played = judged(title, &frame, attempt, why);
    if passed_checksum {
        played.why = "The mended checksum passes, as it does in WEP. The keyed tag behind it does not.".into();
    }
    played
}

fn replay(bench: &Bench) -> Played {
    let mut found = timing::replay(bench);
    if found.outcome == Outcome::Refused && timing::replay_renumbered(bench).outcome == Outcome::Accepted {
        found.why += " But no tag covers the counter: with a higher one written in, the same frame is accepted.";
    }
    Played {
        title: "Send the frame again".into(),
        outcome: Some(found.outcome),
        why: found.why,
        rows: vec![row("The old frame, after a newer one", &found.frame)],
        obtained: found.delivered,
    }
}

/// c₁ ⊕ c₂ = (m₁ ⊕ k) ⊕ (m₂ ⊕ k) = m₁ ⊕ m₂, so m₂ = c₁ ⊕ c₂ ⊕ m₁.
fn repeat_nonce(bench: &Bench, text: &str) -> Played {
    let secret = fitted(bench, text);
    let frames = [&bench.payload, &secret].map(|message| bench.link().seal(message));
    let [first, second] = [0, 1].map(|at| &frames[at].bytes[frames[at].message()][bench.prefix_bytes()..]);
    let mut sum = first.to_vec();
    xor(&mut sum, second);
    let mut read = sum.clone();
    xor(&mut read, &bench.payload);
    read.truncate(secret.len());
    let leaked = read.iter().zip(&secret).take_while(|(read, secret)| read == secret).count();
    // One byte may agree by chance.
    let is_revealed = read == secret || leaked > 1;
    if is_revealed {
        read.truncate(leaked);
    }
    let mut rows = vec![row("First ciphertext", first), row("Second ciphertext", second), row("Their XOR", &sum)];
    let why = if !frames[0].is_encrypted() {
        rows.clear();
        "The payload is not encrypted, so a listener reads it without any trick.".into()
    } else if read == secret {
        "A sender that restarts and forgets its place uses the same keystream twice. XOR cancels it, and the known message then gives the other. No tag prevents that.".into()
    } else if is_revealed {
        format!(
            "XOR with the known message gives the first {leaked} bytes of the other. This cipher mixes the message into what follows, so the rest stays hidden."
        )
    } else {
        "This cipher mixes the message into its output, so XOR does not cancel it. Equal beginnings would still show."
            .into()
    };
    Played {
        title: format!("Repeat a nonce, with “{text}”"),
        outcome: Some(if is_revealed { Outcome::Revealed } else { Outcome::Hidden }),
        why,
        rows,
        obtained: Some(read),
    }
}

fn forge_acknowledgement(bench: &Bench) -> Played {
    let (title, mut link) = ("Jam the frame, and forge its acknowledgement".into(), bench.link());
    let frame = link.seal(&bench.payload);
    let Some(forged) = link.sender.format().acknowledgement(&frame.bytes) else {
        return impossible(title, "This network sends no acknowledgements.");
    };
    let is_accepted = link.sender.is_acknowledged(&frame, &forged);
    let why = match is_accepted {
        true => {
            "An acknowledgement has no tag, and all that it holds was sent in the clear. The sender believes that its frame arrived, and never sends it again."
        }
        false => "This sender asks for no acknowledgement, so it ignores one. It never learns of a loss at all.",
    };
    Played {
        title,
        outcome: Some(if is_accepted { Outcome::Accepted } else { Outcome::Refused }),
        why: why.into(),
        rows: vec![row("The forged acknowledgement", &forged)],
        obtained: None,
    }
}
