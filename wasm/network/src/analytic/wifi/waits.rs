//! The chains give mean waits by Little's law. Their variance is estimated here.
//! The symbols are those of step 4 of docs/models/wifi.md.

use crate::analytic::maths::{Moments, root};
use crate::analytic::queues::{PoissonQueue, ServiceTimes};

/// A wait of this mean behind services like `service`, with the variance of the M/G/1/K queue that has the same mean.
pub fn with_variance(mean_wait: f64, service: Moments, capacity: usize) -> Moments {
    if capacity < 2 || mean_wait < 1e-9 * service.mean() {
        return Moments::fixed(mean_wait);
    }
    // The mean residual service: r = E[S²] / 2E[S]
    let residual = service.second / (2.0 * service.mean());
    let mut wait = Moments::NEVER;
    // Seeks ln ρ, starting from Pollaczek–Khinchine: E[Q] = ρr / (1 − ρ)
    let search = root(-30.0..=5.0, (mean_wait / (mean_wait + residual)).ln(), 1e-2, &mut |log_load| {
        wait = PoissonQueue::new(log_load.exp() / service.mean(), capacity as u32, ServiceTimes::always(service))
            .queued()
            .wait;
        (mean_wait / wait.mean()).ln()
    });
    wait.scaled(search.map_or(f64::NAN, |_| mean_wait / wait.mean()))
}

/// Waits in series do not add: packets that queued for a fixed-time stage leave it spaced out, and queue
/// that much less at the next.
pub fn after_spacing(wait: Moments, reducible_seconds: f64, earlier_wait: f64) -> Moments {
    // Q − min(reducible, earlier wait), with the distribution's shape kept
    let saved = reducible_seconds.min(earlier_wait);
    if saved > 0.0 { wait.scaled(1.0 - saved / wait.mean()) } else { wait }
}
