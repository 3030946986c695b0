//! One screenful of a document: what is compared, and how it is shown.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Deferred, is_default};
use crate::choosing::{ChooseSettings, MapSettings};
use crate::frames::Attack;
use crate::metric::Metric;
use crate::scenario::{Overrides, ParameterPath, ScenarioJson};
use crate::teaching::{Ask, LessonStep};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Scene {
    #[serde(default, skip_serializing_if = "is_default")]
    pub caption: String,
    /// What all designs share.
    pub scenario: ScenarioJson,
    pub designs: Vec<Design>,
    /// The index of the design that the controls edit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub selected: usize,
    /// The index of the design that percentages refer to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub baseline: usize,
    /// Show values as percent over the baseline.
    #[serde(default, skip_serializing_if = "is_default")]
    pub relative: bool,
    /// Controls and axes for the sender's hardware, clock and cores set the receiver's too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub link_ends: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub view: View,
    /// The order of the table's rows. Left out, it is that of the designs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sort: Option<TableSort>,
    /// The metrics of the table when it is exported or embedded. Left out, they are those of the plots.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Vec<Metric>")]
    pub columns: Vec<String>,
    pub x: ParameterAxis,
    pub figures: Vec<Figure>,
    /// The index of the figure that fills the page.
    #[serde(default, skip_serializing_if = "is_default")]
    pub focus: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub controls: Controls,
    #[serde(default, skip_serializing_if = "is_default")]
    pub overlays: Vec<Overlay>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub map: Option<MapSettings>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub choose: Option<ChooseSettings>,
    /// Present once the scene has been checked by simulation.
    #[serde(default, skip_serializing_if = "is_default")]
    pub simulation: Option<SimulationSettings>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub export: Option<ExportSettings>,
    /// Keep the results covered until they are revealed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hide_result: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: Option<LessonStep>,
    /// What a lab asks here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ask: Deferred<Ask>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack: Deferred<Attack>,
    /// Each number picks other packets for the view `timeline`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sample: u32,
    /// What the view `paper` reruns, such as `{"id": "offload"}`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub experiment: Deferred<serde_json::Map<String, serde_json::Value>>,
}

/// A named variation of the scene's scenario.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Design {
    /// Empty for a name that follows the design's suite and hardware.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// Picks colour, dash and marker: 0 to 7.
    pub style: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// Whatever is not overridden is shared. Overriding an end's hardware also sets aside its shared clock.
    pub overrides: Overrides,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    #[default]
    Plots,
    Table,
    Map,
    Choose,
    Frame,
    Attack,
    Exchange,
    Timeline,
    Paper,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TableSort {
    /// A metric's id, `name` or `protection`.
    pub column: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub descending: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "AxisScale")]
pub enum Scale {
    Linear,
    Log,
}

/// A parameter along an axis. What is left out follows the parameter and the network.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ParameterAxis {
    /// The path of a number, such as `traffic.packetsPerSecond`. A scene's x may also be `suite.id`,
    /// `sender.hardware` or `design`, which are drawn as bars.
    #[schemars(schema_with = "path_or_design")]
    pub parameter: String,
    /// The ids of the suites or hardware that get bars. Left out, the usual ones and those of the designs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub values: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scale: Option<Scale>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub min: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub max: Option<f64>,
}

fn path_or_design(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
    schemars::json_schema!({ "anyOf": [generator.subschema_for::<ParameterPath>(), { "const": "design" }] })
}

/// One plot. A bound that is given is locked, in the metric's unit, or as a fraction when the scene is relative.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Figure {
    pub metric: Metric,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scale: Option<Scale>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub min: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub max: Option<f64>,
    /// Bars of energy or latency are cut into their parts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stacked: bool,
}

impl Figure {
    pub fn of(metric: Metric) -> Self {
        Self { metric, scale: None, min: None, max: None, stacked: false }
    }
}

/// What the author lets a reader change, as parameter paths.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "ControlSettings")]
pub struct Controls {
    /// Only these are on show. Left out, all are.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Option<Vec<ParameterPath>>")]
    pub shown: Option<Vec<String>>,
    /// These are not, whatever `shown` says.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Vec<ParameterPath>")]
    pub hidden: Vec<String>,
    /// On show, but fixed.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Vec<ParameterPath>")]
    pub locked: Vec<String>,
    /// Those that an embed puts under its plot. Left out, it has those on show, or else the one along x.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Option<Vec<ParameterPath>>")]
    pub embedded: Option<Vec<String>>,
}

/// A user's own measurements, drawn on the plot of `metric` against `parameter`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Overlay {
    pub name: String,
    #[schemars(with = "ParameterPath")]
    pub parameter: String,
    pub metric: Metric,
    /// Pairs of x and y, in the parameter's and the metric's own units.
    pub points: Vec<[f64; 2]>,
    /// The low and the high end of an error bar for each point, in the metric's unit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub error_bars: Vec<[f64; 2]>,
    /// What the error bars show, such as "± 1 standard deviation".
    #[serde(default, skip_serializing_if = "is_default")]
    pub spread: String,
    /// The style of the design that was measured.
    #[serde(default, skip_serializing_if = "is_default")]
    pub style: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SimulationSettings {
    pub seed: u32,
    /// Packets followed at each point.
    #[serde(default, skip_serializing_if = "is_default")]
    pub packets: Option<u32>,
}

/// How the scene was last exported, so that a link gives the same layout again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ExportSettings {
    pub size: ExportSize,
    pub text_points: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub greyscale: bool,
    /// In place of the size's own width.
    #[serde(default, skip_serializing_if = "is_default")]
    pub width_mm: Option<f64>,
    /// The plot alone, for a report that has its own caption.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ExportSize {
    Column,
    Full,
    Slide,
}
