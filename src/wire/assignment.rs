//! What positions to draw, as it is read.

use std::borrow::Cow;

use super::position::read_game;
use crate::error::{Error, Result};
use crate::exercise::Assignment;
use crate::game::{Convention, Status, limits};
use crate::games::Game;
use crate::request::field::{Field, Integer, Keyword, Shape};
use crate::request::fields::Fields;
use crate::request::raw::Raw;
use crate::sheet::SEPARATORS;
use crate::text::language::phrase;

pub const SEED: Field = Field::new(
    "seed",
    Shape::Name,
    "Any text. The same seed and options give the same positions in every release.",
)
.required();
pub const MOST_DRAWN_PILES: usize = 20;
pub const PILE_COUNT: Field<Integer> = Field::integer(
    "pile_count",
    Integer { min: 1, max: MOST_DRAWN_PILES as u64, default: Some(1) },
    "Piles in each position. A game with a fixed number has that by default.",
);
const MAX_SIZE: Field<Integer> = Field::integer(
    "max_size",
    Integer { min: 1, max: limits::SIZE, default: Some(100) },
    "Each pile has from 1 to this many objects.",
);
const STATUS: Field<Keyword<Option<Status>>> = Field::keyword(
    "status",
    &["mixed", "win", "loss"],
    &[None, Some(Status::Win), Some(Status::Loss)],
    "Only wins, only losses, or by default as many of each.",
);

pub const MIN_SIZE: Field<Integer> = Field::integer(
    "min_size",
    Integer { min: 1, max: limits::SIZE, default: Some(1) },
    "Each pile has at least this many objects.",
);
pub const SEPARATOR: Field<Keyword<u8>> = Field::keyword(
    "separator",
    &["comma", "semicolon", "tab"],
    &SEPARATORS,
    "Between the cells of CSV. Excel expects semicolons where the decimal mark is a comma.",
);
pub const DRAW: &[Field] = &[PILE_COUNT.listed(), MAX_SIZE.listed(), STATUS.listed()];

pub fn read_seed<'a>(fields: &Fields<'a>) -> Result<Cow<'a, str>> {
    let seed = fields.require(&SEED, Raw::name)?;
    if seed.is_empty() {
        return Err(Error::invalid(SEED.name, phrase!("value-empty")).saying(phrase!("need-seed")));
    }
    Ok(seed)
}

/// With the number of piles, which is the game's own unless `pile_count` was given.
pub fn read_game_on(pile_count: usize, fields: &Fields<'_>) -> Result<(Game, Convention, usize)> {
    let (game, convention) = read_game(fields, pile_count)?;
    match game.rules().check_pile_count(pile_count).err() {
        Some(wanted) if fields.has(&PILE_COUNT) => {
            Err(Error::invalid(PILE_COUNT.name, phrase!("need-pile-count", count = wanted)))
        }
        wanted => Ok((game, convention, wanted.unwrap_or(pile_count))),
    }
}

pub fn read_assignment(fields: &Fields<'_>) -> Result<Assignment> {
    let pile_count = fields.count(&PILE_COUNT)?;
    let min_size = fields.integer(&MIN_SIZE)?;
    let max_size = fields.integer(&MAX_SIZE)?;
    let (game, convention, pile_count) = read_game_on(pile_count, fields)?;
    let most = limits::SIZE / pile_count as u64;
    if max_size > most && !game.has_separate_piles() {
        return Err(Error::invalid(MAX_SIZE.name, phrase!("at-most", most = most)));
    }
    if min_size > max_size {
        return Err(Error::invalid(MIN_SIZE.name, phrase!("least-over-greatest", most = max_size)));
    }
    let status = fields.keyword(&STATUS)?;
    Ok(Assignment { game, convention, pile_count, min_size, max_size, status, length: None })
}
