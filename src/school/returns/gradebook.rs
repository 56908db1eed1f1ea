//! A homework's final marks, in the one form that a gradebook imports.

use super::marking::Marking;
use super::marks::{Answered, Marks};
use crate::error::Result;
use crate::sheet::{Cell, CsvWriter, SheetWriter};
use crate::solve::Work;

/// Rounding to this hides the error of adding fractions, as in 0.1 + 0.2.
const PARTS_OF_A_POINT: f64 = 1e9;

pub fn as_gradebook(marking: &Marking<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let mut out = CsvWriter::for_a_program(work.lane);
    out.row(1, &["name", "id", "email", "total"].map(Cell::Text))?;
    marking.each(work, |place, marks| {
        let pupil = &marking.order.class.pupils[place];
        let is_in_doubt = marking.standings.of_pupil[place].is_in_doubt();
        let is_final = |marks: &&Marks<'_>| !is_in_doubt && !marks.0.iter().any(Answered::is_undecided);
        let total = match marks.filter(is_final).and_then(Marks::total) {
            Some(total) => Cell::Number((total * PARTS_OF_A_POINT).round() / PARTS_OF_A_POINT),
            None => Cell::Text(""),
        };
        let [id, email] = [&pupil.id, &pupil.email].map(|text| Cell::Text(text.as_deref().unwrap_or("")));
        out.row(place + 2, &[Cell::Text(&marking.order.names[place]), id, email, total])
    })?;
    out.finish()
}
