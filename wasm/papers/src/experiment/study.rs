//! An experiment's set-up as one scene, so that its charts and "open in the explorer" cannot drift apart.

use airtoll_hardware::Basis;
use airtoll_model::document::{
    Design, Document, FORMAT_VERSION, Figure, MODEL_VERSION, ParameterAxis, Scale, Scene, SimulationSettings,
};
use airtoll_model::metric::Metric;
use airtoll_model::scenario::{Overrides, Parameter};
use serde_json::Value;

use super::runs::{PACKETS, SEED};
use super::{Point, Series};
use crate::trial::Trial;

pub struct Study {
    title: String,
    shared: Trial,
    scene: Scene,
    /// Why the explorer's numbers differ from the experiment's.
    difference: &'static str,
}

impl Study {
    /// The caption states the assumptions, under an exported figure and above the explorer's plots.
    pub fn new(title: &str, caption: &str, shared: Trial) -> Self {
        let scene = Scene { caption: caption.into(), scenario: shared.0.to_json(), ..Scene::default() };
        Self { title: title.into(), shared, scene, difference: "" }
    }

    pub fn designs<Name: Into<String>>(mut self, designs: impl IntoIterator<Item = (Name, Value)>) -> Self {
        let design = |(style, (name, overrides)): (usize, (Name, Value))| Design {
            name: name.into(),
            style,
            hidden: false,
            overrides: Overrides(overrides.as_object().cloned().unwrap_or_default()),
        };
        self.scene.designs = designs.into_iter().enumerate().map(design).collect();
        self.scene.selected = self.scene.designs.len() - 1;
        self
    }

    pub fn against(mut self, parameter: &Parameter, [min, max]: [f64; 2], scale: Scale) -> Self {
        self.scene.x = ParameterAxis {
            parameter: parameter.path.into(),
            scale: Some(scale),
            min: Some(min),
            max: Some(max),
            values: Vec::new(),
        };
        self
    }

    pub fn plotting(mut self, metrics: &[Metric], scale: Option<Scale>) -> Self {
        self.scene.figures = metrics.iter().map(|&metric| Figure { scale, ..Figure::of(metric) }).collect();
        self
    }

    /// Shown as percent over the first design.
    pub fn relative(mut self) -> Self {
        self.scene.relative = true;
        self
    }

    pub fn simulated(mut self) -> Self {
        self.scene.simulation = Some(SimulationSettings { seed: SEED, packets: Some(PACKETS) });
        self
    }

    pub fn differing_in_explorer(self, difference: &'static str) -> Self {
        Self { difference, ..self }
    }

    pub fn caption(&self) -> &str {
        &self.scene.caption
    }

    pub fn names(&self) -> Vec<String> {
        self.scene.designs.iter().map(|design| design.name.clone()).collect()
    }

    /// One for each design.
    pub fn trials(&self) -> Vec<Trial> {
        self.scene.designs.iter().map(|design| self.shared.and(design.overrides.0.clone().into())).collect()
    }

    /// A curve for each design.
    pub fn curves(&self, xs: &[f64], point: &dyn Fn(&Trial, f64) -> Point) -> Vec<Series> {
        self.series(self.trials().iter().map(|trial| xs.iter().map(|&x| point(trial, x)).collect()))
    }

    /// Lists of points, named and styled as the designs are.
    pub fn series(&self, points: impl IntoIterator<Item = Vec<Point>>) -> Vec<Series> {
        let series = |(design, points): (&Design, _)| Series::new(&design.name, design.style, points);
        self.scene.designs.iter().zip(points).map(series).collect()
    }

    /// What each design's value in each figure rests on.
    pub(super) fn bases(&self) -> Vec<Basis> {
        let solved: Vec<_> = self.trials().iter().filter_map(|trial| trial.try_solve().ok()).collect();
        solved.iter().flat_map(|solved| self.scene.figures.iter().map(|figure| solved.basis(figure.metric))).collect()
    }

    pub(super) fn document(self) -> Document {
        let Self { title, mut scene, difference, .. } = self;
        scene.caption = format!("{} {difference}", scene.caption).trim_end().into();
        Document {
            schema: None,
            format: FORMAT_VERSION,
            model: MODEL_VERSION,
            title,
            scenes: vec![scene],
            current: 0,
            saved: None,
            example: true,
            lab: Default::default(),
        }
    }
}
