//! A short condition in words: "both piles are odd". What has no plain wording is quoted.

use crate::games::described::pile_names;
use crate::text::language::{Language, say};

/// The condition is spaced as the manual writes it.
pub(super) fn in_words(language: &Language, condition: &str, piles: usize) -> String {
    let clause = |clause: &str| {
        let tests: Vec<&str> = clause.split(" and ").collect();
        let each = || {
            let words: Vec<String> =
                tests.iter().map(|test| a_test(language, test, piles)).collect::<Option<_>>()?;
            Some(words.join(&format!(" {} ", say!(language, "words-and"))))
        };
        of_every_pile(language, &tests, piles).or_else(each)
    };
    let clauses: Option<Vec<String>> = condition.split(" or ").map(clause).collect();
    clauses.map_or_else(
        || condition.to_owned(),
        |clauses| clauses.join(&format!(", {} ", say!(language, "words-or"))),
    )
}

fn of_every_pile(language: &Language, tests: &[&str], piles: usize) -> Option<String> {
    let said = tests.first()?.strip_prefix("a ")?;
    let names = pile_names(piles);
    let is_shared =
        tests.len() == piles && tests.iter().zip(names).all(|(test, name)| *test == format!("{name} {said}"));
    match (is_shared, piles, said) {
        (false, ..) => None,
        (_, 2, "% 2 == 1") => Some(say!(language, "words-both-odd")),
        (_, 2, "% 2 == 0") => Some(say!(language, "words-both-even")),
        _ => of_a_size(language, say!(language, "words-every-pile"), said),
    }
}

fn a_test(language: &Language, test: &str, piles: usize) -> Option<String> {
    if piles == 2 && test == "a == b" {
        return Some(say!(language, "words-equal-piles"));
    }
    if test == format!("xor({}) == 0", pile_names(piles).join(", ")) {
        return Some(say!(language, "words-digit-sum"));
    }
    if let Some((name, base)) =
        test.strip_prefix("is_power(").and_then(|rest| rest.strip_suffix(')')?.split_once(", "))
    {
        return Some(say!(
            language,
            "words-power",
            size = a_size(language, name, piles)?,
            base = base.parse::<u64>().ok()?
        ));
    }
    let (name, said) = test.split_once(' ')?;
    of_a_size(language, a_size(language, name, piles)?, said)
}

fn a_size(language: &Language, name: &str, piles: usize) -> Option<String> {
    if let [name, sign @ ("+" | "-"), number] = name.split(' ').collect::<Vec<_>>()[..] {
        let id = if sign == "+" { "words-plus" } else { "words-minus" };
        return Some(say!(
            language,
            id,
            size = a_size(language, name, piles)?,
            value = number.parse::<u64>().ok()?
        ));
    }
    Some(match name {
        "n" if piles == 1 => say!(language, "words-the-pile"),
        "total" => say!(language, "words-total"),
        "smallest" => say!(language, "words-smallest"),
        "largest" => say!(language, "words-largest"),
        _ => say!(
            language,
            "words-pile",
            number = pile_names(piles).iter().position(|&own| own == name)? as u64 + 1
        ),
    })
}

fn of_a_size(language: &Language, size: String, said: &str) -> Option<String> {
    let number = |text: &str| text.parse::<u64>().ok();
    Some(match said.splitn(4, ' ').collect::<Vec<_>>()[..] {
        ["%", "2", "==", "0"] => say!(language, "words-even", size = size),
        ["%", "2", "==", "1"] => say!(language, "words-odd", size = size),
        ["%", modulus, "==", "0"] => {
            say!(language, "words-multiple", size = size, modulus = number(modulus)?)
        }
        ["%", modulus, "!=", "0"] => {
            say!(language, "words-no-multiple", size = size, modulus = number(modulus)?)
        }
        ["%", modulus, "==" | "in", listed] => {
            let mut all: Vec<&str> = listed.trim_matches(['(', ')']).split(", ").collect();
            let last = all.iter().all(|each| number(each).is_some()).then(|| all.pop())??;
            let remainders = if all.is_empty() {
                last.to_owned()
            } else {
                format!("{} {} {last}", all.join(", "), say!(language, "words-or"))
            };
            say!(
                language,
                "words-remainder",
                size = size,
                remainders = remainders,
                modulus = number(modulus)?
            )
        }
        ["<=", value] => say!(language, "words-at-most", size = size, value = number(value)?),
        [">=", value] => say!(language, "words-at-least", size = size, value = number(value)?),
        ["==", value] => say!(language, "words-is", size = size, value = number(value)?),
        _ => return None,
    })
}
