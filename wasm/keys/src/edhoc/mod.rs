//! EDHOC (RFC 9528) with static Diffie-Hellman keys on P-256, by lakers. The sender is the initiator.

mod backend;

use std::cell::RefCell;

use airtoll_suites::work::Lane;
use airtoll_suites::{KeyProtection, MacFormat};
use lakers::CredentialTransfer::ByReference;
use lakers::{
    ConnId, Credential, EDHOCError, EDHOCMethod, EDHOCSuite, EdhocInitiator, EdhocMessageBuffer, EdhocResponder,
    EdhocResponderWaitM3, IdCred,
};
use p256::elliptic_curve::point::AffineCoordinates;

use crate::wire::{lane, require};
use crate::{Exchange, Info, Refused, Side, Transcript, Wire};
use backend::{Backend, public_key};

pub static EDHOC: Exchange = Exchange {
    info: Info {
        id: "edhoc",
        name: "EDHOC",
        help: "Diffie-Hellman on P-256 in three short messages, made for small devices (RFC 9528).",
        format: Some(MacFormat::Wpan),
        buys: KeyProtection { fresh: true, forward_secrecy: true, resists_guessing: true, post_quantum: false },
    },
    run,
};

/// The exporter's label for OSCORE's master secret.
const MASTER_SECRET: u8 = 0;
const KEY_BYTES: usize = 16;

/// One side's secrets and names.
pub struct Party {
    pub private: [u8; 32],
    pub ephemeral: [u8; 32],
    /// A CWT claims set that holds its public key.
    pub credential: Vec<u8>,
    /// One byte of CBOR.
    pub connection: u8,
}

impl Party {
    fn example(wire: &mut Wire, id: u8) -> Self {
        let private = wire.random();
        let public = public_key(&private);
        // {sub: "n", cnf: {COSE_Key: {kty: EC2, kid: id, crv: P-256, x, y}}}
        let start = [0xa2, 0x02, 0x61, b'0' + id, 0x08, 0xa1, 0x01, 0xa5, 0x01, 0x02, 0x02, 0x41, id, 0x20, 0x01];
        let credential = [&start[..], &[0x21, 0x58, 32], &public.x(), &[0x22, 0x58, 32], &public.y()].concat();
        Self { private, ephemeral: wire.random(), credential, connection: id }
    }

    fn parsed(&self) -> Result<Credential, Refused> {
        Ok(Credential::parse_ccs(&self.credential)?)
    }

    /// Each side knows the other's credential beforehand, and is sent only its name.
    fn named_by(&self, name: &IdCred) -> Result<Credential, Refused> {
        require(self.parsed()?.by_kid()?.as_full_value() == name.as_full_value())?;
        self.parsed()
    }

    fn connection(&self) -> Option<ConnId> {
        ConnId::from_slice(&[self.connection])
    }
}

impl From<EDHOCError> for Refused {
    fn from(_: EDHOCError) -> Self {
        Self
    }
}

fn buffer(message: &[u8]) -> Result<EdhocMessageBuffer, Refused> {
    EdhocMessageBuffer::new_from_slice(message).map_err(|_| Refused)
}

/// A responder that has answered, and awaits message 3.
pub struct Responder<'a>(EdhocResponderWaitM3<Backend<'a>>);

impl<'a> Responder<'a> {
    /// Gives message 2 too.
    pub fn answer(own: &Party, first: &[u8], work: &'a RefCell<Lane>) -> Result<(Self, Vec<u8>), Refused> {
        let backend = Backend { work, ephemeral: own.ephemeral };
        let responder = EdhocResponder::new(backend, EDHOCMethod::StatStat, own.private, own.parsed()?);
        let (responder, ..) = responder.process_message_1(&buffer(first)?)?;
        let (waiting, second) = responder.prepare_message_2(ByReference, own.connection(), &None)?;
        Ok((Self(waiting), second.as_slice().to_vec()))
    }

    /// Gives PRK_out, and the key that is exported from it.
    pub fn finish(self, initiator: &Party, third: &[u8]) -> Result<([u8; 32], Vec<u8>), Refused> {
        let (responder, name, _) = self.0.parse_message_3(&buffer(third)?)?;
        let (responder, secret) = responder.verify_message_3(initiator.named_by(&name)?)?;
        let exported = responder.completed_without_message_4()?.edhoc_exporter(MASTER_SECRET, &[], KEY_BYTES);
        Ok((secret, exported[..KEY_BYTES].to_vec()))
    }
}

fn run(mut wire: Wire) -> Result<Transcript, Refused> {
    let (own, peer) = (Party::example(&mut wire, 1), Party::example(&mut wire, 2));
    // Both sides count here, and each turn takes what has been counted since the last.
    let work = RefCell::new(lane("Make a key pair"));

    let backend = Backend { work: &work, ephemeral: own.ephemeral };
    let mut initiator = EdhocInitiator::new(backend, EDHOCMethod::StatStat, EDHOCSuite::CipherSuite2);
    initiator.set_identity(own.private, own.parsed()?);
    let (initiator, first) = initiator.prepare_message_1(own.connection(), &None)?;
    let done = work.replace(lane("Make a key pair and two secrets"));
    let first = wire.send(Side::Sender, done, "Public key", first.as_slice());

    let (responder, second) = Responder::answer(&peer, &first, &work)?;
    let done = work.replace(lane("Make three secrets, check"));
    let second = wire.send(Side::Peer, done, "Public key, name, tag", &second);

    let (initiator, _, name, _) = initiator.parse_message_2(&buffer(&second)?)?;
    let (initiator, third, _) =
        initiator.verify_message_2(peer.named_by(&name)?)?.prepare_message_3(ByReference, &None)?;
    let key = initiator.completed_without_message_4()?.edhoc_exporter(MASTER_SECRET, &[], KEY_BYTES);
    let done = work.replace(lane("Make the third secret, check"));
    let third = wire.send(Side::Sender, done, "Name, tag", third.as_slice());

    let (_, peers_key) = responder.finish(&own, &third)?;
    // Its two private keys, both credentials, a running hash and three derived keys.
    let secret_bytes = 6 * 32 + own.credential.len() + peer.credential.len();
    Ok(wire.finish(work.take(), [key[..KEY_BYTES].to_vec(), peers_key], secret_bytes))
}
