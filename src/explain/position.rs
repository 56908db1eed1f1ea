//! Any game's position, moves and solution in words. Each family's own are in its folder.

use super::phrases::numbers;
use super::{Step, subtraction};
use crate::game::{Move, Status};
use crate::games::subtraction::{Board, Take};
use crate::games::{Game, Position};
use crate::language::{Language, say};
use crate::solve::{Analysis, Evidence};

/// "take 3 from pile 2"
pub fn a_move(language: &Language, position: &Position, chosen: &Move) -> String {
    subtraction::a_take(language, Take::of(chosen, position.piles()), position.piles().len() == 1)
}

/// "take 3 from pile 2, leaving 4"
pub fn a_move_and_its_result(language: &Language, position: &Position, chosen: &Move) -> String {
    say!(language, "take-leaving", action = a_move(language, position, chosen), leaves = chosen.parts[0])
}

/// An exercise in words, with every number that it needs.
pub fn question(language: &Language, position: &Position) -> String {
    let Game::Subtraction(rules) = position.game();
    let board = Board { piles: position.piles(), rules, convention: position.convention };
    let rules = subtraction::rules(language, board, usize::MAX);
    match position.piles() {
        &[size] => say!(language, "question-one-pile", size = size, rules = rules),
        piles => say!(
            language,
            "question-many-piles",
            sizes = numbers(piles.iter().copied(), usize::MAX),
            rules = rules
        ),
    }
}

pub fn summary(language: &Language, analysis: &Analysis) -> String {
    let action = |best| a_move_and_its_result(language, analysis.solved.position(), best);
    match (analysis.solved.status(), &analysis.play.best_move) {
        (Status::Win, Some(best)) => say!(language, "summary-win", action = action(best)),
        (_, Some(_)) => say!(language, "summary-loss"),
        (Status::Win, None) => say!(language, "summary-over-win"),
        (_, None) => say!(language, "summary-over-loss"),
    }
}

pub fn steps(language: &Language, analysis: &Analysis, evidence: &Evidence<'_>) -> Vec<Step> {
    match evidence {
        Evidence::Subtraction(solved) => subtraction::steps(language, solved, &analysis.play),
    }
}
