//! A state of one of the games, checked and ready to be solved.

use super::subtraction::{Subtraction, Takes};
use super::{Game, Spelling};
use crate::error::{Error, Result};
use crate::game::{Convention, Fuel, Move, Notation, PileChange, Player, State, Stop, limits};
use crate::text::language::phrase;

/// The `let`s get so many steps, and as many again for each 100 piles. They are not charged, so they must be few.
const FIRST_MEMORY_STEPS: u64 = 200_000;

#[derive(Clone)]
pub struct Position {
    state: State,
    game: Game,
    pub convention: Convention,
}

/// A common way to get the rules wrong.
#[derive(Clone, Copy)]
pub enum Misreading {
    OtherConvention,
    /// Dividing by m is right for the game whose largest take is m − 1.
    OneLessThanM,
    NoLimit,
}

impl Position {
    /// The start of a game.
    pub fn new(piles: Vec<u64>, game: Game, convention: Convention) -> Result<Self> {
        Self::remembering(piles, None, game, convention)
    }

    pub fn remembering(
        piles: Vec<u64>,
        memory: Option<Vec<i64>>,
        game: Game,
        convention: Convention,
    ) -> Result<Self> {
        Self::check_piles(&piles, &game)?;
        let mut state = State { piles, memory: Vec::new() };
        let wanted = game.rules().traits().memory;
        let roles = game.rules().traits().roles;
        match memory {
            Some(_) if game.as_sum().is_some() => {
                return Err(Error::invalid("memory", phrase!("not-both", other = "ruleset")));
            }
            Some(memory) if roles && memory.len() == wanted && !matches!(memory.last(), Some(0 | 1)) => {
                return Err(Error::invalid("memory", phrase!("need-turn")));
            }
            Some(memory) if memory.len() == wanted => state.memory = memory,
            Some(_) => {
                return Err(Error::invalid("memory", phrase!("need-memory", count = wanted)));
            }
            None => {
                let fuel = Fuel::new(FIRST_MEMORY_STEPS * (1 + state.piles.len() as u64 / 100));
                game.begin(&mut state, &fuel).map_err(|stop| state.halted(stop))?;
            }
        }
        Ok(Self { state, game, convention })
    }

    fn check_piles(piles: &[u64], game: &Game) -> Result<()> {
        if let Err(wanted) = game.rules().check_pile_count(piles.len()) {
            return Err(Error::invalid("piles", phrase!("need-pile-count", count = wanted)));
        }
        if piles.is_empty() {
            return Err(Error::invalid("piles", phrase!("give-one")));
        }
        if !game.has_separate_piles()
            && piles.iter().map(|&size| u128::from(size)).sum::<u128>() > u128::from(limits::SIZE)
        {
            return Err(Error::invalid("piles", phrase!("total-too-large")));
        }
        Ok(())
    }

    /// What someone really solves who misreads the rules so. None for a `ruleset`, which might need a second search.
    pub fn misread(&self, how: Misreading) -> Option<Self> {
        let Spelling::Takes(rules) = &self.game.spelling else { return None };
        let lowered = |pile| match *rules.takes(pile) {
            Takes::Range { min: 1, max: Some(max @ 2..) } => Some(max - 1),
            _ => None,
        };
        let count = self.piles().len();
        let rules = match how {
            Misreading::OtherConvention => {
                return Some(Self { convention: self.convention.other(), ..self.clone() });
            }
            Misreading::OneLessThanM => {
                Subtraction::range(1, (0..count).map(lowered).collect::<Option<_>>()?, count).ok()?
            }
            Misreading::NoLimit => Subtraction::Shared(Takes::NIM),
        };
        Some(Self { game: rules.into(), ..self.clone() })
    }

    pub fn after(&self, chosen: &Move) -> Self {
        self.at(self.state.after(chosen))
    }

    /// What each of these legal moves does to the piles, by the rule that makes it.
    pub fn changes(&self, moves: &[Move], fuel: &Fuel) -> Result<Vec<Vec<PileChange>>, Stop> {
        let changes_one_pile = self.game.has_separate_piles() || self.game.as_sum().is_some();
        let needs_the_rules = !changes_one_pile && !moves.iter().all(Move::keeps_the_pile_count);
        let by_rule = match &self.game.description {
            Some(description) if needs_the_rules => description.replacements(&self.state, moves, fuel)?,
            _ => vec![None; moves.len()],
        };
        let of_move = |(chosen, by_rule): (&Move, Option<Vec<PileChange>>)| match by_rule {
            Some(changes) => changes,
            None if chosen.keeps_the_pile_count() => chosen.resized_piles(self.piles()),
            None if changes_one_pile => chosen.replacing(&[chosen.at]),
            None => chosen.replacing(&Vec::from_iter(chosen.at..chosen.at + chosen.replaced)),
        };
        Ok(moves.iter().zip(by_rule).map(of_move).collect())
    }

    /// Each move with the position in which it is made.
    pub fn along<'a>(&self, moves: &'a [Move]) -> impl Iterator<Item = (Self, &'a Move)> + use<'a> {
        moves.iter().scan(self.clone(), |position, chosen| {
            Some((std::mem::replace(position, position.after(chosen)), chosen))
        })
    }

    /// A state that play can reach from here.
    pub fn at(&self, state: State) -> Self {
        let game = match self.game.as_sum() {
            Some(sum) if sum.lengths() != state.memory => sum.at(&state.memory).into(),
            _ => self.game.clone(),
        };
        Self { state, game, convention: self.convention }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn piles(&self) -> &[u64] {
        &self.state.piles
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves a list may hold. A take is written without the other piles.
    pub fn most_moves_listed(&self) -> usize {
        let numbers = self.piles().len() + self.state.memory.len();
        // A move in a sum repeats each pile's game. A number takes up about so many bytes.
        const NUMBER_BYTES: usize = 8;
        let texts =
            self.game.as_sum().map_or(0, |sum| sum.texts(sum.lengths()).iter().map(|text| text.len()).sum());
        limits::items_of(if self.notation() == Notation::Takes { 1 } else { numbers + texts / NUMBER_BYTES })
    }

    pub fn most_winning_listed(&self) -> usize {
        self.most_moves_listed().min(limits::LISTED)
    }

    /// None unless the game has roles.
    pub fn player(&self) -> Option<Player> {
        self.game.without_the_turn(&self.state.memory).1
    }

    pub fn notation(&self) -> Notation {
        self.game.notation()
    }
}
