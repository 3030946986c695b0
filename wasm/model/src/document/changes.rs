//! The results that each version of the model corrected, so that an old link can say what changed.

use airtoll_network::link::Arrivals;
use airtoll_suites::SuiteId;

use super::{Document, MODEL_VERSION};
use crate::networks::wifi::WIFI;
use crate::scenario::Scenario;
use crate::scenario::parameters::ends::{ENDS, EndParameters};
use crate::scenario::parameters::keys::PACKETS_PER_KEY;
use crate::scenario::parameters::network::{BIT_ERROR_RATE, MAC_QUEUE};
use crate::words::list;

struct Change {
    /// The first version to have it.
    version: u32,
    /// Follows "Since then,".
    phrase: &'static str,
    affects: fn(&Scenario) -> bool,
}

const CHANGES: &[Change] = &[
    Change { version: 2, phrase: "batteries discharge by themselves", affects: |_| true },
    Change {
        version: 2,
        phrase: "a Wi-Fi sender idles between frames instead of sleeping",
        affects: |scenario| WIFI.carries(scenario),
    },
    Change {
        version: 2,
        phrase: "Ascon is faster on 8-bit processors",
        affects: |scenario| {
            let is_8_bit = |end: &&EndParameters| ["atmega644", "ds80c323"].contains(&end.base(scenario).id);
            scenario.suite_id() == SuiteId::Ascon && ENDS.iter().any(is_8_bit)
        },
    },
    Change {
        version: 2,
        phrase: "curves follow periodic and bursty traffic instead of assuming Poisson",
        affects: |scenario| scenario.arrivals() != Arrivals::Poisson,
    },
    Change {
        version: 2,
        phrase: "Wi-Fi's equations are closer with bit errors at a relay, and with a MAC queue of one or two",
        affects: |scenario| {
            let is_noisy_relay = scenario.relays() && scenario.number(&BIT_ERROR_RATE) > 0.0;
            WIFI.carries(scenario) && (is_noisy_relay || scenario.whole(&MAC_QUEUE) <= 2)
        },
    },
    Change {
        version: 2,
        phrase: "a packet that is dropped unsealed uses up no key",
        affects: |scenario| scenario.given(&PACKETS_PER_KEY).is_some(),
    },
    Change { version: 2, phrase: "TKIP counts as broken", affects: |scenario| scenario.suite_id() == SuiteId::Tkip },
];

/// What the reader of a document that was saved with another version of the model must be told.
pub fn notice(document: &Document, saved_with: u32) -> String {
    let scenarios: Vec<Scenario> = document.scenes.iter().flat_map(|scene| scene.scenarios()).flatten().collect();
    let matters = |change: &&Change| change.version > saved_with && scenarios.iter().any(change.affects);
    let phrases: Vec<String> = CHANGES.iter().filter(matters).map(|change| change.phrase.into()).collect();
    let since = if phrases.is_empty() { String::new() } else { format!(" Since then, {}.", list(&phrases, "and")) };
    format!(
        "This was saved with version {saved_with} of Airtoll's model, and is computed here with version \
         {MODEL_VERSION}. Its numbers may differ from those that its author saw.{since}"
    )
}
