//! `/v1/grade/batch`

use serde_json::{Value, json};

use crate::client::Server;
use crate::search::items;

fn column(reply: &Value, pointer: &str) -> Value {
    items(&reply["results"])
        .iter()
        .map(|result| result.pointer(pointer).cloned().unwrap_or(Value::Null))
        .collect()
}

/// A submission whose table has ten million sizes, or that would need more.
fn heavy(takes: u64, size: u64) -> Value {
    json!({"position": {"piles": size, "takes": [1, 6_000_000 + 2 * takes]}, "answer": {"status": "win"}})
}

#[test]
fn a_bad_submission_spoils_no_other() {
    let submissions = json!([
        {"id": "a", "answer": {"status": "win", "move": 3}},
        {"id": 2, "answer": {"status": "win"}},
        {"id": "c", "position": {"piles": 5, "m": 0}, "answer": {}},
        {"name": "D", "id": "d", "answer": {}},
        {"position": {"piles": 8, "m": 3}, "answer": {"status": "loss", "move": "none"}},
        7,
        {"id": "g", "answer": {"move": 17}},
        {"id": "h"},
    ]);
    let request = json!({"position": {"piles": 20, "m": 3, "convention": "misere"}, "submissions": submissions, "reveal": true, "lang": "ru"});
    let reply = Server::start().post("/v1/grade/batch", &request).ok().json();
    assert_eq!(column(&reply, "/id"), json!(["a", 2, "c", "d", null, null, "g", "h"]));
    assert_eq!(column(&reply, "/score"), json!([1.0, 0.5, null, null, 1.0, null, 0.0, null]));
    let fields = json!([
        null,
        null,
        "submissions[2].position.m",
        "submissions[3].name",
        null,
        "submissions[5]",
        null,
        "submissions[7].answer"
    ]);
    assert_eq!(column(&reply, "/error/field"), fields);
    assert_eq!(
        reply["summary"],
        json!({"graded": 4, "errors": 4, "unreadable": 0, "mean_score": 0.625, "mistakes": {"gave_remaining": 1}})
    );
    assert_eq!(reply["results"][0]["parts"]["move"]["feedback"], "Верно.");
}

#[test]
fn the_mean_of_none_is_null() {
    let reply =
        Server::start().post("/v1/grade/batch", &json!({"submissions": [{"answer": {}}]})).ok().json();
    assert_eq!(reply["results"][0]["error"]["field"], "submissions[0].position");
    assert_eq!(
        reply["summary"],
        json!({"graded": 0, "errors": 1, "unreadable": 0, "mean_score": null, "mistakes": {}})
    );
}

#[test]
#[ignore = "slow"]
fn each_set_of_rules_is_charged_once_whatever_the_cache_holds() {
    for cache_mb in ["0", "256"] {
        let server = Server::with(&["--cache-mb", cache_mb]);
        let batch =
            |submissions: Vec<Value>| server.post("/v1/grade/batch", &json!({"submissions": submissions}));

        let same_rules = (0..200).map(|index| heavy(0, 50_000 * (index + 1)));
        let alone_over = (0..40).map(|index| heavy(index % 2, 10_u64.pow(18)));
        let reply = batch(alone_over.chain(same_rules).collect()).ok().json();
        assert_eq!(json!([reply["summary"]["graded"], reply["summary"]["errors"]]), json!([200, 40]));
        assert_eq!(reply["results"][0]["error"]["code"], "beyond_limits");

        batch((0..70).map(|takes| heavy(takes, 9_000_000)).collect()).refused("beyond_limits", "work budget");
    }
}

#[test]
fn hopeless_submissions_cannot_make_work_without_end() {
    let server = Server::start();
    let batch = |count| {
        server.post(
            "/v1/grade/batch",
            &json!({"submissions": (0..count).map(|takes| heavy(takes, 1 << 60)).collect::<Vec<_>>()}),
        )
    };
    assert_eq!(batch(8).ok().json()["summary"]["errors"], 8);
    batch(9).refused("beyond_limits", "More than 8");
}

#[test]
fn a_class_with_different_small_rules_fits_the_budget() {
    let submission = |index: u64| json!({"position": {"piles": [30, 40], "takes": [1 + index % 50, 60 + index / 50]}, "answer": {"move": "none"}});
    let reply = Server::start()
        .post("/v1/grade/batch", &json!({"submissions": (0..20_000).map(submission).collect::<Vec<_>>()}));
    assert_eq!(reply.ok().json()["summary"]["graded"], 20_000);
}

#[test]
fn a_batch_is_not_refused_for_the_sake_of_lengths() {
    let positions: Vec<Value> = (0..200).map(|index| json!({"piles": 900_000 + index, "min": 2})).collect();
    let reply = Server::start().post("/v1/analyze/batch", &json!({"positions": positions})).ok().json();
    assert_eq!(json!([reply["results"][0]["length"], reply["results"][199]["status"]]), json!([1, "win"]));
}
