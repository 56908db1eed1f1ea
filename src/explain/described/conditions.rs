//! Conditions in words: "both piles are odd", "the total is 77 or more".

use super::terms::Terms;
use crate::explain::phrases::{all_of, one_of};
use crate::games::described::model::Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
use crate::games::described::model::Number::{Constant, Variable};
use crate::games::described::model::{Binary, Comparison, Condition, Measure, Number, Step, Unary};
use crate::text::language::say;

/// What joins the parts of a clause, which decides where it needs brackets.
#[derive(Clone, Copy, PartialEq)]
enum Joint {
    None,
    And,
    Or,
    /// It has a loop, which would swallow the words after it.
    Open,
}

pub(super) struct Clause(String, Joint);

impl Terms<'_> {
    pub fn condition(&mut self, condition: &Condition) -> String {
        self.clause(condition, true).0
    }

    /// Binds the loops' variables: "k is any digit of n, and k is odd".
    pub fn cases(&mut self, steps: &[Step]) -> String {
        let clauses = steps.iter().map(|step| match step {
            Step::For(values) => Clause(self.a_loop(values), Joint::None),
            Step::If(condition) => self.clause(condition, true),
        });
        let clauses = clauses.collect();
        self.all_hold(clauses)
    }

    pub fn all_hold(&self, clauses: Vec<Clause>) -> String {
        self.joined(clauses, Joint::And).0
    }

    /// That the condition holds, or that it does not.
    pub fn clause(&mut self, condition: &Condition, holds: bool) -> Clause {
        let [both, either] = if holds { [Joint::And, Joint::Or] } else { [Joint::Or, Joint::And] };
        let (clauses, joint) = match condition {
            Condition::Not(negated) => return self.clause(negated, !holds),
            Condition::Among(number, items) => return Clause(self.among(number, items, holds), Joint::None),
            Condition::Exists(steps) => {
                let cases = self.within(|terms| terms.cases(steps));
                let id = if holds { "is-possible" } else { "is-not-possible" };
                return Clause(say!(self.language, id, cases = cases), Joint::Open);
            }
            Condition::Compare(first, rest) => {
                let lefts = std::iter::once(first).chain(rest.iter().map(|(_, number)| number));
                let pair = |(left, (comparison, right)): (&Number, &(Comparison, Number))| {
                    let comparison = if holds { *comparison } else { comparison.negated() };
                    Clause(self.comparison(left, comparison, right), Joint::None)
                };
                (lefts.zip(rest).map(pair).collect(), both)
            }
            Condition::All(parts) if holds => match self.of_every_pile(parts) {
                Some(text) => return Clause(text, Joint::None),
                None => (self.clauses_with_a_range(parts), both),
            },
            Condition::All(parts) => (parts.iter().map(|part| self.clause(part, holds)).collect(), both),
            Condition::Any(parts) => (parts.iter().map(|part| self.clause(part, holds)).collect(), either),
        };
        self.joined(clauses, joint)
    }

    fn joined(&self, mut clauses: Vec<Clause>, joint: Joint) -> Clause {
        if clauses.len() == 1 {
            return clauses.remove(0);
        }
        let bracketed = |Clause(text, inner)| match (inner, joint) {
            (Joint::Open, _) | (Joint::Or, Joint::And) => format!("({text})"),
            _ => text,
        };
        let parts: Vec<String> = clauses.into_iter().map(bracketed).collect();
        let text = match joint {
            Joint::Or => parts.join(&format!(", {} ", say!(self.language, "words-or"))),
            _ => all_of(self.language, parts),
        };
        Clause(text, joint)
    }

    /// Two bounds on one number share a clause: "n is from 33 to 64".
    fn clauses_with_a_range(&mut self, parts: &[Condition]) -> Vec<Clause> {
        let bound = |wanted: Comparison| {
            parts.iter().enumerate().find_map(|(place, part)| match part {
                Condition::Compare(number, rest) => match rest[..] {
                    [(comparison, Constant(bound @ 0..))] if comparison == wanted => {
                        Some((place, number, bound))
                    }
                    _ => None,
                },
                _ => None,
            })
        };
        let mut clauses = Vec::new();
        let mut told = Vec::new();
        if let (Some((lower, number, from)), Some((upper, other, to))) = (bound(AtLeast), bound(AtMost))
            && number == other
        {
            let text = say!(
                self.language,
                "is-between",
                number = self.subject(number),
                from = from.to_string(),
                to = to.to_string()
            );
            clauses.push(Clause(text, Joint::None));
            told = vec![lower, upper];
        }
        let others = parts.iter().enumerate().filter(|(place, _)| !told.contains(place));
        clauses.extend(others.map(|(_, part)| self.clause(part, true)));
        clauses
    }

    fn of_every_pile(&self, parts: &[Condition]) -> Option<String> {
        let equals_the_first =
            (1..self.all_piles).map(|pile| Condition::Compare(Variable(0), vec![(Equal, Variable(pile))]));
        if parts.iter().cloned().eq(equals_the_first) {
            return Some(say!(self.language, "are-equal-all"));
        }
        let have_parity = |parity| {
            let has_it = |(pile, part): (usize, &Condition)| {
                let remainder = Variable(pile).then(Binary::Remainder, Constant(2));
                *part == Condition::Compare(remainder, vec![(Equal, Constant(parity))])
            };
            parts.len() == self.all_piles && parts.iter().enumerate().all(has_it)
        };
        let (_, parity) = [(0, "even"), (1, "odd")].into_iter().find(|&(parity, _)| have_parity(parity))?;
        Some(say!(self.language, &format!("are-{}-{parity}", if parts.len() == 2 { "both" } else { "all" })))
    }

    fn among(&mut self, number: &Number, items: &[Number], holds: bool) -> String {
        let items = one_of(self.language, self.formulas(items));
        match number.last_operation() {
            Some((dividend, Binary::Remainder, modulus)) => self.remainder(&dividend, modulus, items, holds),
            _ => say!(
                self.language,
                if holds { "is-equal" } else { "is-unequal" },
                left = self.subject(number),
                right = items
            ),
        }
    }

    fn remainder(&mut self, dividend: &Number, modulus: &Number, remainders: String, holds: bool) -> String {
        let id = match (modulus, &*remainders, holds) {
            (Constant(2), "0", true) | (Constant(2), "1", false) => "is-even",
            (Constant(2), "1", true) | (Constant(2), "0", false) => "is-odd",
            (_, "0", true) => "is-multiple",
            (_, "0", false) => "is-not-multiple",
            (.., true) => "has-remainder",
            (.., false) => "has-not-remainder",
        };
        say!(
            self.language,
            id,
            number = self.subject(dividend),
            modulus = self.formula(modulus),
            remainders = remainders
        )
    }

    fn comparison(&mut self, left: &Number, comparison: Comparison, right: &Number) -> String {
        if let Some(text) = self.idiom(left, comparison, right) {
            return text;
        }
        // "4 <= n" is a statement about n.
        let (left, comparison, right) = match (left, right) {
            (Constant(_), Variable(_) | Number::Measure(_) | Number::Memory(_)) => {
                (right, comparison.mirrored(), left)
            }
            _ => (left, comparison, right),
        };
        let id = match comparison {
            Equal => "is-equal",
            Unequal => "is-unequal",
            Less => "is-less",
            AtMost => "is-at-most",
            Greater => "is-greater",
            AtLeast => "is-at-least",
        };
        let id = if matches!(right, Constant(_)) { id.to_owned() } else { format!("{id}-noun") };
        let right = self.subject(right);
        say!(self.language, &id, left = self.subject(left), right = right)
    }

    fn idiom(&mut self, left: &Number, comparison: Comparison, right: &Number) -> Option<String> {
        let language = self.language;
        let either = |equal, unequal| if comparison == Equal { equal } else { unequal };
        Some(match (left, comparison, right) {
            (Number::Measure(Measure::Largest), AtLeast, Constant(size)) => {
                say!(language, "some-pile-reaches", size = size.to_string())
            }
            (_, Less | AtMost | Greater | AtLeast, _) => return None,
            (Number::Measure(Measure::Smallest), _, Constant(0)) => {
                say!(language, either("some-pile-empty", "no-pile-empty"))
            }
            (Variable(0), Equal, Variable(1)) if self.all_piles == 2 => say!(language, "are-equal"),
            (Number::Unary(Unary::IsPrime, number), ..) => {
                say!(language, either("is-not-prime", "is-prime"), number = self.subject(number))
            }
            (Number::Unary(Unary::IsFibonacci, number), ..) => {
                say!(language, either("is-not-fibonacci", "is-fibonacci"), number = self.subject(number))
            }
            (Number::Unary(Unary::Count, size), _, Constant(0)) => {
                say!(language, either("no-pile-has", "some-pile-has"), size = self.formula(size))
            }
            (_, Equal, Constant(sum)) if self.is_nim_sum_of_the_piles(left) => {
                say!(language, "piles-have-nim-sum", sum = sum.to_string())
            }
            (Number::Chain(first, links), Equal, Constant(sum))
                if links.iter().all(|link| link.0 == Binary::Xor) =>
            {
                let items = self.formulas(std::iter::once(&**first).chain(links.iter().map(|link| &link.1)));
                say!(language, "have-nim-sum", items = all_of(language, items), sum = sum.to_string())
            }
            _ => match (left.last_operation()?, right) {
                ((number, Binary::IsPower, base), _) => {
                    say!(
                        language,
                        either("is-not-power", "is-power"),
                        number = self.subject(&number),
                        base = self.formula(base)
                    )
                }
                ((dividend, Binary::Remainder, modulus), Constant(_)) => {
                    let remainder = self.formula(right);
                    self.remainder(&dividend, modulus, remainder, comparison == Equal)
                }
                ((one, Binary::Remainder, modulus), _)
                    if comparison == Equal
                        && let Some((other, Binary::Remainder, same)) = right.last_operation()
                        && same == modulus =>
                {
                    say!(
                        language,
                        "have-one-remainder",
                        one = self.subject(&one),
                        other = self.subject(&other),
                        modulus = self.formula(modulus)
                    )
                }
                ((one, Binary::Gcd, other), Constant(1)) if comparison == Equal => {
                    say!(language, "are-coprime", one = self.subject(&one), other = self.subject(other))
                }
                _ => return None,
            },
        })
    }

    fn is_nim_sum_of_the_piles(&self, number: &Number) -> bool {
        let others = (1..self.all_piles).map(|pile| (Binary::Xor, Variable(pile)));
        self.all_piles > 1 && *number == Number::Chain(Box::new(Variable(0)), others.collect())
    }
}
