//! A homework that comes back as a file: a row of answers for each pupil, or their codes.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::codes::FILE;
use super::inbox::{Inbox, SheetFacts};
use super::moodle_export::{Export, is_a_grade};
use super::rows::{Places, Table};
use super::sought::{Sought, blanks_sought, no_answers};
use crate::budget::steps;
use crate::error::{Error, Result, excerpt, optional};
use crate::exercise::name_header;
use crate::school::class_sheet::Source;
use crate::school::class_sheet::file::{SheetFile, explained, find_header, listing, read_text, widest_row};
use crate::sheet::{Header, Worksheet, is_workbook};
use crate::solve::Work;
use crate::text::language::{phrase, say};
use crate::wire::request::Request;

/// Looking for the column of names tries some thousands of cells.
const NAME_SEARCH_STEPS: u64 = 3_600 * steps::COLUMN;
/// An export names the pupil and the grade within so many columns.
const FIRST_COLUMNS: usize = 16;

/// Reads one file for one homework.
struct FileReader<'a> {
    request: &'a Request<'a>,
    sought: Vec<Sought<'a>>,
    /// Every header that a blank may have.
    headers: HashSet<String>,
    /// The same, without those that lack a Cloze part or a letter.
    whole_headers: HashSet<String>,
}

/// A worksheet that has columns of answers.
struct Candidate<'a> {
    title: &'a str,
    table: Table<'a>,
    sources: Vec<Option<Source>>,
}

pub fn read_file(inbox: &mut Inbox<'_>, request: &Request<'_>, work: &mut Work<'_>) -> Result<()> {
    let sought = blanks_sought(inbox.order, request)?;
    let reader = FileReader {
        request,
        headers: sought.iter().flat_map(Sought::headers).collect(),
        whole_headers: sought.iter().map(|blank| blank.headers().swap_remove(0)).collect(),
        sought,
    };
    reader.read(inbox, work).map_err(|error| explained(request, error))
}

