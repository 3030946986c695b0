//! Seeded random links, from nearly idle to overloaded, in the regimes that a model may get wrong separately.

use airtoll_network::link::{Band, CryptoStage, Kilavi, Link, Medium, Overheads, Superframe, Wifi, Wpan};
use airtoll_network::timing;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub const NETWORKS: [&str; 3] = ["wpan", "wifi", "kilavi"];

pub struct Regime {
    /// Begins with its network's name.
    pub name: &'static str,
    medium: fn(&mut Dice) -> Medium,
    bit_errors: bool,
    access_point_crypto: bool,
}

const fn regime(name: &'static str, medium: fn(&mut Dice) -> Medium) -> Regime {
    Regime { name, medium, bit_errors: false, access_point_crypto: false }
}

pub const REGIMES: [Regime; 12] = [
    regime("wpan-unslotted", |_| Medium::Wpan(Wpan::default())),
    regime("wpan-constants", |dice| Medium::Wpan(other_constants(dice))),
    Regime { bit_errors: true, ..regime("wpan-bit-errors", |_| Medium::Wpan(Wpan::default())) },
    regime("wpan-beacon", |dice| beacons(dice, &[0])),
    regime("wpan-inactive", |dice| beacons(dice, &[1, 2, 3])),
    regime("wifi-uplink", |dice| wifi(dice, &[false])),
    regime("wifi-relay", |dice| wifi(dice, &[true])),
    Regime { access_point_crypto: true, ..regime("wifi-relay-crypto", |dice| wifi(dice, &[true])) },
    Regime { bit_errors: true, ..regime("wifi-bit-errors", |dice| wifi(dice, &[false, true])) },
    regime("kilavi-one-hop", |dice| kilavi(dice, &[1])),
    regime("kilavi-hops", |dice| kilavi(dice, &[2, 3, 5, 8])),
    Regime { bit_errors: true, ..regime("kilavi-bit-errors", |dice| kilavi(dice, &[1, 2, 4])) },
];

impl Regime {
    /// The models were developed on seed 0, so any other judges them. On boards, the same links have waking, a bus and
    /// a stack, and two in three have no overlap.
    pub fn links(&self, seed: u64, on_boards: bool) -> impl Iterator<Item = Link> {
        let (mut dice, mut board_dice) = (self.dice(seed), self.dice(!seed));
        let links = std::iter::repeat_with(move || self.link(&mut dice));
        links.map(move |link| if on_boards { with_overheads(link, &mut board_dice) } else { link })
    }

    fn dice(&self, seed: u64) -> Dice {
        let seed = self.name.bytes().fold(seed, |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte));
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn link(&self, dice: &mut Dice) -> Link {
        let medium = (self.medium)(dice);
        let (smallest, largest) = match medium {
            Medium::Wpan(_) => (20.0, 127.0),
            Medium::Wifi(_) => (100.0, 1536.0),
            Medium::Kilavi(_) => (4.0, 40.0),
        };
        let nodes = dice.pick(&[1, 2, 3, 5, 8, 10, 14, 20, 30, 50]);
        let mac_bytes = dice.log_uniform(smallest, largest) as u32;
        let mut link = Link { nodes, mac_queue: dice.queue(), ..Link::plain(medium, mac_bytes) };
        let total_rate = dice.log_uniform(0.05, 2.0) * rough_capacity(&link);
        link.packets_per_second = total_rate / f64::from(link.nodes);
        if self.bit_errors {
            let errors_per_frame = dice.log_uniform(0.02, 1.0);
            link.bit_error_rate = errors_per_frame / f64::from(8 * timing::air_bytes(&link));
        }
        if self.access_point_crypto {
            link.access_point = dice.stage(total_rate);
        }
        if dice.pick(&[false, false, true]) {
            link.sender = dice.stage(link.packets_per_second);
        }
        if dice.pick(&[false, false, true]) {
            link.receiver = dice.stage(total_rate);
        }
        link
    }
}

