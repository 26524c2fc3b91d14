//! What a host can watch, in Prometheus's terms.

use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, Opts, Registry,
    TextEncoder,
};

const SECONDS: [f64; 9] = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0];

pub struct Metrics {
    registry: Registry,
    pub requests: IntCounterVec,
    pub request_seconds: HistogramVec,
    pub commit_seconds: Histogram,
    pub bot_seconds: Histogram,
    pub moves: IntCounter,
    pub webhooks: IntCounterVec,
    pub sockets: IntGauge,
    pub tables_in_memory: IntGauge,
    pub bot_tables: IntGauge,
}

impl Metrics {
    pub fn new() -> prometheus::Result<Self> {
        let registry = Registry::new_custom(Some("parlour".into()), None)?;
        let timing = |name, help| HistogramOpts::new(name, help).buckets(SECONDS.to_vec());
        let histogram = |name, help| add(&registry, Histogram::with_opts(timing(name, help))?);
        let gauge = |name, help| add(&registry, IntGauge::new(name, help)?);
        let counters = |name, help, labels: &[&str]| {
            add(&registry, IntCounterVec::new(Opts::new(name, help), labels)?)
        };
        let request_seconds = timing("request_seconds", "Time to answer a request");
        Ok(Self {
            requests: counters("requests_total", "Requests answered", &["route", "status"])?,
            request_seconds: add(&registry, HistogramVec::new(request_seconds, &["route"])?)?,
            commit_seconds: histogram("commit_seconds", "Time to store a change to a table")?,
            bot_seconds: histogram("bot_seconds", "Time that a bot thought about a move")?,
            moves: add(&registry, IntCounter::new("moves_total", "Moves stored")?)?,
            webhooks: counters("webhooks_total", "Webhook messages", &["outcome"])?,
            sockets: gauge("sockets", "Open sockets")?,
            tables_in_memory: gauge("tables_in_memory", "Tables held in memory")?,
            bot_tables: gauge("bot_tables", "Tables where a bot thinks or waits to")?,
            registry,
        })
    }

    pub fn text(&self) -> String {
        TextEncoder::new().encode_to_string(&self.registry.gather()).unwrap_or_default()
    }
}

fn add<M: Collector + Clone + 'static>(registry: &Registry, metric: M) -> prometheus::Result<M> {
    registry.register(Box::new(metric.clone())).map(|()| metric)
}
