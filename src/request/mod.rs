//! Exact numbers and typed fields, from a query, a JSON body or a row of a sheet.

pub mod field;
pub mod fields;
pub mod gzip;
pub mod names;
pub mod raw;
