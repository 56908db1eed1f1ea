//! The parts of an answer, and what each is worth.

use std::borrow::Cow;

use crate::game::Proposal;
use crate::text::signs::as_seen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Status,
    Move,
    WinningMoves,
    NimSum,
    LosingSizes,
    GrundyValues,
    Kernel,
    Starts,
    Game,
    Formula,
}

impl Part {
    pub const ALL: [Self; 10] = [
        Self::Status,
        Self::Move,
        Self::WinningMoves,
        Self::NimSum,
        Self::LosingSizes,
        Self::GrundyValues,
        Self::Kernel,
        Self::Starts,
        Self::Game,
        Self::Formula,
    ];
    pub const NAMES: [&str; 10] = [
        "status",
        "move",
        "winning_moves",
        "nim_sum",
        "losing_sizes",
        "grundy_values",
        "kernel",
        "starts",
        "game",
        "formula",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// What a student gave for one part.
pub enum Given<'a> {
    Text(Cow<'a, str>),
    Move(StatedMove),
    List(Vec<Given<'a>>),
    /// A cell that a spreadsheet has turned into a date.
    Date,
    /// One that it has turned into a fraction, as it does with 31,34 where the comma is the decimal sign.
    Fraction,
    Unreadable,
}

/// A move as data. Only a position says whether it may leave out the pile.
pub struct StatedMove {
    pub proposal: Proposal,
    pub names_no_pile: bool,
}

impl Given<'_> {
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if is_blank(text))
    }
}

pub fn is_blank(text: &str) -> bool {
    matches!(as_seen(text).trim(), "" | "-" | "–" | "—")
}

/// What is given for each part, in the order of `Part::ALL`.
pub type Answer<'a> = [Option<Given<'a>>; Part::ALL.len()];

/// Which parts are asked, and what each is worth.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    pub of_part: [Option<f64>; Part::ALL.len()],
    /// False if they only follow from which parts were answered.
    pub stated: bool,
}

impl Weights {
    pub fn equal(asked: [bool; Part::ALL.len()]) -> Self {
        Self { of_part: asked.map(|asked| asked.then_some(1.0)), stated: false }
    }

    pub fn asked(self) -> impl Iterator<Item = Part> {
        Part::ALL.into_iter().filter(move |&part| self.of_part[part as usize].is_some())
    }
}

/// How the answers to one question are marked.
#[derive(Clone, Copy)]
pub struct Scheme {
    pub weights: Weights,
    pub reveal: bool,
    /// True if a move that contradicts the student's own status earns nothing.
    pub consistent: bool,
}
