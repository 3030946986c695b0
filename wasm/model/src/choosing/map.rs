//! A metric, or the design that is best at it, over a grid of two parameters.

use airtoll_network::outcome::Bottleneck;
use airtoll_recent::Recent;
use airtoll_suites::{Status, protection};
use schemars::JsonSchema;
use serde::Serialize;

use super::MapSettings;
use super::defaults::map_of;
use crate::cautions::{Caution, CautionKind, Cautions};
use crate::document::{ParameterAxis, Scene, numeric_parameter};
use crate::job::{Progress, SceneJob, Slice};
use crate::metric::{Better, Metric, change, delivers_far_less};
use crate::problem::Problem;
use crate::scenario::parameters::ends::linked_to;
use crate::scenario::{Parameter, Scenario, ScenarioJson};
use crate::scene::axis::ResolvedAxis;
use crate::scene::names::{Names, assumptions};
use crate::sweep::{Point, point};

const POINTS_A_SIDE: usize = 32;
/// The first pass solves every eighth cell of every eighth row, and each further pass halves the stride.
const COARSEST_STRIDE: usize = 8;
/// Designs that differ by less than this share are level: the models' own error is larger.
const LEVEL_WITHIN: f64 = 0.005;
/// More than a page of embeds fills in at once.
const REMEMBERED_MAPS: usize = 32;

thread_local! {
    /// A stopped map carries on, and a click on a finished one solves nothing.
    static CELLS: Recent<MapGrid, (Vec<MapCell>, Cautions)> = const { Recent::new(REMEMBERED_MAPS) };
}

