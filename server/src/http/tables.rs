//! The routes that make, find, show and play tables.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use parlour_framework::phrase;

use super::app::{App, OPEN_TABLES};
use super::request::{AtTable, Caller, Json, Reply, done, reply};
use super::throttle::Address;
use crate::ids::{PlayerId, TableId};
use crate::protocol::limits::SUBMISSION_MOVES;
use crate::protocol::{Made, NewTable, Say, SetWebhook, Status, Submission, Summary, Tables};
use crate::refuse::{Outcome, forbidden, malformed, too_large};
use crate::table::{Since, origin};
use crate::words;

const LISTED_SHOWN: i64 = 50;
const FINISHED_SHOWN: i64 = 30;

pub async fn make(
    State(app): State<Arc<App>>,
    Extension(address): Extension<Address>,
    player: PlayerId,
    Json(request): Json<NewTable>,
) -> Reply {
    app.throttle.new_tables.check(address)?;
    app.allow_table(player, None).await?;
    if let Some(webhook) = &request.webhook {
        app.hall.webhooks.check(webhook)?;
    }
    let (table, entry) = app.hall.deal(move |catalogue| origin(request, player, catalogue)).await?;
    reply(&Made { table: app.hall.add(table, &entry).await?.to_string() })
}

pub async fn delete(State(app): State<Arc<App>>, player: PlayerId, id: TableId) -> Reply {
    app.hall.read(&id, |table, _| table.allow_deletion(player)).await??;
    if !app.hall.delete(&id).await? {
        return Err(forbidden(phrase!("The game has begun")));
    }
    done()
}

pub async fn listed(
    State(app): State<Arc<App>>,
    Extension(address): Extension<Address>,
    Caller(caller): Caller,
) -> Reply {
    app.throttle.lists.check(address)?;
    let ids = app.hall.store.listed(LISTED_SHOWN).await?;
    reply(&Tables { tables: summaries(&app, ids, caller).await? })
}

pub async fn own(
    State(app): State<Arc<App>>,
    Extension(address): Extension<Address>,
    player: PlayerId,
) -> Reply {
    app.throttle.lists.check(address)?;
    let mut ids = app.hall.store.open_tables(player, OPEN_TABLES).await?;
    // A game that ends between the two queries is in both.
    let mut finished = app.hall.store.finished_tables(player, FINISHED_SHOWN).await?;
    finished.retain(|id| !ids.contains(id));
    ids.append(&mut finished);

    let mut tables = summaries(&app, ids, Some(player)).await?;
    tables.sort_by_key(|table| {
        (!table.your_turn, table.status == Status::Finished, Reverse(table.changed_at))
    });
    reply(&Tables { tables })
}

async fn summaries(
    app: &App,
    ids: Vec<TableId>,
    caller: Option<PlayerId>,
) -> Outcome<Vec<Summary>> {
    let mut summaries = Vec::new();
    for id in ids {
        match app.hall.read(&id, |table, at| table.summary(caller, &at.present, at.now)).await {
            Ok(summary) => summaries.push(summary),
            Err(refusal) if refusal.code.is_passing() => return Err(refusal),
            // One that cannot be opened must not hide the others.
            Err(_) => {}
        }
    }
    Ok(summaries)
}

pub async fn sight(
    State(app): State<Arc<App>>,
    Caller(caller): Caller,
    id: TableId,
    since: Since,
) -> Reply {
    reply(&app.hall.read(&id, |table, at| table.sight(caller, since, &at.present, at.now)).await?)
}

pub async fn record(State(app): State<Arc<App>>, _: Caller, id: TableId) -> Reply {
    reply(&app.hall.read(&id, |table, _| table.record()).await??)
}

pub async fn submit(at: AtTable, Json(submission): Json<Submission>) -> Reply {
    if submission.moves.is_empty() {
        return Err(malformed("\"moves\" must hold at least one move"));
    }
    if submission.moves.len() > SUBMISSION_MOVES {
        return Err(too_large(phrase!(
            "At most {most} moves can be sent at once",
            most = SUBMISSION_MOVES
        )));
    }
    at.change(|table, _| table.submit(at.player, &submission)).await
}

pub async fn say(at: AtTable, Json(Say { text }): Json<Say>) -> Reply {
    let text = words::chat(&text)?;
    at.app.throttle.chat.check(at.player)?;
    let person = at.app.person(at.player).await?;
    at.change(|table, _| table.say(&person, &text)).await
}

pub async fn set_webhook(at: AtTable, Json(SetWebhook { webhook }): Json<SetWebhook>) -> Reply {
    if let Some(webhook) = &webhook {
        at.app.hall.webhooks.check(webhook)?;
    }
    at.change(|table, _| table.set_webhook(at.player, webhook.as_ref())).await
}
