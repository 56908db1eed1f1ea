//! A homework that comes back as a sheet: a row of answers for each pupil, or their codes.

use super::papers::{Returns, SheetFacts};
use super::rows::Table;
use crate::error::{Error, Result};
use crate::school::class_sheet::file::{SheetFile, explained, find_header, listing, read_text, widest_row};
use crate::school::class_sheet::{BLANK_MAPPINGS, Source, mapped_headers, named_source, no_such_column};
use crate::school::homework::Order;
use crate::sheet::{Header, is_workbook};
use crate::solve::Work;
use crate::text::language::phrase;
use crate::wire::request::Request;

/// Where the answers to one blank are to be found.
pub struct Sought<'a> {
    /// "q1_status"
    pub name: String,
    /// For a homework of one question, the same without the prefix.
    bare: Option<&'static str>,
    mapping: Option<&'a str>,
}

pub fn read_file(returns: &mut Returns<'_>, request: &Request<'_>, work: &mut Work<'_>) -> Result<()> {
    let sought = blanks_sought(returns.order, request)?;
    read(returns, &sought, request, work).map_err(|error| explained(request, error))
}

fn read(
    returns: &mut Returns<'_>,
    sought: &[Sought<'_>],
    request: &Request<'_>,
    work: &mut Work<'_>,
) -> Result<()> {
    let headers: foldhash::HashSet<String> = sought.iter().flat_map(Sought::headers).collect();
    let longest = 60 + 3 * headers.iter().map(String::len).max().unwrap_or(0);
    // A row of answers may hold `win`, which is `Win #1` without its Cloze part. So whole headers count first.
    let whole: foldhash::HashSet<String> =
        sought.iter().map(|blank| blank.headers().swap_remove(0)).collect();
    let fit = |names: &[String]| {
        let names: foldhash::HashSet<&String> = names.iter().filter(|&name| headers.contains(name)).collect();
        (!names.is_empty()).then(|| (names.iter().filter(|&&name| whole.contains(name)).count(), names.len()))
    };
    let mut texts =
        Vec::from_iter((!is_workbook(&request.body.file)).then(|| read_text(request)).transpose()?);
    let rows = SheetFile::read(request, longest, fit, work).and_then(|file| {
        let tried = file.named.map_or_else(|| file.visible(), |named| vec![named]);
        if file.separator.is_none() {
            let rows = tried.iter().flat_map(|&index| &file.worksheets[index].rows);
            texts.extend(rows.map(|row| row.texts().collect::<Vec<_>>().join(",")));
        }
        let mut widest = None;
        for worksheet in tried.into_iter().map(|index| &file.worksheets[index]) {
            if let Some(header) = find_header(&worksheet.rows, longest, fit, work)? {
                returns.sheet = SheetFacts {
                    columns: Some(header.columns()),
                    worksheet: file.separator.is_none().then(|| worksheet.title.clone()),
                };
                let table =
                    Table { header: &header, rows: &worksheet.rows, is_csv: file.separator.is_some() };
                return table
                    .read(returns, sought, &request.fields, work)
                    .map_err(|error| listing(header.columns(), error));
            }
            widest = widest.max(widest_row(&worksheet.rows).map(|(width, header)| (width, header.columns())));
        }
        Err(listing(widest.map(|(_, columns)| columns).unwrap_or_default(), no_answers(sought)))
    });
    let mut has_codes = false;
    for text in &texts {
        has_codes |= returns.read_codes(text, work)?;
    }
    // Codes need no header, nor even a table.
    rows.or_else(|error| {
        if has_codes && !error.ends_request && returns.sheet.columns.is_none() { Ok(()) } else { Err(error) }
    })
}

fn blanks_sought<'a>(order: &Order<'_>, request: &Request<'a>) -> Result<Vec<Sought<'a>>> {
    let (questions, mut sought) = (&order.homework.questions, Vec::new());
    for (&number, query) in request.by_question.iter().chain([(&0, &request.fields)]) {
        let question = if number == 0 {
            questions.first().filter(|_| questions.len() == 1)
        } else {
            questions.get(number - 1)
        };
        let is_asked = |blank| question.is_some_and(|question| question.blanks().contains(&blank));
        if let Some(field) = BLANK_MAPPINGS
            .iter()
            .find(|field| query.has(field) && !is_asked(field.name.trim_end_matches("_column")))
        {
            let prefix = if number == 0 { String::new() } else { format!("q{number}_") };
            return Err(Error::invalid(prefix + field.name, phrase!("mapping-not-asked")).hinting(
                "With several questions, begin the name with the question's number, as in q1_status_column.",
            ));
        }
    }
    for (question, number) in questions.iter().zip(1..) {
        sought.extend(question.blanks().into_iter().map(|blank| {
            let field = BLANK_MAPPINGS.iter().find(|field| field.name.trim_end_matches("_column") == blank);
            let mapping = field.and_then(|field| {
                request
                    .by_question
                    .get(&number)
                    .into_iter()
                    .chain([&request.fields])
                    .find_map(|query| query.get(field))
            });
            Sought {
                name: format!("q{number}_{blank}"),
                bare: (questions.len() == 1).then_some(blank),
                mapping: mapping.map(|raw| raw.source()),
            }
        }));
    }
    Ok(sought)
}

fn no_answers(sought: &[Sought<'_>]) -> Error {
    if let Some((name, mapping)) = sought.iter().find_map(|blank| Some((&blank.name, blank.mapping?))) {
        return no_such_column(&format!("{name}_column"), mapping);
    }
    let first = &sought[0].name;
    Error::malformed(phrase!("no-codes-or-columns"))
        .hinting(format!("Name it as in {first}_column=Response 1."))
}

impl Sought<'_> {
    fn headers(&self) -> Vec<String> {
        match self.mapping {
            Some(mapping) => mapped_headers(mapping).into(),
            None => [Some(&*self.name), self.bare].into_iter().flatten().map(str::to_owned).collect(),
        }
    }

    pub fn source(&self, header: &Header) -> Result<Option<Source>> {
        if let Some(mapping) = self.mapping {
            return named_source(header, mapping, &format!("{}_column", self.name)).map(Some);
        }
        let column = self.headers().iter().find_map(|name| header.column(name).transpose()).transpose()?;
        Ok(column.map(|column| Source { column, part: None }))
    }
}
