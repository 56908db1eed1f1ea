//! The worked solution of a position, step by step.

use super::{digit_sum, phrases, values};
use crate::game::{Convention, Status};
use crate::games::subtraction::{Move, Position, Takes};
use crate::language::{Language, say};
use crate::solve::{Analysis, Method, Valuer};

/// With these limits an explanation stays under 8 KiB, even in Cyrillic with 19-digit numbers.
const PILES_SHOWN: usize = 6;
pub(super) const NUMBERS_SHOWN: usize = 12;

pub struct Step {
    pub kind: &'static str,
    pub text: String,
}

/// What every step is written from.
pub(super) struct Writer<'a> {
    pub language: &'a Language,
    pub analysis: &'a Analysis,
    pub position: &'a Position,
    /// The pile of the best move.
    pub focus: usize,
    /// The piles that are written out, ascending: the focus and the first ones that count.
    pub shown: Vec<usize>,
}

pub fn summary(language: &Language, analysis: &Analysis) -> String {
    let one_pile = analysis.solved.position().piles().len() == 1;
    match (analysis.solved.status(), analysis.play.best_move) {
        (Status::Win, Some(best)) => {
            say!(
                language,
                "summary-win",
                action = phrases::a_move(language, best, one_pile),
                leaves = best.leaves
            )
        }
        (Status::Loss, Some(_)) => say!(language, "summary-loss"),
        (Status::Win, None) => say!(language, "summary-over-win"),
        (Status::Loss, None) => say!(language, "summary-over-loss"),
    }
}

pub fn steps(language: &Language, analysis: &Analysis) -> Vec<Step> {
    let position = analysis.solved.position();
    let rules = Step { kind: "rules", text: phrases::rules(language, position, NUMBERS_SHOWN) };
    let Some(best) = analysis.play.best_move else {
        let text = say!(language, "no-move", min = position.rules().smallest_take());
        return vec![rules, Step { kind: "move", text }];
    };
    let writer = Writer::new(language, analysis, best.pile);
    let steps = [
        ("theory", Some(writer.theory())),
        ("values", Some(values::values(&writer))),
        ("period", values::period(&writer)),
        ("digit_sum", (!writer.one_pile()).then(|| digit_sum::columns(&writer))),
        ("misere", writer.misere()),
        ("move", Some(writer.best_move(best))),
        ("strategy", Some(writer.strategy())),
    ];
    let written = steps.into_iter().filter_map(|(kind, text)| Some(Step { kind, text: text? }));
    std::iter::once(rules).chain(written).collect()
}

impl<'a> Writer<'a> {
    fn new(language: &'a Language, analysis: &'a Analysis, focus: usize) -> Self {
        let values = analysis.solved.values();
        let counts = |pile: usize| values.len() <= PILES_SHOWN || values[pile].0 != 0;
        let others = (0..values.len()).filter(|&pile| pile != focus && counts(pile));
        let mut shown: Vec<usize> = others.take(PILES_SHOWN - 1).chain([focus]).collect();
        shown.sort_unstable();
        Self { language, analysis, position: analysis.solved.position(), focus, shown }
    }

    pub fn one_pile(&self) -> bool {
        self.position.piles().len() == 1
    }

    pub fn hidden_piles(&self) -> u64 {
        (self.position.piles().len() - self.shown.len()) as u64
    }

    pub fn is_misere(&self) -> bool {
        self.position.convention == Convention::Misere
    }

    /// m + 1, if this is the classic game: one pile, takes 1..m, by the congruence method.
    pub fn classic_modulus(&self) -> Option<u64> {
        match self.analysis.solved.valuer(0) {
            Valuer::Formula(formula) if self.one_pile() && self.position.rules().take_from_one_up() => {
                formula.modulus()
            }
            _ => None,
        }
    }

