//! Finds the pupils' codes in any text, after mail, chats and keyboards have had their way with them.

use super::code::CODE_SIGNS;
use super::hand_in::{HandIn, MARK};

/// A code with the longest answers is shorter.
const MOST_SIGNS: usize = 27_000;
/// The mark, the homework, the pupil, the payload and the checksum.
const FIELDS: usize = 5;
/// Cyrillic letters, and the Latin ones that they look like.
const LOOK_ALIKES: (&str, &[u8]) = ("АВЕКМНОРСТУХ", b"ABEKMHOPCTYX");

pub struct Found {
    /// Where it begins in the text, in bytes.
    pub offset: usize,
    /// Its signs as a clean code has them.
    pub signs: String,
    /// None if it is damaged.
    pub hand_in: Option<HandIn>,
}

enum Sign {
    OfACode(char),
    /// White space, and what mail programs add where they break a line.
    Wrapping,
    Other,
}

impl Found {
    /// Enough of it to find it again.
    pub fn beginning(&self) -> String {
        let [homework, pupil, payload, _] = fields_of(&self.signs);
        format!("{MARK}-{homework:.6}-{pupil:.4}-{payload:.6}…")
    }

    /// The variant that it names for this homework, even if it is damaged.
    pub fn variant_in(&self, homework: &str) -> Option<usize> {
        let [own, variant, ..] = fields_of(&self.signs);
        // A code that is cut within the number would name another pupil.
        let has_whole_number = self.signs.matches('-').count() > 2;
        if own == homework && has_whole_number { variant.parse().ok() } else { None }
    }
}

/// In the order of the text.
pub fn find_codes(text: &str) -> impl Iterator<Item = Found> {
    let opening = format!("{MARK}-");
    let first_signs = text.char_indices().filter(|&(_, sign)| matches!(read(sign), Sign::OfACode('B')));
    first_signs.filter_map(move |(offset, _)| {
        let rest = &text[offset..];
        if !signs_in(rest).map(|(_, sign)| sign).take(opening.len()).eq(opening.chars()) {
            return None;
        }
        let (mut signs, end) = longest_reading(rest);
        let hand_in = HandIn::of_fields(&fields_of(&signs));
        if hand_in.is_none() {
            signs.truncate(signs_before_other_words(&rest[..end]));
            // Plain words can look like the mark too, as in "subtl-" or "вт 1-й".
            let is_inside_a_word =
                text[..offset].ends_with(char::is_alphabetic) && signs.matches('-').count() < 2;
            if is_inside_a_word || signs.len() <= opening.len() + 1 {
                return None;
            }
        }
        Some(Found { offset, signs, hand_in })
    })
}

fn read(sign: char) -> Sign {
    let capital = sign.to_uppercase().next().unwrap_or(sign);
    let latin = if capital.is_ascii() {
        capital
    } else {
        let place = LOOK_ALIKES.0.chars().position(|letter| letter == capital);
        place.map_or(capital, |place| LOOK_ALIKES.1[place].into())
    };
    match latin {
        'O' => Sign::OfACode('0'),
        'I' | 'L' => Sign::OfACode('1'),
        '-' | '‐'..='―' | '−' => Sign::OfACode('-'),
        '>' | '=' => Sign::Wrapping,
        _ if latin.is_whitespace() => Sign::Wrapping,
        _ if latin.is_ascii_alphanumeric() => Sign::OfACode(latin),
        _ => Sign::Other,
    }
}

/// The signs up to the first that no code has, each with the offset of its end.
fn signs_in(text: &str) -> impl Iterator<Item = (usize, char)> {
    let each = text.char_indices().map_while(|(offset, sign)| match read(sign) {
        Sign::OfACode(clean) => Some(Some((offset + sign.len_utf8(), clean))),
        Sign::Wrapping => Some(None),
        Sign::Other => None,
    });
    each.flatten()
}

/// As many signs as one code could have, and the offset of their end.
fn longest_reading(text: &str) -> (String, usize) {
    let mut signs = String::new();
    let mut end = 0;
    let mut dashes = 0;
    let mut in_this_field = 0;
    for (offset, sign) in signs_in(text).take(MOST_SIGNS) {
        if dashes == FIELDS - 1 && (sign == '-' || in_this_field == CODE_SIGNS) {
            break;
        }
        dashes += usize::from(sign == '-');
        in_this_field = if sign == '-' { 0 } else { in_this_field + 1 };
        signs.push(sign);
        end = offset;
    }
    (signs, end)
}

/// A damaged code has no clear end. A later word is taken to belong to it if it mixes letters and digits.
fn signs_before_other_words(text: &str) -> usize {
    let mut words = text.split(|sign| matches!(read(sign), Sign::Wrapping)).filter(|word| !word.is_empty());
    let goes_on = |word: &&str| {
        word.contains(char::is_numeric)
            && word.contains(char::is_alphabetic)
            && !word.to_uppercase().starts_with(MARK)
    };
    words.next().into_iter().chain(words.take_while(goes_on)).map(|word| word.chars().count()).sum()
}

/// Those after the mark. Any that are missing are empty.
fn fields_of(signs: &str) -> [String; FIELDS - 1] {
    let mut fields = signs.split('-').skip(1);
    std::array::from_fn(|_| fields.next().unwrap_or("").to_owned())
}
