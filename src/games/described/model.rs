//! A description once it is checked: every name is resolved, and no number stands for a condition.
//!
//! The code, the traits, the wording and the family of a game are each derived from this.

use super::arithmetic::binary;
use crate::game::{Ending, Fuel, Player, Traits};

pub struct Model {
    /// The numbers that the game remembers. With roles, the last is the turn.
    pub memory: Vec<Memory>,
    pub has_roles: bool,
    pub rules: Vec<Rule>,
    /// The end clauses, in the order in which they are tested.
    pub ends: Vec<End>,
}

pub struct Memory {
    pub name: String,
    /// It may use the memory that was declared before it.
    pub first: Number,
}

pub struct End {
    /// The condition as the caller wrote it.
    pub text: String,
    pub ending: Ending,
    pub condition: Condition,
}

/// A clause with alternatives gives one rule for each.
#[derive(Clone)]
pub struct Rule {
    /// If there is one, the first step of the tail tests it.
    pub role: Option<Player>,
    pub choice: Choice,
    /// The least and the most piles that `choose` picks. Each of them follows the rule by itself.
    pub how_many: Option<[Number; 2]>,
    pub tail: Vec<Step>,
    /// If this is not empty, the one result is worked out for each turn of it.
    pub parts: Vec<Step>,
    pub results: Vec<Number>,
    /// The whole memory after the move.
    pub memory: Vec<Number>,
}

/// Which piles a rule changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Choice {
    Any(usize),
    All(usize),
    /// So many neighbours.
    Row(Place, usize),
    /// Every pile, however many there are.
    Each,
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Start,
    End,
    Anywhere,
}

#[derive(Clone, PartialEq)]
pub enum Step {
    /// Binds the next variable.
    For(Values),
    If(Condition),
}

#[derive(Clone, PartialEq)]
pub enum Values {
    Range(Number, Number),
    List(Source, Vec<Number>),
}

#[derive(Clone, PartialEq)]
pub enum Number {
    Constant(i64),
    /// The chosen piles come first, and then the variable of each loop.
    Variable(usize),
    /// `i`, counted from 1.
    PileIndex,
    Memory(usize),
    Measure(Measure),
    Unary(Unary, Box<Number>),
    /// An item of a list, counted from 1.
    Item(Vec<Number>, Box<Number>),
    /// Worked out from the left. A list, so that only brackets make the tree deep.
    Chain(Box<Number>, Vec<(Binary, Number)>),
    /// The sum, least, greatest or digit sum of a number over a loop.
    Over(Binary, Vec<Step>, Box<Number>),
}

