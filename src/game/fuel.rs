//! The allowance of a computation whose cost cannot be known beforehand, and why one may stop.

use std::cell::Cell;

use crate::budget::abandon;
use crate::error::{Code, Error};
use crate::text::language::{Language, Phrase, phrase};

/// Counted in steps of about a nanosecond. Shared by the code that makes moves and the code that takes them.
pub struct Fuel {
    /// At hand. Only when this runs out is there time to ask whether the caller still waits.
    left: Cell<u64>,
    reserve: Cell<u64>,
    repeated: Cell<u64>,
    ran_out: Cell<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    OutOfFuel,
    TooManyPositions,
    TooManyMoves,
    TooManyPiles,
    NumberTooLarge,
    /// The rules are not linear, or no guess fits them.
    BeyondProof,
    Fault(Fault),
    /// No failure: whoever takes the moves has seen enough of them.
    Enough,
}

/// The rules ask for something that has no meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    DivisionByZero,
    NegativePower,
    NegativeRoot,
    SmallBase,
    ZerosOfZero,
    NoSuchItem,
    NoValues,
    NoSuchPile,
    OtherPileCount,
}

/// A stop, with the piles at which it came.
#[derive(Clone, Debug)]
pub struct Halt {
    pub stop: Stop,
    piles: Vec<i64>,
}

impl Fuel {
    pub fn new(steps: u64) -> Self {
        Self {
            left: Cell::new(0),
            reserve: Cell::new(steps),
            repeated: Cell::new(0),
            ran_out: Cell::new(false),
        }
    }

    /// A charge that cannot be met takes nothing, so a hopeless loop is refused before it runs.
    #[inline]
    pub fn burn(&self, steps: u64) -> Result<(), Stop> {
        let Some(left) = self.left.get().checked_sub(steps) else { return self.burn_from_reserve(steps) };
        self.left.set(left);
        Ok(())
    }

    #[cold]
    fn burn_from_reserve(&self, steps: u64) -> Result<(), Stop> {
        const AT_HAND: u64 = 5_000_000;
        abandon::checkpoint();
        let Some(left) = self.left().checked_sub(steps) else {
            self.ran_out.set(true);
            return Err(Stop::OutOfFuel);
        };
        self.left.set(left.min(AT_HAND));
        self.reserve.set(left.saturating_sub(AT_HAND));
        Ok(())
    }

    /// Gives some work a share, so that the rest is left if it fails.
    pub fn at_most<T>(&self, steps: u64, work: impl FnOnce(&Self) -> T) -> T {
        let (given, is_cut) = (steps.min(self.left()), self.left() < steps);
        let share = Self::new(given);
        let result = work(&share);
        self.ran_out.set(self.ran_out() || is_cut && share.ran_out());
        self.repeated.set(self.repeated.get().saturating_add(share.repeated()));
        _ = self.burn(given - share.left());
        result
    }

    /// For doing again what has been paid for once. It cannot run out, so that what fits a limit does not depend on
    /// the order of the work. The request pays for it all the same.
    pub fn repeating<T>(&self, work: impl FnOnce() -> T) -> T {
        let (left, reserve) = (self.left.replace(0), self.reserve.replace(u64::MAX));
        let result = work();
        self.repeated.set(self.repeated.get().saturating_add(u64::MAX - self.left()));
        self.left.set(left);
        self.reserve.set(reserve);
        result
    }

    pub fn repeated(&self) -> u64 {
        self.repeated.get()
    }

    pub fn left(&self) -> u64 {
        self.left.get().saturating_add(self.reserve.get())
    }

    pub fn ran_out(&self) -> bool {
        self.ran_out.get()
    }
}

pub(super) const PILES_NAMED: usize = 20;

impl Stop {
    pub fn at(self, piles: &[i64]) -> Halt {
        Halt { stop: self, piles: piles.iter().copied().take(PILES_NAMED + 1).collect() }
    }
}

impl Halt {
    pub fn is_fault(&self) -> bool {
        matches!(self.stop, Stop::Fault(_))
    }

    /// The limit that was met, if this is no fault.
    pub fn limit(&self) -> Phrase {
        match self.stop {
            Stop::TooManyPiles => {
                phrase!("limit-piles", position = self.position(), most = super::limits::PILES)
            }
            Stop::NumberTooLarge => phrase!("limit-number", position = self.position()),
            Stop::TooManyPositions => phrase!("limit-positions"),
            Stop::TooManyMoves => phrase!("limit-moves"),
            _ => phrase!("limit-steps"),
        }
    }

    fn position(&self) -> String {
        let named: Vec<String> = self.piles.iter().take(PILES_NAMED).map(i64::to_string).collect();
        format!("[{}{}]", named.join(", "), if self.piles.len() > PILES_NAMED { "…" } else { "" })
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        let position = halt.position();
        let Stop::Fault(fault) = halt.stop else { return Self::told(Code::BeyondLimits, vec![halt.limit()]) };
        let id = match fault {
            Fault::DivisionByZero => "fault-division-by-zero",
            Fault::NegativePower => "fault-negative-power",
            Fault::NegativeRoot => "fault-negative-root",
            Fault::SmallBase => "fault-small-base",
            Fault::ZerosOfZero => "fault-zeros-of-zero",
            Fault::NoSuchItem => "fault-no-such-item",
            Fault::NoValues => "fault-no-values",
            Fault::NoSuchPile => "fault-no-such-pile",
            Fault::OtherPileCount => "fault-other-pile-count",
        };
        let detail = format!("{} in the position {position}.", Language::english().tell(&phrase!(id)));
        Self::invalid("ruleset", detail)
            .saying(phrase!("fault", position = position).with("fault", phrase!(id)))
    }
}
