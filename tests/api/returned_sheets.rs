//! Whose paper a row is, and rows that cannot be marked as they stand.

use rust_xlsxwriter::{Workbook, XlsxError};
use serde_json::{Value, json};

use crate::client::Server;
use crate::returns::{each, hand_in, send_sheet, set};

/// Everyone has a pile of 5, which is a win.
fn order() -> Value {
    let pupils = json!([{"name": "Ann Lee", "id": "S1"}, {"name": "Bo Li", "email": "bo@example.org"}, {"name": "Bo Li", "id": "S3"}]);
    json!({"seed": 1, "pupils": pupils, "questions": [{"m": 3, "min_size": 5, "max_size": 5, "ask": ["status"]}]})
}

#[test]
fn an_id_or_an_email_tells_pupils_apart_unless_it_contradicts_the_name() {
    let sheet = "First name,Last name,ID number,E-mail,status\nBo,Li,s3,,loss\nBo,Li,,BO@example.org,win\nAnn,Lee,S3,,win\n";
    let marks = send_sheet(&Server::start(), "", &order(), sheet.as_bytes()).ok().json();
    assert_eq!(
        json!([each(&marks["results"], "id"), each(&marks["results"], "total")]),
        json!([[2, 3], [1.0, 0.0]])
    );
    assert_eq!(
        json!([marks["undecided"][0]["kind"], marks["undecided"][0]["variants"]]),
        json!(["unknown_pupil", [1, 3]])
    );
}

#[test]
fn a_code_in_another_pupils_row_is_left_to_the_teacher() {
    let server = Server::start();
    let ann = hand_in(&server, &set(&server, &order())["pupils"][0], &json!([{"status": "win"}]));
    for (name, kinds) in [("Lee,Ann", json!([])), ("Li,Bo", json!(["several_papers"])), ("Mum,", json!([]))] {
        let sheet = format!("Time,Surname,Name,Code\n8:01,{name},{ann}\n");
        let marks = send_sheet(&server, "", &order(), sheet.as_bytes()).ok().json();
        assert_eq!(each(&marks["undecided"], "kind"), kinds, "{name}");
    }
}

#[test]
fn a_formula_with_no_saved_value_is_no_blank() -> Result<(), XlsxError> {
    let mut workbook = Workbook::new();
    workbook
        .add_worksheet()
        .write_row(0, 0, ["name", "status"])?
        .write(1, 0, "Ann Lee")?
        .write_formula(1, 1, "=C2")?;
    let marks = send_sheet(&Server::start(), "", &order(), &workbook.save_to_buffer()?).ok().json();
    assert_eq!(
        json!([marks["results"], marks["undecided"][0]["pupils"], marks["missing"]]),
        json!([[], ["Ann Lee"], ["Bo Li", "Bo Li"]])
    );
    assert!(marks["rejected"][0]["message"].to_string().contains("cell B2"), "{marks}");
    Ok(())
}

#[test]
fn of_a_worksheet_for_each_class_this_class_is_marked() -> Result<(), XlsxError> {
    let mut workbook = Workbook::new();
    for (title, name, code) in [("7a", "Zed", "AAAAAA-1"), ("7b", "Yan", ""), ("7c", "Ann Lee", "")] {
        let worksheet = workbook.add_worksheet().set_name(title)?;
        worksheet.write_row(0, 0, ["name", "status", "homework_code"])?.write_row(
            1,
            0,
            [name, "win", code],
        )?;
    }
    let marks = send_sheet(&Server::start(), "", &order(), &workbook.save_to_buffer()?).ok().json();
    assert_eq!(
        json!([marks["worksheet"], each(&marks["results"], "total"), marks["final"]]),
        json!(["7c", [1.0], true])
    );
    Ok(())
}

#[test]
fn a_sheet_with_a_void_question_is_marked_by_itself_too() {
    let server = Server::start();
    let order = json!({"seed": 1, "pupils": 1, "key": true, "questions": [{"m": 3, "points": 0}, {"m": 3}]});
    let sheet = server.post("/v1/homework?format=csv", &order).ok().bytes;
    assert_eq!(crate::sheets::results(&server, "", sheet, "/total")[0], 1.0);
}
