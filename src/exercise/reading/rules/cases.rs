//! Who wins and when: "the first player wins unless…", "odd wins, even loses".

use super::clauses::{always, condition};
use super::condition::Condition;
use super::pieces::{Joint, Piece};
use super::{Asked, Question};
use crate::game::Status;

/// A rule is a row of these.
enum Part<'a> {
    Outcome { status: Status, is_always: bool },
    Starts(&'a [Piece]),
    Otherwise,
}

/// A part, with the joint before it.
type Joined<'a> = (Joint, Part<'a>);

/// Some starts, and what is said of them.
struct Case {
    status: Option<Status>,
    /// None for "otherwise".
    starts: Option<Vec<Piece>>,
}

/// The starts that are asked for. None if the cases contradict each other.
pub fn asked_starts(pieces: &[Piece], question: &Question) -> Option<Condition> {
    let wanted = match question.asked {
        Asked::Losses => Some(Status::Loss),
        Asked::Starts(status) => status,
    };
    let parts = parts(pieces)?;
    if let [(_, Part::Outcome { status, is_always: true })] = parts[..] {
        let all = always(question);
        return Some(if Some(status) == wanted { all } else { all.negated() });
    }
    let cases = cases(&parts)?;
    let is_wanted = |case: &Case| case.status.is_none() || case.status == wanted;
    let mut inside = Vec::new();
    let mut outside = Vec::new();
    for case in &cases {
        let is_inside = is_wanted(case);
        // Only of a loss is the opposite known: a survey may ask for more than a status.
        if !is_inside && (question.asked != Asked::Losses || case.status != Some(Status::Win)) {
            return None;
        }
        match &case.starts {
            Some(starts) if is_inside => inside.push(condition(starts, question)?),
            Some(starts) => outside.push(condition(starts, question)?),
            None if cases.iter().filter(|other| is_wanted(other) == is_inside).count() > 1 => return None,
            None => {}
        }
    }
    match (inside.is_empty(), outside.is_empty()) {
        (true, true) => None,
        (true, false) => Some(Condition::any_of(outside).negated()),
        (false, _) => {
            let inside = Condition::any_of(inside);
            outside.iter().all(|other| inside.excludes(other)).then_some(inside)
        }
    }
}

fn parts(pieces: &[Piece]) -> Option<Vec<Joined<'_>>> {
    let is_of_starts =
        |piece: &&Piece| !matches!(piece, Piece::Outcome { .. } | Piece::Player(_) | Piece::Otherwise);
    let pause = |piece: &Piece| match piece {
        Piece::Joint(joint) if *joint != Joint::Except => Some(*joint),
        _ => None,
    };
    let names_both =
        [Status::Win, Status::Loss].iter().all(|&player| pieces.contains(&Piece::Player(player)));
    // A player alone takes the last verb: "при нечётном выигрывает первый, при чётном второй".
    let mut verb = names_both.then_some(Status::Win);
    let mut parts: Vec<Joined<'_>> = Vec::new();
    let mut rest = pieces;
    loop {
        let joints: Vec<Joint> = rest.iter().map_while(pause).collect();
        let joint = joints.iter().copied().max().unwrap_or(Joint::None);
        rest = &rest[joints.len()..];
        let (part, used) = match *rest {
            [] => return (joint != Joint::Or).then_some(parts),
            [Piece::Outcome { status, word, is_always }, ..] => {
                verb = Some(word);
                (Part::Outcome { status, is_always }, 1)
            }
            [Piece::Player(player), ..] => {
                let status = if verb? == Status::Win { player } else { player.other() };
                (Part::Outcome { status, is_always: false }, 1)
            }
            [Piece::Otherwise, ..] => (Part::Otherwise, 1),
            _ => {
                let run = &rest[..rest.iter().take_while(is_of_starts).count()];
                let length = run.len() - run.iter().rev().map_while(pause).count();
                let follows_starts = parts.iter().any(|(_, part)| matches!(part, Part::Starts(_)));
                match &run[..length] {
                    // "if not"
                    [Piece::Not] if follows_starts => (Part::Otherwise, length),
                    [starts @ .., Piece::Joint(Joint::Comma), Piece::Not] => {
                        (Part::Starts(starts), starts.len())
                    }
                    starts => (Part::Starts(starts), length),
                }
            }
        };
        // "The first player loses and the second wins" is one outcome.
        let is_repeated = matches!(
            (parts.last(), &part),
            (Some((_, Part::Outcome { status: last, .. })), Part::Outcome { status, .. }) if last == status
        );
        // The n of "n is losing if…" names no starts.
        let is_a_name = matches!(part, Part::Starts([Piece::Size(0)])) && parts.is_empty();
        if !is_repeated && !is_a_name {
            parts.push((joint, part));
        }
        rest = &rest[used..];
    }
}

/// Pairs each outcome with the starts that it is said of, which may stand before it or after it.
fn cases(mut rest: &[Joined<'_>]) -> Option<Vec<Case>> {
    let case = |status: Option<Status>, part: &Part<'_>| match part {
        Part::Starts(pieces) => Some(Case { status, starts: Some(pieces.to_vec()) }),
        Part::Otherwise => Some(Case { status: Some(status?), starts: None }),
        Part::Outcome { .. } => None,
    };
    let mut cases: Vec<Case> = Vec::new();
    loop {
        let used = match (cases.last_mut(), rest) {
            (_, []) => return Some(cases),
            // In "4k, and the first player wins otherwise", the outcome belongs to what follows it.
            (
                None,
                [
                    (_, starts @ Part::Starts(_)),
                    (Joint::Comma | Joint::And, Part::Outcome { .. }),
                    (Joint::None, _),
                ],
            ) => {
                cases.push(case(None, starts)?);
                1
            }
            // "He wins if n is odd, so the other loses"
            (Some(last), [(_, Part::Outcome { status, .. })]) if last.status == Some(*status) => 1,
            (_, [(_, Part::Outcome { status, .. }), (_, starts), ..])
            | (_, [(_, starts), (_, Part::Outcome { status, .. }), ..]) => {
                cases.push(case(Some(*status), starts)?);
                2
            }
            (None, [(_, starts), ..]) => {
                cases.push(case(None, starts)?);
                1
            }
            // "4k loses, except 8"
            (Some(last), [(joint, Part::Starts(more))]) => {
                let starts = last.starts.as_mut()?;
                starts.push(Piece::Joint(*joint));
                starts.extend_from_slice(more);
                1
            }
            _ => return None,
        };
        rest = &rest[used..];
    }
}
