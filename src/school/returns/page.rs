//! A homework's marks to print: a table for the teacher, and a slip for each pupil.

use maud::{Markup, PreEscaped, html};

use super::marking::Marking;
use super::marks::{Answered, Marks};
use crate::budget::Buffer;
use crate::draw::paper::{self, Paper, shown};
use crate::error::Result;
use crate::exercise::Verdict;
use crate::explain::{self, shortened};
use crate::school::homework::Order;
use crate::solve::Work;
use crate::text::language::{Language, say};
use crate::wire::problem::Problem;

const ANSWER_BYTES: usize = 1_000;

pub fn as_page(marking: &Marking<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let order = marking.order;
    let language = order.language;
    let lane = work.lane;
    let headings = order.headings();
    let mut rows = Vec::new();
    let mut slips = Buffer::new(lane);
    let report = marking.each(work, |pupil, marks| {
        let total = match marks {
            Some(marks) => in_figures(language, marks.total()),
            None => marking.why_unmarked(pupil),
        };
        let mut row = vec![order.names[pupil].clone(), total];
        row.extend(marks.into_iter().flat_map(|marks| &marks.0).map(|answered| {
            in_figures(language, answered.total()) + if answered.is_undecided() { " ?" } else { "" }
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
            @for (name, note) in marking.notes(&report) { p { @if !name.is_empty() { b { (shown(name)) } ": " } (shown(&note)) } }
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
            h2 { (say!(order.language, "marks-total")) ": " (out_of(marks.total(), marks.points())) }
            @for (answered, heading) in marks.0.iter().zip(headings) {
                p { b { (heading) } " (" (out_of(answered.total(), answered.question.points)) ")" (feedback(order.language, answered)) }
            }
        }
    }
}

fn feedback(language: &'static Language, answered: &Answered<'_>) -> Markup {
    let quoted = |text: &str| html! { q { (shown(&shortened(text.to_owned(), ANSWER_BYTES))) } " " };
    let all_written = html! { @for (_, blank) in answered.written() { (quoted(&blank.text)) } };
    if let Some(award) = &answered.award {
        let comment = award.comment.clone().unwrap_or_else(|| say!(language, "marks-awarded"));
        return html! { br; (all_written) (shown(&comment)) };
    }
    if let Some(error) = answered.error() {
        return html! { br; (shown(&Problem::told_in(language, error).message)) };
    }
    if answered.is_by_hand() {
        let note = if all_written.0.is_empty() { "feedback-missing" } else { "marks-by-hand" };
        return html! { br; (all_written) (say!(language, note)) };
    }
    html! {
        @for (mark, position) in answered.marks() {
            @let typed = answered.text_of(mark.part.name());
            br; (explain::part_label(language, mark.part)) ": "
            @if mark.verdict != Verdict::Missing && !typed.is_empty() { (quoted(typed)) }
            (shown(&explain::feedback(language, mark, position)))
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
