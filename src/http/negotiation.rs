//! What the headers of a request say about its body and about the reply that it wants.

use actix_web::http::header::{self, Accept, AcceptEncoding, AcceptLanguage, Encoding, Header, Quality};
use actix_web::{HttpMessage, HttpRequest};

use crate::api::{Call, Route, likely_language, pairs};
use crate::text::language::Language;

pub fn call(route: &Route, request: &HttpRequest, body: Option<Vec<u8>>) -> Call {
    let type_parameter = |name: &str| Some(request.mime_type().ok()??.get_param(name)?.to_string());
    let encoding =
        request.headers().get(header::CONTENT_ENCODING).and_then(|encoding| encoding.to_str().ok());
    // Most callers accept anything, and parsing that costs a part of a simple request.
    let is_choosy = request.headers().get_all(header::ACCEPT).any(|accepted| accepted != "*/*");
    let accept = (is_choosy && route.formats.len() > 1).then(|| Accept::parse(request).ok()).flatten();
    let ranges = accept.map_or_else(Vec::new, |accept| accept.0);
    // `q=0` means "not this one".
    let (refused, accepted): (Vec<_>, Vec<_>) =
        ranges.into_iter().partition(|range| range.quality == Quality::ZERO);
    Call {
        query: pairs(request.query_string()),
        is_gzipped: encoding.is_some_and(|encoding| encoding.to_ascii_lowercase().ends_with("gzip")),
        charset: body.as_ref().and_then(|_| type_parameter("charset")),
        boundary: body.as_ref().and_then(|_| type_parameter("boundary")),
        body,
        refused_types: refused.iter().map(|range| range.item.essence_str().to_owned()).collect(),
        media_types: Accept(accepted).ranked().iter().map(|range| range.essence_str().to_owned()).collect(),
        language: language(request),
    }
}

pub fn accepts_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    request.headers().contains_key(header::ACCEPT_ENCODING)
        && AcceptEncoding::parse(request)
            .is_ok_and(|accepted| accepted.negotiate(offered.iter()) == Some(Encoding::gzip()))
}

pub fn accepts_html(request: &HttpRequest) -> bool {
    Accept::parse(request).is_ok_and(|accept| {
        accept.iter().any(|range| range.item.essence_str() == "text/html" && range.quality > Quality::ZERO)
    })
}

pub fn language_without_the_body(request: &HttpRequest) -> &'static Language {
    likely_language(&Call {
        query: pairs(request.query_string()),
        language: language(request),
        ..Call::default()
    })
}

fn language(request: &HttpRequest) -> Option<&'static Language> {
    request.headers().get(header::ACCEPT_LANGUAGE)?;
    let mut accepted = AcceptLanguage::parse(request).ok()?;
    accepted.retain(|item| item.quality > Quality::ZERO);
    accepted.ranked().iter().find_map(|preference| {
        preference.item().map_or(Some(Language::english()), |tag| Language::with_code(tag.primary_language()))
    })
}
