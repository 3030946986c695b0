//! What a suite did, as counts of operations. Prices are the hardware's business.

use schemars::JsonSchema;
use serde::Serialize;

/// One unit of cryptographic work that every hardware profile can price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Op {
    AesEncrypt,
    AesDecrypt,
    AesKeySchedule,
    /// One payload block through both CBC-MAC and CTR: two AES blocks, unless a profile has a price of its own.
    CcmBlock,
    Rc4KeySchedule,
    Rc4Byte,
    Crc32Byte,
    MichaelWord,
    TkipPhase1,
    TkipPhase2,
    Rc5Block {
        word_bits: u8,
        rounds: u8,
    },
    Rc5KeyExpansion {
        word_bits: u8,
        rounds: u8,
    },
    /// The fixed cost of one RC5-CTR and CMAC message, beyond its block calls.
    Rc5Message,
    Sha256Block,
    GhashBlock,
    ChaCha20Block,
    Poly1305Block,
    AsconRound,
    P256Multiply,
    Sha1Block,
    /// ML-KEM-768's three operations, each with its own hashing.
    MlKemKeyGen,
    MlKemEncapsulate,
    MlKemDecapsulate,
}

/// Operations that must run in order, such as one CBC chain.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Lane {
    pub label: String,
    pub ops: Vec<(Op, u32)>,
}

/// Lanes that may run side by side. Lane i runs on core i mod p.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Step {
    pub label: String,
    pub lanes: Vec<Lane>,
}

/// Steps that run one after another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Work {
    pub steps: Vec<Step>,
}

impl Lane {
    pub fn add(&mut self, op: Op, count: usize) {
        let count = count as u32;
        match self.ops.iter_mut().find(|(counted, _)| *counted == op) {
            Some((_, total)) => *total += count,
            None if count > 0 => self.ops.push((op, count)),
            None => {}
        }
    }
}

impl Step {
    pub fn lane(&mut self, label: &str) -> &mut Lane {
        self.lanes.push(Lane { label: label.into(), ops: Vec::new() });
        self.lanes.last_mut().expect("just pushed")
    }

    /// A lane labelled with its place, such as "Chain 2".
    pub fn numbered_lane(&mut self, noun: &str) -> &mut Lane {
        self.lane(&format!("{noun} {}", self.lanes.len() + 1))
    }
}

impl Work {
    pub fn step(&mut self, label: &str) -> &mut Step {
        self.steps.push(Step { label: label.into(), lanes: Vec::new() });
        self.steps.last_mut().expect("just pushed")
    }

    /// A step with a single lane, which no second core can help.
    pub fn serial(&mut self, label: &str) -> &mut Lane {
        self.step(label).lane(label)
    }

    /// How often `op` occurs, over all steps and lanes.
    pub fn count(&self, op: Op) -> u32 {
        self.ops().filter(|(counted, _)| *counted == op).map(|(_, count)| count).sum()
    }

    /// Each lane's operations with their counts, leaving out those that never occur.
    pub fn ops(&self) -> impl Iterator<Item = (Op, u32)> {
        let ops = self.steps.iter().flat_map(|step| &step.lanes).flat_map(|lane| &lane.ops);
        ops.copied().filter(|&(_, count)| count > 0)
    }
}
