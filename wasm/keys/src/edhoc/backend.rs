//! The primitives of EDHOC's cipher suite 2, as lakers asks for them, counted.

use std::cell::RefCell;

use airtoll_suites::primitives::aes::Aes;
use airtoll_suites::primitives::ccm::{Ccm, Pass};
use airtoll_suites::primitives::sha256::sha256;
use airtoll_suites::work::{Lane, Op};
use lakers::{BytesMaxBuffer, BytesMaxInfoBuffer, CryptoTrait, EDHOCError, EdhocMessageBuffer};
use p256::elliptic_curve::ops::Reduce;
use p256::elliptic_curve::point::{AffineCoordinates, DecompressPoint};
use p256::{AffinePoint, FieldBytes, ProjectivePoint, Scalar};

use crate::hashing::{expand, extract};

const TAG_BYTES: usize = 8;

#[derive(Debug)]
pub struct Backend<'a> {
    pub work: &'a RefCell<Lane>,
    pub ephemeral: [u8; 32],
}

fn multiply(point: ProjectivePoint, scalar: &[u8; 32]) -> AffinePoint {
    (point * Scalar::reduce(&FieldBytes::from(*scalar))).to_affine()
}

pub fn public_key(private: &[u8; 32]) -> AffinePoint {
    multiply(ProjectivePoint::GENERATOR, private)
}

impl Backend<'_> {
    fn ccm(&self, pass: Pass, key: &[u8], nonce: [u8; 13], aad: &[u8], data: &mut [u8]) -> Vec<u8> {
        let work = &mut self.work.borrow_mut();
        Ccm { aes: &<Aes>::new(key, work), nonce, tag_bytes: TAG_BYTES }.apply(pass, aad, data, work)
    }
}

impl CryptoTrait for Backend<'_> {
    fn sha256_digest(&mut self, message: &BytesMaxBuffer, length: usize) -> [u8; 32] {
        sha256(&[&message[..length]], &mut self.work.borrow_mut())
    }

    fn hkdf_expand(&mut self, key: &[u8; 32], info: &BytesMaxInfoBuffer, used: usize, length: usize) -> BytesMaxBuffer {
        let mut output = [0; _];
        expand(key, &info[..used], &mut output[..length], &mut self.work.borrow_mut());
        output
    }

    fn hkdf_extract(&mut self, salt: &[u8; 32], secret: &[u8; 32]) -> [u8; 32] {
        extract(salt, secret, &mut self.work.borrow_mut())
    }

    fn aes_ccm_encrypt_tag_8(
        &mut self,
        key: &[u8; 16],
        nonce: &[u8; 13],
        aad: &[u8],
        plaintext: &EdhocMessageBuffer,
    ) -> EdhocMessageBuffer {
        let mut data = plaintext.as_slice().to_vec();
        let tag = self.ccm(Pass::Seal, key, *nonce, aad, &mut data);
        EdhocMessageBuffer::new_from_slice(&[data, tag].concat()).expect("our messages are short")
    }

    fn aes_ccm_decrypt_tag_8(
        &mut self,
        key: &[u8; 16],
        nonce: &[u8; 13],
        aad: &[u8],
        ciphertext: &EdhocMessageBuffer,
    ) -> Result<EdhocMessageBuffer, EDHOCError> {
        let (data, tag) = ciphertext.as_slice().split_last_chunk::<TAG_BYTES>().ok_or(EDHOCError::ParsingError)?;
        let mut data = data.to_vec();
        if self.ccm(Pass::Open, key, *nonce, aad, &mut data) != tag {
            return Err(EDHOCError::MacVerificationFailed);
        }
        EdhocMessageBuffer::new_from_slice(&data).map_err(|_| EDHOCError::ParsingError)
    }

    /// lakers allows no error here. An x that is off the curve gives a secret that the other side cannot know.
    fn p256_ecdh(&mut self, private: &[u8; 32], x: &[u8; 32]) -> [u8; 32] {
        self.work.borrow_mut().add(Op::P256Multiply, 1);
        let point = AffinePoint::decompress(&FieldBytes::from(*x), 0.into()).into_option();
        point.map_or(self.ephemeral, |point| multiply(point.into(), private).x().into())
    }

    fn get_random_byte(&mut self) -> u8 {
        unreachable!("we choose the connection identifiers")
    }

    fn p256_generate_key_pair(&mut self) -> ([u8; 32], [u8; 32]) {
        self.work.borrow_mut().add(Op::P256Multiply, 1);
        (self.ephemeral, public_key(&self.ephemeral).x().into())
    }
}
