//! Bodies and replies on their way. Together they have one limit on memory, and each a deadline.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use actix_web::body::{BoxBody, MessageBody, SizedStream};
use actix_web::dev::{self, ServiceRequest, ServiceResponse};
use actix_web::http::header;
use actix_web::middleware::Next;
use actix_web::web::{Bytes, Payload};
use actix_web::{HttpMessage, HttpRequest};
use futures_util::{FutureExt, StreamExt, stream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::{Instant, sleep, timeout_at};

use crate::api::{BODY_BYTES, too_large};
use crate::budget::REPLY_BYTES;
use crate::error::{Code, Error, Result};
use crate::text::language::phrase;

/// The largest reply and a few of the largest bodies.
pub const MEMORY_BYTES: usize = REPLY_BYTES + 4 * BODY_BYTES;
/// A body this short is not counted unless it must wait, so that a cheap request is never refused for want of room.
pub const SMALL_BYTES: usize = 256 << 10;
/// The most that the server's own buffer for a connection grows to.
const CONNECTION_BYTES: usize = 256 << 10;
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
const LONGEST_TRANSFER: Duration = Duration::from_secs(120);

pub struct Transfers {
    memory: Arc<Semaphore>,
}

/// Memory that stays reserved until this is dropped.
#[derive(Default)]
pub struct Room(Option<OwnedSemaphorePermit>);

impl Default for Transfers {
    fn default() -> Self {
        Self { memory: Arc::new(Semaphore::new(MEMORY_BYTES)) }
    }
}

impl Transfers {
    pub async fn receive(&self, request: &HttpRequest, mut payload: Payload) -> Result<(Vec<u8>, Room)> {
        let declared = request
            .headers()
            .get(header::CONTENT_LENGTH)
            .and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
        if declared > Some(BODY_BYTES as u64) {
            return Err(too_large());
        }
        let mut body = Vec::new();
        let mut room = Room::default();
        let deadline = deadline_keeper();
        let stalled = |_| {
            Error::new(Code::Timeout, phrase!("problem-timeout")).hinting(format!(
                "The body paused for {LONGEST_PAUSE:?}, or took over {LONGEST_TRANSFER:?} in all."
            ))
        };
        while declared != Some(body.len() as u64) {
            let arrived = payload.next().now_or_never();
            // Reserved as it arrives: a length that is only declared holds no memory.
            match (&arrived, body.len()) {
                (None, 1..) => self.grow(&mut room, body.capacity() + body.len().min(CONNECTION_BYTES))?,
                (_, length) if length > SMALL_BYTES => self.grow(&mut room, length)?,
                _ => {}
            }
            let next = match arrived {
                Some(next) => next,
                None => timeout_at(deadline(), payload.next()).await.map_err(stalled)?,
            };
            let Some(chunk) = next else { break };
            let chunk = chunk.map_err(|error| {
                Error::malformed(phrase!("damaged-upload")).hinting(format!("The cause is: {error}."))
            })?;
            if body.len() + chunk.len() > BODY_BYTES {
                return Err(too_large());
            }
            if body.len() + chunk.len() > body.capacity() {
                body.reserve_exact(chunk.len().max(body.len() / 8));
            }
            body.extend_from_slice(&chunk);
        }
        Ok((body, room))
    }

    /// A large reply is fed out piece by piece, so that a client who stops reading cannot keep it.
    pub fn send(&self, reply: Vec<u8>) -> Result<BoxBody> {
        if reply.len() <= SMALL_BYTES {
            return Ok(BoxBody::new(reply));
        }
        let length = reply.len();
        let mut room = Room::default();
        self.grow(&mut room, length)?;
        let (feed, mut pieces) = mpsc::channel(1);
        actix_web::rt::spawn(async move {
            let _room = room;
            let deadline = deadline_keeper();
            for piece in reply.chunks(SMALL_BYTES) {
                let Ok(Ok(())) =
                    timeout_at(deadline(), feed.send(Ok::<_, Infallible>(Bytes::copy_from_slice(piece))))
                        .await
                else {
                    break;
                };
            }
        });
        Ok(BoxBody::new(SizedStream::new(
            length as u64,
            stream::poll_fn(move |context| pieces.poll_recv(context)),
        )))
    }

    pub fn grow(&self, room: &mut Room, bytes: usize) -> Result<()> {
        let more =
            u32::try_from(bytes.saturating_sub(room.0.as_ref().map_or(0, OwnedSemaphorePermit::num_permits)))
                .ok();
        let granted = more.and_then(|more| self.memory.clone().try_acquire_many_owned(more).ok());
        let granted = granted.ok_or_else(|| {
            Error::new(Code::Busy, phrase!("problem-busy"))
                .hinting("Too many requests or replies are under way.")
        })?;
        match &mut room.0 {
            Some(held) => held.merge(granted),
            None => room.0 = Some(granted),
        }
        Ok(())
    }
}

/// Gives the time by which the next piece of a transfer that starts now is due.
fn deadline_keeper() -> impl Fn() -> Instant {
    let end = Instant::now() + LONGEST_TRANSFER;
    move || end.min(Instant::now() + LONGEST_PAUSE)
}

/// The server waits for ever for the rest of a chunked body that is dropped, but closes if one is still held.
pub async fn hold_chunked_body(
    mut request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    const HELD: Duration = Duration::from_secs(1);
    let held = request.headers().contains_key(header::TRANSFER_ENCODING).then(|| {
        let held = Rc::new(RefCell::new(request.take_payload()));
        let is_read = Rc::new(Cell::new(false));
        let payload = held.clone();
        let has_ended = is_read.clone();
        let lent = stream::poll_fn(move |context| {
            payload.borrow_mut().poll_next_unpin(context).map(|chunk| {
                has_ended.set(chunk.is_none());
                chunk
            })
        });
        request.set_payload(dev::Payload::Stream { payload: Box::pin(lent) });
        (held, is_read)
    });
    let response = next.call(request).await;
    if let Some((held, _)) = held.filter(|(_, is_read)| !is_read.get()) {
        actix_web::rt::spawn(sleep(HELD).map(move |()| drop(held)));
    }
    response
}
