//! Entity tags, by which a caller who has a reply is spared a second copy.

use std::hash::BuildHasher;

use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use data_encoding::HEXLOWER;
use foldhash::quality::FixedState;

/// Weak, since it is the same whether the reply is compressed or not. Every replica gives the same.
pub fn of(body: &[u8]) -> HeaderValue {
    let mut tag = *b"W/\"0123456789abcdef\"";
    HEXLOWER.encode_mut(&FixedState::default().hash_one(body).to_be_bytes(), &mut tag[3..19]);
    HeaderValue::from_bytes(&tag).expect("hexadecimal digits")
}

/// Tags the reply to a GET. If the caller has it already, this is the whole response.
pub fn if_known(
    request: &HttpRequest,
    response: &mut HttpResponseBuilder,
    tag: HeaderValue,
    cache_control: &'static str,
) -> Option<HttpResponse> {
    if request.method() == Method::POST {
        return None;
    }
    let mut known = request
        .headers()
        .get_all(header::IF_NONE_MATCH)
        .flat_map(|tags| tags.to_str().unwrap_or("").split(','))
        .map(str::trim);
    let is_known =
        known.any(|known| known == "*" || known.trim_start_matches("W/").as_bytes() == &tag.as_bytes()[2..]);
    response
        .insert_header((header::ETAG, tag))
        .insert_header((header::CACHE_CONTROL, HeaderValue::from_static(cache_control)));
    is_known.then(|| response.status(StatusCode::NOT_MODIFIED).finish())
}
