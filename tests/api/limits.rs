//! Every stated limit, from both sides.

use serde_json::{Value, json};

use crate::client::{Reply, Server, rest_of};

#[track_caller]
fn assert_limit(limit: usize, code: &str, request: impl Fn(usize) -> Reply) {
    request(limit).ok();
    request(limit + 1).refused(code, &limit.to_string());
}

fn isolated(vertices: usize) -> Value {
    json!({"arcs": [], "vertices": (0..vertices).collect::<Vec<_>>()})
}

fn with_arcs(arcs: usize, width: usize) -> Value {
    json!({"arcs": (0..arcs).map(|arc| [width + arc / width, arc % width]).collect::<Vec<_>>()})
}

#[test]
fn counts_in_a_request() {
    let server = Server::start();
    assert_limit(200_000, "beyond_limits", |count| {
        server.post("/v1/analyze", &json!({"piles": vec![1; count]}))
    });
    assert_limit(1_000, "beyond_limits", |count| {
        server.post("/v1/analyze", &json!({"piles": 9, "takes": (0..3 * count).map(|take| 2 + 2 * (take % count)).collect::<Vec<_>>()}))
    });
    assert_limit(10_000, "invalid_field", |count| {
        server.get(&format!("/v1/moves?piles=20000&limit={count}"))
    });
    assert_limit(100_000, "invalid_field", |count| server.get(&format!("/v1/table?count={count}")));
    assert_limit(5_000, "invalid_field", |count| server.get(&format!("/v1/exercises?seed=x&count={count}")));
    assert_limit(20, "invalid_field", |count| {
        server.get(&format!("/v1/exercises?seed=x&pile_count={count}"))
    });
    assert_limit(20_000, "beyond_limits", |count| {
        server.post(
            "/v1/grade/batch",
            &json!({"position": {"piles": 1}, "submissions": vec![json!({"answer": {}}); count]}),
        )
    });
    let sheet = |text: String| server.send("POST", "/v1/grade/sheet?piles=1", &[], text.as_bytes());
    assert_limit(20_000, "beyond_limits", |count| {
        sheet(format!("title\nstatus\n{}", "win\n\n".repeat(count)))
    });
    assert_limit(16_384, "beyond_limits", |count| sheet(format!("status{}\nwin\n", ",".repeat(count - 1))));
}

#[test]
fn sizes_of_a_table() {
    let server = Server::start();
    let analyze = |takes: &str, size| server.get(&format!("/v1/analyze?takes={takes}&piles={size}"));
    // The largest table of squares takes a minute in a test build; the outside check `limits` runs it.
    analyze("squares", 4_000_001).refused("beyond_limits", "4000000");
    assert_limit(10_000_000, "beyond_limits", |size| analyze("fibonacci", size));
    assert_limit(10_000_000, "beyond_limits", |size| analyze("1,6000000", size));
    assert_limit(10_000_000, "beyond_limits", |size| analyze("primes", size));
    server.get("/v1/analyze?ruleset=grundy&piles=1048577").refused("beyond_limits", "1048576");
    assert_limit(31_622, "beyond_limits", |size| {
        server.get(&format!("/v1/analyze?method=graph&piles={size}"))
    });
}

#[test]
fn the_largest_table_and_the_most_moves_fit_one_budget() {
    let server = Server::start();
    // The squares up to 10^6 are 1,000 takes, and only an odd count of equal piles is a win.
    let piles = |count: usize| json!({"piles": vec![1_000_000; count], "takes": "squares", "explain": false});
    assert_eq!(server.post("/v1/analyze", &piles(199_999)).ok().json()["status"], "win");
    let primes =
        |count: usize| server.post("/v1/analyze", &json!({"piles": vec![100_000; count], "takes": "primes"}));
    // There are 9,592 primes below 10^5.
    assert_eq!(primes(26_063).ok().json()["status"], "win");
    primes(26_065).refused("beyond_limits", "250000000");
}