#[derive(Serialize, JsonSchema)]
pub struct SceneMap {
    pub plan: MapPlan,
    /// Those solved so far, coarse first.
    pub cells: Vec<MapCell>,
    pub cautions: Vec<Caution>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MapPlan {
    /// Cells show the best design, rather than a value.
    pub winner: bool,
    pub x: ResolvedAxis,
    pub y: ResolvedAxis,
    /// The indices of the scene's designs that are mapped: the selected one, or all that may win.
    pub designs: Vec<usize>,
    /// Theirs, in that order, leaving out the two parameters that the map sets in all of them.
    pub names: Vec<String>,
    /// The baseline's name, for the heading of a CSV file.
    pub baseline: String,
    /// What a typed name leaves unsaid of how its design differs, a sentence each.
    pub unsaid: Vec<String>,
    /// The selected design's own x and y, where it has both.
    pub current: Option<[f64; 2]>,
    /// Why a parameter of the map does nothing to any of these designs.
    pub unused: Vec<&'static str>,
    pub assumptions: Vec<String>,
    pub grid: MapGrid,
}

/// All that the cells depend on. Moving the current point within the map leaves it as it is.
#[derive(Clone, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MapGrid {
    pub scenarios: Vec<ScenarioJson>,
    /// Values are changes over this scenario's.
    pub baseline: Option<ScenarioJson>,
    /// The paths of the parameters along x and y.
    #[schemars(with = "[crate::scenario::ParameterPath; 2]")]
    pub parameters: [String; 2],
    pub xs: Vec<f64>,
    pub ys: Vec<f64>,
    pub metric: Metric,
    pub link_ends: bool,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct MapCell {
    pub column: usize,
    pub row: usize,
    /// Until they are solved, it stands in for the cells up to this many columns and rows further on.
    pub span: usize,
    /// The best value among the scenarios.
    pub value: Option<f64>,
    /// The scenario that has it, then any that are level with it.
    pub best: Vec<usize>,
    /// The best one delivers far less than another.
    pub lossy: bool,
    pub limits: Vec<Bottleneck>,
    /// Why there is no value.
    pub gap: Option<String>,
}

pub fn plan_map(scene: &Scene) -> Result<MapPlan, Problem> {
    let scenarios = scene.scenarios()?;
    let settings = &map_of(scene);
    let designs = mapped_designs(scene, settings, &scenarios)?;
    let mapped: Vec<&Scenario> = designs.iter().map(|design| &scenarios[*design]).collect();
    let (x, y) = (axis(&settings.x, &mapped, "map.x")?, axis(&settings.y, &mapped, "map.y")?);

    let without_axes = |scenario: &Scenario| {
        let mut bare = scenario.clone();
        for parameter in [x.parameter, y.parameter] {
            bare.clear(parameter);
            linked_to(parameter).filter(|_| scene.link_ends).into_iter().for_each(|twin| bare.clear(twin));
        }
        bare.to_json()
    };
    let grid = MapGrid {
        scenarios: mapped.iter().map(|scenario| without_axes(scenario)).collect(),
        baseline: (scene.relative && !settings.winner).then(|| without_axes(&scenarios[scene.baseline])),
        parameters: [x.parameter.path.into(), y.parameter.path.into()],
        xs: x.values.clone(),
        ys: y.values.clone(),
        metric: settings.metric,
        link_ends: scene.link_ends,
    };

    let own = |axis: &ResolvedAxis| scenarios[scene.selected].optional_number(axis.parameter);
    let unused = |axis: &ResolvedAxis| {
        mapped.iter().map(|scenario| (axis.parameter.unused)(scenario)).collect::<Option<Vec<_>>>()?.pop()
    };
    let axes = [x.parameter, y.parameter];
    let (assumptions, Names { names, unsaid, .. }) = (assumptions(&mapped, &axes), Names::of(scene, &scenarios, &axes));
    let names = designs.iter().map(|design| names[*design].clone()).collect();
    let unsaid = if settings.winner { unsaid } else { Vec::new() };
    let (current, unused) = (own(&x).zip(own(&y)).map(Into::into), [&x, &y].into_iter().filter_map(unused).collect());
    let baseline = Names::of(scene, &scenarios, &[]).formal.swap_remove(scene.baseline);
    Ok(MapPlan { winner: settings.winner, x, y, designs, names, baseline, unsaid, current, unused, assumptions, grid })
}

fn mapped_designs(scene: &Scene, settings: &MapSettings, scenarios: &[Scenario]) -> Result<Vec<usize>, Problem> {
    if !settings.winner {
        return Ok(vec![scene.selected]);
    }
    let protects = |design: usize| protection(&scenarios[design].suite()).status != Status::Unprotected;
    let may_win = |design: &usize| !scene.designs[*design].hidden && (!settings.protected_only || protects(*design));
    let designs: Vec<_> = (0..scenarios.len()).filter(may_win).collect();
    if designs.is_empty() {
        return Err(Problem::new("map.protectedOnly", "No design on show has any security, so none can win."));
    }
    Ok(designs)
}

fn axis(asked: &ParameterAxis, scenarios: &[&Scenario], field: &str) -> Result<ResolvedAxis, Problem> {
    let axis = asked.resolve(scenarios, &[], POINTS_A_SIDE).map_err(|problem| problem.within(field))?;
    if axis.values.is_empty() {
        return Err(Problem::new(field, format!("{} has no value in this range.", axis.parameter.label)));
    }
    Ok(axis)
}

pub fn solve_map(SceneJob { scene, budget }: &SceneJob) -> Result<Slice<SceneMap>, Problem> {
    let plan = plan_map(scene)?;
    let grid = &plan.grid;
    let (columns, rows) = (grid.xs.len(), grid.ys.len());
    let solver = Solver {
        scenarios: grid.scenarios.iter().map(ScenarioJson::read).collect::<Result<_, _>>()?,
        baseline: grid.baseline.as_ref().map(ScenarioJson::read).transpose()?,
        parameters: [plan.x.parameter, plan.y.parameter],
        grid,
    };
    let advance = |(cells, cautions): &mut (Vec<MapCell>, Cautions)| {
        let before = cells.len();
        let places = coarse_first(columns, rows).skip(before).take(budget.limit());
        cells.extend(places.map(|place| solver.cell(place, cautions)));
        (cells.len() - before, cells.clone(), cautions.said(&[grid.metric], &plan.names, None))
    };
    let (worked, cells, cautions) = CELLS.with(|known| known.visit(grid.clone(), Default::default, advance));
    budget.answer(Progress::new(cells.len(), columns * rows), worked, || Ok(SceneMap { plan, cells, cautions }))
}

/// Every cell once, as its column, its row and the stride of the pass that reaches it.
fn coarse_first(columns: usize, rows: usize) -> impl Iterator<Item = [usize; 3]> {
    let strides = std::iter::successors(Some(COARSEST_STRIDE), |stride| (*stride > 1).then_some(stride / 2));
    let places = strides.flat_map(move |stride| {
        (0..columns)
            .step_by(stride)
            .flat_map(move |column| (0..rows).step_by(stride).map(move |row| [column, row, stride]))
    });
    places.filter(|&[column, row, stride]| stride == COARSEST_STRIDE || (column | row) % (2 * stride) != 0)
}

struct Solver<'a> {
    grid: &'a MapGrid,
    scenarios: Vec<Scenario>,
    baseline: Option<Scenario>,
    parameters: [&'static Parameter; 2],
}

impl Solver<'_> {
    fn cell(&self, [column, row, span]: [usize; 3], cautions: &mut Cautions) -> MapCell {
        let (mut ranked, mut problems) = (Vec::new(), Vec::new());
        for (index, scenario) in self.scenarios.iter().enumerate() {
            let shown = self.solve(scenario, column, row).and_then(|point| {
                cautions.add(index, None, &point);
                Ok((index, self.shown_value(&point, column, row).map_err(|gap| Problem::new("", gap))?, point))
            });
            match shown {
                Ok(shown) => ranked.push(shown),
                Err(problem) => problems.push(problem),
            }
        }
        let cell =
            MapCell { column, row, span, value: None, best: Vec::new(), lossy: false, limits: Vec::new(), gap: None };
        let sign = if self.grid.metric.info().better == Better::Lower { 1.0 } else { -1.0 };
        ranked.sort_by(|(_, a, _), (_, b, _)| (sign * a).total_cmp(&(sign * b)));
        let Some(&(_, best, ref winner)) = ranked.first() else { return MapCell { gap: reason(&problems), ..cell } };
        let delivery = |point: &Point| point.values.get(Metric::Delivery).unwrap_or(0.0);
        let lossy = ranked.iter().any(|(.., other)| delivers_far_less(delivery(winner), delivery(other)));
        let level = ranked.iter().filter(|(_, value, _)| (value - best).abs() <= LEVEL_WITHIN * best.abs());
        let best_ones = level.map(|(index, ..)| *index).collect();
        MapCell { value: Some(best), best: best_ones, lossy, limits: winner.limits.clone(), ..cell }
    }

