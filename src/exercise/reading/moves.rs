//! One move, several, or none, as they are typed.

use super::clauses::{are_breaks, trimmed};
use super::lexicon::{LONGEST_BYTES, Lexicon};
use super::move_meaning::{meaning, other_meanings};
use super::move_phrases::Phrases;
use super::remarks::{Remark, Subject};
use super::said::{Amount, PileName, Said, Verb};
use super::tokens::Token::{self, *};
use super::tokens::Which;
use super::vocabulary::MOVE_WORDS;
use super::whole::{self, Reader};
use crate::game::{Change, Notation, Proposal, Status, limits};
use crate::games::Position;
use crate::text::numbers;

#[derive(Default)]
pub struct Moves {
    /// Empty for "none".
    pub each: Vec<Readings>,
    /// True for "1 or 3" and for "any pile". "1 and 3" could also be one move, and an illegal one.
    pub are_alternatives: bool,
}

/// What one typed move may stand for.
#[derive(Default)]
pub struct Readings {
    /// There is at least one.
    pub plain: Vec<Proposal>,
    /// These count too, but cannot spoil a plain reading that wins.
    pub further: Vec<Proposal>,
    /// These earn nothing. If one wins, a person must read the answer.
    pub remote: Vec<Proposal>,
}

impl std::convert::From<Proposal> for Readings {
    fn from(only: Proposal) -> Self {
        Self { plain: vec![only], ..Self::default() }
    }
}

impl Moves {
    /// Several lists as one. "none" cannot stand beside a move.
    pub fn joined(lists: impl Iterator<Item = Option<Self>>) -> Option<Self> {
        let mut all = Self::default();
        let mut count = 0;
        let mut has_none = false;
        for list in lists {
            let list = list?;
            count += 1;
            has_none |= list.each.is_empty();
            all.are_alternatives = count == 1 && list.are_alternatives;
            all.each.extend(list.each);
            if (has_none && count > 1) || all.each.len() > limits::PILES {
                return None;
            }
        }
        Some(all)
    }
}

pub fn moves(text: &str, position: &Position) -> Option<Moves> {
    let read = |text: &str| whole::read(&MoveReader { position }, text)?.into_moves(position);
    let pieces = text.split([';', '\n']).filter(|piece| !piece.trim().is_empty());
    let is_exact = position.notation() == Notation::Piles && (text.contains('|') || text.starts_with('→'));
    let exact = is_exact.then(|| Moves::joined(pieces.clone().map(in_notation))).flatten();
    exact
        .or_else(|| (text.len() > LONGEST_BYTES).then(|| Moves::joined(pieces.map(read))).flatten())
        .or_else(|| read(text))
}

/// `→ (7, 32 | 3)`: the piles and the memory that a move leaves, as explanations and keys write them.
fn in_notation(text: &str) -> Option<Moves> {
    let text = text.trim();
    let state = text
        .strip_prefix('→')
        .or_else(|| text.strip_prefix("->"))
        .or(text.contains('|').then_some(text))?
        .trim();
    let state = numbers::in_brackets(state).unwrap_or(state);
    let (piles, memory) =
        state.split_once('|').map_or((state, None), |(piles, memory)| (piles, Some(memory)));
    let piles: Vec<u64> =
        numbers::list(piles).map(|item| item.and_then(numbers::typed).ok()).collect::<Option<_>>()?;
    let memory = match memory {
        Some(memory) => {
            Some(numbers::list(memory).map(|item| item.ok()?.parse().ok()).collect::<Option<_>>()?)
        }
        None => None,
    };
    (!piles.is_empty()).then(|| Moves {
        each: vec![Proposal { change: Change::To(piles), memory }.into()],
        are_alternatives: false,
    })
}

struct MoveReader<'a> {
    position: &'a Position,
}

