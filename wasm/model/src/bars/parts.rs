//! What a stacked bar is cut into. There are at most eight parts, as there are colours.

use crate::metric::Metric;
use crate::report::Report;

/// They sum to the metric's value, and keep their order. Empty for a metric that has none.
pub fn parts(metric: Metric, report: &Report, value: f64) -> Vec<(&'static str, f64)> {
    let (energy, time) = (report.energy.parts, report.latency.parts);
    let caused = [
        ("Crypto", energy.crypto),
        ("Keys", energy.key_setup + energy.key_exchange),
        ("Sending", energy.sending),
        ("Listening", energy.listening + energy.backoff),
        ("Waking", energy.waking),
        ("Stack and bus", energy.stack + energy.transfer),
    ];
    let meanwhile = [("Idle listening", energy.idle_listening), ("Sleep and standby", energy.sleep + energy.standby)];
    let parts = match metric {
        Metric::Energy | Metric::EnergyPerOfferedPacket | Metric::EnergyPerBit => caused.to_vec(),
        Metric::EnergyWithStandby | Metric::AveragePower => [&caused[..], &meanwhile].concat(),
        Metric::Latency => vec![
            ("Sender's crypto", time.sender_crypto),
            ("Receiver's crypto", time.receiver_crypto),
            ("Sending", time.transmission),
            ("Channel access", time.channel_access),
            ("Waking", time.waking),
            ("Stack and bus", time.stack + time.bus + time.transfer),
            ("Queues", time.sender_queue + time.mac_queue + time.receiver_queue),
            ("Relaying", time.relay),
        ],
        _ => Vec::new(),
    };
    // The report's energies are per offered packet, and every energy metric is a multiple of their sum.
    let total: f64 = parts.iter().map(|(_, part)| part).sum();
    parts.into_iter().map(|(label, part)| (label, part * value / total)).collect()
}
