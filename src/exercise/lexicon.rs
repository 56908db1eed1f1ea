//! Turns typed text into tokens, by the `read-…` word lists of every language at once.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::game::Status;
use crate::language::Language;
use crate::numbers::{self, Flaw};

/// Longer text is no answer of any form, and is not worth normalising.
const LONGEST_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Status(Status),
    /// A player, by the status that the position has if he wins.
    Player(Status),
    NoMove,
    Take,
    Objects,
    From,
    Pile,
    Leaving,
    Ordinal(u64),
    Number(u64),
    Comma,
    Filler,
    /// In no list, or in two with different meanings.
    Unknown,
}

pub static STATUS_WORDS: LazyLock<Lexicon> = LazyLock::new(|| {
    Lexicon::of(&[
        ("read-win", Token::Status(Status::Win)),
        ("read-loss", Token::Status(Status::Loss)),
        ("read-first-player", Token::Player(Status::Win)),
        ("read-second-player", Token::Player(Status::Loss)),
        ("read-status-filler", Token::Filler),
    ])
});

pub static MOVE_WORDS: LazyLock<Lexicon> = LazyLock::new(|| {
    Lexicon::of(&[
        ("read-none", Token::NoMove),
        ("read-take", Token::Take),
        ("read-objects", Token::Objects),
        ("read-from", Token::From),
        ("read-pile", Token::Pile),
        ("read-leaving", Token::Leaving),
        ("read-first", Token::Ordinal(1)),
        ("read-second", Token::Ordinal(2)),
        ("read-third", Token::Ordinal(3)),
        ("read-fourth", Token::Ordinal(4)),
        ("read-fifth", Token::Ordinal(5)),
        ("read-move-filler", Token::Filler),
    ])
});

#[derive(Default)]
pub struct Lexicon {
    phrases: HashMap<Vec<String>, Token>,
    most_words: usize,
}

impl Lexicon {
    fn of(lists: &[(&str, Token)]) -> Self {
        let mut lexicon = Self::default();
        for language in Language::all() {
            for &(id, token) in lists {
                for phrase in language.render(id, []).split(',').map(words) {
                    lexicon.most_words = lexicon.most_words.max(phrase.len());
                    let meaning = lexicon.phrases.entry(phrase).or_insert(token);
                    if *meaning != token {
                        *meaning = Token::Unknown;
                    }
                }
            }
        }
        lexicon
    }

    /// The longest phrase wins. Fillers are dropped.
    pub fn tokens(&self, text: &str) -> Vec<Token> {
        if text.len() > LONGEST_BYTES {
            return vec![Token::Unknown];
        }
        let words = words(text);
        let mut rest = &words[..];
        let mut tokens = Vec::new();
        while let Some(word) = rest.first() {
            let mut lengths = (1..=rest.len().min(self.most_words)).rev();
            let phrase = lengths.find_map(|length| Some((length, *self.phrases.get(&rest[..length])?)));
            let (length, token) = phrase.unwrap_or_else(|| (1, literal(word)));
            tokens.extend((token != Token::Filler).then_some(token));
            rest = &rest[length..];
        }
        tokens
    }
}

fn literal(word: &str) -> Token {
    match numbers::typed(word) {
        Ok(number) => Token::Number(number),
        // Readable, and more than any pile holds.
        Err(Flaw::TooLarge) => Token::Number(u64::MAX),
        Err(_) if word == "," => Token::Comma,
        Err(_) => Token::Unknown,
    }
}

/// Runs of letters, numbers, and single other signs; without case, accents, quotes or a final stop.
fn words(text: &str) -> Vec<String> {
    let plain = |letter| if letter == 'đ' { 'd' } else { letter };
    let folded = text.nfd().filter(|&sign| !is_combining_mark(sign)).flat_map(char::to_lowercase).map(plain);
    let folded: String = folded.filter(|sign| !"\"'«»“”„‘’\u{200b}\u{feff}".contains(*sign)).collect();
    let mut rest = folded.trim_end_matches(|sign: char| sign.is_whitespace() || ".!".contains(sign));

    let mut words = Vec::new();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '0'..='9' => rest.find(|sign: char| !sign.is_ascii_digit() && sign != '.'),
            _ if first.is_alphabetic() => rest.find(|sign: char| !sign.is_alphabetic()),
            _ => Some(first.len_utf8()),
        };
        let (word, after) = rest.split_at(length.unwrap_or(rest.len()));
        // Before a digit a dash is a minus, which must not be dropped.
        let hyphen = "-‐‑–—_".contains(first)
            && after.trim_start().starts_with(char::is_alphabetic)
            && !words.is_empty();
        if !(first.is_whitespace() || hyphen || ":=#№{}".contains(first)) {
            words.push(word.to_owned());
        }
        rest = after;
    }
    words
}
