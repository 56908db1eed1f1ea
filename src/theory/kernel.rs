//! Finds and proves the losses of a described game on so many piles: the kernel method on an infinite graph.

use foldhash::HashSet;

use super::arena::{Arena, Frame};
use super::automata::{Automaton, Numeration, Workshop};
use super::compare::{Agreement, Losses, least, set_of};
use super::ending::{self, Ending};
use super::guess::{learnt, periodic, shorten};
use super::region::Region;
use super::sample::{Axis, Sample, for_each_point};
use crate::game::{Convention, Fuel, Rules, Run, Stop};
use crate::games::described::model::{Binary, Model, Number, Source, Step, Unary, Values};
use crate::games::described::{Described, Predicate};
use crate::text::language::{Phrase, phrase};

pub const MOST_PILES: usize = 4;
const MOST_TRACKS: usize = 5;
/// One guess or one proof gets this much, so that a hopeless one leaves fuel for the next.
pub(super) const ATTEMPT_FUEL: u64 = 250_000_000;
const NEAR_GOAL: i64 = 256;
const TABLE_FUEL: u64 = 400_000_000;

/// The sides of the tables that are tried in turn, by the number of their open axes. Each is a power of 2 or 3, or a
/// Fibonacci number, or just above several of those.
const SIDES: [&[usize]; MOST_TRACKS] =
    [&[256, 4_200, 66_000, 530_000], &[34, 144, 256, 512], &[16, 34, 64, 89], &[9, 16, 27], &[8]];

/// It is proved that every play ends, and that just these states lose.
pub struct Kernel {
    pub(super) arena: Arena,
    pub(super) losing: Automaton,
    pub losses: Losses,
    /// What falls with every move, in dictionary order.
    falling: Vec<String>,
}

/// One game's graph, in each numeration in which it has been needed.
struct Prover<'a> {
    game: &'a Described,
    convention: Convention,
    frame: Frame,
    region: Region,
    arenas: Vec<(Numeration, Option<Arena>)>,
    ending: Ending,
    /// If this is given, a table of one pile runs down from it, and not up from 0.
    counted_down_from: Option<i64>,
    fuel: &'a Fuel,
}

impl Kernel {
    /// With a region, it fails unless no move leaves that, and it speaks of nothing outside.
    pub fn find(
        game: &Described,
        convention: Convention,
        piles: usize,
        region: Option<&Predicate>,
        fuel: &Fuel,
    ) -> Option<Self> {
        let mut prover = Prover::new(game, convention, piles, region, fuel)?;
        // A race to a far goal shows its pattern near the goal.
        let goal =
            i64::try_from(game.model.largest_goal()).ok().filter(|&goal| piles == 1 && goal > NEAR_GOAL);
        prover.guess_and_prove().or_else(|| {
            prover.counted_down_from = Some(goal?);
            prover.guess_and_prove()
        })
    }

    /// Tests the caller's own guess, which may need a table larger than any. Only for a game with no memory.
    pub fn test(
        game: &Described,
        convention: Convention,
        piles: usize,
        claim: &Predicate,
        fuel: &Fuel,
    ) -> Option<(Agreement, Option<Self>)> {
        let mut prover = Prover::new(game, convention, piles, None, fuel)
            .filter(|prover| prover.frame.memory.is_empty())?;
        numerations(&game.model).into_iter().find_map(|numeration| {
            let workshop = Workshop { numeration, fuel };
            let [losing, winning] = [true, false].map(|holds| set_of(claim, holds, piles, workshop).ok());
            let (losing, winning) = losing.zip(winning)?;
            let failures = prover.arena(numeration)?.failures(&losing, workshop).ok()?;
            if !workshop.not(&workshop.or(&losing, &winning).ok()?).ok()?.is_empty() {
                return None;
            }
            if failures.is_empty() {
                return Some((Agreement::Everywhere, prover.attempt(numeration, |_| Ok(losing))));
            }
            if !prover.ending.total_always_falls {
                return None;
            }
            // Below the least failure the guess is right, and so at that failure it is wrong.
            let first = least(&failures, piles, workshop).ok()?;
            Some((Agreement::NotAt(first), None))
        })
    }

