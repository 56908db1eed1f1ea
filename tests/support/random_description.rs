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

impl Scope<'_> {
    fn with(&self, name: &'static str, value: i64) -> Self {
        let mut scope = self.clone();
        scope.names.insert(name, value);
        scope
    }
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
            '*' => a.checked_mul(b),
            '/' => quotient(),
            _ => Some(a - b * quotient()?),
        }
    })
}

enum Step {
    For(&'static str, Term<Vec<i64>>),
    If(Term<bool>),
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    AnyPiles,
    AllPiles,
    /// Whether there may be other piles before the row, and after it.
    Row(bool, bool),
    Each,
    /// The least and the most piles.
    Choose(usize, usize),
    /// The one result, for each `z` from 1 to this.
    Parts(i64),
    Pass,
}

struct Rule {
    /// 0 for the first player.
    role: Option<i64>,
    head: Vec<&'static str>,
    form: Form,
    /// Each alternative's results.
    results: Vec<Vec<Term<i64>>>,
    tail: Vec<Step>,
    sets: Vec<(usize, Term<i64>)>,
}

pub struct Description {
    pub text: String,
    lets: Vec<Term<i64>>,
    rules: Vec<Rule>,
    /// By the words that begin them.
    ends: Vec<(&'static str, Term<bool>)>,
    has_roles: bool,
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
        let (kind, small) = (self.random.u8(if depth == 0 { 0..6 } else { 0..15 }), self.random.i64(0..4));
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
                term(format!("-{}^2", a.binding(9)), 7, move |scope| {
                    a.2(scope).and_then(|a| a.checked_mul(-a))
                })
            }
            13 if self.looks_round => {
                let a = self.number(names, depth - 1);
                term(format!("count({})", a.0), 9, move |scope| {
                    a.2(scope).map(|a| scope.piles.iter().map(|&size| i64::from(size == a)).sum())
                })
            }
            14 if small == 0 && self.looks_round => {
                let a = self.number(names, depth - 1);
                term(format!("pile({} % pile_count + 1)", a.binding(6)), 9, move |scope| {
                    Some(
                        scope.piles
                            [usize::try_from(a.2(scope)?.rem_euclid(scope.piles.len() as i64)).ok()?],
                    )
                })
            }
            14 => {
                let (name, item) = (
                    self.pick(&["sum", "min", "max", "xor"]),
                    self.number(&[names, &["z"; 3]].concat(), 1.min(depth - 1)),
                );
                let each = self.each_of(item, names);
                term(format!("{name}({})", each.0), 9, move |scope| {
                    let terms = each.2(scope)?.into_iter();
                    match name {
                        "sum" => Some(terms.sum()),
                        "min" => terms.min(),
                        "max" => terms.max(),
                        _ => Some(terms.fold(0, |sum, term| sum ^ term)),
                    }
                })
            }
            0 if self.looks_round => {
                let word =
                    self.pick(&["total", "total", "product", "smallest", "largest", "pile1", "pile_count"]);
                term(word, 9, move |Scope { piles, .. }| match word {
                    "total" => Some(piles.iter().sum()),
                    "product" => piles.iter().try_fold(1_i64, |product, &size| product.checked_mul(size)),
                    "smallest" => piles.iter().copied().min(),
                    "largest" => piles.iter().copied().max(),
                    "pile_count" => Some(piles.len() as i64),
                    _ => Some(piles[0]),
                })
            }
            1..=3 if !names.is_empty() => named(self.pick(names)),
            _ => constant(small),
        }
    }

    /// `item for z in …`, perhaps with a guard.
    fn each_of<T: 'static>(&mut self, item: Term<T>, names: &[&'static str]) -> Term<Vec<T>> {
        let (last, skipped) = (self.number(names, 0), self.random.i64(-3..3));
        let values = match self.looks_round && self.random.bool() {
            true => term("piles", 9, |scope| Some(scope.piles.to_vec())),
            false => term(format!("0..{}", last.0), 9, move |scope| {
                Some((0..=last.2(scope).filter(|&last| last < 99)?).collect())
            }),
        };
        let guard = if skipped < 0 { String::new() } else { format!(" if z != {skipped}") };
        term(format!("{} for z in {}{guard}", item.0, values.0), 0, move |scope| {
            values.2(scope)?
                .into_iter()
                .filter(|&z| z != skipped)
                .map(|z| item.2(&scope.with("z", z)))
                .collect()
        })
    }

    fn condition(&mut self, names: &[&'static str], depth: u8) -> Term<bool> {
        let (a, b) = (self.number(names, 1), self.number(names, 1));
        match self.random.u8(if depth == 0 { 0..6 } else { 0..10 }) {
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
            9 => {
                let (name, item) =
                    (self.pick(&["any", "all"]), self.condition(&[names, &["z"; 3]].concat(), 0));
                let each = self.each_of(item, names);
                term(format!("{name}({})", each.0), 9, move |scope| {
                    each.2(scope)
                        .map(|each| if name == "any" { each.contains(&true) } else { !each.contains(&false) })
                })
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
        let (a, from) = (self.number(names, 1), self.random.i64(-1..3));
        let pile = names.first().map_or(constant(2), |name| named(name));
        match self.random.u8(0..10) {
            8 if self.looks_round => term("piles", 9, |scope| Some(scope.piles.to_vec())),
            9 => term(format!("primes({})", pile.0), 9, move |scope| {
                pile.2(scope).map(|most| (2..=most).filter(|p| (2..*p).all(|d| p % d != 0)).collect())
            }),
            0 => term(format!("(1, {}, 4)", a.0), 9, move |scope| Some(vec![1, a.2(scope)?, 4])),
            1 => term(format!("divisors({})", pile.0), 9, move |scope| {
                pile.2(scope).map(|n| (1..=n.abs()).filter(|d| n % d == 0).collect())
            }),
            2 => term(format!("digits({}+9)", pile.0), 9, move |scope| {
                pile.2(scope)
                    .map(|n| (n + 9).abs().to_string().bytes().map(|digit| i64::from(digit - b'0')).collect())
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

    fn rule(&mut self, piles: usize, memory: usize, simple: bool, has_roles: bool) -> (String, Rule) {
        let form = self.random.u8(if simple { 0..5 } else { 0..15 });
        let (least, sides) =
            (self.random.usize(1..=2), self.pick(&[(true, false), (false, true), (true, true)]));
        let (head, kind) = match form {
            0..=3 => (vec!["n"], Form::AnyPiles),
            4 => (vec!["n"], Form::Parts(self.random.i64(0..4))),
            5 | 6 => (vec!["a", "b"], Form::AnyPiles),
            7 => (vec!["a", "b", "c"], Form::AnyPiles),
            8 => (["a", "b", "c"][..piles].to_vec(), Form::AllPiles),
            9 | 10 => (["a", "b"][..least].to_vec(), Form::Row(sides.0, sides.1)),
            11 | 12 => (vec!["a"], Form::Choose(least, least + self.random.usize(..2))),
            13 if has_roles || memory > 0 => (Vec::new(), Form::Pass),
            _ => (vec!["a"], Form::Each),
        };
        let has_number = form < 3 || form > 8 && kind != Form::Pass;
        let of_pile = [&head[..], if has_number && self.random.u8(..4) == 0 { &["i"] } else { &[] }].concat();
        let mut names = [if kind == Form::Each { &[] } else { &of_pile[..] }, &MEMORY[..memory]].concat();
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
            3 | 5 => self.random.usize(1..=3),
            9 | 10 => self.random.usize(0..=2),
            _ => head.len(),
        };
        let in_result = match kind {
            Form::Each => [&of_pile[..], &names].concat(),
            Form::Parts(_) => [&names[..], &["z"; 2]].concat(),
            _ => names.clone(),
        };
        let mut result = |place: usize| {
            let change = if self.random.u8(..3) == 0 {
                self.number(&in_result, 1)
            } else {
                self.number(&in_result[head.len()..], 0)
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
        text = match kind {
            _ if form < 3 => to,
            Form::AllPiles => format!("[{from}] -> [{to}]"),
            Form::Row(before, after) => format!(
                "[{}{from}{}] -> [{to}]",
                if before { "..," } else { "" },
                if after { ", .." } else { "" }
            ),
            Form::Each => format!("each a -> {to}"),
            Form::Choose(least, most) if least == most => format!("choose {least} as a -> {to}"),
            Form::Choose(least, most) => format!("Choose {least}..{most} as a -> {to}"),
            Form::Parts(last) => format!("n -> ({to} for z in 1..{last})"),
            Form::Pass => "pass".to_owned(),
            _ => format!("{from} → {to}"),
        } + &text;
        let mut sets = Vec::new();
        for (index, name) in MEMORY.iter().enumerate().take(memory) {
            if kind == Form::Pass && !has_roles || !matches!(kind, Form::Choose(..)) && self.random.bool() {
                let value = operation(operation(self.number(&names, 1), '%', constant(3)), '-', constant(1));
                text += &format!("{} {} = {}", if sets.is_empty() { " set" } else { "," }, name, value.0);
                sets.push((index, value));
            }
        }
        let results =
            if form < 3 { results.into_iter().map(|result| vec![result]).collect() } else { vec![results] };
        let role = Some(self.random.i64(0..3)).filter(|&role| has_roles && role < 2);
        let prefix = role.map_or("", |role| if role == 0 { "first: " } else { "second:" });
        (format!("{prefix}{text}"), Rule { role, head, form: kind, results, tail, sets })
    }
}

/// A condition on two piles, and whether it holds. That is None at a fault.
pub fn random_condition(random: &mut Rng) -> (String, impl Fn([i64; 2]) -> Option<bool> + use<>) {
    let Term(text, _, meaning) = Maker { random, looks_round: true }.condition(&["a", "b"], 1);
    (text, move |piles| meaning(&Scope { names: ["a", "b"].into_iter().zip(piles).collect(), piles: &piles }))
}

impl Description {
    pub fn random(random: &mut Rng, piles: usize) -> Self {
        let simple = random.u8(..4) == 0;
        let mut maker = Maker { random, looks_round: !simple };
        let memory = if simple { 0 } else { maker.pick(&[0, 0, 1, 2]) };
        let lets: Vec<_> = (0..memory).map(|_| maker.number(&[], 1)).collect();
        let mut clauses: Vec<_> =
            lets.iter().zip(MEMORY).map(|(value, name)| format!("let {name} = {}", value.0)).collect();
        let has_roles = !simple && maker.random.u8(..3) == 0;
        let (texts, rules): (Vec<_>, _) =
            (0..maker.pick(&[1, 2, 2, 3])).map(|_| maker.rule(piles, memory, simple, has_roles)).unzip();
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
        let endings = &["win", "LOSE", "win", "LOSE", "draw", "first wins", "second wins"]
            [..if has_roles { 7 } else { 5 }];
        let mut ends: Vec<_> =
            chosen.into_iter().map(|(condition, _)| (maker.pick(endings), condition)).collect();
        // The game has roles only if it names a player.
        ends.extend(has_roles.then(|| {
            (
                maker.pick(&endings[5..]),
                term("total == 1", 4, |scope| Some(scope.piles.iter().sum::<i64>() == 1)),
            )
        }));
        clauses.extend(ends.iter().map(|(ending, when)| format!("{ending} if {}", when.0)));
        Self { text: clauses.join(maker.pick(&["; ", "\n", " ;; "])), lets, rules, ends, has_roles }
    }

    pub fn start(&self, piles: &[i64]) -> Option<State> {
        let memory = self.lets.iter().map(|value| value.2(&Scope { names: BTreeMap::new(), piles }));
        Some((piles.to_vec(), memory.chain(self.has_roles.then_some(Some(0))).collect::<Option<_>>()?))
    }

    /// None at a fault.
    pub fn turn(&self, state: &State) -> Option<Turn> {
        let (piles, mut moves, mut remembered) = (&state.0, BTreeSet::new(), state.1.clone());
        let turn = if self.has_roles { remembered.pop() } else { None };
        let scope = Scope { names: MEMORY.into_iter().zip(remembered.iter().copied()).collect(), piles };
        for (ending, condition) in &self.ends {
            if condition.2(&scope)? {
                return Some(Turn::Ended(match (*ending, turn) {
                    ("draw", _) => "draw",
                    ("LOSE", _) | ("first wins", Some(0)) | ("second wins", Some(1)) => "win",
                    _ => "loss",
                }));
            }
        }
        let before = (piles.clone(), remembered);
        for rule in &self.rules {
            if rule.form == Form::AllPiles && rule.head.len() != piles.len() {
                return None;
            }
            if rule.role.is_none() || rule.role == turn {
                let mut own = rule.moves(&scope, &before)?;
                own.retain(|after| *after != before || rule.form == Form::Pass && self.has_roles);
                moves.extend(own.into_iter().map(|(piles, memory)| {
                    (piles, memory.into_iter().chain(turn.map(|turn| 1 - turn)).collect())
                }));
            }
        }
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
    fn moves(&self, scope: &Scope<'_>, state: &State) -> Option<BTreeSet<State>> {
        let (piles, mut moves) = (&state.0, BTreeSet::new());
        let on = |chosen: &[usize]| {
            let (mut scope, mut moves) = (scope.clone(), BTreeSet::new());
            scope.names.extend(self.head.iter().zip(chosen).map(|(&name, &pile)| (name, piles[pile])));
            scope.names.extend(chosen.first().map(|&first| ("i", first as i64 + 1)));
            self.apply(0, &scope, state, chosen, &mut moves).map(|()| moves)
        };
        if let Form::Choose(least, most) = self.form {
            let mut ways = vec![(0, state.clone())];
            for (pile, &old) in piles.iter().enumerate() {
                for size in on(&[pile])?.into_iter().map(|after| after.0[pile]).filter(|&size| size != old) {
                    for (count, mut after) in ways
                        .clone()
                        .into_iter()
                        .filter(|(count, after)| *count < most && after.0[pile] == old)
                    {
                        after.0[pile] = size;
                        ways.push((count + 1, after));
                    }
                }
            }
            return Some(
                ways.into_iter().filter(|(count, _)| *count >= least).map(|(_, after)| after).collect(),
            );
        }
        let fits = |chosen: &Vec<usize>| match self.form {
            Form::AllPiles => chosen.is_sorted(),
            Form::Row(before, after) => {
                chosen.windows(2).all(|pair| pair[1] == pair[0] + 1)
                    && (before || chosen[0] == 0)
                    && (after || chosen.contains(&(piles.len() - 1)))
            }
            _ => true,
        };
        for chosen in choices(piles.len(), if self.form == Form::Each { 0 } else { self.head.len() })
            .into_iter()
            .filter(fits)
        {
            moves.extend(on(&chosen)?);
        }
        Some(moves)
    }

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
            Some(Step::For(name, values)) => values.2(scope)?
                .into_iter()
                .try_for_each(|value| self.apply(step + 1, &scope.with(name, value), state, chosen, moves)),
            None => self.results.iter().try_for_each(|results| {
                let mut sizes: Vec<i64> = match self.form {
                    Form::Each => (1..)
                        .zip(&state.0)
                        .map(|(i, &a)| results[0].2(&scope.with("a", a).with("i", i)))
                        .collect::<Option<_>>()?,
                    Form::Parts(last) => {
                        (1..=last).map(|z| results[0].2(&scope.with("z", z))).collect::<Option<_>>()?
                    }
                    _ => results.iter().map(|result| result.2(scope)).collect::<Option<_>>()?,
                };
                let (mut piles, mut memory) = state.clone();
                if sizes.iter().any(|&size| size < 0) {
                    return Some(());
                }
                for (index, value) in &self.sets {
                    memory[*index] = value.2(scope)?;
                }
                if self.form == Form::Each {
                    piles = sizes;
                } else if let Form::Row(..) = self.form {
                    piles.splice(chosen[0]..chosen[0] + chosen.len(), sizes);
                    piles.resize(piles.len().max(1), 0);
                } else if sizes.len() == chosen.len() {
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
