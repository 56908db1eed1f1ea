//! A Responses export of a Moodle quiz. Moodle draws the variants itself, so each answer is marked by the tag in its question.

use super::inbox::{Inbox, SheetFacts};
use super::rows::{Places, Table};
use crate::budget::steps;
use crate::error::{Error, Result, excerpt};
use crate::exercise::homework::Question;
use crate::request::fields::Fields;
use crate::school::class_sheet::{Source, is_cloze};
use crate::school::homework::Order;
use crate::school::moodle_tag::{IN_AN_ESSAY, Tag};
use crate::sheet::{Header, Row, plain};
use crate::solve::Work;
use crate::text::language::{Language, phrase, say};
use crate::text::numbers::all_digits;

/// How many rows show what the columns hold. Attempts that are still in progress may come first.
const SAMPLE: usize = 200;

pub struct Export<'a> {
    header: Header,
    rows: &'a [Row],
    /// The columns that hold the questions' texts.
    pub questions: Vec<usize>,
}

impl<'a> Export<'a> {
    /// None unless the sheet has tags, Cloze answers or a quiz's grade. These are alike in every language.
    pub fn find(rows: &'a [Row]) -> Option<Self> {
        let (_, header) = Header::find(rows.iter().take(1).cloned(), 0, |_| Some(()))?;
        let sample = &rows[1..rows.len().min(SAMPLE)];
        let numbered = (0..header.names.len()).filter(|&column| !number_of(&header.names[column]).is_empty());
        let any_cell =
            |column: usize, is_sought: fn(&str) -> bool| sample.iter().any(|row| is_sought(row.text(column)));
        let questions: Vec<usize> =
            numbered.clone().filter(|&column| any_cell(column, |text| Tag::find(text).is_some())).collect();
        let is_mostly_cloze =
            |column| 2 * sample.iter().filter(|row| is_cloze(row.text(column))).count() > sample.len();
        let is_an_export = !questions.is_empty()
            || header.names.iter().any(|name| is_a_grade(name))
            || numbered.clone().any(is_mostly_cloze);
        is_an_export.then_some(Self { header, rows, questions })
    }

    pub fn read(
        self,
        is_csv: bool,
        fields: &Fields<'_>,
        inbox: &mut Inbox<'_>,
        work: &mut Work<'_>,
    ) -> Result<()> {
        work.spend((self.questions.len() * self.header.names.len()) as u64 * steps::PILE)?;
        let responses: Vec<usize> =
            self.questions.iter().map(|&question| self.response_to(question)).collect::<Result<_>>()?;
        let order = inbox.order;
        inbox.sheet = SheetFacts { columns: Some(self.header.columns()), worksheet: None };
        let questions = self.questions;
        let places_in = |row: &Row| {
            let mut places: Places = vec![None; order.blank_count()];
            for (&question, &response) in questions.iter().zip(&responses) {
                if let Some(tag) = Tag::find(row.text(question)) {
                    place(&tag, response, order, &mut places)?;
                }
            }
            Ok(places)
        };
        let mut is_asked = vec![false; order.blank_count()];
        for row in self.rows.iter().take(SAMPLE) {
            is_asked
                .iter_mut()
                .zip(places_in(row)?)
                .for_each(|(is_asked, place)| *is_asked |= place.is_some());
        }
        inbox.warn_of_absent_columns(&is_asked);
        Table::new(self.header, self.rows, is_csv, &responses, fields, inbox)?.read(inbox, places_in, work)
    }

    /// The next column with the question's number, unless that is Moodle's own right answer.
    fn response_to(&self, question: usize) -> Result<usize> {
        let names = &self.header.names;
        let number = number_of(&names[question]);
        let is_the_key = |name: &str| {
            let title = name.trim_end_matches(number).trim_end_matches('_');
            Language::all()
                .iter()
                .any(|language| say!(language, "read-right-answer").split(',').any(|key| plain(key) == title))
        };
        let is_response = |&column: &usize| {
            column != question && number_of(&names[column]) == number && !is_the_key(&names[column])
        };
        (question..names.len())
            .chain(0..question)
            .find(is_response)
            .ok_or_else(|| Error::malformed(phrase!("moodle-without-responses")))
    }
}

/// True for the header of a quiz's grade, as in "Grade/10.00".
pub fn is_a_grade(name: &str) -> bool {
    let most = name.split_once('/').and_then(|(_, most)| most.split_once(['.', ',']));
    most.is_some_and(|(whole, decimals)| all_digits(whole) && all_digits(decimals))
}

/// The digits at the end of a header.
fn number_of(name: &str) -> &str {
    &name[name.trim_end_matches(|sign: char| sign.is_ascii_digit()).len()..]
}

/// Notes that this column holds the blanks of the tag.
fn place(tag: &Tag, column: usize, order: &Order<'_>, places: &mut Places) -> Result<()> {
    if tag.homework != order.code {
        let cause = phrase!("sheet-of-other-homework", found = excerpt(&tag.homework), wanted = order.code);
        return Err(Error::malformed(cause));
    }
    let unknown = || Error::malformed(phrase!("moodle-unknown-variant"));
    let earlier = tag.question.checked_sub(1).ok_or_else(unknown)?;
    let (before, questions) = order.homework.questions.split_at_checked(earlier).ok_or_else(unknown)?;
    if questions.first().is_none_or(|question| !(1..=question.variants.len()).contains(&tag.variant)) {
        return Err(unknown());
    }
    let first = before.iter().map(|question| question.blanks().len()).sum::<usize>();
    for (&blank, part) in tag.blanks.iter().zip(1..) {
        let name = questions.iter().flat_map(Question::blanks).nth(blank.into()).ok_or_else(unknown)?;
        // In an essay, a line such as "step 1: …" is no Cloze part.
        let is_an_essay = name == Question::FREE_TEXT || IN_AN_ESSAY.iter().any(|part| part.name() == name);
        let source = Source { column, part: (!is_an_essay).then_some(part) };
        places[first + usize::from(blank)] = Some((source, Some(tag.variant)));
    }
    Ok(())
}
