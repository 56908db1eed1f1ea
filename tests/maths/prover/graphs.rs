//! A game's automata have just its moves and its ends, and only a game that always ends is said to.

use std::collections::BTreeSet;

use bachet::internals::prover::{Graph, Subject};
use fastrand::Rng;

use super::{FAR, subject};
use crate::any_game::{State, Turn};
use crate::random_description::Description;

const REACH: u64 = 15;
const NO_MEMORY: (i64, Option<i64>) = (0, None);

fn flat((piles, memory): &State) -> Vec<i64> {
    [&piles[..], memory].concat()
}

/// Follows a random play, and stops where a number is out of reach.
fn check_play(
    game: &Description,
    graph: &Graph,
    subject: Subject<'_>,
    range: (i64, Option<i64>),
    random: &mut Rng,
) {
    let (text, is_not_won) = (&game.text, graph.unless_won_at_once());
    let is_near = |state: &Vec<i64>| state.iter().all(|&number| number < 9);
    for _ in 0..3 {
        let mut state =
            game.start(&Vec::from_iter((0..subject.piles).map(|_| random.i64(0..6)))).expect(text);
        assert!(graph.is_start(&flat(&state)), "{text}: {state:?}");
        for _ in 0..2 {
            let (moves, has_ended, is_won) = match game.turn(&state).expect(text) {
                Turn::Ended(status) => (BTreeSet::new(), true, status == "win"),
                Turn::Moves(moves) => (moves.clone(), false, moves.is_empty() && subject.is_misere),
            };
            let own = flat(&state);
            assert_eq!((graph.has_ended(&own), is_not_won(&own)), (has_ended, !is_won), "{text}: {state:?}");
            let fits = |&number: &i64| {
                number >= range.0.min(0) && number <= range.1.map_or(i64::MAX, |most| most.max(1))
            };
            assert!(moves.iter().all(|(_, memory)| memory.iter().all(fits)), "{text}: {state:?}");
            let near: Vec<&State> = moves.iter().filter(|after| is_near(&flat(after))).collect();
            let found = graph.moves(&own, REACH).into_iter().filter(is_near);
            assert!(!is_near(&own) || found.eq(near.iter().map(|after| flat(after))), "{text}: {state:?}");
            let Some(&next) = random.choice(&near) else { break };
            state = next.clone();
        }
    }
}

#[test]
fn random_games_have_their_own_moves_and_ends() {
    let (mut random, mut checked) = (Rng::with_seed(25), 0);
    for _ in 0..500 {
        let piles = random.usize(1..=2);
        let game = Description::random(&mut random, piles);
        let subject = Subject { ruleset: &game.text, is_misere: random.bool(), piles, steps: 1_500_000 };
        let range = [(-1, Some(3)), (-1, None), (0, Some(1)), (-1, Some(0))][random.usize(..4)];
        if let Some(graph) = subject.graph(range, Some(2)) {
            check_play(&game, &graph, subject, range, &mut random);
            checked += 1;
        }
    }
    assert!(checked > 60, "{checked}");
}

#[test]
fn each_form_of_rule_has_its_moves() {
    type State<'a> = &'a [i64];
    let cases: [(&str, usize, State, &[State]); _] = [
        ("-i", 3, &[1, 1, 3], &[&[0, 1, 3], &[1, 1, 0]]),
        ("a, b, c -> a, b, 0", 2, &[1, 1], &[]),
        ("a, b -> b, a", 2, &[1, 1], &[]),
        ("a, b -> a, a", 2, &[1, 2], &[&[1, 1], &[2, 2]]),
        ("[.., a, b, ..] -> [a - i, b + 1]", 3, &[1, 2, 3], &[&[0, 3, 3], &[1, 0, 4]]),
        ("each x -> x + i", 3, &[0, 0, 0], &[&[1, 2, 3]]),
        ("choose 2 as x -> x - k for k in 0..1", 3, &[1, 1, 1], &[&[0, 0, 1], &[0, 1, 0], &[1, 0, 0]]),
        ("choose 1..2 as x -> x", 2, &[1, 1], &[]),
        ("let m = 0; n -> n set m = 1", 1, &[4, 0], &[&[4, 1]]),
        ("let m = 0; n -> n set m = 1", 1, &[4, 1], &[]),
        ("first: n -> min(n, 3); second: pass", 1, &[2, 0], &[]),
        ("first: n -> min(n, 3); second: pass", 1, &[2, 1], &[&[2, 0]]),
        ("let m = 0; first: n -> n set m = 1", 1, &[2, 0, 0], &[&[2, 1, 1]]),
        ("let m = 0; first: n -> n set m = 1", 1, &[2, 1, 0], &[]),
    ];
    for (ruleset, piles, state, moves) in cases {
        let graph = subject(ruleset, piles).graph((0, Some(1)), Some(2)).expect(ruleset);
        assert_eq!(Vec::from_iter(graph.moves(state, REACH)), moves, "{ruleset}");
    }
}

