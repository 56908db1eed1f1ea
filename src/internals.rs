//! For this repository's own tests, benchmarks and fuzzers. Any release may change it.

use crate::api::{Attempt, Call, ROUTES, Reply, Route, pairs};
use crate::budget::Lane;
pub use crate::budget::abandon::{Caller, checkpoint, watch_checkpoints};
pub use crate::error::Code;
use crate::error::Error;
pub use crate::game::Fuel;
use crate::game::{Convention, Rules, State};
use crate::games::described::Described;
pub use crate::games::octal::Kernel;
use crate::games::octal::Octal;
pub use crate::games::subtraction::tables::labelling::label;
pub use crate::graph::misere::probe as quotients;
pub use crate::http::probe as server;
use crate::solve::Cache;
pub use crate::solve::probe as rulings;
use crate::text::language::{Argument, Language};
pub use crate::theory::probe as prover;
use crate::wire::problem::Problem;

/// The `/v1` routes without the network.
pub struct Service(Cache);

impl Service {
    pub fn new(cache_bytes: u64) -> Self {
        Self(Cache::new(cache_bytes))
    }

    /// The status and body of the reply to a GET or, with a body, a POST. It climbs the lanes as the server does.
    pub fn call(&self, target: &str, body: Option<&[u8]>) -> (u16, Vec<u8>) {
        let (route, call) = route_and_call(target, body);
        status_and_body(Attempt::climbing(route, &call, &self.0, Lane::Quick))
    }

    /// The same, but 503 for what a request thread would hand on.
    pub fn call_if_quick(&self, target: &str, body: Option<&[u8]>) -> (u16, Vec<u8>) {
        self.call_in(Lane::Quick, target, body)
    }

    /// The same, but 503 for what would wait behind heavy work.
    pub fn call_if_short(&self, target: &str, body: Option<&[u8]>) -> (u16, Vec<u8>) {
        self.call_in(Lane::Short, target, body)
    }

    fn call_in(&self, lane: Lane, target: &str, body: Option<&[u8]>) -> (u16, Vec<u8>) {
        let (route, call) = route_and_call(target, body);
        match Attempt::of(route, &call, &self.0, lane) {
            Attempt::Ended(ended) => status_and_body(ended.reply),
            Attempt::MovesOn { .. } => (503, Vec::new()),
        }
    }
}

fn route_and_call(target: &str, body: Option<&[u8]>) -> (&'static Route, Call) {
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let route = ROUTES.iter().find(|route| route.path == path).expect("a route under /v1");
    (route, Call { query: pairs(query), body: body.map(<[u8]>::to_vec), ..Call::default() })
}

fn status_and_body(reply: Result<Reply, Error>) -> (u16, Vec<u8>) {
    match reply.map_err(|error| Problem::from(&error)) {
        Ok(reply) => (200, reply.body),
        Err(problem) => (problem.status, serde_json::to_vec(&problem).expect("a problem is JSON")),
    }
}

/// One message of a language file.
pub fn message(code: &str, id: &str, arguments: &[(&'static str, String)]) -> String {
    let arguments: Vec<_> = arguments.iter().map(|(name, text)| (*name, text as &dyn Argument)).collect();
    Language::with_code(code).expect("a language").render(id, &arguments)
}

/// The rules of a description on so many piles, without solving it. None if it has a mistake.
pub fn rules_in_words(code: &str, ruleset: &str, piles: usize) -> Option<String> {
    let game = Described::new(ruleset).ok()?.into();
    Some(crate::explain::rules(Language::with_code(code)?, &game, &vec![0; piles], Convention::Normal, 0))
}

/// No digits stand for Grundy's game.
fn octal(digits: &[u8]) -> Octal {
    if digits.is_empty() { Octal::grundys_game() } else { Octal::named("", digits) }
}

/// The count by which a search is known to be hopeless.
pub fn octal_reaches_at_least(digits: &[u8], piles: &[u64]) -> u64 {
    octal(digits).reaches_at_least(&State { piles: piles.to_vec(), memory: Vec::new() })
}

/// The values up to `largest`, or up to the proof of a period, with its start and length.
pub fn label_octal(
    digits: &[u8],
    kernel: Kernel,
    largest: u64,
    seeks_period: bool,
) -> (Vec<u16>, Option<(u64, u64)>) {
    let table = octal(digits).label_by(kernel, largest, seeks_period, &Fuel::new(u64::MAX));
    (table.values, table.period.map(|period| (period.start, period.length)))
}
