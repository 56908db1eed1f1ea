//! Only the losses pass as a kernel, and a claim is refuted at its least mistake.

use bachet::internals::prover::Subject;

use super::{FAR, briefly, subject};

/// Two tables would take it for "multiples of 3".
fn broken_far_away() -> String {
    format!("-1, -2; -3 if n == {FAR}")
}

#[test]
fn known_losses_are_proved_and_no_state_of_their_automaton_can_be_changed() {
    type Loses = fn(&[i64]) -> bool;
    let cases: [(&str, bool, usize, Loses); _] = [
        ("-1, -2", true, 1, |piles| piles[0] % 3 == 1),
        ("-1, -2; lose if total == 3", false, 1, |piles| piles[0] == 0 || piles[0] > 3 && piles[0] % 3 == 1),
        ("let m = pile1 - 1; -k for k in 1..min(n, m) set m = k", false, 1, |piles| {
            piles[0].count_ones() <= 1
        }),
        ("first: -1, -2; second: -1", false, 1, |piles| piles[0] == 0),
        ("+1, +2; win if total >= 3000000000000", false, 1, |piles| piles[0] >= FAR || piles[0] % 3 == 0),
        ("-1; a, b -> a-1, b-1", false, 2, |piles| piles[0] % 2 == 0 && piles[1] % 2 == 0),
        ("-1, -2", false, 3, |piles| (piles[0] % 3) ^ (piles[1] % 3) ^ (piles[2] % 3) == 0),
        // Wythoff, 1907: the smaller pile is the whole part of φ times their difference.
        ("-k for k in 1..n; [a, b] -> [a-k, b-k] for k in 1..min(a, b)", false, 2, |piles| {
            let difference = i128::from(piles[0].abs_diff(piles[1]));
            i128::from(piles[0].min(piles[1])) == (difference + (5 * difference * difference).isqrt()) / 2
        }),
    ];
    for (ruleset, is_misere, piles, loses) in cases {
        let proof = Subject { is_misere, ..subject(ruleset, piles) }.proof().expect(ruleset);
        let sizes = || (0..20).chain(FAR - 4..FAR + 2).chain([1 << 40]);
        for start in sizes().flat_map(|a| sizes().map(move |b| [a, b, a / 2 + b / 3])) {
            assert_eq!(proof.loses(&start[..piles]), loses(&start), "{ruleset}: {start:?}");
        }
        let passes = proof.passes_with_a_state_flipped();
        assert!(passes.len() > 1 && !passes.contains(&true), "{ruleset}: {passes:?}");
    }
}

#[test]
fn a_guess_that_fits_every_table_is_not_yet_proved() {
    for ruleset in [
        broken_far_away(),
        format!("-1, -2; win if total == {}", FAR + 1),
        format!("-1 if n != {}; -2", FAR + 1),
        format!("-1; +1 if n == {FAR}"),
        format!("let m = 0; -1, -2; -3 if n == {FAR} set m = -1"),
    ] {
        assert!(briefly(&ruleset, 1).proof().is_none(), "{ruleset}");
    }
}

#[test]
fn a_claim_is_tested_as_a_guess() {
    let (undecided, proved, wrong_at) = (None, Some(None), |piles: &[i64]| Some(Some(piles.to_vec())));
    for (ruleset, piles, claim, expected) in [
        ("-1, -2", 1, "n % 3 == 0", proved.clone()),
        ("-1, -2", 1, &*format!("n % 3 == 0 or n == {}", FAR + 1), wrong_at(&[FAR + 1])),
        (&broken_far_away(), 1, "n % 3 == 0", wrong_at(&[FAR])),
        ("-k for k in 1..n", 2, "a == b", proved),
        ("-k for k in 1..n", 2, "a == b or a == 5 or b == 3", wrong_at(&[0, 3])),
        // It has no value at 1.
        ("-1, -2", 1, "zeros(n - 1, 2) % 2 < 2 and n % 3 == 0", undecided.clone()),
        ("+1, -1; win if total == 0", 1, "n % 2 == 0", undecided.clone()),
        // Play goes upwards, so the least failure need not be a mistake.
        ("+1; win if total >= 9", 1, "n >= 9 or n in (0, 2, 4)", undecided.clone()),
        ("let m = 0; -1 set m = 1 - m", 1, "n % 2 == 0", undecided),
    ] {
        assert_eq!(subject(ruleset, piles).test(claim), expected, "{ruleset}: {claim}");
    }
}

#[test]
fn a_claim_is_compared_with_the_proved_losses() {
    let proof = subject("-1, -2", 1).proof().expect("a proof");
    for (claim, within, mistake) in [
        ("n % 3 == 0", None, None),
        ("n % 3 == 0 and n > 0", None, Some(0)),
        ("n % 3 == 0 and n > 0", Some("n > 0"), None),
        (&format!("n % 3 == 0 and n not in (0, {FAR})"), Some("n > 0"), Some(FAR)),
        ("n % 3 == 0 or n == 2000", None, Some(2_000)),
        ("zeros(n - 4, 2) % 2 < 2 and n % 3 == 0", None, Some(4)),
    ] {
        assert_eq!(proof.compare(claim, within), Some(mistake.map(|size| vec![size])), "{claim}");
    }
    assert_eq!(proof.compare("n % 3 == 0 and n < 2^62 * 2", None), None);
}

#[test]
fn losing_sizes_are_given_a_period_only_if_they_keep_it() {
    let loses =
        |ruleset: &str, size| subject(ruleset, 1).proof().expect(ruleset).as_sizes().map(|loses| loses(size));
    let far = FAR.unsigned_abs();
    assert_eq!(
        [0, 1, 2, 3, far + 1].map(|size| loses("-1, -2; lose if total == 0", size)),
        [false, true, false, false, true].map(Some)
    );
    assert_eq!([(1 << 50) - 1, far].map(|size| loses("-k for k in 1..n/2", size)), [Some(true), Some(false)]);
    // Past the goal, every size loses.
    assert_eq!(loses(&format!("+1, +2; win if total >= {FAR}"), far + 1), None);
}
