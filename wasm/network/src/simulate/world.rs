//! All that the networks have in common: the queues and crypto stages on either side of the channel,
//! and the count of what becomes of every packet.

use super::clock::{Event, EventQueue, Ticks, ticks};
use super::histogram::Histogram;
use super::random::Random;
use super::stage::{Processor, ServicePeriod};
use super::tally::{LossCause, Tally, Timestamps};
use super::trace::{Node, PacketActivity as Activity, Trace};
use crate::link::{Link, ReceiverCrypto};
use crate::timing;
use std::collections::VecDeque;
use std::ops::Range;

#[derive(Clone, Copy)]
struct Packet {
    id: u64,
    /// When it leaves, or left, the crypto of the station that now holds it.
    ready: Ticks,
    timestamps: Timestamps,
}

/// A sender, or the relaying access point.
struct Station {
    /// Without overlap: the packets that wait until the MAC has finished.
    unsealed: VecDeque<Packet>,
    crypto: Processor,
    in_crypto: VecDeque<Packet>,
    /// The MAC works on the first of these: its *current* packet.
    queue: VecDeque<Packet>,
    current_since: Ticks,
    /// Once the next node has the current packet: the earliest that it may acknowledge it.
    passed_on: Option<Ticks>,
}

impl Station {
    fn held(&self) -> usize {
        self.unsealed.len() + self.in_crypto.len() + self.queue.len()
    }
}

/// What became of one frame on the air.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reception {
    Intact,
    Lost(LossCause),
}

pub struct World {
    pub now: Ticks,
    pub events: EventQueue,
    pub random: Random,
    pub tally: Tally,
    /// Absent during warm-up.
    pub latencies: Option<Histogram>,
    pub trace: Trace,
    pub created: u64,
    /// The senders, and last the access point, which is idle unless Wi-Fi relays.
    stations: Vec<Station>,
    receiver: Processor,
    receiver_crypto: ReceiverCrypto,
    mac_queue: usize,
    /// Without overlap: the most packets that a sender holds in all.
    single_queue: Option<usize>,
    waking: Ticks,
    data_intact: f64,
    ack_intact: f64,
}

impl World {
    pub fn new(link: &Link, random: Random) -> Self {
        let (sending, receiving) = (link.sender_overheads, link.receiver_overheads);
        let sender = Processor::new(sending.stack_seconds, &link.sender, sending.bus_seconds);
        let access_point = Processor::new(0.0, &link.access_point, 0.0);
        let station = |crypto| Station {
            unsealed: VecDeque::new(),
            crypto,
            in_crypto: VecDeque::new(),
            queue: VecDeque::new(),
            current_since: 0,
            passed_on: None,
        };
        Self {
            now: 0,
            events: EventQueue::default(),
            random,
            tally: Tally::default(),
            latencies: None,
            trace: Trace::default(),
            created: 0,
            stations: (0..link.nodes).map(|_| sender).chain([access_point]).map(station).collect(),
            receiver: Processor::new(receiving.bus_seconds, &link.receiver, receiving.stack_seconds),
            receiver_crypto: link.receiver_crypto,
            mac_queue: link.mac_queue as usize,
            single_queue: (!link.overlap).then_some(link.sender_processor().queue as usize),
            waking: ticks(link.waking_seconds),
            data_intact: timing::data_intact(link),
            ack_intact: timing::ack_intact(link),
        }
    }

    /// Starts each sender at a random point of a `cycle`, late enough that it has a packet by then.
    pub fn stagger(&mut self, cycle: Ticks) {
        let senders = self.access_point();
        for station in &mut self.stations[..senders] {
            station.crypto.wake_at(((3.0 + self.random.fraction()) * cycle as f64) as Ticks);
        }
    }

    pub fn access_point(&self) -> usize {
        self.stations.len() - 1
    }

    /// Packets that are neither delivered nor lost yet, counted where they lie.
    pub fn unfinished(&self) -> u64 {
        let held = |station: &Station| station.held() - usize::from(station.passed_on.is_some());
        self.stations.iter().map(held).sum::<usize>() as u64
    }

    /// Packets in any queue, the receiver's included.
    pub fn backlog(&self) -> u64 {
        self.unfinished() + self.receiver.backlog(self.now)
    }

