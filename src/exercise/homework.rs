//! Several questions for each pupil, from a seed. `docs/formats.md` specifies the draw, which may not change.

use std::sync::Arc;

use super::exam::{Exam, ExamQuestion, ExamTask};
use super::{Answer, Assignment, Expected, Given, KernelKey, Key, Part, SurveyKey, format_two};
use crate::budget::steps;
use crate::error::{Code, Error, Result, optional};
use crate::game::{Convention, Status};
use crate::games::Position;
use crate::graph::Size;
use crate::hashing::Dice;
use crate::solve::{self, Filter, NamedGraph, Pick, Survey, Work};
use crate::text::language::phrase;

/// What a teacher asks for.
pub struct Wish {
    pub source: Source,
    pub text: Option<String>,
    pub points: f64,
}

pub enum Source {
    Drawn(Assignment, Vec<Part>),
    /// The same position for every pupil.
    Fixed(Position, Vec<Part>),
    /// From format 2 on, no answer is 1.
    Exam {
        exam: Exam,
        allows_one: bool,
    },
    /// The exam's tasks on these starts.
    OwnExam(Box<Survey>),
    Graph(Arc<NamedGraph>, Convention),
    Text,
}

#[derive(Default)]
pub struct Homework {
    pub questions: Vec<Question>,
    /// Each with the number of its question.
    pub warnings: Vec<(u64, Warning)>,
}

pub struct Question {
    /// All different. The pupils get them in turn.
    pub variants: Vec<Variant>,
    /// Empty for a question that the teacher marks.
    pub ask: Vec<Part>,
    /// The teacher's own words, in place of the position and the rules.
    pub text: Option<String>,
    pub points: f64,
}

pub enum Variant {
    Position(Position),
    Survey(Box<Survey>, Option<ExamQuestion>),
    Graph(Arc<NamedGraph>, Convention),
    /// The question has only its text.
    Text,
}

/// The rows of the draw.
pub struct Rows {
    pub count: usize,
    /// Those that pupils have, counted from 0.
    pub in_use: Vec<usize>,
}

pub enum Warning {
    Repeats { different: u64 },
    Unbalanced { wins: u64, losses: u64 },
}

impl Homework {
    /// An error's field begins with the index of its wish.
    pub fn draw(seed: &str, rows: &Rows, wishes: Vec<Wish>, work: &mut Work<'_>) -> Result<Self> {
        solve::prepare(std::iter::empty::<Position>(), work)?;
        let mut homework = Self::default();
        for (index, wish) in wishes.into_iter().enumerate() {
            let mut dice = Dice::new(format!("{seed}\n{}", homework.questions.len() + 1).as_bytes());
            work.spend(rows.count as u64 * steps::SUBMISSION * wish.question_count() as u64)?;
            homework.add(wish, rows, &mut dice, work).map_err(|error| error.within_item(index))?;
        }
        Ok(homework)
    }

