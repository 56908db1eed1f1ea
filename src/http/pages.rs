//! The routes that are about the service rather than about games, and the page at `/app`.

use std::sync::Arc;

use actix_web::http::header::{self, HeaderValue};
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use include_dir::{Dir, include_dir};
use utoipa_swagger_ui::Config;

use super::{State, files, negotiation, problem};
use crate::api::openapi;
use crate::school::homework::repaired;
use crate::text::language::Language;

const JSON: &str = "application/json";
static APP: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/app");
const APP_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' blob:; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn health(request: HttpRequest) -> HttpResponse {
    const HEALTHY: &str = concat!(r#"{"status":"ok","version":""#, env!("CARGO_PKG_VERSION"), r#""}"#);
    files::serve(&request, JSON, HEALTHY.into()).await
}

pub async fn metrics(state: web::Data<State>) -> HttpResponse {
    HttpResponse::Ok()
        .content_type("text/plain; version=0.0.4; charset=utf-8")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .body(state.metrics.encode(&state))
}

pub async fn openapi(request: HttpRequest) -> HttpResponse {
    files::serve(&request, JSON, openapi::DOCUMENT.as_str().into()).await
}

pub async fn root(request: HttpRequest) -> HttpResponse {
    let mut response = redirect(&request, if negotiation::accepts_html(&request) { "app" } else { "docs" });
    response.headers_mut().insert(header::VARY, HeaderValue::from_static("Accept"));
    response
}

/// `to` is relative, so that it holds behind a proxy's prefix.
pub fn redirect(request: &HttpRequest, to: &str) -> HttpResponse {
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    HttpResponse::Found().insert_header((header::LOCATION, format!("{to}{query}"))).finish()
}

/// A mail filter may encode the `#` of a pupil's link, and the signs after it.
pub async fn unknown(request: HttpRequest) -> HttpResponse {
    let Some(fragment) = request.uri().path().strip_prefix("/app%23") else {
        return problem::not_found(request).await;
    };
    redirect(&request, &format!("app#{}", repaired(fragment)))
}

pub async fn docs(request: HttpRequest, file: web::Path<String>) -> HttpResponse {
    // By default the page sends the document's address to an outside validator.
    let config =
        Config::from("../openapi.json").validator_url("none").use_base_layout().try_it_out_enabled(true);
    match utoipa_swagger_ui::serve(&file, Arc::new(config)).ok().flatten() {
        Some(file) => files::serve(&request, &file.content_type, Bytes::from_owner(file.bytes)).await,
        None => problem::not_found(request).await,
    }
}

pub async fn app(request: HttpRequest) -> HttpResponse {
    let mut response =
        files::serve(&request, "text/html; charset=utf-8", include_str!("../../web/index.html").into()).await;
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(APP_POLICY));
    response.headers_mut().insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    response
}

pub async fn app_file(request: HttpRequest, path: web::Path<String>) -> HttpResponse {
    let content_type = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    match APP.get_file(&*path) {
        Some(file) => files::serve(&request, content_type, file.contents().into()).await,
        None => problem::not_found(request).await,
    }
}

pub async fn words(request: HttpRequest, code: web::Path<String>) -> HttpResponse {
    let Some(language) = Language::with_code(&code) else { return problem::not_found(request).await };
    let languages: Vec<_> = Language::all()
        .iter()
        .map(|language| [language.code.to_owned(), language.render("language-name", &[])])
        .collect();
    files::serve(
        &request,
        JSON,
        serde_json::json!({"languages": languages, "words": language.page_words()}).to_string().into(),
    )
    .await
}
