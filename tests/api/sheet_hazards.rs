//! Sheets that could be misread or wrongly refused, and sheets with several questions.

use serde_json::json;

use crate::client::Server;
use crate::sheets::{cells, grade, results};

#[test]
fn a_form_in_parts_is_read_and_its_other_fields_count_as_the_query() {
    let server = Server::start();
    let form = |parts: &[(&str, &str)]| {
        let parts: String = parts
            .iter()
            .map(|(named, value)| {
                format!("--x7\r\nContent-Disposition: form-data; {named}\r\n\r\n{value}\r\n")
            })
            .collect();
        server.send(
            "POST",
            "/v1/grade/sheet?m=3",
            &[("content-type", "multipart/form-data; boundary=x7")],
            format!("{parts}--x7--\r\n").as_bytes(),
        )
    };
    let (file, sheet) = (r#"name="upload"; filename="class.csv""#, "piles,status\n21,loss\n");
    let marked = form(&[(r#"name="lang""#, ""), (file, sheet), (r#"name="convention""#, "misere")]).ok().body;
    assert_eq!(marked, grade(&server, "m=3&convention=misere", sheet).body);
    assert!(marked.contains("21,loss,1,correct"));
    form(&[(r#"name="convention""#, "misere")]).refused("malformed_body", "No file");
    form(&[(file, sheet), (file, sheet)]).refused("invalid_field", "second file");
}

#[test]
fn a_spreadsheets_own_group_separator_parts_no_piles() {
    let server = Server::start();
    for size in ["1\u{a0}236", "1\u{202f}236", "1'236", "1’236", "１２３６", "\u{200e}1236"] {
        let marked = grade(&server, "m=3", format!("piles;status\n{size};loss\n")).ok().body;
        assert!(marked.contains(";1;correct;") && marked.contains("piles=1236&"), "{marked}");
    }
}

#[test]
fn a_number_that_may_be_a_list_is_a_row_error_that_names_both_readings() {
    let server = Server::start();
    let errors = results(&server, "", "piles;status\n22,0;win\n3,5;win\n22,00;win\n", "/error/detail");
    assert!(
        errors[0].as_str().is_some_and(|detail| detail.contains("one number 22 or the list 22, 0")),
        "{errors}"
    );
    assert!(errors[1].is_null() && errors[2].is_string());
    assert_eq!(results(&server, "", "piles,status\n\"22,0\",win\n", "/score"), json!([1.0]));
    assert!(
        results(&server, "", "piles,status\n20,win\n\"1,236\",win\n", "/error/detail")[1]
            .to_string()
            .contains("one number 1236")
    );
}

#[test]
fn a_near_miss_is_judged_by_its_cells_too() {
    let server = Server::start();
    for (header, cell) in [
        ("PIN", "4711"),
        ("Files", "a.pdf"),
        ("Files", "2"),
        ("win", "yes"),
        ("win", "1"),
        ("taken", "2"),
        ("taken", "12 mins"),
        ("tiles", "3"),
    ] {
        assert_eq!(
            results(&server, "", format!("piles,m,{header},status\n21,3,{cell},win\n"), "/score"),
            json!([1.0]),
            "{header}"
        );
    }
    for (header, cell) in [("convension", "misere"), ("takse", "\"1,3\""), ("mn", "2")] {
        grade(&server, "", format!("piles,{header},status\n21,{cell},win\n"))
            .refused("invalid_field", "misspelling");
    }
}

#[test]
fn a_row_of_averages_or_totals_is_kept_and_not_marked() {
    let server = Server::start();
    for last in ["Overall average,,", "Total,41,2", "Общее среднее,-,0.5", "Trung bình,,", "Итого:,,"]
    {
        let sheet = format!("name,piles,status\nA,21,win\nB,20,win\n{last}\n");
        let summary = grade(&server, "format=json", &sheet).ok().json()["summary"].clone();
        assert_eq!(
            json!([summary["graded"], summary["errors"], summary["mean_score"]]),
            json!([2, 0, 1.0]),
            "{last}"
        );
        assert_eq!(
            cells(&grade(&server, "", &sheet).body, b',')[3].join(",").trim_end_matches(','),
            last.trim_end_matches(',')
        );
    }
    assert_eq!(
        results(&server, "piles=5", "name,status\nA,win\nTotal,win\nZ,\n", "/score"),
        json!([1.0, 1.0, 0.0])
    );
}

#[test]
fn a_cell_that_holds_any_separator_is_quoted() {
    let server = Server::start();
    assert!(
        grade(&server, "piles=1", "name,status\nx;=1+1;,win\ny\t=2,win\n")
            .ok()
            .body
            .contains("\n\"x;=1+1;\",win,1,correct")
    );
    assert!(grade(&server, "piles=1", "name;status\nx,=1+1,;win\n").ok().body.contains("\n\"x,=1+1,\";win"));
}

#[test]
fn three_rows_with_long_tables_are_marked() {
    let sheet = "piles,takes,status\n200000,squares,win\n20000,primes,win\n1000,fibonacci,win\n";
    assert_eq!(grade(&Server::start(), "format=json", sheet).ok().json()["summary"]["graded"], 3);
}

#[test]
fn unreadable_parts_are_named_for_a_person_to_read() {
    let (server, sheet) = (Server::start(), "status,move\nwin,1\nperhaps,1\nhm,the blue one\n");
    let review: Vec<String> = cells(&grade(&server, "piles=5&m=3", sheet).ok().body, b',')
        .into_iter()
        .filter_map(|mut row| row.pop())
        .collect();
    assert_eq!(review, ["bachet_review", "", "status", "status move"]);
    assert_eq!(grade(&server, "piles=5&m=3&format=json", sheet).ok().json()["summary"]["unreadable"], 2);
}

#[test]
fn blank_rows_keep_their_numbers_however_many_they_are() {
    let sheet = format!("piles,status\n{}1,win\n", ",\n\n".repeat(1_000_000));
    assert_eq!(results(&Server::start(), "", sheet, "/id"), json!([2_000_002]));
}

#[test]
fn prefixed_questions_share_what_has_no_prefix_and_add_up_their_points() {
    let (server, sheet) = (
        Server::start(),
        "name,m,Q1_piles,q1_status,q1_move,q2_status,q2_points\nA,3,21,win,2,loss,3\nB,4,21,win,1,loss,\n",
    );
    let query = "q2_piles=8&q1_weights=status:1,move:3&q1_points=2";
    let marked = grade(&server, &format!("{query}&format=json"), sheet).ok().json();
    assert_eq!(
        json!([marked["results"][0]["total"], marked["results"][0]["score"], marked["results"][1]["total"]]),
        json!([3.5, 0.7, 2.0])
    );
    assert_eq!(
        json!([marked["summary"]["questions"][0]["mean_score"], marked["columns"][2]]),
        json!([0.625, "Q1_piles"])
    );
    let rows = cells(&grade(&server, query, sheet).ok().body, b',');
    assert_eq!(
        rows[0][7..14].join(" "),
        "bachet_score bachet_total bachet_q1_score bachet_q1_status bachet_q1_move bachet_q2_score bachet_q2_status"
    );
    assert_eq!(rows[1][7..14].join(" "), "0.7 3.5 0.25 correct wrong 1 correct");
    grade(&server, "piles=1", "q51_status\nwin\n").refused("beyond_limits", "50");
}

#[test]
fn new_parts_and_prefixes_change_no_old_sheet() {
    let (server, sheet) = (
        Server::start(),
        "piles,m,status,game,kernel,starts,length,q1_status\n5,3,win,Bachet,\"0, 4\",9:00,long,loss\n",
    );
    assert_eq!(results(&server, "", sheet, "/score"), json!([1.0]));
    assert_eq!(results(&server, "weights=status:1,kernel:1,game:2", sheet, "/score"), json!([0.5]));
}

#[test]
fn a_cloze_cell_is_read_by_its_parts_in_any_language() {
    let sheet = "Name,Response 1\nA,part 1: win; part 2: 2\nB,часть 1: выигрыш; часть 2: 1\nC,phần 1: thắng; phần 2: \nD,-\n";
    let query = "piles=6&m=3&status_column=Response+1%231&move_column=Response+1%232";
    assert_eq!(results(&Server::start(), query, sheet, "/score"), json!([1.0, 0.5, 0.5, 0.0]));
}

#[test]
fn a_refusal_for_want_of_a_column_lists_the_headers() {
    let server = Server::start();
    for (query, code) in [("piles=5", "malformed_body"), ("piles=5&status_column=Verdict", "invalid_field")] {
        assert_eq!(
            grade(&server, query, "Class 7\nName;Who wins?\nA;win\n").refused(code, "column")["columns"],
            json!(["Name", "Who wins?"])
        );
    }
}

#[test]
fn a_form_may_give_plain_fields_a_file_name_and_have_an_empty_file() {
    let part = |name: &str, value: &str| {
        format!(
            "--x7\r\nContent-Disposition: form-data; name=\"{name}\"; filename=\"{name}\"\r\n\r\n{value}\r\n"
        )
    };
    let parts = [
        ("m", "3"),
        ("_charset_", "UTF-8"),
        ("other", ""),
        ("file", "piles,status\n20,loss\n"),
        ("file", ""),
        ("format", "json"),
    ];
    let form = parts.map(|(name, value)| part(name, value)).concat() + "--x7--\r\n";
    let reply = Server::start().send(
        "POST",
        "/v1/grade/sheet",
        &[("content-type", "multipart/form-data; boundary=x7")],
        form.as_bytes(),
    );
    assert_eq!(reply.ok().json()["results"][0]["score"], 1.0);
}

#[test]
fn a_moodle_cell_is_read_with_one_blank_and_in_french() {
    let server = Server::start();
    let lone = "move\npart 1: 3\npartie 1 : 3\nчасть 1: 3\npile 1: take 3\n";
    assert_eq!(results(&server, "piles=23&m=3", lone, "/score"), json!([1.0, 1.0, 1.0, 1.0]));
    let (query, french) = (
        "piles=23&m=3&status_column=R%231&move_column=R%232",
        "R,note\npartie 1\u{a0}: win; partie 2\u{a0}: 3,\npartie 1 : win; partie 2 : 3,\n",
    );
    assert_eq!(results(&server, query, french, "/score"), json!([1.0, 1.0]));
}
