//! Nothing in an answer is dropped unless it is harmless.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::post;
use crate::search::{Search, grundy_row, with};

/// In each, the second clause takes the place of the braces.
const JOINTS: [&str; 24] = [
    " {}",
    ", {}",
    ". {}",
    "; {}",
    ": {}",
    " - {}",
    "\n{}",
    " ({})",
    "! 🙂 {}",
    " and {}",
    ", and also {}",
    " or {}",
    ", but {}",
    " so {}",
    ", then {}",
    " where {}",
    ", which is {}",
    " because it works. {}",
    " (because it works) {}",
    " и {}",
    ", а {}",
    ", значит {}",
    " và {}",
    " nên {}",
];

/// Right answers to one part, and clauses that are at odds with each of them.
struct Case {
    question: Value,
    part: &'static str,
    right: Vec<String>,
    changes: Vec<String>,
}

impl Case {
    fn new(question: &Value, part: &'static str, right: &str, changes: &str) -> Self {
        let each = |list: &str| list.split('|').map(str::to_owned).collect();
        Self { question: question.clone(), part, right: each(right), changes: each(changes) }
    }

    fn verdict(&self, answer: &str) -> Value {
        let mut request = self.question.clone();
        request["answer"] = json!({self.part: answer});
        post("/v1/grade", &request)["parts"][self.part]["verdict"].clone()
    }
}

fn listed(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}

const WINS: &str = "win|the first player wins|I can win|выигрывает первый игрок|người đi trước thắng";
const LOSES: &str = "I lose|the second player wins|there is no winning move|я проиграю|người đi sau thắng";

/// Every part, for one pile of Bachet's game that the player to move wins, and for one that is lost.
fn cases(random: &mut Rng) -> Vec<Case> {
    let m = random.u64(3..7);
    let mut search = Search::new(&json!({"m": m}));
    let losing: Vec<u64> = (1..40).filter(|&size| search.status(&[size]) == "loss").take(4).collect();
    let step = losing[0];
    let size = losing[3] + random.u64(2..=m);
    let take = search.winning_moves(&[size])[0].take;
    let other = take - 1;
    let left = size - take;
    let won = json!({"position": search.position(&[size])});
    let lost = json!({"position": search.position(&[losing[2]])});
    let values = grundy_row(&Vec::from_iter(1..=m), size);
    let sizes = listed(losing.iter().copied());

    let moves = format!("take {take}|{size} - {take} = {left}|взять {take} камня|lấy {take} viên");
    let other_moves =
        format!("{LOSES}|not {take}|only on Sundays|wait, take {other}|{size} is a losing position");
    let rules = format!("multiples of {step}|{step}k|кратные {step}|chia hết cho {step}|{sizes}, ...");
    let other_rules = format!(
        "{step}k+1|apart from {step}|k is odd|the first player wins|plus 1|not {}|кроме {step}|chia {step} dư 1",
        losing[1]
    );
    let survey = json!({"survey": {"m": m, "piles": format!("1..{size}"), "outcome": "loss"}});
    let short_game = json!({"position": search.position(&[step + 1])});
    vec![
        Case::new(&won, "status", WINS, &format!("{LOSES}|not really|only if he errs")),
        Case::new(&lost, "status", LOSES, "I can win|the first player wins|taking 1 wins|я выиграю|em thắng"),
        Case::new(&won, "move", &moves, &other_moves),
        Case::new(&won, "winning_moves", &moves, &other_moves),
        Case::new(
            &lost,
            "move",
            "none|no winning move|хода нет|không có",
            "taking 1 wins|I can win|я выиграю",
        ),
        Case::new(
            &won,
            "nim_sum",
            &format!("{take}|the nim-sum is {take}|ним-сумма равна {take}|tổng nim là {take}"),
            &format!("the nim-sum is {other}|not {take}|plus 1|ним-сумма равна {other}|doubled"),
        ),
        Case::new(&won, "losing_sizes", &format!("{rules}|{sizes}"), &other_rules),
        Case::new(&won, "formula", &format!("{rules}|n % {step} == 0"), &other_rules),
        Case::new(
            &won,
            "grundy_values",
            &listed(values),
            "the last is 9|all plus 1|not these|read backwards",
        ),
        Case::new(&won, "kernel", &format!("0, {sizes}"), &format!("not {step}|{}|apart from 0", step + 1)),
        Case::new(&survey, "starts", &sizes, &format!("not {step}|{}|apart from {step}", step + 1)),
        Case::new(
            &short_game,
            "game",
            &format!("1; 1; {m}|take 1, take 1, take {m}"),
            "take 1|I lose|or not",
        ),
    ]
}

