//! The routes that are about the service rather than about games.

use std::sync::Arc;

use actix_web::http::header::{self, ContentType};
use actix_web::{HttpResponse, web};
use utoipa_swagger_ui::Config;

use super::{State, problem};
use crate::api::openapi;

pub async fn health() -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::json()).body(r#"{"status":"ok"}"#)
}

pub async fn metrics(state: web::Data<State>) -> HttpResponse {
    HttpResponse::Ok()
        .content_type("text/plain; version=0.0.4; charset=utf-8")
        .body(state.metrics.encode(state.cache.usage(), &state.pool))
}

pub async fn openapi() -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::json()).body(openapi::DOCUMENT.as_str())
}

pub fn redirect(to: &'static str) -> HttpResponse {
    HttpResponse::Found().insert_header((header::LOCATION, to)).finish()
}

pub async fn docs(file: web::Path<String>) -> HttpResponse {
    // By default the page sends the document's address to an outside validator.
    let config =
        Config::from("/openapi.json").validator_url("none").use_base_layout().try_it_out_enabled(true);
    match utoipa_swagger_ui::serve(&file, Arc::new(config)) {
        Ok(Some(file)) => HttpResponse::Ok().content_type(file.content_type).body(file.bytes),
        _ => problem::not_found().await,
    }
}
