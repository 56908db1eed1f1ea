//! Workbooks of kinds that are easily misread, and files that are no sheet.

use std::io::Cursor;

use calamine::{Reader, SheetVisible, Xlsx};
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use serde_json::{Value, json};

use crate::client::Server;
use crate::sheets::{grade, results};
use crate::workbooks::{open_document_of, zipped};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/workbooks/{name}.xlsx", env!("CARGO_MANIFEST_DIR")))
        .expect("a sample")
}

fn marked(server: &Server, workbook: impl AsRef<[u8]>) -> Xlsx<Cursor<Vec<u8>>> {
    Xlsx::new(Cursor::new(grade(server, "format=xlsx", workbook).ok().bytes)).expect("a workbook")
}

fn assert_all_right(server: &Server, workbook: &[u8]) -> Value {
    let reply = grade(server, "format=json", workbook).ok().json();
    assert_eq!(
        (&reply["summary"]["mean_score"], &reply["summary"]["errors"]),
        (&json!(1.0), &json!(0)),
        "{reply}"
    );
    reply
}

#[test]
fn the_visible_class_is_marked_as_its_teacher_sees_it_and_again_once_it_is_marked() {
    let server = Server::start();
    for name in ["merged", "hidden", "cover", "float", "unhidden", "title"] {
        let reply = assert_all_right(&server, &sample(name));
        assert!(name != "cover" || reply["worksheet"] == "Sheet 1", "{reply}");
        assert_all_right(&server, &grade(&server, "", sample(name)).ok().bytes);
    }
}

#[test]
fn a_header_may_be_merged_over_two_rows_or_two_columns() -> Result<(), XlsxError> {
    let (mut workbook, plain) = (Workbook::new(), Format::new());
    let sheet = workbook.add_worksheet();
    sheet.merge_range(0, 0, 0, 1, "Pupil", &plain)?.write_row(1, 0, ["first name", "family name"])?;
    for (column, name) in (2..).zip(["piles", "m", "status"]) {
        sheet.merge_range(0, column, 1, column, name, &plain)?;
    }
    sheet.merge_range(0, 5, 1, 6, "move", &plain)?.write_row(
        2,
        0,
        ["A", "B", "21", "3", "win", "1", "", "note"],
    )?;
    assert_eq!(results(&Server::start(), "", workbook.save_to_buffer()?, "/score"), json!([1.0]));
    Ok(())
}

#[test]
fn a_hidden_worksheet_stays_hidden_and_is_marked_only_by_name() {
    let server = Server::start();
    let visible = |name| {
        marked(&server, sample(name)).sheets_metadata().iter().map(|sheet| sheet.visible).collect::<Vec<_>>()
    };
    assert_eq!(visible("unhidden"), [SheetVisible::Visible, SheetVisible::VeryHidden, SheetVisible::Visible]);
    assert_eq!(visible("hidden"), [SheetVisible::Hidden, SheetVisible::Visible, SheetVisible::Visible]);
    let title = |query| grade(&server, query, sample("hidden")).ok().json()["worksheet"].take();
    assert_ne!(title("format=json"), title("format=json&worksheet=1"));
}

#[test]
fn a_cell_that_the_spreadsheet_has_spoilt_is_named() -> Result<(), XlsxError> {
    let server = Server::start();
    // This writer saves 0 in place of a formula's value.
    let mut with_a_zero = Workbook::new();
    with_a_zero
        .add_worksheet()
        .write_row(0, 0, ["name", "status", "piles"])?
        .write_row(1, 0, ["A", "loss"])?
        .write_formula(1, 2, "=1+2")?;
    for workbook in [sample("formula"), with_a_zero.save_to_buffer()?] {
        assert!(results(&server, "", workbook, "/error/detail")[0].to_string().contains("cell C2"));
    }
    let feedback = results(&server, "", sample("comma"), "/questions/0/parts/starts/feedback");
    assert!(feedback[0].to_string().contains("decimal fraction"), "{feedback}");
    Ok(())
}

#[test]
fn a_cell_that_is_too_long_for_a_workbook_is_cut() {
    let sheet = format!("note,piles,status\n{},3,win\n", "🎲".repeat(20_000));
    let cells = marked(&Server::start(), sheet).worksheet_range("bachet").expect("a worksheet");
    assert_eq!(cells[(1, 0)].to_string(), "🎲".repeat(16_383));
}

