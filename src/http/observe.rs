//! One log line and one measurement for each request.
//!
//! Only the route's pattern is recorded. A path, query or body may hold a student's name or answer.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web;

use super::State;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub async fn log_and_count(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let started = Instant::now();
    let id = request_id(&request);
    let mut response = next.call(request).await?;

    let request = response.request();
    let status = response.status().as_u16();
    let elapsed = started.elapsed();
    let route = request.match_pattern().unwrap_or_else(|| "unmatched".to_owned());
    tracing::info!(request_id = %id, method = %request.method(), route = %route, status, micros = elapsed.as_micros(), "request");
    if let Some(state) = request.app_data::<web::Data<State>>() {
        state.metrics.observe(route, status, elapsed);
    }
    if let Ok(id) = HeaderValue::try_from(id) {
        response.headers_mut().insert(REQUEST_ID, id);
    }
    Ok(response)
}

/// A proxy's id if it is a plain token; else the next of a sequence that each process starts at random.
fn request_id(request: &ServiceRequest) -> String {
    static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| AtomicU64::new(RandomState::new().hash_one(0)));
    let is_token = |id: &&str| {
        (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let given = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).filter(is_token);
    given.map_or_else(|| format!("{:016x}", NEXT.fetch_add(1, Ordering::Relaxed)), str::to_owned)
}
