//! Decides whether the words before or after a statement may be skipped.

use super::remarks::{self, Remark, Subject};
use super::tokens::Token::{self, *};
use super::vocabulary::REMARK_WORDS;
use super::whole::Reader;

/// Nobody writes more beside an answer, and each clause costs several readings.
const MOST_CLAUSES: usize = 40;

/// Where the words stand.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Before,
    /// Before the statement, with "so" between them.
    Premise,
    After,
}

/// What a clause is part of. That decides how much of it must be read.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// The clause stands by itself, so it must be read whole.
    Plain,
    /// It argues for a statement that is still to come.
    Premise,
    /// It follows "because" at once, or shares a bracket with it.
    Reason,
    /// It comes later in the sentence that "because" is in.
    RestOfReason,
    /// It tells how play goes on, after "then" or "whatever".
    Sequel,
}

pub fn are_harmless<R: Reader>(reader: &R, statement: &R::Statement, side: Side, words: &str) -> bool {
    if words.is_empty() {
        return true;
    }
    let lexed = REMARK_WORDS.lexed(words);
    let tokens = &lexed.tokens;
    let mut walk =
        Walk { reader, statement, side, scope: Scope::Plain, bracket: 0, depth: 0, supposes: false };
    walk.end_scope();
    let mut at = 0;
    for _ in 0..MOST_CLAUSES {
        let start = (at..tokens.len()).find(|&next| !is_a_joint(tokens, next)).unwrap_or(tokens.len());
        let end = (start..tokens.len()).find(|&next| is_a_joint(tokens, next)).unwrap_or(tokens.len());
        let joint = &tokens[at..start];
        if !walk.pass_joint(joint) {
            return false;
        }
        if start == end {
            return true;
        }
        // A word that this lexicon drops may matter in another, so the clause begins right after its joint.
        let clause = Clause {
            tokens: &tokens[start..end],
            words: lexed.words_between(start.checked_sub(1), end),
            follows_so: joint.contains(&So),
        };
        if !walk.pass_clause(&clause) {
            return false;
        }
        at = end;
    }
    false
}

/// True for what parts two clauses. Between two numbers, a comma or a dash belongs to a list or a sum.
fn is_a_joint(tokens: &[Token], at: usize) -> bool {
    let is_between_numbers = at > 0 && matches!(tokens[at - 1..], [Number(_), _, Number(_), ..]);
    match tokens[at] {
        Comma | And | Dash | Colon | Arrow if is_between_numbers => false,
        Because | Then | Whatever | But | Ellipsis | Arrow => true,
        token => token.is_break(),
    }
}

pub struct Clause<'a> {
    pub tokens: &'a [Token],
    pub words: &'a str,
    pub follows_so: bool,
}

impl Clause<'_> {
    fn has(&self, is_wanted: fn(&Token) -> bool) -> bool {
        self.tokens.iter().any(is_wanted)
    }
}

struct Walk<'a, R: Reader> {
    reader: &'a R,
    statement: &'a R::Statement,
    side: Side,
    scope: Scope,
    /// How many brackets were open where the scope began.
    bracket: usize,
    /// How many are open now.
    depth: usize,
    /// True after "if" or "whatever". A move that is named there is only an example.
    supposes: bool,
}

impl<R: Reader> Walk<'_, R> {
    fn end_scope(&mut self) {
        self.scope = if self.side == Side::Premise { Scope::Premise } else { Scope::Plain };
        self.bracket = 0;
        self.supposes = false;
    }

    fn begin_scope(&mut self, scope: Scope) {
        self.scope = scope;
        self.bracket = self.depth;
    }

    /// False if the joint itself casts doubt on the statement, as ", but" does.
    fn pass_joint(&mut self, joint: &[Token]) -> bool {
        for (at, &token) in joint.iter().enumerate() {
            let is_plain = self.scope == Scope::Plain;
            match token {
                Open => self.depth += 1,
                Close => {
                    self.depth = self.depth.saturating_sub(1);
                    if self.depth < self.bracket {
                        self.end_scope();
                    }
                }
                Stop | Semicolon if self.depth == 0 => self.end_scope(),
                Because if self.side != Side::After => self.begin_scope(Scope::Premise),
                Because if is_plain || self.scope == Scope::Sequel => self.begin_scope(Scope::Reason),
                Then if is_plain && self.side != Side::After => return false,
                Then | Whatever if is_plain => {
                    if !self.reader.allows(self.statement, Remark::Sequel) {
                        return false;
                    }
                    self.begin_scope(Scope::Sequel);
                    self.supposes = token == Whatever;
                }
                Then | Whatever => self.supposes = true,
                But if is_plain || at > 0 => return false,
                // "1, 3, …" is a list that goes on.
                Ellipsis if is_plain && (at > 0 || !self.reader.allows(self.statement, Remark::Sequel)) => {
                    return false;
                }
                _ => {}
            }
        }
        true
    }

    fn pass_clause(&mut self, clause: &Clause<'_>) -> bool {
        if clause.has(|token| matches!(token, Correction | Except)) {
            return false;
        }
        let is_harmless = self.is_harmless(clause);
        self.supposes |= clause.has(|token| *token == If);
        if self.scope == Scope::Reason && self.bracket == 0 {
            self.scope = Scope::RestOfReason;
        }
        is_harmless
    }

    fn is_harmless(&self, clause: &Clause<'_>) -> bool {
        if self.scope == Scope::Reason {
            return true;
        }
        let remark = remarks::remark(clause);
        if remark.is_some_and(|remark| self.reader.allows(self.statement, remark)) {
            return true;
        }
        let names_a_winner = match remark {
            Some(Remark::Verdict(verdict)) => verdict.subject != Subject::They,
            other => other == Some(Remark::NoMove),
        };
        if self.scope == Scope::Plain || names_a_winner || matches!(clause.tokens, [Or | Doubt | Label, ..]) {
            return false;
        }
        let own_tokens = self.reader.words().lexed(clause.words).tokens;
        let is_a_statement = || self.reader.statement(&own_tokens).is_some();
        let has_doubt = clause.has(|token| *token == Doubt);
        match self.scope {
            Scope::Premise => !has_doubt && !self.reader.may_be_an_answer(&own_tokens) && !is_a_statement(),
            Scope::Sequel if clause.has(|token| matches!(token, Verdict(_) | No)) => {
                let last = remarks::closing_verdict(clause);
                !has_doubt && last.is_some_and(|remark| self.reader.allows(self.statement, remark))
            }
            Scope::Sequel => {
                let is_of_play =
                    clause.has(|token| matches!(token, Number(_) | Move | Strategy | Leave | Same));
                !has_doubt && !clause.has(|token| *token == Not) && (is_of_play || self.supposes)
            }
            _ => self.supposes || !is_a_statement(),
        }
    }
}
