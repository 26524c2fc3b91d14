//! Says whose turn it is, at an address that the host has allowed.

use std::sync::Arc;
use std::time::Duration;

use parlour_framework::text::series;
use parlour_framework::{Seat, Seats, phrase};
use reqwest::{Client, Url, redirect};
use serde_json::json;
use tokio::sync::Semaphore;

use crate::config::{BaseUrl, Config};
use crate::metrics::Metrics;
use crate::protocol::{Status, Webhook, WebhookStyle};
use crate::refuse::{Outcome, illegal};
use crate::table::Table;

const TIME_LIMIT: Duration = Duration::from_secs(10);
const URL_BYTES: usize = 1_000;

/// Beyond this many on their way, a message is dropped.
const MOST_IN_FLIGHT: usize = 256;

pub struct Webhooks {
    allowed: Vec<BaseUrl>,
    public_url: Option<BaseUrl>,
    /// `None` if no address is allowed.
    client: Option<Client>,
    in_flight: Arc<Semaphore>,
    metrics: Arc<Metrics>,
}

impl Webhooks {
    pub fn new(config: &Config, metrics: Arc<Metrics>) -> reqwest::Result<Self> {
        let client = || {
            let builder = Client::builder().redirect(redirect::Policy::none()).no_proxy();
            builder.timeout(TIME_LIMIT).user_agent("Parlour").build()
        };
        Ok(Self {
            allowed: config.webhooks.clone(),
            public_url: config.public_url.clone(),
            client: (!config.webhooks.is_empty()).then(client).transpose()?,
            in_flight: Arc::new(Semaphore::new(MOST_IN_FLIGHT)),
            metrics,
        })
    }

    pub fn are_allowed(&self) -> bool {
        self.client.is_some()
    }

    pub fn check(&self, webhook: &Webhook) -> Outcome<Url> {
        if !self.are_allowed() {
            return Err(illegal(phrase!("This server's host has not allowed webhooks")));
        }
        let url = Url::parse(webhook.url.trim()).ok().filter(|_| webhook.url.len() <= URL_BYTES);
        url.filter(|url| self.allowed.iter().any(|base| base.covers(url))).ok_or_else(|| {
            illegal(phrase!("This server's host has not allowed webhooks to that address"))
        })
    }

    /// Sends what there is to say about a change. `status` and `awaited` are from before it.
    pub fn tell(&self, table: &Table, status: Status, awaited: Seats) {
        let Some((webhook, client)) = table.webhook().zip(self.client.as_ref()) else { return };
        let Some(news) = news(table, status, awaited, webhook.style) else { return };
        let outcomes = self.metrics.webhooks.clone();
        let count = move |outcome: &str| outcomes.with_label_values(&[outcome]).inc();
        // The host may have withdrawn the address since the table was made.
        let (Ok(url), Ok(permit)) =
            (self.check(webhook), Arc::clone(&self.in_flight).try_acquire_owned())
        else {
            return count("dropped");
        };

        let link = self.public_url.as_ref().map(|base| format!(" {base}/t/{}", table.id()));
        let text = format!("{}: {news}.{}", table.info().name, link.unwrap_or_default());
        let request = match webhook.style {
            WebhookStyle::Discord => {
                client.post(url).json(&json!({"content": text, "allowed_mentions": {"parse": []}}))
            }
            WebhookStyle::Slack => client.post(url).json(&json!({"text": text, "mrkdwn": false})),
            WebhookStyle::Ntfy => {
                client.post(url).header("content-type", "text/plain; charset=utf-8").body(text)
            }
        };
        let table = table.id().clone();
        tokio::spawn(async move {
            // An error's own text holds the address, which is a secret.
            let status = request.send().await.ok().map(|reply| reply.status());
            if status.is_some_and(|status| status.is_success()) {
                count("sent");
            } else {
                let status = status.map(|status| status.as_u16());
                tracing::warn!(table = table.for_log(), status, "a webhook failed");
                count("failed");
            }
            drop(permit);
        });
    }
}

fn news(table: &Table, status: Status, awaited: Seats, style: WebhookStyle) -> Option<String> {
    let name = |seat: Seat| as_text(&table.name(seat), style);
    if table.status() == Status::Finished && status != Status::Finished {
        let winners = table.winners().into_iter().map(|winner| as_text(&winner, style));
        return Some(format!("the game is over. {} won", series(winners, "and")));
    }
    let called = table.awaited().filter(|seat| !awaited.contains(seat));
    (!called.is_empty())
        .then(|| format!("it is the turn of {}", series(called.iter().map(name), "and")))
}

/// Keeps a name from being read as a mention, a link or other markup.
fn as_text(name: &str, style: WebhookStyle) -> String {
    match style {
        WebhookStyle::Discord => {
            let escaped = |letter: char| letter.is_ascii_punctuation().then_some('\\');
            name.chars().flat_map(|letter| escaped(letter).into_iter().chain([letter])).collect()
        }
        WebhookStyle::Slack => name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
        WebhookStyle::Ntfy => name.to_owned(),
    }
}
