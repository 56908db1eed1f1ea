//! Numbers as a textbook writes them: "2k", "(n + 1) ÷ 2", or a letter that a legend explains.
//!
//! A noun such as "the total" stands only as the subject of a sentence. Elsewhere it would have to be
//! declined in Russian, so it gets a letter.

use crate::explain::phrases::{all_of, one_of};
use crate::games::described::model::{Binary, Measure, Memory, Number, Source, Step, Unary, Values};
use crate::text::language::{Language, say};

pub(super) const PILE_LETTERS: &str = "abcdefgh";
pub(super) const LOOP_LETTERS: &str = "kjmpqrstuvw";
const LEGEND_LETTERS: &str = "MNPQRUVWXYZ";

/// The names of one sentence.
pub(super) struct Terms<'a> {
    pub language: &'a Language,
    memory: &'a [Memory],
    variables: Vec<Variable>,
    /// No letter is given twice in a sentence, so that one legend serves all its loops.
    taken: Vec<String>,
    /// Each letter with what it stands for.
    legend: Vec<(String, String)>,
    /// If the first variables are all the piles of the position, their number.
    pub all_piles: usize,
    /// True if an earlier sentence has given the letters of all the piles.
    pub piles_are_named: bool,
    /// True once a division or a root has been written.
    pub rounds_down: bool,
}

struct Variable {
    letter: String,
    /// None if the sentence itself introduces the letter.
    noun: Option<String>,
}

/// How tightly the outermost operation binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank {
    Sum,
    Quotient,
    Product,
    Power,
    Atom,
}

struct Written(String, Rank);

impl Written {
    fn at_least(self, rank: Rank) -> String {
        if self.1 < rank { format!("({})", self.0) } else { self.0 }
    }

    fn is_numeral(&self) -> bool {
        self.0.bytes().all(|sign| sign.is_ascii_digit())
    }

    fn is_letter(&self) -> bool {
        matches!(self.0.as_bytes(), [sign] if sign.is_ascii_alphabetic())
    }
}

impl<'a> Terms<'a> {
    pub fn new(language: &'a Language, memory: &'a [Memory]) -> Self {
        let taken = memory.iter().map(|number| number.name.clone()).collect();
        let (variables, legend) = Default::default();
        Self {
            language,
            memory,
            variables,
            taken,
            legend,
            all_piles: 0,
            piles_are_named: false,
            rounds_down: false,
        }
    }

    /// Names the next variable with one of these letters, and gives that.
    pub fn bind(&mut self, letters: &str, noun: Option<String>) -> String {
        let letter = self.fresh(letters);
        self.variables.push(Variable { letter: letter.clone(), noun });
        letter
    }

    pub fn bind_all_piles(&mut self, piles: usize) {
        self.all_piles = piles;
        if piles == 1 {
            self.bind("n", Some(say!(self.language, "noun-the-pile")));
            return;
        }
        for number in 1..=piles as u64 {
            self.bind(PILE_LETTERS, Some(say!(self.language, "noun-pile", number = number)));
        }
    }

