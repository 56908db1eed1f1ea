//! Requests with very many moves, or with no hope, beside `takes=squares` on 10^6. All are cold.

#[path = "common/ask.rs"]
mod ask;
mod common;

use ask::ask;

const LOSS: &str = r#""status":"loss""#;
const REFUSAL: &str = "beyond_limits";

fn main() {
    let slopes = "ruleset=-k for k in 1..n; a, b -> a-k, b-k for k in 1..a; a, b -> a-k, b-2*k for k in 1..a";
    let repeats =
        r#"position={"piles": 100, "ruleset": "-k for j in 1..1000000 for k in 1..n; win if total<100"}"#;
    let misere = |size| format!(r#"{{"piles": {size}, "ruleset": "grundy", "convention": "misere"}}"#);
    let batch = format!("positions=[{}]", Vec::from_iter((200..205).map(misere)).join(","));
    let question = r#"questions=[{"ruleset": "kayles", "convention": "misere", "pile_count": 3}]"#;
    let cases: [(&str, &[&str], &str, &str); _] = [
        ("runs in five directions", &["analyze", slopes, "piles=2999,2028"], LOSS, "≤ 10"),
        (
            "a limit that grows",
            &["analyze", "ruleset=let t = 1; -k for k in 1..t set t = t+1", "piles=5000"],
            LOSS,
            "≤ 10",
        ),
        (
            "up to the root",
            &["analyze", "ruleset=-k for k in 1..sqrt(n); win if total == 0", "piles=9997310"],
            LOSS,
            "≤ 10",
        ),
        (
            "a long game with cycles",
            &["analyze", "ruleset=-k for k in 1..70; +75 if n%71==3 and n+75<200001", "piles=200000"],
            "5633",
            "",
        ),
        ("the line of Kayles on 45", &["line", "ruleset=kayles", "piles=45"], "complete", ""),
        ("an illegal move among repeats", &["play", repeats, r#"move={"to": [500]}"#], "illegal_move", ""),
        (
            "misère Kayles on 200",
            &["analyze", "ruleset=kayles", "piles=200", "convention=misere"],
            REFUSAL,
            "",
        ),
        ("a batch of misère Grundy on 200 to 204", &["analyze/batch", &batch], REFUSAL, ""),
        ("a homework of misère Kayles", &["homework", "seed=1", "pupils=30", question], REFUSAL, ""),
    ];
    println!("| request | its time | squares | ratio | goal |\n|---|---|---|---|---|");
    for (name, request, expected, goal) in cases {
        let times = common::race(
            || assert!(ask(request).contains(expected), "{name}"),
            || ask(&["analyze", "takes=squares", "piles=1000000"]),
        );
        common::report(name, times, goal);
    }
}
