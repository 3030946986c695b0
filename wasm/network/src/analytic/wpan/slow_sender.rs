//! With beacons, a sender that has no backlog to drain when the channel opens: its period is longer than the pause, or
//! it prepares packets slowly, one at a time. The wait for the beacon is then part of each packet's service.
//! See docs/models/beacons.md.

use super::schedule::Schedule;
use super::steady::{MacResult, SteadyState};
use super::superframe;
use crate::analytic::maths::{Moments, root};
use crate::analytic::queues::QueueResult;
use crate::analytic::stages::OfferedTraffic;
use crate::outcome::Unsolved;

/// On the logarithm of the rest.
const TOLERANCE: f64 = 1e-2;

pub fn applies(traffic: &OfferedTraffic, schedule: &Schedule) -> bool {
    let closed = schedule.interval - schedule.serving;
    traffic.preparation.seconds > (schedule.serving / 4.0).min(closed)
        || (traffic.periodic && traffic.rate * closed < 1.0)
}

pub fn solve(steady: &SteadyState, schedule: &Schedule) -> Result<MacResult, Unsolved> {
    let traffic = steady.traffic;
    let shortest = traffic.preparation.seconds.max(1e-3 * steady.contention.alone().service.mean());
    let longest = shortest + traffic.preparation.waking_seconds + 2.0 / traffic.rate;
    let mut solved = Err(Unsolved::no_convergence());
    root(shortest.ln()..=longest.ln(), -traffic.rate.ln(), TOLERANCE, &mut |log_rest| {
        let one_place = OfferedTraffic::one_place((-log_rest).exp());
        solved = superframe::solve(&SteadyState { traffic: &one_place, capacity: 1, ..*steady }, schedule);
        let Ok(mac) = &mut solved else { return f64::NAN };
        let unreceived = mac.packet.service.mean() - mac.packet.reception.mean();
        let service = Moments::new(mac.reception.mean() + unreceived, mac.reception.variance());
        let served = traffic.queue(service, 0.0);
        let QueueResult { accepted, wait, .. } = served.queued;
        (mac.mac, mac.found_idle, mac.reception) = (served.queued, served.found_idle, wait.then(mac.reception));
        // R = 1/throughput − S
        (1.0 / (traffic.rate * accepted) - service.mean()).max(shortest).ln() - log_rest
    })?;
    solved
}
