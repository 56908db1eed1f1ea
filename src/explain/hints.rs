//! Three hints, each more telling than the last. Only the third has any number of the move.

use super::described;
use super::phrases::all_of;
use super::position::a_move_and_its_result;
use crate::game::{Convention, Move, Status};
use crate::games::Spelling;
use crate::games::subtraction::Takes;
use crate::solve::{Analysis, Evidence, Reasoning, Valuation};
use crate::text::language::{Language, say};

/// More piles than this are not named.
const MOST_PILES: usize = 4;

/// `piles` are those that the best move changes, if they may be named.
pub fn hints(
    language: &Language,
    analysis: &Analysis,
    best: &Move,
    evidence: &Evidence<'_>,
    piles: Option<&[usize]>,
) -> Vec<String> {
    let position = analysis.solved.position();
    let idea = match evidence {
        Evidence::OfTakes(valuation) => idea_of_takes(language, valuation),
        Evidence::OfMoves(reasoning) => idea_of_moves(language, analysis, reasoning),
    };
    let action = a_move_and_its_result(language, position, best);
    let the_move = say!(language, &format!("hint-move-{}", analysis.solved.status().name()), action = action);
    vec![idea, where_to_look(language, analysis, evidence, piles), the_move]
}

fn is_classic(valuation: &Valuation<'_>) -> bool {
    valuation.board.piles.len() == 1
        && matches!(*valuation.board.takes(0), Takes::Range { min: 1, max: Some(_) })
}

fn idea_of_takes(language: &Language, valuation: &Valuation<'_>) -> String {
    let board = valuation.board;
    let id = match board.piles {
        _ if is_classic(valuation) => "hint-same-sum",
        [_] => "hint-losing-sizes",
        _ if !board.rules.differ_by_pile() && *board.takes(0) == Takes::NIM => "hint-nim",
        _ => "hint-values",
    };
    if board.convention == Convention::Misere && board.piles.len() > 1 {
        return format!("{} {}", say!(language, id), say!(language, "lead-until-the-end"));
    }
    say!(language, id)
}

fn idea_of_moves(language: &Language, analysis: &Analysis, reasoning: &Reasoning) -> String {
    let position = analysis.solved.position();
    if let Spelling::Ruleset(ruleset) = &position.game().spelling {
        let name = ruleset.text().split('(').next().unwrap_or_default();
        let id = format!("hint-of-{}", name.replace('_', "-"));
        if language.has(&id) {
            return say!(language, &id);
        }
    }
    let rule = match &reasoning.glimpse {
        Some(glimpse) if reasoning.facts.is_some() => glimpse.rule.as_ref(),
        _ => None,
    };
    let condition = rule.map(|rule| described::condition(language, &rule.losing, position.piles().len()));
    match condition {
        _ if reasoning.fixed_length.is_some() => say!(language, "hint-fixed-length"),
        _ if reasoning.pairing.is_some() => say!(language, "hint-same-sum"),
        // A rule with a number in it may be the very size that the move leaves.
        Some(condition) if !condition.contains(char::is_numeric) => {
            say!(language, "hint-rule", condition = condition)
        }
        _ if reasoning.values_after.is_some() && reasoning.losing_sizes.is_none() => {
            say!(language, "hint-values")
        }
        _ => say!(language, "hint-backwards"),
    }
}

fn where_to_look(
    language: &Language,
    analysis: &Analysis,
    evidence: &Evidence<'_>,
    piles: Option<&[usize]>,
) -> String {
    let position = analysis.solved.position();
    match (analysis.solved.status(), piles, evidence) {
        (Status::Loss, ..) => say!(language, "hint-look-lost"),
        (Status::Draw, ..) => say!(language, "hint-look-drawn"),
        (_, Some(&[pile]), _) if position.piles().len() > 1 => {
            say!(language, "hint-look-at-pile", pile = pile as u64 + 1)
        }
        (_, Some(piles), _)
            if (2..=MOST_PILES).contains(&piles.len()) && piles.len() < position.piles().len() =>
        {
            let numbers = all_of(language, piles.iter().map(|pile| (pile + 1).to_string()).collect());
            say!(language, "hint-look-at-piles", numbers = numbers)
        }
        (_, Some([_, _, ..]), _) => say!(language, "hint-look-at-several"),
        (.., Evidence::OfTakes(valuation)) if is_classic(valuation) => {
            say!(language, "hint-look-at-remainder")
        }
        _ => say!(language, "hint-look-at-each"),
    }
}
