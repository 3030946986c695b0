use airtoll_model::document::Scale;
use airtoll_model::metric::Metric;
use airtoll_model::problem::Problem;
use airtoll_model::scenario::parameters::ends::RECEIVER;
use airtoll_model::words::{counted, percent, quantity};

use super::*;
use crate::experiment::{Axis, Cell, Findings, LineChart, Point, Row, Run, Runs, Study, Table};
use crate::trial::mean;

const CHECK_MS: std::ops::RangeInclusive<f64> = 1.0..=20.0;
/// Where the threshold is looked for.
const SWEPT_CHECK_MS: [f64; 11] = [3.0, 4.0, 5.0, 5.25, 5.5, 6.0, 7.0, 7.5, 8.0, 9.0, 10.0];
const DELIVERY: Axis = Axis::new("Delivery", "ratio").spanning([0.0, 1.0]);

pub fn keys_and_cores() -> Findings {
    let message = long_message();
    let caption = "A message of 1,920 bytes (120 blocks), carried by Wi-Fi because no ZigBee frame is so long.";
    let study = Study::new("DMAC: keys and cores", caption, message.clone())
        .designs([1, 2, 3, 4].map(|cores| (counted(cores, "core"), json!({ "sender": { "cores": cores } }))))
        .against(&KEYS, [1.0, 5.0], Scale::Linear)
        .plotting(&[Metric::CryptoTime], None);

    let saved =
        |trial: &Trial, keys: f64| Point::at(keys, dmac_saving(&message, keys as u32, trial.0.whole(&SENDER.cores)));
    let curves = study.curves(&TABLE_KEYS.map(f64::from), &saved).split_off(1);
    let (x, y) = (Axis::new("Keys", "").whole(), Axis::new("Time saved on a long message", "ratio"));
    let mut chart = LineChart::new("Time that DMAC saves on a long message", x, y, curves);
    let mut rows = Vec::new();
    for (index, printed) in TABLE_SAVINGS.into_iter().enumerate() {
        let published = printed.map(|percent| percent / 100.0);
        let cell =
            |(point, published): (&Point, f64)| Cell { unit: "ratio", ours: point.y, published: Some(published) };
        let series = &chart.series[index];
        rows.push(Row { label: series.label.clone(), cells: series.points.iter().zip(published).map(cell).collect() });
        chart = chart.published(index, TABLE_KEYS.map(f64::from).into_iter().zip(published));
    }
    let columns = TABLE_KEYS.map(|keys| format!("{keys} keys")).into();

    let frame = described_star().and(star_designs()[1].1.clone());
    let finding = format!(
        "Four keys on four cores save {} of the time on a long message, but {} on the paper's 70-byte frame, whose \
         five blocks do not divide evenly. A key without a core of its own can give back some of the saving.",
        percent(dmac_saving(&message, 4, 4)),
        percent(dmac_saving(&frame, 4, 4)),
    );
    let table = Table { title: "Time saved on a long message of 1,920 bytes", columns, rows };
    Findings { study, finding, charts: vec![chart.done()], table: Some(table) }
}

/// Each node's flows fire together, and the coordinator acknowledges a frame but drops it if it is still checking the
/// last. Its clock is set so that one CBC-MAC takes `check_ms`.
fn candidate_star(check_ms: f64) -> Trial {
    let star = described_star().and(json!({ "receiver": { "queue": 1 }, "traffic": { "arrivals": "bursty" } }));
    let rated_seconds = star.and(star_designs()[1].1.clone()).report().crypto.receiver.seconds;
    star.with(&RECEIVER.clock_mhz, star.0.number(&RECEIVER.clock_mhz) * rated_seconds * 1e3 / check_ms)
}

const SIMULATED_ONLY: &str = "The experiment's numbers are the simulated points here. The curves and the read-out come \
    from equations for packets at random times, and differ. The designs count as broken because the paper \
    sends no tag: 802.15.4's own MIC-128 is sound.";

fn star_study(check_ms: Option<f64>) -> Result<Study, Problem> {
    let (title, caption, shared) = match check_ms {
        None => (
            "The ZigBee star, as described",
            "14 nodes, each with 8 evenly paced flows of 70-byte packets; an 8051 at both ends. \
             The tag takes time but no bytes. By simulation."
                .into(),
            described_star(),
        ),
        Some(check_ms) if CHECK_MS.contains(&check_ms) => (
            "The ZigBee star: a candidate explanation",
            format!(
                "Our guess, not the paper's account: a node's 8 flows fire together, and the coordinator drops frames \
                 while it checks one, which takes {} with one key. Only simulation shows this.",
                quantity(check_ms / 1e3, "s")
            ),
            candidate_star(check_ms),
        ),
        Some(_) => return Err(Problem::new("checkMs", "The coordinator's check must take from 1 to 20 ms.")),
    };
    Ok(Study::new(title, &caption, shared)
        .designs(star_designs())
        .against(&PACKETS_PER_SECOND, [FLOWS * RATES[0], FLOWS * RATES[3]], Scale::Linear)
        .plotting(&[Metric::ThroughputPerNode, Metric::Delivery], None)
        .differing_in_explorer(SIMULATED_ONLY)
        .simulated())
}

