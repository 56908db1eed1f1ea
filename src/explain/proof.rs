//! Why a theorem holds, as the steps of a formula's explanation.

use super::subtraction::{self, LonePile};
use super::values::{self, VALUES_SHOWN};
use super::{Step, cases};
use crate::game::Convention;
use crate::games::subtraction::congruence::Congruence;
use crate::games::subtraction::{Subtraction, Takes};
use crate::solve::{Basis, Inquiry, Theorem};
use crate::text::language::{Language, say};
use crate::theory::{Cases, Values};

struct Writer<'a> {
    language: &'a Language,
    inquiry: &'a Inquiry,
    steps: Vec<Step>,
}

/// The reason that a book would give comes first, and the automaton only where there is no other.
pub fn steps(
    language: &Language,
    inquiry: &Inquiry,
    theorem: &Theorem,
    by_cases: Option<&Cases>,
) -> Vec<Step> {
    let mut writer = Writer { language, inquiry, steps: Vec::new() };
    match (&theorem.basis, &theorem.takes) {
        (basis, _) if !theorem.theory.is_empty() => {
            writer.add("theory", language.join(&theorem.theory, "\n"));
            if let Basis::Values(values, _) = basis {
                writer.values(&values[0]);
            }
        }
        (basis, _) if let Some(proof) = by_cases => {
            writer.add("proof", cases::of_a_description(language, proof, &inquiry.game));
            if let Basis::Values(values, _) = basis {
                writer.values_of_a_lone_pile(&values[0]);
            }
        }
        (Basis::Values(values, _), Some(rules)) if inquiry.piles == 1 => {
            writer.one_pile(&rules.takes(0), &values[0])
        }
        (Basis::Values(values, _), Some(rules)) => writer.several_piles(rules, values),
        (Basis::Values(values, proof), None) => writer.by_values(&values[0], proof.is_some(), theorem),
        (Basis::Kernel(kernel), _) => {
            if kernel.has_a_region() {
                writer.add("proof", say!(language, "proof-region"));
            }
            writer.add("proof", language.join(&kernel.reasons(), "\n"));
        }
        (Basis::Name(_), _) => {}
    }
    writer.steps
}

impl Writer<'_> {
    fn add(&mut self, kind: &'static str, text: String) {
        self.steps.push(Step { kind, text });
    }

    fn is_misere(&self) -> bool {
        self.inquiry.convention == Convention::Misere
    }

    fn values(&mut self, values: &Values) {
        let mut lines = vec![values::first_with_a_remark(
            self.language,
            &Vec::from_iter((0..VALUES_SHOWN).map(|size| values.of(size))),
        )];
        lines.extend(values::at_every_size(self.language, values));
        self.add("values", lines.join("\n"));
    }

    /// The losses needed none of this, but a course asks for it.
    fn values_of_a_lone_pile(&mut self, values: &Values) {
        if !self.is_misere() {
            let sentences = ["values-beside-others", "value-defined"].map(|id| say!(self.language, id));
            self.add("theory", sentences.join(" "));
            self.values(values);
        }
    }

    fn one_pile(&mut self, takes: &Takes, values: &Values) {
        let pile = LonePile {
            language: self.language,
            takes,
            convention: self.inquiry.convention,
            value: &|size| values.of(size),
            known_to: u64::MAX,
            period: values.period(),
            congruence: Congruence::of(takes),
        };
        let why = match *takes {
            Takes::Range { min: 1, max: Some(max) } => {
                let id = if self.is_misere() { "why-classic-misere" } else { "why-classic" };
                Some(say!(self.language, id, modulus = max + 1))
            }
            _ => pile.why(),
        };
        if let Some(why) = why {
            self.add("proof", why);
        }
        self.values_of_a_lone_pile(values);
    }

    fn several_piles(&mut self, rules: &Subtraction, values: &[Values]) {
        let language = self.language;
        let theory = if self.is_misere() {
            ["values-as-in-normal-play", "value-defined", "value-of-several"]
                .map(|id| say!(language, id))
                .join(" ")
        } else {
            values::theory(language)
        };
        self.add("theory", theory);
        match values {
            _ if values.iter().all(|values| matches!(values, Values::Runs { .. })) => {
                self.add("proof", subtraction::why_congruent(language, rules));
            }
            [shared] if let Some(period) = shared.period() => {
                self.values(shared);
                self.add("proof", values::why_periodic(language, period, rules.takes(0).largest()));
            }
            _ => self.add("proof", say!(language, "proof-each-pile")),
        }
        if self.is_misere() {
            self.add("misere", say!(language, "misere-many-piles"));
        }
    }

    fn by_values(&mut self, values: &Values, is_by_the_prover: bool, theorem: &Theorem) {
        let language = self.language;
        self.add("theory", values::theory(language));
        self.values(values);
        let why = match (values, values.period()) {
            (&Values::Fraction { offset, divisor }, _) => {
                let size = if offset == 0 { "n".to_owned() } else { format!("(n + {offset})") };
                say!(language, "proof-fraction", size = size, divisor = divisor)
            }
            (_, Some(period)) if !is_by_the_prover => values::why_periodic(language, period, None),
            _ => {
                let check = theorem.automaton().map(|automaton| language.tell(&automaton.in_words()));
                [say!(language, "proof-values")].into_iter().chain(check).collect::<Vec<_>>().join(" ")
            }
        };
        self.add("proof", why);
    }
}
