//! The parts of a request, and the forms of a reply. Each refuses in the protocol's own way.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Query, RawPathParams, Request};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::app::App;
use crate::hall::{Decided, Moment};
use crate::ids::{PlayerId, TableId};
use crate::protocol::{ErrorCode, ErrorReply, Refusal};
use crate::refuse::{Outcome, fault, malformed, no_table};
use crate::table::{Since, Table};

pub type Reply = Outcome<Response>;

pub fn reply(body: &impl Serialize) -> Reply {
    let json = serde_json::to_vec(body).map_err(|_| fault())?;
    Ok(([(CONTENT_TYPE, HeaderValue::from_static("application/json"))], json).into_response())
}

pub fn done() -> Reply {
    reply(&serde_json::Map::new())
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let code = self.code;
        let mut response = reply(&ErrorReply { error: self }).unwrap_or_default();
        *response.status_mut() =
            StatusCode::from_u16(code.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        if code == ErrorCode::Unauthorized {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        if code.is_passing() {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}

/// A JSON object, whatever the request calls it. No body counts as `{}`.
pub struct Json<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Json<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Outcome<Self> {
        let bytes = Bytes::from_request(request, state).await.map_err(|_| fault())?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
        parse(if bytes.is_empty() { b"{}" } else { bytes }).map(Self)
    }
}

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Outcome<T> {
    // serde would also take a list of the fields' values.
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(malformed("The request must be a JSON object"));
    }
    serde_json::from_slice(json).map_err(|error| {
        let cause: String = error.to_string().chars().take(200).collect();
        malformed(format!("The request cannot be read: {cause}"))
    })
}

/// The player whose token was given, or `None` for an onlooker.
pub struct Caller(pub Option<PlayerId>);

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Outcome<Self> {
        let Some(header) = parts.headers.get(AUTHORIZATION) else { return Ok(Self(None)) };
        match header.to_str().ok().and_then(|text| text.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(Some(app.player(token.trim()).await?)))
            }
            _ => Err(needs_token()),
        }
    }
}

impl FromRequestParts<Arc<App>> for PlayerId {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Outcome<Self> {
        Caller::from_request_parts(parts, app).await?.0.ok_or_else(needs_token)
    }
}

fn needs_token() -> Refusal {
    Refusal::new(ErrorCode::Unauthorized, "This needs the header \"Authorization: Bearer TOKEN\"")
}

async fn in_path<T>(parts: &mut Parts, name: &str, read: fn(&str) -> Option<T>) -> Option<T> {
    let found = RawPathParams::from_request_parts(parts, &()).await.ok()?;
    found.iter().find(|(key, _)| *key == name).and_then(|(_, text)| read(text))
}

impl<S: Send + Sync> FromRequestParts<S> for TableId {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Outcome<Self> {
        in_path(parts, "table", Self::parse).await.ok_or_else(no_table)
    }
}

/// The seat in a path, counted from 1.
pub struct SeatNumber(pub usize);

impl<S: Send + Sync> FromRequestParts<S> for SeatNumber {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Outcome<Self> {
        let number = in_path(parts, "seat", |text| text.parse().ok()).await;
        number.map(Self).ok_or_else(|| malformed("A seat must be a whole number"))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Since {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Outcome<Self> {
        #[derive(Deserialize)]
        struct Keys {
            #[serde(default)]
            since: usize,
        }
        let Ok(Query(Keys { since })) = Query::try_from_uri(&parts.uri) else {
            return Err(malformed("\"since\" must be a whole number"));
        };
        Ok(Self { move_number: since, revision: if since == 0 { 0 } else { u64::MAX } })
    }
}

/// A player's request to change a table, which is answered with their sight.
pub struct AtTable {
    pub app: Arc<App>,
    pub player: PlayerId,
    pub table: TableId,
    since: Since,
}

impl FromRequestParts<Arc<App>> for AtTable {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Outcome<Self> {
        Ok(Self {
            app: Arc::clone(app),
            player: PlayerId::from_request_parts(parts, app).await?,
            table: TableId::from_request_parts(parts, app).await?,
            since: Since::from_request_parts(parts, app).await?,
        })
    }
}

impl AtTable {
    pub async fn change<D: Into<Decided>>(
        &self,
        decide: impl Fn(&mut Table, &Moment) -> Outcome<Option<D>>,
    ) -> Reply {
        let look = |table: &Table, moment: &Moment| {
            table.sight(Some(self.player), self.since, &moment.present, moment.now)
        };
        reply(&self.app.hall.change(&self.table, decide, look).await?)
    }
}
