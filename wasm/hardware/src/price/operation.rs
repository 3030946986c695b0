//! Which constants price each operation.

use airtoll_suites::work::Op;

use super::Pricer;
use crate::{Key, Number};

/// RC5's prices are for 12 rounds. Blocks and key expansion both grow with its 2(r + 1) round keys.
const PRICED_ROUNDS: u8 = 12;

impl Pricer<'_> {
    /// The cycles of `count` such operations.
    pub(super) fn cycles<N: Number>(&self, op: Op, count: u32) -> N {
        N::literal(count.into()) * self.cycles_of_one(op)
    }

    fn cycles_of_one<N: Number>(&self, op: Op) -> N {
        if let Some(engine) = self.end.engine.filter(|engine| engine.takes(op)) {
            return self.engine_cycles(&engine, op);
        }
        let (price, _) = keys(op);
        match op {
            Op::CcmBlock => self.optional(price).unwrap_or_else(|| {
                (N::literal(2.0) * self.required(Key::AesEncrypt)).named(Key::CcmBlock.label(), "cycles")
            }),
            Op::Rc5Block { rounds, .. } | Op::Rc5KeyExpansion { rounds, .. } if rounds != PRICED_ROUNDS => {
                let key_pairs = N::input("Rounds", rounds.into(), "") + N::literal(1.0);
                let scaled = self.required::<N>(price) * key_pairs / N::literal(f64::from(PRICED_ROUNDS + 1));
                scaled.named(format_args!("{} at {rounds} rounds", price.label()), "cycles")
            }
            _ => self.required(price),
        }
    }

    /// The dynamic power of this operation's circuit against the profile's own, where the two differ.
    pub(super) fn activity<N: Number>(&self, op: Op) -> Option<N> {
        self.optional(keys(op).1?)
    }
}

/// The keys of an operation's cycles and of its circuit's activity.
pub(crate) fn keys(op: Op) -> (Key, Option<Key>) {
    use Key::*;
    let by_word = |bits: u8, keys: [Key; 3]| keys[usize::from(bits / 32).min(2)];
    match op {
        Op::AesEncrypt => (AesEncrypt, None),
        Op::AesDecrypt => (AesDecrypt, None),
        Op::AesKeySchedule => (AesKeySchedule, None),
        Op::CcmBlock => (CcmBlock, None),
        Op::Rc4KeySchedule => (Rc4KeySchedule, Some(Rc4Activity)),
        Op::Rc4Byte => (Rc4Byte, Some(Rc4Activity)),
        Op::Crc32Byte => (Crc32Byte, Some(Crc32Activity)),
        Op::MichaelWord => (MichaelWord, Some(TkipActivity)),
        Op::TkipPhase1 => (TkipPhase1, Some(TkipActivity)),
        Op::TkipPhase2 => (TkipPhase2, Some(TkipActivity)),
        Op::Rc5Block { word_bits, .. } => (by_word(word_bits, [Rc5Block16, Rc5Block32, Rc5Block64]), Some(Rc5Activity)),
        Op::Rc5KeyExpansion { word_bits, .. } => {
            (by_word(word_bits, [Rc5Expansion16, Rc5Expansion32, Rc5Expansion64]), Some(Rc5Activity))
        }
        Op::Rc5Message => (Rc5Message, Some(Rc5Activity)),
        Op::Sha256Block => (Sha256Block, Some(Sha256Activity)),
        Op::GhashBlock => (GhashBlock, Some(GhashActivity)),
        Op::ChaCha20Block => (ChaCha20Block, Some(ChaCha20Activity)),
        Op::Poly1305Block => (Poly1305Block, Some(Poly1305Activity)),
        Op::AsconRound => (AsconRound, Some(AsconActivity)),
        Op::P256Multiply => (P256Multiply, Some(P256Activity)),
        Op::Sha1Block => (Sha1Block, Some(Sha256Activity)),
        Op::MlKemKeyGen => (MlKemKeyGen, Some(MlKemActivity)),
        Op::MlKemEncapsulate => (MlKemEncapsulate, Some(MlKemActivity)),
        Op::MlKemDecapsulate => (MlKemDecapsulate, Some(MlKemActivity)),
    }
}