    /// The variables that are bound in `write` end with it.
    pub fn within<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.variables.len();
        let written = write(self);
        self.variables.truncate(outer);
        written
    }

    pub fn next_variable(&self) -> Number {
        Number::Variable(self.variables.len())
    }

    fn fresh(&mut self, letters: &str) -> String {
        let numbered =
            (1..).map(|index| format!("{}{}", &letters[..1], in_digits("₀₁₂₃₄₅₆₇₈₉", &index.to_string())));
        let mut names = letters.chars().map(String::from).chain(numbered);
        let free = names.find(|name| !self.taken.contains(name)).unwrap_or_default();
        self.taken.push(free.clone());
        free
    }

    /// The sentence, with what its letters stand for.
    pub fn with_legend(&mut self, text: String) -> String {
        let language = self.language;
        let piles = &self.variables[..self.all_piles];
        let is_one_of_several_piles =
            |letter: &String| piles.len() > 1 && piles.iter().any(|pile| pile.letter == *letter);
        let (of_piles, others): (Vec<_>, Vec<_>) = std::mem::take(&mut self.legend)
            .into_iter()
            .partition(|(letter, _)| is_one_of_several_piles(letter));
        let names_piles = !of_piles.is_empty() && !self.piles_are_named;
        let of_piles =
            names_piles.then(|| say!(language, "legend-piles", letters = self.letters_of_the_piles()));
        let entry = |(letter, meaning)| say!(language, "legend-entry", letter = letter, meaning = meaning);
        let entries: Vec<String> = of_piles.into_iter().chain(others.into_iter().map(entry)).collect();
        if entries.is_empty() {
            return text;
        }
        say!(self.language, "legend", text = text, entries = entries.join("; "))
    }

    pub fn letters_of_the_piles(&self) -> String {
        all_of(
            self.language,
            self.variables[..self.all_piles].iter().map(|pile| pile.letter.clone()).collect(),
        )
    }

    fn noun(&self, number: &Number) -> Option<String> {
        let language = self.language;
        Some(match number {
            Number::Variable(index) => return self.variables[*index].noun.clone(),
            Number::PileIndex => say!(language, "noun-pile-number"),
            Number::Measure(Measure::Total) => say!(language, "noun-total"),
            Number::Measure(Measure::Product) => say!(language, "noun-product"),
            Number::Measure(Measure::Smallest) => say!(language, "noun-smallest"),
            Number::Measure(Measure::Largest) => say!(language, "noun-largest"),
            Number::Measure(Measure::PileCount) => say!(language, "noun-pile-count"),
            Number::Unary(Unary::Pile, index) => {
                let Number::Constant(number) = **index else { return None };
                say!(language, "noun-pile", number = number.to_string())
            }
            _ => return None,
        })
    }

    pub fn subject(&mut self, number: &Number) -> String {
        let is_explained =
            |variable: &Variable| self.legend.iter().any(|(letter, _)| *letter == variable.letter);
        let has_a_letter = match *number {
            Number::Variable(pile) if pile < self.all_piles => {
                self.variables[..self.all_piles].iter().any(is_explained)
            }
            Number::Variable(index) => is_explained(&self.variables[index]),
            _ => false,
        };
        match (number, number.last_operation()) {
            (Number::Unary(Unary::Count, size), _) => {
                say!(self.language, "term-count", size = self.formula(size))
            }
            (_, Some((of, Binary::Zeros, base))) => {
                say!(self.language, "term-zeros", number = self.formula(&of), base = self.formula(base))
            }
            _ if has_a_letter => self.formula(number),
            _ => self.noun(number).unwrap_or_else(|| self.formula(number)),
        }
    }

    pub fn formula(&mut self, number: &Number) -> String {
        self.written(number).0
    }

    pub fn formulas<'n>(&mut self, numbers: impl IntoIterator<Item = &'n Number>) -> Vec<String> {
        numbers.into_iter().map(|number| self.formula(number)).collect()
    }

    fn letter_for(&mut self, meaning: String, letters: &str) -> Written {
        if let Some((letter, _)) = self.legend.iter().find(|(_, known)| *known == meaning) {
            return Written(letter.clone(), Rank::Atom);
        }
        let letter = self.fresh(letters);
        self.legend.push((letter.clone(), meaning));
        Written(letter, Rank::Atom)
    }

    fn written(&mut self, number: &Number) -> Written {
        let language = self.language;
        let meaning = match number {
            Number::Constant(value @ 0..) => return Written(value.to_string(), Rank::Atom),
            Number::Constant(value) => return Written(format!("−{}", value.unsigned_abs()), Rank::Sum),
            Number::Memory(index) => return Written(self.memory[*index].name.clone(), Rank::Atom),
            Number::Variable(index) => {
                let Variable { letter, noun } = &self.variables[*index];
                let is_explained = self.legend.iter().any(|(known, _)| known == letter);
                if !is_explained && let Some(noun) = noun {
                    self.legend.push((letter.clone(), noun.clone()));
                }
                return Written(letter.clone(), Rank::Atom);
            }
            Number::Chain(first, links) => return self.chain(first, links),
            Number::Unary(Unary::Abs, inner) => {
                return Written(format!("|{}|", self.formula(inner)), Rank::Atom);
            }
            Number::Unary(Unary::Sqrt, inner) => {
                self.rounds_down = true;
                return Written(format!("√{}", self.written(inner).at_least(Rank::Atom)), Rank::Power);
            }
            Number::Unary(Unary::Count, size) => say!(language, "term-count", size = self.formula(size)),
            Number::Unary(Unary::Pile, index) => say!(language, "noun-pile", number = self.formula(index)),
            Number::Item(items, index) => {
                say!(
                    language,
                    "term-item",
                    items = self.formulas(items).join(", "),
                    index = self.formula(index)
                )
            }
            Number::Over(operation, steps, item) => self.within(|terms| terms.over(*operation, steps, item)),
            Number::Unary(Unary::IsPrime | Unary::IsFibonacci, _) => {
                unreachable!("the checker allows these only as conditions")
            }
            Number::PileIndex | Number::Measure(_) => self.noun(number).unwrap_or_default(),
        };
        let letters = match number {
            Number::PileIndex => "i",
            Number::Measure(Measure::Total) => "T",
            _ => LEGEND_LETTERS,
        };
        self.letter_for(meaning, letters)
    }

    fn chain(&mut self, first: &Number, links: &[(Binary, Number)]) -> Written {
        let takes_a_list =
            |operation| matches!(operation, Binary::Min | Binary::Max | Binary::Gcd | Binary::Xor);
        let mut left = self.written(first);
        for links in links.chunk_by(|one, next| one.0 == next.0 && takes_a_list(one.0)) {
            let (operation, operand) = &links[0];
            left = if takes_a_list(*operation) {
                let items = [vec![left.0], self.formulas(links.iter().map(|link| &link.1))].concat();
                let id = format!("term-{}", name_of(*operation));
                self.letter_for(
                    say!(self.language, &id, items = all_of(self.language, items)),
                    LEGEND_LETTERS,
                )
            } else {
                let right = self.written(operand);
                self.operation(left, *operation, right)
            };
        }
        left
    }

    fn operation(&mut self, left: Written, operation: Binary, right: Written) -> Written {
        let language = self.language;
        let raised = |base: Written, exponent: &str| {
            Written(base.at_least(Rank::Atom) + &in_digits("⁰¹²³⁴⁵⁶⁷⁸⁹", exponent), Rank::Power)
        };
        let meaning = match operation {
            Binary::Add => {
                return Written(format!("{} + {}", left.0, right.at_least(Rank::Quotient)), Rank::Sum);
            }
            Binary::Subtract => {
                let from = if left.0 == "0" { "−".to_owned() } else { left.0 + " − " };
                return Written(from + &right.at_least(Rank::Quotient), Rank::Sum);
            }
            Binary::Multiply if right.0 == "−1" => {
                return Written(format!("−{}", left.at_least(Rank::Power)), Rank::Sum);
            }
            Binary::Multiply if left.is_letter() && left.0 == right.0 => return raised(left, "2"),
            Binary::Multiply if left.is_numeral() && left.0 != "1" && right.is_letter() => {
                return Written(left.0 + &right.0, Rank::Product);
            }
            Binary::Multiply if left.is_letter() && right.is_numeral() && right.0 != "1" => {
                return Written(right.0 + &left.0, Rank::Product);
            }
            Binary::Multiply => {
                let text = format!("{} × {}", left.at_least(Rank::Product), right.at_least(Rank::Power));
                return Written(text, Rank::Product);
            }
            Binary::Divide => {
                self.rounds_down = true;
                let dividend = left.at_least(Rank::Product);
                let divisor = right.at_least(Rank::Power);
                return Written(
                    say!(language, "term-quotient", dividend = dividend, divisor = divisor),
                    Rank::Quotient,
                );
            }
            Binary::ExponentOf if left.is_numeral() => return raised(right, &left.0),
            Binary::ExponentOf => say!(language, "term-power", base = right.0, exponent = left.0),
            Binary::Remainder => say!(language, "term-remainder", dividend = left.0, divisor = right.0),
            Binary::Zeros => say!(language, "term-zeros", number = left.0, base = right.0),
            _ => unreachable!("a list, or only a condition"),
        };
        self.letter_for(meaning, LEGEND_LETTERS)
    }

    fn over(&mut self, operation: Binary, steps: &[Step], item: &Number) -> String {
        if let [Step::For(Values::List(Source::Digits, of))] = steps
            && *item == self.next_variable()
        {
            let id = format!("term-{}-of-digits", name_of(operation));
            return say!(self.language, &id, number = self.formula(&of[0]));
        }
        let cases = self.cases(steps);
        say!(
            self.language,
            &format!("term-{}-over", name_of(operation)),
            item = self.formula(item),
            cases = cases
        )
    }

    /// Binds the loop's variable: "k is any number from 1 to n".
    pub fn a_loop(&mut self, values: &Values) -> String {
        let language = self.language;
        let values = match values {
            Values::Range(from, to) => {
                say!(language, "loop-range", from = self.formula(from), to = self.formula(to))
            }
            Values::List(Source::Listed, items) => one_of(language, self.formulas(items)),
            Values::List(Source::Divisors, of) => {
                say!(language, "loop-divisors", number = self.formula(&of[0]))
            }
            Values::List(Source::Digits, of) => say!(language, "loop-digits", number = self.formula(&of[0])),
            Values::List(Source::Primes, of) => say!(language, "loop-primes", most = self.formula(&of[0])),
            Values::List(Source::Powers, of) => {
                say!(language, "loop-powers", base = self.formula(&of[0]), most = self.formula(&of[1]))
            }
            Values::List(Source::Piles, _) => say!(language, "loop-piles"),
        };
        self.a_loop_over(values)
    }

    pub fn a_loop_over(&mut self, values: String) -> String {
        say!(self.language, "legend-entry", letter = self.bind(LOOP_LETTERS, None), meaning = values)
    }
}

fn name_of(operation: Binary) -> &'static str {
    match operation {
        Binary::Min => "least",
        Binary::Max => "greatest",
        Binary::Gcd => "gcd",
        Binary::Xor => "nim-sum",
        _ => "sum",
    }
}

/// A numeral, written with other signs for 0 to 9.
fn in_digits(signs: &str, numeral: &str) -> String {
    numeral.bytes().filter_map(|digit| signs.chars().nth(usize::from(digit - b'0'))).collect()
}