impl FileReader<'_> {
    fn read(&self, inbox: &mut Inbox<'_>, work: &mut Work<'_>) -> Result<()> {
        // An export has no header that is sought, and its answers may hold more semicolons than its header has commas.
        let is_a_header = |names: &[String]| {
            let is_known = |name: &String| is_a_grade(name) || name_header(name).is_some();
            Some((self.fit(names), names.iter().take(FIRST_COLUMNS).any(is_known)))
        };
        let file = match SheetFile::read(self.request, self.longest_header(), is_a_header, work) {
            Ok(file) => file,
            Err(error) if error.ends_request || is_workbook(&self.request.body.file) => return Err(error),
            // Codes need no table. A saved chat may well have a quote that is never closed.
            Err(error) => {
                let has_codes = inbox.read_codes_in_text(&read_text(self.request)?, FILE, work)?;
                return if has_codes { Ok(()) } else { Err(error) };
            }
        };
        let tried = file.named.map_or_else(|| file.visible(), |named| vec![named]);
        let worksheets: Vec<&Worksheet> = tried.into_iter().map(|index| &file.worksheets[index]).collect();
        let is_csv = file.separator.is_some();
        let export = worksheets.first().and_then(|worksheet| Export::find(&worksheet.rows));
        // Which variant Moodle drew matters only where there are several.
        let has_variants = inbox.order.homework.questions.iter().any(|question| question.variants.len() > 1);
        let lacks_variants =
            has_variants && export.as_ref().is_some_and(|export| export.questions.is_empty());
        let has_answers = match export {
            Some(export) if !export.questions.is_empty() => {
                export.read(is_csv, &self.request.fields, inbox, work)?;
                true
            }
            _ if lacks_variants => false,
            _ => self.read_the_class(&worksheets, is_csv, inbox, work)?,
        };
        let mut has_codes = false;
        for worksheet in &worksheets {
            has_codes |= inbox.read_codes_in_rows(&worksheet.rows, work)?;
        }
        if has_answers || has_codes {
            return Ok(());
        }
        if lacks_variants {
            return Err(Error::malformed(phrase!("moodle-without-questions")));
        }
        let widest = worksheets
            .iter()
            .filter_map(|worksheet| widest_row(&worksheet.rows))
            .max_by_key(|(width, _)| *width);
        Err(listing(widest.map(|(_, header)| header.columns()).unwrap_or_default(), no_answers(&self.sought)))
    }

    /// The most bytes that a header which is sought can have, however it is spaced and accented.
    fn longest_header(&self) -> usize {
        60 + 3 * self.headers.iter().map(String::len).max().unwrap_or(0)
    }

    /// Whole headers count first, since a row of answers may hold `win`, which is `Win #1` without its Cloze part.
    fn fit(&self, names: &[String]) -> Option<(usize, usize)> {
        let known: HashSet<&String> = names.iter().filter(|&name| self.headers.contains(name)).collect();
        let whole = known.iter().filter(|&&name| self.whole_headers.contains(name)).count();
        (!known.is_empty()).then_some((whole, known.len()))
    }

    /// Reads the worksheet that has the most pupils of this class. False if none has a column of answers.
    fn read_the_class(
        &self,
        worksheets: &[&Worksheet],
        is_csv: bool,
        inbox: &mut Inbox<'_>,
        work: &mut Work<'_>,
    ) -> Result<bool> {
        let mut candidates = Vec::new();
        let mut first_refusal: Option<Error> = None;
        for worksheet in worksheets {
            let Some(header) =
                find_header(&worksheet.rows, self.longest_header(), |names| self.fit(names), work)?
            else {
                continue;
            };
            let columns = header.columns();
            let counted = self.candidate(worksheet, header, is_csv, inbox, work).and_then(|candidate| {
                let found =
                    if worksheets.len() > 1 { candidate.table.pupils_found(inbox, work)? } else { 1 };
                Ok((found, candidate))
            });
            // Another class's worksheet may be of another homework.
            first_refusal =
                first_refusal.or(counted.as_ref().err().map(|error| listing(columns, error.clone())));
            candidates.extend(optional(counted)?);
        }
        candidates.sort_by_key(|&(found, _)| Reverse(found));
        let none_fits = candidates.first().is_none_or(|&(found, _)| found == 0);
        if none_fits && let Some(refusal) = first_refusal {
            return Err(refusal);
        }
        let Some(((_, best), others)) = candidates.split_first() else { return Ok(false) };
        let language = inbox.order.language;
        for (_, other) in others.iter().filter(|(found, _)| *found > 0) {
            inbox.warnings.push(say!(
                language,
                "marks-other-worksheet",
                marked = excerpt(best.title),
                other = excerpt(other.title)
            ));
        }
        let columns = best.table.header.columns();
        inbox.sheet = SheetFacts {
            columns: Some(columns.clone()),
            worksheet: (!is_csv).then(|| best.title.to_owned()),
        };
        self.read_rows(best, inbox, work).map_err(|error| listing(columns, error))?;
        Ok(true)
    }

    fn candidate<'w>(
        &self,
        worksheet: &'w Worksheet,
        header: Header,
        is_csv: bool,
        inbox: &Inbox<'_>,
        work: &mut Work<'_>,
    ) -> Result<Candidate<'w>> {
        work.spend((header.names.len() * self.sought.len()) as u64 * steps::PILE + NAME_SEARCH_STEPS)?;
        let sources: Vec<Option<Source>> =
            self.sought.iter().map(|blank| blank.source(&header)).collect::<Result<_>>()?;
        let answers: Vec<usize> = sources.iter().flatten().map(|source| source.column).collect();
        let table = Table::new(header, &worksheet.rows, is_csv, &answers, &self.request.fields, inbox)?;
        Ok(Candidate { title: &worksheet.title, table, sources })
    }

    fn read_rows(&self, candidate: &Candidate<'_>, inbox: &mut Inbox<'_>, work: &mut Work<'_>) -> Result<()> {
        let places: Places = candidate.sources.iter().map(|source| Some(((*source)?, None))).collect();
        inbox.warn_of_absent_columns(&places.iter().map(Option::is_some).collect::<Vec<_>>());
        candidate.table.read(inbox, |_| Ok(places.clone()), work)
    }
}
