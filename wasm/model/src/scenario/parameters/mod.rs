//! Every parameter of a scenario, declared once.

pub mod ends;
pub mod keys;
pub mod network;
pub mod suite;
pub mod traffic;

use std::sync::LazyLock;

use super::Parameter;
use crate::networks::NETWORKS;
use crate::problem::{Problem, unknown_name};

/// In the order in which controls are offered.
pub fn all() -> impl Iterator<Item = &'static Parameter> {
    static ALL: LazyLock<Vec<&Parameter>> = LazyLock::new(|| {
        let of_ends = ends::ENDS.iter().flat_map(|end| end.all());
        let of_networks = NETWORKS.iter().map(|network| network.parameters);
        let rest = [network::ALL].into_iter().chain(of_networks).chain([traffic::ALL, ends::SHARED]).flatten();
        suite::ALL.iter().copied().chain(of_ends).chain(rest.copied()).collect()
    });
    ALL.iter().copied()
}

pub fn find(path: &str) -> Result<&'static Parameter, Problem> {
    let mut paths = all().map(|parameter| parameter.path);
    all()
        .find(|parameter| parameter.path == path)
        .ok_or_else(|| Problem::new("", unknown_name("parameter", path, &mut paths)))
}

/// Whether `name` is a parameter, or holds some.
pub(super) fn is_group(name: &str) -> bool {
    all().any(|parameter| parameter.group() == name)
}
