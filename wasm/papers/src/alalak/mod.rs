//! Alalak et al.: MKP-AES and DMAC on a ZigBee star.

mod claims;
mod experiments;

pub use claims::entries;
pub use experiments::{keys_and_cores, loss_threshold, star};

use airtoll_model::scenario::parameters::ends::SENDER;
use airtoll_model::scenario::parameters::suite::KEYS;
use airtoll_model::scenario::parameters::traffic::PACKETS_PER_SECOND;
use serde_json::{Value, json};

use crate::trial::{Trial, saving};

const FLOWS: f64 = 8.0;
/// Across the paper's range, read as packets per second in each flow.
const RATES: [f64; 4] = [0.1, 0.13, 0.16, 0.19];

/// §8, at the rate 0.1: throughput per node without security and with MIC-128, and delivery with it.
const PLAIN_THROUGHPUT: f64 = 435.0;
const MIC_THROUGHPUT: f64 = 350.0;
const MIC_DELIVERY: f64 = 0.80;
/// §8, means over the rates: delivery with one, two and three keys, and the throughput lost with one.
const MEAN_DELIVERY: [f64; 3] = [0.845, 0.9877, 0.9958];
const MEAN_THROUGHPUT_LOSS: f64 = 0.1558;

/// Table 2: percent of time saved, on each number of cores with each number of keys.
const TABLE_CORES: [u32; 3] = [2, 3, 4];
const TABLE_KEYS: [u32; 4] = [2, 3, 4, 5];
const TABLE_SAVINGS: [[f64; 4]; 3] = [[40.0, 28.0, 40.0, 30.0], [40.0, 50.0, 40.0, 53.0], [40.0, 50.0, 55.0, 36.0]];

/// §7.2. The paper names no processor, so this is the slowest that any of the five papers prices AES on.
fn described_star() -> Trial {
    Trial::new(json!({
        "sender": { "hardware": "ds80c323", "queue": 50 },
        "receiver": { "hardware": "ds80c323", "queue": 50 },
        "network": { "kind": "wpan", "nodes": 14, "macQueue": 50, "beaconOrder": 3, "superframeOrder": 3 },
        "traffic": { "payloadBytes": 70, "packetsPerSecond": FLOWS * RATES[0], "arrivals": "periodic", "flows": FLOWS },
    }))
}

/// The paper's four states. Its simulator spends the tag's time, and does not send its bytes.
fn star_designs() -> [(&'static str, Value); 4] {
    let dmac = |keys: u32| {
        let suite = json!({ "id": "mkp-dmac", "keys": keys, "sendTag": false });
        json!({ "suite": suite, "sender": { "cores": keys }, "receiver": { "cores": keys } })
    };
    [
        ("No security", json!({ "suite": { "id": "none" } })),
        ("1 key", dmac(1)),
        ("2 keys", dmac(2)),
        ("3 keys", dmac(3)),
    ]
}

fn at_rate(trial: &Trial, per_flow: f64) -> Trial {
    trial.with(&PACKETS_PER_SECOND, FLOWS * per_flow)
}

/// 120 blocks with Wi-Fi's 8-byte prefix, which every number of keys in the table divides.
fn long_message() -> Trial {
    Trial::new(json!({
        "suite": { "id": "mkp-dmac" },
        "sender": { "hardware": "arm9" },
        "network": { "kind": "wifi", "nodes": 1 },
        "traffic": { "payloadBytes": 1912, "packetsPerSecond": 10 },
    }))
}

/// The time that DMAC saves over one CBC-MAC.
fn dmac_saving(message: &Trial, keys: u32, cores: u32) -> f64 {
    let seconds = |keys: u32, cores: u32| message.with(&KEYS, keys).with(&SENDER.cores, cores).sealing().seconds;
    saving(seconds(keys, cores), seconds(1, 1))
}
