//! One binary, so that the crate is linked once.

mod bad_input;
mod by_hand;
mod counts;
mod frame_vectors;
mod framing;
mod primitive_vectors;
mod properties;
mod protection;
mod recovery;
mod rustcrypto;
mod support;
