//! Runs a `/v1` route: at once if it is cheap, and else in a slower lane.

use std::sync::Arc;

use actix_web::http::Method;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, web};
use flate2::Compression;

use super::transfer::Room;
use super::{State, negotiation, problem, tags};
use crate::api::{Attempt, Call, Ended, Format, Reply, Route};
use crate::budget::{Lane, steps};
use crate::error::Result;
use crate::request::gzip;
use crate::solve::Work;

pub const CACHE_STATUS: HeaderName = HeaderName::from_static("cache-status");
/// A reply changes only with a release.
const CACHE_CONTROL: &str = "public, max-age=3600";

struct Job {
    route: &'static Route,
    call: Call,
    accepts_gzip: bool,
    /// The body counts against the memory limit for as long as a lane holds it.
    room: Room,
}

struct Ready {
    reply: Reply,
    tag: HeaderValue,
    is_gzipped: bool,
}

impl Job {
    fn answer(&self, work: &mut Work<'_>) -> Result<Ready> {
        let mut reply = self.route.call(&self.call, work)?;
        let tag = tags::of(&reply.body);
        let is_gzipped =
            self.accepts_gzip && reply.body.len() >= gzip::WORTH_PACKING && reply.format != Format::Xlsx;
        if is_gzipped {
            // The heavy lane would do all the work again.
            if work.lane == Lane::Quick {
                work.exert(reply.body.len() as u64 * steps::PACKED_BYTE);
            }
            reply.body = gzip::packed(&reply.body, Compression::fast());
        }
        Ok(Ready { reply, tag, is_gzipped })
    }
}

pub(super) async fn handle(
    route: &'static Route,
    request: HttpRequest,
    payload: web::Payload,
    state: web::Data<State>,
) -> HttpResponse {
    let mut response = respond(route, &request, payload, &state)
        .await
        .unwrap_or_else(|error| problem::response(error, &request));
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
    let call = negotiation::call(route, request, body);
    let attempt = run(
        Job { route, call, accepts_gzip: negotiation::accepts_gzip(request), room: room.unwrap_or_default() },
        state,
    )
    .await?;
    let Ready { reply, tag, is_gzipped } = attempt.reply?;
    let mut response = HttpResponse::Ok();
    if attempt.used_graph_method {
        response.insert_header((
            CACHE_STATUS,
            HeaderValue::from_static(if attempt.missed_cache { "bachet; fwd=miss" } else { "bachet; hit" }),
        ));
    }
    if let Some(not_modified) = tags::if_known(request, &mut response, tag, CACHE_CONTROL) {
        return Ok(not_modified);
    }
    response.insert_header((header::CONTENT_TYPE, HeaderValue::from_static(reply.format.content_type())));
    response.insert_header((header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")));
    if is_gzipped {
        response.insert_header(header::ContentEncoding::Gzip);
    }
    Ok(response.body(state.transfers.send(reply.body)?))
}

async fn run(mut job: Job, state: &State) -> Result<Ended<Ready>> {
    let (mut lane, mut missed_before) = match Attempt::run(&state.cache, Lane::Quick, |work| job.answer(work))
    {
        Attempt::Ended(ended) => return Ok(ended),
        Attempt::MovesOn { to, missed_cache } => (to, missed_cache),
    };
    state.transfers.grow(&mut job.room, job.call.body.as_ref().map_or(0, Vec::len))?;
    let job = Arc::new(job);
    loop {
        let job = job.clone();
        let cache = state.cache.clone();
        let queue = if lane == Lane::Short { &state.short } else { &state.heavy };
        match queue.run(move || Attempt::run(&cache, lane, |work| job.answer(work))).await? {
            Attempt::Ended(ended) => {
                return Ok(Ended { missed_cache: ended.missed_cache || missed_before, ..ended });
            }
            Attempt::MovesOn { to, missed_cache } => {
                lane = to;
                missed_before |= missed_cache;
            }
        }
    }
}
