//! The questions of a homework, in words.

use super::phrases::numbers;
use super::position::rules;
use crate::exercise::homework::{Variant, Warning};
use crate::exercise::{Exam, ExamGame, ExamTask, Part};
use crate::game::{Convention, Notation};
use crate::games::Position;
use crate::games::described::pile_names;
use crate::solve::Survey;
use crate::text::language::{Language, say};

/// With every number that it needs.
pub fn question(language: &Language, variant: &Variant, ask: &[Part]) -> String {
    match variant {
        Variant::Position(position) => {
            let asked = ask.iter().map(|&part| asking(language, position, part));
            std::iter::once(setting(language, position)).chain(asked).collect::<Vec<_>>().join(" ")
        }
        Variant::Survey(_, Some((game, task))) => exam_question(language, *game, *task),
        Variant::Survey(survey, None) => losing_starts(language, survey),
    }
}

/// For a page on which it stands below the question before it.
pub fn question_in_turn(language: &Language, variant: &Variant, ask: &[Part]) -> String {
    match variant {
        Variant::Survey(_, Some((game, task))) if *task != game.exam.tasks()[0] => {
            [say!(language, "exam-same-game"), exam_task(language, *task)].join(" ")
        }
        _ => question(language, variant, ask),
    }
}

pub fn warning(language: &Language, question: u64, warning: &Warning) -> String {
    match *warning {
        Warning::Repeats { different } => {
            say!(language, "warning-repeats", question = question, different = different)
        }
        Warning::Unbalanced { wins, losses } => {
            say!(language, "warning-unbalanced", question = question, wins = wins, losses = losses)
        }
    }
}

fn rules_of(language: &Language, position: &Position) -> String {
    rules(language, position.game(), position.piles(), position.convention, usize::MAX)
}

fn setting(language: &Language, position: &Position) -> String {
    match position.piles() {
        &[size] => say!(language, "setting-one-pile", size = size, rules = rules_of(language, position)),
        piles => say!(
            language,
            "setting-many-piles",
            sizes = numbers(piles.iter().copied(), usize::MAX),
            rules = rules_of(language, position)
        ),
    }
}

fn asking(language: &Language, position: &Position, part: Part) -> String {
    let size = position.piles()[0];
    let form = || match (position.notation(), position.piles().len()) {
        (Notation::Takes, 1) => say!(language, "form-take"),
        (Notation::Takes, _) => say!(language, "form-pile-and-take"),
        (Notation::Piles, _) => say!(language, "form-piles-left"),
    };
    match part {
        Part::Status | Part::Starts => say!(language, "ask-status"),
        Part::Move => say!(language, "ask-move", form = form()),
        Part::WinningMoves => say!(language, "ask-winning-moves", form = form()),
        Part::NimSum => say!(language, "ask-nim-sum"),
        Part::LosingSizes => say!(language, "ask-losing-sizes", size = size),
        Part::GrundyValues => say!(language, "ask-grundy-values", size = size),
        Part::Kernel
            if position.convention == Convention::Misere || position.notation() == Notation::Piles =>
        {
            say!(language, "ask-kernel-without-wins")
        }
        Part::Kernel => say!(language, "ask-kernel"),
        Part::Formula => match position.piles().len() {
            1 => say!(language, "ask-formula-one-pile"),
            piles => say!(language, "ask-formula", names = pile_names(piles).join(", ")),
        },
        Part::Game => say!(language, "ask-game", form = form()),
    }
}

fn losing_starts(language: &Language, survey: &Survey) -> String {
    let (fixed, &(least, greatest)) =
        (&survey.largest.piles()[..survey.varying[0]], &survey.bounds[survey.varying[0]]);
    let piles = match fixed {
        [] => say!(language, "starts-one-pile"),
        _ => say!(language, "starts-many-piles", sizes = numbers(fixed.iter().copied(), usize::MAX)),
    };
    say!(
        language,
        "ask-starts",
        piles = piles,
        rules = rules_of(language, &survey.largest),
        least = least,
        greatest = greatest
    )
}

fn exam_question(language: &Language, game: ExamGame, task: ExamTask) -> String {
    let ExamGame { exam, step, longer_step, factor, fixed_pile, target } = game;
    let steps = longer_step
        .map_or_else(|| step.to_string(), |longer| say!(language, "exam-either", one = step, other = longer));
    let (least, greatest) = game.bounds();
    let setting = match exam {
        Exam::OnePile => say!(
            language,
            "exam-one-pile",
            steps = steps,
            factor = factor,
            target = target,
            greatest = greatest
        ),
        Exam::TwoPiles => say!(
            language,
            "exam-two-piles",
            steps = steps,
            factor = factor,
            target = target,
            greatest = greatest,
            fixed = fixed_pile.unwrap_or(0)
        ),
        Exam::Shrinking => {
            say!(language, "exam-shrinking", steps = steps, factor = factor, target = target, least = least)
        }
    };
    [setting, exam_task(language, task)].join(" ")
}

fn exam_task(language: &Language, task: ExamTask) -> String {
    let asked = match task {
        ExamTask::QuickLoss => "exam-quick-loss",
        ExamTask::PoorMove => "exam-poor-move",
        ExamTask::WinWithSecondMove => "exam-win-with-second-move",
        ExamTask::LossWithinTwoMoves => "exam-loss-within-two-moves",
    };
    say!(language, asked)
}
