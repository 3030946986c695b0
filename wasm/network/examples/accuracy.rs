//! Prints the analytical models' errors on the ns-3 points. `--rows` lists every point.

use airtoll_network::accuracy::{
    ErrorSpread, capture_points, compare_model, periodic_points, wifi_points, wpan_points,
};
use airtoll_network::outcome::Unsolved;

fn main() -> Result<(), Unsolved> {
    let lists_rows = std::env::args().any(|argument| argument == "--rows");
    println!("Median / 90th percentile / worst error");
    for (network, reference) in [
        ("802.15.4", wpan_points()),
        ("With capture", capture_points()),
        ("Periodic", periodic_points()),
        ("Wi-Fi", wifi_points()),
    ] {
        let accuracy = compare_model(&reference)?;
        for point in accuracy.points.iter().filter(|_| lists_rows) {
            let [delivery, latency, jitter] =
                [point.delivery, point.latency, point.jitter].map(|pair| 100.0 * pair.error);
            println!("{}  delivery {delivery:+5.2}  latency {latency:+6.1}%  jitter {jitter:+6.1}%", point.id);
        }
        let [delivery, latency, jitter] = [accuracy.delivery, accuracy.latency, accuracy.jitter].map(percentages);
        println!(
            "{network}, {} points: delivery {delivery} points, latency {latency}%, jitter {jitter}%",
            reference.len()
        );
    }
    Ok(())
}

fn percentages(spread: ErrorSpread) -> String {
    [spread.median, spread.ninetieth_percentile, spread.worst].map(|error| format!("{:.2}", 100.0 * error)).join(" / ")
}
