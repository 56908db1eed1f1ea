//! Papers that come as codes: in pasted text, or in the cells of a sheet.

use super::inbox::Inbox;
use super::paper::{Blank, Content, Form, Origin, Paper, Sender};
use crate::budget::steps;
use crate::error::Result;
use crate::request::field::{Field, Shape};
use crate::school::homework::found_codes::{Found, find_codes};
use crate::school::homework::hand_in::HandIn;
use crate::sheet::Row;
use crate::solve::Work;
use crate::text::language::say;
use crate::text::signs::as_seen;

pub const HAND_INS: Field = Field::new("hand_ins", Shape::Text, "Any text with the pupils' codes in it.");
pub(super) const FILE: &str = "file";

/// How much of a line is shown on each side of where its code begins.
const AROUND_BYTES: usize = 160;
/// A row names its pupil among its first cells.
const CELLS_TRIED: usize = 20;

impl Inbox<'_> {
    pub fn read_hand_ins(&mut self, text: &str, work: &mut Work<'_>) -> Result<()> {
        if !self.read_codes_in_text(text, HAND_INS.name, work)? && !text.trim().is_empty() {
            self.warnings.push(say!(self.order.language, "marks-no-codes"));
        }
        Ok(())
    }

    /// Tells whether there was any code, whole or not.
    pub(super) fn read_codes_in_text(
        &mut self,
        text: &str,
        source: &'static str,
        work: &mut Work<'_>,
    ) -> Result<bool> {
        let text = as_seen(text);
        let mut number = 1;
        let mut counted_to = None;
        for found in find_codes(&text) {
            number += text[counted_to.unwrap_or(0)..found.offset].matches('\n').count();
            counted_to = Some(found.offset);
            let origin = Origin { source, number, line: line_around(&text, found.offset) };
            self.add_code(found, origin, &[], work)?;
        }
        Ok(counted_to.is_some())
    }

    /// The same for rows. They are read as one text, since a long code may be wrapped over several.
    pub(super) fn read_codes_in_rows(&mut self, rows: &[Row], work: &mut Work<'_>) -> Result<bool> {
        let mut text = String::new();
        let mut ends = Vec::new();
        for row in rows {
            text += &row.texts().collect::<Vec<_>>().join(",");
            text.push('\n');
            ends.push(text.len());
        }
        let mut has_any = false;
        for found in find_codes(&text) {
            has_any = true;
            let row = &rows[ends.partition_point(|&end| end <= found.offset)];
            work.spend(row.width().min(CELLS_TRIED) as u64 * steps::SUBMISSION)?;
            let origin = Origin { source: FILE, number: row.number, line: line_around(&text, found.offset) };
            self.add_code(found, origin, &self.pupils_named_in(row), work)?;
        }
        Ok(has_any)
    }

    /// By any cell, or by two neighbours. A bare number is left out, since it may as well be a score.
    pub(super) fn pupils_named_in(&self, row: &Row) -> Vec<usize> {
        let cells: Vec<&str> =
            row.texts().take(CELLS_TRIED).filter(|cell| cell.contains(char::is_alphabetic)).collect();
        let pairs = cells.windows(2).map(|pair| pair.join(" "));
        let texts = cells.iter().map(|&cell| cell.to_owned()).chain(pairs);
        texts.flat_map(|text| self.roster.find(&text)).collect()
    }

    /// `named` are the pupils whom the code's row names.
    fn add_code(&mut self, found: Found, origin: Origin, named: &[usize], work: &mut Work<'_>) -> Result<()> {
        let order = self.order;
        let answer_bytes = found.hand_in.as_ref().map_or(0, |hand_in| hand_in.answers.len());
        work.spend(steps::PACKING + (found.signs.len() + answer_bytes) as u64 * steps::GRAPH_BYTE)?;
        let what = say!(order.language, "returned-code", code = found.beginning());
        let owner = found.variant_in(&order.code).and_then(|variant| self.roster.with_variant(variant));
        if found.hand_in.as_ref().is_some_and(|hand_in| hand_in.homework != order.code) {
            self.rejected.push((None, self.rejection(what, "other_homework", None)));
            self.whole_codes.insert(found.signs);
            return Ok(());
        }
        let is_whole = |hand_in: &HandIn| HandIn::each(&hand_in.answers).count() == order.blank_count();
        let Some(hand_in) = found.hand_in.filter(is_whole) else {
            let sender = Sender::among(owner.into_iter().chain(named.first().copied()).take(1).collect(), "");
            let rejection = self.rejection(what, "damaged", sender.pupil());
            let content = Content::DamagedCode(found.signs);
            self.add(Paper { sender, content, origin, in_row_of: None }, Some(rejection));
            return Ok(());
        };
        self.whole_codes.insert(found.signs.clone());
        let blank = |text: &str| Blank {
            text: text.to_owned().into(),
            form: Form::Text,
            variant: Some(hand_in.pupil),
        };
        let content = if self.is_drawn(hand_in.pupil) {
            Content::Answers(HandIn::each(&hand_in.answers).map(blank).collect())
        } else {
            Content::Undrawn(found.signs.clone())
        };
        match owner.filter(|&pupil| hand_in.is_from(&order.class.pupils[pupil])) {
            Some(pupil) => {
                let in_row_of = if named.contains(&pupil) { None } else { named.first().copied() };
                self.add(Paper { sender: Sender::Pupil(pupil), content, origin, in_row_of }, None);
            }
            None => {
                let text = found.signs.splitn(4, '-').take(3).collect::<Vec<_>>().join("-");
                let sender = Sender::Unknown { text, candidates: Vec::new() };
                let rejection = self.rejection(what, "other_class", None);
                self.add(Paper { sender, content, origin, in_row_of: None }, Some(rejection));
            }
        }
        Ok(())
    }
}

fn line_around(text: &str, offset: usize) -> String {
    let before = &text[text.ceil_char_boundary(offset.saturating_sub(AROUND_BYTES))..offset];
    let after = &text[offset..text.floor_char_boundary(offset + AROUND_BYTES)];
    let line = [before.rsplit('\n').next(), after.split('\n').next()];
    line.map(Option::unwrap_or_default).concat().trim().to_owned()
}
