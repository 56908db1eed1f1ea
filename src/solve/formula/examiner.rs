//! Rules on the formulas of a whole class, for the starts in play: those with no empty pile, in which the game is
//! not yet over.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use foldhash::HashMap;

use super::{Inquiry, Ruling, Theorem};
use crate::error::{Result, optional};
use crate::game::{Convention, State, Status};
use crate::games::described::{Predicate, pile_names};
use crate::games::{Game, Position};
use crate::hashing::Digest;
use crate::solve::{Work, limits, pick};

const NO_EMPTY_PILE: &str = "smallest >= 1";
/// A claim may be wrong at so many starts that have no move. Each costs one more comparison.
const MOST_EXCUSED: usize = 8;

pub struct Examiner {
    /// The starts with no empty pile. The key's own formula holds for all of them.
    inquiry: Inquiry,
    /// The same, without the starts that an end clause has decided. None if there is no such clause.
    before_the_end: Option<Inquiry>,
    theorem: Option<Theorem>,
    answer: OnceCell<Option<String>>,
    /// Many pupils write the same.
    rulings: RefCell<HashMap<String, Ruling>>,
}

#[derive(Default)]
pub(in crate::solve) struct Examiners {
    known: HashMap<(Digest, Convention, usize), Rc<Examiner>>,
    /// The fuel that the claims of this request have burnt.
    burnt: u64,
}

impl Examiners {
    /// Costly claims leave less to each later one, so a class that has many is still marked within its budget.
    fn allowance(&self) -> u64 {
        /// Enough for a rule of remainders. Thousands of failures at this cost still fit the budget.
        const LEAST: u64 = 200_000;
        /// The first claim gets all that a lone one would.
        const SHARES: u64 = 8;
        let left = (SHARES * limits::claim_fuel()).saturating_sub(self.burnt);
        (left / SHARES).max(LEAST)
    }
}

impl Examiner {
    /// One serves all the positions of a game that have as many piles.
    pub fn of(position: &Position, work: &mut Work<'_>) -> Result<Rc<Self>> {
        let game = position.game();
        let convention = position.convention;
        let piles = position.piles().len();
        let key = (game.rules().id(), convention, piles);
        if let Some(known) = work.memo.examiners.known.get(&key) {
            return Ok(known.clone());
        }
        let among = |starts: Predicate| Inquiry::new(game.clone(), convention, piles, Some(starts));
        let examiner = Rc::new(Self {
            inquiry: among(Predicate::new(NO_EMPTY_PILE, piles)?),
            before_the_end: before_the_end(game, piles).map(among),
            theorem: pick::theorem(game, convention, piles, work)?,
            answer: OnceCell::new(),
            rulings: RefCell::default(),
        });
        work.memo.examiners.known.insert(key, examiner.clone());
        Ok(examiner)
    }

    /// A claim that has no value at some start is undecided.
    pub fn rule_on(&self, claim: &Predicate, work: &mut Work<'_>) -> Result<Ruling> {
        if let Some(ruling) = self.rulings.borrow().get(&claim.text) {
            return Ok(ruling.clone());
        }
        let ruling = optional(self.rule_on_starts_in_play(claim, work))?.unwrap_or(Ruling::Undecided);
        self.rulings.borrow_mut().insert(claim.text.clone(), ruling.clone());
        Ok(ruling)
    }

    /// Where the claim fails at a start that is already over, it is mended there and tried again.
    fn rule_on_starts_in_play(&self, claim: &Predicate, work: &mut Work<'_>) -> Result<Ruling> {
        let inquiry = self.before_the_end.as_ref().unwrap_or(&self.inquiry);
        let mut mended = None;
        for _ in 0..=MOST_EXCUSED {
            let claim = mended.as_ref().unwrap_or(claim);
            let allowance = work.memo.examiners.allowance();
            let before = work.spent();
            let ruled = inquiry.rule_on(claim, self.theorem.as_ref(), allowance, work);
            work.memo.examiners.burnt += work.spent() - before;
            let (ruling, _) = ruled?;
            let Ruling::Refuted(piles, status) = &ruling else { return Ok(ruling) };
            if !self.is_over(piles, work)? {
                return Ok(ruling);
            }
            let Some(next) = mended_at(claim, piles, *status) else { break };
            mended = Some(next);
        }
        Ok(Ruling::Undecided)
    }

    fn is_over(&self, piles: &[u64], work: &mut Work<'_>) -> Result<bool> {
        let game = &self.inquiry.game;
        let bare = State { piles: piles.to_vec(), memory: Vec::new() };
        work.on_moves(&bare, |fuel| {
            let mut start = bare.clone();
            game.begin(&mut start, fuel)?;
            game.rules().is_over(&start, fuel)
        })
    }

    /// None unless a short condition is proved.
    pub fn answer(&self, work: &mut Work<'_>) -> Result<Option<String>> {
        if let (None, Some(theorem)) = (self.answer.get(), &self.theorem) {
            _ = self.answer.set(self.inquiry.proved_condition(theorem, work)?);
        }
        Ok(self.answer.get().cloned().flatten())
    }
}

fn before_the_end(game: &Game, piles: usize) -> Option<Predicate> {
    let in_play = game.description.as_ref()?.model.in_play()?;
    Predicate::new(&format!("{NO_EMPTY_PILE} and {in_play}"), piles).ok()
}

/// Mends the claim so that it gives this one start its true `status`. None if it grows too long.
fn mended_at(claim: &Predicate, piles: &[u64], status: Status) -> Option<Predicate> {
    let sizes =
        pile_names(piles.len()).into_iter().zip(piles).map(|(name, size)| format!("{name} == {size}"));
    let start = sizes.collect::<Vec<_>>().join(" and ");
    let joint = if status == Status::Loss { "or" } else { "and not" };
    Predicate::new(&format!("({}) {joint} ({start})", claim.text), piles.len()).ok()
}
