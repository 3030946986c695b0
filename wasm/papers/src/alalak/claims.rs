use airtoll_model::scenario::parameters::{network, traffic};
use airtoll_suites::{MacFormat, SuiteConfig, SuiteId};

use super::*;
use crate::experiment::Run;
use crate::ledger::Kind::{Arithmetic, Calibration, Conflict, Prediction, Reported};
use crate::ledger::{Entry, beside, compare, quote, quote_numbers};
use crate::trial::{increase, mean};

const SIMULATED_SECONDS: f64 = 1000.0;

pub fn entries() -> Vec<Entry> {
    [set_up(), network_results(), dmac_table(), equations()].into_iter().flatten().collect()
}

fn set_up() -> Vec<Entry> {
    let star = described_star().0;
    vec![
        Calibration
            .row("scenario", "The simulated star", "§7.2")
            .with(compare("Devices", "14", "", [star.number(&network::NODES)]))
            .with(compare("Flows in each", "8", "", [star.number(&traffic::FLOWS)]))
            .with(compare("Payload", "70", "B", [star.number(&traffic::PAYLOAD_BYTES)]))
            .with(quote_numbers("Simulated time", "1,000", "s"))
            .because("Our star is set up from these."),
        Conflict
            .row("rate-unit", "The unit of the traffic rate", "§7, §8")
            .with(quote("Rate", "0.1–0.19 Mbps; elsewhere Kbps"))
            .with(compare("A node's throughput, if 0.1 is in Mb/s", "435", "b/s", [FLOWS * RATES[0] * 1e6]))
            .with(compare("The same, if it is in kb/s", "435", "b/s", [FLOWS * RATES[0] * 1e3]))
            .because("Neither unit gives the paper's own throughput, so we read the rate as packets per second in each flow."),
    ]
}

fn network_results() -> Vec<Entry> {
    let runs = star_designs()
        .map(|(_, design)| RATES.map(|rate| Run::of(&at_rate(&described_star().and(design.clone()), rate))));
    let [plain, mic, ..] = runs.map(|by_rate| by_rate[0]);
    let delivery = runs.map(|by_rate| mean(&by_rate.map(|run| run.delivery)));
    let throughput = runs.map(|by_rate| mean(&by_rate.map(|run| run.throughput_per_node)));
    let gains = [1, 2].map(|more_keys| increase(MEAN_DELIVERY[more_keys], MEAN_DELIVERY[0]));
    vec![
        Prediction
            .row("throughput-plain", "Throughput per node without security", "§8")
            .with(compare("At the rate 0.1", "435", "b/s", [plain.throughput_per_node]))
            .because("Flows that start a little late would close the gap. We chose the rate's unit to fit, so this is weak evidence."),
        Reported
            .row("delivery-mic", "Delivery with MIC-128", "§8")
            .with(compare("At the rate 0.1", "80", "%", [mic.delivery]))
            .because("The star as described loses almost nothing, and we tune nothing to make it lose more."),
        Arithmetic
            .row("throughput-mic", "Throughput per node with MIC-128", "§8")
            .with(compare("Its throughput times its delivery", "350", "b/s", [PLAIN_THROUGHPUT * MIC_DELIVERY]))
            .with(beside("Our simulation", "b/s", [mic.throughput_per_node]))
            .because("It follows from the paper's own delivery ratio, though not from our simulation."),
        Reported
            .row("delivery-loss", "Packets lost with MIC-128", "§8")
            .with(compare("Mean over the rates", "15.5", "%", [1.0 - delivery[1]]))
            .because("This loss does not follow from the text. The candidate explanation gives one like it, but was found by searching."),
        Arithmetic
            .row("throughput-loss", "Throughput lost with MIC-128", "§8")
            .with(compare("From its mean delivery", "15.58", "%", [1.0 - MEAN_DELIVERY[0]]))
            .with(beside("Our simulation, without it and with it", "b/s", [throughput[0], throughput[1]]))
            .because("Throughput falls by the share of packets that the paper reports lost."),
        Reported
            .row("delivery-mkp", "Delivery with DMAC", "§8")
            .with(compare("2 and 3 keys, mean over the rates", "98.77, 99.58", "%", [delivery[2], delivery[3]]))
            .because("Ours is as high, but only because there was no loss for DMAC to remove."),
        Arithmetic
            .row("throughput-gain", "Throughput gained with DMAC", "§8")
            .with(compare("2 and 3 keys, from its mean deliveries", "17.36, 18.45", "%", gains))
            .with(beside("Our simulation, with 1, 2 and 3 keys", "b/s", throughput[1..].to_vec()))
            .because("We can only divide its means, where the paper averages a ratio at each rate."),
    ]
}

