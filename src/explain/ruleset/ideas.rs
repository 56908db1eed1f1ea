//! The idea of a game, in the words of someone who has seen it.

use super::wording::without_the_turn;
use crate::explain::phrases::listed;
use crate::explain::{cases, described};
use crate::game::{Convention, State, Status};
use crate::games::Position;
use crate::solve::{Facts, FixedLength, Glimpse, Pairing, ShortRule};
use crate::text::language::{Language, add, said, say};
use crate::theory::{ALWAYS, NEVER};

pub fn fixed_length(language: &Language, position: &Position, fixed: &FixedLength) -> String {
    let piles = position.piles().iter().filter(|&&size| size > 0).count() as i128;
    let total = position.piles().iter().copied().map(i128::from).sum();
    let counted = [("piles", piles, fixed.piles_added), ("total", total, fixed.objects_added)];
    let why = counted.into_iter().find_map(|(what, now, added)| {
        let added = added.filter(|&added| added != 0)?;
        let end = now + i128::from(added) * i128::from(fixed.moves);
        let difference = format!("{} − {} = {}", now.max(end), now.min(end), now.abs_diff(end));
        let id = format!("fixed-{what}-{}", if added > 0 { "grow" } else { "fall" });
        Some(say!(
            language,
            &id,
            by = added.unsigned_abs(),
            now = now.to_string(),
            end = end.to_string(),
            difference = difference
        ))
    });
    let last =
        say!(language, if fixed.moves % 2 == 1 { "fixed-odd" } else { "fixed-even" }, moves = fixed.moves);
    let result = say!(
        language,
        if position.convention == Convention::Normal { "fixed-last-wins" } else { "fixed-last-loses" }
    );
    let sentences =
        [Some(say!(language, "fixed-length", moves = fixed.moves)), why, Some(last), Some(result)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn pairing(language: &Language, status: Status, pairing: &Pairing) -> String {
    let size = |index: i64| (pairing.first + index * pairing.step).to_string();
    let last = size(pairing.count - 1);
    let sizes = match pairing.count {
        ..=5 => (0..pairing.count).map(size).collect::<Vec<_>>().join(", "),
        _ => format!("{}, {}, {}, …, {last}", size(0), size(1), size(2)),
    };
    let id = format!("pairing-{}-{}", status.name(), if pairing.step > 0 { "adding" } else { "taking" });
    let end = match pairing.ends_with_the_next {
        true => say!(language, "pairing-reaches", last = last, goal = size(pairing.count)),
        false => say!(language, "pairing-traps", last = last),
    };
    format!("{} {end}", say!(language, &id, sizes = sizes, sum = pairing.step.unsigned_abs()))
}

pub fn short_rule(
    language: &Language,
    position: &Position,
    glimpse: &Glimpse,
    rule: &ShortRule,
    facts: Option<&Facts>,
) -> String {
    let condition = described::condition(language, &rule.losing, position.piles().len());
    let is_trivial = [NEVER, ALWAYS].contains(&&*rule.losing.text);
    let statement = match (rule.checked_up_to, &*rule.losing.text) {
        (None, NEVER) => say!(language, "rule-proved-never"),
        (None, ALWAYS) => say!(language, "rule-proved-always"),
        (None, _) if facts.is_some() => say!(language, "rule-to-keep", condition = condition),
        (None, _) => say!(language, "rule-of-starts", condition = condition),
        (Some(largest), NEVER) => say!(language, "rule-seen-never", largest = largest),
        (Some(largest), ALWAYS) => say!(language, "rule-seen-always", largest = largest),
        (Some(largest), _) => say!(language, "formula-pattern", condition = condition, largest = largest),
    };
    let scope = glimpse.has_no_empty_pile.then(|| format!(" {}", say!(language, "rule-no-empty-pile")));
    let mut text: String = [Some(statement), scope].into_iter().flatten().collect();
    match (&rule.cases, facts) {
        (Some(proof), _) => {
            add!(text, "\n", cases::of_a_description(language, proof, position.game()));
            if let Some(example) = facts.and_then(|facts| restoring(language, position, facts)) {
                add!(text, " ", example);
            }
        }
        (None, Some(facts)) if !is_trivial => add!(text, "\n", two_facts(language, position, facts)),
        _ => {}
    }
    text
}

fn restoring(language: &Language, position: &Position, facts: &Facts) -> Option<String> {
    let [from, to] =
        facts.restoring.as_ref()?.each_ref().map(|state| without_the_turn(position.game(), state));
    Some(say!(language, "fact-restores-here", position = from, after = to))
}

/// The two facts that prove a rule, each with an example from the game at hand.
fn two_facts(language: &Language, position: &Position, facts: &Facts) -> String {
    let a_state = |state: &State| without_the_turn(position.game(), state);
    let mut text = say!(language, "fact-breaks");
    if let Some((losing, left, has_more)) = &facts.breaking {
        let mut left = listed(left.iter().map(a_state));
        if *has_more && !left.ends_with('…') {
            left.push('…');
        }
        let example = say!(language, "fact-breaks-here", position = a_state(losing), after = left);
        add!(text, " ", example.replace("….", "…"));
    }
    add!(text, "\n", said!(language, "fact-restores"));
    if let Some(example) = restoring(language, position, facts) {
        add!(text, " ", example);
    }
    text
}
