//! The server: routing, back-pressure, errors as HTTP, logs and metrics.

mod api;
mod cors;
mod files;
mod lanes;
pub mod logging;
mod metrics;
mod negotiation;
mod observe;
mod pages;
#[cfg(feature = "internals")]
pub mod probe;
mod problem;
mod tags;
mod transfer;

use std::io;
use std::sync::Arc;

use actix_web::http::Method;
use actix_web::middleware::{Condition, from_fn};
use actix_web::{App, FromRequest, Handler, HttpServer, Resource, Responder, web};

use crate::api::ROUTES;
use crate::http::logging::LostLines;
use crate::solve::Cache;

/// Short work is soon done, so much of it may wait.
const SHORT_QUEUE: usize = 1_024;

pub struct Settings {
    pub host: String,
    pub port: u16,
    pub workers: usize,
    pub heavy_workers: usize,
    pub heavy_queue: usize,
    pub cache_bytes: u64,
    pub cors_origins: Vec<String>,
    pub lost_lines: LostLines,
}

/// What all request threads share.
struct State {
    cache: Arc<Cache>,
    short: lanes::Queue,
    heavy: lanes::Queue,
    lost_lines: LostLines,
    transfers: transfer::Transfers,
    metrics: metrics::Metrics,
}

impl State {
    fn new(cache_bytes: u64, heavy_workers: usize, heavy_queue: usize, lost_lines: LostLines) -> Self {
        Self {
            cache: Arc::new(Cache::new(cache_bytes)),
            short: lanes::Queue::new(heavy_workers, SHORT_QUEUE),
            heavy: lanes::Queue::new(heavy_workers, heavy_queue),
            lost_lines,
            transfers: transfer::Transfers::default(),
            metrics: metrics::Metrics::new(),
        }
    }
}

/// Serves until SIGTERM or SIGINT, and then finishes the requests in flight.
pub async fn serve(settings: Settings) -> io::Result<()> {
    let state = web::Data::new(State::new(
        settings.cache_bytes,
        settings.heavy_workers,
        settings.heavy_queue,
        settings.lost_lines,
    ));
    let origins = settings.cors_origins;
    let app = move || {
        App::new()
            .app_data(state.clone())
            .configure(routes)
            .default_service(web::to(pages::unknown))
            .wrap(Condition::new(!origins.is_empty(), cors::allowing(&origins)))
            .wrap(Condition::new(!origins.is_empty(), cors::refusals_as_problems()))
            .wrap(from_fn(transfer::hold_chunked_body))
            .wrap(from_fn(observe::log_and_count))
    };
    let server = HttpServer::new(app)
        // A caller that hangs up gives up its place in the queue.
        .h1_allow_half_closed(false)
        .workers(settings.workers)
        .tcp_nodelay(true)
        .shutdown_signal(stop_signal()?)
        .bind((settings.host, settings.port))?;
    for address in server.addrs() {
        tracing::info!(url = %format_args!("http://{address}"), "listening");
    }
    server.run().await
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use actix_web::rt::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(std::future::poll_fn(move |context| match terminate.poll_recv(context) {
        std::task::Poll::Pending => interrupt.poll_recv(context).map(drop),
        ready => ready.map(drop),
    }))
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = actix_web::rt::signal::ctrl_c().await })
}

fn routes(config: &mut web::ServiceConfig) {
    for (route, slash) in
        ["", "/"].into_iter().flat_map(|slash| ROUTES.iter().map(move |route| (route, slash)))
    {
        let handler = move |request, payload, state| api::handle(route, request, payload, state);
        config.service(resource(&[route.path, slash].concat(), route.has_get(), true, handler));
    }
    config
        .service(page("/healthz", pages::health))
        .service(page("/metrics", pages::metrics))
        .service(page("/openapi.json", pages::openapi))
        .service(page("/healthz/", pages::health))
        .service(page("/", pages::root))
        .service(page("/app", pages::app))
        .service(page("/app/", async |request| pages::redirect(&request, "../app")))
        .service(page("/app/words/{language}.json", pages::words))
        .service(page("/app/{file:.*}", pages::app_file))
        .service(page("/docs", async |request| pages::redirect(&request, "docs/")))
        .service(page("/docs/{file:.*}", pages::docs));
}

fn page<Arguments: FromRequest + 'static>(
    path: &str,
    handler: impl Handler<Arguments, Output: Responder + 'static>,
) -> Resource {
    resource(path, true, false, handler)
}

fn resource<Arguments: FromRequest + 'static>(
    path: &str,
    get: bool,
    post: bool,
    handler: impl Handler<Arguments, Output: Responder + 'static>,
) -> Resource {
    let offered = [(Method::GET, get), (Method::HEAD, get), (Method::POST, post)];
    let methods: Vec<Method> =
        offered.into_iter().filter_map(|(method, offered)| offered.then_some(method)).collect();
    let allow = methods.iter().map(Method::as_str).collect::<Vec<_>>().join(", ");
    let refuse = move |request| std::future::ready(problem::method_not_allowed(&allow, &request));
    let resource = web::resource(path).default_service(web::to(refuse));
    methods
        .into_iter()
        .fold(resource, |resource, method| resource.route(web::method(method).to(handler.clone())))
}