    /// A sender creates a packet. True if that gives its idle MAC something to do.
    pub fn create(&mut self, sender: usize) -> bool {
        let (id, now, node) = (self.created, self.now, Node::Sender(sender));
        self.created += 1;
        self.trace.note(id, node, Activity::Created, now..now);
        let station = &mut self.stations[sender];
        let held = station.held();
        let mut timestamps = Timestamps { created: now, awake: now, ..Timestamps::default() };
        if held == 0 {
            timestamps.awake += self.waking;
            station.crypto.wake_at(timestamps.awake);
            self.tally.senders.wake_ups += 1;
            self.trace.note(id, node, Activity::Waking, now..timestamps.awake);
        }
        let packet = Packet { id, ready: now, timestamps };
        match self.single_queue {
            Some(capacity) if held >= capacity => self.lose(id, node, LossCause::SenderCryptoQueue),
            Some(_) if held > 0 => station.unsealed.push_back(packet),
            _ => match self.seal(sender, packet) {
                Some(sealed) if sealed.ready == now => return self.enqueue(sender, sealed),
                Some(sealed) => self.hold_in_crypto(sender, sealed),
                None => self.lose(id, node, LossCause::SenderCryptoQueue),
            },
        }
        false
    }

    /// Books a packet into its sender's processor, if that has room.
    fn seal(&mut self, sender: usize, packet: Packet) -> Option<Packet> {
        let sealing = self.stations[sender].crypto.admit(self.now)?;
        let work = [Activity::Stack, Activity::Sealing, Activity::Bus];
        self.note_service(packet.id, Node::Sender(sender), work, packet.timestamps.awake, sealing);
        Some(Packet { id: packet.id, ready: sealing.end, timestamps: Timestamps { sealing, ..packet.timestamps } })
    }

    /// A packet leaves a station's crypto. True if that gives its idle MAC something to do.
    pub fn leave_crypto(&mut self, station: usize) -> bool {
        let line = &mut self.stations[station].in_crypto;
        let packet = line.pop_front().expect("each event of this kind has its packet");
        if let Some(next) = line.front() {
            self.events.add(next.ready, Event::Sealed, station);
        }
        self.enqueue(station, packet)
    }

    /// Decides whether a station's data frame, which has been on the air for `time`, is received.
    pub fn hear_data(&mut self, station: usize, time: Range<Ticks>, overlapped: bool) -> Reception {
        self.hear_data_from(self.node(station), station, time, overlapped)
    }

    /// The same, for a copy of the station's current packet that `node` sent.
    pub fn hear_data_from(&mut self, node: Node, station: usize, time: Range<Ticks>, overlapped: bool) -> Reception {
        let (reception, activity) = match overlapped {
            true => (Reception::Lost(LossCause::Collision), Activity::Collision),
            false if self.random.chance(self.data_intact) => (Reception::Intact, Activity::Sending),
            false => (Reception::Lost(LossCause::BitErrors), Activity::BitError),
        };
        self.note_at(node, station, activity, time);
        reception
    }

    /// Whether a station hears the acknowledgement that `node` has sent it.
    pub fn hear_ack(&mut self, node: Node, station: usize, time: Range<Ticks>, overlapped: bool) -> bool {
        let heard = !overlapped && self.random.chance(self.ack_intact);
        self.note_at(node, station, if heard { Activity::Ack } else { Activity::AckLost }, time);
        heard
    }

    /// A sender's frame has just crossed the first hop. It took `transfer` to reach the radio, and began at `sent`.
    pub fn cross_first_hop(&mut self, sender: usize, transfer: Ticks, sent: Ticks) {
        let station = &mut self.stations[sender];
        let timestamps = &mut station.queue[0].timestamps;
        timestamps.first_in_queue = station.current_since;
        timestamps.in_radio = station.current_since + transfer;
        timestamps.sent = sent;
        timestamps.first_hop_end = self.now;
    }

    /// A sender's current packet reaches the relaying access point, which ignores a duplicate.
    pub fn reach_access_point(&mut self, sender: usize) {
        if self.stations[sender].passed_on.is_some() {
            return;
        }
        self.stations[sender].passed_on = Some(self.now);
        let (packet, access_point) = (self.stations[sender].queue[0], self.access_point());
        match self.stations[access_point].crypto.admit(self.now) {
            Some(service) => {
                self.note_service(
                    packet.id,
                    Node::AccessPoint,
                    [Activity::Bus, Activity::Resealing, Activity::Bus],
                    self.now,
                    service,
                );
                self.hold_in_crypto(access_point, Packet { ready: service.end, ..packet });
            }
            None => self.lose(packet.id, Node::AccessPoint, LossCause::RelayQueue),
        }
    }

