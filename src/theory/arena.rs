//! The infinite graph of a game on so many piles, as automata, and the test of whether a set is its kernel.

use super::applied::{Applied, choices};
use super::automata::{Automaton, Linear, Statement, Track, Workshop};
use super::translate::{Names, Translator};
use crate::game::{Convention, Ending, Stop};
use crate::games::described::model::{Comparison, Condition, Model};

/// A state has a track for each pile and then for each remembered number. The next state has as many more.
#[derive(Clone)]
pub struct Frame {
    pub piles: usize,
    /// The least that each can be, which its track writes as 0, and the most if it has a bound.
    pub memory: Vec<(i64, Option<i64>)>,
    /// Then the last of those is the turn, from 0 to 1.
    pub has_turn: bool,
    /// If it is given, only the piles that meet it are spoken of.
    pub region: Option<Condition>,
}

impl Frame {
    pub fn width(&self) -> usize {
        self.piles + self.memory.len()
    }

    /// The numbers of the state that is on these tracks.
    pub fn names(&self, track_of: impl Fn(usize) -> Track) -> Names {
        let memory = (self.piles..)
            .zip(&self.memory)
            .map(|(place, &(least, _))| Linear::of(track_of(place)) + i128::from(least));
        Names {
            piles: (0..self.piles).map(|pile| Linear::of(track_of(pile))).collect(),
            memory: memory.collect(),
            ..Names::default()
        }
    }

    pub fn region_as_a_set(&self, workshop: Workshop<'_>) -> Result<Automaton, Stop> {
        let Some(region) = &self.region else { return Ok(workshop.constant(true)) };
        let statement = Translator::new(workshop).condition(region, true, &Names::of_start(self.piles))?;
        workshop.and(&workshop.everything(self.piles)?, &workshop.automaton(statement)?)
    }

    /// What to add to each track to get the state's own number.
    pub fn offsets(&self) -> impl Iterator<Item = i64> {
        std::iter::repeat_n(0, self.piles).chain(self.memory.iter().map(|&(least, _)| least))
    }
}

/// The moves that leave all but some numbers of the state as they are.
#[derive(Clone)]
pub struct Moves {
    /// Only these have a track in the next state.
    pub changed: Vec<usize>,
    pub relation: Automaton,
}

impl Moves {
    pub fn track_after(&self, place: usize, width: usize) -> Track {
        if self.changed.contains(&place) { width + place } else { place }
    }
}

#[derive(Clone)]
pub struct Arena {
    pub frame: Frame,
    /// The states that are spoken of. Every start is one, and no move leaves them.
    pub states: Automaton,
    pub ended: Automaton,
    /// Only from states that have not ended.
    pub moves: Vec<Moves>,
    pub has_move: Automaton,
    /// The piles with the memory of a new game.
    pub starts: Automaton,
    pub largest_constant: i128,
    /// By an end clause, or for want of a move.
    lost_at_once: Automaton,
}

