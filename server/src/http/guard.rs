//! What every request goes through: the limits, the log and the metrics.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, HttpBody};
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use parlour_framework::phrase;

use super::app::App;
use super::connections::Peer;
use super::throttle::Address;
use crate::protocol::limits::{BODY_BYTES, UPLOAD_BYTES};
use crate::protocol::{API, ErrorCode, Refusal, VERSION_HEADER};
use crate::refuse::{Outcome, check_protocol_version, fault, malformed, too_large};

const BODY_LIMIT: Duration = Duration::from_secs(30);

/// How long the rest of a refused body is thrown away for. Closing with some unread would reset the
/// connection, and the sender would never see the refusal.
const LINGER: Duration = Duration::from_secs(2);

pub async fn guard(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    // Only the route's pattern is logged, never the path, which holds a table's id.
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let route = matched.as_ref().map_or("unknown", MatchedPath::as_str);

    let mut response = match admit(&app, request, route).await {
        // In a task of its own, so that a caller who hangs up does not cut a change short.
        Ok(request) => app.tasks.spawn(next.run(request)).await.unwrap_or_else(|_| {
            tracing::error!(route, "a request caused a panic");
            fault().into_response()
        }),
        Err(refusal) => refusal.into_response(),
    };
    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));

    let (status, seconds) = (response.status(), started.elapsed().as_secs_f64());
    let metrics = &app.hall.metrics;
    metrics.requests.with_label_values(&[route, status.as_str()]).inc();
    metrics.request_seconds.with_label_values(&[route]).observe(seconds);
    tracing::debug!(%method, route, status = status.as_u16(), seconds, "request");
    response
}

/// The request with its [`Address`], and its whole body read.
async fn admit(app: &App, request: Request, route: &str) -> Outcome<Request> {
    let (mut head, body) = request.into_parts();
    let Peer(peer) = *head.extensions.get().ok_or_else(fault)?;
    let forwarded = app.behind_proxy.then(|| forwarded_for(&head.headers)).flatten();
    let address = Address::from(forwarded.unwrap_or(peer));
    head.extensions.insert(address);

    let most = if route.strip_prefix(API) == Some("/tables") { UPLOAD_BYTES } else { BODY_BYTES };
    let is_declared_larger = body.size_hint().lower() > most as u64;
    let mut chunks = body.into_data_stream();
    let read = async {
        let larger =
            || too_large(phrase!("This request can have at most {most} KiB", most = most / 1024));
        app.throttle.requests.check(address)?;
        check_protocol(&head.headers)?;
        if is_declared_larger {
            return Err(larger());
        }
        let mut bytes = Vec::new();
        while let Some(chunk) = chunks.next().await {
            bytes.extend_from_slice(&chunk.map_err(|_| malformed("The body is cut off"))?);
            if bytes.len() > most {
                return Err(larger());
            }
        }
        Ok(bytes)
    };
    let late = |_| {
        Err(Refusal::phrased(ErrorCode::Timeout, phrase!("The request's body came too slowly")))
    };
    match tokio::time::timeout(BODY_LIMIT, read).await.unwrap_or_else(late) {
        Ok(bytes) => Ok(Request::from_parts(head, Body::from(bytes))),
        Err(refusal) => {
            let discard = async move { while let Some(Ok(_)) = chunks.next().await {} };
            tokio::spawn(tokio::time::timeout(LINGER, discard));
            Err(refusal)
        }
    }
}

/// The last address is the one that the proxy itself saw. Any before it are the caller's word.
fn forwarded_for(headers: &HeaderMap) -> Option<std::net::IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = list.rsplit(|&byte| byte == b',').next()?;
    str::from_utf8(last).ok()?.trim().parse().ok()
}

fn check_protocol(headers: &HeaderMap) -> Outcome {
    let Some(header) = headers.get(VERSION_HEADER) else { return Ok(()) };
    let given = header.to_str().ok().and_then(|text| text.parse().ok());
    let given = given.ok_or_else(|| malformed("Parlour-Protocol must be a whole number"))?;
    check_protocol_version(Some(given))
}
