//! A formula in words: what it says, how sure it is, and why it holds.

use super::phrases::{a_start, listed, numbers, shortened};
use super::position::rules;
use super::{Step, cases, described};
use crate::game::{Convention, Period, Status};
use crate::games::described::Predicate;
use crate::solve::{Basis, Finding, Inquiry, Ruling, Theorem};
use crate::text::language::{Language, say};
use crate::theory::{ALWAYS, NEVER, Values};

const VALUES_SHOWN: u64 = 24;
const QUOTED_BYTES: usize = 600;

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
    let condition = finding.losing.as_ref().map(in_words);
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
        say!(language, "formula-scope", condition = shortened(within.text.clone(), QUOTED_BYTES))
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

pub(super) fn counterexample(language: &Language, piles: &[u64], status: Status) -> String {
    let id = match status {
        Status::Win => "counterexample-win",
        Status::Loss => "counterexample-loss",
        Status::Draw => "counterexample-draw",
    };
    say!(language, id, start = a_start(piles))
}

pub fn steps(language: &Language, inquiry: &Inquiry, finding: &Finding) -> Vec<Step> {
    let rules = rules(language, &inquiry.game, &vec![0; inquiry.piles], inquiry.convention, 12);
    let losses = finding.first_losses.as_ref().map(|losses| match &losses[..] {
        [] => say!(language, "formula-no-small-losses"),
        _ => {
            say!(language, "formula-first-losses", starts = listed(losses.iter().map(|start| a_start(start))))
        }
    });
    let mut steps = vec![("rules", Some(shortened(rules, 1_600))), ("levels", losses)];
    match &finding.theorem {
        Some(_) if let Some(proof) = &finding.cases => {
            steps.push(("proof", Some(cases::of_a_description(language, proof, &inquiry.game))));
        }
        Some(theorem) => steps.extend(proof(language, theorem, inquiry)),
        None => steps.push((
            "warning",
            Some(say!(
                language,
                if finding.losing.is_some() { "formula-only-seen" } else { "formula-reach" }
            )),
        )),
    }
    steps.push(("misere", finding.quotient.as_ref().map(|quotient| language.join(&quotient.theory(), " "))));
    steps.into_iter().filter_map(|(kind, text)| Some(Step { kind, text: text? })).collect()
}

fn proof(language: &Language, theorem: &Theorem, inquiry: &Inquiry) -> Vec<(&'static str, Option<String>)> {
    let mut steps =
        vec![("theory", (!theorem.theory.is_empty()).then(|| language.join(&theorem.theory, "\n")))];
    match &theorem.basis {
        Basis::Name(_) => {}
        Basis::Kernel(kernel) => {
            steps.push(("proof", kernel.has_a_region().then(|| say!(language, "proof-region"))));
            steps.extend(kernel.reasons().iter().map(|reason| ("proof", Some(language.tell(reason)))))
        }
        Basis::Values(values, proof) => {
            let labels = numbers((0..VALUES_SHOWN).map(|size| values[0].of(size)), usize::MAX);
            let first = (values.len() == 1)
                .then(|| say!(language, "values-labels", last = VALUES_SHOWN - 1, labels = labels));
            let grundy = theorem
                .grundy()
                .map(|value| say!(language, "formula-grundy", value = shortened(value, QUOTED_BYTES)));
            let why = match (&values[0], proof) {
                (&Values::Fraction { offset, divisor }, _) => {
                    let size = if offset == 0 { "n".to_owned() } else { format!("(n + {offset})") };
                    say!(language, "proof-fraction", size = size, divisor = divisor)
                }
                (_, Some(_)) => say!(language, "proof-values"),
                (&Values::Periodic { period: Period { start, length }, .. }, None) if values.len() == 1 => {
                    say!(language, "proof-period", start = start, length = length)
                }
                (Values::Runs { .. }, None) if values.len() == 1 => say!(language, "proof-congruence"),
                _ => say!(language, "proof-each-pile"),
            };
            steps.extend([
                ("theory", Some(say!(language, "theory-values"))),
                (
                    "values",
                    first.map(|first| [first].into_iter().chain(grundy).collect::<Vec<_>>().join("\n")),
                ),
                ("proof", Some(why)),
                ("proof", theorem.automaton().map(|automaton| language.tell(&automaton.in_words()))),
                (
                    "misere",
                    (inquiry.convention == Convention::Misere).then(|| say!(language, "proof-misere")),
                ),
            ]);
        }
    }
    steps
}
