//! Which columns of a sheet should hold a homework's answers.

use crate::error::{Error, Result};
use crate::school::class_sheet::{BLANK_MAPPINGS, Source, mapped_headers, named_source, no_such_column};
use crate::school::homework::Order;
use crate::sheet::Header;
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

pub fn blanks_sought<'a>(order: &Order<'_>, request: &Request<'a>) -> Result<Vec<Sought<'a>>> {
    let questions = &order.homework.questions;
    let mut sought = Vec::new();
    for (&number, query) in request.by_question.iter().chain([(&0, &request.fields)]) {
        let question = match (number, questions.len()) {
            (0, 1) => questions.first(),
            (0, _) => None,
            _ => questions.get(number - 1),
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

pub fn no_answers(sought: &[Sought<'_>]) -> Error {
    if let Some((name, mapping)) = sought.iter().find_map(|blank| Some((&blank.name, blank.mapping?))) {
        return no_such_column(&format!("{name}_column"), mapping);
    }
    let first = &sought[0].name;
    Error::malformed(phrase!("no-codes-or-columns"))
        .hinting(format!("Name it as in {first}_column=Response 1."))
}

impl Sought<'_> {
    /// The first is the whole header.
    pub fn headers(&self) -> Vec<String> {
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
