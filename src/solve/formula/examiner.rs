//! Rules on the formulas of a whole class, for the starts with no empty pile.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use foldhash::HashMap;

use super::{Inquiry, Ruling, Theorem};
use crate::error::{Result, optional};
use crate::game::Convention;
use crate::games::Position;
use crate::games::described::Predicate;
use crate::hashing::Digest;
use crate::solve::{Work, pick};

pub struct Examiner {
    inquiry: Inquiry,
    theorem: Option<Theorem>,
    answer: OnceCell<Option<String>>,
    /// Many pupils write the same.
    rulings: RefCell<HashMap<String, Ruling>>,
}

#[derive(Default)]
struct Examiners(HashMap<(Digest, Convention, usize), Rc<Examiner>>);

impl Examiner {
    /// One serves all the positions of a game that have as many piles.
    pub fn of(position: &Position, work: &mut Work<'_>) -> Result<Rc<Self>> {
        let (game, convention, piles) = (position.game(), position.convention, position.piles().len());
        let key = (game.rules().id(), convention, piles);
        if let Some(known) = work.memo.note::<Examiners>().0.get(&key) {
            return Ok(known.clone());
        }
        let examiner = Rc::new(Self {
            inquiry: Inquiry::new(
                game.clone(),
                convention,
                piles,
                Some(Predicate::new("smallest >= 1", piles)?),
            ),
            theorem: pick::theorem(game, convention, piles, work)?,
            answer: OnceCell::new(),
            rulings: RefCell::default(),
        });
        work.memo.note::<Examiners>().0.insert(key, examiner.clone());
        Ok(examiner)
    }

    /// A claim that has no value at some start is undecided.
    pub fn rule_on(&self, claim: &Predicate, work: &mut Work<'_>) -> Result<Ruling> {
        if let Some(ruling) = self.rulings.borrow().get(&claim.text) {
            return Ok(ruling.clone());
        }
        let ruled = optional(self.inquiry.rule_on(claim, self.theorem.as_ref(), work))?;
        let ruling = ruled.map_or(Ruling::Undecided, |(ruling, _)| ruling);
        self.rulings.borrow_mut().insert(claim.text.clone(), ruling.clone());
        Ok(ruling)
    }

    /// None unless a short condition is proved.
    pub fn answer(&self, work: &mut Work<'_>) -> Result<Option<String>> {
        if let (None, Some(theorem)) = (self.answer.get(), &self.theorem) {
            _ = self.answer.set(self.inquiry.proved_condition(theorem, work)?);
        }
        Ok(self.answer.get().cloned().flatten())
    }
}
