//! Other people's measurements of real hardware, each beside what Airtoll gives for the same set-up.

use airtoll_hardware::{Bound, Key};
use airtoll_model::document::{Design, Document, open};
use airtoll_model::evaluate::{Setup, Solved};
use airtoll_model::metric::Metric;
use airtoll_model::problem::Problem;
use airtoll_model::scenario::{Overrides, ScenarioJson};
use airtoll_model::words::{plain_number, rounded};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const FILES: [&str; 6] = [
    include_str!("../measurements/nrf52840.json"),
    include_str!("../measurements/samr21.json"),
    include_str!("../measurements/esp32.json"),
    include_str!("../measurements/motes.json"),
    include_str!("../measurements/avr.json"),
    include_str!("../measurements/hosts.json"),
];

/// Ours is a hit within this share of the measurement.
pub const HIT_WITHIN: f64 = 0.25;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: &'static str,
    setups: Vec<MeasuredSetup>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MeasuredSetup {
    setup: String,
    scenario: ScenarioJson,
    /// Where a measurement is a ratio: the design that it is taken against.
    against: Option<Overrides>,
    /// What its scene plots.
    metric: Metric,
    measurements: Vec<Measurement>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Measurement {
    id: String,
    what: String,
    measured: f64,
    unit: String,
    source: String,
    #[serde(default)]
    calibrates: bool,
    /// The likely reason, should ours miss.
    miss: Option<String>,
    ours: Derivation,
}

/// ours = times × x + plus, where x is a constant, or a sum of the report's fields, or one over that.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Derivation {
    constant: Option<String>,
    /// JSON pointers into the report, as is `less`.
    #[serde(default)]
    sum: Vec<String>,
    less: Option<String>,
    #[serde(default)]
    inverse: bool,
    times: Option<f64>,
    #[serde(default)]
    plus: f64,
}

#[derive(Serialize, JsonSchema)]
pub struct Evidence {
    pub id: String,
    /// The board, or the kind of hardware.
    pub part: &'static str,
    pub setup: String,
    pub what: String,
    pub unit: String,
    pub measured: f64,
    pub ours: f64,
    pub hit: bool,
    /// A constant was taken from it or fitted to it, so it checks nothing.
    pub calibrates: bool,
    /// The likely reason for a miss.
    pub reason: Option<String>,
    pub source: String,
    pub document: Document,
}

pub fn evidence() -> Result<Vec<Evidence>, Problem> {
    let mut all = Vec::new();
    for text in FILES {
        let File { name, setups } = serde_json::from_str(text).expect("a test reads the measurements");
        for setup in &setups {
            let scenario = setup.scenario.read()?;
            let solved = Setup::new(&scenario)?.solve()?;
            let against =
                setup.against.as_ref().map(|other| Setup::new(&scenario.overridden_by(&other.read()?))?.solve());
            let against = against.transpose()?;
            for measurement in &setup.measurements {
                all.push(measurement.beside(measurement.ours.of(&solved, against.as_ref()), name, setup)?);
            }
        }
    }
    Ok(all)
}

impl Derivation {
    fn of(&self, solved: &Solved, against: Option<&Solved>) -> f64 {
        let x = self.read(solved) / against.map_or(1.0, |other| self.read(other));
        self.times.unwrap_or(1.0) * if self.inverse { x.recip() } else { x } + self.plus
    }

    fn read(&self, solved: &Solved) -> f64 {
        if let Some(key) = self.constant.as_deref().and_then(Key::find) {
            let (sender, prices) = (&solved.setup.sender, solved.setup.scenario.prices());
            let constant = sender.processor.constant(key, prices).or(sender.radio.constant(key, prices));
            return constant.map_or(f64::NAN, |constant| constant.in_base_unit(Bound::Nominal));
        }
        let report = serde_json::json!(solved.report());
        let field = |pointer: &String| report.pointer(pointer).and_then(|value| value.as_f64()).unwrap_or(f64::NAN);
        self.sum.iter().map(field).sum::<f64>() - self.less.as_ref().map_or(0.0, field)
    }
}

impl Measurement {
    fn beside(&self, ours: f64, part: &'static str, setup: &MeasuredSetup) -> Result<Evidence, Problem> {
        let Self { what, measured, unit, .. } = self;
        let hit = (ours / measured - 1.0).abs() <= HIT_WITHIN;
        let amount = |number: String| format!("{number} {unit}").trim_end().to_string();
        let mut document = open(&setup.scenario.0)?.document;
        (document.title, document.example) = (format!("{part}: {}", setup.setup), true);
        let scene = &mut document.scenes[0];
        scene.caption = format!(
            "{}. {what}: {} measured, and {} as worked out from this scene.",
            setup.setup,
            amount(plain_number(*measured)),
            amount(rounded(ours))
        );
        if scene.figures.iter().all(|figure| figure.metric != setup.metric) {
            scene.figures[0].metric = setup.metric;
        }
        if let Some(overrides) = setup.against.clone() {
            scene.designs.push(Design { style: 1, overrides, ..Design::default() });
            scene.baseline = 1;
        }
        Ok(Evidence {
            id: self.id.clone(),
            part,
            setup: setup.setup.clone(),
            what: what.clone(),
            unit: unit.clone(),
            measured: *measured,
            ours,
            hit,
            calibrates: self.calibrates,
            reason: self.miss.clone().filter(|_| !hit),
            source: self.source.clone(),
            document,
        })
    }
}
