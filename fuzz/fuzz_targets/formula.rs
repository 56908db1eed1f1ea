//! A ruleset and a claim, with a `#` between them, through the prover. A ruling must agree with a search.

#![no_main]

use std::sync::LazyLock;

use bachet::internals::Service;
use serde_json::{Value, json};

static SERVICE: LazyLock<Service> = LazyLock::new(|| Service::new(16 << 20));

fn call(path: &str, body: &Value) -> Value {
    let (status, reply) = SERVICE.call(path, Some(body.to_string().as_bytes()));
    assert_ne!(status, 500);
    serde_json::from_slice(&reply).expect("JSON")
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (ruleset, claim) = text.split_once('#').unwrap_or(("-1, -2", text));
    let reply = call("/v1/formula", &json!({"ruleset": ruleset, "claim": claim}));
    let counterexample = &reply["claim"]["counterexample"];
    let is_small = |piles: &Vec<Value>| piles.iter().all(|size| size.as_u64() < Some(20));
    if reply["proved"] == true && counterexample["piles"].as_array().is_some_and(is_small) {
        let position = json!({"ruleset": ruleset, "piles": counterexample["piles"], "method": "graph"});
        let searched = &call("/v1/analyze", &position)["status"];
        assert!(searched.is_null() || *searched == counterexample["status"]);
    }
});
