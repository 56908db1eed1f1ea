//! How far the general solvers go. `docs/rulesets.md` lists these for callers.

use crate::budget::effort::times;
use crate::graph::search::Limits;

/// The moves within which a game always has its length.
pub const SHORT_SEARCH_DIFFERENT_MOVES: u64 = 10_000_000;

/// It allows more moves than are promised, since a search counts two ways to one move twice.
pub const SHORT_SEARCH: Limits = Limits { positions: 100_000, moves: 25_000_000, steps: 500_000_000 };

/// Tried before a proof of the values, since play from a large pile may reach few sizes.
pub const GLANCE: Limits = Limits { positions: 20_000, moves: 2_000_000, steps: 30_000_000 };

/// The limits for the small starts in which a pattern is sought, or a claim is tested.
pub const SMALL_STARTS: Limits = Limits { positions: 400_000, moves: 30_000_000, steps: 150_000_000 };

/// The fuel for looking ahead where only the length is in question.
pub const BRIEF_LOOK: u64 = 100_000_000;

/// The fuel for finding the best move in such a look. To list a move costs about as much again as to look at it.
pub const BRIEF_RANKING: u64 = 2 * BRIEF_LOOK;

/// The fuel for the lengths after the other moves in such a look. It fits a request thread.
pub const OTHER_LENGTHS: u64 = 200_000;

/// The fuel for finding and proving one formula.
pub fn proof_fuel() -> u64 {
    times(1_500_000_000)
}

/// The fuel for one more try within a region. Both tries may fail, and must leave room in the budget.
pub fn region_fuel() -> u64 {
    proof_fuel() / 2
}

/// The fuel for wording a formula, or for comparing one condition with it.
pub fn claim_fuel() -> u64 {
    times(150_000_000)
}

pub fn search() -> Limits {
    /// A search counts the length of a game in 30 bits.
    const MOST_POSITIONS: u64 = 1_000_000_000;
    // More steps than other work has, so that so many moves fit even where each has a condition and sets memory.
    Limits {
        positions: times(2_500_000).min(MOST_POSITIONS),
        moves: times(220_000_000),
        steps: times(4_500_000_000),
    }
}

/// The memory for the marks of a game whose moves come in runs.
pub fn marked_bytes() -> u64 {
    times(200 << 20)
}

/// The fuel for one table or survey, or for looking ahead.
pub fn fuel() -> u64 {
    times(3_000_000_000)
}

/// The fuel for putting the moves of one position in order, and looking each up.
pub fn listing_fuel() -> u64 {
    fuel() / 3
}

/// The most moves of one position among which the best can be sought.
pub fn ranked_moves() -> u64 {
    listing_fuel() / crate::game::MERGE_STEPS
}

/// The largest size in a table of a described pile.
pub fn labelled_size() -> u64 {
    times(10_000_000)
}

/// The largest size in the table of a game with a labeller of its own, whose sizes cost more.
pub fn tabled_size() -> u64 {
    times(1 << 20)
}

/// The sizes and the fuel within which `/v1/table` seeks a period.
pub fn period_search() -> (u64, u64) {
    (times(750_000), times(400_000_000))
}

/// Starts of a survey that are looked at one by one.
pub fn starts() -> u64 {
    times(2_000_000)
}

/// The fuel for finding one misère quotient. About half of all games have none that ends.
pub fn quotient_fuel() -> u64 {
    times(1_000_000_000)
}

/// The sizes among which a quotient's period is sought.
pub const QUOTIENT_PERIOD_SIZES: u64 = 2_048;

/// The largest size in a quotient that can have no proved period.
pub const QUOTIENT_SIZES: u64 = 1 << 16;
