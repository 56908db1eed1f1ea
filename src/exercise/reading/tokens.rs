//! What words mean. One word may mean different things in different parts, so each part has its lexicon.

use crate::game::Status;
use crate::text::numbers::{self, all_digits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Verdict(Status),
    /// By the status that the position has if that player wins.
    Player(Status),
    /// A textbook's P or N. It is a verdict only where it stands alone.
    Initial(Status),
    /// As in "no chance".
    Chance,
    Me,
    Opponent,
    They,
    /// "no" may be an answer by itself, where "not" always negates.
    No,
    Not,

    Move,
    Take,
    Add,
    /// A verb such as "double", with its factor.
    Scale(u64),
    Halve,
    /// Also "split".
    Divide,
    /// "twice"
    Factor(u64),
    /// After a number that is a factor, as in "3 times".
    Fold,
    /// Of a row.
    Edge,
    Objects,
    /// An unknown word right after a number, which is taken for what the objects are called.
    Noun,
    /// A Vietnamese word such as "viên", which stands between a number and any noun.
    Classifier,
    Everything,
    From,
    With,
    /// In a move, true if a number before the word may be the pile's size, as in "the 3 pile". In a rule, true for
    /// the plural.
    Pile(bool),
    Which(Which),
    Leave,

    Number(u64),
    /// A number in words, until its neighbours are known.
    Spelled(u64),
    OrdinalEnding,
    Numeral(Numeral),
    Binary,
    Decimal,

    Multiple,
    /// The end of "divisible by 2 but not by 4".
    NotOf,
    TimesTable,
    /// Before a step, as in "in steps of 4".
    Every,
    MoreThan,
    LessThan,
    AtLeast,
    UpTo,
    Between,
    /// After a bound, as in "5 or more".
    AndAbove,
    Positive,
    Remainder,
    DividedBy,
    /// "ends in"
    LastDigit,
    /// The sign of `4 | n` and of `|a - b|`.
    Bar,
    Letter(char),
    /// Even or odd, by the remainder.
    Parity(u64),
    Ellipsis,
    Repeating,

    Each,
    Both,
    AtLeastOne,
    /// "any", which is "every" for one pile, and "at least one" for several.
    AnyOne,
    Neither,
    Exactly,
    Other,
    Always,
    Never,
    Otherwise,
    /// A word such as "trừ", which is both "minus" and "except".
    Without,
    Same,
    Different,
    /// The word "parity".
    AnyParity,
    Total,
    Difference,
    Square,
    Power,
    Fibonacci,
    Prime,

    /// A number that is worked out on the way to an answer, such as the nim-sum.
    Quantity,
    /// The word "position".
    Position,
    /// A word such as "copy" or "symmetry".
    Strategy,

    Equals,
    Plus,
    Minus,
    Times,
    Xor,
    Arrow,

    Comma,
    Semicolon,
    Stop,
    Colon,
    Dash,
    Open,
    Close,
    And,
    So,

    Or,
    If,
    /// "answer:", which ends the working.
    Label,
    Because,
    Then,
    Whatever,
    But,
    Except,
    /// A word such as "oops", which takes back what came before it.
    Correction,
    /// A hedge, or a word that changes a number.
    Doubt,
    /// A filler that takes the comma before it along.
    Relative,
    Filler,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    Ordinal(u64),
    Last,
    Middle,
    Biggest,
    Smallest,
    Any,
    Each,
}

use Token::*;

/// The values that a row of digits may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numeral {
    pub decimal: Option<u64>,
    pub binary: Option<u64>,
}

impl Numeral {
    pub fn of(digits: &str) -> Self {
        let binary = all_digits(digits).then(|| u64::from_str_radix(digits, 2).ok()).flatten();
        let is_padded = digits.len() > 1 && digits.starts_with('0') && all_digits(digits);
        let decimal = if is_padded { None } else { numbers::typed(digits).ok() };
        Self { decimal, binary }
    }

    pub fn exactly(value: u64) -> Self {
        Self { decimal: Some(value), binary: None }
    }

    /// The lowest digit comes first.
    pub fn of_bits(bits: impl DoubleEndedIterator<Item = Option<u64>>) -> Option<Self> {
        let push =
            |value: u64, bit: Option<u64>| value.checked_mul(2)?.checked_add(bit.filter(|&bit| bit < 2)?);
        bits.rev().try_fold(0, push).map(Self::exactly)
    }

    /// The values that both may have.
    pub(super) fn shared_with(self, other: Self) -> Self {
        let shared =
            |value: Option<u64>| value.filter(|&value| [other.decimal, other.binary].contains(&Some(value)));
        Self { decimal: shared(self.decimal), binary: shared(self.binary) }
    }
}

impl Token {
    /// None for a word of letters or digits.
    pub fn of_sign(word: &str) -> Option<Self> {
        Some(match word {
            "," => Comma,
            ";" | "|" => Semicolon,
            "." | "!" => Stop,
            ":" => Colon,
            "-" => Dash,
            "−" => Minus,
            "(" | "[" | "{" => Open,
            ")" | "]" | "}" => Close,
            "&" => And,
            "=" | "==" | "≡" | "∈" => Equals,
            "¬" => Not,
            "<" => LessThan,
            ">" => MoreThan,
            "≤" | "⩽" => UpTo,
            "≥" | "⩾" => AtLeast,
            "+" => Plus,
            "*" | "∗" | "×" | "·" => Times,
            "^" | "⊕" | "⨁" | "⊻" => Xor,
            "%" => DividedBy,
            "⋮" => Multiple,
            "→" | "⇒" | "➔" | "⟶" => Arrow,
            "…" => Ellipsis,
            _ if word.starts_with("..") => Ellipsis,
            _ if word.len() > 1 && word.ends_with('>') => Arrow,
            _ if word.starts_with("--") => Dash,
            _ if word.starts_with(|sign: char| sign.is_alphabetic() || sign.is_ascii_digit()) => return None,
            _ if word.chars().all(is_a_friendly_emoji) => Filler,
            _ => Doubt,
        })
    }

    /// True for what may part an answer from its reason.
    pub fn is_break(self) -> bool {
        matches!(self, Comma | Semicolon | Stop | Colon | Dash | Open | Close | And | So)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Number(_) | Token::Numeral(_))
    }
}

/// False for the pictures that deny, doubt or count, such as ❌, 🤔 and ➕.
fn is_a_friendly_emoji(sign: char) -> bool {
    let is_an_emoji = matches!(sign, '☀'..='❤' | '⭐' | '🌀'..='🫸');
    is_an_emoji && !"❌❎✖✕✗✘☒❓❔⛔🚫🛑🙅👎🤔🤷🤥🔟💯✚".contains(sign)
}
