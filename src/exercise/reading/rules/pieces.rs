//! Cuts a rule into its pieces, from left to right. What they mean together is decided later.

use super::super::status;
use super::super::tokens::Token::{self, *};
use super::class::Class;
use super::classes::{class, shift};
use super::condition::{Condition, HowMany};
use super::forms::{Form, form};
use super::terms::Piles;
use crate::game::Status;
use crate::games::described::pile_names;

/// This bounds the work of joining them.
const MOST_PIECES: usize = 120;

/// What was read, and the tokens after it.
pub type Phrase<'t, T> = Option<(T, &'t [Token])>;

#[derive(Clone, PartialEq)]
pub enum Piece {
    /// The status of the player to move, and the word that was used for it: "the second player wins" has Loss and Win.
    Outcome {
        status: Status,
        word: Status,
        is_always: bool,
    },
    /// A player with no verdict, by the status that the position has if that player wins.
    Player(Status),
    Otherwise,
    Joint(Joint),
    Not,
    HowMany(HowMany),
    /// The word "piles".
    Piles,
    /// Named piles, or a number that is worked out from the piles.
    Terms(Vec<String>),
    /// The size of a lone pile, plus this much.
    Size(i128),
    Class(Class),
    Relation(Condition),
}

/// Where several words join two pieces, the latest of these holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    /// Nothing stands between them, as in "odd multiples of 3".
    None,
    /// A bracket, a colon or "so". The same is said again, or examples follow.
    Aside,
    Comma,
    And,
    Or,
    Except,
}

/// None if some token fits no piece.
pub fn pieces(mut rest: &[Token], piles: usize) -> Option<Vec<Piece>> {
    // "You win if you leave a multiple of 4" speaks of the position after the move.
    let speaks_of_leaving = rest.contains(&Leave);
    let names = pile_names(piles);
    let mut cutter = Cutter { piles: Piles { names: &names }, pieces: Vec::new(), forms: Vec::new() };
    while !rest.is_empty() {
        rest = cutter.next(rest)?;
        if cutter.pieces.len() > MOST_PIECES {
            return None;
        }
    }
    let has_an_outcome = cutter.pieces.iter().any(|piece| matches!(piece, Piece::Outcome { .. }));
    let says_something = cutter.pieces.iter().any(|piece| !matches!(piece, Piece::Joint(_)));
    (says_something && !(speaks_of_leaving && has_an_outcome)).then_some(cutter.pieces)
}

struct Cutter<'a> {
    piles: Piles<'a>,
    pieces: Vec<Piece>,
    /// Each with its place among the pieces, since "where k is odd" may yet change it.
    forms: Vec<(usize, Form)>,
}

impl Cutter<'_> {
    /// Reads one phrase, and gives the tokens after it.
    fn next<'t>(&mut self, tokens: &'t [Token]) -> Option<&'t [Token]> {
        if let Some(rest) = self.about_a_letter(tokens).or_else(|| self.divides(tokens)) {
            return Some(rest);
        }
        let has_one_pile = self.piles.names.len() == 1;
        let subject = if has_one_pile { None } else { self.of_several_piles(tokens) };
        if subject.is_none()
            && let Some((form, rest)) = form(tokens)
        {
            self.forms.push((self.pieces.len(), form));
            self.pieces.push(Piece::Class(form.class(Form::ANY_VALUE)?));
            return Some(rest);
        }
        let found = subject
            .or_else(|| class(tokens).map(|(class, rest)| (Piece::Class(class), rest)))
            .or_else(|| outcome(tokens))
            .or_else(|| has_one_pile.then(|| of_a_lone_pile(tokens))?)
            .or_else(|| joint(tokens))
            .or_else(|| Some((one_word(tokens[0])?, &tokens[1..])));
        let Some((piece, rest)) = found else {
            let means_nothing = matches!(tokens[0], Equals | Me | Position | Pile(_) | Leave)
                || matches!(tokens, [They | Opponent, ..] if self.pieces.is_empty());
            return means_nothing.then_some(&tokens[1..]);
        };
        self.pieces.push(piece);
        Some(rest)
    }

    /// "where k is odd", "for some k" or "k ∈ N", after a form with that letter.
    fn about_a_letter<'t>(&mut self, tokens: &'t [Token]) -> Option<&'t [Token]> {
        let (&[Each | AtLeastOne, Letter(letter), ref rest @ ..] | &[Letter(letter), ref rest @ ..]) = tokens
        else {
            return None;
        };
        if self.forms.iter().all(|(_, form)| form.letter != letter) || form(tokens).is_some() {
            return None;
        }
        let rest = match rest {
            [Equals | Dash, after @ ..] => after,
            _ => rest,
        };
        let (values, rest) = match *rest {
            [Letter('n' | 'z'), Times | Plus, ref rest @ ..] => (Class::between(1, u64::MAX), rest),
            [Letter('n' | 'z') | Each, ref rest @ ..] => (Class::EVERYTHING, rest),
            [Open, ref inside @ ..] => class(inside)?,
            _ => class(rest).unwrap_or((Class::EVERYTHING, rest)),
        };
        let Class::Steps(values) = values else { return None };
        // Anything but a pause here would be more about the letter.
        if !matches!(
            rest.first(),
            None | Some(Comma | Close | Stop | Semicolon | Verdict(_) | Player(_) | Me)
        ) {
            return None;
        }
        for (place, form) in self.forms.extract_if(.., |(_, form)| form.letter == letter) {
            self.pieces[place] = Piece::Class(form.class(values)?);
        }
        while matches!(self.pieces.last(), Some(Piece::Joint(_))) {
            self.pieces.pop();
        }
        Some(rest)
    }

    /// `4 | n`, or `4 ∤ a + b`
    fn divides<'t>(&mut self, tokens: &'t [Token]) -> Option<&'t [Token]> {
        let (&[Number(step), Bar, ref rest @ ..] | &[Number(step), Not, Bar, ref rest @ ..]) = tokens else {
            return None;
        };
        let (subject, rest) = match self.piles.names.len() {
            1 => of_a_lone_pile(rest)?,
            _ => self.piles.term(rest).map(|(term, rest)| (Piece::Terms(vec![term]), rest))?,
        };
        let class = Class::steps_from(0, step)?;
        self.pieces.push(subject);
        if tokens[1] == Not {
            self.pieces.push(Piece::Not);
        }
        self.pieces.push(Piece::Class(class));
        Some(rest)
    }

    fn of_several_piles<'t>(&self, tokens: &'t [Token]) -> Phrase<'t, Piece> {
        if let Some((relation, rest)) = self.piles.relation(tokens) {
            return Some((Piece::Relation(relation), rest));
        }
        let only = || self.piles.term(tokens).map(|(term, rest)| (vec![term], rest));
        if let Some((terms, rest)) = self.piles.several(tokens).or_else(only) {
            return Some((Piece::Terms(terms), rest));
        }
        let count = self.piles.names.len() as u64;
        let begins_a_clause =
            matches!(self.pieces.last(), None | Some(Piece::Joint(_) | Piece::Outcome { .. }));
        // The 2 of "both 2 mod 4" counts nothing.
        let counts = |rest: &[Token]| {
            begins_a_clause
                && matches!(
                    rest,
                    [Pile(_) | Parity(_) | Same | Different | Multiple | Each | Not | Power, ..]
                )
        };
        let (how_many, rest) = match *tokens {
            [AtLeast, Number(1), ref rest @ ..] if begins_a_clause => (HowMany::AtLeastOne, rest),
            [Exactly, Number(1), ref rest @ ..] if begins_a_clause => (HowMany::ExactlyOne, rest),
            [Number(1), ref rest @ ..] if counts(rest) => (HowMany::One, rest),
            [Each | Both, Number(stated), ref rest @ ..] | [Number(stated), ref rest @ ..]
                if stated == count && counts(rest) =>
            {
                (HowMany::Both, rest)
            }
            [Neither, ref rest @ ..] => (HowMany::Neither, rest),
            [Both, ref rest @ ..] => (HowMany::Both, rest),
            [AtLeastOne | AnyOne, ref rest @ ..] => (HowMany::AtLeastOne, rest),
            [Pile(true), ref rest @ ..] => return Some((Piece::Piles, rest)),
            _ => return None,
        };
        Some((Piece::HowMany(how_many), rest))
    }
}

