//! The 802.11 distributed coordination function, as ns-3 runs it: immediate access, post-backoff, and no EIFS.

use super::Mac;
use crate::link::{Link, Wifi};
use crate::simulate::clock::{Event, Ticks};
use crate::simulate::tally::LossCause;
use crate::simulate::trace::{Node, PacketActivity as Activity};
use crate::simulate::world::{Reception, World};
use crate::timing::wifi::{self, MAX_ATTEMPTS, Timing, backoff_window};

const fn microseconds(count: u32) -> Ticks {
    count as Ticks * 1000
}

const SLOT: Ticks = microseconds(wifi::SLOT);
const SIFS: Ticks = microseconds(wifi::SIFS);
const DIFS: Ticks = microseconds(wifi::DIFS);
const CARRIER_SENSE: Ticks = microseconds(wifi::CARRIER_SENSE);
const ACK_TIMEOUT: Ticks = microseconds(wifi::ACK_TIMEOUT);
/// An acknowledgement that starts later than this after the data misses the timeout.
const LATEST_ACK: Ticks = SIFS + SLOT;

#[derive(Clone, Copy, Default)]
struct DcfState {
    /// It has a frame, and is neither sending it nor waiting for the answer.
    contending: bool,
    /// Idle slots still to count, with or without a frame.
    backoff: u32,
    /// It counts no slot before this, however long the channel has been idle.
    counts_from: Ticks,
    attempts: u32,
    backoff_start: Ticks,
    sent_at: Ticks,
    /// Why the last transmission did not get through.
    failure: Option<LossCause>,
}

impl DcfState {
    fn access_time(&self, idle_since: Ticks) -> Ticks {
        self.counts_from.max(idle_since + DIFS) + Ticks::from(self.backoff) * SLOT
    }

    /// Stops the countdown, as the channel is found busy at `now`.
    fn freeze(&mut self, idle_since: Ticks, now: Ticks) {
        let idle = now.saturating_sub(self.counts_from.max(idle_since + DIFS));
        self.backoff = Ticks::from(self.backoff).saturating_sub(idle / SLOT) as u32;
    }
}

pub struct Dcf {
    relay: bool,
    data: Ticks,
    ack: Ticks,
    stations: Vec<DcfState>,
    /// Stations whose data is on the air. More than one is a collision.
    sending: Vec<usize>,
    /// The end of the last exchange, which lies ahead while its acknowledgement is due.
    idle_since: Ticks,
    /// The access point sets no allocation vector for a frame sent to it: it sees an idle channel until it answers.
    access_point_answers_at: Ticks,
    /// When the next frame will be sensed. An event for any other time has been overtaken.
    next_sensed: Ticks,
}

impl Mac for Dcf {
    fn wake(&mut self, world: &mut World, index: usize) {
        let (now, on_air) = (world.now, !self.sending.is_empty());
        let answering = index == world.access_point() && now < self.access_point_answers_at;
        let station = &mut self.stations[index];
        let counted_down = station.backoff == 0 || (!on_air && station.access_time(self.idle_since) <= now);
        if counted_down && (on_air || (now < self.idle_since && !answering)) {
            station.backoff = world.random.below(backoff_window(0));
        } else if counted_down {
            (station.backoff, station.counts_from) = (0, now + DIFS);
        }
        self.contend(world, index);
    }

    fn handle(&mut self, world: &mut World, event: Event, station: usize) {
        match event {
            Event::Sense if world.now == self.next_sensed => self.sense_frames(world),
            Event::Sense => {}
            Event::FrameEnd => self.end_data(world),
            Event::AckEnd => self.end_ack(world, station),
            Event::AckTimeout => {
                world.note(station, Activity::AckTimeout, self.stations[station].sent_at + self.data..world.now);
                self.end_attempt(world, station, false);
            }
            Event::Sealed => unreachable!("crypto is not the MAC's"),
        }
    }
}

impl Dcf {
    pub fn new(link: &Link, network: Wifi) -> Self {
        let timing = Timing::new(&network, link.mac_bytes);
        Self {
            relay: network.relay,
            data: microseconds(timing.data),
            ack: microseconds(timing.ack),
            stations: vec![DcfState::default(); link.nodes as usize + 1],
            sending: Vec::new(),
            idle_since: 0,
            access_point_answers_at: 0,
            next_sensed: Ticks::MAX,
        }
    }

    fn contend(&mut self, world: &mut World, index: usize) {
        let station = &mut self.stations[index];
        (station.contending, station.backoff_start) = (true, world.now);
        if self.sending.is_empty() {
            let access_time = station.access_time(self.idle_since);
            self.expect_frame(world, access_time);
        }
    }

