//! How the frames in a cell are spread over its stations.
//! The symbols are those of step 2 of docs/models/wifi.md.

use std::rc::Rc;

use airtoll_recent::Recent;

use super::saturation::{Noise, Saturation};
use crate::outcome::Unsolved;

/// Saturation tables are made for a multiple of this many stations, so that a sweep over nodes shares them.
const TABLE_STEP: u32 = 16;

thread_local! {
    static SATURATED: Recent<(Noise, u32), Rc<Vec<Saturation>>> = const { Recent::new(256) };
    /// Enough for a sweep over nodes or queues. The largest takes 200 kB.
    static OCCUPANCIES: Recent<(Noise, u32, u32), Rc<Vec<Occupancy>>> = const { Recent::new(72) };
}

/// Means, given the number of frames in all stations.
#[derive(Clone, Copy, Default)]
pub struct Occupancy {
    pub backlogged: f64,
    /// Stations whose queue is not full.
    pub with_room: f64,
}

/// For one contender, two, and so on, up to every station and the access point.
pub fn saturation(noise: Noise, stations: u32) -> Result<Rc<Vec<Saturation>>, Unsolved> {
    let most = (stations + 1).next_multiple_of(TABLE_STEP);
    SATURATED.with(|cache| cache.try_get((noise, most), || Saturation::table(noise, most).map(Rc::new)))
}

/// For no frames, one, and so on, up to every queue being full.
pub fn occupancies(noise: Noise, stations: u32, capacity: u32) -> Result<Rc<Vec<Occupancy>>, Unsolved> {
    let make = || Ok(Rc::new(count(&saturation(noise, stations)?[..stations as usize], capacity as usize)));
    OCCUPANCIES.with(|cache| cache.try_get((noise, stations, capacity), make))
}

/// The coefficient of x^j in the generating polynomial: the weight of all arrangements of j frames, and the same
/// with each multiplied by its number of full stations.
#[derive(Clone, Copy, Default)]
struct Coefficient {
    all: f64,
    times_full: f64,
}

impl Coefficient {
    fn add(&mut self, other: Self, weight: f64) {
        self.all += weight * other.all;
        self.times_full += weight * other.times_full;
    }
}

/// Adds backlogged stations one at a time. Each holds from one frame to a full queue, and the more
/// uneven service is, the less likely it is to be part full.
fn count(saturation: &[Saturation], capacity: usize) -> Vec<Occupancy> {
    let stations = saturation.len();
    let mut total = vec![Coefficient::default(); stations * capacity + 1];
    let mut times_backlogged = vec![0.0; total.len()];
    let [mut coefficients, mut next] = [(); 2].map(|_| Vec::with_capacity(total.len()));
    coefficients.push(Coefficient { all: 1.0, times_full: 0.0 });
    total[0] = coefficients[0];
    for (before, state) in saturation.iter().enumerate() {
        // C(N, n) / C(N, n − 1) = (N − n + 1) / n
        let choices = (stations - before) as f64 / (before + 1) as f64;
        next.clear();
        next.resize(coefficients.len() + capacity, Coefficient::default());
        // Multiplies the polynomial by (x + … + x^(K−1)) / κ(n) …
        add_window_sums(&coefficients, capacity - 1, choices / state.residual_ratio(), &mut next[1..]);
        // … + x^K, the term in which this station is full
        for (with_full, &without) in next[capacity..].iter_mut().zip(&coefficients) {
            with_full.add(Coefficient { all: without.all, times_full: without.times_full + without.all }, choices);
        }
        std::mem::swap(&mut coefficients, &mut next);
        for ((total, times_backlogged), &coefficient) in total.iter_mut().zip(&mut times_backlogged).zip(&coefficients)
        {
            total.add(coefficient, 1.0);
            *times_backlogged += (before + 1) as f64 * coefficient.all;
        }
    }
    let mean = |(total, times_backlogged): (&Coefficient, f64)| Occupancy {
        // n(j)
        backlogged: times_backlogged / total.all,
        // N − full(j)
        with_room: (stations as f64 - total.times_full / total.all).max(0.0),
    };
    total.iter().zip(times_backlogged).map(mean).collect()
}

/// Adds `values[i - width + 1..=i]` to `sums[i]`. The values span hundreds of orders of magnitude, so a
/// running sum cannot subtract: each window is the end of one block and the start of the next.
fn add_window_sums(values: &[Coefficient], width: usize, weight: f64, sums: &mut [Coefficient]) {
    if width == 0 {
        return;
    }
    for (index, block) in values.chunks(width).enumerate() {
        let sums = &mut sums[index * width..];
        let (mut start, mut end) = (Coefficient::default(), Coefficient::default());
        let (own, later) = sums.split_at_mut(width);
        for (sum, &value) in own.iter_mut().zip(block) {
            start.add(value, weight);
            sum.add(start, 1.0);
        }
        own[block.len()..].iter_mut().for_each(|sum| sum.add(start, 1.0));
        for (sum, &value) in later[..block.len() - 1].iter_mut().zip(&block[1..]).rev() {
            end.add(value, weight);
            sum.add(end, 1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn window_sums_match_plain_sums() {
        let values: Vec<Coefficient> =
            (1..=8).map(|value| Coefficient { all: f64::from(value), times_full: 0.0 }).collect();
        let mut sums = vec![Coefficient::default(); 11];
        add_window_sums(&values, 3, 1.0, &mut sums);
        let sums: Vec<f64> = sums.iter().map(|sum| sum.all).collect();
        assert_eq!(sums, [1.0, 3.0, 6.0, 9.0, 12.0, 15.0, 18.0, 21.0, 15.0, 8.0, 0.0]);
    }

    #[test]
    fn queues_of_one_leave_nothing_to_choose() {
        let occupancies = occupancies(Noise { data_intact: 1.0, ack_intact: 1.0 }, 5, 1).unwrap();
        for (frames, occupancy) in occupancies.iter().enumerate() {
            assert!((occupancy.backlogged - frames as f64).abs() < 1e-12);
            assert!((occupancy.with_room - (5 - frames) as f64).abs() < 1e-12);
        }
    }
}
