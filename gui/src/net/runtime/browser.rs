//! The page's own event loop, and its `fetch`.

use std::sync::LazyLock;

pub use gloo_timers::future::sleep;
use reqwest::Response;

use crate::net::error::{LARGEST_ANSWER, NetError};

/// What can be handed to the event loop, which has only one thread.
pub trait Portable: 'static {}

impl<T: 'static> Portable for T {}

/// Runs `work` in the background, to its end.
pub fn spawn(work: impl Future<Output = ()> + Portable) -> Result<(), NetError> {
    wasm_bindgen_futures::spawn_local(work);
    Ok(())
}

pub fn pool(_secure: bool) -> Result<&'static reqwest::Client, NetError> {
    static POOL: LazyLock<reqwest::Client> = LazyLock::new(reqwest::Client::new);
    Ok(&POOL)
}

pub async fn read_body(response: Response) -> Result<Vec<u8>, NetError> {
    // It is still in the browser's memory here, and a page calls only the server that it came from.
    if response.content_length().is_some_and(|length| length > LARGEST_ANSWER as u64) {
        return Err(NetError::too_large());
    }
    Ok(response.bytes().await?.into())
}