#[test]
fn an_open_document_is_read_in_the_same_way() {
    let text = |text: &str| {
        format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
    };
    let row = |cells: &[String]| format!("<table:table-row>{}</table:table-row>", cells.concat());
    let header = row(&["piles", "m", "status"].map(text));
    let merged =
        r#"<table:table-cell table:number-rows-spanned="2" office:value-type="float" office:value="3"/>"#;
    let class = [
        header.clone(),
        row(&[text("20"), merged.to_owned(), text("loss")]),
        row(&[
            r#"<table:table-cell office:value-type="float" office:value="27.999999999999996"/>"#.to_owned(),
            "<table:covered-table-cell/>".to_owned(),
            text("loss"),
        ]),
        row(&[text("20"), r#"<table:table-cell table:formula="of:=1+2"/>"#.to_owned(), text("loss")]),
    ];
    let workbook = open_document_of(&format!(
        r#"<office:automatic-styles><style:style style:name="hidden" style:family="table"><style:table-properties table:display="false"/></style:style></office:automatic-styles>
        <office:body><table:table table:name="Old" table:style-name="hidden">{header}{}</table:table>
        <table:table table:name="Cover">{}</table:table><table:table table:name="7b">{}</table:table></office:body>"#,
        row(&["5", "3", "loss"].map(text)),
        [row(&["status", "write win or loss"].map(text)), row(&["move", "write a number"].map(text))]
            .concat(),
        class.concat(),
    ));
    let server = Server::start();
    assert_eq!(results(&server, "", &workbook, "/score"), json!([1.0, 1.0, null]));
    assert!(results(&server, "", &workbook, "/error/detail")[2].to_string().contains("cell B4"));
}

#[test]
fn a_row_with_an_error_names_its_column() {
    let (server, sheet) = (Server::start(), "Start,status\nmany,win\n");
    assert!(
        results(&server, "piles_column=Start", sheet, "/error/detail")[0].to_string().contains("“Start”")
    );
    assert!(grade(&server, "piles_column=Start&lang=ru", sheet).ok().body.contains("столбец «Start»"));
}

#[test]
fn a_picture_a_pdf_or_a_page_is_called_that() {
    let server = Server::start();
    for (file, what) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a picture"),
        (b"%PDF-1.7\n%\xe2\xe3\n1 0 obj", "a PDF"),
        (b"\n<!doctype html>\n<table><tr><td>status", "an HTML page"),
    ] {
        let detail = grade(&server, "", file).refused("malformed_body", what)["detail"].to_string();
        assert!(detail.contains(".xlsx or .ods") && !detail.contains("charset"), "{detail}");
    }
}

#[test]
fn an_export_in_a_zip_archive_is_called_that() {
    let archive = zipped(&[("Form.csv", b"piles,status\n5,win\n")]);
    grade(&Server::start(), "", archive).refused("malformed_body", "unpack it");
}

/// The rows and the columns that each worksheet hides, counted from 1.
fn hidden_in(workbook: &[u8], worksheet: usize) -> (Vec<u32>, Vec<u32>) {
    let mut archive = zip::ZipArchive::new(Cursor::new(workbook)).expect("an archive");
    let part = archive.by_name(&format!("xl/worksheets/sheet{worksheet}.xml")).expect("a worksheet");
    let xml = std::io::read_to_string(part).expect("text");
    let xml = roxmltree::Document::parse(&xml).expect("XML");
    let hidden =
        |name| xml.descendants().filter(move |node| node.has_tag_name(name) && node.has_attribute("hidden"));
    let number = |node: roxmltree::Node<'_, '_>, name| -> u32 {
        node.attribute(name).expect(name).parse().expect("a number")
    };
    let columns = hidden("col").flat_map(|node| number(node, "min")..=number(node, "max"));
    (hidden("row").map(|node| number(node, "r")).collect(), columns.collect())
}

#[test]
fn hidden_rows_and_columns_stay_hidden() -> Result<(), XlsxError> {
    let server = Server::start();
    let mut workbook = Workbook::new();
    let class = workbook.add_worksheet().set_name("7 & 8")?;
    class.write_row(0, 0, ["bachet_score", "piles", "key", "status"])?;
    class.write_row(1, 1, ["5", "win", "win"])?.write_row(2, 1, ["6", "win", "loss"])?;
    class.set_column_hidden(2)?.set_row_hidden(2)?;
    workbook.add_worksheet().write_row(0, 0, ["note", "secret"])?.set_column_hidden(1)?;
    let marked = grade(&server, "", workbook.save_to_buffer()?).ok().bytes;
    assert_eq!([hidden_in(&marked, 1), hidden_in(&marked, 2)], [(vec![3], vec![2]), (vec![], vec![2])]);

    let row = |more: &str, cells: [&str; 3]| {
        let cell = |text| {
            format!(
                r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
            )
        };
        format!("<table:table-row{more}>{}</table:table-row>", cells.map(cell).concat())
    };
    let hide = r#" table:visibility="collapse""#;
    let columns =
        format!(r#"<table:table-column table:number-columns-repeated="2"/><table:table-column{hide}/>"#);
    let rows =
        [row("", ["piles", "status", "key"]), row(hide, ["5", "win", "win"]), row("", ["6", "win", "win"])];
    let marked = grade(&server, "", crate::workbooks::open_document(&(columns + &rows.concat()))).ok().bytes;
    assert_eq!(hidden_in(&marked, 1), (vec![2], vec![3]));
    Ok(())
}