    /// A station's current packet reaches the receiver at `time`. Gives the earliest that it may be acknowledged,
    /// or `None` if a receiver that opens frames first has no room for it.
    pub fn reach_receiver(&mut self, station: usize, time: Ticks) -> Option<Ticks> {
        if let duplicate @ Some(_) = self.stations[station].passed_on {
            return duplicate;
        }
        let packet = self.stations[station].queue[0];
        let opens_first = self.receiver_crypto == ReceiverCrypto::BeforeAck;
        let acknowledged_from = match self.receiver.admit(time) {
            Some(service) => {
                self.deliver(packet, time, service);
                if opens_first { service.crypto_end } else { time }
            }
            None if opens_first => return None,
            None => {
                self.tally.lose(LossCause::ReceiverQueue);
                self.trace.note_loss(packet.id, Node::Receiver, LossCause::ReceiverQueue, time);
                time
            }
        };
        self.stations[station].passed_on = Some(acknowledged_from);
        Some(acknowledged_from)
    }

    /// The MAC is done with its current packet, which is lost to `failure` unless it got through after all.
    /// True if another packet is waiting.
    pub fn finish(&mut self, station: usize, failure: Option<LossCause>) -> bool {
        self.finish_at(self.node(station), self.now, station, failure)
    }

    /// The same, where the loss is to show at another node and time.
    pub fn finish_at(&mut self, node: Node, time: Ticks, station: usize, failure: Option<LossCause>) -> bool {
        let packet = self.stations[station].queue.pop_front().expect("a MAC finishes only what it has");
        if self.stations[station].passed_on.take().is_none() {
            let cause = failure.expect("a packet that was not passed on has failed");
            self.tally.lose(cause);
            self.trace.note_loss(packet.id, node, cause, time);
        }
        self.stations[station].current_since = self.now;
        if let Some(next) = self.stations[station].unsealed.pop_front() {
            let sealed = self.seal(station, next).expect("the processor has waited for the MAC");
            self.hold_in_crypto(station, sealed);
        }
        let Some(&Packet { ready, .. }) = self.stations[station].queue.front() else { return false };
        self.note(station, Activity::MacQueue, ready..self.now);
        true
    }

    /// When the station's MAC took up its current packet.
    pub fn current_since(&self, station: usize) -> Ticks {
        self.stations[station].current_since
    }

    /// Traces what a station does with its current packet.
    pub fn note(&mut self, station: usize, activity: Activity, time: Range<Ticks>) {
        self.note_at(self.node(station), station, activity, time);
    }

    /// Traces what `node` does with the station's current packet.
    pub fn note_at(&mut self, node: Node, station: usize, activity: Activity, time: Range<Ticks>) {
        if self.trace.on {
            self.trace.note(self.stations[station].queue[0].id, node, activity, time);
        }
    }

    fn node(&self, station: usize) -> Node {
        if station == self.access_point() { Node::AccessPoint } else { Node::Sender(station) }
    }

    fn hold_in_crypto(&mut self, station: usize, packet: Packet) {
        let line = &mut self.stations[station].in_crypto;
        if line.is_empty() {
            self.events.add(packet.ready, Event::Sealed, station);
        }
        line.push_back(packet);
    }

    fn enqueue(&mut self, index: usize, packet: Packet) -> bool {
        let station = &mut self.stations[index];
        if station.queue.len() >= self.mac_queue {
            let node = self.node(index);
            self.lose(
                packet.id,
                node,
                if node == Node::AccessPoint { LossCause::RelayQueue } else { LossCause::MacQueue },
            );
            return false;
        }
        let was_idle = station.queue.is_empty();
        if was_idle {
            station.current_since = self.now;
        }
        station.queue.push_back(packet);
        was_idle
    }

    fn lose(&mut self, id: u64, node: Node, cause: LossCause) {
        self.tally.lose(cause);
        self.trace.note_loss(id, node, cause, self.now);
    }

    fn deliver(&mut self, packet: Packet, arrival: Ticks, service: ServicePeriod) {
        let timestamps = Timestamps { last_hop_end: arrival, opening: service, ..packet.timestamps };
        self.tally.deliver(&timestamps);
        if let Some(latencies) = &mut self.latencies {
            latencies.add(service.end - timestamps.created);
        }
        let work = [Activity::Bus, Activity::Opening, Activity::Stack];
        self.note_service(packet.id, Node::Receiver, work, arrival, service);
        self.trace.note(packet.id, Node::Receiver, Activity::Delivered, service.end..service.end);
    }

    fn note_service(&mut self, id: u64, node: Node, work: [Activity; 3], arrival: Ticks, service: ServicePeriod) {
        let [before, crypto, after] = work;
        self.trace.note(id, node, Activity::CryptoQueue, arrival..service.start);
        self.trace.note(id, node, before, service.start..service.crypto_start);
        self.trace.note(id, node, crypto, service.crypto_start..service.crypto_end);
        self.trace.note(id, node, after, service.crypto_end..service.end);
    }
}
