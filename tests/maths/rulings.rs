//! Whichever way a game is proved, only its own formula is called proved.

use bachet::internals::prover::Set;
use bachet::internals::rulings::Verdict::{LosesAt, Proved, Undecided, WinsAt};
use bachet::internals::rulings::{Question, Verdict};

/// No table comes near it.
const FAR: u64 = 3_000_000_000_000;

fn question(ruleset: &str, piles: usize) -> Question<'_> {
    Question { ruleset, is_misere: false, piles, within: None }
}

fn misere(ruleset: &str, piles: usize) -> Question<'_> {
    Question { is_misere: true, ..question(ruleset, piles) }
}

fn verdict(question: Question<'_>, claim: &str) -> Verdict {
    question.answer(Some(claim)).verdict.expect("a ruling")
}

fn assert_same(shown: &str, expected: &str, piles: usize) {
    let set = |condition| Set::of(condition, piles, Some(2), u64::MAX).expect(condition);
    let ([shown_set, _], [expected_set, _]) = (set(shown), set(expected));
    let sizes = || (0..30).chain(FAR - 3..FAR + 4);
    for start in sizes().flat_map(|a| sizes().map(move |b| [a, b])) {
        let start = &start[..piles];
        assert_eq!(shown_set.contains(start), expected_set.contains(start), "{shown} at {start:?}");
    }
}

#[test]
fn a_proved_formula_is_the_known_one_and_a_far_exception_to_it_is_refuted() {
    for (game, known) in [
        (question("-1, -2", 1), "n % 3 == 0"),
        (misere("-1, -2", 1), "n % 3 == 1"),
        (question("-1, -3, -4", 1), "n % 7 in (0, 2)"),
        (question("-1, -2", 2), "a % 3 == b % 3"),
        (misere("-1", 2), "(a + b) % 2 == 1"),
        (question("-1; -2 if n % 2 == 0", 1), "n == 0 or n % 2 == 1 and n > 1"),
        (misere("-1; -2 if n % 2 == 0", 1), "n % 2 == 1"),
        (question("-1; a, b -> a-1, b-1", 2), "a % 2 == 0 and b % 2 == 0"),
    ] {
        let answer = game.answer(Some(known));
        assert_eq!((answer.is_proved, answer.verdict), (true, Some(Proved)), "{}", game.ruleset);
        assert_same(&game.answer(None).losing.expect(known), known, game.piles);

        let answer = game.answer(Some(&format!("({known}) and total < {FAR}")));
        assert!(matches!(answer.verdict, Some(LosesAt(_))), "{}: {:?}", game.ruleset, answer.verdict);
        assert_same(&answer.losing.expect(known), known, game.piles);
    }
}

#[test]
fn a_claim_that_cannot_be_compared_is_refuted_or_left_undecided() {
    // Five piles are too many for an automaton, and no automaton knows the primes.
    let (many, by_values) = (question("-1, -2", 5), "xor(a % 3, b % 3, c % 3, d % 3, e % 3) == 0");
    assert_eq!(verdict(many, &many.answer(None).losing.expect("a formula")), Proved);
    assert_eq!(verdict(many, &format!("{by_values} and total < {FAR}")), Undecided);
    assert_eq!(verdict(many, "total % 3 == 0"), LosesAt(vec![0, 0, 0, 1, 1]));
    assert_eq!(verdict(misere("-1, -2", 5), by_values), WinsAt(vec![0; 5]));
    assert_eq!(
        verdict(question("-1, -2", 1), &format!("n % 3 == 0 or n > {FAR} and is_prime(n)")),
        Undecided
    );
    assert_eq!(verdict(question("euclid", 2), "a == b"), LosesAt(vec![0, 1]));
}

#[test]
fn a_claim_needs_to_hold_only_where_it_is_asked_about() {
    let game = Question { within: Some("n > 0"), ..question("-1, -2", 1) };
    assert_eq!(verdict(game, "n % 3 == 0 and n > 0"), Proved);
    assert_eq!(verdict(game, "n % 3 == 0 and n > 3"), LosesAt(vec![3]));

    let (verdicts, key) =
        question("-1, -2", 1).examine(&["n % 3 == 0 and n > 0", "n % 3 == 1", "n % 3 == 1"]);
    assert_eq!(verdicts, [Proved, WinsAt(vec![1]), WinsAt(vec![1])]);
    assert_same(&key.expect("a key"), "n % 3 == 0", 1);
}

#[test]
fn a_pattern_that_breaks_far_away_is_not_proved() {
    let ruleset = format!("-1, -2; -3 if n == {FAR}");
    let answer = question(&ruleset, 1).answer(Some("n % 3 == 0"));
    assert_eq!((answer.is_proved, answer.verdict), (false, Some(WinsAt(vec![FAR]))));

    let mended = format!("n < {FAR} and n % 3 == 0 or n > {FAR} and n % 3 == 1");
    let answer = question(&ruleset, 1).answer(Some(&mended));
    assert_eq!((answer.is_proved, answer.verdict), (true, Some(Proved)));
    assert_same(&answer.losing.expect("the claim"), &mended, 1);
}

#[test]
fn a_mistake_outside_what_is_asked_about_refutes_nothing() {
    let (ruleset, within) = (format!("-1, -2; -3 if n == {FAR}"), format!("n < {FAR}"));
    let found = verdict(Question { within: Some(&within), ..question(&ruleset, 1) }, "n % 3 == 0");
    assert!(matches!(found, Proved | Undecided), "{found:?}");
}

#[test]
fn the_values_that_are_shown_are_the_proved_ones() {
    let grundy = question("-1, -2", 1).answer(None).grundy.expect("values");
    assert_same(&format!("{grundy} == 2"), "n % 3 == 2", 1);
}

#[test]
fn fibonacci_numbers_are_taken_in_a_claim_and_in_the_rules() {
    // Whinihan's theorem.
    let fibonacci_nim = question("let m = pile1 - 1; -k for k in 1..min(n, m) set m = 2*k", 1);
    assert_eq!(verdict(fibonacci_nim, "is_fibonacci(n)"), Proved);
    assert_eq!(verdict(fibonacci_nim, "is_fibonacci(n) and n < 2000000"), LosesAt(vec![2_178_309]));
    assert_eq!(verdict(question("-1, -2", 1), "is_fibonacci(n)"), WinsAt(vec![1]));

    // Any other pile moves to 0, and a Fibonacci number has no move.
    let game = question("-n if not is_fibonacci(n)", 1);
    assert_eq!(verdict(game, "is_fibonacci(n)"), Proved);
    assert_eq!(verdict(game, "n < 4"), LosesAt(vec![5]));
}