    fn expect_frame(&mut self, world: &mut World, start: Ticks) {
        if start + CARRIER_SENSE < self.next_sensed {
            self.next_sensed = start + CARRIER_SENSE;
            world.events.add(self.next_sensed, Event::Sense, 0);
        }
    }

    /// The cell notices the first frame. Whoever has started by now is on the air too, and the rest freeze.
    fn sense_frames(&mut self, world: &mut World) {
        let mut last_start = 0;
        for (index, station) in self.stations.iter_mut().enumerate() {
            if station.contending && station.access_time(self.idle_since) < world.now {
                station.sent_at = station.access_time(self.idle_since);
                (station.contending, station.backoff) = (false, 0);
                station.attempts += 1;
                last_start = last_start.max(station.sent_at);
                self.sending.push(index);
                world.note(index, Activity::Backoff, station.backoff_start..station.sent_at);
            } else if station.backoff > 0 {
                station.freeze(self.idle_since, world.now);
            }
        }
        self.next_sensed = Ticks::MAX;
        world.events.add(last_start + self.data, Event::FrameEnd, 0);
    }

    fn end_data(&mut self, world: &mut World) {
        self.idle_since = world.now;
        let collided = self.sending.len() > 1;
        while let Some(index) = self.sending.pop() {
            let sent_at = self.stations[index].sent_at;
            let received = match world.hear_data(index, sent_at..sent_at + self.data, collided) {
                Reception::Lost(cause) => Err(cause),
                Reception::Intact => self.receive(world, index),
            };
            self.stations[index].failure = received.err();
            if !received.is_ok_and(|ready| self.acknowledge(world, index, ready)) {
                world.events.add(sent_at + self.data + ACK_TIMEOUT, Event::AckTimeout, index);
            }
        }
        let contenders = self.stations.iter().filter(|station| station.contending);
        if let Some(first) = contenders.map(|station| station.access_time(self.idle_since)).min() {
            self.expect_frame(world, first);
        }
    }

    fn addressee(&self, world: &World, index: usize) -> Node {
        if self.relay && index != world.access_point() { Node::AccessPoint } else { Node::Receiver }
    }

    /// Hands an intact frame to its addressee, and gives the earliest that it may be acknowledged.
    fn receive(&mut self, world: &mut World, index: usize) -> Result<Ticks, LossCause> {
        // The frame's header reserves the channel for its acknowledgement, whether or not one follows.
        self.idle_since = world.now + SIFS + self.ack;
        if index != world.access_point() {
            world.cross_first_hop(index, 0, self.stations[index].sent_at);
        }
        if self.addressee(world, index) == Node::AccessPoint {
            self.access_point_answers_at = world.now + SIFS;
            world.reach_access_point(index);
            return Ok(world.now);
        }
        world.tally.receiver.listening += self.data;
        world.reach_receiver(index, world.now).ok_or(LossCause::ReceiverQueue)
    }

    /// Sends the acknowledgement once the addressee is `ready`, unless the sender would have stopped waiting.
    fn acknowledge(&mut self, world: &mut World, index: usize, ready: Ticks) -> bool {
        let start = ready.max(world.now + SIFS);
        let in_time = start <= world.now + LATEST_ACK;
        if in_time {
            self.idle_since = start + self.ack;
            world.events.add(self.idle_since, Event::AckEnd, index);
        }
        in_time
    }

    fn end_ack(&mut self, world: &mut World, index: usize) {
        let addressee = self.addressee(world, index);
        if addressee == Node::Receiver {
            world.tally.receiver.sending += self.ack;
        }
        let heard = world.hear_ack(addressee, index, world.now - self.ack..world.now, false);
        self.end_attempt(world, index, heard);
    }

    /// Every attempt is followed by a backoff, even when the queue is empty.
    fn end_attempt(&mut self, world: &mut World, index: usize, acknowledged: bool) {
        let retry = !acknowledged && self.stations[index].attempts < MAX_ATTEMPTS;
        let has_frame = retry || self.finish(world, index);
        let station = &mut self.stations[index];
        station.backoff = world.random.below(backoff_window(station.attempts));
        station.counts_from = world.now + DIFS;
        if has_frame {
            self.contend(world, index);
        }
    }

    fn finish(&mut self, world: &mut World, index: usize) -> bool {
        let station = &mut self.stations[index];
        let sending = Ticks::from(std::mem::take(&mut station.attempts)) * self.data;
        if index != world.access_point() {
            world.tally.senders.sending += sending;
            world.tally.senders.listening += world.now - world.current_since(index) - sending;
        }
        world.finish(index, station.failure)
    }
}
