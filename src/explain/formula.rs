//! A formula in words: what it says, how sure it is, and why it holds.

use super::phrases::{a_start, listed, names_of_positions, shortened};
use super::position::rules;
use super::{Step, described, proof, values};
use crate::game::{Convention, Status};
use crate::games::described::Predicate;
use crate::solve::{Basis, Finding, Inquiry, Ruling, Theorem};
use crate::text::language::{Language, say};
use crate::theory::{ALWAYS, NEVER, Values};

const QUOTED_BYTES: usize = 600;
const RULES_BYTES: usize = 1_600;
const TAKES_SHOWN: usize = 12;

pub fn summary(
    language: &Language,
    inquiry: &Inquiry,
    claim: Option<&Predicate>,
    finding: &Finding,
) -> String {
    let in_words = |text: &String| match Predicate::new(text, inquiry.piles) {
        Ok(predicate) => described::condition(language, &predicate, inquiry.piles),
        Err(_) => text.clone(),
    };
    let by_theorem = finding.theorem.as_ref().and_then(|theorem| own_rule(language, inquiry, theorem));
    let condition = by_theorem.or_else(|| finding.losing.as_ref().map(in_words));
    let found = match (&finding.theorem, condition) {
        (Some(_), _) if finding.losing.as_deref() == Some(NEVER) => say!(language, "formula-proved-never"),
        (Some(_), _) if finding.losing.as_deref() == Some(ALWAYS) => say!(language, "formula-proved-always"),
        (Some(_), Some(condition)) => say!(language, "formula-proved", condition = condition),
        (Some(_), None) => say!(language, "formula-proved-unworded"),
        (None, Some(condition)) => say!(
            language,
            "formula-pattern",
            condition = condition,
            largest = finding.checked_up_to.unwrap_or(0)
        ),
        (None, None) => say!(language, "formula-none"),
    };
    let scope = inquiry.within.as_ref().map(|within| {
        say!(
            language,
            "formula-scope",
            condition = shortened(described::condition(language, within, inquiry.piles), QUOTED_BYTES)
        )
    });
    let ruling = claim.zip(finding.ruling.as_ref()).map(|(claim, ruling)| {
        let claim = shortened(claim.text.clone(), QUOTED_BYTES);
        match ruling {
            Ruling::Proved => say!(language, "claim-proved", claim = claim),
            Ruling::Refuted(piles, status) => format!(
                "{} {}",
                say!(language, "claim-refuted", claim = claim),
                counterexample(language, piles, *status)
            ),
            Ruling::Undecided => say!(language, "claim-undecided", claim = claim),
        }
    });
    [ruling, Some(shortened(found, 2 * QUOTED_BYTES)), scope]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

/// The rule of the game's family, which a student knows better than any shorter one.
fn own_rule(language: &Language, inquiry: &Inquiry, theorem: &Theorem) -> Option<String> {
    if let Some(rule) = &theorem.losing_starts {
        return Some(language.tell(rule));
    }
    let (Basis::Values(values, _), 2..) = (&theorem.basis, inquiry.piles) else { return None };
    let runs = if let [shared] = &values[..] { shared.as_runs() } else { None };
    let (kind, modulus) = match runs {
        Some(Values::Runs { modulus: None, run: 1 }) => ("piles", 0),
        Some(Values::Runs { modulus: Some(modulus), run: 1 }) => ("remainders", modulus),
        _ => ("values", 0),
    };
    let numbers = say!(language, &format!("numbers-{kind}"), modulus = modulus);
    Some(match (inquiry.convention, inquiry.piles) {
        (Convention::Misere, _) => say!(language, "nim-sum-loses-misere", numbers = numbers),
        (Convention::Normal, 2) => say!(language, &format!("two-equal-{kind}"), modulus = modulus),
        (Convention::Normal, _) => say!(language, "nim-sum-loses", numbers = numbers),
    })
}

pub(super) fn counterexample(language: &Language, piles: &[u64], status: Status) -> String {
    let id = match status {
        Status::Win => "counterexample-win",
        Status::Loss => "counterexample-loss",
        Status::Draw => "counterexample-draw",
    };
    say!(language, id, start = a_start(piles))
}

pub fn steps(language: &Language, inquiry: &Inquiry, finding: &Finding) -> Vec<Step> {
    let rules = rules(language, &inquiry.game, &vec![0; inquiry.piles], inquiry.convention, TAKES_SHOWN);
    let mut steps = vec![Step { kind: "rules", text: shortened(rules, RULES_BYTES) }];
    steps.extend(
        finding
            .first_losses
            .as_ref()
            .map(|losses| Step { kind: "levels", text: first_losses(language, losses) }),
    );
    match &finding.theorem {
        Some(theorem) => steps.extend(proof::steps(language, inquiry, theorem, finding.cases.as_ref())),
        None => {
            if !finding.first_values.is_empty() {
                steps.push(Step { kind: "theory", text: values::theory(language) });
                let first = values::first_with_a_remark(
                    language,
                    &Vec::from_iter(finding.first_values.iter().map(|value| value.0)),
                );
                steps.push(Step { kind: "values", text: first });
            }
            let id = if finding.losing.is_some() { "formula-only-seen" } else { "formula-reach" };
            steps.push(Step { kind: "warning", text: say!(language, id) });
        }
    }
    steps.extend(
        finding
            .quotient
            .as_ref()
            .map(|quotient| Step { kind: "misere", text: language.join(&quotient.theory(), " ") }),
    );
    steps.extend(names_of_positions(language, &inquiry.game));
    steps
}

fn first_losses(language: &Language, losses: &[Vec<i64>]) -> String {
    const SHOWN: usize = 16;
    if losses.is_empty() {
        return say!(language, "formula-no-small-losses");
    }
    let mut starts = listed(losses.iter().take(SHOWN).map(|start| a_start(start)));
    if losses.len() > SHOWN && !starts.ends_with('…') {
        starts.push('…');
    }
    say!(language, "formula-first-losses", starts = starts)
}
