//! A homework goes out as links and comes back as answers, codes or a sheet.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, Xlsx};
use data_encoding::BASE64URL_NOPAD;
use serde_json::{Value, json};

use crate::client::{Reply, Server};
use crate::search::{items, with};

const MARK: &str = "/v1/homework/mark";

/// With one pile of 21, 22, 23 and 24 in some order, the right move is to take the remainder by 4.
fn order() -> Value {
    json!({"seed": "secret", "title": "Sticks", "pupils": ["Ann Lee", "Борис Ёлкин", "Chi"], "questions": [
        {"m": 3, "min_size": 21, "max_size": 24, "points": 2},
        {"text": "Why?"},
        {"exam": "own", "ruleset": "+1, *2; win if total >= 77", "piles": "7,1..69"}]})
}

pub fn set(server: &Server, order: &Value) -> Value {
    server.post("/v1/homework", order).ok().json()
}

pub fn hand_in(server: &Server, pupil: &Value, answers: &Value) -> String {
    let work =
        server.post("/v1/homework/answer", &json!({"link": pupil["link"], "answers": answers})).ok().json();
    work["hand_in"].as_str().expect("a code").to_owned()
}

/// The exam's answers are those of the demonstration paper of 2021.
fn right_answers(pupil: &Value) -> Value {
    let take = pupil["questions"][0]["position"]["piles"][0].as_u64().expect("a pile") % 4;
    let first = if take == 0 {
        json!({"status": "loss", "move": "none"})
    } else {
        json!({"status": "win", "move": take.to_string()})
    };
    json!([first, {"text": "Because <b>"}, {"starts": "18"}, {"starts": "31 34"}, {"starts": "30"}])
}

pub fn send_sheet(server: &Server, query: &str, order: &Value, file: &[u8]) -> Reply {
    let head = format!(
        "--cut\r\nContent-Disposition: form-data; name=\"homework\"; filename=\"7b.json\"\r\n\r\n{order}\r\n\
         --cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"f\"\r\n\r\n"
    );
    let body = [head.as_bytes(), file, b"\r\n--cut--\r\n"].concat();
    server.send(
        "POST",
        &format!("{MARK}?{query}"),
        &[("content-type", "multipart/form-data; boundary=cut")],
        &body,
    )
}

pub fn each(list: &Value, member: &str) -> Value {
    items(list).iter().map(|item| item[member].clone()).collect()
}

fn rows_of(sheet: &[u8]) -> Vec<Vec<String>> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(sheet)
        .deserialize()
        .map(|row| row.expect("a row"))
        .collect()
}

#[test]
fn a_key_earns_full_marks_by_each_of_the_three_ways() {
    let server = Server::start();
    let mut order: Value = include_str!("../data/homework-of-everything.json").parse().expect("JSON");
    let own = json!([{"graph": {"arcs": [["a", "b"], ["b", "a"], ["3,2", "a"]]}, "ask": ["kernel"]}, self::order()["questions"][2]]);
    order["questions"] = [items(&order["questions"]), items(&own)].concat().into();
    let order = with(&order, json!({"key": true, "pupils": 4, "lang": "ru"}));
    let pupils = set(&server, &order)["pupils"].clone();
    let answers: Vec<Value> = items(&pupils)
        .iter()
        .zip(1..)
        .map(|(pupil, number)| json!({"pupil": number, "questions": each(&pupil["questions"], "answer")}))
        .collect();
    let sheet = server.post("/v1/homework?format=csv", &order).ok().bytes;
    let rows = rows_of(&sheet);
    let code = |(pupil, row): (&Value, &Vec<String>)| {
        let typed = |(question, number): (&Value, u64)| -> Value {
            let cell = |part: &str| {
                rows[0]
                    .iter()
                    .position(|header| *header == format!("q{number}_{part}"))
                    .map(|column| row[column].trim_start_matches('\''))
            };
            items(&question["ask"]).iter().filter_map(Value::as_str).map(|part| (part, cell(part))).collect()
        };
        let typed: Value = items(&pupil["questions"]).iter().zip(1..).map(typed).collect();
        let work =
            server.post("/v1/homework/answer", &json!({"link": pupil["link"], "answers": typed})).ok().json();
        for blank in items(&work["questions"]).iter().flat_map(|question| items(&question["blanks"])) {
            assert_eq!(blank["readable"], true, "{blank}");
        }
        work["hand_in"].as_str().expect("a code").to_owned()
    };
    let codes: Vec<String> = items(&pupils).iter().zip(&rows[1..]).map(code).collect();
    for marks in [
        server.post(MARK, &json!({"homework": order, "answers": answers})),
        server.post(MARK, &json!({"homework": order, "hand_ins": codes.join("\n")})),
        send_sheet(&server, "", &order, &sheet),
        send_sheet(&server, "", &order, &server.post("/v1/homework?format=xlsx", &order).bytes),
        send_sheet(&server, "", &order, format!("Time,Code\n1,{}\n", codes.join("\n2,")).as_bytes()),
    ] {
        let marks = marks.ok().json();
        assert_eq!(
            json!([each(&marks["results"], "score"), marks["missing"], marks["rejected"], marks["warnings"]]),
            json!([[1.0, 1.0, 1.0, 1.0], [], [], []])
        );
    }
}

