//! What a browser shows for a link when the server has no web build: how to open it in Parlour.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::{CONTENT_SECURITY_POLICY, HOST, REFERRER_POLICY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;

use super::app::App;
use crate::ids::TableId;
use crate::protocol::{SeatSight, Status};
use crate::refuse::Outcome;

pub fn routes() -> Router<Arc<App>> {
    Router::new().route("/", get(home)).route("/me", get(identity)).route("/t/{table}", get(table))
}

async fn home() -> Response {
    let body = "<p>This server keeps tables for card-and-board games. To make or find one, open \
                Parlour on your computer, choose <b>Play online</b>, and give it this address.</p>";
    page("A place to play", body)
}

async fn identity() -> Response {
    let body = "<p>This link is your identity: whoever has it can play as you, so send it to \
                nobody else.</p><p>To use it on this computer, copy the whole link from the address \
                bar. Then open Parlour, choose <b>Play online</b>, and paste it.</p>";
    page("Your identity", body)
}

async fn table(State(app): State<Arc<App>>, id: Outcome<TableId>, headers: HeaderMap) -> Response {
    invitation(&app, id, &headers).await.unwrap_or_else(|refusal| {
        let status = StatusCode::from_u16(refusal.code.status()).unwrap_or(StatusCode::NOT_FOUND);
        let body = format!("<p>{}.</p>", escaped(&refusal.reason));
        (status, page("No table to show", &body)).into_response()
    })
}

async fn invitation(app: &App, id: Outcome<TableId>, headers: &HeaderMap) -> Outcome<Response> {
    let id = id?;
    let look = app
        .hall
        .read(&id, |table, at| (table.info().name, table.summary(None, &at.present, at.now)));
    let (game, summary) = look.await?;
    let (state, verb) = match summary.status {
        Status::Waiting => ("This table is waiting for its players.", "join"),
        Status::Playing => ("The game is on.", "play or watch"),
        Status::Finished => ("The game is over.", "see it"),
    };
    let seats: String = summary.seats.iter().map(seat_item).collect();
    let link = escaped(&format!("{}/t/{id}", origin(app, headers)));
    let body = format!(
        "<p>{state}</p><ol>{seats}</ol><h2>To {verb}</h2>\
         <p>Open Parlour on your computer, choose <b>Play online</b>, and paste this page's link. \
         A name is all that it asks for. Or, in a terminal:</p><pre>parlour open {link}</pre>\
         <p><em>If your link has a # in it, it is for one seat. Use it whole, as it was sent.</em></p>"
    );
    Ok(page(game, &body))
}

fn seat_item(seat: &SeatSight) -> String {
    match (seat.taken, seat.reserved) {
        (true, _) => format!("<li><bdi>{}</bdi></li>", escaped(&seat.name)),
        (false, true) => "<li><em>Reserved</em></li>".to_owned(),
        (false, false) => "<li><em>Free</em></li>".to_owned(),
    }
}

fn origin(app: &App, headers: &HeaderMap) -> String {
    if let Some(url) = &app.public_url {
        return url.to_string();
    }
    let is_secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    // The reader is asked to paste this into a shell.
    let is_plain =
        |host: &&str| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:[]".contains(c));
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).filter(is_plain);
    format!("http{}://{}", if is_secure { "s" } else { "" }, host.unwrap_or("SERVER"))
}

fn page(title: &str, body: &str) -> Response {
    let html =
        include_str!("page.html").replace("{title}", &escaped(title)).replace("{body}", body);
    let headers = [
        (CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'"),
        (REFERRER_POLICY, "no-referrer"),
    ];
    (headers, Html(html)).into_response()
}

/// For the text between tags.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
