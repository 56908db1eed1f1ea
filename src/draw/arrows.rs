//! The way of each arrow in a picture, which touches no vertex but its own two.
//!
//! An arrow is one bent line if that is clear. Else it runs in the gaps between columns and in a channel between rows.

use std::ops::Range;

use foldhash::HashMap;

use super::layout::{Layout, Place, Point, ROW_PITCH, VERTEX_HEIGHT};
use super::shapes::rounded;
use crate::graph::Vertex;

/// The gap between an arrow's end and its vertex.
const CLEARANCE: f64 = 4.0;
/// Across more columns, one bend would have to be very wide.
const BENT_SPAN: usize = 10;
const BENDS: [f64; 9] = [1.0, -1.0, 0.5, -0.5, 0.0, 1.5, -1.5, 2.0, -2.0];
/// Where arrows may run, from the middle of a channel.
const LANES: [f64; 5] = [0.0, -6.0, 6.0, -12.0, 12.0];
const CHANNELS_TRIED: u8 = 9;

/// Quadratic Bézier curves, each given by its control point and its end.
pub struct Arrow {
    pub start: Point,
    pub curves: Vec<[Point; 2]>,
}

pub struct Router<'a> {
    layout: &'a Layout,
    /// For the height of each lane, the runs of columns along which it is taken.
    taken: HashMap<i32, Vec<Range<usize>>>,
}

impl Arrow {
    pub fn straight(start: Point, end: Point) -> Self {
        let mut arrow = Self { start, curves: Vec::new() };
        arrow.line_to(end);
        arrow
    }

    /// A few pixels apart.
    fn points(&self) -> impl Iterator<Item = Point> {
        let starts = std::iter::once(self.start).chain(self.curves.iter().map(|[_, end]| *end));
        starts.zip(&self.curves).flat_map(|(start, &[control, end])| {
            let longer = (control.x - start.x)
                .hypot(control.y - start.y)
                .max((end.x - control.x).hypot(end.y - control.y));
            let count = rounded(longer / 3.0) + 1;
            (0..=count).map(move |step| {
                let t = f64::from(step) / f64::from(count);
                let along = |start: f64, control: f64, end: f64| {
                    (1.0 - t).powi(2) * start + 2.0 * t * (1.0 - t) * control + t * t * end
                };
                Point { x: along(start.x, control.x, end.x), y: along(start.y, control.y, end.y) }
            })
        })
    }

    /// Heights that enclose it. Each half of a curve lies within the hull of its own control points.
    pub fn heights(&self) -> impl Iterator<Item = f64> {
        let starts = std::iter::once(self.start).chain(self.curves.iter().map(|[_, end]| *end));
        starts.zip(&self.curves).flat_map(|(start, [control, end])| {
            [start.y, start.y.midpoint(control.y), control.y.midpoint(end.y), end.y]
        })
    }

    fn end(&self) -> Point {
        self.curves.last().map_or(self.start, |[_, end]| *end)
    }

    fn line_to(&mut self, end: Point) {
        let start = self.end();
        self.curves.push([Point { x: start.x.midpoint(end.x), y: start.y.midpoint(end.y) }, end]);
    }

    /// Leaves and arrives level, and stays between the two points.
    fn swerve_to(&mut self, end: Point) {
        let start = self.end();
        let middle = Point { x: start.x.midpoint(end.x), y: start.y.midpoint(end.y) };
        self.curves.push([Point { x: start.x.midpoint(middle.x), y: start.y }, middle]);
        self.curves.push([Point { x: middle.x.midpoint(end.x), y: end.y }, end]);
    }
}

