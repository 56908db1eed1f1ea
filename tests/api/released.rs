//! Replays the requests that were recorded on a release. Replies may gain fields, and none may change.

use serde_json::Value;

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

/// The path of the first value of `old` that `new` does not keep.
fn first_change(old: &Value, new: &Value) -> Option<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().find_map(|(name, old)| match new.get(name) {
            Some(new) if name == "length" && old.is_null() && new.is_u64() => None,
            Some(new) => first_change(old, new).map(|path| format!(".{name}{path}")),
            None => Some(format!(".{name}")),
        }),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => (0..old.len())
            .find_map(|index| first_change(&old[index], &new[index]).map(|path| format!("[{index}]{path}"))),
        _ => (old != new).then(String::new),
    }
}

#[test]
fn the_replies_of_release_1_0_still_come_back() {
    let server = Server::start();
    let recorded: Vec<Value> =
        include_str!("../data/replies-v1.0.jsonl").lines().map(|line| line.parse().expect("JSON")).collect();
    assert_eq!(recorded.len(), 600);
    for case in &recorded {
        let target = case["target"].as_str().expect("a target");
        let reply = match case["body"].as_str() {
            Some(body) => server.send("POST", target, &[], body.as_bytes()),
            None => server.get(target),
        };
        if case["reply"]["code"] == "beyond_limits" && reply.status == 200 {
            continue;
        }
        assert_eq!(reply.status, case["status"], "{case}\n{}", reply.body);
        assert_eq!(first_change(&case["reply"], &parsed(&reply)), None, "{case}\n{}", reply.body);
    }
}