    pub fn automaton(&self) -> &Automaton {
        &self.losing
    }

    /// True if it speaks only of a region that play cannot leave.
    pub fn has_a_region(&self) -> bool {
        self.arena.frame.region.is_some()
    }

    /// Why the set is that of the losses.
    pub fn reasons(&self) -> [Phrase; 3] {
        let ending = match &self.falling[..] {
            [] => phrase!("proof-no-moves"),
            [only] => ending::in_words(only, self.losses.piles),
            _ => phrase!("proof-ends"),
        };
        [ending, phrase!("proof-kernel"), self.losing.in_words()]
    }

    pub fn bytes(&self) -> usize {
        let Arena { states, ended, has_move, starts, moves, .. } = &self.arena;
        let sets = [states, ended, ended, has_move, starts, &self.losing, &self.losses.set];
        sets.into_iter().chain(moves.iter().map(|moves| &moves.relation)).map(Automaton::bytes).sum()
    }
}

impl<'a> Prover<'a> {
    /// None unless the rules are linear and every play ends.
    fn new(
        game: &'a Described,
        convention: Convention,
        piles: usize,
        region: Option<&Predicate>,
        fuel: &'a Fuel,
    ) -> Option<Self> {
        if piles > MOST_PILES || piles + game.model.memory.len() > MOST_TRACKS {
            return None;
        }
        let mut arenas = Vec::new();
        for frame in frames(game, piles, fuel) {
            let frame = Frame { region: region.map(|region| region.condition.clone()), ..frame };
            for numeration in plainest_first(&game.model) {
                let built = fuel.at_most(ATTEMPT_FUEL, |fuel| {
                    Arena::new(&game.model, frame.clone(), convention, Workshop { numeration, fuel })
                });
                match built {
                    Ok(arena) => {
                        let ending = fuel
                            .at_most(ATTEMPT_FUEL, |fuel| {
                                ending::prove(&game.model, &arena, Workshop { numeration, fuel })
                            })
                            .ok()?;
                        let region = Region::of(&frame, Workshop { numeration, fuel }).ok()?;
                        arenas.push((numeration, Some(arena)));
                        return Some(Self {
                            game,
                            convention,
                            frame,
                            region,
                            arenas,
                            ending,
                            counted_down_from: None,
                            fuel,
                        });
                    }
                    Err(Stop::BeyondProof) => {}
                    Err(_) => return None,
                }
            }
        }
        None
    }

    fn guess_and_prove(&mut self) -> Option<Kernel> {
        let game = self.game;
        let fuel = self.fuel;
        let open = self.axes(1).iter().filter(|axis| !axis.is_whole).count();
        for (stage, &side) in SIDES[open.saturating_sub(1)].iter().enumerate() {
            let before = fuel.left();
            let sample = fuel.at_most(TABLE_FUEL, |fuel| self.sample(side, fuel)).ok()?;
            let has_room_for_more = before - fuel.left() < TABLE_FUEL / 3;
            let plainest =
                plainest_first(&game.model).find(|&numeration| self.arena(numeration).is_some())?;
            let proved = self.attempt(plainest, |workshop| periodic(&sample, workshop)).or_else(|| {
                numerations(&game.model)
                    .into_iter()
                    .find_map(|numeration| self.attempt(numeration, |workshop| learnt(&sample, workshop)))
            });
            // Once, from the first table that holds the whole corner.
            let is_worth_shortening =
                stage == usize::from(self.frame.piles == 1) && self.frame.memory.is_empty();
            let region = self.region.clone();
            let shortened = || self.attempt(plainest, |workshop| short(&sample, &region, workshop));
            if let Some(kernel) = proved.or_else(|| is_worth_shortening.then(shortened)?) {
                return Some(kernel);
            }
            if !has_room_for_more {
                break;
            }
        }
        None
    }

