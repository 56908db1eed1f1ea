//! The rule for tame games (Conway, 1976; Gurvich and Ho, 2018).
//!
//! Beside its Grundy value, a position has a misère value: the same mex, except that a position with no move has 1.
//! It is a *swap* if the two are 0 and 1 in either order, and *firm* if they are equal. A game is tame if it has no others.

use foldhash::HashMap;

use super::for_each_move;
use crate::game::{Fuel, Mover, Nimber, Stop, Tally};

/// The default is that of a position with no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TameValue {
    pub grundy: u64,
    pub is_firm: bool,
}

/// The packed values of some sizes, all that play can reach from which is tame.
pub enum Tame {
    /// The sizes from 0 on.
    Every(Vec<u64>),
    Reached(HashMap<u64, u64>),
}

/// No Grundy value is larger than its pile, so this bit is free.
const FIRM: u64 = 1 << 63;

impl From<TameValue> for u64 {
    fn from(value: TameValue) -> Self {
        value.grundy | if value.is_firm { FIRM } else { 0 }
    }
}

impl From<u64> for TameValue {
    fn from(packed: u64) -> Self {
        Self { grundy: packed & !FIRM, is_firm: packed & FIRM != 0 }
    }
}

impl TameValue {
    /// A sum of tame positions is tame, and is a swap just if every part is.
    pub fn with(self, other: Self) -> Self {
        Self { grundy: self.grundy ^ other.grundy, is_firm: self.is_firm || other.is_firm }
    }

    /// That of Nim piles which behave alike.
    pub fn as_tally(self) -> Tally {
        Tally { digit_sum: Nimber(self.grundy), large: self.is_firm.into() }
    }

    fn misere(self) -> u64 {
        if self.is_firm { self.grundy } else { self.grundy ^ 1 }
    }

    pub fn is_loss(self) -> bool {
        self.misere() == 0
    }
}

impl Tame {
    /// Stops before the first size that is not tame.
    pub fn up_to(largest: u64, mover: &mut dyn Mover, fuel: &Fuel) -> Result<Self, Stop> {
        let mut values: Vec<u64> = Vec::new();
        let mut mexes = Mexes::default();
        for size in 0..=largest {
            let value_of = |part: u64| values[usize::try_from(part).unwrap_or(0)];
            let Some(value) = mexes.of(size, mover, fuel, value_of)? else { break };
            values.push(value.into());
        }
        Ok(Self::Every(values))
    }

    /// `sizes` must be ascending, and hold all that play can reach from them.
    pub fn on(sizes: &[u64], mover: &mut dyn Mover, fuel: &Fuel) -> Result<Self, Stop> {
        let mut values: HashMap<u64, u64> = HashMap::default();
        let mut mexes = Mexes::default();
        for &size in sizes {
            let value = mexes.of(size, mover, fuel, |part| values[&part])?.ok_or(Stop::BeyondProof)?;
            values.insert(size, value.into());
        }
        Ok(Self::Reached(values))
    }

    pub fn value(&self, size: u64) -> Option<u64> {
        match self {
            Self::Every(values) => values.get(usize::try_from(size).ok()?).copied(),
            Self::Reached(values) => values.get(&size).copied(),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Every(values) => size_of_val(&**values),
            Self::Reached(values) => values.capacity() * size_of::<(u64, u64)>(),
        }
    }
}

/// For each value, the last round in which a move led to it: as a Grundy value, and as a misère value.
#[derive(Default)]
struct Mexes {
    reached_in: Vec<[u64; 2]>,
    round: u64,
}

impl Mexes {
    /// None if the size is neither firm nor a swap.
    fn of(
        &mut self,
        size: u64,
        mover: &mut dyn Mover,
        fuel: &Fuel,
        value_of: impl Fn(u64) -> u64,
    ) -> Result<Option<TameValue>, Stop> {
        self.round += 1;
        let mut has_a_move = false;
        for_each_move(size, mover, fuel, |parts| {
            has_a_move = true;
            let left = parts.map(&value_of).map(TameValue::from).fold(TameValue::default(), TameValue::with);
            let values = [left.grundy, left.misere()].map(|value| usize::try_from(value).unwrap_or(0));
            let larger = values[0].max(values[1]);
            if larger >= self.reached_in.len() {
                self.reached_in.resize(2 * larger + 2, [0; 2]);
            }
            self.reached_in[values[0]][0] = self.round;
            self.reached_in[values[1]][1] = self.round;
            Ok(())
        })?;
        if !has_a_move {
            return Ok(Some(TameValue::default()));
        }
        let mex = |kind: usize| {
            self.reached_in.iter().take_while(|rounds| rounds[kind] == self.round).count() as u64
        };
        let [grundy, misere] = [0, 1].map(mex);
        let is_a_swap = matches!((grundy, misere), (0, 1) | (1, 0));
        Ok((is_a_swap || grundy == misere).then_some(TameValue { grundy, is_firm: !is_a_swap }))
    }
}
