//! The slower lanes: a few turns on the runtime's blocking threads, behind a bounded queue.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::budget::abandon::Caller;
use crate::error::{Code, Error, Result};

pub struct Queue {
    turns: Arc<Semaphore>,
    places: Semaphore,
    /// Of turns and of places.
    counts: (usize, usize),
}

impl Queue {
    pub fn new(turns: usize, places: usize) -> Self {
        Self {
            turns: Arc::new(Semaphore::new(turns)),
            places: Semaphore::new(places),
            counts: (turns, places),
        }
    }

    /// Dropping this future frees its place at once, and stops its work at the next checkpoint.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let turn = match self.turns.clone().try_acquire_owned() {
            Ok(turn) => Some(turn),
            Err(_) => {
                let full =
                    |_| Error::new(Code::Busy, "The queue for such work is full. Try again in a moment.");
                let _place = self.places.try_acquire().map_err(full)?;
                self.turns.clone().acquire_owned().await.ok()
            }
        };
        let caller = Caller::default();
        let done = actix_web::rt::task::spawn_blocking(caller.served_by(move || {
            let _turn = turn;
            work()
        }));
        done.await.map_err(|_| Error::new(Code::Internal, "The work was dropped before it ended."))
    }

    pub fn waiting(&self) -> usize {
        self.counts.1 - self.places.available_permits()
    }

    pub fn running(&self) -> usize {
        self.counts.0 - self.turns.available_permits()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_full_queue_is_busy_and_a_caller_who_leaves_frees_a_place_or_a_turn() {
        actix_web::rt::System::new().block_on(async {
            let queue = Queue::new(1, 1);
            let mut endless = Box::pin(queue.run(|| {
                loop {
                    crate::budget::abandon::checkpoint()
                }
            }));
            let mut waiting = Box::pin(queue.run(|| 7));
            assert!((&mut endless).now_or_never().is_none() && (&mut waiting).now_or_never().is_none());
            assert_eq!((queue.running(), queue.waiting()), (1, 1));
            assert_eq!(queue.run(|| 8).await.expect_err("no room").code, Code::Busy);
            drop(waiting);
            assert_eq!(queue.waiting(), 0);
            drop(endless);
            assert_eq!(queue.run(|| 9).await.ok(), Some(9));
        });
    }
}
