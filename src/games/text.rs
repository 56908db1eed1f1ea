//! Which game a `ruleset` stands for: a name, an octal code or a description.

use super::described::Described;
use super::mistake::{Mistake, likely};
use super::names::{Meaning, NAMES};
use super::octal::{CODE_DIGITS, Octal};
use crate::error::{Result, excerpt};
use crate::text::language::phrase;
use crate::text::numbers::all_digits;

pub fn ruleset(text: &str) -> Result<Meaning> {
    let column = text.chars().take_while(|sign| sign.is_whitespace()).count() + 1;
    if let Some((whole, digits)) = text
        .trim()
        .split_once(['.', ','])
        .filter(|(whole, digits)| whole.len() <= 1 && all_digits(&[*whole, digits].concat()))
    {
        return Ok(Meaning::Game(octal(whole, digits, column)?.into()));
    }
    match as_name(text) {
        Some((name, _)) if name == "nim" => Ok(named(&name, None, column)?),
        Some((name, argument)) => Ok(named(&name, argument, column)?),
        None => Ok(Meaning::Game(Described::new(text)?.into())),
    }
}

/// Words, in the spelling of the list, and perhaps what stands in brackets after them.
fn as_name(text: &str) -> Option<(String, Option<&str>)> {
    let (words, argument) = match text.trim().strip_suffix(')').and_then(|open| open.split_once('(')) {
        Some((words, argument)) => (words, Some(argument.trim())),
        None => (text, None),
    };
    let plain = words.to_lowercase().replace(['\'', '’', 'ʼ'], "");
    let words: Vec<&str> = plain
        .split(|sign: char| sign.is_whitespace() || "_-‐–".contains(sign))
        .filter(|word| !word.is_empty())
        .collect();
    // A description that is only words and hyphens, such as `-n` or `n-i`, begins with a short one.
    let is_name = words.first()?.chars().count() > 2
        && plain.trim().starts_with(char::is_alphabetic)
        && words.iter().all(|word| word.chars().all(char::is_alphabetic));
    let name = words.join("_");
    let is_listed = || NAMES.iter().any(|known| known.name.trim_end_matches("(k)") == name);
    let speaks_of_a_pile = words.contains(&"n") || argument.is_some_and(|argument| !all_digits(argument));
    (is_name && (!speaks_of_a_pile || is_listed())).then_some((name, argument))
}

fn named(name: &str, argument: Option<&str>, column: usize) -> Result<Meaning, Mistake> {
    let spellings = || NAMES.iter().map(|known| known.name);
    let Some(known) = NAMES.iter().find(|known| known.name.trim_end_matches("(k)") == name) else {
        let all = || phrase!("mistake-known-words", words = spellings().collect::<Vec<_>>().join(", "));
        let advice = likely(name, spellings()).unwrap_or_else(all);
        return Err(Mistake::at(column, phrase!("mistake-unknown-game", word = excerpt(name))).and(advice));
    };
    match (known.name.ends_with("(k)"), argument.map(str::parse)) {
        (false, None) => Ok((known.make)(0)),
        (true, Some(Ok(k @ 1..))) => Ok((known.make)(k)),
        (false, _) => Err(Mistake::at(column, phrase!("mistake-argument-count", word = name, count = 0))),
        (true, _) => Err(Mistake::at(column, phrase!("mistake-needs-number", word = name))),
    }
}

fn octal(whole: &str, digits: &str, column: usize) -> Result<Octal, Mistake> {
    let first_digit = column + whole.len() + 1;
    let digits = digits.trim_end_matches('0');
    if !matches!(whole, "" | "0" | "4") {
        return Err(Mistake::at(column, phrase!("mistake-octal")));
    }
    if let Some(place) = digits.find(['8', '9']) {
        return Err(Mistake::at(first_digit + place, phrase!("mistake-octal")));
    }
    if digits.len() > CODE_DIGITS {
        return Err(Mistake::at(first_digit + CODE_DIGITS, phrase!("mistake-long-code", most = CODE_DIGITS)));
    }
    let code: Vec<u8> = [if whole == "4" { 4 } else { 0 }]
        .into_iter()
        .chain(digits.bytes().map(|digit| digit - b'0'))
        .collect();
    Ok(Octal::named(&format!("{}.{digits:0<1}", code[0]), &code))
}
