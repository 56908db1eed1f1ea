//! The server: routing, back-pressure, errors as HTTP, logs and metrics.

pub mod api;
mod cors;
mod metrics;
mod observe;
mod pages;
mod pool;
mod problem;
mod transfer;

use std::io;
use std::sync::Arc;

use actix_web::http::Method;
use actix_web::middleware::{Condition, from_fn};
use actix_web::{App, FromRequest, Handler, HttpServer, Resource, Responder, web};

use crate::api::ROUTES;
use crate::solve::Cache;

pub struct Settings {
    pub host: String,
    pub port: u16,
    pub workers: usize,
    pub heavy_workers: usize,
    pub heavy_queue: usize,
    pub cache_bytes: u64,
    pub cors_origins: Vec<String>,
}

/// What all request threads share.
struct State {
    cache: Arc<Cache>,
    pool: pool::Pool,
    transfers: transfer::Transfers,
    metrics: metrics::Metrics,
}

impl State {
    fn new(cache_bytes: u64, heavy_workers: usize, heavy_queue: usize) -> io::Result<Self> {
        Ok(Self {
            cache: Arc::new(Cache::new(cache_bytes)),
            pool: pool::Pool::new(heavy_workers, heavy_queue)?,
            transfers: transfer::Transfers::new(),
            metrics: metrics::Metrics::new(),
        })
    }
}

/// Serves until a signal stops it. After SIGTERM it finishes the requests in flight.
pub async fn serve(settings: Settings) -> io::Result<()> {
    let state =
        web::Data::new(State::new(settings.cache_bytes, settings.heavy_workers, settings.heavy_queue)?);
    let origins = settings.cors_origins;
    let app = move || {
        App::new()
            .app_data(state.clone())
            .configure(routes)
            .default_service(web::to(problem::not_found))
            .wrap(Condition::new(!origins.is_empty(), cors::allowing(&origins)))
            .wrap(Condition::new(!origins.is_empty(), cors::refusals_as_problems()))
            .wrap(from_fn(observe::log_and_count))
    };
    let server = HttpServer::new(app)
        // A caller that hangs up gives up its place in the queue.
        .h1_allow_half_closed(false)
        .workers(settings.workers)
        .tcp_nodelay(true)
        .bind((settings.host, settings.port))?;
    for address in server.addrs() {
        tracing::info!(url = %format_args!("http://{address}"), "listening");
    }
    server.run().await
}

fn routes(config: &mut web::ServiceConfig) {
    for route in ROUTES {
        let handler = move |request, payload, state| api::handle(route, request, payload, state);
        config.service(resource(route.path, route.has_get(), true, handler));
    }
    config
        .service(page("/healthz", pages::health))
        .service(page("/metrics", pages::metrics))
        .service(page("/openapi.json", pages::openapi))
        .service(page("/", async || pages::redirect("/docs")))
        .service(page("/docs", async || pages::redirect("/docs/")))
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
    let refuse = move || std::future::ready(problem::method_not_allowed(&allow));
    let resource = web::resource(path).default_service(web::to(refuse));
    methods
        .into_iter()
        .fold(resource, |resource, method| resource.route(web::method(method).to(handler.clone())))
}
