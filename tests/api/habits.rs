//! Requests as real clients send them, and replies as they expect them.

use std::io::Read;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde_json::{Value, json};

use crate::client::{DOCUMENT, Server};

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::default()).read_to_end(&mut packed).expect("packing");
    packed
}

#[test]
fn what_was_meant_is_what_is_answered() {
    let server = Server::start();
    let meant = server.get("/v1/analyze?piles=3,5&m=3&explain=false").ok().body;
    for query in [
        "?piles[]=3&piles[]=5&m=3&explain=0",
        "?piles%5B1%5D=5&piles%5B0%5D=3&m=3&explain=no",
        "/?piles=3,5&m=3&explain=false",
    ] {
        assert_eq!(server.get(&format!("/v1/analyze{query}")).ok().body, meant, "{query}");
    }
    for body in [
        "piles=3,5&m=3&explain=false",
        "piles[]=3&piles[]=5&m=3&explain=0\n",
        r#"{"piles": "3,5", "m": 3, "explain": 0}"#,
    ] {
        for content_type in [
            "application/x-www-form-urlencoded",
            "application/json",
            "text/plain",
            "multipart/form-data; boundary=b",
        ] {
            assert_eq!(
                server
                    .send("POST", "/v1/analyze/", &[("content-type", content_type)], body.as_bytes())
                    .ok()
                    .body,
                meant,
                "{body}"
            );
        }
    }
    assert_eq!(server.get("/v1/analyze?piles=1&lang=ru-RU").ok().json()["explanation"]["lang"], "ru");
    assert_eq!(
        server.post("/v1/exercises", &json!({"seed": 42})).ok().body,
        server.get("/v1/exercises?seed=42").body
    );
    let turn = |seed: Value| {
        server
            .post("/v1/play?lang=ru", &json!({"position": {"piles": 99}, "strength": 0, "seed": seed}))
            .ok()
            .body
    };
    assert_eq!(turn(json!(42)), turn(json!("42")));
}

#[test]
fn whatever_has_a_get_takes_a_body() {
    let server = Server::start();
    for (route, query, body) in [
        ("moves", "piles=4,2", json!({"piles": [4, 2]})),
        ("table", "m=3", json!({"m": 3})),
        ("graph", "piles=3", json!({"piles": 3})),
        ("line", "piles=9&m=2", json!({"piles": 9, "m": 2})),
    ] {
        assert_eq!(
            server.post(&format!("/v1/{route}"), &body).ok().body,
            server.get(&format!("/v1/{route}?{query}")).body
        );
    }
    assert_eq!(server.post("/v1/moves", &json!({"piles": vec![2; 40_000]})).ok().json()["total"], 80_000);
}

#[test]
fn a_list_of_takes_repeated_for_each_pile_is_refused_with_the_form_for_that() {
    let server = Server::start();
    server
        .get("/v1/analyze?piles=7,3&takes=1,3,4&takes=1,2")
        .refused("invalid_field", "takes=[[1,3,4],[1,2]]");
    assert_eq!(
        server.get("/v1/analyze?piles=7,3&takes=[[1,3,4],[1,2]]").ok().json()["position"]["takes"],
        json!([[1, 3, 4], [1, 2]])
    );
    assert_eq!(
        server.get("/v1/analyze?piles=7,3&takes=1&takes=3").ok().json()["position"]["takes"],
        json!([1, 3])
    );
    server
        .post("/v1/analyze", &json!({"piles": [1, 2, 3], "takes": [[1], [2]]}))
        .refused("invalid_field", "one for each");
}

#[test]
fn a_graph_is_read_in_the_forms_that_its_users_have() {
    let server = Server::start();
    let kernel = |body: &str| server.send("POST", "/v1/kernel", &[], body.as_bytes());
    let meant = kernel(r#"{"arcs": [["a", "b"], ["b", "c"]], "vertices": ["d"]}"#).ok().body;
    let node_link = r#"{"directed": true, "multigraph": false, "graph": {}, "nodes": [{"id": "a", "colour": 1}, {"id": "d"}],
        "edges": [{"source": "a", "target": "b", "weight": 2}, {"source": "b", "target": "c"}]}"#;
    for body in [
        node_link,
        &node_link.replace("edges", "links"),
        r#"{"successors": {"a": ["b"], "b": ["c"], "d": []}}"#,
        "a -> b\r\n# a note\r\nb->c\r\n\r\nd\r\n",
    ] {
        assert_eq!(kernel(body).ok().body, meant, "{body}");
    }
    kernel(&node_link.replace("true", "false")).refused("invalid_field", "a -> b");
    for body in ["digraph { a -> b }", "graph G {\n a -- b\n}", "a -- b\n", "a b\n"] {
        kernel(body).refused("malformed_body", "successors");
    }
}

