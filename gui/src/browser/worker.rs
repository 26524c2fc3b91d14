//! The program in a web worker, where it has no window.

use std::collections::BTreeMap;

use parlour_framework::Catalogue;
use parlour_framework::bots::{Stop, fetched};
use parlour_framework::language::Language;
use wasm_bindgen::closure::Closure;

use crate::languages::Languages;
use crate::platform::browser::page;
use crate::task::Task;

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
