//! The baseline: the payload as it is.

use super::{Suite, SuiteInfo};
use crate::format::Envelope;
use crate::frame::{Frame, Guard};
use crate::session::{Binding, KeyExhausted, Opened, Refusal, Session};
use crate::work::Work;
use crate::{MacFormat, Protection, Status};

pub const SUITE: Suite = Suite {
    info: SuiteInfo {
        name: "No security",
        plain_name: "No security",
        short_name: "No security",
        family: "Baseline",
        help: "Frames go out as they are: the baseline that every cost is measured from.",
        options: &[],
    },
    formats: &MacFormat::ALL,
    key_bytes: |_| 0,
    protection: |_| Protection {
        status: Status::Unprotected,
        ..Protection::broken(0, "ieee802154", "Anyone in range can read, change, forge and replay frames.")
    },
    start: |_, _| Box::new(Plain),
};

#[derive(Clone)]
struct Plain;

impl Session for Plain {
    fn seal(&mut self, _: &Envelope, message: &[u8], frame: &mut Frame, _: &mut Work) -> Result<(), KeyExhausted> {
        frame.push_payload(message, false, Guard::Nothing);
        Ok(())
    }

    fn open(&mut self, _: &Envelope, body: &[u8], _: &mut Work) -> Result<Opened, Refusal> {
        Ok(Opened::Message(body.to_vec()))
    }

    fn binding(&self) -> Binding {
        Binding::Nothing
    }

    fn state_bytes(&self) -> usize {
        0
    }
}
