//! What it takes for a sender to wake, and what a Wi-Fi station does between packets. See "Overheads" in the docs.

use crate::price::Pricer;
use crate::{Bound, End, Key, Number, Prices, Radio};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WifiSleep {
    Awake,
    /// It stays associated, and dozes once the radio has lingered after a packet.
    Light {
        /// The share of time that lies beyond the lingering.
        dozing_share: f64,
        /// The share of packets that arrive in that time.
        waking_share: f64,
    },
    /// It boots and joins again.
    Deep {
        secured: bool,
    },
}

/// For one packet that finds its sender with no other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waking<N> {
    pub seconds: N,
    pub joules: N,
}

/// `None` where nothing has to wake.
pub fn waking<N: Number>(end: &End, radio: &Radio, sleep: Option<WifiSleep>, bound: Bound) -> Option<Waking<N>> {
    let pricer = Pricer { end, bound };
    let constant = |key| radio.optional::<N>(key, Prices::Papers, bound);
    // E = V·I·t
    let phase = |time, current| {
        let seconds = constant(time)?;
        Some(Waking { seconds, joules: constant(Key::Supply)? * constant(current)? * seconds })
    };
    let processor = end.overheads.then(|| {
        let seconds: N = pricer.required(Key::WakeTime);
        Waking { seconds, joules: pricer.busy_watts("Waking", None::<N>) * seconds }
    });
    let of_radio = match sleep {
        None => [end.overheads.then(|| phase(Key::RadioWakeTime, Key::RadioWakeCurrent)).flatten(), None],
        Some(WifiSleep::Awake) => [None, None],
        Some(WifiSleep::Light { waking_share, .. }) => {
            let share =
                N::solved("Share of packets that find it dozing", waking_share, "", constant(Key::Linger).as_slice());
            let scaled = |it: Waking<N>| Waking { seconds: share * it.seconds, joules: share * it.joules };
            [phase(Key::DozeWakeTime, Key::DozeWakeCurrent).map(scaled), None]
        }
        Some(WifiSleep::Deep { secured }) => {
            let open = (!secured).then(|| phase(Key::OpenJoinTime, Key::JoinCurrent)).flatten();
            [phase(Key::BootTime, Key::BootCurrent), open.or_else(|| phase(Key::JoinTime, Key::JoinCurrent))]
        }
    };
    let then = |first: Option<Waking<N>>, next: Option<Waking<N>>| match (first, next) {
        (Some(a), Some(b)) => Some(Waking { seconds: a.seconds + b.seconds, joules: a.joules + b.joules }),
        _ => first.or(next),
    };
    let total = then(then(processor, of_radio[0]), of_radio[1])?;
    Some(Waking {
        seconds: total.seconds.named("Time to wake", "s"),
        joules: total.joules.named("Energy to wake", "J"),
    })
}
