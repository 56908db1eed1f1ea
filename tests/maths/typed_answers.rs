//! Answers as students type them.

use fastrand::Rng;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use crate::{SERVICE, for_random_positions, post};

const VERDICTS: [&str; 4] = ["correct", "wrong", "unreadable", "missing"];

#[test]
fn each_listed_form_gets_its_verdict_composed_or_decomposed() {
    let mut faults = std::collections::BTreeSet::new();
    for line in include_str!("../data/typed-answers.jsonl")
        .lines()
        .chain(include_str!("../data/typed-rules.jsonl").lines())
        .flat_map(|line| [line.to_owned(), line.nfd().collect()])
    {
        let case: Value = line.parse().expect("JSON");
        let part = case["part"].as_str().expect("a part");
        for verdict in VERDICTS {
            for answer in case[verdict].as_array().into_iter().flatten() {
                let grade =
                    post("/v1/grade", &json!({"position": case["position"], "answer": {part: answer}}));
                let found = &grade["parts"][part]["verdict"];
                faults.extend(
                    (found != verdict).then(|| format!("{part}: {answer} is {found}, not {verdict}")),
                );
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn whatever_is_typed_gets_a_verdict() {
    let pieces: Vec<&str> = "take|pile|from|win|not|none|взять|из|кучи|đống|thắng|0|1|7|18446744073709551616|0b|e|.|,|;|(|)|[|]|-|\"|\\|\0|\n| |\u{301}|İ|🎲".split('|').collect();
    let mut random = Rng::with_seed(19);
    for _ in 0..20_000 {
        let text: String = (0..random.usize(..8))
            .map(|_| {
                if random.u8(..9) == 0 {
                    random.char(..).to_string()
                } else {
                    pieces[random.usize(..pieces.len())].to_owned()
                }
            })
            .collect();
        let answer = json!({"status": text, "move": text, "winning_moves": [text], "nim_sum": text, "losing_sizes": text});
        let grade =
            post("/v1/grade", &json!({"position": {"piles": 7, "m": 3}, "answer": answer, "reveal": true}));
        let parts = grade["parts"].as_object().expect("parts");
        assert!(
            parts.len() == 5
                && parts.values().all(|part| VERDICTS.iter().any(|&verdict| part["verdict"] == verdict)),
            "{grade}"
        );
    }
}

#[test]
fn any_row_of_a_rules_words_gets_a_verdict() {
    let words = "n|k|a|b|4|0|1|2|18446744073709551615|+|-|^|*|,|,|:|(|)|...|=|<|%|not|and|or|except|but|multiples of|odd|both|\
        each|piles|total|equal|powers of|remainder|wins|loses|first|otherwise|always|so|because|then|answer:|up to|every";
    let words: Vec<&str> = words.split('|').chain(["|"]).collect();
    let mut random = Rng::with_seed(34);
    for piles in [json!([9]), json!([3, 5])] {
        let mut answer = || {
            let text =
                Vec::from_iter((0..random.usize(1..8)).map(|_| words[random.usize(..words.len())])).join(" ");
            json!({"answer": {"formula": text, "losing_sizes": text, "grundy_values": text, "game": text}})
        };
        let submissions: Vec<Value> = (0..4_000).map(|_| answer()).collect();
        let marks = post(
            "/v1/grade/batch",
            &json!({"position": {"piles": piles, "m": 3}, "submissions": submissions}),
        );
        assert_eq!(marks["summary"]["graded"], 4_000);
    }
}

#[test]
fn even_json_that_no_string_can_hold_gets_a_verdict() {
    for answer in [
        r#""\ud800""#.to_owned(),
        "1e999".to_owned(),
        "[".repeat(5_000) + &"]".repeat(5_000),
        format!("\"{}\"", "win ".repeat(9_000)),
    ] {
        let (status, grade) = SERVICE.call(
            "/v1/grade",
            Some(format!(r#"{{"position": {{"piles": 1}}, "answer": {{"status": {answer}}}}}"#).as_bytes()),
        );
        assert_eq!(status, 200);
        assert!(String::from_utf8_lossy(&grade).contains(r#""verdict":"unreadable""#));
    }
}

fn verdict(position: &Value, part: &str, answer: &str) -> String {
    let grade = post("/v1/grade", &json!({"position": position, "answer": {part: answer}}));
    grade["parts"][part]["verdict"].as_str().expect("a verdict").to_owned()
}

#[test]
fn what_pupils_type_is_credited_if_it_is_right_and_never_if_it_is_not() {
    for cases in
        [include_str!("../data/pupils-answers.jsonl"), include_str!("../data/more-pupils-answers.jsonl")]
    {
        let (mut right, mut missed) = (0, Vec::new());
        for line in cases.lines() {
            let case: Value = line.parse().expect("JSON");
            let text = |name: &str| case[name].as_str().expect("text");
            let is_credited = verdict(&case["position"], text("part"), text("answer")) == "correct";
            assert!(text("label") == "correct" || !is_credited, "{line}");
            right += usize::from(text("label") == "correct");
            missed.extend((text("label") == "correct" && !is_credited).then_some(line));
        }
        assert!(right > 100 && missed.len() <= 1, "{} of {right}:\n{}", missed.len(), missed.join("\n"));
    }
}

#[test]
fn rules_as_pupils_write_them_are_mostly_credited_and_never_wrongly_marked() {
    let mut right = 0;
    let mut missed = Vec::new();
    for line in include_str!("../data/fourth-pupils-answers.jsonl").lines() {
        let case: Value = line.parse().expect("JSON");
        let text = |name: &str| case[name].as_str().expect("text");
        let found = verdict(&case["position"], text("part"), text("answer"));
        match text("label") {
            "correct" | "for_review" => assert_ne!(found, "wrong", "{line}"),
            _ => assert_ne!(found, "correct", "{line}"),
        }
        if text("label") == "correct" {
            right += 1;
            missed.extend((found != "correct").then_some(line));
        }
    }
    assert!(right > 100 && 20 * missed.len() <= right, "{} of {right}:\n{}", missed.len(), missed.join("\n"));
}

/// In a move, {t} is the take, {p} the pile's number, {s} its size, {l} what is left of it, and {a} all that is left.
const ONE_PILE: &str = "{t}|take {t}|I would take {t} sticks, please|take {t} leaving {l}|{s} - {t} = {l}|{s} -> {l}|leave {l}|\
    win, take {t}|Ответ: взять {t}, останется {l}|убрать {t} камня, чтобы осталось {l}|lấy {t} que còn {l} ạ|take {t} kumquats";
const MANY_PILES: &str = "take {t} from pile {p}|pile {p}: take {t}, leaving {l}|take {t} from the pile of {s}|reduce the {s} to {l}|\
    take {t} from the {s} pile|{a}|({a})|take {t} from pile {p}, leaving {a}|из {p}-й кучи взять {t}|из кучи с {s} камнями убрать {t}|\
    bốc {t} viên ở đống thứ {p} còn {l}|đưa về ({a})|{s}-{t}={l}";
const REASONS: &str = "|.| because maybe 2 or 3 loses|, т.к. иначе не выиграть или взять 1| vì không thua| (since I can't lose, take 2)";

#[test]
fn a_move_in_any_form_is_credited_only_if_it_wins_and_all_its_numbers_fit() {
    let (mut random, mut credited) = (Rng::with_seed(31), 0);
    for_random_positions(32, 1_500, 4, |search, piles| {
        let (winning, legal) = (search.winning_moves(piles), search.moves(piles));
        let Some(chosen) = random.choice(if random.clone().bool() { &winning } else { &legal }) else {
            return;
        };
        let forms: Vec<&str> = if piles.len() == 1 { ONE_PILE } else { MANY_PILES }.split('|').collect();
        let (form, reason) =
            (forms[random.usize(..forms.len())], random.choice(REASONS.split('|').collect::<Vec<_>>()));
        let (pile, size) = (chosen.pile, piles[chosen.pile - 1]);
        let says_twice = form.contains("{t}") && (form.contains("{l}") || form.contains("{a}"));
        let left = size - chosen.take + u64::from(says_twice && random.bool());
        let after =
            (1..).zip(piles).map(|(other, &size)| if other == pile { left } else { size }.to_string());
        let numbers = [("{t}", chosen.take), ("{p}", pile as u64), ("{s}", size), ("{l}", left)];
        let text = numbers
            .iter()
            .fold(form.replace("{a}", &after.collect::<Vec<_>>().join(", ")), |text, (name, number)| {
                text.replace(name, &number.to_string())
            });
        let found = verdict(&search.position(piles), "move", &(text.clone() + reason.expect("a reason")));

        let is_right = left + chosen.take == size
            && winning.iter().any(|won| (won.pile, won.take) == (pile, chosen.take));
        let has_twin = piles.iter().filter(|&&other| other == size).count() > 1;
        let may_be_misread =
            has_twin || form.contains("{s} pile") || (form.contains("{a}") && piles.len() == 2);
        let context = format!("{text}{reason:?} in {}: {found}", search.position(piles));
        assert!(
            if is_right {
                found == "correct" || (may_be_misread && found == "unreadable")
            } else {
                found != "correct"
            },
            "{context}"
        );
        assert_eq!(found, verdict(&search.position(piles), "move", &text), "{context}");
        credited += usize::from(found == "correct");
    });
    assert!(credited > 1_000, "{credited}");
}

#[test]
fn a_rule_or_a_sum_in_any_form_is_credited_only_if_its_numbers_are_right() {
    let rules = "{d}n + {r}|n mod {d} = {r}|{r} more than a multiple of {d}|остаток {r} при делении на {d}|các số chia {d} dư {r}|\
        {r}, {second}, …|n ≡ {r} (mod {d})";
    let sums = "{x}|nim sum = {x}|5 xor 6 = {x}|{b} in binary|0b{b}|{b}₂ = {x}|ним-сумма равна {x}|{x} ({b})";
    let mut random = Rng::with_seed(33);
    for _ in 0..3_000 {
        let (m, misere, step) = (random.u64(1..6), random.bool(), random.u64(2..7));
        let (rest, size) = (random.u64(..step.min(3)), if random.bool() { 60 } else { 10_u64.pow(18) });
        let position = json!({"piles": size, "m": m, "convention": if misere { "misere" } else { "normal" }});
        let form = random.choice(rules.split('|').collect::<Vec<_>>()).expect("a form");
        let text = form
            .replace("{d}", &step.to_string())
            .replace("{r}", &rest.to_string())
            .replace("{second}", &(rest + step).to_string());
        let is_right = (step, rest) == (m + 1, u64::from(misere));
        assert_eq!(
            verdict(&position, "losing_sizes", &text),
            if is_right { "correct" } else { "wrong" },
            "{text} in {position}"
        );

        let (piles, sum) = ([random.u64(..8), random.u64(..8)], random.u64(..8));
        let form = random.choice(sums.split('|').collect::<Vec<_>>()).expect("a form");
        let text = form.replace("{x}", &sum.to_string()).replace("{b}", &format!("{sum:b}"));
        let expected = if sum == piles[0] ^ piles[1] { "correct" } else { "wrong" };
        assert_eq!(verdict(&json!({"piles": piles}), "nim_sum", &text), expected, "{text} for {piles:?}");
    }
}

#[test]
fn the_status_and_the_move_are_read_together() {
    for (piles, answer, consistent, verdicts) in [
        (20, json!({"status": "loss", "move": 0}), false, ["correct", "correct"]),
        (21, json!({"status": "loss", "move": "0"}), false, ["wrong", "wrong"]),
        (21, json!({"status": "win, take 1", "move": ""}), false, ["correct", "correct"]),
        (21, json!({"status": "", "move": "выигрыш, взять 2"}), false, ["correct", "wrong"]),
        (20, json!({"status": "", "move": "no winning move"}), false, ["missing", "correct"]),
        (20, json!({"status": "win", "move": "none"}), false, ["wrong", "correct"]),
        (20, json!({"status": "win", "move": "none"}), true, ["wrong", "wrong"]),
        (21, json!({"status": "loss", "move": "1"}), true, ["wrong", "wrong"]),
        (21, json!({"status": "win", "move": "1"}), true, ["correct", "correct"]),
        (21, json!({"status": "dunno", "move": "1"}), true, ["unreadable", "correct"]),
    ] {
        let grade = post(
            "/v1/grade",
            &json!({"position": {"piles": piles, "m": 3}, "answer": answer, "consistent": consistent}),
        );
        assert_eq!(
            ["status", "move"].map(|part| grade["parts"][part]["verdict"].clone()),
            verdicts,
            "{answer} on {piles}"
        );
    }
}
