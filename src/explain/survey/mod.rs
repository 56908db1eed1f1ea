//! A survey in words: what was asked, the reasoning, and what was found.

mod play;

use self::play::Teller;
use super::Step;
use super::phrases::{capitalised, listed, one_of, runs, shortened};
use super::position::rules;
use super::ruleset::level_line;
use crate::game::{Sizes, Status};
use crate::solve::{Filter, Grounds, Matches, Pick, Survey, Verdict};
use crate::text::language::{Language, say};

/// So that the explanation stays under 8 KiB.
const PLAYS_BYTES: usize = 2_700;

/// What the two players are called.
#[derive(Clone, Copy)]
pub enum Players {
    ByTurn,
    OfTheExam,
}

pub fn summary(language: &Language, survey: &Survey, matches: &Matches) -> String {
    if matches.count == 0 {
        return say!(language, "survey-nothing");
    }
    let id = match survey.pick {
        Pick::All => "picked-all",
        Pick::Any => "picked-any",
        Pick::Least => "picked-least",
        Pick::Greatest => "picked-greatest",
        Pick::TwoLeast => "picked-two-least",
        Pick::TwoGreatest => "picked-two-greatest",
        Pick::LeastAndGreatest => "picked-least-and-greatest",
        Pick::Count => "picked-count",
        Pick::Sum => "picked-sum",
    };
    let answer = say!(language, id, answer = starts(&matches.answer(survey.pick)));
    match as_a_rule(language, matches) {
        Some(rule) if survey.pick == Pick::All => {
            format!("{answer}{} {rule}", if answer.ends_with('…') { "" } else { "." })
        }
        _ => answer,
    }
}

pub fn steps(language: &Language, survey: &Survey, matches: &Matches, grounds: &Grounds) -> Vec<Step> {
    let largest = &survey.largest;
    let rules = shortened(rules(language, largest.game(), largest.piles(), largest.convention, 12), 1_600);
    let asked = [("rules", rules), ("question", conditions(language, survey))]
        .map(|(kind, text)| Step { kind, text });
    let warning =
        matches.touch_an_end.then(|| Step { kind: "warning", text: say!(language, "survey-touches-an-end") });
    asked
        .into_iter()
        .chain(solution(language, survey, matches, grounds, Players::ByTurn))
        .chain(warning)
        .collect()
}

/// Without the rules and the question.
pub fn solution(
    language: &Language,
    survey: &Survey,
    matches: &Matches,
    grounds: &Grounds,
    players: Players,
) -> Vec<Step> {
    let names = match players {
        Players::ByTurn => ["name-first", "name-second"],
        Players::OfTheExam => ["name-exam-first", "name-exam-second"],
    };
    let teller = Teller { language, game: survey.largest.game(), names: names.map(|id| say!(language, id)) };
    let is_poor_move = survey.filter.poor_move;
    let answered = if is_poor_move { "race-poor-move" } else { "race-every-move" };
    let inequalities = [("race-won-at-once", grounds.won_at_once), (answered, grounds.answered_at_once)];
    let inequalities =
        inequalities.into_iter().filter_map(|(id, inequality)| Some(teller.inequality(id, inequality?)));
    let theory = inequalities.reduce(|one, other| format!("{one}\n{other}"));
    let theory = theory.unwrap_or_else(|| {
        say!(language, if is_poor_move { "theory-poor-move" } else { "theory-backwards" })
    });
    let room = PLAYS_BYTES / grounds.plays.len().max(1);
    let plays = grounds
        .plays
        .iter()
        .map(|(start, play)| ("strategy", Some(shortened(teller.play(start, play, is_poor_move), room))));
    let found = match matches.count {
        0 => say!(language, "survey-nothing"),
        count if survey.varying.len() == 1 && count == matches.first.len() as u64 => {
            say!(
                language,
                "survey-found",
                count = count,
                starts = runs(Sizes::of(matches.first.concat(), None).runs())
            )
        }
        count => say!(language, "survey-found", count = count, starts = starts(&matches.first)),
    };
    let result = [found].into_iter().chain(as_a_rule(language, matches)).collect::<Vec<_>>().join("\n");
    let steps = [("theory", Some(theory)), ("levels", levels(&teller, survey, matches))]
        .into_iter()
        .chain(plays)
        .chain([("result", Some(result))]);
    steps.filter_map(|(kind, text)| Some(Step { kind, text: text? })).collect()
}

