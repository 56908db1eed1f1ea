//! Stops work whose caller has left.
//!
//! It unwinds, so no half-made result can be taken for a whole one, or be cached.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static HAS_LEFT: RefCell<Option<Arc<AtomicBool>>> = const { RefCell::new(None) };
}

/// Stands for someone who waits for a result, until it is dropped.
#[derive(Default)]
pub struct Caller(Arc<AtomicBool>);

impl Caller {
    /// Wraps work that is to be done for this caller on another thread.
    pub fn served_by<T, Work: FnOnce() -> T>(&self, work: Work) -> impl FnOnce() -> T + use<T, Work> {
        let has_left = self.0.clone();
        move || {
            HAS_LEFT.set(Some(has_left));
            work()
        }
    }
}

impl Drop for Caller {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Long work calls this every few milliseconds.
pub fn checkpoint() {
    // A writer flushes as it is dropped, and to unwind a second time would end the process.
    if std::thread::panicking() {
        return;
    }
    #[cfg(feature = "internals")]
    WATCHER.get().inspect(|watcher| watcher());
    if HAS_LEFT
        .with_borrow(|has_left| has_left.as_ref().is_some_and(|has_left| has_left.load(Ordering::Relaxed)))
    {
        // Unlike a panic, this prints nothing.
        std::panic::resume_unwind(Box::new(()));
    }
}

/// Passes the items on, with a checkpoint now and then. A long pass that burns no fuel needs this.
pub fn stoppable<T>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    /// One item may be a state of 200,000 piles, which takes a millisecond.
    const BETWEEN_CHECKPOINTS: u64 = 64;
    let mut taken = 0_u64;
    items.inspect(move |_| {
        taken += 1;
        if taken.is_multiple_of(BETWEEN_CHECKPOINTS) {
            checkpoint();
        }
    })
}

#[cfg(feature = "internals")]
static WATCHER: std::sync::OnceLock<fn()> = std::sync::OnceLock::new();

/// Has this called at every checkpoint, so that the time between them can be measured.
#[cfg(feature = "internals")]
pub fn watch_checkpoints(watcher: fn()) {
    WATCHER.get_or_init(|| watcher);
}
