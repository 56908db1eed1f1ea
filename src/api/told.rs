//! Moves and endings as the routes for play write them: with their words.

use serde::Serialize;
use utoipa::ToSchema;

use crate::error::Result;
use crate::explain;
use crate::game::{Move, Notation, PileChange};
use crate::games::Position;
use crate::solve::{self, Work};
use crate::text::language::Language;
use crate::wire::moves::MoveReply;

/// A move with what it does.
#[derive(Serialize, ToSchema)]
pub struct ToldMove {
    #[serde(flatten)]
    chosen: MoveReply,
    /// In `lang`, such as "take 2 from pile 1" or "join piles 2 and 3".
    says: String,
    /// Only with a `ruleset`. Put each `into` in the place of its pile, and you have `to`. Empty for a pass.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    changes: Option<Vec<ChangeReply>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Change)]
struct ChangeReply {
    /// Counted from 1, among the piles before the move.
    pile: u64,
    /// The piles that stand in its place. Empty if it is removed, or joined to another.
    into: Vec<u64>,
}

impl ToldMove {
    /// `before` is the position in which each of the moves is made.
    pub fn all(
        before: &Position,
        moves: &[Move],
        language: &Language,
        work: &mut Work<'_>,
    ) -> Result<Vec<Self>> {
        let told = |(chosen, changes): (&Move, Vec<PileChange>)| {
            let says = explain::says(language, before, chosen, &changes);
            let written = |PileChange { pile, into }| ChangeReply { pile: pile as u64 + 1, into };
            let changes =
                (before.notation() == Notation::Piles).then(|| changes.into_iter().map(written).collect());
            Self { chosen: MoveReply::new(before, chosen), says, changes }
        };
        Ok(moves.iter().zip(solve::changes(before, moves, work)?).map(told).collect())
    }

    pub fn new(before: &Position, chosen: &Move, language: &Language, work: &mut Work<'_>) -> Result<Self> {
        Ok(Self::all(before, std::slice::from_ref(chosen), language, work)?.remove(0))
    }
}

/// None while the game goes on.
pub fn why_over(
    position: &Position,
    is_over: bool,
    language: &Language,
    work: &mut Work<'_>,
) -> Result<Option<String>> {
    if !is_over {
        return Ok(None);
    }
    Ok(Some(explain::why_over(language, position, solve::end_clause(position, work)?)))
}