    fn shown_value(&self, point: &Point, column: usize, row: usize) -> Result<f64, String> {
        let metric = self.grid.metric;
        let value = point.values.get(metric).ok_or(metric.gap())?;
        let Some(baseline) = &self.baseline else { return Ok(value) };
        let over =
            self.solve(baseline, column, row).ok().and_then(|baseline| change(value, baseline.values.get(metric)?));
        Ok(over.ok_or("The baseline has no value here to compare with.")?)
    }

    fn solve(&self, scenario: &Scenario, column: usize, row: usize) -> Result<Point, Problem> {
        let MapGrid { xs, ys, link_ends, .. } = self.grid;
        let moved = scenario.at(self.parameters[0], xs[column], *link_ends);
        let moved = moved.and_then(|moved| moved.at(self.parameters[1], ys[row], *link_ends));
        // A cell has no place for a caution of its own, and an impossible design must not win.
        point(&moved?)?.unless(&[CautionKind::ImpossibleRekeying])
    }
}

/// Why no design has a value, from the problem of each.
fn reason(problems: &[Problem]) -> Option<String> {
    let (first, others) = problems.split_first()?;
    let at_fault = numeric_parameter(&first.field).ok().filter(|_| others.iter().all(|it| it.field == first.field));
    Some(match at_fault {
        _ if others.iter().all(|other| other.message == first.message) => first.message.clone(),
        Some((parameter, _)) => format!("No design can run with this {}.", parameter.label.to_ascii_lowercase()),
        None => "No design has a value here, each for a reason of its own.".into(),
    })
}
