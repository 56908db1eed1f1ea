//! Opens the server's parts to the tests, for faults that no request from outside can cause.

use actix_web::http::header;
use actix_web::{App, test, web};

use super::State;
use super::api::handle;
pub use super::lanes::Queue;
pub use super::transfer::{MEMORY_BYTES, Room, SMALL_BYTES, Transfers};
use crate::api::{ROUTES, Route};

/// Asks a server that also has the route `/bug`, and gives each reply's status and content type.
///
/// That route panics: on the request thread if it is sent a field, and else in the heavy lane.
pub fn replies_beside_a_bug(targets: &[&str]) -> Vec<(u16, String)> {
    let bug: &'static Route = Box::leak(Box::new(Route {
        answer: |request, work| {
            if request.fields.source_bytes() == 0 {
                work.exert(u64::MAX);
            }
            panic!("a bug")
        },
        ..ROUTES[0]
    }));
    actix_web::rt::System::new().block_on(async {
        let app = App::new()
            .app_data(web::Data::new(State::new(0, 1, 1, Default::default())))
            .route("/bug", web::get().to(move |request, payload, state| handle(bug, request, payload, state)))
            .configure(super::routes);
        let app = test::init_service(app).await;
        let mut replies = Vec::new();
        for target in targets {
            let response = test::call_service(&app, test::TestRequest::with_uri(target).to_request()).await;
            let content_type =
                response.headers().get(header::CONTENT_TYPE).and_then(|name| name.to_str().ok());
            replies.push((response.status().as_u16(), content_type.unwrap_or_default().to_owned()));
        }
        replies
    })
}
