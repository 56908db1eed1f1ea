//! The search of a description, cold, beside memoised Python and a Rust loop, each written for that one game.

mod common;

use std::hint::black_box;
use std::process::Command;

use bachet::internals::Service;
use serde_json::{Value, json};

/// As in `memoised.py`: +k wins in k moves, and -k loses in k.
fn best(left: impl Iterator<Item = i32>) -> i32 {
    let rank = |value: i32| if value <= 0 { -value } else { i32::MAX - value };
    left.map(rank).min().map_or(0, |rank| if rank < 1 << 30 { rank + 1 } else { rank - i32::MAX - 1 })
}

fn doubling(goal: usize) -> i32 {
    let mut values = vec![0; goal * goal];
    for a in (1..goal).rev() {
        for b in (1..goal - a).rev() {
            let value = |(a, b)| if a + b >= goal { 0 } else { values[a * goal + b] };
            values[a * goal + b] =
                best([(a + 1, b), (2 * a, b), (a, b + 1), (a, 2 * b)].into_iter().map(value));
        }
    }
    values[goal + 1]
}

fn one_and_two(size: usize) -> i32 {
    let mut values = vec![0; (size + 1) * (size + 1)];
    for a in 0..=size {
        for b in 0..=size {
            let single = (0..a).map(|x| (x, b)).chain((0..b).map(|y| (a, y)));
            let double = (1..a.min(b / 2) + 1)
                .map(|k| (a - k, b - 2 * k))
                .chain((1..b.min(a / 2) + 1).map(|k| (a - 2 * k, b - k)));
            values[a * (size + 1) + b] = best(single.chain(double).map(|(a, b)| values[a * (size + 1) + b]));
        }
    }
    values[values.len() - 1]
}

/// The whole request by the graph method, explanation included, with no cache.
fn analyze(position: &Value) -> i32 {
    let mut position = position.clone();
    position["method"] = json!("graph");
    let reply = Service::new(0).call("/v1/analyze", Some(position.to_string().as_bytes())).1;
    let reply: Value = serde_json::from_slice(&reply).expect("JSON");
    let length = reply["length"].as_i64().and_then(|length| i32::try_from(length).ok()).expect("a length");
    if reply["status"] == "win" { length } else { -length }
}

/// The median of three runs, not counting Python's start.
fn python(game: &str, verdict: i32) -> f64 {
    let run = |_| {
        let output = Command::new("python3").args(["benches/memoised.py", game]).output().expect("python3");
        let printed = String::from_utf8(output.stdout).expect("text");
        let (seconds, found) = printed.trim().split_once(' ').expect("two numbers");
        assert_eq!(found, verdict.to_string());
        seconds.parse::<f64>().expect("seconds")
    };
    let mut times = [0; 3].map(run);
    times.sort_by(f64::total_cmp);
    times[1]
}

fn main() {
    let exam = |goal: u32| json!({"piles": [1, 1], "ruleset": format!("+1, *2; win if total >= {goal}")});
    let two_kinds =
        json!({"piles": [250, 250], "ruleset": "-k for k in 1..n; a, b -> a-k, b-2*k for k in 1..a"});
    println!("| first : second | first | second | ratio | goal |\n|---|---|---|---|---|");
    let games: [(_, _, fn() -> i32); 2] = [
        ("doubling", exam(1_500), || doubling(black_box(1_500))),
        ("one_and_two", two_kinds, || one_and_two(black_box(250))),
    ];
    for (name, position, by_hand) in games {
        assert_eq!(analyze(&position), by_hand());
        let (search, rust) = common::race(|| analyze(&position), by_hand);
        common::report(&format!("{name}, Python : search"), (python(name, by_hand()), search), "≥ 50");
        common::report(&format!("{name}, search : Rust loop"), (search, rust), "");
    }
    let far_apart = |size: u32| json!({"piles": [size, size], "ruleset": "-1000; win if total == 0"});
    let splits =
        |size: u32| json!({"piles": size, "ruleset": "n -> k, n-k for k in 1..n/2; win if count(1) >= 70"});
    for (name, large, small) in [
        ("in a box", exam(2_830), exam(895)),
        ("far apart", far_apart(2_000_000), far_apart(632_000)),
        ("of any length", splits(64), splits(49)),
    ] {
        let times = common::race(|| analyze(&large), || analyze(&small));
        common::report(&format!("ten times the positions, {name}"), times, "≤ 15");
    }
}
