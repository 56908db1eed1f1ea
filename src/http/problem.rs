//! Errors as HTTP responses.

use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse};

use super::negotiation;
use crate::error::{Code, Error};
use crate::text::language::phrase;
use crate::wire::problem::{MEDIA_TYPE, Problem};

const RETRY_SECONDS: &str = "1";

pub fn response(error: Error, request: &HttpRequest) -> HttpResponse {
    let error = error.told_in(negotiation::language_without_the_body(request));
    let problem = Problem::from(&error);
    let mut response = HttpResponse::build(
        StatusCode::from_u16(problem.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR),
    );
    if error.code == Code::Busy {
        response.insert_header((header::RETRY_AFTER, RETRY_SECONDS));
    }
    response.content_type(MEDIA_TYPE).json(problem)
}

pub async fn not_found(request: HttpRequest) -> HttpResponse {
    response(
        Error::new(Code::NotFound, phrase!("problem-not-found")).hinting("The routes are listed at /docs."),
        &request,
    )
}

pub fn method_not_allowed(allow: &str, request: &HttpRequest) -> HttpResponse {
    let mut response = response(
        Error::new(Code::MethodNotAllowed, phrase!("problem-method-not-allowed"))
            .hinting(format!("It takes only {allow}.")),
        request,
    );
    if let Ok(allow) = HeaderValue::from_str(allow) {
        response.headers_mut().insert(header::ALLOW, allow);
    }
    response
}
