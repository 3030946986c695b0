use crate::comparison::{REGIMES, simulate};
use crate::{assert_close, quiet_link, stage};
use airtoll_network::link::{Arrivals, Band, Link, Medium, ReceiverCrypto, Superframe, Wpan};
use airtoll_network::simulate::{PacketCounts, Simulation};

/// The random scenarios of every regime, under each kind of traffic and both orders of crypto and acknowledgement.
pub fn varied_links() -> impl Iterator<Item = Link> {
    let arrivals = [Arrivals::Poisson, Arrivals::Periodic { flows: 3 }, Arrivals::Bursty { flows: 8 }];
    let orders = [ReceiverCrypto::AfterAck, ReceiverCrypto::BeforeAck];
    let links = REGIMES.iter().flat_map(|regime| regime.links(0, false).take(12)).enumerate();
    links.map(move |(index, link)| Link { arrivals: arrivals[index % 3], receiver_crypto: orders[index % 2], ..link })
}

#[test]
fn every_packet_is_accounted_for() {
    for link in varied_links() {
        let estimate = simulate(&link, 7, 4_000);
        let PacketCounts { created, delivered, lost, unfinished, measured } = estimate.packets;
        assert_eq!(created, delivered + lost + unfinished, "{link:?}");
        assert!(measured >= 4_000);
        assert_close(estimate.outcome.delivery + estimate.outcome.losses.total(), 1.0, 1e-12);
    }
}

#[test]
fn a_long_overloaded_run_holds_no_more_packets_than_its_queues_have_places() {
    let link = Link { nodes: 10, packets_per_second: 100.0, sender: stage(0.005, 4), ..quiet_link(wpan()) };
    assert!(simulate(&link, 1, 200_000).packets.unfinished <= 10 * (4 + 8));
}

#[test]
fn the_seed_decides_the_result_and_the_slicing_does_not() {
    for link in varied_links().step_by(5) {
        let mut sliced = Simulation::new(&link, 3, 3_000).unwrap();
        let estimate = (1..).find_map(|slice| sliced.advance(slice % 97)).unwrap();
        assert_eq!(sliced.progress(), 1.0);
        assert_eq!(estimate, simulate(&link, 3, 3_000));
        assert_ne!(estimate, simulate(&link, 4, 3_000), "{link:?}");
    }
}

#[test]
fn the_slowest_and_the_fastest_traffic_both_finish() {
    let slowest = simulate(&Link { packets_per_second: 1e-6, ..quiet_link(wpan()) }, 1, 50_000);
    assert_close(slowest.outcome.latency.total(), 3.232e-3, 0.005);
    let fastest = simulate(&Link { packets_per_second: 1e4, ..quiet_link(wpan()) }, 1, 50_000);
    assert_close(fastest.outcome.delivery * 1e4, 226.4, 0.01);
}

#[test]
fn queues_that_are_still_filling_are_reported() {
    let deep = Link { packets_per_second: 1e4, sender: stage(10.0, 100), ..quiet_link(wpan()) };
    assert!(!simulate(&deep, 1, 5_000).settled);
    assert!(simulate(&quiet_link(wpan()), 1, 5_000).settled);
}

#[test]
fn a_frame_longer_than_the_active_period_is_refused() {
    let superframe = Some(Superframe { beacon_order: 0, superframe_order: 0 });
    let medium = Medium::Wpan(Wpan { band: Band::Mhz868, superframe, ..Wpan::default() });
    let refusal = Simulation::new(&Link { mac_bytes: 127, ..quiet_link(medium) }, 1, 1_000).err().unwrap();
    assert!(refusal.0.contains("superframe order"));
}

fn wpan() -> Medium {
    Medium::Wpan(Wpan::default())
}
