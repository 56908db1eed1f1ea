//! Phrases that explanations, questions and feedback share.

use std::ops::Range;

use super::Step;
use crate::game::{Convention, Player};
use crate::games::Game;
use crate::text::language::{Argument, Language, say};

const LIST_BYTES: usize = 140;

/// Numbers with commas between them, cut with an ellipsis after `most`.
pub fn numbers(items: impl IntoIterator<Item = u64>, most: usize) -> String {
    let mut text = String::with_capacity(128);
    add_numbers(items, most, &mut text);
    text
}

/// An empty text with room for a step of an explanation, so that it seldom has to grow.
pub fn paragraph() -> String {
    String::with_capacity(1_000)
}

pub fn add_numbers(items: impl IntoIterator<Item = u64>, most: usize, text: &mut String) {
    for (index, item) in items.into_iter().enumerate() {
        if index == most {
            text.push('…');
            break;
        }
        text.push_str(if index == 0 { "" } else { ", " });
        item.push_to(text);
    }
}

pub fn last_move(language: &Language, convention: Convention) -> String {
    say!(language, if convention == Convention::Normal { "last-move-wins" } else { "last-move-loses" })
}

/// The closing step of an explanation. Where the players have roles, a position is no P-position or N-position.
pub fn names_of_positions(language: &Language, game: &Game) -> Option<Step> {
    (!game.rules().traits().roles).then(|| Step { kind: "theory", text: say!(language, "names-positions") })
}

/// "The first player", to begin a sentence.
pub fn a_player(language: &Language, player: Player) -> String {
    say!(language, &format!("player-{}", player.name()))
}

/// Each completes "A move is to…".
pub fn the_moves(language: &Language, moves: Vec<String>) -> String {
    say!(
        language,
        if moves.len() > 1 { "rules-several-moves" } else { "rules-one-move" },
        moves = moves.join("; ")
    )
}

/// "1, 2 and 3"
pub fn all_of(language: &Language, items: Vec<String>) -> String {
    ending_with(say!(language, "words-and"), items)
}

/// "1, 2 or 3"
pub fn one_of(language: &Language, items: Vec<String>) -> String {
    ending_with(say!(language, "words-or"), items)
}

fn ending_with(conjunction: String, mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// Items with commas between them, cut with an ellipsis once they fill a few lines.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    listed_within(items, LIST_BYTES)
}

pub fn listed_within(items: impl IntoIterator<Item = String>, bytes: usize) -> String {
    let mut text = String::new();
    for item in items {
        if !text.is_empty() && text.len() + item.len() > bytes {
            return text + "…";
        }
        text.extend([if text.is_empty() { "" } else { ", " }, &item]);
    }
    text
}

/// "3, 5–9"
pub fn runs(ascending: impl IntoIterator<Item = Range<u64>>) -> String {
    runs_within(ascending, LIST_BYTES)
}

pub fn runs_within(ascending: impl IntoIterator<Item = Range<u64>>, bytes: usize) -> String {
    listed_within(
        ascending.into_iter().map(|run| match run.end - run.start {
            1 => run.start.to_string(),
            2 => format!("{}, {}", run.start, run.start + 1),
            _ => format!("{}–{}", run.start, run.end - 1),
        }),
        bytes,
    )
}

pub fn shortened(mut text: String, most_bytes: usize) -> String {
    if text.len() > most_bytes {
        text.truncate(text.floor_char_boundary(most_bytes));
        text.push('…');
    }
    text
}

pub fn capitalised(sentence: String) -> String {
    let mut signs = sentence.chars();
    signs.next().into_iter().flat_map(char::to_uppercase).chain(signs).collect()
}

/// "7", or "(7, 31)"
pub fn a_start(piles: &[impl ToString]) -> String {
    match piles {
        [size] => size.to_string(),
        _ => format!("({})", piles.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")),
    }
}

/// In brackets, if its name could be taken for several.
pub fn a_vertex(name: &str) -> String {
    let has_brackets = name.starts_with('(') && name.ends_with(')');
    if name.contains([',', ';']) && !has_brackets { format!("({name})") } else { name.to_owned() }
}
