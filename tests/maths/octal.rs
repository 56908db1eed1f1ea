//! Octal games against the textbook loop.

use bachet::internals::{Kernel, label_octal};
use serde_json::json;

use crate::search::{index, items, numbers};
use crate::textbook_octal::textbook;
use crate::{get, post};

#[test]
fn all_1023_codes_of_three_digits_agree_with_the_textbook_and_no_period_fails_later() {
    let mut periods = 0;
    for code in 1..1_024_u16 {
        let digits =
            [code >> 9 << 2, code >> 6 & 7, code >> 3 & 7, code & 7].map(|digit| digit.to_le_bytes()[0]);
        let (values, period) = label_octal(&digits, Kernel::best(), 1_499, true);
        let expected = textbook(&digits, if period.is_some() { 1_500.max(4 * values.len()) } else { 1_500 });
        assert_eq!(label_octal(&digits, Kernel::best(), 1_499, false).0, expected[..1_500], "{digits:?}");
        if let Some((start, length)) = period {
            let holds = |start: usize, length: usize| {
                expected[start..].iter().zip(&expected[start + length..]).all(|(a, b)| a == b)
            };
            let (start, length) = (index(start), index(length));
            assert!(holds(start, length) && (start == 0 || !holds(start - 1, length)), "{digits:?}");
            assert!((1..length).all(|shorter| !holds(start, shorter)), "{digits:?}");
            periods += 1;
        }
    }
    assert!(periods > 500, "{periods}");
}

/// A kernel whose instructions this processor lacks runs as plain code.
#[test]
fn every_kernel_agrees_with_the_textbook_where_the_space_is_sparse() {
    let long = [[0, 1, 6].as_slice(), &[0; 29], &[4]].concat();
    let codes: [&[u8]; 12] = [
        &[],
        &[0, 6],
        &[0, 1, 6],
        &[0, 5, 6],
        &[0, 1, 2, 7],
        &[0, 3, 7, 6],
        &[0, 3, 5, 4],
        &[0, 0, 0, 7],
        &[0, 1, 6, 1],
        &[0, 7, 7],
        &[4, 1, 0, 4],
        &long,
    ];
    for digits in codes {
        let expected = textbook(digits, 9_001);
        for kernel in [Kernel::Plain, Kernel::Avx2, Kernel::Avx512] {
            assert!(label_octal(digits, kernel, 9_000, false).0 == expected, "{digits:?} by {kernel:?}");
        }
    }
}

#[test]
fn winning_moves_beyond_the_period_are_counted_and_listed_in_order() {
    for (code, digits) in [("0.77", &[0, 7, 7][..]), ("0.137", &[0, 1, 3, 7]), ("4.7", &[4, 7])] {
        let values = textbook(digits, 3_100);
        for size in [700, 3_001, 3_002] {
            let mut expected = Vec::new();
            for (rest, digit) in digits.iter().enumerate().map(|(take, digit)| (size - take, digit)) {
                expected.extend((digit & 2 != 0 && values[rest] == values[5]).then(|| vec![rest, 5]));
                let splits = (1..=rest / 2)
                    .filter(|&part| digit & 4 != 0 && values[part] ^ values[rest - part] == values[5]);
                expected.extend(splits.map(|part| vec![part, rest - part, 5]));
            }
            expected.sort();
            let reply = post("/v1/analyze", &json!({"piles": [size, 5], "ruleset": code}));
            let listed = items(&reply["winning_moves"])
                .iter()
                .map(|chosen| numbers(&chosen["to"]).into_iter().map(index).collect::<Vec<_>>());
            assert_eq!(listed.filter(|to| to[0] != size).collect::<Vec<_>>(), expected, "{code} on {size}");
            assert_eq!(reply["winning_moves_complete"], true);
        }
    }
}

#[test]
fn a_table_finds_the_long_periods_of_0_16_and_0_56() {
    // Gangolli and Plambeck, 1989.
    assert_eq!(
        get("/v1/table", &json!({"ruleset": "0.16"}))["period"],
        json!({"start": 105_351, "length": 149_459})
    );
    assert_eq!(
        get("/v1/table", &json!({"ruleset": "0.56"}))["period"],
        json!({"start": 326_640, "length": 144})
    );
}