#[test]
fn a_changed_position_in_a_returned_sheet_changes_no_mark() {
    let (server, order) = (
        Server::start(),
        json!({"seed": 1, "pupils": ["A"], "questions": [{"m": 3, "min_size": 22, "max_size": 22}]}),
    );
    for piles in ["[22]", "[1]", "nonsense"] {
        let marks = |take| {
            send_sheet(
                &server,
                "",
                &order,
                format!("name,q1_piles,q1_m,q1_status,q1_move\nA,{piles},9,win,{take}\n").as_bytes(),
            )
            .ok()
            .json()
        };
        assert_eq!([1, 2].map(|take| marks(take)["results"][0]["score"].clone()), [0.5, 1.0]);
    }
}

#[test]
fn a_link_holds_the_pupils_own_questions_and_never_tells_what_is_right() {
    let server = Server::start();
    let homework = set(&server, &with(&order(), json!({"key": true})));
    let link = homework["pupils"][0]["link"].as_str().expect("a link");
    let packed =
        link.strip_prefix("app#work?d=").and_then(|rest| rest.strip_suffix("&lang=en")).expect("a fragment");
    let mut held = String::new();
    flate2::read::ZlibDecoder::new(&BASE64URL_NOPAD.decode(packed.as_bytes()).expect("Base64")[..])
        .read_to_string(&mut held)
        .expect("zlib");
    assert!(
        held.contains("Ann Lee") && ["secret", "Chi", "answer", "31"].iter().all(|word| !held.contains(word)),
        "{held}"
    );

    let read = |answers: Value| {
        let work = server
            .post(
                "/v1/homework/answer",
                &json!({"link": format!("https://example.org/{link}"), "answers": answers}),
            )
            .ok()
            .json();
        items(&work["questions"])
            .iter()
            .flat_map(|question| items(&question["blanks"]))
            .filter_map(|blank| blank["reading"].as_str().map(str::to_owned))
            .collect::<Vec<_>>()
    };
    for take in 1..=5 {
        assert_eq!(read(json!([{"move": format!("I remove {take}")}])), [format!("Read as: take {take}")]);
    }
    assert_eq!(
        read(json!([null, null, {"starts": "S = 18"}, {"starts": "3134"}])),
        ["Read as: 18", "Read as: 31, 34"]
    );
    assert_eq!(
        read(json!([null, null, {"starts": "S = 19"}, {"starts": "3135"}])),
        ["Read as: 19", "Read as: 31, 35"]
    );
    assert!(read(json!([{"status": "yes"}]))[0].starts_with("This could not be read"));
    server
        .post("/v1/homework/answer", &json!({"link": link[..link.len() - 20]}))
        .refused("invalid_field", "cut short");
}

#[test]
fn codes_are_found_among_chat_lines_and_the_last_of_a_pupil_is_shown() {
    let server = Server::start();
    let pupils = set(&server, &order())["pupils"].clone();
    let [ann, boris, chi] =
        [0, 1, 2].map(|pupil| hand_in(&server, &pupils[pupil], &right_answers(&pupils[pupil])));
    let stranger =
        |change: Value| hand_in(&server, &set(&server, &with(&order(), change))["pupils"][2], &json!([]));
    let wrapped: Vec<String> =
        boris.to_lowercase().chars().collect::<Vec<_>>().chunks(7).map(String::from_iter).collect();
    let chat = format!(
        "[8:01] Ann: {}\nsorry, this one: «{}»\n> {} thanks\nChi: {}\nDan: {}, Eve: {}",
        hand_in(&server, &pupils[0], &json!([{"status": "draw"}])),
        ann.replace('-', "–"),
        wrapped.join("\r\n> "),
        &chi[..chi.len() - 9],
        stranger(json!({"seed": "other"})),
        stranger(json!({"pupils": ["A", "B", "Eve"]})),
    );
    let marks = server.post(MARK, &json!({"homework": order(), "hand_ins": chat})).ok().json();
    assert_eq!(
        json!([each(&marks["results"], "name"), each(&marks["results"], "total")]),
        json!([["Ann Lee", "Борис Ёлкин"], [5.0, 5.0]])
    );
    assert_eq!(json!([marks["missing"], marks["summary"]["mean_score"]]), json!([[], 1.0]));
    assert_eq!(
        json!([each(&marks["rejected"], "reason"), marks["rejected"][0]["name"]]),
        json!([["damaged", "other_homework", "other_class"], "Chi"])
    );
    assert_eq!(
        marks["results"][0]["questions"][1],
        json!({"id": 2, "by_hand": true, "points": 1.0, "review": {"text": "Because <b>"}})
    );
}

