//! Where the vertices and arcs of a picture go. Play flows from left to right.
//!
//! A vertex's column is its longest way to a dead end, so one pile becomes a number line.

use crate::graph::{Solution, Vertex};
use crate::solve::NamedGraph;

pub const VERTEX_HEIGHT: f64 = 38.0;
const NARROWEST_VERTEX: f64 = 50.0;
const COLUMN_GAP: f64 = 44.0;
const ROW_PITCH: f64 = 84.0;
/// The gap between an arrow's end and its vertex.
const CLEARANCE: f64 = 4.0;
/// In a larger picture most arcs have no clear way round the vertices, so none is sought.
const ROUTED_ARCS: u64 = 150;

#[derive(Clone, Copy, Default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Place {
    pub centre: Point,
    pub width: f64,
    column: usize,
}

/// A quadratic Bézier curve.
pub struct Curve {
    pub start: Point,
    pub control: Point,
    pub end: Point,
    pub is_best: bool,
}

pub struct Layout {
    pub places: Vec<Place>,
    pub curves: Vec<Curve>,
    /// The picture spans from 0 to `width`, and from `top` to `bottom`.
    pub width: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Layout {
    pub fn of(named: &NamedGraph, solution: &Solution) -> Self {
        let mut places = vec![Place::default(); named.graph.vertices().len()];
        let mut width = 0.0;
        for (column, vertices) in columns(named).iter().enumerate() {
            let column_width =
                vertices.iter().map(|&vertex| width_for(named.name(vertex))).fold(0.0, f64::max);
            let x = if column == 0 { 0.0 } else { width + COLUMN_GAP } + column_width / 2.0;
            for (row, &vertex) in vertices.iter().enumerate() {
                let y = (row as f64 - (vertices.len() - 1) as f64 / 2.0) * ROW_PITCH;
                places[vertex as usize] =
                    Place { centre: Point { x, y }, width: width_for(named.name(vertex)), column };
            }
            width = x + column_width / 2.0;
        }
        let obstacles = if named.graph.arc_count() <= ROUTED_ARCS { &places[..] } else { &[] };
        let curve = |(from, to): (Vertex, Vertex)| {
            curve(places[from as usize], places[to as usize], solution.is_best_move(from, to), obstacles)
        };
        let curves: Vec<Curve> = named.graph.arcs().map(curve).collect();

        let edges =
            places.iter().flat_map(|place| [-0.5, 0.5].map(|side| place.centre.y + side * VERTEX_HEIGHT));
        let bulges = curves
            .iter()
            .flat_map(|curve| [curve.start, curve.end].map(|end| end.y.midpoint(curve.control.y)));
        let (top, bottom) =
            edges.chain(bulges).fold((0.0_f64, 0.0_f64), |(top, bottom), y| (top.min(y), bottom.max(y)));
        Self { places, curves, width, top, bottom }
    }
}

/// One arc of each cycle is left out of the count, and will point backwards.
fn columns(named: &NamedGraph) -> Vec<Vec<Vertex>> {
    let mut heights: Vec<Option<usize>> = vec![None; named.graph.vertices().len()];
    for vertex in named.graph.successors_first() {
        let highest = named.graph.successors(vertex).iter().filter_map(|&next| heights[next as usize]).max();
        heights[vertex as usize] = Some(highest.map_or(0, |height| height + 1));
    }
    let mut columns = vec![Vec::new(); heights.iter().flatten().max().map_or(0, |height| height + 1)];
    named
        .graph
        .vertices()
        .zip(heights.iter().flatten())
        .for_each(|(vertex, &height)| columns[height].push(vertex));
    columns.reverse();
    columns
}

/// No font is at hand, so this is generous: scripts from CJK on are twice as wide.
fn width_for(name: &str) -> f64 {
    let text: f64 = name.chars().map(|sign| if sign < '\u{2e80}' { 9.0 } else { 16.0 }).sum();
    NARROWEST_VERTEX.max(text + 18.0)
}

/// An arc that skips columns bends round them: if nothing is in the way, a best move below and
/// any other above.
fn curve(from: Place, to: Place, is_best: bool, obstacles: &[Place]) -> Curve {
    let (a, b) = (from.centre, to.centre);
    if from.column == to.column {
        let rim = a.y - VERTEX_HEIGHT / 2.0 - CLEARANCE;
        let at = |dx, y| Point { x: a.x + dx, y };
        return Curve { start: at(-12.0, rim), control: at(0.0, rim - 52.0), end: at(12.0, rim), is_best };
    }
    let span = from.column.abs_diff(to.column) as f64;
    let usual_bend = match (from.column < to.column, is_best) {
        (true, _) if span == 1.0 => 0.0,
        (true, false) => -44.0 * span.powf(0.8),
        (true, true) => 44.0 * span.powf(0.8),
        (false, _) => 24.0 + 44.0 * span.powf(0.8),
    };
    // Midway between the facing sides, as the middle of the centres may lie inside a wide vertex.
    let x = a.x.midpoint(b.x) + (from.width - to.width) / 4.0 * (b.x - a.x).signum();
    let bent = |share: f64| {
        let control = Point { x, y: a.y.midpoint(b.y) + share * usual_bend };
        Curve { start: rim(from, control), control, end: rim(to, control), is_best }
    };
    let between = from.column.min(to.column) + 1..from.column.max(to.column);
    let is_clear = |curve: &Curve| {
        !obstacles.iter().any(|place| between.contains(&place.column) && curve.touches(place))
    };
    [1.0, -1.0, 0.5, -0.5, 0.0, 1.5, -1.5, 2.0, -2.0, 2.6, -2.6]
        .into_iter()
        .map(bent)
        .find(is_clear)
        .unwrap_or_else(|| bent(1.0))
}

impl Curve {
    fn touches(&self, place: &Place) -> bool {
        const SAMPLES: u8 = 32;
        (1..SAMPLES).map(|sample| f64::from(sample) / f64::from(SAMPLES)).any(|t| {
            let along = |start: f64, control: f64, end: f64| {
                (1.0 - t).powi(2) * start + 2.0 * t * (1.0 - t) * control + t * t * end
            };
            (along(self.start.x, self.control.x, self.end.x) - place.centre.x).abs()
                < place.width / 2.0 + 2.0 * CLEARANCE
                && (along(self.start.y, self.control.y, self.end.y) - place.centre.y).abs()
                    < VERTEX_HEIGHT / 2.0 + 2.0 * CLEARANCE
        })
    }
}

/// Where the line from a vertex's centre to `towards` leaves its box.
fn rim(place: Place, towards: Point) -> Point {
    let (dx, dy) = (towards.x - place.centre.x, towards.y - place.centre.y);
    let share =
        ((place.width / 2.0 + CLEARANCE) / dx.abs()).min((VERTEX_HEIGHT / 2.0 + CLEARANCE) / dy.abs());
    Point { x: place.centre.x + share * dx, y: place.centre.y + share * dy }
}
