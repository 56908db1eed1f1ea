//! Flags and subcommands.

mod allocator;
mod ask;

use std::error::Error;
use std::io::{ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use actix_web::http::Uri;
use clap::{Parser, Subcommand, value_parser};

use crate::api::openapi;
use crate::budget::effort;
use crate::http::logging::{Log, LogFormat};
use crate::http::{self, Settings};

const PORT_IS_TAKEN: &str = "\nAnother program has this port. If it is bachet, use the one that is already running. \
    If not, close that program, or choose another port, as in: bachet --port 8081";

/// Solves, explains, plays and grades take-away games over HTTP. RUST_LOG sets the log level.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The address to listen on
    #[arg(long, env = "BACHET_HOST", default_value = "127.0.0.1", global = true)]
    host: String,
    /// The port to listen on; 0 picks a free one
    #[arg(long, env = "BACHET_PORT", default_value = "8080", value_parser = port, global = true)]
    port: Port,
    /// Threads that take requests [default: one for each core]
    #[arg(long, env = "BACHET_WORKERS", value_parser = value_parser!(u16).range(1..=512))]
    workers: Option<u16>,
    /// Threads for heavy work, and as many again for short work [default: half the cores, at least 1 and at most 4]
    #[arg(long, env = "BACHET_HEAVY_WORKERS", value_parser = value_parser!(u16).range(1..=512))]
    heavy_workers: Option<u16>,
    /// Heavy requests that may wait; more are answered `busy`
    #[arg(long, env = "BACHET_HEAVY_QUEUE", default_value_t = 48, value_parser = value_parser!(u16).range(1..))]
    heavy_queue: u16,
    /// The size of the cache in MiB; 0 turns it off
    #[arg(long, env = "BACHET_CACHE_MB", default_value_t = 256)]
    cache_mb: u32,
    /// Multiplies the work budget and the sizes of tables and searches, and so the time and memory of a request
    #[arg(long, env = "BACHET_EFFORT", default_value_t = 1, value_parser = value_parser!(u16).range(1..=10_000), global = true)]
    effort: u16,
    /// An origin whose pages may call the service, such as https://example.org or https://*.example.org, or * for any.
    /// Repeat the flag, or separate several with commas
    #[arg(long, env = "BACHET_CORS_ORIGIN", value_delimiter = ',', value_parser = origin)]
    cors_origin: Vec<String>,
    /// The form of the log, which goes to standard output
    #[arg(long, env = "BACHET_LOG_FORMAT", default_value = "text", ignore_case = true)]
    log_format: LogFormat,
}

#[derive(Subcommand)]
enum Command {
    /// Run a /v1 route with no server, and print its reply
    Ask {
        /// Such as analyze or grade/sheet
        route: String,
        /// Fields as name=value or name=@file; or the whole body as @file, or as - from standard input
        #[arg(value_name = "NAME=VALUE")]
        fields: Vec<String>,
        /// Write the reply to this file. A refusal leaves the file as it is
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Print the OpenAPI document
    Openapi,
    /// Exit 0 if a server answers on this host and port
    Healthcheck,
}

#[derive(Clone, Copy)]
struct Port {
    number: u16,
    /// Kubernetes sets BACHET_PORT to an address if a service is named bachet.
    was_an_address: bool,
}

/// Runs the `bachet` program with this process's arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    effort::set(arguments.effort);
    let outcome = match arguments.command {
        Some(Command::Ask { route, fields, output }) => return ask::run(&route, &fields, output.as_deref()),
        Some(Command::Openapi) => {
            std::io::stdout().write_all(openapi::DOCUMENT.as_bytes()).map_err(Into::into)
        }
        Some(Command::Healthcheck) => healthcheck(&arguments.host, arguments.port.number),
        None => serve(arguments),
    };
    outcome.map_or_else(
        |error| {
            _ = writeln!(std::io::stderr(), "bachet: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn serve(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    allocator::return_freed_memory();
    let log = Log::begin(arguments.log_format);
    if arguments.port.was_an_address {
        tracing::warn!("BACHET_PORT holds an address, as Kubernetes sets it, and is ignored. Use --port.");
    }
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let place = format!("{}:{}", arguments.host, arguments.port.number);
    let settings = Settings {
        host: arguments.host,
        port: arguments.port.number,
        lost_lines: log.lost_lines.clone(),
        workers: arguments.workers.map_or(cores, usize::from),
        heavy_workers: arguments.heavy_workers.map_or((cores / 2).clamp(1, 4), usize::from),
        heavy_queue: arguments.heavy_queue.into(),
        cache_bytes: u64::from(arguments.cache_mb) << 20,
        cors_origins: arguments.cors_origin.into_iter().filter(|origin| !origin.is_empty()).collect(),
    };
    let served = actix_web::rt::System::new().block_on(http::serve(settings));
    log.end();
    served.map_err(|error| {
        let advice = if error.kind() == ErrorKind::AddrInUse { PORT_IS_TAKEN } else { "" };
        format!("cannot serve on {place}: {error}{advice}").into()
    })
}

fn port(text: &str) -> Result<Port, std::num::ParseIntError> {
    let was_an_address = text.contains("://");
    Ok(Port { number: if was_an_address { 8080 } else { text.parse()? }, was_an_address })
}

fn healthcheck(host: &str, port: u16) -> Result<(), Box<dyn Error>> {
    let url = match host {
        "0.0.0.0" => format!("http://127.0.0.1:{port}/healthz"),
        "::" => format!("http://[::1]:{port}/healthz"),
        _ if host.contains(':') => format!("http://[{host}]:{port}/healthz"),
        _ => format!("http://{host}:{port}/healthz"),
    };
    let agent = ureq::Agent::config_builder()
        .proxy(None)
        .timeout_global(Some(Duration::from_secs(3)))
        .build()
        .new_agent();
    agent.get(&url).call().map_err(|error| format!("no healthy server at {url}: {error}"))?;
    Ok(())
}

/// In the form that browsers send: lower case, and with no final slash.
fn origin(text: &str) -> Result<String, &'static str> {
    let origin = text.trim().trim_end_matches('/').to_lowercase();
    let is_origin = |uri: Uri| uri.scheme().is_some() && uri.path_and_query().is_none_or(|rest| rest == "/");
    let sample = origin.replacen("://*.", "://any.", 1);
    if origin.is_empty() || origin == "*" || !sample.contains('*') && sample.parse().is_ok_and(is_origin) {
        Ok(origin)
    } else {
        Err(
            "an origin is a scheme and a host, such as https://example.org, https://*.example.org or http://localhost:5173",
        )
    }
}
