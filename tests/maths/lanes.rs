//! Which requests a request thread answers itself, and which it leaves to the slower lanes.

use bachet::internals::Service;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::linear_game::LinearGame;
use crate::search::with;

/// Whether it is quick with an empty cache, and whether it is once answered before.
fn quick_cold_and_warm(target: &str, body: Option<String>) -> (bool, bool) {
    let (service, body) = (Service::new(256 << 20), body.as_deref().map(str::as_bytes));
    let cold = service.call_if_quick(target, body);
    let heavy = service.call(target, body);
    let warm = service.call_if_quick(target, body);
    assert_eq!(heavy.0, 200, "{target}");
    assert!(
        [&cold, &warm].iter().all(|quick| quick.0 == 503 || **quick == heavy),
        "{target}: the lanes differ"
    );
    (cold.0 == 200, warm.0 == 200)
}

#[test]
fn formulas_short_periods_and_small_graphs_are_quick_even_when_cold() {
    for target in [
        "analyze?piles=1000000000000000000,5&m=3",
        "analyze?piles=1000000000000000000&takes=2,5,7",
        "analyze?piles=2900&takes=2,5,7",
        "analyze?piles=10,12,14&takes=primes",
        "moves?piles=1000000&limit=5000",
        "table?takes=1,4,10&count=10000",
        "line?piles=999&m=3",
        "graph?piles=54",
        "exercises?seed=x&m=3&count=200",
    ] {
        assert_eq!(quick_cold_and_warm(&format!("/v1/{target}"), None), (true, true), "{target}");
    }
}

#[test]
fn long_tables_and_large_game_graphs_are_heavy_until_cached() {
    for target in [
        "piles=500&takes=squares",
        "piles=500000&takes=squares",
        "piles=9000000&takes=8,17,27,36,44",
        "piles=90000&takes=2,5,7",
        "piles=40,40,40&takes=1,3",
    ] {
        assert_eq!(quick_cold_and_warm(&format!("/v1/analyze?{target}"), None), (false, true), "{target}");
    }
}

#[test]
fn large_bodies_and_replies_are_heavy_even_when_cached() {
    let path = json!({"arcs": (0..19).map(|from| [from, from + 1]).collect::<Vec<_>>()});
    for (target, body) in [
        ("graph?piles=200", None),
        (&*format!("graph?format=dot&m=1&piles=7400{}", ",0".repeat(125)), None),
        ("line?piles=99999&m=3&limit=10000", None),
        ("grade/sheet?piles=1", Some(format!("status\nwin{}", "\n".repeat(198_000)))),
        ("table?count=100000", None),
        ("grade/sheet?piles=1", Some(format!("status{}\nwin\n", ",a".repeat(2_000)))),
        ("kernel", Some("a -> b\n".repeat(2_000))),
        ("exercises?seed=x&count=1000", None),
        ("analyze", Some(format!("{{\"piles\": 1}}{}", " ".repeat(300_000)))),
        (
            "analyze",
            Some(json!({"piles": vec![15_000; 19_999], "takes": "squares", "explain": false}).to_string()),
        ),
        ("kernel/sum", Some(json!({"graphs": [path, path, path]}).to_string())),
        ("grade/sheet?piles=1", Some(format!("status\n{}", "win\n".repeat(1_000)))),
    ] {
        assert_eq!(quick_cold_and_warm(&format!("/v1/{target}"), body), (false, false), "{target}");
    }
}

#[test]
#[ignore = "slow"]
fn a_game_of_runs_gets_the_same_reply_whatever_was_asked_before() {
    let game = json!({"ruleset": "-k for k in 1..n/3; win if total <= 2"});
    let position = with(&game, json!({"piles": 100_000})).to_string();
    let uncached = Service::new(0).call("/v1/analyze", Some(position.as_bytes()));
    assert_eq!(uncached.0, 200);

    let service = Service::new(256 << 20);
    service.call("/v1/formula", Some(game.to_string().as_bytes()));
    assert!(service.call("/v1/analyze", Some(position.as_bytes())) == uncached);
}

#[test]
fn random_games_of_middle_and_large_size_get_one_body_cold_warm_and_with_no_cache() {
    let mut random = Rng::with_seed(311);
    let mut answered = 0;
    let games = crate::rounds(2, 24);
    for round in 0..games {
        let piles = 1 + round % 2;
        let game = json!({"ruleset": LinearGame::random(&mut random, piles).text()});
        let size = [[90_000, 300], [10_u64.pow(12), 700]][round / 2 % 2][piles - 1];
        let at = |size: u64| with(&game, json!({"piles": vec![size; piles]}));
        let ask = |service: &Service, path: &str, body: &Value| {
            service.call(path, Some(body.to_string().as_bytes()))
        };

        let cold = ask(&Service::new(256 << 20), "/v1/analyze", &at(size));
        assert!(ask(&Service::new(0), "/v1/analyze", &at(size)) == cold, "{}", at(size));
        let warm = Service::new(256 << 20);
        ask(&warm, "/v1/formula", &with(&game, json!({"pile_count": piles})));
        ask(&warm, "/v1/analyze", &at(size + 9));
        assert!(ask(&warm, "/v1/analyze", &at(size)) == cold, "{}", at(size));
        answered += usize::from(cold.0 == 200);
    }
    assert!(answered > games / 2, "{answered}");
}

#[test]
fn a_short_win_in_a_large_game_has_its_length_and_is_quick() {
    for (game, length) in [
        ("ruleset=wythoff&piles=700,700", 1),
        ("ruleset=lasker&piles=200", 1),
        // These have too many losing moves for a look at each.
        ("min=2&piles=1000000", 1),
        ("ruleset=euclid&piles=100000,7", 5),
    ] {
        let target = format!("/v1/analyze?{game}&explain=false");
        let (status, reply) = Service::new(256 << 20).call_if_short(&target, None);
        let length = format!(r#""length":{length},"#);
        assert!(status == 200 && String::from_utf8_lossy(&reply).contains(&length), "{target}");
    }
}
