//! A described game with too many moves to search, which come in runs. It knows who wins, and no lengths.

use std::sync::Arc;

use crate::error::Result;
use crate::game::{Convention, Fuel, Halt, Listing, Move, Paragraph, Rules, State, Status, WinningMoves};
use crate::games::Position;
use crate::graph::marks::{AXES, Marks};
use crate::hashing::Digest;
use crate::solve::cache::Cached;
use crate::solve::solver::{Solver, Verdict};
use crate::solve::tasks::Task;
use crate::solve::{Starts, Work, limits};
use crate::text::language::phrase;

const LOOKUP_STEPS: u64 = 20;

#[derive(Clone)]
pub struct ByMarks {
    rules: Arc<dyn Rules>,
    marks: Arc<Marks>,
}

/// What this request has swept last, with its game and the number of its piles.
#[derive(Default)]
pub(in crate::solve) struct Swept(Option<((Digest, Convention, usize), ByMarks)>);

impl Cached for Option<Arc<Marks>> {
    fn weight(&self) -> usize {
        self.as_ref().map_or(0, |marks| marks.bytes())
    }
}

impl ByMarks {
    /// Serves a single start, and only if the sweep decides it.
    pub fn new(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Option<Self>> {
        if let Some(solver) = Self::known(starts, work) {
            return Ok(Some(solver));
        }
        let (Some(start), Some(described)) = (starts.only(), &starts.game.description) else {
            return Ok(None);
        };
        let rules = starts.game.rules();
        let flat = start.flat();
        if rules.traits().splits || flat.len() > AXES {
            return Ok(None);
        }
        let goal = described.model.largest_goal().try_into().unwrap_or(i64::MAX);
        let sweep = |fuel: &Fuel| {
            let marks = Marks::sweep(&**rules, starts.convention, &flat, goal, limits::marked_bytes(), fuel)
                .map_err(|stop| start.halted(stop))?;
            Ok(marks.filter(|marks| marks.status(&flat).is_some()).map(Arc::new))
        };
        let task = Task::new(Digest::of(&("marks", game_of(starts))), start, limits::fuel());
        if let Ok(Some(marks)) = work.solve_once(&task, |_| false, sweep)?.as_deref() {
            work.memo.swept.0 = Some((game_of(starts), Self { rules: rules.clone(), marks: marks.clone() }));
        }
        Ok(Self::known(starts, work))
    }

    /// The last sweep of this request, if it also decides this later position.
    fn known(starts: Starts<'_>, work: &mut Work<'_>) -> Option<Self> {
        let (game, solver) = work.memo.swept.0.as_ref()?;
        (*game == game_of(starts) && solver.marks.status(&starts.only()?.flat()).is_some())
            .then(|| solver.clone())
    }
}

fn game_of(starts: Starts<'_>) -> (Digest, Convention, usize) {
    (starts.game.rules().id(), starts.convention, starts.most_piles())
}

impl Solver for ByMarks {
    fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    fn verdict(&self, state: &State, _: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt> {
        let flat = state.flat();
        let status = fuel.burn(LOOKUP_STEPS).and_then(|()| {
            self.marks
                .status(&flat)
                .map_or_else(|| self.rules.mover().end(&flat, fuel), |status| Ok(Some(status)))
        });
        Ok(status.map_err(|stop| state.halted(stop))?.map(Verdict::from))
    }

    fn winning_moves(&self, position: &Position, work: &mut Work<'_>) -> Result<Option<WinningMoves>> {
        let state = position.state();
        let most = position.most_winning_listed();
        work.on_moves(state, |fuel| {
            let mut listed = Vec::new();
            let mut count = 0;
            let mut is_sure = true;
            for chosen in
                Listing::of(&mut *self.rules.mover(), self.rules.traits(), state, fuel)?.all(fuel)?
            {
                let verdict = self.verdict(&state.after(&chosen), 0, fuel).map_err(|halt| halt.stop)?;
                is_sure &= verdict.is_some();
                if verdict.is_some_and(|verdict| verdict.status == Status::Loss) {
                    count += 1;
                    if listed.len() < most {
                        listed.push(chosen);
                    }
                }
            }
            Ok(Some(WinningMoves::counted(listed, is_sure.then_some(count))))
        })
    }

    fn lesson(&self, _: &Position, _: &Move) -> Vec<Paragraph> {
        vec![("theory", vec![phrase!("theory-backwards"), phrase!("theory-marks")])]
    }
}
