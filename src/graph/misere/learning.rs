//! Learns the monoid of the generators' game as one learns an automaton (Angluin, 1987; Rivest and Schapire, 1993).
//!
//! Two sums are taken for one element while no test sum tells their outcomes apart. Each failure gives a new test.

use foldhash::HashMap;

use super::check::{Check, Failure, Pair};
use super::monoid::{Element, IDENTITY, Monoid};
use super::outcomes::{Outcomes, Word, letters, only, sum};
use crate::game::{Fuel, Stop};

/// The table of products then takes 2 MB.
const MOST_ELEMENTS: usize = 1_000;
const ROW_STEPS: u64 = 100;

#[derive(Default)]
pub struct Learner {
    pub outcomes: Outcomes,
    /// Beside the empty sum.
    tests: Vec<Word>,
}

/// What the tests so far show.
#[derive(Default)]
pub struct Guess {
    /// A shortest sum for each element.
    pub sums: Vec<Word>,
    /// For each element, whether it loses alone and beside each test.
    rows: Vec<Vec<bool>>,
    /// For each element, what it becomes beside each generator.
    next: Vec<Vec<Element>>,
}

impl Guess {
    fn after(&self, element: Element, word: Word) -> Element {
        letters(word).fold(element, |element, generator| self.next[usize::from(element)][generator])
    }

    pub fn value(&self, word: Word) -> Element {
        self.after(IDENTITY, word)
    }

    fn is_loss(&self, word: Word) -> bool {
        self.rows[usize::from(self.value(word))][0]
    }

    /// Each row follows from an earlier one by one generator, since the elements were found breadth first.
    fn monoid(&self) -> Monoid {
        let order = self.sums.len();
        let mut products: Vec<Element> = (IDENTITY..Element::MAX).take(order).collect();
        for (element, next) in self.next.iter().enumerate() {
            for (generator, &product) in next.iter().enumerate() {
                if usize::from(product) * order == products.len() {
                    let row = element * order..(element + 1) * order;
                    let row: Vec<Element> =
                        products[row].iter().map(|&x| self.next[usize::from(x)][generator]).collect();
                    products.extend(row);
                }
            }
        }
        Monoid { products, losing: self.rows.iter().map(|row| row[0]).collect() }
    }
}

impl Learner {
    /// The monoid comes in a check that every generator has passed.
    pub fn learn(&mut self, fuel: &Fuel) -> Result<(Guess, Check), Stop> {
        loop {
            let guess = self.guess(fuel)?;
            if self.test_for_order(&guess, fuel)? {
                continue;
            }
            let mut check = Check::new(guess.monoid(), fuel)?;
            match self.first_failure(&guess, &mut check, fuel)? {
                Some(failed) => self.test_for(failed, &guess, fuel)?,
                None => return Ok((guess, check)),
            }
        }
    }

    fn row(&mut self, word: Word, fuel: &Fuel) -> Result<Vec<bool>, Stop> {
        fuel.burn(ROW_STEPS)?;
        let tests = std::iter::once(&0).chain(&self.tests);
        tests.map(|&test| self.outcomes.is_loss(sum(word, test)?, fuel)).collect()
    }

    fn guess(&mut self, fuel: &Fuel) -> Result<Guess, Stop> {
        let mut guess = Guess { sums: vec![0], rows: vec![self.row(0, fuel)?], next: Vec::new() };
        let mut by_row: HashMap<Vec<bool>, Element> = HashMap::from_iter([(guess.rows[0].clone(), IDENTITY)]);
        while let Some(&word) = guess.sums.get(guess.next.len()) {
            let mut next = Vec::new();
            for generator in 0..self.outcomes.options().len() {
                let longer = sum(word, only(generator))?;
                let row = self.row(longer, fuel)?;
                let new = Element::try_from(guess.sums.len()).unwrap_or(Element::MAX);
                let element = *by_row.entry(row.clone()).or_insert(new);
                if element == new {
                    guess.sums.push(longer);
                    guess.rows.push(row);
                }
                next.push(element);
            }
            guess.next.push(next);
            if guess.sums.len() > MOST_ELEMENTS {
                return Err(Stop::TooManyPositions);
            }
        }
        Ok(guess)
    }

    /// Adds a test if the guess depends on the order in which two generators are added.
    fn test_for_order(&mut self, guess: &Guess, fuel: &Fuel) -> Result<bool, Stop> {
        let generators = self.outcomes.options().len();
        let pairs = || (0..generators).flat_map(|one| (0..one).map(move |other| (one, other)));
        fuel.burn((guess.sums.len() * generators * generators) as u64)?;
        for (element, next) in guess.next.iter().enumerate() {
            for (one, other) in pairs() {
                let ends = [(one, other), (other, one)]
                    .map(|(first, second)| guess.next[usize::from(next[first])][second]);
                if ends[0] == ends[1] {
                    continue;
                }
                let rows = ends.map(|end| &guess.rows[usize::from(end)]);
                let column =
                    (0..rows[0].len()).find(|&column| rows[0][column] != rows[1][column]).unwrap_or(0);
                let test = column.checked_sub(1).map_or(0, |index| self.tests[index]);
                let whole = sum(sum(guess.sums[element], only(one) + only(other))?, test)?;
                // Along the order that ends wrongly, the first generator led to an element that this test tells apart.
                let second = if self.outcomes.is_loss(whole, fuel)? == rows[0][column] { one } else { other };
                self.tests.push(sum(test, only(second))?);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A sum at which the guess contradicts itself.
    fn first_failure(&self, guess: &Guess, check: &mut Check, fuel: &Fuel) -> Result<Option<Word>, Stop> {
        for (generator, options) in self.outcomes.options().iter().enumerate() {
            let options = check.monoid.set_of(options.iter().map(|&option| guess.value(option)));
            let alone = only(generator);
            match check.add(&Pair { value: guess.value(alone), options, sum: alone }, fuel)? {
                Some(Failure::LossToLoss(rest)) => {
                    return sum(guess.sums[usize::from(rest)], alone).map(Some);
                }
                Some(Failure::NoWinningMove(failed)) => return sum(failed, 0).map(Some),
                None => {}
            }
        }
        Ok(None)
    }

    /// The guess is wrong about the failed sum or one of its options. The test is the rest of that sum, after the
    /// generator at which the guess goes astray.
    fn test_for(&mut self, failed: Word, guess: &Guess, fuel: &Fuel) -> Result<(), Stop> {
        let suspects: Vec<Word> =
            self.outcomes.options_of(failed).chain([Ok(failed)]).collect::<Result<_, _>>()?;
        for word in suspects {
            let is_loss = self.outcomes.is_loss(word, fuel)?;
            if is_loss == guess.is_loss(word) {
                continue;
            }
            let mut rest = word;
            let mut element = IDENTITY;
            for generator in letters(word) {
                rest -= only(generator);
                element = guess.after(element, only(generator));
                if self.outcomes.is_loss(sum(guess.sums[usize::from(element)], rest)?, fuel)? != is_loss {
                    self.tests.push(rest);
                    return Ok(());
                }
            }
        }
        Err(Stop::BeyondProof)
    }
}
