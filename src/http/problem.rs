//! Errors as HTTP responses.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};

use crate::api::problem::{MEDIA_TYPE, Problem};
use crate::error::{Code, Error};

const RETRY_SECONDS: &str = "1";

pub fn response(error: &Error) -> HttpResponse {
    let problem = Problem::from(error);
    let mut response = HttpResponse::build(
        StatusCode::from_u16(problem.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR),
    );
    if error.code == Code::Busy {
        response.insert_header((header::RETRY_AFTER, RETRY_SECONDS));
    }
    response.content_type(MEDIA_TYPE).json(problem)
}

pub async fn not_found() -> HttpResponse {
    response(&Error::new(Code::NotFound, "There is nothing at this path. The routes are listed at /docs."))
}

pub fn method_not_allowed(allow: &str) -> HttpResponse {
    let mut response =
        response(&Error::new(Code::MethodNotAllowed, format!("This route takes only {allow}.")));
    if let Ok(allow) = HeaderValue::from_str(allow) {
        response.headers_mut().insert(header::ALLOW, allow);
    }
    response
}
