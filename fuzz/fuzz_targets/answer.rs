//! Any text in every part of an answer gets a verdict.

#![no_main]

use std::sync::LazyLock;

use bachet::internals::Service;
use serde_json::json;

static SERVICE: LazyLock<Service> = LazyLock::new(|| Service::new(64 << 20));

const PARTS: [&str; 10] = [
    "status",
    "move",
    "winning_moves",
    "nim_sum",
    "losing_sizes",
    "grundy_values",
    "kernel",
    "starts",
    "game",
    "formula",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let answer: serde_json::Map<_, _> = PARTS.iter().map(|&part| (part.to_owned(), json!(text))).collect();
    for (kind, subject) in [
        ("position", json!({"piles": 9, "m": 3})),
        ("position", json!({"piles": [3, 2], "m": 3})),
        ("position", json!({"piles": 4, "ruleset": "kayles"})),
        ("survey", json!({"piles": "1..4,1..4", "outcome": "loss"})),
    ] {
        let request = json!({kind: subject, "answer": answer, "reveal": true});
        assert_eq!(SERVICE.call("/v1/grade", Some(request.to_string().as_bytes())).0, 200);
    }
});