fn dmac_table() -> Vec<Entry> {
    let message = long_message();
    // The last cell has a row of its own.
    let cells_in_row = [4, 4, 3];
    let rows = TABLE_CORES.into_iter().zip(TABLE_SAVINGS).zip(cells_in_row).map(|((cores, printed), cells)| {
        let printed: Vec<String> = printed[..cells].iter().map(|percent| (*percent as u32).to_string()).collect();
        let ours = TABLE_KEYS[..cells].iter().map(|&keys| dmac_saving(&message, keys, cores));
        compare(&format!("{cores} cores, 2 to {} keys", cells + 1), &printed.join(", "), "%", ours)
    });
    let by_equation_13 = |cores: u32| 1.0 - f64::from(5u32.div_ceil(cores)) / 5.0;
    vec![
        Calibration
            .row("dmac-table", "Authentication time that DMAC saves", "Table 2")
            .with_all(rows)
            .because("The share of work that stays serial is fitted to these eleven cells."),
        Conflict
            .row("dmac-4core-5key", "Five keys on four cores", "Table 2")
            .with(compare("Time saved", "36", "%", [dmac_saving(&message, 5, 4)]))
            .with(beside("By eq. 13, on 3 and on 4 cores", "%", [3, 4].map(by_equation_13)))
            .because("Eq. 13 makes four cores as fast as three, for which the table gives 53%."),
    ]
}

fn equations() -> Vec<Entry> {
    let mic = described_star().and(star_designs()[1].1.clone()).report().crypto;
    let packets = FLOWS * RATES[0] * SIMULATED_SECONDS;
    let authenticating = packets * (mic.sender.seconds + mic.receiver.seconds);
    let needed = SIMULATED_SECONDS * increase(1.0, 1.0 - MEAN_THROUGHPUT_LOSS) / packets;
    let (shortest_length_field, key_bytes) = (2, SuiteConfig::new(SuiteId::WpanEncMic128).key_bytes());
    vec![
        Arithmetic
            .row("message-size", "The longest message under k keys", "Eqs. 7–9")
            .with(
                compare("At least, with one key", "65,536", "B", [256f64.powi(shortest_length_field)])
                    .worded("k·256ᴸ B, with L from 2"),
            )
            .with(beside("An 802.15.4 frame holds", "B", [MacFormat::Wpan.max_mac_bytes(0) as f64]))
            .because("The formula holds, but no frame comes near the limit that it raises."),
        Conflict
            .row("eq17", "Authentication time as the cause of the loss", "§9, eq. 17")
            .with(compare(
                "Throughput lost, by eq. 17",
                "15.58",
                "%",
                [authenticating / (SIMULATED_SECONDS + authenticating)],
            ))
            .with(beside("Time per packet that it would need", "ms", [needed]))
            .because("Even an 8051 at both ends is far too quick for it, and added time cannot explain lost packets."),
        Conflict
            .row("key-strength", "The work of finding an AES-128 key", "§3")
            .with(compare("As a power of two", "64", "bits", [8.0 * key_bytes as f64]).worded("2⁶⁴; also O(log₂ 64)"))
            .because("The two statements differ, since log₂ 64 is 6, and a search of all keys takes 2¹²⁸ trials."),
    ]
}
