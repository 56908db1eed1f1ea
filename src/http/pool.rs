//! The heavy lane: a few threads behind a bounded queue.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::sync::oneshot;

use crate::error::{Code, Error, Result};

type Job = Box<dyn FnOnce() + Send>;

pub struct Pool {
    queue: crossbeam_channel::Sender<Job>,
    running: Arc<AtomicUsize>,
}

impl Pool {
    pub fn new(threads: usize, queue: usize) -> io::Result<Self> {
        let (queue, jobs) = crossbeam_channel::bounded::<Job>(queue);
        let running = Arc::new(AtomicUsize::new(0));
        for _ in 0..threads {
            let (jobs, running) = (jobs.clone(), running.clone());
            std::thread::Builder::new().name("heavy".to_owned()).spawn(move || {
                for job in jobs {
                    running.fetch_add(1, Ordering::Relaxed);
                    job();
                    running.fetch_sub(1, Ordering::Relaxed);
                }
            })?;
        }
        Ok(Self { queue, running })
    }

    /// Work that has begun keeps its thread to the end, whether or not the caller still waits.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let (done, result) = oneshot::channel();
        let job = Box::new(move || {
            if !done.is_closed() {
                _ = done.send(work());
            }
        });
        self.queue.try_send(job).map_err(|_| {
            Error::new(Code::Busy, "The queue for heavy work is full. Try again in a moment.")
        })?;
        result.await.map_err(|_| Error::new(Code::Internal, "The work was dropped before it ended."))
    }

    pub fn queued(&self) -> usize {
        self.queue.len()
    }

    pub fn running(&self) -> usize {
        self.running.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_thread_stays_taken_after_its_caller_leaves_and_a_full_queue_is_busy() {
        let pool = Pool::new(1, 1).expect("a thread");
        let ((started, has_started), (release, released)) = (mpsc::channel(), mpsc::channel::<()>());
        let mut abandoned = Box::pin(pool.run(move || (started.send(()), released.recv())));
        assert!((&mut abandoned).now_or_never().is_none());
        has_started.recv().expect("the first job");
        drop(abandoned);

        let mut waiting = Box::pin(pool.run(|| 7));
        assert!((&mut waiting).now_or_never().is_none());
        assert_eq!((pool.running(), pool.queued()), (1, 1));
        let refused = pool.run(|| 8).now_or_never().expect("an answer at once");
        assert_eq!(refused.expect_err("no room").code, Code::Busy);

        drop(release);
        assert_eq!(actix_web::rt::System::new().block_on(waiting).ok(), Some(7));
    }
}
