//! Tools that know nothing of networks.

mod arrivals;
mod chain;
mod moments;
mod root;

pub use arrivals::PoissonArrivals;
pub use chain::{BandedChain, Weights};
pub use moments::Moments;
pub use root::root;

/// The value `share` of the way from `from` to `to`.
pub fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + share * (to - from)
}

/// `1 - exp(-mean)`, the chance of at least one Poisson event, exact for small means too.
pub fn at_least_one(mean: f64) -> f64 {
    -(-mean).exp_m1()
}