impl Reader for MoveReader<'_> {
    /// An empty list says that no move wins.
    type Statement = List;

    fn words(&self) -> &Lexicon {
        &MOVE_WORDS
    }

    fn statement(&self, tokens: &[Token]) -> Option<List> {
        if says_none(tokens) { Some(List::default()) } else { list(tokens, self.position) }
    }

    fn allows(&self, list: &List, remark: Remark) -> bool {
        let has_a_move = !list.moves.is_empty();
        let ends_with_what_is_left = list.last_phrase.after.is_some();
        match remark {
            Remark::Verdict(ruling) if ruling.subject == Subject::They => {
                !has_a_move || ruling.claim.status == Status::Loss
            }
            Remark::Verdict(ruling) => (ruling.claim.status == Status::Win) == has_a_move,
            Remark::NoMove => !has_a_move,
            Remark::Move { .. } | Remark::Numbers => false,
            Remark::Description | Remark::LosingPosition(None) => !has_a_move || ends_with_what_is_left,
            Remark::LosingPosition(Some(size)) => (self.position.piles() == [size]) != has_a_move,
            Remark::Fact | Remark::Strategy | Remark::Sequel => true,
        }
    }

    fn may_be_an_answer(&self, tokens: &[Token]) -> bool {
        let is_of_a_move =
            |token: &Token| matches!(token, Take | Add | Scale(_) | Halve | Divide | No | Leave);
        // An unknown word before a number may be a verb.
        tokens.iter().any(is_of_a_move)
            || matches!(tokens, [Unknown, Number(_)] | [Me, Unknown, Number(_), ..])
    }
}

fn list(tokens: &[Token], position: &Position) -> Option<List> {
    let phrases = Phrases::of(position);
    // The colon of ":3" is a sign, and no pause.
    let is_a_division = |at: usize| {
        phrases.divides
            && matches!(tokens[at..], [Colon, Number(_), ..])
            && (at == 0 || matches!(tokens[at - 1], Comma | Semicolon | And | Or | Colon))
    };
    let meant = |at: usize| match tokens[at..] {
        [Colon, ..] if is_a_division(at) => Divide,
        // "take 2, then 20 are left" tells of this move, and not of a later one.
        [Then, Number(_), Leave, ..] | [Then, Number(_), Objects, Leave, ..] => So,
        _ => tokens[at],
    };
    let tokens: Vec<Token> = (0..tokens.len()).map(meant).collect();
    let (stated_count, rest) = counted(&tokens);
    let mut rest = without_lead_in(rest);
    let mut list = List { stated_count, ..List::default() };
    loop {
        // A bracket may open a position.
        let is_break =
            |at: usize| (rest[at].is_break() || rest[at] == Or) && phrases.next(&rest[at..], true).is_none();
        let (breaks, after) = rest.split_at((0..rest.len()).take_while(|&at| is_break(at)).count());
        if are_breaks(rest) {
            return (!list.moves.is_empty()).then_some(list);
        }
        // "take 2, so it is 20"
        let outcome = phrases.left(after).filter(|(_, after)| breaks.contains(&So) && are_breaks(after));
        let (said, after) = match outcome {
            Some((left, after)) if list.moves.last().is_some_and(Said::has_change) => (vec![left], after),
            _ => clause(&phrases, after, list.has_words())?,
        };
        list.add(breaks, said, position)?;
        rest = after;
    }
}

/// Takes "both moves:" or "there are 3 winning moves:" off the start, and gives that count.
fn counted(tokens: &[Token]) -> (Option<u64>, &[Token]) {
    let (count, rest) = match *tokens {
        [Number(count @ 2..), ref rest @ ..] => (count, rest),
        [Which(Which::Each), ref rest @ ..] => (2, rest),
        _ => return (None, tokens),
    };
    match rest {
        [Move, Colon | Dash, rest @ ..] | [Verdict(Status::Win), Move, Colon | Dash, rest @ ..] => {
            (Some(count), rest)
        }
        _ => (None, tokens),
    }
}

