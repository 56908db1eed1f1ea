//! A homework as pages to print, or as the teacher's key.

use super::Order;
use super::solution::worked_solution;
use crate::budget::{Buffer, steps};
use crate::draw::handout::{self, Item};
use crate::draw::{Picture, svg};
use crate::error::{Error, Result};
use crate::exercise::Part;
use crate::exercise::homework::{Question, Variant};
use crate::explain::{homework, part_label};
use crate::games::Position;
use crate::solve::{NamedGraph, Work};
use crate::text::language::say;

pub fn as_handouts(order: &Order<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let (language, lane) = (order.language, work.lane);
    let (title, mut out) =
        (say!(language, if order.has_key { "homework-key" } else { "homework-title" }), Buffer::new(lane));
    let full = |_| Buffer::failure(lane);
    handout::begin(language, &title, &order.warnings(), &mut out).map_err(full)?;
    for (pupil, name) in order.names.iter().enumerate() {
        let items =
            order.questions_for(pupil).map(|(question, variant)| item(order, question, variant, work));
        handout::page(language, &title, name, &items.collect::<Result<Vec<_>>>()?, &mut out).map_err(full)?;
    }
    handout::end(&mut out).map_err(full)?;
    Ok(out.into_bytes())
}

fn item<'a>(
    order: &Order<'_>,
    question: &Question,
    variant: &'a Variant,
    work: &mut Work<'_>,
) -> Result<Item<'a>> {
    let labels = question.ask.iter().map(|&part| part_label(order.language, part));
    let with_graph = variant.position().filter(|_| question.ask.contains(&Part::Kernel));
    Ok(Item {
        points: question.points,
        question: homework::question_in_turn(order.language, variant, &question.ask),
        piles: variant.position().map_or(&[], Position::piles),
        graph: with_graph.map(|position| graph(order, position, work)).transpose()?.flatten(),
        blanks: labels.zip(order.typed_answers(question, variant, work)?).collect(),
        solution: if order.has_key {
            worked_solution(order.language, question, variant, &question.ask, work)?
        } else {
            Vec::new()
        },
    })
}

/// None if it is too large to be drawn. The question's words are enough without it.
fn graph(order: &Order<'_>, position: &Position, work: &mut Work<'_>) -> Result<Option<String>> {
    let named = match NamedGraph::of_position(position, svg::LIMIT, work) {
        Err(Error { ends_request: false, .. }) => return Ok(None),
        named => named?,
    };
    work.spend(named.graph.arc_count() * steps::ARROW)?;
    let solution = order.has_key.then(|| named.solve(position.convention, work)).transpose()?;
    let picture = Picture {
        named: &named,
        solution: solution.as_deref(),
        convention: position.convention,
        language: order.language,
    };
    Ok(String::from_utf8(Buffer::written_by(work.lane, |out| svg::write(picture, out))?).ok())
}
