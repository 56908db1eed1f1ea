//! A class list as it is pasted or exported.

use rust_xlsxwriter::{Workbook, XlsxError};
use serde_json::{Value, json};

use crate::client::Server;
use crate::returns::each;

fn read(server: &Server, list: impl AsRef<[u8]>) -> Value {
    server.send("POST", "/v1/homework/class", &[], list.as_ref()).ok().json()["pupils"].clone()
}

#[test]
fn a_line_is_one_pupil_unless_it_is_the_only_one() {
    let server = Server::start();
    for (list, names) in [
        ("Smith, John, Jr.\nAnn  Lee\n", ["Smith, John, Jr.", "Ann Lee"]),
        ("Ann Lee;\r\nBo Li;\r\n", ["Ann Lee", "Bo Li"]),
        ("1. Ann Lee,\n\n2) Bo \"Li", ["Ann Lee", "Bo \"Li"]),
        ("Ann Lee, Bo Li", ["Ann Lee", "Bo Li"]),
        ("Lee, Ann; Li, Bo", ["Lee, Ann", "Li, Bo"]),
        ("Class 7b\nName\nAnn\nBo\n---\nAverage", ["Ann", "Bo"]),
        ("№;Фамилия;Имя\n1;Ли;Анна\n2;Ким;Бо", ["Ли Анна", "Ким Бо"]),
    ] {
        assert_eq!(each(&read(&server, list), "name"), json!(names), "{list}");
    }
    server.send("POST", "/v1/homework/class", &[], b" \n;\n").refused("malformed_body", "No names");
    server
        .send("POST", "/v1/homework/class", &[], "Ann\n".repeat(5_001).as_bytes())
        .refused("beyond_limits", "5000");
}

#[test]
fn ids_and_emails_are_known_by_their_headers_or_their_look() -> Result<(), XlsxError> {
    let server = Server::start();
    let zoe = json!({"name": "Zoe Absent", "id": "S007", "email": "s7@example.com"});
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_row(0, 0, ["Zoe", "Absent", "s7@example.com", "S007"])?;
    for list in [
        include_bytes!("../data/moodle/gradebook.csv").to_vec(),
        b"1\tZoe\tAbsent\tS007\ts7@example.com\n".to_vec(),
        b"S007, Zoe Absent <s7@example.com>".to_vec(),
        workbook.save_to_buffer()?,
    ] {
        assert_eq!(read(&server, &list)[0], zoe, "{}", String::from_utf8_lossy(&list));
    }
    let participants = read(&server, include_bytes!("../data/moodle/participants.csv"));
    assert_eq!(participants[7], json!({"name": "Пётр Смирнов", "email": "s3@example.com"}));
    Ok(())
}
