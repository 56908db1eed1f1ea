//! The rows of a returned sheet, each given to its pupil.

use std::cmp::Reverse;

use super::papers::{Paper, Returns, Spoilt, only};
use super::sheet::Sought;
use crate::budget::steps;
use crate::error::{Error, Result, excerpt};
use crate::exercise::homework::Question;
use crate::exercise::{Given, is_blank, is_summary_label};
use crate::request::fields::Fields;
use crate::school::class_sheet::{NAME_COLUMN, NameColumns, Source};
use crate::school::homework::{CODE_COLUMN, Order};
use crate::school::roster::Roster;
use crate::sheet::{Header, Row};
use crate::solve::Work;
use crate::text::language::{phrase, say};

/// How many rows and columns are tried to find the names.
const SAMPLE: usize = 60;

pub struct Table<'a> {
    pub header: &'a Header,
    pub rows: &'a [Row],
    pub is_csv: bool,
}

impl Table<'_> {
    pub fn read(
        &self,
        returns: &mut Returns<'_>,
        sought: &[Sought<'_>],
        fields: &Fields<'_>,
        work: &mut Work<'_>,
    ) -> Result<()> {
        let (order, header, roster) = (returns.order, self.header, Roster::new(&returns.order.class.pupils));
        work.exert(
            (header.names.len() * sought.len()) as u64 * steps::PILE
                + (SAMPLE * SAMPLE) as u64 * steps::COLUMN,
        );
        let sources: Vec<Option<Source>> =
            sought.iter().map(|blank| blank.source(header)).collect::<Result<_>>()?;
        let absent = sought
            .iter()
            .zip(&sources)
            .filter(|(blank, source)| source.is_none() && !blank.name.ends_with(Question::FREE_TEXT));
        let absent: Vec<&str> = absent.map(|(blank, _)| &*blank.name).collect();
        returns.warnings.extend(
            (!absent.is_empty())
                .then(|| say!(order.language, "marks-absent-columns", columns = absent.join(", "))),
        );
        let (names, codes) = (self.names(fields, &sources, order, &roster)?, header.column(CODE_COLUMN)?);
        for row in self.below_the_header() {
            work.spend(steps::SUBMISSION + sources.len() as u64 * steps::REPLY_ITEM)?;
            let (name, cells): (_, Vec<_>) = (
                names.name_in(row),
                sources
                    .iter()
                    .map(|source| source.map(|source| cell(source, row)).unwrap_or_default())
                    .collect(),
            );
            let handed_to = codes.map(|column| self.handed_to(row, column, order)).transpose()?.flatten();
            let handed_to = handed_to.and_then(|variant| roster.with_variant(variant));
            let found = roster.find(&name);
            let is_shifted = self.is_csv && row.texts().skip(header.names.len()).any(|text| !text.is_empty());
            let is_empty = cells.iter().all(|(text, _)| is_blank(text));
            let (reason, pupil) = match handed_to.filter(|pupil| found.contains(pupil)).or(only(&found)) {
                None if is_summary_label(&name) || name == names.name_in(&header.row) => continue,
                None if !name.is_empty() => {
                    returns.add_unmatched(&name);
                    continue;
                }
                _ if is_empty => continue,
                None => ("no_name", None),
                pupil if is_shifted => ("too_many_cells", pupil),
                pupil if handed_to.is_some_and(|other| Some(other) != pupil) => ("other_class", pupil),
                Some(pupil) => {
                    returns.papers[pupil] = Some(Paper::Typed(cells));
                    continue;
                }
            };
            returns.reject(say!(order.language, "returned-row", number = row.number as u64), reason, pupil);
        }
        Ok(())
    }

    fn below_the_header(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.number > self.header.row.number)
    }

    /// The pupil for whom the row was written. A row of another homework is refused.
    fn handed_to(&self, row: &Row, column: usize, order: &Order<'_>) -> Result<Option<usize>> {
        let Some((code, number)) = row
            .text(column)
            .split_once('-')
            .and_then(|(code, number)| Some((code, number.parse::<usize>().ok()?)))
        else {
            return Ok(None);
        };
        if code.eq_ignore_ascii_case(&order.code) {
            return Ok(Some(number));
        }
        let (found, wanted) = (excerpt(code), &order.code);
        Err(self.header.refuse(column, phrase!("sheet-of-other-homework", found = found, wanted = wanted)))
    }

    /// Of the columns whose headers say so, the one that names the most pupils. Else any in which most rows name one.
    fn names(
        &self,
        fields: &Fields<'_>,
        sources: &[Option<Source>],
        order: &Order<'_>,
        roster: &Roster,
    ) -> Result<NameColumns> {
        if let Some(stated) = NameColumns::stated(fields, self.header)? {
            return Ok(stated);
        }
        let sample =
            || self.below_the_header().filter(|row| row.texts().any(|text| !text.is_empty())).take(SAMPLE);
        let best = |columns: Vec<NameColumns>| {
            let found = |names: NameColumns| {
                (sample().filter(|row| !roster.find(&names.name_in(row)).is_empty()).count(), names)
            };
            columns.into_iter().map(found).min_by_key(|&(found, _)| Reverse(found))
        };
        // Any number would pass for a pupil who has only a number.
        let is_free = |&column: &usize| {
            order.class.pupils[0].name.is_some()
                && sources.iter().flatten().all(|source| source.column != column)
        };
        let others =
            (0..self.header.names.len().min(SAMPLE)).filter(is_free).map(|column| NameColumns(vec![column]));
        let by_content = best(others.collect()).filter(|(found, _)| 2 * found > sample().count());
        let likeliest = best(NameColumns::by_header(self.header))
            .into_iter()
            .chain(by_content)
            .min_by_key(|&(found, _)| Reverse(found));
        likeliest
            .map(|(_, names)| names)
            .ok_or_else(|| Error::invalid(NAME_COLUMN.name, phrase!("no-column-of-names")))
    }
}

fn cell(source: Source, row: &Row) -> (String, Option<Spoilt>) {
    let spoilt = match source.given(row) {
        Given::Date => Some(Spoilt::Date),
        Given::Fraction => Some(Spoilt::Fraction),
        _ => None,
    };
    (source.text(row).to_owned(), spoilt)
}
