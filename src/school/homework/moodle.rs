//! A homework as Moodle XML: a category for each question, and in it a question for each variant.

use std::io::{self, Write};

use maud::{Markup, PreEscaped, html};
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};

use super::Order;
use super::cloze::Blank;
use super::solution::worked_solution;
use crate::budget::Buffer;
use crate::draw::svg::printable;
use crate::error::Result;
use crate::exercise::Part;
use crate::exercise::homework::{Question, Variant};
use crate::explain::{as_typed, homework, part_label};
use crate::game::Notation;
use crate::solve::Work;
use crate::text::language::{Language, say};

const BY_HAND: [Part; 4] = [Part::WinningMoves, Part::Kernel, Part::Game, Part::Formula];

/// The texts are HTML.
struct MoodleQuestion {
    text: Markup,
    feedback: Markup,
    /// For a question that the teacher marks, the right answers.
    for_the_marker: Option<Markup>,
}

pub fn as_moodle(order: &Order<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let (language, lane) = (order.language, work.lane);
    let (mut xml, full) = (Writer::new_with_indent(Buffer::new(lane), ' ', 1), |_| Buffer::failure(lane));
    order.homework.prepare(work)?;
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None))).map_err(full)?;
    xml.write_event(Event::Start(BytesStart::new("quiz"))).map_err(full)?;
    // A slash parts the levels of a category, and a doubled one stands for itself.
    let title: String = order
        .caption()
        .title
        .chars()
        .map(|sign| if sign.is_control() { ' ' } else { printable(sign) })
        .collect();
    let root = format!("$course$/top/{} ({})", html! { (title.replace('/', "//")) }.0, order.code);
    for (question, number) in order.homework.questions.iter().zip(1_u64..) {
        let title = say!(language, "homework-question", number = number);
        let widths = widths(language, question, work)?;
        let (automatic, by_hand): (Vec<Part>, Vec<Part>) =
            question.ask.iter().partition(|&&part| widths[part as usize].is_some());
        let only_text = question.ask.is_empty().then(|| (title.clone(), Vec::new()));
        let hand_title = if automatic.is_empty() {
            title.clone()
        } else {
            format!("{title}, {}", say!(language, "homework-by-hand"))
        };
        for (title, parts) in [(title, automatic), (hand_title, by_hand)]
            .into_iter()
            .filter(|(_, parts)| !parts.is_empty())
            .chain(only_text)
        {
            category(&mut xml, &format!("{root}/{title}")).map_err(full)?;
            for (variant, index) in question.variants.iter().zip(1_u64..) {
                let name = format!("{title}: {}", say!(language, "homework-variant", number = index));
                MoodleQuestion::new(order, question, variant, &parts, &widths, work)?
                    .write(&name, question.points, &mut xml)
                    .map_err(full)?;
            }
        }
    }
    xml.write_event(Event::End(BytesEnd::new("quiz"))).map_err(full)?;
    Ok(xml.into_inner().into_bytes())
}

/// For each part, the width of its box in every variant. None for a part that the teacher marks.
type Widths = [Option<usize>; Part::ALL.len()];

fn widths(language: &Language, question: &Question, work: &mut Work<'_>) -> Result<Widths> {
    let mut widths = Part::ALL.map(|part| (!BY_HAND.contains(&part)).then_some(0));
    for variant in &question.variants {
        for (&part, expected) in question.ask.iter().zip(question.answers(variant, work)?) {
            if let Some(width) = widths[part as usize] {
                widths[part as usize] = Blank::of(language, &expected, variant.position(), work)?
                    .map(|blank| blank.width().max(width));
            }
        }
    }
    Ok(widths)
}

/// Moodle's filters leave such text alone. One of them would turn "(n)" into a picture.
fn paragraph(text: &str) -> Markup {
    let lines = html! { p { span.nolink { @for (index, line) in text.lines().enumerate() { @if index > 0 { br; } (line) } } } };
    // A brace would begin a blank.
    PreEscaped(lines.0.replace('{', "&#123;"))
}

impl MoodleQuestion {
    fn new(
        order: &Order<'_>,
        question: &Question,
        variant: &Variant,
        parts: &[Part],
        widths: &Widths,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let (language, is_by_hand) =
            (order.language, parts.first().is_none_or(|&part| widths[part as usize].is_none()));
        let answers = question
            .ask
            .iter()
            .zip(question.answers(variant, work)?)
            .filter(|(part, _)| parts.contains(part));
        let mut lines = Vec::new();
        for (&part, expected) in answers {
            let label = part_label(language, part);
            let width = widths[part as usize];
            let blank = width
                .map(|_| Blank::of(language, &expected, variant.position(), work))
                .transpose()?
                .flatten();
            lines.push(match blank.zip(width) {
                Some((blank, width)) => html! { p { (label) ": " (blank.written(language, width)) } }.0,
                None => {
                    paragraph(&format!("{label}: {}", as_typed(language, &expected, variant.position()))).0
                }
            });
        }
        let mut words = homework::question(language, question, variant, parts);
        let lists_piles = variant.position().is_some_and(|position| {
            position.notation() == Notation::Piles
                && (position.piles().len() > 1 || position.game().rules().traits().splits)
        });
        if !is_by_hand && lists_piles && parts.contains(&Part::Move) {
            words = format!("{words} {}", say!(language, "form-order"));
        }
        let words = paragraph(&words).0;
        let (blanks, for_the_marker) = if is_by_hand {
            (String::new(), Some(PreEscaped(lines.concat())))
        } else {
            (lines.concat(), None)
        };
        let steps = worked_solution(language, question, variant, parts, work)?;
        let feedback = html! { @for step in &steps { (paragraph(step)) } };
        Ok(Self { text: PreEscaped(words + &blanks), feedback, for_the_marker })
    }

    fn write(&self, name: &str, points: f64, xml: &mut Writer<impl Write>) -> io::Result<()> {
        let kind = if self.for_the_marker.is_some() { "essay" } else { "cloze" };
        let written =
            xml.create_element("question").with_attribute(("type", kind)).write_inner_content(|xml| {
                wrapped(xml, "name", None, name)?;
                wrapped(xml, "questiontext", Some("html"), &self.text.0)?;
                wrapped(xml, "generalfeedback", Some("html"), &self.feedback.0)?;
                let Some(answers) = &self.for_the_marker else { return Ok(()) };
                for (setting, value) in [
                    ("defaultgrade", &*points.to_string()),
                    ("responseformat", "plain"),
                    ("responsefieldlines", "5"),
                    ("attachments", "0"),
                ] {
                    xml.create_element(setting).write_text_content(BytesText::new(value))?;
                }
                wrapped(xml, "graderinfo", Some("html"), &answers.0)
            });
        written.map(drop)
    }
}

fn category(xml: &mut Writer<impl Write>, path: &str) -> io::Result<()> {
    xml.create_element("question")
        .with_attribute(("type", "category"))
        .write_inner_content(|xml| wrapped(xml, "category", None, path))
        .map(drop)
}

fn wrapped(xml: &mut Writer<impl Write>, name: &str, format: Option<&str>, text: &str) -> io::Result<()> {
    let text: String = text.chars().map(printable).collect();
    let element = xml.create_element(name).with_attributes(format.map(|format| ("format", format)));
    element
        .write_inner_content(|xml| {
            xml.create_element("text").write_text_content(BytesText::new(&text)).map(drop)
        })
        .map(drop)
}
