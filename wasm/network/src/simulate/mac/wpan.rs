//! IEEE 802.15.4-2006 CSMA/CA, unslotted and slotted.

use super::Mac;
use super::air::{Air, Transmission};
use super::superframe::{Countdown, Slots};
use crate::link::{Link, Wpan};
use crate::simulate::clock::{Event, Ticks, ticks};
use crate::simulate::tally::{IdleListening, LossCause};
use crate::simulate::trace::{Node, PacketActivity as Activity};
use crate::simulate::world::{Reception, World};
use crate::timing::wpan::{ASSESSMENT, BACKOFF_PERIOD, SLOTTED_ASSESSMENTS, TURNAROUND, Timing, backoff_window};

#[derive(Clone, Copy, Default)]
struct CsmaState {
    busy_assessments: u32,
    clear_assessments: u32,
    retries: u32,
    backoff_start: Ticks,
    data_end: Ticks,
    /// The receiver was free as its frame began.
    locked_on: bool,
    /// The end of the spacing after the previous packet.
    rested_at: Ticks,
    /// Why the last transmission did not get through.
    failure: Option<LossCause>,
}

pub struct Csma {
    network: Wpan,
    timing: Timing,
    symbol: Ticks,
    slots: Option<Slots>,
    senders: Vec<CsmaState>,
    air: Air,
    /// Until then the receiver is busy with a frame, or with its acknowledgement.
    receiver_free_at: Ticks,
}

impl Mac for Csma {
    fn wake(&mut self, world: &mut World, station: usize) {
        self.senders[station].retries = 0;
        self.begin_attempt(world, station, world.now.max(self.senders[station].rested_at));
    }

    fn handle(&mut self, world: &mut World, event: Event, station: usize) {
        match event {
            Event::Sense => self.assess(world, station),
            Event::FrameEnd => self.end_data(world, station),
            Event::AckEnd => self.end_ack(world, station),
            Event::AckTimeout => self.time_out(world, station),
            Event::Sealed => unreachable!("crypto is not the MAC's"),
        }
    }

    fn idle_listening(&self) -> IdleListening {
        let share = |symbols: u32, interval: u32| f64::from(symbols) / f64::from(interval);
        IdleListening {
            sender: self.timing.superframe.map_or(0.0, |frame| share(frame.beacon, frame.interval)),
            receiver: self.timing.superframe.map_or(1.0, |frame| share(frame.active, frame.interval)),
        }
    }
}

impl Csma {
    pub fn new(link: &Link, network: Wpan) -> Self {
        let timing = Timing::new(&network, link.mac_bytes);
        let symbol = ticks(timing.symbol_seconds);
        Self {
            network,
            timing,
            symbol,
            slots: timing.superframe.map(|superframe| Slots::new(&superframe, symbol)),
            senders: vec![CsmaState::default(); link.nodes as usize],
            air: Air::default(),
            receiver_free_at: 0,
        }
    }

    fn symbols(&self, count: u32) -> Ticks {
        Ticks::from(count) * self.symbol
    }

    fn begin_attempt(&mut self, world: &mut World, station: usize, from: Ticks) {
        self.senders[station].busy_assessments = 0;
        self.back_off(world, station, from);
    }

    fn back_off(&mut self, world: &mut World, station: usize, mut from: Ticks) {
        let sender = &mut self.senders[station];
        (sender.clear_assessments, sender.backoff_start) = (0, from);
        let window = backoff_window(&self.network, sender.busy_assessments);
        let sampled_at = loop {
            let backoff = world.random.below(window);
            world.tally.senders.backoff += self.symbols(backoff * BACKOFF_PERIOD);
            // Unslotted, only the assessment's last instant counts, as in ns-3. Slotted frames start on
            // boundaries, so there the first instant sees every frame that the assessment would.
            match self.slots.map(|slots| slots.count_down(from, backoff)) {
                None => break from + self.symbols(backoff * BACKOFF_PERIOD + ASSESSMENT),
                Some(Countdown::AssessAt(boundary)) => break boundary,
                Some(Countdown::DeferTo(next_period)) => from = next_period,
            }
        };
        world.events.add(sampled_at, Event::Sense, station);
    }

