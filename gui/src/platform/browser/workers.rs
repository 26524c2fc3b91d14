//! Jobs in web workers, each of which runs this same program with no window.

use parlour_framework::Catalogue;
use parlour_framework::bots::{Stop, fetched};
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::page;
use crate::platform::{Job, Jobs, Waker};
use crate::task::{Reply, Task};

pub(super) struct Workers(pub Waker);

impl Jobs for Workers {
    fn start(&self, task: Task) -> Job<Reply> {
        let (job, results) = Job::channel(&self.0);
        let Ok(json) = serde_json::to_string(&task) else { return job };
        let mut results = Some(results);
        let hear = Closure::<dyn FnMut(Option<String>)>::new(move |reply: Option<String>| {
            match (reply.and_then(|reply| serde_json::from_str(&reply).ok()), &results) {
                (Some(reply), Some(results)) => results.send(reply),
                _ => results = None,
            }
        });
        let thinks = !matches!(task, Task::Summarise { .. });
        let stop = page::start_job(&json, thinks, hear.into_js_value());
        job.on_drop(move || drop(stop.call0(&JsValue::NULL)))
    }
}

/// Makes this worker do the tasks that the page sends. It is stopped by being ended.
pub fn work(catalogue: Catalogue) {
    fetched::take_from(page::weights);
    let run = Closure::<dyn Fn(String)>::new(move |task: String| {
        let Ok(task) = serde_json::from_str::<Task>(&task) else { return };
        task.run(&catalogue, &Stop::default(), &|reply| {
            if let Ok(json) = serde_json::to_string(&reply) {
                page::reply(&json);
            }
        });
    });
    page::take_tasks(run.into_js_value());
}
