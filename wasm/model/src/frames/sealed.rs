//! The frame itself, field by field, and the experiments on it.

use airtoll_suites::Endpoint;
use airtoll_suites::experiments::{Experiment, Finding, Outcome, Property, Trial, run_all};
use airtoll_suites::frame::{Field, Frame, Guard, Part};
use airtoll_suites::work::Work;
use schemars::JsonSchema;
use serde::Serialize;

use super::choice::Contents;
use super::timeline::{Timeline, timeline};
use crate::problem::Problem;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SealedFrame {
    pub fields: Vec<FrameField>,
    pub mac_bytes: usize,
    pub payload_bytes: usize,
    pub security_bytes: usize,
    /// Header, prefix and FCS: what the frame would carry without security too.
    pub framing_bytes: usize,
    pub sealing: Timeline,
    pub opening: Timeline,
    pub trials: Vec<FrameTrial>,
}

#[derive(Serialize, JsonSchema)]
pub struct FrameField {
    pub name: &'static str,
    pub part: Part,
    pub role: FieldRole,
    pub bytes: Vec<u8>,
    pub encrypted: bool,
    pub guard: Guard,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum FieldRole {
    Framing,
    Security,
    Payload,
}

#[derive(Serialize, JsonSchema)]
pub struct FrameTrial {
    pub experiment: Experiment,
    pub title: &'static str,
    pub property: Property,
    pub action: String,
    pub outcome: Outcome,
    /// Whether nothing false was delivered, and nothing revealed.
    pub held: bool,
    pub why: String,
    pub frame: Vec<u8>,
    /// The places in the frame that were changed, or that give something away.
    pub marked: Vec<usize>,
    /// The payload that the receiver passed on.
    pub delivered: Option<Vec<u8>>,
}

pub fn seal(contents: &Contents) -> Result<SealedFrame, Problem> {
    let Contents { suite, format, keying, payload, setup } = contents;
    let (mut sender, _) = Endpoint::new(suite, *format, keying)?;
    let frame = sender.seal(payload, &mut Work::default()).expect("the key is new");
    let (mac_bytes, security_bytes) = (frame.bytes.len(), frame.security_bytes());
    Ok(SealedFrame {
        fields: fields_of(&frame),
        mac_bytes,
        payload_bytes: payload.len(),
        security_bytes,
        framing_bytes: mac_bytes - security_bytes - payload.len(),
        sealing: timeline(&setup.frame.seal, &setup.sender.end()),
        opening: timeline(&setup.frame.open, &setup.receiver.end()),
        trials: run_all(suite, *format, keying, payload)?.into_iter().map(FrameTrial::from).collect(),
    })
}

pub fn fields_of(frame: &Frame) -> Vec<FrameField> {
    let field = |field: &Field| FrameField {
        name: field.name,
        part: field.part,
        role: match field.part {
            Part::Payload => FieldRole::Payload,
            part if part.is_security() => FieldRole::Security,
            _ => FieldRole::Framing,
        },
        bytes: frame.bytes[field.bytes.clone()].to_vec(),
        encrypted: field.encrypted,
        guard: field.guard,
    };
    frame.fields.iter().map(field).collect()
}

impl From<Trial> for FrameTrial {
    fn from(Trial { experiment, title, property, finding }: Trial) -> Self {
        let Finding { action, outcome, held, why, frame, marked, delivered } = finding;
        Self { experiment, title, property, action, outcome, held, why, frame, marked, delivered }
    }
}
