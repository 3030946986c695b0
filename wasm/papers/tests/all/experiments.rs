use airtoll_model::document::open;
use airtoll_model::job::Budget;
use airtoll_papers::{Chart, Experiment, Rerun, RerunRequest, rerun};
use serde_json::json;

fn in_full(experiment: Experiment) -> Rerun {
    loop {
        let slice = rerun(RerunRequest { experiment: experiment.clone(), budget: Budget::of(4) }).unwrap();
        let result = slice.result.unwrap();
        if slice.progress.is_finished() {
            return result;
        }
        assert_eq!(slice.worked, 4);
        assert!(result.finding.is_empty(), "a finding waits for its runs");
    }
}

/// No security, MIC-128, two keys and three.
fn mean_delivery(check_ms: Option<f64>) -> [f64; 4] {
    let table = in_full(Experiment::Star { check_ms }).table.unwrap();
    std::array::from_fn(|design| table.rows[0].cells[design].ours.unwrap())
}

#[test]
fn the_star_as_described_loses_nothing_to_authentication() {
    assert!(mean_delivery(None).iter().all(|delivery| *delivery > 0.995));
}

#[test]
fn the_candidate_explanation_loses_packets_and_dmac_removes_the_loss() {
    let [plain, one_key, two_keys, three_keys] = mean_delivery(Some(5.4));
    assert!((0.80..0.90).contains(&one_key), "{one_key}");
    assert!((two_keys - plain).abs() < 0.005 && (three_keys - plain).abs() < 0.005);
}

#[test]
fn every_experiment_draws_something_and_opens_in_the_explorer() {
    use Experiment::*;
    let custom = json!({ "base": "host-i7", "name": "Timed", "constants": { "rc4Byte": 7 } });
    let star = [Star { check_ms: None }, Star { check_ms: Some(20.0) }, LossThreshold];
    let tables = [KeysAndCores, Offload, Chains, AccessPointFpga, Platforms, WholeFrames];
    let sweeps = [MessageSplit, Rc5Parameters, ReportingInterval, FittedCosts, CostsOn { hardware: custom }];
    for experiment in star.into_iter().chain(tables).chain(sweeps) {
        let slice =
            rerun(RerunRequest { experiment: experiment.clone(), budget: Budget::of(4) }).unwrap().result.unwrap();
        assert!(open(&serde_json::to_value(&slice.document).unwrap()).is_ok(), "{experiment:?}");
        assert!(!slice.charts.is_empty());
        for chart in &slice.charts {
            let values: Vec<_> = match chart {
                Chart::Line(chart) => {
                    chart.series.iter().flat_map(|series| &series.points).map(|point| point.y).collect()
                }
                Chart::Bars(chart) => chart.series[0].values.clone(),
            };
            assert!(!values.is_empty() && values.iter().all(|y| y.is_some_and(f64::is_finite)), "{experiment:?}");
        }
    }
}

#[test]
fn what_a_reader_can_set_is_checked() {
    let refusal = |experiment| rerun(RerunRequest { experiment, budget: Budget::of(4) }).unwrap_err().field;
    assert_eq!(refusal(Experiment::Star { check_ms: Some(0.0) }), "checkMs");
    assert_eq!(refusal(Experiment::CostsOn { hardware: json!("abacus") }), "sender.hardware");
}
