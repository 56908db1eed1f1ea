//! Who wins, and in how many moves.

/// What best play brings the player who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Status {
    Win,
    Loss,
    /// Neither side can force a win: play goes on for ever, or ends in a draw.
    Draw,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
        }
    }
}

/// The status of the player to move, with the number of moves left when the winner hurries and the loser stalls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(u32),
    Loss(u32),
    Draw,
}

impl Outcome {
    /// The game is over.
    pub fn ended(status: Status) -> Self {
        match status {
            Status::Win => Self::Win(0),
            Status::Loss => Self::Loss(0),
            Status::Draw => Self::Draw,
        }
    }

    pub fn status(self) -> Status {
        match self {
            Self::Win(_) => Status::Win,
            Self::Loss(_) => Status::Loss,
            Self::Draw => Status::Draw,
        }
    }

    pub fn length(self) -> Option<u32> {
        match self {
            Self::Win(length) | Self::Loss(length) => Some(length),
            Self::Draw => None,
        }
    }

    /// The outcome for the player whose move leads to this one.
    pub fn one_move_earlier(self) -> Self {
        match self {
            Self::Win(length) => Self::Loss(length + 1),
            Self::Loss(length) => Self::Win(length + 1),
            Self::Draw => Self::Draw,
        }
    }

    pub fn is_loss(self) -> bool {
        matches!(self, Self::Loss(_))
    }

    /// Orders the outcomes that one could leave the opponent, best first.
    pub fn rank_as_successor(self) -> impl Ord {
        match self {
            Self::Loss(length) => (0, length),
            Self::Draw => (1, 0),
            Self::Win(length) => (2, u32::MAX - length),
        }
    }
}
