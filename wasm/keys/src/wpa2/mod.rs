//! WPA2's four-way handshake under a passphrase (IEEE 802.11, 12.7.6). The peer is the access point, and begins.

mod eapol;

use airtoll_suites::format::{ACCESS_POINT, STATION};
use airtoll_suites::work::{Lane, Op};
use airtoll_suites::{InputError, KeyProtection, MacFormat, SuiteId};
use sha1::Sha1;

use crate::hashing::hmac;
use crate::wire::{lane, require};
use crate::{Exchange, Info, Refused, Side, Transcript, Wire};
use eapol::{ACK, ENCRYPTED, Header, INSTALL, MIC, Ptk, SECURE, nonce_of, unwrap, wrap};

pub static WPA2_PSK: Exchange = Exchange {
    info: Info {
        id: "wpa2-psk",
        name: "WPA2 passphrase",
        help: "Wi-Fi's four-way handshake: fresh keys from a passphrase that all stations share.",
        format: Some(MacFormat::Wifi),
        buys: KeyProtection { fresh: true, forward_secrecy: false, resists_guessing: false, post_quantum: true },
    },
    run: |wire| handshake(wire, Cipher::Ccmp, &Passphrase::default()),
};

pub const SSID: &str = "Airtoll";
const ITERATIONS: u32 = 4096;

pub struct Passphrase(String);

impl Default for Passphrase {
    fn default() -> Self {
        Self("correct-horse".into())
    }
}

impl Passphrase {
    pub fn new(text: &str) -> Result<Self, InputError> {
        let refuse = |message| Err(InputError { field: "passphrase", message });
        match text.chars().find(|character| !(' '..='~').contains(character)) {
            Some(other) => refuse(format!("WPA2 allows only printable ASCII in a passphrase, and not {other:?}.")),
            None if (8..=63).contains(&text.len()) => Ok(Self(text.into())),
            None => refuse(format!("A passphrase has 8 to 63 characters, and this has {}.", text.len())),
        }
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// PMK = PBKDF2-HMAC-SHA1(passphrase, SSID, 4096 iterations, 32 bytes)
    pub fn master_key(&self, ssid: &str, work: &mut Lane) -> [u8; 32] {
        // The key's two padded blocks are hashed once. Each iteration of both halves then takes two blocks.
        work.add(Op::Sha1Block, 2 + 2 * 2 * ITERATIONS as usize);
        pbkdf2::pbkdf2_hmac_array::<Sha1, 32>(self.0.as_bytes(), ssid.as_bytes(), ITERATIONS)
    }
}

/// By its number in an RSN element.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cipher {
    Tkip = 2,
    Ccmp = 4,
    Gcmp = 8,
}

impl Cipher {
    pub fn of(suite: SuiteId) -> Option<Self> {
        match suite {
            SuiteId::Tkip => Some(Self::Tkip),
            SuiteId::Ccmp => Some(Self::Ccmp),
            SuiteId::Gcmp => Some(Self::Gcmp),
            _ => None,
        }
    }

    fn key_bytes(self) -> usize {
        if self == Self::Tkip { 32 } else { 16 }
    }

    /// The RSN element: this cipher for the group and for pairs, with a pre-shared key.
    fn element(self) -> Vec<u8> {
        const PSK: u8 = 2;
        let (selector, one) = (|number: u8| [0x00, 0x0f, 0xac, number], 1u16.to_le_bytes());
        let cipher = selector(self as u8);
        [&[48, 20][..], &one, &cipher, &one, &cipher, &one, &selector(PSK), &[0, 0]].concat()
    }

    /// PTK = PRF(PMK, "Pairwise key expansion", the two addresses and the two nonces, each smaller first)
    fn derive(self, master: &[u8], mut nonces: [[u8; 32]; 2], work: &mut Lane) -> Ptk {
        let (mut addresses, length) = ([ACCESS_POINT, STATION], 32 + self.key_bytes());
        addresses.sort();
        nonces.sort();
        let input = [b"Pairwise key expansion\0", addresses.as_flattened(), nonces.as_flattened()].concat();
        let block = |counter| hmac::<Sha1>(Op::Sha1Block, master, &[&input, &[counter as u8]], work);
        let bytes: Vec<u8> = (0..length.div_ceil(20)).flat_map(block).collect();
        Ptk { confirming: bytes[..16].to_vec(), wrapping: bytes[16..32].to_vec(), temporal: bytes[32..length].to_vec() }
    }
}

pub fn handshake(mut wire: Wire, cipher: Cipher, passphrase: &Passphrase) -> Result<Transcript, Refused> {
    let mut once = lane("Master key from the passphrase");
    let master = passphrase.master_key(SSID, &mut once);
    let header = |flags, replay_counter, nonce| Header { cipher, flags, replay_counter, nonce };
    let third_flags = INSTALL | ACK | MIC | SECURE | ENCRYPTED;
    let (element, fourth_header) = (cipher.element(), header(MIC | SECURE, 2, [0; 32]));

    let (mut work, peers_nonce) = (lane("Draw a nonce"), wire.random());
    let first = header(ACK, 1, peers_nonce).frame(&[], None, &mut work);
    let first = wire.send(Side::Peer, work, "Nonce", &first);

    let (mut work, own_nonce, heard_nonce) = (lane("Derive the keys"), wire.random(), nonce_of(&first));
    header(ACK, 1, heard_nonce).open(&first, None, &mut work)?;
    let own = cipher.derive(&master, [heard_nonce, own_nonce], &mut work);
    let second = header(MIC, 1, own_nonce).frame(&element, Some(&own), &mut work);
    let second = wire.send(Side::Sender, work, "Nonce, ciphers, tag", &second);

    let mut work = lane("Derive the keys, check, wrap");
    let peers = cipher.derive(&master, [peers_nonce, nonce_of(&second)], &mut work);
    require(header(MIC, 1, nonce_of(&second)).open(&second, Some(&peers), &mut work)? == element)?;
    let group_key = &wire.random::<32>()[..cipher.key_bytes()];
    // The group key's own element, with key id 1.
    let data = [&element, &[0xdd, 6 + group_key.len() as u8, 0x00, 0x0f, 0xac, 1, 1, 0][..], group_key].concat();
    let wrapped = wrap(cipher, &peers, &data, &mut work);
    let third = header(third_flags, 2, peers_nonce).frame(&wrapped, Some(&peers), &mut work);
    let third = wire.send(Side::Peer, work, "Group key, tag", &third);

    let mut work = lane("Check, unwrap");
    let wrapped = header(third_flags, 2, heard_nonce).open(&third, Some(&own), &mut work)?;
    require(unwrap(cipher, &own, wrapped, &mut work)?.starts_with(&element))?;
    let fourth = fourth_header.frame(&[], Some(&own), &mut work);
    let fourth = wire.send(Side::Sender, work, "Tag", &fourth);

    let mut work = lane("Check");
    fourth_header.open(&fourth, Some(&peers), &mut work)?;
    // The PMK, both nonces, the PTK and the group key.
    let secret_bytes = 4 * 32 + 2 * cipher.key_bytes();
    Ok(Transcript { once, ..wire.finish(work, [own.temporal, peers.temporal], secret_bytes) })
}
