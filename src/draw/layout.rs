//! Where the vertices of a picture go. Play flows from left to right.
//!
//! A vertex's column is its longest way to a dead end, so one pile becomes a number line. All columns share one
//! grid of rows, which leaves a free channel between any two rows.

use crate::graph::{Digraph, Vertex};

pub const VERTEX_HEIGHT: f64 = 38.0;
pub const ROW_PITCH: f64 = 84.0;
const COLUMN_GAP: f64 = 44.0;

#[derive(Clone, Copy, Default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Place {
    pub centre: Point,
    pub width: f64,
    pub column: usize,
}

pub struct Column {
    pub left: f64,
    pub right: f64,
    /// From the top down.
    pub vertices: Vec<Vertex>,
}

pub struct Layout {
    pub places: Vec<Place>,
    pub columns: Vec<Column>,
}

impl Layout {
    pub fn of(graph: &Digraph, width_of: impl Fn(Vertex) -> f64) -> Self {
        let grouped = by_column(graph);
        let predecessors = graph.reversed();
        // Steep arrows need room.
        let gap = COLUMN_GAP
            + 12.0 * grouped.iter().map(|column| column.len().clamp(1, 9) - 1).max().unwrap_or(0) as f64;
        let mut layout = Self { places: vec![Place::default(); graph.vertices().len()], columns: Vec::new() };
        for (column, mut vertices) in grouped.into_iter().enumerate() {
            let pull = |vertex: Vertex| {
                let before = predecessors.successors(vertex);
                before.iter().map(|&earlier| layout.places[earlier as usize].centre.y).sum::<f64>()
                    / before.len().max(1) as f64
            };
            vertices.sort_by(|&one, &other| pull(one).total_cmp(&pull(other)));
            let left = layout.columns.last().map_or(0.0, |last| last.right + gap);
            let right = left + vertices.iter().map(|&vertex| width_of(vertex)).fold(0.0, f64::max);
            for (row, &vertex) in vertices.iter().enumerate() {
                let y = (row as f64 - ((vertices.len() - 1) / 2) as f64) * ROW_PITCH;
                layout.places[vertex as usize] =
                    Place { centre: Point { x: left.midpoint(right), y }, width: width_of(vertex), column };
            }
            layout.columns.push(Column { left, right, vertices });
        }
        layout
    }

    pub fn width(&self) -> f64 {
        self.columns.last().map_or(0.0, |last| last.right)
    }

    /// The vertex whose box, grown by `margin`, holds this point.
    pub fn vertex_at(&self, point: Point, margin: f64) -> Option<Vertex> {
        // Most points of an arrow lie between the rows, where no column need be sought.
        if (point.y - (point.y / ROW_PITCH).round() * ROW_PITCH).abs() >= VERTEX_HEIGHT / 2.0 + margin {
            return None;
        }
        let column =
            self.columns.get(self.columns.partition_point(|column| column.right + margin < point.x))?;
        let above = column.vertices.partition_point(|&vertex| {
            self.places[vertex as usize].centre.y + VERTEX_HEIGHT / 2.0 + margin < point.y
        });
        column.vertices.get(above).copied().filter(|&vertex| {
            let Place { centre, width, .. } = self.places[vertex as usize];
            (point.x - centre.x).abs() < width / 2.0 + margin
                && (point.y - centre.y).abs() < VERTEX_HEIGHT / 2.0 + margin
        })
    }
}

/// One arc of each cycle is left out of the count, and will point backwards.
fn by_column(graph: &Digraph) -> Vec<Vec<Vertex>> {
    let mut heights: Vec<Option<usize>> = vec![None; graph.vertices().len()];
    for vertex in graph.successors_first() {
        let highest = graph.successors(vertex).iter().filter_map(|&next| heights[next as usize]).max();
        heights[vertex as usize] = Some(highest.map_or(0, |height| height + 1));
    }
    let mut columns = vec![Vec::new(); heights.iter().flatten().max().map_or(0, |height| height + 1)];
    graph.vertices().zip(heights.iter().flatten()).for_each(|(vertex, &height)| columns[height].push(vertex));
    columns.reverse();
    columns
}
