//! One frame sealed and opened with fixed keys, for pricing.

use airtoll_recent::Recent;

use crate::work::Work;
use crate::{Endpoint, MacFormat, SuiteConfig};

#[derive(Clone, Debug, PartialEq)]
pub struct Measured {
    /// The whole MAC frame, header and FCS included.
    pub mac_bytes: usize,
    /// What the suite adds to the frame.
    pub security_bytes: usize,
    /// The longest frame that the format allows with this much security.
    pub max_mac_bytes: usize,
    pub seal: Work,
    pub open: Work,
    /// One end's work on a change of key.
    pub key_setup: Work,
    /// What one end keeps for one link: expanded keys, cipher state and counters.
    pub state_bytes: usize,
    /// Whether a standard or the suite's paper puts this suite on this format. Other pairings are hypothetical.
    pub standard: bool,
}

impl Measured {
    pub fn fits(&self) -> bool {
        self.mac_bytes <= self.max_mac_bytes
    }
}

thread_local! {
    /// A sweep over payloads keys each design once.
    static KEYED: Recent<(SuiteConfig, MacFormat), (Endpoint, Work)> = const { Recent::new(16) };
}

/// Seals a frame and opens it again. The format's size limit is the caller's to explain.
pub fn measure(config: &SuiteConfig, format: MacFormat, payload_bytes: usize) -> Measured {
    let (mut sender, key_setup) =
        KEYED.with(|keyed| keyed.get((config.clone(), format), || Endpoint::example(config, format)));
    let mut receiver = sender.clone();
    let (mut seal, mut open) = (Work::default(), Work::default());
    let Ok(frame) = sender.seal(&vec![0; payload_bytes], &mut seal) else { unreachable!("the key is new") };
    assert!(receiver.open(&frame.bytes, &mut open).is_ok(), "a suite opens its own frames");
    Measured {
        mac_bytes: frame.bytes.len(),
        security_bytes: frame.security_bytes(),
        max_mac_bytes: format.max_mac_bytes(frame.security_bytes()),
        seal,
        open,
        key_setup,
        state_bytes: sender.state_bytes(),
        standard: config.is_standard_on(format),
    }
}
