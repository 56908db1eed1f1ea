//! Only the Grundy values pass as those, and their expression gives them.

use bachet::internals::prover::PileValues;

use super::{FAR, briefly, subject};

/// The parts that each move from a pile leaves.
type Moves = fn(usize) -> Vec<Vec<usize>>;

fn plain_values(moves: Moves, count: usize) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for size in 0..count {
        let value = |parts: &Vec<usize>| parts.iter().fold(0, |sum, &part| sum ^ values[part]);
        let reached: Vec<u64> = moves(size).iter().map(value).collect();
        values.extend((0..).find(|value| !reached.contains(value)));
    }
    values
}

fn taking(size: usize, takes: impl IntoIterator<Item = usize>) -> Vec<Vec<usize>> {
    takes.into_iter().filter_map(|take| Some(vec![size.checked_sub(take)?])).collect()
}

fn splitting(size: usize) -> Vec<Vec<usize>> {
    (1..size).map(|part| vec![part, size - part]).collect()
}

#[test]
fn proved_values_are_those_of_a_plain_search() {
    let cases: [(&str, Moves); _] = [
        ("-1, -3, -4", |size| taking(size, [1, 3, 4])),
        ("-k for k in 2..n", |size| taking(size, 2..=size)),
        ("-k for k in 1..n/2", |size| taking(size, 1..=size / 2)),
        ("-k for k in 1..(n+1)/2", |size| taking(size, 1..=size.div_ceil(2))),
        ("-k for k in 1..(n+2)/5", |size| taking(size, 1..=(size + 2) / 5)),
        ("-1, /2", |size| if size == 0 { Vec::new() } else { vec![vec![size - 1], vec![size / 2]] }),
        ("-k for k in 1..n; n -> k, n-k for k in 1..n-1", |size| {
            [taking(size, 1..=size), splitting(size)].concat()
        }),
        ("-1; n -> n-3, 2, 1", |size| {
            taking(size, [1]).into_iter().chain(size.checked_sub(3).map(|rest| vec![rest, 2, 1])).collect()
        }),
        ("n -> k, n-k for k in 0..n", splitting),
    ];
    for (ruleset, moves) in cases {
        let found = subject(ruleset, 1).values().expect(ruleset);
        for (size, value) in (0..).zip(plain_values(moves, 150)) {
            assert_eq!(found.of(size), value, "{ruleset}: {size}");
            assert!(size > 30 || found.expression_gives(size, value) != Some(false), "{ruleset}: {size}");
        }
    }
}

#[test]
fn values_that_fit_every_table_are_not_yet_proved() {
    for ruleset in [
        format!("-1, -2; -3 if n == {FAR}"),
        format!("-1 if n != {}; -2", FAR + 1),
        format!("-k for k in 1..n/2; -n if n == {FAR}"),
        format!("-k for k in 1..n/2 if k != {FAR}"),
        // The values fit, but play need not end.
        format!("-1; +1 if n == {FAR}"),
        format!("-1; n -> n, 1 if n == {FAR}"),
        format!("-1 if zeros(n - {FAR}, 2) % 2 < 2"),
        format!("-1; n -> (1 for k in 1..n - 2) if n == {FAR}"),
    ] {
        assert!(briefly(&ruleset, 1).values().is_none(), "{ruleset}");
    }
}

#[test]
fn a_guess_with_one_value_changed_is_refused() {
    let (game, right) = (subject("-1, -3, -4", 1), [0, 1, 0, 1, 2, 3, 2]);
    assert_eq!(game.accepts(&PileValues::repeating(&right, 0, 0)), Some(true));
    assert_eq!(game.accepts(&PileValues::repeating(&right, 0, 1)), Some(false));
    for (size, value) in (0..right.len()).flat_map(|size| (0..5).map(move |value| (size, value))) {
        let mut guess = right;
        guess[size] = value;
        assert_eq!(game.accepts(&PileValues::repeating(&guess, 0, 0)), Some(guess == right), "{guess:?}");
    }
}

#[test]
fn values_in_runs_are_those_of_a_range_of_takes() {
    let cases: [(Option<u64>, Moves); _] =
        [(Some(7), |size| taking(size, 2..=5)), (None, |size| taking(size, 2..=size))];
    for (modulus, moves) in cases {
        let values = PileValues::runs(modulus, 2);
        for (size, value) in (0..).zip(plain_values(moves, 30)) {
            assert_eq!(
                (values.of(size), values.expression_gives(size, value)),
                (value, Some(true)),
                "{size}"
            );
        }
    }
}

#[test]
fn an_expression_gives_the_values_in_each_form() {
    let cases: [(&[u64], usize, u64); _] = [
        (&[0, 0, 1, 1, 2], 0, 0),
        (&[0, 0, 0], 0, 1),
        (&[0, 1, 2], 0, 1),
        (&[0, 1, 2, 3], 3, 0),
        (&[0, 1, 2, 3], 3, 2),
        (&[0, 1, 2, 4, 3], 1, 4),
        (&[0, 1, 0, 1, 0], 3, 0),
        (&[0, 1, 0, 1, 0], 3, 1),
        (&[0, 0, 1, 1, 2, 2, 3], 5, 0),
        (&[0], 0, 2),
    ];
    for (first, start, step) in cases {
        let values = PileValues::repeating(first, start as u64, step);
        let later = (1..6).flat_map(|round| first[start..].iter().map(move |value| value + round * step));
        for (size, value) in (0..).zip(first.iter().copied().chain(later)) {
            assert_eq!(
                (values.of(size), values.expression_gives(size, value)),
                (value, Some(true)),
                "{first:?}: {size}"
            );
        }
    }
}

#[test]
fn piles_lose_by_the_digit_sum_of_their_values() {
    let values = PileValues::repeating(&[0, 1, 2, 3], 0, 0);
    for (piles, is_misere) in (1..=3).flat_map(|piles| [(piles, false), (piles, true)]) {
        let losses = values.losses(piles, is_misere).expect("an automaton");
        for start in (0..216).map(|index| [index % 6, index / 6 % 6, index / 36]) {
            let own = || start[..piles].iter().map(|size| size % 4);
            // Bouton, 1901: misère play differs once no value is above 1.
            let losing_sum = u64::from(is_misere && own().all(|value| value <= 1));
            assert_eq!(
                losses.contains(&start),
                own().fold(0, |sum, value| sum ^ value) == losing_sum,
                "{start:?}"
            );
        }
    }
}