#[test]
fn no_changed_sign_of_a_code_goes_unnoticed() {
    let server = Server::start();
    let code = hand_in(&server, &set(&server, &order())["pupils"][0], &json!([{"status": "win"}]));
    let changed = |at: usize| {
        format!("{}{}{}, ", &code[..at], if &code[at..=at] == "7" { 8 } else { 7 }, &code[at + 1..])
    };
    let marks = server
        .post(
            MARK,
            &json!({"homework": order(), "hand_ins": (4..code.len()).map(changed).collect::<String>()}),
        )
        .ok()
        .json();
    assert_eq!((items(&marks["results"]).len(), items(&marks["rejected"]).len()), (0, code.len() - 4));
}

#[test]
fn names_match_whatever_their_case_and_spacing() {
    let server = Server::start();
    let answers: Vec<Value> = [json!("  елкин\u{a0}БОРИС"), json!("Nobody"), json!(9), json!("annlee")]
        .map(|pupil| json!({"pupil": pupil, "questions": []}))
        .into();
    let marks = server.post(MARK, &json!({"homework": order(), "answers": answers})).ok().json();
    assert_eq!(
        json!([each(&marks["results"], "id"), marks["missing"], marks["unmatched"]]),
        json!([[1, 2], ["Chi"], ["Nobody", "9"]])
    );
    let twins = with(&order(), json!({"pupils": ["Ann", "Ann"], "key": true}));
    assert_eq!(
        server.post(MARK, &json!({"homework": twins, "answers": [{"pupil": "Ann", "questions": []}]})).json()
            ["unmatched"],
        json!(["Ann"])
    );
    let sheet = server.post("/v1/homework?format=csv", &twins).bytes;
    assert_eq!(
        each(&send_sheet(&server, "", &twins, &sheet).ok().json()["results"], "score"),
        json!([1.0, 1.0])
    );
}

#[test]
fn a_forms_export_is_marked_by_its_names_and_mappings() {
    let server = Server::start();
    let export = "Time;Class;Surname;First name;Explain why;Task 19;Task 20\n1;Year 7;Lee;Ann;I guessed;17;31, 34\n2;Year 7;Lee;Ann;Chi;18;31, 34\n3;Year 7;Ng;Bo;;18;\n4;Year 7;;Chi;;;\n";
    let send = |query: &str| send_sheet(&server, query, &order(), export.as_bytes());
    let marks =
        send("q3_starts_column=Task+19&q4_starts_column=task+20&q2_text_column=Explain+why").ok().json();
    assert_eq!(
        json!([each(&marks["results"], "total"), marks["missing"], marks["unmatched"]]),
        json!([[2.0], ["Борис Ёлкин", "Chi"], ["Ng Bo"]])
    );
    assert!(
        marks["warnings"][0]
            .as_str()
            .is_some_and(|warning| warning.ends_with("q1_status, q1_move, q5_starts."))
    );
    assert_eq!(
        each(&send("q3_starts_column=Task+19&name_column=Explain+why").ok().json()["results"], "name"),
        json!(["Chi"])
    );
    assert_eq!(send("").refused("malformed_body", "q1_status")["columns"][6], "Task 20");
    send("q3_move_column=Task+19").refused("invalid_field", "does not ask this");
    send("q3_starts_column=Task+21").refused("invalid_field", "No column has the header");
    let other = server.post("/v1/homework?format=xlsx", &with(&order(), json!({"seed": "other"}))).bytes;
    send_sheet(&server, "", &order(), &other).refused("invalid_field", "and this one is");
    server.post(MARK, &json!({"homework": order()})).refused("invalid_field", "`hand_ins`");
}

#[test]
fn a_plain_sheet_takes_its_names_from_the_header_that_says_so() {
    let (server, sheet) = (Server::start(), "Class,Explain why,Name,status\nYear 7,I guessed,Ann,win\n");
    let name = |query: &str| {
        server
            .send("POST", &format!("/v1/grade/sheet?piles=5&format=json{query}"), &[], sheet.as_bytes())
            .ok()
            .json()["results"][0]["name"]
            .clone()
    };
    assert_eq!([name(""), name("&name_column=class")], ["Ann", "Year 7"]);
}

