//! The log. A thread of its own writes it, so a full pipe or disk costs lines and never a request.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use clap::ValueEnum;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;

const WAITING_LINES: usize = 16_384;
/// What a pipe takes whole, so that no line is torn.
const BATCH_BYTES: usize = 4_096;
const LAST_LINES: Duration = Duration::from_secs(1);
/// Lines gather for this long, which spares each request the waking of the writer.
const GATHERING: Duration = Duration::from_millis(2);

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

pub struct Log {
    pub lost_lines: LostLines,
    writer: WorkerGuard,
}

#[derive(Clone, Default)]
pub struct LostLines {
    not_queued: Option<ErrorCounter>,
    not_written: Arc<AtomicU64>,
}

struct Output {
    batch: Vec<u8>,
    not_written: Arc<AtomicU64>,
}

impl Log {
    pub fn begin(format: LogFormat) -> Self {
        let not_written = Arc::default();
        let output = Output { batch: Vec::new(), not_written: Arc::clone(&not_written) };
        let (queue, writer) =
            NonBlockingBuilder::default().lossy(true).buffered_lines_limit(WAITING_LINES).finish(output);
        let lost_lines = LostLines { not_queued: Some(queue.error_counter()), not_written };
        let filter =
            EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("info,actix_server=warn"));
        let log = tracing_subscriber::fmt()
            .with_env_filter(filter)
            .with_target(false)
            .log_internal_errors(false)
            .with_writer(queue);
        match format {
            LogFormat::Text => log.with_ansi(io::stdout().is_terminal()).init(),
            LogFormat::Json => log.json().flatten_event(true).init(),
        }
        // The usual report goes to standard error, which may be as full. A message could quote a pupil's answer.
        std::panic::set_hook(Box::new(|panic| {
            tracing::error!(at = panic.location().map(ToString::to_string), "panic")
        }));
        Self { lost_lines, writer }
    }

    /// Writes what is left, but does not wait long for a reader who has stopped.
    pub fn end(self) {
        let (ended, has_ended) = mpsc::channel();
        std::thread::spawn(move || {
            drop(self.writer);
            _ = ended.send(());
        });
        _ = has_ended.recv_timeout(LAST_LINES);
    }
}

impl LostLines {
    pub fn count(&self) -> u64 {
        self.not_queued.as_ref().map_or(0, ErrorCounter::dropped_lines) as u64
            + self.not_written.load(Ordering::Relaxed)
    }
}

impl Output {
    fn write_batch(&mut self) {
        if io::stdout().write_all(&self.batch).is_err() {
            self.not_written
                .fetch_add(self.batch.iter().map(|&byte| u64::from(byte == b'\n')).sum(), Ordering::Relaxed);
        }
        self.batch.clear();
    }
}

impl Write for Output {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.batch.len() + line.len() > BATCH_BYTES {
            self.write_batch();
        }
        self.batch.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_batch();
        std::thread::sleep(GATHERING);
        Ok(())
    }
}