    fn theory(&self) -> String {
        let language = self.language;
        if self.analysis.solved.method() == Method::Graph {
            return say!(language, "theory-graph");
        }
        if let Some(modulus) = self.classic_modulus() {
            let remainder = u64::from(self.is_misere());
            let losing = phrases::numbers(
                (0..5).map_while(|times| modulus.checked_mul(times)?.checked_add(remainder)),
                5,
            );
            let id = if self.is_misere() { "theory-classic-misere" } else { "theory-classic" };
            return say!(language, id, modulus = modulus, losing = losing);
        }
        match (self.position.rules().differ_by_pile(), &*self.position.takes(0)) {
            (true, Takes::Range { min: 1, .. }) => say!(language, "theory-remainders-per-pile"),
            (true, takes) => say!(language, "theory-runs-per-pile", min = takes.smallest()),
            (_, Takes::Range { min: 1, max: None }) => say!(language, "theory-nim"),
            (_, &Takes::Range { min: 1, max: Some(max) }) => {
                say!(language, "theory-remainders", modulus = max + 1)
            }
            (_, &Takes::Range { min, max: None }) => say!(language, "theory-runs-unlimited", min = min),
            (_, &Takes::Range { min, max: Some(max) }) => {
                say!(language, "theory-runs", min = min, max = max, modulus = min + max)
            }
            _ => say!(language, "theory-powers-of-two"),
        }
    }

    fn misere(&self) -> Option<String> {
        // The classic game's theory has said it already.
        if !self.is_misere() || self.classic_modulus().is_some() {
            return None;
        }
        let tally = self.analysis.solved.tally();
        let id = match (self.one_pile(), tally.large, self.analysis.solved.status()) {
            (true, _, Status::Win) => "misere-one-pile-win",
            (true, _, Status::Loss) => "misere-one-pile-loss",
            (_, 0, Status::Win) => "misere-all-small-win",
            (_, 0, Status::Loss) => "misere-all-small-loss",
            (_, 1, _) => "misere-one-large",
            (_, _, Status::Win) => "misere-many-large-win",
            (_, _, Status::Loss) => "misere-many-large-loss",
        };
        Some(say!(self.language, id, sum = tally.digit_sum.0))
    }

    fn best_move(&self, best: Move) -> String {
        let (language, solved) = (self.language, &self.analysis.solved);
        let action = phrases::a_move(language, best, self.one_pile());
        let value = solved.value_after(best).0;
        match (solved.status(), self.classic_modulus(), self.analysis.play.length) {
            (Status::Loss, _, Some(length)) => {
                say!(language, "move-resist", action = action, leaves = best.leaves, length = length)
            }
            (Status::Loss, _, None) => say!(language, "move-any", action = action, leaves = best.leaves),
            (Status::Win, Some(modulus), _) => {
                say!(
                    language,
                    "move-classic",
                    action = action,
                    division = values::division(best.leaves, modulus)
                )
            }
            (Status::Win, ..) if self.one_pile() => {
                say!(language, "move-one-pile", action = action, leaves = best.leaves, value = value)
            }
            (Status::Win, ..) => say!(
                language,
                "move-many-piles",
                action = action,
                leaves = best.leaves,
                old = solved.values()[best.pile].0,
                value = value,
                sum = solved.tally_after(best).digit_sum.0,
            ),
        }
    }

    fn strategy(&self) -> String {
        let language = self.language;
        let winning = self.analysis.solved.status() == Status::Win;
        if let Some(modulus) = self.classic_modulus() {
            return say!(
                language,
                if winning { "strategy-classic-win" } else { "strategy-classic-loss" },
                modulus = modulus
            );
        }
        let goal = match (self.one_pile(), self.is_misere()) {
            (true, misere) => say!(language, "goal-one-pile", value = u64::from(misere)),
            (false, false) => say!(language, "goal-normal"),
            (false, true) => say!(language, "goal-misere"),
        };
        let mut text = say!(language, if winning { "strategy-win" } else { "strategy-loss" }, goal = goal);
        if let Takes::Range { min: 1, max: Some(max) } = *self.position.takes(self.focus)
            && self.analysis.solved.method() == Method::Congruence
        {
            text.push(' ');
            text += &if self.position.rules().differ_by_pile() {
                say!(language, "strategy-pairing-per-pile")
            } else {
                say!(language, "strategy-pairing", modulus = max + 1)
            };
        }
        text
    }
}
