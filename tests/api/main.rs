//! Runs the real binary, and checks every JSON reply against the OpenAPI document.

mod analyze;
mod ask;
mod batch;
mod cache;
mod class_import;
mod client;
mod errors;
mod habits;
mod limits;
mod manual;
mod moodle;
mod operations;
mod parts;
mod pictures;
mod released;
mod returned_sheets;
mod returns;
#[expect(dead_code, reason = "tests/maths uses the rest")]
#[path = "../support/search.rs"]
mod search;
#[path = "../support/server.rs"]
mod server;
mod sheet_hazards;
mod sheets;
mod surroundings;
mod workbook_hazards;
mod workbooks;