#[test]
fn sizes_of_a_graph() {
    let server = Server::start();
    assert_limit(100_000, "beyond_limits", |count| server.post("/v1/kernel", &isolated(count)));
    assert_limit(100_000, "beyond_limits", |count| {
        server.post("/v1/kernel", &json!({"arcs": (1..count).map(|to| [0, to]).collect::<Vec<_>>()}))
    });
    assert_limit(300_000, "beyond_limits", |count| server.post("/v1/kernel", &with_arcs(count, 1_000)));
    assert_limit(256, "beyond_limits", |bytes| {
        server.post("/v1/kernel", &json!({"arcs": [["x".repeat(bytes), "y"]]}))
    });
    assert_limit(200, "beyond_limits", |count| server.post("/v1/kernel?format=svg", &isolated(count)));
    assert_limit(1_500, "beyond_limits", |count| server.post("/v1/kernel?format=svg", &with_arcs(count, 50)));
    assert_limit(100_000, "beyond_limits", |count| server.get(&format!("/v1/graph?m=1&piles={}", count - 1)));
    assert_limit(200, "beyond_limits", |count| {
        server.get(&format!("/v1/graph?format=svg&m=1&piles={}", count - 1))
    });
    // Nim on 54 has 1,485 arcs, and on 55 has 1,540.
    server.get("/v1/graph?format=svg&piles=54").ok();
    server.get("/v1/graph?format=svg&piles=55").refused("beyond_limits", "1500");
    server.get("/v1/graph?piles=1000000000000000000,5").refused("beyond_limits", "100000");
    server.get(&format!("/v1/graph?piles=10{}", ",0".repeat(127))).ok();
    server.get(&format!("/v1/graph?piles=100{}", ",0".repeat(127))).refused("beyond_limits", "256");
}

#[test]
fn sizes_of_a_sum() {
    let server = Server::start();
    let sum = |graphs: Vec<Value>| server.post("/v1/kernel/sum", &json!({"graphs": graphs}));
    sum(vec![isolated(10); 5]).ok();
    sum(vec![isolated(11), isolated(9_091)]).refused("beyond_limits", "100000");
    sum(vec![isolated(2); 64]).refused("beyond_limits", "100000");
    sum(vec![with_arcs(1_000, 50), isolated(300)]).ok();
    sum(vec![with_arcs(1_000, 50), isolated(301)]).refused("beyond_limits", "300000");
    assert_limit(256, "beyond_limits", |bytes| {
        sum(vec![json!({"arcs": [], "vertices": ["x".repeat(bytes - 2)]}), isolated(1)])
    });
    // The loop adds one arc at each of the other graph's 1,299 vertices.
    assert_limit(300_000, "beyond_limits", |arcs| {
        sum(vec![json!({"arcs": [[0, 0]]}), with_arcs(arcs - 1_299, 1_000)])
    });
    // Five loops at each of 100,000 vertices are only 100,000 arcs.
    sum(vec![json!({"arcs": (0..10).map(|vertex| [vertex, vertex]).collect::<Vec<_>>()}); 5]).ok();
    assert_eq!(sum([vec![isolated(10); 20], vec![isolated(0)]].concat()).ok().json()["vertices"], json!([]));
}

