//! The worked solution of a position, step by step.

use super::writer::{NUMBERS_SHOWN, Writer};
use super::{values, wording};
use crate::explain::phrases::paragraph;
use crate::explain::{Step, digit_sum};
use crate::game::Status;
use crate::games::subtraction::{Take, Takes};
use crate::solve::{BestPlay, Method, Valuation};
use crate::text::language::{Language, add, said, say};

pub fn steps(language: &Language, solved: &Valuation<'_>, play: &BestPlay) -> Vec<Step> {
    let board = solved.board;
    let rules = wording::rules(language, board, NUMBERS_SHOWN);
    let text = wording::story(language, board).map(|story| [&story, " ", &rules].concat()).unwrap_or(rules);
    let rules = Step { kind: "rules", text };
    let Some(best) = play.best_move.as_ref().map(|best| Take::of(best, board.piles)) else {
        let text = match board.rules.smallest_take() {
            Some(min) => say!(language, "no-move", min = min),
            None => say!(language, "no-move-per-pile"),
        };
        return vec![rules, Step { kind: "move", text }];
    };
    let writer = Writer::new(language, solved, play.length, best.pile);
    let columns = || digit_sum::columns(language, solved.values, &writer.shown, board.convention);
    let steps = [
        ("theory", Some(writer.idea(best))),
        ("theory", writer.classic_modulus().is_none().then(|| writer.theory())),
        ("values", values::labels(&writer)),
        ("period", values::period(&writer)),
        ("values", Some(values::of_the_piles(&writer))),
        ("digit_sum", (!writer.one_pile()).then(columns)),
        ("misere", writer.misere()),
        ("move", Some(writer.best_move(best) + &writer.ending(best))),
        ("strategy", writer.strategy(best)),
        (
            "theory",
            Some(say!(
                language,
                if solved.method == Method::Graph { "names-graph" } else { "names-congruence" }
            )),
        ),
    ];
    let mut written = Vec::with_capacity(1 + steps.len());
    written.push(rules);
    written.extend(steps.into_iter().filter_map(|(kind, text)| Some(Step { kind, text: text? })));
    written
}

impl Writer<'_> {
    fn theory(&self) -> String {
        let language = self.language;
        let mut text = paragraph();
        add!(text, said!(language, "idea-value"), " ", self.how_to_value());
        if self.solved.table(self.focus).congruence().is_some_and(|formula| formula.modulus().is_some()) {
            add!(text, "\n", said!(language, "idea-congruence"));
        }
        text
    }

    fn how_to_value(&self) -> String {
        let language = self.language;
        if self.solved.method == Method::Graph {
            return say!(language, "theory-graph");
        }
        match (self.board.rules.differ_by_pile(), &*self.board.takes(0)) {
            (true, _) if self.board.rules.take_from_one_up() => say!(language, "theory-remainders-per-pile"),
            (true, _) if self.board.rules.smallest_take().is_none() => say!(language, "theory-runs-of-lists"),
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
        let (language, tally, wins) = (self.language, self.solved.tally, self.solved.status == Status::Win);
        let sum = tally.digit_sum.0;
        if self.one_pile() {
            let verdict =
                say!(language, if wins { "misere-value-win" } else { "misere-value-loss" }, sum = sum);
            return Some([say!(language, "misere-one-pile"), verdict].join("\n"));
        }
        let case = say!(language, if tally.large == 0 { "misere-all-small" } else { "misere-some-large" });
        let verdict = say!(language, if wins { "misere-sum-win" } else { "digit-sum-loss" }, sum = sum);
        Some(format!("{}\n{case} {verdict}", say!(language, "misere-many-piles")))
    }

    fn best_move(&self, best: Take) -> String {
        let (language, solved) = (self.language, self.solved);
        let action = wording::a_take(language, best, self.one_pile());
        let value = solved.value_after(best).0;
        match (solved.status, self.classic_modulus(), self.length) {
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
            (Status::Win, ..) => {
                let (old, sum) = (solved.values[best.pile].0, solved.tally.digit_sum.0);
                let id = if sum ^ old ^ value == 0 { "move-by-digit-sum" } else { "move-to-small-values" };
                let (pile, leaves, others) = (best.pile_number(), best.leaves, old ^ sum);
                say!(
                    language,
                    id,
                    pile = pile,
                    old = old,
                    sum = sum,
                    others = others,
                    value = value,
                    action = action,
                    leaves = leaves
                )
            }
        }
    }

    fn is_last(&self, chosen: Take) -> bool {
        chosen.leaves < self.board.takes(chosen.pile).smallest()
            && self.board.live_piles().all(|pile| pile == chosen.pile)
    }

    /// A sentence to add to a winning move after which the winner has nothing left to do.
    fn ending(&self, best: Take) -> String {
        match (self.solved.status, self.length) {
            (Status::Win, _) if self.is_last(best) => {
                format!(" {}", say!(self.language, "move-ends-the-game"))
            }
            (Status::Win, Some(2)) => format!(" {}", say!(self.language, "move-leaves-the-last")),
            _ => String::new(),
        }
    }

    /// True if, once the winner has moved, the piles that have a move stand in equal pairs.
    fn can_copy(&self, winning_move: Option<Take>) -> bool {
        const MOST_PILES: usize = 8;
        if self.is_misere() || self.board.rules.differ_by_pile() || self.board.piles.len() > MOST_PILES {
            return false;
        }
        let mut piles = self.board.piles.to_vec();
        winning_move.inspect(|chosen| piles[chosen.pile] = chosen.leaves);
        piles.retain(|&size| size >= self.board.takes(0).smallest());
        piles.iter().all(|size| piles.iter().filter(|&other| other == size).count() % 2 == 0)
    }

    /// None if the winner has no further move to make.
    fn strategy(&self, best: Take) -> Option<String> {
        let language = self.language;
        let winning = self.solved.status == Status::Win;
        if self.length.is_some_and(|length| length <= 1 + u64::from(winning))
            || (winning && self.is_last(best))
        {
            return None;
        }
        if let Some(modulus) = self.classic_modulus() {
            return Some(say!(
                language,
                if winning { "strategy-classic-win" } else { "strategy-classic-loss" },
                modulus = modulus
            ));
        }
        if self.can_copy(winning.then_some(best)) {
            return Some(say!(language, if winning { "strategy-copy-win" } else { "strategy-copy-loss" }));
        }
        let goal = match (self.one_pile(), self.is_misere()) {
            (true, misere) => say!(language, "goal-one-pile", value = u64::from(misere)),
            (false, false) => say!(language, "goal-normal"),
            (false, true) => say!(language, "goal-misere"),
        };
        let mut text = paragraph();
        add!(text, said!(language, if winning { "strategy-win" } else { "strategy-loss" }, goal = goal));
        if let Takes::Range { min: 1, max: Some(max) } = *self.board.takes(self.focus)
            && self.solved.method == Method::Congruence
            && self.board.rules.take_from_one_up()
        {
            let id = if self.board.rules.differ_by_pile() {
                "strategy-pairing-per-pile"
            } else {
                "strategy-pairing"
            };
            add!(text, " ", said!(language, id, modulus = max + 1));
        }
        Some(text)
    }
}