    fn add(
        &mut self,
        Wish { source, text, points }: Wish,
        rows: &Rows,
        dice: &mut Dice,
        work: &mut Work<'_>,
    ) -> Result<()> {
        let question = |variants, ask| Question { variants, ask, text: text.clone(), points };
        let (assignment, ask) = match source {
            Source::Drawn(assignment, ask) => (assignment, ask),
            Source::Fixed(position, ask) => {
                if solve::is_over(&position, work)? {
                    return Err(
                        Error::new(Code::NoSuchPosition, phrase!("already-over-at-the-start")).at("piles")
                    );
                }
                // The question asks for a win or a loss, and Moodle and the answer file offer no third choice.
                if solve::solve(position.clone(), None, work)?.status() == Status::Draw {
                    return Err(Error::new(Code::NoSuchPosition, phrase!("drawn-at-the-start")).at("piles"));
                }
                let least = position.piles().last().map_or(1, |&last| last.min(1));
                let question = question(vec![Variant::asking(&ask, position, least)], ask);
                return question.check(work).map(|()| self.questions.push(question));
            }
            Source::Text => {
                self.questions.push(question(vec![Variant::Text], Vec::new()));
                return Ok(());
            }
            Source::Graph(graph, convention) => {
                let question = question(vec![Variant::Graph(graph, convention)], vec![Part::Kernel]);
                return question.check(work).map(|()| self.questions.push(question));
            }
            Source::OwnExam(starts) => {
                for task in ExamTask::all_on(starts.bounds.len()) {
                    self.questions
                        .push(question(vec![Variant::own_task(&starts, task, work)?], vec![Part::Starts]));
                }
                return Ok(());
            }
            Source::Exam { exam, allows_one } => {
                let games = exam.draw(rows.count, allows_one, dice, work)?;
                for task in exam.tasks() {
                    let variants = games
                        .iter()
                        .map(|(game, start)| {
                            Variant::Survey(
                                Box::new(game.survey(start, task)),
                                Some(ExamQuestion { game: Some(*game), task }),
                            )
                        })
                        .collect();
                    self.push(question(variants, vec![Part::Starts]), rows);
                }
                return Ok(());
            }
        };
        let drawn = format_two::draw(&assignment, dice, rows.count, work)?;
        let wins = rows.in_use.iter().filter(|&row| drawn[row % drawn.len()].1 == Status::Win).count() as u64;
        let losses = rows.in_use.len() as u64 - wins;
        // One length has one status, unless a move can lose at once.
        let is_mixed =
            assignment.status.is_none() && assignment.length.is_none_or(|(least, greatest)| least < greatest);
        if is_mixed && wins.abs_diff(losses) > 1 && ask != [Part::Starts] {
            self.warnings.push((self.questions.len() as u64 + 1, Warning::Unbalanced { wins, losses }));
        }
        let variant = |(position, _)| Variant::asking(&ask, position, assignment.min_size);
        let question = question(drawn.into_iter().map(variant).collect(), ask);
        question.check(work)?;
        self.push(question, rows);
        Ok(())
    }

    fn push(&mut self, question: Question, rows: &Rows) {
        let in_use: foldhash::HashSet<usize> =
            rows.in_use.iter().map(|row| row % question.variants.len()).collect();
        let different = in_use.len();
        self.questions.push(question);
        if different < rows.in_use.len() {
            self.warnings
                .push((self.questions.len() as u64, Warning::Repeats { different: different as u64 }));
        }
    }

    /// Solves the positions of each game together, before their answers are asked for.
    pub fn prepare(&self, work: &mut Work<'_>) -> Result<()> {
        solve::prepare(
            self.questions.iter().flat_map(|question| &question.variants).filter_map(Variant::position),
            work,
        )
    }
}

impl Wish {
    pub fn question_count(&self) -> usize {
        if matches!(self.source, Source::Exam { .. } | Source::OwnExam(_)) { 3 } else { 1 }
    }
}

impl Question {
    pub const FREE_TEXT: &str = "text";

