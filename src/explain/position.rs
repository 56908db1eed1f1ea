//! Any game's position, moves and solution in words. Each family's own are in its folder.

use std::ops::Range;

use super::phrases::{a_player, last_move, numbers};
use super::{Step, described, ruleset, subtraction};
use crate::game::{Convention, Move, Notation, PileChange, Status};
use crate::games::subtraction::{Board, Take};
use crate::games::sum::{Summand, stretches};
use crate::games::{Game, Position, Spelling};
use crate::solve::{Analysis, Evidence, JudgedMove};
use crate::text::language::{Language, Phrase, say};

/// "take 3 from pile 2", or with a ruleset "double pile 2, which gives (7, 32)"
pub fn a_move(language: &Language, position: &Position, chosen: &Move) -> String {
    match (position.notation(), position.piles()) {
        (Notation::Takes, piles) => subtraction::a_take(language, Take::of(chosen, piles), piles.len() == 1),
        (Notation::Piles, _) => ruleset::a_move(language, position, chosen),
    }
}

/// "take 2 from pile 1", or "join piles 2 and 3"
pub fn says(language: &Language, position: &Position, chosen: &Move, changes: &[PileChange]) -> String {
    match position.notation() {
        Notation::Takes => a_move(language, position, chosen),
        Notation::Piles => ruleset::what_it_does(language, position, chosen, changes),
    }
}

/// For a game that is over. `end_clause` is the index of the one that holds, if any does.
pub fn why_over(language: &Language, position: &Position, end_clause: Option<usize>) -> String {
    match position.game().description.as_ref().zip(end_clause) {
        Some((description, index)) => {
            say!(
                language,
                "over-by-clause",
                when = described::end_condition(language, &description.model, index)
            )
        }
        None => format!("{} {}", say!(language, "over-by-no-move"), last_move(language, position.convention)),
    }
}

/// "take 3 from pile 2, leaving 4"
pub fn a_move_and_its_result(language: &Language, position: &Position, chosen: &Move) -> String {
    let action = a_move(language, position, chosen);
    if position.notation() == Notation::Takes {
        say!(language, "take-leaving", action = action, leaves = chosen.parts[0])
    } else {
        action
    }
}

/// The rules in full, but for lists of takes longer than `most_listed`.
pub fn rules(
    language: &Language,
    game: &Game,
    piles: &[u64],
    convention: Convention,
    most_listed: usize,
) -> String {
    match &game.spelling {
        Spelling::Takes(rules) => {
            subtraction::rules(language, Board { piles, rules, convention }, most_listed)
        }
        Spelling::Ruleset(rules) => match &game.description {
            Some(description) => described::rules(language, &description.model, piles.len(), convention),
            None => ruleset::rules(language, &**rules, convention),
        },
        Spelling::Sum(sum) => {
            let ending = last_move(language, convention);
            let of_stretch = |(summand, stretch): (&Summand, Range<usize>)| {
                let own = rules(
                    language,
                    &summand.game,
                    piles.get(stretch.clone()).unwrap_or(&[0]),
                    convention,
                    most_listed,
                );
                let own = own.replace(&ending, "").trim().to_owned();
                let id = if stretch.len() == 1 { "sum-pile" } else { "sum-piles" };
                say!(language, id, first = stretch.start as u64 + 1, last = stretch.end as u64, rules = own)
            };
            let each: Vec<String> =
                sum.summands().iter().zip(stretches(sum.lengths())).map(of_stretch).collect();
            format!("{} {} {ending}", say!(language, "sum-rules"), each.join(" "))
        }
    }
}

/// As an explanation opens: a game of takes gets its name too, if it has one.
pub fn rules_with_their_story(
    language: &Language,
    game: &Game,
    piles: &[u64],
    convention: Convention,
) -> String {
    const TAKES_SHOWN: usize = 100;
    let told = rules(language, game, piles, convention, TAKES_SHOWN);
    let Spelling::Takes(rules) = &game.spelling else { return told };
    match subtraction::story(language, Board { piles, rules, convention }) {
        Some(story) => format!("{story} {told}"),
        None => told,
    }
}

