//! The cautions of many points, each said once, with the designs and the stretch of the axis that it applies to.

use airtoll_hardware::Basis;

use super::{Caution, CautionKind};
use crate::metric::Metric;
use crate::scenario::Parameter;
use crate::sweep::Point;
use crate::words::{list, plain_number};

/// What can make a comparison unfair. `a.with(b)` is that of two results together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Comparison {
    pub prices: Basis,
    pub with_overheads: bool,
    pub without_overheads: bool,
}

impl Comparison {
    pub fn with(self, other: Self) -> Self {
        Self {
            prices: self.prices | other.prices,
            with_overheads: self.with_overheads || other.with_overheads,
            without_overheads: self.without_overheads || other.without_overheads,
        }
    }

    fn cautions(self) -> impl Iterator<Item = Caution> {
        let prices =
            "This comparison mixes published cycle counts with our own, so coding style is part of the difference.";
        let overheads = "Some of these designs count overheads (waking, the bus, the stack) and some do not, which \
            flatters the latter. Set Overheads alike to compare them.";
        let all = [
            (CautionKind::MixedOverheads, self.with_overheads && self.without_overheads, overheads),
            (CautionKind::MixedPrices, self.prices.mixes_prices(), prices),
        ];
        all.into_iter().filter(|(_, applies, _)| *applies).map(|(kind, _, message)| Caution::new(kind, message.into()))
    }
}

#[derive(Clone, Default)]
pub struct Cautions {
    found: Vec<Found>,
    /// The design of each point so far, and how many it has.
    points: Vec<(usize, usize)>,
    pub comparison: Comparison,
}

#[derive(Clone)]
struct Found {
    caution: Caution,
    designs: Vec<usize>,
    points: usize,
    /// The least and the greatest x.
    span: Option<[f64; 2]>,
}

impl Cautions {
    pub fn add(&mut self, design: usize, x: Option<f64>, point: &Point) {
        match self.points.iter_mut().find(|(known, _)| *known == design) {
            Some((_, count)) => *count += 1,
            None => self.points.push((design, 1)),
        }
        self.comparison = self.comparison.with(point.comparison);
        for caution in &point.cautions {
            let at = self.found.iter().position(|found| found.caution == *caution).unwrap_or_else(|| {
                self.found.push(Found { caution: caution.clone(), designs: Vec::new(), points: 0, span: None });
                self.found.len() - 1
            });
            let found = &mut self.found[at];
            found.points += 1;
            if !found.designs.contains(&design) {
                found.designs.push(design);
            }
            if let Some(x) = x {
                found.span = Some(found.span.map_or([x, x], |[low, high]| [low.min(x), high.max(x)]));
            }
        }
    }

    /// Those that bear on any of `metrics`. `names` are by design, and `along` is what x is.
    pub fn said(&self, metrics: &[Metric], names: &[String], along: Option<&Parameter>) -> Vec<Caution> {
        let bears = |found: &&Found| metrics.iter().any(|metric| found.caution.kind.bears_on(*metric));
        let say = |found: &Found| {
            let scope: Vec<String> = self.whose(found, names).into_iter().chain(self.stretch(found, along)).collect();
            let mut said = found.caution.clone();
            if !scope.is_empty() {
                said.message += &format!(" ({}.)", scope.join(". "));
            }
            said
        };
        let of_comparison = self.comparison.cautions().filter(|_| self.points.len() > 1);
        self.found.iter().filter(bears).map(say).chain(of_comparison).collect()
    }

    fn whose(&self, found: &Found, names: &[String]) -> Option<String> {
        let quoted: Vec<String> = found.designs.iter().map(|design| format!("“{}”", names[*design])).collect();
        (found.designs.len() < self.points.len()).then(|| format!("For {}", list(&quoted, "and")))
    }

    fn stretch(&self, found: &Found, along: Option<&Parameter>) -> Option<String> {
        let all: usize =
            self.points.iter().filter(|(design, _)| found.designs.contains(design)).map(|(_, count)| count).sum();
        (found.points < all).then(|| match along.zip(found.span) {
            Some((parameter, [low, high])) => {
                let span = if low == high { "at".into() } else { format!("from {} to", plain_number(low)) };
                format!("{} {span} {} {}", parameter.label, plain_number(high), parameter.unit).trim_end().into()
            }
            None => "In part of this figure".into(),
        })
    }
}