    /// The name of each thing that a pupil writes: the parts, or else just a text.
    pub fn blanks(&self) -> Vec<&'static str> {
        if self.ask.is_empty() {
            vec![Self::FREE_TEXT]
        } else {
            self.ask.iter().map(|part| part.name()).collect()
        }
    }

    /// From what stands in each blank.
    pub fn answer<'a>(&self, mut given: impl Iterator<Item = Given<'a>>) -> Answer<'a> {
        let mut answer = Answer::default();
        self.ask.iter().for_each(|&part| answer[part as usize] = given.next());
        answer
    }

    /// `number` counts from 1.
    pub fn variant(&self, number: usize) -> &Variant {
        &self.variants[(number - 1) % self.variants.len()]
    }

    /// For each part that is asked, an answer that earns full marks.
    pub fn answers(&self, variant: &Variant, work: &mut Work<'_>) -> Result<Vec<Expected>> {
        let Some(mut key) = variant.key(work)? else { return Ok(Vec::new()) };
        let answer = |&part: &Part| {
            let too_long = || Error::beyond_limits(phrase!("key-too-long"));
            Some(key.expected(part, work)?).filter(Expected::is_whole).ok_or_else(too_long)
        };
        self.ask.iter().map(answer).collect()
    }

    /// The graph whose kernel is asked, unless it is that of a position and past the limit.
    pub fn graph(
        &self,
        variant: &Variant,
        limit: Size,
        work: &mut Work<'_>,
    ) -> Result<Option<(Arc<NamedGraph>, Convention)>> {
        Ok(match variant {
            Variant::Graph(named, convention) => Some((named.clone(), *convention)),
            Variant::Position(position) if self.ask.contains(&Part::Kernel) => {
                optional(NamedGraph::of_position(position, limit, work))?
                    .map(|named| (Arc::new(named), position.convention))
            }
            _ => None,
        })
    }

    /// Tries the largest variant, so that no teacher hands out what cannot be marked.
    fn check(&self, work: &mut Work<'_>) -> Result<()> {
        let size = |variant: &&Variant| {
            variant.position().map(|position| position.piles().iter().copied().map(u128::from).sum::<u128>())
        };
        let Some(largest) = self.variants.iter().max_by_key(size) else { return Ok(()) };
        let Some(mut key) = largest.key(work)? else { return Ok(()) };
        self.ask.iter().try_for_each(|&part| match key.lacks(part) {
            Some(subject) => Err(Error::invalid("ask", phrase!("part-not-askable", part = part.name()))
                .hinting(format!("It needs {subject}."))),
            None => match key.expected(part, work)? {
                Expected::Formula(None) => Err(Error::invalid("ask", phrase!("no-short-formula"))),
                _ => Ok(()),
            },
        })
    }
}

impl Variant {
    /// `least` is the first size of the range, if `starts` is asked.
    fn asking(ask: &[Part], position: Position, least: u64) -> Self {
        if ask == [Part::Starts] { Self::losing_starts(position, least) } else { Self::Position(position) }
    }

    /// For which sizes of the last pile, from `least` to the one that it has, does the first player lose?
    fn losing_starts(largest: Position, least: u64) -> Self {
        let last = largest.piles().len() - 1;
        let bounds = largest
            .piles()
            .iter()
            .enumerate()
            .map(|(pile, &size)| (if pile == last { least } else { size }, size))
            .collect();
        let filter = Filter { outcome: Some(Status::Loss), ..Filter::default() };
        Self::Survey(
            Box::new(Survey {
                largest,
                memory: None,
                bounds,
                varying: vec![last],
                sorted: false,
                filter,
                pick: Pick::All,
            }),
            None,
        )
    }

    fn own_task(starts: &Survey, task: ExamTask, work: &mut Work<'_>) -> Result<Self> {
        let mut survey = task.on(starts.clone());
        match survey.matches(work)?.count {
            0 => {
                return Err(Error::new(
                    Code::NoSuchPosition,
                    phrase!("task-without-answer", number = task.number()),
                )
                .at("piles"));
            }
            1 => survey.pick = Pick::Least,
            _ => {}
        }
        Ok(Self::Survey(Box::new(survey), Some(ExamQuestion { game: None, task })))
    }

    pub fn exam_task(&self) -> Option<ExamTask> {
        if let Self::Survey(_, Some(exam)) = self { Some(exam.task) } else { None }
    }

    pub fn position(&self) -> Option<&Position> {
        if let Self::Position(position) = self { Some(position) } else { None }
    }

    /// None where the teacher marks.
    pub fn key(&self, work: &mut Work<'_>) -> Result<Option<Key>> {
        Ok(Some(match self {
            Self::Position(position) => Key::of_position(position.clone(), work)?,
            Self::Survey(survey, _) => Key::Survey(Box::new(SurveyKey::new(Survey::clone(survey), work)?)),
            Self::Graph(graph, convention) => Key::Graph(KernelKey::new(graph.clone(), *convention, work)?),
            Self::Text => return Ok(None),
        }))
    }
}
