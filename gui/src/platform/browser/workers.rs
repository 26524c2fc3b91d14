//! Jobs in web workers, each of which runs this same program with no window.

use parlour_framework::language::Language;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::page;
use crate::platform::{Job, Jobs, Waker};
use crate::task::{Reply, Task};

pub(super) struct Workers {
    pub waker: Waker,
    /// The files that a worker needs for the language with this code.
    pub catalogue_paths: fn(&str) -> String,
}

impl Jobs for Workers {
    fn start(&self, task: Task) -> Job<Reply> {
        let (job, results) = Job::channel(&self.waker);
        // A bot's move has no words, and need not wait for any.
        let is_silent = matches!(task, Task::Think { .. });
        let code = if is_silent { Language::ENGLISH } else { Language::spoken() }.code();
        let Ok(json) = serde_json::to_string(&(code, &task)) else { return job };
        let mut results = Some(results);
        let hear = Closure::<dyn FnMut(Option<String>)>::new(move |reply: Option<String>| {
            match (reply.and_then(|reply| serde_json::from_str(&reply).ok()), &results) {
                (Some(reply), Some(results)) => results.send(reply),
                _ => results = None,
            }
        });
        let thinks = !matches!(task, Task::Summarise { .. });
        let paths = (self.catalogue_paths)(code);
        let stop = page::start_job(&json, thinks, &paths, hear.into_js_value());
        job.on_drop(move || drop(stop.call0(&JsValue::NULL)))
    }
}
