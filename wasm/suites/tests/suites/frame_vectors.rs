//! Published frames, sealed and opened by the suites themselves.
//!
//! A case outside our parameters is listed, and its cryptography is still checked from its own nonce and header.

use crate::support::{announce, cases, compute, field, joined};
use airtoll_suites::format::{Direction, Envelope};
use airtoll_suites::frame::Frame;
use airtoll_suites::session::{Keying, Opened};
use airtoll_suites::work::Work;
use airtoll_suites::{Endpoint, MacFormat, SuiteConfig, SuiteId};
use serde_json::{Value, json};

struct Published<'a> {
    case: &'a Value,
    config: SuiteConfig,
    format: MacFormat,
    keying: Keying,
    header: Vec<u8>,
    envelope: Envelope,
    message: Vec<u8>,
}

impl Published<'_> {
    fn check(self) {
        let expected = field(self.case, "frame");
        let mut sender = Endpoint::new(&self.config, self.format, &self.keying).unwrap().0.into_session();
        let mut receiver = sender.clone();
        let mut frame = Frame { bytes: self.header.clone(), fields: Vec::new() };
        sender.seal(&self.envelope, &self.message, &mut frame, &mut Work::default()).unwrap();
        assert_eq!(hex::encode(frame.bytes), hex::encode(&expected), "{}", self.case["name"]);
        let opened = receiver.open(&self.envelope, &expected[self.header.len()..], &mut Work::default());
        assert_eq!(opened, Ok(Opened::Message(self.message)), "{}", self.case["name"]);
    }
}

fn check_fcs(case: &Value, format: MacFormat) {
    if case["fcs"].is_string() {
        assert_eq!(format.fcs(&field(case, "frame")), field(case, "fcs"), "{}", case["name"]);
    }
}

/// Checks that the frame ends in what `calculation` gives.
fn check_outside(file: &str, case: &Value, why: &str, calculation: Value) {
    announce(&format!("outside our parameters, so checked as a primitive only: {file}, {} ({why})", case["name"]));
    let sealed = compute(calculation).unwrap();
    assert!(!sealed.is_empty() && joined(case, &["frame"]).ends_with(&sealed), "{}", case["name"]);
}

fn check_wpan(file: &str, case: &Value) {
    check_fcs(case, MacFormat::Wpan);
    let level = case["securityLevel"].as_u64().unwrap() as usize;
    let header = field(case, "header");
    if header[0] & 0x07 != 1 {
        let (clear, secret): (&[&str], &[&str]) = match level {
            ..4 => (&["header", "openPayload", "payload"], &[]),
            _ => (&["header", "openPayload"], &["payload"]),
        };
        let tag_bytes = [0, 4, 8, 16][level % 4];
        let calculation = json!({
            "algorithm": "aes-ccm-star", "key": case["key"], "nonce": case["nonce"],
            "aad": joined(case, clear), "message": joined(case, secret), "params": { "tagBytes": tag_bytes },
        });
        return check_outside(file, case, "not a data frame", calculation);
    }

    // The published header runs on through the auxiliary header, which is the suite's to write.
    let has_key_index = level > 0 && header[header.len() - 6] == 0x08 | level as u8;
    let auxiliary = if level == 0 { 0 } else { 5 + usize::from(has_key_index) };
    let keying = Keying {
        key: if level == 0 { Vec::new() } else { field(case, "key") },
        key_id: if has_key_index { header[header.len() - 1] } else { 0 },
        first_counter: case["frameCounter"].as_u64().unwrap_or(0),
        direction: Direction::Up,
        ..Keying::default()
    };
    let header = header[..header.len() - auxiliary].to_vec();
    let transmitter = field(case, "sourceAddress").try_into().unwrap();
    let envelope = Envelope { aad: header.clone(), transmitter, addresses: Vec::new(), priority: 0 };
    let (config, message) = (SuiteConfig::new(SuiteId::ALL[level]), field(case, "payload"));
    Published { case, config, format: MacFormat::Wpan, keying, header, envelope, message }.check();
}

#[test]
#[cfg_attr(not(vectors), ignore = "needs ../shared/vectors")]
fn ieee_802_15_4() {
    for file in ["ieee802154.json", "ieee802154-levels-computed.json"] {
        cases(file).iter().for_each(|case| check_wpan(file, case));
    }
}

fn check_wifi(case: &Value, config: SuiteConfig, key: &[&str], counter: &str) {
    let header = field(case, "header");
    let direction = if header[1] & 0x03 == 0x02 { Direction::Down } else { Direction::Up };
    let keying = Keying {
        key: hex::decode(joined(case, key)).unwrap(),
        key_id: case["keyId"].as_u64().unwrap() as u8,
        first_counter: u64::from_str_radix(case[counter].as_str().unwrap(), 16).unwrap(),
        direction,
        ..Keying::default()
    };
    let (format, message) = (MacFormat::Wifi, field(case, "plaintext"));
    Published { case, config, format, keying, envelope: format.envelope(&header, direction), header, message }.check();
}

#[test]
#[cfg_attr(not(vectors), ignore = "needs ../shared/vectors")]
fn wep_and_tkip() {
    for case in cases("wep.json") {
        check_wifi(&case, SuiteConfig { key_bits: 40, ..SuiteConfig::new(SuiteId::Wep) }, &["key"], "iv");
    }
    for case in cases("tkip.json") {
        check_wifi(&case, SuiteConfig::new(SuiteId::Tkip), &["temporalKey", "micKey", "reverseMicKey"], "tsc");
    }
}

fn check_wpa2(file: &str, config: &SuiteConfig, algorithm: &str) {
    for case in cases(file) {
        check_fcs(&case, MacFormat::Wifi);
        let why = match (field(&case, "key").len(), case["legacyOrderBit"] == true) {
            (32, _) => "a 256-bit key",
            (_, true) => "the Order bit as it was before 802.11n",
            _ => {
                check_wifi(&case, config.clone(), &["key"], "pn");
                continue;
            }
        };
        let sealed_bytes = field(&case, "frame").len() - field(&case, "header").len() - 8;
        let calculation = json!({
            "algorithm": algorithm, "key": case["key"], "nonce": case["nonce"], "aad": case["aad"],
            "message": case["plaintext"], "params": { "tagBytes": sealed_bytes - field(&case, "plaintext").len() },
        });
        check_outside(file, &case, why, calculation);
    }
}

#[test]
#[cfg_attr(not(vectors), ignore = "needs ../shared/vectors")]
fn ccmp_and_gcmp() {
    check_wpa2("ccmp.json", &SuiteConfig::new(SuiteId::Ccmp), "aes-ccm-star");
    check_wpa2("gcmp.json", &SuiteConfig::new(SuiteId::Gcmp), "aes-gcm");
}
