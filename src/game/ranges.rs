//! Many starts at once: a range of sizes for each pile.

use std::ops::ControlFlow;

#[derive(Clone, Debug, Hash)]
pub struct Ranges {
    /// The least and the greatest size of each pile. With `ascending`, only such as some start has.
    bounds: Vec<(u64, u64)>,
    ascending: bool,
}

impl Ranges {
    /// With `ascending`, the ranges hold only the starts in which no pile is larger than the next.
    pub fn new(mut bounds: Vec<(u64, u64)>, ascending: bool) -> Self {
        if ascending {
            for pile in 1..bounds.len() {
                let mirrored = bounds.len() - 1 - pile;
                bounds[pile].0 = bounds[pile].0.max(bounds[pile - 1].0);
                bounds[mirrored].1 = bounds[mirrored].1.min(bounds[mirrored + 1].1);
            }
        }
        Self { bounds, ascending }
    }

    pub fn bounds(&self) -> &[(u64, u64)] {
        &self.bounds
    }

    pub fn are_ascending(&self) -> bool {
        self.ascending
    }

    /// None if there are more than `most`.
    pub fn count(&self, most: u64) -> Option<u64> {
        if self.is_empty() {
            return Some(0);
        }
        if self.count_at_least() > most {
            return None;
        }
        // A pile with one size adds no start, and its neighbours' bounds already allow for it.
        let bounds = self.bounds.iter().copied().filter(|(least, greatest)| least < greatest).collect();
        let mut count = 0;
        let counted = Self { bounds, ascending: self.ascending }.try_for_each(|_| {
            count += 1;
            if count > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        counted.is_continue().then_some(count)
    }

    /// Spares counting a vast number of starts. Even in ascending order, the first pile and the last can vary freely
    /// on the two sides of any size.
    fn count_at_least(&self) -> u64 {
        let mut widths = self.bounds.iter().map(|(least, greatest)| greatest - least + 1);
        match self.bounds[..] {
            _ if !self.ascending => widths.fold(1, u64::saturating_mul),
            [(least, greatest), .., (last_least, last_greatest)] => {
                let middle = least.midpoint(greatest);
                let last_from = self.bounds[self.bounds.len() - 2].0.max(last_least).max(middle);
                (middle - least + 1).saturating_mul(last_greatest - last_from + 1)
            }
            _ => widths.next().unwrap_or(1),
        }
    }

    /// Visits the starts in dictionary order.
    pub fn try_for_each<B>(&self, mut visit: impl FnMut(&[u64]) -> ControlFlow<B>) -> ControlFlow<B> {
        let mut piles: Vec<u64> = self.bounds.iter().map(|&(least, _)| least).collect();
        if self.is_empty() {
            return ControlFlow::Continue(());
        }
        loop {
            visit(&piles)?;
            let Some(raised) = (0..piles.len()).rfind(|&pile| piles[pile] < self.bounds[pile].1) else {
                return ControlFlow::Continue(());
            };
            piles[raised] += 1;
            for pile in raised + 1..piles.len() {
                piles[pile] = self.bounds[pile].0.max(if self.ascending { piles[pile - 1] } else { 0 });
            }
        }
    }

    fn is_empty(&self) -> bool {
        self.bounds.iter().any(|(least, greatest)| least > greatest)
    }
}
