use airtoll_model::document::Scale;
use airtoll_model::metric::Metric;
use airtoll_model::scenario::parameters::traffic::{PACKETS_PER_SECOND, PAYLOAD_BYTES};
use airtoll_model::words::{percent, quantity, rounded};

use super::*;
use crate::experiment::{Axis, BarChart, Findings, LineChart, Point, Study};
use crate::trial::increase;

const SETTINGS: [(&str, &str); 4] = [("Open", "none"), ("WEP", "wep"), ("WPA", "tkip"), ("WPA2", "ccmp")];
/// More than the channel can relay.
const SATURATING_RATE: f64 = 2000.0;

pub fn offload() -> Findings {
    let pair = |(name, suite): &(&str, &str)| {
        [(format!("{name} on cards"), on_cards(suite)), (format!("{name} offloaded"), offloaded(suite))]
    };
    let caption = "One stream of 1,500-byte packets, relayed at 54 Mb/s: 400 a second, and 2,000 for throughput. \
                   The traffic is our choice.";
    let study = Study::new("WLAN: card against host", caption, video_stream())
        .designs([("Open".into(), offloaded("none"))].into_iter().chain(SETTINGS[1..].iter().flat_map(pair)))
        .against(&PACKETS_PER_SECOND, [50.0, SATURATING_RATE], Scale::Log)
        .plotting(&[Metric::Latency, Metric::Jitter, Metric::Throughput], Some(Scale::Log));

    let bars = |title: &str, axis: Axis, metric: Metric, stream: Trial| {
        let values = |ends: fn(&str) -> Value| SETTINGS.map(|(_, suite)| stream.and(ends(suite)).value(metric));
        let chart = BarChart::new(title, axis, "Security", SETTINGS.map(|(name, _)| name));
        chart.ours("On the cards", values(on_cards)).ours("Hosts and FPGA", values(offloaded)).done()
    };
    let flood = video_stream().with(&PACKETS_PER_SECOND, SATURATING_RATE);
    let charts = vec![
        bars("Delay, card against host", Axis::new("Delay", "s"), Metric::Latency, video_stream()),
        bars("Jitter, card against host", Axis::of(Metric::Jitter), Metric::Jitter, video_stream()),
        bars("Throughput, card against host", Axis::new("Most throughput", "b/s"), Metric::Throughput, flood),
    ];

    let [open, card, host] = [offloaded("none"), on_cards("ccmp"), offloaded("ccmp")]
        .map(|ends| video_stream().and(ends).value(Metric::Latency));
    let finding = format!(
        "With our choice of traffic, offloaded WPA2 adds {} to the open network's {}; the paper measured about 20%. \
         On the cards it takes {} times \
         as long, where the paper has about twice. That twofold delay cannot be derived from its text, which gives \
         10–50 ms for a card but no delay for the open network.",
        percent(increase(host, open)),
        quantity(open, "s"),
        rounded(card / open),
    );
    Findings { study, finding, charts, table: None }
}

pub fn chains() -> Findings {
    let caption = "One 1,500-byte frame, with a core for every chain. The paper gives no message size. \
                   Published points add its MIC and CTR times.";
    let study = Study::new("WLAN: parallel chains", caption, split_frame())
        .designs(HOSTS.iter().map(|host| (host.name, host.design())))
        .against(&CHAINS, [1.0, 8.0], Scale::Linear)
        .plotting(&[Metric::CryptoTime], None);

    let xs: Vec<f64> = (1..=8).map(f64::from).collect();
    let curves = study.curves(&xs, &|trial, chains| Point::at(chains, trial.with(&CHAINS, chains).sealing().seconds));
    let (x, y) = (Axis::new("Chains", "").whole(), Axis::new("Time for MIC and CTR", "s"));
    let mut chart = LineChart::new("Time for one frame against chains", x, y, curves);
    for (index, host) in HOSTS.iter().enumerate() {
        let total = |column: usize| f64::from(host.mic_us[column] + host.ctr_us[column]) / 1e6;
        chart = chart.published(index, (0..4).map(|column| (CHAIN_COUNTS[column].into(), total(column))));
    }

    let [one, two, _, eight] = HOSTS[0].seconds();
    let finding = format!(
        "On the Core i5, two chains are {} times as fast as one, and eight only {} times, because {} of the work stays \
         serial. That share is fitted to these points, so the match is calibration and not a test.",
        rounded(one / two),
        rounded(one / eight),
        percent(constant(HOSTS[0].id, Key::SerialShare, Bound::Nominal)),
    );
    Findings { study, finding, charts: vec![chart.done()], table: None }
}

pub fn access_point_fpga() -> Findings {
    let caption = "One 1,500-byte frame; the paper gives no message size. Our parallel design is two standard engines.";
    let study = Study::new("WLAN: the access point's FPGA", caption, split_frame())
        .designs(fpga_designs())
        .against(&PAYLOAD_BYTES, [64.0, 2000.0], Scale::Linear)
        .plotting(&[Metric::CryptoTime, Metric::CryptoEnergy], None)
        .differing_in_explorer(
            "The experiment's bars count dynamic energy alone, as the paper does. These plots add static power.",
        );

    let ours = fpga_costs();
    let bars = |label: &'static str, unit| {
        BarChart::new(&format!("{label} of the access point's FPGA"), Axis::new(label, unit), "Design", study.names())
    };
    let charts = vec![
        bars("Time", "s").ours("Ours", ours.seconds).published(FPGA_SECONDS).done(),
        bars("Dynamic power", "W").ours("Ours", ours.watts).published(FPGA_WATTS).done(),
        bars("Dynamic energy", "J").ours("Ours", ours.joules).published(FPGA_JOULES).done(),
        bars("Logic elements", "").published(FPGA_ELEMENTS).done(),
    ];
    let finding = format!(
        "Two engines make our FPGA {} times as fast as one, for about the same energy. The paper reports 3.7 times, \
         which is more than two chains can give. The areas are its own figures.",
        rounded(ours.seconds[0] / ours.seconds[1]),
    );
    Findings { study, finding, charts, table: None }
}
