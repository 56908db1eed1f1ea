//! What a sheet may mean in another way than it reads: a misspelt header, a formatted number, a row of totals.

use super::question::Question;
use super::roles::{self, CONVENTION, M, MIN, OWN_FIELDS, PILES, RULESET, TAKES};
use crate::error::{Error, Result, excerpt};
use crate::exercise::{is_blank, is_summary_label};
use crate::request::fields::Fields;
use crate::request::raw::Raw;
use crate::sheet::{Header, Row};
use crate::text::language::phrase;
use crate::text::numbers::{self, all_digits, is_grouped};
use crate::wire::position::{self, read_game};

/// How many cells are tried to tell what a column holds.
const SAMPLE: usize = 20;

/// Refuses a header one typo away from a field that the sheet lacks, if its cells fit that field too.
pub fn check_near_misses(
    header: &Header,
    questions: &[Question<'_>],
    rows: &[&Row],
    is_used: &[bool],
) -> Result<()> {
    let layers = questions.iter().flat_map(|question| {
        question
            .layers
            .iter()
            .zip([question.prefix(), String::new()])
            .map(move |(layer, prefix)| (question, layer, prefix))
    });
    for (question, layer, prefix) in layers {
        for role in (PILES..=RULESET).filter(|&role| layer.of_role[role].is_none()) {
            let field = roles::name(role);
            // `PIN` and `Files` are words of their own, unless the sheet cannot do without the field.
            let is_needed = role == CONVENTION
                || role == PILES
                    && !question.fields(None).0.has(&OWN_FIELDS[PILES])
                    && question.source(PILES).is_none();
            let is_near = |name: &str| {
                is_typo(name, field) && (is_needed || role == M || name.starts_with(&field[..1]))
            };
            let is_suspect = |&column: &usize| {
                !is_used[column]
                    && header.names[column].strip_prefix(&prefix).is_some_and(is_near)
                    && cells_fit(rows, column, role)
            };
            if let Some(column) = (0..header.names.len()).find(is_suspect) {
                return Err(
                    header.refuse(column, phrase!("header-misspelt", word = format!("{prefix}{field}")))
                );
            }
        }
    }
    Ok(())
}

/// Any short header is one typo from `m`, so only its double and its Cyrillic twin count.
fn is_typo(header: &str, field: &str) -> bool {
    if field == roles::name(M) {
        matches!(header, "mm" | "м")
    } else {
        header.len() < 32 && strsim::osa_distance(header, field) == 1
    }
}

fn cells_fit(rows: &[&Row], column: usize, role: usize) -> bool {
    let cells: Vec<&str> =
        rows.iter().map(|row| row.text(column)).filter(|text| !is_blank(text)).take(SAMPLE).collect();
    let fits = |text: &&&str| {
        let mut fields = Fields::default();
        fields.push(&OWN_FIELDS[role], Raw::Text(text));
        match role {
            PILES => fields.integers(&position::PILES).is_ok(),
            M => fields.integers(&position::M).is_ok(),
            CONVENTION => fields.keyword(&position::CONVENTION).is_ok(),
            _ => read_game(&fields, 1).is_ok(),
        }
    };
    // Single numbers under `taken` are more likely what pupils took.
    let is_telling = role != TAKES || !cells.iter().all(|text| all_digits(text));
    is_telling && 2 * cells.iter().filter(fits).count() > cells.len()
}

/// The columns of sizes in which a spreadsheet's formatting could pass for a list.
pub struct NumberColumns {
    /// Each with whether its other cells are single numbers, so that `1,236` is likely one too.
    columns: Vec<(usize, bool)>,
    has_decimal_commas: bool,
}

impl NumberColumns {
    pub fn of(question: &Question<'_>, rows: &[&Row], has_decimal_commas: bool) -> Self {
        let has_single_numbers = |column: usize| {
            let mut others = rows
                .iter()
                .map(|row| row.text(column))
                .filter(|text| !is_blank(text) && !is_grouped(text))
                .peekable();
            others.peek().is_some() && others.all(|text| all_digits(text) || numbers::list(text).count() == 1)
        };
        let sources = [PILES, M, MIN, TAKES].into_iter().filter_map(|role| question.source(role));
        Self {
            columns: sources.map(|source| (source.column, has_single_numbers(source.column))).collect(),
            has_decimal_commas,
        }
    }

    pub fn check(&self, header: &Header, row: &Row) -> Result<()> {
        for &(column, has_single_numbers) in &self.columns {
            let text = row.text(column);
            let whole = text.split_once(',').filter(|(whole, zeros)| {
                all_digits(whole) && !zeros.is_empty() && zeros.bytes().all(|digit| digit == b'0')
            });
            let number = match whole {
                _ if row.is_date(column) => {
                    return Err(header.refuse(column, phrase!("unreadable-date")));
                }
                Some((whole, zeros)) if self.has_decimal_commas && zeros.len() != 3 => whole.to_owned(),
                _ if has_single_numbers && is_grouped(text) => text.replace([',', ' '], ""),
                _ => continue,
            };
            let text = excerpt(text);
            let number = excerpt(&number);
            let list = text.replace(' ', ",").replace(',', ", ");
            return Err(Error::invalid(
                excerpt(header.row.text(column)),
                phrase!("number-or-list", given = text, number = number, list = list),
            ));
        }
        Ok(())
    }
}

/// A row that a teacher or a platform has added, such as `Overall average`. Above the last pupil, it must have no answers.
pub fn is_summary(row: &Row, questions: &[Question<'_>], is_below_all_pupils: bool) -> bool {
    let is_no_answer = |text: &str| {
        is_blank(text)
            || is_below_all_pupils && (!text.contains(char::is_alphabetic) || is_summary_label(text))
    };
    let mut answers = questions.iter().flat_map(Question::answer_columns).map(|column| row.text(column));
    answers.all(is_no_answer) && row.texts().filter(|text| !is_blank(text)).take(3).any(is_summary_label)
}

/// True if this row repeats the header, as it does when the header's cells span two rows.
pub fn repeats_the_header(row: &Row, header: &Header, questions: &[Question<'_>]) -> bool {
    let is_repeated = |column: usize| row.text(column) == header.row.text(column);
    let columns = || questions.iter().flat_map(Question::columns);
    // Answers alone do not show it, since a pupil may write `win` under the header `win`.
    if columns().count() > questions.iter().flat_map(Question::answer_columns).count() {
        return columns().all(is_repeated);
    }
    (0..row.width()).all(is_repeated)
}
