//! Marking Grundy values, kernels, surveys and whole games.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::search::{Search, grundy_row, with};
use crate::{post, random_rules};

fn marked(subject: &Value, part: &str, answer: Value) -> Value {
    post("/v1/grade", &with(subject, json!({"answer": {part: answer}})))["parts"][part].clone()
}

fn is_correct(subject: &Value, part: &str, answer: Value) -> bool {
    marked(subject, part, answer)["verdict"] == "correct"
}

#[test]
fn grundy_values_are_right_only_whole_and_in_order() {
    let (subject, row) = (json!({"position": {"piles": 9, "takes": [1, 3, 4]}}), grundy_row(&[1, 3, 4], 9));
    let typed = row.iter().map(u64::to_string).collect::<Vec<_>>();
    for right in [json!(row), json!(typed.join(", ")), json!(typed.join(" "))] {
        assert!(is_correct(&subject, "grundy_values", right.clone()), "{right}");
    }
    let reversed: Vec<u64> = row.iter().rev().copied().collect();
    for wrong in [json!(row[1..]), json!(row[..9]), json!(reversed), json!([&row[..], &[0]].concat())] {
        assert_eq!(marked(&subject, "grundy_values", wrong)["verdict"], "wrong");
    }
}

#[test]
fn a_set_is_credited_exactly_when_it_is_a_kernel() {
    let mut random = Rng::with_seed(40);
    for _ in 0..150 {
        let names = ["a", "b", "c", "d", "e"];
        let arcs: Vec<[usize; 2]> =
            (0..random.usize(1..9)).map(|_| [random.usize(..5), random.usize(..5)]).collect();
        let subject = json!({"graph": {"vertices": names, "arcs": arcs.iter().map(|arc| arc.map(|end| names[end])).collect::<Vec<_>>()}});
        let is_kernel = |set: u32| {
            (0..5).all(|vertex| {
                (set >> vertex & 1 == 1)
                    != arcs.iter().any(|&[from, to]| from == vertex && set >> to & 1 == 1)
            })
        };
        for set in 1..32 {
            let chosen: Vec<&str> =
                (0..5).filter(|vertex| set >> vertex & 1 == 1).map(|vertex| names[vertex]).collect();
            let answer =
                if random.bool() { json!(chosen) } else { json!(format!("{{{}}}", chosen.join(", "))) };
            assert_eq!(is_correct(&subject, "kernel", answer), is_kernel(set), "{subject} {chosen:?}");
        }
        assert_eq!(is_correct(&subject, "kernel", json!("none")), !(1..32).any(is_kernel), "{subject}");
    }
}

#[test]
fn feedback_on_a_kernel_names_an_arc_inside_or_a_vertex_left_out() {
    let subject = json!({"position": {"piles": 6, "m": 2}});
    assert!(is_correct(&subject, "kernel", json!("0, 3, 6")));
    assert_eq!(
        marked(&subject, "kernel", json!("0, 3, 4, 6"))["feedback"],
        "Not right. The arc from 6 to 4 lies inside your set."
    );
    assert_eq!(
        marked(&subject, "kernel", json!("0, 3"))["feedback"],
        "Not right. The vertex 6 is outside your set, and has no arc into it."
    );
    assert!(is_correct(&json!({"position": {"piles": [2, 2]}}), "kernel", json!("(0, 0), (1, 1), (2, 2)")));
    assert!(is_correct(
        &json!({"position": {"piles": 6, "m": 2, "convention": "misere"}}),
        "kernel",
        json!("1; 4")
    ));
}

/// The answers are those of the exam's 2021 demonstration paper.
#[test]
fn starts_count_in_any_order_and_slips_are_named() {
    let asking = |more| json!({"survey": with(&json!({"ruleset": "+1, *2; win if total >= 77", "piles": "7,1..69"}), more)});
    let second_move = asking(json!({"outcome": "win", "length": 3}));
    for (answer, right) in [
        (json!([34, 31]), true),
        (json!("31 and 34"), true),
        (json!("31"), false),
        (json!([31, 34, 35]), false),
    ] {
        assert_eq!(is_correct(&second_move, "starts", answer), right);
    }
    let with_faster: Vec<u64> = [31, 34].into_iter().chain(35..=69).collect();
    assert_eq!(marked(&second_move, "starts", json!(with_faster))["mistake"], "kept_faster_wins");
    let any = asking(json!({"outcome": "win", "length": 3, "pick": "any"}));
    assert_eq!([31, 34, 32].map(|size| is_correct(&any, "starts", json!(size))), [true, true, false]);
    assert!(is_correct(&asking(json!({"poor_move": true, "pick": "least"})), "starts", json!(18)));

    // From 15 a move wins. So 14 is lost, and from 8 a poor move to 16 loses.
    let poor = json!({"survey": {"ruleset": "+1, *2; win if total >= 29", "piles": "1..28", "poor_move": true, "pick": "least"}});
    assert!(is_correct(&poor, "starts", json!("8")));
    assert_eq!(marked(&poor, "starts", json!("14"))["mistake"], "assumed_best_play");
}

#[test]
fn a_game_is_right_if_it_ends_and_the_first_player_never_gives_up_a_win() {
    let (mut random, mut right) = (Rng::with_seed(41), 0);
    for _ in 0..400 {
        let (mut search, mut piles) =
            (Search::new(&random_rules(&mut random, 2)), [random.u64(11..14), random.u64(..7)]);
        let (subject, mut moves, mut slip) = (json!({"position": search.position(&piles)}), Vec::new(), None);
        while let Some(chosen) = random.choice(search.moves(&piles)) {
            if moves.len() % 2 == 0 && search.verdict(&piles).wins && !chosen.verdict.wins {
                slip = slip.or(Some(moves.len() + 1));
            }
            moves.push(format!("take {} from pile {}", chosen.take, chosen.pile));
            piles[chosen.pile - 1] = chosen.leaves;
        }
        let expected = slip.map_or("Correct.".to_owned(), |number| {
            format!("Not right. With move {number} the first player gives up the win.")
        });
        assert_eq!(
            marked(&subject, "game", json!(moves.join("; ")))["feedback"],
            expected,
            "{subject} {moves:?}"
        );
        assert!(!is_correct(&subject, "game", json!(moves[..moves.len() - 1])), "{subject} {moves:?}");
        right += usize::from(slip.is_none());
    }
    assert!((50..350).contains(&right), "{right}");
    assert!(is_correct(&json!({"position": {"piles": 7, "m": 3}}), "game", json!("7 -> 4 -> 2 -> 0")));
}
