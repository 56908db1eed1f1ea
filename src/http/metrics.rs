//! The figures that `/metrics` serves.

use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelSet, prometheus_text};
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::State;

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    route: String,
    status: u16,
}

pub struct Metrics {
    requests: Family<Labels, Counter>,
    latency: Family<Labels, Histogram, fn() -> Histogram>,
}

impl Metrics {
    pub fn new() -> Self {
        // From 25 µs to 26 s.
        Self {
            requests: Family::default(),
            latency: Family::new_with_constructor(|| Histogram::new(exponential_buckets(25e-6, 4.0, 11))),
        }
    }

    pub fn observe(&self, route: String, status: u16, elapsed: Duration) {
        let labels = Labels { route, status };
        self.requests.get_or_create(&labels).inc();
        self.latency.get_or_create(&labels).observe(elapsed.as_secs_f64());
    }

    pub(super) fn encode(&self, state: &State) -> String {
        let cache = state.cache.usage();
        let mut registry = Registry::with_prefix("bachet");
        registry.register("requests", "Requests answered", self.requests.clone());
        registry.register("request_duration_seconds", "Time until the reply was ready", self.latency.clone());
        registry.register(
            "cache_hits",
            "Tables and graphs found in the cache",
            ConstCounter::new(cache.hits),
        );
        registry.register("cache_misses", "Tables and graphs computed", ConstCounter::new(cache.misses));
        registry.register("cache_bytes", "Size of the cache's entries", ConstGauge::new(cache.bytes));
        registry.register(
            "queue_depth",
            "Heavy requests waiting",
            ConstGauge::new(state.heavy.waiting() as u64),
        );
        registry.register(
            "heavy_running",
            "Heavy requests being worked on",
            ConstGauge::new(state.heavy.running() as u64),
        );
        registry.register(
            "short_queue_depth",
            "Short requests waiting",
            ConstGauge::new(state.short.waiting() as u64),
        );
        registry.register(
            "log_lines_lost",
            "Log lines that could not be written",
            ConstCounter::new(state.lost_lines.count()),
        );
        let mut encoded = String::new();
        prometheus_text::encode(&mut encoded, &registry).expect("writing to a string");
        encoded
    }
}
