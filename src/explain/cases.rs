//! A proof by remainders in words: a line for each case.

use super::described::Pile;
use super::phrases::{a_start, all_of, one_of};
use crate::games::Game;
use crate::games::described::model::Rule;
use crate::games::described::pile_names;
use crate::text::language::{Language, say};
use crate::theory::{Case, Cases, Class, Term};

/// For a described game.
pub fn of_a_description(language: &Language, proof: &Cases, game: &Game) -> String {
    let rules = game.description.as_ref().map_or(&[][..], |description| &description.model.rules);
    let splits_an_odd_pile = proof.modulus == 2 && rules.iter().all(Rule::eats_and_splits);
    in_words(language, proof, splits_an_odd_pile.then(|| say!(language, "cases-odd-parts")))
}

/// `insight` is a sentence that sums the cases up, if the game has one.
pub fn in_words(language: &Language, proof: &Cases, insight: Option<String>) -> String {
    let piles = proof.cases[0].piles.len();
    let letters = all_of(language, pile_names(piles).into_iter().map(str::to_owned).collect());
    let id = match (piles, proof.modulus) {
        (1, 2) => "cases-of-parity",
        (1, _) => "cases-of-remainders",
        (_, 2) => "cases-of-parities",
        _ => "cases-of-several-remainders",
    };
    let mut opening = vec![say!(language, id, modulus = proof.modulus, letters = letters)];
    if proof.in_any_order {
        opening.push(say!(language, "cases-in-any-order"));
    }
    opening.extend(insight);

    let writer = Writer { language, modulus: proof.modulus };
    let mut lines = vec![opening.join(" ")];
    lines.extend(proof.cases.iter().map(|case| writer.line(case)));
    lines.push(say!(language, "cases-conclusion"));
    lines.join("\n")
}

struct Writer<'a> {
    language: &'a Language,
    modulus: u64,
}

impl Writer<'_> {
    fn line(&self, case: &Case) -> String {
        let id = match (&case.winning_move, case.leads_to.is_empty()) {
            (None, false) => "case-loses",
            (None, true) => "case-loses-at-once",
            (Some(_), false) => "case-wins",
            (Some(_), true) => "case-wins-at-once",
        };
        say!(
            self.language,
            id,
            case = self.any_of(std::slice::from_ref(&case.piles)),
            after = self.any_of(&case.leads_to),
            action = case.winning_move.as_ref().map(|after| self.action(after)).unwrap_or_default()
        )
    }

    /// "the remainder 3, 4 or 6", "an odd size", or "(odd, even)"
    fn any_of(&self, cases: &[Vec<Class>]) -> String {
        let language = self.language;
        if cases.iter().any(|piles| piles.len() > 1) {
            let tuple =
                |piles: &Vec<Class>| a_start(&Vec::from_iter(piles.iter().map(|&class| self.label(class))));
            return one_of(language, cases.iter().map(tuple).collect());
        }
        let mut named = Vec::new();
        let mut remainders = Vec::new();
        for class in cases.iter().flatten() {
            match (class, self.modulus) {
                (Class::Empty, _) => named.push(say!(language, "case-empty-pile")),
                (Class::Remainder(0), 2) => named.push(say!(language, "case-even-size")),
                (Class::Remainder(_), 2) => named.push(say!(language, "case-odd-size")),
                (Class::Remainder(remainder), _) => remainders.push(remainder.to_string()),
            }
        }
        if !remainders.is_empty() {
            named.push(say!(language, "case-remainder", remainders = one_of(language, remainders)));
        }
        one_of(language, named)
    }

    fn label(&self, class: Class) -> String {
        match (class, self.modulus) {
            (Class::Empty, _) => say!(self.language, "case-empty"),
            (Class::Remainder(0), 2) => say!(self.language, "case-even"),
            (Class::Remainder(_), 2) => say!(self.language, "case-odd"),
            (Class::Remainder(remainder), _) => remainder.to_string(),
        }
    }

    fn action(&self, after: &[Term]) -> String {
        let language = self.language;
        match *after {
            [Term { pile: Some(_), offset: offset @ ..0 }] => {
                say!(language, "take", take = offset.unsigned_abs())
            }
            [Term { pile: Some(_), offset }] => {
                say!(
                    language,
                    "can-add",
                    amount = offset.unsigned_abs(),
                    pile = Pile::Called("the").object(language)
                )
            }
            _ => {
                let letters = pile_names(after.len());
                let written = |&Term { pile, offset }: &Term| match (pile, offset) {
                    (None, size) => size.to_string(),
                    (Some(pile), 0) => letters[pile].to_owned(),
                    (Some(pile), 1..) => format!("{} + {offset}", letters[pile]),
                    (Some(pile), _) => format!("{} − {}", letters[pile], offset.unsigned_abs()),
                };
                say!(language, "move-to", position = a_start(&Vec::from_iter(after.iter().map(written))))
            }
        }
    }
}
