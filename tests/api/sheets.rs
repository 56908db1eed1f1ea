//! `/v1/grade/sheet`, and the way from `/v1/exercises` to it.

use serde_json::{Value, json};

use crate::client::{Reply, Server};
use crate::search::{Search, items, numbers, query, with};

const CLEAN: &str = "name,piles,m,status,move\nА,21,3,выигрыш,1\nB,\"4, 2\",3,win,take 1 from pile 2\n";

pub fn grade(server: &Server, query: &str, sheet: impl AsRef<[u8]>) -> Reply {
    server.send("POST", &format!("/v1/grade/sheet?{query}"), &[], sheet.as_ref())
}

pub fn results(server: &Server, query: &str, sheet: impl AsRef<[u8]>, pointer: &str) -> Value {
    let reply = grade(server, &format!("format=json&{query}"), sheet).ok().json();
    items(&reply["results"])
        .iter()
        .map(|result| result.pointer(pointer).cloned().unwrap_or(Value::Null))
        .collect()
}

pub fn cells(sheet: &str, separator: u8) -> Vec<Vec<String>> {
    let text = sheet.strip_prefix('\u{feff}').expect("a byte-order mark");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    reader.deserialize().map(|row| row.expect("a row")).collect()
}

/// Writes the answers that this search gives into the two last columns.
fn fill_in(blank: &str, search: &mut Search) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (index, mut row) in cells(blank, b',').into_iter().enumerate() {
        if index > 0 {
            let piles = numbers(&row[1].parse().expect("a list"));
            let chosen = search.winning_moves(&piles).pop();
            row.truncate(row.len() - 2);
            row.push(search.status(&piles).to_owned());
            row.push(chosen.map_or("none".to_owned(), |chosen| {
                format!("take {} from pile {}", chosen.take, chosen.pile)
            }));
        }
        writer.write_record(row).expect("a row");
    }
    writer.into_inner().expect("a sheet")
}

#[test]
fn sheets_as_excel_moodle_and_google_forms_save_them_get_their_scores() {
    let server = Server::start();
    for line in include_str!("../data/sheets/expected.jsonl").lines() {
        let case: Value = line.parse().expect("JSON");
        let sheet = std::fs::read(format!(
            "{}/tests/data/sheets/{}",
            env!("CARGO_MANIFEST_DIR"),
            case["file"].as_str().expect("a name")
        ))
        .expect("a file");
        let query = query(&case["query"]).replace(' ', "+");
        if let Some(column) = case["refused_naming"].as_str() {
            assert_eq!(grade(&server, &query, &sheet).refused("invalid_field", column)["field"], column);
            continue;
        }
        let as_floats = |scores: &Value| items(scores).iter().map(Value::as_f64).collect::<Vec<_>>();
        assert_eq!(
            as_floats(&results(&server, &query, &sheet, "/score")),
            as_floats(&case["scores"]),
            "{line}"
        );
        let graded = grade(&server, &query, &sheet).ok().body;
        assert_eq!(grade(&server, &query, &graded).body, graded, "grading again changes nothing");
    }
}

#[test]
fn an_exercise_sheet_filled_in_by_a_plain_search_scores_1_and_the_other_convention_is_diagnosed() {
    let server = Server::start();
    for (rules, pile_count, lang) in [
        (json!({"m": 3, "convention": "misere"}), 1, "en"),
        (json!({"m": [1, 2], "convention": "normal"}), 2, "ru"),
        (json!({"min": 2, "m": 4, "convention": "misere"}), 3, "vi"),
        (json!({"takes": [1, 3, 4], "convention": "normal"}), 2, "en"),
        (json!({"takes": "squares", "convention": "misere"}), 2, "en"),
    ] {
        let options = json!({"seed": "x", "count": 40, "max_size": 14, "pile_count": pile_count, "lang": lang, "format": "csv"});
        let blank = server.get(&format!("/v1/exercises?{}", query(&with(&rules, options)))).ok().body;
        assert_eq!(results(&server, "", &blank, "/parts/move/verdict"), json!(vec!["missing"; 40]));

        let mut search = Search::new(&rules);
        assert_eq!(results(&server, "", fill_in(&blank, &mut search), "/score"), json!(vec![1.0; 40]));
        let confused = fill_in(&blank, &mut search.under_other_convention());
        let moves = results(&server, "", &confused, "/parts/move");
        let wrong: Vec<&Value> = items(&moves).iter().filter(|part| part["verdict"] != "correct").collect();
        assert!(
            !wrong.is_empty() && wrong.iter().all(|part| part["mistake"] == "wrong_convention"),
            "{moves}"
        );
        let graded = grade(&server, "", &confused).ok().body;
        assert_eq!(grade(&server, "", &graded).body, graded);
    }
}

