//! The frame that a scenario's suite really seals, and whether it fits.

use std::rc::Rc;

use airtoll_recent::Recent;
use airtoll_suites::{MacFormat, Measured, SuiteConfig, measure};

use crate::limits::LIMITS;
use crate::problem::Problem;
use crate::scenario::Scenario;
use crate::scenario::parameters::traffic::PAYLOAD_BYTES;

/// Room for every design, each with and without security, at every payload of an 802.15.4 frame.
const SUITES_KEPT: usize = 3 * LIMITS.designs;
const PAYLOADS_KEPT: usize = 160;

type ByPayload = Recent<usize, Rc<Measured>>;

thread_local! {
    static MEASURED: Recent<(SuiteConfig, MacFormat), ByPayload> = const { Recent::new(SUITES_KEPT) };
}

/// Seals and opens one frame, or remembers having done so.
pub fn measured(suite: &SuiteConfig, format: MacFormat, payload_bytes: usize) -> Rc<Measured> {
    let of_payload =
        |payloads: &mut ByPayload| payloads.get(payload_bytes, || Rc::new(measure(suite, format, payload_bytes)));
    MEASURED.with(|suites| suites.visit((suite.clone(), format), || Recent::new(PAYLOADS_KEPT), of_payload))
}

/// The scenario's frame, or the largest payload that would fit.
pub fn fitting(scenario: &Scenario) -> Result<Rc<Measured>, Problem> {
    let (suite, network) = (scenario.suite(), scenario.network());
    let (payload, limit) = (scenario.whole(&PAYLOAD_BYTES) as usize, network.format.max_mac_bytes(0));
    let frame = |payload: usize| measured(&suite, network.format, payload);
    let sealed = (payload <= limit).then(|| frame(payload));
    if let Some(fits) = sealed.clone().filter(|sealed| sealed.fits()) {
        return Ok(fits);
    }

    // Padding can make a frame grow unevenly, so the estimate from its overhead is confirmed by sealing.
    let smallest = frame(1);
    let estimate = (limit + 1).saturating_sub(smallest.mac_bytes - smallest.security_bytes).min(payload - 1);
    let largest = (1..=estimate).rev().find(|payload| frame(*payload).fits());
    let limit = sealed.as_ref().unwrap_or(&smallest).max_mac_bytes;
    let size = sealed.map_or_else(
        || format!("The payload alone is {payload} bytes"),
        |sealed| {
            let (security, total) = (sealed.security_bytes, sealed.mac_bytes);
            let framing = total - security - payload;
            format!("{payload} bytes of payload, {security} of security and {framing} of framing make {total}")
        },
    );
    let remedy = largest.map_or("No payload fits with this suite.".into(), |largest| {
        format!("The largest payload that fits is {largest} bytes.")
    });
    let message = format!("{size}, but a frame on {} holds {limit}. {remedy}", network.name);
    Err(Problem::new(PAYLOAD_BYTES.path, message))
}
