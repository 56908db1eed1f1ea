//! A move says what it does, and a finished game says why it is over.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::random_description::Description;
use crate::search::{items, numbers, with};
use crate::{LANGUAGES, call_with_words as call, post_with_words as post, rounds};

fn applied(piles: &[u64], changes: &Value) -> Vec<u64> {
    let in_place_of = |(&size, number): (&u64, u64)| {
        let change = items(changes).iter().find(|change| change["pile"] == number);
        change.map_or(vec![size], |change| numbers(&change["into"]))
    };
    piles.iter().zip(1..).flat_map(in_place_of).collect()
}

/// Gives the number of moves that were checked.
fn check_changes(position: &Value) -> usize {
    let (status, listed) = call("/v1/moves", Some(position));
    if status != 200 {
        return 0;
    }
    let mut piles = numbers(&position["piles"]);
    for chosen in items(&listed["moves"]) {
        assert_eq!(applied(&piles, &chosen["changes"]), numbers(&chosen["to"]), "{position}: {chosen}");
        assert!(chosen["says"].as_str().is_some_and(|says| !says.is_empty()), "{position}: {chosen}");
    }
    let line = call("/v1/line", Some(&with(position, json!({"limit": 4})))).1;
    for chosen in line["moves"].as_array().into_iter().flatten() {
        piles = applied(&piles, &chosen["changes"]);
        assert_eq!(piles, numbers(&chosen["to"]), "{position}: {chosen}");
    }
    items(&listed["moves"]).len()
}

#[test]
fn the_changes_of_a_move_give_its_piles_in_every_family() {
    let mut random = Rng::with_seed(17);
    let families = [
        (json!("kayles"), 3),
        (json!("0.137"), 3),
        (json!("grundy"), 2),
        (json!("lasker"), 2),
        (json!("wythoff"), 2),
        (json!("euclid"), 2),
        (json!("fibonacci_nim"), 1),
        (json!("moore(2)"), 3),
        (json!("staircase"), 4),
        (json!(["kayles", "nim", "grundy"]), 3),
        (json!("-1, -3"), 2),
        (json!("a, b -> a+b; -1"), 4),
        (json!("a, b, c -> a+b, c if a > b"), 4),
        (json!("[a, ..] -> []; [.., a] -> []"), 4),
        (json!("[.., a, b, ..] -> [abs(a-b)]; [a, ..] -> [a-1]"), 4),
        (json!("let t = 0; [.., a, b, ..] -> [a+b] if a != t set t = b"), 4),
        (json!("first: a, b -> abs(a-b); second: n -> k, n-k-1 for k in 1..n-2"), 3),
        (json!("each x -> max(x-1, 0); choose 1..2 as x -> x/2"), 3),
        (json!("n -> (d for j in 1..n/d) for d in divisors(n) if d < n"), 2),
    ];
    for (ruleset, count) in families {
        let mut position =
            || json!({"ruleset": ruleset, "piles": Vec::from_iter((0..count).map(|_| random.u64(0..7)))});
        let checked: usize = (0..rounds(6, 60)).map(|_| check_changes(&position())).sum();
        assert!(checked > 5, "{ruleset}");
    }
    let mut described = |count: usize| {
        let piles = Vec::from_iter((0..count).map(|_| random.u64(0..5)));
        json!({"ruleset": Description::random(&mut random, count).text, "piles": piles})
    };
    let checked: usize = (0..rounds(9, 600)).map(|round| check_changes(&described(1 + round % 3))).sum();
    assert!(checked > 5, "{checked}");
}

#[test]
fn the_changes_come_from_the_rule_and_not_from_comparing_piles() {
    let told = |ruleset: &str, piles: &[u64]| {
        let reply = post("/v1/moves", &json!({"ruleset": ruleset, "piles": piles}));
        Value::from_iter(
            items(&reply["moves"]).iter().map(|chosen| json!([chosen["says"], chosen["changes"]])),
        )
    };
    assert_eq!(
        told("[a, ..] -> []; [.., a] -> []", &[2, 2, 5]),
        json!([["remove pile 3", [{"pile": 3, "into": []}]], ["remove pile 1", [{"pile": 1, "into": []}]]])
    );
    assert_eq!(
        told("[.., a, b] -> [a+b]", &[4, 0, 2]),
        json!([["join piles 2 and 3", [{"pile": 2, "into": [2]}, {"pile": 3, "into": []}]]])
    );
    assert_eq!(
        told("*2; each x -> x+2; win if total > 20", &[2, 3])[2][0],
        "add 2 to pile 1 and add 2 to pile 2"
    );
    assert_eq!(
        told("0.04", &[4]),
        json!([["take 2 from the middle of the pile to leave 1 and 1", [{"pile": 1, "into": [1, 1]}]]])
    );
}

#[test]
fn every_route_for_play_tells_its_moves_and_why_the_game_is_over() {
    let race = json!({"ruleset": "+1, *2; lose if total > 30; win if total >= 20", "piles": [12]});
    let expected = [
        ["double the pile", "The game is over, because the total is at least 20."],
        ["удвоить кучу", "Игра окончена, потому что общее число предметов не меньше 20."],
        ["gấp đôi đống", "Ván đã kết thúc, vì tổng số vật"],
    ];
    for (lang, [says, why]) in LANGUAGES.into_iter().zip(expected) {
        let ask = |route: &str, more: Value| post(&format!("/v1/{route}?lang={lang}"), &more);
        let doubling = ask("moves", race.clone())["moves"][1].take();
        let line = ask("line", race.clone());
        let turn = ask("play", json!({"position": race, "move": doubling}));
        let review = ask("review", json!({"position": race, "moves": [doubling]}));
        for chosen in [&doubling, &line["moves"][0], &turn["your_move"], &review["moves"][0]["move"]] {
            assert_eq!(chosen["says"], says);
        }
        for reply in [&line, &turn, &review, &ask("moves", turn["position"].clone())] {
            assert!(reply["why_over"].as_str().is_some_and(|text| text.starts_with(why)), "{reply}");
        }
    }
    let stuck = post("/v1/line", &json!({"piles": 3, "m": 3}));
    assert_eq!(stuck["moves"], json!([{"pile": 1, "take": 3, "leaves": 0, "says": "take 3"}]));
    assert!(stuck["why_over"].as_str().is_some_and(|text| text.contains("no move is left")));
    assert_eq!(post("/v1/moves", &race).get("why_over"), None);
}

#[test]
fn a_row_stays_as_its_player_cut_it() {
    let moves = json!([{"to": [5, 2]}, {"to": [5, 1]}]);
    let review = post("/v1/review", &json!({"position": {"ruleset": "kayles", "piles": 9}, "moves": moves}));
    assert_eq!(review["position"]["piles"], json!([5, 1]));
    assert_eq!(review["moves"][1]["move"]["says"], "take 1 from pile 2");
}
