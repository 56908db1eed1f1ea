//! Compares the routes, called without the network, with a plain search and with published results.

mod analysis;
#[path = "../support/any_game.rs"]
mod any_game;
mod bounds;
mod cases;
mod certain_marks;
mod class_lists;
#[path = "../support/closed_forms.rs"]
mod closed_forms;
mod counts;
mod describe;
mod descriptions;
mod edges;
#[path = "../support/equations.rs"]
mod equations;
mod exercises;
mod explanations;
mod families;
mod feedback;
mod final_marks;
mod formula_part;
mod formulas;
mod grading;
mod graphs;
mod hints;
mod homework;
mod homework_files;
mod ideas;
mod lanes;
mod languages;
mod lectures;
#[path = "../support/linear_game.rs"]
mod linear_game;
mod lines;
mod misere;
mod more_parts;
mod named;
mod notebooks;
mod octal;
mod own_material;
mod play;
mod proofs;
mod prover;
mod published;
mod puzzles;
#[path = "../support/random_description.rs"]
mod random_description;
mod random_rules;
mod refusals;
mod regions;
mod roles_and_rows;
mod rules_in_words;
mod rulings;
#[path = "../support/search.rs"]
mod search;
mod shapes;
mod solutions;
#[path = "../support/sum_search.rs"]
mod sum_search;
mod sums;
mod surveys;
mod tables;
#[path = "../support/textbook_octal.rs"]
mod textbook_octal;
mod told_moves;
mod twins;
mod typed_answers;
mod typed_graphs;
mod whole_answers;

use std::sync::LazyLock;

use bachet::internals::Service;
use fastrand::Rng;
use search::Search;
use serde_json::{Value, json};

const LANGUAGES: [&str; 3] = ["en", "ru", "vi"];

static SERVICE: LazyLock<Service> = LazyLock::new(|| Service::new(256 << 20));

/// A plain search has no words for a move, so `says` and `changes` are left out. They have tests of their own.
fn call(target: &str, body: Option<&Value>) -> (u16, Value) {
    fn leave_out(value: &mut Value) {
        match value {
            Value::Object(members) => {
                members.retain(|name, _| name != "says" && name != "changes");
                members.values_mut().for_each(leave_out);
            }
            Value::Array(items) => items.iter_mut().for_each(leave_out),
            _ => {}
        }
    }
    let (status, mut reply) = call_with_words(target, body);
    leave_out(&mut reply);
    (status, reply)
}

fn post_with_words(path: &str, body: &Value) -> Value {
    let (status, reply) = call_with_words(path, Some(body));
    assert_eq!(status, 200, "{body}: {reply}");
    reply
}

fn call_with_words(target: &str, body: Option<&Value>) -> (u16, Value) {
    let (status, reply) = SERVICE.call(target, body.map(Value::to_string).as_deref().map(str::as_bytes));
    (status, serde_json::from_slice(&reply).expect("a reply in JSON"))
}

fn get(path: &str, fields: &Value) -> Value {
    let (status, reply) = call(&format!("{path}?{}", search::query(fields)), None);
    assert_eq!(status, 200, "{fields}: {reply}");
    reply
}

fn post(path: &str, body: &Value) -> Value {
    let (status, reply) = call(path, Some(body));
    assert_eq!(status, 200, "{body}: {reply}");
    reply
}

/// Rules of every kind, under either convention.
fn random_rules(random: &mut Rng, piles: usize) -> Value {
    let min = random.u64(2..5);
    let mut each = |range: std::ops::Range<u64>, count| {
        (0..count).map(|_| random.u64(range.clone())).collect::<Vec<_>>()
    };
    let kinds = [
        json!({}),
        json!({"m": each(1..9, 1)[0]}),
        json!({"m": each(1..9, piles)}),
        json!({"min": min}),
        json!({"min": min, "m": each(min..10, 1)[0]}),
        json!({"min": min, "m": each(min..10, piles)}),
        json!({"takes": each(1..6, 3)}),
        json!({"takes": each(1..12, 4)}),
        json!({"takes": "squares"}),
        json!({"takes": "primes"}),
        json!({"takes": "powers_of_two"}),
        json!({"takes": "fibonacci"}),
    ];
    search::with(
        &kinds[random.usize(..kinds.len())],
        json!({"convention": if random.bool() { "normal" } else { "misere" }}),
    )
}

/// Checks `each` seeded positions, of one to four piles, under each of `games` seeded rules.
fn for_random_positions(seed: u64, games: usize, each: usize, mut check: impl FnMut(&mut Search, &[u64])) {
    let mut random = Rng::with_seed(seed);
    for _ in 0..games {
        let count = random.usize(1..=4);
        let largest = [70, 20, 10, 6][count - 1];
        let mut search = Search::new(&random_rules(&mut random, count));
        for _ in 0..each {
            check(&mut search, &(0..count).map(|_| random.u64(0..=largest)).collect::<Vec<_>>());
        }
    }
}

/// How many cases a random test tries. `checks/run long_runs` asks for the second number.
fn rounds(quick: usize, long: usize) -> usize {
    if std::env::var_os("BACHET_LONG_RUNS").is_some() { long } else { quick }
}

/// The lines of one kind in `sums.jsonl`.
fn cases_of_sums(kind: &str) -> Vec<Value> {
    let lines = include_str!("../data/sums.jsonl").lines().map(|line| line.parse::<Value>().expect("JSON"));
    lines.filter(|case| case["kind"] == kind).collect()
}
