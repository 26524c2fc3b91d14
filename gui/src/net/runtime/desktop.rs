//! One thread for all calls.

use std::sync::LazyLock;
use std::time::Duration;

use reqwest::{Response, redirect};
use tokio::runtime::{Builder, Runtime};
pub use tokio::time::sleep;

use crate::net::error::{LARGEST_ANSWER, NetError};

const CONNECT_TIME: Duration = Duration::from_secs(8);

/// What can be handed to the network's thread.
pub trait Portable: Send + 'static {}

impl<T: Send + 'static> Portable for T {}

fn runtime() -> Result<&'static Runtime, NetError> {
    static RUNTIME: LazyLock<std::io::Result<Runtime>> = LazyLock::new(|| {
        Builder::new_multi_thread().worker_threads(1).thread_name("network").enable_all().build()
    });
    RUNTIME.as_ref().map_err(|error| NetError::Local(error.to_string()))
}

/// Runs `work` in the background, to its end.
pub fn spawn(work: impl Future<Output = ()> + Portable) -> Result<(), NetError> {
    runtime()?.spawn(work);
    Ok(())
}

/// Blocks until the call is over.
pub fn wait<T>(call: impl Future<Output = Result<T, NetError>>) -> Result<T, NetError> {
    runtime()?.block_on(call)
}

/// Plain addresses are mostly on the local network, so they need no certificates and take no proxy.
fn build_pool(secure: bool) -> reqwest::Result<reqwest::Client> {
    let builder = reqwest::Client::builder()
        .user_agent(concat!("parlour/", env!("CARGO_PKG_VERSION")))
        .redirect(redirect::Policy::none())
        .connect_timeout(CONNECT_TIME)
        // An idle connection that the network has dropped would cost a whole timeout.
        .pool_idle_timeout(Duration::from_secs(5))
        .tls_built_in_root_certs(secure);
    if secure { builder.build() } else { builder.no_proxy().build() }
}

pub fn pool(secure: bool) -> Result<&'static reqwest::Client, NetError> {
    static SECURE: LazyLock<reqwest::Result<reqwest::Client>> = LazyLock::new(|| build_pool(true));
    static PLAIN: LazyLock<reqwest::Result<reqwest::Client>> = LazyLock::new(|| build_pool(false));
    let pool = if secure { &*SECURE } else { &*PLAIN };
    pool.as_ref().map_err(|error| NetError::Local(error.to_string()))
}

pub async fn read_body(mut response: Response) -> Result<Vec<u8>, NetError> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > LARGEST_ANSWER {
            return Err(NetError::too_large());
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}
