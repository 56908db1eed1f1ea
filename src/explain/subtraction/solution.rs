//! The worked solution of a position, step by step.

use super::writer::{NUMBERS_SHOWN, Writer};
use super::{values, wording};
use crate::explain::{Step, digit_sum, phrases};
use crate::game::Status;
use crate::games::subtraction::{Take, Takes};
use crate::language::{Language, say};
use crate::solve::{BestPlay, Method, Solved, SolvedSubtraction};

pub fn steps(language: &Language, solved: &SolvedSubtraction, play: &BestPlay) -> Vec<Step> {
    let board = solved.board();
    let rules = Step { kind: "rules", text: wording::rules(language, board, NUMBERS_SHOWN) };
    let Some(best) = play.best_move.as_ref().map(|best| Take::of(best, board.piles)) else {
        let text = say!(language, "no-move", min = board.rules.smallest_take());
        return vec![rules, Step { kind: "move", text }];
    };
    let writer = Writer::new(language, solved, play.length, best.pile);
    let columns = || digit_sum::columns(language, &solved.values, &writer.shown, board.convention);
    let steps = [
        ("theory", Some(writer.theory())),
        ("values", Some(values::values(&writer))),
        ("period", values::period(&writer)),
        ("digit_sum", (!writer.one_pile()).then(columns)),
        ("misere", writer.misere()),
        ("move", Some(writer.best_move(best))),
        ("strategy", Some(writer.strategy())),
    ];
    let written = steps.into_iter().filter_map(|(kind, text)| Some(Step { kind, text: text? }));
    std::iter::once(rules).chain(written).collect()
}

impl Writer<'_> {
    fn theory(&self) -> String {
        let language = self.language;
        if self.solved.method() == Method::Graph {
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
        match (self.board.rules.differ_by_pile(), &*self.board.takes(0)) {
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
        let tally = self.solved.tally;
        let id = match (self.one_pile(), tally.large, self.solved.status()) {
            (true, _, Status::Win) => "misere-one-pile-win",
            (true, _, _) => "misere-one-pile-loss",
            (_, 0, Status::Win) => "misere-all-small-win",
            (_, 0, _) => "misere-all-small-loss",
            (_, 1, _) => "misere-one-large",
            (_, _, Status::Win) => "misere-many-large-win",
            (_, _, _) => "misere-many-large-loss",
        };
        Some(say!(self.language, id, sum = tally.digit_sum.0))
    }

    fn best_move(&self, best: Take) -> String {
        let (language, solved) = (self.language, self.solved);
        let action = wording::a_take(language, best, self.one_pile());
        let value = solved.value_after(best).0;
        match (solved.status(), self.classic_modulus(), self.length) {
            (Status::Loss | Status::Draw, _, Some(length)) => {
                say!(language, "move-resist", action = action, leaves = best.leaves, length = length)
            }
            (Status::Loss | Status::Draw, _, None) => {
                say!(language, "move-any", action = action, leaves = best.leaves)
            }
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
                old = solved.values[best.pile].0,
                value = value,
                sum = solved.tally_after(best).digit_sum.0,
            ),
        }
    }

    fn strategy(&self) -> String {
        let language = self.language;
        let winning = self.solved.status() == Status::Win;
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
        if let Takes::Range { min: 1, max: Some(max) } = *self.board.takes(self.focus)
            && self.solved.method() == Method::Congruence
        {
            text.push(' ');
            text += &if self.board.rules.differ_by_pile() {
                say!(language, "strategy-pairing-per-pile")
            } else {
                say!(language, "strategy-pairing", modulus = max + 1)
            };
        }
        text
    }
}