/// Only where the question counts moves.
fn levels(teller: &Teller<'_>, survey: &Survey, matches: &Matches) -> Option<String> {
    let language = teller.language;
    let (_, longest) = survey.filter.length?;
    let line = |(verdict, sizes): (&Verdict, &Vec<std::ops::Range<u64>>)| {
        let sizes = runs(sizes.iter().cloned());
        match wins_with_a_move(teller.language, &teller.names, verdict.status, verdict.length?.into()) {
            Some(wins) => Some(format!("{wins}: {sizes}")),
            None => Some(level_line(language, *verdict, sizes)),
        }
    };
    let asked = matches
        .levels
        .iter()
        .filter(|(verdict, _)| verdict.length.is_some_and(|length| u64::from(length) <= longest));
    let lines: Vec<String> = asked.filter_map(line).collect();
    (!lines.is_empty()).then(|| format!("{}\n{}", say!(language, "survey-levels"), lines.join("\n")))
}

/// "Petya wins with the first move". None unless the winner makes the last move.
fn wins_with_a_move(
    language: &Language,
    [first, second]: &[String; 2],
    status: Status,
    length: u64,
) -> Option<String> {
    let winner = match (status, length % 2) {
        (Status::Win, 1) => first,
        (Status::Loss, 0) if length > 0 => second,
        _ => return None,
    };
    let id = match length.div_ceil(2) {
        1 => "wins-with-first-move",
        2 => "wins-with-second-move",
        _ => "wins-with-later-move",
    };
    Some(capitalised(say!(language, id, winner = winner, moves = length.div_ceil(2))))
}

/// "These are the multiples of 4 from 4 to 40."
fn as_a_rule(language: &Language, matches: &Matches) -> Option<String> {
    let (modulus, remainders) = matches.remainders()?;
    let id = match (modulus, &remainders[..]) {
        (2, [0]) => "matches-even",
        (2, _) => "matches-odd",
        (_, [0]) => "matches-multiples",
        _ => "matches-remainders",
    };
    let ends = matches.answer(Pick::LeastAndGreatest);
    let remainders = remainders.iter().map(u64::to_string).collect();
    Some(say!(
        language,
        id,
        modulus = modulus,
        remainders = one_of(language, remainders),
        least = starts(&ends[..1]),
        greatest = starts(&ends[1..])
    ))
}

/// The ranges, and what a start must be like.
fn conditions(language: &Language, survey: &Survey) -> String {
    let range = |&(least, greatest): &(u64, u64)| {
        if least == greatest { least.to_string() } else { format!("{least}–{greatest}") }
    };
    let Filter { outcome, length, poor_move } = survey.filter;
    let exactly =
        outcome.zip(length.filter(|(least, most)| least == most)).and_then(|(status, (length, _))| {
            wins_with_a_move(
                language,
                &["name-first", "name-second"].map(|id| say!(language, id)),
                status,
                length,
            )
        });
    // That one sentence says both.
    let Filter { outcome, length, .. } = if exactly.is_some() { Filter::default() } else { survey.filter };
    let outcome = outcome.map(|status| match status {
        Status::Win => say!(language, "asked-win"),
        Status::Loss => say!(language, "asked-loss"),
        Status::Draw => say!(language, "asked-draw"),
    });
    let sentences = [
        Some(say!(language, "asked-piles", piles = listed(survey.bounds.iter().map(range)))),
        survey.sorted.then(|| say!(language, "asked-sorted")),
        exactly.map(|wins| say!(language, "asked-exactly", wins = wins)),
        outcome,
        length.map(|length| say!(language, "asked-length", length = range(&length))),
        poor_move.then(|| say!(language, "asked-poor-move")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn starts(starts: &[Vec<impl ToString>]) -> String {
    listed(starts.iter().map(|sizes| match &sizes[..] {
        [size] => size.to_string(),
        _ => format!("({})", listed(sizes.iter().map(ToString::to_string))),
    }))
}
