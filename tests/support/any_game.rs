//! A plain solver for any game: list every position, and settle them round by round. It shares no code with `src/`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

/// The piles and the memory.
pub type State = (Vec<i64>, Vec<i64>);
/// The status of the player to move, and the length unless it is a draw.
pub type Verdict = (&'static str, Option<u64>);

pub enum Turn {
    /// With the status of the player to move.
    Ended(&'static str),
    Moves(BTreeSet<State>),
}

pub struct Solution {
    pub moves: BTreeMap<State, Vec<State>>,
    settled: BTreeMap<State, Verdict>,
}

impl Solution {
    /// None if there are more than `most` positions, or `turn` gives None.
    pub fn of(
        starts: &[State],
        misere: bool,
        most: usize,
        mut turn: impl FnMut(&State) -> Option<Turn>,
    ) -> Option<Self> {
        let (mut moves, mut settled, mut waiting) = (BTreeMap::new(), BTreeMap::new(), starts.to_vec());
        while let Some(state) = waiting.pop() {
            if moves.contains_key(&state) {
                continue;
            }
            let (next, end) = match turn(&state).filter(|_| moves.len() < most)? {
                Turn::Ended(status) => (Vec::new(), Some(status)),
                Turn::Moves(next) if next.is_empty() => {
                    (Vec::new(), Some(if misere { "win" } else { "loss" }))
                }
                Turn::Moves(next) => (Vec::from_iter(next), None),
            };
            settled.extend(end.map(|status| (state.clone(), (status, (status != "draw").then_some(0)))));
            waiting.extend(next.iter().cloned());
            moves.insert(state, next);
        }
        for length in 1.. {
            let status = |state: &State| settled.get(state).map(|verdict: &Verdict| verdict.0);
            let open = moves.iter().filter(|(state, _)| status(state).is_none());
            let verdict = |(state, next): (&State, &Vec<State>)| {
                let wins = next.iter().any(|next| status(next) == Some("loss"));
                let loses = next.iter().all(|next| status(next) == Some("win"));
                (wins || loses).then(|| (state.clone(), (if wins { "win" } else { "loss" }, Some(length))))
            };
            let round: Vec<_> = open.filter_map(verdict).collect();
            if round.is_empty() {
                break;
            }
            settled.extend(round);
        }
        Some(Self { moves, settled })
    }

    pub fn verdict(&self, state: &State) -> Verdict {
        self.settled.get(state).copied().unwrap_or(("draw", None))
    }

    pub fn winning_moves(&self, state: &State) -> Vec<&State> {
        self.moves[state].iter().filter(|next| self.verdict(next).0 == "loss").collect()
    }

    /// The fields of `/v1/analyze` that theory fixes.
    pub fn analysis(&self, state: &State) -> Value {
        let rank = |next: &&State| match self.verdict(next) {
            ("loss", length) => (0, length),
            (_, None) => (1, None),
            (_, length) => (2, length.map(|length| u64::MAX - length)),
        };
        let ((status, length), winning) = (self.verdict(state), self.winning_moves(state));
        json!({
            "status": status,
            "length": length,
            "game_over": self.moves[state].is_empty(),
            "best_move": self.moves[state].iter().min_by_key(rank).map(as_move),
            "winning_move_count": winning.len(),
            "winning_moves": winning.into_iter().map(as_move).collect::<Vec<_>>(),
            "winning_moves_complete": true,
        })
    }

    /// The same, but a lost position may have any move that holds out longest, such as `offered`.
    pub fn analysis_allowing(&self, state: &State, offered: &Value) -> Value {
        let mut analysis = self.analysis(state);
        let (status, length) = self.verdict(state);
        let is_as_long = |next: &State| self.verdict(next).1.map(|left| left + 1) == length;
        if status == "loss"
            && self.moves[state].iter().any(|next| as_move(next) == *offered && is_as_long(next))
        {
            analysis["best_move"] = offered.clone();
        }
        analysis
    }

    /// The `moves` of `/v1/moves`.
    pub fn rated_moves(&self, state: &State) -> Value {
        let rated = |next: &State| {
            let (status, length) = self.verdict(next);
            let outcome = match status {
                "win" => "loss",
                "loss" => "win",
                draw => draw,
            };
            crate::search::with(
                &as_move(next),
                json!({"wins": outcome == "win", "outcome": outcome, "length": length.map(|length| length + 1)}),
            )
        };
        self.moves[state].iter().map(rated).collect()
    }

    pub fn has_poor_move(&self, state: &State) -> bool {
        self.moves[state].iter().any(|next| self.verdict(next) == ("win", Some(1)))
    }
}

pub fn as_move((piles, memory): &State) -> Value {
    if memory.is_empty() { json!({"to": piles}) } else { json!({"to": piles, "memory": memory}) }
}

/// The members of `reply` that `like` has.
pub fn part_of(reply: &Value, like: &Value) -> Value {
    like.as_object().expect("an object").keys().map(|name| (name.clone(), reply[name].clone())).collect()
}
