//! Turns typed text into tokens, by the `read-…` word lists of every language at once.

use std::ops::Range;

use foldhash::HashMap;

use super::tokens::{Token, Which};
use super::words::words;
use crate::text::language::Language;

/// A longer text is not read as words. That keeps the time for any text within a constant.
pub const LONGEST_BYTES: usize = 16 << 10;
/// In letters. A shorter word is one slip away from too many others.
const FORGIVEN_FROM: usize = 6;
const LONGEST_WORD_BYTES: usize = 48;

pub struct Lexicon {
    languages: Vec<Vocabulary>,
    of_digits: fn(&str) -> Token,
}

/// Tokens that know which words they came from, so that another lexicon can read those again.
pub struct Lexed<'a> {
    pub tokens: Vec<Token>,
    places: Vec<Range<usize>>,
    words: &'a str,
}

impl<'a> Lexed<'a> {
    /// The words of these tokens, with the fillers among and after them. From 0, also those before them.
    pub fn words(&self, tokens: Range<usize>) -> &'a str {
        match tokens.start {
            _ if tokens.is_empty() => "",
            0 => &self.words[..self.start_of(tokens.end)],
            first => &self.words[self.start_of(first)..self.start_of(tokens.end)],
        }
    }

    /// All the words that stand between two tokens. None stands for the start of the text.
    pub fn words_between(&self, earlier: Option<usize>, later: usize) -> &'a str {
        &self.words[earlier.map_or(0, |earlier| self.places[earlier].end)..self.start_of(later)]
    }

    fn start_of(&self, token: usize) -> usize {
        self.places.get(token).map_or(self.words.len(), |place| place.start)
    }
}

#[derive(Default)]
struct Vocabulary {
    /// None for words that only begin a phrase.
    phrases: HashMap<String, Option<Token>>,
    stems: HashMap<String, Token>,
    /// Each long word, whole and less any one letter. Two words one slip apart share such a form.
    slips: HashMap<String, Token>,
    /// The same for long stems.
    stem_slips: HashMap<String, Token>,
    /// A stem with a slip is known only by one of these after it. Else "программа" would be "проигр…".
    endings: Vec<String>,
}

impl Lexicon {
    pub fn of(lists: &[&[(&str, Token)]], of_digits: fn(&str) -> Token) -> Self {
        let vocabulary = |language: &Language| {
            let endings = language.render("read-endings", &[]);
            let endings = endings.split_terminator(',').map(|ending| words(ending).trim_end().to_owned());
            let mut vocabulary = Vocabulary { endings: endings.collect(), ..Vocabulary::default() };
            for &(id, token) in lists.iter().copied().flatten() {
                language
                    .render(id, &[])
                    .split_terminator(',')
                    .for_each(|entry| vocabulary.add(entry.trim(), token));
            }
            vocabulary
        };
        Self { languages: Language::all().iter().map(vocabulary).collect(), of_digits }
    }

    /// `words` comes from [`words`]. Fillers are dropped, and a long word may have one slip.
    pub fn lexed<'a>(&self, words: &'a str) -> Lexed<'a> {
        self.read(words, true)
    }

    /// Reads a short text, such as a header, and forgives no slip.
    pub fn exact_tokens(&self, text: &str) -> Vec<Token> {
        self.read(&words(text), false).tokens
    }

    /// Without accents, languages share words. So the one that reads furthest unaided comes first.
    fn read<'a>(&self, words: &'a str, forgives: bool) -> Lexed<'a> {
        let mut best = (usize::MAX, Lexed { tokens: Vec::new(), places: Vec::new(), words });
        for first in &self.languages {
            if best.0 > 0 {
                best =
                    std::cmp::min_by_key(best, self.read_in(first, words, forgives), |&(unread, _)| unread);
            }
        }
        settled(&best.1)
    }

    /// With the length of the text from the first word that only another language knows.
    fn read_in<'a>(&self, first: &Vocabulary, words: &'a str, forgives: bool) -> (usize, Lexed<'a>) {
        let mut lexed = Lexed { tokens: Vec::with_capacity(8), places: Vec::with_capacity(8), words };
        let mut unread = 0;
        let mut rest = words;
        while let Some(word) = beginnings(rest).next() {
            let bare = word.trim_end();
            let literal = || {
                let digits =
                    || bare.starts_with(|sign: char| sign.is_ascii_digit()).then(|| (self.of_digits)(bare));
                Token::of_sign(bare).or_else(digits).map(|token| (word, token))
            };
            let (phrase, token) = first.longest(rest).or_else(literal).unwrap_or_else(|| {
                let known = self.languages.iter().find_map(|other| other.longest(rest));
                unread = unread.max(if known.is_some() { rest.len() } else { 0 });
                known.unwrap_or_else(|| (word, if forgives { self.misspelt(bare) } else { Token::Unknown }))
            });
            let start = words.len() - rest.len();
            lexed.tokens.push(token);
            lexed.places.push(start..start + phrase.len());
            rest = &rest[phrase.len()..];
        }
        (unread, lexed)
    }

    /// A slip is forgiven where just one meaning fits it.
    fn misspelt(&self, word: &str) -> Token {
        let meanings: Vec<Token> = self.languages.iter().flat_map(|language| language.near(word)).collect();
        match meanings[..] {
            [first, ref others @ ..] if others.iter().all(|&other| other == first) => first,
            _ => Token::Unknown,
        }
    }
}

