//! Which words each part of an answer may use.

use std::sync::LazyLock;

use super::lexicon::Lexicon;
use super::tokens::Token::{self, *};
use super::tokens::{Numeral, Which};
use crate::game::Status;
use crate::text::numbers::{self, Flaw};

/// A later list overrides an earlier one, and a part's own override these.
const COMMON: &[(&str, Token)] = &[
    ("read-filler", Filler),
    ("read-relative", Relative),
    ("read-me", Me),
    ("read-opponent", Opponent),
    ("read-they", They),
    ("read-win", Verdict(Status::Win)),
    ("read-loss", Verdict(Status::Loss)),
    ("read-draw", Verdict(Status::Draw)),
    ("read-no", No),
    ("read-not", Not),
    ("read-and", And),
    ("read-or", Or),
    ("read-if", If),
    ("read-so", So),
    ("read-which", Comma),
    ("read-label", Label),
    ("read-because", Because),
    ("read-then", Then),
    ("read-whatever", Whatever),
    ("read-but", But),
    ("read-except", Except),
    ("read-correction", Correction),
    ("read-doubt", Doubt),
];

/// For the clauses that stand beside a statement.
pub static REMARK_WORDS: LazyLock<Lexicon> = LazyLock::new(|| {
    let own = [
        ("read-numbers", Spelled(0)),
        ("read-objects", Filler),
        ("read-fact-filler", Filler),
        ("read-status-reason", Because),
        ("read-move", Move),
        ("read-take", Move),
        ("read-pile", Pile(false)),
        ("read-pile-after-size", Pile(false)),
        ("read-position", Position),
        ("read-leave", Leave),
        ("read-strategy", Strategy),
        ("read-variable", Letter(' ')),
        ("read-total", Total),
        ("read-quantity", Quantity),
        ("read-equals", Equals),
        ("read-same", Same),
        ("read-plus", Plus),
        ("read-minus", Dash),
        ("read-times", Times),
        ("read-xor", Xor),
        ("read-divide-sign", Divide),
        ("read-multiple", Multiple),
        ("read-remainder", Remainder),
        ("read-divided-by", DividedBy),
        ("read-more-than", MoreThan),
        ("read-less-than", LessThan),
        ("read-even", Parity(0)),
        ("read-odd", Parity(1)),
        ("read-power", Power),
        ("read-fibonacci", Fibonacci),
        ("read-prime", Prime),
        ("read-and-so-on", Ellipsis),
    ];
    Lexicon::of(&[COMMON, &own], number)
});

pub static STATUS_WORDS: LazyLock<Lexicon> = LazyLock::new(|| {
    let own = [
        ("read-numbers", Spelled(0)),
        ("read-move", Move),
        ("read-status-filler", Filler),
        ("read-take", Take),
        ("read-win-initial", Initial(Status::Win)),
        ("read-loss-initial", Initial(Status::Loss)),
        ("read-chance", Chance),
        ("read-status-reason", Because),
        ("read-first-player", Player(Status::Win)),
        ("read-first-mover", Player(Status::Win)),
        ("read-second-player", Player(Status::Loss)),
        ("read-second-mover", Player(Status::Loss)),
    ];
    Lexicon::of(&[COMMON, &own], number)
});

pub static MOVE_WORDS: LazyLock<Lexicon> = LazyLock::new(|| {
    let own = [
        ("read-numbers", Spelled(0)),
        ("read-ordinals", Which(Which::Ordinal(0))),
        ("read-ordinal-ending", OrdinalEnding),
        ("read-move-filler", Filler),
        ("read-first-player", Me),
        ("read-second-player", Opponent),
        ("read-move", Move),
        ("read-take", Take),
        ("read-add", Add),
        ("read-scale", Scale(0)),
        ("read-halve", Halve),
        ("read-divide", Divide),
        ("read-divide-sign", Divide),
        ("read-factor", Factor(0)),
        ("read-fold", Fold),
        ("read-edge", Edge),
        ("read-plus", Plus),
        ("read-equals", Equals),
        ("read-objects", Objects),
        ("read-classifier", Classifier),
        ("read-everything", Everything),
        ("read-from", From),
        ("read-with", With),
        ("read-pile", Pile(false)),
        ("read-pile-after-size", Pile(true)),
        ("read-last", Which(Which::Last)),
        ("read-middle", Which(Which::Middle)),
        ("read-biggest", Which(Which::Biggest)),
        ("read-smallest", Which(Which::Smallest)),
        ("read-any", Which(Which::Any)),
        ("read-each", Which(Which::Each)),
        ("read-leave", Leave),
        ("read-to", Arrow),
        ("read-times", Times),
        ("read-minus", Dash),
    ];
    Lexicon::of(&[COMMON, &own], number)
});

pub static SUM_WORDS: LazyLock<Lexicon> = LazyLock::new(|| {
    let own = [
        ("read-numbers", Spelled(0)),
        ("read-me", Filler),
        ("read-sum-filler", Filler),
        ("read-equals", Equals),
        ("read-plus", Plus),
        ("read-xor", Xor),
        ("read-different", Not),
        ("read-binary", Binary),
        ("read-decimal", Decimal),
    ];
    Lexicon::of(&[COMMON, &own], |digits| Token::Numeral(Numeral::of(digits)))
});

pub static VALUE_WORDS: LazyLock<Lexicon> = LazyLock::new(|| {
    let own = [
        ("read-me", Filler),
        ("read-values-filler", Filler),
        ("read-numbers", Spelled(0)),
        ("read-variable", Letter(' ')),
        ("read-equals", Equals),
        ("read-divided-by", DividedBy),
        ("read-and-so-on", Ellipsis),
        ("read-repeating", Repeating),
    ];
    Lexicon::of(&[COMMON, &own], number)
});

