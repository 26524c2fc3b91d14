//! `parlour serve`, as `docs/hosting.md` describes it.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use parlour_framework::Catalogue;
use parlour_server::{BaseUrl, Config, Database, Server, Site};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use super::arguments::at_least_one;
use super::output::{self, Fault, Outcome};

#[derive(clap::Args)]
pub struct Serve {
    /// The address to serve on. 0.0.0.0:7878 lets other computers in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7878", value_parser = address)]
    listen: SocketAddr,
    /// A SQLite file, or postgres://... [default: server.db in your data folder]
    #[arg(long, value_name = "FILE | URL")]
    database: Option<OsString>,
    /// Serve the web build in this folder [default: the one inside the program, if it has one]
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// Lift the limits on each address and player, for load tests
    #[arg(long)]
    no_rate_limit: bool,
    /// Take callers' addresses from X-Forwarded-For. Only if nothing but the proxy can connect
    #[arg(long)]
    behind_proxy: bool,
    /// Where players reach this server, for the links in webhooks
    #[arg(long, value_name = "URL")]
    public_url: Option<BaseUrl>,
    /// Let tables have webhooks at or below this address. Give it once for each
    #[arg(long, value_name = "URL")]
    allow_webhook: Vec<BaseUrl>,
    /// Serve Prometheus metrics at /metrics on this other address
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    metrics: Option<SocketAddr>,
    /// How many hard bots may think at once [default: one fewer than the cores]
    #[arg(long, value_name = "N")]
    bot_threads: Option<NonZeroUsize>,
    /// Delete a table that has not started after this many days
    #[arg(long, value_name = "DAYS", default_value_t = 7, value_parser = at_least_one)]
    expire_after: u64,
    /// How much to log: off, error, warn, info, or debug for each request
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
    /// Do not serve, but copy the SQLite database to this new file. A server may be using it
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
}

impl Serve {
    pub fn run(self, catalogue: &Catalogue) -> Outcome {
        let database = self.database.map_or_else(default_database, Database::from);
        if let Some(copy) = self.backup {
            let Database::Sqlite(file) = database else {
                return Err(Fault::usage("--backup is for SQLite. For PostgreSQL, use pg_dump"));
            };
            parlour_server::back_up(&file, &copy).map_err(Fault::failed)?;
            return output::say(format!("Copied {} to {}", file.display(), copy.display()));
        }

        let mut config = Config::new(self.listen, database);
        config.rate_limit = !self.no_rate_limit;
        config.behind_proxy = self.behind_proxy;
        config.public_url = self.public_url;
        config.webhooks = self.allow_webhook;
        config.metrics = self.metrics;
        config.bot_threads = self.bot_threads.unwrap_or(config.bot_threads);
        config.expiry = Duration::from_secs(self.expire_after.saturating_mul(24 * 3600));
        config.stop_on_signal = true;
        config.site = match self.site {
            Some(folder) => Some(Site::read(&folder).map_err(|error| {
                Fault::Failed(format!("The site in {} cannot be served: {error}", folder.display()))
            })?),
            None => crate::site::built_in(),
        };

        let (log, lines) = start_log(self.log);
        let server = Server::start(catalogue.clone(), config).map_err(Fault::failed)?;
        output::say(format!("Listening on http://{}", server.address()))?;
        if let Some(address) = server.metrics_address() {
            output::say(format!("Metrics on http://{address}/metrics"))?;
        }

        // Only now, so that the line above comes first even where both streams go to one place.
        let (finished, has_finished) = mpsc::channel();
        std::thread::spawn(move || finished.send(print_log(&lines)));
        server.wait();
        let _ = log.0.try_send(None);
        let _ = has_finished.recv_timeout(Duration::from_secs(1));
        Ok(())
    }
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| "it must be an address and a port, such as 127.0.0.1:7878".to_owned())
}

fn default_database() -> Database {
    let own = directories::ProjectDirs::from("", "", "parlour");
    let folder = own.map_or_else(|| "parlour-data".into(), |own| own.data_dir().to_owned());
    Database::Sqlite(folder.join("server.db"))
}

/// Queues lines for standard error, and drops them when nothing reads it, so that a full pipe does
/// not stop the server. `None` ends the log.
#[derive(Clone)]
struct Log(SyncSender<Option<Vec<u8>>>);

impl Write for Log {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(Some(line.to_vec()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Text for a person at a terminal, and otherwise a JSON object a line.
fn start_log(level: LevelFilter) -> (Log, Receiver<Option<Vec<u8>>>) {
    let (queue, lines) = mpsc::sync_channel(10_000);
    let log = Log(queue.clone());
    let format =
        tracing_subscriber::fmt::layer().with_target(false).with_writer(move || log.clone());
    let format = if io::stderr().is_terminal() {
        format.boxed()
    } else {
        format.json().flatten_event(true).boxed()
    };
    // Libraries' lines may hold an address or a statement, so they are left out.
    let own = Targets::new().with_target("parlour_server", level);
    // A program that embeds this one may have a log of its own already.
    let _ = tracing_subscriber::registry().with(format).with(own).try_init();
    (Log(queue), lines)
}

fn print_log(lines: &Receiver<Option<Vec<u8>>>) -> io::Result<()> {
    lines.iter().map_while(|line| line).try_for_each(|line| io::stderr().write_all(&line))
}
