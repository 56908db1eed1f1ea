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
    for escaped in [
        r#""<script>" -> "a\"b\\""#,
        r#"label="a\"b\\\nloss g=0""#,
        r#"label="a&amp;b\n"#,
        r#"label="&amp;amp;\n"#,
    ] {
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
    assert!(arrows.len() > 200 && arrows.iter().all(|arrow| arrow[0] < arrow[arrow.len() - 2]));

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
        (&["a", "b", "a"], "kernel 1 of 2"),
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

/// How many arrows there are, and how many pass through the box of a vertex at which they neither start nor end.
fn crossings(svg: &str) -> (usize, usize) {
    let picture = roxmltree::Document::parse(svg).expect("XML");
    let number = |text: &str| text.parse::<f64>().expect("a coordinate");
    let boxes = picture
        .descendants()
        .filter(|node| node.attribute("rx").is_some() && node.attribute("height").map(number) > Some(30.0));
    let boxes: Vec<[f64; 4]> = boxes
        .map(|node| ["x", "y", "width", "height"].map(|name| number(node.attribute(name).expect("a side"))))
        .collect();
    let holds = |&[left, top, width, height]: &[f64; 4], [x, y]: [f64; 2], margin: f64| {
        (left - margin..left + width + margin).contains(&x)
            && (top - margin..top + height + margin).contains(&y)
    };
    let crosses = |path: &&str| {
        let numbers: Vec<f64> = path[1..].split([' ', 'Q']).map(number).collect();
        let ends = [[numbers[0], numbers[1]], [numbers[numbers.len() - 2], numbers[numbers.len() - 1]]];
        let others: Vec<_> =
            boxes.iter().filter(|place| !ends.iter().any(|&end| holds(place, end, 6.0))).collect();
        numbers.windows(6).step_by(4).any(|curve| {
            (0..=200).map(|step| f64::from(step) / 200.0).any(|t| {
                let point = [0, 1].map(|axis| {
                    (1.0 - t).powi(2) * curve[axis]
                        + 2.0 * t * (1.0 - t) * curve[axis + 2]
                        + t * t * curve[axis + 4]
                });
                others.iter().any(|place| holds(place, point, 0.0))
            })
        })
    };
    let arrows: Vec<&str> = picture
        .descendants()
        .filter_map(|node| node.attribute("d"))
        .filter(|path| path.contains('Q'))
        .collect();
    (arrows.len(), arrows.into_iter().filter(crosses).count())
}

#[test]
fn no_arrow_crosses_a_vertex() {
    let server = Server::start();
    // The legend has two arrows of its own.
    for (game, arcs) in [
        ("piles=1,2,3", 72),
        ("piles=20&m=3&convention=misere", 57),
        ("piles=4,4,7&m=2", 885),
        ("piles=30", 465),
    ] {
        assert_eq!(
            crossings(&server.get(&format!("/v1/graph?{game}&format=svg")).ok().body),
            (arcs + 2, 0),
            "{game}"
        );
    }
    let mut random = fastrand::Rng::with_seed(30);
    for _ in 0..50 {
        let count = random.usize(2..=30);
        let name = |vertex: usize| format!("{vertex}{}", "w".repeat(vertex * vertex % 7));
        let arcs: Vec<_> = (0..random.usize(1..4 * count))
            .map(|_| [name(random.usize(..count)), name(random.usize(..count))])
            .collect();
        assert_eq!(
            crossings(&server.post("/v1/kernel?format=svg&lang=ru", &json!({"arcs": arcs})).ok().body).1,
            0,
            "{arcs:?}"
        );
    }
    let through =
        r#"<svg><rect rx="8" x="40" y="0" width="20" height="38"/><path d="M0 9Q50 9 100 9"/></svg>"#;
    assert_eq!(crossings(through), (1, 1), "the measure sees a crossing");
}

#[test]
fn pictures_speak_the_language_name_misere_play_and_can_be_left_unsolved() {
    let server = Server::start();
    for format in ["svg", "dot"] {
        let drawn =
            |options: &str| server.get(&format!("/v1/graph?piles=5&m=2&format={format}&{options}")).ok().body;
        assert!(drawn("convention=misere").contains("Misère play") && !drawn("").contains("Misère"));
        assert!(drawn("lang=ru").contains("проигрыш g=0") && !drawn("lang=ru").contains("loss"));
        let unsolved = drawn("solved=false");
        assert!(
            ["g=0", "loss", "kernel", "#ffe9a8", "penwidth"].iter().all(|mark| !unsolved.contains(mark)),
            "{unsolved}"
        );
    }
    assert!(server.get("/v1/table?m=3&format=text&lang=vi").ok().body.contains("Chu kỳ khi chơi thường: 4"));
}

#[test]
fn the_number_line_frames_the_losing_sizes() {
    let svg = Server::start().get("/v1/table?m=3&convention=misere&count=14&format=svg").ok().body;
    let picture = roxmltree::Document::parse(&svg).expect("XML");
    let framed = picture.descendants().filter(|node| node.attribute("stroke-width") == Some("2"));
    assert_eq!(
        framed.filter_map(|frame| frame.next_sibling_element()?.text()).collect::<Vec<_>>(),
        ["1", "5", "9", "13"]
    );
}

#[test]
fn a_picture_marks_the_kernel_with_that_number() {
    let (server, arcs) = (Server::start(), b"a->b, b->c, c->d, d->a, e->a");
    let draw = |query: &str| server.send("POST", &format!("/v1/kernel?{query}"), &[], arcs);
    assert_eq!(draw("").ok().json()["kernels"], json!([["a", "c"], ["b", "d", "e"]]));
    // A vertex of the kernel has two outlines, and so has the legend's.
    let filled = |number: u8| {
        draw(&format!("format=svg&kernel={number}")).ok().body.matches("#ffe9a8").count() / 2 - 1
    };
    assert_eq!([1, 2].map(filled), [2, 3]);
    draw("format=svg&kernel=3").refused("invalid_field", "The most is 2");
}

#[test]
fn a_comma_between_arcs_makes_no_vertex() {
    let server = Server::start();
    let send = |text: &str| server.send("POST", "/v1/kernel", &[], text.as_bytes());
    for text in ["a->b,b->c", "a -> b,\nb -> c,\n", "a->b, b->c"] {
        assert_eq!(send(text).ok().json()["arcs"], json!([["a", "b"], ["b", "c"]]), "{text}");
    }
    assert_eq!(send("5->3,2->3,1,\n").ok().json()["arcs"], json!([["5", "3,2"], ["3,2", "3,1"]]));
    for text in ["1->2,2->3\n", "a->b,c\n", "3,2->3,1,3,1->3,0\n"] {
        send(text).refused("malformed_body", "has a comma");
    }
}

#[test]
fn a_range_may_be_typed_as_it_is_printed() {
    let server = Server::start();
    for piles in ["2, 1–9", "2, 1 – 9", "2,1-9", "2^2-2, 1…9"] {
        assert_eq!(
            server.post("/v1/survey", &json!({"piles": piles, "m": 3, "outcome": "loss"})).ok().json()["answer"],
            json!([2, 6]),
            "{piles}"
        );
    }
}
