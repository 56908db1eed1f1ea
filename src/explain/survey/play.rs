//! How a start is won, move by move, as the exam's own solutions tell it.

use crate::explain::phrases::{capitalised, listed_within, one_of};
use crate::explain::ruleset::without_the_turn;
use crate::game::State;
use crate::games::Game;
use crate::games::described::model::Comparison;
use crate::solve::{Branch, Inequality, Strategy};
use crate::text::language::{Language, say};

const LIST_BYTES: usize = 400;

pub struct Teller<'a> {
    pub language: &'a Language,
    pub game: &'a Game,
    /// The first player, and the second.
    pub names: [String; 2],
}

impl Teller<'_> {
    pub fn play(&self, start: &State, strategy: &Strategy, is_poor_move: bool) -> String {
        let language = self.language;
        let [first, second] = &self.names;
        let lines = match &strategy.branches[..] {
            [Branch { reply: Some(reply), answer: Some((win, _)), .. }] if is_poor_move => {
                vec![say!(
                    language,
                    "play-poor",
                    first = first,
                    second = second,
                    reply = self.state(reply),
                    win = self.win(win)
                )]
            }
            [Branch { reply: None, answer: Some((win, true)), .. }] => {
                vec![say!(language, "play-wins", player = first, win = self.win(win))]
            }
            [Branch { reply: None, answer: Some((answer, _)), .. }, replies @ ..] => {
                let opening = say!(language, "play-moves", player = first, answer = self.state(answer));
                [vec![opening], self.replies(replies, [first, second])].concat()
            }
            replies => self.replies(replies, [second, first]),
        };
        let cut = strategy.is_cut.then(|| say!(language, "tree-cut"));
        let lines =
            [say!(language, "play-start", start = self.state(start))].into_iter().chain(lines).chain(cut);
        lines.map(capitalised).collect::<Vec<_>>().join("\n")
    }

    /// The loser's moves from one position, each followed by the branches below it.
    fn replies(&self, branches: &[Branch], [winner, loser]: [&String; 2]) -> Vec<String> {
        let language = self.language;
        let depth = branches.first().map_or(0, |branch| branch.depth);
        let subtrees: Vec<&[Branch]> = branches.chunk_by(|_, next| next.depth > depth).collect();
        let reply =
            |subtree: &[Branch]| subtree[0].reply.as_ref().map(|reply| self.state(reply)).unwrap_or_default();
        let win_at_once = |subtree: &&[Branch]| match &subtree[0].answer {
            Some((win, true)) => Some(format!("{} → {}", reply(subtree), self.state(win))),
            _ => None,
        };
        if let Some(wins) = subtrees.iter().map(win_at_once).collect::<Option<Vec<_>>>() {
            let wins = listed_within(wins, LIST_BYTES);
            return vec![capitalised(say!(
                language,
                "play-all-answered",
                loser = loser,
                winner = winner,
                wins = wins
            ))];
        }
        let all = one_of(language, subtrees.iter().map(|subtree| reply(subtree)).collect());
        let case = |subtree: &&[Branch]| match &subtree[0].answer {
            None => say!(language, "play-case-lost", reply = reply(subtree)),
            Some((win, true)) => {
                say!(language, "play-case-won", reply = reply(subtree), winner = winner, win = self.win(win))
            }
            Some((answer, _)) => {
                let answer = say!(
                    language,
                    "play-case",
                    reply = reply(subtree),
                    winner = winner,
                    answer = self.state(answer)
                );
                [vec![answer], self.replies(&subtree[1..], [winner, loser])].concat().join(" ")
            }
        };
        [capitalised(say!(language, "play-can-reach", loser = loser, replies = all))]
            .into_iter()
            .chain(subtrees.iter().map(case))
            .collect()
    }

    fn state(&self, state: &State) -> String {
        without_the_turn(self.game, state)
    }

    /// With the sum that shows the win, where a total decides: "(8, 56), and 8 + 56 = 64 ≥ 62".
    fn win(&self, state: &State) -> String {
        const MOST_ADDED: usize = 4;
        let total = state.piles.iter().copied().map(i128::from).sum::<i128>();
        let ends = self.game.description.iter().flat_map(|description| description.model.ends.first());
        let comparison = ends.filter_map(|end| end.bound_on_the_total()).find_map(|bound| match bound {
            (Comparison::AtLeast, goal) if total >= goal.into() => Some(format!("{total} ≥ {goal}")),
            (Comparison::AtMost, goal) if total <= goal.into() => Some(format!("{total} ≤ {goal}")),
            _ => None,
        });
        let terms = || state.piles.iter().map(u64::to_string).collect::<Vec<_>>().join(" + ");
        let reason = match (comparison, state.piles.len()) {
            (Some(comparison), 1) => comparison,
            (Some(comparison), 2..=MOST_ADDED) => format!("{} = {comparison}", terms()),
            _ => return self.state(state),
        };
        say!(self.language, "play-since", position = self.state(state), reason = reason)
    }

    /// `id` is a message about "8 + 4S ≥ 62" and "S ≥ 14".
    pub fn inequality(&self, id: &str, inequality: Inequality) -> String {
        let language = self.language;
        let Inequality { constant, factor, goal, grows } = inequality;
        let scaled = match (factor, grows) {
            (1, _) => "S".to_owned(),
            (_, true) => format!("{factor}S"),
            (_, false) => {
                say!(language, "term-quotient", dividend = "S".to_owned(), divisor = factor.to_string())
            }
        };
        let left = match (constant, factor) {
            (0, _) => scaled,
            (..0, _) => format!("{scaled} − {}", -constant),
            (_, 1) => format!("{scaled} + {constant}"),
            _ => format!("{constant} + {scaled}"),
        };
        let sign = if grows { '≥' } else { '≤' };
        let [first, second] = &self.names;
        let text = format!("{left} {sign} {goal}");
        let text = if grows || factor == 1 { text } else { say!(language, "rounding-down", text = text) };
        let solved = format!("S {sign} {}", inequality.bound());
        capitalised(say!(language, id, inequality = text, solved = solved, first = first, second = second))
    }
}
