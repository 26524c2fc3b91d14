//! Calls to a server's routes.

use parlour_framework::Record;
use parlour_server::protocol::{
    Join, Joined, Made, Name, NewTable, Say, SeatKey, SetWebhook, Sight, Summary, Tables, Token,
    Webhook,
};
use reqwest::Method;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Map, Value};

use super::error::NetError;
use super::http::{self, Caller, table_path};
use super::link::{Link, Origin, Secret};

type Reply<T> = Result<T, NetError>;

/// A server, as one player or an onlooker calls it. It is cheap to clone.
///
/// A call takes up to 20 seconds, is tried once, and fails with a [`NetError`]. Seats count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Client(pub(super) Caller);

impl Client {
    /// With no token, the caller is an onlooker.
    pub fn new(origin: Origin, token: Option<Secret>) -> Self {
        Self(Caller { origin, token })
    }

    pub fn origin(&self) -> &Origin {
        &self.0.origin
    }

    pub fn token(&self) -> Option<&Secret> {
        self.0.token.as_ref()
    }

    /// Posts nothing to one of a table's routes.
    async fn act<T: DeserializeOwned>(&self, table: &str, route: &str) -> Reply<T> {
        self.0.post(&table_path(table, route)?, &Map::new()).await
    }

    /// Makes a new player, and gives the client that calls as them.
    pub async fn register(&self, name: &str) -> Reply<Self> {
        let stranger = Self::new(self.origin().clone(), None);
        let Token { token, .. } = stranger.0.post("/players", &Name::new(name)).await?;
        Ok(Self::new(stranger.0.origin, Some(Secret::new(token))))
    }

    /// The caller's name.
    pub async fn name(&self) -> Reply<String> {
        self.0.get("/me").await.map(|reply: Name| reply.name)
    }

    /// Changes the caller's name, and gives it as the server keeps it.
    pub async fn rename(&self, name: &str) -> Reply<String> {
        self.0.post("/me", &Name::new(name)).await.map(|reply: Name| reply.name)
    }

    /// The caller's tables, those that wait for them first.
    pub async fn my_tables(&self) -> Reply<Vec<Summary>> {
        self.0.get("/me/tables").await.map(|reply: Tables| reply.tables)
    }

    /// The tables that anyone may find.
    pub async fn listed_tables(&self) -> Reply<Vec<Summary>> {
        self.0.get("/tables").await.map(|reply: Tables| reply.tables)
    }

    /// Gives the new table's id. Its maker has no seat until they join.
    pub async fn make_table(&self, table: &NewTable) -> Reply<String> {
        self.0.post("/tables", table).await.map(|reply: Made| reply.table)
    }

    /// The caller's whole sight.
    pub async fn sight(&self, table: &str) -> Reply<Sight> {
        self.0.get(&table_path(table, "")?).await
    }

    /// For its maker, before the start.
    pub async fn delete_table(&self, table: &str) -> Reply<()> {
        let request = self.0.request(Method::DELETE, &table_path(table, "")?)?;
        http::answer::<IgnoredAny>(request).await.map(drop)
    }

    /// Gives the seat that the caller now has.
    pub async fn join(&self, table: &str, join: &Join) -> Reply<usize> {
        self.0.post(&table_path(table, "/join")?, join).await.map(|reply: Joined| reply.seat)
    }

    /// Gives up the seat, before the start.
    pub async fn leave(&self, table: &str) -> Reply<Sight> {
        self.act(table, "/leave").await
    }

    pub async fn chat(&self, table: &str, text: &str) -> Reply<Sight> {
        self.0.post(&table_path(table, "/chat")?, &Say::new(text)).await
    }

    /// Lets a bot stand in.
    pub async fn resign(&self, table: &str) -> Reply<Sight> {
        self.act(table, "/resign").await
    }

    /// Takes the seat back from the bot that stands in.
    pub async fn come_back(&self, table: &str) -> Reply<Sight> {
        self.act(table, "/return").await
    }

    /// Gives the id of the next table, where the caller is seated.
    pub async fn rematch(&self, table: &str) -> Reply<String> {
        self.act(table, "/rematch").await.map(|reply: Made| reply.table)
    }

    /// For the maker.
    pub async fn set_webhook(&self, table: &str, webhook: Option<Webhook>) -> Reply<Sight> {
        let mut body = SetWebhook::default();
        body.webhook = webhook;
        self.0.post(&table_path(table, "/webhook")?, &body).await
    }

    /// For the maker, before the start.
    pub async fn remove_player(&self, table: &str, seat: usize) -> Reply<Sight> {
        self.act(table, &format!("/seats/{seat}/remove")).await
    }

    /// For the maker: a bot takes a free seat, or stands in for someone absent.
    pub async fn call_bot(&self, table: &str, seat: usize) -> Reply<Sight> {
        self.act(table, &format!("/seats/{seat}/bot")).await
    }

    /// For the maker: a link that takes the seat from its holder, and ends any older one.
    pub async fn new_seat_link(&self, table: &str, seat: usize) -> Reply<Link> {
        let SeatKey { key, .. } = self.act(table, &format!("/seats/{seat}/link")).await?;
        let (origin, seat_key) = (self.origin().clone(), Some(Secret::new(key)));
        Ok(Link::Table { origin, table: table.to_owned(), seat_key })
    }

    /// The record, once the game is over.
    pub async fn record(&self, table: &str) -> Reply<Record> {
        let json: Value = self.0.get(&table_path(table, "/record")?).await?;
        Record::parse(&json.to_string()).map_err(|error| NetError::Garbled(error.to_string()))
    }
}
