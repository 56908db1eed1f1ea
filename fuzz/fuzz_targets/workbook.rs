//! Any bytes as the cells of an .xlsx or .ods workbook.

#![no_main]

use std::io::{Cursor, Write};
use std::sync::LazyLock;

use bachet::internals::Service;
use zip::write::{SimpleFileOptions, ZipWriter};

static SERVICE: LazyLock<Service> = LazyLock::new(|| Service::new(64 << 20));

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive
            .start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored))
            .expect("a file");
        archive.write_all(content).expect("its content");
    }
    archive.finish().expect("an archive").into_inner()
}

fn relation(kind: &str, target: &str) -> Vec<u8> {
    format!(
        r#"<Relationships><Relationship Id="1" Type="{RELATIONS}/{kind}" Target="{target}"/></Relationships>"#
    )
    .into()
}

libfuzzer_sys::fuzz_target!(|cells: &[u8]| {
    let within = |before: &str, after: &str| [before.as_bytes(), cells, after.as_bytes()].concat();
    let xlsx = zipped(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            br#"<workbook><sheets><sheet name="a" sheetId="1" r:id="1"/></sheets></workbook>"#,
        ),
        ("xl/worksheets/sheet1.xml", &within("<worksheet><sheetData>", "</sheetData></worksheet>")),
    ]);
    let ods = zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", &within(r#"<table:table table:name="a">"#, "</table:table>")),
    ]);
    for workbook in [xlsx, ods] {
        assert_ne!(SERVICE.call("/v1/grade/sheet?piles=20&format=csv", Some(&workbook)).0, 500);
    }
});
