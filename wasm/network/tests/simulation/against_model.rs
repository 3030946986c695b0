use crate::comparison::{Error, NETWORKS, REGIMES, Regime, is_beyond_stated_error, simulate, spread};
use airtoll_network::analytic;
use airtoll_network::link::{Arrivals, Link};

/// The equations, their regimes and their stated errors were worked out on seeds 0 to 2 and 11 to 14.
const FRESH_SEED: u64 = 3;

fn links(network: &str, count: usize, on_boards: bool) -> Vec<Link> {
    let regimes: Vec<&Regime> = REGIMES.iter().filter(|regime| regime.name.starts_with(network)).collect();
    regimes.iter().flat_map(|regime| regime.links(FRESH_SEED, on_boards).take(count.div_ceil(regimes.len()))).collect()
}

fn assert_agrees_in_the_median(links: &[Link], what: &str) {
    let error = |link: &Link| {
        // Periodic senders take many sets of phases to average.
        let packets = if link.arrivals == Arrivals::Poisson { 20_000 } else { 100_000 };
        Error::against_simulation(&analytic::solve(link).unwrap(), &simulate(link, 1, packets).outcome)
    };
    let errors: Vec<Error> = links.iter().map(error).collect();
    let median = |part: fn(&Error) -> f64| spread(errors.iter().map(part))[0];
    let [delivery, delay] = [median(|of| of.delivery), median(|of| of.delay)];
    assert!(delivery <= 1.5 && delay <= 5.0, "{what} is off by a median of {delivery} points and {delay}%");
}

#[test]
fn each_model_agrees_with_the_simulator_with_overheads_and_with_periodic_senders() {
    for network in NETWORKS {
        assert_agrees_in_the_median(&links(network, 50, true), &format!("{network} on boards"));
        let periodic = |link| Link { arrivals: Arrivals::Periodic { flows: 1 }, ..link };
        let links: Vec<Link> = links(network, 50, false).into_iter().map(periodic).collect();
        assert_agrees_in_the_median(&links, &format!("periodic {network}"));
    }
}

#[test]
fn on_fresh_scenarios_the_equations_hold_outside_the_named_regimes() {
    for network in NETWORKS {
        let links = links(network, 200, false);
        let (mut errors, mut beyond) = (Vec::new(), 0);
        for link in &links {
            let (modelled, estimate) = (analytic::solve(link).unwrap(), simulate(link, 1, 20_000));
            beyond += usize::from(is_beyond_stated_error(link, &modelled, &estimate));
            errors.extend(modelled.regime.is_none().then(|| Error::against_simulation(&modelled, &estimate.outcome)));
        }
        let of = |part: fn(&Error) -> f64| spread(errors.iter().map(part));
        let (delivery, delay, p95) = (of(|error| error.delivery), of(|error| error.delay), of(|error| error.p95));
        assert!(delivery[0] <= 1.5 && delivery[2] <= 8.0, "{network}: delivery is off by {delivery:?} points");
        assert!(delay[0] <= 5.0 && delay[2] <= 40.0, "{network}: delay is off by {delay:?}%");
        assert!(p95[0] <= 10.0, "{network}: the 95th percentile is off by {p95:?}%");
        assert!(10 * errors.len() >= 9 * links.len(), "{network}: only {} are outside the regimes", errors.len());
        assert!(20 * beyond <= links.len(), "{network}: {beyond} are beyond the stated error");
    }
}
