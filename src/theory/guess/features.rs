//! The terms that short conditions are made of, each with its value at some starts.

use crate::games::described::arithmetic::is_fibonacci;
use crate::games::described::pile_names;

/// The value of `zeros` at 0.
pub const NONE: i64 = i64::MIN;

pub struct Feature {
    pub text: String,
    pub values: Vec<i64>,
    pub kind: Kind,
    /// What must hold before it has a value, if it lacks one at some of the starts.
    pub guard: Option<String>,
}

pub enum Kind {
    /// With the two sides of a comparison, if it is a difference: `a` and `b + c` for a − b − c.
    Size(Option<(String, String)>),
    Remainder(i64),
    /// Its text is a condition, and its value 1 or 0.
    Test,
}

/// `a + 2*b - c`
pub fn written_sum<'a>(terms: impl IntoIterator<Item = (i64, &'a str)>) -> String {
    let mut terms: Vec<_> = terms.into_iter().filter(|&(weight, _)| weight != 0).collect();
    terms.sort_by_key(|&(weight, _)| weight < 0);
    let term = |(place, (weight, name)): (usize, (i64, &str))| {
        let sign = [["", "-"], [" + ", " - "]][usize::from(place > 0)][usize::from(weight < 0)];
        match (weight.abs(), name) {
            (size, "") => format!("{sign}{size}"),
            (1, _) => format!("{sign}{name}"),
            (size, _) => format!("{sign}{size}*{name}"),
        }
    };
    terms.into_iter().enumerate().map(term).collect()
}

struct Maker<'a> {
    starts: &'a [Vec<i64>],
    names: Vec<&'static str>,
    made: Vec<Feature>,
}

/// The simplest come first.
pub fn features(starts: &[Vec<i64>], piles: usize) -> Vec<Feature> {
    let mut maker = Maker { starts, names: pile_names(piles), made: Vec::new() };
    maker.sums();
    maker.measures();
    for index in 0..maker.made.len() {
        maker.remainders_of(index);
    }
    maker.digit_sums();
    maker.digits();
    if piles == 1 {
        maker.add("is_fibonacci(n)".into(), Kind::Test, |start| is_fibonacci(start[0]).into());
    }
    maker.made
}

