//! Servers to test, and short ways to talk to them.

mod games;
mod socket;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use parlour_server::{Config, Database, Server};
use reqwest::{Client, Method, RequestBuilder};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;

pub use games::{PASSES, Table, catalogue, hearts, hearts_record, script};

/// Far longer than anything should take, even on a loaded machine.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// The token of a caller who has none.
pub const NOBODY: &str = "";

pub struct Site {
    pub servers: Vec<Server>,
    pub config: Config,
    count: usize,
    turn: AtomicUsize,
    client: Client,
    folder: TempDir,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub body: Value,
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }

    /// Checks the status, and that the reason has these words.
    #[track_caller]
    pub fn refused(self, status: u16, words: &str) {
        let reason = self.body["error"]["reason"].as_str().unwrap_or_default();
        assert!(self.status == status && reason.contains(words), "{self:?}");
    }
}

impl Site {
    pub async fn new() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let count = std::env::var("PARLOUR_TEST_SERVERS").map_or(1, |text| text.parse().unwrap());
        Self::of(count, adjust).await
    }

    pub async fn of(count: usize, adjust: impl FnOnce(&mut Config)) -> Self {
        let folder = TempDir::new().unwrap();
        let database = match std::env::var("PARLOUR_TEST_POSTGRES") {
            Ok(url) => {
                let name = format!("test_{}", rand::random::<u64>());
                let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
                let mut admin = PgConnection::connect(&format!("{url}/postgres")).await.unwrap();
                sqlx::raw_sql(create).execute(&mut admin).await.unwrap();
                Database::Postgres(format!("{url}/{name}"))
            }
            Err(_) => Database::Sqlite(folder.path().join("a server's 100% #1?.db")),
        };
        let mut config = Config::new("127.0.0.1:0".parse().unwrap(), database);
        config.rate_limit = false;
        adjust(&mut config);
        let client = Client::builder().no_proxy().tls_built_in_root_certs(false).timeout(PATIENCE);
        let client = client.build().unwrap();
        let mut site = Self { servers: Vec::new(), config, count, turn: 0.into(), client, folder };
        site.restart();
        site
    }

    /// Stops the servers that are running, and starts them all at once on new ports.
    pub fn restart(&mut self) {
        self.servers.clear();
        let start = |_| {
            let config = self.config.clone();
            std::thread::spawn(|| Server::start(catalogue(), config).unwrap())
        };
        let starting: Vec<_> = (0..self.count).map(start).collect();
        self.servers = starting.into_iter().map(|thread| thread.join().unwrap()).collect();
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Each server's in turn.
    pub fn address(&self) -> SocketAddr {
        self.servers[self.turn.fetch_add(1, Ordering::Relaxed) % self.servers.len()].address()
    }

    /// Makes the next request go to that server.
    pub fn aim(&self, server: usize) -> &Self {
        self.turn.store(server, Ordering::Relaxed);
        self
    }

    /// For any path, not only the API's.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("http://{}{path}", self.address()))
    }

    pub fn api(&self, method: Method, token: &str, path: &str) -> RequestBuilder {
        let request = self.request(method, &format!("/api/v1{path}"));
        if token == NOBODY { request } else { request.bearer_auth(token) }
    }

    pub async fn get(&self, token: &str, path: &str) -> Reply {
        send(self.api(Method::GET, token, path)).await
    }

    pub async fn post(&self, token: &str, path: &str, body: Value) -> Reply {
        send(self.api(Method::POST, token, path).json(&body)).await
    }

    /// A request with no body.
    pub async fn act(&self, token: &str, path: &str) -> Reply {
        send(self.api(Method::POST, token, path)).await
    }

    pub async fn player(&self, name: &str) -> String {
        text(&self.post(NOBODY, "/players", json!({"name": name})).await.ok()["token"])
    }

    /// The path of the new table.
    pub async fn make(&self, token: &str, request: Value) -> String {
        format!("/tables/{}", text(&self.post(token, "/tables", request).await.ok()["table"]))
    }

    /// Asks until the reply's body is as wanted.
    pub async fn until(
        &self,
        token: &str,
        path: &str,
        is_wanted: impl Fn(&Value) -> bool,
    ) -> Value {
        let started = Instant::now();
        loop {
            let body = self.get(token, path).await.body;
            if is_wanted(&body) {
                return body;
            }
            assert!(started.elapsed() < PATIENCE, "it is still {body}");
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }

    /// Waits for the first server's metrics to have that line.
    pub async fn until_metric(&self, line: &str) {
        let url = format!("http://{}/metrics", self.servers[0].metrics_address().unwrap());
        let started = Instant::now();
        loop {
            let metrics = self.client.get(&url).send().await.unwrap().text().await.unwrap();
            if metrics.lines().any(|found| found == line) {
                return;
            }
            assert!(started.elapsed() < PATIENCE, "{metrics}");
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }

    /// Runs SQL behind the servers' backs.
    pub async fn sql(&self, sql: &str) {
        let sql = sqlx::raw_sql(AssertSqlSafe(sql.to_owned()));
        match &self.config.database {
            Database::Postgres(url) => {
                sql.execute(&mut PgConnection::connect(url).await.unwrap()).await.unwrap();
            }
            Database::Sqlite(file) => {
                let mut connection = sqlite(file).await;
                sql.execute(&mut connection).await.unwrap();
                connection.close().await.unwrap();
            }
            _ => unreachable!("there are two kinds"),
        }
    }
}

pub async fn sqlite(file: &std::path::Path) -> SqliteConnection {
    let options = sqlx::sqlite::SqliteConnectOptions::new().filename(file).busy_timeout(PATIENCE);
    SqliteConnection::connect_with(&options).await.unwrap()
}

/// Every reply of the API is JSON, refusals too.
pub async fn send(request: RequestBuilder) -> Reply {
    let response = request.send().await.unwrap();
    Reply { status: response.status().as_u16(), body: response.json().await.unwrap() }
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// One key of each item in a list.
#[track_caller]
pub fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}
