//! A row of exercises, in the format that the game's spelling has.

use super::{Assignment, format_one, format_two};
use crate::error::Result;
use crate::games::subtraction::Subtraction;
use crate::games::{Position, Spelling};
use crate::hashing::Dice;
use crate::solve::Work;

impl Assignment {
    /// When the different positions run out, they come again in order.
    pub fn exercises(&self, seed: &str, count: usize, work: &mut Work<'_>) -> Result<Vec<Position>> {
        let mut dice = Dice::new(seed.as_bytes());
        let found = match &self.game.spelling {
            Spelling::Takes(rules) if !matches!(**rules, Subtraction::Lists(_)) => {
                self.draw(&mut format_one::Generator::new(self, rules, work)?, &mut dice, count)?
            }
            _ => format_two::draw(self, &mut dice, count, work)?,
        };
        Ok(found.iter().cycle().take(count).map(|(position, _)| position.clone()).collect())
    }
}
