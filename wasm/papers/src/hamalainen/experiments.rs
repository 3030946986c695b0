use airtoll_model::document::Scale;
use airtoll_model::metric::Metric;
use airtoll_model::scenario::parameters::traffic::PAYLOAD_BYTES;
use airtoll_model::words::{quantity, rounded};
use serde_json::json;

use super::*;
use crate::experiment::{Axis, BarChart, Findings, LineChart, Point, Study};
use crate::trial::Trial;

const PAYLOADS: [u32; 2] = [4, 92];

fn study(title: &str, caption: &str, metrics: &[Metric]) -> Study {
    let frame = Trial::new(json!({ "suite": { "id": "wpan-enc-mic-128", "edition": 2003 } }));
    Study::new(title, caption, frame)
        .designs(PLATFORMS.map(|(name, hardware)| (name, json!({ "sender": { "hardware": hardware } }))))
        .against(&PAYLOAD_BYTES, PAYLOADS.map(f64::from), Scale::Linear)
        .plotting(metrics, Some(Scale::Log))
}

pub fn platforms() -> Findings {
    let caption = "CCM with a ready key. Clocks: 8051 18 MHz, ARM9 200 MHz, FPGA 50 MHz, ASIC 125 MHz.";
    let study = study("802.15.4 security on four platforms", caption, &[Metric::CryptoTime, Metric::CryptoEnergy])
.differing_in_explorer("The experiment's bars are for one 16-byte block. These plots are for a whole frame, with its header and tag.");
    let blocks = PLATFORMS.map(|(_, hardware)| Block::of_ccm(hardware));
    let bars = |axis: Axis, value: fn(Block) -> f64| {
        let title = format!("{} of CCM", axis.label);
        BarChart::new(&title, axis, "Platform", study.names()).ours("Ours", blocks.map(value))
    };
    let charts = vec![
        bars(Axis::new("Throughput", "b/s").log(), |block| block.bits_per_second).published(BITS_PER_SECOND).done(),
        bars(Axis::new("Power", "W"), |block| block.watts).published(WATTS).done(),
        bars(Axis::new("Energy per block", "J").log(), |block| block.joules).published(JOULES).done(),
    ];
    let [small, arm, fpga, _] = blocks.map(|block| block.joules);
    let finding = format!(
        "A block costs the FPGA {}: the 8051 spends {} times as much, and the ARM9 {} times. Our profiles are built \
         from the paper's tables, so the match checks its arithmetic and ours, and nothing more.",
        quantity(fpga, "J"),
        rounded(small / fpga),
        rounded(arm / fpga),
    );
    Findings { study, finding, charts, table: None }
}

pub fn whole_frames() -> Findings {
    let caption = "Whole frames under CCM with a 128-bit tag, as in the 2003 standard; 0.8 packets a second.";
    let metrics = [Metric::CryptoEnergyPerBit, Metric::EnergyWithStandby];
    let study = study("802.15.4 security in whole frames", caption, &metrics);
    let payloads: Vec<f64> = (PAYLOADS[0]..=PAYLOADS[1]).map(f64::from).collect();
    let chart = |metric: Metric| {
        let curves =
            study.curves(&payloads, &|trial, bytes| Point::solved(bytes, &trial.with(&PAYLOAD_BYTES, bytes), metric));
        let title = format!("{} on four platforms", metric.info().label);
        LineChart::new(&title, Axis::new("Payload", "B"), Axis::of(metric).log(), curves).done()
    };
    let trials = study.trials();
    let (small, fpga) = (&trials[0], &trials[2]);
    let finding = format!(
        "The header and the tag make a one-block frame cost the FPGA {} times its price per block. And it draws its \
         standby power between packets, so at this rate a packet costs it {}, against the 8051's {}.",
        rounded(fpga.with(&PAYLOAD_BYTES, 16).sealing().joules / Block::of_ccm("fpga").joules),
        quantity(fpga.value(Metric::EnergyWithStandby), "J"),
        quantity(small.value(Metric::EnergyWithStandby), "J"),
    );
    Findings { charts: metrics.map(chart).into(), study, finding, table: None }
}
