//! Seeded scenarios from the whole declared range of every parameter.

use airtoll_model::evaluate::Setup;
use airtoll_model::scenario::parameters::{self, network, traffic};
use airtoll_model::scenario::{Domain, Parameter, Scenario};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::assert_near;

/// The value that lies `share` of the way through a parameter's domain.
fn value_at(parameter: &Parameter, share: f64, scenario: &Scenario) -> Value {
    let pick = |count: usize| (share * count as f64) as usize;
    match parameter.domain {
        Domain::Number(range) => {
            let (min, max) =
                if *parameter == traffic::PAYLOAD_BYTES { range.usual_in(scenario) } else { (range.min, range.max) };
            let least = min.max(1e-7);
            let value =
                if range.whole { (min + share * (max - min)).round() } else { least * (max / least).powf(share) };
            json!(value)
        }
        Domain::Listed(values) => json!(values[pick(values.len())]),
        Domain::Flag => json!(share < 0.5),
        domain => json!(domain.choices()[pick(domain.choices().len())].value),
    }
}

fn scenarios() -> impl Strategy<Value = Vec<Option<f64>>> {
    prop::collection::vec(prop::option::weighted(0.6, 0.0..1.0), parameters::all().count())
}

fn scenario_from(shares: &[Option<f64>]) -> Scenario {
    let mut scenario = Scenario::default();
    for (parameter, share) in parameters::all().zip(shares) {
        if let Some(share) = share {
            scenario.set(parameter, parameter.accept(&value_at(parameter, *share, &scenario)).unwrap());
        }
    }
    scenario
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_report_is_finite_and_adds_up(shares in scenarios()) {
        let scenario = scenario_from(&shares);
        let Ok(solved) = Setup::new(&scenario).and_then(Setup::solve) else { return Ok(()) };
        let (report, link) = (solved.report(), &solved.link);
        prop_assert!((0.0..=1.0).contains(&report.delivery_ratio));
        assert_near(report.delivery_ratio + report.losses.total(), 1.0, 1e-9);

        let offered = f64::from(link.nodes) * link.packets_per_second * 8.0 * f64::from(report.frame.payload_bytes);
        assert_near(report.throughput_bits_per_second, offered * report.delivery_ratio, 1e-12);
        if let Some(latency) = report.latency.mean_seconds {
            assert_near(report.latency.parts.total(), latency, 1e-9);
            prop_assert!(report.latency.jitter_seconds.is_some_and(|jitter| jitter >= 0.0));
        }
        prop_assert_eq!(report.latency.mean_seconds.is_some(), report.delivery_ratio > 1e-12);
        prop_assert_eq!(report.energy.joules_per_delivered_packet, solved.values().get(airtoll_model::metric::Metric::Energy));
        for energy in [report.energy, report.receiver_energy] {
            let parts: Vec<f64> = json!(energy.parts).as_object().unwrap().values().map(|part| part.as_f64().unwrap()).collect();
            prop_assert!(parts.iter().all(|part| *part >= 0.0) && energy.battery_seconds > 0.0);
            assert_near(parts.iter().sum(), energy.total_joules_per_packet, 1e-9);
        }
    }

    #[test]
    fn equipment_that_was_priced_under_another_load_gives_the_same_values(shares in scenarios()) {
        let values = |scenario: &Scenario| Setup::new(scenario).and_then(Setup::solve).ok().map(|it| (it.values(), it.band()));
        let scenario = scenario_from(&shares);
        let lighter = scenario.at(&traffic::PACKETS_PER_SECOND, 1e-3, false).unwrap().at(&network::NODES, 1.0, false);
        values(&lighter.unwrap());
        let on_a_new_thread = std::thread::scope(|scope| scope.spawn(|| values(&scenario_from(&shares))).join());
        prop_assert_eq!(values(&scenario), on_a_new_thread.unwrap());
    }

    #[test]
    fn a_plot_leaves_out_no_band_that_would_show(shares in scenarios()) {
        let Ok(solved) = Setup::new(&scenario_from(&shares)).and_then(Setup::solve) else { return Ok(()) };
        let [low, high] = solved.band().unwrap_or_default();
        for metric in airtoll_model::metric::METRICS.iter().map(|metric| metric.id) {
            let is_flat = low.get(metric) == high.get(metric);
            prop_assert!(is_flat || solved.plotted_point(&[metric]).band.is_some(), "{metric:?} of {}", json!(solved.setup.scenario.to_json()));
        }
    }

    #[test]
    fn a_scenario_reads_back_from_its_json(shares in scenarios()) {
        let json = scenario_from(&shares).to_json();
        prop_assert_eq!(json.read().unwrap().to_json(), json);
    }
}
