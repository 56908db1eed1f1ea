//! The rows of a returned sheet, each as a paper.

use std::cmp::Reverse;

use super::codes::FILE;
use super::inbox::{Inbox, Rejected};
use super::paper::{Blank, Content, Form, Origin, Paper, Sender};
use crate::budget::steps;
use crate::error::{Error, Result, excerpt};
use crate::exercise::{Given, NameHeader, is_blank, is_summary_label};
use crate::request::fields::Fields;
use crate::school::class_sheet::{NAME_COLUMN, NameColumns, Source, columns_of};
use crate::school::homework::{CODE_COLUMN, Order};
use crate::school::roster::Identity;
use crate::school::rows::{check_formulas, check_width};
use crate::sheet::{Header, Row};
use crate::solve::Work;
use crate::text::language::{phrase, say};

/// How many rows and columns are tried to find the names.
const SAMPLE: usize = 60;

/// A worksheet whose header and columns of pupils are known.
pub struct Table<'a> {
    pub header: Header,
    /// Those below the header.
    rows: &'a [Row],
    is_csv: bool,
    names: NameColumns,
    ids: Vec<usize>,
    emails: Vec<usize>,
    codes: Option<usize>,
}

/// For each blank of the homework, the cell of a row that holds it and the variant that it answers.
pub type Places = Vec<Option<(Source, Option<usize>)>>;

impl<'a> Table<'a> {
    /// `answers` are the columns that are known to hold no names.
    pub fn new(
        header: Header,
        rows: &'a [Row],
        is_csv: bool,
        answers: &[usize],
        fields: &Fields<'_>,
        inbox: &Inbox<'_>,
    ) -> Result<Self> {
        let mut table = Self {
            rows: &rows[rows.partition_point(|row| row.number <= header.row.number)..],
            is_csv,
            names: NameColumns(Vec::new()),
            ids: columns_of(NameHeader::Id, &header),
            emails: columns_of(NameHeader::Email, &header),
            codes: header.column(CODE_COLUMN)?,
            header,
        };
        match NameColumns::stated(fields, &table.header)?.or_else(|| table.likeliest_names(answers, inbox)) {
            Some(names) => table.names = names,
            None if table.ids.is_empty() && table.emails.is_empty() => {
                return Err(Error::invalid(NAME_COLUMN.name, phrase!("no-column-of-names")));
            }
            None => {}
        }
        Ok(table)
    }

    /// Of the columns whose headers say so, the one that names the most pupils. Else any in which most rows name one.
    fn likeliest_names(&self, answers: &[usize], inbox: &Inbox<'_>) -> Option<NameColumns> {
        let sample = || self.rows.iter().filter(|row| row.texts().any(|text| !text.is_empty())).take(SAMPLE);
        let by_header = NameColumns::by_header(&self.header).into_iter().map(|names| {
            (sample().filter(|row| !inbox.roster.find(&names.name_in(row)).is_empty()).count(), names)
        });
        // A bare number would pass for a pupil's number or id.
        let is_a_name =
            |text: &str| text.contains(char::is_alphabetic) && !inbox.roster.find(text).is_empty();
        let is_free =
            |column: &usize| ![answers, &self.ids, &self.emails].iter().any(|used| used.contains(column));
        let others = (0..self.header.names.len().min(SAMPLE)).filter(is_free);
        let by_content = others
            .map(|column| {
                (sample().filter(|row| is_a_name(row.text(column))).count(), NameColumns(vec![column]))
            })
            .filter(|(found, _)| 2 * found > sample().count());
        by_header.chain(by_content).min_by_key(|&(found, _)| Reverse(found)).map(|(_, names)| names)
    }