/// What may be taken from this pile, in a game that is given by its takes.
pub fn allowed_takes(position: &Position, pile: usize) -> Option<Phrase> {
    let Spelling::Takes(rules) = &position.game().spelling else { return None };
    Some(subtraction::allowed_takes(&rules.takes(pile), position.piles()[pile]))
}

/// An exercise in words, with every number that it needs.
pub fn question(language: &Language, position: &Position) -> String {
    let rules = rules(language, position.game(), position.piles(), position.convention, usize::MAX);
    let sizes = numbers(position.piles().iter().copied(), usize::MAX);
    match (position.notation(), position.piles()) {
        (Notation::Piles, [_]) => say!(language, "question-ruleset-one-pile", size = sizes, rules = rules),
        (Notation::Piles, _) => say!(language, "question-ruleset", sizes = sizes, rules = rules),
        (_, [_]) => say!(language, "question-one-pile", size = sizes, rules = rules),
        _ => say!(language, "question-many-piles", sizes = sizes, rules = rules),
    }
}

pub fn summary(language: &Language, analysis: &Analysis) -> String {
    let action = |best| a_move_and_its_result(language, analysis.solved.position(), best);
    let status = analysis.solved.status();
    let best = &analysis.play.best_move;
    if status != Status::Draw
        && let Some(player) = analysis.solved.position().player()
    {
        let winner = a_player(language, if status == Status::Win { player } else { player.other() });
        return match (status, best) {
            (_, None) => say!(language, "summary-role-over", winner = winner),
            (Status::Win, Some(best)) => {
                say!(language, "summary-role-win", winner = winner, action = action(best))
            }
            _ => say!(language, "summary-role-loss", winner = winner),
        };
    }
    match (status, best) {
        (Status::Draw, None) => say!(language, "summary-over-draw"),
        (Status::Win, Some(best)) => say!(language, "summary-win", action = action(best)),
        (Status::Draw, Some(best)) => say!(language, "summary-draw", action = action(best)),
        (Status::Loss, Some(_)) => say!(language, "summary-loss"),
        (Status::Win, None) => say!(language, "summary-over-win"),
        (_, None) => say!(language, "summary-over-loss"),
    }
}

pub fn steps(language: &Language, analysis: &Analysis, evidence: &Evidence<'_>) -> Vec<Step> {
    match evidence {
        Evidence::OfTakes(valuation) => subtraction::steps(language, valuation, &analysis.play),
        Evidence::OfMoves(reasoning) => {
            let position = analysis.solved.position();
            let rules = rules(language, position.game(), position.piles(), position.convention, usize::MAX);
            ruleset::steps(language, rules, analysis, reasoning)
        }
    }
}

pub fn comment(language: &Language, judged: &JudgedMove) -> String {
    let Analysis { solved, play } = &judged.before;
    let best =
        || play.best_move.as_ref().map(|best| a_move(language, solved.position(), best)).unwrap_or_default();
    let comment = match (solved.status(), judged.status_after) {
        (Status::Win, Status::Win) if judged.ends_the_game => say!(language, "review-wins"),
        (Status::Win, Status::Win) => say!(language, "review-keeps-win"),
        (Status::Win, Status::Draw) => say!(language, "review-win-to-draw", action = best()),
        (Status::Win, Status::Loss) => say!(language, "review-win-to-loss", action = best()),
        (Status::Draw, Status::Loss) => say!(language, "review-draw-to-loss", action = best()),
        (Status::Draw, _) => say!(language, "review-keeps-draw"),
        (Status::Loss, _) => say!(language, "review-lost-anyway"),
    };
    match solved.position().player() {
        Some(player) => {
            say!(language, "review-of-role", player = a_player(language, player), comment = comment)
        }
        None => comment,
    }
}
