//! Requests and their answers.

use parlour_framework::phrase;
use parlour_server::protocol::{API, ErrorCode, ErrorReply, Refusal, VERSION, VERSION_HEADER};
use reqwest::header::LOCATION;
use reqwest::{Method, RequestBuilder, Response, StatusCode};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::NetError;
use super::link::{self, Origin, Secret};
use super::runtime::{ANSWER_TIME, pool, read_body};

/// The path of one of a table's routes. An id may come from a server, so it is checked.
pub fn table_path(table: &str, rest: &str) -> Result<String, NetError> {
    let unknown = |_| Refusal::phrased(ErrorCode::NotFound, phrase!("There is no such table"));
    Ok(format!("/tables/{}{rest}", link::word(table).map_err(unknown)?))
}

/// One server, and who is calling it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    pub origin: Origin,
    pub token: Option<Secret>,
}

impl Caller {
    /// A request with no token.
    pub fn anonymous(&self, method: Method, path: &str) -> Result<RequestBuilder, NetError> {
        let request =
            pool(self.origin.is_secure())?.request(method, format!("{}{API}{path}", self.origin));
        Ok(request.header(VERSION_HEADER, VERSION).timeout(ANSWER_TIME))
    }

    pub fn request(&self, method: Method, path: &str) -> Result<RequestBuilder, NetError> {
        let request = self.anonymous(method, path)?;
        Ok(match &self.token {
            Some(token) => request.bearer_auth(token.expose()),
            None => request,
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, NetError> {
        answer(self.request(Method::GET, path)?).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, NetError> {
        answer(self.request(Method::POST, path)?.json(body)).await
    }
}

pub async fn answer<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, NetError> {
    let response = request.send().await?;
    if response.status() != StatusCode::OK {
        return Err(failure(response).await);
    }
    let body = read_body(response).await?;
    serde_json::from_slice(&body).map_err(|error| {
        // A web page in place of JSON is another site, or a hotel's sign-in.
        if error.is_syntax() {
            NetError::Foreign(200)
        } else {
            NetError::Garbled(error.to_string())
        }
    })
}

/// What an answer with an unexpected status means.
pub async fn failure(response: Response) -> NetError {
    let status = response.status();
    let location = response.headers().get(LOCATION).and_then(|value| value.to_str().ok());
    if let Some(location) = location.filter(|_| status.is_redirection()) {
        return NetError::Moved(location.split(API).next().unwrap_or_default().to_owned());
    }
    match read_body(response).await.map(|body| serde_json::from_slice::<ErrorReply>(&body)) {
        Ok(Ok(reply)) => reply.error.into(),
        Ok(Err(_)) => NetError::Foreign(status.as_u16()),
        Err(error) => error,
    }
}
