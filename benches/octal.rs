//! The octal labeller beside the textbook loop, whose time grows as the square and is extrapolated from 2^16 sizes.

mod common;
#[path = "../tests/support/textbook_octal.rs"]
mod textbook_octal;

use std::hint::black_box;

use bachet::internals::{Kernel, label_octal};
use textbook_octal::textbook;

const TIMED: usize = 1 << 16;

fn main() {
    // A proof needs 2s + 2p + t sizes. The labeller is timed until it has found that, so a little further.
    let cases: [(&str, &[u8], u32, bool, &str); 6] = [
        ("0.127 to its proof", &[0, 1, 2, 7], 93_167, true, "≥ 25"),
        ("0.16 to its proof", &[0, 1, 6], 509_622, true, "≥ 300"),
        ("0.56 to its proof", &[0, 5, 6], 653_570, true, "≥ 600"),
        ("0.6 to 2^20", &[0, 6], 1 << 20, false, "≥ 50"),
        ("Grundy's game to 2^20", &[], 1 << 20, false, "≥ 50"),
        ("0.007 to 2^17", &[0, 0, 0, 7], 1 << 17, false, "≥ 2"),
    ];
    println!("| game | textbook | labeller | ratio | goal |\n|---|---|---|---|---|");
    for kernel in
        [Kernel::best(), Kernel::Avx2].into_iter().take(if Kernel::best() == Kernel::Avx512 { 2 } else { 1 })
    {
        for (name, digits, sizes, to_proof, goal) in cases {
            let label = || {
                label_octal(
                    black_box(digits),
                    kernel,
                    if to_proof { 1 << 20 } else { sizes.into() },
                    to_proof,
                )
            };
            let (values, period) = label();
            assert!(values[..TIMED] == textbook(digits, TIMED) && period.is_some() == to_proof, "{name}");
            let (plain, fast) = common::race(|| textbook(black_box(digits), TIMED), label);
            common::report(
                &format!("{name}, {kernel:?}"),
                (plain * (f64::from(sizes) / TIMED as f64).powi(2), fast),
                goal,
            );
        }
    }
}
