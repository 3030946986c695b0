//! Set-ups that are priced as asked, but could not be built or would not be allowed.

use airtoll_hardware::{End, Key};
use airtoll_keys::Side;
use airtoll_keys::wpa2::Cipher;
use airtoll_network::link::{Band, Medium};
use airtoll_suites::format::MAX_WIFI_PAYLOAD_BYTES;
use airtoll_suites::{Edition, MacFormat, SuiteConfig, SuiteOption};

use super::CautionKind::{self, *};
use crate::evaluate::{Costs, EndSetup, ExchangeCost, Solved};
use crate::networks::wpan::BAND_MHZ;
use crate::words::{counted, plain_number, quantity};

/// A message holds no number that an axis moves, so that a figure says it once.
pub type Rule = fn(&Solved) -> Option<String>;

pub const RULES: &[(CautionKind, Rule)] = &[
    (Simulated, simulated),
    (Hypothetical, hypothetical),
    (Hypothetical, unsuited_exchange),
    (TooLittleMemory, |solved| [Side::Sender, Side::Peer].into_iter().find_map(|side| too_little_memory(side, solved))),
    (ImpossibleRekeying, impossible_rekeying),
    (FrequentRekeying, frequent_rekeying),
    (UnsuitedRadio, |solved| solved.setup.ends().find_map(|end| unsuited_radio(end, solved))),
    (Forbidden, long_payload),
    (Forbidden, duty_cycle),
    (Overclocked, overclocked),
    (BatteryOverloaded, battery_overloaded),
    (BeyondShelfLife, beyond_shelf_life),
    (ExtraCores, |solved| solved.setup.ends().find_map(|end| extra_cores(&end.end()))),
    (InSoftware, |solved| solved.setup.ends().find_map(|end| in_software(&end.end(), solved))),
];

const SECONDS_PER_YEAR: f64 = 365.25 * 86_400.0;
/// aMaxMACFrameSize in 802.15.4-2003.
const MAX_MAC_PAYLOAD_2003: usize = 102;
/// Europe's limit on one transmitter's air time at 868 MHz.
const DUTY_CYCLE_868: f64 = 0.01;
/// The share of a sender's time, or of the channel's, that making keys may take unnoticed.
const REKEYING_SHARE: f64 = 0.05;

fn simulated(solved: &Solved) -> Option<String> {
    let regime = solved.half_widths.and(solved.outcome.regime)?;
    Some(format!("Simulated, since the equations do not hold with {regime}. Shading shows the 95% interval."))
}

fn hypothetical(Solved { setup, .. }: &Solved) -> Option<String> {
    let network = setup.scenario.network().name;
    (!setup.frame.standard).then(|| format!("Hypothetical: no standard or paper puts this suite on {network}."))
}

fn unsuited_exchange(Solved { setup, .. }: &Solved) -> Option<String> {
    let (info, network, suite) = (setup.exchange?.info, setup.scenario.network(), setup.scenario.suite_id());
    let what = match info.format {
        None => format!("{}. Here a pre-shared key authenticates it", network.name),
        Some(format) if format != network.format => network.name.into(),
        Some(MacFormat::Wifi) if Cipher::of(suite).is_none() => suite.info().short_name.into(),
        _ => return None,
    };
    Some(format!("Hypothetical: no standard pairs {} with {what}.", info.name))
}

fn too_little_memory(side: Side, Solved { setup, .. }: &Solved) -> Option<String> {
    let (needed, processor) = (setup.exchange_ram_bytes(side)?, &setup.side(side).processor);
    let has = processor.nominal(Key::Ram).filter(|has| needed > *has)?;
    let [needed, has] = [needed, has].map(|bytes| quantity(bytes, "B"));
    Some(format!("{} needs about {needed} of RAM, and the {} has {has}.", setup.exchange?.info.name, processor.name))
}

/// The share of time that making keys takes: of a sender's, or of what all senders have in common.
fn rekeying_share(Solved { link, account, .. }: &Solved, peers_set_up: f64) -> f64 {
    let [own, peers, on_air] =
        account.exchange.map_or([0.0; 3], |ExchangeCost { seconds, duties: [own, peers], .. }| {
            [seconds.value, peers.core_seconds.value, own.sending_seconds.value + peers.sending_seconds.value]
        });
    let shared = f64::from(link.nodes) * on_air.max(peers + peers_set_up);
    shared.max(own + account.costs.sender.key_setup.seconds.value) * link.packets_per_second
        / account.created_per_key.value
}

fn impossible_rekeying(solved: &Solved) -> Option<String> {
    let message = "Keys end faster than they can be made, so no real link could do this. Give them a longer life.";
    let Costs { receiver, relay, .. } = &*solved.account.costs;
    let peer = relay.as_ref().filter(|_| solved.setup.reseals()).unwrap_or(receiver);
    (rekeying_share(solved, peer.key_setup.seconds.value) > 1.0).then(|| message.into())
}

/// Without the peer's set-up, which a few busy senders take past this share at the usual key life.
fn frequent_rekeying(solved: &Solved) -> Option<String> {
    let message = "Keys change so often that making them would hold packets up. Latency and delivery leave that out.";
    (rekeying_share(solved, 0.0) >= REKEYING_SHARE && impossible_rekeying(solved).is_none()).then(|| message.into())
}

