//! Prints the errors that docs/models/accuracy.md quotes.
//!
//! ```text
//! cargo run --release -p airtoll-network --example compare -- ns3 [SEED] [--rows]
//! cargo run --release -p airtoll-network --example compare -- model [REGIME] [SCENARIOS] [PACKETS] [SEED] [--rows]
//! ```
//!
//! REGIME is the start of a regime's name, such as `wpan` or `wifi-relay`, or `all`. `--boards`, `--capture` and
//! `--periodic` change every scenario.

#[path = "../tests/simulation/comparison/mod.rs"]
mod comparison;

use airtoll_network::link::{Arrivals, CryptoStage, Link, Medium};
use airtoll_network::simulate::DEFAULT_PACKETS;
use airtoll_network::{accuracy, analytic};
use comparison::{Error, NETWORKS, REGIMES, Regime, is_beyond_stated_error, simulate, spread};

fn main() {
    let (flags, words): (Vec<String>, Vec<String>) = std::env::args().skip(1).partition(|word| word.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let word = |index: usize| words.get(index).map(String::as_str);
    let number = |index, default| word(index).and_then(|text| text.parse().ok()).unwrap_or(default);
    println!("Median / 90th percentile / worst");
    match word(0) {
        Some("model") => {
            let prefix = word(1).filter(|name| *name != "all").unwrap_or("");
            let vary = |mut link: Link| {
                if let Medium::Wpan(star) = &mut link.medium {
                    star.capture = has("--capture");
                }
                if has("--periodic") { Link { arrivals: Arrivals::Periodic { flows: 1 }, ..link } } else { link }
            };
            let links = |regime: &Regime| {
                regime.links(number(4, 0), has("--boards")).take(number(2, 60) as usize).map(vary).collect()
            };
            compare_with_model(prefix, &links, number(3, 100_000), has("--rows"));
        }
        _ => compare_with_ns3(number(1, 1), has("--rows")),
    }
}

fn compare_with_ns3(seed: u64, rows: bool) {
    for (network, points) in [
        ("wpan", accuracy::wpan_points()),
        ("wpan-capture", accuracy::capture_points()),
        ("wpan-periodic", accuracy::periodic_points()),
        ("wifi", accuracy::wifi_points()),
    ] {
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
        let regimes =
            REGIMES.iter().filter(|regime| regime.name.starts_with(network) && regime.name.starts_with(prefix));
        let compared: Vec<_> = regimes.flat_map(links).filter_map(|link| compare(&link, packets, rows)).collect();
        for (name, is_named) in [(network, false), ("  named regimes", true)] {
            let errors = compared.iter().filter(|one| one.is_named == is_named).map(|one| one.error);
            summarise(name, &errors.collect::<Vec<_>>());
        }
        if compared.is_empty() {
            continue;
        }
        let count = |holds: fn(&&Compared) -> bool| compared.iter().filter(holds).count();
        let far = count(|one| !one.is_named && (one.error.delivery.abs() > 8.0 || one.error.delay.abs() > 40.0));
        println!("  {} beyond the stated error; {far} others beyond 8 points or 40%", count(|one| one.is_beyond));
    }
}

struct Compared {
    error: Error,
    is_named: bool,
    is_beyond: bool,
}

fn compare(link: &Link, packets: u64, row: bool) -> Option<Compared> {
    let modelled = analytic::solve(link).inspect_err(|unsolved| println!("{unsolved:?} {}", describe(link))).ok()?;
    let estimate = simulate(link, 1, packets);
    let simulated = &estimate.outcome;
    let error = Error::against_simulation(&modelled, simulated);
    if row {
        let (delivery, milliseconds) = (simulated.delivery, 1e3 * simulated.latency.total());
        let (load, regime) = (modelled.load, modelled.regime.unwrap_or("equations"));
        println!(
            "{} of {delivery:.3}, {milliseconds:.3} ms | {regime}, load {load:.2} | {}",
            describe_error(error),
            describe(link)
        );
    }
    Some(Compared {
        error,
        is_named: modelled.regime.is_some(),
        is_beyond: is_beyond_stated_error(link, &modelled, &estimate),
    })
}

fn summarise(name: &str, errors: &[Error]) {
    if errors.is_empty() {
        return;
    }
    let column = |part: fn(&Error) -> f64| spread(errors.iter().map(part)).map(|size| format!("{size:5.2}")).join(" /");
    let [delivery, delay, jitter, p95] =
        [column(|of| of.delivery), column(|of| of.delay), column(|of| of.jitter), column(|of| of.p95)];
    println!("{name:18}{:4} points   delivery {delivery}   delay {delay}   jitter {jitter}   p95 {p95}", errors.len());
}

fn describe_error(Error { delivery, delay, jitter, .. }: Error) -> String {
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
