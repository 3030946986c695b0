//! The two sentences above the plots: what the selected design costs, and what limits it.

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
use crate::words::{duration, percent, quantity, rounded};

/// From here on, a change reads better as a multiple than in percent.
const MANY_TIMES: f64 = 9.0;

/// Against the baseline, as the read-out's percentages are. A design that stands alone is set against no security.
pub fn headline(
    scene: &Scene,
    designs: &[DesignReading],
    solved: &[Result<Solved, Problem>],
    method: Method,
) -> String {
    let design = &designs[scene.selected];
    let DesignReading { name, values, .. } = design;
    let solved = match &solved[scene.selected] {
        Ok(solved) => solved,
        Err(problem) => return format!("{name} cannot run. {}", problem.message),
    };
    let limit = match solved.limited_by() {
        None => "nothing is near its limit".into(),
        stage => format!("{} is the limit", limit_words(stage)),
    };
    let Some(own) = Costs::of(values) else { return format!("{name} delivers nothing. Here {limit}.") };
    let rival = if designs.len() == 1 {
        without_security(&solved.setup.scenario)
            .and_then(|plain| Some(("No security", method.solve(&plain).ok()?.values())))
    } else {
        let DesignReading { name, values, .. } = &designs[scene.baseline];
        (scene.baseline != scene.selected).then_some((name.as_str(), *values))
    };
    let rival = rival.and_then(|(rival, its)| Some((quoted(rival), Costs::of(&its)?, its == *values)));
    let cost = match &rival {
        Some((rival, _, true)) => format!("{name} and {rival} give the same results here"),
        Some((rival, its, _)) => format!("Against {rival}, {name} {}", own.against(its, design)),
        None => format!(
            "{}, the battery lasts {}{}, and a delivered packet takes {}{} and {}",
            if name == "No security" { "Without security".into() } else { format!("With {name}") },
            about(design, Metric::BatteryLife),
            duration(own.life),
            about(design, Metric::Energy),
            quantity(own.energy, "J"),
            quantity(own.latency, "s"),
        ),
    };
    let delivery = percent(own.delivery);
    let its_delivery = rival.map(|(_, its, _)| percent(its.delivery)).filter(|its| *its != delivery);
    let rather = its_delivery.map(|its| format!(" rather than {its}")).unwrap_or_default();
    format!("{cost}. It delivers {delivery} of packets{rather}, and {limit}.")
}

struct Costs {
    life: f64,
    energy: f64,
    latency: f64,
    delivery: f64,
}

impl Costs {
    /// `None` when nothing is delivered.
    fn of(values: &MetricValues) -> Option<Self> {
        Some(Self {
            life: values.get(Metric::BatteryLife)?,
            energy: values.get(Metric::Energy)?,
            latency: values.get(Metric::Latency)?,
            delivery: values.get(Metric::Delivery)?,
        })
    }

    fn against(&self, rival: &Self, design: &DesignReading) -> String {
        let [life, energy] =
            [(self.life, rival.life), (self.energy, rival.energy)].map(|(own, its)| change(own, its).unwrap_or(0.0));
        let lasts = format!("{}{}", about(design, Metric::BatteryLife), duration(self.life));
        let battery = match life {
            0.0 => format!("leaves battery life at {lasts}"),
            ..0.0 => format!("cuts battery life by {}, to {lasts}", percent(-life)),
            MANY_TIMES.. => format!("has {} times the battery life, {lasts}", rounded(life + 1.0)),
            _ => format!("lengthens battery life by {}, to {lasts}", percent(life)),
        };
        // What a design draws between packets can outweigh them, so that the dearer packet has the longer life.
        let joint = if energy * life > 0.0 { ", though standby aside," } else { ":" };
        let energy = match energy {
            0.0 => "the same".into(),
            MANY_TIMES.. => format!("{} times the", rounded(energy + 1.0)),
            _ => format!("{} {}", percent(energy.abs()), if energy > 0.0 { "more" } else { "less" }),
        };
        let time = match self.latency - rival.latency {
            0.0 => "the same time".into(),
            more => format!("{} {}", quantity(more.abs(), "s"), if more > 0.0 { "longer" } else { "less time" }),
        };
        format!("{battery}{joint} a delivered packet takes {energy} energy and {time}")
    }
}

/// The word for the read-out's ≈.
fn about(design: &DesignReading, metric: Metric) -> &'static str {
    if design.band.is_some_and(|[low, high]| low.get(metric) != high.get(metric)) { "about " } else { "" }
}

/// A name with commas of its own would run into the next.
fn quoted(name: &str) -> String {
    match name {
        "No security" => "no security".into(),
        _ if name.contains(',') => format!("“{name}”"),
        _ => name.into(),
    }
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
