//! Checks a caller's move, and says what is wrong with an illegal one.

use crate::error::{Code, Error, Result, optional};
use crate::explain;
use crate::game::{Change, Fuel, Illegal, Move, Notation, Proposal};
use crate::games::Position;
use crate::solve::{Solved, Work};
use crate::text::language::{Phrase, phrase};
use crate::wire::moves::MoveReply;

const ALLOWED_SHOWN: u8 = 100;

/// An error names the member of the move that is at fault, if one is.
pub fn check(solved: &Solved, proposal: &Proposal, work: &mut Work<'_>) -> Result<Move> {
    let illegal = match solved.check(proposal, work)? {
        Ok(chosen) => return Ok(as_stated(chosen, proposal, solved.position())),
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
    // The move is illegal even if the legal ones are too dear to list.
    let legal = optional(solved.moves(first_shown(solved, proposal, work)?, ALLOWED_SHOWN.into(), work))?;
    let legal: Option<Vec<MoveReply>> =
        legal.map(|legal| legal.iter().map(|chosen| MoveReply::new(position, chosen)).collect());
    let error = Error::told(Code::IllegalMove, sentences).with(|particulars| {
        particulars.allowed = legal.and_then(|legal| serde_json::value::to_raw_value(&legal).ok())
    });
    Err(Error { field: member.map(str::to_owned), ..error })
}

/// The rules put the smaller part of a split first. A caller's own order stays, so that a row remains as it was cut.
fn as_stated(chosen: Move, proposal: &Proposal, position: &Position) -> Move {
    let (Change::To(stated), 1) = (&proposal.change, chosen.replaced) else { return chosen };
    let mut mirrored = chosen.clone();
    mirrored.parts.reverse();
    if mirrored.piles_after(position.piles()).eq(stated.iter().copied()) { mirrored } else { chosen }
}

fn forbidden_take(position: &Position, number: u64, take: u64) -> Vec<Phrase> {
    let pile = position.state().pile_numbered(number).unwrap_or_default();
    let size = position.piles()[pile];
    let allowed = explain::allowed_takes(position, pile);
    [phrase!("illegal-take", take = take, pile = number, size = size)].into_iter().chain(allowed).collect()
}

/// How many moves to skip, so that a long list reaches the pile that the caller meant.
fn first_shown(solved: &Solved, proposal: &Proposal, work: &mut Work<'_>) -> Result<u64> {
    let position = solved.position();
    let mut earlier = solved.position().state().clone();
    let (Notation::Takes, &Change::Take { pile, .. }) = (position.notation(), &proposal.change) else {
        return Ok(0);
    };
    earlier.piles.truncate(earlier.pile_numbered(pile).unwrap_or_default());
    let skipped =
        position.game().rules().move_count(&earlier, &Fuel::new(u64::MAX)).ok().flatten().unwrap_or(0);
    Ok(skipped.min(solved.move_count(work)?.unwrap_or(u64::MAX).saturating_sub(ALLOWED_SHOWN.into())))
}
