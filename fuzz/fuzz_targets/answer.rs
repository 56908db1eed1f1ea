//! Any text in every part of an answer gets a verdict.

#![no_main]

use std::sync::LazyLock;

use bachet::internals::Service;
use serde_json::json;

static SERVICE: LazyLock<Service> = LazyLock::new(|| Service::new(64 << 20));

libfuzzer_sys::fuzz_target!(|text: &str| {
    let answer =
        json!({"status": text, "move": text, "winning_moves": text, "nim_sum": text, "losing_sizes": text});
    for piles in [json!(23), json!([4, 2])] {
        let request = json!({"position": {"piles": piles, "m": 3}, "answer": answer, "reveal": true});
        assert_eq!(SERVICE.call("/v1/grade", Some(request.to_string().as_bytes())).0, 200);
    }
});
