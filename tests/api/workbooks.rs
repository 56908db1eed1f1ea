//! Workbooks sent to `/v1/grade/sheet`. `checks/spreadsheets.py` has LibreOffice save them.

use std::io::{Cursor, Write};

use calamine::{Data, Reader, Xlsx};
use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, XlsxError};
use serde_json::json;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::client::Server;
use crate::sheets::{grade, results};

fn class_workbook() -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_name("Notes")?.write(1, 1, "kept")?;
    let class = workbook.add_worksheet().set_name("7b")?;
    let (day, as_date) = (ExcelDateTime::from_ymd(2026, 3, 5)?, Format::new().set_num_format("d-mmm"));
    class.write_row(0, 0, ["name", "piles", "move", "present", "born"])?;
    class
        .write(1, 0, "=1+1")?
        .write(1, 1, Formula::new("3*7").set_result("21"))?
        .write(1, 2, 1)?
        .write(1, 3, true)?
        .write_with_format(1, 4, &day, &as_date)?;
    class.write(3, 0, "B")?.write(3, 1, 5)?.write_with_format(3, 2, &day, &as_date)?;
    workbook.save_to_buffer()
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).expect("a file");
        archive.write_all(content).expect("its content");
    }
    archive.finish().expect("an archive").into_inner()
}

pub fn open_document(rows: &str) -> Vec<u8> {
    open_document_of(&format!(
        r#"<office:body><table:table table:name="7b">{rows}</table:table></office:body>"#
    ))
}

pub fn open_document_of(content: &str) -> Vec<u8> {
    let content = format!("<office:document-content>{content}</office:document-content>");
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

#[test]
fn a_workbook_comes_back_with_every_value_its_marks_and_a_summary() {
    let (server, sent) = (Server::start(), class_workbook().expect("a workbook"));
    let mut marked =
        Xlsx::new(Cursor::new(grade(&server, "m=3&worksheet=7B", &sent).ok().bytes)).expect("a workbook");
    assert_eq!(marked.sheet_names(), ["Notes", "7b", "Summary (bachet)"]);
    let [notes, class, summary] =
        ["Notes", "7b", "Summary (bachet)"].map(|title| marked.worksheet_range(title).expect("a worksheet"));
    assert_eq!(notes.get_value((1, 1)), Some(&Data::String("kept".into())));
    assert_eq!(
        [0, 1, 3, 5].map(|column| class[(1, column)].clone()),
        [Data::String("=1+1".into()), Data::Float(21.0), Data::Bool(true), Data::Float(1.0)]
    );
    assert!(matches!(&class[(1, 4)], Data::DateTime(day) if day.to_ymd_hms_milli().0 == 2026));
    assert!(class[(3, 6)] == "unreadable" && class[(3, 7)].to_string().contains("into a date"));
    assert_eq!(summary[(1, 4)], Data::Float(0.5));
    assert_eq!(results(&server, "m=3&worksheet=2", &sent, "/id"), json!([2, 4]));
    grade(&server, "m=3&worksheet=notes", &sent).refused("malformed_body", "answer column");
    grade(&server, "worksheet=8a", &sent).refused("invalid_field", "Notes, 7b");
}

#[test]
fn the_answer_cells_that_we_write_are_formatted_as_text() {
    let workbook = Server::start()
        .post(
            "/v1/homework?format=xlsx",
            &json!({"seed": "s", "pupils": 1, "questions": [{"ask": ["move"]}]}),
        )
        .ok()
        .bytes;
    let mut archive = zip::ZipArchive::new(Cursor::new(workbook)).expect("an archive");
    let [styles, cells] = ["xl/styles.xml", "xl/worksheets/sheet1.xml"]
        .map(|name| std::io::read_to_string(archive.by_name(name).expect("a part")).expect("XML"));
    // Number format 49 is text.
    let formats = styles.split("<cellXfs").nth(1).and_then(|formats| formats.split("<xf ").nth(2));
    assert!(
        formats.is_some_and(|second| second.starts_with(r#"numFmtId="49""#))
            && cells.contains(r#"<c r="F2" s="1"/>"#),
        "{styles}{cells}"
    );
}

#[test]
fn an_open_document_is_read_unless_its_repeats_pass_the_limit() {
    let server = Server::start();
    let cell = |text| {
        format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
    };
    let sheet = |repeats: u32| {
        let answers = format!(
            r#"<table:table-row table:number-rows-repeated="{repeats}">{}</table:table-row>"#,
            cell("win")
        );
        open_document(&format!("<table:table-row>{}</table:table-row>{answers}", cell("status")))
    };
    assert_eq!(results(&server, "piles=1", sheet(2), "/score"), json!([1.0, 1.0]));
    grade(&server, "piles=1", sheet(4_000_000_000)).refused("beyond_limits", "cells");
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_or_is_damaged_is_refused() {
    let (server, whole) = (Server::start(), class_workbook().expect("a workbook"));
    grade(&server, "", zipped(&[("xl/sharedStrings.xml", &vec![b' '; (96 << 20) + 1])]))
        .refused("beyond_limits", "96 MiB");
    grade(&server, "", &whole[..whole.len() / 2]).refused("malformed_body", "workbook");
    grade(&server, "", zipped(&[("word/document.xml", b"<a/>")])).refused("malformed_body", "workbook");
}
