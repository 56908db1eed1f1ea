//! What a student is told about each part of an answer.

use super::phrases::numbers;
use super::position::{a_move, a_move_and_its_result};
use crate::exercise::{Expected, Finding, Mark, Mistake, Part, Verdict};
use crate::game::Status;
use crate::games::Position;
use crate::language::{Language, say};

const ITEMS_SHOWN: usize = 10;

pub fn part_label(language: &Language, part: Part) -> String {
    say!(
        language,
        match part {
            Part::Status => "part-status",
            Part::Move => "part-move",
            Part::WinningMoves => "part-winning-moves",
            Part::NimSum => "part-nim-sum",
            Part::LosingSizes => "part-losing-sizes",
        }
    )
}

/// States the answer only if the mark holds it, which it does only when it is to be revealed.
pub fn feedback(language: &Language, mark: &Mark, position: &Position) -> String {
    let mut text = say!(language, message(mark, position));
    let finding = mark.finding.as_ref().map(|finding| match finding {
        Finding::WinningReply { to, reply } => {
            say!(
                language,
                "reveal-reply",
                action = a_move_and_its_result(language, &position.after(to), reply)
            )
        }
        Finding::NoReplyNeeded => say!(language, "reveal-last-move"),
        Finding::OnlyDraws => say!(language, "reveal-only-draws"),
    });
    let answer = mark.expected.as_ref().filter(|_| mark.verdict != Verdict::Correct);
    for sentence in finding.into_iter().chain(answer.map(|expected| reveal(language, expected, position))) {
        text.push(' ');
        text += &sentence;
    }
    text
}

fn message(mark: &Mark, position: &Position) -> &'static str {
    let (one_pile, has_ruleset) = (position.piles().len() == 1, position.board().is_none());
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
        },
        (Verdict::Wrong(None), Part::Status) => "wrong-status",
        (Verdict::Wrong(None), Part::Move) => "wrong-move",
        (Verdict::Wrong(None), Part::NimSum) => "wrong-nim-sum",
        (Verdict::Wrong(None), Part::WinningMoves | Part::LosingSizes) => "wrong-list",
        (Verdict::Unreadable, Part::Status) => "unreadable-status",
        (Verdict::Unreadable, Part::Move | Part::WinningMoves) if has_ruleset => "unreadable-position",
        (Verdict::Unreadable, Part::Move) if one_pile => "unreadable-move-one-pile",
        (Verdict::Unreadable, Part::Move) => "unreadable-move",
        (Verdict::Unreadable, Part::WinningMoves) => "unreadable-moves",
        (Verdict::Unreadable, Part::NimSum) => "unreadable-nim-sum",
        (Verdict::Unreadable, Part::LosingSizes) if one_pile => "unreadable-sizes",
        (Verdict::Unreadable, Part::LosingSizes) => "unreadable-sizes-many-piles",
    }
}

fn reveal(language: &Language, expected: &Expected, position: &Position) -> String {
    match expected {
        Expected::Status(Status::Win) => say!(language, "reveal-win"),
        Expected::Status(Status::Draw) => say!(language, "reveal-draw"),
        Expected::Status(Status::Loss) => say!(language, "reveal-loss"),
        Expected::Move(Some(winning)) => {
            say!(language, "reveal-move", action = a_move(language, position, winning))
        }
        Expected::WinningMoves(winning) if !winning.listed.is_empty() => {
            let shown: Vec<String> = winning
                .listed
                .iter()
                .take(ITEMS_SHOWN)
                .map(|chosen| a_move(language, position, chosen))
                .collect();
            let more = if winning.listed.len() > ITEMS_SHOWN { "…" } else { "" };
            let moves = shown.join("; ") + more;
            match winning.count {
                Some(count) => say!(language, "reveal-moves", count = count, moves = moves),
                None => say!(language, "reveal-some-moves", moves = moves),
            }
        }
        Expected::Move(None) | Expected::WinningMoves(_) => say!(language, "reveal-no-move"),
        Expected::NimSum(sum) => say!(language, "reveal-nim-sum", sum = sum.0),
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
