//! One rule in words: what is done, where its numbers come from, and when it is allowed.

use super::idioms;
use super::terms::{PILE_LETTERS, Terms};
use crate::explain::phrases::{a_start, all_of, one_of};
use crate::games::described::model::Number::{Constant, Variable};
use crate::games::described::model::{
    Binary, Choice, Comparison, Condition, Measure, Number, Place, Rule, Source, Step, Values,
};
use crate::text::language::{Language, say};

/// How a sentence points at a pile. Each has two messages, since Russian declines it.
#[derive(Clone, Copy)]
pub enum Pile {
    Called(&'static str),
    Numbered(usize),
}

impl Pile {
    /// As in "double a pile".
    pub fn object(self, language: &Language) -> String {
        self.in_form("object", language)
    }

    /// As in "take 1 from a pile".
    pub fn source(self, language: &Language) -> String {
        self.in_form("source", language)
    }

    fn in_form(self, form: &str, language: &Language) -> String {
        match self {
            Self::Called(name) => say!(language, &format!("{form}-{name}")),
            Self::Numbered(number) => say!(language, &format!("{form}-numbered"), number = number as u64),
        }
    }
}

impl Terms<'_> {
    /// Completes "A move is to…". The rules differ only by a constant amount, and have no role.
    pub fn a_move(&mut self, alike: &[Rule], is_lone_pile: bool) -> String {
        let language = self.language;
        let (rule, number) = &without_a_pile_number(&alike[0]);
        let how_many =
            rule.how_many.as_ref().map(|[least, most]| match (self.formula(least), least == most) {
                (count, true) => count,
                (least, false) => say!(language, "count-range", from = least, to = self.formula(most)),
            });
        let pile = Pile::Called(match rule.choice {
            _ if how_many.is_some() => "that",
            Choice::Row(Place::Start, _) => "first",
            Choice::Row(Place::End, _) => "last",
            Choice::Each => "every",
            _ if is_lone_pile => "the",
            _ => "any",
        });
        let pile = number.map_or(pile, Pile::Numbered);
        let letters = self.bind_piles(rule, is_lone_pile);
        let (idiom, tail) = match idioms::of_a_loop(self, rule, pile) {
            Some((action, guards)) => (Some(action), guards),
            None => (None, rule.tail.clone()),
        };
        let mut loops = Vec::new();
        let mut guards = Vec::new();
        for step in &tail {
            match step {
                Step::For(Values::Range(from, to)) if is_no_bound(to, &self.next_variable(), rule) => {
                    let values = say!(language, "loop-from", from = self.formula(from));
                    loops.push(self.a_loop_over(values));
                }
                Step::For(values) => loops.push(self.a_loop(values)),
                Step::If(condition) => guards.push(self.clause(condition, true)),
            }
        }
        let mut text = idiom.unwrap_or_else(|| self.within(|terms| terms.action(alike, pile, letters)));
        if let Some(count) = how_many {
            text = say!(language, "move-choose", count = count, action = text);
        }
        if !loops.is_empty() {
            text = say!(language, "move-where", action = text, loops = all_of(language, loops));
        }
        if !guards.is_empty() {
            text = say!(language, "move-if", action = text, condition = self.all_hold(guards));
        }
        let text = self.with_the_memory(text, rule);
        self.with_legend(text)
    }

    /// Gives their letters, if the sentence must introduce those.
    fn bind_piles(&mut self, rule: &Rule, is_lone_pile: bool) -> Option<String> {
        match (rule.choice, rule.choice.piles()) {
            (Choice::All(piles), _) => self.bind_all_piles(piles),
            (_, 0) => {}
            (_, 1) if is_lone_pile => self.bind_all_piles(1),
            (_, 1) => _ = self.bind("n", Some(say!(self.language, "noun-that-pile"))),
            (_, piles) => {
                let letters = (0..piles).map(|_| self.bind(PILE_LETTERS, None)).collect();
                return Some(all_of(self.language, letters));
            }
        }
        None
    }

    fn with_the_memory(&mut self, action: String, rule: &Rule) -> String {
        let changed =
            rule.memory.iter().enumerate().filter(|(index, value)| **value != Number::Memory(*index));
        let set = |(index, value)| {
            say!(
                self.language,
                "memory-becomes",
                name = self.formula(&Number::Memory(index)),
                value = self.formula(value)
            )
        };
        let changes: Vec<String> = changed.map(set).collect();
        if changes.is_empty() {
            return action;
        }
        say!(self.language, "move-then", action = action, changes = all_of(self.language, changes))
    }

