//! Times two things in turn, so that a busy moment of the machine falls on both.

use std::hint::black_box;
use std::time::{Duration, Instant};

const LEAST_ROUNDS: usize = 5;
const LEAST_TIME: Duration = Duration::from_secs(2);

/// The median time of each, in seconds.
pub fn race<A, B>(mut first: impl FnMut() -> A, mut second: impl FnMut() -> B) -> (f64, f64) {
    let (mut firsts, mut seconds) = (Vec::new(), Vec::new());
    let started = Instant::now();
    while firsts.len() < LEAST_ROUNDS || started.elapsed() < LEAST_TIME {
        firsts.push(time(&mut first));
        seconds.push(time(&mut second));
    }
    (median(firsts), median(seconds))
}

fn time<T>(work: &mut impl FnMut() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// A row of a Markdown table: both times, and the first over the second.
pub fn report(name: &str, (first, second): (f64, f64), goal: &str) {
    println!("| {name} | {:.4} ms | {:.4} ms | {:.2} | {goal} |", first * 1e3, second * 1e3, first / second);
}
