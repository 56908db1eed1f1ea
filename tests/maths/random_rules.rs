//! Random rules, written in each language, get the mark that a plain search gives them.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::post;
use crate::search::Search;

/// One text for each of English, Russian and Vietnamese.
type Texts = [String; 3];

/// A class of numbers.
#[derive(Clone)]
enum Class {
    /// A step, and remainders below it.
    Remainders(u64, Vec<u64>),
    PowersOfTwoLess(u64),
    Fibonacci,
    Not(Box<Class>),
    Except(Box<Class>, u64),
}

#[derive(Clone)]
enum Starts {
    Lone(Class),
    Each(Class),
    Some(Class),
    Total(Class),
    Difference(Class),
    NimSum(Class),
    Either(Box<Starts>, Box<Starts>),
}

fn one_of(random: &mut Rng, forms: &[String]) -> String {
    forms[random.usize(..forms.len())].clone()
}

/// Fills the braces of one random form for each language. A bar parts the forms.
fn filled(random: &mut Rng, forms: [&str; 3], inner: &Texts) -> Texts {
    std::array::from_fn(|language| {
        let each: Vec<String> =
            forms[language].split('|').map(|form| form.replace("{}", &inner[language])).collect();
        one_of(random, &each)
    })
}

impl Class {
    fn random(random: &mut Rng, likely_step: u64) -> Self {
        let step = if random.bool() { likely_step } else { random.u64(2..9) };
        let mut remainders: Vec<u64> = (0..random.usize(1..3)).map(|_| random.u64(..step.min(3))).collect();
        remainders.sort_unstable();
        remainders.dedup();
        match random.u8(..12) {
            0 => Self::PowersOfTwoLess(random.u64(..2)),
            1 => Self::Fibonacci,
            2 | 3 => Self::Not(Box::new(Self::Remainders(step, vec![0]))),
            _ => Self::Remainders(step, remainders),
        }
    }

    fn has(&self, number: u64) -> bool {
        match self {
            Self::Remainders(step, remainders) => remainders.contains(&(number % step)),
            Self::PowersOfTwoLess(less) => (number + less).is_power_of_two(),
            Self::Fibonacci => [0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233].contains(&number),
            Self::Not(class) => !class.has(number),
            Self::Except(class, left_out) => class.has(number) && number != *left_out,
        }
    }

    fn written(&self, random: &mut Rng) -> Texts {
        match self {
            Self::Remainders(step, remainders) => with_remainders(random, *step, remainders),
            Self::PowersOfTwoLess(0) => {
                ["a power of 2", "степень двойки", "là lũy thừa của 2"].map(String::from)
            }
            Self::PowersOfTwoLess(_) => {
                ["one less than a power of 2", "вида 2^k - 1", "có dạng 2^k - 1"].map(String::from)
            }
            Self::Fibonacci => ["a Fibonacci number", "число Фибоначчи", "là số Fibonacci"].map(String::from),
            Self::Not(class) => {
                let inner = class.written(random);
                filled(random, ["not {}", "не {}", "không {}"], &inner)
            }
            Self::Except(class, left_out) => {
                let inner = class.written(random);
                let ends = [
                    "{}, except|{} apart from|{} but not",
                    "{}, кроме|{}, за исключением",
                    "{}, trừ|{} ngoại trừ",
                ];
                filled(random, ends, &inner).map(|text| format!("{text} {left_out}"))
            }
        }
    }
}

fn with_remainders(random: &mut Rng, step: u64, remainders: &[u64]) -> Texts {
    let listed = |word: &str| Vec::from_iter(remainders.iter().map(u64::to_string)).join(word);
    let forms =
        |word: &str| Vec::from_iter(remainders.iter().map(|rest| format!("{step}k+{rest}"))).join(word);
    let congruence = format!("≡ {} (mod {step})", listed(", "));
    let mut each = [
        vec![
            congruence.clone(),
            forms(" or "),
            forms(" and "),
            format!("with remainder {} when divided by {step}", listed(" or ")),
        ],
        vec![
            congruence.clone(),
            forms(" или "),
            forms(", "),
            format!("даёт остаток {} при делении на {step}", listed(" или ")),
        ],
        vec![congruence, forms(" hoặc "), forms(" và "), format!("chia {step} dư {}", listed(" hoặc "))],
    ];
    let plain = match (step, remainders) {
        (2, [0]) => ["even", "чётное", "chẵn"].map(String::from),
        (2, [1]) => ["odd", "нечётное", "lẻ"].map(String::from),
        (_, [0]) => {
            [format!("divisible by {step}"), format!("кратно {step}"), format!("chia hết cho {step}")]
        }
        _ => return each.map(|forms| one_of(random, &forms)),
    };
    for (forms, plain) in each.iter_mut().zip(plain) {
        forms.extend([plain.clone(), plain]);
    }
    each.map(|forms| one_of(random, &forms))
}

impl Starts {
    fn random(random: &mut Rng, piles: usize, likely_step: u64) -> Self {
        let class = Class::random(random, likely_step);
        if piles == 1 {
            let left_out = (2..40).filter(|&size| class.has(size)).nth(random.usize(..20));
            return Self::Lone(match left_out {
                Some(size) if random.u8(..3) == 0 => Class::Except(Box::new(class), size),
                _ => class,
            });
        }
        match random.u8(..7) {
            0 => Self::Each(class),
            1 => Self::Some(class),
            2 => Self::Total(class),
            3 | 4 => Self::Difference(class),
            5 => Self::NimSum(class),
            _ => Self::Either(
                Box::new(Self::Difference(class)),
                Box::new(Self::Each(Class::random(random, likely_step))),
            ),
        }
    }

