use crate::comparison::{Error, NETWORKS, REGIMES, Regime, simulate, spread};
use airtoll_network::analytic;

#[test]
fn each_model_agrees_with_the_simulator_on_random_scenarios_with_and_without_overheads() {
    for (network, on_boards) in NETWORKS.into_iter().flat_map(|network| [(network, false), (network, true)]) {
        let regimes = REGIMES.iter().filter(|regime: &&Regime| regime.name.starts_with(network));
        let errors: Vec<Error> = regimes
            .flat_map(|regime| regime.links(0, on_boards).take(12))
            .map(|link| {
                Error::against_simulation(&analytic::solve(&link).unwrap(), &simulate(&link, 1, 20_000).outcome)
            })
            .collect();
        let [delivery, ..] = spread(errors.iter().map(|error| error.delivery));
        let [delay, ..] = spread(errors.iter().map(|error| error.delay));
        assert!(delivery <= 1.5 && delay <= 5.0, "{network} is off by a median of {delivery} points and {delay}%");
    }
}
