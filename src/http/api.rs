//! Runs a `/v1` route: at once if it is cheap, and else in the heavy lane.

use std::panic::{AssertUnwindSafe, catch_unwind};

use actix_web::http::Method;
use actix_web::http::header::{
    self, Accept, AcceptLanguage, Header, HeaderName, HeaderValue, Quality, QualityItem,
};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, web};

use super::{State, problem};
use crate::api::{Call, Reply, Route, pairs};
use crate::error::{Code, Error, Result};
use crate::language::Language;
use crate::solve::{Cache, Lane, Work};

pub const CACHE_STATUS: HeaderName = HeaderName::from_static("cache-status");

/// One run of a route.
pub struct Attempt {
    pub reply: Result<Reply>,
    used_graph_method: bool,
    missed_cache: bool,
}

impl Attempt {
    pub fn run(route: &Route, call: &Call, cache: &Cache, lane: Lane) -> Self {
        let mut work = Work::new(cache, lane);
        // A route changes nothing but its own `Work` and whole cache entries, so a panic harms no other.
        let reply = catch_unwind(AssertUnwindSafe(|| route.call(call, &mut work)));
        let reply = reply.unwrap_or_else(|_| {
            Err(Error::new(Code::Internal, "This request hit a bug. Please report it, with the request."))
        });
        Self { reply, used_graph_method: work.used_graph_method, missed_cache: work.missed_cache }
    }
}

pub(super) async fn handle(
    route: &'static Route,
    request: HttpRequest,
    payload: web::Payload,
    state: web::Data<State>,
) -> HttpResponse {
    let mut response =
        respond(route, &request, payload, &state).await.unwrap_or_else(|error| problem::response(&error));
    response.headers_mut().insert(header::VARY, HeaderValue::from_static(route.vary()));
    response
}

async fn respond(
    route: &'static Route,
    request: &HttpRequest,
    payload: web::Payload,
    state: &State,
) -> Result<HttpResponse> {
    let (body, room) = match *request.method() {
        Method::POST => Some(state.transfers.receive(request, payload).await?),
        _ => None,
    }
    .unzip();
    let call = Call {
        query: pairs(request.query_string()),
        boundary: body.as_ref().and_then(|_| type_parameter(request, "boundary")),
        refused_types: Vec::new(),
        charset: body.as_ref().and_then(|_| type_parameter(request, "charset")),
        body,
        media_types: if route.formats.len() > 1 { media_types(request) } else { Vec::new() },
        language: language(request),
    };

    let mut attempt = Attempt::run(route, &call, &state.cache, Lane::Quick);
    if attempt.reply.as_ref().is_err_and(|error| error.code == Code::TooHeavy) {
        let (cache, missed_before) = (state.cache.clone(), attempt.missed_cache);
        let job = move || {
            // The body counts against the memory limit for as long as the job holds it.
            let _room = room;
            Attempt::run(route, &call, &cache, Lane::Heavy)
        };
        attempt = state.pool.run(job).await?;
        attempt.missed_cache |= missed_before;
    }

    let reply = attempt.reply?;
    let mut response = HttpResponse::Ok();
    response.insert_header((header::CONTENT_TYPE, HeaderValue::from_static(reply.format.content_type())));
    response.insert_header((header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")));
    if attempt.used_graph_method {
        response.insert_header((
            CACHE_STATUS,
            HeaderValue::from_static(if attempt.missed_cache { "bachet; fwd=miss" } else { "bachet; hit" }),
        ));
    }
    Ok(response.body(state.transfers.send(reply.body)?))
}

fn type_parameter(request: &HttpRequest, name: &str) -> Option<String> {
    Some(request.mime_type().ok()??.get_param(name)?.to_string())
}

fn media_types(request: &HttpRequest) -> Vec<String> {
    let Ok(Accept(items)) = Accept::parse(request) else { return Vec::new() };
    Accept(acceptable(items)).ranked().iter().map(|media_type| media_type.essence_str().to_owned()).collect()
}

fn language(request: &HttpRequest) -> Option<&'static Language> {
    let ranked = AcceptLanguage(acceptable(AcceptLanguage::parse(request).ok()?.0)).ranked();
    ranked.iter().find_map(|preference| {
        preference.item().map_or(Some(Language::english()), |tag| Language::with_code(tag.primary_language()))
    })
}

/// `q=0` means "not this one".
fn acceptable<T>(mut items: Vec<QualityItem<T>>) -> Vec<QualityItem<T>> {
    items.retain(|item| item.quality > Quality::ZERO);
    items
}

#[cfg(test)]
mod tests {
    use actix_web::{App, test};

    use super::*;
    use crate::api::ROUTES;

    #[test]
    fn a_panic_in_either_lane_is_a_problem_reply_and_harms_no_other_request() {
        let panicking: &'static Route = Box::leak(Box::new(Route {
            answer: |request, work| {
                if request.fields.source_bytes() == 0 {
                    work.exert(u64::MAX)?;
                }
                panic!("a bug")
            },
            ..ROUTES[0]
        }));
        actix_web::rt::System::new().block_on(async {
            let app = App::new()
                .app_data(web::Data::new(State::new(0, 1, 1).expect("threads")))
                .route(
                    "/bug",
                    web::get().to(move |request, payload, state| handle(panicking, request, payload, state)),
                )
                .configure(crate::http::routes);
            let app = test::init_service(app).await;
            for (uri, status, content_type) in [
                ("/bug?piles=1", 500, "application/problem+json"),
                ("/bug", 500, "application/problem+json"),
                ("/v1/analyze?piles=100000&takes=squares", 200, "application/json"),
            ] {
                let response = test::call_service(&app, test::TestRequest::with_uri(uri).to_request()).await;
                assert_eq!(response.status(), status, "{uri}");
                assert_eq!(response.headers().get(header::CONTENT_TYPE).expect("a type"), content_type);
            }
        });
    }
}
