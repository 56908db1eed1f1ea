//! A homework as Moodle XML: a category for each question, and in it a Moodle question for each variant.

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
use crate::explain::{as_typed, homework};
use crate::game::Notation;
use crate::school::moodle_tag::{IN_AN_ESSAY, Tag};
use crate::solve::Work;
use crate::text::language::{Language, say};

/// The texts are HTML.
struct MoodleQuestion {
    text: Markup,
    feedback: Markup,
    /// For a question that the teacher marks, the right answers.
    for_the_marker: Option<Markup>,
}

/// What Moodle draws as one: the three tasks of an exam, or those parts of a question that are marked alike.
struct Category<'a> {
    /// That of its first question.
    number: usize,
    questions: &'a [Question],
    parts: Vec<Part>,
    /// One for each question.
    widths: Vec<Widths>,
}

pub fn as_moodle(order: &Order<'_>, work: &mut Work<'_>) -> Result<Vec<u8>> {
    let language = order.language;
    let lane = work.lane;
    let full = |_| Buffer::failure(lane);
    let mut xml = Writer::new_with_indent(Buffer::new(lane), ' ', 1);
    order.homework.prepare(work)?;
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None))).map_err(full)?;
    xml.write_event(Event::Start(BytesStart::new("quiz"))).map_err(full)?;
    let title: String = order
        .caption()
        .title
        .chars()
        .map(|sign| if sign.is_control() { ' ' } else { printable(sign) })
        .collect();
    // A slash parts the levels of a category, and a doubled one stands for itself.
    let root = format!("$course$/top/{} ({})", html! { (title.replace('/', "//")) }.0, order.code);
    for group in categories(order, work)? {
        let title = group.title(language);
        let points = say!(language, "homework-points", points = in_thousandths(group.points()));
        // Moodle sorts categories as text.
        category(&mut xml, &format!("{root}/{:02}. {title} ({points})", group.number)).map_err(full)?;
        for variant in 1..=group.questions[0].variants.len() {
            let name = format!("{title}: {}", say!(language, "homework-variant", number = variant as u64));
            MoodleQuestion::new(order, &group, variant, work)?
                .write(&name, group.points(), &mut xml)
                .map_err(full)?;
        }
    }
    xml.write_event(Event::End(BytesEnd::new("quiz"))).map_err(full)?;
    Ok(xml.into_inner().into_bytes())
}

fn in_thousandths(points: f64) -> String {
    ((points * 1e3).round() / 1e3).to_string()
}

fn categories<'a>(order: &'a Order<'_>, work: &mut Work<'_>) -> Result<Vec<Category<'a>>> {
    const EXAM_TASKS: usize = 3;
    let mut categories = Vec::new();
    let mut number = 1;
    while let Some(first) = order.homework.questions.get(number - 1) {
        let count = if first.variants[0].exam_task().is_some() { EXAM_TASKS } else { 1 };
        let questions = &order.homework.questions[number - 1..][..count];
        let widths: Vec<Widths> =
            questions.iter().map(|question| widths(order.language, question, work)).collect::<Result<_>>()?;
        let (automatic, by_hand): (Vec<Part>, Vec<Part>) =
            first.ask.iter().partition(|&&part| widths[0][part as usize].is_some());
        let mut groups = vec![automatic, by_hand];
        groups.retain(|parts| !parts.is_empty());
        // A question that has only a text asks no part.
        groups.resize(groups.len().max(1), Vec::new());
        categories.extend(groups.into_iter().map(|parts| Category {
            number,
            questions,
            parts,
            widths: widths.clone(),
        }));
        number += count;
    }
    Ok(categories)
}

impl Category<'_> {
    fn is_by_hand(&self) -> bool {
        self.parts.first().is_none_or(|&part| self.widths[0][part as usize].is_none())
    }

    fn title(&self, language: &Language) -> String {
        let first = self.number as u64;
        let title = match self.questions.len() as u64 {
            1 => say!(language, "homework-question", number = first),
            count => say!(language, "homework-questions", first = first, last = first + count - 1),
        };
        if self.is_by_hand() { format!("{title}, {}", say!(language, "homework-by-hand")) } else { title }
    }

    /// The mark to set for it in a quiz.
    fn points(&self) -> f64 {
        let first = &self.questions[0];
        let share = self.parts.len().max(1) as f64 / first.blanks().len() as f64;
        first.points * share * self.questions.len() as f64
    }

    fn tag(&self, order: &Order<'_>, variant: usize) -> Tag {
        let is_held = self.questions.iter().flat_map(|question| {
            let of_parts = question.ask.iter().map(|part| self.parts.contains(part));
            of_parts.chain(question.ask.is_empty().then_some(true))
        });
        let blanks = (0..).zip(is_held).filter(|&(_, is_held)| is_held).map(|(blank, _)| blank).collect();
        Tag { homework: order.code.clone(), question: self.number, blanks, variant }
    }
}

/// For each part, the width of its box in every variant. None for a part that the teacher marks.
type Widths = [Option<usize>; Part::ALL.len()];

fn widths(language: &Language, question: &Question, work: &mut Work<'_>) -> Result<Widths> {
    let mut widths = Part::ALL.map(|part| (!IN_AN_ESSAY.contains(&part)).then_some(0));
    for variant in &question.variants {
        for (&part, expected) in question.ask.iter().zip(question.answers(variant, work)?) {
            if let Some(width) = widths[part as usize] {
                widths[part as usize] =
                    Blank::of(language, &expected, variant, work)?.map(|blank| blank.width().max(width));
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

/// True if a move is written as several piles, whose order Moodle must be told.
fn lists_piles(variant: &Variant) -> bool {
    variant.position().is_some_and(|position| {
        position.notation() == Notation::Piles
            && (position.piles().len() > 1 || position.game().rules().traits().splits)
    })
}

impl MoodleQuestion {
    fn new(order: &Order<'_>, group: &Category<'_>, number: usize, work: &mut Work<'_>) -> Result<Self> {
        let language = order.language;
        let parts = &group.parts;
        let mut text = String::new();
        let mut for_the_marker = String::new();
        let mut steps = Vec::new();
        for (question, widths) in group.questions.iter().zip(&group.widths) {
            let variant = question.variant(number);
            let mut words = match variant.exam_task() {
                Some(_) => homework::question_in_turn(language, question, variant),
                None => homework::question(language, question, variant, parts),
            };
            if !group.is_by_hand() && parts.contains(&Part::Move) && lists_piles(variant) {
                words = format!("{words} {}", say!(language, "form-order"));
            }
            text += &paragraph(&words).0;
            let answers = question.ask.iter().zip(question.answers(variant, work)?);
            let labelled = answers.zip(homework::labels(language, question, variant));
            for ((&part, expected), label) in labelled.filter(|((part, _), _)| parts.contains(part)) {
                if let Some(width) = widths[part as usize]
                    && let Some(blank) = Blank::of(language, &expected, variant, work)?
                {
                    text += &html! { p { (label) ": " (blank.written(language, width)) } }.0;
                } else {
                    for_the_marker += &paragraph(&format!(
                        "{label}: {}",
                        as_typed(language, &expected, variant.position())
                    ))
                    .0;
                }
            }
            steps.extend(worked_solution(language, question, variant, parts, work)?);
        }
        text += &paragraph(&group.tag(order, number).to_string()).0;
        Ok(Self {
            text: PreEscaped(text),
            feedback: html! { @for step in &steps { (paragraph(step)) } },
            for_the_marker: group.is_by_hand().then_some(PreEscaped(for_the_marker)),
        })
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
                    ("defaultgrade", &*in_thousandths(points)),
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
