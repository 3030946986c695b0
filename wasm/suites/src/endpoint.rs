//! A suite on a MAC format: whole frames out, payloads in.

use crate::format::{Envelope, Heading};
use crate::frame::{Frame, Guard, Part};
use crate::session::{Binding, Chain, KeyExhausted, Keying, Opened, Refusal, Session, require, split_body};
use crate::suite::Setup;
use crate::work::Work;
use crate::{Edition, InputError, MacFormat, SuiteConfig, SuiteId, SuiteOption};

/// One end of one direction of a link. A sender and its receiver start as clones of each other.
#[derive(Clone)]
pub struct Endpoint {
    format: MacFormat,
    heading: Heading,
    session: Box<dyn Session>,
}

impl Endpoint {
    /// Keys an end, and gives the work that it took.
    pub fn new(config: &SuiteConfig, format: MacFormat, keying: &Keying) -> Result<(Self, Work), InputError> {
        InputError::check_length("key", &keying.key, &[config.key_bytes()])?;
        Ok(Self::keyed(config, format, keying))
    }

    /// An end with the example key.
    pub fn example(config: &SuiteConfig, format: MacFormat) -> (Self, Work) {
        Self::keyed(config, format, &Keying::with_key(config.example_key()))
    }

    fn keyed(config: &SuiteConfig, format: MacFormat, keying: &Keying) -> (Self, Work) {
        let edition = if config.reads(SuiteOption::Edition) { config.edition } else { Edition::default() };
        let secured = (config.id != SuiteId::None).then_some(edition);
        let heading =
            Heading { direction: keying.direction, sequence: 1, acknowledgement: keying.acknowledgement, secured };
        let envelope = format.envelope(&format.header(heading).bytes, keying.direction);
        let mut work = Work::default();
        let session = (config.id.suite().start)(&Setup { config, keying, envelope: &envelope }, &mut work);
        (Self { format, heading, session }, work)
    }

    pub fn seal(&mut self, payload: &[u8], work: &mut Work) -> Result<Frame, KeyExhausted> {
        let (prefix_name, prefix) = self.format.prefix();
        let mut frame = self.next_header();
        self.session.seal(&self.envelope(&frame.bytes), &[prefix, payload].concat(), &mut frame, work)?;
        frame.split_prefix(prefix_name, prefix.len());
        Ok(self.finish(frame))
    }

    /// An authenticated frame that brings the receiver to the sender's position. Most suites need none.
    pub fn announce_position(&mut self, work: &mut Work) -> Option<Frame> {
        let mut frame = self.next_header();
        self.session.announce_position(&mut frame, work).then(|| self.finish(frame))
    }

    /// Checks a frame. One that is refused changes nothing.
    pub fn open(&mut self, frame: &[u8], work: &mut Work) -> Result<Opened, Refusal> {
        let [header, body, fcs] = split_body(frame, self.header_bytes(), self.format.fcs_bytes())?;
        require(fcs == self.format.fcs(&frame[..frame.len() - fcs.len()]), Refusal::BadFcs)?;
        let mut session = self.session.clone();
        let opened = match session.open(&self.envelope(header), body, work)? {
            Opened::Message(message) => Opened::Message(split_body(&message, self.prefix_bytes(), 0)?[1].to_vec()),
            Opened::Resynchronised => Opened::Resynchronised,
        };
        self.session = session;
        Ok(opened)
    }

    /// A sender's check of the answer to `sent`. It takes no key, since no suite protects an acknowledgement.
    pub fn is_acknowledged(&self, sent: &Frame, answer: &[u8]) -> bool {
        self.heading.acknowledgement.requested
            && self.format.acknowledgement(&sent.bytes).is_some_and(|ack| ack == answer)
    }

    pub fn format(&self) -> MacFormat {
        self.format
    }

    pub fn state_bytes(&self) -> usize {
        self.session.state_bytes()
    }

    /// The suite alone, to seal under a header that is not ours.
    pub fn into_session(self) -> Box<dyn Session> {
        self.session
    }

    pub fn prefix_bytes(&self) -> usize {
        self.format.prefix().1.len()
    }

    /// How the next frame's tag would be split. The message is the prefix and the payload.
    pub fn chains(&self, message_bytes: usize) -> Vec<Chain> {
        self.session.chains(&self.envelope(&self.next_header().bytes), message_bytes)
    }

    pub(crate) fn header_bytes(&self) -> usize {
        self.format.header(self.heading).bytes.len()
    }

    pub(crate) fn envelope(&self, header: &[u8]) -> Envelope {
        self.format.envelope(header, self.heading.direction)
    }

    fn next_header(&self) -> Frame {
        let mut frame = self.format.header(self.heading);
        let binding = self.session.binding();
        for field in &mut frame.fields {
            let bound = binding == Binding::Header || (binding == Binding::Addresses && field.part == Part::Address);
            if !bound {
                field.guard = Guard::Nothing;
            }
        }
        frame
    }

    fn finish(&mut self, mut frame: Frame) -> Frame {
        self.heading.sequence = self.heading.sequence.wrapping_add(1);
        frame.push_clear("FCS", Part::Fcs, &self.format.fcs(&frame.bytes), Guard::Nothing);
        frame
    }
}
