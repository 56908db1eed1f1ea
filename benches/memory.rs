//! How the peak heap of a request grows with its graph. Apart, since counting slows allocation.

mod inputs;

use bachet::internals::Service;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn peak_megabytes(body: &str) -> f64 {
    let service = Service::new(0);
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    assert_eq!(service.call("/v1/kernel", Some(body.as_bytes())).0, 200);
    (HEAP.peak_usage() - before) as f64 / 1e6
}

fn main() {
    println!("| first : second | first | second | ratio | goal |\n|---|---|---|---|---|");
    for (name, graph) in inputs::GRAPHS {
        let (first, second) = (peak_megabytes(&graph(100_000)), peak_megabytes(&graph(10_000)));
        println!("| {name} | {first:.1} MB | {second:.1} MB | {:.2} | ≤ 15 |", first / second);
    }
}