    fn action(&mut self, alike: &[Rule], pile: Pile, letters: Option<String>) -> String {
        let language = self.language;
        let rule = &alike[0];
        let piles = match (rule.choice, letters, &rule.results[..]) {
            (Choice::Pass, ..) => return say!(language, "can-pass"),
            (Choice::Each, _, [result]) => return self.on_every_pile(&rule.parts, result, pile),
            (Choice::All(_), _, results) if sets_several_sizes(results) => {
                return say!(language, "move-to", position = a_start(&self.formulas(results)));
            }
            (Choice::All(_), _, results) => {
                return self.on_each_of(results, |index| Pile::Numbered(index + 1));
            }
            (_, None, [result]) if rule.parts.is_empty() => {
                let amounts: Vec<&Number> = alike
                    .iter()
                    .filter_map(|rule| Some(rule.results[0].change_of(&Variable(0))?.1))
                    .collect();
                return self.effect(pile, &Variable(0), result, &amounts);
            }
            (_, None, _) => pile.object(self.language),
            (Choice::Row(place, _), Some(letters), _) => {
                let id = match place {
                    Place::Start => "piles-at-start",
                    Place::End => "piles-at-end",
                    Place::Anywhere => "piles-side-by-side",
                };
                say!(language, id, sizes = letters)
            }
            (_, Some(letters), results) => match idioms::of_two_piles(language, rule) {
                Some(action) => return action,
                None if needs_no_letters(rule) => {
                    return self.on_each_of(results, |index| Pile::Called(["one", "another"][index]));
                }
                None => say!(language, "piles-of", sizes = letters),
            },
        };
        if !rule.parts.is_empty() {
            let cases = self.cases(&rule.parts);
            return say!(
                language,
                "can-replace-by-cases",
                piles = piles,
                size = self.formula(&rule.results[0]),
                cases = cases
            );
        }
        let id = match (rule.results.len(), rule.choice) {
            (0, _) => "can-remove",
            (1, _) => "can-replace-by-one",
            (_, Choice::Row(..)) => "can-replace-in-order",
            _ => "can-replace",
        };
        say!(language, id, piles = piles, sizes = all_of(language, self.formulas(&rule.results)))
    }

    fn on_every_pile(&mut self, parts: &[Step], result: &Number, pile: Pile) -> String {
        let own = self.next_variable();
        if !matches!(parts, [Step::For(Values::List(Source::Piles, _))]) {
            self.bind("i", Some(say!(self.language, "noun-pile-number")));
            return say!(
                self.language,
                "can-turn",
                pile = pile.object(self.language),
                size = self.formula(result)
            );
        }
        self.bind("n", Some(say!(self.language, "noun-that-pile")));
        if *result == own.clone().then(Binary::Subtract, Constant(1)).then(Binary::Max, Constant(0)) {
            return say!(self.language, "can-take-one-from-all");
        }
        self.effect(pile, &own, result, &[])
    }

    fn on_each_of(&mut self, results: &[Number], pile: impl Fn(usize) -> Pile) -> String {
        let changed = results.iter().enumerate().filter(|(index, result)| **result != Variable(*index));
        let effects: Vec<String> =
            changed.map(|(index, result)| self.effect(pile(index), &Variable(index), result, &[])).collect();
        if effects.is_empty() { say!(self.language, "can-keep") } else { all_of(self.language, effects) }
    }