/// Without "the winning move is to", or "first, I".
fn without_lead_in(mut tokens: &[Token]) -> &[Token] {
    loop {
        tokens = match tokens {
            [Which(Which::Ordinal(1)), Take | Me | Move | Comma, ..] | [Number(1), Move, ..] => &tokens[1..],
            [Arrow, Verdict(Status::Win), rest @ ..] => rest,
            [
                Me | Move | Verdict(Status::Win) | If | Equals | Comma | Colon | Dash | Stop | Semicolon | So,
                rest @ ..,
            ] => rest,
            _ => return tokens,
        };
    }
}

/// "no winning move", "I can't win", "every move loses"
pub fn says_none(tokens: &[Token]) -> bool {
    let clause = trimmed(tokens);
    let is_neutral = |token: &Token| {
        matches!(token, Me | Move | Take | Arrow | Everything | Which(Which::Any | Which::Each))
    };
    let meant: Vec<Token> = clause.iter().copied().filter(|token| !is_neutral(token)).collect();
    let is_none = matches!(
        meant[..],
        [No | Not | Verdict(Status::Loss)]
            | [No | Not, Verdict(Status::Win)]
            | [Verdict(Status::Win), No | Not]
            | [Opponent, Verdict(Status::Win)]
            | [Verdict(Status::Win), Opponent]
    );
    // "No, I win" may lack its comma.
    (is_none && !matches!(clause, [.., No, Me, Verdict(_)])) || tokens == [Open, Close]
}

/// The phrases up to the next break.
fn clause<'t>(
    phrases: &Phrases<'_>,
    mut tokens: &'t [Token],
    mut has_words: bool,
) -> Option<(Vec<Said>, &'t [Token])> {
    let mut clause: Vec<Said> = Vec::new();
    while let Some((said, rest)) = phrases.next(tokens, has_words) {
        tokens = rest;
        has_words |= said.is_worded || said.pile.is_some();
        clause.push(said);
    }
    // "take 2 wins"
    let tokens = tokens.strip_prefix(&[Verdict(Status::Win)]).unwrap_or(tokens);
    let has_ended = tokens.first().is_none_or(|&next| next.is_break() || next == Or);
    (has_ended && !clause.is_empty()).then_some((clause, tokens))
}

/// The moves so far. One that says too little borrows from its neighbour, as in "take 1 or 3 from pile 2".
#[derive(Default)]
struct List {
    moves: Vec<Said>,
    last_phrase: Said,
    /// True if the first move named its pile before its take.
    is_pile_first: bool,
    has_or: bool,
    has_and: bool,
    /// How many moves there were said to be.
    stated_count: Option<u64>,
}

impl List {
    fn has_words(&self) -> bool {
        let is_a_split = |said: &Said| {
            said.after.as_ref().is_some_and(|parts| parts.len() > 1) && said.verb == Some(Verb::Divide)
        };
        self.moves.last().is_some_and(|last| (last.is_worded || last.pile.is_some()) && !is_a_split(last))
    }

    /// None if the clause is no part of the list.
    fn add(&mut self, breaks: &[Token], mut phrases: Vec<Said>, position: &Position) -> Option<()> {
        let is_whole = |said: &Said| said.has_change() && (said.has_place() || position.piles().len() == 1);
        if let [only] = &mut phrases[..]
            && self.moves.last().is_some_and(is_whole)
        {
            *only = self.like_the_last(only, position);
        }
        let mut moves: Vec<Said> = Vec::new();
        for phrase in &phrases {
            match moves.last().and_then(|last| last.with(phrase)) {
                Some(merged) => *moves.last_mut()? = merged,
                None => moves.push(phrase.clone()),
            }
        }
        let goes_on = |last: &&Said| {
            let is_outcome =
                moves[0].after.is_some() && (moves[0].pile.is_none() || moves[0].amount.is_none());
            // "pile 1: take 1, 3; pile 2: …", where the 3 belongs to the pile before it.
            let opens_a_pile = self.is_pile_first && last.has_change() && moves[0].has_place();
            let is_apart = breaks.contains(&Or) || (opens_a_pile && breaks.contains(&Semicolon));
            !is_apart && (!is_whole(last) || (is_outcome && !breaks.contains(&Semicolon)))
        };
        let merged = self.moves.last().filter(goes_on).and_then(|last| last.with(&moves[0]));
        let new = moves.len() - usize::from(merged.is_some());
        // "So" may lead to what the move leaves, but not to another move.
        if breaks.contains(&So) && self.moves.last().is_some_and(is_whole) && moves[0].after.is_none() {
            return None;
        }
        if let Some(merged) = merged {
            self.moves.pop();
            moves[0] = merged;
        }
        if self.moves.is_empty() && self.last_phrase == Said::default() {
            self.is_pile_first = phrases
                .iter()
                .find(|said| said.has_place() || said.has_change())
                .is_some_and(|said| !said.has_change());
        }
        self.has_or |= breaks.contains(&Or);
        self.has_and |= new > 0 && breaks.contains(&And);
        self.last_phrase = phrases.pop()?;
        self.moves.append(&mut moves);
        Some(())
    }

