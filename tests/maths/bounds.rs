//! Requests with very many moves are answered, and those with no hope are refused at once.

use std::collections::BTreeSet;

use bachet::internals::{Service, octal_reaches_at_least};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::search::{index, items};
use crate::{SERVICE, call, post};

fn analysis(piles: Value, ruleset: &str) -> Value {
    post("/v1/analyze", &json!({"piles": piles, "ruleset": ruleset, "explain": false}))
}

/// For one pile from which 1 to `most(n)` are taken: whether each size wins.
fn wins_by_takes(largest: usize, most: impl Fn(usize) -> usize) -> Vec<bool> {
    let mut last_loss = 0;
    let wins = |size: usize| {
        let wins = size > 0 && size - last_loss <= most(size);
        last_loss = if wins { last_loss } else { size };
        wins
    };
    (0..=largest).map(wins).collect()
}

#[test]
#[ignore = "slow"]
fn games_of_runs_are_solved_past_the_limits_of_a_search() {
    let root = wins_by_takes(9_997_310, usize::isqrt);
    assert_eq!(
        analysis(json!(9_997_310), "-k for k in 1..sqrt(n); win if total == 0")["status"],
        if root[9_997_310] { "win" } else { "loss" }
    );
    let won = analysis(json!(2_000_000), "-k for k in 1..sqrt(n); win if total == 0");
    let last_loss = root[..2_000_000].iter().rposition(|&wins| !wins);
    assert_eq!(
        json!([won["winning_moves"], won["winning_move_count"], won["length"]]),
        json!([[{"to": [last_loss]}], 1, null])
    );

    // With the limit t, the losses among the sizes below are kept as a running count.
    let mut losses_below = vec![0_u32; 5_002];
    for limit in (1..=5_000).rev() {
        let loses = |size: usize| losses_below[size] == losses_below[size.saturating_sub(limit)];
        let counts = (0..=5_000).scan(0, |count, size| {
            *count += u32::from(loses(size));
            Some(*count)
        });
        losses_below = std::iter::once(0).chain(counts).collect();
    }
    let status = if losses_below[5_001] > losses_below[5_000] { "loss" } else { "win" };
    assert_eq!(analysis(json!(5_000), "let t = 1; -k for k in 1..t set t = t+1")["status"], status);
}

#[test]
fn two_piles_with_runs_in_several_directions_agree_with_a_plain_search() {
    const SIDE: usize = 1_200;
    let mut random = Rng::with_seed(25);
    for (slope, is_misere) in [(2, false), (3, true)] {
        // A loss marks every position that has a move to it.
        let mut wins = vec![[false; SIDE]; SIDE];
        wins[0][0] = is_misere;
        for (a, b) in (0..SIDE).flat_map(|a| (0..SIDE).map(move |b| (a, b))) {
            for (down, across) in [(1, 0), (0, 1), (1, 1), (1, slope), (slope, 1)]
                .into_iter()
                .take(if wins[a][b] { 0 } else { 5 })
            {
                let earlier =
                    (1..).map(|k| (a + down * k, b + across * k)).take_while(|&(a, b)| a.max(b) < SIDE);
                earlier.for_each(|(a, b)| wins[a][b] = true);
            }
        }
        let lost = (900..SIDE)
            .flat_map(|a| (600..SIDE).map(move |b| [a, b]))
            .find(|&[a, b]| !wins[a][b])
            .expect("a loss");
        let ruleset = format!(
            "-k for k in 1..n; a, b -> a-k, b-k for k in 1..a; a, b -> a-k, b-{slope}*k for k in 1..a"
        );
        for piles @ [a, b] in [lost, [random.usize(900..SIDE), random.usize(900..SIDE)]] {
            let found = post(
                "/v1/analyze",
                &json!({"piles": piles, "ruleset": ruleset, "convention": if is_misere { "misere" } else { "normal" }, "explain": false}),
            );
            assert_eq!(found["status"], if wins[a][b] { "win" } else { "loss" }, "{found}");
            for chosen in items(&found["winning_moves"]) {
                let [a, b]: [usize; 2] = serde_json::from_value(chosen["to"].clone()).expect("two piles");
                assert!(!wins[a][b], "{chosen}");
            }
        }
    }
}

#[test]
fn a_long_game_with_cycles_and_many_moves_is_solved() {
    let found = analysis(json!(200_000), "-k for k in 1..70; +75 if n%71==3 and n+75<200001");
    assert_eq!(json!([found["status"], found["length"]]), json!(["win", 5_633]));
}

#[test]
fn what_a_count_shows_to_be_hopeless_is_refused_on_the_request_thread() {
    let misere =
        |ruleset: &str, size: u64| json!({"piles": size, "ruleset": ruleset, "convention": "misere"});
    let question = json!({"ruleset": "grundy", "convention": "misere", "pile_count": 3, "max_size": 200});
    let homework = json!({"seed": 1, "pupils": 30, "questions": [question]});
    // This finds out that the game has no quotient in reach.
    SERVICE.call("/v1/analyze", Some(misere("grundy", 210).to_string().as_bytes()));
    for (path, body, status) in [
        ("/v1/analyze", misere("grundy", 200), 422),
        ("/v1/analyze", json!({"piles": [133, 134, 135], "ruleset": "grundy", "convention": "misere"}), 422),
        (
            "/v1/analyze/batch",
            json!({"positions": Vec::from_iter((200..205).map(|size| misere("grundy", size)))}),
            200,
        ),
        ("/v1/homework", homework, 422),
    ] {
        let (given, reply) = SERVICE.call_if_quick(path, Some(body.to_string().as_bytes()));
        assert!(
            given == status
                && String::from_utf8_lossy(&reply).contains("more positions than a search can hold"),
            "{body}: {given}"
        );
    }
}

