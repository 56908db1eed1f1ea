//! Lets the pages of listed origins call the service.

use actix_cors::Cors;
use actix_web::dev::ServiceResponse;
use actix_web::http::{Method, StatusCode, header};
use actix_web::middleware::{ErrorHandlerResponse, ErrorHandlers};

use super::api::CACHE_STATUS;
use super::observe::REQUEST_ID;
use super::problem;
use crate::error::Error;
use crate::text::language::phrase;

const PREFLIGHT_SECONDS: usize = 3600;

pub fn allowing(origins: &[String]) -> Cors {
    let cors = Cors::default()
        .allowed_methods([Method::GET, Method::HEAD, Method::POST])
        .allow_any_header()
        .expose_headers([CACHE_STATUS, REQUEST_ID, header::RETRY_AFTER, header::ETAG])
        .max_age(PREFLIGHT_SECONDS);
    if origins.iter().any(|origin| origin == "*") {
        cors.allow_any_origin()
    } else {
        let origins = origins.to_vec();
        cors.allowed_origin_fn(move |origin, _| {
            origins.iter().any(|allowed| origin.to_str().is_ok_and(|origin| fits(origin, allowed)))
        })
    }
}

/// A star stands for one or more labels of a host's name.
fn fits(origin: &str, allowed: &str) -> bool {
    let Some((scheme, domain)) = allowed.split_once('*') else { return origin == allowed };
    let labels = origin.strip_prefix(scheme).and_then(|host| host.strip_suffix(domain));
    labels.is_some_and(|labels| {
        !labels.is_empty()
            && labels.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte))
    })
}

/// The CORS middleware refuses a preflight in plain text, and every error must be a problem.
pub fn refusals_as_problems<Body: 'static>() -> ErrorHandlers<Body> {
    ErrorHandlers::new().handler(StatusCode::BAD_REQUEST, |response: ServiceResponse<Body>| {
        let Some(refusal) = response.response().error() else {
            return Ok(ErrorHandlerResponse::Response(response.map_into_left_body()));
        };
        let error = Error::invalid("Origin", phrase!("origin-refused"))
            .hinting(format!("The cause is: {refusal}. --cors-origin sets the allowed origins."));
        let problem = problem::response(error, response.request());
        Ok(ErrorHandlerResponse::Response(response.into_response(problem).map_into_right_body()))
    })
}