/// Each overhead takes from a fiftieth of the channel's time for a packet to all of it, and waking up to three times.
fn with_overheads(mut link: Link, dice: &mut Dice) -> Link {
    let exchange = timing::air_seconds(&link).max(200e-6);
    let mut overheads = || Overheads {
        bus_seconds: exchange * dice.log_uniform(0.02, 1.0),
        stack_seconds: exchange * dice.log_uniform(0.02, 1.0),
    };
    (link.sender_overheads, link.receiver_overheads) = (overheads(), overheads());
    link.waking_seconds = exchange * dice.log_uniform(0.02, 3.0);
    link.overlap = dice.pick(&[false, false, true]);
    for stage in [&mut link.sender, &mut link.receiver] {
        if stage.service_seconds == 0.0 {
            stage.queue = dice.queue();
        }
    }
    link
}

/// Packets a second, near enough to spread the scenarios on both sides of saturation.
fn rough_capacity(link: &Link) -> f64 {
    let air = timing::air_seconds(link);
    match link.medium {
        Medium::Wpan(network) => {
            let inactive_orders = network.superframe.map_or(0, |frame| frame.beacon_order - frame.superframe_order);
            let overhead = timing::wpan::Timing::new(&network, link.mac_bytes).seconds(150);
            1.0 / (air + overhead) / f64::from(1 << inactive_orders)
        }
        Medium::Wifi(network) => 1.0 / (air + 130e-6) / if network.relay { 2.0 } else { 1.0 },
        Medium::Kilavi(_) => 0.3 / air,
    }
}

fn other_constants(dice: &mut Dice) -> Wpan {
    let max_backoff_exponent = dice.pick(&[3, 5, 6, 8]);
    Wpan {
        band: dice.pick(&[Band::Mhz2450, Band::Mhz915, Band::Mhz868]),
        acknowledged: dice.pick(&[true, false]),
        capture: false,
        superframe: None,
        min_backoff_exponent: dice.pick(&[1, 2, 3, 5]).min(max_backoff_exponent),
        max_backoff_exponent,
        max_backoffs: dice.pick(&[0, 2, 4, 5]),
        max_retries: dice.pick(&[0, 1, 3, 7]),
    }
}

fn beacons(dice: &mut Dice, inactive_orders: &[u32]) -> Medium {
    let superframe_order = dice.pick(&[0, 1, 2, 3, 3, 4, 6]);
    let superframe = Superframe { beacon_order: superframe_order + dice.pick(inactive_orders), superframe_order };
    let acknowledged = dice.pick(&[true, true, true, false]);
    Medium::Wpan(Wpan { superframe: Some(superframe), acknowledged, ..Wpan::default() })
}

fn wifi(dice: &mut Dice, relay: &[bool]) -> Medium {
    Medium::Wifi(Wifi { relay: dice.pick(relay), rate_mbps: dice.pick(&[6, 9, 12, 18, 24, 36, 48, 54]) })
}

fn kilavi(dice: &mut Dice, hops: &[u32]) -> Medium {
    let transfer_seconds = dice.log_uniform(30e-6, 2.5e-3);
    Medium::Kilavi(Kilavi { hops: dice.pick(hops), two_frames: dice.pick(&[true, false]), transfer_seconds })
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn pick<Choice: Copy>(&mut self, choices: &[Choice]) -> Choice {
        choices[self.0.next_u32() as usize % choices.len()]
    }

    fn log_uniform(&mut self, low: f64, high: f64) -> f64 {
        low * (high / low).powf(f64::from(self.0.next_u32()) / f64::from(u32::MAX))
    }

    fn queue(&mut self) -> u32 {
        self.pick(&[1, 2, 4, 8, 8, 16, 32])
    }

    /// Between 5% and 150% busy at this rate.
    fn stage(&mut self, packets_per_second: f64) -> CryptoStage {
        let service_seconds = self.log_uniform(0.05, 1.5) / packets_per_second;
        CryptoStage { service_seconds, queue: self.queue(), delay_seconds: 0.0 }
    }
}
