use airtoll_keys::edhoc::{Party, Responder};
use airtoll_keys::wpa2::Passphrase;
use airtoll_keys::{EXCHANGES, Exchange, Refused, Side, Wire};
use airtoll_suites::work::{Lane, Op};

fn sizes(id: &str) -> Vec<usize> {
    let turns = Exchange::find(id).unwrap().transcript().turns;
    turns.iter().map(|turn| turn.message.len()).filter(|bytes| *bytes > 0).collect()
}

#[test]
fn messages_have_their_published_sizes() {
    assert_eq!(sizes("edhoc"), [37, 45, 19]);
    assert_eq!(sizes("wpa2-psk"), [99, 121, 155, 99]);
    assert_eq!(sizes("ml-kem-768"), [1184 + 16, 1088 + 16, 16]);
}

#[test]
fn both_sides_derive_one_key_and_every_run_is_the_same() {
    for exchange in EXCHANGES {
        let transcript = exchange.transcript();
        assert!(transcript.keys[0].len() >= 16 && transcript.keys[0] == transcript.keys[1], "{}", exchange.info.id);
        assert_eq!(transcript, exchange.transcript());
    }
}

#[test]
fn an_altered_message_is_noticed() {
    for exchange in EXCHANGES {
        for (message, bytes) in sizes(exchange.info.id).into_iter().enumerate() {
            for byte in (0..bytes).step_by(bytes.div_ceil(50)).chain([bytes - 1]) {
                let outcome = (exchange.run)(Wire::flipping(message, 8 * byte + byte % 8));
                assert_eq!(outcome.err(), Some(Refused), "{}, message {message}, byte {byte}", exchange.info.id);
            }
        }
    }
}

#[test]
fn each_side_of_edhoc_multiplies_four_times() {
    let turns = Exchange::find("edhoc").unwrap().transcript().turns;
    for side in [Side::Sender, Side::Peer] {
        let ops = turns.iter().filter(|turn| turn.by == side).flat_map(|turn| &turn.work.ops);
        assert_eq!(ops.filter(|(op, _)| *op == Op::P256Multiply).map(|(_, count)| count).sum::<u32>(), 4);
    }
}

#[test]
fn the_master_key_is_that_of_python_hashlib() {
    let key = Passphrase::new("password").unwrap().master_key("IEEE", &mut Lane::default());
    assert_eq!(hex::encode(key), "f42c6fc52df0ebef9ebb4b90b38a5f902e83fe1b135a70e23aed762e9710a12e");
}

#[test]
fn a_bad_passphrase_is_refused_with_its_cause() {
    for (text, cause) in
        [("short", "has 5"), (&"x".repeat(64), "has 64"), ("pässword1", "'ä'"), ("two\nlines!", "'\\n'")]
    {
        assert!(Passphrase::new(text).err().unwrap().message.contains(cause), "{text}");
    }
}

#[test]
#[cfg_attr(not(vectors), ignore = "needs ../shared/vectors")]
fn our_responder_follows_the_trace_of_rfc_9529() {
    let file = std::fs::read_to_string("../../../shared/vectors/edhoc.json").unwrap();
    let case = &serde_json::from_str::<serde_json::Value>(&file).unwrap()["cases"][0];
    let bytes = |name: &str| hex::decode(case[name].as_str().unwrap()).unwrap();
    let party = |private, ephemeral, credential, connection| Party {
        private: bytes(private).try_into().unwrap(),
        ephemeral: bytes(ephemeral).try_into().unwrap(),
        credential: bytes(credential),
        connection: bytes(connection)[0],
    };
    let work = Default::default();
    let (responder, second) =
        Responder::answer(&party("SK_R", "Y", "CRED_R", "C_R"), &bytes("message_1"), &work).unwrap();
    assert_eq!(second, bytes("message_2"));
    let (secret, key) = responder.finish(&party("SK_I", "X", "CRED_I", "C_I"), &bytes("message_3")).unwrap();
    assert_eq!((secret.to_vec(), key), (bytes("PRK_out"), bytes("OSCORE_master_secret")));
}
