//! The two facts that prove a rule for the losing positions, each with an example from the game at hand.

use crate::text::language::{Language, say};

/// `breaking` is a losing position with where its moves lead. `restoring` is a move into a losing position.
pub fn two_facts(
    language: &Language,
    breaking: Option<[String; 2]>,
    restoring: Option<[String; 2]>,
) -> String {
    let fact = |ids: [&str; 2], example: Option<[String; 2]>| match example {
        Some([position, after]) => {
            format!(
                "{} {}",
                say!(language, ids[0]),
                say!(language, ids[1], position = position, after = after).replace("….", "…")
            )
        }
        None => say!(language, ids[0]),
    };
    [
        fact(["fact-breaks", "fact-breaks-here"], breaking),
        fact(["fact-restores", "fact-restores-here"], restoring),
    ]
    .join("\n")
}
