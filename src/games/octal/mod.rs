//! Octal games, and Grundy's game: a move takes from one pile, and may split what is left.

mod blocks;
mod labelling;
mod period;
mod reach;
mod sparse_space;

use crate::game::{
    Fuel, Mover, Period, PileTable, Rules, Ruleset, Run, Sink, State, Stop, Traits, Wording, piles_to_try,
};
use crate::hashing::Digest;
use crate::text::language::phrase;

pub use self::blocks::Kernel;
pub use self::period::least_period;

pub const CODE_DIGITS: usize = 32;

#[derive(Clone)]
pub struct Octal {
    text: String,
    code: Code,
}

/// The takes, by what they may leave.
#[derive(Clone, Hash)]
struct Code {
    nothing: Vec<usize>,
    one_pile: Vec<usize>,
    two_piles: Vec<usize>,
    /// In Grundy's game the two must differ.
    unequal: bool,
}

impl Octal {
    /// `digits[k]` says how k objects may be taken.
    pub fn named(text: &str, digits: &[u8]) -> Self {
        let takes = |bit: u8| (0..digits.len()).filter(|&take| digits[take] & bit != 0).collect();
        Self {
            text: text.to_owned(),
            code: Code { nothing: takes(1), one_pile: takes(2), two_piles: takes(4), unequal: false },
        }
    }

    pub fn grundys_game() -> Self {
        let mut game = Self::named("grundy", &[4]);
        game.code.unequal = true;
        game
    }

    /// False if no period could be proven.
    pub fn may_repeat(&self) -> bool {
        !self.code.unequal
    }

    /// The period that these first values prove, in normal play or in a misère quotient.
    pub fn period_of(&self, values: &[u16]) -> Option<Period> {
        if self.may_repeat() { least_period(values, self.code.longest_take()) } else { None }
    }

    /// Ends early at a proven period, or where the fuel does. The same sizes always cost the same.
    pub fn label(&self, largest: u64, fuel: &Fuel) -> PileTable {
        self.label_by(Kernel::best(), largest, self.may_repeat(), fuel)
    }

    /// With `seeks_period` false, every size up to `largest` is labelled.
    pub fn label_by(&self, kernel: Kernel, largest: u64, seeks_period: bool, fuel: &Fuel) -> PileTable {
        labelling::label(
            &self.code,
            kernel,
            usize::try_from(largest).unwrap_or(usize::MAX),
            seeks_period,
            fuel,
        )
    }
}

impl Code {
    fn longest_take(&self) -> usize {
        [&self.nothing, &self.one_pile, &self.two_piles].into_iter().flatten().copied().max().unwrap_or(0)
    }

    /// How many ways there are to split so many objects. The smaller part goes from 1 to this.
    fn splits(&self, rest: usize) -> usize {
        rest.saturating_sub(self.unequal.into()) / 2
    }
}

impl Rules for Octal {
    fn id(&self) -> Digest {
        Digest::of(&("octal", &self.code))
    }

    fn traits(&self) -> Traits {
        let splits = !self.code.two_piles.is_empty();
        Traits { symmetric: true, separate_piles: true, splits, distinct_moves: true, ..Traits::default() }
    }

    fn mover(&self) -> Box<dyn Mover> {
        Box::new(self.code.clone())
    }

    fn longest_take(&self) -> Option<u64> {
        let leaves_a_pile = !self.code.one_pile.is_empty() || !self.code.two_piles.is_empty();
        leaves_a_pile.then_some(self.code.longest_take() as u64)
    }

    fn splits_left(&self, state: &State) -> Option<u64> {
        let Code { nothing, one_pile, two_piles, unequal } = &self.code;
        let only_splits = nothing.is_empty() && one_pile.is_empty() && two_piles == &[0] && !unequal;
        only_splits.then(|| {
            state.piles.iter().try_fold(0_u64, |moves, size| moves.checked_add(size.saturating_sub(1)))
        })?
    }

    fn reaches_at_least(&self, state: &State) -> u64 {
        reach::positions_from(&self.code, &state.piles)
    }
}

impl Mover for Code {
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        for (pile, size) in piles_to_try(state, sink) {
            fuel.burn((2 + self.nothing.len() + self.one_pile.len() + self.two_piles.len()) as u64)?;
            let rest = |&take: &usize| size - take as i64;
            for rest in self
                .nothing
                .iter()
                .map(rest)
                .filter(|&rest| rest == 0)
                .chain(self.one_pile.iter().map(rest).filter(|&rest| rest > 0))
            {
                sink.accept(&Run::single(pile, 1, &[rest]))?;
            }
            for rest in self.two_piles.iter().map(rest) {
                let count = (rest - i64::from(self.unequal)) / 2;
                Run { at: pile, replaced: 1, first: &[1, rest - 1], step: &[1, -1], count: 0 }
                    .offer(count, sink)?;
            }
        }
        Ok(())
    }
}

impl Ruleset for Octal {
    fn text(&self) -> &str {
        &self.text
    }

    fn wording(&self) -> Wording {
        let Code { nothing, one_pile, two_piles, unequal } = &self.code;
        match (&nothing[..], &one_pile[..], &two_piles[..]) {
            ([1, 2], [1, 2], [1, 2]) => return Wording::named(phrase!("story-kayles"), []),
            ([1, 2, 3], [2, 3], [3]) => return Wording::named(phrase!("story-dawsons-chess"), []),
            ([2], [2], [2]) => return Wording::named(phrase!("story-dawsons-kayles"), []),
            ([], [], []) => return Wording::named(phrase!("octal-no-moves"), []),
            _ if *unequal => {
                return Wording::named(phrase!("story-grundy"), [phrase!("can-split-unequally")]);
            }
            _ => {}
        }
        let way = |take: usize| {
            let id = match (nothing.contains(&take), one_pile.contains(&take), two_piles.contains(&take)) {
                (false, false, false) => return None,
                _ if take == 0 => "can-split",
                (true, false, false) => "can-octal-whole",
                (false, true, false) => "can-octal-end",
                (true, true, false) => "can-octal-whole-or-end",
                (false, false, true) => "can-octal-inside",
                (true, false, true) => "can-octal-whole-or-inside",
                (false, true, true) => "can-octal-end-or-inside",
                (true, true, true) => "can-octal-anywhere",
            };
            let objects =
                if take == 1 { phrase!("octal-one") } else { phrase!("octal-neighbours", count = take) };
            Some(phrase!(id).with("objects", objects))
        };
        Wording {
            story: None,
            moves: (0..=self.code.longest_take()).filter_map(way).collect(),
            notes: (self.code.longest_take() > 0).then(|| phrase!("octal-rows")).into_iter().collect(),
        }
    }
}
