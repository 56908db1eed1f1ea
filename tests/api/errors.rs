//! Every error is a problem that names its cause.

use serde_json::{Value, json};

use crate::client::{Server, rest_of};

#[test]
fn each_bad_request_is_refused_with_its_field_and_cause() {
    let server = Server::start();
    for line in include_str!("../data/bad-requests.jsonl").lines() {
        let (target, body, code, field, cause): (String, Option<String>, String, Value, String) =
            serde_json::from_str(line).expect("a case");
        let reply = server.send(
            if body.is_some() { "POST" } else { "GET" },
            &target,
            &[],
            body.unwrap_or_default().as_bytes(),
        );
        assert_eq!(reply.refused(&code, &cause)["field"], field, "{line}");
        assert_eq!(
            reply.status,
            if ["invalid_field", "malformed_body"].contains(&&*code) { 400 } else { 422 }
        );
    }
}

#[test]
fn each_bad_request_has_a_plain_message_in_the_callers_language() {
    let server = Server::start();
    let with_no_cause =
        ["This cannot be used.", "What was sent cannot be read.", "beyond a limit of the service"];
    for line in include_str!("../data/bad-requests.jsonl").lines().filter(|line| !line.contains("lang")) {
        let (target, body, ..): (String, Option<String>, Value, Value, Value) =
            serde_json::from_str(line).expect("a case");
        let [english, russian, vietnamese] = ["en", "ru", "vi"].map(|lang| {
            let (method, body) =
                (if body.is_some() { "POST" } else { "GET" }, body.as_deref().unwrap_or_default());
            let reply = server.send(method, &target, &[("Accept-Language", lang)], body.as_bytes()).json();
            reply["message"].as_str().expect(line).to_owned()
        });
        assert!(
            !english.contains('`') && !with_no_cause.iter().any(|words| english.contains(words)),
            "{english}"
        );
        assert!(russian.contains(|sign| ('а'..='я').contains(&sign)), "{russian}");
        assert!(!vietnamese.is_ascii() && vietnamese != english && vietnamese != russian, "{vietnamese}");
    }
    for (reply, message) in [
        (
            server.get("/v1/analyze?piles=x&lang=ru"),
            "Кучи: «x» сюда не подходит. Напишите целое число, например 20.",
        ),
        (server.post("/v1/analyze", &json!({"pils": 1, "lang": "ru"})), "«pils»: "),
        (server.get("/nothing?lang=vi"), "Không có gì ở địa chỉ này."),
    ] {
        assert!(
            reply.json()["message"].as_str().is_some_and(|told| told.starts_with(message)),
            "{}",
            reply.body
        );
    }
}

#[test]
fn a_problem_has_these_members_and_no_others() {
    let expected = json!({
        "type": "urn:bachet:problem:invalid_field", "title": "A field is invalid", "status": 400, "code": "invalid_field", "field": "piles[2]",
        "detail": "`piles[2]`: -3 is negative, which cannot be.",
        "message": "Piles, item 3: -3 is negative, which cannot be.",
    });
    assert_eq!(Server::start().post("/v1/analyze", &json!({"piles": [1, 2, -3]})).json(), expected);
}

#[test]
fn unknown_routes_and_methods_are_problems_too() {
    let server = Server::start();
    for target in
        ["/v2/analyze", "/v1/analyze/x", "/app/nothing.js", "/docs/nothing.js", "/docs/..%2FCargo.toml"]
    {
        assert_eq!(server.get(target).refused("not_found", "/docs")["status"], 404);
    }
    for (method, target, allow) in [
        ("DELETE", "/v1/analyze", "GET, HEAD, POST"),
        ("GET", "/v1/play", "POST"),
        ("POST", "/healthz", "GET, HEAD"),
        ("OPTIONS", "/v1/table", "GET, HEAD, POST"),
    ] {
        let reply = server.send(method, target, &[], b"");
        assert_eq!(reply.refused("method_not_allowed", allow)["status"], 405);
        assert_eq!(reply.header("allow"), allow);
    }
    assert_eq!(server.send("HEAD", "/v1/analyze?piles=1", &[], b"").ok().body, "");
}

#[test]
fn bytes_that_are_not_text_are_malformed() {
    Server::start()
        .send("POST", "/v1/analyze", &[], b"{\"piles\": \"\xff\"}")
        .refused("malformed_body", "UTF-8");
}

#[test]
fn a_stalled_body_times_out_while_other_requests_go_on() {
    let server = Server::with(&["--workers", "1"]);
    let stalled =
        server.begin("POST /v1/analyze HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\n{\"piles\"");
    server.get("/v1/analyze?piles=1").ok();
    let reply = rest_of(stalled);
    assert!(reply.starts_with("HTTP/1.1 408") && reply.contains(r#""code":"timeout""#), "{reply}");
}
