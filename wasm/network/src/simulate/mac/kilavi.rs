//! KILAVI's sensors send at once, without listening, acknowledgement or retry. Each relay is heard only by the next node.

use super::Mac;
use super::air::Air;
use crate::link::{Kilavi, Link};
use crate::simulate::clock::{Event, Ticks, ticks};
use crate::simulate::tally::LossCause;
use crate::simulate::trace::{Node, PacketActivity as Activity};
use crate::simulate::world::{Reception, World};
use crate::timing::kilavi::{START_UP_SECONDS, Timing};

pub struct Aloha {
    relays: u32,
    transfer: Ticks,
    start_up: Ticks,
    /// Time at transmit current. A message's frames count as one, from the first bit to the last.
    sending: Ticks,
    air_time: Ticks,
    air: Air,
    /// The first relay cannot listen while it forwards. It spaces the frames, so the later ones miss nothing.
    relay_deaf_until: Ticks,
}

/// Where and when a packet was lost.
struct Loss {
    cause: LossCause,
    node: Node,
    time: Ticks,
}

impl Mac for Aloha {
    fn wake(&mut self, world: &mut World, sensor: usize) {
        let on_air = world.now + self.transfer + self.start_up;
        let end = world.now + self.hop();
        world.note(sensor, Activity::Transfer, world.now..on_air);
        self.air.commit(sensor, on_air..end);
        world.events.add(end, Event::FrameEnd, sensor);
    }

    fn handle(&mut self, world: &mut World, _frame_end: Event, sensor: usize) {
        world.tally.senders.sending += self.sending;
        let another = match self.carry(world, sensor) {
            Ok(()) => world.finish(sensor, None),
            Err(Loss { cause, node, time }) => world.finish_at(node, time, sensor, Some(cause)),
        };
        if another {
            self.wake(world, sensor);
        }
    }

    fn fixed_service(&self) -> Option<Ticks> {
        Some(self.hop())
    }
}

impl Aloha {
    pub fn new(link: &Link, network: Kilavi) -> Self {
        let timing = Timing::new(&network, link.mac_bytes);
        Self {
            relays: network.hops.saturating_sub(1),
            transfer: ticks(network.transfer_seconds),
            start_up: ticks(START_UP_SECONDS),
            sending: ticks(timing.sending_seconds),
            air_time: ticks(timing.air_seconds),
            air: Air::default(),
            relay_deaf_until: 0,
        }
    }

    fn hop(&self) -> Ticks {
        self.transfer + self.sending
    }

    /// Takes the frame that has just ended as far as it gets. Nothing competes beyond the first hop.
    fn carry(&mut self, world: &mut World, sensor: usize) -> Result<(), Loss> {
        let frame = self.air.end(sensor);
        let mut time = world.now;
        if !frame.overlapped() && frame.time.start < self.relay_deaf_until {
            world.note(sensor, Activity::Sending, frame.time);
            return Err(Loss { cause: LossCause::RelayQueue, node: Node::Relay(0), time });
        }
        if let Reception::Lost(cause) = world.hear_data(sensor, frame.time.clone(), frame.overlapped()) {
            return Err(Loss { cause, node: Node::Sender(sensor), time });
        }
        world.cross_first_hop(sensor, self.transfer, time - self.sending);
        for node in (0..self.relays).map(Node::Relay) {
            self.relay_deaf_until = world.now + self.hop();
            let on_air = time + self.transfer + self.start_up;
            world.note_at(node, sensor, Activity::Transfer, time..on_air);
            time += self.hop();
            if let Reception::Lost(cause) = world.hear_data_from(node, sensor, on_air..time, false) {
                return Err(Loss { cause, node, time });
            }
        }
        world.tally.receiver.listening += self.air_time;
        let refused = Loss { cause: LossCause::ReceiverQueue, node: Node::Receiver, time };
        world.reach_receiver(sensor, time).map(drop).ok_or(refused)
    }
}
