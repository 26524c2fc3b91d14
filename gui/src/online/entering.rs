//! The calls that lead to a table.

use parlour_framework::language::translated;
use parlour_framework::{Catalogue, tr};
use parlour_server::protocol::{ErrorCode, Join, NewTable, Sight, Status};

use crate::net::{Client, Link, NetError, Origin};
use crate::platform::Results;

#[derive(Clone, PartialEq)]
pub enum Errand {
    /// Makes a table and takes that seat, counted from 1.
    Make { origin: Origin, table: Box<NewTable>, seat: Option<usize> },
    /// Joins a link's table, or watches it if it is full. Or adopts a link's identity.
    Follow(Link),
    /// Goes to a table that I am known at already.
    Visit { client: Client, table: String },
}

pub(super) enum Progress {
    /// An identity to keep, whatever follows.
    Identified(Client),
    Entered {
        client: Client,
        table: String,
        sight: Box<Sight>,
    },
    /// The name of the identity that was adopted.
    Adopted(String),
    Failed(EntryError),
}

#[derive(Debug, thiserror::Error)]
pub(super) enum EntryError {
    #[error(transparent)]
    Net(#[from] NetError),
    #[error("{}", tr!("This table plays {game}, which this program cannot play online. Update Parlour", game = .0))]
    UnknownGame(String),
    #[error("{}", tr!("This table plays by newer rules of {game} than this program has. Update Parlour", game = translated(.0)))]
    NewerRules(&'static str),
    #[error("{}", tr!("This table plays by older rules of {game} than this program has", game = translated(.0)))]
    OlderRules(&'static str),
}

impl Errand {
    pub fn origin(&self) -> &Origin {
        match self {
            Self::Make { origin, .. } => origin,
            Self::Follow(link) => link.origin(),
            Self::Visit { client, .. } => client.origin(),
        }
    }

    /// `known` are my identities on that server, the newest first.
    pub(super) async fn run(
        self,
        known: Vec<Client>,
        name: &str,
        games: &Catalogue,
        progress: &Results<Progress>,
    ) {
        let visitor = Visitor { origin: self.origin().clone(), known, name, games, progress };
        let outcome = match self {
            Self::Make { table, seat, .. } => visitor.make(&table, seat).await,
            Self::Follow(Link::Table { table, seat_key, .. }) => {
                visitor.join(table, seat_key.map(|key| key.expose().to_owned())).await
            }
            Self::Follow(Link::Identity { origin, token }) => {
                visitor.adopt(Client::new(origin, Some(token))).await
            }
            Self::Visit { client, table } => visitor.enter(client, table).await,
        };
        progress.send(outcome.unwrap_or_else(Progress::Failed));
    }
}

struct Visitor<'a> {
    origin: Origin,
    known: Vec<Client>,
    name: &'a str,
    games: &'a Catalogue,
    progress: &'a Results<Progress>,
}

/// `None` if the server no longer knows the caller, as after its database was started afresh.
fn if_known<T>(reply: Result<T, NetError>) -> Result<Option<T>, NetError> {
    match reply {
        Err(error) if error.code() == Some(ErrorCode::Unauthorized) => Ok(None),
        reply => reply.map(Some),
    }
}

impl Visitor<'_> {
    /// My newest identity that the server knows, under my present name, or else a new one.
    async fn identity(&self) -> Result<Client, NetError> {
        for client in &self.known {
            if let Some(name) = if_known(client.name().await)? {
                if name != self.name {
                    client.rename(self.name).await?;
                }
                return Ok(client.clone());
            }
        }
        let client = Client::new(self.origin.clone(), None).register(self.name).await?;
        self.progress.send(Progress::Identified(client.clone()));
        Ok(client)
    }

    async fn adopt(&self, client: Client) -> Result<Progress, EntryError> {
        let name = client.name().await?;
        self.progress.send(Progress::Identified(client));
        Ok(Progress::Adopted(name))
    }

    async fn make(&self, request: &NewTable, seat: Option<usize>) -> Result<Progress, EntryError> {
        let client = self.identity().await?;
        let table = client.make_table(request).await?;
        if seat.is_some() {
            let mut join = Join::default();
            (join.seat, join.rules_version) =
                (seat, Some(self.check(&client.sight(&table).await?)?));
            client.join(&table, &join).await?;
        }
        self.enter(client, table).await
    }

    async fn join(&self, table: String, key: Option<String>) -> Result<Progress, EntryError> {
        for client in self.known.iter().filter(|_| key.is_none()) {
            if if_known(client.sight(&table).await)?
                .is_some_and(|sight| sight.seat.is_some() || sight.maker)
            {
                return self.enter(client.clone(), table).await;
            }
        }
        let onlooker = Client::new(self.origin.clone(), None);
        let sight = onlooker.sight(&table).await?;
        let mut join = Join::default();
        (join.key, join.rules_version) = (key, Some(self.check(&sight)?));
        if join.key.is_none() && sight.status != Status::Waiting {
            return self.enter(onlooker, table).await;
        }
        let client = self.identity().await?;
        match client.join(&table, &join).await {
            // With no seat left, a link still lets one watch.
            Err(error) if join.key.is_some() || error.code() != Some(ErrorCode::Taken) => {
                Err(error.into())
            }
            _ => self.enter(client, table).await,
        }
    }

    async fn enter(&self, client: Client, table: String) -> Result<Progress, EntryError> {
        let sight = client.sight(&table).await?;
        self.check(&sight)?;
        Ok(Progress::Entered { client, table, sight: Box::new(sight) })
    }

    /// The version of this program's rules, if they are the table's.
    fn check(&self, sight: &Sight) -> Result<u32, EntryError> {
        let game = sight.setup.get("game").and_then(|game| game.as_str()).unwrap_or_default();
        let entry = self.games.entry(game).ok().filter(|entry| entry.plays_online());
        let info = entry
            .ok_or_else(|| EntryError::UnknownGame(parlour_framework::text::quote(game)))?
            .info;
        match sight.rules_version.cmp(&info.rules_version) {
            std::cmp::Ordering::Greater => Err(EntryError::NewerRules(info.name)),
            std::cmp::Ordering::Less => Err(EntryError::OlderRules(info.name)),
            std::cmp::Ordering::Equal => Ok(info.rules_version),
        }
    }
}