fn unsuited_radio(end: &EndSetup, Solved { setup, .. }: &Solved) -> Option<String> {
    let (radio, network) = (&end.radio, setup.scenario.network());
    let whose = if radio.id == setup.sender.radio.id {
        String::new()
    } else {
        format!("{}'s ", end.end().name.to_ascii_lowercase())
    };
    let lacks =
        |what: &str| format!("The {whose}{} radio has no {what}. Its currents are used all the same.", radio.name);
    if !network.radios.contains(&radio.id) {
        return Some(lacks(network.name));
    }
    let band = setup.scenario.whole(&BAND_MHZ);
    (!radio.bands_mhz().is_empty() && !radio.bands_mhz().contains(&band)).then(|| lacks(&format!("{band} MHz band")))
}

fn long_payload(Solved { setup, .. }: &Solved) -> Option<String> {
    let payload = setup.payload_bytes as usize;
    let is_2003 = |suite: SuiteConfig| suite.reads(SuiteOption::Edition) && suite.edition == Edition::Of2003;
    match setup.scenario.network().format {
        MacFormat::Wifi if payload > MAX_WIFI_PAYLOAD_BYTES => {
            Some("802.11 allows at most 2,296 bytes of payload.".into())
        }
        MacFormat::Wpan
            if payload + setup.frame.security_bytes > MAX_MAC_PAYLOAD_2003 && is_2003(setup.scenario.suite()) =>
        {
            Some(format!("802.15.4-2003 allows at most {MAX_MAC_PAYLOAD_2003} bytes of payload and security together."))
        }
        _ => None,
    }
}

fn duty_cycle(Solved { link, outcome, .. }: &Solved) -> Option<String> {
    let Medium::Wpan(star) = link.medium else { return None };
    let rate = link.packets_per_second;
    let of_sender = rate * outcome.sender_radio.sending_seconds;
    let of_receiver = rate * f64::from(link.nodes) * outcome.receiver_radio.sending_seconds;
    let who = if of_sender > DUTY_CYCLE_868 { "each sender exceeds" } else { "the receiver's acknowledgements exceed" };
    (star.band == Band::Mhz868 && of_sender.max(of_receiver) > DUTY_CYCLE_868)
        .then(|| format!("At 868 MHz a radio may send for only 1% of the time, and {who} that."))
}

/// Only the sender is taken to run on the battery.
fn overclocked(Solved { setup, .. }: &Solved) -> Option<String> {
    let End { processor, clock_mhz, .. } = setup.sender.end();
    let fastest = processor.fastest_mhz_at_3_volts.filter(|fastest| clock_mhz > *fastest)?;
    Some(format!("At 3 V the {} is rated for at most {} MHz.", processor.name, plain_number(fastest)))
}

fn battery_overloaded(Solved { setup, account, .. }: &Solved) -> Option<String> {
    let (battery, sealing) = (&setup.battery, account.costs.sender.crypto);
    let volts = battery.nominal(Key::BatteryVoltage)?;
    let crypto_watts = if sealing.seconds.value > 0.0 { sealing.joules.value / sealing.seconds.value } else { 0.0 };
    let radio_amps =
        [Key::SendCurrent, Key::ListenCurrent].into_iter().filter_map(|key| setup.sender.radio.nominal(key));
    let loads = [
        (Key::SteadyCurrent, account.sender.average_watts.value / volts, "for long"),
        (Key::PulseCurrent, radio_amps.fold(crypto_watts / volts, f64::max), "even briefly"),
    ];
    loads.into_iter().find_map(|(key, amps, how)| {
        let most = quantity(battery.nominal(key).filter(|most| amps > *most)?, "A");
        Some(format!(
            "This sender draws more than the {most} or so that {} can give {how}, so a real one would die sooner.",
            battery.name
        ))
    })
}

fn beyond_shelf_life(Solved { setup, account, .. }: &Solved) -> Option<String> {
    let years = setup.battery.nominal(Key::ShelfLife)?;
    (account.sender.battery_seconds.value > years * SECONDS_PER_YEAR)
        .then(|| format!("The battery life is beyond a cell's shelf life of about {} years.", plain_number(years)))
}

fn extra_cores(End { processor, cores, .. }: &End) -> Option<String> {
    let sold_with = processor.cores.filter(|sold_with| cores > sold_with)?;
    Some(format!("The {} is sold with {}: more would be a new chip.", processor.name, counted(sold_with, "core")))
}

fn in_software(end: &End, Solved { setup, .. }: &Solved) -> Option<String> {
    let engine = end
        .engine
        .filter(|engine| end.crypto_seconds.is_none() && setup.frame.seal.ops().any(|(op, _)| !engine.takes(op)))?;
    let rest = if engine.takes_any(&setup.frame.seal) { "the rest of this suite" } else { "this suite" };
    Some(format!(
        "The {}'s {} does only {}, so {rest} runs in software.",
        engine.holder.name, engine.modes.name, engine.modes.does
    ))
}
