//! How requests are read and replies chosen, shown on `/v1/analyze`.

use serde_json::{Value, json};

use crate::client::{DOCUMENT, Server, assert_matches_schema};
use crate::search::{items, query};

#[test]
fn fort_boyard_comes_back_whole() {
    let mut reply = Server::start().get("/v1/analyze?piles=20&m=3&convention=misere").ok().json();
    let explanation =
        reply.as_object_mut().and_then(|reply| reply.remove("explanation")).expect("an explanation");
    let take_3 = json!({"pile": 1, "take": 3, "leaves": 17});
    let expected = json!({
        "position": {"piles": [20], "m": 3, "convention": "misere"}, "status": "win", "game_over": false,
        "best_move": take_3, "winning_moves": [take_3], "winning_move_count": 1,
            "winning_moves_complete": true, "length": 10,
        "method": "congruence", "grundy": [0], "nim_sum": 0,
    });
    assert_eq!(reply, expected);
    let kinds: Value = items(&explanation["steps"]).iter().map(|step| step["kind"].clone()).collect();
    assert_eq!(kinds, json!(["rules", "theory", "values", "move", "strategy", "theory"]));
}

#[test]
fn every_way_to_write_a_position_gives_the_same_reply() {
    let server = Server::start();
    let plain = server.get("/v1/analyze?piles=3,5,70&m=4&convention=misere").ok().body;
    for query in [
        "piles=3&piles=5&piles=70&m=4&convention=last_loses",
        "piles=[3,+5,+70]&m=4,4,4&min=1&convention=+MISERE+",
        "piles=(3;5;70;)&m=[4]&convention=mis%C3%A8re&method=Auto&explain=TRUE",
        "piles=3%205%2070.0&m=4&convention=misere&lang=EN&format=json",
    ] {
        assert_eq!(server.get(&format!("/v1/analyze?{query}")).body, plain, "{query}");
    }
    for body in [
        r#"{"piles": [3, 5, 70], "m": 4, "convention": "misere"}"#,
        r#"{"piles": ["3", 5.0, 7e1], "m": ["4"], "min": null, "takes": null, "convention": "Misère"}"#,
        "\u{feff} {\"convention\": \"mis\\u0065re\", \"m\": 400e-2,\r\n\"piles\": [3, 5, 70]}\n",
    ] {
        let form = [("content-type", "application/x-www-form-urlencoded")];
        assert_eq!(server.send("POST", "/v1/analyze", &form, body.as_bytes()).body, plain, "{body}");
    }
}

#[test]
fn no_integer_is_rounded() {
    let server = Server::start();
    for (written, read) in [
        ("9007199254740991.0", 9_007_199_254_740_991_u64),
        ("9007199254740992.0", 1 << 53),
        ("9007199254740993", (1 << 53) + 1),
        ("\"9223372036854775807\"", (1 << 63) - 1),
        ("-0", 0),
    ] {
        let reply =
            server.send("POST", "/v1/analyze", &[], format!(r#"{{"piles": {written}}}"#).as_bytes()).ok();
        assert_eq!(reply.json()["position"]["piles"], json!([read]));
    }
}

#[test]
fn the_position_comes_back_in_a_canonical_form_that_can_be_sent_again() {
    let server = Server::start();
    for (query, canonical) in [
        ("piles=7", json!({"piles": [7], "convention": "normal"})),
        (
            "piles=7,8&m=3,3&min=1&convention=last_wins",
            json!({"piles": [7, 8], "m": 3, "convention": "normal"}),
        ),
        ("piles=7,8&m=3,4&min=2", json!({"piles": [7, 8], "m": [3, 4], "min": 2, "convention": "normal"})),
        ("piles=7&takes=5,2,2,7", json!({"piles": [7], "takes": [2, 5, 7], "convention": "normal"})),
        (
            "piles=7&takes=3,2,4&method=congruence",
            json!({"piles": [7], "takes": [2, 3, 4], "convention": "normal"}),
        ),
        ("piles=7&takes=+Squares", json!({"piles": [7], "takes": "squares", "convention": "normal"})),
    ] {
        let reply = server.get(&format!("/v1/analyze?{query}")).ok().json();
        assert_eq!(reply["position"], canonical);
        assert_eq!(server.post("/v1/analyze", &canonical).json(), reply);
    }
}

#[test]
fn format_and_language_follow_the_query_then_the_headers() {
    let server = Server::start();
    for (query, accept, accept_language, media_type, word) in [
        ("", "*/*", "*", "application/json", "win"),
        (
            "",
            "text/html,application/xml;q=0.9,*/*;q=0.8",
            "de, ru-RU;q=0.8, en;q=0.5",
            "application/json",
            "выигрышная",
        ),
        ("", "application/json;q=0.5, text/*", "ru;q=0.1, vi", "text/plain", "thắng"),
        ("", "text/plain;q=0", "ru;q=0", "application/json", "This is a win"),
        ("", "nonsense", ";;", "application/json", "This is a win"),
        ("&format=text&lang=vi", "application/json", "ru", "text/plain", "thắng"),
    ] {
        let reply = server
            .send(
                "GET",
                &format!("/v1/analyze?piles=1{query}"),
                &[("accept", accept), ("accept-language", accept_language)],
                b"",
            )
            .ok();
        assert!(
            reply.header("content-type").starts_with(media_type) && reply.body.contains(word),
            "{accept}: {}",
            reply.body
        );
        assert_eq!(reply.header("vary"), "Accept, Accept-Encoding, Accept-Language");
    }
    assert!(server.post("/v1/analyze?format=text&lang=ru", &json!({"piles": 1})).body.starts_with("Позиция"));
    assert_eq!(server.get("/v1/table").header("vary"), "Accept, Accept-Encoding, Accept-Language");
}

#[test]
fn explain_false_omits_the_explanation() {
    let server = Server::start();
    assert!(server.get("/v1/analyze?piles=1&explain=false").ok().json().get("explanation").is_none());
    assert_eq!(server.get("/v1/analyze?piles=1&explain=false&format=text").body.lines().count(), 1);
}

#[test]
fn the_served_document_is_the_one_that_is_checked_in() {
    let served = Server::start().get("/openapi.json").ok().body;
    assert!(served == DOCUMENT, "run: cargo run -- openapi > openapi/openapi.json");
}

#[test]
fn every_example_in_the_document_fits_its_schema_and_is_answered() {
    let (server, document) = (Server::start(), DOCUMENT.parse::<Value>().expect("JSON"));
    let mut answered = 0;
    for (path, operations) in document["paths"].as_object().expect("paths") {
        for (method, operation) in operations.as_object().expect("operations") {
            let parameters = operation["parameters"]
                .as_array()
                .into_iter()
                .flatten()
                .filter(|parameter| !parameter["example"].is_null());
            let examples = parameters
                .map(|parameter| (parameter["name"].as_str().expect("a name"), parameter["example"].clone()));
            let content = &operation["requestBody"]["content"];
            let body = match &content["application/json"]["example"] {
                Value::Null => content["text/csv"]["example"].as_str().unwrap_or("").to_owned(),
                example => {
                    assert_matches_schema(
                        &format!(
                            "/paths/{}/post/requestBody/content/application~1json/schema",
                            path.replace('/', "~1")
                        ),
                        example,
                    );
                    example.to_string()
                }
            };
            server
                .send(
                    &method.to_uppercase(),
                    &format!("{path}?{}", query(&examples.collect())),
                    &[],
                    body.as_bytes(),
                )
                .ok();
            answered += 1;
        }
    }
    assert_eq!(answered, 37);
}
