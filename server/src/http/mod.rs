//! The routes.

mod app;
mod connections;
mod guard;
mod pages;
mod players;
mod request;
mod seats;
mod site;
mod socket;
mod tables;
mod throttle;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use tokio::net::TcpListener;

pub use app::App;

use crate::protocol::{self, API, About, ErrorCode, GameOffer, Refusal};
use request::{Reply, done, reply};

/// Answers on these until the app is stopped.
pub fn serve(app: &Arc<App>, listener: TcpListener, metrics: Option<TcpListener>) {
    app.tasks.spawn(connections::accept(Arc::clone(app), listener, routes(app)));
    if let Some(listener) = metrics {
        let routes = Router::new().route("/metrics", get(metrics_text)).with_state(Arc::clone(app));
        app.tasks.spawn(connections::accept(Arc::clone(app), listener, routes));
    }
}

fn routes(app: &Arc<App>) -> Router {
    let api = [
        ("/health", get(health)),
        ("/server", get(about)),
        ("/players", post(players::add)),
        ("/me", get(players::name).post(players::rename)),
        ("/me/tables", get(tables::own)),
        ("/tables", get(tables::listed).post(tables::make)),
        ("/tables/{table}", get(tables::sight).delete(tables::delete)),
        ("/tables/{table}/moves", post(tables::submit)),
        ("/tables/{table}/record", get(tables::record)),
        ("/tables/{table}/chat", post(tables::say)),
        ("/tables/{table}/webhook", post(tables::set_webhook)),
        ("/tables/{table}/socket", get(socket::open)),
        ("/tables/{table}/join", post(seats::join)),
        ("/tables/{table}/leave", post(seats::leave)),
        ("/tables/{table}/resign", post(seats::resign)),
        ("/tables/{table}/return", post(seats::come_back)),
        ("/tables/{table}/rematch", post(seats::rematch)),
        ("/tables/{table}/seats/{seat}/remove", post(seats::remove)),
        ("/tables/{table}/seats/{seat}/bot", post(seats::call_bot)),
        ("/tables/{table}/seats/{seat}/link", post(seats::new_link)),
    ];
    let pages = app.site.as_ref().map_or_else(pages::routes, site::routes);
    api.into_iter()
        .fold(pages, |router, (path, methods)| router.route(&format!("{API}{path}"), methods))
        .fallback(async || Refusal::new(ErrorCode::NotFound, "There is no such route"))
        .method_not_allowed_fallback(async || {
            Refusal::new(ErrorCode::WrongMethod, "This route does not take that method")
        })
        // The guard has applied the limits.
        .layer(DefaultBodyLimit::disable())
        .layer(from_fn_with_state(Arc::clone(app), guard::guard))
        .with_state(Arc::clone(app))
}

async fn health(State(app): State<Arc<App>>) -> Reply {
    app.hall.store.played().await?;
    done()
}

async fn about(State(app): State<Arc<App>>) -> Reply {
    let games = app.hall.catalogue.entries().iter().filter(|game| game.plays_online());
    let games = games.map(|game| GameOffer {
        game: game.info.id.to_owned(),
        name: game.info.name.to_owned(),
        rules_version: game.info.rules_version,
    });
    reply(&About {
        protocol: protocol::VERSION,
        oldest_protocol: protocol::OLDEST_VERSION,
        games: games.collect(),
        webhooks: app.hall.webhooks.are_allowed(),
    })
}

async fn metrics_text(State(app): State<Arc<App>>) -> String {
    let hall = &app.hall;
    hall.metrics.tables_in_memory.set(hall.slots.sweep() as i64);
    hall.metrics.text()
}
