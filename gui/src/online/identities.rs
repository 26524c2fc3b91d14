//! Who I am on each server: a secret token, kept in a file of its own.

use std::io;
use std::path::{Path, PathBuf};

use parlour_framework::tr;
use serde::{Deserialize, Serialize};

use crate::net::{Client, Origin, Secret};
use crate::platform::Storage;

const FOLDER: &str = "identities";

/// There can be several on one server, since one that is brought from another device replaces none.
pub(super) struct Identities {
    /// The newest first.
    clients: Vec<Client>,
    keys: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    server: Origin,
    token: Secret,
}

impl Identities {
    /// All that can be read, and a sentence about any that cannot.
    pub fn load(storage: &dyn Storage) -> (Self, Option<String>) {
        let mut entries = storage.list(Path::new(FOLDER));
        entries.retain(|entry| entry.key.extension() == Some("json".as_ref()));
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.modified));
        let (mut identities, mut fault) = (Self { clients: Vec::new(), keys: Vec::new() }, None);
        for entry in entries {
            let text = storage.read(&entry.key).unwrap_or_default();
            match serde_json::from_str(&text) {
                Ok(Stored { server, token }) => {
                    identities.clients.push(Client::new(server, Some(token)));
                    identities.keys.push(entry.key);
                }
                Err(_) => {
                    fault = Some(tr!(
                        "The identity in {file} cannot be read",
                        file = entry.key.display()
                    ))
                }
            }
        }
        (identities, fault)
    }

    pub fn all(&self) -> &[Client] {
        &self.clients
    }

    pub fn on(&self, origin: &Origin) -> Vec<Client> {
        self.clients.iter().filter(|client| client.origin() == origin).cloned().collect()
    }

    /// Adds it, even if it cannot be stored.
    pub fn add(&mut self, identity: Client, storage: &dyn Storage) -> io::Result<()> {
        let Some(token) = identity.token().cloned() else { return Ok(()) };
        let text =
            serde_json::to_string_pretty(&Stored { server: identity.origin().clone(), token })?;
        let key = Path::new(FOLDER).join(format!("{:016x}.json", rand::random::<u64>()));
        self.clients.insert(0, identity);
        self.keys.insert(0, key.clone());
        storage.write_secret(&key, &(text + "\n"))
    }

    pub fn remove(&mut self, identity: &Client, storage: &dyn Storage) -> io::Result<()> {
        if let Some(at) = self.clients.iter().position(|own| own == identity) {
            storage.remove(&self.keys[at])?;
            self.clients.remove(at);
            self.keys.remove(at);
        }
        Ok(())
    }
}