impl Vocabulary {
    /// `entry` is a phrase, a stem with a star after it, or `word = number`.
    fn add(&mut self, entry: &str, token: Token) {
        let (entry, token) = match (entry.split_once(" = ").map(|(word, value)| (word, value.parse())), token)
        {
            (Some((word, Ok(value))), Token::Spelled(_)) => (word, Token::Spelled(value)),
            (Some((word, Ok(value))), Token::Scale(_)) => (word, Token::Scale(value)),
            (Some((word, Ok(value))), Token::Factor(_)) => (word, Token::Factor(value)),
            (Some((word, Ok(value))), _) => (word, Token::Which(Which::Ordinal(value))),
            (None, Token::Letter(_)) => (entry, entry.chars().next().map_or(token, Token::Letter)),
            _ => (entry, token),
        };
        if let Some(stem) = entry.strip_suffix('*') {
            let stem = words(stem).trim_end().to_owned();
            // Any ending makes it a letter longer.
            if stem.chars().count() + 1 >= FORGIVEN_FROM {
                add_slips(&mut self.stem_slips, &stem, token);
            }
            self.stems.insert(stem, token);
            return;
        }
        let phrase = words(entry);
        for beginning in beginnings(&phrase) {
            self.phrases.entry(beginning.to_owned()).or_default();
        }
        let word = phrase.trim_end();
        if word.chars().count() >= FORGIVEN_FROM && !word.contains(' ') {
            add_slips(&mut self.slips, word, token);
        }
        self.phrases.insert(phrase, Some(token));
    }

    fn longest<'a>(&self, words: &'a str) -> Option<(&'a str, Token)> {
        let known = beginnings(words).map_while(|phrase| Some((phrase, *self.phrases.get(phrase)?)));
        known.filter_map(|(phrase, token)| Some((phrase, token?))).last().or_else(|| {
            let word = beginnings(words)
                .next()
                .filter(|word| !self.stems.is_empty() && word.len() < LONGEST_WORD_BYTES)?;
            word.char_indices().rev().find_map(|(end, _)| Some((word, *self.stems.get(&word[..end])?)))
        })
    }

    /// The meanings of all the words that are one slip away.
    fn near(&self, word: &str) -> Vec<Token> {
        if word.len() >= LONGEST_WORD_BYTES {
            return Vec::new();
        }
        let whole = with_one_letter_less(word).filter_map(|form| self.slips.get(&form));
        let stems = self.endings.iter().filter_map(|ending| word.strip_suffix(ending));
        let by_stem = stems.flat_map(with_one_letter_less).filter_map(|form| self.stem_slips.get(&form));
        whole.chain(by_stem).copied().collect()
    }
}

/// A form that two meanings share is in doubt.
fn add_slips(slips: &mut HashMap<String, Token>, word: &str, token: Token) {
    for form in with_one_letter_less(word) {
        let meaning = slips.entry(form).or_insert(token);
        *meaning = if *meaning == token { token } else { Token::Doubt };
    }
}

/// The word itself comes last.
fn with_one_letter_less(word: &str) -> impl Iterator<Item = String> {
    let less =
        word.char_indices().map(|(at, letter)| [&word[..at], &word[at + letter.len_utf8()..]].concat());
    less.chain([word.to_owned()])
}

/// The first word, the first two words, and so on.
fn beginnings(words: &str) -> impl Iterator<Item = &str> {
    words.bytes().enumerate().filter(|&(_, byte)| byte == b' ').map(|(space, _)| &words[..=space])
}

/// Settles what a word means only with its neighbours.
fn settled<'a>(raw: &Lexed<'a>) -> Lexed<'a> {
    use Token::*;
    let mut rest = &raw.tokens[..];
    let mut tokens = Vec::with_capacity(rest.len());
    let mut places = Vec::with_capacity(rest.len());
    let mut depth = 0_usize;
    loop {
        let at = raw.tokens.len() - rest.len();
        let (token, used) = match (tokens.last(), rest) {
            (_, []) => return Lexed { tokens, places, words: raw.words },
            (_, [Comma, Relative | With, ..] | [Filler | Relative, ..]) => (None, 1),
            (_, &[Spelled(tens @ 20..), Spelled(units @ 1..10), ..]) if tens % 10 == 0 => {
                (Some(Number(tens + units)), 2)
            }
            // "the bigger one"
            (Some(Which(_)), [Spelled(1), after @ ..]) if after.first() != Some(&Objects) => {
                (Some(Pile(false)), 1)
            }
            (_, &[Spelled(number), ..]) => (Some(Number(number)), 1),
            (_, &[Number(number), OrdinalEnding, ..]) => {
                (Some(Which(super::tokens::Which::Ordinal(number))), 2)
            }
            // In "2-я куча", the ending is also the word for "I".
            (_, &[Number(number), Me, Pile(_) | Objects, ..] | &[Number(number), Me]) => {
                (Some(Which(super::tokens::Which::Ordinal(number))), 2)
            }
            // The "2)" of a numbered list.
            (
                None | Some(Semicolon | Comma | Stop | Colon | Pile(_) | Which(_)),
                [Number(1..10), Close, _, ..],
            ) if depth == 0 => (Some(Semicolon), 2),
            (Some(Pile(_) | Take | Leave), [Colon | Equals, Number(_), ..]) => (None, 1),
            (last, [With, ..]) if !matches!(last, Some(Pile(_))) => (None, 1),
            (_, [Classifier, Unknown, ..]) => (Some(Objects), 2),
            (_, [Classifier, ..]) => (Some(Objects), 1),
            (_, [Unknown, ..]) if matches!(raw.tokens[..at], [.., Number(_) | Spelled(_)]) => (Some(Noun), 1),
            (_, &[token, ..]) => (Some(token), 1),
        };
        depth = (depth + usize::from(token == Some(Open))).saturating_sub(usize::from(token == Some(Close)));
        tokens.extend(token);
        places.extend(token.map(|_| raw.places[at].start..raw.places[at + used - 1].end));
        rest = &rest[used..];
    }
}
