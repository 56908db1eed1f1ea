//! From papers and decisions to final marks.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::class_lists::{MARK, code_of};
use crate::search::{items, with};
use crate::{SERVICE, call, post};

/// The pile of the first question is 4 or 5. With takes of 1 to 3, just 4 is a loss.
fn homework(decisions: Value) -> Value {
    json!({
        "seed": "final",
        "pupils": [{"name": "Ann", "id": "s-1", "email": "ann@example.org"}, "Bo", "=Cy", "Di"],
        "questions": [{"m": 3, "min_size": 4, "max_size": 5, "ask": ["status"]}, {"text": "Why?", "points": 2}],
        "decisions": decisions,
    })
}

fn pupils() -> Vec<Value> {
    items(&post("/v1/homework", &homework(json!([])))["pupils"]).to_vec()
}

fn right_status(pupil: &Value) -> &'static str {
    if pupil["questions"][0]["position"]["piles"][0] == 4 { "loss" } else { "win" }
}

fn paper(pupil: &str, status: &str, text: &str) -> Value {
    json!({"pupil": pupil, "questions": [{"status": status}, {"text": text}]})
}

fn marks(papers: &Value, decisions: Value) -> Value {
    post(MARK, &with(papers, json!({"homework": homework(decisions)})))
}

fn gradebook(papers: &Value, decisions: Value) -> String {
    let body = with(papers, json!({"homework": homework(decisions)})).to_string();
    String::from_utf8(SERVICE.call(&format!("{MARK}?format=gradebook"), Some(body.as_bytes())).1)
        .expect("text")
}

fn each(list: &Value, member: &str) -> Value {
    items(list).iter().map(|item| item[member].clone()).collect()
}

#[test]
fn one_decision_settles_a_text_and_each_pupil_is_marked_on_their_own_position() {
    let names = ["Ann", "Bo", "=Cy", "Di"];
    let typed = ["first guy ftw", "First  guy ftw", "first guy ftw", "first guy ftw"];
    let papers =
        json!({"answers": Vec::from_iter(names.iter().zip(typed).map(|(name, text)| paper(name, text, "")))});
    let open = marks(&papers, json!([]));
    assert_eq!(json!([open["final"], each(&open["undecided"], "kind")]), json!([false, ["unreadable"]]));
    let item = &open["undecided"][0];
    assert_eq!(json!([item["part"], item["text"], item["pupils"]]), json!(["status", typed[0], names]));
    assert_eq!(
        json!([item["example"]["right"], item["example"]["holds_for_all"]]),
        json!([right_status(&pupils()[0]), false])
    );

    let means = json!({"part": "status", "text": typed[0], "means": "win"});
    let settled = marks(&papers, json!([means]));
    let expected: Vec<f64> = pupils().iter().map(|pupil| f64::from(right_status(pupil) == "win")).collect();
    assert_eq!(json!([settled["final"], each(&settled["results"], "total")]), json!([true, expected]));

    let verdict = |verdict: &str| json!({"part": "status", "text": typed[0], "verdict": verdict});
    let for_one = with(&verdict("correct"), json!({"pupil": 2, "question": 1}));
    assert_eq!(
        each(&marks(&papers, json!([for_one, means, verdict("wrong")]))["results"], "total"),
        json!([0.0, 1.0, 0.0, 0.0])
    );
}

#[test]
fn a_question_that_the_teacher_marks_enters_the_totals_with_its_first_points() {
    let [ann, bo] = [0, 1].map(|place| right_status(&pupils()[place]));
    let papers =
        json!({"answers": [paper("Ann", ann, "Because"), paper("Bo", bo, "Because"), paper("=Cy", "", "")]});
    let open = marks(&papers, json!([]));
    assert_eq!(
        json!([each(&open["undecided"], "pupils"), each(&open["results"], "points")]),
        json!([[["Ann"], ["Bo"]], [1.0, 1.0, 1.0]])
    );

    let award = json!({"pupil": "ann@example.org", "question": 2, "points": 1.5, "comment": "Good <b>"});
    let half_done = marks(&papers, json!([award]));
    assert_eq!(
        json!([each(&half_done["results"], "total"), each(&half_done["results"], "points")]),
        json!([[2.5, 1.0, 0.0], [3.0, 3.0, 3.0]])
    );
    assert_eq!(json!([half_done["results"][0]["pupil_id"], half_done["missing"]]), json!(["s-1", ["Di"]]));
    assert_eq!(
        gradebook(&papers, json!([award])),
        "name,id,email,total\r\nAnn,s-1,ann@example.org,2.5\r\nBo,,,\r\n'=Cy,,,0\r\nDi,,,\r\n"
    );
    let body = with(&papers, json!({"homework": homework(json!([award]))})).to_string();
    let slips = SERVICE.call(&format!("{MARK}?format=html"), Some(body.as_bytes())).1;
    assert!(String::from_utf8_lossy(&slips).contains("Good &lt;b&gt;"));

    let mut void = homework(json!([]));
    void["questions"][1]["points"] = 0.into();
    let without = post(MARK, &with(&papers, json!({"homework": void})));
    assert_eq!(json!([without["final"], each(&without["results"], "score")]), json!([true, [1.0, 1.0, 0.0]]));
}

