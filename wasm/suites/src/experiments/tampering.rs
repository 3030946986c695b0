//! Changing one frame in flight.

use super::Finding;
use super::bench::{Bench, CHECKSUM_NOTICED};
use crate::frame::{Frame, Part};
use crate::primitives::aes::BLOCK_BYTES;
use crate::primitives::xor;
use crate::session::Refusal;

pub const TAG_NOTICED: &str = "The receiver computes the MIC of what arrived, and it differs from the MIC that was sent. \
    Without the key, the attacker can only guess the right one.";

pub fn last_bit(frame: &Frame) -> Vec<u8> {
    let mut change = vec![0; frame.message().len() - 1];
    change.push(1);
    change
}

pub fn flip_bit(bench: &Bench) -> Finding {
    let mut link = bench.link();
    let frame = link.seal(&bench.payload);
    let attempt = link.send(frame.changed(&last_bit(&frame)));
    let why = match attempt.result {
        Ok(_) => why_accepted(&frame),
        Err(Refusal::BadChecksum) => CHECKSUM_NOTICED,
        Err(_) => TAG_NOTICED,
    };
    attempt.finding(&frame, "The attacker flips the payload’s last bit.", why)
}

pub fn mend_crc(bench: &Bench) -> Finding {
    let mut link = bench.link();
    let frame = link.seal(&bench.payload);
    let attempt = link.send(frame.changed_and_mended(&last_bit(&frame)));
    let (action, why_refused) = if frame.has(Part::Checksum) {
        (
            "The attacker flips the last bit, and XORs the CRC of that change into the encrypted ICV.",
            "The mended CRC passes, as it does in WEP. The keyed MIC behind it does not.",
        )
    } else {
        (
            "The attacker flips the last bit. This suite has no CRC of its own, so there is at most the FCS to mend.",
            "A mended CRC gets the frame past the radio, which only looks for noise. The keyed MIC still refuses it.",
        )
    };
    let why = if attempt.accepted() { why_accepted(&frame) } else { why_refused };
    attempt.finding(&frame, action, why)
}

/// A bare CBC-MAC gives M ‖ (M ⊕ T) the tag T of the one-block message M.
pub fn extend(bench: &Bench) -> Finding {
    let mut link = bench.link();
    let frame = link.seal(&bench.payload_of(BLOCK_BYTES - bench.prefix_bytes()));
    let message = frame.message();
    let mut extension = frame.bytes[message.clone()].to_vec();
    frame.fields_of(Part::Tag).for_each(|tag| xor(&mut extension, &frame.bytes[tag.bytes.clone()]));
    let attempt = link.send([&frame.bytes[..message.end], &extension, &frame.bytes[message.end..]].concat());
    let why = match attempt.result {
        Ok(_) => frame.why_unguarded().unwrap_or(
            "After M the chain holds T, so the block M ⊕ T feeds it M again and it ends at T again. \
             A CBC-MAC is safe only when it binds the message’s length.",
        ),
        Err(Refusal::BadChecksum) => {
            "The extra block moves the CRC to another part of the keystream. It then decrypts to rubbish, and fails."
        }
        Err(_) => {
            "The trick needs a tag that is the bare state of one CBC chain, which the extra block continues. \
             Here the longer message is tagged in another way, so the old MIC does not fit."
        }
    };
    let action = "The sender seals a single block M with MIC T. The attacker appends the block M ⊕ T, and keeps T.";
    let finding = attempt.finding(&frame, action, why);
    Finding { marked: (message.end..message.end + BLOCK_BYTES).collect(), ..finding }
}

fn why_accepted(frame: &Frame) -> &'static str {
    frame.why_unguarded().unwrap_or("The MIC did not change with the payload. Its cipher mixes too little to notice.")
}
