//! Phrases that explanations, questions and feedback share.

use crate::game::Convention;

use crate::language::{Argument, Language, say};

/// Numbers with commas between them, cut with an ellipsis after `most`.
pub fn numbers(items: impl IntoIterator<Item = u64>, most: usize) -> String {
    let mut text = String::with_capacity(128);
    for (index, item) in items.into_iter().enumerate() {
        if index == most {
            text.push('…');
            break;
        }
        text.push_str(if index == 0 { "" } else { ", " });
        item.push_to(&mut text);
    }
    text
}

pub fn last_move(language: &Language, convention: Convention) -> String {
    say!(language, if convention == Convention::Normal { "last-move-wins" } else { "last-move-loses" })
}
