//! A scenario's frames as a file for Wireshark.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::choice::{Contents, TypedPayload, example_payload};
use crate::evaluate::Setup;
use crate::problem::Problem;
use crate::scenario::ScenarioJson;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CaptureRequest {
    pub scenario: ScenarioJson,
    /// In hex. Left out, the suite's example.
    pub key: Option<String>,
    /// Left out, an example of the scenario's length.
    pub payload: Option<TypedPayload>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FrameCapture {
    pub pcap: Vec<u8>,
    pub frames: usize,
    /// Each frame's length: the report's `macBytes`.
    pub frame_bytes: usize,
    /// In hex, as is the payload.
    pub key: String,
    pub payload: String,
    /// What follows `tshark -r FILE`.
    pub tshark_arguments: Vec<String>,
    /// Whether Wireshark knows this suite on this network.
    pub decrypts: bool,
    /// How to read tshark's output.
    pub reading: &'static str,
}

pub fn capture(request: CaptureRequest) -> Result<FrameCapture, Problem> {
    let scenario = request.scenario.read()?;
    let payload = match request.payload {
        Some(payload) => payload,
        None => TypedPayload::Text { text: example_payload(Setup::new(&scenario)?.payload_bytes as usize) },
    };
    let Contents { suite, format, keying, payload, .. } = Contents::new(&scenario, request.key.as_deref(), &payload)?;
    let capture = airtoll_suites::capture::capture(&suite, format, &keying, &payload)?;
    Ok(FrameCapture {
        pcap: capture.pcap,
        frames: airtoll_suites::capture::FRAMES,
        frame_bytes: capture.frame_bytes,
        key: hex::encode(keying.key),
        payload: hex::encode(payload),
        tshark_arguments: capture.tshark_arguments,
        decrypts: capture.decrypts,
        reading: capture.reading,
    })
}
