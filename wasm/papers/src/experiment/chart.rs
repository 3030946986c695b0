//! Charts as data in base units, exactly as `web/chart` takes them. The page passes them on as they
//! are, so the type checker holds these to its `Chart`.

use airtoll_model::document::Scale;
use airtoll_model::metric::Metric;
use schemars::JsonSchema;
use serde::Serialize;

use crate::trial::Trial;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "PaperChart")]
pub enum Chart {
    Line(LineChart),
    Bars(BarChart),
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Captions {
    pub title: String,
    pub assumptions: String,
    pub notes: Vec<String>,
    pub source: String,
    pub source_ids: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PaperAxis")]
pub struct Axis {
    pub label: &'static str,
    pub unit: &'static str,
    pub scale: Scale,
    pub whole: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "[f64; 2]")]
    pub range: Option<[f64; 2]>,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "PaperPoint", extend("required" = ["x", "y"]))]
pub struct Point {
    pub x: f64,
    pub y: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "f64")]
    pub low: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "f64")]
    pub high: Option<f64>,
    /// Why there is no value.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PaperSeries")]
pub struct Series {
    pub label: String,
    pub style: usize,
    pub points: Vec<Point>,
}

/// Only numbers that the paper prints. They are never joined, as we have not seen its curves.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PaperPointSet")]
pub struct PointSet {
    #[schemars(extend("const" = "published"))]
    kind: &'static str,
    #[serde(flatten)]
    pub series: Series,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PaperRule")]
pub struct Rule {
    pub axis: Direction,
    pub value: f64,
    pub label: &'static str,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "PaperRuleAxis")]
pub enum Direction {
    X,
    Y,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "PaperLineChart")]
pub struct LineChart {
    #[schemars(extend("const" = "line"))]
    kind: &'static str,
    #[serde(flatten)]
    pub captions: Captions,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    pub point_sets: Vec<PointSet>,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PaperBars")]
pub struct Bars {
    pub label: String,
    pub style: usize,
    pub values: Vec<Option<f64>>,
    pub published: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "PaperBarChart")]
pub struct BarChart {
    #[schemars(extend("const" = "bars"))]
    kind: &'static str,
    #[serde(flatten)]
    pub captions: Captions,
    pub group_label: &'static str,
    pub groups: Vec<String>,
    pub value: Axis,
    pub series: Vec<Bars>,
    pub stacked: bool,
}

impl Chart {
    pub(super) fn captions(&mut self) -> &mut Captions {
        match self {
            Self::Line(chart) => &mut chart.captions,
            Self::Bars(chart) => &mut chart.captions,
        }
    }
}

impl Axis {
    pub const fn new(label: &'static str, unit: &'static str) -> Self {
        Self { label, unit, scale: Scale::Linear, whole: false, range: None }
    }

    pub fn of(metric: Metric) -> Self {
        Self::new(metric.info().label, metric.info().unit)
    }

    pub const fn log(self) -> Self {
        Self { scale: Scale::Log, ..self }
    }

    pub const fn whole(self) -> Self {
        Self { whole: true, ..self }
    }

    pub const fn spanning(self, range: [f64; 2]) -> Self {
        Self { range: Some(range), ..self }
    }
}

impl Point {
    pub fn at(x: f64, y: f64) -> Self {
        Self { x, y: Some(y), ..Self::default() }
    }

    /// A metric by the analytical model, with the band of any estimate behind it.
    pub(crate) fn solved(x: f64, trial: &Trial, metric: Metric) -> Self {
        match trial.try_solve() {
            Ok(solved) => {
                let [low, high] = solved.band().map_or([None; 2], |band| band.map(|edge| edge.get(metric)));
                let (low, high) = if low == high { (None, None) } else { (low, high) };
                Self { x, y: solved.values().get(metric), low, high, note: String::new() }
            }
            Err(problem) => Self { x, note: problem.message, ..Self::default() },
        }
    }
}

impl Series {
    pub fn new(label: &str, style: usize, points: Vec<Point>) -> Self {
        Self { label: label.into(), style, points }
    }
}

impl LineChart {
    pub fn new(title: &str, x: Axis, y: Axis, series: Vec<Series>) -> Self {
        let captions = Captions { title: title.into(), ..Captions::default() };
        Self { kind: "line", captions, x, y, series, point_sets: Vec::new(), rules: Vec::new() }
    }

    /// The paper's own points for the curve at this index.
    pub fn published(mut self, index: usize, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let Series { label, style, .. } = &self.series[index];
        let points = points.into_iter().map(|(x, y)| Point::at(x, y)).collect();
        let series = Series::new(&format!("Published: {label}"), *style, points);
        self.point_sets.push(PointSet { kind: "published", series });
        self
    }

    pub fn marking_x(mut self, value: f64, label: &'static str) -> Self {
        self.rules.push(Rule { axis: Direction::X, value, label });
        self
    }

    pub fn marking_y(mut self, value: f64, label: &'static str) -> Self {
        self.rules.push(Rule { axis: Direction::Y, value, label });
        self
    }

    pub fn done(self) -> Chart {
        Chart::Line(self)
    }
}

impl BarChart {
    pub fn new<Name: Into<String>>(
        title: &str,
        value: Axis,
        group_label: &'static str,
        groups: impl IntoIterator<Item = Name>,
    ) -> Self {
        let captions = Captions { title: title.into(), ..Captions::default() };
        let groups = groups.into_iter().map(Into::into).collect();
        Self { kind: "bars", captions, group_label, groups, value, series: Vec::new(), stacked: false }
    }

    pub fn ours(mut self, label: &str, values: impl IntoIterator<Item = f64>) -> Self {
        let values = values.into_iter().map(Some).collect();
        self.series.push(Bars { label: label.into(), style: self.series.len(), values, published: false });
        self
    }

    pub fn published(mut self, values: impl IntoIterator<Item = impl Into<Option<f64>>>) -> Self {
        let values = values.into_iter().map(Into::into).collect();
        self.series.push(Bars { label: "Published".into(), style: 0, values, published: true });
        self
    }

    pub fn stacked(self) -> Self {
        Self { stacked: true, ..self }
    }

    pub fn done(self) -> Chart {
        Chart::Bars(self)
    }
}
