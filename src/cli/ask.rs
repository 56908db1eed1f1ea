//! `bachet ask`: one route, with no server.

use std::io::{self, Read, Write};
use std::process::ExitCode;

use crate::api::{Attempt, BODY_BYTES, Call, Format, ROUTES, Reply, pairs, too_large};
use crate::budget::Lane;
use crate::error::{Code, Error, Result, excerpt};
use crate::solve::Cache;
use crate::text::language::phrase;
use crate::wire::problem::Problem;

/// Only one request uses it, but a class or a game comes back to the same tables.
const CACHE_BYTES: u64 = 256 << 20;

pub fn run(route: &str, fields: &[String]) -> ExitCode {
    match ask(route, fields) {
        Ok(Reply { format, body }) => {
            let end: &[u8] = if format == Format::Json { b"\n" } else { b"" };
            match io::stdout()
                .write_all(&body)
                .and_then(|()| io::stdout().write_all(end))
                .and_then(|()| io::stdout().flush())
            {
                Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                    fail(format_args!("bachet: cannot write the reply: {error}"))
                }
                _ => ExitCode::SUCCESS,
            }
        }
        Err(error) => fail(serde_json::to_string(&Problem::from(&error)).unwrap_or_default()),
    }
}

fn fail(report: impl std::fmt::Display) -> ExitCode {
    _ = writeln!(io::stderr(), "{report}");
    ExitCode::FAILURE
}

fn ask(target: &str, fields: &[String]) -> Result<Reply> {
    let (name, query) = target.split_once('?').unwrap_or((target, ""));
    let short = |path: &'_ str| path.trim_matches('/').trim_start_matches("v1/").to_owned();
    let Some(route) = ROUTES.iter().find(|route| short(route.path) == short(name)) else {
        let known: Vec<String> = ROUTES.iter().map(|route| short(route.path)).collect();
        return Err(Error::new(
            Code::NotFound,
            phrase!("no-such-route", name = excerpt(name), names = known.join(", ")),
        ));
    };
    let mut call = Call { query: pairs(query), ..Call::default() };
    for field in fields {
        match field.split_once('=') {
            Some((name, value)) => call.query.push((name.to_owned(), value.to_owned())),
            None if field == "-" && call.body.is_none() => call.body = Some(standard_input()?),
            None => {
                return Err(Error::invalid(excerpt(field), phrase!("need-argument")));
            }
        }
    }
    Attempt::climbing(route, &call, &Cache::new(CACHE_BYTES), Lane::Heavy)
}

fn standard_input() -> Result<Vec<u8>> {
    let mut body = Vec::new();
    let read = io::stdin().take(BODY_BYTES as u64 + 1).read_to_end(&mut body);
    read.map_err(|error| {
        Error::malformed(phrase!("problem-malformed-body")).hinting(format!("Standard input gives: {error}."))
    })?;
    if body.len() > BODY_BYTES { Err(too_large()) } else { Ok(body) }
}
