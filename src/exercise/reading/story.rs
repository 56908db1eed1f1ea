//! A whole game as it is told: its moves in order, perhaps with the players' names and the winner.

use unicode_normalization::UnicodeNormalization;

use super::latex::printed;
use super::remarks::Subject;
use super::status;
use super::tokens::Token::{self, *};
use super::vocabulary::{MOVE_WORDS, STATUS_WORDS};
use super::words::without_bullet;
use crate::game::Status;
use crate::games::Position;
use crate::solve::Line;
use crate::text::numbers::all_digits;
use crate::text::signs::as_seen;

/// In words. "whoever goes first" has three.
const LONGEST_NAME: usize = 4;
/// In words, with its name.
const LONGEST_VERDICT: usize = 8;

pub struct Story {
    /// Each move as its own text, without the name of its player.
    pub turns: Vec<String>,
    /// The result for the player who began, if the story tells it.
    pub result: Option<Status>,
}

#[derive(Clone, PartialEq)]
enum Name {
    /// By the status that the start has if that player wins.
    Player(Status),
    /// "I" or "you". One story may have both.
    Me,
    /// "he" may be either player, and a different one each time.
    They,
    /// Any other name, in lower case.
    Own(String),
}

/// None if the names do not take turns.
pub fn story(text: &str, start: &Position) -> Option<Story> {
    let has_one_pile = start.piles().len() == 1 && !start.game().rules().traits().splits;
    let text = as_seen(&printed(text)).nfc().collect::<String>().replace("->", "→");
    let (text, verdict) = without_the_verdict(text.trim().trim_end_matches(['.', '!']));
    let mut names: Vec<Option<Name>> = Vec::new();
    let mut turns: Vec<String> = Vec::new();
    // Two more than a game may have, since the first piece may be its start.
    for piece in pieces(text, has_one_pile).into_iter().take(Line::LONGEST + 2) {
        let (name, turn) = without_the_name(piece, has_one_pile);
        match turns.last_mut() {
            _ if turn.is_empty() && name.is_none() => {}
            // "take 2, leaving 8" is one move.
            Some(last) if name.is_none() && says_what_is_left(last, turn) => last.extend([", ", turn]),
            _ => {
                names.push(name);
                turns.push(turn.to_owned());
            }
        }
    }
    let result = match verdict {
        Some((name, status)) => {
            Some(if side_of(name.as_ref(), &names)? == 0 { status } else { status.other() })
        }
        None => None,
    };
    take_turns(&names).then_some(Story { turns, result })
}

fn pieces(text: &str, has_one_pile: bool) -> Vec<&str> {
    let has_words = text.contains(char::is_alphabetic);
    if text.contains([';', '\n']) {
        text.lines().flat_map(|line| without_bullet(line.trim()).split(';')).collect()
    } else if has_one_pile && text.matches('-').count() > 1 && text.split('-').map(str::trim).all(all_digits)
    {
        text.split('-').collect()
    } else if text.matches('→').count() > 1
        && text.split('→').all(|piles| !has_one_pile || !piles.contains(','))
    {
        text.split('→').collect()
    } else if text.matches(')').count() > 1 {
        text.split_inclusive(')').collect()
    } else if has_one_pile && text.split_whitespace().all(all_digits) {
        text.split_whitespace().collect()
    } else if has_words {
        let clauses = text.split(',').flat_map(|clause| clause.split(". "));
        clauses.flat_map(|clause| clause.split(" then ")).collect()
    } else if has_one_pile {
        text.split(',').collect()
    } else {
        vec![text]
    }
}

/// The places at which the words of a text begin.
fn word_starts(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    let begins_a_word = |&at: &usize| at == 0 || text[..at].ends_with([' ', ':', ',', '\n']);
    text.char_indices().filter(|(_, sign)| !sign.is_whitespace()).map(|(at, _)| at).filter(begins_a_word)
}

/// Takes "Bob wins" or "and loses" off the end. The status is that of the player named, or else of the last to move.
fn without_the_verdict(text: &str) -> (&str, Option<(Option<Name>, Status)>) {
    let starts: Vec<usize> = word_starts(text).rev().take(LONGEST_VERDICT).collect();
    let verdict = |words: &str| {
        let tokens = STATUS_WORDS.exact_tokens(words);
        if !tokens.iter().any(|token| matches!(token, Verdict(_))) {
            return None;
        }
        let ruling = status::ruling(&tokens)?;
        let name = match ruling.subject {
            Subject::Nobody => None,
            Subject::Me => Some(Name::Me),
            Subject::They => Some(Name::They),
            Subject::Player(_) if tokens.contains(&Opponent) => return None,
            // The claim is already about the player who began.
            Subject::Player(_) => Some(Name::Player(Status::Win)),
        };
        Some((name, ruling.claim.status))
    };
    let Some((start, (name, status))) = starts.iter().rev().find_map(|&at| Some((at, verdict(&text[at..])?)))
    else {
        return (text, None);
    };
    // An own name stands before the verdict, and "A" has been taken for an article.
    let first_word = text[start..].split(' ').next().and_then(|word| own_name(word, false));
    let earlier = word_starts(&text[..start]).next_back();
    let word_before = earlier.and_then(|at| Some((at, own_name(text[at..start].trim(), false)?)));
    match (name, first_word, word_before) {
        (None, Some(own), _) => (&text[..start], Some((Some(own), status))),
        (None, None, Some((at, own))) => (&text[..at], Some((Some(own), status))),
        (name, ..) => (&text[..start], Some((name, status))),
    }
}

