//! The graph of a kernel question, drawn for a screen or for paper.

use std::io;

use maud::Markup;

use super::Order;
use crate::budget::{Buffer, steps};
use crate::draw::{Picture, handout, svg};
use crate::error::Result;
use crate::exercise::homework::{Question, Variant};
use crate::solve::Work;
use crate::text::language::Language;

/// Draws the question's first variant as SVG.
pub fn picture(language: &Language, question: &Question, work: &mut Work<'_>) -> Result<Option<String>> {
    let as_svg = |picture: Picture<'_>| {
        let mut drawn = Vec::new();
        svg::write(picture, &mut drawn)?;
        Ok(String::from_utf8(drawn).ok())
    };
    draw(language, question, &question.variants[0], false, as_svg, work)
}

/// Gives None if the graph is too large for a page. The question's words are enough without it.
pub(super) fn figure(
    order: &Order<'_>,
    question: &Question,
    variant: &Variant,
    work: &mut Work<'_>,
) -> Result<Option<Markup>> {
    draw(order.language, question, variant, order.has_key, handout::figure, work)
}

fn draw<T>(
    language: &Language,
    question: &Question,
    variant: &Variant,
    is_solved: bool,
    write: impl FnOnce(Picture<'_>) -> io::Result<Option<T>>,
    work: &mut Work<'_>,
) -> Result<Option<T>> {
    let Some((named, convention)) = question.graph(variant, svg::LIMIT, work)? else { return Ok(None) };
    work.spend(named.graph.arc_count() * steps::ARROW)?;
    let solution = if is_solved { Some(named.solve(convention, work)?) } else { None };
    let picture = Picture { named: &named, solution: solution.as_deref(), kernel: 0, convention, language };
    write(picture).map_err(|_| Buffer::failure(work.lane))
}