    fn arena(&mut self, numeration: Numeration) -> Option<&Arena> {
        if self.arenas.iter().all(|(known, _)| *known != numeration) {
            let build = |fuel: &Fuel| {
                Arena::new(
                    &self.game.model,
                    self.frame.clone(),
                    self.convention,
                    Workshop { numeration, fuel },
                )
            };
            self.arenas.push((numeration, self.fuel.at_most(ATTEMPT_FUEL, build).ok()));
        }
        self.arenas.iter().find(|(known, _)| *known == numeration)?.1.as_ref()
    }

    fn attempt(
        &mut self,
        numeration: Numeration,
        guess: impl FnOnce(Workshop<'_>) -> Result<Automaton, Stop>,
    ) -> Option<Kernel> {
        let fuel = self.fuel;
        let falling = self.ending.quantities.clone();
        let top = self.counted_down_from;
        let guessed = fuel.at_most(ATTEMPT_FUEL, |fuel| guess(Workshop { numeration, fuel })).ok()?;
        let arena = self.arena(numeration)?;
        fuel.at_most(ATTEMPT_FUEL, |fuel| {
            let workshop = Workshop { numeration, fuel };
            let piles = arena.frame.piles;
            let guessed =
                top.map_or(Ok(guessed.clone()), |top| arena.counted_down(&guessed, top, workshop)).ok()?;
            let losing = workshop.and(&arena.states, &guessed).ok()?;
            if !arena.failures(&losing, workshop).ok()?.is_empty() {
                return None;
            }
            let set = workshop
                .joined((piles..arena.frame.width()).collect(), vec![arena.starts.clone(), losing.clone()])
                .ok()?;
            Some(Kernel { arena: arena.clone(), losing, losses: Losses { piles, set }, falling })
        })
    }

    fn axes(&self, side: usize) -> Vec<Axis> {
        let of_memory = |&(least, most): &(i64, Option<i64>)| match most {
            Some(most) => Axis {
                side: usize::try_from(most.abs_diff(least)).unwrap_or(usize::MAX - 1) + 1,
                is_whole: true,
            },
            None => Axis { side, is_whole: false },
        };
        self.region.axes(side).chain(self.frame.memory.iter().map(of_memory)).collect()
    }

    fn sample(&self, side: usize, fuel: &Fuel) -> Result<Sample, Stop> {
        let state_at = |point: &[i64], state: &mut Vec<i64>| {
            state.clear();
            state.extend(
                point.iter().zip(self.frame.offsets()).map(|(number, offset)| number.saturating_add(offset)),
            );
            state[0] = self.counted_down_from.map_or(state[0], |top| top - state[0]);
            if state[0] < 0 { Err(Stop::BeyondProof) } else { Ok(self.region.contains(state)) }
        };
        Sample::searched(self.game, self.convention, self.axes(side), state_at, fuel)
    }
}

/// A short condition that fits a corner of the table.
fn short(sample: &Sample, region: &Region, workshop: Workshop<'_>) -> Result<Automaton, Stop> {
    let piles = sample.axes.len();
    let reach = Sample::corner(sample.axes.len()).1;
    let mut starts = Sample::corner_points(piles);
    starts.retain(|start| region.contains(start) && start.iter().all(|&size| size < sample.side() as i64));
    let losing: Vec<bool> = starts.iter().map(|start| sample.at(start)).collect();
    let text = shorten(&starts, &losing, reach, workshop.fuel)?.ok_or(Stop::BeyondProof)?;
    set_of(&Predicate::new(&text, piles).map_err(|_| Stop::BeyondProof)?, true, piles, workshop)
}

/// Those that suit most games, and any small base that the rules divide by or take the powers of.
pub(super) fn numerations(model: &Model) -> Vec<Numeration> {
    let mentions = |base: u8| {
        let is_base = |number: &Number| *number == Number::Constant(base.into());
        let scales = |number: &Number| matches!(number, Number::Chain(_, links) if links.iter().any(|(binary, by)| matches!(binary, Binary::Divide | Binary::Zeros | Binary::IsPower) && is_base(by)));
        let takes_powers = |step: &Step| matches!(step, Step::For(Values::List(Source::Powers, arguments)) if is_base(&arguments[0]));
        model.rules.iter().any(|rule| rule.has(&scales) || rule.tail.iter().any(takes_powers))
    };
    let others = [5, 6, 7, 10].into_iter().filter(|&base| mentions(base)).map(Numeration::Base);
    [Numeration::BINARY, Numeration::Fibonacci, Numeration::Base(3)].into_iter().chain(others).collect()
}

/// Automata are larger in Fibonacci numeration, so it comes last. Only rules with `is_fibonacci` need it.
fn plainest_first(model: &Model) -> impl Iterator<Item = Numeration> + use<> {
    let is_a_test = |number: &Number| matches!(number, Number::Unary(Unary::IsFibonacci, _));
    let needs_it = model.rules.iter().any(|rule| rule.has(&is_a_test))
        || model.ends.iter().any(|end| end.condition.has(&is_a_test));
    let bases = numerations(model).into_iter().filter(|&numeration| numeration != Numeration::Fibonacci);
    bases.chain(needs_it.then_some(Numeration::Fibonacci))
}

/// Guesses the range of the memory from small games: first with the bounds that seem to hold, then with no upper one.
fn frames(game: &Described, piles: usize, fuel: &Fuel) -> Vec<Frame> {
    let side = [40, 10, 5, 3][piles - 1];
    let [small, large] = [side, 2 * side]
        .map(|side| fuel.at_most(ATTEMPT_FUEL / 30, |fuel| memory_seen(game, piles, side, fuel)));
    let bounds =
        small.iter().zip(&large).map(|(small, &(least, most))| (least, (small.1 == most).then_some(most)));
    let frame = |mut memory: Vec<_>| {
        if game.model.has_roles
            && let Some(turn) = memory.last_mut()
        {
            *turn = (0, Some(1));
        }
        Frame { piles, memory, has_turn: game.model.has_roles, region: None }
    };
    let bounded = frame(bounds.collect());
    let open = frame(large.iter().map(|&(least, _)| (least, None)).collect());
    match bounded.memory == open.memory {
        _ if large.iter().any(|(least, most)| least > most) => Vec::new(),
        true => vec![open],
        false => vec![bounded, open],
    }
}

/// The least and the greatest of each remembered number, as far as the fuel goes.
fn memory_seen(game: &Described, piles: usize, side: usize, fuel: &Fuel) -> Vec<(i64, i64)> {
    let mut ranges = vec![(i64::MAX, i64::MIN); game.model.memory.len()];
    let mut seen = HashSet::default();
    let mut mover = game.mover();
    let mut explore = |start: &[i64]| {
        let mut waiting = vec![[start, &game.first_memory(start, fuel)?].concat()];
        while let Some(state) = waiting.pop().filter(|state| state.len() == piles + ranges.len()) {
            ranges.iter_mut().zip(&state[piles..]).for_each(|((least, most), &number)| {
                *least = number.min(*least);
                *most = number.max(*most);
            });
            let mut add = |run: &Run<'_>| {
                for index in [0, run.count / 2, run.count - 1] {
                    fuel.burn(100)?;
                    let mut next = Vec::new();
                    run.write(index, &state, &mut next);
                    if seen.insert(next.clone()) {
                        waiting.push(next);
                    }
                }
                Ok(())
            };
            if mover.end(&state, fuel)?.is_none() {
                mover.moves(&state, &mut add, fuel)?;
            }
        }
        Ok::<_, Stop>(())
    };
    if !game.model.memory.is_empty() {
        _ = for_each_point(&Sample::cube(side, piles), &mut explore);
    }
    ranges
}
