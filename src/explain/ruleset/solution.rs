//! The steps of a ruleset's solution.

use super::ideas;
use super::levels::levels;
use super::tree::tree;
use super::wording::{a_move, a_state, the_start};
use crate::explain::phrases::{names_of_positions, numbers, runs_within, shortened};
use crate::explain::{Step, digit_sum, values};
use crate::game::{Move, Nimber, Player, Sizes, Status};
use crate::solve::{Analysis, HORIZON, Reasoning, Solved, Verdict};
use crate::text::language::{Language, add, said, say};

/// With the summary, the closing names and the JSON round it, this stays under 8 KiB.
const TEXT_BYTES: usize = 6_800;
const RULES_BYTES: usize = 1_600;

pub fn steps(language: &Language, rules: String, analysis: &Analysis, reasoning: &Reasoning) -> Vec<Step> {
    let mut steps = without_notation(language, rules, analysis, reasoning);
    if steps.iter().any(|step| step.text.contains(" | ")) {
        add!(steps[0].text, " ", said!(language, "memory-notation"));
    }
    steps
}

fn without_notation(
    language: &Language,
    rules: String,
    Analysis { solved, play }: &Analysis,
    reasoning: &Reasoning,
) -> Vec<Step> {
    let position = solved.position();
    let status = solved.status();
    let game = position.game();
    let is_second = position.player() == Some(Player::Second);
    let mut steps = vec![Step { kind: "rules", text: shortened(rules, RULES_BYTES) }];
    let mut add = |kind, text| steps.push(Step { kind, text });
    let Some(best) = &play.best_move else {
        add("move", say!(language, "already-over", position = a_state(language, game, position.state())));
        return steps;
    };
    if let Some(fixed) = &reasoning.fixed_length {
        add("theory", ideas::fixed_length(language, position, fixed));
        let id = if status == Status::Win { "fixed-win" } else { "fixed-loss" };
        let start = the_start(language, position);
        add("move", say!(language, id, position = start, action = a_move(language, position, best)));
        return steps;
    }
    let glimpse = if reasoning.has_a_rule { reasoning.glimpse.as_deref() } else { None };
    let rule = glimpse.and_then(|glimpse| Some((glimpse, glimpse.rule.as_ref()?)));
    if let Some(pairing) = &reasoning.pairing {
        add("theory", ideas::pairing(language, status, pairing));
    }
    let values = reasoning.values_after.as_ref().zip(solved.values());
    // The values of several piles are certain, and so a mere pattern would add nothing to them.
    let has_several_values = values.is_some_and(|(_, values)| values.len() > 1);
    if let Some((glimpse, rule)) = rule
        && (rule.checked_up_to.is_none() || !has_several_values)
    {
        add("theory", ideas::short_rule(language, position, glimpse, rule, reasoning.facts.as_ref()));
    }
    let is_told = reasoning.pairing.is_some() || reasoning.facts.is_some();
    match values {
        Some(_) if !is_told && let Some(losing) = &reasoning.losing_sizes => {
            let sizes = runs_within(Sizes::of(losing.iter().copied(), None).runs(), usize::MAX);
            add("theory", say!(language, "theory-backwards"));
            add("levels", say!(language, "losses-up-to", size = position.piles()[0], sizes = sizes));
        }
        // The values of several piles are part of the reply, so they are explained in any case.
        Some((after, values)) if !is_told || has_several_values => {
            add("theory", values::theory(language));
            by_values(language, solved, reasoning, (best, values, after), &mut add);
        }
        _ if is_told => {}
        _ if !reasoning.lesson.is_empty() => {
            reasoning.lesson.iter().for_each(|(kind, lines)| add(kind, language.join(lines, "\n")));
        }
        _ => {
            let horizon =
                reasoning.has_horizon.then(|| say!(language, "theory-horizon", moves = u64::from(HORIZON)));
            add(
                "theory",
                [say!(language, "theory-backwards")].into_iter().chain(horizon).collect::<Vec<_>>().join(" "),
            );
            let length = play.length.and_then(|length| length.try_into().ok());
            add("levels", levels(language, game, reasoning, Verdict { status, length }));
        }
    }
    let id = match (status, play.length) {
        (Status::Win, Some(_)) => "best-win",
        (Status::Win, None) => "best-win-of-unknown-length",
        (Status::Loss, Some(_)) => "best-resistance",
        (Status::Loss, None) => "best-any",
        (Status::Draw, _) => "best-draw",
    };
    let action = a_move(language, position, best);
    let start = the_start(language, position);
    let mut text = say!(language, id, position = start, action = action, length = play.length.unwrap_or(0));
    if status == Status::Win && play.length > Some(1) && play.winning.count != Some(1) {
        add!(text, " ", said!(language, "best-is-quickest"));
    }
    add("move", text);
    if (play.length > Some(1) || status == Status::Loss)
        && let Some(strategy) = &reasoning.strategy
    {
        let room = TEXT_BYTES.saturating_sub(steps.iter().map(|step| step.text.len()).sum());
        steps.push(Step {
            kind: "tree",
            text: tree(language, game, strategy, (status == Status::Win) != is_second, room),
        });
    }
    steps.extend(names_of_positions(language, game));
    steps
}

fn by_values(
    language: &Language,
    solved: &Solved,
    reasoning: &Reasoning,
    (best, values, after): (&Move, &[Nimber], &[Nimber]),
    add: &mut impl FnMut(&'static str, String),
) {
    let piles = solved.position().piles();
    let shown = digit_sum::shown_piles(values, best.at);
    let mut lines = Vec::new();
    let of_pile = |pile: usize, working: String| match reasoning.first_values.len() {
        0 | 1 => working,
        _ => say!(language, "values-pile", pile = pile as u64 + 1, working = working),
    };
    for (pile, first) in reasoning.first_values.iter().enumerate().filter(|(_, first)| !first.is_empty()) {
        lines.push(of_pile(pile, values::first(language, first.iter().map(|value| value.0))));
    }
    if reasoning.is_proved {
        lines.push(say!(language, "proof-values-used"));
    }
    if let Some(period) = reasoning.period {
        add("values", std::mem::take(&mut lines).join("\n"));
        add("period", values::why_periodic(language, period, None));
    }
    let working = |&pile: &usize| {
        let mut text = String::new();
        values::working(language, piles[pile], values[pile].0, reasoning.period, &mut text);
        of_pile(pile, text)
    };
    lines.extend(shown.iter().map(working));
    lines.dedup();
    let wins = solved.status() == Status::Win;
    if piles.len() == 1 {
        lines.push(say!(language, if wins { "values-not-zero" } else { "values-zero" }));
    }
    add("values", lines.join("\n"));
    if piles.len() > 1 {
        add("digit_sum", digit_sum::columns(language, values, &shown, solved.position().convention));
    }
    if wins {
        let sum = after.iter().fold(Nimber::ZERO, |sum, &value| sum ^ value).0;
        let terms = after.iter().take(8).map(|value| value.0.to_string()).collect::<Vec<_>>().join(" ⊕ ");
        let value = if (2..=8).contains(&after.len()) { format!("{terms} = {sum}") } else { sum.to_string() };
        let parts = numbers(best.own_parts().iter().copied(), 8);
        add(
            "strategy",
            say!(language, "strategy-by-values", size = piles[best.at], parts = parts, value = value),
        );
    }
}