#[test]
fn a_sheet_that_release_1_graded_is_graded_the_same() {
    let (server, kept) = (Server::start(), include_str!("../data/graded-v1.csv"));
    let scores =
        |sheet: &str| cells(sheet, b',').into_iter().map(|row| row[..10].to_vec()).collect::<Vec<_>>();
    assert_eq!(scores(&grade(&server, "", kept).ok().body), scores(kept));
}

#[test]
fn the_way_a_sheet_is_saved_makes_no_difference() {
    let server = Server::start();
    let utf16: Vec<u8> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cyrillic = encoding_rs::WINDOWS_1251.encode(CLEAN).0.into_owned();
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.trim_end().to_owned(),
        format!("sep=,\nStatus\n\nClass 7, homework; m\n{CLEAN}\n,,,,\n"),
        "NAME; Piles ;M;STATUS;Move\nА;21;3;выигрыш;1\n;;;;\nB;4, 2;3;win;take 1 from pile 2\n".to_owned(),
        "move\tstatus\tN\tm\tpiles\n'1\tвыигрыш\t1\t3.0\t'21\ntake 1 from pile 2\twin\t2\t3\t[4; 2]\n"
            .to_owned(),
        "piles,m,status,pile,take\n21,3,win,,1\n4 2,3,win,2,1\n".to_owned(),
    ];
    for (query, sheet) in variants
        .map(|text| ("", text.into_bytes()))
        .into_iter()
        .chain([("", utf16), ("charset=windows-1251", cyrillic.clone())])
    {
        assert_eq!(
            results(&server, query, &sheet, "/score"),
            json!([1.0, 0.5]),
            "{}",
            String::from_utf8_lossy(&sheet)
        );
    }
    let declared = server.send(
        "POST",
        "/v1/grade/sheet",
        &[("content-type", "text/csv; charset=windows-1251")],
        &cyrillic,
    );
    assert_eq!(declared.ok().body, grade(&server, "", CLEAN).body);
    grade(&server, "", &cyrillic).refused("malformed_body", "charset=windows-1251");
    grade(&server, "", b"PK\x03\x04\x14\x00\xa8\xff\n").refused("malformed_body", "workbook");
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_numbers_them() {
    let server = Server::start();
    for end in ["\n", "\r\n", "\r"] {
        let sheet =
            "\ntitle\n\npiles,status,note\n1,win,\"two\nlines\"\n\n\n2,win\n,,\n3,win".replace('\n', end);
        assert_eq!(results(&server, "", &sheet, "/id"), json!([5, 8, 10]));
        assert_eq!(results(&server, "", grade(&server, "", &sheet).body, "/id"), json!([5, 8, 10]));
    }
}

#[test]
fn an_unclosed_quote_is_an_error_that_names_its_row() {
    let server = Server::start();
    for rest in ["3,\"win", "3,\"win\n4,win\n5,win\n", "3,\"win\n\"4, 5\",win\n6,win\n"] {
        grade(&server, "", format!("piles,status\n\n\"1\n2\",win\n{rest}"))
            .refused("malformed_body", "row 4");
    }
    grade(&server, "", "\"piles,status\n1,win\n").refused("malformed_body", "row 1");
}

#[test]
fn every_cell_comes_back_and_none_can_run() {
    let server = Server::start();
    let notes = [
        "=1+1",
        "+A1",
        "-2+3",
        "@SUM(1)",
        " =1",
        "\tx",
        "-",
        "-5",
        "+2,5",
        "a=b",
        "5\" nail; \"x\"\ny",
        "'quoted",
    ];
    let rows: String =
        notes.iter().map(|note| format!("\"{}\";=1+1;win\n", note.replace('"', "\"\""))).collect();
    let graded =
        grade(&server, "piles=1&weights=status:1", format!("=title\nnote;move;status\n{rows}")).ok().body;
    let sheet = cells(&graded, b';');
    assert_eq!((&sheet[0][0][..], &sheet[2][1][..]), ("'=title", "'=1+1"));
    for (index, note) in notes.iter().enumerate() {
        assert_eq!(sheet[index + 2][0], format!("{}{note}", if index < 6 { "'" } else { "" }));
    }
    assert_eq!(grade(&server, "piles=1&weights=status:1", &graded).body, graded);
}

