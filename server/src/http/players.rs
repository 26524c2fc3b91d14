//! The routes for identities.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;

use super::app::{App, OPEN_TABLES};
use super::request::{Json, Reply, reply};
use super::throttle::Address;
use crate::ids::{PlayerId, hash, secret};
use crate::protocol::{Name, Token};
use crate::table::Person;
use crate::words;

pub async fn add(
    State(app): State<Arc<App>>,
    Extension(address): Extension<Address>,
    Json(Name { name }): Json<Name>,
) -> Reply {
    let name = words::name(&name)?;
    app.throttle.new_players.check(address)?;
    let token = secret();
    app.hall.store.add_player(&hash(&token), &name).await?;
    reply(&Token { token })
}

pub async fn name(State(app): State<Arc<App>>, player: PlayerId) -> Reply {
    reply(&Name { name: app.person(player).await?.name })
}

pub async fn rename(
    State(app): State<Arc<App>>,
    player: PlayerId,
    Json(Name { name }): Json<Name>,
) -> Reply {
    let person = Person { id: player, name: words::name(&name)? };
    app.throttle.renames.check(player)?;
    app.hall.store.rename(player, &person.name).await?;

    // A finished game keeps the names that it was played under.
    for id in app.hall.store.open_tables(player, OPEN_TABLES).await? {
        match app.hall.change(&id, |table, _| table.rename(&person), |_, _| ()).await {
            Err(refusal) if refusal.code.is_passing() => return Err(refusal),
            // A table that is gone, or takes no more changes, must not keep the others from it.
            Ok(()) | Err(_) => {}
        }
    }
    reply(&Name { name: person.name })
}
