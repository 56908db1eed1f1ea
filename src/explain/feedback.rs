//! What a student is told about each part of an answer.

use super::answers::as_typed;
use super::formula::counterexample;
use super::phrases::{a_start, numbers, shortened};
use super::position::{a_move, a_move_and_its_result};
use crate::exercise::{Expected, Finding, Mark, Mistake, Part, Verdict};
use crate::game::{Notation, Status};
use crate::games::Position;
use crate::text::language::{Language, say};

const ITEMS_SHOWN: usize = 10;
const ANSWER_BYTES: usize = 400;

pub fn part_label(language: &Language, part: Part) -> String {
    say!(language, &format!("part-{}", part.name().replace('_', "-")))
}

/// States the answer only if the mark holds it, which it does only when it is to be revealed.
pub fn feedback(language: &Language, mark: &Mark, position: Option<&Position>) -> String {
    let mut text = say!(language, message(mark, position));
    let finding = mark.finding.as_ref().and_then(|finding| {
        Some(match finding {
            Finding::WinningReply { to, reply } => {
                say!(
                    language,
                    "reveal-reply",
                    action = a_move_and_its_result(language, &position?.after(to), reply)
                )
            }
            Finding::NoReplyNeeded => say!(language, "reveal-last-move"),
            Finding::OnlyDraws => say!(language, "reveal-only-draws"),
            Finding::ArcInside(from, to) => say!(language, "found-arc-inside", from = *from, to = *to),
            Finding::NoArcInto(vertex) => say!(language, "found-no-arc-into", vertex = *vertex),
            Finding::NotInGraph(vertex) => say!(language, "found-not-in-graph", vertex = *vertex),
            Finding::IllegalAt(number) => say!(language, "found-illegal-at", number = *number),
            Finding::GivesUpAt(number) => say!(language, "found-gives-up-at", number = *number),
            Finding::Unfinished => say!(language, "found-unfinished"),
            Finding::WrongValueOf(size) => say!(language, "found-wrong-value", size = *size),
            Finding::ValuesNotUpTo(last) => say!(language, "found-values-not-up-to", last = *last),
            Finding::RightUpTo(Some(size)) => say!(language, "found-right-up-to", size = *size),
            Finding::RightUpTo(None) => say!(language, "found-wrong-from-the-start"),
            Finding::NoWinAt(number) => say!(language, "found-no-win-at", number = *number),
            Finding::DoesNotFit(start) => say!(language, "found-does-not-fit", start = a_start(start)),
            Finding::NotPicked(start) => say!(language, "found-not-picked", start = a_start(start)),
            Finding::SomeAreMissing => say!(language, "found-some-missing"),
            Finding::WrongTotal => say!(language, "found-wrong-total"),
            Finding::Counterexample(piles, status) => counterexample(language, piles, *status),
            Finding::MadeADate | Finding::MadeAFraction | Finding::NotAsked | Finding::Undecided => {
                return None;
            }
        })
    });
    let answer = if mark.verdict == Verdict::Correct { None } else { mark.expected.as_ref() };
    for sentence in finding.into_iter().chain(answer.map(|expected| reveal(language, expected, position))) {
        text.push(' ');
        text += &sentence;
    }
    text
}

/// "Move: Correct."
pub fn labelled_feedback(language: &Language, mark: &Mark, position: Option<&Position>) -> String {
    format!("{}: {}", part_label(language, mark.part), feedback(language, mark, position))
}

pub(super) fn how_to_write(language: &Language, part: Part, position: Option<&Position>) -> String {
    feedback(language, &Mark { part, verdict: Verdict::Unreadable, expected: None, finding: None }, position)
}

