//! The file that a teacher sends, with its header, its questions and its pupils' rows.

use super::columns::{Wishes, no_answers};
use super::doubts::{check_near_misses, is_summary, repeats_the_header};
use super::file::{SheetFile, explained, find_header, listing, too_many_rows, widest_row};
use super::names::NameColumns;
use super::question::Question;
use super::roles::{OF_GRAPH, OWN_FIELDS, PILES, is_added};
use crate::budget::steps;
use crate::error::{Error, Result};
use crate::school::class::CLASS_SIZE;
use crate::sheet::{Header, Row, Worksheet};
use crate::solve::Work;
use crate::wire::request::Request;

pub struct Upload<'a> {
    /// A CSV file is one.
    pub worksheets: Vec<Worksheet>,
    pub marked_worksheet: usize,
    /// None for a workbook.
    pub separator: Option<u8>,
    pub header: Header,
    pub(super) questions: Vec<Question<'a>>,
    /// For each row of the marked worksheet, whether it is a pupil's.
    is_submission: Vec<bool>,
    /// For each column, whether it holds a field or an answer.
    is_used: Vec<bool>,
    names: Option<NameColumns>,
}

impl<'a> Upload<'a> {
    pub fn read(request: &'a Request<'a>, work: &mut Work<'_>) -> Result<Self> {
        Self::of_a_sheet(request, work).map_err(|error| explained(request, error))
    }

    fn of_a_sheet(request: &'a Request<'a>, work: &mut Work<'_>) -> Result<Self> {
        let wishes = Wishes::new(&request.fields, &request.by_question)?;
        let sheet = SheetFile::read(request, wishes.longest_header(), |names| wishes.fit(names), work)?;
        let marked_worksheet = match sheet.named {
            Some(named) => named,
            None => first_with_a_class(&sheet, &wishes, work)?,
        };
        let SheetFile { worksheets, separator, .. } = sheet;
        let rows = worksheets.get(marked_worksheet).map_or(&[][..], |worksheet| &worksheet.rows);
        let Some((_, header)) =
            Header::find(rows.iter().cloned(), wishes.longest_header(), |names| wishes.fit(names))
        else {
            let widest = widest_row(rows).map(|(_, header)| header);
            let error =
                widest.as_ref().and_then(|header| wishes.questions(header).err()).unwrap_or_else(no_answers);
            return Err(listing(widest.map(|header| header.columns()).unwrap_or_default(), error));
        };
        let questions = wishes.questions(&header).map_err(|error| listing(header.columns(), error))?;

        work.exert((header.names.len() * questions.len()) as u64 * steps::COLUMN);
        let mut is_used = vec![false; header.names.len()];
        questions.iter().flat_map(Question::columns).for_each(|column| is_used[column] = true);
        let is_old_mark: Vec<bool> = header.names.iter().map(|name| is_added(name)).collect();
        let mut is_submission = vec![false; rows.len()];
        let mut count = 0;
        for (index, row) in
            rows.iter().enumerate().rev().take_while(|(_, row)| row.number > header.row.number)
        {
            let is_filled = row
                .texts()
                .enumerate()
                .any(|(column, text)| !text.is_empty() && is_old_mark.get(column) != Some(&true));
            is_submission[index] = is_filled
                && !is_summary(row, &questions, count == 0)
                && !repeats_the_header(row, &header, &questions);
            count += usize::from(is_submission[index]);
        }
        if count > CLASS_SIZE {
            return Err(too_many_rows());
        }
        work.spend((count * questions.len()) as u64 * steps::SUBMISSION)?;
        let by_header = || {
            NameColumns::by_header(&header)
                .into_iter()
                .find(|names| names.0.iter().all(|&column| !is_used[column]))
        };
        let names = NameColumns::stated(&request.fields, &header)
            .map_err(|error| listing(header.columns(), error))?
            .or_else(by_header);
        let upload = Self {
            worksheets,
            marked_worksheet,
            separator,
            header,
            questions,
            is_submission,
            is_used,
            names,
        };
        check_near_misses(&upload.header, &upload.questions, &upload.submissions(), &upload.is_used)
            .map_err(|error| upload.with_columns(error))?;
        Ok(upload)
    }

    /// Each with whether it is a pupil's.
    pub fn rows(&self) -> impl Iterator<Item = (&Row, bool)> {
        self.worksheets[self.marked_worksheet].rows.iter().zip(self.is_submission.iter().copied())
    }

    pub(super) fn submissions(&self) -> Vec<&Row> {
        self.rows().filter_map(|(row, is_submission)| is_submission.then_some(row)).collect()
    }

    /// None for a CSV file.
    pub fn worksheet_title(&self) -> Option<&str> {
        self.separator.is_none().then(|| &*self.worksheets[self.marked_worksheet].title)
    }

    pub fn question_numbers(&self) -> impl Iterator<Item = usize> {
        self.questions.iter().filter_map(|question| question.number)
    }

    pub(super) fn name_in(&self, row: &Row) -> Option<String> {
        if let Some(names) = &self.names {
            return Some(names.name_in(row)).filter(|name| !name.is_empty());
        }
        let is_free = |&(column, name): &(usize, &String)| {
            !self.is_used[column] && !name.ends_with("question") && !is_added(name)
        };
        let free = self.header.names.iter().enumerate().filter(is_free);
        free.map(|(column, _)| row.text(column))
            .find(|text| text.starts_with(|sign: char| !sign.is_ascii_digit()))
            .map(str::to_owned)
    }

    pub(super) fn with_columns(&self, error: Error) -> Error {
        listing(self.header.columns(), error)
    }
}

/// A cover may well name a column, but it has no positions. With no class anywhere, the first that is visible.
fn first_with_a_class(sheet: &SheetFile, wishes: &Wishes<'_>, work: &mut Work<'_>) -> Result<usize> {
    let worksheets = &sheet.worksheets;
    let visible = sheet.visible();
    if let [only] = visible[..] {
        return Ok(only);
    }
    let mut with_answers = None;
    for &index in &visible {
        let rows = &worksheets[index].rows;
        let header = find_header(rows, wishes.longest_header(), |names| wishes.fit(names), work)?;
        let Some(header) =
            header.filter(|header| rows.last().is_some_and(|last| last.number > header.row.number))
        else {
            continue;
        };
        let has_a_subject = |question: &Question<'_>| {
            [PILES, OF_GRAPH]
                .into_iter()
                .any(|role| question.source(role).is_some() || question.fields(None).0.has(&OWN_FIELDS[role]))
        };
        // A class whose header has a fault is refused for that, and not passed over.
        if wishes.questions(&header).map_or(true, |questions| questions.iter().all(has_a_subject)) {
            return Ok(index);
        }
        with_answers.get_or_insert(index);
    }
    Ok(with_answers.or(visible.first().copied()).unwrap_or(0))
}
