//! What marking says about one part of an answer.

use super::Part;
use crate::game::{Move, Nimber, Status, WinningMoves};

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

pub enum Expected {
    Status(Status),
    Move(Option<Move>),
    WinningMoves(WinningMoves),
    NimSum(Nimber),
    LosingSizes { listed: Vec<u64>, count: u64 },
}

/// What the opponent does after a legal move that loses.
pub enum Finding {
    WinningReply {
        to: Move,
        reply: Move,
    },
    /// The move ended the game, and lost it.
    NoReplyNeeded,
    OnlyDraws,
}

pub struct Mark {
    pub part: Part,
    pub verdict: Verdict,
    /// This and `finding` are only worked out when the answer is to be revealed.
    pub expected: Option<Expected>,
    pub finding: Option<Finding>,
}