#[test]
fn a_get_is_tagged_and_a_known_reply_is_not_sent_again() {
    let (server, other) = (Server::start(), Server::start());
    for target in
        ["/v1/analyze?piles=20&m=3", "/v1/graph?piles=3&format=svg", "/openapi.json", "/app", "/docs/"]
    {
        let first = server.get(target).ok();
        assert!(
            first.header("etag").starts_with("W/\"") && !first.header("cache-control").is_empty(),
            "{target}"
        );
        let again =
            other.send("GET", target, &[("if-none-match", &format!("\"x\", {}", first.header("etag")))], b"");
        assert_eq!(
            (again.status, &*again.body, again.header("etag")),
            (304, "", first.header("etag")),
            "{target}"
        );
    }
    let tag = server.get("/v1/analyze?piles=20").header("etag").to_owned();
    server
        .send("GET", "/v1/analyze?piles=20", &[("if-none-match", &tag), ("accept-language", "ru")], b"")
        .ok();
    assert_eq!(server.get("/v1/analyze?piles=x").header("etag"), "");
}

#[test]
fn a_large_reply_is_compressed_if_the_caller_asks() {
    let server = Server::start();
    for target in ["/v1/table?count=5000", "/v1/table?count=100000", "/openapi.json"] {
        let (packed, mut unpacked) =
            (server.send("GET", target, &[("accept-encoding", "br, gzip")], b"").ok(), String::new());
        GzDecoder::new(&packed.bytes[..]).read_to_string(&mut unpacked).expect("gzip");
        assert!(
            packed.header("content-encoding") == "gzip" && unpacked == server.get(target).body,
            "{target}"
        );
    }
    for (target, accepted) in [("/v1/table?count=5", "gzip"), ("/v1/table?count=5000", "gzip;q=0, br")] {
        assert_eq!(
            server.send("GET", target, &[("accept-encoding", accepted)], b"").ok().header("content-encoding"),
            ""
        );
    }
}

#[test]
fn a_gzip_body_is_read_and_limited_after_unpacking() {
    let server = Server::start();
    let send = |packed: &[u8]| server.send("POST", "/v1/analyze", &[("content-encoding", "gzip")], packed);
    let padded = |length: usize| gzipped(format!("{{\"piles\": 5}}{}", " ".repeat(length - 12)).as_bytes());
    assert_eq!(send(&padded(12)).ok().body, send(&padded(8 << 20)).ok().body);
    send(&padded((8 << 20) + 1)).refused("body_too_large", "8 MiB");
    send(b"{\"piles\": 5}").refused("malformed_body", "gzip");
    send(&gzipped(&[b' '; 1 << 20]).repeat(1_024)).refused("body_too_large", "8 MiB");
    assert!(server.megabytes("VmHWM").is_none_or(|peak| peak < 120), "a gigabyte is never unpacked");
}

#[test]
fn a_refused_type_is_not_sent_for_a_wildcard() {
    let server = Server::start();
    for (accept, sent) in [
        ("application/json;q=0, */*", "text/plain"),
        ("application/*;q=0", "text/plain"),
        ("*/*;q=0, application/json", "application/json"),
    ] {
        assert!(
            server
                .send("GET", "/v1/analyze?piles=1", &[("accept", accept)], b"")
                .ok()
                .header("content-type")
                .starts_with(sent),
            "{accept}"
        );
    }
}

#[test]
fn the_document_has_no_shape_that_client_generators_stumble_over() {
    fn check(schema: &Value) {
        let is_choice = |schema: &Value| schema.get("anyOf").or(schema.get("oneOf")).is_some();
        for parts in ["allOf", "anyOf"].iter().filter_map(|kind| schema[kind].as_array()) {
            assert!(!parts.iter().any(|part| is_choice(part) || is_choice(&part["items"])), "{schema}");
        }
        schema
            .as_object()
            .into_iter()
            .flat_map(|members| members.values())
            .chain(schema.as_array().into_iter().flatten())
            .for_each(check);
    }
    let document: Value = DOCUMENT.parse().expect("JSON");
    check(&document);
    assert_eq!(document["paths"]["/v1/table"]["get"]["parameters"][0]["schema"]["items"]["format"], "int64");
}

#[test]
fn a_link_that_a_mail_has_damaged_opens_the_same_homework_in_its_language() {
    let server = Server::start();
    let order = json!({"seed": "s", "pupils": 1, "lang": "ru", "questions": [{"m": 3}]});
    let homework = server.post("/v1/homework", &order).ok().json();
    let link = homework["pupils"][0]["link"].as_str().expect("a link");
    let partly = link.replace('#', "%23");
    let wholly = partly.replace('?', "%3F").replace('=', "%3d").replace('&', "%26");
    for encoded in [&partly, &wholly] {
        assert_eq!(server.get(&format!("/{encoded}")).header("location"), link);
    }
    let opened = |link: &str| server.post("/v1/homework/answer", &json!({"link": link})).ok().json();
    for damaged in [partly, wholly, link.replace('&', "&amp;"), format!("{link}."), format!("({link}), ")] {
        assert_eq!(opened(&damaged), opened(link), "{damaged}");
    }
}