#[test]
fn a_body_may_have_8_mib() {
    let server = Server::start();
    let padded = |bytes: usize| format!(r#"{{"piles": 1}}{}"#, " ".repeat(bytes - 12));
    server.send("POST", "/v1/analyze", &[], padded(8 << 20).as_bytes()).ok();
    let over = padded((8 << 20) + 1);
    let head = "POST /v1/analyze HTTP/1.1\r\nHost: x\r\nConnection: close\r\n";
    // A declared length is refused before the body is sent, and an undeclared one as it passes the limit.
    for request in [
        format!("{head}Content-Length: {}\r\n\r\n", over.len()),
        format!("{head}Transfer-Encoding: chunked\r\n\r\n{:x}\r\n{over}\r\n0\r\n\r\n", over.len()),
    ] {
        let reply = rest_of(server.begin(&request));
        assert!(reply.starts_with("HTTP/1.1 413") && reply.contains("body_too_large"), "{reply}");
    }
    server.send("POST", "/v1/analyze", &[], over.as_bytes()).refused("body_too_large", "8 MiB");
}

#[test]
fn a_reply_may_have_64_mib() {
    let server = Server::start();
    let batch = |count| {
        let submissions = vec![json!({"answer": {"winning_moves": []}}); count];
        server.post(
            "/v1/grade/batch",
            &json!({"position": {"piles": vec![1; 1_001]}, "reveal": true, "submissions": submissions}),
        )
    };
    assert!(batch(2_000).ok().body.len() > 60 << 20);
    batch(2_100).refused("beyond_limits", "64 MiB");
}

#[test]
fn sizes_of_a_description_and_its_search() {
    let server = Server::start();
    let analyze = |piles: Value, ruleset: &str| {
        server.post("/v1/analyze", &json!({"piles": piles, "ruleset": ruleset}))
    };
    assert_limit(2_000, "invalid_field", |length| analyze(json!(3), &format!("{:length$}", "-1")));
    assert_limit(32, "invalid_field", |depth| {
        analyze(json!(3), &format!("-{}1{}", "(".repeat(depth), ")".repeat(depth)))
    });
    // The product keeps a proof from answering.
    analyze(json!(2_500_000), "-1; win if total*total == 0").ok();
    analyze(json!(2_500_001), "-1; win if total*total == 0").refused("beyond_limits", "more positions");
    // A pile of n has n²/4 moves in all. Past the limit on moves, the verdict comes without a length.
    let halving = |pile: u64| {
        let ruleset = "-k for k in 1..n/2; win if total*total == 1";
        let reply = server
            .post("/v1/analyze", &json!({"piles": pile, "ruleset": ruleset, "method": "graph"}))
            .ok()
            .json();
        (reply["best_move"]["to"][0].clone(), reply["length"].clone())
    };
    // The losing piles are one less than a power of two, so 13 rounds follow the first move.
    assert_eq!(halving(29_664), (json!(16_383), json!(27)));
    assert_eq!(halving(29_665), (json!(16_383), Value::Null));
}

#[test]
fn effort_multiplies_the_limits() {
    let server = Server::with(&["--effort", "2"]);
    assert_limit(20_000_000, "beyond_limits", |size| {
        server.get(&format!("/v1/analyze?takes=1,12000000&piles={size}"))
    });
    server.get("/v1/analyze?ruleset=-1;win+if+total=0&piles=2500001").ok();
}

#[test]
fn nested_sums_keep_to_the_sizing_rule_in_an_answer_a_claim_and_a_ruleset() {
    let server = Server::start();
    let nested = "sum(1 for x in 1..8 if sum(1 for y in 1..8 if n>x+y)>3)>2";
    let answer = json!({"position": {"piles": 9, "m": 3}, "answer": {"formula": nested}});
    assert_eq!(server.post("/v1/grade", &answer).ok().json()["parts"]["formula"]["verdict"], "wrong");
    let claim = server.post("/v1/formula", &json!({"m": 3, "claim": nested})).ok().json();
    assert_eq!(claim["claim"]["counterexample"]["piles"], json!([0]));
    server.post("/v1/formula", &json!({"ruleset": format!("-1; -2 if {nested}")})).ok();
    assert!(server.megabytes("VmHWM").is_none_or(|peak| peak < 450));
}

#[test]
#[ignore = "slow"]
fn games_of_long_runs_are_answered_far_into_their_box() {
    let server = Server::start();
    // From the pile n one may take up to `most(n)`, so n loses if the last loss is further down than that.
    let losses = |most: fn(u64) -> u64, first: u64, largest: u64| {
        (first..=largest).fold(vec![first], |mut losses, size| {
            losses.extend((size - losses[losses.len() - 1] > most(size)).then_some(size));
            losses
        })
    };
    for (ruleset, losses) in [
        ("-k for k in 1..n/3; win if total <= 2", losses(|size| size / 3, 2, 10_000_000)),
        ("-k for k in 1..sqrt(n); win if total == 0", losses(u64::isqrt, 0, 2_000_000)),
    ] {
        let last = losses[losses.len() - 1];
        let ask = |size: u64| {
            let position = json!({"ruleset": ruleset, "piles": size, "explain": false});
            server.post("/v1/analyze", &position).ok().json()
        };
        assert_eq!(ask(last)["status"], "loss", "{ruleset}");
        assert_eq!(ask(last + last.isqrt())["best_move"]["to"], json!([last]), "{ruleset}");
    }
}
