//! Serves what never changes while the program runs: tagged, and compressed once.

use std::sync::LazyLock;

use actix_web::http::header::{self, HeaderValue};
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use flate2::Compression;
use moka::sync::Cache;

use super::{negotiation, tags};
use crate::request::gzip;

/// Even a module of a few lines is worth it, since a page loads many.
const WORTH_PACKING: usize = 512;

static PACKED: LazyLock<Cache<HeaderValue, Bytes>> = LazyLock::new(|| Cache::new(1_000));

pub async fn serve(request: &HttpRequest, content_type: &str, mut bytes: Bytes) -> HttpResponse {
    let tag = tags::of(&bytes);
    let mut response = HttpResponse::Ok();
    response.insert_header((header::VARY, "Accept-Encoding"));
    // A browser asks each time, and so never mixes the files of two releases.
    if let Some(not_modified) = tags::if_known(request, &mut response, tag.clone(), "no-cache") {
        return not_modified;
    }
    if bytes.len() >= WORTH_PACKING && negotiation::accepts_gzip(request) {
        let plain = bytes.clone();
        let packed = match PACKED.get(&tag) {
            Some(packed) => Ok(packed),
            None => {
                web::block(move || {
                    PACKED.get_with(tag, || gzip::packed(&plain, Compression::default()).into())
                })
                .await
            }
        };
        if let Ok(packed) = packed {
            response.insert_header(header::ContentEncoding::Gzip);
            bytes = packed;
        }
    }
    response.content_type(content_type).insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff")).body(bytes)
}