/// The runs that are done, by design, each with its x. All designs advance together.
fn simulate(xs: &[f64], trials_at: &dyn Fn(f64) -> Vec<Trial>, runs: &mut Runs) -> Vec<Vec<(f64, Run)>> {
    let mut by_design = vec![Vec::new(); star_designs().len()];
    for &x in xs {
        for (done, trial) in by_design.iter_mut().zip(trials_at(x)) {
            done.extend(runs.simulate(&trial).map(|run| (x, run)));
        }
    }
    by_design
}

fn delivery_point(&(x, run): &(f64, Run)) -> Point {
    let edge = |sign: f64| Some((run.delivery + sign * run.delivery_interval).clamp(0.0, 1.0));
    Point { low: edge(-1.0), high: edge(1.0), ..Point::at(x, run.delivery) }
}

pub fn star(check_ms: Option<f64>, runs: &mut Runs) -> Result<Findings, Problem> {
    let study = star_study(check_ms)?;
    let trials = study.trials();
    let done = simulate(&RATES, &|rate| trials.iter().map(|trial| at_rate(trial, rate)).collect(), runs);
    let curves =
        |point: fn(&(f64, Run)) -> Point| study.series(done.iter().map(|runs| runs.iter().map(point).collect()));

    let x = Axis::new("Rate of each flow", "packets/s").spanning([0.095, 0.195]);
    let y = Axis::of(Metric::ThroughputPerNode).spanning([0.0, 900.0]);
    let throughput = curves(|&(rate, run)| Point::at(rate, run.throughput_per_node));
    let throughput = LineChart::new("Throughput per node of the ZigBee star", x, y, throughput)
        .published(0, [(RATES[0], PLAIN_THROUGHPUT)])
        .published(1, [(RATES[0], MIC_THROUGHPUT)]);
    let delivery = LineChart::new("Delivery of the ZigBee star", x, DELIVERY, curves(delivery_point))
        .published(1, [(RATES[0], MIC_DELIVERY)]);

    let mean_of = |runs: &Vec<(f64, Run)>| {
        (runs.len() == RATES.len()).then(|| mean(&runs.iter().map(|(_, run)| run.delivery).collect::<Vec<_>>()))
    };
    let means: Vec<Option<f64>> = done.iter().map(mean_of).collect();
    let published = std::iter::once(None).chain(MEAN_DELIVERY.map(Some));
    let cells = means.iter().zip(published).map(|(&ours, published)| Cell { unit: "ratio", ours, published }).collect();
    let rows = vec![Row { label: "Delivery".into(), cells }];
    let table = Table { title: "Mean over the rates", columns: study.names(), rows };

    let delivered = |design: usize| means[design].unwrap_or(1.0);
    let lost = |design: usize| percent(1.0 - delivered(design));
    let finding = match check_ms {
        None => format!(
            "As described, the star delivers {} of its packets with MIC-128 and {} without it. The paper's 15.5% loss does \
             not follow from its text: the channel is nearly idle, and even an 8051 keeps up.",
            percent(delivered(1)),
            percent(delivered(0))
        ),
        Some(_) => format!(
            "One key (the paper's MIC-128) now loses {} of the packets, against {} without security. Two keys lose {} and three {}. Any such \
             loss comes from where the delay sits, and is not a cost of authentication as such.",
            lost(1),
            lost(0),
            lost(2),
            lost(3)
        ),
    };
    Ok(Findings { study, finding, charts: vec![throughput.done(), delivery.done()], table: Some(table) })
}

pub fn loss_threshold(runs: &mut Runs) -> Findings {
    let [first, .., last] = SWEPT_CHECK_MS;
    let clock = |check_ms| candidate_star(check_ms).0.number(&RECEIVER.clock_mhz);
    let caption = "Our candidate explanation, at 0.1 packets a second in each flow. Only simulation shows the cliff.";
    let study = Study::new("The ZigBee star: where loss sets in", caption, candidate_star(SWEPT_CHECK_MS[4]))
        .designs(star_designs())
        .against(&RECEIVER.clock_mhz, [clock(last), clock(first)], Scale::Linear)
        .plotting(&[Metric::Delivery], None)
        .differing_in_explorer(SIMULATED_ONLY)
        .simulated();

    let trials = study.trials();
    let trials_at = |seconds: f64| {
        let clock_mhz = clock(seconds * 1e3);
        trials.iter().map(|trial| trial.with(&RECEIVER.clock_mhz, clock_mhz)).collect()
    };
    let done = simulate(&SWEPT_CHECK_MS.map(|ms| ms / 1e3), &trials_at, runs);
    let curves = study.series(done.iter().map(|runs| runs.iter().map(delivery_point).collect()));
    let x = Axis::new("Coordinator's time to check one frame with one key", "s").spanning([first / 1e3, last / 1e3]);
    let chart = LineChart::new("Delivery against the coordinator's check time", x, DELIVERY, curves)
        .marking_y(MEAN_DELIVERY[0], "Published mean with MIC-128");

    let onset = |design: usize| {
        let fallen = done[design].iter().find(|(_, run)| run.delivery < 0.95);
        fallen.map_or("no time tried".into(), |(seconds, _)| quantity(*seconds, "s"))
    };
    let finding = format!(
        "Delivery is below 95% from {} with one key, and from {} with two. An 8051 at 18 MHz needs {}, and would lose \
         nothing here. In ns-2.35 we found such a cliff sooner, at 3.2 to 3.4 ms, where that 8051 does lose packets.",
        onset(1),
        onset(2),
        quantity(trials[1].sealing().seconds, "s"),
    );
    Findings { study, finding, charts: vec![chart.done()], table: None }
}
