//! A fresh ML-KEM-768 key pair for each exchange, authenticated by a pre-shared key. The protocol around it is ours.

use airtoll_suites::KeyProtection;
use airtoll_suites::primitives::sha256::sha256;
use airtoll_suites::work::{Lane, Op};
use ml_kem::{Decapsulate, DecapsulationKey768, EncapsulationKey768, KeyExport};
use sha2::Sha256;

use crate::hashing::{expand, extract, hmac};
use crate::wire::{lane, require};
use crate::{Exchange, Info, Refused, Side, Transcript, Wire};

pub static ML_KEM_768: Exchange = Exchange {
    info: Info {
        id: "ml-kem-768",
        name: "ML-KEM-768",
        help: "A post-quantum encapsulation, authenticated by a pre-shared key. Hypothetical on every network here.",
        format: None,
        buys: KeyProtection { fresh: true, forward_secrecy: true, resists_guessing: true, post_quantum: true },
    },
    run,
};

const TAG_BYTES: usize = 16;
/// FIPS 203's decapsulation key.
const PRIVATE_KEY_BYTES: usize = 2400;

fn run(mut wire: Wire) -> Result<Transcript, Refused> {
    let shared: [u8; 32] = wire.random();

    let mut work = lane("Make a key pair");
    work.add(Op::MlKemKeyGen, 1);
    let private = DecapsulationKey768::from_seed(wire.random::<64>().into());
    let public = private.encapsulation_key().to_bytes();
    let sent_tag = tag(&shared, &[&[1], &public], &mut work);
    let first = wire.send(Side::Sender, work, "Public key, tag", &[&public[..], &sent_tag].concat());

    let mut work = lane("Check, encapsulate a secret");
    let (public, heard_tag) = first.split_at(first.len() - TAG_BYTES);
    require(tag(&shared, &[&[1], public], &mut work) == heard_tag)?;
    let public = EncapsulationKey768::new(public.try_into().map_err(|_| Refused)?).map_err(|_| Refused)?;
    work.add(Op::MlKemEncapsulate, 1);
    let (ciphertext, secret) = public.encapsulate_deterministic(&wire.random::<32>().into());
    let peers = Derived::new(&shared, &secret, heard_tag, &ciphertext, &mut work);
    let second = wire.send(Side::Peer, work, "Ciphertext, tag", &[&ciphertext[..], &peers.tags[0]].concat());

    let mut work = lane("Decapsulate, check");
    let (ciphertext, heard_tag) = second.split_at(second.len() - TAG_BYTES);
    work.add(Op::MlKemDecapsulate, 1);
    let secret = private.decapsulate(ciphertext.try_into().map_err(|_| Refused)?);
    let own = Derived::new(&shared, &secret, &sent_tag, ciphertext, &mut work);
    require(own.tags[0] == heard_tag)?;
    let third = wire.send(Side::Sender, work, "Tag", &own.tags[1]);

    require(third == peers.tags[1])?;
    Ok(wire.finish(lane("Check"), [own.key, peers.key], shared.len() + PRIVATE_KEY_BYTES))
}

fn tag(key: &[u8], parts: &[&[u8]], work: &mut Lane) -> Vec<u8> {
    hmac::<Sha256>(Op::Sha256Block, key, parts, work)[..TAG_BYTES].to_vec()
}

struct Derived {
    key: Vec<u8>,
    /// The peer's, and then the sender's.
    tags: [Vec<u8>; 2],
}

impl Derived {
    /// key ‖ tag ‖ tag = HKDF(salt = pre-shared key, secret, info = SHA-256(first tag ‖ ciphertext))
    fn new(shared: &[u8], secret: &[u8], first_tag: &[u8], ciphertext: &[u8], work: &mut Lane) -> Self {
        let mut output = [0; 32 + 2 * TAG_BYTES];
        expand(&extract(shared, secret, work), &sha256(&[first_tag, ciphertext], work), &mut output, work);
        let (key, tags) = output.split_at(32);
        Self { key: key.to_vec(), tags: [tags[..TAG_BYTES].to_vec(), tags[TAG_BYTES..].to_vec()] }
    }
}
