//! What a host chooses.

use std::ffi::OsString;
use std::fmt;
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use reqwest::Url;

use crate::site::Site;

/// Where the tables are kept.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Database {
    /// In this file, which is made if it is missing.
    Sqlite(PathBuf),
    /// At this `postgres://` address, which several servers may share.
    Postgres(String),
}

impl From<OsString> for Database {
    /// A `postgres://` or `postgresql://` address, or else a file's name.
    fn from(text: OsString) -> Self {
        match text.to_str() {
            Some(url) if url.starts_with("postgres://") || url.starts_with("postgresql://") => {
                Self::Postgres(url.to_owned())
            }
            _ => Self::Sqlite(text.into()),
        }
    }
}

/// It leaves out the address, which may hold a password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(file) => file.display().fmt(f),
            Self::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// An `http` or `https` address with no user name, query or fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BaseUrl(Url);

/// Why a text is not a [`BaseUrl`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it must be an address such as https://example.org/path, with no user name, ? or #")]
#[non_exhaustive]
pub struct NotABaseUrl;

impl FromStr for BaseUrl {
    type Err = NotABaseUrl;

    fn from_str(text: &str) -> Result<Self, NotABaseUrl> {
        let url = Url::parse(text).map_err(|_| NotABaseUrl)?;
        let is_plain = !has_user(&url) && url.query().is_none() && url.fragment().is_none();
        let is_web = matches!(url.scheme(), "http" | "https");
        (is_plain && is_web).then_some(Self(url)).ok_or(NotABaseUrl)
    }
}

/// It has no `/` at its end.
impl fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

impl BaseUrl {
    /// Whether `url` has the same scheme, host and port, and this path or one below it.
    pub(crate) fn covers(&self, url: &Url) -> bool {
        let below = url.path().strip_prefix(self.0.path().trim_end_matches('/'));
        // Parsing has resolved `..`, but the far end may find more in an escaped slash or a `;`.
        let may_climb = |path: &str| {
            let path = path.to_ascii_lowercase();
            ["%2f", "%5c", "%2e", ".."].iter().any(|trick| path.contains(trick))
        };
        url.scheme() == self.0.scheme()
            && url.origin() == self.0.origin()
            && !has_user(url)
            && below
                .is_some_and(|path| (path.is_empty() || path.starts_with('/')) && !may_climb(path))
    }
}

fn has_user(url: &Url) -> bool {
    !url.username().is_empty() || url.password().is_some()
}

/// How to run a [`Server`](crate::Server). Start from [`Config::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The address to serve on. Port 0 takes any that is free.
    pub listen: SocketAddr,
    /// Where the tables are kept.
    pub database: Database,
    /// Whether to limit the rate, tables and sockets of each address and player. By default true.
    pub rate_limit: bool,
    /// Whether to take the caller's address from the end of `X-Forwarded-For`. Set it only if
    /// nothing but a proxy can reach the server.
    pub behind_proxy: bool,
    /// Where players reach the server, for the links in webhooks.
    pub public_url: Option<BaseUrl>,
    /// The addresses at or below which a table's webhook may point. By default none.
    pub webhooks: Vec<BaseUrl>,
    /// Where to serve `/metrics`. By default nowhere.
    pub metrics: Option<SocketAddr>,
    /// How many costly bots may think at once. By default one fewer than the cores.
    pub bot_threads: NonZeroUsize,
    /// How long a table may wait for its players before it is deleted. By default a week.
    pub expiry: Duration,
    /// Whether SIGTERM and Ctrl-C stop the server, and no longer the process.
    pub stop_on_signal: bool,
    /// The web build. Without one, a link gives a page on how to join from the desktop.
    pub site: Option<Site>,
}

impl Config {
    /// The defaults, for that address and database.
    pub fn new(listen: SocketAddr, database: Database) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self {
            listen,
            database,
            rate_limit: true,
            behind_proxy: false,
            public_url: None,
            webhooks: Vec::new(),
            metrics: None,
            bot_threads: NonZeroUsize::new(cores - 1).unwrap_or(NonZeroUsize::MIN),
            expiry: Duration::from_secs(7 * 24 * 3600),
            stop_on_signal: false,
            site: None,
        }
    }
}
