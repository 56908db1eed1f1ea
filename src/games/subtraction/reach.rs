//! How large the game graph of some piles is, worked out pile by pile without building it.

use foldhash::HashSet;

use super::Takes;
use crate::game::{Fuel, Stop};
use crate::graph::Size;

/// Each pile's takes and size.
#[derive(Hash)]
pub struct Reach(pub Vec<(Takes, u64)>);

impl Reach {
    pub fn at_most(&self) -> Size {
        let of_pile = |&(ref takes, size): &(Takes, u64)| {
            let moves = takes.count_up_to(size);
            Size { vertices: if moves == 0 { 1 } else { size + 1 }, arcs: size.saturating_mul(moves) }
        };
        self.0.iter().map(of_pile).fold(Size::ONE_VERTEX, Size::sum)
    }

    /// From the sizes that the smallest take alone passes through. It counts no further than `limit`.
    pub fn at_least(&self, limit: Size) -> Size {
        self.0.iter().fold(Size::ONE_VERTEX, |others, &(ref takes, size)| {
            let smallest = takes.smallest();
            let mut own = Size { vertices: (size / smallest).max(takes.count_up_to(size)) + 1, arcs: 0 };
            for take in takes.up_to(size) {
                if !others.sum(own).fits(limit) {
                    break;
                }
                own.arcs += (size - take) / smallest + 1;
            }
            others.sum(own)
        })
    }

    pub fn fits(&self, limit: Size, fuel: &Fuel) -> Result<bool, Stop> {
        if self.at_most().fits(limit) {
            return Ok(true);
        }
        let mut others = Size::ONE_VERTEX;
        for &(ref takes, size) in &self.0 {
            let (mut waiting, mut seen, mut own) = (vec![size], HashSet::default(), Size::ONE_VERTEX);
            while let Some(size) = waiting.pop().filter(|_| others.sum(own).fits(limit)) {
                waiting.extend(takes.up_to(size).map(|take| size - take).filter(|&left| seen.insert(left)));
                own = Size { vertices: seen.len() as u64 + 1, arcs: own.arcs + takes.count_up_to(size) };
                fuel.burn(2 * takes.count_up_to(size))?;
            }
            others = others.sum(own);
        }
        Ok(others.fits(limit))
    }
}
