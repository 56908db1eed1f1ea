//! Turns typed text into tokens, by the `read-…` word lists of every language at once.

use std::sync::LazyLock;

use foldhash::HashMap;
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
    /// A player, by the status that the position has if that player wins.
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
        ("read-draw", Token::Status(Status::Draw)),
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
    /// None for words that only begin a phrase.
    phrases: HashMap<String, Option<Token>>,
}

impl Lexicon {
    fn of(lists: &[(&str, Token)]) -> Self {
        let mut lexicon = Self::default();
        for language in Language::all() {
            for &(id, token) in lists {
                language.render(id, &[]).split(',').for_each(|phrase| lexicon.add(&words(phrase), token));
            }
        }
        lexicon
    }

    fn add(&mut self, phrase: &str, token: Token) {
        for beginning in beginnings(phrase) {
            self.phrases.entry(beginning.to_owned()).or_default();
        }
        let meaning = self.phrases.entry(phrase.to_owned()).or_default();
        *meaning = Some(if meaning.is_none_or(|known| known == token) { token } else { Token::Unknown });
    }

    /// The longest phrase wins. Fillers are dropped.
    pub fn tokens(&self, text: &str) -> Vec<Token> {
        if text.len() > LONGEST_BYTES {
            return vec![Token::Unknown];
        }
        let words = words(text);
        let mut rest = &words[..];
        let mut tokens = Vec::with_capacity(8);
        while let Some(word) = beginnings(rest).next() {
            let known = beginnings(rest).map_while(|phrase| Some((phrase, *self.phrases.get(phrase)?)));
            let longest = known.filter_map(|(phrase, token)| Some((phrase, token?))).last();
            let (phrase, token) = longest.unwrap_or_else(|| (word, literal(word.trim_end())));
            tokens.extend((token != Token::Filler).then_some(token));
            rest = &rest[phrase.len()..];
        }
        tokens
    }
}

/// The first word, the first two words, and so on.
fn beginnings(words: &str) -> impl Iterator<Item = &str> {
    words.bytes().enumerate().filter(|&(_, byte)| byte == b' ').map(|(space, _)| &words[..=space])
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

/// Without case, accents or quotes.
fn folded(text: &str) -> String {
    let is_kept = |sign: &char| !matches!(sign, '"' | '\'' | '«' | '»' | '‘'..='„' | '\u{200b}' | '\u{feff}');
    if text.is_ascii() {
        return text.chars().filter(is_kept).map(|sign| sign.to_ascii_lowercase()).collect();
    }
    let bare = text.nfd().filter(|&sign| !is_combining_mark(sign)).flat_map(char::to_lowercase);
    bare.map(|letter| if letter == 'đ' { 'd' } else { letter }).filter(is_kept).collect()
}

/// Runs of letters, numbers, and single other signs, each followed by a space. A final stop is dropped.
fn words(text: &str) -> String {
    let folded = folded(text);
    let mut rest = folded.trim_end_matches(|sign: char| sign.is_whitespace() || matches!(sign, '.' | '!'));

    let mut words = String::with_capacity(2 * rest.len());
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '0'..='9' => rest.find(|sign: char| !sign.is_ascii_digit() && sign != '.'),
            _ if first.is_alphabetic() => rest.find(|sign: char| !sign.is_alphabetic()),
            _ => Some(first.len_utf8()),
        };
        let (word, after) = rest.split_at(length.unwrap_or(rest.len()));
        // Before a digit a dash is a minus, which must not be dropped.
        let hyphen = matches!(first, '-' | '‐'..='—' | '_')
            && after.trim_start().starts_with(char::is_alphabetic)
            && !words.is_empty();
        if !(first.is_whitespace() || hyphen || matches!(first, ':' | '=' | '#' | '№' | '{' | '}')) {
            words.extend([word, " "]);
        }
        rest = after;
    }
    words
}
