//! Setting, handing out and marking, for a whole class.

pub mod class;
pub mod class_import;
pub mod class_sheet;
mod decisions;
pub mod homework;
pub mod marked;
mod moodle_tag;
pub mod pupils;
pub mod returns;
pub mod roster;
mod rows;
mod spelling;
