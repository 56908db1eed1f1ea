//! The questions of a homework, in words.

use super::feedback::part_label;
use super::phrases::{a_vertex, numbers};
use super::position::rules;
use crate::exercise::homework::{Question, Variant, Warning};
use crate::exercise::{Exam, ExamGame, ExamQuestion, ExamTask, Part};
use crate::game::{Convention, Notation};
use crate::games::Position;
use crate::games::described::pile_names;
use crate::solve::{NamedGraph, Pick, Survey};
use crate::text::language::{Language, say};

/// With every number that it needs, and the request for each of these parts.
pub fn question(language: &Language, question: &Question, variant: &Variant, parts: &[Part]) -> String {
    let setting = match &question.text {
        Some(own) => own_setting(language, own, variant),
        None => setting(language, variant),
    };
    [vec![setting], requests(language, variant, parts)].concat().join(" ")
}

/// For a page on which it stands below the question before it.
pub fn question_in_turn(language: &Language, asked: &Question, variant: &Variant) -> String {
    match variant.exam_task() {
        Some(ExamTask::WinWithSecondMove | ExamTask::LossWithinTwoMoves) => {
            [vec![say!(language, "exam-same-game")], requests(language, variant, &asked.ask)]
                .concat()
                .join(" ")
        }
        _ => question(language, asked, variant, &asked.ask),
    }
}

/// `number` counts the homework's questions from 1.
pub fn heading(language: &Language, number: u64, variant: &Variant) -> String {
    match variant.exam_task() {
        Some(task) => say!(language, "homework-task", number = number, task = task.number()),
        None => say!(language, "homework-question", number = number),
    }
}

/// What stands before each blank.
pub fn labels(language: &Language, question: &Question, variant: &Variant) -> Vec<String> {
    if question.ask.is_empty() || variant.exam_task().is_some() {
        return vec![say!(language, "homework-answer")];
    }
    question.ask.iter().map(|&part| part_label(language, part)).collect()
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

/// The teacher's words, and then any numbers that they leave out.
fn own_setting(language: &Language, own: &str, variant: &Variant) -> String {
    let sizes = sizes(variant);
    let left_out = match variant {
        // Each pupil has other moves and another goal, which `{piles}` does not give.
        Variant::Survey(_, Some(ExamQuestion { game: Some(game), .. })) => exam_setting(language, *game),
        _ if sizes.is_empty() || own.contains("{piles}") => return with_sizes(own, &sizes),
        _ if sizes.contains(',') => say!(language, "starts-many-piles", sizes = sizes),
        _ => say!(language, "size-of-the-pile", size = sizes),
    };
    format!("{} {left_out}", with_sizes(own, &sizes))
}

/// An own exam may have thousands of piles. Such a list is written once, however often the text asks for it.
fn with_sizes(text: &str, sizes: &str) -> String {
    /// Twenty of the largest piles take less.
    const REPEATED_BYTES: usize = 500;
    let again = if sizes.len() <= REPEATED_BYTES { sizes } else { "…" };
    text.replacen("{piles}", sizes, 1).replace("{piles}", again)
}

/// "3, 5, 7", or "7, S"
fn sizes(variant: &Variant) -> String {
    match variant {
        Variant::Position(position) => numbers(position.piles().iter().copied(), usize::MAX),
        Variant::Survey(survey, _) => {
            let size = |(pile, size): (usize, &u64)| {
                if survey.varying.contains(&pile) { "S".to_owned() } else { size.to_string() }
            };
            survey.largest.piles().iter().enumerate().map(size).collect::<Vec<_>>().join(", ")
        }
        Variant::Graph(..) | Variant::Text => String::new(),
    }
}

fn setting(language: &Language, variant: &Variant) -> String {
    match variant {
        Variant::Position(position) => match position.piles() {
            &[size] => say!(language, "setting-one-pile", size = size, rules = rules_of(language, position)),
            _ => say!(
                language,
                "setting-many-piles",
                sizes = sizes(variant),
                rules = rules_of(language, position)
            ),
        },
        Variant::Survey(_, Some(ExamQuestion { game: Some(game), .. })) => exam_setting(language, *game),
        Variant::Survey(survey, exam) => {
            let id = if survey.bounds.len() == 1 { "starts-one-pile" } else { "starts-many-piles" };
            let players = exam.map(|_| say!(language, "exam-players"));
            players
                .into_iter()
                .chain([say!(language, id, sizes = sizes(variant)), rules_of(language, &survey.largest)])
                .collect::<Vec<_>>()
                .join(" ")
        }
        Variant::Graph(graph, _) => graph_setting(language, graph),
        Variant::Text => String::new(),
    }
}

fn graph_setting(language: &Language, named: &NamedGraph) -> String {
    let name = |vertex| a_vertex(named.name(vertex));
    let arcs: Vec<String> =
        named.graph.arcs().map(|(from, to)| format!("{} → {}", name(from), name(to))).collect();
    let vertices: Vec<String> = named.graph.vertices().map(name).collect();
    say!(
        language,
        if arcs.is_empty() { "setting-vertices" } else { "setting-graph" },
        vertices = vertices.join(", "),
        arcs = arcs.join("; ")
    )
}

fn requests(language: &Language, variant: &Variant, parts: &[Part]) -> Vec<String> {
    match variant {
        Variant::Position(position) => parts.iter().map(|&part| asking(language, position, part)).collect(),
        Variant::Survey(survey, exam) => {
            let (least, greatest) = survey.bounds[survey.varying[0]];
            let Some(ExamQuestion { game, task }) = *exam else {
                return vec![say!(language, "ask-starts", least = least, greatest = greatest)];
            };
            let range =
                game.is_none().then(|| say!(language, "exam-range", least = least, greatest = greatest));
            range.into_iter().chain([exam_task(language, task, survey)]).collect()
        }
        Variant::Graph(_, Convention::Normal) => vec![say!(language, "ask-kernel-of-graph")],
        Variant::Graph(..) => {
            ["ask-without-dead-ends", "ask-kernel-of-graph"].map(|id| say!(language, id)).into()
        }
        Variant::Text => Vec::new(),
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

fn exam_setting(language: &Language, game: ExamGame) -> String {
    let ExamGame { exam, step, longer_step, factor, fixed_pile, target } = game;
    let steps = longer_step
        .map_or_else(|| step.to_string(), |longer| say!(language, "exam-either", one = step, other = longer));
    let (least, greatest) = game.bounds();
    match exam {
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
    }
}

fn exam_task(language: &Language, task: ExamTask, survey: &Survey) -> String {
    let asked = match task {
        ExamTask::QuickLoss => "exam-quick-loss",
        ExamTask::PoorMove => "exam-poor-move",
        ExamTask::WinWithSecondMove if survey.pick == Pick::Least => "exam-only-win-with-second-move",
        ExamTask::WinWithSecondMove => "exam-win-with-second-move",
        ExamTask::LossWithinTwoMoves => "exam-loss-within-two-moves",
    };
    say!(language, asked)
}
