//! Published vectors for the primitives, through the calculator.

use crate::support::{cases, compute, field, joined};
use airtoll_suites::primitives::cmac::Cmac;
use airtoll_suites::primitives::{BlockCipher, tkip_mix};
use airtoll_suites::work::Lane;
use serde_json::{Value, json};

/// Runs every case with `message` as its input, and expects its `results` fields, joined.
fn check(file: &str, algorithm: &str, message: &str, results: &[&str], params: fn(&Value) -> Value) {
    for case in cases(file) {
        let calculation = json!({
            "algorithm": algorithm,
            "key": case["key"],
            "nonce": joined(&case, &["nonce", "initialCounter"]),
            "aad": case["aad"],
            "message": case[message],
            "params": params(&case),
        });
        assert_eq!(compute(calculation).unwrap(), joined(&case, results), "{file}: {case}");
    }
}

fn no_params(_: &Value) -> Value {
    Value::Null
}

#[test]
#[cfg_attr(not(vectors), ignore = "needs ../shared/vectors")]
fn aes_and_its_modes() {
    check("aes.json", "aes", "plaintext", &["ciphertext"], no_params);
    check("aes-ctr.json", "aes-ctr", "plaintext", &["ciphertext"], no_params);
    check("aes-cmac.json", "aes-cmac", "message", &["tag"], no_params);
    check("aes-gcm.json", "aes-gcm", "plaintext", &["ciphertext", "tag"], no_params);
    let tag_bytes = |case: &Value| json!({ "tagBytes": field(case, "tag").len() });
    check("aes-ccm.json", "aes-ccm-star", "plaintext", &["ciphertext", "tag"], tag_bytes);
}

#[test]
#[cfg_attr(not(vectors), ignore = "needs ../shared/vectors")]
fn chacha20_poly1305_and_ascon() {
    check("chacha20.json", "chacha20", "plaintext", &["ciphertext"], |case| json!({ "counter": case["counter"] }));
    check("poly1305.json", "poly1305", "message", &["tag"], no_params);
    check("chacha20-poly1305.json", "chacha20-poly1305", "plaintext", &["ciphertext", "tag"], no_params);
    check("ascon-aead128.json", "ascon-aead128", "plaintext", &["ciphertext", "tag"], no_params);
}

#[test]
#[cfg_attr(not(vectors), ignore = "needs ../shared/vectors")]
fn rc5_and_its_cmac() {
    let size = |case: &Value| json!({ "wordBits": case["wordBits"], "rounds": case["rounds"] });
    check("rc5.json", "rc5", "plaintext", &["ciphertext"], size);
    check("rc5-cmac.json", "rc5-cmac", "message", &["tag"], size);
    check("rc5-cmac-computed.json", "rc5-cmac", "message", &["tag"], size);
}

#[test]
#[cfg_attr(not(vectors), ignore = "needs ../shared/vectors")]
fn rc4_keystream() {
    for case in cases("rc4.json") {
        let (zeros, params) = ("00".repeat(16), json!({ "drop": case["offset"] }));
        let calculation = json!({ "algorithm": "rc4", "key": case["key"], "message": zeros, "params": params });
        assert_eq!(compute(calculation).unwrap(), case["keystream"], "{case}");
    }
}

#[test]
#[cfg_attr(not(vectors), ignore = "needs ../shared/vectors")]
fn michael_and_both_mixing_phases() {
    check("michael.json", "michael", "message", &["mic"], no_params);
    for case in cases("tkip-mix.json") {
        let (key, address) = (field(&case, "temporalKey"), field(&case, "transmitterAddress"));
        let sequence = u64::from_str_radix(case["tsc"].as_str().unwrap(), 16).unwrap();
        let mixed =
            tkip_mix::phase1(&key.try_into().unwrap(), &address.try_into().unwrap(), sequence, &mut Lane::default());
        assert_eq!(mixed.map(u16::to_be_bytes).concat(), field(&case, "phase1"), "{case}");

        let (key, aad, nonce) = (&case["temporalKey"], &case["transmitterAddress"], &case["tsc"]);
        let seed = compute(json!({ "algorithm": "tkip-mix", "key": key, "aad": aad, "nonce": nonce }));
        assert_eq!(seed.unwrap(), case["rc4Seed"], "{case}");
    }
}

/// Stands in for Triple DES, which we do not have, with the calls that a case lists.
struct Lookup(Value);

impl BlockCipher for Lookup {
    fn block_bytes(&self) -> usize {
        8
    }

    fn encrypt(&self, block: &mut [u8], _: &mut Lane) {
        let call = self.0.as_array().unwrap().iter().find(|call| field(call, "input") == block);
        block.copy_from_slice(&field(call.expect("CMAC made a call that the standard's does not"), "output"));
    }
}

#[test]
#[cfg_attr(not(vectors), ignore = "needs ../shared/vectors")]
fn cmac_on_64_bit_blocks() {
    for case in cases("tdes-cmac.json") {
        let (cipher, lane) = (Lookup(case["blockCalls"].clone()), &mut Lane::default());
        assert_eq!(Cmac::new(&cipher, lane).tag(&cipher, &field(&case, "message"), lane), field(&case, "tag"));
    }
}
