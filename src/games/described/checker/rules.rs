//! Checks one rule: what its head names, its tail, its results, and the memory after it.

use super::check_distinct;
use super::expressions::Scope;
use crate::games::described::model::{
    Binary, Choice, Comparison, Condition, Measure, Number, Rule, Source, Step, Unary, Values,
};
use crate::games::described::syntax::{self, Assignment, Expr, Head, Name, Node};
use crate::games::mistake::{Mistake, likely};
use crate::text::language::phrase;

/// What all the rules of a description share.
pub struct Setting<'a> {
    pub memory: &'a [&'a Name],
    pub has_roles: bool,
    pub pile_number: Number,
}

impl Setting<'_> {
    /// `written` are the rule's own results, or one of its alternatives.
    pub fn rule(&self, rule: &syntax::Rule, written: &[Expr]) -> Result<Rule, Mistake> {
        let mut scope = Scope::remembering(self.memory);
        let turn = Number::Memory(self.memory.len());
        let how_many = match &rule.head {
            Head::Choose(least, most, _) => {
                Some([scope.number(least)?, scope.number(most.as_ref().unwrap_or(least))?])
            }
            _ => None,
        };
        // A misspelt `win if` or `pass` reads as a rule whose result is one word.
        if let (Head::None, [Expr { node: Node::Name(word), column }]) = (&rule.head, written)
            && word != "n"
            && let Some(likely) = likely(word, ["win", "lose", "draw", "pass"])
        {
            return Err(Mistake::at(*column, phrase!("mistake-unknown-word", word = word)).and(likely));
        }
        let choice = self.head(&rule.head, written, &mut scope)?;
        let has_the_turn = |role| {
            Step::If(Condition::Compare(
                turn.clone(),
                vec![(Comparison::Equal, Number::Constant(role as i64))],
            ))
        };
        let tail = rule.role.map(has_the_turn).into_iter().chain(scope.steps(&rule.tail)?).collect();
        let (parts, results) = results(&rule.head, written, scope.clone())?;
        let mut memory = self.memory_after(&rule.sets, &scope)?;
        if self.has_roles {
            memory.push(Number::Chain(Box::new(Number::Constant(1)), vec![(Binary::Subtract, turn)]));
        }
        match (&rule.head, written, &rule.sets[..]) {
            (Head::None, [result], _)
                if !result.has(&|part| matches!(&part.node, Node::ThePile) || part.is_name("n")) =>
            {
                Err(Mistake::at(result.column, phrase!("mistake-no-operator"))
                    .and(phrase!("mistake-lost-plus")))
            }
            (&Head::Pass(column), _, []) if !self.has_roles => {
                Err(Mistake::at(column, phrase!("mistake-empty-pass")))
            }
            (Head::Choose(..), _, [set, ..]) => {
                Err(Mistake::at(set.name.column, phrase!("mistake-choose-sets")))
            }
            _ => Ok(Rule { role: rule.role, choice, how_many, tail, parts, results, memory }),
        }
    }

    fn head<'a>(&self, head: &'a Head, results: &[Expr], scope: &mut Scope<'a>) -> Result<Choice, Mistake> {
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
            Head::Row(place, names) => (Choice::Row(*place, names.len()), &names[..]),
            Head::Choose(.., name) => (Choice::Any(1), std::slice::from_ref(name)),
            Head::Each(_) => return Ok(Choice::Each),
            Head::Pass(_) => return Ok(Choice::Pass),
        };
        check_distinct(names)?;
        // The built-in names go first, so that a declared one hides them.
        if matches!(choice, Choice::Any(1) | Choice::Row(..)) {
            scope.names.insert(0, ("i", self.pile_number.clone()));
        }
        if names.is_empty() {
            scope.names.insert(0, ("n", Number::Variable(0)));
            scope.variables = 1;
        }
        names.iter().for_each(|name| scope.bind(&name.text));
        Ok(choice)
    }

    fn memory_after(&self, sets: &[Assignment], scope: &Scope<'_>) -> Result<Vec<Number>, Mistake> {
        check_distinct(sets.iter().map(|set| &set.name))?;
        let mut after: Vec<Number> = (0..self.memory.len()).map(Number::Memory).collect();
        for Assignment { name, value } in sets {
            let Some(index) = self.memory.iter().position(|declared| declared.text == name.text) else {
                let mistake = Mistake::at(name.column, phrase!("mistake-not-declared", word = name.text));
                return Err(mistake.and(likely(&name.text, self.memory.iter().map(|name| &*name.text))));
            };
            after[index] = scope.number(value)?;
        }
        Ok(after)
    }
}

/// With the loop that gives them, if there is one.
fn results<'a>(
    head: &'a Head,
    written: &'a [Expr],
    mut scope: Scope<'a>,
) -> Result<(Vec<Step>, Vec<Number>), Mistake> {
    let count = Number::Measure(Measure::PileCount);
    let parts = match (head, written) {
        (Head::Any(_), [Expr { node: Node::Loop(item, steps), .. }]) => {
            let parts = scope.steps(steps)?;
            return Ok((parts, vec![scope.number(item)?]));
        }
        // Only a rule that speaks of `i` goes by the piles' numbers, since that makes their order matter.
        (Head::Each(pile), [result]) if result.has(&|part| part.is_name("i")) => {
            let number = Number::Variable(scope.variables);
            scope.variables += 1;
            scope.names.insert(0, ("i", number.clone()));
            scope.names.push((&pile.text, Number::Unary(Unary::Pile, Box::new(number))));
            vec![Step::For(Values::Range(Number::Constant(1), count))]
        }
        (Head::Each(pile), _) => {
            scope.bind(&pile.text);
            vec![Step::For(Values::List(Source::Piles, vec![count]))]
        }
        _ => Vec::new(),
    };
    Ok((parts, scope.numbers(written)?))
}
