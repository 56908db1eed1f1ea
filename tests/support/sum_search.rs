//! A plain search of sums of one-pile games. It shares no code with `src/`.

use std::collections::HashMap;

/// The parts that each move leaves of a pile.
pub type Moves = Box<dyn Fn(u64) -> Vec<Vec<u64>>>;

/// The index of its game, and its size.
pub type Pile = (usize, u64);

pub struct SumSearch {
    pub games: Vec<Moves>,
    is_misere: bool,
    known: HashMap<Vec<Pile>, bool>,
}

impl SumSearch {
    pub fn new(games: Vec<Moves>, is_misere: bool) -> Self {
        Self { games, is_misere, known: HashMap::new() }
    }

    pub fn successors(&self, piles: &[Pile]) -> Vec<Vec<Pile>> {
        let mut successors = Vec::new();
        for (at, &(game, size)) in piles.iter().enumerate() {
            for parts in self.games[game](size) {
                let parts: Vec<Pile> = parts.into_iter().map(|part| (game, part)).collect();
                successors.push([&piles[..at], &parts, &piles[at + 1..]].concat());
            }
        }
        successors
    }

    pub fn status(&mut self, piles: &[Pile]) -> &'static str {
        if self.loses(piles.to_vec()) { "loss" } else { "win" }
    }

    fn loses(&mut self, mut piles: Vec<Pile>) -> bool {
        piles.retain(|&(_, size)| size > 0);
        piles.sort_unstable();
        if let Some(&loses) = self.known.get(&piles) {
            return loses;
        }
        let successors = self.successors(&piles);
        let loses = if successors.is_empty() {
            !self.is_misere
        } else {
            !successors.into_iter().any(|next| self.loses(next))
        };
        self.known.insert(piles, loses);
        loses
    }
}

/// `digits[k]` says what taking k may leave: 1 for nothing, 2 for one pile, 4 for two.
pub fn octal(digits: &[u8]) -> Moves {
    let digits = digits.to_vec();
    Box::new(move |size| {
        let mut moves = Vec::new();
        for (take, digit) in (0..=size).zip(&digits) {
            let left = size - take;
            if digit & if left == 0 { 1 } else { 2 } != 0 {
                moves.push(vec![left]);
            }
            if digit & 4 != 0 {
                moves.extend((1..=left / 2).map(|part| vec![part, left - part]));
            }
        }
        moves
    })
}

/// A seeded description of one to three rules, with its moves.
pub fn random_game(random: &mut fastrand::Rng) -> (String, Moves) {
    let (texts, rules): (Vec<String>, Vec<Moves>) =
        (0..random.usize(1..=3)).map(|_| random_rule(random)).unzip();
    (texts.join("; "), Box::new(move |size| rules.iter().flat_map(|rule| rule(size)).collect()))
}

fn random_rule(random: &mut fastrand::Rng) -> (String, Moves) {
    let k = random.u64(1..5);
    let modulus = random.u64(2..5);
    let rest = random.u64(0..modulus);
    let only = |applies: bool, left: u64| if applies { vec![vec![left]] } else { Vec::new() };
    match random.u8(..5) {
        0 => (
            format!("-{k} if n % {modulus} != {rest}"),
            Box::new(move |n| only(n >= k && n % modulus != rest, n.saturating_sub(k))),
        ),
        1 => (format!("n -> n / {modulus} if n > {k}"), Box::new(move |n| only(n > k, n / modulus))),
        2 => (
            format!("-j for j in 1..n/{modulus}"),
            Box::new(move |n| (1..=n / modulus).map(|j| vec![n - j]).collect()),
        ),
        3 => (
            format!("n -> {k}, n-{k} if n > {k}"),
            Box::new(move |n| if n > k { vec![vec![k, n - k]] } else { Vec::new() }),
        ),
        _ => (
            format!("n -> j, n-{k}-j for j in 1..(n-{k})/2 if n % {modulus} == {rest}"),
            Box::new(move |n| {
                (1..=n.saturating_sub(k) / 2)
                    .filter(|_| n % modulus == rest)
                    .map(|j| vec![j, n - k - j])
                    .collect()
            }),
        ),
    }
}
