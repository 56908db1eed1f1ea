//! The common shapes of a rule, such as "add a constant", as they are recognised in a model.

use super::model::Number::{Constant, Variable};
use super::model::{
    Binary, Choice, Comparison, Condition, End, Measure, Memory, Model, Number, Rule, Source, Step, Values,
};

impl Number {
    pub fn then(self, operation: Binary, operand: Self) -> Self {
        Self::Chain(Box::new(self), vec![(operation, operand)])
    }

    /// The operation that is done last, with the two numbers that it is applied to.
    pub fn last_operation(&self) -> Option<(Self, Binary, &Self)> {
        let Self::Chain(first, links) = self else { return None };
        let ((operation, operand), before) = links.split_last()?;
        let left =
            if before.is_empty() { (**first).clone() } else { Self::Chain(first.clone(), before.to_vec()) };
        Some((left, *operation, operand))
    }

    /// The operation and its amount, if this adds to `pile`, takes from it, multiplies it or divides it.
    pub fn change_of(&self, pile: &Self) -> Option<(Binary, &Self)> {
        let Self::Chain(first, links) = self else { return None };
        match &links[..] {
            [(operation @ (Binary::Add | Binary::Subtract | Binary::Multiply | Binary::Divide), amount)]
                if **first == *pile =>
            {
                Some((*operation, amount))
            }
            [(operation @ (Binary::Add | Binary::Multiply), other)] if other == pile => {
                Some((*operation, first))
            }
            _ => None,
        }
    }
}

impl Condition {
    pub fn has_a_loop(&self) -> bool {
        match self {
            Self::Exists(_) => true,
            Self::Not(negated) => negated.has_a_loop(),
            Self::All(parts) | Self::Any(parts) => parts.iter().any(Self::has_a_loop),
            _ => self.has(&|number| matches!(number, Number::Over(..))),
        }
    }
}

impl End {
    /// The comparison and the constant, if this end compares the total with one.
    pub fn bound_on_the_total(&self) -> Option<(Comparison, i64)> {
        let Condition::Compare(Number::Measure(Measure::Total), rest) = &self.condition else { return None };
        match rest[..] {
            [(Comparison::Less, Constant(bound))] => Some((Comparison::AtMost, bound.checked_sub(1)?)),
            [(Comparison::Greater, Constant(bound))] => Some((Comparison::AtLeast, bound.checked_add(1)?)),
            [(Comparison::Equal, Constant(0))] => Some((Comparison::AtMost, 0)),
            [(comparison, Constant(bound))] => Some((comparison, bound)),
            _ => None,
        }
    }
}

impl Rule {
    /// The operation and its amount, if the rule is like `+3` or `/2`, whatever its tail.
    pub fn constant_change(&self) -> Option<(Binary, i64)> {
        let ([result], Choice::Any(1), None) = (&self.results[..], self.choice, &self.how_many) else {
            return None;
        };
        match result.change_of(&Variable(0))? {
            (operation, &Constant(amount)) if self.parts.is_empty() => Some((operation, amount)),
            _ => None,
        }
    }

    /// True for the rule that throws one pile away and splits another in two.
    pub fn eats_and_splits(&self) -> bool {
        let part = Variable(2);
        let is_split =
            |whole| self.results == [part.clone(), Variable(whole).then(Binary::Subtract, part.clone())];
        self.choice == Choice::Any(2) && (is_split(0) || is_split(1))
    }

    /// One move that no guard forbids: what it does to a pile, while the others stay.
    fn sure_change(&self) -> Option<(Binary, i64)> {
        let first_value = match &self.tail[..] {
            [] => None,
            [Step::For(Values::Range(Constant(from), Constant(to)))] if from <= to => Some(Constant(*from)),
            [Step::For(Values::List(Source::Listed, items))] => items.first().cloned(),
            _ => return None,
        };
        let mut changed =
            self.results.iter().enumerate().filter(|(pile, result)| **result != Variable(*pile));
        let (pile, result) = changed.next()?;
        if changed.next().is_some() || self.how_many.is_some() || self.splits() {
            return None;
        }
        let (operation, amount) = result.change_of(&Variable(pile))?;
        let amount = if *amount == Variable(self.choice.piles()) { first_value.as_ref()? } else { amount };
        match (self.choice, operation, amount) {
            (Choice::Any(1), _, &Constant(amount @ 1..))
            | (Choice::All(_), Binary::Add, &Constant(amount @ 1..)) => Some((operation, amount)),
            _ => None,
        }
    }
}

impl Model {
    /// The memory without the turn.
    pub fn declared_memory(&self) -> &[Memory] {
        &self.memory[..self.memory.len() - usize::from(self.has_roles)]
    }

    /// The rule as it would be in a game with no roles.
    pub fn without_the_turn(&self, rule: &Rule) -> Rule {
        Rule {
            role: None,
            tail: rule.tail[usize::from(rule.role.is_some())..].to_vec(),
            memory: rule.memory[..self.declared_memory().len()].to_vec(),
            ..rule.clone()
        }
    }

    /// The number of piles, if a rule fixes it.
    pub fn pile_count(&self) -> Option<usize> {
        self.rules
            .iter()
            .find_map(|rule| if let Choice::All(piles) = rule.choice { Some(piles) } else { None })
    }

    /// A condition on the piles: no end clause holds. One that reads the memory is left out. None if no clause is left.
    pub fn in_play(&self) -> Option<String> {
        let is_memory = |number: &Number| matches!(number, Number::Memory(_));
        let ends = self.ends.iter().filter(|end| !end.condition.has(&is_memory));
        ends.map(|end| format!("not ({})", end.text)).reduce(|all, next| format!("{all} and {next}"))
    }

    /// True if a rule or an end speaks of the total.
    pub fn uses_the_total(&self) -> bool {
        let is_total = |number: &Number| *number == Number::Measure(Measure::Total);
        self.rules.iter().any(|rule| rule.has(&is_total))
            || self.ends.iter().any(|end| end.condition.has(&is_total))
    }

    pub fn divides(&self) -> bool {
        let is_a_quotient = |result: &Number| matches!(result.last_operation(), Some((_, Binary::Divide, _)));
        self.rules.iter().flat_map(|rule| &rule.results).any(is_a_quotient)
    }

    /// True if some move, which no guard forbids, adds to a pile or multiplies it.
    pub fn grows(&self) -> bool {
        let is_growth = |change| matches!(change, (Binary::Add, _) | (Binary::Multiply, 2..));
        self.rules.iter().filter_map(Rule::sure_change).any(is_growth)
    }

    /// True only if, from a start with so many piles, a player has a move whenever no end clause holds.
    pub fn always_has_a_move(&self, piles: usize) -> bool {
        let ended_totals = self
            .ends
            .iter()
            .filter_map(End::bound_on_the_total)
            .filter(|bound| bound.0 == Comparison::AtMost);
        let least_total = ended_totals
            .filter_map(|(_, bound)| u64::try_from(bound).ok())
            .max()
            .map_or(0, |bound| bound + 1);
        let largest_pile_at_least =
            if self.traits().splits { least_total.min(1) } else { least_total.div_ceil(piles.max(1) as u64) };
        self.rules.iter().filter_map(Rule::sure_change).any(|change| match change {
            (Binary::Add, _) => true,
            (Binary::Subtract, take) => take.unsigned_abs() <= largest_pile_at_least,
            (_, factor) => factor > 1 && largest_pile_at_least > 0,
        })
    }
}