#[test]
fn the_added_columns_hold_the_marks() {
    let sheet = "Piles;M;Status;Move;bachet_nim_sum;Note\n21;3;win;2;old;x\n21;0;win\n21;3;win;1;;;surplus\n";
    let graded =
        Server::start().send("POST", "/v1/grade/sheet?weights=status:1,move:3", &[], sheet.as_bytes()).ok();
    let rows = cells(&graded.body, b';');
    assert_eq!(
        rows[0].join(" "),
        "Piles M Status Move Note bachet_score bachet_status bachet_move bachet_feedback bachet_position bachet_error bachet_review"
    );
    assert_eq!(rows[1][..8], ["21", "3", "win", "2", "x", "0,25", "correct", "wrong"]);
    assert_eq!(rows[1][9..], ["piles=21&m=3&convention=normal", "", ""]);
    assert!(rows[1][8].starts_with("Status: Correct. Move: Not right."));
    assert!(rows[2][5].is_empty() && rows[2][10].starts_with("Largest take: "));
    assert!(rows[3][10].contains("more cells than the header") && rows[3][12] == "surplus");
}

#[test]
fn the_query_fills_in_what_a_row_leaves_out() {
    let sheet = "piles,m,takes,convention,status\n,,,,loss\n9,,,,loss\n,4,,normal,loss\n3,,\"1,3,4\",,loss\n";
    assert_eq!(
        results(&Server::start(), "piles=5&m=3&convention=misere", sheet, "/score"),
        json!([1.0, 1.0, 1.0, 1.0])
    );
}

#[test]
fn once_a_part_is_mapped_only_mapped_columns_are_answers() {
    let sheet = "Sticks,Status,Move,Takes,Nim sum\n21,Finished,x,1,1\n";
    let server = Server::start();
    let parts = results(&server, "m=3&piles_column=sticks&move_column=TAKES", sheet, "/parts");
    assert_eq!(parts, json!([{"move": {"verdict": "correct", "mistake": null, "feedback": "Correct."}}]));
    assert_eq!(results(&server, "piles_column=sticks", sheet, "/parts/nim_sum/verdict"), json!(["correct"]));
}

#[test]
fn a_column_is_refused_only_when_three_answers_are_unreadable_and_none_is_read() {
    let server = Server::start();
    grade(&server, "piles=1", "id,status\n1,x\n2,y\n3,-\n4,\n").ok();
    grade(&server, "piles=1", "id,status\n1,x\n2,y\n3,loss\n4,z\n5,z\n6,z\n").ok();
    grade(&server, "piles=1", "id,status\n1,x\n2,y\n3,-\n4,z\n").refused("invalid_field", "status_column");
}

#[test]
fn a_ruleset_column_is_read_unless_it_is_a_note_beside_takes() {
    let sheet = "piles,m,ruleset,memory,status\n\
        4,3,standard,good,loss\n\
        5,,\"'+1, *2; win if total >= 10\",,win\n\
        2,,let last = 0; -k for k in 1..2 if k != last set last = k,2,win\n\
        4,3,-1,,win\n";
    let server = Server::start();
    let results =
        server.send("POST", "/v1/grade/sheet?format=json", &[], sheet.as_bytes()).ok().json()["results"]
            .take();
    assert_eq!(
        json!([results[0]["score"], results[1]["score"], results[2]["score"], results[3]["error"]["field"]]),
        json!([1.0, 1.0, 1.0, "ruleset"])
    );
    let marked = server.send("POST", "/v1/grade/sheet", &[], sheet.as_bytes()).ok().body;
    let query = marked
        .lines()
        .nth(2)
        .and_then(|row| row.split('"').find(|cell| cell.starts_with("piles=")))
        .expect("a position");
    assert_eq!(server.get(&format!("/v1/analyze?{query}")).ok().json()["best_move"], json!({"to": [10]}));
}

#[test]
fn a_homework_that_release_1_1_marked_is_marked_the_same() {
    let (server, kept) = (Server::start(), include_str!("../data/graded-v2.csv"));
    let marks = |sheet: &str| {
        let rows = cells(sheet, b',');
        let feedback = rows[0].iter().position(|header| header == "bachet_feedback").expect("a column");
        rows.into_iter().map(|row| row[..feedback].to_vec()).collect::<Vec<_>>()
    };
    assert_eq!(marks(&grade(&server, "", kept).ok().body), marks(kept));
}