fn without_the_name(piece: &str, has_one_pile: bool) -> (Option<Name>, &str) {
    let piece = without_links(piece.trim_matches([' ', ',', '\r']));
    let ends: Vec<usize> = word_starts(piece).skip(1).take(LONGEST_NAME).collect();
    let named = ends.iter().rev().find_map(|&end| {
        let (words, turn) = piece.split_at(end);
        Some((name(words, turn, has_one_pile)?, turn))
    });
    named.map_or((None, piece), |(name, turn)| (Some(name), turn))
}

/// Without "and", "then" or "so" at either end.
fn without_links(mut piece: &str) -> &str {
    let is_a_link = |word: &str| {
        !word.contains(char::is_numeric) && matches!(MOVE_WORDS.exact_tokens(word)[..], [And | Then | So])
    };
    for _ in 0..2 {
        let (first, rest) = piece.split_once(' ').unwrap_or((piece, ""));
        piece = if is_a_link(first) { rest } else { piece };
        let (rest, last) = piece.rsplit_once(' ').unwrap_or(("", piece));
        piece = if is_a_link(last) { rest } else { piece }.trim_matches([' ', ',']);
    }
    piece
}

/// `words` stand before the `turn`.
fn name(words: &str, turn: &str, has_one_pile: bool) -> Option<Name> {
    let has_colon = words.trim_end().ends_with(':');
    let words = words.trim_end_matches([' ', ':', '-', '–', '—']);
    let as_a_move = MOVE_WORDS.exact_tokens(words);
    // "second" may name a pile, and "first" may say when.
    let is_a_player = match as_a_move[..] {
        [Which(_)] => {
            let turn = MOVE_WORDS.exact_tokens(turn);
            let names_a_pile = turn.iter().any(|token| matches!(token, Pile(_) | From));
            !matches!(turn.first(), Some(Pile(_) | Objects | Me | Move)) && (has_one_pile || names_a_pile)
        }
        _ => matches!(as_a_move[..], [Me | Opponent | They]),
    };
    match STATUS_WORDS.exact_tokens(words)[..] {
        [Player(status)] if is_a_player => Some(Name::Player(status)),
        [Me] if is_a_player => Some(Name::Me),
        [They | Opponent] if is_a_player => Some(Name::They),
        _ => own_name(words, has_colon),
    }
}

/// One word that means nothing in a move. Only a capital or a colon shows that it is a name.
fn own_name(word: &str, has_colon: bool) -> Option<Name> {
    let looks_like_one =
        word.chars().all(char::is_alphabetic) && (has_colon || word.starts_with(char::is_uppercase));
    let is_a_name = looks_like_one
        && match (word.chars().count(), &MOVE_WORDS.exact_tokens(word)[..]) {
            (0, _) | (_, [Me]) => false,
            // "A" and "An" are names here, and no articles.
            (1, _) | (2, []) | (_, [Unknown]) => true,
            _ => false,
        };
    is_a_name.then(|| Name::Own(word.to_lowercase()))
}

fn says_what_is_left(last: &str, turn: &str) -> bool {
    let has_words = |text: &str| text.contains(char::is_alphabetic);
    let is_leaving = |token: &Token| *token == Leave;
    if !has_words(last) || !has_words(turn) {
        return false;
    }
    let last = MOVE_WORDS.exact_tokens(last);
    let turn = MOVE_WORDS.exact_tokens(turn);
    !last.iter().any(is_leaving)
        && matches!(turn[..], [Leave, ..] | [Number(_), Leave] | [Number(_), Objects, Leave])
}

/// 0 for the player who began, and 1 for the other. With no name, it is the one who moved last.
fn side_of(name: Option<&Name>, names: &[Option<Name>]) -> Option<usize> {
    let sides = |name: &Name| {
        [0, 1].map(|side| names.iter().skip(side).step_by(2).any(|other| other.as_ref() == Some(name)))
    };
    let place = |name: &Name| match sides(name) {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => None,
    };
    match name {
        None => Some(names.len().checked_sub(1)? % 2),
        Some(Name::Player(_)) => Some(0),
        Some(Name::Me) if sides(&Name::Me) == [false, false] => Some(0),
        Some(Name::They) => Some(1 - place(&Name::Me)?),
        Some(own) => place(own),
    }
}

/// True if each name keeps to one side, and each side to one name of each kind.
fn take_turns(names: &[Option<Name>]) -> bool {
    let mut own_names: [Option<&Name>; 2] = [None, None];
    let mut keeps_its_side = |at: usize, name| match name {
        &Name::Player(status) => at.is_multiple_of(2) == (status == Status::Win),
        Name::Me | Name::They => true,
        own => *own_names[at % 2].get_or_insert(own) == own && own_names[1 - at % 2] != Some(own),
    };
    let all_keep =
        names.iter().enumerate().all(|(at, name)| name.as_ref().is_none_or(|name| keeps_its_side(at, name)));
    // An unknown word is a name only if every move has one.
    let has_own_names = names.iter().any(|name| matches!(name, Some(Name::Own(_))));
    all_keep && !(has_own_names && names.contains(&None))
}
