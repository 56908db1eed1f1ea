//! What has been said of one move: how many, from which pile, and what is left.

use super::tokens::Which;

/// It may be too little.
#[derive(Clone, Default, PartialEq)]
pub struct Said {
    pub amount: Option<Amount>,
    pub pile: Option<PileName>,
    /// Each is the size of the pile, or of all piles.
    pub before: Option<Vec<u64>>,
    pub after: Option<Vec<u64>>,
    /// True if a verb, a noun or "from" shows that a number is a take.
    pub is_worded: bool,
    /// One that stood apart from its number, as in "multiply pile 2 by 3".
    pub verb: Option<Verb>,
    pub spot: Option<Spot>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Amount {
    Take(u64),
    Everything,
    Add(u64),
    Times(u64),
    Divide(u64),
    /// The verb says whether it multiplies or divides.
    Fold(u64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verb {
    Take,
    Add,
    Multiply,
    /// Also "split".
    Divide,
}

/// Where in a row the objects are taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    Middle,
    Edge,
    /// The first of them, counted from 1.
    At(u64),
}

impl Amount {
    /// A quotient may be rounded either way.
    pub fn sizes_after(self, size: u64) -> Vec<u64> {
        match self {
            Self::Take(take) => size.checked_sub(take).into_iter().collect(),
            Self::Everything => vec![0],
            Self::Add(more) => size.checked_add(more).into_iter().collect(),
            Self::Times(times) => size.checked_mul(times).into_iter().collect(),
            Self::Fold(factor) => {
                [Self::Times(factor), Self::Divide(factor)].map(|either| either.sizes_after(size)).concat()
            }
            Self::Divide(0) => Vec::new(),
            Self::Divide(divisor) if size.is_multiple_of(divisor) => vec![size / divisor],
            Self::Divide(divisor) => vec![size / divisor, size / divisor + 1],
        }
    }

    /// Another number, for the same operation.
    pub fn again(self, number: u64) -> Self {
        match self {
            Self::Take(_) | Self::Everything => Self::Take(number),
            Self::Add(_) => Self::Add(number),
            Self::Times(_) => Self::Times(number),
            Self::Divide(_) => Self::Divide(number),
            Self::Fold(_) => Self::Fold(number),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum PileName {
    Which(Which),
    /// Its size, if no pile has this number.
    Number(u64),
    NumberOrSize(u64),
}

impl Said {
    /// None if the two cannot be about one move.
    pub fn with(&self, more: &Self) -> Option<Self> {
        fn either<T: Clone + PartialEq>(one: &Option<T>, other: &Option<T>) -> Option<Option<T>> {
            (one.is_none() || other.is_none() || one == other)
                .then(|| one.as_ref().or(other.as_ref()).cloned())
        }
        let said = Self {
            verb: either(&self.verb, &more.verb)?,
            spot: either(&self.spot, &more.spot)?,
            amount: either(&self.amount, &more.amount)?,
            pile: either(&self.pile, &more.pile)?,
            before: either(&self.before, &more.before)?,
            after: either(&self.after, &more.after)?,
            is_worded: self.is_worded || more.is_worded,
        };
        let amount = match (said.verb, said.amount) {
            (Some(Verb::Add), Some(Amount::Take(more))) => Some(Amount::Add(more)),
            (Some(Verb::Multiply), Some(Amount::Take(times) | Amount::Fold(times)))
            | (Some(Verb::Add), Some(Amount::Fold(times))) => Some(Amount::Times(times)),
            (Some(Verb::Divide), Some(Amount::Take(divisor) | Amount::Fold(divisor)))
            | (Some(Verb::Take), Some(Amount::Fold(divisor))) => Some(Amount::Divide(divisor)),
            (_, amount) => amount,
        };
        Some(Self { amount, ..said })
    }

    pub fn has_change(&self) -> bool {
        self.amount.is_some() || self.after.is_some() || self.spot.is_some()
    }

    pub fn has_place(&self) -> bool {
        self.pile.is_some()
            || self.before.is_some()
            || self.after.as_ref().is_some_and(|after| after.len() > 1)
    }

    pub fn of(amount: Amount, is_worded: bool) -> Self {
        Self { amount: Some(amount), is_worded, ..Self::default() }
    }

    pub fn doing(verb: Verb) -> Self {
        Self { verb: Some(verb), is_worded: true, ..Self::default() }
    }

    pub fn leaving(after: Vec<u64>) -> Self {
        Self { after: Some(after), ..Self::default() }
    }
}
