//! Cuts a description into words, numbers and signs, without the differences that do not matter.

use winnow::combinator::{alt, preceded, repeat};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of, take_while};

use crate::games::mistake::Mistake;
use crate::text::language::phrase;

pub const LONGEST: usize = 2_000;
const DEEPEST: usize = 32;

pub const KEYWORDS: [&str; 10] = ["let", "win", "lose", "if", "for", "in", "set", "and", "or", "not"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    /// A keyword, an operator, or any other character.
    Sign,
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// The text in lower case, and in ASCII where a sign has a twin.
    pub text: String,
    pub column: usize,
    pub has_capital: bool,
}

/// The last token is the end.
pub fn tokens(text: &str) -> Result<Vec<Token>, Mistake> {
    let length = text.chars().take(LONGEST + 1).count();
    if length > LONGEST {
        return Err(Mistake::at(length, phrase!("mistake-too-long", most = LONGEST)));
    }
    let is_space = |sign: char| (sign.is_whitespace() && !is_line_break(sign)) || is_invisible(sign);
    let spaced = preceded(take_while(0.., is_space), token).with_taken();
    let found: Vec<_> = repeat(0.., spaced).parse_next(&mut &*text).unwrap_or_default();

    let mut tokens = Vec::new();
    let mut read = 0;
    let mut depth = 0_usize;
    for ((kind, text), taken) in found {
        let column = read + 1 + taken.chars().take_while(|&sign| is_space(sign)).count();
        read += taken.chars().count();
        depth = match &*text {
            "(" | "[" => depth + 1,
            ")" | "]" => depth.saturating_sub(1),
            _ => depth,
        };
        if depth > DEEPEST {
            return Err(Mistake::at(column, phrase!("mistake-too-deep", most = DEEPEST)));
        }
        tokens.push(Token { kind, text, column, has_capital: taken.chars().any(char::is_uppercase) });
    }
    tokens.push(Token { kind: Kind::End, text: String::new(), column: read + 1, has_capital: false });
    Ok(tokens)
}

fn token(input: &mut &str) -> Result<(Kind, String), EmptyError> {
    let word = (
        one_of(|sign: char| sign.is_alphabetic() || sign == '_'),
        take_while(0.., |sign: char| sign.is_alphanumeric() || sign == '_'),
    );
    let word = word.take().map(str::to_lowercase);
    let long_sign = alt((alt(("->", "−>", "–>")).value("->"), "..", "==", "!=", "<=", ">="));
    alt((
        word.map(|word| (if KEYWORDS.contains(&&*word) { Kind::Sign } else { Kind::Name }, word)),
        take_while(1.., '0'..='9').map(|digits: &str| (Kind::Number, digits.to_owned())),
        long_sign.map(|sign: &str| (Kind::Sign, sign.to_owned())),
        any.map(|sign| (Kind::Sign, ascii_twin(sign).map_or_else(|| sign.into(), str::to_owned))),
    ))
    .parse_next(input)
}

fn ascii_twin(sign: char) -> Option<&'static str> {
    Some(match sign {
        '−' | '–' => "-",
        '×' => "*",
        '≥' | '⩾' => ">=",
        '≤' | '⩽' => "<=",
        '≠' => "!=",
        '→' => "->",
        _ if is_line_break(sign) => ";",
        _ => return None,
    })
}

fn is_line_break(sign: char) -> bool {
    matches!(sign, '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// The tokens of one clause, spaced as the manual writes them.
pub fn tidy(tokens: &[Token]) -> String {
    let stands_apart = |token: &Token| {
        KEYWORDS.contains(&&*token.text)
            || ["->", "=", "==", "!=", "<", "<=", ">", ">="].contains(&&*token.text)
    };
    let mut text = tokens.first().map(|token| token.text.clone()).unwrap_or_default();
    for [before, token] in tokens.array_windows() {
        let is_word = |token: &Token| matches!(token.kind, Kind::Name | Kind::Number);
        let words_meet = is_word(token) && (is_word(before) || before.text == ")" || before.text == "]");
        if words_meet
            || before.text == ":"
            || before.text == ","
            || (stands_apart(before) || stands_apart(token)) && before.text != "("
        {
            text.push(' ');
        }
        text += &token.text;
    }
    text
}
