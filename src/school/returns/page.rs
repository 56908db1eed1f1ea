//! A homework's marks to print: a table for the teacher, and a slip for each pupil.

use maud::{Markup, PreEscaped, html};

use super::marking::{Answered, Marking, Marks};
use crate::budget::Buffer;
use crate::draw::paper::{self, Paper, shown};
use crate::error::Result;
use crate::exercise::Verdict;
use crate::explain::{self, shortened};
use crate::school::homework::Order;
use crate::school::marked::Marked;
use crate::solve::Work;
use crate::text::language::{Language, say};

const ANSWER_BYTES: usize = 1_000;

pub fn as_page(marking: &Marking<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let (order, language, lane) = (marking.returns.order, marking.returns.order.language, work.lane);
    let (headings, mut rows, mut slips) = (order.headings(), Vec::new(), Buffer::new(lane));
    marking.each(work, |pupil, marks| {
        let mut row = vec![
            order.names[pupil].to_string(),
            marks.map_or_else(
                || say!(language, "marks-missing"),
                |marks| in_figures(language, marks.row.total()),
            ),
        ];
        row.extend(marks.into_iter().flat_map(Marks::questions).map(|answered| {
            let to_read = if answered.to_review().is_empty() { "" } else { " ?" };
            in_figures(language, answered.marked.and_then(Marked::total)) + to_read
        }));
        row.resize(headings.len() + 2, String::new());
        rows.push(row);
        let slip =
            marks.map(|marks| slip(order, &order.names[pupil], &headings, marks).0).unwrap_or_default();
        std::io::Write::write_all(&mut slips, slip.as_bytes()).map_err(|_| Buffer::failure(lane))
    })?;
    let has_doubts = rows.iter().flat_map(|row| &row[2..]).any(|cell| cell.ends_with('?'));
    let headers = [["homework-pupil", "marks-total"].map(|id| say!(language, id)).into(), headings].concat();
    let mut out = Paper::new(language, &order.caption().title, lane)?;
    out.add(html! {
        div.overview {
            (order.caption().under(&say!(language, "marks-title")))
            (paper::table(&headers, &rows))
            @if has_doubts { p { (say!(language, "marks-to-read")) } }
            @for (name, note) in marking.returns.notes() { p { @if !name.is_empty() { b { (shown(name)) } ": " } (shown(&note)) } }
        }
        section { (PreEscaped(String::from_utf8_lossy(&slips.into_bytes()))) }
    })?;
    out.finish()
}

fn slip(order: &Order<'_>, name: &str, headings: &[String], marks: &Marks<'_>) -> Markup {
    let out_of = |earned, points| {
        say!(
            order.language,
            "marks-out-of",
            earned = in_figures(order.language, earned),
            points = in_figures(order.language, Some(points))
        )
    };
    html! {
        article.slip {
            (order.caption().under(name))
            h2 { (say!(order.language, "marks-total")) ": " (out_of(marks.row.total(), marks.row.points())) }
            @for (answered, heading) in marks.questions().zip(headings) {
                p { b { (heading) } " (" (out_of(answered.marked.and_then(Marked::total), answered.question.points)) ")" (feedback(order.language, &answered)) }
            }
        }
    }
}

fn feedback(language: &'static Language, answered: &Answered<'_>) -> Markup {
    let quoted = |text: &str| html! { q { (shown(&shortened(text.to_owned(), ANSWER_BYTES))) } " " };
    let Some(marked) = answered.marked else {
        return html! { br; @if answered.typed[0].is_empty() { (say!(language, "feedback-missing")) } @else { (quoted(&answered.typed[0])) (say!(language, "marks-by-hand")) } };
    };
    let Ok(grade) = &marked.grade else { return html! { br; (shown(&marked.feedback(language).concat())) } };
    html! {
        @for mark in &grade.marks {
            @let typed = answered.typed_for(mark.part);
            br; (explain::part_label(language, mark.part)) ": "
            @if mark.verdict != Verdict::Missing && !typed.is_empty() { (quoted(typed)) }
            (shown(&explain::feedback(language, mark, marked.position.as_ref())))
        }
    }
}

/// To two decimals at most. Where there is no mark, room to write one.
fn in_figures(language: &Language, points: Option<f64>) -> String {
    points.map_or_else(
        || "__".to_owned(),
        |points| {
            ((points * 100.0).round() / 100.0 + 0.0).to_string().replace('.', &say!(language, "decimal-sign"))
        },
    )
}
