//! A survey in words: what was asked, the reasoning, and what was found.

use super::Step;
use super::phrases::{listed, runs, shortened};
use super::position::rules;
use super::ruleset::level_line;
use crate::game::Status;
use crate::solve::{Filter, Matches, Pick, Survey};
use crate::text::language::{Language, say};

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
    say!(language, id, answer = starts(&matches.answer(survey.pick)))
}

pub fn steps(language: &Language, survey: &Survey, matches: &Matches) -> Vec<Step> {
    let largest = &survey.largest;
    let rules = shortened(rules(language, largest.game(), largest.piles(), largest.convention, 12), 1_600);
    let levels = matches
        .levels
        .iter()
        .map(|(&verdict, sizes)| level_line(language, verdict, runs(sizes.iter().cloned())));
    let levels =
        std::iter::once(say!(language, "survey-levels")).chain(levels).collect::<Vec<_>>().join("\n");
    let found = say!(language, "survey-found", count = matches.count, starts = starts(&matches.first));
    let steps = [
        ("rules", Some(rules)),
        ("question", Some(conditions(language, survey))),
        (
            "theory",
            Some(say!(
                language,
                if survey.filter.poor_move { "theory-poor-move" } else { "theory-backwards" }
            )),
        ),
        ("levels", (!matches.levels.is_empty()).then_some(levels)),
        ("result", Some(if matches.count == 0 { say!(language, "survey-nothing") } else { found })),
        ("warning", matches.touch_an_end.then(|| say!(language, "survey-touches-an-end"))),
    ];
    steps.into_iter().filter_map(|(kind, text)| Some(Step { kind, text: text? })).collect()
}

/// The ranges, and what a start must be like.
fn conditions(language: &Language, survey: &Survey) -> String {
    let range = |&(least, greatest): &(u64, u64)| {
        if least == greatest { least.to_string() } else { format!("{least}–{greatest}") }
    };
    let Filter { outcome, length, poor_move } = survey.filter;
    let outcome = outcome.map(|status| match status {
        Status::Win => say!(language, "asked-win"),
        Status::Loss => say!(language, "asked-loss"),
        Status::Draw => say!(language, "asked-draw"),
    });
    let sentences = [
        Some(say!(language, "asked-piles", piles = listed(survey.bounds.iter().map(range)))),
        survey.sorted.then(|| say!(language, "asked-sorted")),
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
