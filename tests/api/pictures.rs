//! Graphs as JSON, DOT and SVG. `checks/graphviz.py` has Graphviz itself read the DOT.

use serde_json::{Value, json};

use crate::client::Server;
use crate::search::items;

const NAMES: [&str; 8] = ["<script>", "a\"b\\", "a&b", "&amp;", "Привет", "]]>", " two  spaces ", ""];

fn path_through(names: &[&str]) -> Value {
    json!({"arcs": names.windows(2).collect::<Vec<_>>()})
}

fn names_in_svg(svg: &str) -> Vec<String> {
    let picture = roxmltree::Document::parse(svg).expect("well-formed XML");
    let names = picture.descendants().filter(|node| node.attribute("class") == Some("name"));
    names.map(|node| node.text().unwrap_or("").to_owned()).collect()
}

#[test]
fn vertices_come_in_the_order_first_named_and_arcs_in_theirs() {
    let server = Server::start();
    let reply = server
        .post(
            "/v1/kernel",
            &json!({"vertices": ["z", "b"], "arcs": [["b", 7], ["7", "a"], ["b", "a"], ["b", "7"]]}),
        )
        .ok();
    let expected = json!({
        "vertices": [
            {"name": "b", "status": "win", "grundy": 2, "length": 1, "best_move": "a"},
            {"name": "7", "status": "win", "grundy": 1, "length": 1, "best_move": "a"},
            {"name": "a", "status": "loss", "grundy": 0, "length": 0, "best_move": null},
            {"name": "z", "status": "loss", "grundy": 0, "length": 0, "best_move": null},
        ],
        "arcs": [["b", "7"], ["b", "a"], ["7", "a"]], "kernels": [["a", "z"]], "kernels_complete": true,
    });
    assert_eq!(reply.json(), expected);
    let sum = server
        .post("/v1/kernel/sum", &json!({"graphs": [path_through(&["b", "a"]), path_through(&["y", "x"])]}))
        .ok()
        .json();
    assert_eq!(
        items(&sum["vertices"]).iter().map(|vertex| &vertex["name"]).collect::<Vec<_>>(),
        ["b,y", "b,x", "a,y", "a,x"]
    );
}

#[test]
fn names_are_text_in_every_format() {
    let (server, graph) = (Server::start(), path_through(&NAMES));
    assert_eq!(server.post("/v1/kernel", &graph).ok().json()["arcs"], graph["arcs"]);
    assert_eq!(names_in_svg(&server.post("/v1/kernel?format=svg", &graph).ok().body), NAMES);
    let dot = server.post("/v1/kernel?format=dot", &graph).ok().body;
    for escaped in
        [r#""<script>" -> "a\"b\\""#, r#"label="a\"b\\""#, r#"label="a&amp;b""#, r#"label="&amp;amp;""#]
    {
        assert!(dot.contains(escaped), "{dot}");
    }
}

#[test]
fn control_characters_are_pictured_since_xml_cannot_hold_them() {
    let svg = Server::start()
        .post("/v1/kernel?format=svg", &path_through(&["a\0", "b\u{1b}\r", "\u{ffff}"]))
        .ok()
        .body;
    assert_eq!(names_in_svg(&svg), ["a␀", "b␛␍", "\u{fffd}"]);
}

#[test]
fn in_a_picture_play_flows_one_way_and_no_vertex_hides_another() {
    let svg = Server::start().get("/v1/graph?piles=4,3,2&m=2&format=svg").ok().body;
    let picture = roxmltree::Document::parse(&svg).expect("XML");
    let number = |text: &str| text.parse::<i32>().expect("a coordinate");
    let arrows =
        picture.descendants().filter_map(|node| node.attribute("d")).filter(|path| path.contains('Q'));
    let arrows: Vec<Vec<i32>> =
        arrows.map(|path| path[1..].split([' ', 'Q']).map(number).collect()).collect();
    assert!(arrows.len() > 200 && arrows.iter().all(|arrow| arrow[0] < arrow[4]));

    let names = picture.descendants().filter(|node| node.attribute("class") == Some("name"));
    let places: Vec<[i32; 2]> =
        names.map(|node| ["x", "y"].map(|axis| number(node.attribute(axis).expect("a place")))).collect();
    assert_eq!(places.len(), 5 * 4 * 3);
    for (index, [x, y]) in places.iter().enumerate() {
        assert!(
            places[..index]
                .iter()
                .all(|[other_x, other_y]| (x - other_x).abs() > 70 || (y - other_y).abs() > 50)
        );
    }
}

#[test]
fn the_legend_says_how_many_kernels_there_are() {
    let server = Server::start();
    for (names, said) in [
        (&["a", "b"][..], "in the kernel"),
        (&["a", "b", "a"], "first of 2 kernels"),
        (&["a", "a"], "has none"),
        (&[], "in the kernel"),
    ] {
        let svg = server.post("/v1/kernel?format=svg", &path_through(names)).ok().body;
        assert!(svg.contains(said) && !svg.contains("NaN"), "{svg}");
    }
}

#[test]
fn the_manuals_picture_is_what_the_service_draws() {
    let drawn = Server::start().get("/v1/graph?piles=9&m=3&convention=misere&format=svg").ok().body;
    assert!(
        drawn == include_str!("../../docs/fort-boyard.svg"),
        "draw it again, by the command in docs/graphs.md"
    );
}
