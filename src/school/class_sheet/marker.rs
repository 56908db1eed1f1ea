//! Marks the rows of one sheet.

use super::Upload;
use super::doubts::NumberColumns;
use super::question::Question;
use super::roles::{self, OWN_FIELDS, POINTS, WEIGHTS};
use crate::budget::steps;
use crate::error::{Error, Result, excerpt};
use crate::exercise::{Answer, Grade, Key, Part, Scheme, Verdict, Weights};
use crate::request::fields::Fields;
use crate::request::raw::Raw;
use crate::school::marked::{Marked, MarkedRow};
use crate::school::rows::{check_formulas, check_width};
use crate::sheet::{Header, Row};
use crate::solve::{self, Work};
use crate::text::language::phrase;
use crate::wire::answer::{read_points, read_scheme, read_weights};
use crate::wire::position::{CONVENTION, M, PILES, RULESET, lists_of_takes, read_game, read_position};
use crate::wire::subject::{GRAPH, Subject};
use crate::wire::survey::read_survey;

/// This many answers in a column, with none readable, mean that it holds something else.
const SUSPICIOUS_ANSWERS: usize = 3;

pub struct Marker<'a> {
    upload: &'a Upload<'a>,
    questions: Vec<QuestionMarker<'a>>,
}

struct QuestionMarker<'a> {
    question: &'a Question<'a>,
    scheme: Scheme,
    number_columns: NumberColumns,
    /// For the rows with no fields of their own.
    shared_key: Result<Key>,
    /// For each part, how many answers were unreadable. None once one was read.
    only_unreadable: [Option<usize>; Part::ALL.len()],
}

impl<'a> Marker<'a> {
    pub fn new(upload: &'a Upload<'a>, query: &Fields<'_>, work: &mut Work<'_>) -> Result<Self> {
        let rows = upload.submissions();
        let with_rulesets = upload.questions.iter().filter(|question| {
            question.source(roles::RULESET).is_some() || question.fields(None).0.has(&RULESET)
        });
        let positions = with_rulesets.flat_map(|question| {
            rows.iter().filter_map(|row| read_position(&question.fields(Some(row)).0).ok())
        });
        solve::prepare(positions, work)?;
        let marker = |question: &'a Question<'a>| {
            let number_columns = NumberColumns::of(
                question,
                &rows,
                upload.separator.is_some_and(|separator| separator != b','),
            );
            QuestionMarker::new(question, query, number_columns, work)
                .map_err(|error| upload.with_columns(in_question(question, error)))
        };
        Ok(Self { upload, questions: upload.questions.iter().map(marker).collect::<Result<_>>()? })
    }

    /// For each question, the parts that may get a verdict.
    pub fn asked(&self) -> Vec<Vec<Part>> {
        self.questions.iter().map(|marker| marker.scheme.weights.asked().collect()).collect()
    }

    /// Fails only for an error that ends the request.
    pub fn mark(&mut self, row: &Row, work: &mut Work<'_>) -> Result<MarkedRow> {
        let header = &self.upload.header;
        let is_csv = self.upload.separator.is_some();
        let mark = |marker: &mut QuestionMarker<'_>| {
            let question = marker.question;
            let placed = |error| in_question(question, in_column(question, header, error));
            let marked = check_width(header, row, is_csv)
                .and_then(|()| check_formulas(header, row, question.columns()))
                .and_then(|()| marker.number_columns.check(header, row))
                .and_then(|()| marker.mark(row, work).map_err(placed));
            match marked.unwrap_or_else(|error| Marked { position: None, grade: Err(error), points: 0.0 }) {
                Marked { grade: Err(error), .. } if error.ends_request => Err(error),
                marked => Ok(marked),
            }
        };
        self.questions.iter_mut().map(mark).collect::<Result<_>>().map(MarkedRow)
    }

    /// A header with a question's prefix leaves no doubt of what its column is for.
    pub fn check_answer_columns(&self) -> Result<()> {
        for QuestionMarker { question, only_unreadable, .. } in
            self.questions.iter().filter(|marker| marker.question.number.is_none())
        {
            let suspicious = Part::ALL
                .into_iter()
                .find(|&part| only_unreadable[part as usize] >= Some(SUSPICIOUS_ANSWERS));
            if let Some((part, source)) =
                suspicious.and_then(|part| Some((part.name(), question.of_part(part)?)))
            {
                return Err(self.upload.with_columns(
                    self.upload
                        .header
                        .refuse(source.column, phrase!("column-unreadable"))
                        .hinting(format!("Name it as in {part}_column=Response 1.")),
                ));
            }
        }
        Ok(())
    }
}

