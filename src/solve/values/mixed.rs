//! Several games as one, so that they can share a misère quotient. Of g games, size s of game i becomes s × g + i.

use std::sync::Arc;

use smallvec::SmallVec;

use super::classes::MisereValues;
use crate::game::{Fuel, Mover, Paragraph, Period, Rules, Run, Sink, Stop, Traits};
use crate::graph::misere::Quotient;
use crate::hashing::Digest;

/// Each game with the largest size that is wanted of it. Its larger sizes get no move, and so add nothing.
pub struct Mixed(pub Vec<(Arc<dyn Rules>, u64)>);

impl Mixed {
    pub fn largest_size(&self) -> u64 {
        let games = self.0.len() as u64;
        let each =
            (0..).zip(&self.0).map(|(game, (_, largest))| largest.saturating_mul(games).saturating_add(game));
        each.max().unwrap_or(0)
    }
}

impl Rules for Mixed {
    fn id(&self) -> Digest {
        Digest::of(&("mixed", Vec::from_iter(self.0.iter().map(|(rules, largest)| (rules.id(), largest)))))
    }

    fn traits(&self) -> Traits {
        Traits { separate_piles: true, splits: true, ..Traits::default() }
    }

    fn mover(&self) -> Box<dyn Mover> {
        Box::new(MixedMover(
            self.0.iter().map(|(rules, largest)| (rules.mover(), largest.cast_signed())).collect(),
        ))
    }
}

/// It moves lone piles only.
struct MixedMover(Vec<(Box<dyn Mover>, i64)>);

impl Mover for MixedMover {
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        let games = self.0.len() as i64;
        let size = state[0] / games;
        let game = state[0] % games;
        let (mover, largest) = &mut self.0[usize::try_from(game).unwrap_or(0)];
        let mut spread = |run: &Run<'_>| {
            let first: SmallVec<[i64; 2]> =
                run.first.iter().map(|part| part.saturating_mul(games).saturating_add(game)).collect();
            let step: SmallVec<[i64; 2]> = run.step.iter().map(|step| step.saturating_mul(games)).collect();
            sink.accept(&Run { first: &first, step: &step, ..*run })
        };
        if size > *largest { Ok(()) } else { mover.moves(&[size], &mut spread, fuel) }
    }
}

/// The values of one of the games.
pub struct Share {
    pub quotient: Arc<Quotient>,
    pub game: u64,
    pub games: u64,
}

impl MisereValues for Share {
    fn of(&self, size: u64) -> u64 {
        self.quotient.of(size * self.games + self.game)
    }

    fn product(&self, one: u64, other: u64) -> u64 {
        self.quotient.product(one, other)
    }

    fn is_loss(&self, value: u64) -> bool {
        self.quotient.is_loss(value)
    }

    fn period(&self) -> Option<Period> {
        None
    }

    /// Only the whole sum has a lesson.
    fn lesson(&self, _: &[u64], _: Option<&[u64]>) -> Vec<Paragraph> {
        Vec::new()
    }
}