#[test]
fn a_game_that_leaves_the_frame_or_may_be_at_fault_has_no_graph() {
    let far = format!("n == {FAR}");
    for (ruleset, piles) in [
        (format!("let m = 0; -1; -2 if {far} set m = 2"), 1),
        (format!("let m = 0; -1; -2 if {far} set m = -1"), 1),
        (format!("let m = pile1 / {FAR}; -1"), 1),
        (format!("-1; draw if total == {FAR}"), 1),
        (format!("-1; n -> 1, 1 if {far}"), 1),
        (format!("-(1, 2)[n / {FAR} + 1]"), 1),
        (format!("-(1, 2)[min(abs(n - {FAR}), 2)]"), 1),
        (format!("-1 if zeros(n - {FAR}, 2) % 2 < 2"), 1),
        ("[a, b] -> [a - 1, b]".to_owned(), 3),
    ] {
        assert!(subject(&ruleset, piles).graph((0, Some(1)), Some(2)).is_none(), "{ruleset}");
    }
    for ruleset in ["let m = 0; -1 set m = 1 - m", "let m = 0; n -> -1 set m = 7", "-(1, 2)[n % 2 + 1]"] {
        assert!(subject(ruleset, 1).graph((0, Some(1)), Some(2)).is_some(), "{ruleset}");
    }
}

fn ending(ruleset: &str, piles: usize, range: (i64, Option<i64>)) -> Option<(Vec<String>, bool)> {
    subject(ruleset, piles).graph(range, Some(2)).expect(ruleset).ending(60_000_000)
}

#[test]
fn a_game_that_always_ends_has_quantities_that_fall() {
    let cases: [(&str, usize, _, &[&str]); _] = [
        ("-1, /2", 1, NO_MEMORY, &["n"]),
        ("a, b -> a - 2, b + 1", 2, NO_MEMORY, &["a + b"]),
        ("a, b -> k, a - k for k in 1..a - 1", 2, NO_MEMORY, &["largest"]),
        ("[a, b] -> [a - 1, b + 1]", 2, NO_MEMORY, &["a"]),
        ("[a, b] -> [a - 1, b + 9]; [a, b] -> [a, b - 1]", 2, NO_MEMORY, &["a", "a + b"]),
        ("+1; win if total >= 1000", 1, NO_MEMORY, &["-n"]),
        ("let m = 0; -1; +5 if m > -3 set m = m - 1", 1, (-3, None), &["m", "n"]),
        ("n -> n", 1, NO_MEMORY, &[]),
    ];
    for (ruleset, piles, range, falling) in cases {
        let (quantities, is_total) = ending(ruleset, piles, range).expect(ruleset);
        assert_eq!(quantities, falling, "{ruleset}");
        assert_eq!(is_total, matches!(falling, [] | ["n" | "a + b"]), "{ruleset}");
    }
}

#[test]
fn a_game_that_may_go_on_for_ever_has_none() {
    for (ruleset, piles) in [
        ("+1", 1),
        ("+1, -1", 1),
        (&format!("-1; +1 if n == {FAR}"), 1),
        (&format!("-1 if n < {FAR}; +1 if n > {FAR}"), 1),
        ("a, b -> a + 1, b - 1", 2),
        ("[a, b] -> [a + 1, b]", 2),
        (&format!("-1; a, b -> b, a if a == {FAR}"), 2),
        ("[a, b] -> [a - 1, b + 2]; [a, b] -> [a + 1, b - 1]", 2),
        ("let m = 0; -1; pass set m = m + 1", 1),
    ] {
        assert_eq!(ending(ruleset, piles, NO_MEMORY), None, "{ruleset}");
    }
}