impl Arena {
    /// Fails if the rules are not linear, may be at fault somewhere, or lead out of the frame.
    pub fn new(
        model: &Model,
        frame: Frame,
        convention: Convention,
        workshop: Workshop<'_>,
    ) -> Result<Self, Stop> {
        let translator = Translator::new(workshop);
        let names = frame.names(|place| place);
        let width = frame.width();
        let bounds = names.memory.iter().zip(&frame.memory);
        let bounds =
            bounds.filter_map(|(number, (_, most))| Some(Statement::less(number, i128::from((*most)?) + 1)));
        let region = frame.region_as_a_set(workshop)?;
        let states =
            workshop.and(&workshop.everything(width)?, &workshop.automaton(Statement::all(bounds))?)?;
        let states = workshop.and(&states, &region)?;

        let mut live = states.clone();
        let mut lost_at_once = workshop.constant(false);
        for end in &model.ends {
            let ends_here = workshop
                .and(&live, &workshop.automaton(translator.condition(&end.condition, true, &names)?)?)?;
            live = workshop.without(&live, &ends_here)?;
            let loses = match end.ending {
                Ending::MoverWins => ends_here,
                Ending::MoverLoses => continue,
                Ending::Wins(winner) => {
                    let is_losers_turn = Statement::equal(&Linear::of(width - 1), winner.other() as i128);
                    workshop.and(&ends_here, &workshop.automaton(is_losers_turn)?)?
                }
                Ending::Draw => return Err(Stop::BeyondProof),
            };
            lost_at_once = workshop.or(&lost_at_once, &loses)?;
        }

        let mut moves = Vec::<Moves>::new();
        let mut has_move = workshop.constant(false);
        for rule in &model.rules {
            for chosen in choices(rule, frame.piles)? {
                let found = Applied { rule, chosen: &chosen, frame: &frame, translator: &translator }
                    .moves(&live, workshop)?;
                // A union over many tracks is far larger than its parts.
                let joins = |known: &&mut Moves| known.changed == found.changed && found.changed.len() < 3;
                match moves.iter_mut().find(joins) {
                    Some(known) => known.relation = workshop.or(&known.relation, &found.relation)?,
                    None => moves.push(found),
                }
            }
        }
        moves.retain(|moves| !moves.relation.is_empty());
        if frame.region.is_some() {
            for kind in &moves {
                let stays_inside = region.renamed(|place| kind.track_after(place, width));
                if !workshop.without(&kind.relation, &stays_inside)?.is_empty() {
                    return Err(Stop::BeyondProof);
                }
            }
        }
        for Moves { relation, .. } in &moves {
            has_move = workshop
                .or(&has_move, &workshop.joined((width..2 * width).collect(), vec![relation.clone()])?)?;
        }
        if convention == Convention::Normal {
            lost_at_once = workshop.or(&lost_at_once, &workshop.without(&live, &has_move)?)?;
        }

        let first = model.memory.iter().zip(&names.memory);
        let first = first.map(|(declared, number)| {
            translator.relating(number, Comparison::Equal, &declared.first, &names)
        });
        let starts = workshop
            .and(&states, &workshop.automaton(Statement::all(first.collect::<Result<Vec<_>, _>>()?))?)?;
        let begun = workshop.joined((frame.piles..width).collect(), vec![starts.clone()])?;
        if translator.is_partial.get() || !workshop.without(&region, &begun)?.is_empty() {
            return Err(Stop::BeyondProof);
        }
        let ended = workshop.without(&states, &live)?;
        let largest_constant = translator.largest_constant.get();
        Ok(Self { frame, states, ended, moves, has_move, starts, largest_constant, lost_at_once })
    }

    /// For a set that gives one pile by its distance below `top`. Above that, the game must be over.
    pub fn counted_down(&self, set: &Automaton, top: i64, workshop: Workshop<'_>) -> Result<Automaton, Stop> {
        let terms = [Linear::from(i128::from(top)) - Linear::of(0)]
            .into_iter()
            .chain((1..self.frame.width()).map(Linear::of));
        workshop.or(
            &workshop.automaton(Statement::Within(set.clone().into(), terms.collect()))?,
            &self.lost_at_once,
        )
    }

    /// The states at which the set breaks the rule of a kernel: a state with a move is in it just when no move leads
    /// into it. If there are none, and every play ends, the set is that of the losses.
    pub fn failures(&self, losing: &Automaton, workshop: Workshop<'_>) -> Result<Automaton, Stop> {
        let width = self.frame.width();
        let mut unwon = self.has_move.clone();
        for moves in &self.moves {
            let lands_in_it =
                vec![moves.relation.clone(), losing.renamed(|place| moves.track_after(place, width))];
            unwon = workshop.without(&unwon, &workshop.joined((width..2 * width).collect(), lands_in_it)?)?;
        }
        workshop.difference(losing, &workshop.or(&unwon, &self.lost_at_once)?)
    }
}
