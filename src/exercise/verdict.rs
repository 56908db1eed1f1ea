//! What marking says about one part of an answer.

use super::Part;
use crate::game::{Move, Nimber, Status, WinningMoves};
use crate::solve::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    WrongConvention,
    GaveRemaining,
    ModM,
    IgnoredLimit,
    IllegalMove,
    NoWinningMove,
    OrdinarySum,
    ContradictsStatus,
    KeptFasterWins,
    AssumedBestPlay,
}

impl Mistake {
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongConvention => "wrong_convention",
            Self::GaveRemaining => "gave_remaining",
            Self::ModM => "mod_m",
            Self::IgnoredLimit => "ignored_limit",
            Self::IllegalMove => "illegal_move",
            Self::NoWinningMove => "no_winning_move",
            Self::OrdinarySum => "ordinary_sum",
            Self::ContradictsStatus => "contradicts_status",
            Self::KeptFasterWins => "kept_faster_wins",
            Self::AssumedBestPlay => "assumed_best_play",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Correct,
    Wrong(Option<Mistake>),
    Missing,
    Unreadable,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong(_) => "wrong",
            Self::Missing => "missing",
            Self::Unreadable => "unreadable",
        }
    }

    pub fn mistake(self) -> Option<Mistake> {
        if let Self::Wrong(mistake) = self { mistake } else { None }
    }
}

/// The right answer. A list may be cut, and then `count` is its full length.
pub enum Expected {
    Status(Status),
    Move(Option<Move>),
    WinningMoves(WinningMoves),
    NimSum(Nimber),
    LosingSizes {
        listed: Vec<u64>,
        count: u64,
    },
    GrundyValues {
        listed: Vec<u64>,
        count: u64,
    },
    /// None if the graph has no kernel.
    Kernel {
        names: Option<Vec<String>>,
        count: u64,
    },
    Starts {
        listed: Vec<Vec<u128>>,
        count: u64,
        any_will_do: bool,
    },
    Game(Line),
    /// None unless a short condition is proved.
    Formula(Option<String>),
}

impl Expected {
    /// False if only a part of the answer is listed.
    pub fn is_whole(&self) -> bool {
        match self {
            Self::Status(_) | Self::Move(_) | Self::NimSum(_) => true,
            Self::WinningMoves(winning) => winning.complete,
            Self::Game(line) => line.is_complete,
            Self::Formula(condition) => condition.is_some(),
            Self::Starts { any_will_do: true, .. } => true,
            Self::LosingSizes { count, .. }
            | Self::GrundyValues { count, .. }
            | Self::Kernel { count, .. }
            | Self::Starts { count, .. } => self.listed() as u64 == *count,
        }
    }

    pub fn listed(&self) -> usize {
        match self {
            Self::Status(_) | Self::Move(_) | Self::NimSum(_) | Self::Formula(_) => 0,
            Self::WinningMoves(winning) => winning.listed.len(),
            Self::LosingSizes { listed, .. } | Self::GrundyValues { listed, .. } => listed.len(),
            Self::Kernel { names, .. } => names.as_ref().map_or(0, Vec::len),
            Self::Starts { listed, .. } => listed.len(),
            Self::Game(line) => line.moves.len(),
        }
    }
}

/// Why an answer is not right.
pub enum Finding {
    /// What the opponent does after a legal move that loses.
    WinningReply {
        to: Move,
        reply: Move,
    },
    /// The move ended the game, and lost it.
    NoReplyNeeded,
    OnlyDraws,
    ArcInside(String, String),
    NoArcInto(String),
    /// It is no vertex, or one that is left out because its player has won.
    NotInGraph(String),
    /// These count the moves of a game from 1.
    IllegalAt(u64),
    GivesUpAt(u64),
    Unfinished,
    /// In a list of values: the first size whose value is wrong.
    WrongValueOf(u64),
    /// The values are right as far as they go. This is the last size that is asked about.
    ValuesNotUpTo(u64),
    /// In a list of sizes: the last one up to which it is right, if it begins rightly at all.
    RightUpTo(Option<u64>),
    /// Counted from 1.
    NoWinAt(u64),
    DoesNotFit(Vec<u128>),
    /// It fits, but is not the least, or whichever was asked for.
    NotPicked(Vec<u128>),
    SomeAreMissing,
    WrongTotal,
    /// A start at which a formula is wrong, with its true status.
    Counterexample(Vec<u64>, Status),
    Undecided,
    MadeADate,
    MadeAFraction,
    NotAsked,
}

pub struct Mark {
    pub part: Part,
    pub verdict: Verdict,
    /// Only if the answer is to be revealed; so too a finding that would give it away.
    pub expected: Option<Expected>,
    pub finding: Option<Finding>,
}