    fn has(&self, piles: &[u64]) -> bool {
        match self {
            Self::Lone(class) | Self::Each(class) => piles.iter().all(|&size| class.has(size)),
            Self::Some(class) => piles.iter().any(|&size| class.has(size)),
            Self::Total(class) => class.has(piles.iter().sum()),
            Self::Difference(class) => class.has(piles[0].abs_diff(piles[1])),
            Self::NimSum(class) => class.has(piles[0] ^ piles[1]),
            Self::Either(one, other) => one.has(piles) || other.has(piles),
        }
    }

    fn written(&self, random: &mut Rng) -> Texts {
        let (forms, class) = match self {
            Self::Lone(class) => {
                (["n is {}|the pile is {}", "n {}|число камней {}", "n {}|số sỏi {}"], class)
            }
            Self::Each(class) => {
                (["each pile is {}|every pile is {}", "каждая куча {}", "mỗi đống {}"], class)
            }
            Self::Some(class) => (
                ["at least one pile is {}|some pile is {}", "хотя бы одна куча {}", "có ít nhất một đống {}"],
                class,
            ),
            Self::Total(class) => (["the total is {}|a + b is {}", "сумма {}", "tổng hai đống {}"], class),
            Self::Difference(class) => (["the difference is {}", "разность куч {}", "hiệu {}"], class),
            Self::NimSum(class) => {
                (["the nim-sum is {}|a xor b is {}", "ним-сумма {}", "tổng nim {}"], class)
            }
            Self::Either(one, other) => {
                let (one, other) = (one.written(random), other.written(random));
                return std::array::from_fn(|at| {
                    format!("{}, {} {}", one[at], ["or", "или", "hoặc"][at], other[at])
                });
            }
        };
        let inner = class.written(random);
        filled(random, forms, &inner)
    }
}

const THESE_LOSE: [&str; 3] = [
    "{}|the second player wins iff {}|the first player wins unless {}|if {}, you lose; otherwise you win",
    "{}|второй выигрывает, когда {}|если {}, то первый проигрывает|если {}, выигрывает второй, иначе первый",
    "{}|người đi sau thắng khi và chỉ khi {}|nếu {} thì người đi trước thua|người đi trước thắng trừ khi {}",
];
const THESE_WIN: [&str; 3] = [
    "the first player wins if {}|{}: first player wins|the second player wins unless {}",
    "первый выигрывает, если {}|когда {}, второй проигрывает",
    "người đi trước thắng nếu {}|nếu {} thì thắng",
];

#[test]
fn a_random_rule_gets_the_mark_of_the_plain_search_in_every_language() {
    let mut random = Rng::with_seed(302);
    let mut faults = Vec::new();
    let mut right_rules = 0;
    let games = [
        (json!({"m": 1}), 2),
        (json!({"m": 2}), 3),
        (json!({"m": 3}), 4),
        (json!({"m": 3, "convention": "misere"}), 4),
        (json!({"takes": [1, 3, 4]}), 7),
        (json!({"takes": [1, 4]}), 5),
    ];
    for ((rules, period), piles) in games.iter().flat_map(|game| [(game, 1), (game, 2)]) {
        let mut search = Search::new(rules);
        let starts: Vec<Vec<u64>> = match piles {
            1 => (1..=150).map(|size| vec![size]).collect(),
            _ => (1..=40).flat_map(|a| (1..=40).map(move |b| vec![a, b])).collect(),
        };
        let loses: Vec<bool> = starts.iter().map(|start| search.status(start) == "loss").collect();
        let mut asked: Vec<(String, &str)> = Vec::new();
        for _ in 0..60 {
            let named = Starts::random(&mut random, piles, *period);
            let these_lose = random.u8(..3) > 0;
            let is_right =
                starts.iter().zip(&loses).all(|(start, &loses)| (named.has(start) == these_lose) == loses);
            right_rules += usize::from(is_right);
            let condition = named.written(&mut random);
            let texts = filled(&mut random, if these_lose { THESE_LOSE } else { THESE_WIN }, &condition);
            asked.extend(texts.map(|text| (text, if is_right { "correct" } else { "wrong" })));
        }
        let parts: &[&str] = if piles == 1 { &["formula", "losing_sizes"] } else { &["formula"] };
        for &part in parts {
            let submissions: Vec<Value> =
                asked.iter().map(|(text, _)| json!({"answer": {part: text}})).collect();
            let position = search.position(starts.last().expect("a start"));
            let marks = post("/v1/grade/batch", &json!({"position": position, "submissions": submissions}));
            for (at, (text, expected)) in asked.iter().enumerate() {
                let found = &marks["results"][at]["parts"][part]["verdict"];
                if found != expected {
                    faults.push(format!("{rules}, {part}: {text} is {found}, not {expected}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}: {:#?}", faults.len(), &faults[..faults.len().min(40)]);
    assert!(right_rules > 30, "{right_rules}");
}
