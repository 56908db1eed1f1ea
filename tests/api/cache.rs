//! The cache and the heavy lane, as a caller sees them.

use std::net::Shutdown;
use std::sync::Barrier;

use serde_json::json;

use crate::client::{Reply, Server, rest_of};

const HIT: &str = "bachet; hit";
const MISS: &str = "bachet; fwd=miss";

pub fn at_once(server: &Server, count: usize, target: impl Fn(usize) -> String + Sync) -> Vec<Reply> {
    let (start, target) = (&Barrier::new(count), &target);
    std::thread::scope(|scope| {
        let request = |index| {
            scope.spawn(move || {
                start.wait();
                server.get(&target(index))
            })
        };
        (0..count)
            .map(request)
            .collect::<Vec<_>>()
            .into_iter()
            .map(|thread| thread.join().expect("a reply"))
            .collect()
    })
}

#[test]
fn another_size_or_another_order_of_takes_is_a_hit() {
    let server = Server::start();
    for (target, status) in [
        ("analyze?piles=100&takes=2,5,7", MISS),
        ("analyze?piles=2000&takes=7,5,2,2", HIT),
        ("analyze?piles=1000000000000000000&takes=5,7,2&convention=misere", HIT),
        ("table?takes=2,5,7&from=99999999", HIT),
        ("analyze?piles=10,12&takes=2,5,7", MISS),
        ("moves?piles=10,12&takes=2,5,7", HIT),
        ("analyze?piles=101000&takes=squares", MISS),
        ("analyze?piles=120000&takes=squares", HIT),
        ("table?takes=squares", HIT),
        ("analyze?piles=50&m=3&method=graph", MISS),
        ("analyze?piles=77777&takes=1,2,3&method=graph", HIT),
        ("analyze?piles=50&m=3", ""),
        ("graph?piles=3,2", MISS),
        ("graph?piles=3,2&format=svg", HIT),
        ("graph?piles=3,2&convention=misere", MISS),
    ] {
        assert_eq!(server.get(&format!("/v1/{target}")).ok().header("cache-status"), status, "{target}");
    }
    for status in [MISS, HIT] {
        assert_eq!(
            server.post("/v1/kernel", &json!({"arcs": [[1, 2], [2, 1]]})).header("cache-status"),
            status
        );
    }
}

#[test]
fn with_the_cache_off_everything_is_a_miss() {
    let server = Server::with(&["--cache-mb", "0"]);
    for _ in 0..2 {
        assert_eq!(server.get("/v1/analyze?piles=100&takes=2,5,7").ok().header("cache-status"), MISS);
    }
    assert_eq!(server.metric("bachet_cache_bytes"), 0);
}

#[test]
fn the_cache_keeps_to_its_size_and_admits_the_newest_entry() {
    let server = Server::with(&["--cache-mb", "1"]);
    for longest in 20_000_000..20_000_008 {
        // Each table takes 312 kB.
        for status in [MISS, HIT] {
            assert_eq!(
                server.get(&format!("/v1/table?from=150000&takes=1,{longest}")).ok().header("cache-status"),
                status
            );
        }
        assert!((300_000..=1 << 20).contains(&server.metric("bachet_cache_bytes")));
    }
}

#[test]
fn thirty_two_identical_cold_requests_compute_one_table() {
    for (heavy_workers, takes) in [("1", "squares"), ("4", "squares"), ("4", "7,25,31,49,56")] {
        let server = Server::with(&["--heavy-workers", heavy_workers]);
        let replies = at_once(&server, 32, |_| format!("/v1/analyze?piles=1000000&takes={takes}"));
        assert!(replies.iter().all(|reply| reply.status == 200 && reply.body == replies[0].body));
        assert_eq!(replies.iter().filter(|reply| reply.header("cache-status") == MISS).count(), 1);
        assert_eq!(server.metric("bachet_cache_misses_total"), 1);
    }
}

#[test]
fn a_cheap_request_is_answered_though_its_caller_has_stopped_sending() {
    let server = Server::start();
    let connection = server.begin("GET /v1/analyze?piles=1 HTTP/1.1\r\nHost: x\r\n\r\n");
    connection.shutdown(Shutdown::Write).expect("a shutdown");
    assert!(rest_of(connection).starts_with("HTTP/1.1 200"));
}

#[test]
fn playing_out_a_searched_game_or_marking_a_class_on_it_solves_it_once() {
    let exam = |piles| json!({"piles": piles, "ruleset": "+1, *2; win if total >= 200"});
    // The second game has a table, the graph of both piles, and that of the last pile.
    for (mut position, solves) in
        [(exam(json!([1, 1])), 1), (json!({"piles": [300, 300], "takes": [1, 3, 4]}), 3)]
    {
        let (server, mut turns) = (Server::start(), 0);
        while let turn = server.post("/v1/play", &json!({"position": position})).ok().json()
            && turn["game_over"] == false
        {
            (position, turns) = (turn["position"].clone(), turns + 1);
        }
        assert!(turns > 10 && server.metric("bachet_cache_misses_total") <= solves, "{turns}");
    }

    let server = Server::start();
    let submissions: Vec<_> = (1..40)
        .rev()
        .map(|size| json!({"position": exam(json!([7, size])), "answer": {"move": [8, size]}}))
        .collect();
    let class =
        server.post("/v1/grade/batch", &json!({"submissions": submissions, "reveal": true})).ok().json();
    assert_eq!((&class["summary"]["graded"], server.metric("bachet_cache_misses_total")), (&json!(39), 1));
    let rows: String =
        (1..40).rev().map(|size| format!("9 {size},\"+1, *3; win if total > 99\",win\n")).collect();
    server.send("POST", "/v1/grade/sheet", &[], format!("piles,ruleset,status\n{rows}").as_bytes()).ok();
    assert_eq!(server.metric("bachet_cache_misses_total"), 2);
}

#[test]
fn a_search_is_cached_under_its_rules_however_they_are_written() {
    let server = Server::start();
    for (ruleset, status) in [
        ("+1, *2; win if total >= 77", MISS),
        ("×2 ;; n+1\nWIN IF total≥77", HIT),
        ("+1, *2; win if total >= 78", MISS),
    ] {
        assert_eq!(
            server
                .post("/v1/analyze", &json!({"piles": [7, 9], "ruleset": ruleset}))
                .ok()
                .header("cache-status"),
            status
        );
    }
}