#[derive(Clone, PartialEq)]
pub enum Condition {
    /// Each number is compared with the one before it.
    Compare(Number, Vec<(Comparison, Number)>),
    Among(Number, Vec<Number>),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    /// Some turn of the loop passes all its guards.
    Exists(Vec<Step>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    /// The second number to the power of the first, since powers are worked out from the right.
    ExponentOf,
    Min,
    Max,
    Gcd,
    Xor,
    /// 1 or 0. Here and below, the second number is the base.
    IsPower,
    Zeros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unary {
    Abs,
    Sqrt,
    /// 1 or 0, here and in the next.
    IsPrime,
    IsFibonacci,
    Count,
    /// The size of the pile with this number.
    Pile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Measure {
    Total,
    Product,
    Smallest,
    Largest,
    PileCount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    Listed,
    Divisors,
    Digits,
    Powers,
    Primes,
    /// Its argument is their count, so that it is seen to speak of the position.
    Piles,
}

impl Choice {
    /// How many have a name in the rule's tail.
    pub fn piles(self) -> usize {
        match self {
            Self::Any(piles) | Self::All(piles) | Self::Row(_, piles) => piles,
            Self::Each | Self::Pass => 0,
        }
    }
}

impl Place {
    /// The indexes at which so many neighbours may begin.
    pub fn firsts(self, neighbours: usize, piles: usize) -> std::ops::Range<usize> {
        let end = (piles + 1).saturating_sub(neighbours);
        match self {
            Self::Start => 0..end.min(1),
            Self::End => end.saturating_sub(1)..end,
            Self::Anywhere => 0..end,
        }
    }
}

impl Comparison {
    /// The comparison that holds once its two sides are exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            same => same,
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }
}

impl Number {
    pub fn has(&self, is_wanted: &dyn Fn(&Self) -> bool) -> bool {
        is_wanted(self)
            || match self {
                Self::Unary(_, argument) => argument.has(is_wanted),
                Self::Item(items, index) => {
                    index.has(is_wanted) || items.iter().any(|item| item.has(is_wanted))
                }
                Self::Chain(first, rest) => {
                    first.has(is_wanted) || rest.iter().any(|(_, part)| part.has(is_wanted))
                }
                Self::Over(_, steps, item) => {
                    item.has(is_wanted) || steps.iter().any(|step| step.has(is_wanted))
                }
                _ => false,
            }
    }

    /// The number's value, if it is made of constants alone, such as `10^18`.
    fn constant(&self) -> Option<i64> {
        const STEPS: u64 = 1_000;
        match self {
            Self::Constant(constant) => Some(*constant),
            Self::Chain(first, rest) => rest.iter().try_fold(first.constant()?, |a, (which, b)| {
                binary(*which, a, b.constant()?, &Fuel::new(STEPS)).ok()
            }),
            _ => None,
        }
    }

    pub fn mentions(&self, variable: usize) -> bool {
        self.has(&|part| *part == Self::Variable(variable))
    }

    fn sees_order(&self) -> bool {
        matches!(self, Self::PileIndex | Self::Unary(Unary::Pile, _))
    }

    fn sees_other_piles(&self) -> bool {
        self.sees_order() || matches!(self, Self::Measure(_) | Self::Unary(Unary::Count, _))
    }
}

impl Condition {
    pub fn has(&self, is_wanted: &dyn Fn(&Number) -> bool) -> bool {
        match self {
            Self::Compare(first, rest) => {
                first.has(is_wanted) || rest.iter().any(|(_, part)| part.has(is_wanted))
            }
            Self::Among(number, items) => {
                number.has(is_wanted) || items.iter().any(|item| item.has(is_wanted))
            }
            Self::Not(negated) => negated.has(is_wanted),
            Self::Exists(steps) => steps.iter().any(|step| step.has(is_wanted)),
            Self::All(parts) | Self::Any(parts) => parts.iter().any(|part| part.has(is_wanted)),
        }
    }
}

impl Step {
    pub fn has(&self, is_wanted: &dyn Fn(&Number) -> bool) -> bool {
        match self {
            Self::For(Values::Range(from, to)) => from.has(is_wanted) || to.has(is_wanted),
            Self::For(Values::List(_, arguments)) => arguments.iter().any(|part| part.has(is_wanted)),
            Self::If(condition) => condition.has(is_wanted),
        }
    }
}

impl Rule {
    pub fn has(&self, is_wanted: &dyn Fn(&Number) -> bool) -> bool {
        self.tail.iter().chain(&self.parts).any(|step| step.has(is_wanted))
            || self
                .results
                .iter()
                .chain(&self.memory)
                .chain(self.how_many.iter().flatten())
                .any(|part| part.has(is_wanted))
    }

    /// False if the memory stays as it is.
    pub fn sets(&self) -> bool {
        self.memory.iter().enumerate().any(|(index, value)| *value != Number::Memory(index))
    }

    fn sees_order(&self) -> bool {
        // More parts than piles may restore those piles in another order, which is a move only in some orders.
        let restores = |piles: usize| piles > 1 && (self.results.len() > piles || !self.parts.is_empty());
        self.has(&Number::sees_order)
            || match self.choice {
                Choice::Any(piles) => restores(piles),
                Choice::All(_) | Choice::Row(..) => true,
                Choice::Each | Choice::Pass => false,
            }
    }

    /// True if a move may change the number of piles.
    pub fn splits(&self) -> bool {
        self.choice != Choice::Each && (self.choice.piles() != self.results.len() || !self.parts.is_empty())
    }

    fn changes_one_pile(&self) -> bool {
        self.choice == Choice::Any(1) && self.how_many.is_none()
    }
}

impl Model {
    /// With fewer piles than this, no rule would apply.
    pub fn fewest_piles(&self) -> usize {
        self.rules.iter().map(|rule| rule.choice.piles()).filter(|&piles| piles > 0).min().unwrap_or(1)
    }

    /// The largest number written in an end clause, with powers and products of constants worked out.
    pub fn largest_goal(&self) -> u64 {
        let largest = std::cell::Cell::new(0);
        let note = |number: &Number| {
            largest.set(number.constant().map_or(0, i64::unsigned_abs).max(largest.get()));
            false
        };
        self.ends.iter().for_each(|end| _ = end.condition.has(&note));
        largest.get().min(i64::MAX.unsigned_abs())
    }

    /// True if the piles would be independent games, but that each follows the rules with its own `i`.
    pub fn has_a_game_for_each_pile(&self) -> bool {
        let sees_another = |number: &Number| number.sees_other_piles() && *number != Number::PileIndex;
        let stands_alone =
            |rule: &Rule| rule.changes_one_pile() && !rule.splits() && !rule.has(&sees_another);
        self.memory.is_empty()
            && self.ends.is_empty()
            && self.rules.iter().all(stands_alone)
            && !self.traits().separate_piles
    }

    /// True if the first memory depends on the order of the piles, as with `let m = pile1`.
    pub fn begins_by_order(&self) -> bool {
        self.memory.iter().any(|memory| memory.first.has(&Number::sees_order))
    }

    pub fn traits(&self) -> Traits {
        let stands_alone = |rule: &Rule| rule.changes_one_pile() && !rule.has(&Number::sees_other_piles);
        let an_end_sees_order = self.ends.iter().any(|end| end.condition.has(&Number::sees_order));
        Traits {
            memory: self.memory.len(),
            roles: self.has_roles,
            symmetric: !an_end_sees_order && !self.rules.iter().any(Rule::sees_order),
            separate_piles: self.memory.is_empty()
                && self.ends.is_empty()
                && self.rules.iter().all(stands_alone),
            splits: self.rules.iter().any(Rule::splits),
            distinct_moves: false,
        }
    }
}