pub static RULE_WORDS: LazyLock<Lexicon> = LazyLock::new(|| {
    let own = [
        ("read-objects", Filler),
        ("read-if", Filler),
        ("read-rule-filler", Filler),
        ("read-status-reason", Because),
        ("read-numbers", Spelled(0)),
        ("read-ordinals", Which(Which::Ordinal(0))),
        ("read-ordinal-ending", OrdinalEnding),
        ("read-win-initial", Initial(Status::Win)),
        ("read-loss-initial", Initial(Status::Loss)),
        ("read-variable", Letter(' ')),
        ("read-pile-letter", Letter(' ')),
        ("read-first-player", Player(Status::Win)),
        ("read-second-player", Player(Status::Loss)),
        ("read-position", Position),
        ("read-pile", Pile(false)),
        ("read-pile-after-size", Pile(false)),
        ("read-piles", Pile(true)),
        ("read-rule-leave", Leave),
        ("read-that-is", Colon),
        ("read-also", And),
        ("read-union", Or),
        ("read-always", Always),
        ("read-never", Never),
        ("read-otherwise", Otherwise),
        ("read-multiple", Multiple),
        ("read-not-of", NotOf),
        ("read-divides", Bar),
        ("read-times-table", TimesTable),
        ("read-every", Every),
        ("read-more-than", MoreThan),
        ("read-less-than", LessThan),
        ("read-at-least", AtLeast),
        ("read-between", Between),
        ("read-and-above", AndAbove),
        ("read-positive", Positive),
        ("read-starting-from", From),
        ("read-up-to", UpTo),
        ("read-remainder", Remainder),
        ("read-divided-by", DividedBy),
        ("read-divide-sign", Divide),
        ("read-last-digit", LastDigit),
        ("read-even", Parity(0)),
        ("read-odd", Parity(1)),
        ("read-power", Power),
        ("read-fibonacci", Fibonacci),
        ("read-prime", Prime),
        ("read-square", Square),
        ("read-and-so-on", Ellipsis),
        ("read-plus", Plus),
        ("read-minus", Minus),
        ("read-without", Without),
        ("read-each-pile", Each),
        ("read-both", Both),
        ("read-some-pile", AtLeastOne),
        ("read-any-pile", AnyOne),
        ("read-neither", Neither),
        ("read-exactly", Exactly),
        ("read-other-pile", Other),
        ("read-largest-pile", Which(Which::Biggest)),
        ("read-smallest-pile", Which(Which::Smallest)),
        ("read-same", Same),
        ("read-different", Different),
        ("read-parity", AnyParity),
        ("read-total", Total),
        ("read-difference", Difference),
        ("read-digit-sum", Quantity),
        ("read-xor", Xor),
    ];
    Lexicon::of(&[COMMON, &own], number)
});

/// True for the first cell of a row of totals or averages.
pub fn is_summary_label(text: &str) -> bool {
    static WORDS: LazyLock<Lexicon> = LazyLock::new(|| {
        Lexicon::of(&[&[("read-summary-filler", Filler), ("read-summary", Everything)]], number)
    });
    let tokens = if text.len() < 80 { WORDS.exact_tokens(text) } else { Vec::new() };
    tokens.contains(&Everything) && tokens.iter().all(|&token| token == Everything || token.is_break())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameHeader {
    Whole,
    Given,
    Family,
    Id,
    Email,
}

/// What a column with this header holds, if it says who the pupil is.
pub fn name_header(text: &str) -> Option<NameHeader> {
    const LISTS: [(&str, NameHeader); 5] = [
        ("read-name", NameHeader::Whole),
        ("read-given-name", NameHeader::Given),
        ("read-family-name", NameHeader::Family),
        ("read-pupil-id", NameHeader::Id),
        ("read-email", NameHeader::Email),
    ];
    static WORDS: LazyLock<[Lexicon; 5]> = LazyLock::new(|| {
        LISTS.map(|(id, _)| Lexicon::of(&[&[("read-name-filler", Filler), (id, Everything)]], number))
    });
    let text = Some(text).filter(|text| text.len() < 120)?.replace(['_', '?', '*'], " ");
    let fits = |words: &Lexicon| {
        let tokens = words.exact_tokens(&text);
        tokens.contains(&Everything) && tokens.iter().all(|&token| token == Everything || token.is_break())
    };
    WORDS.iter().zip(LISTS).find(|(words, _)| fits(words)).map(|(_, (_, kind))| kind)
}

/// True for what may stand before the colon of a list and adds nothing to it: "kernel", "answer" or "K".
pub fn is_label(text: &str) -> bool {
    let text = text.trim();
    let is_a_letter = text.chars().count() == 1 && text.chars().all(char::is_alphabetic);
    let adds_nothing =
        |token: &Token| token.is_break() || matches!(token, Verdict(Status::Loss) | Position | Label);
    is_a_letter || (text.len() < 120 && RULE_WORDS.exact_tokens(text).iter().all(adds_nothing))
}

/// True for one word that means nothing in a move.
pub fn is_foreign_to_moves(word: &str) -> bool {
    word.len() < 40 && MOVE_WORDS.exact_tokens(word) == [Unknown]
}

fn number(digits: &str) -> Token {
    match numbers::typed(digits) {
        // The end of 1,000.
        Ok(_) if digits.len() == 3 && digits.starts_with('0') && !digits.contains('.') => Doubt,
        Ok(number) => Number(number),
        // Readable, and more than any pile holds.
        Err(Flaw::TooLarge) => Number(u64::MAX),
        Err(_) => Doubt,
    }
}