    fn identity<'r>(&self, row: &'r Row) -> Identity<'r> {
        let cells = |columns: &[usize]| columns.iter().map(|&column| row.text(column)).collect();
        Identity { name: self.names.name_in(row), ids: cells(&self.ids), emails: cells(&self.emails) }
    }

    /// How many different pupils of the class it has.
    pub fn pupils_found(&self, inbox: &Inbox<'_>, work: &mut Work<'_>) -> Result<usize> {
        let mut found = foldhash::HashSet::default();
        for row in self.rows {
            work.spend(steps::SUBMISSION)?;
            self.handed_to(row, inbox.order)?;
            found.extend(inbox.roster.identify(&self.identity(row)));
        }
        Ok(found.len())
    }

    /// `places_in` may refuse the whole sheet.
    pub fn read(
        &self,
        inbox: &mut Inbox<'_>,
        places_in: impl Fn(&Row) -> Result<Places>,
        work: &mut Work<'_>,
    ) -> Result<()> {
        let titles = self.identity(&self.header.row);
        for row in self.rows {
            work.spend(steps::SUBMISSION + inbox.order.blank_count() as u64 * steps::REPLY_ITEM)?;
            let identity = self.identity(row);
            let found = inbox.roster.identify(&identity);
            if found.is_empty() && (is_summary_label(&identity.name) || identity.shown() == titles.shown()) {
                continue;
            }
            self.read_row(row, identity.shown(), found, &places_in(row)?, inbox)?;
        }
        Ok(())
    }

    /// `found` are the pupils who fit the row's name, id and email.
    fn read_row(
        &self,
        row: &Row,
        name: &str,
        found: Vec<usize>,
        places: &Places,
        inbox: &mut Inbox<'_>,
    ) -> Result<()> {
        let order = inbox.order;
        let columns = || places.iter().flatten().map(|(source, _)| source.column);
        let handed_to = self.handed_to(row, order)?;
        let unsaved = check_formulas(&self.header, row, columns()).err();
        if unsaved.is_none() && columns().all(|column| is_blank(row.text(column))) {
            if found.is_empty() && !name.is_empty() {
                inbox.add_unmatched(name);
            }
            return Ok(());
        }

        let what = say!(order.language, "returned-row", number = row.number as u64);
        let owner = handed_to.and_then(|variant| inbox.roster.with_variant(variant));
        let is_of_another_list =
            handed_to.is_some() && !found.is_empty() && owner.is_none_or(|owner| !found.contains(&owner));
        let mut rejection: Option<Rejected> = None;
        let sender = match owner {
            _ if is_of_another_list => {
                rejection = Some(inbox.rejection(what.clone(), "other_class", found.first().copied()));
                Sender::Unknown { text: name.to_owned(), candidates: found }
            }
            Some(owner) if found.contains(&owner) => Sender::Pupil(owner),
            _ => Sender::among(found, name),
        };
        if name.is_empty() {
            rejection = Some(inbox.rejection(what.clone(), "no_name", None));
        }

        let line = row.texts().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(", ");
        let content = if check_width(&self.header, row, self.is_csv).is_err() {
            rejection = Some(inbox.rejection(what, "too_many_cells", sender.pupil()));
            Content::DamagedRow(line.clone())
        } else if let Some(error) = unsaved {
            let message = order.language.join(&error.sentences, " ");
            let name = sender.pupil().map(|pupil| order.names[pupil].clone());
            rejection = Some(Rejected { reason: "unsaved_formula", name, message });
            Content::DamagedRow(line.clone())
        } else if handed_to.is_some_and(|variant| !inbox.is_drawn(variant)) {
            Content::Undrawn(line.clone())
        } else {
            let blank = |place: &Option<(Source, Option<usize>)>| match *place {
                Some((source, variant)) => blank(source, row, variant.or(handed_to)),
                None => Blank { variant: handed_to, ..Blank::default() },
            };
            Content::Answers(places.iter().map(blank).collect())
        };
        let origin = Origin { source: FILE, number: row.number, line };
        inbox.add(Paper { sender, content, origin, in_row_of: None }, rejection);
        Ok(())
    }

    /// The variant for which the row was written. A row of another homework is refused.
    fn handed_to(&self, row: &Row, order: &Order<'_>) -> Result<Option<usize>> {
        let Some(column) = self.codes else { return Ok(None) };
        let Some((code, Ok(variant))) =
            row.text(column).split_once('-').map(|(code, variant)| (code, variant.parse()))
        else {
            return Ok(None);
        };
        if !code.eq_ignore_ascii_case(&order.code) {
            let cause = phrase!("sheet-of-other-homework", found = excerpt(code), wanted = order.code);
            return Err(self.header.refuse(column, cause));
        }
        Ok(Some(variant))
    }
}

fn blank(source: Source, row: &Row, variant: Option<usize>) -> Blank<'static> {
    let form = match source.given(row) {
        Given::Date => Form::Date,
        Given::Fraction => Form::Fraction,
        _ => Form::Text,
    };
    Blank { text: source.text(row).to_owned().into(), form, variant }
}
