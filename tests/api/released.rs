//! Replays the requests that were recorded on a release, and checks what the manual promises of their replies.

use serde_json::{Map, Value};

use crate::client::{Reply, Server};

/// A sheet becomes a list of rows, each by its headers.
fn parsed(reply: &Reply) -> Value {
    let Some(sheet) = reply.body.strip_prefix('\u{feff}') else { return reply.json() };
    let header = sheet.lines().next().expect("a header");
    let separator = b",;\t".iter().max_by_key(|&&sign| header.matches(char::from(sign)).count());
    let mut rows =
        csv::ReaderBuilder::new().delimiter(*separator.expect("a separator")).from_reader(sheet.as_bytes());
    let headers = rows.headers().expect("a header").clone();
    rows.records().map(|row| headers.iter().zip(&row.expect("a row")).collect::<Value>()).collect()
}

/// Whether a later release may give another value for this member of a recorded object.
fn may_change(name: &str, old: &Map<String, Value>, new: &Value, request: &str) -> bool {
    let is_now_known = |name: &str| old.get(name).is_some_and(Value::is_null) && !new[name].is_null();
    let was_from_the_horizon = old.get("winning_moves_complete") == Some(&Value::Bool(false));
    // A length is promised for a small game, which `tests/maths` checks, and else only to the graph method.
    let may_be_null = request.contains("\"ruleset\"") && !request.contains("\"graph\"");
    let has_lost_its_length = may_be_null && new.get("length").is_some_and(Value::is_null);
    let is_a_loss = old.get("status").or(old.get("status_before")).is_some_and(|status| status == "loss");
    match name {
        "length" | "best_move" if has_lost_its_length && old.get("length").is_some_and(Value::is_u64) => true,
        "length" | "grundy" | "nim_sum" | "period" => is_now_known(name),
        // Without a length, the best move was only the first that would do.
        // In a loss the manual promises any move that holds out longest, which `tests/maths` checks.
        "best_move" => is_now_known("length") || is_a_loss && request.contains("\"ruleset\""),
        "winning_moves" | "winning_move_count" | "winning_moves_complete" => {
            was_from_the_horizon && new["winning_move_count"].is_u64()
        }
        "outcome" | "wins" => old.get("outcome").is_some_and(|outcome| outcome == "unknown"),
        // Release 1.1 called a take illegal if it fits several moves.
        "verdict" | "mistake" => {
            old.get("mistake").is_some_and(|slip| slip == "illegal_move") && new["verdict"] == "unreadable"
        }
        "method" => request.contains("\"ruleset\"") && !request.contains("\"graph\""),
        "proved" => old.contains_key("claim") && new["proved"] == true,
        "claim" => old["claim"]["verdict"] == "undecided",
        _ => false,
    }
}

/// The path of the first value of `old` that `new` does not keep.
fn first_change(old: &Value, new: &Value, request: &str) -> Option<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(_)) => old.iter().find_map(|(name, was)| match new.get(name) {
            Some(_) if may_change(name, old, new, request) => None,
            Some(now) => first_change(was, now, request).map(|path| format!(".{name}{path}")),
            None => Some(format!(".{name}")),
        }),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            (0..old.len()).find_map(|index| {
                first_change(&old[index], &new[index], request).map(|path| format!("[{index}]{path}"))
            })
        }
        _ => (old != new).then(String::new),
    }
}

fn replay(recorded: &str, count: usize) {
    let server = Server::start();
    let recorded: Vec<Value> = recorded.lines().map(|line| line.parse().expect("JSON")).collect();
    assert_eq!(recorded.len(), count);
    for case in &recorded {
        let (target, body) = (case["target"].as_str().expect("a target"), case["body"].as_str());
        let reply = match body {
            Some(body) => server.send("POST", target, &[], body.as_bytes()),
            None => server.get(target),
        };
        if case["reply"]["code"] == "beyond_limits" && reply.status == 200 {
            continue;
        }
        assert_eq!(reply.status, case["status"], "{case}\n{}", reply.body);
        let change = first_change(&case["reply"], &parsed(&reply), body.unwrap_or_default());
        assert_eq!(change, None, "{case}\n{}", reply.body);
    }
}

#[test]
fn the_replies_of_release_1_0_still_come_back() {
    replay(include_str!("../data/replies-v1.0.jsonl"), 600);
}

#[test]
#[ignore = "slow"]
fn the_replies_of_release_1_1_still_come_back() {
    replay(include_str!("../data/replies-v1.1.jsonl"), 605);
}

#[test]
fn the_replies_of_release_1_2_still_come_back() {
    replay(include_str!("../data/replies-v1.2.jsonl"), 202);
}

#[test]
#[ignore = "slow"]
fn a_draw_that_asks_what_play_can_reach_is_the_same_at_any_effort() {
    for flags in [&[][..], &["--effort", "4"]] {
        let server = Server::with(flags);
        for line in include_str!("../data/exercises-v2-reach.jsonl").lines() {
            let case: Value = line.parse().expect("JSON");
            let reply = server.post("/v1/exercises", &case["query"]).ok().json();
            let rows = reply["exercises"].as_array().expect("rows");
            let piles: Value = rows.iter().map(|row| row["position"]["piles"].clone()).collect();
            assert_eq!(piles, case["piles"], "{flags:?}: {}", case["query"]);
        }
    }
}
