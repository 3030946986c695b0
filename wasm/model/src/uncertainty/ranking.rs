//! Whether the order of a scene's designs survives the ranges of the constants.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::influence::{Influence, influence};
use super::{Quantity, Varying, extremes};
use crate::document::Scene;
use crate::evaluate::Solved;
use crate::metric::{Better, Metric, delivers_far_less};
use crate::problem::Problem;
use crate::scene::names::Names;
use crate::simulation::{Sharpness, method};
use crate::words::{list, percent};

const MOST_NAMED: usize = 2;
/// A difference below this share of a value does not show in the read-out's three digits.
const UNSEEN: f64 = 1e-4;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RankingRequest {
    pub scene: Scene,
    pub metric: Metric,
}

/// One design against the next best.
#[derive(Serialize, JsonSchema)]
pub struct Lead {
    /// Indices into the scene's designs, the better first.
    pub designs: [usize; 2],
    pub holds: bool,
    pub sentence: String,
}

/// From the best design on show to the worst, at the current point.
pub fn ranking(RankingRequest { scene, metric }: &RankingRequest) -> Result<Vec<Lead>, Problem> {
    let scenarios = scene.scenarios()?;
    let names = Names::of(scene, &scenarios, &[]).names;
    let sign = if metric.info().better == Better::Higher { 1.0 } else { -1.0 };
    let solve = |design: usize| {
        let solved = method(Sharpness::Final).solve(&scenarios[design]).ok()?;
        Some((design, sign * solved.values().get(*metric)?, solved))
    };
    let mut ranked: Vec<_> = (0..names.len()).filter(|at| !scene.designs[*at].hidden).filter_map(solve).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let lead = |pair: &[(usize, f64, Solved)]| {
        let designs = [pair[0].0, pair[1].0];
        let [better, worse] = designs.map(|design| format!("“{}”", names[design]));
        let (holds, mut sentence) = match verdict([&pair[0].2, &pair[1].2], *metric, sign) {
            Verdict::Level => (true, format!("{better} and {worse} are level throughout.")),
            Verdict::Holds(by) => (true, format!("{better} beats {worse} throughout{by}.")),
            Verdict::Depends(on) => (false, format!("Whether {better} beats {worse} depends on {on}.")),
        };
        let [own, its] = [0, 1].map(|place| pair[place].2.account.delivery.value);
        if delivers_far_less(own, its) {
            sentence += &format!(" But {better} delivers {} of packets, against {}.", percent(own), percent(its));
        }
        Lead { designs, holds, sentence }
    };
    Ok(ranked.windows(2).map(lead).collect())
}

enum Verdict {
    Level,
    Holds(String),
    Depends(String),
}

/// `sign` makes a lead of the first design positive.
fn verdict(pair: [&Solved; 2], metric: Metric, sign: f64) -> Verdict {
    let (mut varying, quantity) = (Varying::new(&pair), Quantity { metric, design: 0, over: Some(1) });
    // Nothing is a percentage of zero, and nothing positive falls to it.
    let Some(range) = extremes(&mut varying, quantity) else { return Verdict::Holds(String::new()) };
    let [least, most] = if sign > 0.0 { range } else { [-range[1], -range[0]] };
    if least > -UNSEEN && most < UNSEEN {
        return Verdict::Level;
    }
    if least > 0.0 {
        let [least, most, side] = [percent(least), percent(most), if sign > 0.0 { "higher" } else { "lower" }.into()];
        let span = if least == most { most } else { format!("{} to {most}", least.trim_end_matches('%')) };
        return Verdict::Holds(format!(": it is {span} {side}"));
    }

    let nominal = varying.nominal();
    let value = quantity.at(&mut varying, &nominal).unwrap_or(0.0);
    let worst = |Influence { results: [low, high], .. }: &Influence| (sign * low).min(sign * high);
    let mut all: Vec<Influence> = (0..nominal.len()).map(|at| influence(&mut varying, quantity, at, value)).collect();
    all.retain(|constant| worst(constant) < sign * value);
    all.sort_by(|a, b| worst(a).total_cmp(&worst(b)));
    let alone = all.iter().take_while(|constant| worst(constant) <= 0.0).count();
    let name = |Influence { label, owner, .. }: &Influence| format!("“{label}” of the {owner}");
    let named: Vec<String> =
        all.iter().take(if alone > 0 { alone.min(MOST_NAMED) } else { MOST_NAMED }).map(name).collect();
    Verdict::Depends(match (alone, named.is_empty()) {
        (_, true) => "several constants together".into(),
        (0, _) => format!("several constants together, most of all {}", list(&named, "and")),
        _ => list(&named, "and on"),
    })
}
