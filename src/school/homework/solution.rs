//! The worked solution of one question of a key. It answers the parts that were asked, and repeats no rule.

use crate::budget::steps;
use crate::error::{Result, optional};
use crate::exercise::Part;
use crate::exercise::homework::{Question, Variant};
use crate::explain::survey::Players;
use crate::explain::{self, by_hand};
use crate::games::Position;
use crate::solve::{Analysis, NamedGraph, Work, values_by_hand};
use crate::text::language::Language;

/// The paragraphs for these of its parts.
pub fn worked_solution(
    language: &Language,
    question: &Question,
    variant: &Variant,
    parts: &[Part],
    work: &mut Work<'_>,
) -> Result<Vec<String>> {
    work.spend(steps::EXPLANATION)?;
    match variant {
        Variant::Position(position) => {
            let mut paragraphs = of_the_position(language, position, parts, work)?;
            for (&part, answer) in question
                .ask
                .iter()
                .zip(question.answers(variant, work)?)
                .filter(|(part, _)| parts.contains(part))
            {
                paragraphs.extend(of_a_part(language, position, part, work)?);
                let is_concluded = matches!(part, Part::Status | Part::Move);
                if !is_concluded {
                    paragraphs.push(explain::reveal(language, &answer, Some(position)));
                }
            }
            Ok(paragraphs)
        }
        Variant::Text => Ok(Vec::new()),
        Variant::Graph(named, convention) => {
            Ok(vec![by_hand::kernel(language, named, &*named.solve(*convention, work)?)])
        }
        Variant::Survey(survey, exam) => {
            let matches = survey.matches(work)?;
            let players = if exam.is_some() { Players::OfTheExam } else { Players::ByTurn };
            let steps = explain::survey::solution(
                language,
                survey,
                &matches,
                &survey.grounds(&matches, work)?,
                players,
            );
            Ok(steps
                .into_iter()
                .map(|step| step.text)
                .chain([explain::survey::summary(language, survey, &matches)])
                .collect())
        }
    }
}

fn of_the_position(
    language: &Language,
    position: &Position,
    ask: &[Part],
    work: &mut Work<'_>,
) -> Result<Vec<String>> {
    if ask.iter().all(|part| matches!(part, Part::GrundyValues | Part::Kernel)) {
        return Ok(Vec::new());
    }
    let is_about_play =
        ask.iter().any(|part| matches!(part, Part::Status | Part::Move | Part::WinningMoves | Part::Game));
    let analysis = Analysis::of(position.clone(), None, work)?;
    let steps = explain::steps(language, &analysis, &analysis.solved.evidence(&analysis.play, work)?);
    let is_kept = |kind| kind != "rules" && (is_about_play || !["move", "strategy", "tree"].contains(&kind));
    let kept = steps.into_iter().filter(|step| is_kept(step.kind)).map(|step| step.text);
    Ok(kept.chain(is_about_play.then(|| explain::summary(language, &analysis))).collect())
}

/// What the explanation of a position does not hold.
fn of_a_part(
    language: &Language,
    position: &Position,
    part: Part,
    work: &mut Work<'_>,
) -> Result<Option<String>> {
    Ok(match part {
        Part::GrundyValues => {
            Some(by_hand::grundy_values(language, &values_by_hand(position, work)?, position.piles()[0]))
        }
        Part::Kernel => match optional(NamedGraph::of_position(position, NamedGraph::LIMIT, work))? {
            Some(named) => Some(by_hand::kernel(language, &named, &*named.solve(position.convention, work)?)),
            None => None,
        },
        _ => None,
    })
}
