//! `/v1/formula` on the games with a known closed form, with no cache, beside a table of squares to 10^6.

use std::time::Instant;

use bachet::internals::Service;
use peak_alloc::PeakAlloc;
use serde_json::Value;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const ROUNDS: usize = 3;

/// The median time in seconds, and the peak heap in megabytes.
fn measure(path: &str, body: &str) -> (f64, f64) {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let mut times = [0.0; ROUNDS].map(|_| {
        let (service, started) = (Service::new(0), Instant::now());
        assert_eq!(service.call(path, Some(body.as_bytes())).0, 200, "{body}");
        started.elapsed().as_secs_f64()
    });
    times.sort_by(f64::total_cmp);
    (times[ROUNDS / 2], (HEAP.peak_usage() - before) as f64 / 1e6)
}

fn main() {
    let squares = measure("/v1/analyze", r#"{"piles": 1000000, "takes": "squares"}"#).0;
    let of_line = |line| {
        let case: Value = serde_json::from_str(line).expect("JSON");
        (measure("/v1/formula", &case["request"].to_string()), case["name"].to_string())
    };
    let mut cases: Vec<_> = include_str!("../tests/data/formulas.jsonl").lines().map(of_line).collect();
    cases.sort_by(|one, other| one.0.0.total_cmp(&other.0.0));
    println!("| formula : squares to 10^6 | first | second | ratio | goal |\n|---|---|---|---|---|");
    for (rank, place, goal) in [("median", cases.len() / 2, 0.25), ("slowest", cases.len() - 1, 10.0)] {
        let ((time, _), name) = &cases[place];
        println!(
            "| {rank}, {name} | {:.1} ms | {:.1} ms | {:.2} | ≤ {goal} |",
            time * 1e3,
            squares * 1e3,
            time / squares
        );
    }
    let peak = cases.iter().map(|((_, peak), _)| *peak).fold(0.0, f64::max);
    println!("| largest peak of the heap | {peak:.1} MB | | | ≤ 300 MB |");
}