impl<'a> QuestionMarker<'a> {
    /// A fault in the query is the caller's error, not one for every row.
    fn new(
        question: &'a Question<'a>,
        query: &Fields<'_>,
        number_columns: NumberColumns,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let (fields, _) = question.fields(None);
        let weights = weights(question, &fields, question.layers[0].query.has(&WEIGHTS))?;
        read_game(&fields, rules_pile_count(&fields)?)?;
        fields.read(&POINTS, read_points)?;
        let is_left_to_rows = [roles::PILES, roles::OF_GRAPH]
            .into_iter()
            .any(|role| question.source(role).is_some() && !fields.has(&OWN_FIELDS[role]));
        let shared_key = match read_subject(&fields, weights) {
            Err(error) if !is_left_to_rows => return Err(error),
            subject => subject.and_then(|subject| subject.key(work)),
        };
        Ok(Self {
            question,
            scheme: read_scheme(query, weights)?,
            number_columns,
            shared_key,
            only_unreadable: [Some(0); _],
        })
    }

    fn mark(&mut self, row: &Row, work: &mut Work<'_>) -> Result<Marked> {
        let answer = self.question.answer(row);
        let (fields, is_own) = self.question.fields(Some(row));
        let points = fields
            .read(&POINTS, |raw| read_points(Raw::Text(&raw.source().replace(',', "."))))?
            .unwrap_or(1.0);
        let scheme = Scheme { weights: weights(self.question, &fields, false)?, ..self.scheme };
        let mut own_key = None;
        let key = if is_own {
            // Long fields of the query are read again for each such row.
            work.spend(fields.source_bytes() as u64 * steps::BODY_BYTE)?;
            own_key.insert(read_subject(&fields, scheme.weights)?.key(work)?)
        } else {
            self.shared_key.as_mut().map_err(|error| error.clone())?
        };
        let grade = Grade::of(&answer, key, scheme, work)
            .inspect(|grade| count_unreadable(&mut self.only_unreadable, &answer, grade));
        Ok(Marked { position: key.position().cloned(), grade, points })
    }
}

/// Weights that several questions share may name parts that some of them do not ask.
fn weights(question: &Question<'_>, fields: &Fields<'_>, are_its_own: bool) -> Result<Weights> {
    let has_column = Part::ALL.map(|part| question.of_part(part).is_some());
    let mut weights = fields.read(&WEIGHTS, read_weights)?.unwrap_or(Weights::equal(has_column));
    for part in weights.asked().filter(|&part| !has_column[part as usize]) {
        if are_its_own {
            let prefix = question.prefix();
            let name = part.name();
            return Err(Error::invalid(
                format!("weights.{name}"),
                phrase!("part-without-column", part = name),
            )
            .hinting(format!("Add one, or name it by `{prefix}{name}_column`.")));
        }
        weights.of_part[part as usize] = None;
    }
    Ok(if weights.asked().next().is_some() { weights } else { Weights::equal(has_column) })
}

/// As many piles as the rules themselves speak of.
fn rules_pile_count(fields: &Fields<'_>) -> Result<usize> {
    Ok(fields.integers(&M)?.len().max(lists_of_takes(fields)?.len()))
}

fn read_subject(fields: &Fields<'_>, weights: Weights) -> Result<Subject> {
    let is_asked = |part: Part| weights.of_part[part as usize].is_some();
    if is_asked(Part::Starts)
        && (weights.asked().count() == 1 || fields.all(&PILES).any(|raw| raw.source().contains("..")))
    {
        return read_survey(fields).map(|survey| Subject::Survey(Box::new(survey)));
    }
    let convention = fields.keyword(&CONVENTION)?;
    let read_graph = |raw| Subject::of_graph(raw, convention);
    let graph = is_asked(Part::Kernel).then(|| fields.read(&GRAPH, read_graph)).transpose()?.flatten();
    graph.map_or_else(|| read_position(fields).map(Subject::Position), Ok)
}

/// Adds the header of the column that the field came from.
fn in_column(question: &Question<'_>, header: &Header, error: Error) -> Error {
    if error.ends_request {
        return error;
    }
    let field = error.field.as_deref().and_then(|path| path.split(['.', '[']).next());
    let role = OWN_FIELDS.iter().position(|own| Some(own.name) == field);
    let Some(column) =
        role.and_then(|role| question.source(role)).map(|source| excerpt(header.row.text(source.column)))
    else {
        return error;
    };
    error.saying(phrase!("see-column", column = column))
}

fn in_question(question: &Question<'_>, error: Error) -> Error {
    let field = error.field.as_ref().map(|field| question.prefix() + field);
    Error { field, ..error }
}

fn count_unreadable(counts: &mut [Option<usize>], answer: &Answer<'_>, grade: &Grade) {
    for mark in grade.marks.iter().filter(|mark| {
        answer[mark.part as usize]
            .as_ref()
            .and_then(|given| given.text())
            .is_some_and(|text| !crate::exercise::is_blank(text))
    }) {
        let count = &mut counts[mark.part as usize];
        *count = if mark.verdict == Verdict::Unreadable { count.map(|count| count + 1) } else { None };
    }
}
