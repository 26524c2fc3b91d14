//! Takes connections, and keeps an idle or slow one from lasting.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};

use super::app::App;
use crate::protocol::{ErrorReply, Refusal};

/// How long a connection may go without a whole request head. It is longer than proxies keep an
/// idle connection, so that they never send a request into one that is closing.
const HEAD_LIMIT: Duration = Duration::from_secs(130);
const HEAD_BYTES: usize = 16 * 1024;

/// After this a connection is asked to close, and soon after cut, in case its reader has stalled.
const LIFE: Duration = Duration::from_secs(3_600);
const LAST_REPLY: Duration = Duration::from_secs(30);

/// The other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub async fn accept(app: Arc<App>, listener: TcpListener, routes: Router) {
    while let Some(accepted) = app.stop.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                app.tasks.spawn(converse(
                    Arc::clone(&app),
                    stream,
                    Peer(peer.ip()),
                    routes.clone(),
                ));
            }
            Err(error) => {
                // Most likely there are too many open files, and some will close.
                tracing::warn!(%error, "cannot take a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(app: Arc<App>, stream: TcpStream, peer: Peer, routes: Router) {
    let address = (!app.behind_proxy).then(|| peer.0.into());
    let _place = match app.throttle.connections.admit(address) {
        Ok(place) => place,
        Err(refusal) => return turn_away(stream, refusal).await,
    };
    // A push is small, and must not wait for the one before to be acknowledged.
    let _ = stream.set_nodelay(true);

    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(peer);
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_LIMIT)
        .max_buf_size(HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());

    // An error here is the client's, such as hanging up.
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = tokio::time::timeout(LIFE, app.stop.cancelled()) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = tokio::time::timeout(LAST_REPLY, connection).await;
}

async fn turn_away(mut stream: TcpStream, error: Refusal) {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    let body = serde_json::to_string(&ErrorReply { error }).unwrap_or_default();
    let reply = format!(
        "HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\n\
         content-length: {}\r\nconnection: close\r\n\r\n{body}",
        body.len()
    );
    let exchange = async {
        // A client takes no reply before it has asked.
        let _ = stream.read(&mut vec![0; HEAD_BYTES]).await;
        stream.write_all(reply.as_bytes()).await
    };
    let _ = tokio::time::timeout(Duration::from_secs(1), exchange).await;
}