#[test]
fn a_plain_sheet_says_which_rules_were_used() {
    let sheet = "piles,m,status\n5,3,win\n6,3,win\n7,,win\n";
    let marks =
        Server::start().send("POST", "/v1/grade/sheet?format=json", &[], sheet.as_bytes()).ok().json();
    let says = |rules: &Value, words| rules.as_str().is_some_and(|rules| rules.contains(words));
    assert!(
        matches!(items(&marks["rules"]), [one, other] if says(one, "1 to 3") && says(other, "any")),
        "{marks}"
    );
}

#[test]
fn marks_come_as_a_register_and_as_slips_in_the_homeworks_language() {
    let (server, order) =
        (Server::start(), with(&order(), json!({"lang": "ru", "pupils": ["=Ann<i>", "Bo"]})));
    let homework = set(&server, &order);
    let mut answers = right_answers(&homework["pupils"][0]);
    answers[2]["starts"] = "<dunno>".into();
    let marks = |format: &str| {
        server
            .post(
                &format!("{MARK}?format={format}&lang=vi"),
                &json!({"homework": order, "answers": [{"pupil": 1, "questions": answers}]}),
            )
            .ok()
    };
    let rows = rows_of(&marks("csv").bytes);
    assert_eq!(rows[0][..4], ["name", "total", "q1_score", "q2_score"]);
    assert_eq!(
        [&rows[1][..7], &rows[2][..7]],
        [["'=Ann<i>", "4", "1", "", "0", "1", "1"], ["Bo", "", "", "", "", "", ""]]
    );
    let mut workbook = Xlsx::new(Cursor::new(marks("xlsx").bytes)).expect("a workbook");
    let cells = workbook.worksheet_range_at(0).expect("a worksheet").expect("cells");
    assert_eq!([&cells[(1, 0)], &cells[(1, 1)]], [&Data::String("=Ann<i>".into()), &Data::Float(4.0)]);
    let page = marks("html").body;
    for shown in [
        "<h1>=Ann&lt;i&gt;</h1>",
        "Итого: 4 из 5",
        "<q>&lt;dunno&gt;</q>",
        "<q>Because &lt;b&gt;</q>",
        "не сдано",
        homework["code"].as_str().expect("a code"),
    ] {
        assert!(page.contains(shown), "{shown}: {page}");
    }
    assert_eq!(page.matches("class=\"slip\"").count(), 1);
}

#[test]
fn links_and_codes_of_format_1_still_open() {
    let server = Server::start();
    for case in
        include_str!("../data/links-v1.jsonl").lines().map(|line| line.parse::<Value>().expect("JSON"))
    {
        let work = server.post("/v1/homework/answer", &json!({"link": case["link"]})).ok().json();
        let homework = set(&server, &case["homework"]);
        let pupil = &homework["pupils"][1];
        let first = |questions: &Value| questions[0]["question"].clone();
        assert_eq!(
            json!([work["code"], work["name"], first(&work["questions"])]),
            json!([case["code"], pupil["name"], first(&pupil["questions"])])
        );
        assert_eq!(homework["code"], case["code"]);
        let marks = server
            .post(MARK, &json!({"homework": case["homework"], "hand_ins": case["hand_in"]}))
            .ok()
            .json();
        assert_eq!(
            json!([marks["results"][0]["id"], marks["results"][0]["total"]]),
            json!([2, case["total"]]),
            "{case}"
        );
    }
}

#[test]
fn a_saved_homework_of_format_1_is_still_marked() {
    let saved: Value = include_str!("../data/saved-homework-v1.json").parse().expect("JSON");
    let answers = json!([{"status": "win", "move": 1}, null, null, null, {"starts": 18}, null, null, {"kernel": "a, c"}]);
    let marks = Server::start()
        .post(MARK, &json!({"homework": saved, "answers": [{"pupil": 2, "questions": answers}]}))
        .ok()
        .json();
    assert_eq!(json!([marks["results"][0]["total"], marks["results"][0]["points"]]), json!([3.5, 8.5]));
}

