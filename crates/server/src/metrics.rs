//! Counts for `/metrics`, in Prometheus's text format.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use lapilli_protocol::Reason;

use crate::store::Store;

const BUCKET_SECONDS: [f64; 8] = [0.001, 0.005, 0.01, 0.025, 0.05, 0.25, 1.0, f64::INFINITY];

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn count(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub struct Metrics {
    pub hosted: Counter,
    pub joined: Counter,
    refusals: Mutex<BTreeMap<String, u64>>,
    action_buckets: [Counter; BUCKET_SECONDS.len()],
    action_micros: AtomicU64,
}

impl Metrics {
    pub fn refused(&self, reason: Reason) {
        let quoted_code = serde_json::to_string(&reason).unwrap_or_default();
        *self
            .refusals
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(quoted_code)
            .or_default() += 1;
    }

    pub fn acted(&self, took: Duration) {
        self.action_micros
            .fetch_add(took.as_micros() as u64, Relaxed);
        for (bucket, limit) in self.action_buckets.iter().zip(BUCKET_SECONDS) {
            if took.as_secs_f64() <= limit {
                bucket.count();
            }
        }
    }

    pub fn render(&self, sockets: usize, tables: usize, store: &Store) -> String {
        let plain = |value: u64| vec![format!(" {value}")];
        let refusals = self.refusals.lock().unwrap_or_else(PoisonError::into_inner);
        let refusals = refusals
            .iter()
            .map(|(code, count)| format!("{{code={code}}} {count}"))
            .collect();
        let families = [
            ("sockets", "gauge", "Open sockets.", plain(sockets as u64)),
            (
                "tables",
                "gauge",
                "Tables with a socket on this server.",
                plain(tables as u64),
            ),
            (
                "database_up",
                "gauge",
                "Whether the last write succeeded.",
                plain(store.is_up().into()),
            ),
            (
                "commits_total",
                "counter",
                "Transactions committed.",
                plain(store.commits()),
            ),
            (
                "hosted_total",
                "counter",
                "Tables laid.",
                plain(self.hosted.get()),
            ),
            (
                "joined_total",
                "counter",
                "Seats taken with a code or a link.",
                plain(self.joined.get()),
            ),
            (
                "refusals_total",
                "counter",
                "Errors sent to clients.",
                refusals,
            ),
            (
                "action_seconds",
                "histogram",
                "From receiving an action to having stored it.",
                self.action_samples(),
            ),
        ];
        let mut text = String::new();
        for (name, kind, help, samples) in families {
            let _ = writeln!(
                text,
                "# HELP lapilli_{name} {help}\n# TYPE lapilli_{name} {kind}"
            );
            for sample in samples {
                let _ = writeln!(text, "lapilli_{name}{sample}");
            }
        }
        text
    }

    fn action_samples(&self) -> Vec<String> {
        let mut samples = Vec::new();
        let mut count = 0;
        for (bucket, limit) in self.action_buckets.iter().zip(BUCKET_SECONDS) {
            count = bucket.get().max(count);
            samples.push(format!(
                "_bucket{{le=\"{}\"}} {count}",
                limit.to_string().replace("inf", "+Inf")
            ));
        }
        samples.push(format!(
            "_sum {}",
            self.action_micros.load(Relaxed) as f64 / 1e6
        ));
        samples.push(format!("_count {count}"));
        samples
    }
}
