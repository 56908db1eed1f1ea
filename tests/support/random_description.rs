//! Random descriptions in every form of the language, each with its meaning as plain closures.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use fastrand::Rng;

use crate::any_game::{State, Turn};

#[derive(Clone)]
struct Scope<'a> {
    names: BTreeMap<&'static str, i64>,
    piles: &'a [i64],
}

/// None at a fault.
type Meaning<T> = Rc<dyn Fn(&Scope<'_>) -> Option<T>>;

/// A piece of text, how tightly it binds, and its meaning.
#[derive(Clone)]
struct Term<T>(String, u8, Meaning<T>);

fn term<T>(text: impl ToString, binding: u8, meaning: impl Fn(&Scope<'_>) -> Option<T> + 'static) -> Term<T> {
    Term(text.to_string(), binding, Rc::new(meaning))
}

impl<T> Term<T> {
    fn binding(&self, least: u8) -> String {
        if self.1 >= least { self.0.clone() } else { format!("({})", self.0) }
    }
}

fn constant(number: i64) -> Term<i64> {
    term(number, 9, move |_| Some(number))
}

fn named(name: &'static str) -> Term<i64> {
    term(name, 9, move |scope| Some(scope.names[name]))
}

fn operation(a: Term<i64>, sign: char, b: Term<i64>) -> Term<i64> {
    let binding = if "+-".contains(sign) { 5 } else { 6 };
    term(format!("{}{sign}{}", a.binding(binding), b.binding(binding + 1)), binding, move |scope| {
        let (a, b) = (a.2(scope)?, b.2(scope)?);
        let quotient = || Some(if b < 0 { (-a).div_euclid(-b) } else { a.checked_div_euclid(b)? });
        match sign {
            '+' => Some(a + b),
            '-' => Some(a - b),
            '*' => Some(a * b),
            '/' => quotient(),
            _ => Some(a - b * quotient()?),
        }
    })
}

enum Step {
    For(&'static str, Term<Vec<i64>>),
    If(Term<bool>),
}

struct Rule {
    head: Vec<&'static str>,
    in_order: bool,
    /// Each alternative's results.
    results: Vec<Vec<Term<i64>>>,
    tail: Vec<Step>,
    sets: Vec<(usize, Term<i64>)>,
}

pub struct Description {
    pub text: String,
    lets: Vec<Term<i64>>,
    rules: Vec<Rule>,
    ends: Vec<(bool, Term<bool>)>,
}

const MEMORY: [&str; 2] = ["x", "y"];

struct Maker<'a> {
    random: &'a mut Rng,
    /// Whether the rules may speak of other piles.
    looks_round: bool,
}

impl Maker<'_> {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())]
    }

    fn number(&mut self, names: &[&'static str], depth: u8) -> Term<i64> {
        let (kind, small) = (self.random.u8(if depth == 0 { 0..6 } else { 0..14 }), self.random.i64(0..4));
        match kind {
            6..=9 => {
                let (a, b) = (self.number(names, depth - 1), self.number(names, depth - 1));
                let sign = self.pick(&['+', '-', '-', '*', '/', '%']);
                operation(
                    a,
                    sign,
                    if "/%".contains(sign) && small > 0 { constant(self.pick(&[2, 3, -2])) } else { b },
                )
            }
            10 => {
                let (a, b, name) = (
                    self.number(names, depth - 1),
                    self.number(names, depth - 1),
                    self.pick(&["min", "max", "gcd", "xor"]),
                );
                term(format!("{name}({}, {})", a.0, b.0), 9, move |scope| {
                    let (a, b) = (a.2(scope)?, b.2(scope)?);
                    let gcd = || (1..=a.abs().max(b.abs())).rfind(|d| a % d == 0 && b % d == 0).unwrap_or(0);
                    Some(if name == "gcd" {
                        gcd()
                    } else if name == "xor" {
                        a ^ b
                    } else if name == "min" {
                        a.min(b)
                    } else {
                        a.max(b)
                    })
                })
            }
            11 if small == 0 => {
                let (a, b) = (self.number(names, depth - 1), self.number(names, depth - 1));
                term(format!("(2, {}, 0)[{} % 3 + 1]", a.0, b.binding(6)), 9, move |scope| {
                    Some([2, a.2(scope)?, 0][usize::try_from(b.2(scope)?.rem_euclid(3)).ok()?])
                })
            }
            11 if small == 1 => {
                let a = self.number(names, depth - 1);
                term(format!("zeros({}, 2)", a.0), 9, move |scope| {
                    a.2(scope).filter(|&a| a != 0).map(|a| a.trailing_zeros().into())
                })
            }
            11 => {
                let a = self.number(names, depth - 1);
                term(format!("sqrt(abs({}))", a.0), 9, move |scope| {
                    a.2(scope).and_then(|a| (0..).find(|r| (r + 1) * (r + 1) > a.abs()))
                })
            }
            12 => {
                let a = self.number(names, depth - 1);
                term(format!("-{}^2", a.binding(9)), 7, move |scope| a.2(scope).map(|a| -(a * a)))
            }
            13 if self.looks_round => {
                let a = self.number(names, depth - 1);
                term(format!("count({})", a.0), 9, move |scope| {
                    a.2(scope).map(|a| scope.piles.iter().map(|&size| i64::from(size == a)).sum())
                })
            }
            0 if self.looks_round => {
                let word = self.pick(&["total", "total", "product", "smallest", "largest", "pile1"]);
                term(word, 9, move |Scope { piles, .. }| match word {
                    "total" => Some(piles.iter().sum()),
                    "product" => Some(piles.iter().product()),
                    "smallest" => piles.iter().copied().min(),
                    "largest" => piles.iter().copied().max(),
                    _ => Some(piles[0]),
                })
            }
            1..=3 if !names.is_empty() => named(self.pick(names)),
            _ => constant(small),
        }
    }

    fn condition(&mut self, names: &[&'static str], depth: u8) -> Term<bool> {
        let (a, b) = (self.number(names, 1), self.number(names, 1));
        match self.random.u8(if depth == 0 { 0..6 } else { 0..9 }) {
            0 => term(format!("is_prime({})", a.0), 9, move |scope| {
                a.2(scope).map(|a| a > 1 && (2..a).all(|d| a % d != 0))
            }),
            2 if self.random.bool() => term(format!("is_power({}, 3)", a.0), 9, move |scope| {
                a.2(scope).map(|a| (0..39).any(|power| 3_i64.pow(power) == a))
            }),
            3 if self.random.bool() => {
                let word = self.pick(&["in", "not in"]);
                term(format!("{} {word} ({}, 1)", a.0, b.0), 4, move |scope| {
                    Some([b.2(scope)?, 1].contains(&a.2(scope)?) == (word == "in"))
                })
            }
            1 => term(format!("0 < {} <= {}", a.0, b.0), 4, move |scope| {
                Some(a.2(scope)? > 0 && a.2(scope)? <= b.2(scope)?)
            }),
            6 => {
                let inner = self.condition(names, depth - 1);
                term(format!("not {}", inner.binding(3)), 3, move |scope| inner.2(scope).map(|holds| !holds))
            }
            kind @ 7.. => {
                let (a, b, or) =
                    (self.condition(names, depth - 1), self.condition(names, depth - 1), kind == 7);
                let (word, binding) = if or { ("or", 1) } else { ("and", 2) };
                term(format!("{} {word} {}", a.binding(binding), b.binding(binding)), binding, move |scope| {
                    if a.2(scope)? == or { Some(or) } else { b.2(scope) }
                })
            }
            _ => {
                let sign = self.pick(&["==", "=", "!=", "≠", "<", "<=", ">", "≥"]);
                term(format!("{} {sign} {}", a.0, b.0), 4, move |scope| {
                    let order = a.2(scope)?.cmp(&b.2(scope)?);
                    Some(
                        [["<", "<=", "!=", "≠"], ["==", "=", "<=", "≥"], [">", "≥", "!=", "≠"]]
                            [usize::from(order.is_ge()) + usize::from(order.is_gt())]
                        .contains(&sign),
                    )
                })
            }
        }
    }

    fn values(&mut self, names: &[&'static str]) -> Term<Vec<i64>> {
        let (a, pile, from) = (self.number(names, 1), named(names[0]), self.random.i64(-1..3));
        match self.random.u8(0..8) {
            0 => term(format!("(1, {}, 4)", a.0), 9, move |scope| Some(vec![1, a.2(scope)?, 4])),
            1 => term(format!("divisors({})", pile.0), 9, move |scope| {
                pile.2(scope).map(|n| (1..=n).filter(|d| n % d == 0).collect())
            }),
            2 => term(format!("digits({}+9)", pile.0), 9, move |scope| {
                pile.2(scope)
                    .map(|n| (n + 9).to_string().bytes().map(|digit| i64::from(digit - b'0')).collect())
            }),
            3 => term(format!("powers(2, {})", a.0), 9, move |scope| {
                a.2(scope).map(|most| (0..30).map(|k| 1 << k).filter(|&power| power <= most).collect())
            }),
            kind => {
                let to = if kind < 6 { pile } else { a };
                term(format!("{from}..{}", to.0), 9, move |scope| {
                    Some((from..=to.2(scope)?.min(500)).collect())
                })
            }
        }
    }

    fn rule(&mut self, piles: usize, memory: usize, simple: bool) -> (String, Rule) {
        let form = self.random.u8(if simple { 0..4 } else { 0..8 });
        let head = match form {
            0..=3 => vec!["n"],
            4 | 5 => vec!["a", "b"],
            6 => vec!["a", "b", "c"],
            _ => ["a", "b", "c"][..piles].to_vec(),
        };
        let mut names = [
            &head[..],
            &MEMORY[..memory],
            if form < 3 && !simple && self.random.u8(..4) == 0 { &["i"] } else { &[] },
        ]
        .concat();
        let (mut tail, mut text) = (Vec::new(), String::new());
        for name in ["k", "j"] {
            if self.random.u8(..if name == "k" { 2 } else { 6 }) == 0 {
                let values = self.values(&names);
                text += &format!(" for {name} in {}", values.0);
                tail.push(Step::For(name, values));
                names.extend([name; 3]);
            }
            if self.random.u8(..5) == 0 {
                let condition = self.condition(&names, 1);
                text += &format!(" if {}", condition.0);
                tail.push(Step::If(condition));
            }
        }
        let count = match form {
            0..=2 => self.random.usize(1..=2),
            3 => self.random.usize(1..=3),
            4 => self.random.usize(1..=3),
            _ => head.len(),
        };
        let mut result = |place: usize| {
            let change = if self.random.u8(..3) == 0 {
                self.number(&names, 1)
            } else {
                self.number(&names[head.len()..], 0)
            };
            match self.random.u8(..10) {
                0 | 1 if form >= 3 => change,
                sign => operation(
                    named(head[place % head.len()]),
                    if sign == 2 {
                        '+'
                    } else if sign == 3 {
                        '/'
                    } else {
                        '-'
                    },
                    if sign == 3 { constant(2) } else { change },
                ),
            }
        };
        let results: Vec<Term<i64>> = (0..count).map(&mut result).collect();
        let written: Vec<&str> =
            results.iter().map(|result| if form < 2 { &result.0[1..] } else { &result.0 }).collect();
        let (from, to) = (head.join(", "), written.join(", "));
        text = match form {
            0..=2 => to,
            7 => format!("[{from}] -> [{to}]"),
            _ => format!("{from} → {to}"),
        } + &text;
        let mut sets = Vec::new();
        for (index, name) in MEMORY.iter().enumerate().take(memory) {
            if self.random.bool() {
                let value = operation(operation(self.number(&names, 1), '%', constant(3)), '-', constant(1));
                text += &format!("{} {} = {}", if sets.is_empty() { " set" } else { "," }, name, value.0);
                sets.push((index, value));
            }
        }
        let results =
            if form < 3 { results.into_iter().map(|result| vec![result]).collect() } else { vec![results] };
        (text, Rule { head, in_order: form == 7, results, tail, sets })
    }
}

impl Description {
    pub fn random(random: &mut Rng, piles: usize) -> Self {
        let simple = random.u8(..4) == 0;
        let mut maker = Maker { random, looks_round: !simple };
        let memory = if simple { 0 } else { maker.pick(&[0, 0, 1, 2]) };
        let lets: Vec<_> = (0..memory).map(|_| maker.number(&[], 1)).collect();
        let mut clauses: Vec<_> =
            lets.iter().zip(MEMORY).map(|(value, name)| format!("let {name} = {}", value.0)).collect();
        let (texts, rules): (Vec<_>, _) =
            (0..maker.pick(&[1, 2, 2, 3])).map(|_| maker.rule(piles, memory, simple)).unzip();
        clauses.extend(texts);
        let bound = maker.random.i64(8..14);
        let too_much =
            term(format!("total >= {bound}"), 4, move |scope| Some(scope.piles.iter().sum::<i64>() >= bound));
        let conditions = [maker.condition(&MEMORY[..memory], 1), too_much];
        let chosen: Vec<_> = conditions
            .into_iter()
            .zip([4, 9])
            .filter(|(_, odds)| !simple && maker.random.u8(..12) < *odds)
            .collect();
        let ends: Vec<_> =
            chosen.into_iter().map(|(condition, _)| (maker.random.bool(), condition)).collect();
        clauses.extend(
            ends.iter().map(|(wins, when)| format!("{} if {}", if *wins { "win" } else { "LOSE" }, when.0)),
        );
        Self { text: clauses.join(maker.pick(&["; ", "\n", " ;; "])), lets, rules, ends }
    }

    pub fn start(&self, piles: &[i64]) -> Option<State> {
        let memory = self.lets.iter().map(|value| value.2(&Scope { names: BTreeMap::new(), piles }));
        Some((piles.to_vec(), memory.collect::<Option<_>>()?))
    }

    /// None at a fault.
    pub fn turn(&self, state: &State) -> Option<Turn> {
        let (piles, mut moves) = (&state.0, BTreeSet::new());
        let scope = Scope { names: MEMORY.into_iter().zip(state.1.iter().copied()).collect(), piles };
        for (mover_wins, condition) in &self.ends {
            if condition.2(&scope)? {
                return Some(Turn::Ended(if *mover_wins { "loss" } else { "win" }));
            }
        }
        for rule in &self.rules {
            if rule.in_order && rule.head.len() != piles.len() {
                return None;
            }
            for chosen in choices(piles.len(), rule.head.len())
                .into_iter()
                .filter(|chosen| !rule.in_order || chosen.is_sorted())
            {
                let mut scope = scope.clone();
                scope.names.extend(rule.head.iter().zip(&chosen).map(|(&name, &pile)| (name, piles[pile])));
                scope.names.insert("i", chosen[0] as i64 + 1);
                rule.apply(0, &scope, state, &chosen, &mut moves)?;
            }
        }
        moves.remove(state);
        Some(Turn::Moves(moves))
    }
}

fn choices(piles: usize, count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |shorter, _| {
        let longer = |chosen: &Vec<usize>| {
            (0..piles)
                .filter(|pile| !chosen.contains(pile))
                .map(|pile| [&chosen[..], &[pile]].concat())
                .collect::<Vec<_>>()
        };
        shorter.iter().flat_map(longer).collect()
    })
}

impl Rule {
    fn apply(
        &self,
        step: usize,
        scope: &Scope<'_>,
        state: &State,
        chosen: &[usize],
        moves: &mut BTreeSet<State>,
    ) -> Option<()> {
        match self.tail.get(step) {
            Some(Step::If(condition)) if condition.2(scope)? => {
                self.apply(step + 1, scope, state, chosen, moves)
            }
            Some(Step::If(_)) => Some(()),
            Some(Step::For(name, values)) => values.2(scope)?.into_iter().try_for_each(|value| {
                let mut scope = scope.clone();
                scope.names.insert(name, value);
                self.apply(step + 1, &scope, state, chosen, moves)
            }),
            None => self.results.iter().try_for_each(|results| {
                let mut sizes: Vec<i64> =
                    results.iter().map(|result| result.2(scope)).collect::<Option<_>>()?;
                let (mut piles, mut memory) = state.clone();
                if sizes.iter().any(|&size| size < 0) {
                    return Some(());
                }
                for (index, value) in &self.sets {
                    memory[*index] = value.2(scope)?;
                }
                if sizes.len() == chosen.len() {
                    chosen.iter().zip(sizes).for_each(|(&pile, size)| piles[pile] = size);
                } else {
                    sizes.retain(|&size| size > 0);
                    sizes.sort_unstable();
                    sizes.resize(sizes.len().max(1), 0);
                    let place = |(pile, &size): (usize, &i64)| match chosen.contains(&pile) {
                        false => vec![size],
                        true if Some(&pile) == chosen.iter().min() => sizes.clone(),
                        true => Vec::new(),
                    };
                    piles = state.0.iter().enumerate().flat_map(place).collect();
                }
                moves.insert((piles, memory));
                Some(())
            }),
        }
    }
}
