//! The allowance of a computation whose cost cannot be known beforehand, and why one may stop.

use std::cell::Cell;

use crate::budget::{Lane, abandon};
use crate::error::{Code, Error};
use crate::text::language::{Phrase, phrase};

/// The steps that some work may take. The code that makes moves and the code that takes them share it.
pub struct Fuel {
    /// Only when this runs out is there time to ask whether the caller still waits.
    at_hand: Cell<u64>,
    reserve: Cell<u64>,
    /// How much of the reserve may be taken before the lane gives up. The work cannot read it.
    room: Cell<u64>,
    repeated: Cell<u64>,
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
        Self::in_a_lane(steps, u64::MAX)
    }

    /// The lane gives up if the work would burn more than `room`.
    pub fn in_a_lane(steps: u64, room: u64) -> Self {
        Self {
            at_hand: Cell::new(0),
            reserve: Cell::new(steps),
            room: Cell::new(room),
            repeated: Cell::new(0),
        }
    }

    /// A charge that cannot be met takes nothing, so a hopeless loop is refused before it runs.
    #[inline]
    pub fn burn(&self, steps: u64) -> Result<(), Stop> {
        let Some(left) = self.at_hand.get().checked_sub(steps) else { return self.burn_from_reserve(steps) };
        self.at_hand.set(left);
        Ok(())
    }

    #[cold]
    fn burn_from_reserve(&self, steps: u64) -> Result<(), Stop> {
        /// A few milliseconds of work.
        const BETWEEN_CHECKPOINTS: u64 = 5_000_000;
        abandon::checkpoint();
        let left = self.left().checked_sub(steps).ok_or(Stop::OutOfFuel)?;
        let Some(room) = self.room_left().checked_sub(steps) else { Lane::give_up() };
        let at_hand = left.min(room).min(BETWEEN_CHECKPOINTS);
        self.at_hand.set(at_hand);
        self.reserve.set(left - at_hand);
        self.room.set(room - at_hand);
        Ok(())
    }

    fn room_left(&self) -> u64 {
        self.at_hand.get() + self.room.get()
    }

    /// Gives some work a share, so that the rest is left if it fails.
    pub fn at_most<T>(&self, steps: u64, work: impl FnOnce(&Self) -> T) -> T {
        let given = steps.min(self.left());
        let share = Self::in_a_lane(given, self.room_left());
        let result = work(&share);
        self.repeated.set(self.repeated.get().saturating_add(share.repeated()));
        _ = self.burn(given - share.left());
        result
    }

    /// Does again what has been paid for once. That cannot run out of fuel, so what fits a limit does not depend on the
    /// order of the work. The request pays for it all the same.
    pub fn repeating<T>(&self, work: impl FnOnce() -> T) -> T {
        let at_hand = self.at_hand.replace(0);
        let reserve = self.reserve.replace(u64::MAX);
        let room = self.room.replace(u64::MAX);
        let result = work();
        self.repeated.set(self.repeated.get().saturating_add(u64::MAX - self.left()));
        self.at_hand.set(at_hand);
        self.reserve.set(reserve);
        self.room.set(room);
        result
    }

    pub fn repeated(&self) -> u64 {
        self.repeated.get()
    }

    /// It is the same in every lane.
    pub fn left(&self) -> u64 {
        self.at_hand.get() + self.reserve.get()
    }
}

/// A message names so many piles, and then "…".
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
        let Stop::Fault(fault) = halt.stop else { return Self::beyond_limits(halt.limit()) };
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
        Self::new(Code::InvalidField, phrase!("fault", position = position).with("fault", phrase!(id)))
            .at("ruleset")
    }
}
