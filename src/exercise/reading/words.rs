//! Typed text as words, without the differences that do not matter.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::latex::printed;
use crate::text::signs::as_seen;

/// The mark that negates a sign, as in ≠ and ∉.
const STROKE: char = '\u{338}';

/// Runs of letters, numbers and signs, each followed by a space. A line ends in a semicolon.
pub fn words(text: &str) -> String {
    let folded = folded(text);
    let is_list = folded.trim().contains('\n');
    let mut words = String::with_capacity(2 * folded.len() + 2);
    for (index, line) in folded.trim().lines().enumerate() {
        words.push_str(if index == 0 { "" } else { "; " });
        add_line(if is_list { without_bullet(line.trim()) } else { line }, &mut words);
    }
    words
}

/// Without case, accents or quotes.
fn folded(text: &str) -> String {
    let is_kept = |sign: &char| !matches!(sign, '"' | '\'' | '`' | '´' | '«' | '»' | '‘'..='„');
    let mut text = printed(text);
    for (typed, meant) in [("!=", "¬="), ("<>", "¬="), ("=/=", "¬="), ("ⁿ", "^n"), ("ᵏ", "^k")] {
        if text.contains(typed) {
            text = text.replace(typed, meant).into();
        }
    }
    if text.is_ascii() {
        return text.chars().filter(is_kept).map(|sign| sign.to_ascii_lowercase()).collect();
    }
    let mut seen = String::with_capacity(text.len());
    for sign in as_seen(&text).nfc() {
        // Stripped of their marks, ≠ would be =, and the ending of 1-й would be "and".
        if std::iter::once(sign).nfd().any(|part| part == STROKE) {
            seen.push('¬');
        }
        seen.push(if matches!(sign, 'й' | 'Й') { 'j' } else { sign });
    }
    let bare = seen.nfd().filter(|&sign| !is_combining_mark(sign)).flat_map(char::to_lowercase);
    bare.map(|letter| if letter == 'đ' { 'd' } else { letter }).filter(is_kept).collect()
}

pub fn without_bullet(line: &str) -> &str {
    let unnumbered =
        line.strip_prefix(|sign: char| sign.is_ascii_digit()).and_then(|rest| rest.strip_prefix(". "));
    unnumbered.or_else(|| line.strip_prefix(['-', '*', '•'])?.strip_prefix(' ')).unwrap_or(line)
}

fn add_line(mut rest: &str, words: &mut String) {
    let mut follows_word = false;
    while let Some(first) = rest.chars().next() {
        let (word, after) = rest.split_at(word_length(rest, first));
        let is_dash = matches!(word, "-" | "‐" | "‑" | "‒" | "–" | "—" | "−" | "_");
        match after.chars().next() {
            _ if first.is_whitespace() || matches!(first, '#' | '№') => {}
            Some(next)
                if is_dash && follows_word && next.is_alphabetic() && !is_a_difference(words, after) => {}
            // A minus, which is no mere pause.
            Some(next) if is_dash && first != '_' && !follows_word && next.is_alphanumeric() => {
                words.push_str("− ")
            }
            _ if is_dash && first != '_' => words.push_str("- "),
            _ => words.extend([word, " "]),
        }
        rest = after;
        follows_word = first.is_alphanumeric() || first == ')';
    }
}

/// True for the dash of `a-b`, which is no hyphen. `words` ends before it, and `after` follows it.
fn is_a_difference(words: &str, after: &str) -> bool {
    let is_a_letter = |word: Option<&str>| word.is_some_and(|word| word.len() == 1 && word >= "a");
    is_a_letter(words.trim_end().rsplit(' ').next())
        && is_a_letter(after.split(|sign: char| !sign.is_alphabetic()).next())
}

fn word_length(text: &str, first: char) -> usize {
    let run = |text: &str, fits: fn(char) -> bool| text.find(|sign| !fits(sign)).unwrap_or(text.len());
    let digits = |text: &str| run(text, |sign| sign.is_ascii_digit());
    match first {
        '0'..='9' => {
            let whole = digits(text);
            let fraction = text[whole..].strip_prefix('.').map_or(0, digits);
            whole + if fraction > 0 { 1 + fraction } else { 0 }
        }
        '.' => run(text, |sign| sign == '.'),
        '-' | '=' | '–' | '—' => {
            let shaft = run(text, |sign| matches!(sign, '-' | '=' | '–' | '—'));
            shaft + usize::from(text[shaft..].starts_with('>'))
        }
        _ if first.is_alphabetic() => run(text, char::is_alphabetic),
        _ => first.len_utf8(),
    }
}
