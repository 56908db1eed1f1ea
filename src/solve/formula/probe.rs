//! Opens the rulings on formulas to tests that have no route to go through.

use super::{Examiner, Inquiry, Ruling};
use crate::budget::Lane;
use crate::game::{Convention, Status};
use crate::games::described::Predicate;
use crate::games::{Game, Meaning, Position, ruleset};
use crate::solve::{Cache, Work};

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub ruleset: &'a str,
    pub is_misere: bool,
    pub piles: usize,
    pub within: Option<&'a str>,
}

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Proved,
    WinsAt(Vec<u64>),
    LosesAt(Vec<u64>),
    Undecided,
}

pub struct Answer {
    pub is_proved: bool,
    pub losing: Option<String>,
    pub grundy: Option<String>,
    pub verdict: Option<Verdict>,
}

impl From<Ruling> for Verdict {
    fn from(ruling: Ruling) -> Self {
        match ruling {
            Ruling::Proved => Self::Proved,
            Ruling::Refuted(start, Status::Loss) => Self::LosesAt(start),
            Ruling::Refuted(start, _) => Self::WinsAt(start),
            Ruling::Undecided => Self::Undecided,
        }
    }
}

impl Question<'_> {
    fn game(self) -> Game {
        let Ok(Meaning::Game(game)) = ruleset(self.ruleset) else { panic!("no game: {}", self.ruleset) };
        game
    }

    fn convention(self) -> Convention {
        if self.is_misere { Convention::Misere } else { Convention::Normal }
    }

    fn read(self, condition: &str) -> Predicate {
        Predicate::new(condition, self.piles).expect(condition)
    }

    pub fn answer(self, claim: Option<&str>) -> Answer {
        let game = self.game();
        let cache = Cache::new(0);
        let inquiry =
            Inquiry::new(game, self.convention(), self.piles, self.within.map(|text| self.read(text)));
        let finding = inquiry
            .answer(claim.map(|text| self.read(text)).as_ref(), &mut Work::new(&cache, Lane::Heavy))
            .expect(self.ruleset);
        Answer {
            is_proved: finding.theorem.is_some(),
            grundy: finding.theorem.and_then(|theorem| theorem.grundy()),
            losing: finding.losing,
            verdict: finding.ruling.map(Verdict::from),
        }
    }

    /// Rules on the claims as on the answers of a class, and gives the key too.
    pub fn examine(self, claims: &[&str]) -> (Vec<Verdict>, Option<String>) {
        let game = self.game();
        let cache = Cache::new(0);
        let position = Position::new(vec![1; self.piles], game, self.convention()).expect(self.ruleset);
        let work = &mut Work::new(&cache, Lane::Heavy);
        let examiner = Examiner::of(&position, work).expect(self.ruleset);
        let verdicts =
            claims.iter().map(|claim| examiner.rule_on(&self.read(claim), work).expect(claim).into());
        (verdicts.collect(), examiner.answer(work).expect(self.ruleset))
    }
}
