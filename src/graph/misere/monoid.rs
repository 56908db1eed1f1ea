//! A finite commutative monoid, some of whose elements are losing.

use smallvec::{SmallVec, smallvec};

pub type Element = u16;

/// The value of the empty position.
pub const IDENTITY: Element = 0;

#[derive(Clone)]
pub struct Monoid {
    /// Row by row.
    pub products: Vec<Element>,
    pub losing: Vec<bool>,
}

/// A set of elements, as bits.
#[derive(Clone, PartialEq, Eq)]
pub struct Elements(SmallVec<[u64; 4]>);

impl Monoid {
    /// That of a game with no move.
    pub fn trivial() -> Self {
        Self { products: vec![IDENTITY], losing: vec![false] }
    }

    pub fn order(&self) -> usize {
        self.losing.len()
    }

    pub fn elements(&self) -> impl Iterator<Item = Element> + Clone + use<> {
        (IDENTITY..Element::MAX).take(self.order())
    }

    #[inline]
    pub fn product(&self, one: Element, other: Element) -> Element {
        self.products[usize::from(one) * self.order() + usize::from(other)]
    }

    pub fn is_loss(&self, element: Element) -> bool {
        self.losing[usize::from(element)]
    }

    pub fn set_of(&self, elements: impl IntoIterator<Item = Element>) -> Elements {
        let mut set = Elements(smallvec![0; self.order().div_ceil(64)]);
        elements.into_iter().for_each(|element| set.insert(element));
        set
    }

    /// True if the table is that of a commutative monoid which these elements generate.
    ///
    /// By Light's test, associativity needs to be checked only with a generator in the middle.
    pub fn is_generated_by(&self, generators: &Elements) -> bool {
        let mut reached = vec![IDENTITY];
        let mut is_reached = self.set_of([IDENTITY]);
        let mut next = 0;
        while let Some(&known) = reached.get(next) {
            next += 1;
            for product in generators.iter().map(|generator| self.product(known, generator)) {
                if !is_reached.contains(product) {
                    is_reached.insert(product);
                    reached.push(product);
                }
            }
        }
        let is_lawful = |x: Element, y: Element| {
            let is_associative =
                |g| self.product(self.product(x, g), y) == self.product(x, self.product(g, y));
            self.product(x, y) == self.product(y, x) && generators.iter().all(is_associative)
        };
        reached.len() == self.order()
            && self
                .elements()
                .all(|x| self.product(IDENTITY, x) == x && self.elements().all(|y| is_lawful(x, y)))
    }
}

impl Elements {
    pub fn insert(&mut self, element: Element) {
        self.0[usize::from(element / 64)] |= 1 << (element % 64);
    }

    pub fn contains(&self, element: Element) -> bool {
        self.0[usize::from(element / 64)] >> (element % 64) & 1 == 1
    }

    pub fn iter(&self) -> impl Iterator<Item = Element> {
        self.0.iter().zip((0..).step_by(64)).flat_map(|(&word, first): (&u64, Element)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| first + Element::try_from(rest.trailing_zeros()).unwrap_or(0))
        })
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own & !other == 0)
    }

    /// The least element that both have.
    pub fn first_shared(&self, other: &Self) -> Option<Element> {
        Self(self.0.iter().zip(&other.0).map(|(own, other)| own & other).collect()).iter().next()
    }
}