#[test]
fn the_teacher_chooses_between_papers_and_a_new_one_opens_the_matter_again() {
    let ann = &pupils()[0];
    let [win, loss, draw] = ["win", "loss", "draw"].map(|status| code_of(ann, &json!([{"status": status}])));
    let papers =
        json!({"hand_ins": format!("new: {win}\n> old: {loss}"), "answers": [paper("ann", " win", "")]});
    let open = marks(&papers, json!([]));
    let item = &open["undecided"][0];
    assert_eq!(
        json!([item["kind"], item["pupils"], each(&item["papers"], "source")]),
        json!(["several_papers", ["Ann"], ["answers", "hand_ins"]])
    );
    assert_eq!(
        json!([item["papers"][1]["number"], item["papers"][1]["line"]]),
        json!([2, format!("> old: {loss}")])
    );
    assert_eq!(open["results"][0]["paper"], item["papers"][1]["id"]);

    let seen = each(&item["papers"], "id");
    for (index, status) in ["win", "loss"].into_iter().enumerate() {
        let score = f64::from(status == right_status(ann));
        for decision in
            [json!({"pupil": 1, "paper": seen[index], "seen": seen}), json!({"paper": seen[1 - index]})]
        {
            let settled = marks(&papers, json!([decision]));
            assert_eq!(
                json!([settled["final"], settled["results"][0]["score"], item["papers"][index]["score"]]),
                json!([true, score, score])
            );
        }
    }
    let later = json!({"hand_ins": format!("{draw}\n{win}\n{loss}")});
    let chosen = json!({"pupil": "Ann", "paper": seen[0]});
    assert_eq!(marks(&later, json!([chosen]))["final"], true);
    assert_eq!(
        each(&marks(&later, json!([with(&chosen, json!({"seen": seen}))]))["undecided"], "kind"),
        json!(["several_papers"])
    );
    let award = json!({"pupil": 1, "question": 1, "points": 0.5, "seen": seen});
    assert_eq!(marks(&json!({"hand_ins": win}), json!([award]))["results"][0]["total"], 0.5);
    assert_eq!(
        each(&marks(&json!({"hand_ins": draw}), json!([award]))["undecided"], "kind"),
        json!(["by_hand"])
    );
}

#[test]
fn a_damaged_code_and_a_stranger_wait_for_the_teacher() {
    let codes: Vec<String> =
        pupils().iter().map(|pupil| code_of(pupil, &json!([{"status": right_status(pupil)}]))).collect();
    let cut = |code: &str| code[..code.len() - 9].to_owned();
    let chat =
        format!("{}\nBo: look\n{}\n{}\nthanks, a subtl-e one", cut(&codes[0]), codes[0], cut(&codes[1]));
    let papers = json!({"hand_ins": chat, "answers": [paper("Dee", right_status(&pupils()[3]), "")]});
    let open = marks(&papers, json!([]));
    assert_eq!(
        json!([each(&open["undecided"], "kind"), open["missing"]]),
        json!([["unknown_pupil", "damaged_code"], ["=Cy", "Di"]])
    );
    assert_eq!(json!([open["undecided"][0]["text"], open["undecided"][1]["pupils"]]), json!(["Dee", ["Bo"]]));

    let [stranger, damaged] = [0, 1].map(|index| &open["undecided"][index]["papers"][0]["id"]);
    let settled = marks(&papers, json!([{"pupil": "Di", "paper": stranger}, {"paper": damaged}]));
    assert_eq!(
        json!([
            settled["final"],
            each(&settled["results"], "total"),
            settled["unmatched"],
            settled["rejected"]
        ]),
        json!([true, [1.0, 1.0], [], []])
    );
}

