//! Jobs in web workers, each of which runs this same program with no window.

use std::collections::BTreeMap;

use parlour_framework::Catalogue;
use parlour_framework::bots::{Stop, fetched};
use parlour_framework::language::Language;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::page;
use crate::languages::{Languages, catalogue_paths};
use crate::platform::{Job, Jobs, Waker};
use crate::task::{Reply, Task};

pub(super) struct Workers(pub Waker);

impl Jobs for Workers {
    fn start(&self, task: Task) -> Job<Reply> {
        let (job, results) = Job::channel(&self.0);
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
        let stop = page::start_job(&json, thinks, &catalogue_paths(code), hear.into_js_value());
        job.on_drop(move || drop(stop.call0(&JsValue::NULL)))
    }
}

/// Makes this worker do the tasks that the page sends. It is stopped by being ended.
pub fn work(catalogue: Catalogue, languages: Languages) {
    fetched::take_from(page::weights);
    let mut loaded: BTreeMap<String, Language> = BTreeMap::new();
    let run = Closure::<dyn FnMut(String)>::new(move |task: String| {
        let Ok((code, task)) = serde_json::from_str::<(String, Task)>(&task) else { return };
        let load = |code: &String| languages.load(code).unwrap_or_default();
        let _speaking = loaded.entry(code).or_insert_with_key(load).speak();
        task.run(&catalogue, &Stop::default(), &|reply| {
            if let Ok(json) = serde_json::to_string(&reply) {
                page::reply(&json);
            }
        });
    });
    page::take_tasks(run.into_js_value());
}