    /// A bare number is of the kind of the one before it: "from pile 1, 2 or 3".
    fn like_the_last(&self, said: &Said, position: &Position) -> Said {
        let (Some(Amount::Take(number)), false, None) = (said.amount, said.is_worded, &said.after) else {
            return said.clone();
        };
        let operation = self
            .moves
            .last()
            .and_then(|last| last.amount)
            .filter(|amount| !matches!(amount, Amount::Take(_) | Amount::Everything));
        let gives_it =
            |amount: Amount| position.piles().iter().any(|&size| amount.sizes_after(size).contains(&number));
        match (self.last_phrase.pile, &self.last_phrase.after, self.last_phrase.amount) {
            // "divide by 3, which makes 13"
            _ if operation.is_some_and(gives_it) => Said::leaving(vec![number]),
            (Some(PileName::NumberOrSize(_)), ..) => {
                Said { pile: Some(PileName::NumberOrSize(number)), ..Said::default() }
            }
            (Some(_), ..) => Said { pile: Some(PileName::Number(number)), ..Said::default() },
            (_, Some(_), None) if self.moves.last().is_some_and(|last| last.amount.is_none()) => {
                Said { after: Some(vec![number]), ..Said::default() }
            }
            _ => Said {
                is_worded: self.has_words(),
                amount: operation.map(|amount| amount.again(number)).or(said.amount),
                ..said.clone()
            },
        }
    }

    fn into_moves(mut self, position: &Position) -> Option<Moves> {
        let count = self.moves.len();
        if self.stated_count.is_some_and(|stated| stated != count as u64) {
            return None;
        }
        let forwards = (1..count).map(|at| (at, at - 1, true));
        for (at, neighbour, is_earlier) in forwards.chain((1..count).rev().map(|at| (at - 1, at, false))) {
            let lender = self.moves[neighbour].clone();
            let said = &mut self.moves[at];
            // In "take 2 or pile 3" neither half is a move, so neither can lend.
            if !lender.has_change() || !lender.has_place() && position.piles().len() > 1 {
                continue;
            }
            if !said.has_change() && said.has_place() && is_earlier != self.is_pile_first {
                said.amount = lender.amount;
                said.is_worded = lender.is_worded;
            } else if !said.has_place() && is_earlier == self.is_pile_first {
                (said.pile, said.before, said.is_worded) =
                    (lender.pile, lender.before, said.is_worded || lender.is_worded);
            }
        }
        let is_any = matches!(self.moves[..], [Said { pile: Some(PileName::Which(Which::Any)), .. }]);
        let proposals = |changes: Vec<Change>| changes.into_iter().map(Proposal::from).collect();
        let readings = |said: &Said| {
            let [further, remote] = other_meanings(said, position);
            let with_others = move |plain| Readings {
                plain: proposals(plain),
                further: proposals(further.clone()),
                remote: proposals(remote.clone()),
            };
            Some(meaning(said, position)?.into_iter().map(with_others))
        };
        let each: Vec<_> = self.moves.iter().map(readings).collect::<Option<_>>()?;
        let are_alternatives = is_any || (self.has_or && !self.has_and);
        Some(Moves { each: each.into_iter().flatten().collect(), are_alternatives })
    }
}
