//! A homework goes into Moodle, which draws its own variants, and comes back as a Responses export.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::Server;
use crate::returns::{each, send_sheet};
use crate::search::with;

/// A question's text as an export has it, and a right response to it.
struct Drawn {
    text: String,
    response: String,
}

fn order() -> Value {
    include_str!("../data/moodle/homework-en.json").parse().expect("JSON")
}

/// Each category's name and questions.
fn question_bank(server: &Server, order: &Value) -> Vec<(String, Vec<Drawn>)> {
    let file = server.post("/v1/homework?format=moodle", order).ok().body;
    let file = roxmltree::Document::parse(&file).expect("XML");
    let mut bank: Vec<(String, Vec<Drawn>)> = Vec::new();
    for question in file.root_element().children().filter(roxmltree::Node::is_element) {
        let text_in = |name: &str| {
            let element = question.children().find(|child| child.has_tag_name(name));
            element
                .and_then(|element| element.first_element_child()?.text())
                .unwrap_or("")
                .replace("&gt;", ">")
        };
        if question.attribute("type") == Some("category") {
            bank.push((text_in("category"), Vec::new()));
            continue;
        }
        let text = text_in("questiontext");
        let first_right = |blank: &str| {
            blank.split_once('=').and_then(|(_, rest)| rest.split(['~', '}']).next()).map(str::to_owned)
        };
        let parts = text.split('{').skip(1).filter_map(first_right).zip(1..);
        let parts: Vec<String> = parts.map(|(right, number)| format!("part {number}: {right}")).collect();
        let for_the_marker = text_in("graderinfo");
        let essay = for_the_marker.split_once(": ").and_then(|(_, right)| right.split("</span>").next());
        let response = if parts.is_empty() { essay.unwrap_or("").to_owned() } else { parts.join("; ") };
        bank.last_mut().expect("a category").1.push(Drawn { text, response });
    }
    bank
}

/// `title` heads the column of each response.
fn export(bank: &[(String, Vec<Drawn>)], title: &str, random: &mut Rng) -> Vec<u8> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let slots = (1..=bank.len()).flat_map(|slot| [format!("Question {slot}"), format!("{title} {slot}")]);
    let headers = ["Last name", "First name", "Email address", "Status", "Grade/10.00"].map(str::to_owned);
    sheet.write_record(headers.into_iter().chain(slots)).expect("a row");
    for number in 1..=6 {
        let drawn = bank.iter().map(|(_, questions)| &questions[random.usize(..questions.len())]);
        let who = [
            "Lee".to_owned(),
            "Ann".to_owned(),
            format!("s{number}@example.com"),
            "Finished".to_owned(),
            "-".to_owned(),
        ];
        sheet
            .write_record(
                who.into_iter().chain(drawn.flat_map(|drawn| [drawn.text.clone(), drawn.response.clone()])),
            )
            .expect("a row");
    }
    sheet.into_inner().expect("a sheet")
}

#[test]
fn an_export_is_marked_by_the_variants_that_moodle_drew() {
    let server = Server::start();
    let pupils: Value =
        (1..=6).map(|number| json!({"name": "Ann Lee", "email": format!("s{number}@example.com")})).collect();
    let order = with(&order(), json!({"pupils": pupils}));
    let bank = question_bank(&server, &order);
    let mut random = Rng::with_seed(6);
    let marks = send_sheet(&server, "", &order, &export(&bank, "Response", &mut random)).ok().json();
    assert_eq!(
        json!([each(&marks["results"], "score"), marks["final"], marks["warnings"]]),
        json!([vec![1.0; 6], true, []]),
        "{marks}"
    );

    send_sheet(&server, "", &order, &export(&bank, "Right answer", &mut random))
        .refused("malformed_body", "tick “response”");
    let other = with(&order, json!({"seed": "other"}));
    send_sheet(&server, "", &other, &export(&bank, "Response", &mut random))
        .refused("malformed_body", "and this one is");
}

#[test]
fn an_export_without_the_questions_is_refused_with_the_box_to_tick() {
    let server = Server::start();
    for export in [
        &include_bytes!("../data/moodle/responses-en.csv")[..],
        include_bytes!("../data/moodle/responses-fixed.csv"),
    ] {
        for query in ["", "q1_status_column=Response+1%231&q1_move_column=Response+1%232"] {
            send_sheet(&server, query, &order(), export).refused("malformed_body", "tick “question text”");
        }
    }
}

#[test]
fn categories_sort_in_order_and_an_exam_is_one_question() {
    let server = Server::start();
    let bank = question_bank(&server, &order());
    let names: Vec<&str> = bank.iter().map(|(name, _)| name.as_str()).collect();
    assert!(names.is_sorted(), "{names:?}");
    let code = server.post("/v1/homework", &order()).json()["code"].as_str().expect("a code").to_owned();
    let category = |name: &str| format!("$course$/top/Games en ({code})/{name}");
    assert_eq!(
        names[5..8],
        [
            "06. Questions 6–8 (points: 3)",
            "09. Question 9 (points: 2)",
            "09. Question 9, marked by the teacher (points: 1)"
        ]
        .map(category)
    );
    let exam = &bank[5].1[0];
    let two_answers =
        exam.response.split("; ").nth(1).and_then(|part| part.strip_prefix("part 2: ")).expect("task 20");
    assert!(
        exam.text.contains(&format!("={}~", two_answers.replace(", ", "")))
            && exam.response.contains("part 3"),
        "{}",
        exam.text
    );
    assert!(bank[7].1.iter().all(|essay| essay.text.contains("A pile has")));

    let spellings = |slot: usize| bank[slot].1.iter().map(|drawn| drawn.text.as_str()).collect::<String>();
    assert!(spellings(0).contains("=none~=0~") && spellings(3).contains("=→ "));
}

#[test]
fn the_tags_of_format_1_are_still_read() {
    let marks = send_sheet(&Server::start(), "", &order(), include_bytes!("../data/moodle-export-v1.csv"))
        .ok()
        .json();
    // The first question, and one of the three parts of the ninth.
    assert_eq!(marks["results"][0]["total"], 2.0);
}
