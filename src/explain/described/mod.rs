//! A description in words, built from its checked model. Rules that differ never get the same words.

mod conditions;
mod idioms;
mod moves;
mod terms;

pub(super) use self::moves::Pile;
use std::cell::Cell;

use self::terms::Terms;
use super::phrases::{a_player, last_move, the_moves};
use crate::game::{Convention, Ending, Player};
use crate::games::described::Predicate;
use crate::games::described::model::{Choice, Model, Number, Rule};
use crate::text::language::{Language, say};

pub fn condition(language: &Language, predicate: &Predicate, piles: usize) -> String {
    let mut terms = Terms::new(language, &[]);
    terms.bind_all_piles(piles);
    // "The size of the pile" is tiresome the third time, so then it gets its letter.
    let mentions = Cell::new(0);
    predicate.condition.has(&|number| {
        mentions.set(mentions.get() + usize::from(*number == Number::Variable(0)));
        false
    });
    if piles == 1 && mentions.get() > 2 {
        terms.formula(&Number::Variable(0));
    }
    let text = terms.condition(&predicate.condition);
    let text = terms.with_legend(text);
    if terms.rounds_down { say!(language, "rounding-down", text = text) } else { text }
}

pub(super) fn rules(language: &Language, model: &Model, piles: usize, convention: Convention) -> String {
    let mut writer = Writer { language, model, piles_are_named: false, rounds_down: false };
    let mut sentences: Vec<String> = model
        .pile_count()
        .map(|count| say!(language, "rule-pile-count", count = count as u64))
        .into_iter()
        .collect();
    sentences.extend(writer.name_the_piles());
    for number in model.declared_memory() {
        let value = writer.sentence(|terms| {
            let value = terms.subject(&number.first);
            terms.with_legend(value)
        });
        sentences.push(say!(language, "rule-memory", name = number.name, value = value));
    }
    sentences.extend(writer.moves(piles == 1 && !model.traits().splits));
    let sees_the_position =
        |rule: &Rule| rule.has(&|number| matches!(number, Number::Measure(_))) && rule.choice != Choice::Each;
    let reads_before = model.rules.iter().any(sees_the_position) || model.declared_memory().len() > 1;
    if reads_before {
        sentences.push(say!(language, "rule-before-the-move"));
    }
    sentences.extend(writer.ends());
    if writer.rounds_down {
        sentences.push(say!(language, "rule-round-down"));
    }
    sentences.extend(match (model.ends.is_empty(), convention) {
        (true, _) => Some(last_move(language, convention)),
        _ if model.always_has_a_move(piles) => None,
        (false, Convention::Normal) => Some(say!(language, "stuck-loses")),
        (false, Convention::Misere) => Some(say!(language, "stuck-wins")),
    });
    sentences.join(" ")
}

/// The condition of the end clause with this index.
pub(super) fn end_condition(language: &Language, model: &Model, index: usize) -> String {
    let mut terms = Terms::new(language, model.declared_memory());
    let when = terms.condition(&model.ends[index].condition);
    terms.with_legend(when)
}

struct Writer<'a> {
    language: &'a Language,
    model: &'a Model,
    piles_are_named: bool,
    rounds_down: bool,
}

impl Writer<'_> {
    fn sentence(&mut self, write: impl FnOnce(&mut Terms<'_>) -> String) -> String {
        let mut terms = Terms::new(self.language, self.model.declared_memory());
        terms.piles_are_named = self.piles_are_named;
        let text = write(&mut terms);
        self.rounds_down |= terms.rounds_down;
        text
    }

    /// Where several rules each need the letters of all the piles, one sentence gives them.
    fn name_the_piles(&mut self) -> Option<String> {
        let piles = self.model.pile_count().filter(|&piles| piles > 1)?;
        let rules = &self.model.rules;
        let needs_letters = |rule: &&Rule| {
            rule.tail
                .iter()
                .any(|step| (0..piles).any(|pile| step.has(&|number| *number == Number::Variable(pile))))
        };
        self.piles_are_named = rules.iter().all(|rule| rule.choice == Choice::All(piles))
            && rules.iter().filter(needs_letters).count() > 1;
        let mut terms = Terms::new(self.language, self.model.declared_memory());
        terms.bind_all_piles(piles);
        self.piles_are_named
            .then(|| say!(self.language, "rule-pile-letters", letters = terms.letters_of_the_piles()))
    }

    fn moves(&mut self, is_lone_pile: bool) -> Vec<String> {
        let language = self.language;
        let model = self.model;
        let mut of_player = |player: Option<Player>| -> Vec<String> {
            let own = model.rules.iter().filter(|rule| rule.role.is_none() || rule.role == player);
            let own: Vec<Rule> = own.map(|rule| model.without_the_turn(rule)).collect();
            own.chunk_by(differ_by_a_constant)
                .map(|alike| self.sentence(|terms| terms.a_move(alike, is_lone_pile)))
                .collect()
        };
        if model.rules.iter().all(|rule| rule.role.is_none()) {
            return vec![the_moves(language, of_player(None))];
        }
        let sentence = |player| {
            let moves = of_player(Some(player));
            let id = if moves.is_empty() { "rules-no-moves-of" } else { "rules-moves-of" };
            say!(language, id, player = a_player(language, player), moves = moves.join("; "))
        };
        [Player::First, Player::Second].map(sentence).into()
    }

    fn ends(&mut self) -> Vec<String> {
        let mut sentences = Vec::new();
        for end in &self.model.ends {
            let ids = match end.ending {
                Ending::MoverWins => ["end-wins", "end-else-wins"],
                Ending::MoverLoses => ["end-loses", "end-else-loses"],
                Ending::Wins(Player::First) => ["end-first-wins", "end-else-first-wins"],
                Ending::Wins(Player::Second) => ["end-second-wins", "end-else-second-wins"],
                Ending::Draw => ["end-draw", "end-else-draw"],
            };
            let when = self.sentence(|terms| {
                let when = terms.condition(&end.condition);
                terms.with_legend(when)
            });
            sentences.push(say!(self.language, ids[usize::from(!sentences.is_empty())], when = when));
        }
        sentences
    }
}

/// Such rules share a sentence: "add 1 or 4".
fn differ_by_a_constant(one: &Rule, other: &Rule) -> bool {
    let operation = |rule: &Rule| rule.constant_change().map(|(operation, _)| operation);
    operation(one).is_some_and(|shared| operation(other) == Some(shared))
        && one.tail == other.tail
        && one.memory == other.memory
}
