//! A `ruleset`, as it is read and as it is written: one game, or one for each pile.

use serde::Serialize;
use utoipa::ToSchema;

use super::position::RULESET;
use crate::error::{Error, Result};
use crate::game::Convention;
use crate::games::subtraction::Subtraction;
use crate::games::sum::{MOST_PILES_OF_A_SUM, Sum, Summand};
use crate::games::{self, Game, Meaning, Spelling};
use crate::request::fields::Fields;
use crate::request::raw::{Kind, Raw, too_many};
use crate::text::language::phrase;

/// In a query the field may be repeated.
pub(super) fn read_rulesets(fields: &Fields<'_>) -> Result<Option<Meaning>> {
    if fields.all(&RULESET).nth(1).is_none() {
        return fields.read(&RULESET, read_ruleset);
    }
    let items: Vec<Raw<'_>> = fields.all(&RULESET).collect();
    read_sum(&items).map(Some).map_err(|error| error.within(RULESET.name))
}

pub fn read_ruleset(raw: Raw<'_>) -> Result<Meaning> {
    // A description may begin with a bracket too, but it is never JSON.
    let list = raw.structured();
    if list.kind() != Kind::List {
        return read_one(raw);
    }
    let mut items = Vec::new();
    list.for_each_item(MOST_PILES_OF_A_SUM, |item| {
        items.push(item);
        Ok(())
    })?;
    match items[..] {
        [] => Err(Error::complaint(phrase!("give-one"))),
        [only] => read_one(only),
        _ => read_sum(&items),
    }
}

fn read_one(raw: Raw<'_>) -> Result<Meaning> {
    match raw.kind() {
        // An octal code. Only a small one comes with an exponent, and its digits survive a float.
        Kind::Number if raw.source().contains(['e', 'E']) => {
            games::ruleset(&raw.fraction(phrase!("need-octal"), |_| true)?.to_string())
        }
        Kind::Number => games::ruleset(raw.source()),
        _ => games::ruleset(&raw.text()?),
    }
}

fn read_sum(items: &[Raw<'_>]) -> Result<Meaning> {
    if items.len() > MOST_PILES_OF_A_SUM {
        return Err(too_many(MOST_PILES_OF_A_SUM));
    }
    let summands = items
        .iter()
        .enumerate()
        .map(|(index, &item)| read_summand(item).map_err(|error| error.within_item(index)));
    Ok(Meaning::Game(Sum::new(summands.collect::<Result<_>>()?).into()))
}

fn read_summand(raw: Raw<'_>) -> Result<Summand> {
    let game: Game = match read_one(raw)? {
        Meaning::Defaults(m, Convention::Normal) => Subtraction::range(1, Vec::from_iter(m), 1)?.into(),
        Meaning::Game(game) if game.rules().traits().separate_piles => game,
        _ => return Err(raw.unfit(phrase!("need-independent-piles"))),
    };
    let text = match &game.spelling {
        Spelling::Ruleset(ruleset) => ruleset.text().to_owned(),
        _ => raw.keyword(),
    };
    Ok(Summand { text, game })
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum RulesetReply<'a> {
    Shared(&'a str),
    PerPile(Vec<&'a str>),
}

impl<'a> RulesetReply<'a> {
    pub fn of(game: &'a Game) -> Option<Self> {
        match &game.spelling {
            Spelling::Takes(_) => None,
            Spelling::Ruleset(ruleset) => Some(Self::Shared(ruleset.text())),
            Spelling::Sum(sum) => Some(Self::PerPile(sum.texts(sum.lengths()))),
        }
    }

    /// For a query or a cell.
    pub fn as_text(&self) -> String {
        match self {
            Self::Shared(text) => (*text).to_owned(),
            Self::PerPile(texts) => serde_json::json!(texts).to_string(),
        }
    }
}
