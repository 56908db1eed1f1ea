//! Signs that keyboards and word processors put into text, and that its writer does not see.

use std::borrow::Cow;

/// With full-width signs as their ASCII twins, and without invisible marks.
///
/// Unicode's own compatibility form would also turn 1100₂ into 11002.
pub fn as_seen(text: &str) -> Cow<'_, str> {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    let seen = |sign: char| match sign {
        '！'..='～' => char::from_u32(u32::from(sign) - FULL_WIDTH_OFFSET),
        '\u{3000}' => Some(' '),
        '、' => Some(','),
        '。' => Some('.'),
        '\u{ad}' | '\u{61c}' | '\u{feff}' | '\u{200b}'..='\u{200f}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
        _ => Some(sign),
    };
    if text.is_ascii() || text.chars().all(|sign| seen(sign) == Some(sign)) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.chars().filter_map(seen).collect())
}