#[test]
fn no_answer_stays_credited_with_a_clause_that_changes_it() {
    let mut random = Rng::with_seed(30);
    let mut faults = Vec::new();
    for case in [cases(&mut random), cases(&mut random)].into_iter().flatten() {
        for right in &case.right {
            assert_eq!(case.verdict(right), "correct", "{}: {right}", case.question);
        }
        for joint in JOINTS {
            for change in &case.changes {
                let right = &case.right[random.usize(..case.right.len())];
                let answer = format!("{right}{}", joint.replace("{}", change));
                if case.verdict(&answer) == "correct" {
                    faults.push(format!("{}: {answer}", case.part));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{} stay credited: {faults:#?}", faults.len());
}

#[test]
fn every_part_skips_a_reason_working_politeness_and_an_emoji() {
    let frames = [
        "{} because of the pattern we saw",
        "{} (т.к. так в учебнике)",
        "First I drew a table of 30 rows. Answer: {}",
        "Hello teacher, {}, thanks",
        "{} 🙂",
    ];
    let mut faults = Vec::new();
    for case in cases(&mut Rng::with_seed(31)) {
        // These may name any vertex and any player, so their words are not read as sentences.
        if matches!(case.part, "kernel" | "game") {
            continue;
        }
        for answer in
            frames.iter().flat_map(|frame| case.right.iter().map(|right| frame.replace("{}", right)))
        {
            if case.verdict(&answer) != "correct" {
                faults.push(format!("{}: {answer}", case.part));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Whether the pupil's page shows each answer as read, and its verdict.
fn shown_and_marked(question: &Value, part: &str, answers: &[String]) -> Vec<(bool, Value)> {
    let order = json!({"seed": "phone", "pupils": 1, "questions": [with(question, json!({"ask": [part]}))]});
    let pupil = post("/v1/homework", &order)["pupils"][0].clone();
    let position = &pupil["questions"][0]["position"];
    let each = answers.iter().map(|answer| {
        let page = post("/v1/homework/answer", &json!({"link": pupil["link"], "answers": [{part: answer}]}));
        let grade = post("/v1/grade", &json!({"position": position, "answer": {part: answer}}));
        (page["questions"][0]["blanks"][0]["readable"] == true, grade["parts"][part]["verdict"].clone())
    });
    each.collect()
}

#[test]
fn what_the_pupils_page_shows_as_read_is_marked() {
    let numbers = |forms: &str| {
        let pairs = (1..=6).flat_map(|one| (1..=3).map(move |other| (one, other)));
        let filled = pairs.flat_map(|(one, other)| {
            forms
                .split('|')
                .map(move |form| form.replace('X', &one.to_string()).replace('Y', &other.to_string()))
        });
        filled.collect::<Vec<_>>()
    };
    let sizes = |rules: Value, least: u64, piles: usize| {
        with(&rules, json!({"min_size": least, "max_size": least + 3, "pile_count": piles}))
    };
    let race = json!({"ruleset": "+k for k in 1..10; win if total >= 30"});
    for (question, part, forms) in [
        (
            sizes(json!({}), 5, 3),
            "move",
            "take X from pile Y|take X from pile 1 or Y from pile 3|take X from any pile",
        ),
        (sizes(race, 1, 1), "move", "X|+X|add X or Y"),
        (sizes(json!({"ruleset": "kayles"}), 6, 1), "move", "take X|X, Y|leave X and Y"),
        (sizes(json!({"m": 3}), 5, 1), "game", "X, Y, Y|Y, Y, I give up|Ann takes X, Bob takes Y, Bob wins"),
        (sizes(json!({"m": 3}), 9, 1), "formula", "Xk + Y|X, Y|multiples of X up to 20"),
    ] {
        let answers = numbers(forms);
        let results = shown_and_marked(&question, part, &answers);
        for (answer, (is_shown, verdict)) in answers.iter().zip(&results) {
            assert!(!is_shown || verdict != "unreadable", "{question}: {answer}");
        }
        assert!(
            results.iter().any(|result| result.0) && results.iter().any(|result| !result.0),
            "{question}"
        );
    }
}
