//! Games in the style of the Russian state exam, with its tasks 19, 20 and 21. No draw here may change.

use crate::error::Result;
use crate::game::{Convention, Status};
use crate::games::{Described, Position};
use crate::hashing::Dice;
use crate::solve::{Filter, Pick, Survey, Work};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exam {
    OnePile,
    TwoPiles,
    Shrinking,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExamTask {
    /// The second player wins with the first move, whatever the first does.
    QuickLoss,
    PoorMove,
    WinWithSecondMove,
    LossWithinTwoMoves,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ExamGame {
    pub exam: Exam,
    /// What a move adds, or in a shrinking game takes.
    pub step: u64,
    pub longer_step: Option<u64>,
    /// What a move multiplies by, or divides by.
    pub factor: u64,
    /// The first of two piles.
    pub fixed_pile: Option<u64>,
    /// The total at which the game ends.
    pub target: u64,
}

/// A survey as a task of the exam.
#[derive(Clone, Copy)]
pub struct ExamQuestion {
    /// None for a teacher's own game.
    pub game: Option<ExamGame>,
    pub task: ExamTask,
}

impl ExamTask {
    pub fn all_on(piles: usize) -> [Self; 3] {
        [
            if piles > 1 { Self::PoorMove } else { Self::QuickLoss },
            Self::WinWithSecondMove,
            Self::LossWithinTwoMoves,
        ]
    }

    /// As the exam's paper numbers it.
    pub fn number(self) -> u64 {
        match self {
            Self::QuickLoss | Self::PoorMove => 19,
            Self::WinWithSecondMove => 20,
            Self::LossWithinTwoMoves => 21,
        }
    }

    /// This task, about the starts of that survey.
    pub(super) fn on(self, starts: Survey) -> Survey {
        let lasting = |status, length| Filter {
            outcome: Some(status),
            length: Some((length, length)),
            poor_move: false,
        };
        let (filter, pick) = match self {
            Self::QuickLoss => (lasting(Status::Loss, 2), Pick::Least),
            Self::PoorMove => (Filter { poor_move: true, ..Filter::default() }, Pick::Least),
            Self::WinWithSecondMove => (lasting(Status::Win, 3), Pick::TwoLeast),
            Self::LossWithinTwoMoves => (lasting(Status::Loss, 4), Pick::Least),
        };
        Survey { filter, pick, ..starts }
    }
}

impl Exam {
    pub const ALL: [Self; 3] = [Self::OnePile, Self::TwoPiles, Self::Shrinking];

    pub const fn name(self) -> &'static str {
        ["one_pile", "two_piles", "shrinking"][self as usize]
    }

    pub fn tasks(self) -> [ExamTask; 3] {
        ExamTask::all_on(if self == Self::TwoPiles { 2 } else { 1 })
    }

    /// Up to `count` different games in which each task has as many answers as it asks for, with their largest starts.
    pub(super) fn draw(
        self,
        count: usize,
        allows_one: bool,
        dice: &mut Dice,
        work: &mut Work<'_>,
    ) -> Result<Vec<(ExamGame, Position)>> {
        let mut left = self.games();
        let mut drawn = Vec::new();
        'games: while drawn.len() < count && !left.is_empty() {
            let game = left.swap_remove(usize::try_from(dice.below(left.len() as u64)).unwrap_or_default());
            let largest = game.largest_start()?;
            for task in self.tasks() {
                let wanted = if task == ExamTask::WinWithSecondMove { 2 } else { 1 };
                let matches = game.survey(&largest, task).matches(work)?;
                if matches.count < wanted || !allows_one && matches.first[0] == [1] {
                    continue 'games;
                }
            }
            drawn.push((game, largest));
        }
        Ok(drawn)
    }

    /// In dictionary order of the step, the number in between, the factor and the target.
    pub fn games(self) -> Vec<ExamGame> {
        let (steps, others, factors, targets) = match self {
            Self::OnePile => (1..=3, 0..=3, 2..=4, 30..=129),
            Self::TwoPiles => (1..=2, 3..=12, 2..=3, 41..=90),
            Self::Shrinking => (1..=3, 1..=3, 2..=4, 10..=39),
        };
        let mut games = Vec::new();
        for (step, other) in steps.flat_map(|step| others.clone().map(move |other| (step, other))) {
            let fixed_pile = (self == Self::TwoPiles).then_some(other);
            let longer_step = (fixed_pile.is_none() && other > 0).then_some(step + other);
            for factor in factors.clone() {
                games.extend(targets.clone().map(|target| ExamGame {
                    exam: self,
                    step,
                    longer_step,
                    factor,
                    fixed_pile,
                    target,
                }));
            }
        }
        games
    }
}

impl ExamGame {
    /// The least and the greatest start.
    pub fn bounds(self) -> (u64, u64) {
        match self.exam {
            // No larger pile can be lost within four moves.
            Exam::Shrinking => (self.target + 1, (self.target + 1) * self.factor.pow(2) + 20),
            _ => (1, self.target - 1 - self.fixed_pile.unwrap_or(0)),
        }
    }

    /// `number` is 19, 20 or 21.
    pub fn task(self, number: u64) -> Result<Option<(Survey, ExamTask)>> {
        let task = self.exam.tasks().into_iter().find(|task| task.number() == number);
        task.map(|task| Ok((self.survey(&self.largest_start()?, task), task))).transpose()
    }

    fn largest_start(self) -> Result<Position> {
        let game = Described::new(&self.description())?.into();
        Position::new(
            self.fixed_pile.into_iter().chain([self.bounds().1]).collect(),
            game,
            Convention::Normal,
        )
    }

    pub(super) fn survey(self, largest: &Position, task: ExamTask) -> Survey {
        let bounds: Vec<(u64, u64)> =
            self.fixed_pile.map(|size| (size, size)).into_iter().chain([self.bounds()]).collect();
        let largest = largest.clone();
        let varying = vec![bounds.len() - 1];
        task.on(Survey {
            largest,
            memory: None,
            varying,
            bounds,
            sorted: false,
            filter: Filter::default(),
            pick: Pick::All,
        })
    }

    fn description(self) -> String {
        let (sign, scaling, comparison) =
            if self.exam == Exam::Shrinking { ('-', '/', "<=") } else { ('+', '*', ">=") };
        let steps: String = [Some(self.step), self.longer_step]
            .into_iter()
            .flatten()
            .map(|step| format!("{sign}{step}, "))
            .collect();
        format!("{steps}{scaling}{}; win if total {comparison} {}", self.factor, self.target)
    }
}