/// `n`, `n + 1`, "the total", or the `S1` of `S1 = 31`.
fn of_a_lone_pile(tokens: &[Token]) -> Phrase<'_, Piece> {
    match *tokens {
        [Letter(_), Number(..10), Equals, ref rest @ ..] | [Total, ref rest @ ..] => {
            Some((Piece::Size(0), rest))
        }
        [Letter(_), ref rest @ ..] => {
            let (more, rest) = shift(rest);
            Some((Piece::Size(more), rest))
        }
        [Open, Letter(_), ref rest @ ..] => match shift(rest) {
            (more, [Close, rest @ ..]) => Some((Piece::Size(more), rest)),
            _ => None,
        },
        [AnyOne, ref rest @ ..] => Some((Piece::HowMany(HowMany::Each), rest)),
        _ => None,
    }
}

/// "the second player always wins", "losing positions", or a player alone.
fn outcome(tokens: &[Token]) -> Phrase<'_, Piece> {
    let belongs = |at: usize| match tokens[at] {
        Not | No => matches!(tokens.get(at + 1), Some(Verdict(_))),
        token => matches!(token, Verdict(_) | Player(_) | Me | They | Opponent | Always | Never | Position),
    };
    let (words, rest) = tokens.split_at((0..tokens.len()).take_while(|&at| belongs(at)).count());
    let is_always = words.iter().any(|token| matches!(token, Always | Never | No));
    let stated = words.iter().filter(|token| !matches!(token, Always | Position));
    let stated: Vec<Token> =
        stated.map(|&token| if matches!(token, Never | No) { Not } else { token }).collect();
    let piece = match stated[..] {
        [Player(status)] => Piece::Player(status),
        [] if is_always => Piece::HowMany(HowMany::Each),
        [Not] => Piece::Not,
        // "They" may be either player.
        _ if stated.contains(&They) => return None,
        _ => {
            let word =
                stated.iter().find_map(|token| if let Verdict(word) = token { Some(*word) } else { None })?;
            Piece::Outcome { status: status::ruling(&stated)?.claim.status, word, is_always }
        }
    };
    Some((piece, rest))
}

fn joint(tokens: &[Token]) -> Phrase<'_, Piece> {
    let joint = match *tokens {
        [Comma, Comma, ..] => return None,
        [Open | Colon | Dash | So | Then | Arrow, ..] => Joint::Aside,
        [Close, ..] => Joint::None,
        [Comma | Semicolon | Stop, ..] => Joint::Comma,
        [And | But, ..] => Joint::And,
        [Or, ..] => Joint::Or,
        [Except, ..] => Joint::Except,
        _ => return None,
    };
    Some((Piece::Joint(joint), &tokens[1..]))
}

fn one_word(token: Token) -> Option<Piece> {
    match token {
        Not | No | Neither => Some(Piece::Not),
        Otherwise => Some(Piece::Otherwise),
        Each => Some(Piece::HowMany(HowMany::Each)),
        _ => None,
    }
}
