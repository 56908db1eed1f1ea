//! `bachet ask`: one route, with no server.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use crate::api::{Attempt, BODY_BYTES, Call, Format, ROUTES, Reply, pairs, too_large};
use crate::budget::Lane;
use crate::error::{Code, Error, Result, excerpt};
use crate::solve::Cache;
use crate::text::language::phrase;
use crate::wire::problem::Problem;

/// Only one request uses it, but a class or a game comes back to the same tables.
const CACHE_BYTES: u64 = 256 << 20;

pub fn run(route: &str, fields: &[String], output: Option<&Path>) -> ExitCode {
    let Reply { format, mut body } = match ask(route, fields) {
        Ok(reply) => reply,
        Err(error) => return fail(serde_json::to_string(&Problem::from(&error)).unwrap_or_default()),
    };
    if format == Format::Json {
        body.push(b'\n');
    }
    let written = match output {
        Some(path) => fs::write(path, body),
        None => io::stdout().write_all(&body).and_then(|()| io::stdout().flush()),
    };
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            fail(format_args!("bachet: cannot write the reply: {error}"))
        }
        _ => ExitCode::SUCCESS,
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
    let mut files = Vec::new();
    for field in fields {
        match field.split_once('=') {
            _ if field == "-" && call.body.is_none() => call.body = Some(read("-", Ok(io::stdin()))?),
            _ if field.starts_with('@') && call.body.is_none() => call.body = Some(read_file(&field[1..])?),
            Some((name, value)) if value.starts_with('@') => files.push((name, read_file(&value[1..])?)),
            Some((name, value)) => call.query.push((name.to_owned(), value.to_owned())),
            None => return Err(Error::invalid(excerpt(field), phrase!("need-argument"))),
        }
    }
    if let Some(&(name, _)) = files.first() {
        if call.body.is_some() {
            return Err(Error::invalid(excerpt(name), phrase!("body-and-files")));
        }
        let (boundary, form) = as_form(&files);
        call.boundary = Some(boundary);
        call.body = Some(form);
    }
    if call.body.as_ref().is_some_and(|body| body.len() > BODY_BYTES) {
        return Err(too_large());
    }
    Attempt::climbing(route, &call, &Cache::new(CACHE_BYTES), Lane::Heavy)
}

fn read_file(path: &str) -> Result<Vec<u8>> {
    read(path, File::open(path))
}

/// No further than it takes to see that it is too long.
fn read(name: &str, source: io::Result<impl Read>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.and_then(|source| source.take(BODY_BYTES as u64 + 1).read_to_end(&mut bytes)).map_err(
        |error| {
            Error::malformed(phrase!("cannot-read-file", name = name))
                .hinting(format!("The system says: {error}."))
        },
    )?;
    Ok(bytes)
}

/// The boundary and the body that `curl -F name=@file` would send.
fn as_form(files: &[(&str, Vec<u8>)]) -> (String, Vec<u8>) {
    // No file holds its own digest.
    let digest = files.iter().fold(Sha256::new(), |digest, (_, bytes)| digest.chain_update(bytes));
    let boundary = HEXLOWER.encode(&digest.finalize());
    let mut form = Vec::new();
    for (name, bytes) in files {
        form.extend(
            format!("--{boundary}\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n").bytes(),
        );
        form.extend(bytes);
        form.extend(b"\r\n");
    }
    form.extend(format!("--{boundary}--\r\n").bytes());
    (boundary, form)
}
