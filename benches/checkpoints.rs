//! Sends random descriptions, conditions and links to every route, and fails if one holds too much memory or cannot be stopped in time.
//!
//! Work stops only at a checkpoint, so the longest pause between two is how long it may outlive its caller.
//! `SEED`, `REQUESTS` and `PATIENCE` (the seconds after which each caller leaves) change what is tried.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/any_game.rs"]
mod any_game;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/random_description.rs"]
mod random_description;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/search.rs"]
mod search;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::Read;
use std::time::{Duration, Instant};

use bachet::internals::{Service, watch_checkpoints};
use data_encoding::BASE64URL_NOPAD;
use fastrand::Rng;
use flate2::Compression;
use flate2::read::ZlibEncoder;
use peak_alloc::PeakAlloc;
use random_description::Description;
use search::with;
use serde_json::{Value, json};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// What the sizing rule allows a heavy worker.
const MOST_MEGABYTES: usize = 300;
/// As a multiple of the time of `takes=squares` on 10^6.
const LONGEST_PAUSE: f64 = 3.0;

#[derive(Clone, Copy)]
struct Watch {
    last: Instant,
    longest_pause: Duration,
    caller_leaves: Instant,
}

thread_local! {
    static WATCH: Cell<Option<Watch>> = const { Cell::new(None) };
}

fn note_the_pause() -> Option<Watch> {
    let (watch, now) = (WATCH.get()?, Instant::now());
    WATCH.set(Some(Watch { last: now, longest_pause: watch.longest_pause.max(now - watch.last), ..watch }));
    WATCH.get()
}

/// The status, or None if the caller has left; the longest pause; and the peak heap in megabytes.
fn watched(route: &str, body: &Value, patience: Duration) -> (Option<u16>, Duration, usize) {
    let (service, body, before) = (Service::new(0), body.to_string(), HEAP.current_usage());
    HEAP.reset_peak_usage();
    let now = Instant::now();
    WATCH.set(Some(Watch { last: now, longest_pause: Duration::ZERO, caller_leaves: now + patience }));
    let status = service.call(&format!("/v1/{route}"), Some(body.as_bytes())).0;
    let watch = note_the_pause().expect("a watch");
    let has_left = status == 500 && watch.last > watch.caller_leaves;
    ((!has_left).then_some(status), watch.longest_pause, (HEAP.peak_usage() - before) / 1_000_000)
}

/// Some of its small numbers are made large.
fn enlarged(description: &str, random: &mut Rng) -> String {
    let enlarge = |piece: &str| match piece.ends_with(['3', '4', '9']) && random.u8(..3) == 0 {
        true => format!("{piece}{}", "0".repeat([1, 2, 3, 5, 8][random.usize(..5)])),
        false => piece.to_owned(),
    };
    description.split_inclusive(['3', '4', '9']).map(enlarge).collect()
}

fn random_request(random: &mut Rng) -> (&'static str, Value) {
    let count = [1, 1, 1, 2, 2, 3, 5, 50, 3_000][random.usize(..9)];
    let largest = [9, 60, 3_000, 10_u64.pow(6), 10_u64.pow(9), 10_u64.pow(15)][random.usize(..6)];
    let ruleset = enlarged(&Description::random(random, count.min(3)).text, random);
    let rules = json!({"ruleset": ruleset, "convention": if random.bool() { "normal" } else { "misere" }});
    let piles: Vec<u64> = (0..count).map(|_| random.u64(largest / 2..=largest)).collect();
    let (position, few) = (with(&rules, json!({"piles": piles})), count.min(4));
    let chosen = json!({"to": Vec::from_iter([piles[0] - 1].iter().chain(&piles[1..]))});
    let drawn = with(&rules, json!({"pile_count": few, "max_size": largest}));
    let answer = json!({"status": "win", "move": "take 1 from pile 1", "winning_moves": "none", "formula": "total % 2 == 0"});
    let requests = [
        ("analyze", position.clone()),
        ("analyze/batch", json!({"positions": [position, with(&position, json!({"piles": chosen["to"]}))]})),
        ("moves", with(&position, json!({"limit": 10_000}))),
        ("line", with(&position, json!({"limit": 10_000}))),
        ("play", json!({"position": position, "move": chosen})),
        ("play", json!({"position": position, "strength": 0.5})),
        ("review", json!({"position": position, "moves": [chosen]})),
        ("review", json!({"position": position, "moves": []})),
        ("graph", position.clone()),
        ("hint", position.clone()),
        ("describe", position.clone()),
        ("table", with(&rules, json!({"from": largest, "count": 1_000}))),
        (
            "survey",
            with(
                &rules,
                json!({"piles": vec![format!("1..{}", largest.min(1_000)); count.min(2)].join(",")}),
            ),
        ),
        ("formula", with(&rules, json!({"pile_count": few, "claim": "total % 3 == 0"}))),
        ("grade", json!({"position": position, "answer": answer, "reveal": true})),
        ("grade/batch", json!({"position": position, "submissions": vec![json!({"answer": answer}); 30]})),
        ("exercises", with(&drawn, json!({"seed": "s", "count": 30}))),
        ("homework", json!({"seed": "s", "pupils": 30, "key": true, "questions": [drawn]})),
    ];
    random.choice(requests).expect("a request")
}