    /// `own` is the pile's size. With several `amounts`, any one of them may be used.
    fn effect(&mut self, pile: Pile, own: &Number, result: &Number, amounts: &[&Number]) -> String {
        let language = self.language;
        let object = pile.object(self.language);
        let half_rounded_up = own.clone().then(Binary::Add, Constant(1)).then(Binary::Divide, Constant(2));
        let (id, amount) = match (result.change_of(own), amounts.len() > 1) {
            _ if *result == Constant(0) => return say!(language, "can-empty", pile = object),
            _ if *result == half_rounded_up => return say!(language, "can-halve-up", pile = object),
            (Some((Binary::Subtract, amount)), _) if amount == own => {
                return say!(language, "can-empty", pile = object);
            }
            (Some((Binary::Add, Constant(0))), false) => return say!(language, "can-keep"),
            (Some((Binary::Multiply, Constant(2))), false) => {
                return say!(language, "can-double", pile = object);
            }
            (Some((Binary::Add, amount)), _) => ("can-add", amount),
            (Some((Binary::Subtract, amount)), _) => ("can-take", amount),
            (Some((Binary::Multiply, amount)), _) => ("can-multiply", amount),
            (Some((_, amount)), _) => ("can-divide", amount),
            (None, _) => return say!(language, "can-turn", pile = object, size = self.formula(result)),
        };
        let amount = if amounts.len() > 1 {
            one_of(language, self.formulas(amounts.iter().copied()))
        } else {
            self.formula(amount)
        };
        say!(language, id, amount = amount, pile = object, source = pile.source(self.language))
    }
}

/// A guard such as `i == 2` is better told by pointing at pile 2. Gives the rule without it, and that number.
fn without_a_pile_number(rule: &Rule) -> (Rule, Option<usize>) {
    let number_in = |condition: &Condition| match condition {
        Condition::Compare(Number::PileIndex, rest) => match rest[..] {
            [(Comparison::Equal, Constant(number @ 1..))] => usize::try_from(number).ok(),
            _ => None,
        },
        _ => None,
    };
    let mut rest = rule.clone();
    if rule.choice != Choice::Any(1) || rule.how_many.is_some() {
        return (rest, None);
    }
    rest.tail.clear();
    let mut number = None;
    for step in &rule.tail {
        let guards = match step {
            Step::If(Condition::All(parts)) => &parts[..],
            Step::If(condition) => std::slice::from_ref(condition),
            Step::For(_) => &[],
        };
        match guards.iter().position(|guard| number_in(guard).is_some()) {
            Some(place) if number.is_none() => {
                number = number_in(&guards[place]);
                rest.tail.extend(guards[..place].iter().chain(&guards[place + 1..]).cloned().map(Step::If));
            }
            _ => rest.tail.push(step.clone()),
        }
    }
    (rest, number)
}

/// True if more than one pile gets a size that is no simple change of its own.
fn sets_several_sizes(results: &[Number]) -> bool {
    let is_set = |&(pile, result): &(usize, &Number)| {
        *result != Variable(pile) && result.change_of(&Variable(pile)).is_none()
    };
    results.iter().enumerate().filter(is_set).count() > 1
}

/// True if the loop would end there anyway, since a pile from which `taken` is taken has no more.
fn is_no_bound(bound: &Number, taken: &Number, rule: &Rule) -> bool {
    let gives_it = |pile: usize| {
        rule.parts.is_empty()
            && rule
                .results
                .iter()
                .any(|result| result.change_of(&Variable(pile)) == Some((Binary::Subtract, taken)))
    };
    match (bound, rule.choice) {
        (&Variable(pile), choice) => pile < choice.piles() && gives_it(pile),
        (Number::Measure(Measure::Smallest), Choice::All(piles)) => (0..piles).all(gives_it),
        (Number::Chain(first, links), _) => {
            is_no_bound(first, taken, rule)
                && links
                    .iter()
                    .all(|(operation, next)| *operation == Binary::Min && is_no_bound(next, taken, rule))
        }
        _ => false,
    }
}

/// True if two piles each change by an amount, and nothing else speaks of their sizes.
fn needs_no_letters(rule: &Rule) -> bool {
    let is_a_pile = |number: &Number| matches!(number, Variable(0 | 1));
    let changes = |(pile, result): (usize, &Number)| {
        result
            .change_of(&Variable(pile))
            .is_some_and(|(_, amount)| !amount.has(&is_a_pile) && *amount != Constant(0))
    };
    let mut loops = 2..;
    let is_plain = |step: &Step| match (step, matches!(step, Step::For(_)).then(|| loops.next()).flatten()) {
        (Step::For(Values::Range(from, to)), Some(taken)) if is_no_bound(to, &Variable(taken), rule) => {
            !from.has(&is_a_pile)
        }
        _ => !step.has(&is_a_pile),
    };
    rule.choice == Choice::Any(2)
        && !rule.splits()
        && rule.results.iter().enumerate().all(changes)
        && rule.tail.iter().all(is_plain)
        && !rule.memory.iter().any(|value| value.has(&is_a_pile))
}
