//! A homework as pages to print, or as the teacher's key.

use maud::{Markup, html};

use super::Order;
use super::pictures::figure;
use super::solution::worked_solution;
use crate::budget::steps;
use crate::draw::handout::{self, Item};
use crate::draw::paper::{self, Paper};
use crate::draw::qr;
use crate::error::Result;
use crate::exercise::homework::{Question, Variant};
use crate::explain::homework;
use crate::solve::Work;
use crate::text::language::say;

pub fn as_handouts(order: &Order<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let caption = order.caption();
    let mut out = Paper::new(order.language, &caption.title, work.lane)?;
    if order.has_key {
        out.add(table_of_answers(order, work)?)?;
        if !order.has_solutions {
            return out.finish();
        }
    }
    for (pupil, name) in order.names.iter().enumerate() {
        let items = order
            .questions_for(pupil)
            .zip(1..)
            .map(|((question, variant), number)| item(order, number, question, variant, work));
        let items: Vec<Item<'_>> = items.collect::<Result<_>>()?;
        let address = if order.has_key { None } else { order.address(pupil, work)? };
        work.spend(if address.is_some() { steps::QR_CODE } else { 0 })?;
        let link =
            address.and_then(|address| Some((qr::code(&address)?, say!(order.language, "homework-scan"))));
        out.add(handout::page(&caption, name, link, &items))?;
    }
    out.finish()
}

fn table_of_answers(order: &Order<'_>, work: &mut Work<'_>) -> Result<Markup> {
    let mut rows = Vec::new();
    for (pupil, name) in order.names.iter().enumerate() {
        let mut row = vec![name.to_string()];
        for (question, variant) in order.questions_for(pupil) {
            row.push(order.typed_answers(question, variant, work)?.join(" · "));
            work.spend(row[row.len() - 1].len() as u64 * steps::GRAPH_BYTE)?;
        }
        rows.push(row);
    }
    let headers = [vec![say!(order.language, "homework-pupil")], order.headings()].concat();
    Ok(html! {
        (paper::warnings(&order.warnings(work)?))
        div.overview { (order.caption().under(&say!(order.language, "homework-key"))) (paper::table(&headers, &rows)) }
    })
}

fn item<'a>(
    order: &Order<'_>,
    number: u64,
    question: &Question,
    variant: &'a Variant,
    work: &mut Work<'_>,
) -> Result<Item<'a>> {
    let language = order.language;
    let labels = homework::labels(order.language, question, variant).into_iter();
    Ok(Item {
        heading: homework::heading(language, number, variant),
        points: say!(language, "homework-points", points = question.points.to_string()),
        question: homework::question_in_turn(language, question, variant),
        position: variant.position(),
        figure: figure(order, question, variant, work)?,
        blanks: labels.zip(order.typed_answers(question, variant, work)?).collect(),
        solution: order
            .has_key
            .then(|| worked_solution(language, question, variant, &question.ask, work))
            .transpose()?,
    })
}
