//! The slower lanes: a few turns on the runtime's blocking threads, behind a bounded queue.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::budget::abandon::Caller;
use crate::error::{Code, Error, Result};
use crate::text::language::phrase;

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
                let full = |_| {
                    Error::new(Code::Busy, phrase!("problem-busy"))
                        .hinting("The queue for such work is full.")
                };
                let _place = self.places.try_acquire().map_err(full)?;
                self.turns.clone().acquire_owned().await.ok()
            }
        };
        let caller = Caller::default();
        let done = actix_web::rt::task::spawn_blocking(caller.served_by(move || {
            let _turn = turn;
            work()
        }));
        done.await.map_err(|_| Error::new(Code::Internal, phrase!("problem-internal")))
    }

    pub fn waiting(&self) -> usize {
        self.counts.1 - self.places.available_permits()
    }

    pub fn running(&self) -> usize {
        self.counts.0 - self.turns.available_permits()
    }
}
