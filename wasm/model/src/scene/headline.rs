//! The one sentence above the plots.

use airtoll_suites::SuiteId;

use super::DesignReading;
use crate::catalog::limit_words;
use crate::document::Scene;
use crate::evaluate::{Method, Solved};
use crate::metric::{Metric, MetricValues, change};
use crate::problem::Problem;
use crate::scenario::parameters::ends::ENDS;
use crate::scenario::parameters::suite;
use crate::scenario::{Scenario, Setting};
use crate::words::{percent, quantity, rounded};

/// Against the baseline, as the read-out's percentages are. A design that stands alone is set against no security.
pub fn headline(
    scene: &Scene,
    designs: &[DesignReading],
    solved: &[Result<Solved, Problem>],
    method: Method,
) -> String {
    let DesignReading { name, values, .. } = &designs[scene.selected];
    let solved = match &solved[scene.selected] {
        Ok(solved) => solved,
        Err(problem) => return format!("{name} cannot run. {}", problem.message),
    };
    let delivery = percent(values.get(Metric::Delivery).unwrap_or(0.0));
    let Some((energy, latency)) = energy_and_latency(values) else {
        return format!("{name} delivers nothing here.");
    };
    let rival = if designs.len() == 1 {
        without_security(&solved.setup.scenario)
            .and_then(|plain| Some(("No security", method.solve(&plain).ok()?.values())))
    } else {
        let DesignReading { name, values, .. } = &designs[scene.baseline];
        (scene.baseline != scene.selected).then_some((name.as_str(), *values))
    };
    let effect = match rival.and_then(|(rival, values)| Some((rival, energy_and_latency(&values)?, values))) {
        Some((rival, _, its)) if its == *values => format!("{name} and {} give the same results here", quoted(rival)),
        Some((rival, (its_energy, its_latency), its)) => {
            let its_delivery = percent(its.get(Metric::Delivery).unwrap_or(0.0));
            let rather = if its_delivery == delivery { String::new() } else { format!(" rather than {its_delivery}") };
            let yet = contrary_life(values, &its).unwrap_or_default();
            let time = match latency - its_latency {
                0.0 => "the same time".into(),
                more => format!("{} {}", quantity(more.abs(), "s"), if more > 0.0 { "longer" } else { "less" }),
            };
            format!(
                "Against {}, {name} takes {} energy and {time} a packet{yet}, and delivers {delivery}{rather}",
                quoted(rival),
                more_or_less(energy, its_energy),
            )
        }
        None => format!(
            "{}, a packet takes {} and {}, and {delivery} are delivered",
            if name == "No security" { "Without security".into() } else { format!("With {name}") },
            quantity(energy, "J"),
            quantity(latency, "s"),
        ),
    };
    match solved.limited_by() {
        None => format!("{effect}; nothing is near its limit."),
        stage => format!("{effect}; {} is the limit.", limit_words(stage)),
    }
}

/// A name with commas of its own would run into the next.
fn quoted(name: &str) -> String {
    match name {
        "No security" => "no security".into(),
        _ if name.contains(',') => format!("“{name}”"),
        _ => name.into(),
    }
}

/// What a design draws between packets can outweigh them, so that the dearer packet has the longer life.
fn contrary_life(values: &MetricValues, baseline: &MetricValues) -> Option<String> {
    let changed = |metric| change(values.get(metric)?, baseline.get(metric)?);
    let (energy, life) = (changed(Metric::Energy)?, changed(Metric::BatteryLife)?);
    let more = more_or_less(1.0 + life, 1.0);
    (energy * life > 0.0 && life.abs() > 0.1).then(|| format!(", yet counting standby has {more} battery life"))
}

fn energy_and_latency(values: &MetricValues) -> Option<(f64, f64)> {
    values.get(Metric::Energy).zip(values.get(Metric::Latency))
}

/// `None` when the scenario has no security to take away.
fn without_security(scenario: &Scenario) -> Option<Scenario> {
    let mut plain = scenario.clone();
    plain.set(&suite::ID, Setting::Choice(SuiteId::None.id()));
    let mut secured = scenario.suite_id() != SuiteId::None;
    for end in ENDS {
        secured |= scenario.number(&end.crypto_ms) > 0.0;
        plain.clear(&end.crypto_ms);
    }
    secured.then_some(plain)
}

fn more_or_less(value: f64, baseline: f64) -> String {
    match change(value, baseline).unwrap_or(0.0) {
        0.0 => "the same".into(),
        change if change >= 9.0 => format!("{} times the", rounded(change + 1.0)),
        change => format!("{} {}", percent(change.abs()), if change >= 0.0 { "more" } else { "less" }),
    }
}
