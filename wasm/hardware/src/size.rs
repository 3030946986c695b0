//! The room that a suite's primitives take: code on a processor, or circuits in logic. An unknown size is `None`.

use airtoll_suites::work::Op;

use crate::price::Pricer;
use crate::{Bound, End, Key, Number, Processor};

/// An engine's driver has no known size.
pub fn code_bytes<N: Number>(ops: impl Iterator<Item = Op>, end: &End, bound: Bound) -> Option<N> {
    end.processor.nominal(Key::AesCode)?;
    let in_software = |op| end.engine.is_none_or(|engine| !engine.takes(op));
    // The overhead of a message is the mode's, whose code is not counted.
    let parts = ops.filter(|op| *op != Op::Rc5Message).map(|op| code_of(op).filter(|_| in_software(op)));
    Some(total::<N>(parts, end, bound)?.named("Code size", "bytes"))
}

pub fn area<N: Number>(ops: impl Iterator<Item = Op>, end: &End, bound: Bound) -> Option<N> {
    end.processor.nominal(Key::AesArea)?;
    let circuit = |op| match op {
        Op::AesEncrypt | Op::AesKeySchedule | Op::CcmBlock => Some(Key::AesArea),
        Op::Sha256Block => Some(Key::Sha256Area),
        Op::ChaCha20Block => Some(Key::ChaCha20Area),
        Op::Poly1305Block => Some(Key::Poly1305Area),
        _ => None,
    };
    let cores = N::input(format_args!("{} cores", end.name), end.cores.into(), "");
    Some((cores * total(ops.map(circuit), end, bound)?).named("Area", "cells"))
}

/// What the hungriest of these operations needs while it runs. Hashes and ciphers need too little to count.
pub fn working_memory_bytes(ops: impl Iterator<Item = Op>, processor: &Processor) -> f64 {
    let needs = ops.filter_map(|op| match op {
        Op::P256Multiply => processor.nominal(Key::P256Stack),
        Op::MlKemKeyGen | Op::MlKemEncapsulate | Op::MlKemDecapsulate => processor.nominal(Key::MlKemStack),
        _ => None,
    });
    needs.fold(0.0, f64::max)
}

/// Each part counts once.
fn total<N: Number>(parts: impl Iterator<Item = Option<Key>>, end: &End, bound: Bound) -> Option<N> {
    let parts: Vec<Key> = parts.collect::<Option<_>>()?;
    let distinct = Key::ALL.iter().filter(|key| parts.contains(key));
    let sizes: Vec<N> = distinct.map(|&key| Pricer { end, bound }.optional(key)).collect::<Option<_>>()?;
    Some(N::total(sizes))
}

fn code_of(op: Op) -> Option<Key> {
    use Key::*;
    Some(match op {
        Op::AesEncrypt | Op::AesKeySchedule | Op::CcmBlock => AesCode,
        Op::AesDecrypt => InverseAesCode,
        Op::Rc4KeySchedule | Op::Rc4Byte => Rc4Code,
        Op::Crc32Byte => Crc32Code,
        Op::MichaelWord => MichaelCode,
        Op::TkipPhase1 | Op::TkipPhase2 => TkipCode,
        Op::Rc5Block { word_bits, .. } | Op::Rc5KeyExpansion { word_bits, .. } => {
            [Rc5Code16, Rc5Code32, Rc5Code64][usize::from(word_bits / 32).min(2)]
        }
        Op::Sha256Block => Sha256Code,
        Op::GhashBlock => GhashCode,
        Op::ChaCha20Block => ChaCha20Code,
        Op::Poly1305Block => Poly1305Code,
        Op::AsconRound => AsconCode,
        _ => return None,
    })
}
