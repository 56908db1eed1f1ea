//! Checks a caller's move, and says what is wrong with an illegal one.

use super::moves::MoveReply;
use crate::error::{Code, Error, Particulars, Result};
use crate::explain;
use crate::game::{Change, Illegal, Move, Proposal};
use crate::games::Position;
use crate::solve::{Solved, Work};
use crate::text::language::{Language, Phrase, phrase};

const ALLOWED_SHOWN: u8 = 100;

/// An error names the member of the move that is at fault, if one is.
pub fn check(solved: &dyn Solved, proposal: &Proposal, work: &mut Work<'_>) -> Result<Move> {
    let illegal = match solved.check(proposal, work)? {
        Ok(chosen) => return Ok(chosen),
        Err(illegal) => illegal,
    };
    let position = solved.position();
    let (member, sentences) = match (&proposal.change, illegal) {
        _ if solved.is_over() => (None, vec![phrase!("illegal-game-over")]),
        (Change::Take { pile, .. }, Illegal::NoSuchPile) => {
            (Some("pile"), vec![phrase!("illegal-pile", pile = pile, count = position.piles().len())])
        }
        (Change::Take { pile, take }, Illegal::SeveralMovesFit) => {
            (Some("take"), vec![phrase!("illegal-several-takes", pile = pile, take = take)])
        }
        (&Change::Take { pile, take }, Illegal::NoMoveFits) => {
            (Some("take"), forbidden_take(position, pile, take))
        }
        (Change::To(_), Illegal::SeveralMovesFit) => {
            (Some("memory"), vec![phrase!("illegal-several-memories")])
        }
        (Change::To(_), _) => (Some("to"), vec![phrase!("illegal-piles")]),
    };
    let legal = solved.moves(first_shown(position, proposal), ALLOWED_SHOWN.into(), work)?;
    let legal: Vec<MoveReply> = legal.iter().map(|chosen| MoveReply::new(position, chosen)).collect();
    let error = Error::new(Code::IllegalMove, Language::english().join(&sentences, " "));
    let particulars = Particulars {
        sentences,
        allowed: serde_json::value::to_raw_value(&legal).ok(),
        ..Particulars::default()
    };
    Err(Error { field: member.map(str::to_owned), ..error.with(particulars) })
}

fn forbidden_take(position: &Position, number: u64, take: u64) -> Vec<Phrase> {
    let pile = position.state().pile_numbered(number).unwrap_or_default();
    let size = position.piles()[pile];
    let allowed = position.board().map(|board| explain::allowed_takes(&board.takes(pile), size));
    [phrase!("illegal-take", take = take, pile = number, size = size)].into_iter().chain(allowed).collect()
}

/// How many moves to skip, so that a long list reaches the pile that the caller meant.
fn first_shown(position: &Position, proposal: &Proposal) -> u64 {
    let (Some(board), &Change::Take { pile, .. }) = (position.board(), &proposal.change) else { return 0 };
    let earlier = 0..position.state().pile_numbered(pile).unwrap_or_default();
    let skipped: u64 = earlier.map(|pile| board.takes(pile).count_up_to(board.piles[pile])).sum();
    skipped.min(board.move_count().saturating_sub(ALLOWED_SHOWN.into()))
}
