//! Accounts for every word of an answer. Each part is read through [`read`], so none can drop what it does not know.
//!
//! An answer has one statement. All that stands before and after it must be known to be harmless.

use super::clauses::trimmed;
use super::lexicon::{LONGEST_BYTES, Lexed, Lexicon};
use super::remarks::Remark;
use super::surroundings::{Side, are_harmless};
use super::tokens::Token::{self, *};
use super::words::words;

/// A statement is sought at so many places only, which keeps the time for any text within a constant.
const MOST_PLACES: usize = 10;

/// The grammar of one part.
pub trait Reader {
    type Statement;

    fn words(&self) -> &Lexicon;

    /// Reads all of `tokens` or none. Breaks at either end mean nothing.
    fn statement(&self, tokens: &[Token]) -> Option<Self::Statement>;

    /// True if the remark neither changes the statement nor contradicts it.
    fn allows(&self, statement: &Self::Statement, remark: Remark) -> bool;

    /// True if a clause that could not be read may still be meant as an answer to this part.
    fn may_be_an_answer(&self, tokens: &[Token]) -> bool;
}

pub fn read<R: Reader>(reader: &R, text: &str) -> Option<R::Statement> {
    if text.len() > LONGEST_BYTES {
        return None;
    }
    let words = words(text);
    let lexed = reader.words().lexed(&words);
    let first = after_the_working(&lexed.tokens);
    let later = (first + 1..lexed.tokens.len()).filter(|&at| begins_a_break(&lexed.tokens, at));
    [first].into_iter().chain(later).take(MOST_PLACES).find_map(|start| read_at(reader, &lexed, first, start))
}

/// Reads the longest statement that begins at `start`. A shorter one would leave out part of what was stated.
fn read_at<R: Reader>(reader: &R, lexed: &Lexed<'_>, first: usize, start: usize) -> Option<R::Statement> {
    let tokens = &lexed.tokens;
    let reason = (start..tokens.len()).find(|&at| tokens[at] == Because).unwrap_or(tokens.len());
    let ends = (start + 1..=reason).rev().filter(|&end| may_end_at(tokens, end));
    let ends = ends
        .take(4 * MOST_PLACES)
        .filter(|&end| end == reason || !leaves_a_bracket_open(&tokens[start..end]));
    let (statement, end) =
        ends.take(MOST_PLACES).find_map(|end| Some((reader.statement(&tokens[start..end])?, end)))?;

    // The breaks before the next clause belong to it, since they may open a bracket.
    let trailing_breaks = tokens[start..end].iter().rev().take_while(|token| token.is_break()).count();
    let rest = if end < tokens.len() { end - trailing_breaks } else { end };
    let is_concluded = tokens[start..].iter().take_while(|token| token.is_break()).any(|&token| token == So);
    let before = if is_concluded { Side::Premise } else { Side::Before };
    let is_whole = are_harmless(reader, &statement, before, lexed.words(first..start))
        && are_harmless(reader, &statement, Side::After, lexed.words(rest..tokens.len()));
    is_whole.then_some(statement)
}

/// The place after "answer:", or 0 if no clause begins so.
fn after_the_working(tokens: &[Token]) -> usize {
    let begins_a_clause = |at: usize| at == 0 || tokens[at - 1].is_break() || tokens[at - 1].is_number();
    (0..tokens.len()).find(|&at| tokens[at] == Label && begins_a_clause(at)).map_or(0, |label| label + 1)
}

fn begins_a_break(tokens: &[Token], at: usize) -> bool {
    tokens[at].is_break() && !tokens[at - 1].is_break() && !is_an_operator(tokens, at)
}

fn may_end_at(tokens: &[Token], end: usize) -> bool {
    match tokens.get(end) {
        None | Some(Because | Then | Whatever | Ellipsis | Take | Leave | Arrow) => true,
        Some(token) => token.is_break() && !is_an_operator(tokens, end),
    }
}

/// True for the "take 2 (1, 4" of "take 2 (1, 4, 5 has nim-sum 0)".
fn leaves_a_bracket_open(statement: &[Token]) -> bool {
    let inner = trimmed(statement);
    let last_bracket = inner.iter().rfind(|token| matches!(token, Open | Close));
    let after = &statement[statement.iter().rposition(|token| !token.is_break()).unwrap_or(0)..];
    last_bracket == Some(&Open) && !after.contains(&Close)
}

/// True for the sign in `23 - 3` or `45 : 11`, which is no pause.
fn is_an_operator(tokens: &[Token], at: usize) -> bool {
    matches!(tokens[at - 1..], [before, Dash | Colon, after, ..] if before.is_number() && after.is_number())
}
