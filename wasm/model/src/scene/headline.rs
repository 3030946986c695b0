//! The two sentences above the plots: what the selected design costs, and what limits it.

use airtoll_suites::SuiteId;

use super::DesignReading;
use crate::catalog::limit_words;
use crate::document::Scene;
use crate::evaluate::{Method, Solved};
use crate::metric::{Metric, MetricValues, change, delivers_far_less, loses_most};
use crate::problem::Problem;
use crate::scenario::parameters::ends::ENDS;
use crate::scenario::parameters::suite;
use crate::scenario::{Scenario, Setting};
use crate::words::{duration, list, percent, quantity, rounded};

/// From here on, a change reads better as a multiple than in percent.
const MANY_TIMES: f64 = 9.0;

pub struct Headline {
    pub text: String,
    /// The words before the selected design's name, if the text has that.
    pub opening: Option<String>,
}

/// Against the baseline, as the read-out's percentages are. A design that stands alone is set against no security.
pub fn headline(
    scene: &Scene,
    designs: &[DesignReading],
    solved: &[Result<Solved, Problem>],
    method: Method,
) -> Headline {
    let design = &designs[scene.selected];
    let DesignReading { name, values, .. } = design;
    let naming = |opening: &str, rest: String| Headline {
        text: format!("{opening}{name}{rest}"),
        opening: Some(opening.into()),
    };
    let solved = match &solved[scene.selected] {
        Ok(solved) => solved,
        Err(problem) => return naming("", format!(" cannot run. {}", problem.message)),
    };
    let limits: Vec<String> = solved.limits().into_iter().map(|stage| limit_words(stage).into()).collect();
    let limit = match (limits.len(), list(&limits, "and")) {
        (0, _) => "nothing is near its limit".into(),
        (1, stage) => format!("{stage} is the limit"),
        (2, stages) => format!("both {stages} are limits"),
        (_, stages) => format!("{stages} are all limits"),
    };
    let Some(own) = Costs::of(values) else { return naming("", format!(" delivers nothing. Here {limit}.")) };
    let rival = if designs.len() == 1 {
        without_security(&solved.setup.scenario)
            .and_then(|plain| Some(("No security", method.solve(&plain).ok()?.values())))
    } else {
        let DesignReading { name, values, .. } = &designs[scene.baseline];
        (scene.baseline != scene.selected).then_some((name.as_str(), *values))
    };
    let rival = rival.and_then(|(rival, its)| Some((quoted(rival), Costs::of(&its)?, its == *values)));
    let is_poor = loses_most(own.delivery);
    let is_better = rival.as_ref().is_some_and(|(_, its, _)| own.delivery > its.delivery);
    let delivered = format!("{}{} of packets", if is_poor && !is_better { "only " } else { "" }, percent(own.delivery));
    match rival {
        Some((rival, _, true)) => {
            naming("", format!(" and {rival} give the same results here. Each delivers {delivered}, and {limit}."))
        }
        Some((rival, its, _)) => {
            let rather = Some(percent(its.delivery)).filter(|its| *its != percent(own.delivery));
            let rather = rather.map(|its| format!(" rather than {its}")).unwrap_or_default();
            let mut said = [own.against(&its, design), format!("delivers {delivered}{rather}, and {limit}")];
            if is_poor || delivers_far_less(own.delivery, its.delivery) || delivers_far_less(its.delivery, own.delivery)
            {
                said.reverse();
            }
            naming(&format!("Against {rival}, "), format!(" {}. It {}.", said[0], said[1]))
        }
        None => {
            let costs = own.alone(design);
            let rest = match is_poor {
                true => format!(", {delivered} arrive, and {limit}. The {costs}."),
                false => format!(", the {costs}. It delivers {delivered}, and {limit}."),
            };
            match name.as_str() {
                "No security" => Headline { text: format!("Without security{rest}"), opening: None },
                _ => naming("With ", rest),
            }
        }
    }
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

    fn alone(&self, design: &DesignReading) -> String {
        format!(
            "battery lasts {}{}, and a delivered packet takes {}{} and {}",
            about(design, Metric::BatteryLife),
            duration(self.life),
            about(design, Metric::Energy),
            quantity(self.energy, "J"),
            quantity(self.latency, "s"),
        )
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
        // The dearer packet can have the longer life: fewer are delivered, or what is drawn between them outweighs them.
        let spent = self.energy * self.delivery - rival.energy * rival.delivery;
        let joint = match (energy * life > 0.0, spent * life > 0.0) {
            (false, _) => ":",
            (true, true) => ", though standby aside,",
            (true, false) if life > 0.0 => ", by delivering less:",
            (true, false) => ", by delivering more:",
        };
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