fn message(mark: &Mark, position: Option<&Position>) -> &'static str {
    let one_pile = position.is_some_and(|position| position.piles().len() == 1);
    let has_ruleset = position.is_some_and(|position| position.notation() == Notation::Piles);
    match (mark.verdict, mark.part) {
        (Verdict::Correct, _) => "feedback-correct",
        (Verdict::Missing, _) => "feedback-missing",
        (Verdict::Wrong(Some(mistake)), _) => match mistake {
            Mistake::WrongConvention => "slip-wrong-convention",
            Mistake::GaveRemaining => "slip-gave-remaining",
            Mistake::ModM => "slip-mod-m",
            Mistake::IgnoredLimit => "slip-ignored-limit",
            Mistake::IllegalMove => "slip-illegal-move",
            Mistake::NoWinningMove => "slip-no-winning-move",
            Mistake::OrdinarySum => "slip-ordinary-sum",
            Mistake::ContradictsStatus => "slip-contradicts-status",
            Mistake::KeptFasterWins => "slip-kept-faster-wins",
            Mistake::AssumedBestPlay => "slip-assumed-best-play",
        },
        (Verdict::Wrong(None), Part::Status) => "wrong-status",
        (Verdict::Wrong(None), Part::Move) => "wrong-move",
        (Verdict::Wrong(None), Part::NimSum) => "wrong-nim-sum",
        (Verdict::Wrong(None), Part::Kernel | Part::Game | Part::Formula) => "wrong",
        (Verdict::Wrong(None), _) if mark.finding.is_some() => "wrong",
        (Verdict::Wrong(None), Part::WinningMoves) => "wrong-move",
        (Verdict::Wrong(None), _) => "wrong-list",
        _ if matches!(mark.finding, Some(Finding::MadeADate)) => "unreadable-date",
        _ if matches!(mark.finding, Some(Finding::MadeAFraction)) => "unreadable-fraction",
        _ if matches!(mark.finding, Some(Finding::NotAsked)) => "unreadable-not-asked",
        _ if matches!(mark.finding, Some(Finding::Undecided)) => "unreadable-undecided",
        (Verdict::Unreadable, Part::Formula) => "unreadable-formula",
        (Verdict::Unreadable, Part::Status) => "unreadable-status",
        (Verdict::Unreadable, Part::Move | Part::WinningMoves) if has_ruleset => "unreadable-position",
        (Verdict::Unreadable, Part::Move) if one_pile => "unreadable-move-one-pile",
        (Verdict::Unreadable, Part::Move) => "unreadable-move",
        (Verdict::Unreadable, Part::WinningMoves) => "unreadable-moves",
        (Verdict::Unreadable, Part::NimSum) => "unreadable-nim-sum",
        (Verdict::Unreadable, Part::LosingSizes | Part::Starts) => "unreadable-sizes",
        (Verdict::Unreadable, Part::GrundyValues) => "unreadable-values",
        (Verdict::Unreadable, Part::Kernel) => "unreadable-kernel",
        (Verdict::Unreadable, Part::Game) => "unreadable-game",
    }
}

pub fn reveal(language: &Language, expected: &Expected, position: Option<&Position>) -> String {
    let a_move = |chosen| position.map(|position| a_move(language, position, chosen)).unwrap_or_default();
    match expected {
        Expected::Status(Status::Win) => say!(language, "reveal-win"),
        Expected::Status(Status::Draw) => say!(language, "reveal-draw"),
        Expected::Status(Status::Loss) => say!(language, "reveal-loss"),
        Expected::Move(Some(winning)) => {
            say!(language, "reveal-move", action = a_move(winning))
        }
        Expected::WinningMoves(winning) if !winning.listed.is_empty() => {
            let shown: Vec<String> = winning.listed.iter().take(ITEMS_SHOWN).map(a_move).collect();
            let more = if winning.listed.len() > ITEMS_SHOWN { "…" } else { "" };
            let moves = shown.join("; ") + more;
            match winning.count {
                Some(count) => say!(language, "reveal-moves", count = count, moves = moves),
                None => say!(language, "reveal-some-moves", moves = moves),
            }
        }
        Expected::Move(None) | Expected::WinningMoves(_) => say!(language, "reveal-no-move"),
        Expected::NimSum(sum) => say!(language, "reveal-nim-sum", sum = sum.0),
        Expected::GrundyValues { .. }
        | Expected::Kernel { .. }
        | Expected::Starts { .. }
        | Expected::Formula(_)
        | Expected::Game(_) => {
            say!(
                language,
                "reveal-answer",
                answer = shortened(as_typed(language, expected, position), ANSWER_BYTES)
            )
        }
        Expected::LosingSizes { count: 0, .. } => say!(language, "reveal-no-sizes"),
        Expected::LosingSizes { listed, count } => {
            say!(
                language,
                "reveal-sizes",
                count = *count,
                sizes = numbers(listed.iter().copied(), ITEMS_SHOWN)
            )
        }
    }
}
