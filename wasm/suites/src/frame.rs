//! A frame's bytes, and what each run of them is.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "FieldPart")]
pub enum Part {
    Header,
    /// The address of the message's source or destination.
    Address,
    /// The format's bytes before the payload, which the suite treats as payload.
    Prefix,
    Payload,
    Fcs,
    /// The parts from here on are the suite's own.
    Control,
    Counter,
    Padding,
    Checksum,
    Tag,
}

/// What would notice a change to a field. The FCS does not count: an attacker's radio computes it afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "FieldGuard")]
pub enum Guard {
    Nothing,
    /// An encrypted CRC, which an attacker can mend.
    Checksum,
    /// The tag covers some of the field's bits.
    PartOfTag,
    Tag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: &'static str,
    pub part: Part,
    pub bytes: Range<usize>,
    pub encrypted: bool,
    pub guard: Guard,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub bytes: Vec<u8>,
    pub fields: Vec<Field>,
}

impl Frame {
    /// Appends a field, unless it is empty.
    pub fn push(&mut self, name: &'static str, part: Part, bytes: &[u8], encrypted: bool, guard: Guard) {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(bytes);
        if !bytes.is_empty() {
            self.fields.push(Field { name, part, bytes: start..self.bytes.len(), encrypted, guard });
        }
    }

    pub fn push_clear(&mut self, name: &'static str, part: Part, bytes: &[u8], guard: Guard) {
        self.push(name, part, bytes, false, guard);
    }

    pub fn push_payload(&mut self, bytes: &[u8], encrypted: bool, guard: Guard) {
        self.push("Payload", Part::Payload, bytes, encrypted, guard);
    }

    pub fn push_tag(&mut self, tag: &[u8]) {
        self.push_clear("MIC", Part::Tag, tag, Guard::Tag);
    }

    /// Names the payload's first `length` bytes as the format's prefix.
    pub(crate) fn split_prefix(&mut self, name: &'static str, length: usize) {
        let Some(index) = self.fields.iter().position(|field| field.part == Part::Payload) else { return };
        let payload = &mut self.fields[index];
        let start = payload.bytes.start;
        payload.bytes.start += length;
        let prefix = Field { name, part: Part::Prefix, bytes: start..start + length, ..*payload };
        self.fields.insert(index, prefix);
        self.fields.retain(|field| !field.bytes.is_empty());
    }

    pub fn fields_of(&self, part: Part) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(move |field| field.part == part)
    }

    /// What the suite adds to the frame.
    pub fn security_bytes(&self) -> usize {
        self.fields.iter().filter(|field| field.part.is_security()).map(|field| field.bytes.len()).sum()
    }
}

impl Part {
    pub fn is_security(self) -> bool {
        matches!(self, Self::Control | Self::Counter | Self::Padding | Self::Checksum | Self::Tag)
    }
}
