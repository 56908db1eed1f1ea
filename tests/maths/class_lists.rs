//! A class changes after its homework is handed out.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::search::{items, with};
use crate::{call, post};

pub const MARK: &str = "/v1/homework/mark";

/// The code with which a pupil of `/v1/homework` hands these answers in.
pub fn code_of(pupil: &Value, answers: &Value) -> String {
    let work = post("/v1/homework/answer", &json!({"link": pupil["link"], "answers": answers}));
    work["hand_in"].as_str().expect("a code").to_owned()
}

/// One member of each item, by another member of it.
fn by(list: &Value, key: &str, member: &str) -> BTreeMap<String, Value> {
    items(list).iter().map(|item| (item[key].to_string(), item[member].clone())).collect()
}

fn edit(pupils: &mut Vec<Value>, round: usize, random: &mut Rng) {
    let place = random.usize(..pupils.len());
    match random.u8(..4) {
        0 => pupils.insert(place, json!(format!("Newcomer {round}"))),
        1 => drop(pupils.remove(place)),
        2 => random.shuffle(pupils),
        _ => {
            let mut aliases = pupils[place]["aliases"].as_array().cloned().unwrap_or_default();
            aliases.push(pupils[place]["name"].clone());
            pupils[place] =
                with(&pupils[place], json!({"name": format!("Renamed {round}"), "aliases": aliases}));
        }
    }
}

#[test]
fn no_edit_of_the_class_changes_a_pupils_questions_or_marks() {
    let mut random = Rng::with_seed(32);
    let names: Vec<String> = (0..24).map(|number| format!("Pupil {}", number / 2)).collect();
    let questions = json!([{"m": 3, "max_size": 60}, {"pile_count": 2, "max_size": 3, "ask": ["status"]}, {"exam": "one_pile"}]);
    let first = post("/v1/homework", &json!({"seed": "edits", "pupils": names, "questions": questions}));
    let mut answers = || json!([{"status": "win", "move": random.u8(1..4).to_string()}, {"status": "loss"}]);
    let codes: Vec<String> = items(&first["pupils"]).iter().map(|pupil| code_of(pupil, &answers())).collect();
    let marks = |homework: &Value| {
        by(
            &post(MARK, &json!({"homework": homework, "hand_ins": codes.join("\n")}))["results"],
            "id",
            "questions",
        )
    };
    let first_marks = marks(&first["homework"]);
    let mut handed_out = by(&first["pupils"], "variant", "questions");
    let mut kept = first["homework"].clone();
    for round in 0..40 {
        edit(kept["pupils"].as_array_mut().expect("a list"), round, &mut random);
        let now = post("/v1/homework", &kept);
        for (given, pupil) in items(&kept["pupils"]).iter().zip(items(&now["pupils"])) {
            let before = handed_out.insert(pupil["variant"].to_string(), pupil["questions"].clone());
            // A newcomer is a bare name, and must get a variant that nobody has had.
            assert_eq!(before.as_ref(), given.is_object().then_some(&pupil["questions"]), "{given}");
        }
        kept = now["homework"].clone();
        let mut expected = first_marks.clone();
        expected.retain(|variant, _| by(&kept["pupils"], "variant", "name").contains_key(variant));
        assert_eq!(marks(&kept), expected);
    }
}

#[test]
fn the_homework_to_keep_has_every_variant_and_never_asks_for_the_key() {
    let order = |pupils: Value| json!({"seed": 7, "key": true, "pupils": pupils, "questions": [{"m": 3}]});
    let kept = |pupils: Value| post("/v1/homework", &order(pupils))["homework"].clone();
    assert_eq!(
        kept(json!(["A", {"name": "B", "variant": 5, "id": 17, "email": ""}])),
        json!({"seed": 7, "questions": [{"m": 3}], "next_variant": 7, "pupils": [{"name": "A", "variant": 6}, {"name": "B", "variant": 5, "id": "17"}]})
    );
    assert_eq!(kept(json!(2))["pupils"], json!([{"variant": 1}, {"variant": 2}]));
    let (status, problem) = call("/v1/homework", Some(&order(json!([{"variant": 2}, {"variant": 2}]))));
    assert_eq!(json!([status, problem["field"]]), json!([400, "pupils[1].variant"]));
}

#[test]
fn a_paper_goes_only_to_the_one_pupil_whom_it_fits() {
    let class = json!([
        "Nguyễn Văn An", "Trần Thị Hòa", "Ben O'Neil", "Mary Jane Watson", "Анна Иванова", "Lê Hùng", "Lê Hưng",
        {"name": "Bo Li", "id": "s-1"}, {"name": "Bo Li", "email": "Bo@example.org", "aliases": ["Bobby"]}, {},
    ]);
    for (typed, variant) in [
        ("nguyen van an", Some(1)),
        ("Văn An Nguyễn", Some(1)),
        ("Nguyễn An", Some(1)),
        ("Nguyễn Thị An", None),
        ("Nguyễn Văn Ân", None),
        ("Văn An", None),
        ("Trần Thị Hoà", Some(2)),
        ("Trần Thị Hóa", None),
        ("ben o’neil", Some(3)),
        ("O'Neil, Ben James", Some(3)),
        ("Watson Mary", Some(4)),
        ("Mary Jane", None),
        ("Иванова Анна Петровна", Some(5)),
        ("Le Hung", None),
        ("Hưng Lê", Some(7)),
        ("Bo Li", None),
        ("S-1", Some(8)),
        ("bo@example.org", Some(9)),
        ("bobby", Some(9)),
        ("Вариант 10", Some(10)),
        ("10", Some(10)),
        ("Group 10", None),
    ] {
        let homework = json!({"seed": 1, "pupils": class, "questions": [{"m": 3}]});
        let marks =
            post(MARK, &json!({"homework": homework, "answers": [{"pupil": typed, "questions": []}]}));
        assert_eq!(marks["results"][0]["id"].as_u64(), variant, "{typed}");
    }
}
