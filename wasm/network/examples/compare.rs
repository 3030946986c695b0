//! Prints the errors that docs/simulation.md quotes.
//!
//! ```text
//! cargo run --release -p airtoll-network --example compare -- ns3 [SEED] [--rows]
//! cargo run --release -p airtoll-network --example compare -- model [REGIME] [SCENARIOS] [PACKETS] [SEED] [--boards] [--rows]
//! ```
//!
//! REGIME is the start of a regime's name, such as `wpan` or `wifi-relay`, or `all`.

#[path = "../tests/simulation/comparison/mod.rs"]
mod comparison;

use airtoll_network::link::{CryptoStage, Link};
use airtoll_network::simulate::DEFAULT_PACKETS;
use airtoll_network::{accuracy, analytic};
use comparison::{Error, NETWORKS, REGIMES, Regime, simulate, spread};

fn main() {
    let (flags, words): (Vec<String>, Vec<String>) = std::env::args().skip(1).partition(|word| word.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let word = |index: usize| words.get(index).map(String::as_str);
    let number = |index, default| word(index).and_then(|text| text.parse().ok()).unwrap_or(default);
    println!("Median / 90th percentile / worst");
    match word(0) {
        Some("model") => {
            let prefix = word(1).filter(|name| *name != "all").unwrap_or("");
            let links =
                |regime: &Regime| regime.links(number(4, 0), has("--boards")).take(number(2, 60) as usize).collect();
            compare_with_model(prefix, &links, number(3, 100_000), has("--rows"));
        }
        _ => compare_with_ns3(number(1, 1), has("--rows")),
    }
}

fn compare_with_ns3(seed: u64, rows: bool) {
    for (network, points) in [("wpan", accuracy::wpan_points()), ("wifi", accuracy::wifi_points())] {
        let compare = |point: &accuracy::ReferencePoint| {
            let error = Error::against_ns3(&simulate(&point.link, seed, DEFAULT_PACKETS).outcome, point);
            if rows {
                println!("{} {}", point.id, describe_error(error));
            }
            error
        };
        summarise(network, &points.iter().map(compare).collect::<Vec<_>>());
    }
}

fn compare_with_model(prefix: &str, links: &dyn Fn(&Regime) -> Vec<Link>, packets: u64, rows: bool) {
    for network in NETWORKS {
        let mut all = Vec::new();
        for regime in
            REGIMES.iter().filter(|regime| regime.name.starts_with(network) && regime.name.starts_with(prefix))
        {
            let errors: Vec<Error> = links(regime).iter().filter_map(|link| model_error(link, packets, rows)).collect();
            summarise(regime.name, &errors);
            all.extend(errors);
        }
        summarise(network, &all);
    }
}

fn model_error(link: &Link, packets: u64, row: bool) -> Option<Error> {
    let modelled = analytic::solve(link).inspect_err(|unsolved| println!("{unsolved:?} {}", describe(link))).ok()?;
    let simulated = simulate(link, 1, packets).outcome;
    let error = Error::against_simulation(&modelled, &simulated);
    if row {
        let (delivery, milliseconds) = (simulated.delivery, 1e3 * simulated.latency.total());
        println!("{} of {delivery:.3}, {milliseconds:.3} ms | {}", describe_error(error), describe(link));
    }
    Some(error)
}

fn summarise(name: &str, errors: &[Error]) {
    if errors.is_empty() {
        return;
    }
    let column = |part: fn(&Error) -> f64| spread(errors.iter().map(part)).map(|size| format!("{size:5.2}")).join(" /");
    let [delivery, delay, jitter] = [column(|of| of.delivery), column(|of| of.delay), column(|of| of.jitter)];
    println!("{name:18}{:4} points   delivery {delivery} points   delay {delay} %   jitter {jitter} %", errors.len());
}

fn describe_error(Error { delivery, delay, jitter }: Error) -> String {
    format!("{delivery:+6.2} points {delay:+7.1}% delay {jitter:+7.1}% jitter")
}

fn describe(link: &Link) -> String {
    let stage = |name, stage: CryptoStage| match stage.service_seconds {
        0.0 => String::new(),
        seconds => format!(", {name} {:.3} ms x {}", 1e3 * seconds, stage.queue),
    };
    let Link { nodes, packets_per_second, mac_bytes, mac_queue, bit_error_rate, medium, .. } = link;
    let stages = stage("sender", link.sender) + &stage("AP", link.access_point) + &stage("receiver", link.receiver);
    format!(
        "{nodes} nodes, {packets_per_second:.3}/s, {mac_bytes} B, queue {mac_queue}, BER {bit_error_rate:.1e}{stages}, {medium:?}"
    )
}
