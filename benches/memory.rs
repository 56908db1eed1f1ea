//! How the peak heap of a request grows with its graph or search. Apart, since counting slows allocation.

mod inputs;

use bachet::internals::Service;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn peak_megabytes(path: &str, body: &str) -> f64 {
    let service = Service::new(0);
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    assert_eq!(service.call(path, Some(body.as_bytes())).0, 200);
    (HEAP.peak_usage() - before) as f64 / 1e6
}

fn main() {
    println!("| first : second | first | second | ratio | goal |\n|---|---|---|---|---|");
    for (name, graph) in inputs::GRAPHS {
        let (first, second) =
            (peak_megabytes("/v1/kernel", &graph(100_000)), peak_megabytes("/v1/kernel", &graph(10_000)));
        println!("| {name} | {first:.1} MB | {second:.1} MB | {:.2} | ≤ 15 |", first / second);
    }
    for (name, piles, ruleset) in [
        ("in a box", "[1, 1]", "+1, *2; win if total >= 2830"),
        ("in one line", "2000000", "-1; win if total == 0"),
        ("far apart", "[2000000, 2000000]", "-1000; win if total == 0"),
        ("of any length", "65", "n -> k, n-k for k in 1..n/2; win if count(1) >= 70"),
        ("with cycles", "[1999, 1999]", "-1; +1 if n < 1999; win if total == 0"),
    ] {
        let peak = peak_megabytes(
            "/v1/analyze",
            &format!(r#"{{"piles": {piles}, "ruleset": "{ruleset}", "method": "graph"}}"#),
        );
        println!("| a search of 2 × 10^6 positions {name} | {peak:.1} MB | | | ≤ 200 MB |");
    }
}
