//! One real key exchange, turn by turn: its bytes, and what each turn takes.

use airtoll_hardware::Bound;
use airtoll_keys::{Exchange, Side, Turn};
use airtoll_suites::Protection;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cautions::Caution;
use crate::evaluate::{Costs, PricedTurn, Setup};
use crate::metric::{Metric, MetricValues};
use crate::problem::Problem;
use crate::report::ExchangeReport;
use crate::scenario::ScenarioJson;
use crate::scene::names::assumptions;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExchangeReading {
    pub name: &'static str,
    pub help: &'static str,
    /// The sender, and its peer.
    pub ends: [String; 2],
    pub turns: Vec<ExchangeTurn>,
    /// What both sides derive, in hex.
    pub key: String,
    pub report: ExchangeReport,
    /// The least and the most time, where that rests on an estimate.
    pub seconds_range: Option<[f64; 2]>,
    pub protection: Protection,
    pub assumptions: Vec<String>,
    pub cautions: Vec<Caution>,
    pub sources: Vec<&'static str>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExchangeTurn {
    /// An index into the ends.
    pub by: usize,
    pub does: &'static str,
    pub computing_seconds: f64,
    pub holds: &'static str,
    /// Empty in the last turn.
    pub message: Vec<u8>,
    pub frames: usize,
    pub carrying_seconds: f64,
}

/// `None` for a scenario that exchanges no key.
pub fn inspect_exchange(scenario: ScenarioJson) -> Result<Option<ExchangeReading>, Problem> {
    let scenario = scenario.read()?;
    let Some(exchange) = scenario.key_exchange().and_then(|counted| Exchange::find(counted.info.id)) else {
        return Ok(None);
    };
    let (solved, transcript) = (Setup::new(&scenario)?.solve()?, exchange.transcript());
    let costs = Costs::<f64>::new(&solved.setup, Bound::Nominal);
    let priced = solved.setup.exchange_turns(&costs, &solved.link, &solved.outcome, Bound::Nominal);
    let turn = |(turn, priced): (Turn, PricedTurn<f64>)| ExchangeTurn {
        by: turn.by as usize,
        does: priced.counted.label,
        computing_seconds: priced.computing_seconds(),
        holds: turn.holds,
        message: turn.message,
        frames: priced.frames,
        carrying_seconds: priced.carrying_seconds,
    };
    let end = |side| solved.setup.side(side);
    let edges =
        |[low, high]: [MetricValues; 2]| Some([low.get(Metric::KeyExchangeTime)?, high.get(Metric::KeyExchangeTime)?]);
    Ok(solved.exchange_report().map(|report| ExchangeReading {
        name: exchange.info.name,
        help: exchange.info.help,
        ends: [Side::Sender, Side::Peer].map(|side| format!("{}: {}", end(side).title, end(side).processor.name)),
        key: hex::encode(&transcript.keys[0]),
        turns: transcript.turns.into_iter().zip(priced).map(turn).collect(),
        report,
        seconds_range: solved.band().and_then(edges).filter(|[low, high]| low < high),
        protection: scenario.protection(),
        assumptions: assumptions(&[&scenario], &[]),
        cautions: solved.cautions().into_iter().filter(|one| one.kind.bears_on(Metric::KeyExchangeTime)).collect(),
        sources: solved.basis(Metric::KeyExchangeEnergy).sources().map(|source| source.id).collect(),
    }))
}
