//! One key exchange, priced turn by turn. See docs/keys.md.

use airtoll_hardware::{Bound, Cost, End, ExchangeDuty, Number, price, working_memory_bytes};
use airtoll_keys::Side;
use airtoll_network::crossing::{Crossing, cross};
use airtoll_network::link::Link;
use airtoll_network::outcome::Outcome;
use airtoll_suites::work::{Op, Work};

use super::{Costs, EndSetup, Setup};
use crate::scenario::parameters::keys::{Counted, CountedTurn};

const SIDES: [Side; 2] = [Side::Sender, Side::Peer];

pub struct PricedTurn<N> {
    pub counted: &'static CountedTurn,
    pub computing: Cost<N>,
    pub frames: usize,
    /// From the end of the computing until the other side has the message.
    pub carrying_seconds: N,
    crossing: Crossing,
    /// By side, as is the next.
    transfer_seconds: [N; 2],
    stack_seconds: [N; 2],
}

#[derive(Clone, Copy)]
pub struct ExchangeCost<N> {
    pub counted: &'static Counted,
    pub frames: usize,
    pub seconds: N,
    /// The sender's, and its peer's.
    pub duties: [ExchangeDuty<N>; 2],
}

impl Setup {
    /// The end that shares the sender's key.
    pub fn peer(&self) -> &EndSetup {
        self.relay.as_ref().filter(|_| self.reseals()).unwrap_or(&self.receiver)
    }

    pub fn side(&self, side: Side) -> &EndSetup {
        if side == Side::Sender { &self.sender } else { self.peer() }
    }

    pub fn price_ops<N: Number>(&self, side: Side, what: &str, ops: &[(Op, u32)], bound: Bound) -> Cost<N> {
        let mut work = Work::default();
        work.serial("operations").ops = ops.to_vec();
        // A crypto time that is set by hand is a frame's.
        price(what, &work, &End { crypto_seconds: None, ..self.side(side).end() }, bound)
    }

    /// What each turn computes.
    pub(super) fn price_turns<N: Number>(&self, bound: Bound) -> Vec<Cost<N>> {
        let price = |(place, turn): (usize, &CountedTurn)| {
            self.price_ops(turn.by, &format!("Turn {}", place + 1), turn.ops, bound)
        };
        self.exchange.iter().flat_map(|exchange| exchange.turns).enumerate().map(price).collect()
    }

    pub fn exchange_turns<N: Number>(
        &self,
        costs: &Costs<N>,
        link: &Link,
        outcome: &Outcome,
        bound: Bound,
    ) -> Vec<PricedTurn<N>> {
        let (format, zero) = (self.scenario.network().format, N::literal(0.0));
        let ends = SIDES.map(|side| self.side(side).end());
        let priced = |(place, counted): (usize, &'static CountedTurn)| {
            let turn = place + 1;
            let frames = if counted.bytes == 0 { Vec::new() } else { format.fragments(counted.bytes) };
            let crossing = cross(link, outcome, &frames);
            let transfer_seconds = ends.map(|end| end.transfer_seconds(frames.iter().sum::<usize>() as u32, bound));
            let count = N::literal(frames.len() as f64);
            let stack_seconds = ends.map(|end| end.stack_seconds(bound).map_or(zero, |each: N| count * each));
            let mut carrying = N::solved(
                format_args!("Turn {turn}: on the channel"),
                crossing.active_seconds + crossing.inactive_seconds,
                "s",
                &[],
            );
            for (side, end) in ends.iter().enumerate() {
                if end.overheads || (self.waits_for_transfer() && SIDES[side] == counted.by) {
                    carrying = carrying + transfer_seconds[side] + stack_seconds[side];
                }
            }
            PricedTurn {
                counted,
                computing: costs.turns[place],
                frames: frames.len(),
                carrying_seconds: carrying.named(format_args!("Turn {turn}: its message"), "s"),
                crossing,
                transfer_seconds,
                stack_seconds,
            }
        };
        self.exchange.iter().flat_map(|exchange| exchange.turns).enumerate().map(priced).collect()
    }

    pub fn exchange_cost<N: Number>(
        &self,
        costs: &Costs<N>,
        link: &Link,
        outcome: &Outcome,
        bound: Bound,
    ) -> Option<ExchangeCost<N>> {
        let counted = self.exchange?;
        let turns = self.exchange_turns(costs, link, outcome, bound);
        let sum = |part: &dyn Fn(&PricedTurn<N>) -> Option<N>| N::total(turns.iter().filter_map(part));
        let seconds =
            sum(&|turn| Some(turn.computing_seconds() + turn.carrying_seconds)).named("Key exchange time", "s");
        let duty = |side: Side| {
            let own = |part: fn(&PricedTurn<N>) -> N| sum(&|turn| (turn.counted.by == side).then(|| part(turn)));
            let (mut sending, mut asleep) = (0.0, 0.0);
            for PricedTurn { counted, crossing, .. } in &turns {
                sending += if counted.by == side { crossing.sending_seconds } else { crossing.acknowledging_seconds };
                asleep += crossing.inactive_seconds;
            }
            let sending_seconds = N::solved("Sending time in the exchange", sending, "s", &[]);
            // A sender listens unless it computes, sends or waits for a beacon. Its peer listens anyway.
            let listening = match side {
                Side::Sender => {
                    let asleep = N::solved("Time asleep in the exchange", asleep, "s", &[]);
                    (seconds - own(PricedTurn::computing_seconds) - sending_seconds - asleep).larger(N::literal(0.0))
                }
                Side::Peer => N::literal(0.0),
            };
            ExchangeDuty {
                computing_joules: own(|turn| turn.computing.joules),
                core_seconds: own(|turn| turn.computing.core_seconds),
                transfer_seconds: sum(&|turn| Some(turn.transfer_seconds[side as usize])),
                stack_seconds: sum(&|turn| Some(turn.stack_seconds[side as usize])),
                sending_seconds,
                listening_seconds: listening.named("Listening time in the exchange", "s"),
            }
        };
        Some(ExchangeCost {
            counted,
            frames: turns.iter().map(|turn| turn.frames).sum(),
            seconds,
            duties: SIDES.map(duty),
        })
    }

    /// Secrets, the longest message, and the working memory of that side's operations.
    pub fn exchange_ram_bytes(&self, side: Side) -> Option<f64> {
        let Counted { turns, secret_bytes, .. } = self.exchange?;
        let ops = turns.iter().filter(|turn| turn.by == side).flat_map(|turn| turn.ops).map(|(op, _)| *op);
        let held = secret_bytes + turns.iter().map(|turn| turn.bytes).max()?;
        Some(held as f64 + working_memory_bytes(ops, &self.side(side).processor))
    }
}

impl<N: Number> PricedTurn<N> {
    pub fn computing_seconds(&self) -> N {
        self.computing.seconds + self.computing.delay_seconds
    }
}
