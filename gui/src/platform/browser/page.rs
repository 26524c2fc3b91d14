//! The functions of `globalThis.parlour`, which `web/page/main.js` and `worker.js` define.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlour)]
extern "C" {
    #[wasm_bindgen(js_name = isWorker)]
    pub fn is_worker() -> bool;
    /// Ends the page, or the worker's job, with this message.
    pub fn fail(message: &str);

    /// The address of the site's folder, with its last slash.
    pub fn root() -> String;
    #[wasm_bindgen(js_name = isServed)]
    pub fn is_served() -> bool;
    /// Whether the device is mainly worked by fingers.
    #[wasm_bindgen(js_name = isTouched)]
    pub fn is_touched() -> bool;
    pub fn canvas() -> web_sys::HtmlCanvasElement;
    /// Takes the function that hears each event, as JSON and perhaps some bytes.
    pub fn listen(listener: JsValue);
    /// Asks for a `tick` event, if the tab is hidden.
    pub fn nudge();
    #[wasm_bindgen(js_name = hasFocus)]
    pub fn has_focus() -> bool;
    #[wasm_bindgen(js_name = setStatus)]
    pub fn set_status(json: &str);
    pub fn mirror(json: &str);
    pub fn copy(text: &str);
    /// Asks for a `font` event with that file.
    #[wasm_bindgen(js_name = fetchFont)]
    pub fn fetch_font(file: &str);
    /// Lets each font be asked for again.
    #[wasm_bindgen(js_name = forgetFonts)]
    pub fn forget_fonts();

    /// The browser's language tags, the best first, with spaces between them.
    pub fn languages() -> String;
    /// Fetches those files of a language, and asks for a frame when it knows whether it could.
    #[wasm_bindgen(js_name = areFetched)]
    pub fn are_fetched(paths: &str) -> Option<bool>;
    #[wasm_bindgen(js_name = languageFile)]
    pub fn language_file(path: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32);
    pub fn beckon();
    pub fn permission() -> Option<String>;
    #[wasm_bindgen(js_name = askPermission)]
    pub fn ask_permission();

    /// JSON: each key that begins so, with the time of its last change in milliseconds.
    #[wasm_bindgen(js_name = listStored)]
    pub fn list_stored(prefix: &str) -> String;
    #[wasm_bindgen(js_name = readStored)]
    pub fn read_stored(key: &str) -> Option<String>;
    /// No text removes the key. If the browser refuses, gives whether it is full.
    #[wasm_bindgen(js_name = writeStored)]
    pub fn write_stored(key: &str, text: Option<&str>) -> Option<bool>;

    /// Calls `chosen` once: with a name, a size and bytes, or with nothing.
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(extensions: &str, chosen: JsValue);
    pub fn download(name: &str, text: &str);

    /// Calls `hear` with each reply, and at last with nothing. Gives the function that stops the job.
    #[wasm_bindgen(js_name = startJob)]
    pub fn start_job(
        task: &str,
        thinks: bool,
        language_files: &str,
        hear: JsValue,
    ) -> js_sys::Function;
    /// In a worker: takes the function that does a task.
    #[wasm_bindgen(js_name = takeTasks)]
    pub fn take_tasks(run: JsValue);
    pub fn reply(json: &str);
    /// In a worker: the weights of that name.
    pub fn weights(name: &str) -> Vec<u8>;
}