    fn assess(&mut self, world: &mut World, station: usize) {
        let duration = self.symbols(ASSESSMENT);
        let start = if self.slots.is_some() { world.now } else { world.now - duration };
        let (end, busy) = (start + duration, self.air.is_busy(world.now));
        world.tally.senders.listening += duration;
        if self.senders[station].clear_assessments == 0 {
            world.note(station, Activity::Backoff, self.senders[station].backoff_start..start);
        }
        world.note(station, if busy { Activity::ChannelBusy } else { Activity::ChannelClear }, start..end);

        let sender = &mut self.senders[station];
        if busy {
            sender.busy_assessments += 1;
            if sender.busy_assessments <= self.network.max_backoffs {
                return self.back_off(world, station, end);
            }
            return self.finish(world, station, Some(LossCause::ChannelAccess), end);
        }
        sender.clear_assessments += 1;
        if self.slots.is_some() && sender.clear_assessments < SLOTTED_ASSESSMENTS {
            return world.events.add(start + self.symbols(BACKOFF_PERIOD), Event::Sense, station);
        }
        self.send(world, station, end + self.symbols(TURNAROUND));
    }

    fn send(&mut self, world: &mut World, station: usize, start: Ticks) {
        let end = start + self.symbols(self.timing.data);
        self.air.commit(station, start..end);
        let sender = &mut self.senders[station];
        (sender.data_end, sender.locked_on) = (end, start >= self.receiver_free_at);
        if sender.locked_on {
            self.receiver_free_at = end;
        }
        world.events.add(end, Event::FrameEnd, station);
    }

    /// With capture, a frame that its receiver has locked on takes the others as noise.
    fn is_destroyed(&self, world: &mut World, frame: &Transmission, locked_on: bool) -> bool {
        let survival = |(interferers, time)| self.timing.survival(interferers, time as f64 / self.symbol as f64);
        let mut is_captured = || world.random.chance(frame.interference().into_iter().map(survival).product());
        frame.overlapped() && !(self.network.capture && locked_on && is_captured())
    }

    fn end_data(&mut self, world: &mut World, station: usize) {
        let frame = self.air.end(station);
        world.tally.senders.sending += self.symbols(TURNAROUND + self.timing.data);
        let destroyed = self.is_destroyed(world, &frame, self.senders[station].locked_on);
        let received = match world.hear_data(station, frame.time.clone(), destroyed) {
            Reception::Lost(cause) => Err(cause),
            Reception::Intact => {
                world.tally.receiver.listening += self.symbols(self.timing.data);
                world.cross_first_hop(station, 0, frame.time.start);
                world.reach_receiver(station, world.now).ok_or(LossCause::ReceiverQueue)
            }
        };
        self.senders[station].failure = received.err();
        if !self.network.acknowledged {
            return self.finish(world, station, received.err(), world.now + self.symbols(self.timing.spacing));
        }
        if !received.is_ok_and(|ready| self.acknowledge(world, station, ready)) {
            self.await_timeout(world, station);
        }
    }

    /// Sends the acknowledgement once the receiver is `ready`, unless the sender would have stopped waiting.
    fn acknowledge(&mut self, world: &mut World, station: usize, ready: Ticks) -> bool {
        let earliest = ready.max(world.now + self.symbols(TURNAROUND));
        let start = self.slots.map_or(earliest, |slots| slots.next_boundary(earliest));
        let end = start + self.symbols(self.timing.ack);
        let in_time = end <= world.now + self.symbols(self.timing.ack_timeout);
        if in_time {
            self.air.commit(station, start..end);
            self.receiver_free_at = self.receiver_free_at.max(end);
            world.tally.receiver.sending += end - start;
            world.events.add(end, Event::AckEnd, station);
        }
        in_time
    }

    fn end_ack(&mut self, world: &mut World, station: usize) {
        let frame = self.air.end(station);
        // A sender starts to listen just as its acknowledgement begins.
        let destroyed = self.is_destroyed(world, &frame, true);
        if !world.hear_ack(Node::Receiver, station, frame.time, destroyed) {
            return self.await_timeout(world, station);
        }
        world.tally.senders.listening += world.now - self.senders[station].data_end;
        self.finish(world, station, None, world.now + self.symbols(self.timing.spacing));
    }

    fn await_timeout(&self, world: &mut World, station: usize) {
        let deadline = self.senders[station].data_end + self.symbols(self.timing.ack_timeout);
        world.events.add(deadline, Event::AckTimeout, station);
    }

    fn time_out(&mut self, world: &mut World, station: usize) {
        let sender = &mut self.senders[station];
        world.tally.senders.listening += world.now - sender.data_end;
        world.note(station, Activity::AckTimeout, sender.data_end..world.now);
        sender.retries += 1;
        if sender.retries <= self.network.max_retries {
            return self.begin_attempt(world, station, world.now);
        }
        let failure = sender.failure;
        self.finish(world, station, failure, world.now);
    }

    fn finish(&mut self, world: &mut World, station: usize, failure: Option<LossCause>, rested_at: Ticks) {
        self.senders[station].rested_at = rested_at;
        if world.finish(station, failure) {
            self.wake(world, station);
        }
    }
}
