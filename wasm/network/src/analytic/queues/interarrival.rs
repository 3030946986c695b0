use crate::analytic::maths::{at_least_one, lerp};

/// The time between packets of a stream that an earlier stage has smoothed: `minimum`, plus an
/// exponential time of mean `exponential`, plus, with probability p, an exponential `idle` time.
#[derive(Clone, Copy, Debug)]
pub struct InterarrivalTime {
    pub minimum: f64,
    pub exponential: f64,
    pub idle_probability: f64,
    pub idle: f64,
}

impl InterarrivalTime {
    pub fn fixed(seconds: f64) -> Self {
        Self { minimum: seconds, exponential: 0.0, idle_probability: 0.0, idle: seconds }
    }

    /// What leaves a server at `rate` packets a second: gaps of at least `minimum`, and of `saturated` on
    /// average while it has work. It runs out of work as often as it would with Poisson arrivals.
    pub fn leaving(rate: f64, minimum: f64, saturated: f64) -> Self {
        let saturated = saturated.max(minimum).min((1.0 - 1e-9) / rate);
        let minimum = minimum.min(saturated);
        // p = 1 − Λ · saturated
        let idle_probability = 1.0 - rate * saturated;
        Self { minimum, exponential: saturated - minimum, idle_probability, idle: 1.0 / rate }
    }

    /// What leaves a server of this fixed time that is `offered` Poisson packets and serves `rate` a second.
    pub fn after_fixed_server(offered: f64, rate: f64, seconds: f64) -> Self {
        // The mean gap is D + p/λ = 1/rate, so p = λ · (1/rate − D)
        let idle_probability = ((1.0 / rate - seconds) * offered).clamp(0.0, 1.0);
        Self { minimum: seconds, exponential: 0.0, idle_probability, idle: 1.0 / offered }
    }

    pub fn mean(&self) -> f64 {
        self.minimum + self.exponential + self.idle_probability * self.idle
    }

    /// E[max(time - gap, 0)].
    pub fn shortfall(&self, time: f64) -> f64 {
        let beyond = (time - self.minimum).max(0.0);
        // h(x) = E[max(u − Exp(x), 0)] = u − x(1 − exp(−u/x)), with u = time − minimum
        let of_exponential = |mean: f64| if mean > 0.0 { beyond - mean * at_least_one(beyond / mean) } else { beyond };
        // The formula for a sum of two exponentials needs their means to differ.
        let alike = (self.idle - self.exponential).abs() < 1e-5 * self.idle;
        let exponential = if alike { (1.0 - 1e-5) * self.idle } else { self.exponential };
        let without_idle = of_exponential(exponential);
        // For Exp(x) + Exp(y): (x · h(x) − y · h(y)) / (x − y)
        let with_idle =
            (self.idle * of_exponential(self.idle) - exponential * without_idle) / (self.idle - exponential);
        lerp(without_idle, with_idle, self.idle_probability)
    }
}
