//! Any text as the query of each GET route, and as a body.

#![no_main]

use std::sync::LazyLock;

use bachet::internals::Service;

static SERVICE: LazyLock<Service> = LazyLock::new(|| Service::new(64 << 20));

libfuzzer_sys::fuzz_target!(|text: &str| {
    for path in ["analyze", "survey", "moves", "table", "graph", "exercises", "line"] {
        assert_ne!(SERVICE.call_if_quick(&format!("/v1/{path}?{text}"), None).0, 500);
    }
    for path in [
        "analyze",
        "survey",
        "play",
        "kernel?format=svg",
        "kernel/sum?format=dot",
        "grade/batch",
        "review",
        "analyze/batch",
        "homework?format=html&key=true",
        "homework?format=moodle",
        "homework?format=csv",
    ] {
        assert_ne!(SERVICE.call_if_quick(&format!("/v1/{path}"), Some(text.as_bytes())).0, 500);
    }
});
