//! What a placeholder can name: a metric, a part of the report, a parameter, or the rate at which designs break even.

use std::cell::OnceCell;

use super::TextPiece;
use crate::catalog::limit_words;
use crate::document::Scene;
use crate::evaluate::Method;
use crate::frames::attack_design;
use crate::metric::METRICS;
use crate::problem::{Problem, unknown_name};
use crate::report::Report;
use crate::scenario::Scenario;
use crate::scenario::parameters::{self, traffic::PACKETS_PER_SECOND};
use crate::scene::{DesignReading, read_scene_by};
use crate::spending::{Rivalry, spending};
use crate::words::counted;

/// A name, a unit, and where the report holds it.
type Part = (&'static str, &'static str, fn(&Report) -> f64);

const PARTS: [Part; 9] = [
    ("keyEnergy", "J", |report| report.energy.parts.key_exchange),
    ("keyShare", "ratio", |report| report.energy.parts.key_exchange / report.energy.active_joules_per_packet),
    ("overheadEnergy", "J", |report| {
        let parts = report.energy.parts;
        parts.waking + parts.stack + parts.backoff
    }),
    ("airTime", "s", |report| report.frame.air_seconds),
    ("radioEnergy", "J", |report| {
        let parts = report.energy.parts;
        parts.transfer + parts.sending + parts.listening
    }),
    ("standbyEnergy", "J", |report| report.energy.parts.standby),
    ("channelLoss", "ratio", |report| report.losses.channel_access + report.losses.retries),
    ("receiverLoss", "ratio", |report| report.losses.receiver_queue),
    ("load", "ratio", |report| report.load),
];
const BOTTLENECK: &str = "bottleneck";
const VERDICT: &str = "verdict";
const BREAK_EVEN: &str = "breakEven";

/// A scene's results, before or after its control has moved.
pub struct Moment<'a> {
    scene: &'a Scene,
    scenarios: Vec<Scenario>,
    designs: Vec<DesignReading>,
    rivals: OnceCell<Vec<Rivalry>>,
}

impl<'a> Moment<'a> {
    pub fn by(scene: &'a Scene, method: Method) -> Result<Self, Problem> {
        let designs = read_scene_by(scene, method)?.designs;
        Ok(Self { scene, scenarios: scene.scenarios()?, designs, rivals: OnceCell::new() })
    }

    pub fn shown(&self) -> impl Iterator<Item = &DesignReading> {
        self.designs.iter().zip(&self.scene.designs).filter(|(_, design)| !design.hidden).map(|(reading, _)| reading)
    }

    /// Designs count from 1, as a reader counts them in the list.
    pub fn read(&self, name: &str, number: usize) -> Result<TextPiece, String> {
        let count = self.designs.len();
        if !(1..=count).contains(&number) {
            return Err(format!("There is no design {number}: this scene has {}.", counted(count as u32, "design")));
        }
        let index = number - 1;
        if let Some(parameter) = parameters::all().find(|parameter| parameter.path == name) {
            let value = self.scenarios[index].optional_number(parameter);
            let value = value.ok_or_else(|| format!("{} is not a number.", parameter.label))?;
            return Ok(TextPiece::Setting { value, unit: parameter.unit });
        }
        match name {
            BREAK_EVEN => self.break_even(index),
            VERDICT => self.verdict(index),
            _ => result(name, &self.designs[index]),
        }
    }

    /// What comes of the attack's last move, against this design.
    fn verdict(&self, design: usize) -> Result<TextPiece, String> {
        let played = attack_design(self.scene, &self.scenarios[design]).map_err(|problem| problem.message)?.moves.pop();
        let played = played.ok_or("This scene's attack has no move.")?;
        Ok(TextPiece::Words { text: format!("{:?}", played.outcome.ok_or(played.why)?).to_lowercase() })
    }

    /// Of this design with the selected one.
    fn break_even(&self, design: usize) -> Result<TextPiece, String> {
        let rivals = self.rivals.get_or_init(|| spending(self.scene).map(|spent| spent.rivals).unwrap_or_default());
        let rivalry = rivals.iter().find(|rivalry| [rivalry.frugal, rivalry.other].contains(&design));
        let rate = rivalry.filter(|_| design != self.scene.selected).and_then(|rivalry| rivalry.break_even);
        let value = rate.ok_or("This design never breaks even with the selected one.")?;
        Ok(TextPiece::Quantity { value, unit: PACKETS_PER_SECOND.unit })
    }
}

fn result(name: &str, design: &DesignReading) -> Result<TextPiece, String> {
    let Some(report) = &design.report else {
        let reason = design.problem.as_ref().map_or("", |problem| problem.message.as_str());
        return Err(format!("{} cannot run. {reason}", design.name));
    };
    let metric_ids: Vec<_> = METRICS.iter().map(|metric| serde_json::json!(metric.id)).collect();
    if let Some(place) = metric_ids.iter().position(|id| id.as_str() == Some(name)) {
        let metric = &METRICS[place];
        let value = design.values.get(metric.id).ok_or_else(|| format!("{}: {}", design.name, metric.id.gap()))?;
        return Ok(TextPiece::Quantity { value, unit: metric.unit });
    }
    if let Some(&(_, unit, read)) = PARTS.iter().find(|part| part.0 == name) {
        return Ok(TextPiece::Quantity { value: read(report), unit });
    }
    if name == BOTTLENECK {
        return Ok(TextPiece::Words { text: limit_words(report.limited_by.unwrap_or(report.bottleneck)).into() });
    }
    let mut known: Vec<&str> = metric_ids.iter().filter_map(|id| id.as_str()).collect();
    known.extend(PARTS.map(|part| part.0));
    known.extend([BOTTLENECK, BREAK_EVEN, VERDICT]);
    known.extend(parameters::all().map(|parameter| -> &str { parameter.path }));
    Err(unknown_name("name", name, &mut known.into_iter()))
}
