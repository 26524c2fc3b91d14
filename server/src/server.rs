//! Starts and stops a server, on threads of its own.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use parlour_framework::Catalogue;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::hall::Hall;
use crate::http::{self, App};
use crate::metrics::Metrics;
use crate::store::{Store, StoreError, backup};
use crate::time::{LONGEST_BEAT_MS, PlayClock};
use crate::webhooks::Webhooks;
use crate::{Config, bots, upkeep};

/// How long each step of stopping may take.
const GRACE: Duration = Duration::from_secs(3);

/// Why a server could not start, or a backup could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServerError {
    /// The address is in use, or is not this machine's.
    #[error("Cannot listen on {address}: {cause}")]
    Listen {
        /// The address.
        address: SocketAddr,
        /// What the system said.
        cause: io::Error,
    },
    /// The database cannot be opened, or is of a later release.
    #[error("Cannot use the database ({database}): {reason}")]
    Database {
        /// Its file, or "PostgreSQL".
        database: String,
        /// The cause.
        reason: String,
    },
    /// The copy cannot be made.
    #[error("Cannot back {} up to {}: {reason}", database.display(), copy.display())]
    Backup {
        /// The database.
        database: PathBuf,
        /// The file that was to be written.
        copy: PathBuf,
        /// The cause.
        reason: String,
    },
    /// The system refused something else, such as a thread.
    #[error("Cannot start the server: {0}")]
    System(#[from] io::Error),
}

/// A running server. Dropping it stops it: requests under way are answered first, which takes a
/// few seconds at most.
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    metrics_address: Option<SocketAddr>,
    stop: CancellationToken,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    /// Serves those of the catalogue's games that play online. It returns once requests are taken.
    ///
    /// # Errors
    ///
    /// If an address cannot be listened on, or the database cannot be opened.
    pub fn start(catalogue: Catalogue, config: Config) -> Result<Self, ServerError> {
        let stop = CancellationToken::new();
        let (report, started) = std::sync::mpsc::channel();
        let own_stop = stop.clone();
        let thread = std::thread::Builder::new().name("server".into()).spawn(move || {
            let outcome =
                run(catalogue, config, own_stop, |addresses| report.send(Ok(addresses)).is_ok());
            if let Err(error) = outcome {
                let _ = report.send(Err(error));
            }
        })?;
        let (address, metrics_address) = started.recv().map_err(io::Error::other)??;
        Ok(Self { address, metrics_address, stop, thread: Some(thread) })
    }

    /// Where it listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where it serves [metrics](Config::metrics), with the real port.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics_address
    }

    /// Waits until a [signal](Config::stop_on_signal) has stopped it.
    pub fn wait(mut self) {
        self.join();
    }

    fn join(&mut self) {
        if let Some(thread) = self.thread.take() {
            // A panic there has been printed already.
            let _ = thread.join();
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.cancel();
        self.join();
    }
}

/// Copies a SQLite database to a new file, as it stands at one moment. A server may be using it.
///
/// # Errors
///
/// If the database cannot be read, or `copy` exists or cannot be written.
pub fn back_up(database: &Path, copy: &Path) -> Result<(), ServerError> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(backup::copy(database, copy)).map_err(|error| ServerError::Backup {
        database: database.to_owned(),
        copy: copy.to_owned(),
        reason: error.to_string(),
    })
}

fn run(
    catalogue: Catalogue,
    config: Config,
    stop: CancellationToken,
    ready: impl FnOnce((SocketAddr, Option<SocketAddr>)) -> bool,
) -> Result<(), ServerError> {
    // Each socket is a file, and many systems allow a process only 1,024 until it asks for more.
    if let Err(error) = rlimit::increase_nofile_limit(65_536) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let runtime: Runtime =
        Builder::new_multi_thread().thread_name("server").enable_all().build()?;
    let outcome = runtime.block_on(async {
        if config.stop_on_signal {
            stop_on_signal(stop.clone())?;
        }
        let listener = listen(config.listen)?;
        let metrics_listener = config.metrics.map(listen).transpose()?;
        let address = listener.local_addr()?;
        let metrics_address = metrics_listener.as_ref().map(TcpListener::local_addr).transpose()?;

        let (hall, chores) = open(catalogue, &config).await?;
        let app = Arc::new(App::new(Arc::clone(&hall), &config, stop.clone()));
        http::serve(&app, listener, metrics_listener);
        tracing::info!(%address, database = %config.database, "started");
        if ready((address, metrics_address)) {
            stop.cancelled().await;
        }

        close(&app, &hall, chores).await;
        Ok(())
    });
    runtime.shutdown_timeout(GRACE);
    outcome
}

async fn open(
    catalogue: Catalogue,
    config: &Config,
) -> Result<(Arc<Hall>, JoinSet<()>), ServerError> {
    let unusable = |error: StoreError| ServerError::Database {
        database: config.database.to_string(),
        reason: error.to_string(),
    };
    let store = Store::open(&config.database).await.map_err(unusable)?;
    // None of the time since the last beat counts: the server may have been down for all of it.
    let clock = PlayClock::new(store.beat(0).await.map_err(unusable)?.played);
    let metrics = Arc::new(Metrics::new().map_err(io::Error::other)?);
    let webhooks = Webhooks::new(config, Arc::clone(&metrics)).map_err(io::Error::other)?;
    let (call_bot, calls) = mpsc::unbounded_channel();
    let hall = Arc::new(Hall::new(store, catalogue, clock, metrics, webhooks, call_bot));

    let mut chores = upkeep::start(&hall, config.expiry);
    chores.spawn(bots::run(Arc::clone(&hall), calls, config.bot_threads));
    Ok((hall, chores))
}

/// Every acknowledged change is stored already, so a step that fails or is late loses nothing.
async fn close(app: &App, hall: &Hall, mut chores: JoinSet<()>) {
    tracing::info!("stopping");
    app.tasks.close();
    let _ = timeout(GRACE, app.tasks.wait()).await;
    chores.shutdown().await;
    let farewell = async {
        let _ = hall.store.beat(LONGEST_BEAT_MS).await;
        let _ = hall.store.leave().await;
        hall.store.close().await;
    };
    let _ = timeout(GRACE, farewell).await;
    tracing::info!("stopped");
}

fn listen(address: SocketAddr) -> Result<TcpListener, ServerError> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // Lets a restart have the port at once. On Windows it would let a second server have it.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        // After a restart, every client comes back at once.
        socket.listen(4_096)
    };
    bind().map_err(|cause| ServerError::Listen { address, cause })
}

#[cfg(unix)]
fn stop_on_signal(stop: CancellationToken) -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    for kind in [SignalKind::terminate(), SignalKind::interrupt()] {
        let (mut signal, stop) = (signal(kind)?, stop.clone());
        tokio::spawn(async move {
            signal.recv().await;
            stop.cancel();
        });
    }
    Ok(())
}

#[cfg(windows)]
fn stop_on_signal(stop: CancellationToken) -> io::Result<()> {
    let mut signal = tokio::signal::windows::ctrl_c()?;
    tokio::spawn(async move {
        signal.recv().await;
        stop.cancel();
    });
    Ok(())
}