impl<'a> Router<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self { layout, taken: HashMap::default() }
    }

    pub fn arrow(&mut self, from: Vertex, to: Vertex, is_best: bool) -> Arrow {
        let source = self.layout.places[from as usize];
        let target = self.layout.places[to as usize];
        if from == to {
            let at = |dx, dy| Point {
                x: source.centre.x + dx,
                y: source.centre.y - VERTEX_HEIGHT / 2.0 - CLEARANCE + dy,
            };
            return Arrow { start: at(-12.0, 0.0), curves: vec![[at(0.0, -52.0), at(12.0, 0.0)]] };
        }
        let is_clear = |arrow: &Arrow| {
            arrow
                .points()
                .filter_map(|point| self.layout.vertex_at(point, 2.0 * CLEARANCE))
                .all(|vertex| vertex == from || vertex == to)
        };
        let bends = if source.column.abs_diff(target.column) <= BENT_SPAN { &BENDS[..] } else { &[] };
        let bent = bends
            .iter()
            .map(|&share| bent(source, target, share * usual_bend(source, target, is_best)))
            .find(is_clear);
        bent.unwrap_or_else(|| self.through_channel(source, target))
    }

    fn through_channel(&mut self, source: Place, target: Place) -> Arrow {
        let forwards = source.column < target.column;
        let sign = if forwards { 1.0 } else { -1.0 };
        let edge = |column: usize, is_exit: bool, y: f64| {
            let column = &self.layout.columns[column];
            Point {
                x: if is_exit == forwards { column.right + CLEARANCE } else { column.left - CLEARANCE },
                y,
            }
        };
        let side = |place: Place, sign: f64| Point {
            x: place.centre.x + sign * (place.width / 2.0 + CLEARANCE),
            y: place.centre.y,
        };
        let mut arrow = Arrow::straight(side(source, sign), edge(source.column, true, source.centre.y));
        let between = source.column.min(target.column) + 1..source.column.max(target.column);
        if !between.is_empty() {
            let y = self.free_lane(source.centre.y.midpoint(target.centre.y), &between);
            let (first, last) =
                if forwards { (between.start, between.end - 1) } else { (between.end - 1, between.start) };
            arrow.swerve_to(edge(first, false, y));
            arrow.line_to(edge(last, true, y));
            self.taken.entry(rounded(y)).or_default().push(between);
        }
        // The last stretch is level, so that the head points at the vertex.
        let entry = edge(target.column, false, target.centre.y);
        arrow.swerve_to(Point { x: entry.x - sign * 8.0, ..entry });
        arrow.line_to(side(target, -sign));
        arrow
    }

    /// The nearest that is free along these columns; if none is, the least used.
    fn free_lane(&self, near: f64, columns: &Range<usize>) -> f64 {
        let nearest = ((near / ROW_PITCH).floor() + 0.5) * ROW_PITCH;
        let channels = (0..CHANNELS_TRIED).map(|step| {
            nearest + f64::from(step.div_ceil(2)) * if step % 2 == 1 { -ROW_PITCH } else { ROW_PITCH }
        });
        let overlaps = |y: &f64| {
            self.taken
                .get(&rounded(*y))
                .into_iter()
                .flatten()
                .filter(|run| run.start < columns.end && columns.start < run.end)
                .count()
        };
        channels.flat_map(|middle| LANES.map(|lane| middle + lane)).min_by_key(overlaps).unwrap_or(nearest)
    }
}

/// An arrow that skips columns bends round them: a best move below, and any other above.
fn usual_bend(source: Place, target: Place, is_best: bool) -> f64 {
    let span = source.column.abs_diff(target.column) as f64;
    match (source.column < target.column, is_best) {
        (true, _) if span == 1.0 => 0.0,
        (true, false) => -44.0 * span.powf(0.8),
        (true, true) => 44.0 * span.powf(0.8),
        (false, _) => 24.0 + 44.0 * span.powf(0.8),
    }
}

fn bent(source: Place, target: Place, bend: f64) -> Arrow {
    let a = source.centre;
    let b = target.centre;
    // Midway between the facing sides, as the middle of the centres may lie inside a wide vertex.
    let x = a.x.midpoint(b.x) + (source.width - target.width) / 4.0 * (b.x - a.x).signum();
    let control = Point { x, y: a.y.midpoint(b.y) + bend };
    Arrow { start: rim(source, control), curves: vec![[control, rim(target, control)]] }
}

/// Where the line from a vertex's centre to `towards` leaves its box.
fn rim(place: Place, towards: Point) -> Point {
    let dx = towards.x - place.centre.x;
    let dy = towards.y - place.centre.y;
    let share =
        ((place.width / 2.0 + CLEARANCE) / dx.abs()).min((VERTEX_HEIGHT / 2.0 + CLEARANCE) / dy.abs());
    Point { x: place.centre.x + share * dx, y: place.centre.y + share * dy }
}
