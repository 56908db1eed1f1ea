//! The search of any game: who wins from every position that play can reach, and in how many moves.

mod cell;
mod cycles;
mod depth_first;
mod form;
mod grid;
mod hashed;
mod lookahead;
mod store;
mod width;

pub use depth_first::Limits;
pub use form::Form;
pub use lookahead::Lookahead;
pub use width::has_more_moves;

use self::depth_first::Search;
use self::store::Store;
use crate::game::{Convention, Fuel, Halt, Outcome, Rules};

/// A solved game. It holds no arcs, and no position that the rules have ended.
pub struct Space {
    store: Store,
    form: Form,
}

/// Shows its argument each start in turn.
pub type Starts<'a> = &'a dyn Fn(&mut dyn FnMut(&[i64]) -> Result<(), Halt>) -> Result<(), Halt>;

impl Space {
    pub fn search(
        rules: &dyn Rules,
        convention: Convention,
        form: Form,
        starts: Starts<'_>,
        limits: Limits,
        fuel: &Fuel,
    ) -> Result<Self, Halt> {
        let mut search = Search::new(rules, convention, form, limits, fuel);
        let mut mover = rules.mover();
        starts(&mut |start| search.explore(&mut *mover, start))?;
        let (mut store, tangled) = search.finish();
        if !tangled.is_empty() {
            cycles::untangle(&mut store, &tangled, rules, form, fuel)?;
        }
        store.shrink();
        Ok(Self { store, form })
    }

    /// None if the state has ended, or is not reached. Leaves the state in its stored form.
    pub fn outcome(&self, state: &mut Vec<i64>) -> Option<Outcome> {
        self.form.apply(state);
        Some(self.store.cell(self.store.find(state)?).outcome())
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }
}
