//! A scenario's frames as a file for Wireshark.

use airtoll_keys::wpa2::{Cipher, Passphrase, SSID, WPA2_PSK, handshake};
use airtoll_keys::{Side, Turn, Wire};
use airtoll_suites::MacFormat;
use airtoll_suites::capture::Handshake;
use airtoll_suites::format::Direction;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::choice::{Contents, TypedPayload, example_payload};
use crate::evaluate::Setup;
use crate::problem::Problem;
use crate::scenario::{Scenario, ScenarioJson};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CaptureRequest {
    pub scenario: ScenarioJson,
    /// In hex. Left out, the suite's example.
    pub key: Option<String>,
    /// For a WPA2 handshake, which then gives the key. Left out, an example.
    pub passphrase: Option<String>,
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
    /// Present when a handshake comes before the frames.
    pub passphrase: Option<String>,
    /// What follows `tshark -r FILE`.
    pub tshark_arguments: Vec<String>,
    /// Whether Wireshark knows this suite on this network.
    pub decrypts: bool,
    /// How to read tshark's output.
    pub reading: &'static str,
}

pub fn capture(request: CaptureRequest) -> Result<FrameCapture, Problem> {
    let scenario = request.scenario.read()?;
    let wpa2 = wpa2_of(&request, &scenario)?;
    let payload = match request.payload {
        Some(payload) => payload,
        None => TypedPayload::Text { text: example_payload(Setup::new(&scenario)?.payload_bytes as usize) },
    };
    let Contents { suite, format, mut keying, payload, .. } =
        Contents::new(&scenario, request.key.as_deref(), &payload)?;
    let handshake = wpa2.as_ref().map(|(cipher, passphrase)| {
        let transcript = handshake(Wire::default(), *cipher, passphrase).expect("nothing alters its messages");
        keying.key = transcript.keys[0].clone();
        let message =
            |Turn { by, message, .. }| (if by == Side::Sender { Direction::Up } else { Direction::Down }, message);
        let messages = transcript.turns.into_iter().filter(|turn| !turn.message.is_empty()).map(message).collect();
        Handshake { ssid: SSID, passphrase: passphrase.text(), messages }
    });
    let capture = airtoll_suites::capture::capture(&suite, format, &keying, &payload, handshake.as_ref())?;
    Ok(FrameCapture {
        pcap: capture.pcap,
        frames: airtoll_suites::capture::FRAMES,
        frame_bytes: capture.frame_bytes,
        key: hex::encode(keying.key),
        payload: hex::encode(payload),
        passphrase: handshake.map(|handshake| handshake.passphrase.into()),
        tshark_arguments: capture.tshark_arguments,
        decrypts: capture.decrypts,
        reading: capture.reading,
    })
}

/// A key that is typed takes the place of the handshake.
fn wpa2_of(request: &CaptureRequest, scenario: &Scenario) -> Result<Option<(Cipher, Passphrase)>, Problem> {
    let is_wpa2 = scenario.key_exchange().is_some_and(|exchange| exchange.info == WPA2_PSK.info)
        && scenario.network().format == MacFormat::Wifi;
    let cipher = Cipher::of(scenario.suite_id()).filter(|_| is_wpa2 && !scenario.suite().is_reframed());
    let refuse = |message| Err(Problem::new("passphrase", message));
    match (cipher, &request.passphrase, &request.key) {
        (None, Some(_), _) => {
            refuse("A passphrase needs suite.keyExchange wpa2-psk, with TKIP, CCMP or GCMP on Wi-Fi.")
        }
        (_, Some(_), Some(_)) => refuse("The handshake derives the key, so give a passphrase or a key, and not both."),
        (Some(cipher), Some(text), None) => Ok(Some((cipher, Passphrase::new(text)?))),
        (Some(cipher), None, None) => Ok(Some((cipher, Passphrase::default()))),
        (_, None, _) => Ok(None),
    }
}
