//! The oracle: a plain search of the game tree, which shares no code and no theory with the service.

use std::collections::HashMap;

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub wins: bool,
    pub length: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// Counted from 1.
    pub pile: usize,
    pub take: u64,
    pub leaves: u64,
    /// For the player who makes it, with the move itself counted.
    pub verdict: Verdict,
}

impl Move {
    pub fn json(&self) -> Value {
        json!({"pile": self.pile, "take": self.take, "leaves": self.leaves})
    }
}

/// One set of rules, given as a request gives them, with the positions searched so far.
pub struct Search {
    pub rules: Value,
    misere: bool,
    takes: HashMap<(usize, u64), Vec<u64>>,
    known: HashMap<Vec<u64>, Verdict>,
}

impl Search {
    pub fn new(rules: &Value) -> Self {
        Self {
            misere: rules["convention"] == "misere",
            rules: rules.clone(),
            takes: HashMap::new(),
            known: HashMap::new(),
        }
    }

    pub fn under_other_convention(&self) -> Self {
        Self::new(&with(&self.rules, json!({"convention": if self.misere { "normal" } else { "misere" }})))
    }

    pub fn position(&self, piles: &[u64]) -> Value {
        with(&self.rules, json!({"piles": piles}))
    }

    /// The allowed takes from the pile with this index.
    pub fn takes(&mut self, pile: usize, size: u64) -> Vec<u64> {
        let rules = &self.rules;
        let allows = |&take: &u64| match &rules["takes"] {
            Value::Array(lists) if lists[0].is_array() => items(&lists[pile]).contains(&json!(take)),
            Value::Array(takes) => takes.contains(&json!(take)),
            Value::String(family) => belongs(family, take),
            _ => {
                let most = rules["m"].as_u64().or(rules["m"][pile].as_u64()).unwrap_or(u64::MAX);
                rules["min"].as_u64().unwrap_or(1) <= take && take <= most
            }
        };
        self.takes.entry((pile, size)).or_insert_with(|| (1..=size).filter(allows).collect()).clone()
    }

    pub fn moves(&mut self, piles: &[u64]) -> Vec<Move> {
        let mut moves = Vec::new();
        for (index, &size) in piles.iter().enumerate() {
            for take in self.takes(index, size) {
                let mut next = piles.to_vec();
                next[index] -= take;
                let Verdict { wins, length } = self.verdict(&next);
                moves.push(Move {
                    pile: index + 1,
                    take,
                    leaves: size - take,
                    verdict: Verdict { wins: !wins, length: length + 1 },
                });
            }
        }
        moves
    }

    pub fn winning_moves(&mut self, piles: &[u64]) -> Vec<Move> {
        self.moves(piles).into_iter().filter(|chosen| chosen.verdict.wins).collect()
    }

    pub fn verdict(&mut self, piles: &[u64]) -> Verdict {
        if let Some(&verdict) = self.known.get(piles) {
            return verdict;
        }
        let verdicts: Vec<Verdict> = self.moves(piles).iter().map(|chosen| chosen.verdict).collect();
        let fastest_win = verdicts.iter().filter(|verdict| verdict.wins).min_by_key(|verdict| verdict.length);
        let slowest_loss = verdicts.iter().max_by_key(|verdict| verdict.length);
        let verdict =
            fastest_win.or(slowest_loss).copied().unwrap_or(Verdict { wins: self.misere, length: 0 });
        self.known.insert(piles.to_vec(), verdict);
        verdict
    }

    pub fn status(&mut self, piles: &[u64]) -> &'static str {
        if self.verdict(piles).wins { "win" } else { "loss" }
    }

    pub fn grundy(&mut self, pile: usize, size: u64) -> u64 {
        grundy_row(&self.takes(pile, size), size)[index(size)]
    }
}

/// The Grundy values of the sizes 0 to `last`, straight from the definition.
pub fn grundy_row(takes: &[u64], last: u64) -> Vec<u64> {
    let mut row: Vec<u64> = Vec::new();
    for size in 0..=last {
        let mut reached = vec![false; takes.len() + 1];
        takes
            .iter()
            .filter(|&&take| take <= size)
            .for_each(|take| reached[index(row[index(size - take)])] = true);
        row.push(reached.iter().take_while(|&&reached| reached).count() as u64);
    }
    row
}

pub fn belongs(family: &str, take: u64) -> bool {
    let is_square = |number: u64| number.isqrt().pow(2) == number;
    match family {
        "squares" => is_square(take),
        "primes" => take > 1 && (2..=take.isqrt()).all(|divisor| !take.is_multiple_of(divisor)),
        "powers_of_two" => take.is_power_of_two(),
        "fibonacci" => is_square(5 * take * take + 4) || is_square(5 * take * take - 4),
        _ => panic!("no family {family}"),
    }
}

pub fn index(number: u64) -> usize {
    usize::try_from(number).expect("a small number")
}

/// The members of both objects.
pub fn with(object: &Value, more: Value) -> Value {
    let mut members = object.as_object().expect("an object").clone();
    members.extend(more.as_object().expect("an object").clone());
    Value::Object(members)
}

/// The same fields as a query.
pub fn query(fields: &Value) -> String {
    let pair = |(name, value): (&String, &Value)| {
        let text =
            value.as_str().map_or_else(|| value.to_string().replace(['"', '[', ']'], ""), str::to_owned);
        format!("{name}={}", percent_encoding::utf8_percent_encode(&text, percent_encoding::NON_ALPHANUMERIC))
    };
    fields.as_object().expect("an object").iter().map(pair).collect::<Vec<_>>().join("&")
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("not a list: {list}"))
}

pub fn numbers(list: &Value) -> Vec<u64> {
    items(list).iter().map(|item| item.as_u64().expect("a number")).collect()
}
