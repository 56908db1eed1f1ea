//! Graphs of a given number of vertices, as bodies for `/v1/kernel`.

use serde_json::json;

type Graph = fn(u32) -> String;

pub const GRAPHS: [(&str, Graph); 3] = [
    ("a path of 100,000 : 10,000", |count| body((1..count).map(|to| [to - 1, to]))),
    ("a cycle of 100,000 : 10,000", |count| body((0..count).map(|from| [from, (from + 1) % count]))),
    ("300,000 random arcs without cycles : 30,000", |count| {
        let mut random = fastrand::Rng::with_seed(1);
        body((1..count).flat_map(|from| [from; 3]).map(|from| [from, random.u32(..from)]))
    }),
];

fn body(arcs: impl Iterator<Item = [u32; 2]>) -> String {
    json!({"arcs": arcs.collect::<Vec<_>>()}).to_string()
}
