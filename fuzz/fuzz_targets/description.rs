//! Any text as a ruleset: parsed, compiled and run, for as long as a request thread would.

#![no_main]

use std::sync::LazyLock;

use bachet::internals::Service;
use serde_json::json;

static SERVICE: LazyLock<Service> = LazyLock::new(|| Service::new(0));

libfuzzer_sys::fuzz_target!(|ruleset: &str| {
    let position = |piles| json!({"piles": piles, "ruleset": ruleset});
    let (small, huge) = (position(json!([3, 2])), position(json!([i64::MAX])));
    for (path, body) in [
        ("analyze", small.clone()),
        ("analyze", huge),
        ("survey", json!({"piles": "0..3", "ruleset": ruleset, "poor_move": true, "length": "1..3"})),
        ("play", json!({"position": small, "move": {"pile": 1, "take": 1}, "strength": 0})),
    ] {
        assert_ne!(SERVICE.call_if_quick(&format!("/v1/{path}"), Some(body.to_string().as_bytes())).0, 500);
    }
});
