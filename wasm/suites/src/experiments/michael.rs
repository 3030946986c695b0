//! A forgery against TKIP, in the manner of Beck and Tews: the receiver's refusals give away the encrypted MIC.

use super::Finding;
use super::bench::{Bench, Link};
use super::tampering::{last_bit, mend_crc};
use crate::frame::{Frame, Part};
use crate::primitives::checksum::crc32;
use crate::primitives::michael::{self, TAG_BYTES};
use crate::primitives::xor;
use crate::session::Refusal;
use crate::work::Lane;

/// Enough known keystream for the first probe to hold a MIC and a CRC.
const LEAST_PAYLOAD: usize = 16;

pub fn invert(bench: &Bench) -> Finding {
    let mut link = bench.link();
    let payload = bench.payload_of(bench.payload.len().max(LEAST_PAYLOAD));
    let frame = link.seal(&payload);
    if !(frame.has(Part::Tag) && frame.has(Part::Checksum)) {
        return without_michael(bench);
    }

    let (format, message) = (link.sender.format(), frame.message());
    let mut plaintext = [format.prefix().1, &payload].concat();
    let mut keystream = frame.bytes[message.clone()].to_vec();
    xor(&mut keystream, &plaintext);
    for _ in 0..TAG_BYTES {
        keystream.push(next_keystream_byte(&mut link, &frame, &keystream));
    }
    let mut tag = *frame.bytes[message.end..].first_chunk().expect("the MIC follows the message");
    xor(&mut tag, &keystream[message.len()..]);

    let envelope = link.sender.envelope(&frame.bytes[..link.sender.header_bytes()]);
    let key = michael::invert(&tag, &envelope.michael_input(&plaintext));
    let change = last_bit(&frame);
    xor(&mut plaintext, &change);
    xor(&mut tag, &michael::michael(&key, &envelope.michael_input(&plaintext), &mut Lane::default()));
    let mut forged = frame.changed_and_mended(&[&change[..], &tag].concat());
    xor(&mut forged[message.end..], &tag);

    let action = "The attacker stops a frame, and decrypts its MIC by sending guesses that the receiver refuses. \
        Michael, run backwards from it, gives the key for a changed payload’s MIC.";
    let why = "A wrong CRC is dropped in silence and a wrong MIC is reported, which tells the attacker each byte of \
        keystream. TKIP’s countermeasures only slow this to a byte a minute.";
    link.send(forged).finding(&frame, action, why)
}

/// Sends a message whose CRC ends one byte past the known keystream, until that byte is right.
fn next_keystream_byte(link: &mut Link, frame: &Frame, known: &[u8]) -> u8 {
    let zeros = vec![0; known.len() - 3];
    let mut passes_crc = |guess: &u8| {
        let mut body = [&zeros[..], &crc32(&zeros)].concat();
        xor(&mut body, &[known, &[*guess]].concat());
        let fcs = vec![0; link.sender.format().fcs_bytes()];
        link.send([&frame.bytes[..frame.message().start], &body, &fcs].concat()).result != Err(Refusal::BadChecksum)
    };
    (0..=u8::MAX).find(&mut passes_crc).expect("one of the 256 is right")
}

fn without_michael(bench: &Bench) -> Finding {
    let finding = mend_crc(bench);
    let action = "This suite has no Michael to run backwards, so the attacker can only flip the last bit.".into();
    let why = "Michael’s steps can be undone, so one message and its MIC give away the key. This suite’s MIC does not.";
    Finding { action, why: if finding.held { why.into() } else { finding.why.clone() }, ..finding }
}
