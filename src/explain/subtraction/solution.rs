//! The worked solution of a position, step by step.

use super::lone_pile::LonePile;
use super::writer::{NUMBERS_SHOWN, Writer};
use super::{values, wording};
use crate::explain::phrases::{add_numbers, paragraph};
use crate::explain::{Step, digit_sum};
use crate::game::Status;
use crate::games::subtraction::{Take, Takes};
use crate::solve::{BestPlay, Method, Valuation};
use crate::text::language::{Language, add, said, say};

const MOST_STEPS: usize = 11;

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
    let mut steps = Vec::with_capacity(MOST_STEPS);
    steps.push(rules);
    let mut add = |kind, text: Option<String>| steps.extend(text.map(|text| Step { kind, text }));
    if let Some(modulus) = writer.classic_modulus() {
        add("theory", Some(writer.classic_idea(modulus)));
        add("values", Some(writer.classic_division(modulus)));
    } else if writer.one_pile() {
        writer.by_losing_sizes(&mut add);
    } else {
        writer.by_values(&mut add);
    }
    add("move", Some(writer.best_move(best) + &writer.ending(best)));
    add("strategy", writer.strategy(best));
    add("theory", Some(writer.names()));
    steps
}

impl Writer<'_> {
    fn classic_idea(&self, modulus: u64) -> String {
        let first = u64::from(self.is_misere());
        let losing = |text: &mut String| {
            add_numbers((0..5).map_while(|times| modulus.checked_mul(times)?.checked_add(first)), 5, text);
        };
        let why = if self.is_misere() { "why-classic-misere" } else { "why-classic" };
        let mut text = paragraph();
        add!(text, said!(self.language, "lead-classic", modulus = modulus, losing = losing));
        add!(text, "\n", said!(self.language, why, modulus = modulus));
        text
    }

    fn classic_division(&self, modulus: u64) -> String {
        let size = self.board.piles[0];
        say!(
            self.language,
            if self.solved.status == Status::Win { "values-classic-win" } else { "values-classic-loss" },
            division = values::divided(size, modulus),
            congruence = values::congruence(size, modulus),
            losing = u64::from(self.is_misere())
        )
    }

    fn by_losing_sizes(&self, add: &mut impl FnMut(&'static str, Option<String>)) {
        let table = self.solved.table(0);
        let pile = LonePile {
            language: self.language,
            takes: &self.board.takes(0),
            convention: self.board.convention,
            value: &|size| table.value(size).0,
            known_to: table.known_to.unwrap_or(0),
            period: table.period,
            congruence: table.congruence(),
        };
        add("theory", Some(pile.lead()));
        add("levels", pile.congruence.is_none().then(|| pile.by_hand()));
        add("theory", pile.why());
        add("values", Some(pile.working(self.board.piles[0])));
    }

    fn by_values(&self, add: &mut impl FnMut(&'static str, Option<String>)) {
        let language = self.language;
        let is_nim = !self.board.rules.differ_by_pile() && *self.board.takes(0) == Takes::NIM;
        let mut lead = say!(language, if is_nim { "lead-nim" } else { "lead-values" });
        if self.is_misere() {
            add!(lead, " ", said!(language, "lead-until-the-end"));
        }
        add("theory", Some(lead));
        add("theory", Some(self.theory()));
        add("values", values::labels(self));
        add("period", values::period(self));
        add("values", Some(values::of_the_piles(self)));
        add(
            "digit_sum",
            Some(digit_sum::columns(language, self.solved.values, &self.shown, self.board.convention)),
        );
        add("misere", self.is_misere().then(|| self.misere()));
    }

    fn divides(&self, pile: usize) -> bool {
        self.solved.table(pile).congruence().is_some_and(|formula| formula.modulus().is_some())
    }

    /// The theory's own words, for just what was used.
    fn names(&self) -> String {
        let id = match self.solved.method {
            Method::Graph => "names-graph",
            _ if self.divides(self.focus) => "names-congruence",
            _ => "names-kernel",
        };
        let mut text = paragraph();
        add!(text, said!(self.language, "names-positions"), " ", said!(self.language, id));
        text
    }

    fn theory(&self) -> String {
        let language = self.language;
        let mut text = paragraph();
        let how = match self.solved.method {
            Method::Graph => say!(language, "theory-graph"),
            _ => values::why_congruent(language, self.board.rules),
        };
        add!(text, said!(language, "idea-value"), " ", how);
        if self.divides(self.focus) {
            add!(text, "\n", said!(language, "idea-congruence"));
        }
        text
    }

    fn misere(&self) -> String {
        let language = self.language;
        let tally = self.solved.tally;
        let wins = self.solved.status == Status::Win;
        let sum = tally.digit_sum.0;
        let case = say!(language, if tally.large == 0 { "misere-all-small" } else { "misere-some-large" });
        let verdict = say!(language, if wins { "misere-sum-win" } else { "digit-sum-loss" }, sum = sum);
        format!("{}\n{case} {verdict}", say!(language, "misere-many-piles"))
    }

    fn best_move(&self, best: Take) -> String {
        let language = self.language;
        let solved = self.solved;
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
                    division = values::divided(best.leaves, modulus)
                )
            }
            (Status::Win, ..) if self.one_pile() => {
                say!(language, "move-one-pile", action = action, leaves = best.leaves)
            }
            (Status::Win, ..) => {
                let old = solved.values[best.pile].0;
                let sum = solved.tally.digit_sum.0;
                let id = if sum ^ old ^ value == 0 { "move-by-digit-sum" } else { "move-to-small-values" };
                let pile = best.pile_number();
                let leaves = best.leaves;
                let others = old ^ sum;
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
            (true, _) => say!(language, "goal-one-pile"),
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