/// A condition on `n` with loops inside loops.
fn nested_condition(random: &mut Rng, depth: usize) -> String {
    let names = ["n", "x", "y", "z", "w"];
    let levels = random.usize(2..names.len());
    if depth >= levels {
        return format!("n > {}", names[1..=depth].join(" + "));
    }
    let name = names[depth + 1];
    let last = ["3", "8", "60", "n"][random.usize(..4)];
    let inner = nested_condition(random, depth + 1);
    match random.u8(..5) {
        0 => format!("any({inner} for {name} in 1..{last})"),
        1 => format!("all({inner} for {name} in 1..{last})"),
        2 => format!("xor({name} for {name} in 1..{last} if {inner}) > 1"),
        _ => format!("sum(1 for {name} in 1..{last} if {inner}) > 2"),
    }
}

/// A link that no homework gave, with as many questions, piles and signs as happen to be drawn.
fn made_up_link(random: &mut Rng) -> String {
    let piles = [1, 20, 20_000][random.usize(..3)];
    let text = "{piles}".repeat([1, 280, 1_000][random.usize(..3)]);
    let question = if random.bool() {
        json!({"ask": ["status", "kernel"], "position": {"piles": vec![7; piles], "m": 3}})
    } else {
        json!({"ask": ["starts"], "survey": {"piles": format!("{}1..9", "7,".repeat(piles)), "outcome": "loss"}})
    };
    let questions = vec![with(&question, json!({"points": 1, "text": text})); [1, 50][random.usize(..2)]];
    let held = json!({"v": 1, "code": "ABCDEF", "pupil": 1, "questions": questions}).to_string();
    let mut packed = Vec::new();
    ZlibEncoder::new(held.as_bytes(), Compression::default()).read_to_end(&mut packed).expect("zlib");
    BASE64URL_NOPAD.encode(&packed)
}

/// What a pupil or a stranger may type, where the game itself is harmless.
fn typed_request(random: &mut Rng) -> (&'static str, Value) {
    let condition = nested_condition(random, 0);
    let requests = [
        ("formula", json!({"m": 3, "claim": condition})),
        ("formula", json!({"m": 3, "where": condition})),
        ("formula", json!({"ruleset": format!("-1; -2 if {condition}")})),
        ("grade", json!({"position": {"piles": 9, "m": 3}, "answer": {"formula": condition}})),
        ("homework/answer", json!({"link": made_up_link(random)})),
    ];
    random.choice(requests).expect("a request")
}

/// These are let run for longer, since their heaviest part comes late.
fn hard_requests() -> [(&'static str, Value); 5] {
    let repeats = json!({"piles": 100, "ruleset": "-k for j in 1..1000000 for k in 1..n; win if total<100"});
    let retried = "(n*k)%100003 for k in 1..300 if gcd(k*1000003+n, 2^40-87)>0; win if total==1";
    let regrown = "let x = 0; let y = 0; first: pass if not 0 < x <= 0 set y = x*2%3-1; +y, -x; \
        second: -1, -y set x = (1-x)%3-1, y = sum(pile1 for z in 0..x)%3-1; first wins if total == 1";
    let waiting = "n -> (n-1 for z in 1..1) for k in 1..n if i > 0";
    [
        ("line", json!({"ruleset": "4.0", "piles": 1_000_000, "limit": 10_000})),
        ("play", json!({"position": repeats, "move": {"to": [500]}})),
        ("analyze", json!({"piles": 2, "ruleset": retried})),
        // Its positions outgrow their store while nearly all of them are on the path.
        ("analyze", json!({"piles": [5, 7], "ruleset": regrown})),
        // The same, while one long state waits there many times over.
        ("analyze", json!({"piles": vec![60_000; 10_000], "ruleset": waiting})),
    ]
}

fn main() {
    let setting =
        |name, usual| std::env::var(name).map_or(usual, |text| text.parse::<f64>().expect("a number"));
    let (mut random, started) = (Rng::with_seed(setting("SEED", 1.0).to_bits()), Instant::now());
    assert_eq!(Service::new(0).call("/v1/analyze?takes=squares&piles=1000000", None).0, 200);
    let unit = started.elapsed();
    watch_checkpoints(|| {
        if note_the_pause().is_some_and(|watch| watch.last > watch.caller_leaves) {
            std::panic::resume_unwind(Box::new(()));
        }
    });
    let (requests, patience) =
        (setting("REQUESTS", 400.0), Duration::from_secs_f64(setting("PATIENCE", 1.0)));
    let hard = hard_requests().map(|request| (request, Duration::from_secs(15)));
    let drawn = (0..).take_while(|&made| f64::from(made) < requests).map(|made: u32| {
        let draw = if made.is_multiple_of(4) { typed_request } else { random_request };
        (draw(&mut random), patience)
    });
    let (mut worst, mut faults) = (BTreeMap::<_, (u32, u32, f64, usize)>::new(), 0);
    for ((route, body), patience) in hard.into_iter().chain(drawn) {
        let (status, pause, megabytes) = watched(route, &body, patience);
        let pause = pause.div_duration_f64(unit);
        if status == Some(500) || pause > LONGEST_PAUSE || megabytes > MOST_MEGABYTES {
            faults += 1;
            eprintln!("{status:?}, a pause of {pause:.1}, {megabytes} MB: /v1/{route} {body}");
        }
        let own = worst.entry(route).or_default();
        *own = (own.0 + 1, own.1 + u32::from(status == Some(200)), own.2.max(pause), own.3.max(megabytes));
    }
    println!("| route | requests | answered | longest pause : squares | peak heap |\n|---|---|---|---|---|");
    for (route, (sent, answered, pause, megabytes)) in worst {
        println!("| {route} | {sent} | {answered} | {pause:.2} | {megabytes} MB |");
    }
    assert_eq!(faults, 0, "requests passed a bound");
}