#[test]
fn the_count_refuses_no_length_that_a_short_search_finds() {
    // Kayles on n reaches as many positions as n + 1 has partitions: 89,134 for 45, and 105,558 for 46.
    assert_eq!([44, 45].map(|size| analysis(json!(size), "kayles")["length"].is_u64()), [true, false]);
}

#[test]
fn a_game_with_too_many_moves_to_search_gets_the_fastest_win_with_the_smallest_take() {
    let takes = 40..=5_000;
    // For each size: whether it wins, in how many moves, and by which take.
    let mut solved: Vec<(bool, i64, usize)> = Vec::new();
    for size in 0..=10_000 {
        let moves = takes.clone().take_while(|&take| take <= size).map(|take| {
            let (opponent_wins, length, _) = solved[size - take];
            (!opponent_wins, length + 1, take)
        });
        let best = moves.min_by_key(|&(wins, length, _)| (!wins, if wins { length } else { -length }));
        solved.push(best.unwrap_or((false, 0, 0)));
    }
    for size in [8_000, 9_001, 10_000] {
        let position = json!({"piles": size, "min": 40, "m": 5_000});
        let found = post("/v1/analyze", &position);
        let (wins, length, take) = solved[size];
        assert!(wins, "{position}");
        assert_eq!(json!([found["length"], found["best_move"]["take"]]), json!([length, take]), "{position}");
    }
}

/// What each move leaves of a pile. No digits stand for Grundy's game.
fn octal_moves(digits: &[u8], size: u64) -> Vec<Vec<u64>> {
    let splits = |rest: u64| (1..=rest / 2).map(move |part| vec![part, rest - part]);
    let mut moves = Vec::from_iter(splits(size).filter(|parts| digits.is_empty() && parts[0] != parts[1]));
    for (rest, digit) in (0..=size).rev().zip(digits) {
        moves.extend((digit & if rest == 0 { 1 } else { 2 } != 0).then(|| vec![rest]));
        moves.extend(splits(rest).filter(|_| digit & 4 != 0));
    }
    moves
}

#[test]
fn the_count_never_passes_the_positions_that_a_plain_search_reaches() {
    let (mut random, mut counted) = (Rng::with_seed(25), 0);
    for round in 0..150 {
        let digits = [random.u8(0..2) * 4, random.u8(0..8), random.u8(0..8), random.u8(0..8)];
        let digits = if round % 10 == 0 { &[][..] } else { &digits };
        let count = random.u64(1..=4);
        let piles: Vec<u64> = (0..count).map(|_| 22 / count + random.u64(..3)).collect();
        let is_live = Vec::from_iter((0..30).map(|size| !octal_moves(digits, size).is_empty()));
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![piles.clone()]);
        while let Some(mut position) = waiting.pop() {
            position.retain(|&size| is_live[index(size)]);
            position.sort_unstable();
            for pile in 0..if seen.insert(position.clone()) { position.len() } else { 0 } {
                let after = |parts: Vec<u64>| [&position[..pile], &parts, &position[pile + 1..]].concat();
                waiting.extend(octal_moves(digits, position[pile]).into_iter().map(after));
            }
        }
        let least = octal_reaches_at_least(digits, &piles);
        assert!(least <= seen.len() as u64, "{digits:?} on {piles:?}: {least} of {}", seen.len());
        counted += usize::from(count > 1 && least > 10);
    }
    assert!(counted > 30, "{counted}");
}

#[test]
fn the_line_of_a_game_just_too_large_for_a_length_is_short_work() {
    let target = "/v1/line?ruleset=kayles&piles=45";
    let short = Service::new(256 << 20).call_if_short(target, None);
    assert!(short.0 == 200 && short == SERVICE.call(target, None));
}

#[test]
#[ignore = "slow"]
fn a_failed_look_ahead_is_remembered() {
    let body =
        json!({"piles": 1_000_000_000, "ruleset": "-k for k in 1..n/2; -sqrt(n)*sqrt(n) if is_prime(n)"})
            .to_string();
    let service = Service::new(256 << 20);
    let first = service.call("/v1/analyze", Some(body.as_bytes()));
    assert!(first.0 == 422 && service.call_if_quick("/v1/analyze", Some(body.as_bytes())) == first);
}

#[test]
#[ignore = "slow"]
fn listing_moves_that_repeat_is_paid_for() {
    let turn = |repeats: u64| json!({"position": {"piles": 100, "ruleset": format!("-k for j in 1..{repeats} for k in 1..n+j; win if total<100")}, "move": {"to": [500]}});
    assert_eq!(SERVICE.call_if_quick("/v1/play", Some(turn(1_900).to_string().as_bytes())).0, 503);
    let (_, problem) = call("/v1/play", Some(&turn(1_000_000)));
    assert_eq!((&problem["code"], items(&problem["allowed"]).len()), (&json!("illegal_move"), 100));
}

#[test]
fn long_states_that_wait_many_times_over_keep_their_outcomes_when_the_store_changes() {
    // Every move takes one object from one of the first nine piles, so the game lasts as long as their total.
    let ruleset = "n -> (n-1 for z in 1..1) for k in 1..3 if i <= 9 and n > 0; win if total > 1000";
    for first in [2, 3] {
        let piles = [vec![first], vec![2; 7], vec![1], vec![5; 70]].concat();
        let found = post("/v1/analyze", &json!({"piles": piles, "ruleset": ruleset, "explain": false}));
        let status = if first == 2 { "win" } else { "loss" };
        assert_eq!(json!([found["status"], found["length"]]), json!([status, first + 15]));
    }
}
