//! How each part is answered in the answer file, which cannot say how a text would be read.

use serde::Serialize;

use crate::exercise::Part;
use crate::exercise::homework::{Question, Variant};
use crate::explain::{homework, typed_status, typed_vertex};
use crate::game::{Notation, Status};
use crate::games::Position;
use crate::solve::NamedGraph;
use crate::text::language::{Language, say};

#[derive(Serialize)]
pub struct Blank {
    label: String,
    #[serde(flatten)]
    boxes: Boxes,
    /// The word for an empty answer, where that may be the right one.
    #[serde(skip_serializing_if = "Option::is_none")]
    none: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Boxes {
    Text,
    /// Each choice as it is written in the answer, and as it is shown.
    Choices {
        many: bool,
        choices: Vec<(String, String)>,
    },
    Items {
        many: bool,
        item: Item,
    },
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Item {
    Number,
    Take {
        piles: usize,
        written: String,
    },
    /// A box for each pile. `before` is written in front of them, and `words` are shown there.
    Piles {
        before: &'static str,
        words: String,
    },
}

/// They are the same for every variant of a question.
pub fn blanks(language: &Language, question: &Question, variant: &Variant) -> Vec<Blank> {
    let blank = |(index, label)| {
        let part = question.ask.get(index).copied();
        let may_be_empty = part.is_some_and(|part| match part {
            Part::Move
            | Part::WinningMoves
            | Part::Game
            | Part::LosingSizes
            | Part::Kernel
            | Part::Starts => true,
            Part::Status | Part::NimSum | Part::GrundyValues | Part::Formula => false,
        });
        Blank {
            label,
            boxes: part.and_then(|part| boxes(language, part, variant)).unwrap_or(Boxes::Text),
            none: may_be_empty.then(|| say!(language, "typed-none")),
        }
    };
    homework::labels(language, question, variant).into_iter().enumerate().map(blank).collect()
}

/// None where only text can hold every answer.
fn boxes(language: &Language, part: Part, variant: &Variant) -> Option<Boxes> {
    let (many, item) = match (part, variant) {
        (Part::Formula, _) => return None,
        (Part::Status, _) => {
            let words = [Status::Win, Status::Loss].map(|status| typed_status(language, status));
            return Some(Boxes::Choices {
                many: false,
                choices: words.map(|word| (word.clone(), word)).into(),
            });
        }
        (Part::Kernel, Variant::Graph(named, _)) => return Some(vertices(named)),
        (Part::Kernel, _) => (true, a_position(language, variant.position()?)?),
        (Part::NimSum, _) => (false, Item::Number),
        (Part::LosingSizes | Part::GrundyValues | Part::Starts, _) => (true, Item::Number),
        (Part::Move | Part::WinningMoves | Part::Game, _) => {
            (part != Part::Move, a_move(language, variant.position()?)?)
        }
    };
    Some(Boxes::Items { many, item })
}

fn vertices(named: &NamedGraph) -> Boxes {
    let choice = |name: &str| (typed_vertex(name), name.to_owned());
    Boxes::Choices { many: true, choices: named.names.iter().map(choice).collect() }
}

fn a_move(language: &Language, position: &Position) -> Option<Item> {
    match (position.notation(), position.piles().len()) {
        (Notation::Takes, 1) => Some(Item::Take { piles: 1, written: "{take}".to_owned() }),
        (Notation::Takes, piles) => {
            Some(Item::Take { piles, written: say!(language, "take-from", take = "{take}", pile = "{pile}") })
        }
        (Notation::Piles, _) => is_told_by_its_piles(position)
            .then(|| Item::Piles { before: "→ ", words: say!(language, "page-move-to") }),
    }
}

fn a_position(language: &Language, position: &Position) -> Option<Item> {
    if !is_told_by_its_piles(position) {
        None
    } else if position.piles().len() == 1 && !position.game().rules().traits().splits {
        Some(Item::Number)
    } else {
        Some(Item::Piles { before: "", words: say!(language, "page-piles") })
    }
}

/// False for a game that remembers, and for a row that may have no pile left, which no box could say.
fn is_told_by_its_piles(position: &Position) -> bool {
    let traits = position.game().rules().traits();
    traits.memory == 0 && (traits.symmetric || !traits.splits)
}