#[test]
fn a_made_up_link_meets_the_limits_of_a_homework() {
    let server = Server::start();
    let open = |question: Value| {
        let held = json!({"v": 1, "code": "ABCDEF", "pupil": 1, "questions": [with(&question, json!({"points": 1}))]});
        let mut packed = Vec::new();
        flate2::read::ZlibEncoder::new(held.to_string().as_bytes(), flate2::Compression::default())
            .read_to_end(&mut packed)
            .expect("zlib");
        server.post("/v1/homework/answer", &json!({"link": BASE64URL_NOPAD.encode(&packed)}))
    };
    let drawn = |piles: usize, text: String| json!({"ask": ["status"], "text": text, "position": {"piles": vec![7; piles]}});
    open(drawn(20, "x".repeat(2_000))).ok();
    open(drawn(20, "x".repeat(2_001))).refused("invalid_field", "cut short or changed");
    open(drawn(21, "x".to_owned())).refused("invalid_field", "cut short or changed");
    open(drawn(20_000, "{piles}".repeat(1_000))).refused("invalid_field", "cut short or changed");

    let survey = json!({"m": 3, "piles": format!("{}1..9", "7,".repeat(20_000)), "outcome": "loss"});
    let reply = open(json!({"ask": ["starts"], "text": "{piles}".repeat(280), "survey": survey}));
    assert!(reply.ok().body.len() < 500_000);
}

#[test]
fn a_column_can_be_chosen_if_its_header_has_a_number_sign_or_stands_twice() {
    let server = Server::start();
    let question = json!({"m": 3, "min_size": 5, "max_size": 5, "ask": ["status"]});
    let order = json!({"seed": 1, "pupils": ["Ann"], "questions": [question, question]});
    for (header, chosen) in [("Win #1,Win #2", "Win+%232"), ("Win,win", "win+[C]")] {
        let sheet = format!("Name,{header},Note\nAnn,loss,win,win\n");
        let query = format!("q2_status_column={chosen}");
        assert_eq!(
            send_sheet(&server, &query, &order, sheet.as_bytes()).ok().json()["results"][0]["total"],
            1.0
        );
        let alone =
            crate::sheets::grade(&server, &format!("format=json&piles=5&{query}"), &sheet).ok().json();
        assert_eq!(alone["results"][0]["total"], 1.0, "{header}");
    }
    let refusal =
        send_sheet(&server, "", &order, b"Name,Win,Win\nAnn,,\n").refused("malformed_body", "column");
    assert_eq!(refusal["columns"], json!(["Name", "Win [B]", "Win [C]"]));
}

#[test]
fn a_homework_that_is_not_utf_8_is_refused_in_either_kind_of_form() {
    let server = Server::start();
    let parts = b"--cut\r\nContent-Disposition: form-data; name=\"homework\"\r\n\r\n{\"pupils\": [\"\xc0\xed\xff\"]}\r\n--cut--\r\n";
    let in_parts = [("content-type", "multipart/form-data; boundary=cut")];
    server.send("POST", MARK, &in_parts, parts).refused("malformed_body", "UTF-8");
    server
        .send("POST", MARK, &[], b"homework=%7B%22pupils%22:[%22%C0%ED%22]%7D")
        .refused("malformed_body", "UTF-8");
}

#[test]
fn own_wording_gets_the_numbers_that_it_leaves_out_and_all_number_the_questions_alike() {
    let server = Server::start();
    let drawn =
        |piles: u64, text: &str| json!({"pile_count": piles, "min_size": 17, "max_size": 17, "text": text});
    let questions = json!([drawn(1, "Sweets."), drawn(2, "Sweets."), drawn(1, "{piles} sweets."), {"exam": "two_piles", "text": "Stones."}]);
    let homework = set(&server, &json!({"seed": 1, "pupils": 1, "questions": questions}));
    let work =
        server.post("/v1/homework/answer", &json!({"link": homework["pupils"][0]["link"]})).ok().json();
    let says =
        |index: usize, words: &str| work["questions"][index]["question"].to_string().matches(words).count();
    assert_eq!([says(0, "17"), says(1, "17, 17"), says(2, "17"), says(3, "multiplies")], [1; 4], "{work}");
    assert_eq!(work["questions"][4]["heading"], "Question 5 (task 20)");
}

#[test]
fn a_saved_homework_with_variants_and_decisions_still_gives_its_final_marks() {
    let saved: Value = include_str!("../data/saved-homework-v2.json").parse().expect("JSON");
    let messages = include_str!("../data/saved-homework-v2-messages.txt");
    let marks = Server::start().post(MARK, &json!({"homework": saved, "hand_ins": messages})).ok().json();
    assert_eq!(json!([marks["final"], marks["unused_decisions"]]), json!([true, []]));
    assert_eq!(each(&marks["results"], "pupil_id"), json!(["S006", "S001", "S004", "S002", "S008", "S009"]));
    assert_eq!(each(&marks["results"], "total"), json!([2.5, 1.0, 1.0, 1.0, 0.0, 3.0]));
}
