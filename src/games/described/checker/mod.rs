//! Turns a description's syntax into its model, and so finds every mistake that the grammar lets through.

mod expressions;

use self::expressions::{SOURCES, Scope, unknown_function, wrong_count};
use super::model::{Choice, Condition, End, Memory, Model, Number, Rule, Source, Step, Values};
use super::syntax::{self, Assignment, Body, Clause, Expr, Head, Name, Node};
use super::{parser, tokens};
use crate::games::mistake::{Mistake, likely};
use crate::text::language::phrase;

/// The text as the manual would space it, and its model.
pub fn read(written: &str) -> Result<(String, Model), Mistake> {
    let clauses = parser::parse(&tokens::tokens(written)?)?;
    let tidy = clauses.iter().map(|clause| &*clause.text).collect::<Vec<_>>().join("; ");
    Ok((tidy, check(&clauses)?))
}

/// The same for a condition on piles with these names.
pub fn read_condition(written: &str, piles: &[&str]) -> Result<(String, Condition), Mistake> {
    let (tokens, mut scope) = (tokens::tokens(written)?, Scope::remembering(&[]));
    piles.iter().for_each(|name| scope.bind(name));
    let condition = scope.condition(&parser::parse_condition(&tokens)?)?;
    Ok((tokens::tidy(&tokens).trim_end_matches([';', ' ']).to_owned(), condition))
}

fn check(clauses: &[Clause]) -> Result<Model, Mistake> {
    let lets = clauses
        .iter()
        .filter_map(|clause| if let Body::Let(declared) = &clause.body { Some(declared) } else { None });
    let memory: Vec<&Name> = lets.map(|declared| &declared.name).collect();
    check_distinct(memory.iter().copied())?;
    let mut model = Model { memory: Vec::new(), rules: Vec::new(), ends: Vec::new() };
    for Clause { text, body } in clauses {
        let after = |word| text.split_once(word).map_or("", |(_, rest)| rest).to_owned();
        match body {
            Body::Let(Assignment { name, value }) => {
                let first = Scope::remembering(&memory[..model.memory.len()]).number(value)?;
                model.memory.push(Memory { name: name.text.clone(), text: after(" = "), first });
            }
            &Body::End { mover_wins, ref condition } => {
                let condition = Scope::remembering(&memory).condition(condition)?;
                model.ends.push(End { text: after(" if "), mover_wins, condition });
            }
            Body::Rule(rule) => {
                let together = if matches!(rule.head, Head::None) { 1 } else { rule.results.len() };
                for results in rule.results.chunks(together) {
                    model.rules.push(check_rule(text, rule, results, &memory)?);
                }
            }
        }
    }
    if model.rules.is_empty() {
        return Err(Mistake::at(1, phrase!("mistake-no-rule")));
    }
    Ok(model)
}

/// `written` are the rule's own results, or one of its alternatives.
fn check_rule(text: &str, rule: &syntax::Rule, written: &[Expr], memory: &[&Name]) -> Result<Rule, Mistake> {
    let mut scope = Scope::remembering(memory);
    let choice = scope.head(&rule.head, written)?;
    let tail = rule.tail.iter().map(|step| scope.step(step)).collect::<Result<_, _>>()?;
    let (results, memory) = (scope.numbers(written)?, scope.memory_after(&rule.sets, memory)?);
    if let (Head::None, [result]) = (&rule.head, written)
        && !result.has(&|part| matches!(&part.node, Node::ThePile) || part.is_name("n"))
    {
        return Err(
            Mistake::at(result.column, phrase!("mistake-no-operator")).and(phrase!("mistake-lost-plus"))
        );
    }
    Ok(Rule { text: text.to_owned(), choice, tail, results, memory })
}

impl<'a> Scope<'a> {
    fn head(&mut self, head: &'a Head, results: &[Expr]) -> Result<Choice, Mistake> {
        let (choice, names) = match head {
            Head::None => (Choice::Any(1), &[][..]),
            Head::Any(names) => (Choice::Any(names.len()), &names[..]),
            Head::All(names) if names.len() == results.len() => (Choice::All(names.len()), &names[..]),
            Head::All(names) => {
                return Err(Mistake::at(
                    results[0].column,
                    phrase!("mistake-result-count", count = names.len()),
                ));
            }
        };
        check_distinct(names)?;
        // The built-in names go first, so that a declared one hides them.
        if choice == Choice::Any(1) {
            self.names.insert(0, ("i", Number::PileNumber));
        }
        if names.is_empty() {
            self.names.insert(0, ("n", Number::Variable(0)));
            self.variables = 1;
        }
        names.iter().for_each(|name| self.bind(&name.text));
        Ok(choice)
    }

    fn step(&mut self, step: &'a syntax::Step) -> Result<Step, Mistake> {
        let (name, values) = match step {
            syntax::Step::If(condition) => return self.condition(condition).map(Step::If),
            syntax::Step::For(name, values) => (name, values),
        };
        let values = match values {
            syntax::Values::Range(from, to) => Values::Range(self.number(from)?, self.number(to)?),
            syntax::Values::Listed(items) => Values::List(Source::Listed, self.numbers(items)?),
            syntax::Values::Call(function, arguments) => {
                match SOURCES.iter().find(|known| known.0 == function.text) {
                    Some(&(_, source, count)) if count == arguments.len() => {
                        Values::List(source, self.numbers(arguments)?)
                    }
                    Some(&(.., count)) => return Err(wrong_count(function, count)),
                    None => {
                        return Err(unknown_function(function, &SOURCES.map(|known| known.0))
                            .and(phrase!("expected-values")));
                    }
                }
            }
        };
        self.bind(&name.text);
        Ok(Step::For(values))
    }

    fn memory_after(&self, sets: &[Assignment], memory: &[&Name]) -> Result<Vec<Number>, Mistake> {
        check_distinct(sets.iter().map(|set| &set.name))?;
        let mut after: Vec<Number> = (0..memory.len()).map(Number::Memory).collect();
        for Assignment { name, value } in sets {
            let Some(index) = memory.iter().position(|declared| declared.text == name.text) else {
                let mistake = Mistake::at(name.column, phrase!("mistake-not-declared", word = name.text));
                return Err(mistake.and(likely(&name.text, memory.iter().map(|name| &*name.text))));
            };
            after[index] = self.number(value)?;
        }
        Ok(after)
    }
}

fn check_distinct<'n>(names: impl IntoIterator<Item = &'n Name>) -> Result<(), Mistake> {
    let mut seen = foldhash::HashSet::default();
    match names.into_iter().find(|name| !seen.insert(&name.text)) {
        Some(name) => Err(Mistake::at(name.column, phrase!("mistake-twice", word = name.text))),
        None => Ok(()),
    }
}
