//! A homework as Moodle XML: a category for each question, and in it a question for each variant.

use std::io::{self, Write};

use maud::{Markup, PreEscaped, html};
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};

use super::Order;
use super::solution::worked_solution;
use crate::api::position::joined;
use crate::budget::Buffer;
use crate::draw::svg::printable;
use crate::error::{Error, Result};
use crate::exercise::homework::{Question, Variant};
use crate::exercise::{Expected, Part};
use crate::explain::{as_typed, homework, part_label, shortened, typed_move, typed_status};
use crate::game::{Change, Notation, Status};
use crate::games::Position;
use crate::games::subtraction::Take;
use crate::solve::{Work, solve};
use crate::text::language::{Language, phrase, say};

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
    let seed: String = shortened(order.seed.to_string(), 100)
        .chars()
        .map(|sign| if sign.is_control() { ' ' } else { printable(sign) })
        .collect();
    let root = format!(
        "$course$/top/{} ({})",
        say!(language, "homework-title"),
        html! { (seed.replace('/', "//")) }.0
    );
    for (question, number) in order.homework.questions.iter().zip(1_u64..) {
        let title = say!(language, "homework-question", number = number);
        let (by_hand, automatic): (Vec<Part>, Vec<Part>) =
            question.ask.iter().partition(|part| BY_HAND.contains(part));
        let hand_title = if automatic.is_empty() {
            title.clone()
        } else {
            format!("{title}, {}", say!(language, "homework-by-hand"))
        };
        for (title, parts) in
            [(title, automatic), (hand_title, by_hand)].into_iter().filter(|(_, parts)| !parts.is_empty())
        {
            category(&mut xml, &format!("{root}/{title}")).map_err(full)?;
            for (variant, index) in question.variants.iter().zip(1_u64..) {
                let name = format!("{title}: {}", say!(language, "homework-variant", number = index));
                MoodleQuestion::new(order, question, variant, &parts, work)?
                    .write(&name, question.points, &mut xml)
                    .map_err(full)?;
            }
        }
    }
    xml.write_event(Event::End(BytesEnd::new("quiz"))).map_err(full)?;
    Ok(xml.into_inner().into_bytes())
}

impl MoodleQuestion {
    fn new(
        order: &Order<'_>,
        question: &Question,
        variant: &Variant,
        parts: &[Part],
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let (language, is_by_hand) = (order.language, BY_HAND.contains(&parts[0]));
        let answers = question
            .ask
            .iter()
            .zip(question.answers(variant, work)?)
            .filter(|(part, _)| parts.contains(part));
        let mut lines = Vec::new();
        for (&part, expected) in answers {
            let answer = if is_by_hand {
                as_typed(language, &expected, variant.position())
            } else {
                blank(language, &expected, variant.position(), work)?
            };
            lines.push(html! { p { (part_label(language, part)) ": " (answer) } }.0);
        }
        let words = html! { p { (homework::question(language, variant, parts)) } }.0;
        let (blanks, for_the_marker) = if is_by_hand {
            (String::new(), Some(PreEscaped(lines.concat())))
        } else {
            (lines.concat(), None)
        };
        let steps = worked_solution(language, question, variant, parts, work)?;
        let feedback = html! { @for step in &steps { p { @for (index, line) in step.lines().enumerate() { @if index > 0 { br; } (line) } } } };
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

/// A Cloze blank. Answers are digits, commas, brackets and words, none of which Cloze reads as a sign of its own.
fn blank(
    language: &Language,
    expected: &Expected,
    position: Option<&Position>,
    work: &mut Work<'_>,
) -> Result<String> {
    let mut spellings = match (expected, position) {
        (Expected::Status(right), _) => {
            let choice = |status| {
                format!("{}{}", if status == *right { "=" } else { "" }, typed_status(language, status))
            };
            return Ok(format!("{{1:MULTICHOICE:{}}}", [Status::Win, Status::Loss].map(choice).join("~")));
        }
        (Expected::Move(Some(_)), Some(position)) => winning_moves(language, position, work)?,
        (Expected::NimSum(sum), _) => vec![format!("0b{:b}", sum.0)],
        (Expected::LosingSizes { listed, .. } | Expected::GrundyValues { listed, .. }, _) => lists(listed),
        (Expected::Starts { listed, .. }, _) => lists(&listed.concat()),
        _ => Vec::new(),
    };
    spellings.insert(0, as_typed(language, expected, position));
    let mut seen = foldhash::HashSet::default();
    spellings.retain(|spelling| !spelling.is_empty() && seen.insert(spelling.clone()));
    Ok(format!("{{1:SHORTANSWER:={}}}", spellings.join("~=")))
}

fn lists(numbers: &[impl ToString]) -> Vec<String> {
    [", ", ",", " ", "; ", ";"].map(|separator| joined(numbers, separator)).into()
}

/// Each in the ways in which it is likely to be typed.
fn winning_moves(language: &Language, position: &Position, work: &mut Work<'_>) -> Result<Vec<String>> {
    let solved = solve(position.clone(), None, work)?;
    let (winning, mut spellings) = (solved.winning_moves(work)?, Vec::new());
    if !winning.complete {
        return Err(Error::beyond_limits(
            "A position has too many winning moves to list them for Moodle. Lower `max_size`.",
        )
        .saying(phrase!("too-many-for-moodle")));
    }
    for chosen in &winning.listed {
        spellings.push(typed_move(language, position, chosen));
        let after: Vec<u64> = chosen.piles_after(position.piles()).collect();
        match position.notation() {
            Notation::Takes if after.len() == 1 => {
                spellings.push(Take::of(chosen, position.piles()).take.to_string())
            }
            // The piles alone must tell the move.
            Notation::Piles if solved.check(&Change::To(after.clone()).into(), work)?.is_ok() => {
                let written = lists(&after).into_iter().take(3).flat_map(|list| [format!("({list})"), list]);
                // A bare number may be meant as a take.
                let arrows = &["-> ", "->", ""][..if after.len() > 1 { 3 } else { 2 }];
                spellings.extend(
                    written.flat_map(|piles| arrows.iter().map(move |arrow| format!("{arrow}{piles}"))),
                );
            }
            _ => {}
        }
    }
    Ok(spellings)
}