impl Maker<'_> {
    fn add(&mut self, text: String, kind: Kind, value: impl Fn(&[i64]) -> i64) {
        self.made.push(Feature {
            text,
            values: self.starts.iter().map(|start| value(start)).collect(),
            kind,
            guard: None,
        });
    }

    fn of_each(&self, term: impl Fn(&str) -> String, separator: &str) -> String {
        self.names.iter().map(|name| term(name)).collect::<Vec<_>>().join(separator)
    }

    fn sums(&mut self) {
        let weights: &[i64] = match self.names.len() {
            1 | 5.. => &[0, 1],
            2 => &[0, 1, -1, 2, -2, 3, -3],
            _ => &[0, 1, -1],
        };
        let mut sums = self.names.iter().fold(vec![Vec::new()], |shorter: Vec<Vec<i64>>, _| {
            weights
                .iter()
                .flat_map(|&weight| shorter.iter().map(move |start| [&start[..], &[weight]].concat()))
                .collect()
        });
        sums.retain(|sum| {
            sum.iter().find(|&&weight| weight != 0) > Some(&0)
                && sum.iter().fold(0, |all, &weight| num_integer::gcd(all, weight)) == 1
        });
        sums.sort_by_key(|sum| sum.iter().map(|weight| weight.abs()).sum::<i64>());
        for sum in sums {
            let side = |sign: i64| {
                written_sum(sum.iter().map(|weight| (weight * sign).max(0)).zip(self.names.iter().copied()))
            };
            let sides = sum.iter().any(|&weight| weight < 0).then(|| (side(1), side(-1)));
            let is_total = sum.len() > 2 && sum.iter().all(|&weight| weight == 1);
            let text = if is_total {
                "total".to_owned()
            } else {
                written_sum(sum.iter().copied().zip(self.names.iter().copied()))
            };
            self.add(text, Kind::Size(sides), |start| {
                sum.iter().zip(start).map(|(weight, size)| weight * size).sum()
            });
        }
    }

    fn measures(&mut self) {
        let smallest = |start: &[i64]| start.iter().copied().min().unwrap_or(0);
        let largest = |start: &[i64]| start.iter().copied().max().unwrap_or(0);
        let count = |start: &[i64], size| start.iter().map(|&pile| i64::from(pile == size)).sum::<i64>();
        let size = || Kind::Size(None);
        if self.names.len() > 1 {
            self.add("smallest".into(), size(), smallest);
            self.add("largest".into(), size(), largest);
            let spread = if self.names.len() == 2 { "abs(a - b)" } else { "largest - smallest" };
            self.add(spread.into(), size(), |start| largest(start) - smallest(start));
            self.add(
                "largest - 2*smallest".into(),
                Kind::Size(Some(("largest".into(), "2*smallest".into()))),
                |start| largest(start) - 2 * smallest(start),
            );
        }
        if self.names.len() > 2 {
            self.add("count(largest)".into(), size(), |start| count(start, largest(start)));
            self.add("count(smallest)".into(), size(), |start| count(start, smallest(start)));
            self.add("count(0)".into(), size(), |start| count(start, 0));
            self.add(
                "total - 2*largest".into(),
                Kind::Size(Some(("total".into(), "2*largest".into()))),
                |start| start.iter().sum::<i64>() - 2 * largest(start),
            );
            self.add(self.of_each(|name| format!("{name} % 2"), " + "), size(), |start| {
                start.iter().map(|size| size % 2).sum()
            });
        }
    }

    fn remainders_of(&mut self, index: usize) {
        let Feature { text, values, .. } = &self.made[index];
        let terms = text.matches([' ', '*']).count();
        let is_sum = text.contains(' ') && !text.starts_with("abs");
        let most = match (self.names.len(), terms) {
            (1, _) => 64,
            (2, ..=2) => 16,
            (_, ..=2) => 8,
            _ => 5,
        };
        let of_modulus = |modulus: i64| Feature {
            text: if is_sum { format!("({text}) % {modulus}") } else { format!("{text} % {modulus}") },
            values: values.iter().map(|value| value.rem_euclid(modulus)).collect(),
            kind: Kind::Remainder(modulus),
            guard: None,
        };
        let remainders: Vec<Feature> = (2..=most).map(of_modulus).collect();
        self.made.extend(remainders);
    }

    fn digit_sums(&mut self) {
        let mut of = |term: String, value: &dyn Fn(i64) -> i64| {
            let text = format!("xor({})", self.of_each(|name| term.replace('#', name), ", "));
            if self.names.len() > 1 {
                self.add(text, Kind::Size(None), |start| {
                    start.iter().fold(0, |sum, &size| sum ^ value(size))
                });
            }
        };
        of("#".into(), &|size| size);
        for number in 1..=3 {
            of(format!("# + {number}"), &|size| size + number);
            of(format!("# / {}", number + 1), &|size| size / (number + 1));
        }
        of("# - 1".into(), &|size| size - 1);
        for modulus in 3..=8 {
            of(format!("# % {modulus}"), &|size| size % modulus);
        }
    }

    fn digits(&mut self) {
        let piles = self.names.len();
        let is_plain = |feature: &&Feature| {
            let is_measure = ["smallest", "largest", "total", "abs(a - b)", "largest - smallest", "a + b"]
                .contains(&&*feature.text);
            is_measure || self.names.contains(&&*feature.text)
        };
        let terms: Vec<(String, Vec<i64>)> =
            self.made.iter().filter(is_plain).map(|term| (term.text.clone(), term.values.clone())).collect();
        let (offsets, bases): (&[i64], &[i64]) =
            if piles == 1 { (&[0, 1, -1, 2, -2, 3], &[2, 3, 4, 5]) } else { (&[0, 1], &[2]) };
        for ((text, values), &offset) in
            terms.iter().flat_map(|term| offsets.iter().map(move |offset| (term, offset)))
        {
            for &base in bases {
                let term = written_sum([(1, &**text), (offset, "")]);
                let ends: Vec<_> = values.iter().map(|value| without_zeros(value + offset, base)).collect();
                let guard = ends.contains(&None).then(|| format!("{text} != {}", -offset));
                let is_power = ends.iter().map(|end| end.is_some_and(|(_, rest)| rest == 1).into()).collect();
                self.made.push(Feature {
                    text: format!("is_power({term}, {base})"),
                    values: is_power,
                    kind: Kind::Test,
                    guard: None,
                });
                let parity = ends.iter().map(|end| end.map_or(NONE, |(zeros, _)| zeros % 2)).collect();
                self.made.push(Feature {
                    text: format!("zeros({term}, {base}) % 2"),
                    values: parity,
                    kind: Kind::Remainder(2),
                    guard,
                });
            }
        }
        if piles > 1 {
            for offset in [0, 1] {
                let zeros = |size: i64| without_zeros(size + offset, 2).map(|(zeros, _)| zeros);
                let text = self
                    .of_each(|name| format!("zeros({}, 2)", written_sum([(1, name), (offset, "")])), " == ");
                self.add(text, Kind::Test, |start| {
                    let all: Option<Vec<i64>> = start.iter().map(|&size| zeros(size)).collect();
                    all.map_or(NONE, |all| all.iter().all(|zeros| *zeros == all[0]).into())
                });
                self.made
                    .last_mut()
                    .filter(|last| last.values.contains(&NONE))
                    .into_iter()
                    .for_each(|last| last.guard = Some("smallest > 0".into()));
            }
        }
    }
}

/// How many zeros end the number, and the number without them. None for 0.
fn without_zeros(number: i64, base: i64) -> Option<(i64, i64)> {
    let shortened = std::iter::successors((number != 0).then_some(number), |rest| {
        (rest % base == 0).then_some(rest / base)
    });
    (0..).zip(shortened).last()
}
