//! Online play, by windows that share a server on loopback.

mod lobby;
mod play;
mod seats;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use parlour::Parlour;
use parlour_server::{Config, Database, Server};
use serde_json::json;
use tempfile::TempDir;

use crate::driver::Driver;

pub struct Club {
    server: Option<Server>,
    pub address: SocketAddr,
    folder: TempDir,
}

impl Club {
    pub fn open() -> Self {
        let address = ([127, 0, 0, 1], 0).into();
        let mut club = Self { server: None, address, folder: TempDir::new().unwrap() };
        club.start();
        club
    }

    fn start(&mut self) {
        let mut config =
            Config::new(self.address, Database::Sqlite(self.folder.path().join("club.db")));
        config.rate_limit = false;
        // Another test's socket may hold the port for a moment.
        let (began, catalogue) = (Instant::now(), Parlour::new().catalogue());
        let server = loop {
            match Server::start(catalogue.clone(), config.clone()) {
                Ok(server) => break server,
                Err(error) => assert!(began.elapsed() < PATIENCE, "{error}"),
            }
            std::thread::sleep(Duration::from_millis(200));
        };
        (self.address, self.server) = (server.address(), Some(server));
    }

    /// Someone of that name in the lobby, who plays at the generic table if `generic`.
    pub fn member(&self, name: &str, generic: bool) -> Driver {
        let settings =
            json!({"name": name, "server": self.address.to_string(), "generic_table": generic});
        let mut driver = Driver::with(Parlour::new(), settings);
        driver.activate("Play online");
        driver
    }

    /// Ann makes a table with these clicks on its form, and Bob joins it.
    pub fn pair(&self, game: &str, form: &[&str], generic: bool) -> (Driver, Driver, String) {
        let (mut ann, mut bob) = (self.member("Ann", generic), self.member("Bob", generic));
        let link = make(&mut ann, game, form);
        join(&mut bob, &link);
        for driver in [&mut ann, &mut bob] {
            wait(driver, |driver| driver.can_click("Table"));
        }
        (ann, bob, link)
    }
}

const PATIENCE: Duration = Duration::from_secs(180);

/// Runs the window until what the network brings makes `reached` true.
#[track_caller]
fn wait(driver: &mut Driver, reached: impl Fn(&Driver) -> bool) {
    let began = Instant::now();
    driver.settle();
    while !reached(driver) {
        assert!(began.elapsed() < PATIENCE, "it never came: {:#?}", driver.names());
        std::thread::sleep(Duration::from_millis(20));
        driver.settle();
    }
}

#[track_caller]
pub fn wait_for(driver: &mut Driver, text: &str) {
    wait(driver, |driver| driver.shows(text));
}

/// The link on screen that holds `part`.
#[track_caller]
fn link_with(driver: &Driver, part: &str) -> String {
    let link =
        driver.names().into_iter().find(|name| name.starts_with("http") && name.contains(part));
    link.unwrap_or_else(|| panic!("no link is among {:#?}", driver.names()))
}

/// Makes a table from the lobby, and gives its link.
pub fn make(driver: &mut Driver, game: &str, form: &[&str]) -> String {
    driver.activate(&format!("Make a table of {game}"));
    form.iter().for_each(|control| driver.activate(control));
    driver.activate("Make the table");
    link_with(driver, "/t/")
}

pub fn join(driver: &mut Driver, link: &str) {
    driver.type_in("Link", link);
    driver.activate("Join");
}

pub const TWO_BOTS: &[&str] =
    &["Seat 3: More bots", "Seat 3: Random", "Seat 4: More bots", "Seat 4: Random"];
