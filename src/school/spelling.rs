//! When two spellings are one person's name.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::sheet::plain;

const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';
/// The five tones of Vietnamese.
const TONES: [char; 5] = ['\u{300}', '\u{301}', '\u{303}', '\u{309}', '\u{323}'];
const APOSTROPHES: [char; 7] = ['’', '‘', 'ʼ', 'ʻ', '`', '´', '′'];
/// A Russian middle name stands last.
const PATRONYMIC_ENDINGS: [&str; 5] = ["вич", "вна", "чна", "vich", "vna"];

/// Its words, without what makes no difference: case, spacing, the shape of an apostrophe and the place of a tone.
pub struct Spelling {
    words: Vec<String>,
    /// The same words without accents.
    bare: Vec<String>,
}

impl Spelling {
    pub fn of(name: &str) -> Self {
        // Russians write ё and е alike.
        let name = plain(&name.replace(',', " ").replace(APOSTROPHES, "'")).replace('ё', "е");
        let words: Vec<String> =
            name.split('_').filter(|word| !word.is_empty()).map(with_tones_last).collect();
        Self { bare: words.iter().map(|word| without_accents(word)).collect(), words }
    }

    /// Equal for two spellings that differ in nothing that matters.
    pub fn key(&self) -> String {
        self.words.concat()
    }

    /// Equal for any order of the words, and with or without accents.
    pub fn loose_key(&self) -> String {
        sorted(self.bare.iter()).join(" ")
    }

    /// The loose keys of what is left without a middle name.
    pub fn shorter_keys(&self) -> Vec<String> {
        self.omissions().map(|left_out| sorted(without(&self.bare, &left_out)).join(" ")).collect()
    }

    /// True if they differ only in the order of their words, or one lacks its accents or a middle name.
    pub fn fits(&self, other: &Self) -> bool {
        // Two names with different accents are different names.
        let lacks_accents = self.words == self.bare || other.words == other.bare;
        let (longer, shorter) =
            if self.words.len() >= other.words.len() { (self, other) } else { (other, self) };
        let [whole, part] =
            [longer, shorter].map(|name| if lacks_accents { &name.bare } else { &name.words });
        let is_what_is_left = |left_out: RangeInclusive<usize>| {
            let is_inside = *left_out.start() > 0 && *left_out.end() < whole.len() - 1;
            let is_patronymic =
                PATRONYMIC_ENDINGS.iter().any(|ending| whole[*left_out.start()].ends_with(ending));
            // In "Watson Mary Jane" the middle name stands last. "Mary Watson" shows that by its other order.
            let is_reordered = !without(whole, &left_out).eq(part);
            (is_inside || is_patronymic || is_reordered)
                && sorted(without(whole, &left_out)) == sorted(part.iter())
        };
        sorted(whole.iter()) == sorted(part.iter()) || longer.omissions().any(is_what_is_left)
    }

    /// Each word that may be a middle name, and all the inner ones together.
    fn omissions(&self) -> impl Iterator<Item = RangeInclusive<usize>> {
        /// No name has more words.
        const MOST_WORDS: usize = 8;
        let count = if (3..=MOST_WORDS).contains(&self.words.len()) { self.words.len() } else { 0 };
        (0..count).map(|word| word..=word).chain((count > 3).then(|| 1..=count - 2))
    }
}

fn without<'a>(
    words: &'a [String],
    left_out: &RangeInclusive<usize>,
) -> impl Iterator<Item = &'a String> + use<'a> {
    words[..*left_out.start()].iter().chain(&words[*left_out.end() + 1..])
}

fn sorted<'a>(words: impl Iterator<Item = &'a String>) -> Vec<&'a str> {
    let mut words: Vec<&str> = words.map(String::as_str).collect();
    words.sort_unstable();
    words
}

/// Moves each tone to the end of its vowels, so that `hoà` and `hòa` are written alike.
fn with_tones_last(word: &str) -> String {
    let mut written = String::new();
    let mut tones = String::new();
    for sign in word.nfd() {
        if TONES.contains(&sign) {
            tones.push(sign);
            continue;
        }
        if !"aeiouy".contains(sign) && !ACCENTS.contains(&sign) {
            written.extend(tones.drain(..));
        }
        written.push(sign);
    }
    written + &tones
}

/// The word must be decomposed. The Russian й is a letter of its own, so only Latin letters lose their marks.
fn without_accents(word: &str) -> String {
    let mut bare = String::new();
    for sign in word.chars() {
        match sign {
            'đ' => bare.push('d'),
            'ł' => bare.push('l'),
            'ø' => bare.push('o'),
            _ if ACCENTS.contains(&sign) && bare.ends_with(|last: char| last.is_ascii()) => {}
            _ => bare.push(sign),
        }
    }
    bare
}
