//! Compiles a rule: its tail as nested loops, with the move innermost.

use super::assembler::{Jumps, small};
use super::expressions::{Compiler, Meaning, SOURCES, unknown_function, wrong_count};
use crate::games::described::code::{Choice, CompiledRule, Op, Register, Source};
use crate::games::described::syntax::{Expr, Head, Name, Node, Rule, Step, Values};
use crate::games::mistake::{Mistake, likely};
use crate::language::phrase;

/// What a step of the tail leaves to be written after the move.
struct Closing {
    back: Option<Op>,
    skips: Jumps,
}

impl<'a> Compiler<'a> {
    /// `results` are the rule's own, or one of its alternatives.
    pub fn rule(
        mut self,
        rule: &'a Rule,
        results: &[Expr],
        memory: &[&Name],
    ) -> Result<CompiledRule, Mistake> {
        let choice = self.head(&rule.head, results)?;
        let (Choice::Any(piles) | Choice::All(piles)) = choice;
        let formulas = || results.iter().chain(rule.sets.iter().map(|set| &set.value));
        // A last loop over evenly spaced results need not be run: its two ends say it all.
        let (steps, run) = match &rule.tail[..] {
            [steps @ .., Step::For(name, Values::Range(from, to))]
                if piles == results.len() && formulas().all(|formula| formula.is_linear_in(&name.text)) =>
            {
                (steps, Some((name, from, to)))
            }
            steps => (steps, None),
        };
        let closings = steps.iter().map(|step| self.step(step)).collect::<Result<Vec<_>, _>>()?;
        let mut skips = Jumps::new();
        if let Some((name, from, to)) = run {
            let bounds = [self.assembler.registers(1), self.assembler.registers(1)];
            bounds.into_iter().zip([from, to]).try_for_each(|(to, bound)| self.number_into(to, bound))?;
            let [from, to] = bounds;
            skips.push(self.assembler.push(Op::JumpIfLess(to, from, 0)));
            // What is no move sets nothing, and so cannot fail in doing that.
            if !rule.sets.is_empty() {
                let [first, last] = bounds.map(|end| {
                    self.names.push((&name.text, Meaning::Register(end)));
                    let first = self.assembler.registers(results.len());
                    (first..)
                        .zip(results)
                        .try_for_each(|(to, result)| self.number_into(to, result))
                        .map(|()| first)
                });
                self.assembler.push(Op::Narrow { first: first?, last: last?, count: small(piles), from, to });
                skips.push(self.assembler.push(Op::JumpIfLess(to, from, 0)));
            }
            let [first, last] = [from, to].map(|end| {
                self.names.push((&name.text, Meaning::Register(end)));
                self.results(rule, results, memory, None)
            });
            self.assembler.push(Op::Moves { first: first?, last: last?, from, to });
        } else {
            let first = self.results(rule, results, memory, Some(&mut skips))?;
            self.assembler.push(Op::Move(first));
        }
        self.assembler.land(skips);
        for Closing { back, skips } in closings.into_iter().rev() {
            back.into_iter().for_each(|back| self.assembler.close_loop(back));
            self.assembler.land(skips);
        }
        if let (Head::None, [result]) = (&rule.head, results)
            && !result.has(&|part| matches!(part.node, Node::ThePile) || part.is_name("n"))
        {
            return Err(
                Mistake::at(result.column, phrase!("mistake-no-operator")).and(phrase!("mistake-lost-plus"))
            );
        }
        Ok(CompiledRule { choice, results: results.len(), code: self.assembler.finish() })
    }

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
        self.assembler.registers(names.len().max(2));
        // The built-in names go first, so that a declared one hides them.
        if choice == Choice::Any(1) {
            self.names.insert(0, ("i", Meaning::PileNumber(1)));
        }
        if names.is_empty() {
            self.names.insert(0, ("n", Meaning::Register(0)));
        }
        self.names
            .extend(names.iter().zip(0..).map(|(name, register)| (&*name.text, Meaning::Register(register))));
        Ok(choice)
    }

    fn step(&mut self, step: &'a Step) -> Result<Closing, Mistake> {
        let (name, values) = match step {
            Step::If(condition) => return Ok(Closing { back: None, skips: self.jump_if(false, condition)? }),
            Step::For(name, values) => (name, values),
        };
        let item = self.assembler.registers(1);
        let closing = match values {
            Values::Range(from, to) => {
                self.number_into(item, from)?;
                let last = self.number(to)?;
                let empty = self.assembler.push(Op::JumpIfLess(last, item, 0));
                self.assembler.open_loop(Op::Count { counter: item, last, steps_each: 0 });
                Closing {
                    back: Some(Op::Repeat { counter: item, last, body: self.assembler.here() }),
                    skips: vec![empty],
                }
            }
            Values::Listed(items) => self.list(Source::Listed, items, item)?,
            Values::Call(function, arguments) => {
                let (source, count) = match &*function.text {
                    "divisors" => (Source::Divisors, 1),
                    "digits" => (Source::Digits, 1),
                    "powers" => (Source::Powers, 2),
                    _ => return Err(unknown_function(function, &SOURCES).and(phrase!("expected-values"))),
                };
                if arguments.len() != count {
                    return Err(wrong_count(function, count));
                }
                self.list(source, arguments, item)?
            }
        };
        self.names.push((&name.text, Meaning::Register(item)));
        Ok(closing)
    }

    fn list(&mut self, source: Source, arguments: &[Expr], item: Register) -> Result<Closing, Mistake> {
        let (from, list) = (self.assembler.registers(arguments.len()), self.assembler.list());
        (from..).zip(arguments).try_for_each(|(to, argument)| self.number_into(to, argument))?;
        self.assembler.open_loop(Op::Fill {
            source,
            list,
            from,
            count: small(arguments.len()),
            steps_each: 0,
        });
        let back = Some(Op::Jump(self.assembler.here()));
        Ok(Closing { back, skips: vec![self.assembler.push(Op::Next { list, item, exit: 0 })] })
    }

    /// Works out the new piles and the new memory into registers in a row, and gives the first.
    fn results(
        &mut self,
        rule: &Rule,
        results: &[Expr],
        memory: &[&Name],
        skips: Option<&mut Jumps>,
    ) -> Result<Register, Mistake> {
        let first = self.assembler.registers(results.len() + memory.len());
        let remembered = first + small(results.len());
        (first..).zip(results).try_for_each(|(to, result)| self.number_into(to, result))?;
        // What is no move sets nothing, and so cannot fail in doing that.
        if let Some(skips) = skips.filter(|_| !rule.sets.is_empty()) {
            let zero = self.assembler.constant(0);
            skips.extend(
                (first..remembered).map(|result| self.assembler.push(Op::JumpIfLess(result, zero, 0))),
            );
        }
        check_distinct(rule.sets.iter().map(|set| &set.name))?;
        if let Some(set) = rule.sets.iter().find(|set| memory.iter().all(|name| name.text != set.name.text)) {
            let mistake = Mistake::at(set.name.column, phrase!("mistake-not-declared", word = set.name.text));
            return Err(mistake.and(likely(&set.name.text, memory.iter().map(|name| &*name.text))));
        }
        for (index, name) in (0..).zip(memory) {
            match rule.sets.iter().find(|set| set.name.text == name.text) {
                Some(set) => self.number_into(remembered + index, &set.value)?,
                None => _ = self.assembler.push(Op::Memory(remembered + index, index)),
            }
        }
        Ok(first)
    }
}

pub fn check_distinct<'n>(names: impl IntoIterator<Item = &'n Name>) -> Result<(), Mistake> {
    let mut seen = foldhash::HashSet::default();
    match names.into_iter().find(|name| !seen.insert(&name.text)) {
        Some(name) => Err(Mistake::at(name.column, phrase!("mistake-twice", word = name.text))),
        None => Ok(()),
    }
}