#[test]
fn a_code_is_found_in_letters_that_look_alike() {
    let code = code_of(&pupils()[0], &json!([{"status": "win"}]));
    for mark in ["BTl-", "btI-", "ВТ1-", "вт1–"] {
        let found = marks(&json!({"hand_ins": code.replacen("BT1-", mark, 1)}), json!([]));
        assert_eq!(each(&found["results"], "name"), json!(["Ann"]), "{mark}");
    }
}

#[test]
fn a_decision_that_fits_nothing_is_reported_and_a_malformed_one_is_refused() {
    let papers = json!({"answers": [paper("Ann", "idk", "")]});
    let decisions = json!([
        {"part": "status", "text": "idk", "verdict": "wrong"},
        {"part": "move", "text": "idk", "verdict": "wrong"},
        {"pupil": "Nobody", "question": 1, "points": 1},
        {"pupil": "Ann", "question": 3, "points": 1},
        {"pupil": "Ann", "question": 2, "points": 15},
        {"paper": "ZZZZZZ"},
    ]);
    let reply = marks(&papers, decisions);
    assert_eq!(reply["unused_decisions"], json!([1, 2, 3, 4, 5]));
    assert!(reply["warnings"][0].to_string().contains("2, 3, 4, 5, 6"), "{reply}");
    for (decision, field) in [
        (json!({"part": "status", "text": "x"}), "homework.decisions[0]"),
        (
            json!({"part": "status", "text": "x", "means": "win", "verdict": "wrong"}),
            "homework.decisions[0].verdict",
        ),
        (json!({"pupil": 1, "points": 1}), "homework.decisions[0].question"),
        (json!({"pupil": 1, "question": 1, "points": -1}), "homework.decisions[0].points"),
    ] {
        let (status, problem) =
            call(MARK, Some(&with(&papers, json!({"homework": homework(json!([decision]))}))));
        assert_eq!(json!([status, problem["field"]]), json!([400, field]));
    }
}

/// Settles an item by its content alone, as a teacher would.
fn decide(item: &Value) -> Value {
    match item["kind"].as_str() {
        Some("unreadable") => json!({"part": item["part"], "text": item["text"], "means": "win"}),
        Some("by_hand") => {
            json!({"pupil": item["variants"][0], "question": item["question"], "points": item["text"].to_string().len() % 3})
        }
        Some("several_papers") => {
            let first =
                items(&item["papers"]).iter().map(|paper| &paper["id"]).min_by_key(|id| id.to_string());
            json!({"pupil": item["variants"][0], "paper": first, "seen": each(&item["papers"], "id")})
        }
        _ => json!({"paper": item["papers"][0]["id"]}),
    }
}

#[test]
fn the_order_of_the_papers_changes_no_final_mark() {
    let mut random = Rng::with_seed(323);
    let pupils = pupils();
    for _ in 0..6 {
        let mut lines = Vec::new();
        let mut answers = vec![paper("Stranger", "win", "")];
        for _ in 0..7 {
            let pupil = &pupils[random.usize(..pupils.len())];
            let status = ["win", "loss", "hm", "idk"][random.usize(..4)];
            let text = ["", "So", "Because"][random.usize(..3)];
            let code = code_of(pupil, &json!([{"status": status}, {"text": text}]));
            match random.u8(..5) {
                0 => lines.push(code[..code.len() - 8].to_owned()),
                1 | 2 => lines.push(code),
                _ => answers.push(paper(pupil["name"].as_str().expect("a name"), status, text)),
            }
        }
        let mut finals = Vec::new();
        for _ in 0..4 {
            random.shuffle(&mut lines);
            random.shuffle(&mut answers);
            let papers = json!({"hand_ins": lines.join("\n"), "answers": answers});
            let mut decisions = Vec::new();
            while let Some(item) = marks(&papers, json!(decisions))["undecided"].get(0) {
                decisions.push(decide(item));
                assert!(decisions.len() < 30, "{item}");
            }
            finals.push((
                marks(&papers, json!(decisions))["results"].clone(),
                gradebook(&papers, json!(decisions)),
            ));
        }
        assert!(finals.iter().all(|other| *other == finals[0]), "{finals:#?}");
    }
}
